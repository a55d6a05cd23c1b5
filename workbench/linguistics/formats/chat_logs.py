"""Chats as WhatsApp exports them: each message starts with its date, its time and its author."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from workbench.data.dates import parse_date

_NOTICES = (
    r"This message was deleted|You deleted this message|Missed (?:group )?(?:voice|video) call|null",
    r"Diese Nachricht wurde gelöscht|Du hast diese Nachricht gelöscht|Verpasster (?:Sprach|Video)anruf",
    r"<[^\W\d][^<>\n]+>",
    r".{1,200} \((?:file attached|Datei angehängt|archivo adjunto|fichier joint|file allegato|arquivo anexado)\)",
    r"(?:location|Standort): https://maps\.google\.com/\S+",
)
"""What Android writes under a name. An iPhone puts a mark of direction before each."""
_STAMP = re.compile(
    r"^\u200e?\[?(?P<date>\d{1,4}[./-]\d\d?[./-]\d{2,4}),? "
    r"(?P<time>\d\d?:\d\d(?::\d\d)?)(?: ?(?P<half>[aApP])\.? ?[mM]\.?)?(?:\] | - )"
    r"(?:\u200e?(?P<author>[^:\s]+(?: [^:\s]+){0,4}): ?"
    rf"(?:\u200e.*|(?:{'|'.join(_NOTICES)})\.?$)?|.*)",
    re.MULTILINE,
)
"""With all that the program has written: a notice without an author, or that a picture is left out."""
EDITED = re.compile(r" \u200e?<(?:This message was edited|Diese Nachricht wurde bearbeitet)\.?>")
_FEWEST, _CENTURY_FROM = 3, 1990


class Stamp(NamedTuple):
    start: int
    end: int
    metadata: dict[str, str]


def _times(stamps: list[re.Match[str]], day_first: bool) -> list[str]:
    written = (f"{one['date']} {one['time']}" + (f" {one['half']}m" if one["half"] else "") for one in stamps)
    return [parse_date(one, day_first, _CENTURY_FROM) or "" for one in written]


def _disorder(times: list[str]) -> tuple[int, int]:
    return times.count(""), sum(later < earlier for earlier, later in pairwise(times))


def stamps_in(full: str) -> Iterator[Stamp]:
    """The day is first unless the dates, or their order, say otherwise. If they cannot tell, AM and PM do."""
    if not _STAMP.match(full) or len(stamps := list(_STAMP.finditer(full))) < _FEWEST:
        return
    counts = Counter(stamp["author"] for stamp in stamps if stamp["author"])
    recurring = sum(count for count in counts.values() if count > 1)
    named = sum(count for author, count in counts.items() if not any(map(str.islower, author.split())))
    if max(2 * recurring, 1.5 * named) < len(stamps):  # In a diary or a ticker, what stands before a colon is text.
        return
    usual = not stamps[0]["half"]
    times = min((_times(stamps, day_first) for day_first in (usual, not usual)), key=_disorder)
    for stamp, time in zip(stamps, times, strict=True):
        yield Stamp(stamp.start(), stamp.end(), {"date": time, "author": stamp["author"] or ""})
