"""Taking runs of plain tokens out of a file before it is parsed.

Most `w` and `pc` are repeated letter by letter, so each different one is parsed once, and the parser of the file gets
one empty element for a whole run. What is not well-formed by itself stays in the file.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import filterfalse, takewhile
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from lxml import etree

from workbench.data.tokens import Whole
from workbench.linguistics.formats.markup import root_tag, safe_parser
from workbench.linguistics.formats.tei.elements import Element, identifier, local_name
from workbench.linguistics.formats.tei.marked_text import HYPHENS
from workbench.linguistics.formats.tei.written_tokens import INDENTATION, WrittenToken, spaced_token, written_token

RUN = "a-run-of-tokens"
"""The name of the element that stands for one."""
_ANY_RUN = f"{{*}}{RUN}"
_STAND_IN = b'<%s n="%%d"%%s/>' % RUN.encode()
_NO_MARKUP = re.compile(rb"<(?:!--.*?(?:-->|(\Z))|!\[CDATA\[.*?(?:]]>|(\Z))|\?.*?(?:\?>|(\Z)))", re.DOTALL)
"""A group takes part if the end is still to come."""
_DECLARATION = re.compile(rb"<\?xml\s[^>]*>")
_ENCODING = re.compile(rb"""encoding\s*=\s*["'](?!utf-8|us-ascii|iso-8859-|windows-125)""", re.IGNORECASE)
"""One in which the bytes of markup may be part of other letters."""
_OWN_DECLARATIONS = re.compile(rb"<!DOCTYPE[^>]*\[")
_ID, _EMPTY_ID = r'\bid="[\w.-]+"', b'id=""'
_ID_OF_TOKEN = re.compile(rb"""id(?<=[\s:]id)\s*=\s*["']([^"']+)""")
_NEEDS_ITS_FILE = re.compile(rb"&(?!#|amp;|lt;|gt;|quot;|apos;)|\s(?!xml:)[\w.-]+:[\w.-]+=")
"""An entity or a prefix that is declared there."""
_LONGEST_WAIT, _MOST_KNOWN = 4_000_000, 150_000
_KNOWN: dict[tuple[bytes, bool], dict[bytes, WrittenToken | None]] = {}
"""By the declaration of the file and whether it is the BNC's, and then by their XML. None for those that stay."""


class _Block:
    """Some of a file's bytes, and those of their elements that look like tokens without children."""

    def __init__(self, content: bytes, without_markup: list[tuple[int, int]]) -> None:
        self.content, letters = content, np.frombuffer(content + b"<" * 4, np.uint8)
        tags = np.flatnonzero(letters[:-3] == ord("<"))
        first, second = letters[tags[:-2] + 1], letters[tags[:-2] + 2]
        is_token = ((first == ord("w")) | (first == ord("c"))) & ((second <= ord(" ")) | (second == ord(">")))
        is_token |= (first == ord("p")) & (second == ord("c"))
        own = np.flatnonzero(is_token & (letters[tags[1:-1] + 1] == ord("/")))
        own = own[np.array(without_markup, np.int64).ravel().searchsorted(tags[own], "right") % 2 == 0]
        self.starts, self.stops = tags[own], tags[own + 2]
        """With the text that follows each."""

    @cached_property
    def written(self) -> pa.Array:
        bounds = np.column_stack([self.starts, self.stops]).ravel()
        buffers = [None, pa.py_buffer(bounds), pa.py_buffer(self.content)]
        with_gaps = pa.Array.from_buffers(pa.large_binary(), len(bounds) - 1, buffers)
        return with_gaps.take(np.arange(0, len(bounds), 2))

    @cached_property
    def ids(self) -> list[str]:
        found = map(_ID_OF_TOKEN.search, self.written.to_pylist())
        return [one[1].decode(errors="replace") if one else "" for one in found]


class Run(NamedTuple):
    tokens: list[WrittenToken]
    block: _Block
    first: int
    """Among the block's tokens."""

    def ids(self) -> list[str]:
        return self.block.ids[self.first : self.first + len(self.tokens)]


class TokenRuns:
    """Those of one file."""

    def __init__(self) -> None:
        self._runs: dict[str, Run] = {}
        self._count, self._opening = 0, b""

    def taken_out(self, chunks: Iterable[bytes]) -> Iterator[bytes]:
        """The file with stand-ins, and with its lines where they were. Only the last chunk is empty."""
        waiting, chunks = b"", iter(chunks)
        for chunk in chunks:
            self._opening, content = self._opening or chunk, waiting + chunk
            if not chunk or len(waiting) > _LONGEST_WAIT:
                yield from filter(None, [content])
                yield from chunks if chunk else [b""]
                return
            cut, spans = max(content.rfind(b"<"), 0), []
            for found in _NO_MARKUP.finditer(content):
                spans.append(found.span())
                if found.lastindex or found.end() > cut:
                    cut = found.start()
            content, waiting = content[:cut], content[cut:]
            if content:
                yield self._with_stand_ins(_Block(content, spans)) if b"</w>" in content else content

    @cached_property
    def _manner(self) -> tuple[bytes, bool] | None:
        """None if tokens may mean something else outside the file."""
        declaration = found[0] if (found := _DECLARATION.search(self._opening, 0, 500)) else b""
        if _ENCODING.search(declaration) or b"\0" in self._opening[:4] or _OWN_DECLARATIONS.search(self._opening):
            return None
        return (declaration, root == "bncDoc") if (root := local_name(root_tag([self._opening]))) else None

    def _parsed(self, xml: bytes) -> Element:
        assert self._manner
        parser = safe_parser()
        parser.feed(b"%s<all>%s</all>" % (self._manner[0], xml))
        parent: Element = parser.close()
        return parent

    def _plain(self, keys: list[bytes]) -> list[WrittenToken | None]:
        """Plain ones have no text after them, and no need to look at what follows."""
        assert self._manner
        try:
            elements = self._parsed(b"".join(keys))
        except etree.XMLSyntaxError:
            half = len(keys) // 2
            return self._plain(keys[:half]) + self._plain(keys[half:]) if half else [None]
        if len(elements) != len(keys):
            return [None] * len(keys)
        names, read = (("w", "pc", "c"), spaced_token) if self._manner[1] else (("w", "pc"), written_token)

        def plain(element: Element, key: bytes) -> WrittenToken | None:
            has_lost_more = _EMPTY_ID in key and (key.count(_EMPTY_ID) > 1 or not _has_empty_id(element))
            if has_lost_more or element.get("part", "N") != "N" or local_name(element.tag) not in names:
                return None
            token = read(element)
            return None if token.form in HYPHENS or token.tail.strip(INDENTATION) else token

        return list(map(plain, elements, keys))

    def _tokens(self, block: _Block) -> tuple[list[WrittenToken], Whole]:
        """For each that looks like one, and which of them are plain. Ids make no difference."""
        assert self._manner
        written = block.written
        if b'id="' in block.content and pc.any(pc.match_substring(written, 'id="')).as_py():
            written = pc.replace_substring_regex(written, _ID, _EMPTY_ID)
        encoded = written.dictionary_encode()
        if sum(map(len, list(_KNOWN.values()))) > _MOST_KNOWN:
            _KNOWN.clear()
        known, keys = _KNOWN.setdefault(self._manner, {}), encoded.dictionary.to_pylist()
        distinct, kinds = np.fromiter(map(known.get, keys), object), encoded.indices.to_numpy()
        lacking = np.flatnonzero(np.equal(distinct, np.array(None))).tolist()
        if new := [keys[kind] for kind in lacking if keys[kind] not in known]:
            own = list(filterfalse(_NEEDS_ITS_FILE.search, new))
            known |= dict.fromkeys(new) | dict(zip(own, self._plain(own), strict=True))
            distinct[lacking] = np.fromiter((known[keys[kind]] for kind in lacking), object)
        return distinct[kinds].tolist(), np.flatnonzero(np.not_equal(distinct, np.array(None))[kinds])

    def _with_stand_ins(self, block: _Block) -> bytes:
        if not len(block.starts) or not self._manner:
            return block.content
        tokens, plain = self._tokens(block)
        is_first = block.starts[plain] != np.r_[-1, block.stops[plain]][:-1]
        firsts, lasts = plain[is_first], plain[np.roll(is_first, -1)]
        content, pieces, done = block.content, list[bytes](), 0
        bounds = np.column_stack([firsts, lasts + 1, block.starts[firsts], block.stops[lasts]]).tolist()
        for number, (first, stop, start, end) in enumerate(bounds, self._count):
            self._runs[str(number)] = Run(tokens[first:stop], block, first)
            pieces += content[done:start], _STAND_IN % (number, b"\n" * content.count(b"\n", start, end))
            done = end
        self._count += len(bounds)
        return b"".join([*pieces, content[done:]])

    def of(self, stand_in: Element) -> Run | None:
        """None if the file itself has an element of that name."""
        return self._runs.get(stand_in.get("n", ""))

    def put_back(self, element: Element) -> None:
        """All within it, for those who look at its text or its children."""
        for stand_in in list(element.iter(_ANY_RUN)) if self._runs else ():
            if (run := self.of(stand_in)) and (parent := stand_in.getparent()) is not None:
                written = run.block.written[run.first : run.first + len(run.tokens)].to_pylist()
                tokens, place = list(self._parsed(b"".join(written))), parent.index(stand_in)
                tokens[-1].tail = (tokens[-1].tail or "") + (stand_in.tail or "")
                parent[place : place + 1] = tokens

    def forget(self, root: Element) -> None:
        """Those that have been dropped from the tree. The parser may not have come to those of the last block."""
        if self._runs:
            first = next(filter(None, map(self.of, root.iter(_ANY_RUN))), None)
            last = next(reversed(self._runs.values())).block
            for number, _ in list(
                takewhile(lambda one: one[1] is not first and one[1].block is not last, self._runs.items())
            ):
                del self._runs[number]


def _has_empty_id(element: Element) -> bool:
    return not identifier(element) and any(local_name(key) == "id" for key in element.keys())  # noqa: SIM118
