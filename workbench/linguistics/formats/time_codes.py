"""The time codes of subtitles, and those that transcription programs put before or after a turn."""

import re
from itertools import pairwise

from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.formats.passages import ENDS_OF_SENTENCES
from workbench.linguistics.language.sentences import Span

_MOMENT = r"(?:\d\d?:)?\d\d?:\d\d(?:[.,]\d{1,3})?"
_CUE = re.compile(rf"(?m)^(?:\d+\n\n?)?{_MOMENT} ?--> ?{_MOMENT}.*|\AWEBVTT.*(?:\n.+)*")
"""With its number, or the heading of the file."""
_WITH_HOURS = r"\d\d?:\d\d:\d\d(?:[.,-]\d{1,3})?"
_IN_A_TURN = re.compile(
    rf"(?m)#{_WITH_HOURS}#|\[{_WITH_HOURS}\]|\({_WITH_HOURS}\)"
    rf"|^(?:\[{_MOMENT}\]|{_WITH_HOURS})(?= [^\W\d][\w. ]{{0,30}}: )"
)
"""Without hours or brackets it may be a verse or the time of day, unless a speaker follows."""
_AFTER_A_SPEAKER = re.compile(rf"(?m)^([^\W\d][\w.'’-]{{0,24}}(?: [\w.'’-]{{1,25}}){{0,2}}?)( {_MOMENT})(?=\n[^\n])")
_SPARE_SPACE = re.compile(r"^\s+|\s+$|(?<=\s)\s+")
_FEWEST, _OPENING, _CHARACTERS_FOR_ONE = 3, 20_000, 2000


def _are_regular(code: re.Pattern[str], full: str) -> bool:
    opening = full[:_OPENING]
    fewest = max(_FEWEST, len(opening) / _CHARACTERS_FOR_ONE)
    return opening.count(":") >= fewest and len(code.findall(opening)) >= fewest


def are_subtitles(full: str) -> bool:
    return "-->" in full[:_OPENING] and _are_regular(_CUE, full)


def _blank(code: re.Match[str]) -> str:
    return re.sub(".", " ", code[0])


def blanked(full: str) -> str:
    """Of the same length. A time after a speaker becomes the colon of a label."""
    if are_subtitles(full):
        return _CUE.sub(_blank, full)
    if _are_regular(_IN_A_TURN, full):
        return _IN_A_TURN.sub(_blank, full)
    if _are_regular(_AFTER_A_SPEAKER, full):
        speakers = [name for name, _ in _AFTER_A_SPEAKER.findall(full)]
        changes = sum(one != other for one, other in pairwise(speakers))
        if changes > len(set(speakers)) <= len(speakers) / 2:  # They take turns, unlike the books of the Bible.
            return _AFTER_A_SPEAKER.sub(lambda label: f"{label[1]}:".ljust(len(label[0])), full)
    return full


def by_sentences(full: str, cues: list[Span]) -> list[Span]:
    """A sentence goes on from one subtitle to the next."""
    spans: list[Span] = []
    is_open = False
    for start, end in cues:
        if text := full[start:end].strip(" \n\0\"'”“»«"):
            spans.append((spans.pop()[0] if is_open else start, end))
            is_open = text[-1] not in ENDS_OF_SENTENCES and end - spans[-1][0] < _CHARACTERS_FOR_ONE
    return spans


def without_gaps(excerpt: Excerpt) -> None:
    """Of a text that was `blanked`."""
    excerpt.replace(_SPARE_SPACE, "")
