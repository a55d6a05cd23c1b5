"""Dates as people write them, turned into ISO 8601 that is as precise as the original.

As in TEI, `-0405` is 405 BC, and there is no year 0. Such dates do not sort as text does: use `sort_key`.
"""

import calendar
import re
from collections.abc import Iterable
from functools import lru_cache

_MONTH_NAMES = (
    "january januar jänner janvier enero",
    "february februar février febrero",
    "march märz mrz maerz mars marzo",
    "april avril abril",
    "may mai mayo",
    "june juni juin junio",
    "july juli juillet julio",
    "august août agosto",
    "september sept septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december dezember décembre diciembre",
)
_MONTHS = {
    spelling: number
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for spelling in (name, name[:3])
    if spelling != "jui"
}
_LONGEST = 60
_TIME = re.compile(
    r"(?:T|,? +)(\d{1,2}):(\d\d)(?::(\d\d)(?:[.,]\d+)?)? ?([ap]m)? ?"
    r"(?:[A-Z]{0,4}[+-]\d\d?(?::?\d\d)?)? ?(?:\(?[A-Z]{1,4}\)?)?$",
    re.IGNORECASE,
)
_OF_TWITTER = re.compile(r"[A-Z][a-z]{2} ([A-Z][a-z]{2} \d\d?) (\d\d:\d\d:\d\d) [+-]\d{4} (\d{4})")
_COMPACT_TIME = re.compile(r"([12]\d{7})T?(\d\d)(\d\d)(\d\d)Z?")

_BC = (
    r"(?:(?i:B\.? ?C\.?(?: ?E\.?)?|v(?:\.|or)? ?Chr(?:istus|\.)?|v\. ?[ud]\. ?Z\.?|av(?:\.|ant)? ?J\.?-?C\.?"
    r"|p\. ?n\. ?e\.?|př\. ?n\. ?l\.?|до н\. ?[эе]\.?|π\. ?Χ\.?|f\. ?Kr\.?)|a\. ?(?:de )?C\.?)(?!\w)"
)
_AD = (
    r"(?:A\.? ?D\.?|C\.?E\.?|(?i:n(?:\.|ach)? ?Chr(?:istus|\.)?|u\. ?Z\.|ap(?:r?\.|rès)? ?J\.?-?C\.?"
    r"|н\. ?[эе]\.?|μ\. ?Χ\.?)|d\. ?(?:de )?C\.?)(?!\w)"
)
_ERA_AFTER = re.compile(rf"(?<=\d) ?(?:(?P<bc>{_BC})|{_AD})$")
_ERA_BEFORE = re.compile(r"(?:(?P<bc>B\.?C\.?(?:E\.?)?|[-−](?=\d+(?:-\d\d){0,2}$))|A\.? ?D\.?) ?(?=\d)")

_NAME, _DAY = r"(?P<name>[^\W\d_]{3,10})\.?", r"(?P<d>\d\d?)(?:\.|st|nd|rd|th)?"


def _forms(year: str, last_year: str) -> list[re.Pattern[str]]:
    """`last_year` is how a year may be written after a day and a month."""
    year, last_year = f"(?P<y>{year})", f"(?P<y>{last_year})"
    forms = (
        year,
        r"(?P<y>\d{4})(?P<mark>[-/.])(?P<m>\d\d?)(?:(?P=mark)(?P<d>\d\d?))?",
        r"(?P<y>[12]\d{3})(?P<m>\d\d)(?P<d>\d\d)",
        rf"(?P<d>\d\d?)\. ?(?P<m>\d\d?)\. ?{last_year}",
        rf"(?P<first>\d\d?)(?P<mark>[-/])(?P<second>\d\d?)(?P=mark){last_year}",
        r"(?P<m>\d\d?)[/.](?P<y>\d{4})",
        rf"(?:[^\W\d_]+\.?,? )?{_DAY}[-/ ]?{_NAME},?[-/ ]?{last_year}",
        rf"(?:[^\W\d_]+\.?, )?{_NAME} {_DAY},? {year}",
        rf"{_NAME}[- ]{year}",
        r"(?P<y>[1-9]\d\d)-(?P<m>\d\d)-(?P<d>\d\d)",
    )
    return [re.compile(form) for form in forms]


_FORMS = _forms(r"\d{4}|[1-9]\d\d", r"\d{4}|[1-9]\d\d|\d\d")
_FORMS_WITH_ERA = _forms(r"\d{1,4}", r"\d{1,4}")
_UNTIL = r" ?(?:[-–—−/]|bis|to) ?"
_SHORT_SPAN = re.compile(rf"(\d{{4}}|[1-9]\d\d){_UNTIL}(\d\d?)")
_MOST_YEARS_ACROSS_A_CENTURY = 30


def written_year(year: int) -> str:
    return f"{year:04}" if year >= 0 else f"-{-year:04}"


def year_of(date: str) -> int:
    """Negative before Christ."""
    return int(date[:5] if date.startswith("-") else date[:4])


def sort_key(date: str) -> str:
    """Text that sorts in the order of time. A minus comes before all digits, and its years are counted backwards."""
    return f"-{9999 + year_of(date):04}{date[5:]}" if date.startswith("-") else date


def earliest(dates: Iterable[str | None]) -> str:
    """The earliest of these ISO dates, passing over empty ones. Empty if there is none."""
    return min(filter(None, dates), key=sort_key, default="")


def parse_date(text: str, day_first: bool = True, century_from: int = 0) -> str | None:
    """None if it is no date. `day_first` decides 01/02/2024. A span counts as its last year, but 1901-02 is a month.

    A year of two digits is read only with `century_from`, as one of the hundred years that start there.
    A time stays as it was on the local clock, and midnight, which spreadsheets add to dates, is dropped.
    """
    return single_date(text, day_first, century_from) or span_end(text, day_first)


def single_date(text: str, day_first: bool = True, century_from: int = 0) -> str | None:
    """As `parse_date`, but a span is no date."""
    text = " ".join(text.split())
    return _single_date(text, day_first, century_from) if len(text) <= _LONGEST else None


@lru_cache(100_000)  # A column is read several times, to settle its century and the order of day and month.
def _single_date(text: str, day_first: bool, century_from: int) -> str | None:
    time = ""
    if compact := _COMPACT_TIME.fullmatch(text):
        text = compact.expand(r"\1T\2:\3:\4")
    elif tweeted := _OF_TWITTER.fullmatch(text):
        text = tweeted.expand(r"\1, \3 \2")
    if clock := _TIME.search(text):
        hour = int(clock[1]) % 12 + 12 * (clock[4].lower() == "pm") if clock[4] else int(clock[1])
        minute, second = int(clock[2]), int(clock[3] or 0)
        if hour > 23 or minute > 59:
            return None
        text = text[: clock.start()]
        if hour or minute or second:
            time = f"T{hour:02}:{minute:02}"
        if second:
            time += f":{second:02}"
    era = _ERA_AFTER.search(text) or _ERA_BEFORE.match(text)
    if era:
        text = text[: era.start()] + text[era.end() :]
    forms = _FORMS_WITH_ERA if era else _FORMS
    parts = next((found.groupdict() for form in forms if (found := form.fullmatch(text))), None)
    if parts is None:
        return None
    year = int(parts["y"])
    if era and era["bc"]:
        year = -year
    elif not era and len(parts["y"]) == 2:
        if not century_from:
            return None
        year = century_from + (year - century_from) % 100
    month, day = parts.get("m"), parts.get("d")
    if "first" in parts:
        day, month = (parts["first"], parts["second"]) if day_first else (parts["second"], parts["first"])
    elif "name" in parts:
        month = str(_MONTHS.get(parts["name"].lower(), 13))
    elif day == "00" and text.startswith(parts["y"]):  # Databases write zeros for what is not known.
        month, day = None if month == "00" else month, None
    return _iso(year, month, day, time)


def _iso(year: int, month: str | None, day: str | None, time: str) -> str | None:
    if not 0 < abs(year) <= 9999:
        return None
    if month is None:
        return written_year(year)
    if not 1 <= int(month) <= 12:
        return None
    if day is None:
        return f"{written_year(year)}-{int(month):02}"
    days = calendar.monthrange(year + 1 if year < 0 else year, int(month))[1]
    return f"{written_year(year)}-{int(month):02}-{int(day):02}{time}" if 1 <= int(day) <= days else None


def span_end(text: str, day_first: bool = True) -> str | None:
    """The last year of a span such as `1863–64`, `1901-02` or `431–404 BC`; of one within a year, its last date."""
    text = " ".join(text.split())
    if len(text) > _LONGEST:
        return None
    if short := _SHORT_SPAN.fullmatch(text):
        first, unit = int(short[1]), 10 ** len(short[2])
        last = first + (int(short[2]) - first) % unit
        near = last // unit == first // unit or (unit == 100 and last - first <= _MOST_YEARS_ACROSS_A_CENTURY)
        return written_year(last) if first < last <= 9999 and first and near else None
    for mark in re.finditer(_UNTIL, text):
        before, after = text[: mark.start()], text[mark.end() :]
        if not before or not (end := single_date(after, day_first)):
            continue
        era = _ERA_AFTER.search(after)
        if era and before.isdecimal():
            before += era[0]
            if era["bc"] and (short_end := _abbreviated_bc(before, after[: era.start()])):
                end = short_end
        start = single_date(before, day_first)
        if start and sort_key(start) <= sort_key(end):
            return end if year_of(start) == year_of(end) else written_year(year_of(end))
    return None


def _abbreviated_bc(start: str, end: str) -> str | None:
    """`406/5 BC` ends in 405 BC, whereas `106–43 BC` is written in full."""
    first = single_date(start)
    year = str(-year_of(first) - 1) if first else ""
    return written_year(-int(year)) if end and year.endswith(end) else None


_MONTH = r"[^\W\d_]{3,10}\.?"
_MODERN_YEAR = r"(?:1\d|20)\d\d(?!\d)"
_WITHIN = re.compile(
    rf"(?<![\d,.])(?P<era>(?:\d{{1,4}}(?: ?{_BC})?{_UNTIL}|\d\d?\.? {_MONTH} )?"
    rf"(?:(?:\d{{1,2}},\d{{3}}|\d{{1,4}}) ?(?:{_BC}|{_AD})|\bA\.?D\.? ?\d{{1,4}}(?!\d)))"
    rf"|(?<!\d)(?P<span>{_MODERN_YEAR}{_UNTIL}(?:(?:(?:\d\d?\.? )?{_MONTH} )?{_MODERN_YEAR}|\d\d(?![-./]?\d)))"
    rf"|\d{{4}}-\d\d(?:-\d\d)?(?!\d)|\d{{4}}\.\d\d\.\d\d|\d\d?\. ?\d\d?\. ?\d{{4}}|\d\d?\.?[- ]{_MONTH}[- ]\d{{4}}"
    rf"|{_MONTH} \d\d?, \d{{4}}|(?<!\d){_MODERN_YEAR}"
)
_ROUGH_EARLY_YEAR = re.compile(r"\W*(?:(?:c|ca|circa|um|about|vers|nach|vor|after|before)\.? ?)?([1-9]\d\d)\W*", re.I)


@lru_cache(10_000)
def find_date(text: str) -> str | None:
    """The first date in running text such as `Leipzig, 3. Mai 1784`, `[ca. 1850]` or `staged in 405 BC`."""
    text = " ".join(text[:500].split())
    if whole := _month_or_span(text):
        return whole
    if early := _ROUGH_EARLY_YEAR.fullmatch(text):
        return written_year(int(early[1]))
    found = _WITHIN.search(text)
    if not found:
        return None
    if found["era"]:
        written = found["era"].replace(",", "")
        return parse_date(written) or parse_date(re.split(r"\D+(?=\d)", written)[-1])
    if date := _month_or_span(found[0]):
        return date
    years = re.findall(r"\d{4}", found[0])
    return single_date(max(years))


def _month_or_span(text: str) -> str | None:
    """Outside a column of months, `1901/02` is two years, though `1901-02` is ISO 8601."""
    if re.fullmatch(r"\d{4}/\d\d", text) and (end := span_end(text)) and int(end) == int(text[:4]) + 1:
        return end
    return parse_date(text)
