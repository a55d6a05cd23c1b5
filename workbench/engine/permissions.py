"""What a process may do only with the user's consent, since it may come from anyone."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.files import data_folder, write_file
from workbench.wording import Message

if TYPE_CHECKING:
    from workbench.process.graph import Process

WRITE, CONTACT, DOWNLOAD = "write", "contact", "download"
"""A grant is one of these, alone or followed by a space and a path, an address or a model's name."""


def general_grants(writing: bool, services: bool, downloads: bool = False) -> list[str]:
    return [grant for grant, is_given in ((WRITE, writing), (CONTACT, services), (DOWNLOAD, downloads)) if is_given]


class ConsentError(UserError):
    def __init__(self, message: str, grant: str) -> None:
        super().__init__(message)
        self.grant = grant


@dataclass(frozen=True)
class Permissions:
    process: "Process"
    grants: Iterable[str]

    def contact(self, address: str) -> None:
        self._require(
            CONTACT, address, Message("It would contact {address}, and send its query there.", address=address)
        )

    def download(self, name: str, question: str) -> None:
        self._require(DOWNLOAD, name, question)

    def place(self, path: Path, chosen: Path) -> None:
        """`chosen` is the file or folder that the operator's parameter names, to which a grant refers."""
        own = (folder.resolve() for folder in (self.process.folder, self.process.out) if folder)
        if not any(map(path.resolve().is_relative_to, own)):
            message = Message("It would write to {path}, outside the folder of the process.", path=path.resolve())
            self._require(WRITE, chosen.resolve(), message)

    def write(self, path: Path, chosen: Path) -> None:
        self.place(path, chosen)
        if path.is_file() and not self._receipt(path).exists():
            message = Message("It would replace {path}, which is not as it wrote it.", path=path.resolve())
            self._require(WRITE, chosen.resolve(), message)

    def note_written(self, path: Path) -> None:
        with suppress(UserError):  # Without the receipt, it only asks again.
            write_file(self._receipt(path), Path.touch)

    def _receipt(self, path: Path) -> Path:
        """Exists if this process wrote these contents to this place."""
        try:
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256")
        except OSError as error:
            raise UserError("{path} cannot be replaced: {reason}.", path=path, reason=error.strerror) from None
        digest.update(repr((self.process.path, path.resolve())).encode())
        return data_folder() / "written" / digest.hexdigest()

    def _require(self, kind: str, target: object, message: str) -> None:
        if not {kind, f"{kind} {target}"} & set(self.grants):
            raise ConsentError(message, f"{kind} {target}")
