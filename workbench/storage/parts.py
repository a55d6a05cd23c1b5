"""Values on disk: a JSON description, plus Arrow tables and NumPy arrays in files named after their content.

A value is a registered dataclass whose fields are JSON values, tuples, tables, arrays or other such dataclasses. Equal
parts are kept once, so a model refers to its rows by hash. Nothing is pickled.
"""

import dataclasses
import hashlib
import io
import weakref
from collections import deque
from collections.abc import Callable, Collection, Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from workbench.storage.classes import BY_NAME, BY_TYPE, NewerError
from workbench.wording import Message, from_json, to_json

Writes = Callable[[Any], object]
"""Writes a part into a binary file."""
_LONG_TUPLE, _KNOWN_VOCABULARIES = 64, 6


class DamagedError(Exception):
    """A stored value is incomplete, or is not what was written."""


def part_names(description: Any, kinds: Collection[str] = ("table", "array", "words")) -> Iterator[str]:
    """Of the parts that a description refers to."""
    match description:
        case {"tuple": items}:
            for item in items:
                yield from part_names(item, kinds)
        case {"fields": {**fields}}:
            for item in fields.values():
                yield from part_names(item, kinds)
        case _:
            yield from (description[kind] for kind in kinds if kind in description)


class _Hashing(io.RawIOBase):
    def __init__(self) -> None:
        self.digest = hashlib.sha256()

    def writable(self) -> bool:
        return True

    def write(self, content: Any) -> int:
        self.digest.update(content)
        return len(content)


class Parts:
    """Takes values apart and puts them together. A subclass says where the parts are kept."""

    def __init__(self) -> None:
        self._names: dict[int, tuple[weakref.ref[Any], str]] = {}
        """Of tables and arrays that are parts already, by their ids. Most steps hand the same ones on."""
        self._latest_words: deque[tuple[tuple[str, ...], str]] = deque(maxlen=_KNOWN_VOCABULARIES)
        """With their names. No weak reference can be made to a tuple."""

    def put(self, value: object) -> Any:
        """Write the value's parts, and give its description."""
        if isinstance(value, pa.Table):
            name = self._name_of(value) or self._put_table(value)
            self._note_name(value, name)
            return {"table": name}
        if isinstance(value, np.ndarray):
            return {"array": self._name_of(value) or self._put_array(value)}
        if isinstance(value, tuple):
            if len(value) > _LONG_TUPLE and (words := self._put_words(value)):
                return {"words": words}
            return {"tuple": [self.put(item) for item in value]}
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            fields = {field.name: self.put(getattr(value, field.name)) for field in dataclasses.fields(value)}
            stored = BY_TYPE[type(value)]
            return {"class": stored.name, "version": stored.version, "fields": fields}
        if isinstance(value, Message):
            return {"message": to_json(value)}
        return {"json": value}

    def read(self, description: Any) -> Any:
        match description:
            case {"table": name}:
                return self._table(name)
            case {"array": name}:
                return self._array(name)
            case {"words": name}:
                return self._words(name)
            case {"tuple": items}:
                return tuple(map(self.read, items))
            case {"class": name, "fields": {**fields}}:
                if name not in BY_NAME:
                    raise NewerError(name)
                values = {str(field): self.read(item) for field, item in fields.items()}
                self._made(value := BY_NAME[name].build(description.get("version", 1), values))
                return value
            case {"message": written}:
                return from_json(written)
        return description["json"]

    def _name_of(self, part: object) -> str | None:
        known = self._names.get(id(part))
        return known[1] if known and known[0]() is part else None

    def _note_name(self, part: object, name: str) -> None:
        """Only for what cannot change."""
        self._names[id(part)] = weakref.ref(part), name

    def _put_words(self, words: tuple[Any, ...]) -> str | None:
        """None unless they are all plain text."""
        if known := next((name for earlier, name in list(self._latest_words) if earlier is words), None):
            return known
        if not all(issubclass(kind, str) and not issubclass(kind, Message) for kind in set(map(type, words))):
            return None
        name = self._put_table(pa.table({"word": pa.array(words, pa.large_string())}))
        self._latest_words.append((words, name))
        return name

    def _put_array(self, array: Any) -> str:
        return self._put_written(lambda file: np.save(file, array, allow_pickle=False), ".npy")

    def _put_table(self, table: pa.Table) -> str:
        def write(file: Any) -> None:
            with pa.ipc.new_file(file, table.schema) as writer:
                writer.write_table(table)

        return self._put_written(write, ".arrow")

    def _put_written(self, write: Writes, suffix: str) -> str:
        """It is written twice, first only to find its name, so that no copy is held in memory."""
        write(hashing := _Hashing())
        self._write(name := hashing.digest.hexdigest() + suffix, write)
        return name

    def _write(self, name: str, write: Writes) -> None:
        raise NotImplementedError

    def _table(self, name: str) -> pa.Table:
        raise NotImplementedError

    def _array(self, name: str) -> Any:
        raise NotImplementedError

    def _words(self, name: str) -> tuple[str, ...]:
        return tuple(self._table(name)["word"].to_pylist())

    def _made(self, value: Any) -> None:
        """A chance to refuse what has just been put together."""
