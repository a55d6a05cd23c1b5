"""The chart as a result."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar

from workbench.charts.plot import Plot
from workbench.charts.style import CM_IN_AN_INCH
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Sheet, Writer, result_type
from workbench.wording import Message, counted


@result_type("chart")
@dataclass(frozen=True, eq=False)
class Chart(Plot, Sheet):
    colour: ClassVar[str] = "#3f9e6b"
    view: ClassVar[str] = "workbench.gui.views.figure:ChartView"

    is_figure: bool = False
    """Whether it has been set for a paper."""

    def centimetres(self) -> tuple[float, float]:
        width, height = self.inches()
        return width * CM_IN_AN_INCH, height * CM_IN_AN_INCH

    def rows(self) -> ExampleSet:
        return self.data

    def describe(self) -> str:
        return Message("a chart of {values}", values=counted(len(self.data), "value"))

    def save(self, path: Path, file_format: str, translate: Callable[[str], str] = str) -> None:
        from workbench.charts.drawing import save

        save(self, path, file_format, translate)

    def exports(self) -> dict[str, Writer]:
        """By suffix: the picture in each format, and the numbers behind it."""
        pictures = {f".{suffix}": partial(self.save, file_format=suffix) for suffix in ("png", "svg", "pdf")}
        return {**pictures, **self.data.without(["colour", "thin", "height"]).exports()}

    def files(self, stem: str) -> Iterator[tuple[str, Writer]]:
        suffixes = (".png", ".svg", ".pdf") if self.is_figure else (".png", ".svg")
        yield from ((stem + suffix, self.exports()[suffix]) for suffix in suffixes)
