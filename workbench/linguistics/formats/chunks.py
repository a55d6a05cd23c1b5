"""A large file of token lines in pieces that can be read apart: cut between documents where that can be."""

import re
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from workbench.data.tokens import Whole
from workbench.linguistics.formats.conllu import describes_document, key_and_value
from workbench.linguistics.formats.decoding import count_lines
from workbench.linguistics.formats.inline_markup import attributes_in
from workbench.linguistics.formats.structures import DOCUMENTS, STRUCTURE, has_quoted_cells, unquoted
from workbench.linguistics.formats.token_lines import Chunk

SIZE = 32_000_000
"""In bytes."""
_OPENING = 2_000_000


def _lines_with(content: bytes, first: str) -> Whole:
    """The starts of those that start so."""
    letters = np.frombuffer(content, np.uint8)
    found = np.flatnonzero(letters == ord(first))
    return np.asarray(found[letters[found - 1] == ord("\n")])  # The content ends with a line feed.


class _Vertical:
    """Follows a file, to say what a chunk must know of those before it."""

    cuts = (
        re.compile(rf"\n\"?<(?:{'|'.join(DOCUMENTS)})[ >]".encode()),
        re.compile(rb'\n"?<(?:p|paragraph|speech|u|sp|post|posting)[ >]'),
        re.compile(rb'\n"?<(?:s|sentence)[ >]|\n\n'),
        re.compile(rb"\n"),
    )

    def __init__(self) -> None:
        self._open: dict[str, str] = {}
        self._documents = 0

    def follow(self, content: bytes) -> None:
        letters, starts = np.frombuffer(content, np.uint8), _lines_with(content, "<")
        names = starts + 1 + (letters[starts + 1] == ord("/"))
        is_short = np.isin(letters.take(names + 1, mode="clip"), list(b" />"))
        for start in starts[~(is_short & np.isin(letters[names], list(b"spg")))].tolist():
            written = content[start : content.index(b"\n", start)].decode().strip()
            if (tag := STRUCTURE.fullmatch(written)) and not written.endswith("/>"):
                self._open.pop(tag[2].lower(), None)
                if not tag[1]:
                    self._open[tag[2].lower()] = written
                    self._documents += self._is_numbered(written)

    @staticmethod
    def _is_numbered(written: str) -> bool:
        tag = STRUCTURE.fullmatch(written)
        return tag is not None and tag[2].lower() in DOCUMENTS and not attributes_in(tag[3]).get("id")

    def carried(self) -> tuple[list[str], int]:
        """The lines to repeat, and the number of documents without an id before them."""
        return list(self._open.values()), self._documents - sum(map(self._is_numbered, self._open.values()))


class _Conllu:
    cuts = re.compile(rb"\n# newdoc"), re.compile(rb"\n# newpar"), re.compile(rb"\n\n")

    def __init__(self) -> None:
        self._columns: list[str] = []
        self._document: dict[str, str] = {}
        self._documents = 0

    def follow(self, content: bytes) -> None:
        for start in _lines_with(content, "#").tolist():
            if not content.startswith((b"# text", b"# sent_id"), start):
                key, value = key_and_value(line := content[start : content.index(b"\n", start)].decode().strip())
                if key == "global.columns":
                    self._columns = [line]
                elif key in ("newdoc", "newdoc id"):
                    self._document, self._documents = {"newdoc": line}, self._documents + (not value)
                elif describes_document(key):
                    self._document[key] = line

    def carried(self) -> tuple[list[str], int]:
        is_numbered = "newdoc" in self._document and not key_and_value(self._document["newdoc"])[1]
        return [*self._columns, *self._document.values()], self._documents - is_numbered


def _cut(waiting: bytearray, cuts: Sequence[re.Pattern[bytes]]) -> int:
    """The start of a line after `SIZE`, or 0 if a better one may yet come. The last kind of cut may lie anywhere."""
    for cut in cuts[:-1]:
        if found := cut.search(waiting, SIZE, 2 * SIZE):
            return found.start() + 1
        if len(waiting) < 2 * SIZE:
            return 0
    return found.start() + 1 if (found := cuts[-1].search(waiting, SIZE)) else 0


def chunks_of(blocks: Iterable[bytes], is_vertical: bool) -> Iterator[Chunk]:
    """From a file's content in UTF-8."""
    file = _Vertical() if is_vertical else _Conllu()
    waiting, opening, lines, is_quoted = bytearray(), "", 0, False

    def chunk(content: bytes) -> Chunk:
        carried, documents = file.carried()
        repeated = "".join(f"{line}\n" for line in carried).encode()
        return Chunk(repeated + content if carried else content, opening, lines - len(carried), documents)

    for block in blocks:
        waiting += block
        while cut := _cut(waiting, file.cuts):
            content = bytes(memoryview(waiting)[:cut])
            del waiting[:cut]
            is_quoted = is_quoted or (is_vertical and not opening and has_quoted_cells(content[:_OPENING]))
            content = unquoted(content) if is_quoted else content
            opening = opening or content[:_OPENING].decode(errors="ignore")
            yield chunk(content)
            file.follow(content)
            lines += count_lines(content)
    yield chunk(unquoted(bytes(waiting)) if is_quoted else bytes(waiting))
