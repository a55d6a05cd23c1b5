"""The chart as a result."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import Any, ClassVar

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
        self._printout(translate).save(path, file_format)

    def _printout(self, translate: Callable[[str], str] = str) -> Any:
        from workbench.charts.drawing import Printout

        return Printout(self, translate)

    def exports(self) -> dict[str, Writer]:
        """By suffix: the picture in each format, and the numbers behind it."""
        printout = cache(self._printout)

        def save(file_format: str, path: Path) -> None:
            printout().save(path, file_format)

        pictures = {f".{suffix}": partial(save, suffix) for suffix in ("png", "svg", "pdf")}
        return {**pictures, **self.data.without(["colour", "thin", "height"]).exports()}

    def files(self, stem: str) -> Iterator[tuple[str, Writer]]:
        suffixes = (".png", ".svg", ".pdf") if self.is_figure else (".png", ".svg")
        exports = self.exports()
        yield from ((stem + suffix, exports[suffix]) for suffix in suffixes)
