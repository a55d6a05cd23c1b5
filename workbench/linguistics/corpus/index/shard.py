"""The index of some rows.

Tokens that agree in all their layers are of one type. A token is stored as the number of its type and its place in
the text, so any condition on a token is a mask over the types. A position is a token's number in the shard.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, cast

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from workbench.data.tokens import Ids, Labels, Tokens, Whole, gather_runs, runs
from workbench.storage.classes import storable

Mask = NDArray[np.bool_]
Numbers = NDArray[np.uint32]
WORD, LEMMA, OWN_TAG, UNIVERSAL_TAG, FEATURE, RELATION = "word", "lemma", "pos", "upos", "feats", "deprel"
MULTIWORD, LANGUAGE = "multiword", "language"
FIELDS = {
    LEMMA: "lemmas",
    OWN_TAG: "tags",
    UNIVERSAL_TAG: "universal_tags",
    FEATURE: "features",
    RELATION: "relations",
    MULTIWORD: "multiwords",
}
"""The layers that are fields of `Tokens`."""
GIVEN, FURTHER, WRITTEN = "given ", "further ", "written "
"""Before a layer's name: as the rows had it; one of their further layers; a layer with that laid over it."""
OF_TOKENS = ("id", "head", "deps")
"""Further layers that follow from a token's place. They are stored for each token, or nearly each would be a type."""
COMPILED_FROM = 1_000_000
"""Tokens, from which compiled code pays for being loaded."""
ON_DISK_FROM = 200_000_000
"""Tokens, from which an index is seldom in memory, so that it matters most how much of it a query reads."""
_FEW_TYPES, _SCANNED_FROM = 16, 0.03


def read_only(array: NDArray[Any]) -> NDArray[Any]:
    """As a mapped one is, so that one compiled kernel serves both."""
    view = array.view()
    view.flags.writeable = False
    return view


@storable("type labels")
@dataclass(frozen=True, eq=False)
class TypeLabels:
    """One of some names for each type."""

    ids: NDArray[np.integer]
    table: pa.Table

    @classmethod
    def of(cls, labels: Labels) -> "TypeLabels":
        ids = labels.ids.astype(np.min_scalar_type(len(labels.names)))
        return cls(ids, pa.table({"name": pa.array(labels.names, pa.string())}))

    @cached_property
    def names(self) -> pa.Array:
        column = self.table["name"]
        return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()

    def of_types(self, types: NDArray[np.integer]) -> Labels:
        """With only the names that these have."""
        if 10 * len(ids := self.ids[types]) < len(self.names):
            used, places = np.unique(ids, return_inverse=True)
            return Labels(places.astype(np.int32), tuple(self.names.take(used).to_pylist()))
        is_used = np.zeros(len(self.names), bool)
        is_used[ids] = True
        used = np.flatnonzero(is_used)
        numbers = np.empty(len(is_used), np.int32)
        numbers[used] = np.arange(len(used))
        return Labels(numbers[ids], tuple(self.names.take(used).to_pylist()))


@storable("structure")
@dataclass(frozen=True, eq=False)
class Structure:
    """The regions of one name, in their order. None lies in another."""

    name: str
    firsts: Ids
    stops: Ids
    tags: TypeLabels | None = None
    """Of each region."""
    leans_back: NDArray[Any] | None = None
    """For one without tokens, how far before its place the token that shows it stands.

    That is 1 for a pause at the end of an utterance, and any distance for a laugh that is a turn of its own.
    """


@storable("shard")
@dataclass(frozen=True, eq=False)
class Shard:
    types: Numbers
    starts: Ids
    """Where each token starts in its row's text."""
    heads: Ids | None
    postings: Numbers
    """All positions, ordered by type."""
    posting_starts: Ids

    layer_names: tuple[str, ...]
    layers: tuple[TypeLabels, ...]
    lengths: Ids
    is_word: Mask
    is_given: Mask
    """Whether the rows came with the type's tokens."""
    is_unlemmatized: Mask
    """Whether a treebank has left them without a lemma. They have the dictionary's, but are not found by it."""

    row_starts: Whole
    row_words: Whole
    row_languages: Labels
    row_has_lemmas: Mask
    sentence_starts: Ids
    sentence_characters: Ids
    sentence_bytes: Ids
    """Where each one's first token starts as UTF-8, so that a line is cut from a novel without decoding it all."""
    structures: tuple[Structure, ...]

    origin: str
    """Of the tokens."""
    has_own_lemmas: bool
    """Whether the rows came with lemmas, which may differ between the tokens of one word."""
    untagged: int
    """The tokens of the sentences that have no tags."""
    token_layer_names: tuple[str, ...] = ()
    token_layers: tuple[TypeLabels, ...] = ()
    """Those of `OF_TOKENS` that it has, with a name for each token."""

    def __len__(self) -> int:
        return len(self.types)

    @property
    def row_count(self) -> int:
        return len(self.row_starts) - 1

    @property
    def type_count(self) -> int:
        return len(self.lengths)

    @cached_property
    def by_name(self) -> dict[str, TypeLabels]:
        return dict(zip(self.layer_names, self.layers, strict=True))

    def layer(self, name: str) -> TypeLabels | None:
        plain = name.removeprefix(WRITTEN)
        names = (name, FURTHER + plain, plain) if name.startswith(WRITTEN) else (name,)
        return next((self.by_name[one] for one in names if one in self.by_name), None)

    def of_tokens(self, name: str) -> Labels:
        if name not in self.token_layer_names:
            return Labels.empty(len(self))
        own = self.token_layers[self.token_layer_names.index(name)]
        return Labels(cast(Ids, own.ids), tuple(own.names.to_pylist()))

    def multiword_ranges(self) -> tuple[Ids, Ids]:
        """The first word of each multiword token, and the stop."""
        goes_on = np.r_[False, np.diff(self.starts) == 0, False]
        goes_on[self.row_starts] = False
        edges = np.diff(goes_on.astype(np.int8))
        return np.flatnonzero(edges > 0).astype(np.int32), np.flatnonzero(edges < 0).astype(np.int32) + 1

    def ends(self, positions: NDArray[np.integer]) -> Ids:
        return np.asarray(self.starts.take(positions) + self.lengths.take(self.types.take(positions)))

    def sentence_of(self, positions: NDArray[np.integer]) -> Whole:
        return self.sentence_starts.searchsorted(positions.astype(np.int32), "right") - 1

    def row_of(self, positions: NDArray[np.integer]) -> Whole:
        return self.row_starts.searchsorted(positions, "right") - 1

    def hits_by_row(self, firsts: Whole) -> Whole:
        """How many of these positions, which are in order, each row has."""
        return np.diff(firsts.searchsorted(self.row_starts))

    @cached_property
    def row_sentences(self) -> Whole:
        """Each row's first sentence, and the end of the last."""
        return self.sentence_starts.searchsorted(self.row_starts.astype(np.int32))

    def positions(self, types: Mask) -> Whole:
        kinds = np.flatnonzero(types)
        firsts, stops = self.posting_starts[kinds], self.posting_starts[kinds + 1]
        if len(kinds) <= _FEW_TYPES:
            own = [self.postings[first:stop] for first, stop in zip(firsts.tolist(), stops.tolist(), strict=True)]
            found = np.concatenate([self.postings[:0], *own])
        elif _SCANNED_FROM * len(self) > (count := int((stops - firsts).sum())):
            found = self.postings[runs(firsts, stops)[1]]
        elif len(self) < COMPILED_FROM:
            return np.flatnonzero(types[self.types])
        else:
            from workbench.kernels.matching import scanned

            scanned(types.view(np.uint8), read_only(self.types), found := np.empty(count + 1, np.uint32))
            return found[:count].astype(np.int64)
        found.sort(kind="stable" if len(kinds) < 3 else None)
        return found.astype(np.int64)

    def type_counts(self, rows: Mask | None = None) -> Whole:
        """In these rows, or in all."""
        if rows is None or rows.all():
            return np.diff(self.posting_starts).astype(np.int64)
        return np.bincount(self.types[np.repeat(rows, np.diff(self.row_starts))], minlength=self.type_count)

    def numbers_in_multiword(self, positions: Whole) -> Whole:
        if MULTIWORD not in self.by_name:
            return np.zeros(len(positions), np.int64)
        multiwords = Labels(self.starts, ())  # Only their presence counts.
        return replace(self._bare(), multiwords=multiwords).numbers_in_multiword(positions)

    def _bare(self) -> Tokens:
        return Tokens(self.row_starts, self.starts, self.starts, self.starts, ())

    def tokens_of(self, rows: Whole, as_given: bool) -> Tokens:
        """Those that the rows came with, or else all, as they are found."""
        return self._tokens_at(*gather_runs(self.row_starts, rows), as_given)

    def tokens_within(self, rows: Whole, lefts: Whole, rights: Whole, as_given: bool) -> Tokens:
        """As `Tokens.clipped`."""
        return self._tokens_at(*self._bare().within(rows, lefts, rights), as_given).moved_into(lefts, rights)

    def _tokens_at(self, row_starts: Whole, positions: Whole, as_given: bool) -> Tokens:
        types = self.types[positions]
        if as_given and not (is_given := self.is_given[types]).all():
            row_starts, positions = np.flatnonzero(is_given).searchsorted(row_starts), positions[is_given]
            types = types[is_given]
        prefix = GIVEN if as_given else ""
        layers = {field: self.layer(prefix + name) for name, field in FIELDS.items()}
        labels: dict[str, Any] = {field: own.of_types(types) for field, own in layers.items() if own}
        further = [name for name in self.layer_names if name.startswith(FURTHER)]
        words = (self.layer(prefix + WORD) or self.by_name[WORD]).of_types(types)
        return Tokens(
            row_starts,
            words.ids,
            self.starts[positions],
            self.starts[positions] + self.lengths[types],
            words.names,
            sentences=self.sentence_characters[self.sentence_of(positions)],
            heads=None if self.heads is None else self.heads[positions],
            origin=self.origin,
            further_names=tuple(name.removeprefix(FURTHER) for name in further) + self.token_layer_names,
            further=(
                *(self.by_name[name].of_types(types) for name in further),
                *(one.of_types(positions) for one in self.token_layers),
            ),
            **labels,
        )
