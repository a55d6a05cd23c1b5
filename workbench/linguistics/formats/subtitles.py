"""Subtitles in SubRip and WebVTT."""

import re

from workbench.linguistics.formats.excerpts import blank
from workbench.linguistics.formats.passages import ENDS_OF_SENTENCES
from workbench.linguistics.language.sentences import Span

_MOMENT = r"(?:\d\d?:)?\d\d?:\d\d?(?:[.,]\d{1,3})?"
_CUE = re.compile(rf"(?m)^(?:\d+\n\n?|(?<=\n\n).+\n)?{_MOMENT} ?--> ?{_MOMENT}.*")
"""With its number or its name."""
_ABOUT_THE_FILE = re.compile(r"(?:\AWEBVTT|(?<=\n\n)(?:NOTE|STYLE|REGION|::cue)\b).*(?:\n(?!.*-->).+)*")
_TIME_OF_A_WORD = re.compile(rf"<{_MOMENT}>")
_TAG = re.compile(r"(?i)</?(?:[ibucv]|font|lang|ruby)(?:[. ][^<>\n]*)?>|\{\\[^{}\n]*\}|" + _TIME_OF_A_WORD.pattern)
_VOICE = re.compile(r"<v(?:\.\w+)* ([^<>\n]+)>")
_OPENING, _LONGEST_SENTENCE = 2000, 2000


def are_subtitles(full: str) -> bool:
    opening = full[:_OPENING]
    if "-->" not in opening:
        return False
    return opening.startswith("WEBVTT") or bool(_CUE.match(opening)) or len(_CUE.findall(opening)) > 2


def _without_repeats(full: str) -> str:
    """Automatic captions roll: each line is shown again above the next."""
    lines, before = full.split("\n"), list[str]()
    for number, line in enumerate(lines):
        if words := line.split():
            lines[number], before = " " * len(line) if words == before else line, words
    return "\n".join(lines)


def blanked(full: str) -> str:
    """Of the same length, with spaces for all that is not said. A voice becomes a speaker's label."""
    said = _CUE.sub(blank, _ABOUT_THE_FILE.sub(blank, full) if full.startswith("WEBVTT") else full)
    said = _TAG.sub(blank, _VOICE.sub(lambda voice: f"{voice[1]}: ".rjust(len(voice[0])), said))
    return _without_repeats(said) if _TIME_OF_A_WORD.search(full) else said


def by_sentences(full: str, cues: list[Span]) -> list[Span]:
    """A sentence goes on from one subtitle to the next."""
    spans: list[Span] = []
    is_open = False
    for start, end in cues:
        if text := full[start:end].strip(" \n\"'”“»«"):
            spans.append((spans.pop()[0] if is_open else start, end))
            is_open = text[-1] not in ENDS_OF_SENTENCES and end - spans[-1][0] < _LONGEST_SENTENCE
    return spans
