"""A word's lemma, and the lemmas that a compound is made of, by HanTa's models."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from workbench.linguistics.language.analysis import LONGEST_WORD, is_known, lemmatizer, tagger
from workbench.linguistics.language.words import contracted_parts

_NAMES = ("NE", "NP0", "N(eigen", "SPEC")
_ROOT = re.compile(r"(NN|NE|ADJ|VV|N|WW)(np)?(_VAR\w*|_IRR\w*)?(\(.*)?")
_LINKS = ("FUGE", "LI", "HYPHEN")
_SUFFIXES = "arisierung schaft haft heit keit lich ling sal tum los bar sam ion isch ismus innen chen lein".split()
_SHORTEST_PART, _LONGEST_NAME = 4, 16
_RAREST_PART = -11.0
"""The logarithm of a stem's probability in its class. Rarer short ones are mostly chance: *Verb* in *Verbraucher*."""


@dataclass(frozen=True)
class Analysis:
    lemma: str
    parts: tuple[str, ...]


@cache
def _analyser(language: str) -> Any:
    from workbench.linguistics.language.tagger import tagger_of

    return tagger_of(language).analyser()


@cache
def _own_tags(language: str) -> dict[str, str]:
    """From the usual spelling of a tag, such as VVFIN, to the tagger's."""
    own = list(tagger(language).tag2int)
    return {re.sub("[()]", "", tag): tag for tag in own} | dict(zip(own, own, strict=True))


@lru_cache(500_000)
def analyse(word: str, language: str, lemma: str = "", tag: str = "") -> Analysis:
    """A lemma or tag that the corpus gives is used. Names are left whole."""
    if not word or len(word) > LONGEST_WORD or not any(map(str.isalpha, word)):
        return Analysis(lemma or word, (lemma or word,))
    if len(parts := contracted_parts(word, language)) > 1 and not lemma:
        return analyse(lemmatizer(language)(word) if language == "en" else parts[0], language)
    model = _analyser(language)
    own = "NE" if tag == "PROPN" and language == "de" else _own_tags(language).get(tag or "EMPTY", "EMPTY")
    if word.isupper() and len(word) > 4 and is_known(word.capitalize(), language):  # A heading, not an abbreviation.
        word = word.capitalize()
    found, own = model.analyze(lemma[:LONGEST_WORD] or word, own)
    if own == "NE" and not tag and len(word) >= _LONGEST_NAME and found.lower() not in model.LP_m_t[model.tag2int[own]]:
        found, own = model.analyze(word, "NN")  # Without a context, it takes long unknown compounds for names.
    if not own.startswith(_NAMES) and not is_known(found, language):  # It may have made up a stem, such as *Anschlus*.
        if is_known(word, language):
            found = lemmatizer(language)(word)
        elif language == "de" and _head_length(word) > _head_length(found):
            found = word
    if word.lower().startswith(found.lower() + "s") and word.endswith("ss") and found.endswith("s"):
        found += "s"
    if "ss" in word and "ß" not in word and found.endswith("ß"):
        found = found.replace("ß", "ss")
    lemma = lemma or _spelt_like(word, found)
    return Analysis(lemma, _parts(lemma, own, language))


@lru_cache(500_000)
def _parts(lemma: str, tag: str, language: str) -> tuple[str, ...]:
    if tag.startswith(_NAMES) or not tag.startswith(("NN", "ADJ", "N(")) or len(lemma) < 6:
        return (lemma,)
    if "-" in lemma.strip("-"):
        return tuple(part for piece in filter(None, lemma.split("-")) for part in analyse(piece, language).parts)
    parts = _compounded(lemma, tag, language)
    if language == "de":
        parts = [finer for part in parts for finer in _by_known_stems(part)]
        parts = [*map(_completed, parts[:-1]), parts[-1]]
    return tuple(map(_verb_of, parts) if language == "de" else parts)


def _completed(modifier: str) -> str:
    """*Sprache* for *Sprach*, *Daten* for *Dat*: the commonest noun that it is, or lacks only an ending of."""
    nouns = [
        (found[0], found[1])
        for ending in ("", "e", "en", "um")
        if (found := _stems().get(modifier.lower() + ending)) and found[1][0].isupper()
    ]
    is_common = _stems().get(modifier.lower(), (-99,))[0] > _RAREST_PART + 1
    return max(nouns)[1] if nouns and modifier[0].isupper() and not is_common else modifier


def _head_length(word: str) -> int:
    return next((len(word) - place for place in range(len(word)) if word[place:].lower() in _stems()), 0)


def _verb_of(lemma: str) -> str:
    """A participle that serves as an adjective counts for its verb, unless it is a word of its own by now."""
    if lemma in _stems():
        return lemma
    if lemma.islower() and lemma.endswith(("end", "rnd", "lnd")) and is_known(lemma[:-1], "de"):
        return lemma[:-1]
    return lemmatizer("de")(lemma) if lemma.islower() and lemma.endswith(("t", "en")) else lemma


def _spelt_like(word: str, lemma: str) -> str:
    """The tagger loses the capitals within a word, as in *EU-Kommission*."""
    same = next(
        (place for place, pair in enumerate(zip(word.lower(), lemma.lower(), strict=False)) if len(set(pair)) > 1),
        len(lemma),
    )
    keeps = (
        lemma[:1].isupper()
        and not (word.isupper() and word.lower() != lemma.lower())
        and len(word.lower()) == len(word)
    )
    return word[:same] + lemma[min(same, len(word)) :] if keeps else lemma


def _compounded(lemma: str, tag: str, language: str) -> list[str]:
    """Cut where one root follows another. A prefix goes with the root after it, and a suffix with that before."""
    model = _analyser(language)
    parts = []
    start = reached = 0
    pending: tuple[str, str] | None = None
    for morpheme, kind in model.analyze(lemma, tag, taglevel=3)[1]:
        begins = bool(_ROOT.fullmatch(kind)) or kind.startswith(("PREF", "PTKVZ"))
        if pending and (begins or kind in _LINKS) and min(reached - start, len(lemma) - reached) >= 3:
            parts.append(_root_lemma(lemma[start:reached].lower(), *pending, language))
            start = reached + len(morpheme) if kind in _LINKS else reached
            pending = None
        if _ROOT.fullmatch(kind):
            pending = morpheme, kind
        reached += len(morpheme)
    head = lemma[start:]
    if not parts or len(head) < 3 or head.lower() in _SUFFIXES or len(lemma.lower()) != len(lemma):
        return [lemma]
    return [*parts, head.capitalize() if lemma[0].isupper() else head]


def _root_lemma(stretch: str, root: str, kind: str, language: str) -> str:
    """*Schule* for *schul*, *fördern* for *förder*."""
    model = tagger(language)
    if stretch.endswith(root):
        stretch = stretch.removesuffix(root) + model.stemdict.get(model.tag2int[kind], {}).get(root, root)
        if kind == "NN_VAR_EL" and not stretch.endswith("e"):
            stretch += "e"
        if kind.startswith("VV"):
            return str(model.makelemma([stretch], "VV(INF)"))
    return (
        stretch.capitalize()
        if language == "de" and not (kind.startswith("ADJ") and stretch.endswith(root))
        else stretch
    )


@cache
def _stems() -> dict[str, tuple[float, str]]:
    """The German nouns and adjectives that the tagger knows, as they stand in words: how likely, and their lemma."""
    model = tagger("de")
    found: dict[str, tuple[float, str]] = {}
    for kind in ("ADJ", "NN"):
        number = model.tag2int[kind]
        for stem, likelihood in model.LP_m_t[number].items():
            if (
                len(stem) >= _SHORTEST_PART
                and stem not in _SUFFIXES
                and likelihood > found.get(stem, (_RAREST_PART if len(stem) < 6 else -99,))[0]
            ):
                lemma = model.stemdict.get(number, {}).get(stem, stem)
                found[stem] = likelihood, lemma if kind == "ADJ" else lemma.capitalize()
    elided = (stem for stem in model.LP_m_t[model.tag2int["NN_VAR_EL"]] if f"{stem}e" in found)
    return {stem: found[f"{stem}e"] for stem in elided} | found


@lru_cache(500_000)
def _by_known_stems(lemma: str) -> list[str]:
    """The tagger leaves frequent compounds whole. Cut where both parts are likelier than it (Koehn and Knight 2003)."""
    word, stems = lemma.lower(), _stems()
    best, parts = stems.get(word, (-99.0,))[0], [lemma]
    for place in range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1):
        if (head := stems.get(word[place:])) and (head[1][0].isupper() == lemma[0].isupper()):
            for first in (_modifier(word[:place].removesuffix(link)) for link in ("", "s", "n", "en", "es")):
                if first and (first[0] + head[0]) / 2 > best:
                    best, parts = (first[0] + head[0]) / 2, [*_by_known_stems(first[1]), *_by_known_stems(head[1])]
    return parts


def _modifier(stem: str) -> tuple[float, str] | None:
    """A known stem, or else a longer word that the dictionary has, or that is itself a compound."""
    if stem in _stems() or len(stem) < 6:
        return _stems().get(stem)
    noun = stem.capitalize()
    if is_known(noun, "de"):
        return _RAREST_PART - 1, lemmatizer("de")(noun)
    return (_RAREST_PART - 2, noun) if len(_by_known_stems(noun)) > 1 else None
