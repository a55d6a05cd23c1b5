"""The time codes that transcription programs put before or after a turn."""

import re
from itertools import pairwise

from workbench.linguistics.formats.excerpts import blank

_MOMENT = r"(?:\d\d?:)?\d\d?:\d\d(?:[.,]\d{1,3})?"
_WITH_HOURS = r"\d\d?:\d\d:\d\d(?:[.,-]\d{1,3})?"
_IN_A_TURN = re.compile(
    rf"(?m)#{_WITH_HOURS}#|\[{_WITH_HOURS}\]|^\[{_MOMENT} --> {_MOMENT}\]|\({_WITH_HOURS}\)$|\({_MOMENT}\)(?=:)"
    rf"|^(?:\[{_MOMENT}\]|{_WITH_HOURS})(?= [^\W\d][\w. ]{{0,30}}: )"
)
"""Without hours or brackets it may be a verse or the time of day, unless a speaker follows."""
_NAME = r"(?P<name>[^\W\d][\w.'’-]{0,24}(?: [\w.'’-]{1,25}){0,2}?)"
_SPAN = rf"(?P<time>{_WITH_HOURS})(?::\d\d)?(?: ?[-–,] ?{_WITH_HOURS}(?::\d\d)?)?"
"""In video editors, frames follow the seconds."""
_MINUTE, _HOUR, _DAY = 60, 3600, 86_400
_LABELS = [
    (re.compile(rf"(?m)^{pattern}"), latest)
    for pattern, latest in (
        (rf"{_NAME} (?P<time>{_MOMENT})(?=\n)", _MINUTE),
        (rf"{_NAME} \[(?P<time>{_WITH_HOURS})\](?!:)", _HOUR),
        (rf"\[(?![A-Z]+\]){_NAME}\] (?P<time>{_WITH_HOURS})(?=\n)", _DAY),
        (rf"{_SPAN}(?: |\n\n?){_NAME}(?<![.])(?=\n+[^\d\n])", _HOUR),
    )
]
"""A speaker with a time, and before when the first must be. Verses and the hours of a diary start later."""
_LINES = [(re.compile(rf"(?m)^{_SPAN}$"), _HOUR), (re.compile(rf"(?m)^(?P<time>{_MOMENT})$"), _MINUTE)]
_ANY_TIME, _STARTING_A_LINE = re.compile(r":\d\d"), re.compile(rf"(?m)^{_WITH_HOURS}")
_FEWEST, _OPENING, _CHARACTERS_FOR_ONE, _RISING, _WITH_A_NAME = 3, 20_000, 2000, 0.9, 0.8


def _seconds(code: str) -> int:
    parts = re.findall(r"\d+(?::\d\d)+", code)[0].split(":")
    return sum(int(part) * 60**power for power, part in enumerate(reversed(parts)))


def _are_regular(codes: list[str], opening: str, latest: int) -> bool:
    """Many, and rising from a first one that is before the `latest` second."""
    if len(codes) < max(_FEWEST, len(opening) / _CHARACTERS_FOR_ONE):
        return False
    times = list(map(_seconds, codes))
    return times[0] < latest and sum(one <= later for one, later in pairwise(times)) >= _RISING * (len(times) - 1)


def _as_label(found: re.Match[str]) -> str:
    """The name and a colon, if they fit into the first line."""
    first, *others = blank(found).split("\n")
    label = f"{found['name']}:"
    return "\n".join([label.ljust(len(first)), *others]) if len(label) <= len(first) else found[0]


def blanked(full: str) -> str:
    """Of the same length. A time beside a speaker becomes the colon of a label."""
    opening = full[:_OPENING]
    if opening.count(":") < _FEWEST or len(_ANY_TIME.findall(opening)) < _FEWEST:
        return full
    timed_lines = len(_STARTING_A_LINE.findall(opening))
    for pattern, latest in _LABELS:
        labels = list(pattern.finditer(opening))
        # A short answer under a time looks like a name, but then the other times have none.
        fewest = max(2 * len({label["name"] for label in labels}), _WITH_A_NAME * timed_lines)
        if len(labels) >= fewest and _are_regular([label["time"] for label in labels], opening, latest):
            return pattern.sub(_as_label, full)
    if _are_regular(_IN_A_TURN.findall(opening), opening, _HOUR):
        return _IN_A_TURN.sub(blank, full)
    for pattern, latest in _LINES:
        if _are_regular(pattern.findall(opening), opening, latest):
            return pattern.sub(blank, full)
    return full
