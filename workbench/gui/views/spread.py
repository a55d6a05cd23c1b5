"""The charts of an Explorer that show its topics or senses over time and by group."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QTabWidget

from workbench.charts.plot import Mark
from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, time_attribute
from workbench.errors import UserError
from workbench.gui.background import Background
from workbench.gui.language import later, look_up, tr, tr_count
from workbench.gui.views.chart import ChartCanvas
from workbench.gui.views.narrowing import Narrowing
from workbench.gui.views.view import Host
from workbench.gui.widgets import ANY, Chooser, framed, row, tool
from workbench.linguistics.models import topic_charts
from workbench.linguistics.models.latent_model import LatentModel
from workbench.process.questions import Question
from workbench.wording import Section

_YEARS = (0, 1, 2, 5, 10, 20, 25, 50, 100)


class SpreadTabs(QTabWidget):
    picked = Signal(ANY)
    """With the changes to the narrowing that a click asks for."""

    def __init__(
        self, model: LatentModel, host: Host, narrowing: Callable[[], Narrowing], measures: tuple[str, ...]
    ) -> None:
        super().__init__(documentMode=True)
        self.model, self._narrowing = model, narrowing
        self.periods: Periods | None = None
        self._no_dates = ""
        self.time, self.stack, self.groups = map(
            ChartCanvas, (later("topic over time"), later("topics over time"), later("topic by group"))
        )
        self.measure = Chooser(tr("What to measure"), measures, self.draw, partial(look_up, Section.TERM))
        self.attribute = Chooser(tr("Group by"), [], self.draw)
        lengths = [tr("period: auto"), *(tr_count(n, "{n} year", "{n} years") for n in _YEARS[1:])]
        self.period = Chooser(tr("Length of a period"), lengths, self._find_periods)
        self.tabBar().setDrawBase(False)
        self.setElideMode(Qt.TextElideMode.ElideRight)
        self.tabBar().setAccessibleName(tr("Time or groups"))
        self.addTab(self.time, tr("Over time"))
        self.addTab(self.stack, tr("All {topics}", topics=look_up(Section.TERM, f"{model.noun}s")))
        self.addTab(self.groups, tr("By group"))
        if trace := model.trace:
            self.trace = ChartCanvas(later("course of the fit"))
            self.trace.show_chart(lambda: trace)
            self.addTab(self.trace, tr("Fit"))
        saving = tool(
            "export-variant",
            tr("Export this chart"),
            lambda: self.currentWidget().export(host),  # type: ignore[attr-defined]
        )
        self._setting = tool(
            "image-edit-outline", tr("Set this chart for a paper"), lambda: host.ask(self._question(host))
        )
        corner = framed(row(self.attribute, self.period, self.measure, self._setting, saving, spacing=3))
        self.setCornerWidget(corner, Qt.Corner.TopRightCorner)

        for chart in (self.time, self.stack):
            chart.picked.connect(self._pick_period)
            chart.is_chosen = self._is_chosen_period
        self.groups.picked.connect(
            lambda mark: self.picked.emit({"group": None if self.groups.is_chosen(mark) else self._group(mark)})
        )
        self.groups.is_chosen = lambda mark: self._group(mark) == narrowing().group
        self.currentChanged.connect(lambda: self._show_choosers())
        self.attribute.hide()
        self._finding = Background(self, self.time.say)
        self._find_periods()

    def _find_periods(self) -> None:
        years = _YEARS[self.period.currentIndex()]
        self._finding.do(partial(_dimensions, self.model.rows, years), self._show_dimensions)

    def _show_dimensions(self, found: tuple[Periods | str, list[str]]) -> None:
        periods, names = found
        self.periods, self._no_dates = (None, periods) if isinstance(periods, str) else (periods, "")
        self.picked.emit({"period": ""})
        if not self.attribute.count():
            self.attribute.addItems(names)
            if names and not self.periods:
                self.setCurrentWidget(self.groups)
        self.draw()

    def _show_choosers(self) -> None:
        """Groups differ in size, so they are compared by shares and never by numbers."""
        by_group = self.currentWidget() is self.groups
        self.attribute.setVisible(by_group)
        self.period.setVisible(self.currentIndex() < 2)
        for widget in (self.measure, self._setting):
            widget.setVisible(self.currentIndex() < 3)
        count = self.measure.findData(topic_charts.COUNT)
        self.measure.model().item(count).setEnabled(not by_group)  # type: ignore[attr-defined]
        if by_group and self.measure.currentIndex() == count:
            self.measure.choose(topic_charts.SHARE)

    def _question(self, host: Host) -> Question:
        """The operator that draws what is shown."""
        model = {"model": host.outlet}
        shown = {"topics": str(self.model.numbers[self._narrowing().topic]), "measure": self.measure.currentData()}
        if self.currentWidget() is self.groups:
            return Question("corpus:topics_by_group", model, shown | {"attribute": self.attribute.currentText()})
        shown["layout"] = "stacked" if self.currentWidget() is self.stack else "one panel a topic"
        shown["years_in_a_period"] = str(_YEARS[self.period.currentIndex()])
        return Question("corpus:topics_over_time", model, shown)

    def _group(self, mark: Mark) -> tuple[str, str]:
        return self.attribute.currentText(), mark["label"]

    def _is_chosen_period(self, mark: Mark) -> bool:
        narrowing = self._narrowing()
        return bool(mark["label"] == narrowing.period and mark.get("topic") in (None, narrowing.topic))

    def _pick_period(self, mark: Mark) -> None:
        """A bar leads to the lines that it counts: those of its topic, or in the strip of all lines, all."""
        narrowing, topic = self._narrowing(), mark.get("topic")
        only_topic = topic is not None or (mark.get("part") == "topic" and mark["series"] is not None)
        again = self._is_chosen_period(mark) and only_topic == narrowing.only_topic
        changes = {"period": "" if again else mark["label"], "only_topic": only_topic or again}
        self.picked.emit(changes | {"topic": narrowing.topic if topic is None else topic})

    def draw(self, stack_too: bool = True) -> None:
        model, topic = self.model, self._narrowing().topic
        measure, name = self.measure.currentData(), self.attribute.currentText()
        if self.periods:
            self.time.show_chart(partial(topic_charts.time_chart, model, [topic], self.periods, measure))
            if stack_too:
                self.stack.show_chart(partial(topic_charts.stacked_chart, model, self.periods, measure))
        else:
            self.time.say(self._no_dates)
            self.stack.say(self._no_dates)
        if name:
            self.groups.show_chart(partial(topic_charts.group_chart, model, [topic], name, measure, most=12))
        else:
            self.groups.say(tr("The lines have no attribute, such as a genre, that puts them into groups."))

    def show_choice(self) -> None:
        for chart in (self.time, self.stack, self.groups):
            chart.update()


def _dimensions(rows: ExampleSet, years: int) -> tuple[Periods | str, list[str]]:
    """The periods or why there are none, and the attributes to group by."""
    periods: Periods | str = tr("The lines have no dates.")
    if attribute := time_attribute(rows):
        try:
            periods = Periods.of(rows, attribute, years)
        except UserError as error:
            periods = error.message
    return periods, [attribute.name for attribute in topic_charts.grouping_attributes(rows)]
