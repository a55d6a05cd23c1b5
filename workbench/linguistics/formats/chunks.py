"""A large file of token lines in pieces that can be read apart: cut between documents where that can be."""

import re
from collections.abc import Iterable, Iterator

import numpy as np

from workbench.linguistics.formats.columns import line_bounds
from workbench.linguistics.formats.conllu import describes_document, key_and_value
from workbench.linguistics.formats.inline_markup import attributes_in
from workbench.linguistics.formats.structures import DOCUMENTS, STRUCTURE
from workbench.linguistics.formats.token_lines import Chunk

SIZE = 32_000_000
"""In bytes."""
_OPENING = 2_000_000


class _Vertical:
    """Follows a file, to say what a chunk must know of those before it."""

    cuts = (
        re.compile(rf"\n<(?:{'|'.join(DOCUMENTS)})[ >]".encode()),
        re.compile(rb"\n<(?:p|paragraph|speech|u|sp|post|posting)[ >]"),
        re.compile(rb"\n<(?:s|sentence)[ >]|\n\n"),
    )

    def __init__(self) -> None:
        self._open: dict[str, str] = {}
        self._documents = 0

    def follow(self, content: bytes, bounds: np.ndarray) -> None:
        letters = np.frombuffer(content, np.uint8)
        tags = np.flatnonzero(letters[bounds[:-1]] == ord("<"))
        is_long = bounds[tags + 1] - bounds[tags] > len("</s>\n")
        is_sentence = (letters[bounds[tags] + 1] == ord("s")) & (
            letters.take(bounds[tags] + 2, mode="clip") == ord(" ")
        )
        is_utterance = np.isin(letters.take(bounds[tags, None] + [1, 2], mode="clip"), ord("u")).any(axis=1)
        for line in tags[(is_long & ~is_sentence) | is_utterance].tolist():
            written = content[bounds[line] : bounds[line + 1]].decode().strip()
            if (tag := STRUCTURE.fullmatch(written)) and not written.endswith("/>") and tag[2] != "p":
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

    def follow(self, content: bytes, bounds: np.ndarray) -> None:
        comments = np.flatnonzero(np.frombuffer(content, np.uint8)[bounds[:-1]] == ord("#"))
        for start, end in zip(bounds[comments].tolist(), bounds[comments + 1].tolist(), strict=True):
            if not content.startswith((b"# text", b"# sent_id"), start):
                key, value = key_and_value(line := content[start:end].decode().strip())
                if key == "global.columns":
                    self._columns = [line]
                elif key in ("newdoc", "newdoc id"):
                    self._document, self._documents = {"newdoc": line}, self._documents + (not value)
                elif describes_document(key):
                    self._document[key] = line

    def carried(self) -> tuple[list[str], int]:
        is_numbered = "newdoc" in self._document and not key_and_value(self._document["newdoc"])[1]
        return [*self._columns, *self._document.values()], self._documents - is_numbered


def _cut(waiting: bytearray, cuts: Iterable[re.Pattern[bytes]]) -> int:
    """The start of a line after `SIZE`, or 0 if a better one may yet come."""
    for cut in (*cuts, re.compile(rb"\n")):
        if found := cut.search(waiting, SIZE, 2 * SIZE):
            return found.start() + 1
        if len(waiting) < 2 * SIZE:
            return 0
    return waiting.find(b"\n", SIZE) + 1


def chunks_of(blocks: Iterable[bytes], is_vertical: bool) -> Iterator[Chunk]:
    """From a file's content in UTF-8."""
    file = _Vertical() if is_vertical else _Conllu()
    waiting, opening, lines = bytearray(), "", 0

    def chunk(content: bytes) -> Chunk:
        carried, documents = file.carried()
        repeated = "".join(f"{line}\n" for line in carried).encode()
        return Chunk(repeated + content if carried else content, opening, lines - len(carried), documents)

    for block in blocks:
        waiting += block
        while cut := _cut(waiting, file.cuts):
            content = bytes(memoryview(waiting)[:cut])
            del waiting[:cut]
            opening = opening or content[:_OPENING].decode(errors="ignore")
            yield chunk(content)
            bounds = line_bounds(content)
            file.follow(content, bounds)
            lines += len(bounds) - 1
    yield chunk(bytes(waiting))
