"""Markdown."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.formats.line_ends import Unwrapper
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Chapter, Origin, Paragraph

_FRONT_MATTER = re.compile(r"(?:---\n|\+\+\+\n(?=\s*(?:[#\[]|\w+ *=)))((?:.*\n){1,100}?)(?:---|\+\+\+)\n")


def _bare(value: str) -> str:
    """Without its quotation marks, or those of a list."""
    if re.fullmatch(r"\[.*\]", value := value.strip()):
        value = re.sub(r"""["'], *["']""", "; ", value)
    return re.sub(r"""^\[?["']|["']\]?$""", "", value)


def _lines(block: Any) -> str:
    pieces = []
    for part in block.children or ():
        if part.type in ("text", "code_inline"):
            pieces.append(part.content)
        elif part.type.endswith("break"):
            pieces.append("\n")
    return "\n".join(" ".join(words) for line in "".join(pieces).split("\n") if (words := line.split()))


def _size(blocks: list[Any]) -> int:
    """In the full text."""
    return sum(len(lines) + len(BETWEEN_PARAGRAPHS) for lines in map(_lines, blocks) if lines)


def read_markdown(text: str, name: str) -> Iterator[Paragraph]:
    """Without markup and code. Chapters start at the highest level of heading that occurs more than once."""
    from markdown_it import MarkdownIt

    origin, chapter = Origin(name, {"source": name}), None
    if front := _FRONT_MATTER.match(text):
        fields: dict[str, str] = {}
        for key, value in re.findall(r"(?m)^(\w+) ?[:=](.*)", front[1]):
            fields.setdefault(key, _bare(value))  # TOML's tables may have the same names further down.
        origin.metadata |= as_metadata(fields)
    parse = MarkdownIt().enable("table").parse
    blocks = parse(body := text[front.end() :] if front else text)
    offset = _size(parse(text)) - _size(blocks) if front and text[0] == "+" else 0  # The full text has TOML's.
    levels = Counter(block.tag for block in blocks if block.type == "heading_open")
    top = min((level for level, count in levels.items() if count > 1), default=min(levels, default=""))
    if offset:  # The id of the whole text goes by its start.
        yield Paragraph("", origin, offset=0)
    unwrapper = Unwrapper(body)
    for opener, block in pairwise(blocks):
        if lines := _lines(block):
            unwrapper.unwrap(excerpt := Excerpt(lines))
            if opener.type == "heading_open" and opener.tag <= top:
                chapter = Chapter(excerpt.text)
                if opener.tag < top:
                    origin.metadata.setdefault("title", excerpt.text)
            yield Paragraph(excerpt.text, origin, None, chapter, offset, excerpt.places)
            offset += len(lines) + len(BETWEEN_PARAGRAPHS)
