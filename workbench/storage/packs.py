"""Several values in one file that is mapped into memory, and whose parts are not read until they are used.

A pack is too large to be checked against a hash whenever it is opened. It gets a fixed time of modification instead,
which any later writing changes.
"""

import json
import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import IO, Any

import numpy as np
import pyarrow as pa

from workbench.files import replacing
from workbench.storage.parts import DamagedError, Parts

_SEALED = 1_000_000_000
_ALIGNMENT, _LENGTH = 64, 8


class _Writer(Parts):
    def __init__(self, file: IO[bytes]) -> None:
        super().__init__()
        self._file = file

    def _aligned(self) -> int:
        self._file.write(bytes(-self._file.tell() % _ALIGNMENT))
        return self._file.tell()

    def _put_array(self, array: Any) -> str:
        name = f"{self._aligned()} {len(array)} {array.dtype.str}"
        self._file.write(np.ascontiguousarray(array).data)
        self._note_name(array, name)
        return name

    def _put_table(self, table: pa.Table) -> str:
        start = self._aligned()
        with pa.ipc.new_stream(self._file, table.schema) as writer:
            writer.write_table(table)
        return str(start)


def write_pack(values: Mapping[str, object], file: IO[bytes]) -> None:
    """Arrays must be flat."""
    writer = _Writer(file)
    contents = json.dumps({name: writer.put(value) for name, value in values.items()}).encode()
    file.write(contents + len(contents).to_bytes(_LENGTH, "little"))


def seal(path: Path, write: Callable[[IO[bytes]], object]) -> None:
    """Make the file in one step."""
    with replacing(path) as spare:
        with spare.open("wb") as file:
            write(file)
        os.utime(spare, (_SEALED, _SEALED))


def is_sealed(path: Path) -> bool:
    try:
        return abs(path.stat().st_mtime - _SEALED) <= 86_400  # FAT keeps local times.
    except OSError:
        return False


class Pack(Parts):
    def __init__(self, path: Path) -> None:
        super().__init__()
        if not is_sealed(path):
            raise DamagedError(f"{path} is missing or has changed")
        with pa.memory_map(str(path)) as file:
            self._content = file.read_buffer()
        length = int.from_bytes(self._content[-_LENGTH:].to_pybytes(), "little")
        self._contents = json.loads(self._content[-_LENGTH - length : -_LENGTH].to_pybytes())

    def __getitem__(self, name: str) -> Any:
        return self.read(self._contents[name])

    def _array(self, name: str) -> Any:
        start, length, kind = name.split()
        return np.frombuffer(self._content, kind, int(length), int(start))

    def _table(self, name: str) -> pa.Table:
        return pa.ipc.open_stream(self._content[int(name) :]).read_all()
