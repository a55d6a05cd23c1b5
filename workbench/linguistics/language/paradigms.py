"""Forms that the dictionary has given to another word. It has one lemma for each, so *porter* lacks *porte*."""

from bisect import bisect_left
from collections import Counter
from functools import lru_cache
from itertools import takewhile

import pyarrow.compute as pc

from workbench.linguistics.language import analysis

_ALEFS = ("ا", "أ", "إ", "آ")
_PRONOUNS = "ي ك ه ها نا كم كن كما هم هن هما".split()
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
    return frozenset(lemma.removesuffix(taken) + added for taken, added in usual if lemma[1:].endswith(taken))


def with_any_alef(word: str) -> set[str]:
    """Arabic print often leaves the hamza off a word's first alef."""
    if word[:1] not in _ALEFS:
        return {word}
    return {alef + word[1:] for alef in (_ALEFS if word[0] == _ALEFS[0] else (_ALEFS[0], word[0]))}


def with_arabic_clitics(word: str) -> set[str]:
    """With a conjunction and a preposition before it, and the article before or a pronoun after."""
    hosts = set[str]()
    for own in with_any_alef(word):
        bound = own[:-1] + "ت" if own.endswith("ة") else own
        hosts |= {own, f"ال{own}", *(bound + pronoun for pronoun in _PRONOUNS)}
    governed = {preposition + host for host in hosts for preposition in ("", "ب", "ك", "ل")}
    governed |= {"ل" + host[2 if host.startswith("الل") else 1 :] for host in hosts if host.startswith("ال")}
    return {conjunction + host for host in governed for conjunction in ("", "و", "ف")}
