"""A result as one file that depends on nothing else. docs/formats.md describes it."""

import hashlib
import io
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from workbench.data.result_types import Result
from workbench.storage import archives
from workbench.storage.parts import Parts, Writes
from workbench.wording import Message

SUFFIX = ".lwr"
VERSION = 2


class _Zipped(Parts):
    def __init__(self, archive: zipfile.ZipFile) -> None:
        super().__init__()
        self._archive = archive
        self._written: set[str] = set()

    def put(self, value: object) -> Any:
        return super().put(value.in_memory() if isinstance(value, Result) else value)

    def _write(self, name: str, write: Writes) -> None:
        if name not in self._written:
            self._written.add(name)
            write(content := io.BytesIO())
            self._archive.writestr(archives.entry(name), content.getbuffer(), compresslevel=1)

    def _content(self, name: str) -> bytes:
        if hashlib.sha256(content := self._archive.read(name)).hexdigest() != name.partition(".")[0]:
            raise ValueError(Message("{part} has changed", part=name))
        return content

    def _table(self, name: str) -> pa.Table:
        table = pa.ipc.open_file(pa.BufferReader(self._content(name))).read_all()
        table.validate(full=True)
        return table

    def _array(self, name: str) -> Any:
        return np.load(io.BytesIO(self._content(name)), allow_pickle=False)

    def _made(self, value: Any) -> None:
        """Kernels use the numbers in arrays as indices without checking them, and this file may come from anyone."""
        if not getattr(value, "is_sound", lambda: True)():
            raise ValueError(Message("the parts of a {kind} do not fit together", kind=type(value).__name__))


def write_result(value: Result, path: Path | io.BytesIO) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        archives.write_manifest(
            archive, "result", VERSION, {"type": value.type_name, "value": _Zipped(archive).put(value)}
        )


def read_result(path: Path) -> Result:
    with archives.opened(path, "result", VERSION) as (archive, manifest):
        if not isinstance(value := _Zipped(archive).read(manifest["value"]), Result):
            raise TypeError(Message("it holds no result"))
        value.describe()
        return value
