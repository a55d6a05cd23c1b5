"""The token layer: each row's words, with their places in its text."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from itertools import compress, count, repeat
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.data.layers import Layer
from workbench.storage.classes import storable

Whole = NDArray[np.int64]
Ids = NDArray[np.int32]
STRETCH = 4_000_000
"""So many tokens are worked on at once, where all of them would need much memory."""

FROM_CORPUS, FROM_INDEX, FROM_STEP = "corpus", "index", "step"
"""Tokens came with the source, were cut from the running text as for the index, or were made or changed by a step."""


def starts_of(lengths: NDArray[np.integer]) -> Whole:
    """Where runs of these lengths start when laid end to end, and where the last one ends."""
    return np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)])


def runs(firsts: NDArray[np.integer], stops: NDArray[np.integer]) -> tuple[Whole, Whole]:
    """For these ranges laid end to end: where each starts, and their items."""
    lengths = np.maximum(stops - firsts, 0)
    starts = starts_of(lengths)
    items = np.repeat(firsts - starts[:-1], lengths)
    items += np.arange(starts[-1])
    return starts, items


def gather_runs(starts: Whole, chosen: NDArray[np.integer]) -> tuple[Whole, Whole]:
    """For the chosen runs laid end to end: their new starts, and each item's old place."""
    return runs(starts[chosen], starts[1:][chosen] if len(starts) > 1 else starts[chosen])


def select_runs(starts: Whole, chosen: NDArray[np.integer]) -> tuple[Whole, NDArray[Any]]:
    """As `gather_runs`. Most of the runs in their order give a mask of the items, by which they are copied sooner."""
    if 2 * len(chosen) < len(starts) or chosen[0] < 0 or (chosen[1:] <= chosen[:-1]).any():
        return gather_runs(starts, chosen)
    lengths, is_chosen = np.diff(starts), np.zeros(len(starts) - 1, bool)
    is_chosen[chosen] = True
    return starts_of(lengths[chosen]), np.repeat(is_chosen, lengths)


def are_runs(starts: Whole, items: NDArray[np.integer], kinds: int) -> bool:
    """Whether these starts cut the items into runs, and each item is a place among so many kinds."""
    whole = starts.ndim == items.ndim == 1 and starts.dtype.kind == items.dtype.kind == "i"
    cut = whole and starts[0] == 0 and starts[-1] == len(items) and (np.diff(starts) >= 0).all()
    return bool(cut and ((items >= 0) & (items < kinds)).all())


def times_each(ids: NDArray[np.integer], kinds: int) -> Whole:
    """As `np.bincount`, which would first copy all ids into twice their memory."""
    times = np.zeros(kinds, np.int64)
    for first in range(0, len(ids), STRETCH):
        times += np.bincount(ids[first : first + STRETCH], minlength=kinds)
    return times


def places_in(vocabulary: Sequence[str], words: Iterable[str]) -> Whole:
    """Each word's place in the vocabulary, by spelling, or -1."""
    return np.fromiter(map(dict(zip(vocabulary, count())).get, words, repeat(-1)), np.int64)


@storable("token labels")
@dataclass(frozen=True, eq=False)
class Labels:
    """One of `names` for each token: its lemma, its tag or its relation. An empty name stands for none."""

    ids: Ids
    names: tuple[str, ...]

    @classmethod
    def of(cls, values: Iterable[str]) -> "Labels":
        places = defaultdict[str, int](count().__next__)  # A new name gets the next number.
        ids = np.fromiter(map(places.__getitem__, values), np.int32)
        return cls(ids, tuple(places))

    @classmethod
    def joined(cls, parts: Iterable["Labels"]) -> "Labels":
        places = defaultdict[str, int](count().__next__)
        ids = [np.fromiter(map(places.__getitem__, part.names), np.int32)[part.ids] for part in parts]
        return cls(np.concatenate([np.zeros(0, np.int32), *ids]), tuple(places))

    def at(self, places: NDArray[np.integer] | slice) -> list[str]:
        return [self.names[number] for number in self.ids[places].tolist()]

    def take(self, places: NDArray[Any]) -> "Labels":
        return Labels(self.ids[places], self.names)

    def renamed(self, names: Iterable[str]) -> "Labels":
        """With a new name for each. Names that become equal are one."""
        if (names := tuple(names)) == self.names:
            return self
        if len(set(names)) == len(names):
            return Labels(self.ids, names)
        new = Labels.of(names)
        return Labels(new.ids[self.ids], new.names)

    def unless(self, is_replaced: NDArray[np.bool_], other: "Labels") -> "Labels":
        """With the other's labels at these places."""
        if not is_replaced.any():
            return self
        taken, ids = other.take(is_replaced).compacted(), self.ids.copy()
        places = places_in(self.names, taken.names)
        added = tuple(compress(taken.names, (places < 0).tolist()))
        places[places < 0] = len(self.names) + np.arange(len(added))
        ids[is_replaced] = places[taken.ids]
        return Labels(ids, self.names + added).compacted()

    def compacted(self) -> "Labels":
        """Without the names that no token has."""
        used = np.zeros(len(self.names), bool)
        used[self.ids] = True
        if used.all():
            return self
        return Labels((np.cumsum(used, dtype=np.int32) - 1)[self.ids], tuple(compress(self.names, used.tolist())))

    @classmethod
    def empty(cls, size: int) -> "Labels":
        return cls(np.zeros(size, np.int32), ("",))

    def missing(self) -> NDArray[np.bool_]:
        return np.asarray(self.ids == (self.names.index("") if "" in self.names else -1))


@storable("tokens")
@dataclass(frozen=True, eq=False)
class Tokens(Layer):
    """Row r has the tokens `row_starts[r]` up to `row_starts[r + 1]`. Offsets count characters, end exclusive."""

    row_starts: Whole
    words: Ids
    starts: Ids
    ends: Ids
    vocabulary: tuple[str, ...]
    lemmas: Labels | None = None
    tags: Labels | None = None
    sentences: Ids | None = None
    """Where each token's sentence starts in the text."""
    heads: Ids | None = None
    """In a parsed corpus, where each token's head starts in the text, or -1."""
    relations: Labels | None = None
    universal_tags: Labels | None = None
    """UPOS, where the corpus has it."""
    features: Labels | None = None
    """As CoNLL-U writes them: `Case=Nom|Number=Sing`."""
    multiwords: Labels | None = None
    """For each word of a multiword token, the token as it is written, such as *zum*. They all have its offsets."""
    run_lengths: Ids | None = None
    """After Generate n-Grams, of how many words each token is made."""
    origin: str = field(default=FROM_CORPUS, compare=False)
    further_names: tuple[str, ...] = ()
    further: tuple[Labels, ...] = ()
    """The source's other columns. One that is named as in CQL, such as `lemma`, has what the source writes for none."""

    @classmethod
    def per_token(cls) -> list[str]:
        """The fields with one value for each token, as an array or as labels."""
        others = "row_starts", "vocabulary", "origin", "further_names", "further"
        return [one.name for one in fields(cls) if one.name not in others]

    @property
    def row_count(self) -> int:
        return len(self.row_starts) - 1

    def __len__(self) -> int:
        return len(self.words)

    def is_sound(self) -> bool:
        sizes = {len(getattr(own, "ids", own)) for name in self.per_token() if (own := getattr(self, name)) is not None}
        sizes |= {len(one.ids) for one in self.further}
        return len(sizes) == 1 and are_runs(self.row_starts, self.words, len(self.vocabulary))

    def further_by_name(self) -> dict[str, Labels]:
        return dict(zip(self.further_names, self.further, strict=True))

    def rows(self) -> Whole:
        """Each token's row."""
        return np.repeat(np.arange(len(self.row_starts) - 1), np.diff(self.row_starts))

    def are_single(self) -> NDArray[np.bool_]:
        """Which tokens are no n-grams. The size of a text is the number of these."""
        return np.ones(len(self), bool) if self.run_lengths is None else self.run_lengths < 2

    def numbers_in_multiword(self, places: Whole) -> Whole:
        """Which word of its written token each of these is, from 0."""
        numbers = np.zeros(len(places), np.int64)
        if self.multiwords is None:
            return numbers
        later = np.flatnonzero(self.starts.take(places - 1) == self.starts.take(places))
        row_firsts = self.row_starts[self.row_starts.searchsorted(places[later], "right") - 1]
        while len(later):
            before = places[later] - numbers[later] - 1
            further = (before >= row_firsts) & (self.starts[before] == self.starts[places[later]])
            later, row_firsts = later[further], row_firsts[further]
            numbers[later] += 1
        return numbers

    def counterparts(self, running: "Tokens") -> Whole:
        """For each token, the one of the running text in which it starts."""
        keys, wanted = (one.rows() << 32 | one.starts for one in (running, self))
        last = np.maximum(keys.searchsorted(wanted, "right") - 1, 0)
        if running.multiwords is None or not len(running):
            return last
        first = last - running.numbers_in_multiword(last)
        return np.asarray(np.minimum(first + self.numbers_in_multiword(np.arange(len(self))), last))

    def span(self, row: int) -> slice:
        return slice(int(self.row_starts[row]), int(self.row_starts[row + 1]))

    def words_of(self, row: int) -> list[str]:
        return [self.vocabulary[word] for word in self.words[self.span(row)]]

    def take(self, rows: NDArray[np.integer]) -> "Tokens":
        return self.at(*select_runs(self.row_starts, rows))

    def keep(self, wanted: NDArray[np.bool_]) -> "Tokens":
        """Only the wanted tokens, and only their words in the vocabulary."""
        places = np.flatnonzero(wanted)
        kept = self.at(np.searchsorted(places, self.row_starts), places)
        return kept.with_words(Labels(kept.words, kept.vocabulary).compacted())

    def with_words(self, words: Labels) -> "Tokens":
        return replace(self, words=words.ids, vocabulary=words.names)

    def where(self, test: Callable[[str], object]) -> NDArray[np.bool_]:
        """For each token, whether its word passes. The test runs once per word type."""
        return np.fromiter(map(bool, map(test, self.vocabulary)), bool, len(self.vocabulary))[self.words]

    def respelt(self, spellings: Sequence[str]) -> "Tokens":
        """With one new spelling for each word of the vocabulary. Words that become equal are one."""
        return self.with_words(Labels(self.words, self.vocabulary).renamed(spellings))

    def map_words(self, change: Callable[[str], Iterable[str]]) -> "Tokens":
        """Replace each word type by no, one or several words. All parts keep the offsets of their token."""
        places: dict[str, int] = {}
        parts = [[places.setdefault(part, len(places)) for part in change(word)] for word in self.vocabulary]
        flat = np.fromiter((part for of_word in parts for part in of_word), np.int32)
        lengths = np.fromiter(map(len, parts), np.int64, len(parts))
        if (lengths == 1).all():
            return replace(self, words=flat[self.words], vocabulary=tuple(places))
        token_starts, picked = gather_runs(starts_of(lengths), self.words)
        spread = self.at(token_starts[self.row_starts], np.repeat(np.arange(len(self)), lengths[self.words]))
        return replace(spread, words=flat[picked], vocabulary=tuple(places))

    def at(self, row_starts: Whole, places: NDArray[Any]) -> "Tokens":
        """The tokens at these places, in these rows."""
        picked: dict[str, Any] = {"further": tuple(one.take(places) for one in self.further)}
        for name in self.per_token():
            if isinstance(values := getattr(self, name), Labels):
                picked[name] = values.take(places)
            elif values is not None:
                picked[name] = values[places]
        return replace(self, row_starts=row_starts, **picked)

    @classmethod
    def joined(cls, parts: Sequence["Tokens"]) -> "Tokens":
        """The rows of all parts, one after another. What only some parts know is missing for the others."""
        words = Labels.joined(Labels(part.words, part.vocabulary) for part in parts)
        merged: dict[str, Any] = {"words": words.ids, "origin": _common_origin(parts)}
        merged["further_names"] = tuple(dict.fromkeys(name for part in parts for name in part.further_names))
        merged["further"] = tuple(
            Labels.joined(part.further_by_name().get(name) or Labels.empty(len(part)) for part in parts)
            for name in merged["further_names"]
        )
        for name in cls.per_token()[1:]:
            values = [getattr(part, name) for part in parts]
            sized = list(zip(values, map(len, parts), strict=True))
            if any(isinstance(value, Labels) for value in values):
                merged[name] = Labels.joined(value or Labels.empty(size) for value, size in sized)
            elif any(value is not None for value in values):
                merged[name] = np.concatenate([np.full(size, -1, np.int32) if v is None else v for v, size in sized])
        return cls(
            starts_of(np.concatenate([np.diff(part.row_starts) for part in parts])), vocabulary=words.names, **merged
        )

    @classmethod
    def of(cls, rows: Sequence[Sequence[tuple[int, int, str]]]) -> "Tokens":
        """From each row's starts, ends and words."""
        words = Labels.of(word for row in rows for _, _, word in row)
        starts, ends = (np.fromiter((span[side] for row in rows for span in row), np.int32) for side in (0, 1))
        return cls(starts_of(np.fromiter(map(len, rows), np.int64)), words.ids, starts, ends, words.names)

    def within(self, rows: Whole, lefts: Whole, rights: Whole) -> tuple[Whole, Whole]:
        """The places of the tokens that start in these stretches of the rows' texts, as `runs`."""
        bounds = np.zeros((len(rows), 2), np.int64)
        for place, (row, left, right) in enumerate(zip(rows.tolist(), lefts.tolist(), rights.tolist(), strict=True)):
            own = self.span(row)
            bounds[place] = own.start + self.starts[own].searchsorted(np.array([left, right], np.int32))
        return runs(bounds[:, 0], bounds[:, 1])

    def clipped(self, rows: Whole, lefts: Whole, rights: Whole) -> "Tokens":
        """The tokens of stretches of the rows' texts, each a new row."""
        part = self.at(*self.within(rows, lefts, rights)).moved_into(lefts, rights)
        return part.with_words(Labels(part.words, part.vocabulary).compacted())

    def moved_into(self, lefts: Whole, rights: Whole) -> "Tokens":
        """With places that count in a stretch of each row's text, in which all its tokens start."""
        shifts = np.repeat(lefts, sizes := np.diff(self.row_starts)).astype(np.int32)
        ends = np.minimum(self.ends, np.repeat(rights, sizes)).astype(np.int32)
        moved: dict[str, Any] = {"starts": self.starts - shifts, "ends": ends - shifts}
        for name, least in (("sentences", 0), ("heads", -1)):
            if (values := getattr(self, name)) is not None:
                moved[name] = np.maximum(values - shifts, least)
        return replace(self, **moved)

    def spans_of(self, row: int) -> list[tuple[int, int, str]]:
        own = self.span(row)
        return list(zip(self.starts[own].tolist(), self.ends[own].tolist(), self.words_of(row), strict=True))


def _common_origin(parts: Sequence[Tokens]) -> str:
    origins = {part.origin for part in parts}
    return next(origin for origin in (FROM_STEP, FROM_CORPUS, FROM_INDEX) if origin in origins)
