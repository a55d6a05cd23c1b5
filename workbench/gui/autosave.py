"""A folder for each open process, with its unsaved state and, until it is first saved, the files that belong to it."""

import shutil
import uuid
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from workbench.files import data_folder, replacing
from workbench.process import rmp
from workbench.process.graph import Process
from workbench.process.saving import load

_STATE, _PLACE = "unsaved.rmp", "place.txt"


def _lock(folder: Path) -> QLockFile:
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)  # It is stale only once its program has ended.
    return lock


class Autosave:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or data_folder() / "autosave" / uuid.uuid4().hex
        with suppress(OSError):
            self.folder.mkdir(parents=True, exist_ok=True)
        self._lock = _lock(self.folder)
        self._lock.tryLock(0)

    def write(self, process: Process) -> None:
        for name, content in ((_PLACE, str(process.path).encode()), (_STATE, rmp.serialize(process))):
            with replacing(self.folder / name, durable=False) as spare:
                spare.write_bytes(content)

    def clear(self) -> None:
        (self.folder / _STATE).unlink(missing_ok=True)

    def discard(self) -> None:
        self._lock.unlock()
        shutil.rmtree(self.folder, ignore_errors=True)


@dataclass(frozen=True)
class Abandoned:
    """What a window left behind that did not close properly."""

    folder: Path
    place: Path
    time: datetime

    def process(self) -> Process:
        process = load(self.folder / _STATE)
        process.path = self.place
        return process


def abandoned() -> list[Abandoned]:
    """The newest first."""
    found = []
    for folder in (data_folder() / "autosave").glob("*"):
        lock = _lock(folder)
        if not lock.tryLock(0):
            continue
        lock.unlock()
        try:
            time = datetime.fromtimestamp((folder / _STATE).stat().st_mtime)
            found.append(Abandoned(folder, Path((folder / _PLACE).read_text("utf-8")), time))
        except OSError:
            with suppress(OSError):
                (folder / _PLACE).unlink(missing_ok=True)
                folder.rmdir()
    return sorted(found, key=lambda one: one.time, reverse=True)
