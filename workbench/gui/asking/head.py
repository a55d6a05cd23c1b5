"""What stands above a result: its query and questions, what its operator says of it, and what went wrong."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QProgressBar, QTabBar, QWidget

from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.gui.asking.bars import Bar, CorpusBar, LinesBar
from workbench.gui.asking.lineage import Lineage
from workbench.gui.asking.questions import OfLines, OfQuery
from workbench.gui.language import tr
from workbench.gui.views.overview import is_corpus
from workbench.gui.views.view import Host
from workbench.gui.widgets import button, column, empty, label, row, tell
from workbench.linguistics.corpus.concordance import is_sample
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.process.questions import Outlet, Question, Traceable
from workbench.process.usual_questions import QUERY, TEI_QUERY

_SEARCHING = (QUERY, TEI_QUERY)


class Page(Host, Protocol):
    @property
    def is_current(self) -> bool: ...

    @property
    def is_filtered(self) -> bool: ...

    def turn_to(self, outlet: Outlet) -> None: ...


class Head(QWidget):
    change_wanted = Signal(str, str, str)
    """The name of a node, the key of a parameter and its new value. The page is then to run again."""

    def __init__(self, page: Page, lineage: Lineage) -> None:
        super().__init__()
        self._page, self._lineage = page, lineage
        self.bar: Bar | None = None
        self._query: str | None = None
        self._bars, self._beside_summary = column(), row()
        self.summary, self.problem = label("", "faint", wrap=True), label("", "bad", wrap=True)
        self.working = QProgressBar(maximum=0, textVisible=False)
        self.working.setFixedHeight(3)
        self.working.setAccessibleName(tr("Running…"))
        told = row(self.summary, self._beside_summary, grow=self.summary)
        self.part = label("", wrap=True)
        self._parts = column(self._bars, self.problem, self.part, told, spacing=2)
        self.setLayout(column(self._parts, self.working, spacing=0))
        for widget in (self.problem, self.part, self.summary, self.working):
            widget.hide()

    @property
    def is_typed_in(self) -> bool:
        return self.bar is not None and self.bar.query.hasFocus()

    def complain(self, message: str) -> None:
        tell(self.problem, message, "bad")
        self.problem.setVisible(bool(message))

    def show_state(self, summary: str, is_running: bool, share: float) -> None:
        if summary:
            tell(self.summary, summary)
        self.working.setVisible(is_running)
        self.working.setMaximum(100 if share else 0)
        self.working.setValue(round(100 * share))

    def show_value(self, value: Result) -> None:
        self.complain("")
        typed = self.bar.query.text() if isinstance(self.bar, CorpusBar) else ""
        for layout in (self._bars, self._beside_summary):
            empty(layout)
        self.bar = self._bar_for(value) if isinstance(value, ExampleSet) else None
        if self.bar:
            self.bar.asked.connect(self._ask)
            self._bars.addWidget(self.bar)
            self.setFocusProxy(self.bar)
        if isinstance(self.bar, CorpusBar):
            self.bar.query.setText(typed)
        operator = self._lineage.operator(self._page.name)
        self.summary.setVisible(isinstance(operator, Traceable) or self.bar is not None)
        part = self._lineage.part_of_corpus(self._page.outlet)
        if "reference" in self._lineage.inputs(self._page.name):
            self.part.setText(tr("Typical of: {part}", part=part))
        else:
            self.part.setText(tr("Only in a part of the corpus: {part}", part=part))
        self.part.setVisible(bool(part) and not self.summary.isHidden())
        margin = 0 if self.summary.isHidden() else 6
        self._parts.setContentsMargins(margin, margin, margin, 0)
        if both := self._lineage.numbers_and_chart(self._page.outlet):
            self._offer_outputs(both)
        if (
            isinstance(value, ExampleSet)
            and is_sample(value)
            and operator
            and operator.key == QUERY
            and operator.settings["sample_size"]
        ):
            show_all = button(tr("Show all hits"), lambda: self.change_wanted.emit(self._page.name, "sample_size", "0"))
            self._beside_summary.addWidget(show_all)

    def _offer_outputs(self, both: list[Outlet]) -> None:
        tabs = QTabBar(drawBase=False)
        tabs.setAccessibleName(tr("Numbers or chart"))
        for title in (tr("Numbers"), tr("Chart")):
            tabs.addTab(title)
        tabs.setCurrentIndex(both.index(self._page.outlet))
        tabs.currentChanged.connect(lambda place: self._page.turn_to(both[place]))
        self._beside_summary.addWidget(tabs)

    def _bar_for(self, rows: ExampleSet) -> Bar | None:
        if is_corpus(rows):
            return CorpusBar(rows, lambda: self._page.outlet)
        if not rows.is_concordance:
            return None
        self._query = self._written_query()
        bar = LinesBar(rows, self._of_lines, self._query)
        bar.query_changed.connect(self._search)
        return bar

    def _searcher(self) -> str:
        """The name of the nearest node whose query has found these lines."""
        for outlet in self._lineage.upstream(self._page.outlet):
            operator = self._lineage.operator(outlet.name)
            if operator and operator.key in _SEARCHING:
                return outlet.name
        return ""

    def _written_query(self) -> str | None:
        operator = self._lineage.operator(self._searcher())
        return str(operator.settings["query"]) if operator else None

    def follow_query(self) -> None:
        """Another query may have found the same lines."""
        if isinstance(self.bar, LinesBar) and (query := self._written_query()) != self._query:
            self._query = query
            self.bar.query.setText(query or "")

    def _of_lines(self) -> OfLines:
        lines = self._page.outlet
        operator, corpus = self._lineage.operator(lines.name), self._lineage.inputs(lines.name).get("corpus")
        if (
            operator
            and operator.key == QUERY
            and corpus
            and operator.inputs[0].is_needed(operator.settings)
            and not corpus.has_lines
        ):
            return OfQuery(lines, corpus, operator.settings["query"])
        return OfLines(lines, self._lineage.corpus_of(lines))

    def _search(self, query: str) -> None:
        name = self._searcher()
        operator = self._lineage.operator(name)
        try:
            if operator and operator.key == QUERY and operator.inputs[0].is_needed(operator.settings):
                parse_query(query)
        except UserError as error:
            self.complain(error.message)
        else:
            self.complain("")
            self.change_wanted.emit(name, "query", query)

    def _ask(self, make: Callable[[], Question]) -> None:
        try:
            if isinstance(self.bar, LinesBar) and not self._page.is_current:
                raise UserError("The process has changed since this result was made. Run it again first.")
            if isinstance(self.bar, LinesBar) and self._page.is_filtered:
                raise UserError(
                    "The filter only hides lines, and this would count them all. "
                    "Clear it, or narrow the query, as in: bank #has[genre, news]"
                )
            self._page.ask(make())
        except UserError as error:
            self.complain(error.message)
