"""Values on disk: a JSON description, plus Arrow tables and NumPy arrays in files named after their content.

A value is a registered dataclass whose fields are JSON values, tuples, tables, arrays or other such dataclasses. Equal
parts are kept once, so a model refers to its rows by hash. Nothing is pickled.
"""

import dataclasses
import hashlib
import io
import os
import re
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa

from workbench.files import replacing

Class = TypeVar("Class", bound=type)
Writes = Callable[[Any], object]
"""Into a binary file."""
_CLASSES: dict[str, type] = {}
_NAMES: dict[type, str] = {}
_LONG_TUPLE = 64


class DamagedError(Exception):
    """A stored value is incomplete, or is not what was written."""


def storable(name: str) -> Callable[[Class], Class]:
    """Register a dataclass under the name that stored files use for it."""

    def register(cls: Class) -> Class:
        _CLASSES[name], _NAMES[cls] = cls, name
        return cls

    return register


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
        self._tables: dict[int, tuple[weakref.ref[pa.Table], str]] = {}

    def put(self, value: object) -> Any:
        """Write the value's parts, and give its description."""
        if isinstance(value, pa.Table):
            known = self._tables.get(id(value))  # Most steps hand the same table on.
            if known is None or known[0]() is not value:
                known = self._tables[id(value)] = weakref.ref(value), self._put_table(value)
            return {"table": known[1]}
        if isinstance(value, np.ndarray):
            return {"array": self._put_written(lambda file: np.save(file, value, allow_pickle=False), ".npy")}
        if isinstance(value, tuple):
            if len(value) > _LONG_TUPLE and all(isinstance(item, str) for item in value):
                return {"words": self._put_table(pa.table({"word": pa.array(value, pa.large_string())}))}
            return {"tuple": [self.put(item) for item in value]}
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            fields = {field.name: self.put(getattr(value, field.name)) for field in dataclasses.fields(value)}
            return {"class": _NAMES[type(value)], "fields": fields}
        return {"json": value}

    def read(self, description: Any) -> Any:
        match description:
            case {"table": name}:
                return self._table(name)
            case {"array": name}:
                return self._array(name)
            case {"words": name}:
                return tuple(self._table(name)["word"].to_pylist())
            case {"tuple": items}:
                return tuple(map(self.read, items))
            case {"class": name, "fields": {**fields}}:
                if name not in _CLASSES:
                    raise ValueError(f"it holds a '{name}', which needs a plug-in or a newer version")
                self._made(value := _CLASSES[name](**{str(field): self.read(item) for field, item in fields.items()}))
                return value
        return description["json"]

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

    def _made(self, value: Any) -> None:
        """A chance to refuse what has just been put together."""


class Shelf(Parts):
    """A folder of parts. One instance checks each part once, so it should not outlive a run."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self._checked: set[str] = set()

    def get(self, description: Any) -> Any:
        """The value again, memory-mapped."""
        try:
            return self.read(description)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise DamagedError(str(error)) from error

    def _table(self, name: str) -> pa.Table:
        return pa.ipc.open_file(pa.memory_map(str(self._verified(name)))).read_all()

    def _array(self, name: str) -> Any:
        return np.asarray(np.load(self._verified(name), mmap_mode="r", allow_pickle=False))

    def _write(self, name: str, write: Writes) -> None:
        try:
            self._verified(name)
        except (OSError, ValueError):
            self.folder.mkdir(parents=True, exist_ok=True)
            with replacing(self.folder / name, durable=False) as spare, spare.open("wb") as file:
                write(file)
            self._checked.add(name)

    def _verified(self, name: str) -> Path:
        """The part's path, once its content has been checked and it has been marked as just used."""
        if not re.fullmatch(r"[0-9a-f]{64}\.\w+", name):
            raise ValueError(f"{name!r} names no part")
        path = self.folder / name
        if name in self._checked and path.exists():
            return path
        with path.open("rb") as file:
            if hashlib.file_digest(file, "sha256").hexdigest() != path.stem:
                raise ValueError(f"{name} has changed")
        if os.access(path, os.W_OK):
            os.utime(path)
        self._checked.add(name)
        return path
