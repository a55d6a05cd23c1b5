"""Mending simplemma's dictionaries by what HanTa's taggers have seen in their training corpora.

A dictionary has one lemma for each form, and often not the usual one: *gan* for *gone*, *fällen* for *fällt*, *Quell*
for *Quelle*. The tagger knows how often a word is a noun or a verb, but invents stems. So each checks the other.
A change here needs new versions of the prepared data and of the kept corpora.
"""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

Entries = dict[str, str]
"""From a form to its lemma."""

_EXCEPTIONS = {
    "de": {
        "Bär": "Bären",
        "denken": "gedacht",
        "eigen": "eigne eigner eignes eignem",
        "Eiche": "Eichen",
        "fallen": "fällt fällst",
        "gefallen": "gefällt",
        "Gedanke": "Gedankens",
        "gelangen": "gelangt",
        "Glaube": "Glauben Glaubens",
        "Glied": "Glieder",
        "Grab": "Gräbern",
        "essen": "gegessen",
        "heißen": "heiße",
        "Herz": "Herzens",
        "hinzunehmen": "hinzunehmen",
        "Junge": "Junge Jungen",
        "letzt": "letzte letztem letzten letzter letztes",
        "Miss": "Miß",
        "Preußen": "Preußen Preußens",
        "Rabatt": "Rabatte",
        "Ross": "Ross Roß Rosse Rosses Rossen Rösser Rössern",
        "Schoß": "Schoß Schoße Schoßes Schöße Schößen",
        "Schuld": "Schulden",
        "schwören": "geschworen",
        "sehen": "sehn gesehn",
        "Wille": "Willens",
        "wissen": "weißt",
        "Wunsch": "Wünschen",
        "zugestehen": "zugestanden",
        "Zweck": "Zwecken",
    },
    "en": {
        "bad": "worse",
        "do": "don",
        "fix": "fixing fixed",
        "mass": "masses",
        "meaning": "meaning",
        "medium": "media",
        "meeting": "meeting",
        "moral": "morals",
        "painting": "painting",
        "sale": "sales",
        "singe": "singed",
        "wife": "wives",
    },
    "nl": {"reden": "reden redenen", "rijden": "reed", "staan": "stonden", "staat": "staat"},
}
"""Lemmas with those of their common forms that the rules do not get right."""
_WITHOUT_TAGGER = {
    "es": {"mío": "mía mías", "muy": "muy", "tuyo": "tuya tuyas", "ver": "visto"},
    "fr": {"avoir": "auras", "être": "sommes", "toi": "te"},
    "it": {
        "al": "al alla alle",
        "dal": "dalla dalle",
        "del": "della delle",
        "dire": "detto",
        "nel": "nella nelle",
        "sul": "sui sulla sulle",
    },
    "pt": {
        "dele": "dele dela deles delas",
        "desse": "desse dessa desses dessas",
        "deste": "deste desta destes destas",
        "disto": "disto",
        "nele": "nele nela neles nelas",
        "no": "no na nas",
        "pelo": "pelo pela pelos pelas",
        "seu": "sua suas",
        "um": "uma umas",
    },
}
"""Of these languages only the worst is mended: *uma* is no form of a verb *umar*."""
LANGUAGES = tuple(_EXCEPTIONS)
_VERB, _ADJECTIVE = ("VV", "WW("), ("ADJ(", "AJ0")
_NOUN = re.compile(r"NN[01]?|N\(soort,ev.*")
"""Neither plurals, nor German adjectives and infinitives that serve as nouns."""
_PARTICIPLES = "t", "en", "nd"
"""They stay with their verbs."""
_MOSTLY = 2 / 3
"""The share of its uses that a word needs to become its own lemma."""
_ALSO = 0.1
"""With this share it is a word of its own too."""
_DOUBLES_ITS_LAST = re.compile("[^aeiou]*[aeiou][^aeiouwxy]")
"""So *griping* is no form of *grip*."""
_BEFORE_VOWEL = "(?=[aeiouäöü])"


class Reading(NamedTuple):
    lemma: str
    tag: str
    """The commonest with this lemma."""
    share: float


class _Witness:
    """What a tagger has seen."""

    def __init__(self, model: Any) -> None:
        self._model = model
        commonest = list(model.cache.values())[:100]
        self._once = min(weight for tags in commonest for _, weight in tags)
        self.words: list[str] = [word for word in model.cache if word.isalpha()]

    def tags(self, word: str) -> Counter[str]:
        """How often it has each. Rare words also have guessed tags, whose weights are no whole number of times."""
        times = ((tag, math.exp(weight - self._once)) for tag, weight in self._model.cache.get(word.lower(), ()))
        whole = ((tag, round(own)) for tag, own in times if math.isclose(own, round(own), rel_tol=3e-4))
        return Counter({self._model.int2tag[tag]: own for tag, own in whole})

    def times(self, word: str) -> int:
        return self.tags(word).total()

    def is_verb(self, word: str) -> bool:
        return any(tag.startswith(_VERB) for tag in self.tags(word))

    def readings(self, word: str) -> list[Reading]:
        """In this letter case, with the usual one first. A guess for a word that it has never seen."""
        model, weights, tags = self._model, defaultdict[str, float](float), dict[str, str]()
        for tag, times in self.tags(word).most_common():
            lemma = model.analyze(word, tag)[0]
            weights[lemma] += times * math.exp(model.LP_case_t[model.tag2int[tag]][word[0].isupper()])
            tags.setdefault(lemma, tag)
        if not weights:
            lemma, tag = model.analyze(word)
            return [Reading(lemma, tag, 1)]
        found = (Reading(lemma, tags[lemma], weight / sum(weights.values())) for lemma, weight in weights.items())
        return sorted(found, key=lambda reading: -reading.share)

    def has_stem(self, noun: str) -> bool:
        """Perhaps only in compounds."""
        return noun.lower() in self._model.LP_m_t.get(self._model.tag2int.get("NN"), ())


def _lemma(word: str, entries: Entries) -> str:
    return entries.get(word) or entries.get(word.lower(), word)


def _own_lemmas(entries: Entries, lemmas: set[str], witness: _Witness) -> Iterator[tuple[str, str]]:
    """Words that are the lemma of their other forms, but not of themselves."""
    for word in lemmas:
        if (given := _lemma(word, entries)) == word or len(word) < 3 or not word.isalpha():
            continue
        times, is_lengthened = witness.times(word), len(given) > len(word)
        if not (times or is_lengthened or (word.endswith("e") and witness.has_stem(word))) or word.endswith("ing"):
            continue
        lemma, tag, share = witness.readings(word)[0]
        is_adjective = is_lengthened and tag.startswith(_ADJECTIVE) and not word.endswith(_PARTICIPLES)
        if lemma == word and share >= _MOSTLY and (_NOUN.fullmatch(tag) or tag.startswith(_VERB) or is_adjective):
            yield word, word


def _verbs(entries: Entries, lemmas: set[str], witness: _Witness) -> Iterator[tuple[str, str]]:
    """Forms of common verbs that have no lemma but themselves, or one that was never seen."""
    misspelt = {verb + letter for verb in filter(witness.is_verb, lemmas) for letter in ("e", verb[-1])}
    rare = (form for form, lemma in entries.items() if lemma in misspelt and form.endswith(("ed", "ing")))
    for word in {*filter(witness.is_verb, witness.words), *rare}:
        given = _lemma(word, entries)
        is_infinitive = word.endswith("en") and entries.get(f"{word}d") == word
        if is_infinitive or (given != word and witness.times(given)):
            continue
        lemma, tag, _ = witness.readings(word)[0]
        if word in (f"{lemma}ing", f"{lemma}ed") and _DOUBLES_ITS_LAST.fullmatch(lemma):
            continue
        if lemma != given and tag.startswith(_VERB) and lemma in lemmas and witness.is_verb(lemma):
            yield word, lemma


def _with_one_spelling(entries: Entries, lemmas: set[str], witness: _Witness) -> Iterator[tuple[str, str]]:
    """One lemma for the forms with ß and ss. What stands before a vowel decides: *Schlosses*, but *großes*."""
    spelt = (lemma for lemma in lemmas if lemma.count("ß") == 1 and not lemma.lower().startswith("miß"))
    sharp = {lemma.replace("ß", "ss"): lemma for lemma in spelt}
    forms = defaultdict[str, list[str]](list)
    for form, lemma in entries.items():
        if (plain := lemma.replace("ß", "ss")) in sharp:
            forms[plain].append(form)
    for plain, own in forms.items():
        start = re.escape(sharp[plain].partition("ß")[0])
        short, long = ([one for one in own if re.match(start + s + _BEFORE_VOWEL, one)] for s in ("ss", "ß"))
        seen_short, seen_long = (sum(map(witness.times, some)) for some in (short, long))
        if not seen_short + seen_long:
            seen_short, seen_long = len(short) * (len(long) < 2), len(long) * (len(long) >= len(short))
        if seen_short > seen_long:
            yield from ((form, plain) for form in own)
        elif seen_long:
            yield from ((form, sharp[plain]) for form in own)


def _change(entries: Entries, changes: Entries) -> None:
    """A capitalised form goes along if it had the same lemma."""
    for form, lemma in sorted(changes.items(), reverse=True):
        if form in entries and entries.get(form.capitalize()) == entries[form]:
            entries[form.capitalize()] = lemma
        entries[form] = lemma


def _is_own_word(word: str, witness: _Witness, tags: tuple[str, ...]) -> bool:
    """Whether it is fairly often its own lemma, as a noun or with one of these tags."""
    own = (one for one in witness.readings(word) if one.lemma == word and one.share >= _ALSO)
    return any(_NOUN.fullmatch(one.tag) or one.tag.startswith(tags) for one in own)


def worst_faults(language: str) -> Entries:
    return {form: lemma for lemma, forms in _WITHOUT_TAGGER.get(language, {}).items() for form in forms.split()}


def mend(entries: Entries, language: str, tagger: Any) -> Entries:
    """It gives the homographs, each with the lemma that it does not get: *rise* for *rose*, *meinen* for *meinen*."""
    if language == "nl":  # Some of its lemmas show the parts of a compound, as op_nemen does, and others do not.
        entries |= {form: lemma.replace("_", "") for form, lemma in entries.items() if "_" in lemma and "_" not in form}
    lemmas, witness = {lemma for form, lemma in entries.items() if form != lemma}, _Witness(tagger)
    _change(entries, dict(_own_lemmas(entries, lemmas, witness)))
    verbs = dict(_verbs(entries, lemmas, witness))
    unchanged = (word for word in verbs if entries.get(word) == word)
    both = {word: verbs[word] for word in unchanged if _is_own_word(word, witness, _ADJECTIVE)}
    _change(entries, {word: verb for word, verb in verbs.items() if word not in both})
    if language == "de":
        _change(entries, dict(_with_one_spelling(entries, lemmas, witness)))
        both["gehört"] = "gehören"
    elif language == "en":
        both |= {"leaves": "leaf", "lives": "life"}
    _change(entries, {form: lemma for lemma, forms in _EXCEPTIONS[language].items() for form in forms.split()})
    inflected = (word for word in lemmas.intersection(witness.words) if entries.get(word, word) != word)
    others = (word for word in inflected if "ß" not in word and not word.endswith(("ing", "ed")))
    return both | {word: word for word in others if _is_own_word(word, witness, _VERB)}
