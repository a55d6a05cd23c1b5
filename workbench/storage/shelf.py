"""A folder of parts, as the cache keeps them.

A part's time of modification says when it was last used. The process remembers which parts it has checked, and checks
one again only when its stamp has changed. It also holds on to some values that take long to decode.
"""

import hashlib
import json
import os
import re
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from workbench import memory
from workbench.files import replacing
from workbench.storage.classes import NewerError
from workbench.storage.parts import DamagedError, Parts, Writes, part_names
from workbench.storage.recent import Recent
from workbench.storage.stamps import TICK, Stamp, stamp_of

_MAPPED_SHARE = 0.25
"""Of the computer's memory, the most that held values may map. The system takes these pages back when it needs them."""
_WORDS_SHARE = 0.1
"""Of the computer's memory, the most that their decoded words may fill."""
_MOST_HELD_PARTS = 100
"""Each mapped array is an open file, of which macOS allows 256."""
_BYTES_OF_A_WORD = 100
"""About what Python needs for one."""


@dataclass(frozen=True)
class _Held:
    value: Any
    paths: frozenset[Path]


_CHECKED: Recent[Stamp] = Recent(50_000)
_HELD: Recent[_Held] = Recent(1)
"""The weights are shares of all that may be held."""


def time_of_use() -> int:
    """The time, in nanoseconds, with which a part is marked as used now.

    It lies a whole tick back, so that any later writing changes it, however coarsely the file system keeps times.
    """
    return (time.time_ns() // TICK - 1) * TICK


class Shelf(Parts):
    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder = folder
        self.written = 0
        """Bytes."""

    def get(self, description: Any, hold: bool = False) -> Any:
        """The value again, memory-mapped. With `hold`, later calls may get the same object, so nobody may change it."""
        try:
            return self._held(description, self.read) if hold else self.read(description)
        except (OSError, ValueError, KeyError, TypeError, NewerError) as error:
            raise DamagedError(str(error)) from error

    def put_rows(self, whole: Any, rows: Any) -> Any:
        """The description of these rows of a value that is here already."""
        return {"tuple": [whole, self.put(rows)], "taken": True}

    def read(self, description: Any) -> Any:
        value = super().read(description)
        return value[0].take(value[1]) if "taken" in description else value

    def remove(self, name: str) -> None:
        _let_go(self.folder / name)
        (self.folder / name).unlink()

    def _held(self, description: Any, decode: Callable[[Any], Any]) -> Any:
        paths = frozenset(map(self._verified, part_names(description)))
        key = self.folder, json.dumps(description, sort_keys=True)
        if held := _HELD.get(key):
            return held.value
        value = decode(description)
        _HELD.put(key, _Held(value, paths), self._share(description, paths))
        return value

    def _share(self, description: Any, paths: frozenset[Path]) -> float:
        """How much of all that may be held a value takes, by the limit that it comes closest to."""
        words = sum(self._table(name).num_rows for name in part_names(description, ["words"]))
        return max(
            sum(path.stat().st_size for path in paths) / (_MAPPED_SHARE * memory.installed()),
            words * _BYTES_OF_A_WORD / (_WORDS_SHARE * memory.installed()),
            max(len(paths), 1) / _MOST_HELD_PARTS,
        )

    def _words(self, name: str) -> tuple[str, ...]:
        decode = super()._words
        words: tuple[str, ...] = self._held({"words": name}, lambda _: decode(name))
        return words

    def _table(self, name: str) -> pa.Table:
        table = pa.ipc.open_file(pa.memory_map(str(self._verified(name)))).read_all()
        self._note_name(table, name)
        return table

    def _array(self, name: str) -> Any:
        array = np.asarray(np.load(self._verified(name), mmap_mode="r", allow_pickle=False))
        self._note_name(array, name)
        return array

    def _write(self, name: str, write: Writes) -> None:
        if self._has(name):
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            with replacing(self.folder / name, durable=False) as spare, spare.open("wb") as file:
                write(file)
                self.written += file.tell()
        except PermissionError:
            if not self._has(name):  # Another run may have written and mapped it meanwhile, which on Windows locks it.
                raise
        else:
            _note_sound(self.folder / name)

    def _has(self, name: str) -> bool:
        try:
            self._verified(name)
        except (OSError, ValueError):
            return False
        return True

    def _verified(self, name: str) -> Path:
        """The part's path, once its content is known to be right and it has been marked as just used."""
        if not re.fullmatch(r"[0-9a-f]{64}\.\w+", name):
            raise ValueError(f"{name!r} names no part")
        path = self.folder / name
        stamp = _stamp_or_none(path)
        if stamp is None or stamp != _CHECKED.get(path):
            _let_go(path)  # What is held may map another file that once had this name.
            with path.open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != path.stem:
                    raise ValueError(f"{name} has changed")
        elif stamp.modified == time_of_use():
            return path
        if stamp_of(path) == stamp:
            _note_sound(path)
        return path


def _stamp_or_none(path: Path) -> Stamp | None:
    try:
        return stamp_of(path)
    except OSError:
        return None


def _note_sound(path: Path) -> None:
    """Mark a part as used, and remember its stamp, unless a change might leave that as it is."""
    used = time_of_use()
    with suppress(OSError):  # The folder may be read-only.
        if path.stat().st_mtime_ns != used:  # Setting it again would make other processes check the part.
            os.utime(path, ns=(used, used))
    stamp = stamp_of(path)
    if stamp.modified == used or stamp.is_settled():
        _CHECKED.put(path, stamp)


def _let_go(path: Path) -> None:
    """Windows neither deletes nor replaces a file that is mapped."""
    _HELD.forget(lambda held: path in held.paths)
