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
_AFTER_A_SPEAKER = re.compile(rf"(?m)^([^\W\d][\w.'’-]{{0,24}}(?: [\w.'’-]{{1,25}}){{0,2}}?) ({_MOMENT})(?=\n)")
_FEWEST, _OPENING, _CHARACTERS_FOR_ONE, _RISING = 3, 20_000, 2000, 0.9


def _seconds(code: str) -> int:
    parts = re.findall(r"\d+(?::\d\d)+", code)[0].split(":")
    return sum(int(part) * 60**power for power, part in enumerate(reversed(parts)))


def _are_regular(codes: list[str], opening: str) -> bool:
    """Many, and rising from a recording's first hour."""
    if len(codes) < max(_FEWEST, len(opening) / _CHARACTERS_FOR_ONE):
        return False
    times = list(map(_seconds, codes))
    return times[0] < 3600 and sum(one <= later for one, later in pairwise(times)) >= _RISING * (len(times) - 1)


def blanked(full: str) -> str:
    """Of the same length. A time after a speaker becomes the colon of a label."""
    opening = full[:_OPENING]
    if opening.count(":") < _FEWEST:
        return full
    if _are_regular(_IN_A_TURN.findall(opening), opening):
        return _IN_A_TURN.sub(blank, full)
    labels = _AFTER_A_SPEAKER.findall(opening)
    speakers, codes = [name for name, _ in labels], [code for _, code in labels]
    # Unlike verses and the hours of a diary, the first lies in the first minute.
    if _are_regular(codes, opening) and _seconds(codes[0]) < 60 and 2 * len(set(speakers)) <= len(speakers):
        return _AFTER_A_SPEAKER.sub(lambda label: f"{label[1]}:".ljust(len(label[0])), full)
    return full
