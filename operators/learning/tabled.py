"""Results that are shown and written as a few tables."""

from collections.abc import Iterator
from typing import ClassVar

from workbench.data.charts import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result, Writer

Pages = dict[str, ExampleSet | Chart]


class Tabled(Result):
    view: ClassVar[str] = "operators.views.pages:PagesView"

    def pages(self) -> Pages:
        raise NotImplementedError

    def files(self, stem: str) -> Iterator[tuple[str, Writer]]:
        for title, page in self.pages().items():
            yield from page.files(f"{stem}/{title.lower().replace(' ', '-')}")
