"""The printed edition that a TEI text follows, to which its page numbers refer."""

import re
from copy import deepcopy

from workbench.linguistics.formats.tei.elements import Element, below, within
from workbench.linguistics.formats.tei.reading_text import plain_text

_DESCRIPTIONS = ("bibl", "biblFull", "biblStruct")
_LONGEST, _END = 1000, 200
"""A longer description loses its middle, since publisher and year stand at its end."""


def _is_in_print(source: Element) -> bool:
    return "digital" not in source.get("type", "").lower() and not within(source, "relatedItem", "note", "person")


def _parts(source: Element, *names: str) -> list[Element]:
    return [part for part in below(source, *names) if not within(part, "analytic", "note", "relatedItem", "seriesStmt")]


def _text_of(source: Element, *names: str) -> str:
    return next(filter(None, map(plain_text, _parts(source, *names))), "").strip(" .,")


def _titles(source: Element) -> list[str]:
    """Of the book or journal, and of its volume."""
    titles = [one for one in _parts(source, "title", "h.title") if one.get("level") != "a"]
    of_volume = [one for one in titles[1:] if one.get("type") == "volume" or one.get("n")]
    scopes = [one for one in _parts(source, "biblScope") if one.get("unit", one.get("type", "")).startswith("vol")]
    return [plain_text(one).strip(" .,") or one.get("n", "") for one in (*titles[:1], *(of_volume or scopes)[:1])]


def _written_out(source: Element) -> str:
    """A role that no space parts from its name, as in ELTeC, is a label and not part of the wording."""
    source = deepcopy(source)
    for role in below(source, "resp"):
        if not role.tail and role.text == (role.text or "").rstrip():
            role.text = ""
    return re.sub(r"(?:^|,)[ ,]*(?=,)", "", plain_text(source)).strip(" .,")  # Empty parts leave their commas.


def _described(source: Element) -> str:
    """In its own words if it is written out, and otherwise from its parts."""
    if any(text and text.strip() for text in (source.text, *(part.tail for part in source))):
        return _written_out(source)
    imprint = ": ".join(filter(None, (_text_of(source, "pubPlace"), _text_of(source, "publisher"))))
    titles, date = _titles(source), _text_of(source, "date", "pubDate")
    return ", ".join(dict.fromkeys(filter(None, (*titles, imprint, date)))) if titles else ""


def edition_of(header: Element) -> str:
    """A first edition counts only if no other is named, since a text says so if it follows another."""
    sources = [
        source
        for description in below(header, "sourceDesc")
        for name in _DESCRIPTIONS
        for source in below(description, name)
        if _is_in_print(source)
    ]
    sources.sort(key=lambda source: "first" in source.get("type", "").lower())
    found = next(filter(None, map(_described, sources)), "")
    if len(found) <= _LONGEST:
        return found
    return f"{found[: _LONGEST - _END].rsplit(None, 1)[0]} … {found[-_END:].split(None, 1)[-1]}"
