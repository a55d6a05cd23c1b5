"""A chart is data plus a kind. `drawing.draw` turns it into a picture, for the window and for files alike."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import ClassVar

from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result, Writer, result_type
from workbench.wording import counted

# Paul Tol's muted scheme without its palest colours, and three of Okabe and Ito's: safe for colour-blind readers.
COLOURS = ("#0072b2", "#d55e00", "#117733", "#aa4499", "#999933", "#332288", "#cc6677", "#44aa99", "#882255", "#e69f00")


def colour_of(number: int) -> str:
    return COLOURS[number % len(COLOURS)]


@result_type("chart")
@dataclass(frozen=True, eq=False)
class Chart(Result):
    colour: ClassVar[str] = "#3f9e6b"
    view: ClassVar[str] = "workbench.gui.views.chart:ChartView"

    kind: str
    data: ExampleSet
    """One row a mark: the `panel` that it stands in, its `label`, its `value` and the number of its `colour`."""
    value_label: str = ""

    def describe(self) -> str:
        return f"{self.kind} of {counted(len(self.data), 'value')}"

    def save(self, path: Path, file_format: str) -> None:
        from workbench.data.drawing import save

        save(self, path, file_format)

    def files(self, stem: str) -> Iterator[tuple[str, Writer]]:
        for file_format in ("png", "svg"):
            yield f"{stem}.{file_format}", partial(self.save, file_format=file_format)
