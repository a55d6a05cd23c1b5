"""The sentence of a hit, with the citation of its work."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import regex

from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.linguistics.corpus.preparing import language_codes
from workbench.linguistics.corpus.stand_ins import AUTHOR, DOCUMENT, name_for
from workbench.linguistics.language.sentences import around, sentence_spans
from workbench.linguistics.language.spelling import normalize

_LONGEST_SIDE, _LONGEST_COPIED = 700, 6000
_CITED_COLUMNS = (
    ("author", "autor", "verfasser"),
    ("title", "titel"),
    ("date", "datum", "year", "jahr"),
    ("edition", "ausgabe"),
    ("page", "seite"),
    ("source", "quelle", "bibl"),
)
_CLOSING_POINT = regex.compile(r"(?<=\w{4})\.$")
_LIFETIME = regex.compile(r",? \(?\d{4}\?? ?[-–] ?\d{4}\)?")
_NAME_OF_COLLECTION = regex.compile(r" : ELTeC \w+$")
_HASH = regex.compile(r"[0-9a-f]{16}(:.*)?")
"""What a line without a source has for its document."""


@dataclass(frozen=True)
class Example:
    row: int
    left: str
    hit: str
    right: str
    work: str
    """Enough to tell the work on the screen."""
    citation: str
    """Enough to find the place in a library."""

    @property
    def sentence(self) -> str:
        return self.left + self.hit + self.right


def _listed(*parts: str) -> str:
    return ", ".join(filter(None, dict.fromkeys(parts)))


def _in_edition(author: str, title: str, date: str, edition: str) -> str:
    """An edition that names the work stands for it. The work's date follows in brackets if the edition has another."""
    if title.casefold() not in edition.casefold():
        return f"{_listed(': '.join(filter(None, (author, title))), date)}. In: {edition}"
    is_named = any(name.casefold() in edition.casefold() for name in regex.findall(r"\w{4,}", author))
    first = f" [{date}]" if date[:4] not in edition else ""
    return (edition if is_named or not author else f"{author}: {edition}") + first


def _citation(rows: ExampleSet, facts: dict[str, Any]) -> tuple[str, str]:
    """Of one of the rows, in short and in full."""
    facts = facts | {usual: facts[name] for usual in (DOCUMENT, AUTHOR) if (name := name_for(rows, usual)) in facts}
    cells = {name.lower(): " ".join(str(value).split()) for name, value in facts.items() if value not in (None, "")}
    author, title, date, edition, page, source = (
        next((cells[name] for name in names if name in cells), "") for names in _CITED_COLUMNS
    )
    author, title = _LIFETIME.sub("", author), _CLOSING_POINT.sub("", _NAME_OF_COLLECTION.sub("", title))
    date, page = date.partition("T")[0], page and f"p. {page}"
    place = "" if title else source or cells.get("document") or cells.get("id", "")
    work = _listed(": ".join(filter(None, (author, title))), date, page, "" if _HASH.fullmatch(place) else place)
    if edition:
        return work, _listed(_in_edition(author, title, date, edition), page)
    return work, _listed(work, source if title else "")


def work_of(rows: ExampleSet, row: int) -> str:
    """As that of an `Example`."""
    return _citation(rows, rows.table.slice(row, 1).to_pylist()[0])[0]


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
        found.append(Example(row, left, hit, right, *_citation(lines, facts)))
    return found


def quotations(rows: ExampleSet, chosen: Sequence[int], anchors: tuple[Whole, Whole] | None) -> list[str]:
    """For a paper: the whole sentences of each row's anchor, or without one the row, and the citation in brackets."""
    if anchors is None:
        anchors = np.zeros(len(rows), np.int64), np.full(len(rows), _LONGEST_COPIED)
    found = examples_of(rows, chosen, anchors, _LONGEST_COPIED)
    return [f"{one.sentence.strip()} ({one.citation})" if one.citation else one.sentence.strip() for one in found]
