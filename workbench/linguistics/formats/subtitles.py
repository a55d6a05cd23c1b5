"""Subtitles in SubRip and WebVTT."""

import html
import re
from itertools import pairwise

from workbench.linguistics.formats.excerpts import Excerpt, blank
from workbench.linguistics.formats.passages import ENDS_OF_SENTENCES
from workbench.linguistics.language.sentences import Span

_MOMENT = r"(?:\d\d?:)?\d\d?:\d\d?(?:[.,]\d{1,3})?"
_CUE = re.compile(rf"(?m)^(?:\d+\n\n?|(?<=\n\n).+\n)?{_MOMENT} ?--> ?{_MOMENT}.*")
"""With its number or its name."""
_ABOUT_THE_FILE = re.compile(r"(?:\AWEBVTT|(?<=\n\n)(?:NOTE|STYLE|REGION|::cue)\b).*(?:\n(?!.*-->).+)*")
_TIME_OF_A_WORD = re.compile(rf"<{_MOMENT}>")
_TAG = re.compile(r"(?i)</?(?:[ibucv]|font|lang|ruby)(?:[. ][^<>\n]*)?>|\{\\[^{}\n]*\}|" + _TIME_OF_A_WORD.pattern)
_VOICE = re.compile(r"<v(?:\.\w+)* ([^<>\n]+)>")
_WORD, _REFERENCE = re.compile(r"\S+"), re.compile(r"&(?:[a-zA-Z]{2,8}|#\d{1,7}|#x[\da-fA-F]{1,6});")
_OPENING, _LONGEST_SENTENCE = 2000, 2000
_FEWEST_REPEATS, _MOST_WORDS = 5, 200


def are_subtitles(full: str) -> bool:
    opening = full[:_OPENING]
    if "-->" not in opening:
        return False
    return opening.startswith("WEBVTT") or bool(_CUE.match(opening)) or len(_CUE.findall(opening)) > 2


def _shown_again(before: str, cue: str) -> int:
    """How many words at the start of a subtitle are the last lines of the one before."""
    lines, words = list(filter(str.strip, before.split("\n"))), cue.split()
    endings = (" ".join(lines[first:]).split() for first in range(len(lines)))
    return next((len(ending) for ending in endings if ending == words[: len(ending)]), 0)


def _without_repeats(said: str, starts: list[int], must_roll: bool, has_highlights: bool) -> str:
    """Live and automatic captions roll or grow, so that most subtitles start with words of the one before."""
    cues = [said[start:end] for start, end in pairwise([0, *starts, len(said)])]
    shown = [number for number, cue in enumerate(cues) if cue.strip() and len(cue.split()) <= _MOST_WORDS]
    repeats = {later: _shown_again(cues[earlier], cues[later]) for earlier, later in pairwise(shown)}
    # A song repeats whole subtitles too.
    rolled = sum(
        words > 0 and (has_highlights or words < len(cues[number].split())) for number, words in repeats.items()
    )
    if not must_roll and rolled < max(_FEWEST_REPEATS, len(repeats) / 2):
        return said
    for number, words in repeats.items():
        if words:
            cues[number] = _WORD.sub(blank, cues[number], words)
    return "".join(cues)


def blanked(full: str) -> str:
    """Of the same length, with spaces for all that is not said. A voice becomes a speaker's label."""
    said = _ABOUT_THE_FILE.sub(blank, full) if full.startswith("WEBVTT") else full
    starts = [cue.start() for cue in _CUE.finditer(said)]
    said = _TAG.sub(blank, _VOICE.sub(lambda voice: f"{voice[1]}: ".rjust(len(voice[0])), _CUE.sub(blank, said)))
    return _without_repeats(said, starts, bool(_TIME_OF_A_WORD.search(full)), 2 * full.count("<u>") > len(starts))


def read_references(excerpt: Excerpt) -> None:
    """WebVTT writes & as &amp;"""

    def character(found: re.Match[str]) -> str:
        meant = html.unescape(found[0])
        return meant.replace("\xa0", " ").strip("\u200e\u200f") if len(meant) == 1 else found[0]

    excerpt.replace(_REFERENCE, character)


def by_sentences(full: str, cues: list[Span]) -> list[Span]:
    """A sentence goes on from one subtitle to the next."""
    spans: list[Span] = []
    is_open = False
    for start, end in cues:
        if text := full[start:end].strip(" \n\"'”“»«"):
            spans.append((spans.pop()[0] if is_open else start, end))
            is_open = text[-1] not in ENDS_OF_SENTENCES and end - spans[-1][0] < _LONGEST_SENTENCE
    return spans
