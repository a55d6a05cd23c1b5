"""The sentence of a hit, with the citation of its work."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import regex

from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.linguistics.corpus.preparing import language_codes
from workbench.linguistics.language.sentences import around, sentence_spans
from workbench.linguistics.language.spelling import normalize

_LONGEST_SIDE, _LONGEST_COPIED = 700, 6000
_CITED_COLUMNS = (
    ("author", "autor", "verfasser"),
    ("title", "titel"),
    ("date", "datum", "year", "jahr"),
    ("page", "seite"),
    ("source", "quelle", "bibl"),
)
_CLOSING_POINT = regex.compile(r"(?<=\w{4})\.$")
_HASH = regex.compile(r"[0-9a-f]{16}(:.*)?")
"""What a line without a source has for its document."""


@dataclass(frozen=True)
class Example:
    row: int
    left: str
    hit: str
    right: str
    work: str
    source: str

    @property
    def citation(self) -> str:
        return ", ".join(filter(None, (self.work, self.source)))

    @property
    def sentence(self) -> str:
        return self.left + self.hit + self.right


def _citation(facts: dict[str, Any]) -> tuple[str, str]:
    """What names the work, and where that was taken from."""
    cells = {name.lower(): " ".join(str(value).split()) for name, value in facts.items() if value not in (None, "")}
    author, title, date, page, source = (
        next((cells[name] for name in names if name in cells), "") for names in _CITED_COLUMNS
    )
    place = "" if title else source or cells.get("document") or cells.get("id", "")
    if _HASH.fullmatch(place):
        place = ""
    parts = (
        ": ".join(filter(None, (author, _CLOSING_POINT.sub("", title)))),
        date.partition("T")[0],
        page and f"p. {page}",
        place,
    )
    return ", ".join(filter(None, dict.fromkeys(parts))), source if title else ""


def examples_of(
    rows: ExampleSet,
    chosen: Sequence[int],
    anchors: tuple[Whole, Whole] | None = None,
    longest_side: int = _LONGEST_SIDE,
) -> list[Example]:
    """The sentence of each hit. A row without a hit gives its first."""
    lines, found = ExampleSet(rows.table).take(chosen), []
    starts, ends = lines.hits() if lines.is_concordance else np.zeros((2, len(lines)), int)
    if anchors:
        starts, ends = (bounds[list(chosen)] for bounds in anchors)
    text_name = lines.texts[0].name
    for row, facts, start, end, code in zip(
        chosen, lines.table.to_pylist(), starts.tolist(), ends.tolist(), language_codes(lines), strict=True
    ):
        first = max(start - 2 * longest_side, 0)
        text, start, end = (facts[text_name] or "")[first : end + 2 * longest_side], start - first, end - first
        opening, closing = around(sentence_spans(text, code) or [(0, 0)], start, end, 0)
        left, right = text[opening:start], text[end:closing]
        if len(left) > longest_side:
            left = "… " + left[-longest_side:].split(None, 1)[-1]
        if len(right) > longest_side:
            right = right[:longest_side].rsplit(None, 1)[0] + " …"
        left, hit, right = (regex.sub(r"\s+", " ", normalize(part)) for part in (left, text[start:end], right))
        found.append(Example(row, left, hit, right, *_citation(facts)))
    return found


def quotations(rows: ExampleSet, chosen: Sequence[int], anchors: tuple[Whole, Whole] | None) -> list[str]:
    """For a paper: the whole sentences of each row's anchor, or without one the row, and the citation in brackets."""
    if anchors is None:
        anchors = np.zeros(len(rows), np.int64), np.full(len(rows), _LONGEST_COPIED)
    found = examples_of(rows, chosen, anchors, _LONGEST_COPIED)
    return [f"{one.sentence.strip()} ({one.citation})" if one.citation else one.sentence.strip() for one in found]
