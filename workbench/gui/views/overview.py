"""What a corpus consists of, what it lacks, and the files that were skipped."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QFrame, QGridLayout, QLayout, QScrollArea, QWidget

from workbench.data.example_set import ExampleSet
from workbench.gui.background import Background
from workbench.gui.language import tr, tr_count, translated
from workbench.gui.views.table import TablePanel
from workbench.gui.views.view import TABLE_FORMATS, Host, export
from workbench.gui.widgets import button, column, framed, label, row, tool
from workbench.linguistics.corpus.overview import PERIOD, Overview, overview_of
from workbench.linguistics.corpus.store.corpus import Corpus
from workbench.process.operator import StandaloneContext
from workbench.process.usual_questions import during, having, rows_of

_MOST_DIVISIONS = 8
Part = tuple[QBoxLayout, Callable[[], QLayout]]
"""Where a table goes, and what makes it."""
TABLES = (".csv", ".tsv", ".xlsx")


def is_corpus(rows: ExampleSet) -> bool:
    """Texts as they were read: no hits, and nothing that a step or a model has made."""
    if isinstance(rows, Corpus):
        return True
    return bool(rows.texts) and not (rows.is_concordance or rows.steps or rows.vectors or "Topic" in rows)


class OverviewPanel(QScrollArea):
    correction_wanted = Signal(str)
    """With the attribute that some texts lack."""

    def __init__(self, corpus: ExampleSet, host: Host) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setAccessibleName(tr("Overview"))
        self._host = host
        self.tables: dict[str, TablePanel] = {}
        self.totals = label(tr("Counting…"), "heading", wrap=True)
        self._body = column(self.totals, margin=10, spacing=8)
        self.setWidget(framed(column(self._body, None)))
        self._background = Background(self, self.totals.setText)
        self._background.do(partial(overview_of, corpus, StandaloneContext()), self._show)

    def _show(self, overview: Overview) -> None:
        counts = [
            tr_count(overview.words, "{n} word", "{n} words"),
            tr_count(overview.documents, "{n} document", "{n} documents"),
            tr_count(overview.authors, "{n} author", "{n} authors") if overview.authors else "",
        ]
        self.totals.setText(" · ".join(filter(None, counts)))
        lacks: list[QWidget] = []
        for name, count in overview.lacking.items():
            if count:
                text = tr_count(
                    count, "{n} document has no {name}: correct…", "{n} documents have no {name}: correct…", name=name
                )
                lacks.append(button(text, partial(self.correction_wanted.emit, name)))
        skipped = {name: reason for name, reason in overview.skipped.items() if not self._is_metadata(name)}
        for name in [name for name in skipped if name.lower().endswith(TABLES)][:2]:
            lacks.append(
                button(tr("Take the metadata from {file}", file=name), partial(self._host.describe_files, name))
            )
        self._body.addLayout(row(*lacks, None))
        grid, first, others = QGridLayout(), column(), column()
        grid.setHorizontalSpacing(16)
        for place, side in enumerate((first, others)):
            grid.addLayout(column(side, None), 0, place)
            grid.setColumnStretch(place, 1)
        self._body.addLayout(grid)
        divisions = list(overview.divisions.items())[:_MOST_DIVISIONS]
        parts: list[Part] = [
            (others if place else first, partial(self._division, name, table, overview.dates))
            for place, (name, table) in enumerate(divisions)
        ]
        if skipped:
            parts.append((others, partial(self._skipped, skipped)))
        self._add_in_turn(parts)

    def _add_in_turn(self, parts: list[Part]) -> None:
        if parts:
            side, make = parts[0]
            side.addLayout(make())
            self._background.soon(partial(self._add_in_turn, parts[1:]))

    def _is_metadata(self, file: str) -> bool:
        return file.lower().endswith(TABLES) and self._host.describes_files(file)

    def _titled(self, title: str, name: str, table: ExampleSet, most_rows: int) -> QLayout:
        panel = self.tables[name] = TablePanel(table, None, name=title)
        panel.grid.verticalHeader().hide()
        height = panel.grid.verticalHeader().defaultSectionSize() * min(len(table), most_rows)
        panel.grid.setFixedHeight(height + panel.grid.horizontalHeader().sizeHint().height() + 4)
        saving = tool(
            "export-variant", tr("Export…"), lambda: export(self, self._host, name, TABLE_FORMATS, table.exports)
        )
        return column(row(label(title, "heading"), None, saving), panel, spacing=0)

    def _division(self, name: str, table: ExampleSet, dates: str) -> QLayout:
        title = tr("By period") if name == PERIOD else tr("By {attribute}", attribute=name)
        layout = self._titled(title, name, table, 40 if name == PERIOD else 12)
        panel = self.tables[name]
        panel.draw_bars("percent", 130)
        panel.model.missing = tr("(missing)")
        panel.grid.setToolTip(tr("Double-click a row to take this part of the corpus."))

        def take(place: int) -> None:
            value = panel.item(place)[name]
            is_period = name == PERIOD and bool(dates)
            wanted = during(dates, value) if is_period and value else having(dates if is_period else name, value)
            self._host.ask(rows_of(self._host.outlet, wanted, is_kept=False))

        panel.grid.opened.connect(take)
        return layout

    def _skipped(self, skipped: dict[str, str]) -> QLayout:
        table = ExampleSet.of_rows({"file": name, "problem": translated(reason)} for name, reason in skipped.items())
        layout = self._titled(
            tr_count(len(table), "{n} file was skipped", "{n} files were skipped"), "skipped files", table, 8
        )
        self.tables["skipped files"].grid.horizontalHeader().setStretchLastSection(True)
        self.tables["skipped files"].grid.setColumnWidth(1, 100)
        return layout
