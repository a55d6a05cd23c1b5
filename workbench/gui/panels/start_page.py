"""The first screen: opening and searching a corpus, recent work, lessons and examples."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QLabel,
    QMessageBox,
    QScrollArea,
)

from workbench.errors import UserError
from workbench.files import shipped
from workbench.gui.autosave import Autosave, abandoned
from workbench.gui.language import tr
from workbench.gui.panels.examples import Examples, examples
from workbench.gui.widgets import ANY, Chooser, button, column, empty, framed, label, query_field, row, tell, tip


class StartPage(QScrollArea):
    new_wanted = Signal()
    browse_wanted = Signal()
    file_wanted = Signal(ANY)
    recovery_wanted = Signal(ANY)
    corpus_wanted = Signal(bool)
    """With whether it is a folder."""
    search_wanted = Signal(ANY, str)
    """With the path of the corpus, or None for the sample corpus, and the query. Without one, it is only opened."""

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(tr("Start"))
        title = label("Latent Workbench")
        title.setStyleSheet("font-size: 20pt; font-weight: bold;")
        logo = QLabel(pixmap=QIcon(str(shipped("icons") / "workbench.svg")).pixmap(52))
        heading = column(
            title, label(tr("Find the senses of a word, and read the lines behind them."), "faint"), spacing=0
        )
        starting = [
            button(tr("Try it: the senses of “power”"), lambda: self.file_wanted.emit(examples()[0])),
            button(tr("New process"), self.new_wanted.emit),
            button(tr("Open…"), self.browse_wanted.emit),
        ]
        self.examples = Examples()
        self.examples.chosen.connect(self.file_wanted)
        self._recent, self._recoverable = row(), column()
        page = framed(
            column(
                row(logo, heading, None, *starting, spacing=12),
                self._recoverable,
                self._corpus_card(),
                self._recent,
                self.examples,
                None,
                margin=22,
                spacing=14,
            )
        )
        page.setMaximumWidth(1240)
        self.setWidget(page)
        self.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        self.can_recover = False

    def _corpus_card(self) -> QFrame:
        opening = button(tr("Open a corpus…"), lambda: self.corpus_wanted.emit(True), primary=True)
        opening.setMinimumHeight(34)
        about = label(tr("A folder of texts: plain, Word, PDF, TEI, CoNLL-U and more."), "faint", wrap=True)
        single = button(tr("Open one file or archive…"), lambda: self.corpus_wanted.emit(False))
        self.query = query_field()
        self.query.setMinimumHeight(34)
        self.query.returnPressed.connect(self._search)
        self.corpus = Chooser(tr("The corpus to search"))
        self.corpus.setMinimumWidth(190)
        self.problem = label("", "bad", wrap=True)
        self.problem.hide()
        searching = row(self.query, label(tr("in")), self.corpus, button(tr("Search"), self._search), grow=self.query)
        self.setFocusProxy(self.query)
        parts = row(opening, about, single, grow=about, spacing=12), searching, self.problem
        return framed(column(*parts, margin=16, spacing=12), "card")

    def show_corpora(self, recent: list[Path]) -> None:
        self.corpus.clear()
        for path in recent:
            self.corpus.addItem(path.name[:40], str(path))
            self.corpus.setItemData(self.corpus.count() - 1, tip(str(path)), Qt.ItemDataRole.ToolTipRole)
        self.corpus.addItem(tr("the sample corpus"), "")

    def complain(self, message: str) -> None:
        tell(self.problem, message, "bad")
        self.problem.setVisible(bool(message))

    def _search(self) -> None:
        from workbench.linguistics.corpus.search.queries import parse_query

        query, path = self.query.text().strip(), self.corpus.currentData()
        try:
            if query:
                parse_query(query)
        except UserError as error:
            self.complain(error.message)
        else:
            self.search_wanted.emit(Path(path) if path else None, query)

    def refresh(self, recent: list[Path]) -> None:
        empty(self._recent)
        if recent:
            self._recent.addWidget(label(tr("Recent work"), "heading"))
            entries = QGridLayout()
            self._recent.addLayout(entries)
            self._recent.addStretch(1)
        for place, path in enumerate(recent):
            entry = button(
                self.fontMetrics().elidedText(path.stem, Qt.TextElideMode.ElideMiddle, 160),
                partial(self.file_wanted.emit, path),
            )
            entry.setToolTip(tip(str(path)))
            entries.addWidget(entry, *divmod(place, 5))
        empty(self._recoverable)
        left_behind = abandoned()
        self.can_recover = bool(left_behind)
        for left in left_behind:

            def discard(folder: Path = left.folder) -> None:
                question = tr("Discard this work for good, with any annotations and fetched hits that belong to it?")
                buttons = QMessageBox.StandardButton
                if (
                    QMessageBox.question(
                        self, tr("Unsaved work"), question, buttons.Discard | buttons.Cancel, buttons.Cancel
                    )
                    == buttons.Discard
                ):
                    Autosave(folder).discard()
                    self.refresh(recent)

            text = label(
                tr(
                    "Unsaved work on '{name}' was kept on {time:%Y-%m-%d at %H:%M}.",
                    name=left.place.stem,
                    time=left.time,
                )
            )
            choices = (
                button(tr("Recover"), partial(self.recovery_wanted.emit, left), primary=True),
                button(tr("Discard"), discard),
            )
            self._recoverable.addWidget(framed(row(text, None, *choices, margin=10), "banner"))
