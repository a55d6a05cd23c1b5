"""The hashes of files, computed once for as long as a file stays as it is."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from workbench.errors import UserError
from workbench.files import cache_folder, write_file
from workbench.storage.recent import Recent
from workbench.storage.stamps import Stamp, stamp_of

_HASHES: Recent[tuple[Stamp, str]] = Recent(200_000)
"""Of the files that any run in this process has read."""


_NOTED_FROM = 100_000_000
"""Bytes, from which a file's hash is also kept in the cache, for other processes."""


def _place_of(path: Path) -> Path:
    return cache_folder() / "fingerprints" / hashlib.sha256(os.fsencode(path.resolve())).hexdigest()[:32]


def _noted(path: Path, stamp: Stamp) -> tuple[Stamp, str] | None:
    if stamp.size >= _NOTED_FROM:
        with suppress(OSError, ValueError):
            then, _, sha256 = _place_of(path).read_text("ascii").rpartition(" ")
            return (stamp, sha256) if then == repr(stamp) and len(sha256) == 64 else None
    return None


def _note(path: Path, stamp: Stamp, sha256: str) -> None:
    if stamp.size >= _NOTED_FROM:
        with suppress(UserError):
            write_file(_place_of(path), lambda spare: spare.write_text(f"{stamp!r} {sha256}", "ascii"))


class Fingerprints:
    """The hashes of the files that one run reads."""

    def __init__(self) -> None:
        self._known: dict[Path, tuple[Stamp, str]] = {}

    def of(self, path: Path) -> str:
        try:
            stamp = stamp_of(path)
            known = self._known.get(path) or _HASHES.get(path) or _noted(path, stamp)
            if known is None or known[0] != stamp:
                is_settled = stamp.is_settled()  # Before reading, which may take longer than a tick.
                with path.open("rb") as file:
                    known = stamp, hashlib.file_digest(file, "sha256").hexdigest()
                if is_settled:
                    _HASHES.put(path, known)
                    _note(path, *known)
        except OSError as error:
            raise UserError("The file {path} cannot be read: {reason}.", path=path, reason=error.strerror) from None
        self._known[path] = known
        return known[1]

    def known(self, path: Path) -> str:
        """Its hash when that was last asked for, or else now."""
        return self._known[path][1] if path in self._known else self.of(path)

    def changed(self, path: Path) -> bool:
        """Since its hash was last asked for. A backup program that only touches its attributes does not count."""
        stamp, sha256 = self._known[path]
        try:
            now = stamp_of(path)
            return now != stamp and (now.modified != stamp.modified or self.of(path) != sha256)
        except (OSError, UserError):
            return True
