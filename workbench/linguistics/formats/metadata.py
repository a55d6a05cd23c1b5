"""What files, their names and tables say about a text, under our names."""

import re
from collections.abc import Mapping
from itertools import takewhile

from workbench.data.dates import find_date, parse_date, written_year, year_of
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.language.languages import code_of
from workbench.wording import Message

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
_OF_THE_TEXT = re.compile(
    r"(?i)publi[cks]|writ|compos|recording|recorded|interview|erschein|entsteh|abfass|aufnahme|veröffentlich"
)
_OF_A_DATE = re.compile(r"(?i)(?<![a-z])(?:date|year)(?![a-z])|datum$|jahr$")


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


def with_their_date(fields: dict[str, str]) -> dict[str, str]:
    """For the headings of a table, of which one such as *date written* is the date if no other could be."""
    if any(_SYNONYMS.get(name.lower(), name.lower()) == "date" for name in fields):
        return fields
    dates = [name for name in fields if _OF_A_DATE.search(name) and _OF_THE_TEXT.search(name)]
    return fields | {"date": fields[dates[0]]} if len(dates) == 1 and find_date(fields[dates[0]]) else fields


def with_one_date_order(rows: ExampleSet) -> tuple[ExampleSet, str]:
    """If some dates can only have the month first, and none only the day, all have. Else a remark on unclear ones."""
    if UNREAD_DATE not in rows or "date" not in rows:
        return rows, ""
    written = rows.strings(UNREAD_DATE)
    readings = {one: (parse_date(one), parse_date(one, day_first=False)) for one in set(written) if "/" in one}
    only_day = any(day and not month for day, month in readings.values())
    only_month = any(month and not day for day, month in readings.values())
    dates = rows.values("date")
    both = {one: day for one, (day, month) in readings.items() if day and month}
    unclear = [row for row, one in enumerate(written) if one in both and dates[row] == both[one]]
    if not unclear or (only_day and not only_month):
        return rows, ""
    if only_day == only_month:
        return rows, Message("dates such as {date} are read with the day first", date=written[unclear[0]])
    for row in unclear:
        dates[row] = readings[written[row]][1]
    return rows.with_columns({rows.attributes["date"]: dates}), ""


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
