"""Models that explain rows by weighted lists of words."""

import hashlib
import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import NDArray

from workbench.charts.chart import Chart
from workbench.charts.plot import COLOURS
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole, places_in
from workbench.kernels.aliases import Reals
from workbench.linguistics.corpus.chosen_words import OWN_WORDS
from workbench.linguistics.corpus.copies import with_copies_as_one
from workbench.linguistics.corpus.units import POOLED_BY, numbered, with_pools
from workbench.linguistics.models.model import Model
from workbench.wording import Message, counted, joined


def signed_word(word: str, weight: float) -> str:
    return f"−{word}" if weight < 0 else word


@dataclass(frozen=True, eq=False)
class Topics(Model):
    """What topic and factor models share, and all that views and measures need. The code calls both topics."""

    noun: ClassVar[str] = "topic"
    words_over_time: ClassVar[int] = 2
    """How many top words are drawn with a topic's histogram."""

    vocabulary: tuple[str, ...]
    rows: ExampleSet
    """The rows that it was fitted on, with their tokens, word vectors and steps."""
    settings: dict[str, Any] = field(compare=False)
    names: dict[str, str] = field(default_factory=dict, kw_only=True)
    """What the user calls topics, by their `signature`."""
    stability: Reals | None = field(default=None, kw_only=True)
    """For each topic, the share of its top words that its counterpart has in fits with other seeds, beyond chance."""
    trace: Chart | None = field(default=None, kw_only=True)
    """How the fit went."""
    guides: tuple[str, ...] = field(default=(), kw_only=True)
    """The attributes of the rows that have shaped their weights."""

    @property
    def weight_label(self) -> str:
        raise NotImplementedError

    @property
    def share_label(self) -> str:
        raise NotImplementedError

    @property
    def heading(self) -> Message:
        """Above the table of its topics."""
        return Message("Topics")

    def numbered(self, number: int) -> Message:
        """The title of a topic that has no name."""
        return Message("Topic {number}", number=number)

    def counted_topics(self) -> Message:
        return counted(self.topic_count, "topic")

    @property
    def numbers(self) -> list[int]:
        """What users call the topics."""
        return list(range(self.topic_count))

    def without_topic(self, lines: int) -> Message:
        return Message("{lines} without words", lines=counted(lines, "line"))

    @cached_property
    def is_signed(self) -> bool:
        """Whether its topics have two poles."""
        return bool((self.word_weights < 0).any())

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
        return [f"{self.noun.title()}_{topic}" for topic in range(self.topic_count)]

    @cached_property
    def main_topics(self) -> Whole:
        """Each row's strongest topic, the first of them in a tie, or -1 for a row without words."""
        weights = np.abs(self.row_weights)
        return np.where(np.isnan(weights[:, 0]), -1, weights.argmax(axis=1))

    @property
    def parents(self) -> list[int]:
        """In a hierarchy, the topic above each, which has a lower number. -1 at the top."""
        return [-1] * self.topic_count

    @cached_property
    def pooling(self) -> tuple[str, ...]:
        """The mark of rows that have the topics of their pool. Rows that it is applied to have their own."""
        if (group := self.settings.get("group", "")) not in self.rows:
            return ()
        pools = numbered(self.rows, group)[0]
        is_known = (pools >= 0) & (self.main_topics >= 0)
        pairs = np.unique([pools[is_known], self.token_shares()[is_known, 0]], axis=1)
        return (POOLED_BY + group,) if np.diff(pairs[0]).all() else ()

    @cached_property
    def unit_rows(self) -> ExampleSet:
        """The rows' attributes, for finding their units. Documents that are copies of each other are one."""
        rows = ExampleSet(self.rows.table)
        return with_copies_as_one(with_pools(rows, [self.settings["group"]]) if self.pooling else rows)

    @property
    def imposed(self) -> tuple[str, ...]:
        """The guides along which the rows' weights would differ even if their values were drawn by lot."""
        return self.guides if self.is_signed else ()

    def token_shares(self) -> Reals:
        """The part of each row that each topic accounts for."""
        squares = np.nan_to_num(self.row_weights) ** 2
        return np.asarray(squares / np.maximum(squares.sum(axis=1, keepdims=True), 1e-300))

    def rows_of(self, topic: int) -> NDArray[np.bool_]:
        """For each row, whether it belongs to the topic or to one below it."""
        within = np.zeros(self.topic_count + 1, bool)
        for other, parent in enumerate(self.parents):
            within[other] = other == topic or within[parent]
        return within[self.main_topics]

    @cached_property
    def colours(self) -> list[int]:
        """Each topic's colour number. Readers can tell ten apart, so all but the ten largest topics are grey."""
        is_parent = np.isin(np.arange(self.topic_count), self.parents)
        largest = sorted(np.lexsort((-self.shares, is_parent))[: len(COLOURS)].tolist())
        return [largest.index(topic) if topic in largest else -2 for topic in range(self.topic_count)]

    def top_words(self, topic: int, number: int, pole: int = 0) -> Whole:
        """Places in the vocabulary, strongest first, and in a tie in the vocabulary's order. A pole is 1 or -1."""
        weakness = -pole * self.word_weights[:, topic] if pole else -np.abs(self.word_weights[:, topic])
        number = min(number, int((weakness < 0).sum())) if pole else number
        place = min(number, len(weakness) - 1)
        strong = np.flatnonzero(weakness <= np.partition(weakness, place)[place])
        return strong[np.argsort(weakness[strong], kind="stable")][:number]

    def distinctiveness(self, topic: int) -> Reals:
        """Each word's strength in the topic, times the part of its squared weights that lies in this topic."""
        squares = np.maximum((self.word_weights**2).sum(axis=1), 1e-300)
        return np.asarray(np.abs(self.word_weights[:, topic]) ** 3 / squares)

    def curve(self, topic: int, first_year: float, last_year: float) -> tuple[Reals, Reals] | None:
        """Years, and the topic's fitted density per year at them, if the model has one."""
        return None

    def signature(self, topic: int) -> str:
        """A name belongs to a number and its top words, so that it does not pass to another topic after a refit."""
        return f"{topic}: {self.headline(topic, 10)}"

    @cached_property
    def topic_names(self) -> list[str]:
        return [self.names.get(self.signature(topic), "") if self.names else "" for topic in range(self.topic_count)]

    def named(self, names: dict[str, str]) -> Self:
        """The same model with other names. What has been computed of it need not be computed again."""
        model = replace(self, names=names)
        vars(model).update({key: value for key, value in vars(self).items() if key not in ("names", "topic_names")})
        return model

    def title(self, topic: int) -> str:
        number = self.numbers[topic]
        return f"{number}: {name}" if (name := self.topic_names[topic]) else self.numbered(number)

    def topic_column(self, topics: NDArray[np.integer] | None = None) -> dict[Attribute, Any]:
        """`Topic` with these numbers, or with all, and `Topic_name` if any topic has one. -1 is a missing value."""
        topics = np.arange(self.topic_count) if topics is None else topics
        columns: dict[Attribute, Any] = {
            Attribute(self.noun.title(), Kind.INTEGER): np.ma.masked_array(np.array(self.numbers)[topics], topics < 0)
        }
        if any(self.topic_names):
            names = np.array([name or None for name in self.topic_names] + [None], object)
            columns[Attribute(f"{self.noun.title()}_name", Kind.NOMINAL)] = names[topics]
        return columns

    @cached_property
    def token_places(self) -> Whole:
        """For each word of the rows' tokens, its place in the model's vocabulary, or -1."""
        return places_in(self.vocabulary, () if self.rows.tokens is None else self.rows.tokens.vocabulary)

    def rows_with(self, word: str) -> NDArray[np.bool_]:
        """For each row, whether the word is counted in it."""
        assert self.rows.vectors is not None
        return self.rows.vectors.rows_with(word)

    def token_topics(self, row: int, tokens: Whole) -> Whole:
        """For some of the row's tokens, the topic that explains it best, or -1 if its word is not in the model."""
        assert self.rows.tokens is not None
        places = self.token_places[self.rows.tokens.words[tokens]]
        best = np.abs(self.word_weights[places] * self.row_weights[row]).argmax(axis=1)
        return np.where((places < 0) | (self.main_topics[row] < 0), -1, best)

    def word_table(self, values: NDArray[np.number]) -> ExampleSet:
        """`Word`, `Word_id`, its strongest `Topic`, and these values for `Topic_0`, `Topic_1`, ..."""
        words = {
            Attribute("Word", Kind.NOMINAL): self.vocabulary,
            Attribute("Word_id", Kind.INTEGER): np.arange(1, len(self.vocabulary) + 1),
        }
        return ExampleSet.of(words | self._topic_values(np.abs(values).argmax(axis=1), values))

    def topic_attributes(self, learnt_from: tuple[str, ...], kind: Kind = Kind.REAL) -> list[Attribute]:
        settings = {key: value for key, value in self.settings.items() if isinstance(value, str | int | float)}
        origin = hashlib.sha256(repr((sorted(settings.items()), self.vocabulary)).encode()).hexdigest()[:12]
        return [Attribute(name, kind, origin=origin, learnt_from=learnt_from) for name in self.topic_columns]

    def topic_words(self) -> ExampleSet:
        return self.word_table(self.word_weights)

    def document_topics(self) -> ExampleSet:
        """The rows' own attributes, their strongest `Topic`, and `Topic_0`, `Topic_1`, ..."""
        noun = self.noun.title()
        earlier = [name for name in self.rows.attributes if re.fullmatch(rf"{noun}_[0-9]+", name)]
        own = replace(self.rows, vectors=None).set_aside([noun, f"{noun}_name", *self.topic_columns, *earlier])
        return own.with_columns(self._topic_values(self.main_topics, self.row_weights))

    def overview(self) -> ExampleSet:
        """One row a topic."""
        topics = range(self.topic_count)
        return ExampleSet.of(
            {
                **self.topic_column(),
                Attribute("share", Kind.REAL): self.shares,
                Attribute("rows", Kind.INTEGER): np.bincount(self.main_topics + 1, minlength=len(topics) + 1)[1:],
                Attribute("top_words", Kind.NOMINAL): [self.headline(topic, 10) for topic in topics],
                **({} if self.stability is None else {Attribute("stability", Kind.REAL): self.stability}),
            }
        )

    def headline(self, topic: int, words: int, pole: int = 0) -> str:
        """Where both poles are mixed, the words of the negative one have a minus."""
        top = self.top_words(topic, words, pole)
        weights = self.word_weights[:, topic]
        if pole:
            return ", ".join(self.vocabulary[word] for word in top)
        return ", ".join(signed_word(self.vocabulary[word], weights[word]) for word in top)

    def attribute_names(self) -> list[str]:
        return self.rows.attribute_names()

    def describe(self) -> str:
        words, rows = counted(len(self.vocabulary), "word"), counted(len(self.rows), "row")
        return joined(", ", [self.counted_topics(), words, rows])

    def _topic_values(self, strongest: NDArray[np.integer], values: NDArray[np.number]) -> dict[Attribute, Any]:
        kind = Kind.INTEGER if values.dtype.kind == "i" else Kind.REAL
        known = self.rows.texts[0].learnt_from if self.rows.texts else ()  # What the choice of words knows.
        columns = dict(zip(self.topic_attributes((*self.guides, *self.pooling, *known), kind), values.T, strict=True))
        main = {replace(one, learnt_from=(OWN_WORDS,)): own for one, own in self.topic_column(strongest).items()}
        return main | columns
