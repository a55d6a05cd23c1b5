"""What files, their names and tables say about a text, under our names."""

from collections.abc import Mapping
from itertools import takewhile

from workbench.data.dates import find_date, parse_date, written_year, year_of
from workbench.errors import UserError
from workbench.linguistics.language.languages import code_of

UNREAD_DATE = "date as written"
_SYNONYMS = {
    "year": "date",
    "jahr": "date",
    "datum": "date",
    "lang": "language",
    "url": "source",
    "texttype": "genre",
}
_FURTHER_NAMES = {
    "datecreated": "date",
    **dict.fromkeys(["autor", "autorin", "verfasser", "auteur", "autore"], "author"),
    **dict.fromkeys(["titel", "titre", "título", "titolo"], "title"),
    **dict.fromkeys(["gattung", "textsorte", "género", "genere"], "genre"),
}
"""These keep their own names too."""
_ANY_CENTURY = 1900


class NoCentury(UserError):
    """A question to the user. The file is not broken, so it is never passed over for this."""


def as_metadata(fields: Mapping[str, str]) -> dict[str, str]:
    """Under our names, and with dates and languages in our form."""
    own = {name.lower(): value.strip() for name, value in fields.items() if value.strip()}
    metadata = {_FURTHER_NAMES[name]: value for name, value in own.items() if name in _FURTHER_NAMES}
    metadata |= {_SYNONYMS[name]: value for name, value in own.items() if name in _SYNONYMS}
    metadata |= {name: value for name, value in own.items() if name not in _SYNONYMS and name != "id"}
    if written := metadata.pop("date", ""):
        metadata |= {"date": date} if (date := find_date(written)) else {UNREAD_DATE: written}
    if "date" not in metadata and (date := _between(own.get("datefrom", ""), own.get("dateto", ""))):
        metadata["date"] = date
    if "language" in metadata:
        metadata["language"] = code_of(metadata["language"])
    return metadata


def _between(start: str, end: str) -> str | None:
    """Korp writes a year as its first and last day, so the date is what both share. A span is its last year."""
    first, last = find_date(start), find_date(end)
    if not first or not last or first == last:
        return first or last
    if year_of(first) != year_of(last):
        return written_year(year_of(last))
    shared = takewhile(lambda pair: pair[0] == pair[1], zip(first.split("-"), last.split("-"), strict=False))
    return "-".join(part for part, _ in shared)


def with_century(metadata: dict[str, str], century_from: int, file: str) -> dict[str, str]:
    """With the date whose year has only two digits. Nothing in a file tells its century, so the user must."""
    if not (written := metadata.get(UNREAD_DATE)):
        return metadata
    digits = written.lstrip("'’")
    year = digits if len(digits) == 2 and digits.isdecimal() else ""
    if "date" in metadata or not (year or parse_date(written, century_from=_ANY_CENTURY)):
        return metadata
    if not century_from:
        raise NoCentury(
            "The date '{date}' of {file} does not say its century. Set 'earliest year', for example to 1930.",
            date=written,
            file=file,
        )
    if year:
        return metadata | {"date": written_year(century_from + (int(year) - century_from) % 100)}
    return metadata | {"date": parse_date(written, century_from=century_from) or ""}
