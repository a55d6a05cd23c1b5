"""Forms that the dictionary has given to another word. It has one lemma for each, so *porter* lacks *porte*."""

from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from itertools import takewhile

import pyarrow.compute as pc

from workbench.linguistics.language import analysis

_NEIGHBOURS, _FEWEST = 10, 2
"""So many lemmas are looked at on either side, in the order of their endings."""
_ALIKE, _USUAL = 0.5, 0.3
"""The share of the word's endings that a lemma must have, and the share of such lemmas that makes an ending usual."""

Ending = tuple[str, str]
"""What a form takes from the end of its lemma, and what it adds."""


@lru_cache(2)
def _backwards(language: str) -> list[str]:
    """The lemmas that have other forms, spelt backwards and in order."""
    forms, lemmas = analysis.dictionary(language)
    inflected = pc.unique(lemmas.filter(pc.not_equal(forms, lemmas)))
    return sorted(pc.utf8_reverse(inflected.filter(pc.utf8_is_lower(inflected))).to_pylist())


def _endings(lemmas: list[str], language: str) -> dict[str, set[Ending]]:
    found: dict[str, set[Ending]] = {lemma: set() for lemma in lemmas}
    for form, lemma in analysis.entries_of(lemmas, language):
        if form != lemma and form.islower():
            shared = sum(takewhile(bool, map(str.__eq__, form, lemma)))
            found[lemma].add((lemma[shared:], form[shared:]))
    return found


def _of_german(lemma: str) -> frozenset[str]:
    """Its dictionary is mended, but for adjectives with a capital: *Tote* lacks *Toten*, and *sozial* *Soziale*."""
    if lemma.istitle():
        return frozenset([f"{lemma}n"] if lemma.endswith("e") else [])
    inflected = (lemma + ending for ending in ("e", "em", "en", "er", "es"))
    return frozenset(form.capitalize() for form in inflected if analysis.lemmatizer("de")(form) == lemma)


def _of_english(lemma: str) -> frozenset[str]:
    """Participles that are words of their own, as *living* is."""
    lemma_of = analysis.lemmatizer("en")
    stems = lemma, lemma.removesuffix("e"), lemma + lemma[-1:]
    forms = [stem + ending for stem in stems for ending in ("ed", "ing") if analysis.is_known(stem + ending, "en")]
    is_verb = lemma in map(lemma_of, forms)
    return frozenset(form for form in forms if is_verb and lemma_of(form) == form)


@lru_cache(1000)
def lacking_forms(lemma: str, language: str) -> frozenset[str]:
    """Those that it would have if it were inflected like the words that rhyme with it."""
    if language == "de":
        return _of_german(lemma)
    if language == "en":
        return _of_english(lemma)
    if not analysis.has_lemmas(language):
        return frozenset()
    backwards = _backwards(language)
    place = bisect_left(backwards, lemma[::-1])
    rhymes = [word[::-1] for word in backwards[max(place - _NEIGHBOURS, 0) : place + _NEIGHBOURS + 1]]
    endings = _endings([lemma, *rhymes], language)
    own = endings.pop(lemma)
    alike = [others for others in endings.values() if own and len(own & others) >= _ALIKE * len(own)]
    times = Counter(ending for others in alike for ending in others - own)
    usual = (ending for ending, count in times.items() if count >= max(_FEWEST, _USUAL * len(alike)))
    return frozenset(lemma.removesuffix(taken) + added for taken, added in usual if lemma.endswith(taken))
