"""Results on disk, under a hash of all that they depend on.

Every file appears in one step and every part is checked against its hash, so two runs can share the folder without a
lock: whatever is missing or damaged is simply computed again.
"""

import hashlib
import json
import os
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from typing import Any

from workbench.files import cache_folder, replacing
from workbench.storage.parts import DamagedError
from workbench.storage.shelf import Shelf

DEFAULT_GIGABYTES = 5.0
_MOST_RETAINED, _SECONDS_BETWEEN_COUNTS = 1000, 300
_SIZES: dict[Path, tuple[int, float]] = {}
"""Of each folder as far as this process knows, and when it was counted. That takes longer than a quick run."""


def digest(description: object) -> str:
    return hashlib.sha256(json.dumps(description, sort_keys=True, default=str).encode()).hexdigest()


def size_bound() -> int:
    try:
        return int(float(os.environ["WORKBENCH_CACHE_GB"]) * 1e9)
    except (KeyError, ValueError, OverflowError):
        return int(DEFAULT_GIGABYTES * 1e9)


class Cache:
    """One run's view of the cache."""

    def __init__(self, folder: Path | None = None, bound: int | None = None) -> None:
        self.folder = folder or cache_folder() / "results"
        self.bound = size_bound() if bound is None else bound
        self.shelf = Shelf(self.folder)

    def get(self, key: str) -> Any:
        """The entry, or None."""
        path = self.folder / f"{key}.json"
        try:
            checksum, entry = json.loads(path.read_bytes())
        except (OSError, ValueError, TypeError):
            return None
        with suppress(OSError):
            os.utime(path)
        return entry if checksum == digest([key, entry]) else None

    def put(self, key: str, entry: object) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with replacing(self.folder / f"{key}.json", durable=False) as spare:
            spare.write_text(json.dumps([digest([key, entry]), entry]), encoding="utf-8")

    def retain(self, what: str, keys: tuple[str, ...], value: object) -> None:
        """Add to the values under this name. If two runs do so at once, one value may have to be computed again."""
        name, added = digest(["retained", what]), [self.shelf.put(keys), self.shelf.put(value)]
        self.put(name, [*(self.get(name) or [])[1 - _MOST_RETAINED :], added])

    def recall(self, what: str, keys: Collection[str]) -> list[Any]:
        missing, found = set(keys), []
        for own_keys, value in reversed(self.get(digest(["retained", what])) or []):
            with suppress(DamagedError):
                if missing and (own := missing.intersection(self.shelf.get(own_keys))):
                    found.append(self.shelf.get(value))
                    missing -= own
        return found

    def trim(self, keep_since: int) -> None:
        """Delete the files used longest ago until the bound is met, but none that was used since this `time_of_use`."""
        size, counted_at = _SIZES.get(self.folder, (self.bound, 0.0))
        size, self.shelf.written = size + self.shelf.written, 0
        _SIZES[self.folder] = size, counted_at
        if size < self.bound and time.monotonic() < counted_at + _SECONDS_BETWEEN_COUNTS:
            return
        files = []
        with suppress(OSError), os.scandir(self.folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    status = entry.stat()
                    files.append((status.st_mtime_ns, status.st_size, entry.name))
        excess = sum(size for _, size, _ in files) - self.bound
        _SIZES[self.folder] = self.bound + excess, time.monotonic()
        for used, size, name in sorted(files) if excess > 0 else ():
            if excess <= 0 or used >= keep_since:
                break
            with suppress(OSError):  # On Windows, a file stays while any program has it mapped.
                self.shelf.remove(name)
                excess -= size
