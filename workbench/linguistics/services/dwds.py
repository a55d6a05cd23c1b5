"""The hits of DWDS, from its dstar service and from the files that its web site exports."""

import calendar
import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from workbench.data.dates import find_date
from workbench.errors import UserError
from workbench.linguistics.formats.kwic import line_of
from workbench.linguistics.formats.passages import Origin, Word, from_words
from workbench.linguistics.formats.tcf import text_corpus, token_sentences
from workbench.linguistics.formats.tei.elements import Element, below
from workbench.linguistics.language.spelling import normalize
from workbench.linguistics.services.client import Client, Line, Page

ADDRESS, PAGE_SIZE = "https://ddc.dwds.de/dstar", 500
REFUSAL = (
    "DWDS admits only programs that have its permission, which dwds@bbaw.de gives. Without it, search in the browser, "
    "export the hits, and open the file with Read DWDS Export."
)
_NAMES = {
    "date": ("date_", "date", "datum"),
    "genre": ("textclass", "genre", "textklasse"),
    "author": ("author", "autor"),
    "title": ("title", "titel"),
    "source": ("bibl_string", "bibl", "quelle", "orig_"),
    "page": ("page_", "page"),
    "corpus": ("collection", "corpus"),
    "url": ("url",),
}
_ROUGH_DATE = r"""'?(?P<date>\d{1,4}(?:-\d\d?)?)'?\s*\]"""
_ONE_DATE = re.compile(rf"(?i)#(?:is_|has_)?date\s*\[\s*{_ROUGH_DATE}")
_DATE_BOUNDS = re.compile(
    rf"(?i)(?P<opening>#(?:asc|less|de?sc|greater)(?:_by)?(?:_date\s*\[|\s*\[\s*date\s*,)[^,\]]*,)\s*{_ROUGH_DATE}"
)
_SORTING = re.compile(r"(?i)#(?:asc|de?sc|less|greater|left|right|mid)")
_OWN_COLUMNS = {"no.", "date", "genre", "bibl"}


def digest(*parts: str) -> str:
    return hashlib.blake2b("\0".join(parts).encode(), digest_size=8).hexdigest()


def _line(left: str, sentence: str, right: str, start: int, end: int, fields: Mapping[str, Any]) -> Line:
    known = {name.lower(): str(value).strip() for name, value in fields.items() if isinstance(value, str | int)}
    metadata = {name: next(filter(None, map(known.get, keys)), "") for name, keys in _NAMES.items()}
    source = re.sub(r",? S\. ?\S+$", "", metadata["source"])
    years = re.findall(r"(?<!\d)(?:1[4-9]|20)\d\d(?!\d)", source)  # Some exports have the year only in the citation.
    metadata |= {"date": find_date(metadata["date"]) or "".join(years[-1:]), "language": "de"}
    metadata["genre"], _, metadata["subgenre"] = re.sub(":+", ":", metadata["genre"]).partition(":")
    key = digest(source, sentence)
    document = known.get("basename") or known.get("file_") or source or key
    text = " ".join(filter(None, [left, sentence, right]))
    shift = len(left) + 1 if left else 0
    filled = {name: value for name, value in metadata.items() if value}
    return Line(f"{key}:{start}-{end}", document, text, start + shift, end + shift, filled)


def _marked_words(tokens: Any, indices: Sequence[str]) -> list[tuple[Word, bool]]:
    """Tokens come as objects, as arrays that follow `indices`, or as plain strings."""
    marked = []
    for token in filter(None, [tokens] if isinstance(tokens, str) else tokens):
        token = {"w": token} if isinstance(token, str) else token
        token = token if isinstance(token, dict) else dict(zip(["hl_", *indices], token, strict=False))
        glued = str(token["ws"]) == "0" if "ws" in token else None
        word = Word(str(token["w"]), str(token.get("l", "")), str(token.get("p", "")), glued)
        marked.append((word, str(token.get("hl_", 0)) != "0"))
    return marked


def _of_words(sides: Sequence[list[tuple[Word, bool]]], fields: Mapping[str, Any], gapped: bool = False) -> Line:
    """The hit is the first run of marked tokens, or for a query with gaps reaches to the last."""
    left, middle, right = (from_words([[word for word, _ in side]], Origin("")) for side in sides)
    marks = [place for place, (_, marked) in enumerate(sides[1]) if marked]
    marks = marks if gapped else [mark for step, mark in enumerate(marks) if mark == marks[0] + step]
    start, end = (middle.own_tokens[marks[0]].start, middle.own_tokens[marks[-1]].end) if marks else (0, 0)
    line = _line(left.text, middle.text, right.text, start, end, fields)
    words = [word for side in sides for word, _ in side]
    for name, labels in (("lemmas", [word.lemma for word in words]), ("tags", [word.tag for word in words])):
        if any(labels):
            line.metadata[name] = " ".join(filter(None, labels))
    return line


def json_lines(reply: Any, gapped: bool = False) -> list[Line]:
    lines = []
    for hit in reply if isinstance(reply, list) else reply["hits_"] or []:
        fields = {**hit, **hit.get("meta_", {})}
        sides = [_marked_words(side, fields.get("indices_", ["w"])) for side in hit["ctx_"]]
        lines.append(_of_words(sides, fields, gapped))
    return lines


def _last_day(date: str) -> str:
    year, _, month = date.partition("-")
    if not month:
        return f"{year}-12-31"
    if not 1 <= int(month) <= 12:
        raise UserError("Write a date as 1900, 1900-05 or 1900-05-31.")
    return f"{date}-{calendar.monthrange(int(year), int(month))[1]}"


def with_whole_dates(query: str) -> str:
    """DDC takes a year or a month for its first day, also as an upper bound. Its `#date[d]` is `#asc_date[d,d]`."""
    query = _ONE_DATE.sub(r"#asc_date[\g<date>,\g<date>]", query)
    return _DATE_BOUNDS.sub(lambda bounds: f"{bounds['opening']}{_last_day(bounds['date'])}]", query)


def is_sorted(query: str) -> bool:
    return bool(_SORTING.search(query))


def fetch(client: Client, corpus: str, query: str, offset: int, count: int) -> Page:
    reply = client.json(f"/{corpus}/dstar.perl", {"q": query, "fmt": "json", "start": offset + 1, "limit": count})
    if reply.get("error_"):
        raise client.rejected(str(reply["error_"]))
    return Page(json_lines(reply, bool(re.search(r"(?i)#[<>=]?\d|near\s*\(", query))), int(reply["nhits_"]))


def _are_sentences(cells: Sequence[str]) -> bool:
    whole = [cell for cell in cells if len(cell.split()) > 2 and re.search(r"[.!?:;…]\W*$", cell)]
    return 2 * len(whole) > len(cells) or not cells


def _check_is_export(headings: Sequence[str], columns: Mapping[str, Sequence[str]]) -> None:
    """Users add and delete columns, so not all are asked for. But other tables have a column `Hit` too."""
    if "hit" not in columns:
        raise UserError("It has no column 'Hit'.")
    own = _OWN_COLUMNS & columns.keys()
    if {"contextbefore", "contextafter"} <= columns.keys():
        is_export = bool(own) or "ContextBefore" in headings
    else:
        is_export = ("bibl" in own or {"no.", "date"} <= own) and _are_sentences(columns["hit"])
    if not is_export:
        raise UserError(
            "An export has No., Date, Genre and Bibl, and either ContextBefore, Hit and ContextAfter, or whole "
            "sentences under Hit. Open other tables with Read CSV."
        )


def table_lines(columns: Mapping[str, Sequence[str]]) -> Iterator[Line]:
    """Where `Hit` holds whole sentences, the hit is not marked within them."""
    names = [re.sub(r"[\s_-]", "", name.lower()) for name in columns]
    by_name = dict(zip(names, columns.values(), strict=True))
    _check_is_export(list(columns), by_name)
    is_marked = "contextbefore" in by_name and not _are_sentences(by_name["hit"])
    for row in zip(*columns.values(), strict=True):
        cells = {name: " ".join(normalize(cell).split()) for name, cell in zip(names, row, strict=True)}
        left, hit, right = cells.get("contextbefore", ""), cells["hit"], cells.get("contextafter", "")
        if not is_marked:
            yield _line(left, hit, right, 0, 0, cells)
        else:
            text, start, end = line_of(left, hit, right)
            yield _line("", text, "", start, end, cells)


def tcf_lines(root: Element, name: str) -> Iterator[Line]:
    """One for each item of the `matches` layer, or without that layer for each sentence."""
    corpus = text_corpus(root, name)
    sentences = token_sentences(corpus)
    of_token = {key: sentence for sentence in sentences for key, _ in sentence}
    items = [item for matches in below(corpus, "matches") for item in below(matches, "item") if item.get("tokenIDs")]
    for item in items:
        keys = item.get("tokenIDs", "").split()
        targets = {one.get("value") for one in below(item, "target")} & of_token.keys() or set(keys)
        fields = {one.get("name", ""): one.get("value", "") for one in below(item, "category")}
        yield _of_words([[], [(word, key in targets) for key, word in of_token[keys[0]]], []], fields)
    if not items:
        for sentence in sentences:
            yield _of_words([[], [(word, False) for _, word in sentence], []], {})
