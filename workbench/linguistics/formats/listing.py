"""Which files of a folder or archive are texts, and why the others are passed over."""

import os
import posixpath
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import itemgetter
from pathlib import Path

from workbench.errors import UserError
from workbench.wording import Message

ARCHIVES = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.xz", ".txz", ".tar.bz2")
COMPRESSIONS = (".gz", ".xz", ".bz2")
MOST_FILES, _REMEMBERED = 500_000, 50_000
OF_A_PROGRAM = Message("It is hidden, or a program keeps it for itself.")
DESCRIBES_THE_CORPUS = Message("It describes the texts. Read it as a table, and connect that to 'metadata'.")
_LITTER = re.compile(r"\.|~\$|~WRL|(?:__MACOSX|Thumbs\.db|desktop\.ini|\$RECYCLE\.BIN)$|.*\.annotations\.jsonl$", re.I)
_ABOUT_THE_CORPUS = re.compile(
    r"(?:(?:readme|liesmich)(?:[-_. ]\w+)?|(?:licen[cs]e|copying|changelog|citation|contributing)"
    r"(?:[-_.](?:\w\w|mit|data|code|(?:apache|gpl|bsd|cc)[-\w.]*))?)(?:\.\w+)?",
    re.IGNORECASE,
)
_METADATA = re.compile(r"meta(?:data|daten)?\.\w+", re.IGNORECASE)
_ADVICE = {
    ".doc .dot .rtf .pages .wpd .wps .epub .mobi": Message(
        "This kind of document cannot be read. Save it as .docx or as plain text."
    ),
    ".png .jpg .jpeg .tif .tiff .gif .bmp .djvu": Message(
        "It is a picture. If it shows text, have an OCR program turn it into plain text."
    ),
    ".csv .tsv .xlsx .xls .xlsb .ods": Message(
        "It is a table. Use Read CSV or Read Excel, and connect that to 'metadata' if it describes the files."
    ),
    ".7z .rar " + " ".join(ARCHIVES): Message("Unpack it first."),
}


def with_packed(suffixes: Sequence[str]) -> tuple[str, ...]:
    return (*suffixes, *ARCHIVES, *(suffix + packed for suffix in suffixes for packed in COMPRESSIONS))


def plain_name(name: str) -> str:
    """Without the ending of its compression."""
    return posixpath.splitext(name)[0] if name.lower().endswith(COMPRESSIONS) else name


def advice_on_kind(name: str) -> Message | None:
    """For the kinds of files that users may expect to be read."""
    endings = name.lower(), plain_name(name).lower()
    return next(
        (advice for kinds, advice in _ADVICE.items() if any(one.endswith(tuple(kinds.split())) for one in endings)),
        None,
    )


def is_called_metadata(name: str) -> bool:
    return bool(_METADATA.fullmatch(posixpath.basename(plain_name(name))))


def reason_to_skip(name: str, suffixes: Sequence[str]) -> Message | None:
    """By its path within the corpus."""
    base = posixpath.basename(plain_name(name))
    if any(map(_LITTER.match, name.split("/"))):
        return OF_A_PROGRAM
    if _ABOUT_THE_CORPUS.fullmatch(base):
        return Message("By its name it is about the corpus. If it is one of the texts, rename it.")
    if not base.lower().endswith(tuple(suffixes)):
        return advice_on_kind(name) or Message("Only these endings are read: {endings}", endings=" ".join(suffixes))
    return DESCRIBES_THE_CORPUS if is_called_metadata(name) else None


def lists_of_people(name: str) -> list[str]:
    """Where ParlaMint and its like list the speakers of this file: in its folder, or one above it."""
    folder, base = posixpath.split(name)
    corpus = base.partition("_")[0]
    names = [f"{corpus}-listPerson.xml", f"{corpus}.xml", f"{corpus}.ana.xml"] if corpus != base else []
    folders = dict.fromkeys([folder, posixpath.dirname(folder)])
    return [posixpath.join(one, other) for one in folders for other in [*names, "listPerson.xml"]]


@dataclass
class Listing:
    files: list[Path] = field(default_factory=list)
    skipped: dict[str, str] = field(default_factory=dict)
    """By their paths within the corpus, each with the reason."""

    def notices(self) -> list[str]:
        """Without programs' own files, so that a document that is open in Word does not have the corpus read again."""
        return [f"{name}: {reason}" for name, reason in self.skipped.items() if reason != OF_A_PROGRAM]


def list_folder(root: Path, suffixes: Sequence[str]) -> Listing:
    """Everything below it is among the files or the skipped, in the same order on every system."""
    listing, folders, count, suffixes = Listing(), [root], 0, tuple(suffixes)
    files: list[tuple[tuple[str, ...], Path]] = []
    for folder in folders:
        try:
            with os.scandir(folder) as entries:
                for entry in entries:
                    if (count := count + 1) > MOST_FILES:
                        raise UserError(
                            "The folder {path} holds more than {limit:,} files and folders. "
                            "Choose that of the corpus itself.",
                            path=root,
                            limit=MOST_FILES,
                        )
                    path, parts, by_name = _named(entry.path, suffixes)
                    if reason := _reason(entry, by_name):
                        listing.skipped[path.relative_to(root).as_posix()] = reason
                    elif entry.is_dir():
                        folders.append(path)
                    else:
                        files.append((parts, path))
        except OSError as error:
            if folder == root:
                raise UserError(
                    "The folder {path} cannot be read: {reason}.", path=root, reason=error.strerror
                ) from None
            reason = Message("The folder cannot be opened: {reason}.", reason=error.strerror)
            listing.skipped[folder.relative_to(root).as_posix()] = reason
    return Listing([path for _, path in sorted(files, key=itemgetter(0))], dict(sorted(listing.skipped.items())))


@lru_cache(_REMEMBERED)
def _named(written: str, suffixes: tuple[str, ...]) -> tuple[Path, tuple[str, ...], Message | None]:
    """The path, its parts, and why its name has a file passed over. Each query lists the folder again."""
    path = Path(written)
    if _LITTER.match(path.name):
        return path, path.parts, OF_A_PROGRAM
    return path, path.parts, None if path.name.lower().endswith(ARCHIVES) else reason_to_skip(path.name, suffixes)


def _reason(entry: os.DirEntry[str], by_name: Message | None) -> Message | None:
    if by_name is OF_A_PROGRAM:
        return by_name
    is_link = entry.is_symlink()
    if is_link and not os.path.exists(entry):  # noqa: PTH110
        return Message("It is a link that leads nowhere.")
    if entry.is_dir():
        return Message("It is a link to a folder. Read that folder by itself, or copy it here.") if is_link else None
    if by_name:
        return by_name
    if not entry.is_file() or not os.access(entry, os.R_OK):
        return Message("It cannot be opened.")
    return None


def comparable(name: str) -> str:
    """A Mac writes the ü of a file's name as two characters, and Windows takes no notice of letter case."""
    return unicodedata.normalize("NFC", name.strip()).casefold().replace("\\", "/")
