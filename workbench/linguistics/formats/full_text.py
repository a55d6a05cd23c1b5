"""The full text of a plain file, in which the ids of its hits count."""

import re
from collections.abc import Iterator

from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS

_EMPTY_LINES = re.compile(r"\n\s*\n")


def _with_single_spaces(line: str) -> str:
    """The space is the only printable white space."""
    return line.strip() if line.isprintable() and "  " not in line else " ".join(line.split())


def full_text(text: str) -> str:
    """With single spaces, and its line ends. Empty lines part paragraphs. In a file without any, each line is one."""
    text = text.strip()
    blocks = _EMPTY_LINES.split(text)
    if len(blocks) == 1:
        blocks = text.split("\n")
    return BETWEEN_PARAGRAPHS.join(["\n".join(map(_with_single_spaces, block.strip().split("\n"))) for block in blocks])


def line_offsets(text: str) -> list[int]:
    """Where each line of the file starts in its full text. An empty line has the place of the next."""
    starts = (line.start() for line in re.finditer(".+", full_text(text)))
    offsets, upcoming = [], next(starts, 0)
    for line in text.split("\n"):
        offsets.append(upcoming)
        if line.strip():
            upcoming = next(starts, upcoming)
    return offsets


def blocks_of(full: str) -> Iterator[tuple[int, str]]:
    """Each paragraph of a full text with its offset."""
    offset = 0
    for block in full.split(BETWEEN_PARAGRAPHS) if full else ():
        yield offset, block
        offset += len(block) + len(BETWEEN_PARAGRAPHS)
