"""The marks of conversation analysis, after Jefferson or GAT, which stand around words and within them."""

import re
from collections.abc import Sequence

from workbench.linguistics.formats.excerpts import Excerpt

_LETTER = r"[^\W\d_]"
_EVIDENCE = re.compile(
    rf"(?P<length>{_LETTER}::)|(?P<pause>\(\d?\.\d*\))|(?P<soft>(?<!\d)(?<!\d )°{_LETTER})|(?P<manner><<\w)"
    rf"|(?P<fast>(?<!\S)>\w[^<>]*<(?![\w/]))|(?P<overlap>{_LETTER}\[\w+ \w+\]{_LETTER})"
)
"""Two kinds are needed. Single colons and brackets are also spelling, as in *Lehrer:in*, *EU:ssa* or *[t]he*."""
_FEWEST, _LEAST_SHARE = 3, 0.05
ASIDES = r"\(\(.*?\)\)|\((?:\.+|\d{0,3}\.\d+|\d\d?)\)"
"""The transcriber's comments, and pauses."""
_BETWEEN_WORDS = re.compile(rf"{ASIDES}|\(-+\)|<<[^<>]*>|(?<!\S)(?:[.°]h+|h+°)(?![\w°])|=")
_WITHIN_WORDS = re.compile(rf"(?<={_LETTER})(?:[\[\]]?:)+|[\[\]<>°↑↓]")
_SPARE_SPACE = re.compile(r"^\s+|\s+$|(?<= ) +")


def has_marks(utterances: Sequence[str]) -> bool:
    kinds = [{mark.lastgroup for mark in _EVIDENCE.finditer(utterance)} for utterance in utterances]
    return sum(map(bool, kinds)) >= max(_FEWEST, _LEAST_SHARE * len(kinds)) and len(set().union(*kinds)) > 1


def remove_marks(excerpt: Excerpt) -> None:
    excerpt.replace(_BETWEEN_WORDS, " ")
    excerpt.replace(_WITHIN_WORDS, "")
    excerpt.replace(_SPARE_SPACE, "")
