"""A corpus on disk as an example set. Only its attributes are at hand; the rest is loaded when it is asked for."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar

import numpy as np
import pyarrow as pa
from numpy.typing import ArrayLike

from workbench import memory
from workbench.data.attributes import Attribute
from workbench.data.example_set import ExampleSet
from workbench.data.stacking import joined_layer
from workbench.data.tokens import Whole
from workbench.linguistics.corpus.concordance import RUNNING_TEXT
from workbench.linguistics.corpus.index.index import Index, index_of_rows
from workbench.linguistics.corpus.index.shard import FURTHER, GIVEN, OWN_TAG, WORD, Mask
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.store.opened import Opened
from workbench.storage.classes import storable
from workbench.wording import Message, counted, joined
from workbench.work import Work

_INDEXED = ("id", "document", "text", "offset", "language")
"""The attributes that the index depends on."""
_SHORTEST_SLICES = 2000
"""In bytes, on average. Shorter runs of rows are copied, since each slice is an object."""


@storable("stored corpus")
@dataclass(frozen=True, eq=False)
class Stored:
    """The way to a corpus on this computer. It cannot be made if the corpus is gone."""

    folder: str
    key: str

    def __post_init__(self) -> None:
        _ = self.opened

    @cached_property
    def opened(self) -> Opened:
        return Opened.of(Path(self.folder), self.key)

    def is_sound(self) -> bool:
        """No file from elsewhere may point into this computer's folders."""
        return False


class _Loaded:
    """A layer that is taken from the corpus in memory."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, corpus: "Corpus | None", owner: type) -> Any:
        return self if corpus is None else getattr(corpus.in_memory(), self._name)


@storable("corpus")
@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Corpus(ExampleSet):
    __repr__ = object.__repr__

    table: ClassVar[Any] = property(lambda self: self._table)  # type: ignore[misc]
    tokens: ClassVar[Any] = _Loaded()  # type: ignore[misc]
    pages: ClassVar[Any] = _Loaded()  # type: ignore[misc]
    originals: ClassVar[Any] = _Loaded()  # type: ignore[misc]
    source_places: ClassVar[Any] = _Loaded()  # type: ignore[misc]
    regions: ClassVar[Any] = _Loaded()  # type: ignore[misc]
    vectors: ClassVar[Any] = None  # type: ignore[misc]
    kept_vectors: ClassVar[Any] = None  # type: ignore[misc]
    steps: ClassVar[Any] = ()  # type: ignore[misc]

    stored: Stored = field(compare=False)
    facts: ExampleSet
    """Its attributes, with the text missing."""
    chosen: Whole
    """Which of the stored rows it has, in their order."""
    checksum: int
    """By which a replay compares the texts."""

    @classmethod
    def at(cls, folder: Path, key: str) -> "Corpus":
        opened = (stored := Stored(str(folder), key)).opened
        rows, checksum = np.arange(len(opened.metadata)), opened.note["checksum"]
        whole = cls(stored=stored, facts=opened.metadata, chosen=rows, checksum=checksum)  # type: ignore[call-arg]
        return whole if opened.is_kept.all() else whole._only(np.flatnonzero(opened.is_kept))

    def __reduce__(self) -> tuple[Any, ...]:
        """On its way to a cluster."""
        return _itself, (self.in_memory(),)

    def __len__(self) -> int:
        return len(self.chosen)

    @cached_property
    def attributes(self) -> dict[str, Attribute]:
        return self.facts.attributes

    def metadata(self) -> ExampleSet:
        return self.facts

    def has_changed(self, name: str) -> bool:
        """Whether a table, the files' names or an operator have given this attribute, and not only the files."""
        opened = self.stored.opened
        if name in opened.note["given"] or name not in opened.metadata:
            return True
        as_read = opened.metadata.table[name]
        return not self.facts.table[name].equals(as_read if len(self) == len(as_read) else as_read.take(self.chosen))

    def _rows_by_part(self) -> Iterator[tuple[Part, Whole]]:
        for part in self.stored.opened.index.parts:
            first, stop = self.chosen.searchsorted([part.rows.start, part.rows.stop])
            if first < stop:
                yield part, self.chosen[first:stop] - part.rows.start

    @cached_property
    def token_count(self) -> int:
        return sum(int(np.diff(part.shard.row_starts)[rows].sum()) for part, rows in self._rows_by_part())

    @property
    def has_tokens(self) -> bool:
        return self.stored.opened.index.has(GIVEN + WORD)

    @property
    def has_lemmas(self) -> bool:
        """Whether nearly all its text came with them."""
        with_lemmas = sum(
            int(part.shard.row_words[rows] @ part.shard.row_has_lemmas[rows]) for part, rows in self._rows_by_part()
        )
        return bool(with_lemmas > 0.98 * self.stored.opened.index.row_words[self.chosen].sum())

    @property
    def stepped_tokens(self) -> None:
        return None

    def describe(self) -> str:
        return joined(", ", [counted(len(self), "row"), counted(self.token_count, "token")])

    @cached_property
    def _table(self) -> pa.Table:
        pieces = []
        for part, rows in self._rows_by_part():
            texts = self.stored.opened.texts[part.number]
            runs = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
            if len(runs) == 1 or texts.nbytes / len(texts) * len(rows) > _SHORTEST_SLICES * len(runs):
                pieces += [texts[run[0] : run[-1] + 1] for run in runs]
            else:
                pieces.append(texts.take(rows))
        table, column = self.facts.table, pa.chunked_array(pieces, RUNNING_TEXT.kind.arrow_type)
        return table.set_column(table.column_names.index("text"), table.field("text"), column)

    def _only(self, rows: Whole) -> "Corpus":
        return replace(self, facts=self.facts.take(rows), chosen=self.chosen[rows])

    def take(self, rows: ArrayLike) -> ExampleSet:
        """Rows in their order are a subcorpus, for which nothing but the attributes is copied."""
        wanted = np.asarray(rows, np.int64)
        if (np.diff(wanted, prepend=-1) > 0).all():
            return self._only(wanted)
        distinct = np.unique(wanted[wanted >= 0])
        return self._only(distinct).in_memory().take(np.where(wanted < 0, -1, distinct.searchsorted(wanted)))

    def with_table(self, table: pa.Table) -> ExampleSet:
        changed = ExampleSet(table)
        is_alike = changed.texts == self.texts and not changed.is_concordance
        if is_alike and all(name in changed and table[name].equals(self.table[name]) for name in _INDEXED):
            return replace(self, facts=changed.with_columns({self.texts[0]: pa.nulls(len(self))}))
        return self.in_memory().with_table(table)

    def layers(self) -> dict[str, Any]:
        return self.in_memory().layers()

    def in_memory(self) -> ExampleSet:
        return self._in_memory

    @cached_property
    def _in_memory(self) -> ExampleSet:
        opened = self.stored.opened
        parts = list(self._rows_by_part()) or [(opened.index.parts[0], self.chosen)]
        if self.has_tokens:
            layers = sum(name.startswith((GIVEN, FURTHER)) for name in opened.index.layer_names)
            work = Message("The {count:,} tokens of the corpus", count=self.token_count)
            advice = Message("Take a part of it with Filter Examples or Sample.")
            memory.require(
                self.token_count * 8 * (layers + 4), work, advice
            )  # While they are joined, they are there twice.
        own = [self._layers_of(part, rows) for part, rows in parts]
        sizes = [len(rows) for _, rows in parts]
        names = {name for layers in own for name in layers}
        return ExampleSet(self.table, **{name: joined_layer([one.get(name) for one in own], sizes) for name in names})

    def _layers_of(self, part: Part, rows: Whole) -> dict[str, Any]:
        opened = self.stored.opened
        layers = {name: layer.take(rows) for name, layer in opened.rows(part.number).layers().items()}
        if places := layers.get("source_places"):
            layers["source_places"] = places.shifted(opened.shifts[part.rows][rows])
        if part.shard.layer(GIVEN + WORD):
            layers["tokens"] = part.shard.tokens_of(rows, as_given=True)
        return layers


def _itself(rows: ExampleSet) -> ExampleSet:
    return rows


def index_of(corpus: ExampleSet, work: Work, tagged: bool = False) -> Index:
    """If `tagged`, with the tagger's tags where the corpus lacks some."""
    if not isinstance(corpus, Corpus):
        return index_of_rows(corpus, work, tagged)
    opened = corpus.stored.opened
    if not (tagged and opened.index.lacks_tags):
        return opened.index
    is_a_part = len(corpus) < len(opened.metadata) and opened.index.has(OWN_TAG)
    if is_a_part and not opened.index.rows_without(OWN_TAG)[corpus.chosen].any():
        return opened.index  # The other texts may need tags of another set.
    return opened.tagged_index(work)


def chosen_rows(corpus: ExampleSet) -> Mask:
    """Which rows of its index it has."""
    if not isinstance(corpus, Corpus):
        return np.ones(len(corpus), bool)
    found = np.zeros(len(corpus.stored.opened.metadata), bool)
    found[corpus.chosen] = True
    return found
