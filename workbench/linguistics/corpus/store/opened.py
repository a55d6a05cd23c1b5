"""A corpus on disk, mapped into memory."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import pyarrow as pa

from workbench.data.example_set import ExampleSet
from workbench.linguistics.corpus.index.index import Index, share_of
from workbench.linguistics.corpus.index.indexing import with_tags
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.store.building import digest
from workbench.linguistics.corpus.store.folders import OPENED, read_note
from workbench.storage.packs import Pack, is_sealed, seal, write_pack
from workbench.storage.parts import DamagedError
from workbench.work import Work


def _kept(path: Path, make: Callable[[], Any]) -> Any:
    """From this file. If that cannot be written, it is made in every process."""
    with suppress(DamagedError, OSError):
        return Pack(path)["value"]
    value = make()
    with suppress(DamagedError, OSError):
        seal(path, partial(write_pack, {"value": value}))
        return Pack(path)["value"]
    return value


class Opened:
    def __init__(self, folder: Path, key: str) -> None:
        self.folder, self.key = folder, key
        self.note = read_note(folder / f"{key}.corpus")
        if self.note is None:
            raise DamagedError(f"{folder} lacks the corpus {key}")
        self._packs = [Pack(folder / name) for name in self.note["shards"]]
        rows = Pack(folder / f"{key}.rows")
        self.metadata, self.shifts, self.is_kept = ExampleSet(rows["table"]), rows["shifts"], rows["kept"]
        self._layers: dict[int, ExampleSet] = {}
        self._tagged: Index | None = None

    @classmethod
    def of(cls, folder: Path, key: str) -> "Opened":
        """Raises `DamagedError` unless all of it is there."""
        opened: Opened | None = OPENED.get((folder, key))
        if opened is None or not opened.is_whole():
            OPENED.forget(lambda one: (one.folder, one.key) == (folder, key))
            OPENED.put((folder, key), opened := cls(folder, key))
        return opened

    def is_whole(self) -> bool:
        files = (self.folder / name for name in (*self.note["shards"], f"{self.key}.rows"))
        return (self.folder / f"{self.key}.corpus").exists() and all(map(is_sealed, files))

    def _index(self, shards: list[Any], variant: str) -> Index:
        table = self.metadata.table
        places = pa.table({"key": table["document"], "document": table["document"], "offset": table["offset"]})
        return Index(
            shards,
            places,
            lambda layer, make: _kept(self.folder / f"{self.key}-{digest([layer, variant])}.lexicon", make),
        )

    @cached_property
    def index(self) -> Index:
        return self._index([pack["index"] for pack in self._packs], "")

    def tagged_index(self, work: Work) -> Index:
        if self._tagged is None:
            known, parts = self.index.own_tags(), self.index.parts

            def tagged(part: Part) -> Any:
                path = (self.folder / self.note["shards"][part.number]).with_suffix(".tagged")
                make = partial(with_tags, part.shard, known, share_of(work, part.number, len(parts)))
                return _kept(path, make) if part.shard.untagged else part.shard

            self._tagged = self._index(work.map(tagged, parts), "tagged")
        return self._tagged

    @cached_property
    def texts(self) -> list[pa.Array]:
        """Of each shard."""
        columns = (pack["table"]["text"] for pack in self._packs)
        return [one.chunk(0) if one.num_chunks == 1 else one.combine_chunks() for one in columns]

    def rows(self, shard: int) -> ExampleSet:
        """As they were read, but without their tokens, and with offsets that lack their `shifts`."""
        if shard not in self._layers:
            self._layers[shard] = self._packs[shard]["layers"]
        return self._layers[shard]
