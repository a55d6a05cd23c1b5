"""Dates by a pattern such as dd/MM/yyyy, with the letters of Java, as RapidMiner has them."""

import re
from functools import lru_cache

from workbench.data.dates import parse_date
from workbench.errors import UserError

_LONGEST_PATTERN, _LONGEST_DATE = 60, 200
_NUMBERS = "ydHhmsS"


def _pieces(pattern: str) -> list[str]:
    """People also type DD.MM.YYYY HH:MM:SS and dd/mm/yyyy hh:mm."""
    pattern = re.sub(r"(?<![A-Za-z])(?:mm?|m{3,4})(?![A-Za-z:])|(?<=[dy])mm", lambda found: found[0].upper(), pattern)
    pattern = re.sub(r"([Hh][:.]?)MM?(?!M)", r"\1mm", pattern[:_LONGEST_PATTERN]).replace("mm:SS", "mm:ss")
    pieces = [found[0] for found in re.finditer(r"'[^']*'|([A-Za-z])\1*|.", pattern)]
    return [piece.lower() if piece[0] in "YD" else piece for piece in pieces]


def check_date_pattern(pattern: str) -> None:
    if "m" not in pattern.lower() and {"w", "ww", "ddd"} & set(_pieces(pattern)):
        raise UserError("'{pattern}' has no month, MM. Weeks and days of the year cannot be read.", pattern=pattern)


def _form(piece: str, follows_a_number: bool) -> str:
    if piece[0] == "y" and len(piece) != 2:
        return r"\d{4}"
    if piece[0] == "S":
        return r"\d{1,9}"
    if piece[0] in _NUMBERS or piece in ("M", "MM"):
        return r"\d\d" if follows_a_number and len(piece) == 2 else r"\d\d?"
    if piece[0] in "zZX":
        return r"[\w.+:-]{1,20}+"
    if piece[0].isalpha():
        return r"[^\W\d]{1,20}+"
    return re.escape(piece.strip("'"))


@lru_cache(16)
def _compiled(pattern: str) -> tuple[list[str], re.Pattern[str]] | None:
    """The letter of each group. None unless it names one year, and no day without one month."""
    pieces = _pieces(pattern)
    letters = [piece[0] for piece in pieces]
    if letters.count("y") != 1 or letters.count("M") > 1 or letters.count("d") > letters.count("M"):
        return None
    forms = (_form(piece, before in _NUMBERS + "M") for piece, before in zip(pieces, [" ", *letters], strict=False))
    return letters, re.compile("".join(f"({form})" for form in forms))


def _usual_spelling(parts: dict[str, str], century_from: int) -> str:
    year, month, day = parts["y"], parts.get("M", ""), parts.get("d", "")
    if len(year) < 4:
        if not century_from:
            return ""
        year = f"{century_from + (int(year) - century_from) % 100:04}"
    date = "-".join(filter(None, [year, month, day])) if not month or month.isdecimal() else f"{day} {month} {year}"
    hour = parts.get("H") or parts.get("h")
    time = f" {hour}:{parts.get('m', ''):0>2}:{parts.get('s', ''):0>2} {parts.get('a', '')}" if hour else ""
    return f"{date} {parts['G']}{time}" if parts.get("G") else date + time


def fits(pattern: str, text: str) -> bool:
    return bool((compiled := _compiled(pattern)) and compiled[1].fullmatch(text[:_LONGEST_DATE]))


def date_by_pattern(pattern: str, text: str, day_first: bool = True, century_from: int = 0) -> str | None:
    """A text of another form is read as by `parse_date`."""
    if not (compiled := _compiled(pattern)) or not (found := compiled[1].fullmatch(text[:_LONGEST_DATE])):
        return parse_date(text, day_first, century_from)
    return parse_date(_usual_spelling(dict(zip(compiled[0], found.groups(), strict=True)), century_from))


def swaps_iso(pattern: str) -> bool:
    """Whether it reads 2020-05-03 otherwise than ISO 8601 does."""
    return date_by_pattern(pattern, "2020-05-03") != "2020-05-03"
