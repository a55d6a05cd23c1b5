"""Downloads from Nexis: many articles in one file, each between lines that describe it."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from workbench.data.dates import find_date
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.parts import Part
from workbench.linguistics.formats.passages import Origin, Paragraph

_START = re.compile(r"\d+ of \d+ DOCUMENTS?|Do[ck]ument \d+ (?:von|de) \d+")
_ENDS = ("End of Document", "Ende des Dokuments", "Fin du document")
"""Newer downloads have these in the place of a start."""
_LENGTH = re.compile(r"(?:LENGTH|Length|LÄNGE|Länge|LONGUEUR|Longueur):\s+[\d,.]+ (?:words|Wörter|mots)\b")
_FIELDS = {
    **dict.fromkeys(["byline", "autor", "auteur"], "author"),
    **dict.fromkeys(["section", "rubrik", "rubrique"], "section"),
    **dict.fromkeys(["length", "länge", "longueur", "dateline", "origine-depeche"], ""),
}
_SHORTEST_HEAD = 3
_EDITION = re.compile(r"(?i)^(?:\w+ ){0,2}(?:edition|ausgabe)\b(?! [^\W\d]).{0,30}$")
_SEASON = re.compile(r"(?:(?!Copyright)[\w/]+,? )?\d{4}")
_BODY = ("Body", "Text", "Corps")
_LEAD = re.compile(r"(?:HIGHLIGHT|Highlight|ENCART):\s+")
_AFTER_THE_TEXT = re.compile(
    r"(?:LOAD-DATE|Load-Date|DATE-CHARGEMENT|GRAPHIC|GRAFIK):|UPDATE: \d+\. \w+ \d{4}\n"
    r"|(?:LANGUAGE|SPRACHE|LANGUE): [^a-z\n]+\n|Graphic\n|Classification\n[\w-]+:"
)


def may_be_download(text: str) -> bool:
    """A quick look at its opening."""
    opening = text[:200_000]
    return bool(_LENGTH.search(opening))


def _field_name(text: str) -> str:
    name, colon, _ = text[:20].partition(":")
    return name.lower() if colon and name.lower() in _FIELDS else ""


def _read_article(paragraphs: list[Paragraph], origin: Origin, is_older: bool) -> None:
    """The older layout has paper, date and headline in this order. The newer has the headline first."""
    texts = [paragraph.text for paragraph in paragraphs]
    of_head = (place for tells in (_LENGTH.match, _field_name) for place, text in enumerate(texts) if tells(text))
    length = next(of_head, min(_SHORTEST_HEAD, len(texts)))
    body = next((place for place in range(length, len(texts)) if not _field_name(texts[place])), len(texts))
    with_the_next = [f"{one}\n{other}" for one, other in pairwise([*texts, ""])]
    end = next((place for place in range(body, len(texts)) if _AFTER_THE_TEXT.match(with_the_next[place])), len(texts))
    plain = [place for place in range(length) if not _field_name(texts[place])]
    dated = [place for place in plain if len(find_date(texts[place][:80]) or "") > len("1900")]
    dated = dated or [place for place in plain if _SEASON.fullmatch(texts[place])]
    fields = {_FIELDS[name]: text.partition(":")[2] for text in texts[:body] if (name := _field_name(text))}
    headlines: list[int] = []
    if dated:
        date = dated[0] if is_older else dated[-1]
        if is_older:
            headlines = [place for place in plain if place > date and not _EDITION.search(texts[place])]
        elif date >= 2:
            headlines = [date - 2]
        fields |= {"date": texts[date], "publication": texts[0 if is_older else date - 1]}
        fields["title"] = texts[headlines[0]] if headlines else ""
    fields["author"] = re.sub(r"(?i)^\s*(?:by|von|par) ", "", fields.get("author", ""))
    origin.metadata |= as_metadata({name: value for name, value in fields.items() if name})
    for place, paragraph in enumerate(paragraphs):
        is_text = (body <= place < end and paragraph.text not in _BODY) or place in headlines
        paragraph.origin, paragraph.part = origin, paragraph.part if is_text else Part.DOWNLOAD
        if lead := _LEAD.match(paragraph.text):
            paragraph.drop_opening(lead.end())


def as_articles(download: Iterable[Paragraph], name: str, is_one_document: bool = False) -> Iterator[Paragraph]:
    """Any other file stays as it is. A plain one stays one document, whose key is in the ids of its hits."""
    paragraphs = list(download)
    starts = [place for place, one in enumerate(paragraphs) if _START.fullmatch(one.text)]
    ends = [place for place, one in enumerate(paragraphs) if one.text in _ENDS]
    borders = [*starts, len(paragraphs)] if starts else [-1, *ends]
    if 0 < len(borders) - 1 <= 2 * sum(bool(_LENGTH.match(one.text)) for one in paragraphs):
        for paragraph in [*paragraphs[: borders[0] + 1], *(paragraphs[place] for place in starts or ends)]:
            paragraph.part = Part.DOWNLOAD
        for number, (before, after) in enumerate(pairwise(borders), 1):
            origin = Origin(name if is_one_document else f"{name}#{number}", {"source": name}, section=number)
            _read_article(paragraphs[before + 1 : after], origin, bool(starts))
    yield from paragraphs
