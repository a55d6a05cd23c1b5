"""The marks of conversation analysis, after Jefferson or GAT, which stand around words and within them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

from workbench.linguistics.formats.excerpts import Excerpt

_LETTER = r"[^\W\d_]"
_EVIDENCE = re.compile(
    rf"(?P<length>{_LETTER}::)|(?P<pause>(?<!\w)\(\d?\.\d*\))|(?P<soft>(?<!\d)(?<!\d )°{_LETTER})|(?P<manner><<\w)"
    rf"|(?P<fast>(?<!\S)>\w[^<>]*<(?![\w/]))|(?P<overlap>{_LETTER}\[\w+ \w+\]{_LETTER})"
)
"""Three kinds are needed, or two that recur. Single colons and brackets are also spelling: *Lehrer:in*, *[t]he*."""
_LINE_NUMBER = re.compile(r"(?m)^(?:\{[\d:]+\} )?(\d{1,4})\.?(?: ?(?:-+>|[→⇒]))?(?= |$)")
"""An arrow points to a line that is discussed."""
_FEWEST, _LEAST_SHARE, _OPENING = 3, 0.05, 2000
ASIDES = r"\(\((?:.|\n){0,500}?\)\)|\((?:\.+|\d{0,3}\.\d+|\d\d?)\)"
"""The transcriber's comments, and pauses."""
_BETWEEN_WORDS = re.compile(rf"{ASIDES}|\(-+\)|<<[^<>]*>|(?<!\S)(?:[.°]h+|h+°)(?![\w°])|=")
_WITHIN_WORDS = re.compile(rf"(?<={_LETTER})(?:[\[\]]?:)+|\(h+\)|!(?=[^\W\d])|[\[\]<>°↑↓]")
_SPARE_SPACE = re.compile(r"^\s+|\s+$|(?<= ) +")


def has_marks(utterances: Sequence[str]) -> bool:
    kinds = [{mark.lastgroup for mark in _EVIDENCE.finditer(utterance)} for utterance in utterances]
    counts = Counter(chain.from_iterable(kinds))
    are_varied = len(counts) > 2 or (len(counts) == 2 and min(counts.values()) > 1)
    return sum(map(bool, kinds)) >= max(_FEWEST, _LEAST_SHARE * len(kinds)) and are_varied


def has_line_numbers(full: str) -> bool:
    """Whether it is a transcript of which most lines start with their number."""
    if full.count("\n") < _FEWEST or not _LINE_NUMBER.search(full, 0, _OPENING):
        return False
    numbers, lines = list(map(int, _LINE_NUMBER.findall(full))), list(filter(None, full.split("\n")))
    return 2 * sum(later == earlier + 1 for earlier, later in pairwise(numbers)) > len(lines) and has_marks(lines)


def without_line_numbers(full: str) -> str:
    """Of the same length."""
    return _LINE_NUMBER.sub(lambda number: " " * len(number[0]), full)


def remove_marks(excerpt: Excerpt) -> None:
    excerpt.replace(_BETWEEN_WORDS, " ")
    excerpt.replace(_WITHIN_WORDS, "")
    excerpt.replace(_SPARE_SPACE, "")
