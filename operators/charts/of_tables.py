from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any, ClassVar

import numpy as np

from workbench.charts.chart import Chart
from workbench.charts.date_axis import places_of
from workbench.charts.plot import COLOURS, MISSING, MOST_SPOTS
from workbench.data.arranging import are_numbers, in_reading_order
from workbench.data.attributes import Kind
from workbench.data.conditions import Comparison
from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, decimal_years
from workbench.errors import UserError
from workbench.process import AttributeName, Choice, Input, Integer, Output, Revision
from workbench.process.questions import Item, Outlet, Question, Traceable
from workbench.process.usual_questions import during, having, rows_of
from workbench.wording import Message, Section, counted, declared, joined

MOST_POINTS, MOST_BARS = 1_000_000, 200
_UNKNOWN = Message("(missing)")


def _numbers(examples: ExampleSet, name: str) -> list[float]:
    attribute = examples.attribute(name)
    if not attribute.kind.is_number and attribute.kind is not Kind.DATE:
        raise UserError(
            "The attribute '{attribute}' is {kind}, but numbers or dates are needed.",
            attribute=attribute.name,
            kind=declared(Section.TERM, attribute.kind.value),
        )
    if attribute.kind.is_number:
        return list(np.array(examples.values(attribute.name), float).tolist())
    return list(places_of(examples.strings(attribute.name), decimal_years(examples, attribute)).tolist())


def _sorted(labels: Collection[str]) -> list[str]:
    names = sorted(labels)
    return [names[place] for place in in_reading_order(np.arange(len(names)), names)] if names else []


def _series_place(mark: Item) -> tuple[bool, int]:
    return mark.get("colour") == MISSING, mark.get("colour", 0)


class TableChart(Traceable):
    keywords = "plot chart graph"
    revisions = (Revision("0.2.0", "Numbers and periods are in their order, and missing values are grey and last."),)

    example_set = Input(ExampleSet, help="The table.")
    chart = Output(Chart, help="The chart.")
    colour_by = AttributeName("", help="An attribute with up to ten values, each of which gets its own colour.")

    def marks(self, examples: ExampleSet, **columns: list[Any]) -> tuple[list[dict[str, Any]], str]:
        """One for each row with all its numbers, and a note on the other rows."""
        if len(examples) > MOST_POINTS:
            raise UserError("A chart takes at most {most:,} rows. Sample them first.", most=MOST_POINTS)
        if self.colour_by:
            series = examples.strings(examples.attribute(self.colour_by).name)
            names = _sorted(set(series) - {""})
            if len(names) > len(COLOURS):
                raise UserError(
                    "'{attribute}' has {count:,} values, but only {colours} colours can be told apart.",
                    attribute=self.colour_by,
                    count=len(names),
                    colours=len(COLOURS),
                )
            colours = [names.index(name) if name else MISSING for name in series]
            columns |= {"series": [name or _UNKNOWN for name in series], "colour": colours}
        rows = (dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True))
        marks = [mark for mark in rows if np.isfinite(mark["value"] + mark.get("x", 0))]
        note = ""
        if missing := len(examples) - len(marks):
            note = Message("Left out: {rows} with a missing value.", rows=counted(missing, "row"))
        if examples.with_role("weight"):
            note = joined(" ", [note, Message("The rows' weights are not used.")])
        return sorted(marks, key=_series_place), note

    def in_series(self, mark: Item) -> list[Comparison]:
        if not self.colour_by:
            return []
        return having(self.colour_by, None if isinstance(mark["series"], Message) else mark["series"])


class PointChart(TableChart):
    kind: ClassVar[str]

    x = AttributeName("", required=True, help="Numbers or dates for the horizontal axis.")
    y = AttributeName("", required=True, help="Numbers for the vertical axis.")

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        place = having(self.x, item["label"]) + ([] if self.kind == "line" else having(self.y, item["height"]))
        rows = inputs["example set"].load()
        if self.kind == "line" and rows is not None and self.y in rows and rows.table[self.y].null_count:
            place.append(Comparison(self.y, "is_not_missing"))
        return rows_of(inputs["example set"], place + self.in_series(item))

    def run(self, example_set: ExampleSet) -> Chart:
        written = {"label": example_set.strings(example_set.attribute(self.x).name)}
        if self.kind != "line":
            written["height"] = example_set.strings(example_set.attribute(self.y).name)
        x, y = _numbers(example_set, self.x), _numbers(example_set, self.y)
        marks, note = self.marks(
            example_set, x=x, value=y, **(written if self.kind == "line" or len(x) <= MOST_SPOTS else {})
        )
        if self.kind == "line":
            marks = _combined(marks, "x", "mean")
            marks.sort(key=lambda mark: (_series_place(mark), mark["x"]))
        averaged = any(mark.get("lines", 1) > 1 for mark in marks)
        label = Message("Mean of {attribute}", attribute=self.y) if averaged else self.y
        is_date = example_set.attribute(self.x).kind is Kind.DATE
        date_length = max(map(len, written["label"]), default=0) if is_date else 0
        return Chart.of(self.kind, marks, x_label=self.x, value_label=label, note=note, date_length=date_length)


def _combined(marks: list[dict[str, Any]], place: str, how: str) -> list[dict[str, Any]]:
    """One mark for all in the same place and series."""
    merged: dict[object, dict[str, Any]] = {}
    sums: Counter[object] = Counter()
    for mark in marks:
        key = mark[place], mark.get("series")
        merged.setdefault(key, mark | {"lines": 0})["lines"] += 1
        sums[key] += mark["value"]
    return [mark | {"value": sums[key] / (mark["lines"] if how == "mean" else 1)} for key, mark in merged.items()]


class Scatter(PointChart):
    """Draw one point for each row."""

    key = "corpus:scatter_chart"
    title = "Scatter Chart"
    icon = kind = "scatter"


class Line(PointChart):
    """Draw a line through the rows, from left to right. Rows with the same x are shown by their mean."""

    key = "corpus:line_chart"
    title = "Line Chart"
    icon = kind = "line"


class Bar(TableChart):
    """Draw one bar for each value of an attribute: the number of its rows, or the mean or sum of another attribute.

    Numbers and periods stand in their order, and other values as they come. Missing values are grey and last.
    """

    key = "corpus:bar_chart"
    title = "Bar Chart"
    icon = "columns"

    category = AttributeName("", required=True, help="Each value of this attribute gets a bar.")
    value = AttributeName("", help="Numbers for the length of the bars. Empty counts the rows.")
    combine = Choice("mean", ("mean", "sum"), help="What to show where several rows share a bar.")
    years_in_a_period = Integer(0, at_least=0, at_most=1000, help="If the category is a date: 10 gives decades.")

    def evidence(self, port: str, item: Item, column: str, inputs: Mapping[str, Outlet]) -> Question | None:
        if item["label"] == _UNKNOWN and isinstance(item["label"], Message):
            place = having(self.category, None)
        else:
            place = (during if self.years_in_a_period else having)(self.category, item["label"])
        return rows_of(inputs["example set"], place + self.in_series(item))

    def _labels(self, examples: ExampleSet) -> tuple[list[str], list[str]]:
        """Each row's, and those of the periods in which there is none."""
        attribute = examples.attribute(self.category)
        if not self.years_in_a_period:
            return [label or _UNKNOWN for label in examples.strings(attribute.name)], []
        periods = Periods.of(examples, attribute, self.years_in_a_period)
        labels = [*map(periods.label, range(periods.count)), _UNKNOWN]
        empty = np.setdiff1d(np.arange(periods.count), periods.of_row)
        return [labels[period] for period in periods.of_row.tolist()], [labels[period] for period in empty.tolist()]

    def run(self, example_set: ExampleSet) -> Chart:
        labels, empty = self._labels(example_set)
        values = _numbers(example_set, self.value) if self.value else [1.0] * len(labels)
        marks, note = self.marks(example_set, label=labels, value=values)
        marks = _combined(marks, "label", self.combine if self.value else "sum")
        if marks and len(marks) + len(empty) <= MOST_BARS:
            marks += [marks[0] | {"label": label, "value": np.nan if self.value else 0, "lines": 0} for label in empty]
        if len(marks) > MOST_BARS:
            raise UserError(
                "'{attribute}' would give {count:,} bars. A chart takes at most {most}.",
                attribute=self.category,
                count=len(marks),
                most=MOST_BARS,
            )
        known = list(dict.fromkeys(mark["label"] for mark in marks if mark["label"] is not _UNKNOWN))
        places = {label: place for place, label in enumerate(_sorted(known) if are_numbers(known) else known)}
        marks.sort(key=lambda mark: places.get(mark["label"], len(places)))
        if not self.colour_by and len(known) < len(marks):
            marks = [mark | {"colour": MISSING if mark["label"] is _UNKNOWN else 0} for mark in marks]
        several = any(mark["lines"] > 1 for mark in marks)
        return Chart.of("bars", marks, x_label=self.category, value_label=self._value_label(several), note=note)

    def _value_label(self, several_rows_a_bar: bool) -> str:
        if not self.value:
            return Message("Rows")
        if not several_rows_a_bar:
            return self.value
        if self.combine == "mean":
            return Message("Mean of {attribute}", attribute=self.value)
        return Message("Sum of {attribute}", attribute=self.value)
