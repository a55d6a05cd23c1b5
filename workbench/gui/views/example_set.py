"""An example set: its lines if it has text, its table, and the statistics of its attributes."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

import numpy as np
from PySide6.QtWidgets import QTabWidget, QWidget

from workbench.data.arranging import statistics
from workbench.data.example_set import ExampleSet
from workbench.gui.background import Background
from workbench.gui.language import tr
from workbench.gui.theme import theme
from workbench.gui.views.lines import LinesPanel
from workbench.gui.views.lines_model import Selection, Span
from workbench.gui.views.metadata import MetadataPanel
from workbench.gui.views.overview import OverviewPanel, is_corpus
from workbench.gui.views.table import TablePanel
from workbench.gui.views.view import Host, View
from workbench.gui.widgets import column, framed, label
from workbench.linguistics.corpus.store.corpus import Corpus

_OVERVIEW, _METADATA = 0, 1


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
        _ = value.table, value.vectors and value.vectors.weights

    def __init__(self, value: ExampleSet, host: Host) -> None:
        super().__init__(value, host)
        if not value.is_concordance:
            self.manual = "asking.md#opening-a-corpus" if is_corpus(value) else "asking.md#tables"
        self._value = value
        self._headings: dict[str, str] | None = None
        self._is_corpus = False
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setAccessibleName(tr("Ways to see the data"))
        self._makers: dict[QWidget, Callable[[], QWidget]] = {}
        """By the tabs that have not been filled. A tab is filled when it is first shown."""
        if value.texts:
            self._add_tab(tr("Lines"), lambda: self.lines)
        self._add_tab(tr("Table"), lambda: self.table)
        self._add_tab(tr("Statistics"), self._statistics)
        shows_tokens = value.has_tokens and not isinstance(value, Corpus)  # Those would have to be loaded.
        if value.texts and (not value.is_concordance or "Topic" in value or value.vectors):
            self.tabs.setCurrentIndex(not shows_tokens or value.vectors is not None or "Topic" in value)
        self.tabs.currentChanged.connect(lambda: self._fill())
        self.setLayout(column(self.tabs, margin=2))

    def _add_tab(self, title: str, make: Callable[[], QWidget], place: int = -1) -> None:
        tab = framed(column(margin=4))
        self._makers[tab] = make
        self.tabs.insertTab(place, tab, title)

    def _fill(self) -> None:
        tab = self.tabs.currentWidget()
        if self.isVisible() and (make := self._makers.pop(tab, None)):
            tab.layout().addWidget(part := make())  # type: ignore[union-attr]
            tab.setFocusProxy(part)
            part.show()
        self.setFocusProxy(tab)

    def showEvent(self, event: object) -> None:
        self._fill()

    @cached_property
    def table(self) -> TablePanel:
        panel = TablePanel(self._value, self.host)
        if self._headings is not None:
            panel.lead_to_lines(self.host, self._headings)
        return panel

    @cached_property
    def lines(self) -> LinesPanel:
        value, panel = self._value, LinesPanel(self._value, self.host)
        if value.stepped_tokens is not None:
            panel.select(Selection(panel.model.rows, panel.model.hits, partial(_kept_tokens, value)))
        return panel

    @cached_property
    def overview(self) -> OverviewPanel:
        panel = OverviewPanel(self._value, self.host)
        panel.correction_wanted.connect(self._correct)
        return panel

    @cached_property
    def metadata(self) -> MetadataPanel:
        return MetadataPanel(self._value, self.host)

    def take_charge(self) -> None:
        value = self._value
        self._headings = None if value.texts else self.host.column_headings()
        self._is_corpus = is_corpus(value)
        if self._is_corpus:
            self._add_tab(tr("Overview"), lambda: self.overview, _OVERVIEW)
            self._add_tab(tr("Metadata"), lambda: self.metadata, _METADATA)
            if "document" in value:
                self.tabs.setCurrentIndex(_OVERVIEW)

    @property
    def is_edited(self) -> bool:
        return self._is_corpus and self.tabs.currentIndex() == _METADATA

    @property
    def is_filtered(self) -> bool:
        panels = self.tabs.currentWidget().findChildren(QWidget)
        return any(isinstance(one, LinesPanel | TablePanel) and one.search.text().strip() for one in panels)

    def resume(self, earlier: View) -> None:
        if isinstance(earlier, ExampleSetView) and earlier.tabs.count() == self.tabs.count():
            self.tabs.setCurrentIndex(earlier.tabs.currentIndex())
            if earlier.is_edited:
                self.metadata.resume(earlier.metadata)

    def _correct(self, attribute: str) -> None:
        self.tabs.setCurrentIndex(_METADATA)
        self.metadata.show_lacking(attribute)

    def _statistics(self) -> QWidget:
        waiting = label(tr("Counting…"), "faint")
        parts = column(waiting)

        def show(table: ExampleSet) -> None:
            waiting.hide()
            parts.addWidget(TablePanel(table, self.host, "statistics", typed=False, name=tr("Statistics")))

        Background(self, waiting.setText).do(partial(statistics, self._value), show)
        return framed(parts)
