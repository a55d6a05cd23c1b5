"""Chats as WhatsApp exports them: each message starts with its date, its time and its author."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import dropwhile, pairwise
from typing import NamedTuple

from workbench.data.dates import parse_date

_NOTICES = (
    r"This message was deleted|You deleted this message|Missed (?:group )?(?:voice|video) call|null",
    r"Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht|Verpasster (?:Sprach|Video)anruf",
    r"Se eliminó este mensaje|Eliminaste este mensaje|Ce message a été supprimé|Vous avez supprimé ce message",
    r"Questo messaggio è stato eliminato|Hai eliminato questo messaggio|Mensagem apagada|Dit bericht is verwijderd",
    r"<[^\W\d][^<>\n]+>",
    r".{1,200} \((?:file attached|Datei angehängt|archivo adjunto|fichier joint|file allegato|arquivo anexado)\)",
    r"(?:location|Standort): https://maps\.google\.com/\S+",
)
"""What Android writes under a name. An iPhone puts a mark of direction before each."""
_NAME = r'(?:[^:\s"“„«]+|["“„«][^:\n"“”»]{1,30}["“”»])'
"""A word of it. A notice quotes a group's subject, which may have a colon."""
_DATE = r"\d{1,4}[./-]\d\d?[./-]\d{1,4}"
_MORNING, _AFTERNOON = r"[aA]\.? ?[mM]\.?|vorm\.|上午|午前", r"[pP]\.? ?[mM]\.?|nachm\.|下午|午後"
_TIME = rf"(?:(?:{_MORNING}|{_AFTERNOON}) ?)?\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?(?:{_MORNING}|{_AFTERNOON}))?"
_STAMP = re.compile(
    rf"^(?!\d{{4}}-\d\d-\d\d [\d:]+: )\u200e?\[?(?:(?P<date>{_DATE})\.?,? (?:(?:klo|kl\.|à|às|um) )?(?P<time>{_TIME})"
    rf"|(?P<copied_time>{_TIME}), (?P<copied_date>{_DATE}))(?:\] | - |(?<=:\d\d:\d\d): )"
    rf"(?:\u200e?(?P<author>{_NAME}(?: {_NAME}){{0,8}}): ?"
    rf"(?:\u200e.*|(?:{'|'.join(_NOTICES)})\.?$)?|.*)",
    re.MULTILINE,
)
"""With all that the program has written: a notice without an author, or that a picture is left out."""
EDITED = re.compile(
    r" \u200e?<(?:This message was edited|Diese Nachricht wurde bearbeitet|Se editó este mensaje"
    r"|Ce message a été modifié|Questo messaggio è stato modificato|Mensagem editada)\.?>"
)
_LONGEST_TITLE = 300
_FEWEST, _LEAST_OF_ONE, _CENTURY_FROM = 3, 0.8, 1990


class Stamp(NamedTuple):
    start: int
    end: int
    metadata: dict[str, str]


def _written(stamp: re.Match[str]) -> str:
    """Its date and time, as in 13/3/21 2:00 pm."""
    time = stamp["time"] or stamp["copied_time"]
    halves = (name for name, marks in ((" am", _MORNING), (" pm", _AFTERNOON)) if re.search(marks, time))
    half = next(halves, "")
    return f"{stamp['date'] or stamp['copied_date']} {':'.join(re.findall('[0-9]+', time))}{half}"


def _times(stamps: list[re.Match[str]], day_first: bool) -> list[str]:
    return [parse_date(_written(one), day_first, _CENTURY_FROM) or "" for one in stamps]


def _oddness(times: list[str]) -> tuple[int, int, timedelta]:
    """How many are no dates, how many are out of order, and their span."""
    days = [date.fromisoformat(time[:10]) for time in times if time] or [date.min]
    return times.count(""), sum(later < earlier for earlier, later in pairwise(times)), max(days) - min(days)


def stamps_in(full: str) -> Iterator[Stamp]:
    """The dates tell whether the day is first, by their order or the shorter span. If they cannot, AM and PM do."""
    if not _STAMP.search(full, 0, _LONGEST_TITLE) or len(stamps := list(_STAMP.finditer(full))) < _FEWEST:
        return
    counts = Counter(stamp["author"] for stamp in stamps if stamp["author"])
    recurring = sum(count for count in counts.values() if count > 1)
    named = sum(count for author, count in counts.items() if not any(map(str.islower, author.split())))
    if max(2 * recurring, 1.5 * named) < len(stamps):  # In a diary or a ticker, what stands before a colon is text.
        return
    from_the_first = list(dropwhile(lambda stamp: not stamp["author"], stamps))
    if len(counts) == 1 and counts.total() < _LEAST_OF_ONE * len(from_the_first):  # Notes, of which some have a label.
        return
    usual = not _written(stamps[0]).endswith("m")
    times = min((_times(stamps, day_first) for day_first in (usual, not usual)), key=_oddness)
    for stamp, time in zip(stamps, times, strict=True):
        yield Stamp(stamp.start(), stamp.end(), {"date": time, "author": stamp["author"] or ""})
