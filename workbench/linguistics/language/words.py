"""What a word is, for the index, queries, counts, views and Tokenize.

ICU finds words by Unicode's rules (UAX 29), and by dictionary in Chinese, Japanese, Thai and their like. Here each
language's elided words are cut off, and so are marks that those rules would join to a word. `splitting` gives the same
result for whole corpora.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, pairwise

import regex
from icu4py.breakers import WordBreaker

from workbench.linguistics.language.spelling import with_plain_apostrophes, word_forms

Span = tuple[int, int]
SPACE = r"\s\u200b"
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Line_Break=Complex_Context}"
"""The scripts that have no spaces between words."""

_CHUNK = regex.compile(f"[^{SPACE}]+")
_VISIBLE = regex.compile(r"[\P{Cf}\u00ad](?:.*[\P{Cf}\u00ad\u200c])?", regex.S)
_UNSPACED = regex.compile(f"[{UNSPACED}]")
_LETTER_OR_DIGIT = regex.compile(r"[\p{L}\p{N}]")
_LETTER = r"(?:\p{L}\p{M}*)"
_OWN_LETTER = regex.compile(r"\p{Co}(?<=[\p{Latin}\p{M}]\p{Co}{1,4})(?=\p{Co}{0,3}\p{Latin})")
"""Of private use, as in editions of manuscripts. At the edge of a word, it may as well be a bullet or an emoji."""
_JOINED_BY_ICU = frozenset("_.:;；，：．")
_SEPARATING = rf"""
    (?<![\p{{L}}\p{{M}}\p{{N}}]) _ | _ (?![\p{{L}}\p{{N}}])             # _very_, but not snake_case
  | (?<={_LETTER}{{3}}) \. | \. (?={_LETTER}{{3}} | \p{{Lu}}\p{{Ll}})   # end.Next, but not z.B or U.S.A
  | [;；，：．]
"""
_MARKS = regex.compile(rf"{_SEPARATING} | : (?!in(?:nen)?\b)", regex.X)  # Lehrer:innen
_MARKS_BUT_ENDINGS = regex.compile(rf"{_SEPARATING} | : (?!\p{{Ll}})", regex.X)  # EU:n
_COLON_BEFORE_ENDINGS = ("fi", "sv")
_ENDING_OF_NUMBER = regex.compile(r"(?<=\d)'(?=\p{Ll})")  # 1990's, 1990'da
_ELIDED = {
    "fr": r"[cçdjlmnst]'|(?:jus|lors|puis|quoi)?qu'",
    "it": r"(?:[cdlmnstv]|gl|un|po|(?:a|co|da|de|ne|que|su)ll|quest)'|\p{L}*[^\P{L}aeiou]'(?=[aeiouhàèéìòù])",
    "ca": r"[dlmnst]'|(?<=\p{L}{2})'(?:[lmnst]|[ln]s)\b",
    "oc": r"[dlmnst]'|qu'",
    "el": r"(?:[θκμνστ]|απ|γι|κατ|μετ|παρ|αλλ|όλ|εξ|υπ|επ|δι)'",
    "grc": r"(?:[\p{L}\p{M}]*(?-i:[βγδζθκλμξπρστφχψΓΔΘΚΜΤ])|δι|ἵν|τ[ιί]ν)'",
    "ga": r"[bdm]'",
    "pt": r"[dn]'",
    "mt": r"[bfmtx]'",
}
_CLITICS = {
    language: regex.compile(rf"(?i)(?:(?<![\p{{L}}\p{{M}}\p{{N}}\u00ad])|(?='))(?:{pattern})")
    for language, pattern in _ELIDED.items()
}
_ENDINGS = {"en": "n't|'(?:s|d|m|re|ve|ll)", "de": "'s", "nl": "'s", "tr": r"'\p{L}+", "az": r"'\p{L}+"}
_CONTRACTED = {language: regex.compile(rf"(?i)(.+?)({ending})+") for language, ending in _ENDINGS.items()}
_LONGEST_REMEMBERED = 24
_REACH = 150
"""So many characters on each side of a place decide whether a word ends there."""


def is_word(token: str) -> bool:
    """Whether it has a letter or digit. The other tokens are punctuation."""
    return token.isalnum() or _LETTER_OR_DIGIT.search(token) is not None


def is_unspaced(text: str) -> bool:
    return not text.isascii() and _UNSPACED.search(text) is not None


@lru_cache(50_000)
def _remembered_spans(chunk: str, language: str) -> tuple[Span, ...]:
    return tuple(_spans(chunk, language))


def bounds_in(text: str, language: str) -> list[int]:
    """Where tokens start or end, in lines that have no other white space. No line has a say in another."""
    text = _OWN_LETTER.sub("x", with_plain_apostrophes(text))
    # By the pieces' lengths, since ICU's own offsets count in UTF-16.
    bounds = {0, *accumulate(map(len, WordBreaker(text, "en")))}
    if not _JOINED_BY_ICU.isdisjoint(text):
        for mark in (_MARKS_BUT_ENDINGS if language in _COLON_BEFORE_ENDINGS else _MARKS).finditer(text):
            bounds.update(mark.span())
    if "'" in text:
        for ending in _ENDING_OF_NUMBER.finditer(text):
            bounds.difference_update(ending.span())
        for clitic in _CLITICS[language].finditer(text) if language in _CLITICS else ():
            bounds.difference_update(range(*clitic.span()))
            bounds.update(clitic.span())
    return sorted(bounds)


def visible_part(text: str, start: int, end: int) -> Span:
    """Of a token, without the invisible characters at its edges. It may be empty."""
    found = _VISIBLE.search(text, start, end)
    return found.span() if found and found[0].strip("\u00ad") else (start, start)


def _spans(chunk: str, language: str) -> list[Span]:
    """The words and marks of a stretch of text without white space."""
    spans = list(pairwise(bounds_in(chunk, language)))
    if chunk.isprintable():
        return spans
    return [(start, end) for start, end in (visible_part(chunk, *span) for span in spans) if start < end]


def token_spans(text: str, language: str = "") -> Iterator[Span]:
    """Where each word and each punctuation mark starts and ends. `language` is a code such as `fr`."""
    for chunk in _CHUNK.finditer(text):
        shift = chunk.start()
        if chunk[0].isascii() and chunk[0].isalnum():
            yield chunk.span()
        else:
            find = _remembered_spans if len(chunk[0]) <= _LONGEST_REMEMBERED else _spans
            yield from ((shift + start, shift + end) for start, end in find(chunk[0], language))


def tokens_in(text: str, language: str = "") -> list[str]:
    """The words and marks as they are written."""
    return [text[start:end] for start, end in token_spans(text, language)]


def is_whole(text: str, start: int, end: int, language: str = "") -> bool:
    """Whether this stretch of the text neither begins nor ends inside a word."""
    return not _is_inside_word(text, start, language) and not _is_inside_word(text, end, language)


def _is_inside_word(text: str, place: int, language: str) -> bool:
    if not 0 < place < len(text) or text[place - 1].isspace() or text[place].isspace():
        return False
    left = max(text.rfind(" ", max(place - _REACH, 0), place) + 1, place - _REACH)
    around = text[left : place + _REACH].partition(" ")[0]
    return any(start < place - left < end for start, end in token_spans(around, language))


def neighbours(text: str, start: int, end: int, distance: int, language: str = "") -> str:
    """Up to the fifth word beside a hit, from this distance on: to its left if the distance is negative."""
    side = text[max(start - _REACH, 0) : start] if distance < 0 else text[end : end + _REACH]
    chunks = side.split()
    found: list[str] = []
    for chunk in reversed(chunks) if distance < 0 else chunks:
        own = [token for token in tokens_in(chunk, language) if is_word(token)]
        found += reversed(own) if distance < 0 else own
        if len(found) >= 5:
            break
    return " ".join(word_forms(found[abs(distance) - 1 : 5]))


def contracted_parts(word: str, language: str) -> list[str]:
    """*do* and *n't* for *don't*, as taggers and treebanks have it. Any other word is its only part."""
    found = _CONTRACTED[language].fullmatch(word) if "'" in word and language in _CONTRACTED else None
    return [found[1], *found.captures(2)] if found else [word]
