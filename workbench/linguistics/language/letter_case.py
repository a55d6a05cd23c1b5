"""Capital and small letters, by each language's rules. Languages are given by their codes."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import chain, compress

import numpy as np
import regex

from workbench.data.tokens import Labels, Tokens
from workbench.linguistics.language.spelling import all_at_once, normalize

TURKIC = ("tr", "az", "crh")
"""Here I and ı are one letter, and İ and i another."""
_GREEK = ("el", "grc")
_GREEK_ACCENTS = regex.compile(r"(?<=\p{Greek}\p{M}*)[\u0300\u0301\u0313\u0314\u0342]")
_MAY_HAVE_LOST = regex.compile(r"SS|\p{Greek}")


def lower(text: str, language: str) -> str:
    if language in TURKIC:
        text = text.replace("I\u0307", "i").replace("I", "ı")
    return text.replace("İ", "i").lower()


def upper(text: str, language: str) -> str:
    """Greek in capitals has no accents."""
    if language in TURKIC:
        return text.replace("i", "İ").upper()
    if language in _GREEK:
        return unicodedata.normalize("NFC", _GREEK_ACCENTS.sub("", unicodedata.normalize("NFD", text)).upper())
    return text.upper()


def capitalized(word: str, language: str) -> str:
    """As at the start of a sentence."""
    if language == "nl" and word.startswith("ij"):
        return f"IJ{word[2:]}"
    return (upper(word[:1], language) if language in TURKIC else word[:1].upper()) + word[1:]


def in_small_letters(words: Sequence[str], language: str, beside: Sequence[str] = ()) -> list[str]:
    """Capitals lack the ß of *Straße* and the accent of *οδός*.

    So a word in capitals becomes the word that it stands for, if exactly one of these words or those `beside` fits.
    """
    small = _all_lowered(words, language)
    capitals = compress(range(len(words)), map(str.isupper, words))
    doubtful = [place for place in capitals if len(words[place]) > 1 and _MAY_HAVE_LOST.search(words[place])]
    if not doubtful:
        return small
    meant: dict[str, set[str]] = {words[place]: set() for place in doubtful}
    has_greek = max(meant) >= "\u0370"
    for word, own in zip(chain(words, beside), chain(small, _all_lowered(beside, language)), strict=True):
        if ("ss" in own or "ß" in own) and not word.isupper():
            meant.get(own.upper(), set()).add(own)
        elif has_greek and own >= "\u0370" and not word.isupper():
            meant.get(upper(own, "el"), set()).add(own)
    for place in doubtful:
        if len(meant[words[place]]) == 1:
            (small[place],) = meant[words[place]]
    return small


def _all_lowered(words: Iterable[str], language: str) -> list[str]:
    return all_at_once(lambda text: normalize(lower(text, language)), words)


def lowered(tokens: Tokens, row_languages: Sequence[str], beside: Sequence[str] = ()) -> Tokens:
    return _respelt(tokens, row_languages, TURKIC, lambda code: in_small_letters(tokens.vocabulary, code, beside))


def raised(tokens: Tokens, row_languages: Sequence[str]) -> Tokens:
    def in_capitals(language: str) -> list[str]:
        return all_at_once(lambda text: normalize(upper(text, language)), tokens.vocabulary)

    return _respelt(tokens, row_languages, TURKIC + _GREEK, in_capitals)


def _respelt(
    tokens: Tokens, row_languages: Sequence[str], special: Sequence[str], spellings: Callable[[str], list[str]]
) -> Tokens:
    """`spellings` gives the vocabulary by one language's rules. All but the special languages have the same."""
    rules = Labels.of(code if code in special else "" for code in row_languages)
    if len(rules.names) < 2:
        return tokens.respelt(spellings(rules.names[0] if rules.names else ""))
    words = Labels.of(chain.from_iterable(map(spellings, rules.names)))
    chosen = words.ids[rules.ids[tokens.rows()].astype(np.int64) * len(tokens.vocabulary) + tokens.words]
    return replace(tokens, words=chosen, vocabulary=words.names).keep(np.ones(len(tokens), bool))
