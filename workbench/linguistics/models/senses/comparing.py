"""From the lines of some words on two sides to their ranking and their senses."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.line_vectors import LineVectors
from workbench.data.tokens import Labels, Whole
from workbench.kernels.aliases import Reals
from workbench.kernels.significance import by_holm
from workbench.linguistics.corpus.copies import distinct_units
from workbench.linguistics.corpus.preparing import language_codes
from workbench.linguistics.corpus.units import authors_to_compare, documents_of
from workbench.linguistics.language.encoders.contexts import Context
from workbench.linguistics.models.senses import change, describing, features, surroundings
from workbench.linguistics.models.senses.change import Uses
from workbench.linguistics.models.senses.change_model import LATER, LEVEL, ChangeModel
from workbench.linguistics.models.senses.preparing import contexts_of
from workbench.linguistics.models.senses.space import space_of
from workbench.work import Work


@dataclass(frozen=True)
class Comparison:
    words: Sequence[str]
    lines: ExampleSet
    contexts: Sequence[Context]
    vectors: Sequence[LineVectors]
    """Without any, lines are compared by their words."""
    seed: int
    work: Work

    @cached_property
    def _rows(self) -> list[Whole]:
        """Of each word."""
        words = np.array(self.lines.strings("word"), object)
        return [np.flatnonzero(words == word) for word in self.words]

    @cached_property
    def _is_later(self) -> NDArray[np.bool_]:
        return np.asarray(np.array(self.lines.strings("side"), object) == LATER)

    @cached_property
    def _languages(self) -> list[str]:
        return language_codes(self.lines)

    @cached_property
    def _points(self) -> NDArray[np.floating]:
        if self.vectors:
            return change.joined_parts([(one.values[:, features.HIT], 1 + n) for n, one in enumerate(self.vectors)])
        words = surroundings.lemmas_of([f"{left} {right}" for left, _, right in self.contexts], self._languages)
        return features.components_of(words)

    @cached_property
    def _units(self) -> list[Whole]:
        """Of each word's lines: their authors or documents on one side, each with its reprints."""
        authors = authors_to_compare(self.lines, self._is_later.astype(np.int64))
        sources, found = documents_of(self.lines) if authors is None else authors, []
        for rows in self._rows:
            units = np.zeros(len(rows), np.int64)
            for side in np.unique(self._is_later[rows]):
                own = self._is_later[rows] == side
                numbers = np.unique(sources[rows[own]], return_inverse=True)[1]
                units[own] = 2 * distinct_units(numbers, self.lines.take(rows[own])) + side
            found.append(np.unique(units, return_inverse=True)[1])
        return found

    def _uses(self) -> Iterator[Uses]:
        for rows, units in zip(self._rows, self._units, strict=True):
            yield Uses(features.unit(self._points[rows]), self._is_later[rows], units)

    def _measures(self) -> tuple[Reals, Reals]:
        """A word has no p if it has so few documents that not even the greatest change would count."""
        shifts = {word: uses.shift for word, uses in enumerate(self._uses()) if uses.is_enough}
        amounts, p, least = np.full((3, len(self.words)), np.nan)
        amount = change.amount if self.vectors else change.amount_by_spread
        total = np.sum(list(shifts.values()), axis=0)
        for word, uses in enumerate(self._uses()):
            self.work.progress(0.9 + 0.05 * word / len(self.words))
            if word in shifts:
                own = change.without_drift(uses, total - shifts[word]) if len(shifts) > 1 else uses
                amounts[word], p[word] = amount(own), change.p_value(own, len(shifts), self.seed)
                least[word] = change.least_p(own)
        least[np.isnan(p)] = np.nan
        return amounts, np.where(by_holm(least) < LEVEL, by_holm(p), np.nan)

    def _senses(self, word: int) -> tuple[Whole, list[dict[str, Any]]]:
        """Each line's, and a row for each. They are found among the lines of both sides together."""
        self.work.progress(0.95 + 0.05 * word / len(self.words))
        rows = self._rows[word]
        languages = [self._languages[row] for row in rows]
        around = surroundings.surroundings_of(contexts_of(self.lines.take(rows)), languages)
        if self.vectors:
            found = features.of_vectors(
                [LineVectors.picked([one], [one.keys[row] for row in rows]) for one in self.vectors]
            )
        else:
            found = features.of_words(around, self.seed, self.work)
        forms = Labels.of(self.contexts[row].hit for row in rows).ids
        space = space_of(found, [forms], surroundings.fixed_phrases(around), 0, self.seed)
        groups, is_later = space.groups(space.natural_count), self._is_later[rows]
        sizes, described = np.bincount(groups), {}
        for name, own in (
            ("patterns", surroundings.phrases_of(around)),
            ("collocates", surroundings.collocates_of(around)),
        ):
            counts = describing.counts_by_sense(own, groups, len(sizes))
            described[name] = [
                ", ".join(one.text for one in describing.patterns(own.vocabulary, lines, strengths, 4, languages[0]))
                or None
                for lines, strengths in zip(counts.T, describing.strengths(counts, sizes).T, strict=True)
            ]
        return groups, [
            {
                "word": self.words[word],
                "sense": sense + 1,
                "earlier lines": int((groups[~is_later] == sense).sum()),
                "later lines": int((groups[is_later] == sense).sum()),
                **{name: texts[sense] for name, texts in described.items()},
            }
            for sense in range(len(sizes))
        ]

    def model(self) -> ChangeModel:
        amounts, p = self._measures()
        order = np.argsort(-np.round(amounts, 6), kind="stable")
        of_line, senses = np.zeros(len(self.lines), np.int64), []
        for word in sorted(order.tolist()):
            if len(rows := self._rows[word]):
                of_line[rows], described = self._senses(word)
                senses += described
        later = np.array([self._is_later[rows].sum() for rows in self._rows])
        ranking = {
            Attribute("word", Kind.NOMINAL): self.words,
            Attribute("change", Kind.REAL): amounts,
            Attribute("p", Kind.REAL): p,
            Attribute("earlier lines", Kind.INTEGER): np.array(list(map(len, self._rows))) - later,
            Attribute("later lines", Kind.INTEGER): later,
        }
        lines = self.lines.with_columns({Attribute("sense", Kind.INTEGER): of_line + 1})
        return ChangeModel(ExampleSet.of(ranking).take(order), ExampleSet.of_rows(senses), lines)
