"""The token layer: each row's words, with their places in its text."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from workbench.data.storage import storable

Whole = NDArray[np.int64]
Ids = NDArray[np.int32]


def starts_of(lengths: NDArray[np.integer]) -> Whole:
    """Where runs of these lengths start when laid end to end, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def gather_runs(starts: Whole, chosen: NDArray[np.integer]) -> tuple[Whole, Whole]:
    """For the chosen runs laid end to end: their new starts, and each item's old place."""
    lengths = starts[1:][chosen] - starts[chosen]
    new_starts = starts_of(lengths)
    return new_starts, np.arange(new_starts[-1]) + np.repeat(starts[chosen] - new_starts[:-1], lengths)


def places_in(vocabulary: Sequence[str], words: Iterable[str]) -> Whole:
    """Each word's place in the vocabulary, by spelling, or -1."""
    places = {word: place for place, word in enumerate(vocabulary)}
    return np.fromiter((places.get(word, -1) for word in words), np.int64)


@storable("token labels")
@dataclass(frozen=True, eq=False)
class Labels:
    """One of `names` for each token: its lemma, or its tag."""

    ids: Ids
    names: tuple[str, ...]


@storable("tokens")
@dataclass(frozen=True, eq=False)
class Tokens:
    """Row r has the tokens `row_starts[r]` up to `row_starts[r + 1]`. Offsets count characters, end exclusive."""

    row_starts: Whole
    words: Ids
    starts: Ids
    ends: Ids
    vocabulary: tuple[str, ...]
    lemmas: Labels | None = None
    tags: Labels | None = None

    def __len__(self) -> int:
        return len(self.words)

    def rows(self) -> Whole:
        """Each token's row."""
        return np.repeat(np.arange(len(self.row_starts) - 1), np.diff(self.row_starts))

    def span(self, row: int) -> slice:
        return slice(int(self.row_starts[row]), int(self.row_starts[row + 1]))

    def words_of(self, row: int) -> list[str]:
        return [self.vocabulary[word] for word in self.words[self.span(row)]]

    def take(self, rows: NDArray[np.integer]) -> "Tokens":
        return self._at(*gather_runs(self.row_starts, rows))

    def keep(self, wanted: NDArray[np.bool_]) -> "Tokens":
        """Only the wanted tokens, and only their words in the vocabulary."""
        places = np.flatnonzero(wanted)
        kept = self._at(np.searchsorted(places, self.row_starts), places)
        used = np.bincount(kept.words, minlength=len(self.vocabulary)) > 0
        vocabulary = tuple(self.vocabulary[word] for word in np.flatnonzero(used).tolist())
        return replace(kept, words=(np.cumsum(used, dtype=np.int32) - 1)[kept.words], vocabulary=vocabulary)

    def where(self, test: Callable[[str], object]) -> NDArray[np.bool_]:
        """For each token, whether its word passes. The test runs once per word type."""
        return np.fromiter((bool(test(word)) for word in self.vocabulary), bool, len(self.vocabulary))[self.words]

    def map_words(self, change: Callable[[str], Iterable[str]]) -> "Tokens":
        """Replace each word type by no, one or several words. All parts keep the offsets of their token."""
        places: dict[str, int] = {}
        parts = [[places.setdefault(part, len(places)) for part in change(word)] for word in self.vocabulary]
        flat = np.fromiter((part for of_word in parts for part in of_word), np.int32)
        lengths = np.fromiter(map(len, parts), np.int64, len(parts))
        if (lengths == 1).all():
            return replace(self, words=flat[self.words], vocabulary=tuple(places))
        token_starts, picked = gather_runs(starts_of(lengths), self.words)
        spread = self._at(token_starts[self.row_starts], np.repeat(np.arange(len(self)), lengths[self.words]))
        return replace(spread, words=flat[picked], vocabulary=tuple(places))

    def _at(self, row_starts: Whole, places: Whole) -> "Tokens":
        lemmas, tags = (labels and Labels(labels.ids[places], labels.names) for labels in (self.lemmas, self.tags))
        return Tokens(
            row_starts, self.words[places], self.starts[places], self.ends[places], self.vocabulary, lemmas, tags
        )
