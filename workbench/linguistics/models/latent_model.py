"""A topic or factor model as a result: its sheets and files."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, time_attribute
from workbench.data.result_types import Sheets, Writer
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.models.topic_charts import SHARE, stacked_chart, word_chart
from workbench.linguistics.models.topics import Topics
from workbench.wording import Message

_CHARTED_TOPICS = 60


@dataclass(frozen=True, eq=False)
class LatentModel(Topics):
    type_name: ClassVar[str] = "topic or factor model"
    view: ClassVar[str] = "workbench.gui.views.explorer:TopicExplorer"

    @property
    def is_given(self) -> NDArray[np.bool_]:
        """For each row, whether the model was told its topic."""
        return np.zeros(len(self.rows), bool)

    def sheets(self) -> Sheets:
        sheets: Sheets = {self.heading: self.overview(), Message("Top words"): self._top_word_chart()}
        if attribute := time_attribute(self.rows):
            with suppress(UserError):
                sheets[Message("Over time")] = stacked_chart(self, Periods.of(self.rows, attribute), SHARE)
        return sheets | {Message("Most typical lines"): self._typical_lines()}

    def _largest_topics(self) -> Whole:
        return np.sort(np.argsort(-self.shares, kind="stable")[:_CHARTED_TOPICS])

    def _top_word_chart(self) -> Chart:
        return word_chart(self, "bars", self._largest_topics().tolist(), 10)

    def _typical_lines(self) -> ExampleSet:
        """One to four for each of the largest topics, and about 40 in all."""
        topics = self._largest_topics()
        rows = self.document_topics()
        per_topic = max(min(40 // len(topics), 4), 1)
        strongest = np.argsort(-np.abs(self.row_weights[:, topics]), axis=0, kind="stable")[:per_topic]
        about_topics = [
            name for name in rows.attributes if name.startswith(self.noun.title()) or name in self.topic_columns
        ]
        chosen, of_line = strongest.T.ravel(), np.repeat(topics, len(strongest))
        has_it = np.abs(self.row_weights[chosen, of_line]) > 0  # A small cluster has too few lines of its own.
        lines = rows.without(about_topics).take(chosen[has_it])
        table = ExampleSet.of(self.topic_column(of_line[has_it]))
        return table.with_columns({one: lines.table[one.name] for one in lines.attributes.values()})

    def files(self, stem: str) -> Iterator[tuple[str, Writer]]:
        yield from self.overview().files(f"{stem}/{self.noun}s")
        yield from self.topic_words().files(f"{stem}/{self.noun}-words")
        yield from self.document_topics().files(f"{stem}/document-{self.noun}s")
        yield from self._top_word_chart().files(f"{stem}/top-words")
        if self.trace:
            yield from self.trace.data.files(f"{stem}/trace")
