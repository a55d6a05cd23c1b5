"""The senses of a word, with the sense of each line."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any, ClassVar

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.charts.chart import Chart
from workbench.charts.plot import COLOURS
from workbench.data.attributes import PREDICTION, REGULAR, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.periods import Periods, decimal_years, time_attribute
from workbench.data.tokens import Ids, Whole
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.intervals import wilson_interval
from workbench.linguistics.corpus.anchoring import LineIndex
from workbench.linguistics.corpus.citing import Example
from workbench.linguistics.corpus.preparing import language_codes
from workbench.linguistics.models import topic_charts
from workbench.linguistics.models.latent_model import LatentModel
from workbench.linguistics.models.senses import describing
from workbench.linguistics.models.senses.decisions import Sense
from workbench.linguistics.models.senses.describing import Pattern
from workbench.linguistics.models.senses.evidence import Evidence
from workbench.wording import Message, counted, joined

CHECKED, NO_INSTANCE, ODD = "checked", "no instance", "odd"


@dataclass(frozen=True, eq=False)
class WordSenses(LatentModel):
    """Its vocabulary is the collocates. What the code of all models calls a topic is a place in `senses`."""

    noun: ClassVar[str] = "sense"
    words_over_time: ClassVar[int] = 0

    evidence: Evidence
    senses: tuple[Sense, ...]
    sense_of_row: Ids
    """-1 for a line that is no instance of the word."""
    confidence: Reals
    is_checked: NDArray[np.bool_]
    is_starred: NDArray[np.bool_]
    tally: tuple[int, int]
    """How many lines were drawn by lot for checking, and how many of them were wrong."""

    def is_sound(self) -> bool:
        own = self.sense_of_row, self.confidence, self.is_checked, self.is_starred, self.evidence.line_of_row
        fits = all(len(values) == len(self.rows) for values in own) and self.rows.vectors is not None
        return fits and bool(((self.sense_of_row >= -1) & (self.sense_of_row < len(self.senses))).all())

    @cached_property
    def index(self) -> LineIndex:
        return LineIndex(self.rows)

    def forms(self) -> list[str]:
        """The different hits. Letter case counts, since *May* is not *may*."""
        hits = pc.unique(self.rows.table["match"]).drop_null().to_pylist() if self.rows.is_concordance else []
        return sorted(map(str, hits))

    @property
    def weight_label(self) -> str:
        return Message("How typical of the sense (G²)") if (self.sizes > 0).sum() > 1 else Message("Number of lines")

    @property
    def share_label(self) -> str:
        return Message("of all lines")

    @property
    def heading(self) -> Message:
        return Message("Senses")

    def numbered(self, number: int) -> Message:
        return Message("Sense {number}", number=number)

    def counted_topics(self) -> Message:
        return counted(len(self.listed), "sense")

    @cached_property
    def listed(self) -> list[int]:
        """The senses that count: a group that has lost all its lines is none, unless the user has described it."""
        return [place for place, one in enumerate(self.senses) if self.sizes[place] or one.name or one.definition]

    @property
    def numbers(self) -> list[int]:
        return [sense.number for sense in self.senses]

    @property
    def topic_count(self) -> int:
        return len(self.senses)

    @cached_property
    def topic_names(self) -> list[str]:
        return [sense.name for sense in self.senses]

    def title(self, topic: int) -> str:
        return self.senses[topic].name or self.numbered(self.senses[topic].number)

    @cached_property
    def colours(self) -> list[int]:
        """A sense keeps its colour while others come and go."""
        return [number - 1 if number <= len(COLOURS) else -2 for number in self.numbers]

    @cached_property
    def main_topics(self) -> Whole:
        return self.sense_of_row.astype(np.int64)

    @cached_property
    def row_weights(self) -> Reals:
        return np.vstack([np.eye(self.topic_count), np.full(self.topic_count, np.nan)])[self.sense_of_row]

    @cached_property
    def sizes(self) -> Whole:
        return np.bincount(self.sense_of_row + 1, minlength=self.topic_count + 1)[1:]

    @property
    def shares(self) -> Reals:
        return np.asarray(self.sizes / max(self.sizes.sum(), 1))

    @property
    def is_given(self) -> NDArray[np.bool_]:
        lines = self.evidence.line_of_row
        return np.asarray(self.is_checked | np.isin(lines, lines[list(self.evidence.known_rows)]))

    def without_topic(self, lines: int) -> Message:
        return Message("{lines} marked as no instance", lines=counted(lines, "line"))

    @cached_property
    def is_odd(self) -> NDArray[np.bool_]:
        return np.asarray(self.evidence.space.is_odd[self.evidence.line_of_row] & ~self.is_checked)

    @cached_property
    def word_weights(self) -> Reals:
        assert self.rows.vectors is not None
        counts = describing.counts_by_sense(self.rows.vectors, self.main_topics, self.topic_count)
        return describing.strengths(counts, self.sizes)

    def top_words(self, topic: int, number: int, pole: int = 0) -> Whole:
        """Only those that are typical of it, so perhaps none."""
        return super().top_words(topic, number, 1) if self.vocabulary else np.zeros(0, np.int64)

    @cached_property
    def _pattern_counts(self) -> tuple[Whole, Reals]:
        counts = describing.counts_by_sense(self.evidence.patterns, self.main_topics, self.topic_count)
        return counts, describing.strengths(counts, self.sizes)

    def cited_patterns(self, sense: int, most: int) -> list[Pattern]:
        """As a dictionary would cite them."""
        (counts, strengths), runs, own = self._pattern_counts, self.evidence.patterns, self.main_topics == sense
        language = language_codes(ExampleSet(self.rows.table).take([own.argmax()]))[0]
        found = describing.patterns(runs.vocabulary, counts[:, sense], strengths[:, sense], 2 * most, language)
        return list(islice(describing.as_cited(found, self.rows, runs, own, language), most))

    @cached_property
    def typicality(self) -> Reals:
        """Of each line for its sense."""
        evidence = self.evidence
        groups = np.zeros(len(evidence.marks), int)
        groups[evidence.line_of_row] = self.main_topics + 1
        return np.round(evidence.space.centrality(groups)[evidence.line_of_row] + self.confidence / 2, 6)

    def typical_rows(self, sense: int) -> Whole:
        own = np.flatnonzero(self.main_topics == sense)
        return own[np.argsort(-self.typicality[own], kind="stable")]

    def examples(self, sense: int, count: int) -> list[Example]:
        """All that are starred, and more up to this count."""
        ranked, space, lines = self.typical_rows(sense), self.evidence.space, self.evidence.line_of_row
        starred = np.sort(ranked[self.is_starred[ranked]]).tolist()
        return describing.chosen_examples(
            self.rows, starred, ranked, self.is_checked, lambda rows: space.directions(lines[rows]), count
        )

    @cached_property
    def years(self) -> Reals:
        attribute = time_attribute(self.rows)
        return decimal_years(self.rows, attribute) if attribute else np.full(len(self.rows), np.nan)

    def first_row(self, sense: int) -> int | None:
        """The earliest line. Of several of that date, a checked one."""
        own = np.flatnonzero((self.main_topics == sense) & ~np.isnan(self.years))
        return int(own[np.lexsort((~self.is_checked[own], self.years[own]))[0]]) if len(own) else None

    def estimate(self) -> str:
        """Of the errors among the unchecked lines, from the random check alone."""
        drawn, wrong = self.tally
        if not drawn:
            return ""
        low, high = wilson_interval(wrong / drawn, drawn, 1.959964)
        unchecked = int((~self.is_checked).sum())
        return Message(
            "Random check: {wrong:,} of {drawn:,} wrong. So about {some:,} of the {unchecked:,} unchecked lines are "
            "wrong (95% interval: {low:,} to {high:,}).",
            wrong=wrong,
            drawn=drawn,
            some=round(unchecked * wrong / drawn),
            unchecked=unchecked,
            low=int(unchecked * low),
            high=int(np.ceil(unchecked * high)),
        )

    def _titles(self, senses: Any) -> Any:
        return np.array([*(str(self.title(sense)) for sense in range(self.topic_count)), None], object)[senses]

    def topic_column(self, topics: NDArray[np.integer] | None = None) -> dict[Attribute, Any]:
        return {Attribute("sense", Kind.NOMINAL): self._titles(slice(-1) if topics is None else topics)}

    def document_topics(self) -> ExampleSet:
        return self.labelled(replace(self.rows, vectors=None))

    def labelled(self, rows: ExampleSet) -> ExampleSet:
        """Its rows, in whatever form, with their `sense`, `confidence` and `status`."""
        statuses = np.select([self.sense_of_row < 0, self.is_checked, self.is_odd], [0, 1, 2], 3)
        role = REGULAR if rows.with_role(PREDICTION) else PREDICTION
        columns: dict[Attribute, Any] = {
            Attribute("sense", Kind.NOMINAL, role): self._titles(self.sense_of_row),
            Attribute("confidence", Kind.REAL): self.confidence,
            Attribute("status", Kind.NOMINAL): np.array([NO_INSTANCE, CHECKED, ODD, None], object)[statuses],
        }
        return rows.set_aside(one.name for one in columns).with_columns(columns)

    def overview(self) -> ExampleSet:
        every = range(self.topic_count)
        checked = np.bincount(self.sense_of_row[self.is_checked] + 1, minlength=self.topic_count + 1)[1:]
        texts = {
            "definition": [sense.definition for sense in self.senses],
            "patterns": [", ".join(one.text for one in self.cited_patterns(sense, 4)) for sense in every],
            "collocates": [self.headline(sense, 10) for sense in every],
            "examples": [" | ".join(one.sentence for one in self.examples(sense, 2)) for sense in every],
        }
        return ExampleSet.of(
            {
                **self.topic_column(),
                Attribute("lines", Kind.INTEGER): self.sizes,
                Attribute("share", Kind.REAL): self.shares,
                Attribute("checked", Kind.INTEGER): checked,
                **{Attribute(name, Kind.NOMINAL): [text or None for text in own] for name, own in texts.items()},
            }
        ).take(self.listed)

    def figures(self, largest_first: bool = False) -> dict[str, Chart]:
        """The senses' shares with their intervals: over time, and by genre."""
        found: dict[str, Chart] = {}
        shown = [sense for sense in self._largest_topics().tolist() if self.sizes[sense]]
        if largest_first:
            shown.sort(key=lambda sense: -self.sizes[sense])
        if len(shown) > 1 and (attribute := time_attribute(self.rows)):
            with suppress(UserError):
                if (periods := Periods.of(self.rows, attribute, most=12)).count > 1:
                    found[Message("Over time")] = topic_charts.time_chart(self, shown, periods, topic_charts.SHARE)
        groups = [one.name for one in topic_charts.grouping_attributes(self.rows)]
        if len(shown) > 1 and (name := next((name for name in groups if name in ("period", "genre", "subfolder")), "")):
            found[Message("By {attribute}", attribute=name)] = topic_charts.group_chart(
                self, shown, name, topic_charts.SHARE, most=12
            )
        return found

    def describe(self) -> str:
        return joined(", ", [self.counted_topics(), counted(len(self.rows), "line")])
