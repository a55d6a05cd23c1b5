"""The hashes of files, computed once for as long as a file stays as it is."""

import hashlib
from pathlib import Path

from workbench.errors import UserError
from workbench.storage.recent import Recent
from workbench.storage.stamps import Stamp, stamp_of

_HASHES: Recent[tuple[Stamp, str]] = Recent(200_000)
"""Of the files that any run in this process has read."""


class Fingerprints:
    """The hashes of the files that one run reads."""

    def __init__(self) -> None:
        self._known: dict[Path, tuple[Stamp, str]] = {}

    def of(self, path: Path) -> str:
        try:
            stamp = stamp_of(path)
            known = self._known.get(path) or _HASHES.get(path)
            if known is None or known[0] != stamp:
                is_settled = stamp.is_settled()  # Before reading, which may take longer than a tick.
                with path.open("rb") as file:
                    known = stamp, hashlib.file_digest(file, "sha256").hexdigest()
                if is_settled:
                    _HASHES.put(path, known)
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
