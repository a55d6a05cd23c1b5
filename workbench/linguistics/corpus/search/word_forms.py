"""Which words of a corpus the words of a query stand for."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import regex

from workbench.data.tokens import Whole
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.lexicon import Lexicon
from workbench.linguistics.corpus.index.shard import LANGUAGE, MULTIWORD, Mask
from workbench.linguistics.language import analysis, letter_case, paradigms
from workbench.linguistics.language.stop_words import stop_words_of

_FEW = 4
_CONTRACTING = regex.compile(r"(?<!\p{Cyrillic})'")
"""In Ukrainian and Belarusian an apostrophe is part of a word's spelling, and leaves nothing out."""
_ENDING_OF_AN_ADJECTIVE = regex.compile("e[mnrs]?")
_WITH_CASES_OF_NAMES = set("ru uk pl cs sk sl hr sr bs hbs lt lv et fi hu la is".split())
_ENDING_OF_A_NAME = regex.compile(r"(?:[aeiouy]s|[aeiouyаеийоья])$")
_SHORTEST_NAME, _LONGEST_CASE, _LONGEST_ADDED_CASE = 3, 3, 5
_AGGLUTINATING = {"fi", "et", "hu"}
_LIGATURES = ("œ", "oe"), ("oe", "œ"), ("Œ", "Oe"), ("Oe", "Œ")


@dataclass(frozen=True)
class Meaning:
    """A token is meant if it has one of the spellings, or if its own lemma is one of the lemmas."""

    forms: set[str]
    spellings: set[str]
    """The forms in every letter case that is asked for."""
    lemmas: Mask | None = None
    nouns: set[str] = field(default_factory=set)
    """Spellings that are meant only at the start of a sentence, as *Leben* is for *leben*."""
    in_plain_text: "Meaning | None" = None
    """If only some texts have lemmas of their own, what is meant in the others."""

    @property
    def all_nouns(self) -> set[str]:
        return self.nouns | self.in_plain_text.nouns if self.in_plain_text else self.nouns

    def without_nouns(self) -> "Meaning":
        return replace(self, nouns=set(), in_plain_text=self.in_plain_text and self.in_plain_text.without_nouns())

    def with_spellings(self, further: set[str]) -> "Meaning":
        other = self.in_plain_text and self.in_plain_text.with_spellings(further)
        return replace(self, spellings=self.spellings | further, in_plain_text=other)


def present(index: Index, spellings: Collection[str]) -> set[str]:
    return set(index.words.named(index.words.places(spellings)))


def types_with(lexicon: Lexicon, names: Mask) -> Whole:
    """By their numbers in the whole index."""
    places = np.flatnonzero(names)
    if len(places) > _FEW:
        return np.flatnonzero(names[lexicon.ids])
    return np.concatenate([places[:0], *(np.flatnonzero(lexicon.ids == place) for place in places.tolist())])


def in_every_case(index: Index, spellings: Collection[str]) -> set[str]:
    """As they may stand at the start of a sentence, or in a heading."""
    found = set(spellings)
    for language in index.language_codes:
        found.update(letter_case.capitalized(word, language) for word in spellings)
        found.update(letter_case.upper(word.replace("ß", "ẞ"), language) for word in spellings)
    if "fr" in index.language_codes:  # A capital may lack its accent.
        found |= {"E" + word[1:] for word in found if word.startswith(("É", "È", "Ê")) and len(word) > 2}
    sharp = {word.upper() for word in spellings if "ß" in word}
    if sharp:  # MASSE stands for Maße only in a corpus without Masse.
        others = present(index, [case for word in sharp for case in (word.lower(), word.capitalize())]) - found
        found |= sharp - {word.upper() for word in others}
    return found


def homographs_of(index: Index, lemmas: Collection[str]) -> set[str]:
    """The corpus's forms that may have these lemmas, but were given another."""
    each = (analysis.homographs(code).items() for code in index.language_codes)
    return present(index, [form for pairs in each for form, lemma in pairs if lemma in lemmas])


def _nouns(index: Index, values: Sequence[str], forms: set[str]) -> set[str]:
    """Capitalised forms that are German nouns. But one who types *macht*, which is no lemma, may mean *Macht*."""
    if "de" not in index.language_codes:
        return set()
    meant = set(values) - set(index.lemmas.named(index.lemmas.places(values)))
    capitalised = present(index, {form.capitalize() for form in forms - meant if form.islower()} - forms)
    lemmas = ((word, *map(analysis.lemmatizer("de"), (word, word.lower()))) for word in capitalised)
    return {word for word, own, small in lemmas if own[0].isupper() and own != small}


def may_be_adjective(noun: str) -> bool:
    """As *Soziale* is in *Soziale Marktwirtschaft*. *Reiches* is rather a form of the noun *Reich*."""
    lemma_of = analysis.lemmatizer("de")
    lemma = lemma_of(small := noun.lower())
    is_inflected = small.startswith(lemma) and _ENDING_OF_AN_ADJECTIVE.fullmatch(small, len(lemma))
    return bool(is_inflected) and lemma_of(noun).lower() != lemma


def _is_small_noun(index: Index, word: str) -> bool:
    """Whether the German rows have it only with a capital, and it is no verb or adjective."""
    if not word.islower() or not in_language(index, present(index, [word.capitalize()]), "de"):
        return False
    if in_language(index, present(index, [word]) | forms_of(index, index.lemmas.among([word])), "de"):
        return False
    lemma_of = analysis.lemmatizer("de")
    return lemma_of(word.capitalize())[0].isupper() and word not in (lemma_of(f"{word}d"), lemma_of(f"{word}em"))


def _as_the_corpus_spells(index: Index, values: Sequence[str]) -> list[str]:
    """A German noun may be typed with a small letter, and other words with œ, ё or hamza where the corpus has none."""
    found = list(values)
    if "de" in index.language_codes:
        found += [word.capitalize() for word in values if _is_small_noun(index, word)]
    if "fr" in index.language_codes:
        others = {word.replace(*pair) for word in values for pair in _LIGATURES}
        found += sorted(present(index, others - set(values)))
    if "ru" in index.language_codes:
        plain = {word.translate(analysis.WITHOUT_YO) for word in values if word.lower() not in analysis.ONLY_WITH_YO}
        found += sorted(word for word in plain - set(values) if analysis.dictionary_forms([word], "ru"))
    if "ar" in index.language_codes:
        found += sorted(present(index, {own for word in values for own in paradigms.with_any_alef(word)} - set(values)))
    return found


def _contractions(index: Index, values: Sequence[str]) -> list[str]:
    """Those with an apostrophe, and those that the corpus takes for several words, as Italian *della*."""
    joined = index.lexicon(MULTIWORD) if index.has(MULTIWORD) else None
    return [word for word in values if _CONTRACTING.search(word) or (joined and len(joined.places([word.lower()])))]


def own_words(index: Index, values: Sequence[str]) -> dict[str, str]:
    """Those that stand only for their own forms, each with the lemma that the dictionary gives it."""
    found: dict[str, str] = {}
    for code in index.language_codes:
        is_alone = len(index.language_codes) == 1
        words = values if is_alone else in_language(index, present(index, values), code)
        found |= {word: analysis.lemmatizer(code)(word) for word in words if analysis.is_own_word(word, code)}
    return found


def meaning_of(index: Index, values: Sequence[str]) -> Meaning:
    """A word stands for all forms of its lemma. A contraction, such as *won't*, stands only for itself."""
    values = _as_the_corpus_spells(index, values)
    contracted = _contractions(index, values)
    plain = [value for value in values if value not in contracted]
    spellings = {*values, *(letter_case.lower(word, code) for word in contracted for code in index.language_codes)}
    if index.has_own_lemmas:
        lemmas = index.lemmas.among(values) | _usual_lemmas(index, plain)
        lemmas[[place for word in plain for place in index.undecided_lemmas.get(word, ())]] = True
        forms = spellings | forms_of(index, lemmas)
        other = _by_dictionary(index, values, plain, spellings) if index.has_plain_text else None
        return Meaning(forms, in_every_case(index, spellings), lemmas, _nouns(index, values, spellings), other)
    return _by_dictionary(index, values, plain, spellings)


def _by_dictionary(index: Index, values: Sequence[str], plain: list[str], spellings: set[str]) -> Meaning:
    """`plain` are the values that are no contractions."""

    def types(lexicon: Lexicon, names: Mask) -> Whole:
        found = types_with(lexicon, names)
        return found[~index.is_given[found]] if index.has_own_lemmas else found

    own = own_words(index, plain)
    inflected = [word for word in plain if word not in own]
    typed = types(index.words, index.words.among(inflected))
    absent = set(inflected) - set(index.words.named(index.words.ids[typed]))
    lemmas = index.lemmas.among(plain) | _in_dictionary(index, absent)
    lemmas[index.lemmas.ids[typed]] = True
    named = {*plain, *index.lemmas.named(np.flatnonzero(lemmas))}
    forms = spellings | homographs_of(index, named)
    forms |= set(index.words.named(np.unique(index.words.ids[types(index.lemmas, lemmas)])))
    forms |= _under_the_other_case(index, plain)
    if "de" in index.language_codes:  # An adjective's form may occur only with a capital.
        capitalised = [form for lemma in named if lemma.islower() for form in paradigms.lacking_forms(lemma, "de")]
        forms |= set(map(str.lower, present(index, capitalised)))
    return Meaning(forms, in_every_case(index, forms), nouns=_nouns(index, values, forms))


def _declining_names(index: Index) -> set[str]:
    return _WITH_CASES_OF_NAMES.intersection(index.language_codes)


def _under_the_other_case(index: Index, values: Sequence[str]) -> set[str]:
    """The capitalised forms of a name that the dictionary has partly under its small spelling."""
    if not (codes := _declining_names(index)):
        return set()
    lemmas = index.lemmas.among([spelt for word in values for spelt in (word.lower(), word.title())])
    forms = set(filter(str.istitle, forms_of(index, lemmas)))
    return {form for code in codes for form in in_language(index, forms, code)}


def _may_be_cases(index: Index, name: str, language: str) -> set[str]:
    """The corpus's words that look like cases of a name, and that the dictionary lacks, as it does most."""
    stem = _ENDING_OF_A_NAME.sub("", name)
    if not name.istitle() or len(name) < _SHORTEST_NAME or len(stem) < 2 or name.lower() in stop_words_of(language):
        return set()
    stretch = index.words.starting_with(stem)
    longest = len(stem) + (_LONGEST_ADDED_CASE if language in _AGGLUTINATING else min(_LONGEST_CASE, len(stem)))
    short = (word for word in index.words.named(np.arange(stretch.start, stretch.stop)) if len(word) <= longest)
    return in_language(index, {word for word in short if not analysis.is_known(word, language)}, language)


def _lacking(index: Index, found: set[str], lemmas: Callable[[str], Iterable[str]]) -> set[str]:
    """The corpus's forms that the dictionary has given to other words. `lemmas` gives those meant in a language."""
    lacking = set[str]()
    for language in index.language_codes:
        if in_language(index, present(index, found), language):
            own = {form for lemma in lemmas(language) for form in paradigms.lacking_forms(lemma, language)}
            lacking |= in_language(index, present(index, own - found), language)
    return lacking


def lacking_of_words(index: Index, values: Sequence[str], meaning: Meaning) -> set[str]:
    def lemmas(language: str) -> list[str]:
        lemma_of = analysis.lemmatizer(language)
        return [word if analysis.is_own_word(word, language) else lemma_of(word) for word in values]

    cases = {word for code in _declining_names(index) for name in values for word in _may_be_cases(index, name, code)}
    if "ar" in index.language_codes:
        hosts = set(values) - stop_words_of("ar")
        cases |= present(index, {own for word in hosts for own in paradigms.with_arabic_clitics(word)})
    return _lacking(index, meaning.spellings, lemmas) | (cases - meaning.spellings)


def lacking_of_lemmas(index: Index, lemmas: Sequence[str]) -> set[str]:
    return _lacking(index, forms_of(index, index.lemmas.among(lemmas)), lambda language: lemmas)


def forms_of(index: Index, lemmas: Mask) -> set[str]:
    return set(index.words.named(np.unique(index.words.ids[types_with(index.lemmas, lemmas)])))


def _in_dictionary(index: Index, words: Collection[str]) -> Mask:
    """The lemmas that it gives them."""
    lemmatizers = map(analysis.lemmatizer, index.language_codes if words else ())
    return index.lemmas.among([lemma_of(word) for lemma_of in lemmatizers for word in words])


def _usual_lemmas(index: Index, values: Sequence[str]) -> Mask:
    """For words that are no lemma themselves, the lemma that each has most often. A stray annotation adds nothing."""
    lemmas = set(index.lemmas.named(index.lemmas.places(values)))
    inflected = [value for value in values if value not in lemmas]
    found = _in_dictionary(index, set(inflected) - present(index, inflected))
    types = types_with(index.words, index.words.among(inflected))
    words = index.words.ids[types]
    for own in (types[words == word] for word in np.unique(words)):
        own_lemmas, of_type = np.unique(index.lemmas.ids[own], return_inverse=True)
        times = np.bincount(of_type, index.type_counts[own])
        found[own_lemmas[times == times.max()]] = True
    return found


def in_language(index: Index, spellings: set[str], language: str) -> set[str]:
    """Those that stand in rows of this language."""
    if len(index.language_codes) == 1 or not spellings:
        return spellings
    spoken, types = index.lexicon(LANGUAGE), types_with(index.words, index.words.among(spellings))
    is_own = np.array(analysis.codes_of(spoken.names.to_pylist())) == language
    return set(index.words.named(np.unique(index.words.ids[types[is_own[spoken.ids[types]]]])))
