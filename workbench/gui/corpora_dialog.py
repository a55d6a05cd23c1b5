"""The corpora that are kept on this computer, to see their size and delete them."""

import html
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Qt
from PySide6.QtWidgets import QDialog, QHeaderView, QMessageBox, QTreeWidget, QTreeWidgetItem, QWidget

from workbench.files import corpora_folder
from workbench.gui.background import Background
from workbench.gui.language import grouped, tr
from workbench.gui.widgets import button, column, complain, label, row, tip
from workbench.linguistics.corpus.store import folders


def _size(size: int) -> str:
    return QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)


class CorporaDialog(QDialog):
    def __init__(self, parent: QWidget, release: Callable[[], object]) -> None:
        """`release` has the program let go of the corpora that it has open."""
        super().__init__(parent)
        self.setWindowTitle(tr("Corpora on this computer"))
        self._release, self._corpora = release, list[folders.Listed]()
        self._background = Background(self, self._fail)
        self.list = QTreeWidget(rootIsDecorated=False)
        self.list.setHeaderLabels([tr("Source"), tr("Tokens"), tr("Size"), tr("Read on")])
        self.list.setAccessibleName(tr("Corpora on this computer"))
        self.list.setSelectionMode(QTreeWidget.SelectionMode.ExtendedSelection)
        self.list.setTextElideMode(Qt.TextElideMode.ElideLeft)
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.total, self.delete = label("", "faint", wrap=True), button(tr("Delete"), self._delete)
        self.delete.setEnabled(False)
        self.list.itemSelectionChanged.connect(lambda: self.delete.setEnabled(bool(self.list.selectedItems())))
        about = tr(
            "Read Corpus keeps the text and index of each corpus, so that it is read only once. Deleting one frees "
            "its room. Your own files stay, and are read again when a process needs them."
        )
        buttons = row(self.total, self.delete, button(tr("Close"), self.accept, primary=True), grow=self.total)
        self.setLayout(column(label(about, wrap=True), self.list, buttons, margin=12, grow=self.list))
        self.resize(760, 400)
        self._background.do(folders.corpora, self._show)

    def _show(self, corpora: list[folders.Listed]) -> None:
        self._corpora = corpora
        self.list.clear()
        for corpus in corpora:
            day = QLocale().toString(QDateTime.fromSecsSinceEpoch(int(corpus.built)).date(), "d MMM yyyy")
            tokens = tr("unfinished") if corpus.tokens is None else grouped(corpus.tokens)
            item = QTreeWidgetItem(self.list, [corpus.name, tokens, _size(corpus.size), day])
            item.setToolTip(0, tip(corpus.name))
            for place in (1, 2):
                item.setTextAlignment(place, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.total.setText(
            tr("{size} in {folder}", size=_size(sum(one.size for one in corpora)), folder=corpora_folder())
        )

    def _fail(self, message: str) -> None:
        complain(self, message)
        self._background.do(folders.corpora, self._show)

    def _delete(self) -> None:
        chosen = [self._corpora[self.list.indexOfTopLevelItem(item)] for item in self.list.selectedItems()]
        names = html.escape(", ".join(Path(corpus.source).name for corpus in chosen))
        question = tr("<p>Delete the index of {names}?</p>", names=names)
        if QMessageBox.question(self, self.windowTitle(), question) != QMessageBox.StandardButton.Yes:
            return
        self._release()

        def delete() -> list[folders.Listed]:
            for corpus in chosen:
                folders.delete(corpus)
            return folders.corpora()

        self._background.do(delete, self._show)
