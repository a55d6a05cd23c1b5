"""An example set: its lines if it has text, its table, and the statistics of its attributes."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtWidgets import QTabWidget, QWidget

from workbench.data.arranging import statistics
from workbench.data.example_set import ExampleSet
from workbench.gui.background import Background
from workbench.gui.language import tr
from workbench.gui.theme import theme
from workbench.gui.views.lines import LinesPanel, Selection, Span
from workbench.gui.views.metadata import MetadataPanel
from workbench.gui.views.overview import OverviewPanel, is_corpus
from workbench.gui.views.table import TablePanel
from workbench.gui.views.view import History, Host, View
from workbench.gui.widgets import column, framed, label
from workbench.linguistics.corpus.store.corpus import Corpus


def _kept_tokens(examples: ExampleSet, row: int, start: int, end: int) -> Sequence[Span]:
    """The tokens stand out from the text that the steps have dropped."""
    assert examples.tokens is not None
    own = examples.tokens.span(row)
    starts, ends = examples.tokens.starts[own], examples.tokens.ends[own]
    inside = np.flatnonzero((starts < end) & (ends > start))
    return [Span(start, end, theme().faint), *(Span(int(starts[n]), int(ends[n]), theme().accent) for n in inside)]


class ExampleSetView(View):
    manual = "asking.md#a-concordance"

    @classmethod
    def prepare(cls, value: ExampleSet) -> None:
        if value.vectors:
            _ = value.vectors.weights

    def __init__(self, value: ExampleSet, host: Host) -> None:
        super().__init__(value, host)
        if not value.is_concordance:
            self.manual = "asking.md#opening-a-corpus" if is_corpus(value) else "asking.md#tables"
        self.tabs = QTabWidget(documentMode=True)
        self.table = TablePanel(value, host)
        self.lines = None
        self._value = value
        self.overview: OverviewPanel | None = None
        self.metadata: MetadataPanel | None = None
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setAccessibleName(tr("Ways to see the data"))
        self._statistics = column(margin=4)
        pages: dict[str, QWidget] = {tr("Table"): self.table}
        shows_tokens = value.has_tokens and not isinstance(value, Corpus)  # Those would have to be loaded.
        if value.texts:
            self.lines = LinesPanel(value, host)
            if value.stepped_tokens is not None:
                self.lines.select(Selection(self.lines.model.rows, self.lines.model.hits, partial(_kept_tokens, value)))
            pages = {tr("Lines"): self.lines} | pages
        for title, page in pages.items():
            self.tabs.addTab(framed(column(page, margin=4)), title)
        self.tabs.addTab(framed(self._statistics), tr("Statistics"))
        if value.texts and (not value.is_concordance or "Topic" in value or value.vectors):
            self.tabs.setCurrentIndex(not shows_tokens or value.vectors is not None or "Topic" in value)
        self.tabs.currentChanged.connect(lambda: self._count(value))
        self.setLayout(column(self.tabs, margin=2))
        self.setFocusProxy(list(pages.values())[self.tabs.currentIndex()])

    def take_charge(self) -> None:
        value = self._value
        if (headings := self.host.column_headings()) is not None and not value.texts:
            self.table.lead_to_lines(self.host, headings)
        if is_corpus(value):
            self.overview, self.metadata = OverviewPanel(value, self.host), MetadataPanel(value, self.host)
            self.overview.correction_wanted.connect(self._correct)
            self.tabs.insertTab(0, self.overview, tr("Overview"))
            self.tabs.insertTab(1, self.metadata, tr("Metadata"))
            if "document" in value:
                self.tabs.setCurrentIndex(0)

    @property
    def history(self) -> History | None:
        return self.metadata.history if self.metadata and self.tabs.currentWidget() is self.metadata else None

    def resume(self, earlier: View) -> None:
        if isinstance(earlier, ExampleSetView) and earlier.tabs.count() == self.tabs.count():
            self.tabs.setCurrentIndex(earlier.tabs.currentIndex())
            if self.metadata and earlier.metadata:
                self.metadata.resume(earlier.metadata)
            if self.history and self.metadata and self.metadata.table:
                self.setFocusProxy(self.metadata.table)

    def _correct(self, attribute: str) -> None:
        assert self.metadata is not None
        self.tabs.setCurrentWidget(self.metadata)
        self.metadata.show_lacking(attribute)

    def _count(self, value: ExampleSet) -> None:
        if self.tabs.currentIndex() == self.tabs.count() - 1 and not self._statistics.count():
            waiting = label(tr("Counting…"), "faint")
            self._statistics.addWidget(waiting)

            def show(table: ExampleSet) -> None:
                waiting.hide()
                self._statistics.addWidget(
                    TablePanel(table, self.host, "statistics", typed=False, name=tr("Statistics"))
                )

            Background(self, waiting.setText).do(lambda: statistics(value), show)
