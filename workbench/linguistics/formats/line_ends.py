"""Making running text of lines that a typewriter, a printer or a mail program has wrapped."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from itertools import pairwise

from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.language import analysis, languages

ONLY_DIVIDING = "¬\u00ad"
"""Hyphens that are never a part of a word."""
_AFTER_SUSPENDED_HYPHEN = {"und", "oder", "bzw", "sowie", "vnd", "u"}
_SECOND_COMPOUND = re.compile(r"(?:and|or) \w+-")  # pre- and post-war, but not thous-and
_HYPHEN_AT_END = re.compile(f"[-‐⸗{ONLY_DIVIDING}]\n+(?=([^\\W_]+))")
_ENGLISH_FIRST_HALVES = frozenset(
    "well self ill half quasi twenty thirty forty fifty sixty seventy eighty ninety".split()
)
"""Before another word these keep their hyphen, though a dictionary may list *wellknown* too."""
_SOLID_NONETHELESS = frozenset("illness selfless halfway halfpenny wellness".split())
_LAST_WORD = re.compile(r"[^\W_]+$")
_WORD_OR_COMPOUND = re.compile(r"[^\W\d_]+(?:[-‐][^\W\d_]+)*")
_UNSPACED = "\u3001-\u30ff\u3400-\u9fff\uff01-\uff60"
_BREAK_WITHOUT_SPACE = re.compile(f"\n+(?<=[{_UNSPACED}]\n)(?=[{_UNSPACED}])|(?<=[{_UNSPACED}])\n\n(?=[{_UNSPACED}])")
_UNSPACED_LETTER = re.compile(f"[{_UNSPACED}]")
_SPACE_IN_UNSPACED = re.compile(f" (?<=[{_UNSPACED}] )(?=[{_UNSPACED}])")
_EMPTY_LINE = re.compile("\n\n")
_CLOSING = "\"'”’»«)]」』_*"
_STOPS = tuple(".!?…。！？؟।:")
_PAUSES = (*_STOPS, *",;，、；—")
_WIDEST, _SAMPLED_LINES = 130, 2000


def is_suspended(word: str, text: str, place: int) -> bool:
    """Whether the hyphen before this word, which starts at this place, is that of *Ein- und Ausgang*."""
    return word in _AFTER_SUSPENDED_HYPHEN or bool(_SECOND_COMPOUND.match(text, place))


def without_letter_spacing(line: str) -> str:
    """A PDF seems to have spaces between Chinese or Japanese characters that are set widely."""
    return line if line.isascii() else _SPACE_IN_UNSPACED.sub("", line)


def ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSING).endswith(_STOPS)


def breaks_word(line: str, following: str) -> bool:
    return line[-1] in f"-‐⸗{ONLY_DIVIDING}" and line[-2:-1].isalpha() and following[0].islower()


def _room_taken(line: str, following: str) -> int:
    """How wide the line would be with the next word."""
    return len(line) + (1 if _UNSPACED_LETTER.match(following) else 1 + len(following.partition(" ")[0]))


def wrapping_width(lines: Sequence[str]) -> int:
    """The width to which prose was wrapped, or 0 if these are verses, sentences, postings or a list."""
    middle = max(len(lines) - _SAMPLED_LINES, 0) // 2
    lines = lines[middle : middle + _SAMPLED_LINES]
    if len(lines) < 2:
        return 0
    width = sorted(map(len, lines))[len(lines) * 19 // 20]
    unspaced = 2 * sum(bool(_UNSPACED_LETTER.match(line)) for line in lines) > len(lines)
    if not (12 if unspaced else 25) <= width <= _WIDEST:
        return 0
    open_ends = [pair for pair in pairwise(lines) if not pair[0].rstrip(_CLOSING).endswith(_PAUSES)]
    running_on = [pair for pair in open_ends if not pair[1][0].isupper() and not pair[1][0].isdigit()]
    # Without any full stop, as in lower-cased postings, only lines that are filled to the margin tell.
    has_stops = 20 * sum(ends_sentence(line) or ". " in line for line in lines) >= len(lines)
    least = 0.7 if has_stops else 0.95
    full = sum(_room_taken(*pair) >= least * width for pair in running_on)
    if not has_stops:
        return width if len(lines) >= 5 and full >= 0.8 * (len(lines) - 1) else 0
    return width if full >= 0.3 * (len(lines) - 1) and full >= 0.75 * len(running_on) else 0


def runs_on(line: str, following: str, width: int) -> bool:
    """Whether the next line belongs to the same paragraph of wrapped prose."""
    if not ends_sentence(line) and following[0].islower():
        return True
    return _room_taken(line, following) >= (0.9 if ends_sentence(line) else 0.7) * width


def _is_verse(text: str) -> bool:
    lines = text.split("\n")
    return len(lines) > 2 and all(line.lstrip("\"'“‘„»«(")[:1].isupper() for line in lines if line)


class Unwrapper:
    """Joins the lines of one text. Whether a hyphen is real is told by the rest of the text, or by a dictionary."""

    def __init__(self, text: str) -> None:
        self._text = text

    @cached_property
    def _spellings(self) -> Counter[str]:
        return Counter(_WORD_OR_COMPOUND.findall(self._text.lower().replace("‐", "-")))

    @cached_property
    def _language(self) -> str:
        language = languages.guess([self._text])[0] or ""
        return language if analysis.has_lemmas(language) else ""

    @cached_property
    def _divides_words(self) -> bool:
        """Not so where a proofreader or a mail program has left only real hyphens at the ends of lines."""
        verdicts = [self._by_spellings(*halves) for halves in map(_halves, _HYPHEN_AT_END.finditer(self._text))]
        return verdicts.count(False) <= 2 * verdicts.count(True) + 2

    def unwrap(self, excerpt: Excerpt) -> None:
        if "\n" not in excerpt.text:
            return
        if ("-\n" in excerpt.text or not excerpt.text.isascii()) and _HYPHEN_AT_END.search(excerpt.text):
            is_verse = _is_verse(excerpt.text)
            excerpt.replace(_HYPHEN_AT_END, lambda found: self._at_hyphen(found, is_verse))
        if not excerpt.text.isascii():
            excerpt.replace(_BREAK_WITHOUT_SPACE, "")
        if "\n\n" in excerpt.text:
            excerpt.replace(_EMPTY_LINE, " ")
        excerpt.text = excerpt.text.replace("\n", " ")

    def _at_hyphen(self, found: re.Match[str], is_verse: bool) -> str:
        hyphen, (first, second) = found[0][0], _halves(found)
        if not first:
            return found[0]
        if hyphen in ONLY_DIVIDING:
            return ""
        in_capitals = len(first) > 1 and (first + second).isupper()
        if (is_verse and not in_capitals) or is_suspended(second, found.string, found.end()):
            return found[0]
        if not (first[-1].isalpha() and second[0].isalpha()) or (second[0].isupper() and not in_capitals):
            return hyphen
        return "" if self._is_one_word(first, second) else hyphen

    def _by_spellings(self, first: str, second: str) -> bool | None:
        solid, hyphenated = (self._spellings[f"{first}{mark}{second}".lower()] for mark in ("", "-"))
        return None if solid == hyphenated else solid > hyphenated

    def _is_one_word(self, first: str, second: str) -> bool:
        if (verdict := self._by_spellings(first, second)) is not None:
            return verdict
        if not self._divides_words:
            return False
        if self._language == "en" and first.lower() in _ENGLISH_FIRST_HALVES and len(second) > 3:
            return not analysis.is_known(second, "en") or first.lower() + second in _SOLID_NONETHELESS
        if not self._language or analysis.is_known(first + second, self._language):
            return True
        if self._language not in ("en", "fr", "pt", "ru"):  # The others write new compounds solid.
            return True
        return not all(len(half) > 1 and analysis.is_known(half, self._language) for half in (first, second))


def _halves(found: re.Match[str]) -> tuple[str, str]:
    first = _LAST_WORD.search(found.string[max(found.start() - 40, 0) : found.start()])
    return first[0] if first else "", found[1]
