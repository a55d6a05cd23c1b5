from dataclasses import fields, replace

from operators.shared.input_checks import Inputs
from workbench.charts.chart import Chart
from workbench.charts.style import AS_GIVEN, LANGUAGES, ORDERS, SEPARATORS, Style
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.process import Boolean, Choice, Input, Output, Pairs, Real, Text
from workbench.process.questions import Traceable
from workbench.wording import Message, listed

_LEAST_CM = 3
_NO_CHART = Message("This result has no chart. Put a chart operator, such as Bar Chart, before Figure.")


class Figure(Traceable):
    """Set a chart for a paper: its title, the labels of its axes, its size and its font, in colour or in grey.

    The panel beside any chart sets these too, and shows the figure as it will be written.
    """

    key = "corpus:figure"
    title = "Figure"
    icon = "figure"
    keywords = "chart style title axis label size font greyscale grayscale print paper pdf"

    given = Input(Result, "chart", help="A chart, or a result that has one.")
    figure = Output(Chart, help="The chart as it is set. A run writes it as PNG, SVG and PDF.")
    heading = Text("", title="title", help="Above the chart.")
    horizontal_label = Text("", help="Of the axis. Empty keeps the chart's own.")
    vertical_label = Text("", help="Of the axis. Empty keeps the chart's own.")
    width = Real(0.0, at_least=0, at_most=100, title="width in cm", help="0 suits the chart.")
    height = Real(0.0, at_least=0, at_most=100, title="height in cm", help="0 suits the chart.")
    font_size = Real(9.0, at_least=4, at_most=40, help="In points.")
    greyscale = Boolean(False, help="Tell series apart by greys, dashes and hatching.")
    whiskers = Boolean(True, help="Draw the 95% intervals, if the chart has any.")
    language = Choice("English", tuple(LANGUAGES), help="Of the labels and notes that the program writes.")
    order = Choice(AS_GIVEN, ORDERS, help="Of bars. A missing value stays last.")
    thousands = Choice("comma", tuple(SEPARATORS), help="What stands between the thousands of a number.")
    wording = Pairs(columns=("text", "replacement"), help="Other words for labels, series and notes, each as a whole.")
    part = Text("", expert=True, help="If the result has several charts, the title of one.")

    def caption(self) -> str:
        return self.heading

    def check(self) -> None:
        if any(0 < size < _LEAST_CM for size in (self.width, self.height)):
            raise UserError("A figure is at least {least} cm wide and high.", least=_LEAST_CM)

    def check_inputs(self, inputs: Inputs) -> None:
        if inputs["chart"].is_a(ExampleSet):
            raise UserError(_NO_CHART)

    def run(self, given: Result) -> Chart:
        charts = {title: sheet for title, sheet in given.sheets().items() if isinstance(sheet, Chart)}
        if not charts:
            raise UserError(_NO_CHART)
        if self.part and self.part not in charts:
            raise UserError("No chart is called '{name}'. There are {names}.", name=self.part, names=listed(charts))
        style = Style(**{field.name: self.settings[field.name] for field in fields(Style)})
        chart = replace(charts.get(self.part) or next(iter(charts.values())), style=style, is_figure=True)
        width, height = chart.centimetres()
        self.context.say(Message("{width:.1f} × {height:.1f} cm", width=width, height=height))
        return chart
