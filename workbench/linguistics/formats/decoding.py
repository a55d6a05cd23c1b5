"""From a file to its text."""

import codecs
import io
import re
from collections.abc import Iterable, Iterator

import numpy as np

from workbench.errors import UserError

AUTOMATIC = ("", "auto", "system")
_CANDIDATES = (
    *"ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 utf-32-le utf-32-be".split(),
    *"cp1250 cp1251 cp1252 cp1253 cp1254 cp1255 cp1256 cp1257 cp1258 cp874 koi8-r koi8-u iso8859-2 iso8859-4".split(),
    *"big5hkscs cp932 cp949 euc_jis_2004 gb18030 iso2022_jp_2".split(),
)
"""Those in use today. The code pages of DOS and old Macs would win on short Windows files."""
_ENOUGH_EVIDENCE = re.compile(rb"(?:[\x00-\x7f]*+(?>[\xc0-\xff]{2,8}|[\x80-\xff])){64}")
"""The detector reads no further. It would answer a stray byte later on with a code page, and garble the whole file.

A run of a code page's letters counts as one, since 64 of Greek or Cyrillic are only a heading.
"""
_LEAST_CONFIDENCE = 0.003
_CONTROL = re.compile(rb"[\x01-\x08\x0e-\x1a\x1c-\x1f]|\x1b(?![$(])")
_PLAIN_ASCII = bytes([*b"\t\n\r", *range(32, 127)])
_FEW_CONTROLS = 20
"""The detector does not see these. It calls a file binary from 1% on, which a few are in a short one."""


def check_encoding(name: str) -> None:
    try:
        if name.lower() not in AUTOMATIC:
            "a".encode(codecs.lookup(name).name)
    except (LookupError, ValueError):
        raise UserError("'{name}' is not a known encoding. Try auto, UTF-8 or windows-1252.", name=name) from None


def _is_plain_ascii(content: bytes) -> bool:
    return not content.translate(None, _PLAIN_ASCII)


def _detected(content: bytes, name: str) -> str:
    if content.startswith(codecs.BOM_UTF8):
        return "utf-8-sig"
    if not (others := content.translate(None, _PLAIN_ASCII)):
        return "utf-8"
    import chardet

    evidence = _ENOUGH_EVIDENCE.match(content)
    sample = content[: evidence.end() + 1] if evidence else content
    if controls := _CONTROL.findall(others):
        is_ornament = len(set(controls)) <= 2 and 4 * len(controls) < len(content)  # As in the signature of a mail.
        sample = _CONTROL.sub(b" ", sample, len(controls) if is_ornament else _FEW_CONTROLS)
    length = evidence.end() if evidence else max(len(content), 1)
    found = chardet.detect(sample, max_bytes=length, include_encodings=_CANDIDATES, prefer_superset=True)
    if not found["encoding"]:
        raise UserError("{file} is not a text file.", file=name)
    if found["confidence"] < _LEAST_CONFIDENCE:
        raise UserError(
            "The encoding of {file} cannot be told from its lines up to line {line:,}. One of them may be damaged. "
            "Set 'encoding', for example to UTF-8 or windows-1252.",
            file=name,
            line=content.count(b"\n", 0, length - 1) + 1,
        )
    return found["encoding"]


def decode_exactly(content: bytes, name: str, encoding: str = "auto") -> str:
    """The text, with the line ends that it has."""
    if encoding.lower() in AUTOMATIC:
        encoding = _detected(content, name)
    try:
        return str(memoryview(content), encoding).removeprefix("\ufeff")  # A view is not copied to drop its mark.
    except UnicodeError as error:
        raise _misfit(error, name, encoding) from None


def _misfit(error: UnicodeError, name: str, encoding: str, lines_before: int = 0) -> UserError:
    before = error.object[: error.start].decode(encoding, "replace") if isinstance(error, UnicodeDecodeError) else ""
    return UserError(
        "Line {line:,} of {file} is not in the encoding {encoding}. Mend that line, or set the right encoding.",
        line=lines_before + with_line_feeds(before).count("\n") + 1,
        file=name,
        encoding=encoding,
    )


def count_lines(content: bytes) -> int:
    return int(np.count_nonzero(np.frombuffer(content, np.uint8) == ord("\n")))


def in_utf8(blocks: Iterable[bytes], name: str, encoding: str = "auto") -> Iterator[bytes]:
    """As `decode`, for a file of any size, whose last block is empty. The first beyond ASCII tells the encoding."""
    decoder, lines = None, 0
    line_ends = io.IncrementalNewlineDecoder(None, translate=True)
    for block in blocks:
        if decoder is None and not (encoding.lower() in AUTOMATIC and _is_plain_ascii(block)):
            encoding = _detected(block, name) if encoding.lower() in AUTOMATIC else encoding
            decoder = codecs.getincrementaldecoder(encoding)()
        try:
            text = line_ends.decode(decoder.decode(block, not block) if decoder else block.decode(), not block)
        except UnicodeError as error:
            raise _misfit(error, name, encoding, lines) from None
        yield (content := (text if lines else text.removeprefix("\ufeff")).encode())
        lines += count_lines(content)


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def decode(content: bytes, name: str, encoding: str = "auto") -> str:
    """The text, with `\\n` at the end of each line."""
    return with_line_feeds(decode_exactly(content, name, encoding))
