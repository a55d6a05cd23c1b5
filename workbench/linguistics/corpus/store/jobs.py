"""Reading some files, or a chunk of one, into shards. A job may run in another process or on another machine."""

import io
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow.compute as pc

from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.assembling import Row, assemble, rows_of
from workbench.linguistics.corpus.index.index import SHARD_TEXT
from workbench.linguistics.corpus.index.indexing import shard_of
from workbench.linguistics.corpus.reading import Reading
from workbench.linguistics.formats.collection import Member
from workbench.linguistics.formats.completing import completed
from workbench.linguistics.formats.kinds import FileReader
from workbench.linguistics.formats.parts import Selection
from workbench.linguistics.formats.passages import Paragraph
from workbench.linguistics.formats.token_lines import Chunk
from workbench.storage.packs import seal, write_pack
from workbench.wording import Message, to_json

_QUICKLY_READ = 5_000_000
_MOST_TOKEN_OBJECTS = 500_000
"""A shard ends with so many tokens that are still Python's objects, each of some hundred bytes."""


@dataclass(frozen=True)
class Job:
    key: str
    names: tuple[str, ...]
    """Of its files."""
    chunk: Chunk | None = None


@dataclass
class Outcome:
    shards: list[str] = field(default_factory=list)
    files: dict[str, int] = field(default_factory=dict)
    """How many rows each has."""
    checksum: int = 0
    """Of the texts. It does not depend on how they are cut into shards."""
    failures: dict[str, Any] = field(default_factory=dict)
    left_out: list[int] = field(default_factory=list)
    undated: list[str] = field(default_factory=list)
    asked: dict[str, str] = field(default_factory=dict)
    """The other files that were looked for, each with its state. '' stands for the names of all."""
    is_chunked: bool = False


@dataclass
class Reader:
    """It does jobs. Without a folder it gives the shards' contents back."""

    reading: Reading
    unit: str
    options: tuple[str, str, str, str, str, str]
    """Those of `FileReader`."""
    folder: Path | None

    def files(self, selection: Selection) -> FileReader:
        finely = self.unit in ("paragraph", "posting", "sentence")
        return FileReader(self.reading.collection, selection, *self.options, finely=finely)

    def check_languages(self) -> None:
        """On files that are quickly read."""
        files = self.files(Selection())
        self.reading.check_languages(lambda member: files.paragraphs(member) if member.size < _QUICKLY_READ else ())

    def __call__(self, job: Job, progress: Callable[[], None] = lambda: None) -> tuple[Outcome, dict[str, bytes]]:
        reading = replace(self.reading, selection=Selection(self.reading.selection.wanted), failures={}, undated=set())
        files, shards = self.files(reading.selection), _Shards(job.key, self.folder, progress)
        reading.collection.asked.clear()
        for member in (reading.collection.members[name] for name in job.names):
            try:
                reading.add_name(member)
                paragraphs = files.paragraphs_in(job.chunk, member) if job.chunk else files.paragraphs(member)
                shards.add(member.name, self._rows(paragraphs, member, reading), may_cut=len(job.names) == 1)
            except UserError as error:
                if job.chunk:
                    raise
                reading.pass_over(member, error)
                shards.drop(member.name)
            if not job.chunk and member.name not in shards.outcome.files:
                reading.failures.setdefault(member.name, Message("It holds no text."))
        shards.flush()
        outcome = replace(
            shards.outcome,
            failures={name: to_json(reason) for name, reason in reading.failures.items()},
            left_out=sorted(reading.selection.left_out),
            undated=sorted(reading.undated),
            asked=dict.fromkeys(reading.collection.asked | ({""} if files.has_named_files else set()), ""),
        )
        return outcome, shards.contents

    def _rows(self, paragraphs: Iterable[Paragraph], member: Member, reading: Reading) -> Iterator[Row]:
        paragraphs = completed(paragraphs, reading.selection, reading.language_of(member))
        return rows_of(paragraphs, self.unit, reading.selection, partial(reading.describe, member))


class _Shards:
    def __init__(self, key: str, folder: Path | None, progress: Callable[[], None]) -> None:
        self._key, self._folder, self._progress = key, folder, progress
        self._waiting: dict[str, list[Row]] = {}
        self.outcome = Outcome()
        self.contents: dict[str, bytes] = {}

    def add(self, name: str, rows: Iterable[Row], may_cut: bool) -> None:
        """Only a file that has a job to itself may be cut, so that it can still be dropped."""
        characters = tokens = 0
        for row in rows:
            self._progress()
            if may_cut and not row.marks and (characters > SHARD_TEXT or tokens > _MOST_TOKEN_OBJECTS):
                self.flush()
                characters = tokens = 0
            self._waiting.setdefault(name, []).append(row)
            self.outcome.files[name] = self.outcome.files.get(name, 0) + 1
            characters, tokens = characters + len(row.text), tokens + row.token_count

    def drop(self, name: str) -> None:
        self._waiting.pop(name, None)
        self.outcome.files.pop(name, None)
        if self.outcome.shards:
            self.outcome, self.contents = Outcome(), {}

    def flush(self) -> None:
        if not self._waiting:
            return
        rows, self._waiting = assemble(list(self._waiting.values())), {}
        self.outcome.checksum += sum(zlib.crc32(text.as_buffer()) for text in rows.table["text"])
        values = {
            "table": rows.table,
            "layers": replace(rows, tokens=None),
            "ends": _ends_in_source(rows),
            "index": shard_of(rows, lambda share: self._progress()),
        }
        self.outcome.shards.append(name := f"{self._key}-{len(self.outcome.shards)}.shard")
        if self._folder:
            seal(self._folder / name, partial(write_pack, values))
        else:
            write_pack(values, content := io.BytesIO())
            self.contents[name] = content.getvalue()


def _ends_in_source(rows: ExampleSet) -> Any:
    offsets, lengths = rows.table["offset"].to_numpy(), pc.utf8_length(rows.table["text"]).to_numpy()
    if rows.source_places is None:
        return offsets + lengths
    return rows.source_places.in_source(np.arange(len(rows)), lengths, offsets)
