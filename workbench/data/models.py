"""Models that explain rows by weighted lists of words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from workbench.data.attributes import Attribute, Kind
from workbench.data.charts import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result, Writer, result_type
from workbench.data.tokens import Whole
from workbench.wording import counted

Reals = NDArray[np.float64]
_CHARTED_TOPICS = 60


@dataclass(frozen=True, eq=False)
class LatentModel(Result):
    """What topic and factor models share, and all that views and measures need. Both kinds speak of topics."""

    type_name: ClassVar[str] = "model"
    colour: ClassVar[str] = "#d9822b"
    view: ClassVar[str] = "workbench.gui.views.topics:TopicsView"

    vocabulary: tuple[str, ...]
    rows: ExampleSet
    """The rows that it was fitted on, with their tokens, word vectors and steps."""
    settings: dict[str, Any]

    @property
    def word_weights(self) -> Reals:
        """One row a word, one column a topic."""
        raise NotImplementedError

    @property
    def row_weights(self) -> Reals:
        """One row for each of `rows`, one column a topic. NaN for a row without words, of which nothing is known."""
        raise NotImplementedError

    @property
    def shares(self) -> Reals:
        """How much of the corpus each topic explains."""
        raise NotImplementedError

    @property
    def topic_count(self) -> int:
        return int(self.word_weights.shape[1])

    @property
    def topic_columns(self) -> list[str]:
        return [f"Topic_{topic}" for topic in range(self.topic_count)]

    @cached_property
    def main_topics(self) -> Whole:
        """Each row's strongest topic, the first of them in a tie, or -1 for a row without words."""
        weights = np.abs(self.row_weights)
        return np.where(np.isnan(weights[:, 0]), -1, weights.argmax(axis=1))

    def top_words(self, topic: int, number: int) -> Whole:
        """Places in the vocabulary, strongest first."""
        return np.argsort(-np.abs(self.word_weights[:, topic]), kind="stable")[:number]

    def word_table(self, values: NDArray[np.number]) -> ExampleSet:
        """`Word`, `Word_id`, its strongest `Topic`, and these values for `Topic_0`, `Topic_1`, ..."""
        words = {
            Attribute("Word", Kind.NOMINAL): self.vocabulary,
            Attribute("Word_id", Kind.INTEGER): np.arange(1, len(self.vocabulary) + 1),
        }
        return ExampleSet.of(words | self._topic_values(np.abs(values).argmax(axis=1), values))

    def topic_words(self) -> ExampleSet:
        return self.word_table(self.word_weights)

    def document_topics(self) -> ExampleSet:
        """The rows' own attributes, their strongest `Topic`, and `Topic_0`, `Topic_1`, ..."""
        own = replace(self.rows, vectors=None).set_aside(["Topic", *self.topic_columns])
        return own.with_columns(self._topic_values(np.ma.masked_less(self.main_topics, 0), self.row_weights))

    def overview(self) -> ExampleSet:
        """One row a topic."""
        topics = range(self.topic_count)
        return ExampleSet.of(
            {
                Attribute("Topic", Kind.INTEGER): list(topics),
                Attribute("share", Kind.REAL): self.shares,
                Attribute("rows", Kind.INTEGER): np.bincount(self.main_topics + 1, minlength=len(topics) + 1)[1:],
                Attribute("top_words", Kind.NOMINAL): [self.headline(topic, 10) for topic in topics],
            }
        )

    def headline(self, topic: int, words: int) -> str:
        return ", ".join(self.vocabulary[word] for word in self.top_words(topic, words))

    def word_chart(self, kind: str, topics: list[int], words: int) -> Chart:
        """The top words of these topics, as `bars` or as a `cloud`."""
        cells = [(topic, word) for topic in topics for word in self.top_words(topic, words)]
        data = {
            Attribute("panel", Kind.NOMINAL): [f"Topic {topic}" for topic, _ in cells],
            Attribute("colour", Kind.INTEGER): [topic for topic, _ in cells],
            Attribute("label", Kind.NOMINAL): [self.vocabulary[word] for _, word in cells],
            Attribute("value", Kind.REAL): [self.word_weights[word, topic] for topic, word in cells],
        }
        return Chart(kind, ExampleSet.of(data), value_label="Probability in the topic")

    def describe(self) -> str:
        sizes = [(self.topic_count, "topic"), (len(self.vocabulary), "word"), (len(self.rows), "row")]
        return ", ".join(counted(*size) for size in sizes)

    def files(self, stem: str) -> Iterator[tuple[str, Writer]]:
        yield from self.overview().files(f"{stem}/topics")
        yield from self.topic_words().files(f"{stem}/topic-words")
        yield from self.document_topics().files(f"{stem}/document-topics")
        largest = np.sort(np.argsort(-self.shares, kind="stable")[:_CHARTED_TOPICS])
        yield from self.word_chart("bars", largest.tolist(), 10).files(f"{stem}/top-words")

    def _topic_values(self, strongest: NDArray[np.integer], values: NDArray[np.number]) -> dict[Attribute, Any]:
        kind = Kind.INTEGER if values.dtype.kind == "i" else Kind.REAL
        columns = {Attribute(name, kind): values[:, topic] for topic, name in enumerate(self.topic_columns)}
        return {Attribute("Topic", Kind.INTEGER): strongest, **columns}


@result_type("topic model")
@dataclass(frozen=True, eq=False)
class TopicModel(LatentModel):
    """Topics as probability distributions: counts, smoothed by their Dirichlet priors."""

    word_topic_counts: NDArray[np.int32]
    row_topic_counts: NDArray[np.int32]
    alpha: Reals
    beta: float

    @cached_property
    def topic_totals(self) -> Whole:
        return np.asarray(self.word_topic_counts.sum(axis=0, dtype=np.int64))

    @cached_property
    def word_weights(self) -> Reals:
        """phi_kw = (n_wk + beta) / (n_k + V beta)"""
        return (self.word_topic_counts + self.beta) / (self.topic_totals + len(self.vocabulary) * self.beta)

    @cached_property
    def row_weights(self) -> Reals:
        """theta_dk = (n_dk + alpha_k) / (n_d + sum(alpha))"""
        lengths = self.row_topic_counts.sum(axis=1, keepdims=True)
        return np.where(lengths > 0, (self.row_topic_counts + self.alpha) / (lengths + sum(self.alpha)), np.nan)

    @property
    def shares(self) -> Reals:
        return np.asarray(self.topic_totals / self.topic_totals.sum())

    def overview(self) -> ExampleSet:
        return (
            super()
            .overview()
            .with_columns(
                {
                    Attribute("tokens", Kind.INTEGER): self.topic_totals,
                    Attribute("alpha", Kind.REAL): self.alpha,
                    Attribute("beta", Kind.REAL): np.full(self.topic_count, self.beta),
                }
            )
        )
