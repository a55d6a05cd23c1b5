"""The marks of conversation analysis, after Jefferson or GAT, which stand around words and within them."""

import re
from collections.abc import Sequence

from workbench.linguistics.formats.excerpts import Excerpt

_LETTER = r"[^\W\d_]"
_EVIDENCE = re.compile(
    rf"{_LETTER}(?:::|:(?![iI]n|[nr]\b){_LETTER}|[\[\]]{_LETTER})"
    rf"|(?<!\d)(?<!\d )°{_LETTER}|\(\.\)|<<\w|(?<!\S)>\w[^<>]*<(?![\w/])"
)
"""The colon of *Lehrer:innen* lengthens nothing, and *20 °C* is not spoken softly."""
_FEWEST, _LEAST_SHARE = 3, 0.05
ASIDES = r"\(\(.*?\)\)|\([\d.]+\)"
"""The transcriber's comments, and pauses."""
_BETWEEN_WORDS = re.compile(rf"{ASIDES}|\(-+\)|<<[^<>]*>|(?<!\S)(?:[.°]h+|h+°)(?![\w°])|=")
_WITHIN_WORDS = re.compile(rf"(?<={_LETTER})(?:[\[\]]?:)+|[\[\]<>°↑↓]")
_SPARE_SPACE = re.compile(r"^\s+|\s+$|(?<= ) +")


def has_marks(utterances: Sequence[str]) -> bool:
    marked = sum(_EVIDENCE.search(utterance) is not None for utterance in utterances)
    return marked >= max(_FEWEST, _LEAST_SHARE * len(utterances))


def remove_marks(excerpt: Excerpt) -> None:
    excerpt.replace(_BETWEEN_WORDS, " ")
    excerpt.replace(_WITHIN_WORDS, "")
    excerpt.replace(_SPARE_SPACE, "")
