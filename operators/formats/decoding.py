"""From a file to its text."""

import codecs
import gzip
import zlib
from pathlib import Path

from workbench.errors import UserError

LARGEST_TEXT = 2_000_000_000
AUTOMATIC = ("", "auto", "system")


def check_encoding(name: str) -> None:
    try:
        if name.lower() not in AUTOMATIC:
            "a".encode(codecs.lookup(name).name)
    except (LookupError, ValueError):
        raise UserError(f"'{name}' is not a known encoding. Try auto, UTF-8 or windows-1252.") from None


def read_bytes(path: Path) -> bytes:
    """The file's content, unpacked if its name ends in `.gz`."""
    try:
        with gzip.open(path) if path.suffix.lower() == ".gz" else path.open("rb") as file:
            pieces, size = [], 0
            while size <= LARGEST_TEXT and path.stat().st_size <= LARGEST_TEXT and (piece := file.read(1 << 24)):
                pieces.append(piece)
                size += len(piece)
    except (OSError, EOFError, zlib.error) as error:
        raise UserError(f"The file {path} cannot be read: {error}.") from None
    if max(size, path.stat().st_size) > LARGEST_TEXT:
        raise UserError(f"{path.name} holds more than {LARGEST_TEXT // 10**9} GB. Split it into several files.")
    return b"".join(pieces)


def decode(content: bytes, name: str, encoding: str = "auto") -> str:
    """The text, with `\\n` at the end of each line."""
    if encoding.lower() in AUTOMATIC:
        import chardet

        encoding = chardet.detect(content, max_bytes=max(len(content), 1))["encoding"] or ""
        if not encoding:
            raise UserError(f"{name} is not a text file.")
    try:
        text = content.decode(encoding)
    except UnicodeError as error:
        line = content.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise UserError(f"Line {line:,} of {name} is not in the encoding {encoding}. Set the right encoding.") from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
