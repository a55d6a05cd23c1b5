"""Changing a text while remembering where each character stood, since the ids of hits count in the unchanged text."""

import re
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from operator import itemgetter

Places = list[tuple[int, int]]
"""From each pair's first number on, a text follows its source from the second on. Before the first pair they agree."""
_START = itemgetter(0)
_SPARE_SPACE = re.compile(r"^\s+|\s+$|(?<=\s)\s+")


def blank(found: re.Match[str]) -> str:
    """Spaces in its place, with its line ends."""
    return re.sub(".", " ", found[0])


def source_of(places: Sequence[tuple[int, int]], place: int) -> int:
    before = bisect_right(places, place, key=_START)
    start, source = places[before - 1] if before else (0, 0)
    return source + place - start


def places_within(places: Sequence[tuple[int, int]], start: int, end: int) -> Places:
    """Those of a stretch of the text."""
    inner = places[bisect_right(places, start, key=_START) : bisect_right(places, end - 1, key=_START)]
    return [(0, source_of(places, start)), *((place - start, source) for place, source in inner)]


@dataclass(slots=True)
class Excerpt:
    text: str
    places: Places = field(default_factory=list)

    def replace(self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str]) -> None:
        """As `re.sub`. What is put in has the place of the start of what it replaces."""
        pieces: list[str] = []
        places: Places = []
        done = size = 0
        for found in pattern.finditer(self.text):
            new = replacement if isinstance(replacement, str) else replacement(found)
            if new != found[0]:
                kept = self.text[done : found.start()] + new
                if kept:
                    places += self._moved(done, done + len(kept), size)
                pieces.append(kept)
                done, size = found.end(), size + len(kept)
        if pieces:
            if done < len(self.text):
                places += self._moved(done, len(self.text), size)
            self.text, self.places = "".join(pieces) + self.text[done:], places

    def close_gaps(self) -> None:
        """Those that are left where something has been taken out."""
        self.replace(_SPARE_SPACE, "")

    def _moved(self, start: int, end: int, to: int) -> Places:
        return [(place + to, source) for place, source in places_within(self.places, start, end)]

    def place_of(self, source: int) -> int:
        """Where a character of the source now stands, or the next one that is left."""
        return bisect_right(range(len(self.text)), source - 1, key=lambda place: source_of(self.places, place))
