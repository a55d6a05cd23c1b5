"""Lemmas and sentences for text that came without them."""

import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.data.tokens import Labels, Tokens, Whole, times_each
from workbench.errors import UserError
from workbench.linguistics.language import languages, lemma_mending, letter_case, splitting, words
from workbench.linguistics.language.lemma_tables import LemmaTables
from workbench.linguistics.language.sentences import sentence_spans
from workbench.linguistics.language.spelling import word_form
from workbench.linguistics.language.tagger_models import TAGGERS, model_of
from workbench.wording import Message, Section, declared

Progress = Callable[[float], None]
LONGEST_WORD = 50
"""The tagger's time grows steeply with it, so longer ones are cut."""
_KNOWN_LEMMAS = 300_000
"""The shards of a corpus have most of their words in common."""
_GERMAN_ADJECTIVE = re.compile("([a-zäöüß]{3,}(?:isch|lich|haft|bar|sam))e[mnrs]?")
WITHOUT_YO = str.maketrans("ёЁ", "еЕ")
"""Most Russian print has е for it, and the dictionary has both spellings as words of their own."""
ONLY_WITH_YO = ("всё", "нёбо")
_OLDER_SPANISH = {"fué": "fue", "fuí": "fui", "dió": "dio", "vió": "vio"}
_BEFORE_NOT = {"ai": "be", "ca": "can", "sha": "shall", "wo": "will"}


def language_name(code: str) -> Message:
    """For a message."""
    if not code:
        return Message("unknown")
    return declared(Section.CHOICE, languages.NAMES[code]) if code in languages.NAMES else Message("{code}", code=code)


def codes_of(row_languages: Sequence[str]) -> list[str]:
    codes = {language: languages.code_of(language) for language in set(row_languages)}
    return [codes[language] for language in row_languages]


def has_lemmas(language: str) -> bool:
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    return language in SUPPORTED_LANGUAGES


@lru_cache(4)
def lemmatizer(language: str) -> Callable[[str], str]:
    """From a word to its likeliest lemma. In a language without a dictionary, each word is its own lemma.

    A contraction has the lemma of its first part: *don't* belongs to *do*, and *king's* to *king*.
    """
    from simplemma import Lemmatizer
    from simplemma.strategies import DefaultStrategy

    if not has_lemmas(language):
        return lambda word: word

    factory = LemmaTables()
    lemmatize = Lemmatizer(0, lemmatization_strategy=DefaultStrategy(dictionary_factory=factory)).lemmatize
    look_up = factory.get_dictionary(language).get  # Simplemma looks there first too, but takes several times as long.

    @lru_cache(_KNOWN_LEMMAS)
    def lemma_of(word: str) -> str:
        if not 0 < len(word) <= 2 * LONGEST_WORD:
            return word
        if "'" in word:
            host, *endings = words.contracted_parts(word, language)
            word = _BEFORE_NOT.get(host.lower(), host) if endings and endings[0].lower() == "n't" else host
        if language == "tr" and ("I" in word or "İ" in word) and is_known(small := letter_case.lower(word, "tr"), "tr"):
            word = small
        if language == "fr" and "oe" in word.lower() and look_up(joined := word.lower().replace("oe", "œ")):
            word = joined
        if language == "fr" and word[0] == "E" and not is_known(word, "fr") and is_known(f"É{word[1:]}", "fr"):
            word = f"É{word[1:]}"  # Capitals are often printed without their accent.
        if language == "es":
            word = _OLDER_SPANISH.get(word.lower(), word)
        if language == "ru" and "ё" in word.lower() and not is_known(word, "ru"):
            word = word.translate(WITHOUT_YO)
        if language == "de" and "ß" in word and not is_known(word, "de"):
            modern = word.replace("ß", "ss")
            word = modern if look_up(modern) or look_up(modern.lower()) else word
        if language == "de" and (adjective := _GERMAN_ADJECTIVE.fullmatch(word)) and look_up(word) in (None, word):
            word = adjective[1]
        lemma = (look_up(word) if word.isalpha() else None) or lemmatize(word, language)
        lemma = lemma.translate(WITHOUT_YO) if language == "ru" and lemma not in ONLY_WITH_YO else lemma
        return lemma if lemma == word or lemma.isalpha() else word_form(lemma)

    return lemma_of


def homographs(language: str) -> dict[str, str]:
    """Forms that often have another lemma than the one they get, with that: *rose* and *rise*."""
    return LemmaTables.get_dictionary(language).homographs if language in lemma_mending.LANGUAGES else {}


def dictionary_forms(lemmas: Collection[str], language: str) -> set[str]:
    """Every form of these lemmas that the dictionary has."""
    return {form for form, _ in entries_of(lemmas, language)}


def entries_of(lemmas: Collection[str], language: str) -> list[tuple[str, str]]:
    """Each form with its lemma."""
    forms, own_lemmas = dictionary(language)
    wanted = pc.is_in(own_lemmas, pa.array(lemmas, pa.string()))
    return list(zip(forms.filter(wanted).to_pylist(), own_lemmas.filter(wanted).to_pylist(), strict=True))


def is_own_word(word: str, language: str) -> bool:
    """Whether it has another lemma, but also forms of its own, as *rose* has, or Italian *stato*."""
    if language in lemma_mending.LANGUAGES:
        return homographs(language).get(word) == word
    spellings = word, word.translate(WITHOUT_YO), letter_case.lower(word, "tr") if language == "tr" else word
    return lemmatizer(language)(word) not in spellings and bool(dictionary_forms([word], language) - {word})


@lru_cache(2)
def dictionary(language: str) -> tuple[pa.Array, pa.Array]:
    """All forms, and the lemma of each."""
    return LemmaTables.get_dictionary(language).columns()


def is_known(word: str, language: str) -> bool:
    from simplemma.strategies import DictionaryLookupStrategy

    look_up = DictionaryLookupStrategy(LemmaTables()).get_lemma
    return bool(word) and look_up(unicodedata.normalize("NFC", word), language) is not None


def with_lemmas(tokens: Tokens, row_languages: Sequence[str]) -> Tokens:
    """The lemmas that the tokens came with are kept."""
    given = tokens.lemmas or Labels(np.zeros(len(tokens), np.int32), ("",))
    ids, missing = given.ids.copy(), given.missing()
    places = {name: place for place, name in enumerate(given.names)}
    spoken = Labels.of(row_languages)
    for number, language in enumerate(spoken.names):
        own = missing & np.repeat(spoken.ids == number, np.diff(tokens.row_starts))
        own_words = tokens.words[own]
        of_word = np.zeros(len(tokens.vocabulary), np.int32)
        lemma_of = lemmatizer(languages.code_of(language)) if len(own_words) else str
        for word in np.flatnonzero(times_each(own_words, len(of_word))).tolist():
            of_word[word] = places.setdefault(lemma_of(tokens.vocabulary[word]), len(places))
        ids[own] = of_word[own_words]
    return replace(tokens, lemmas=Labels(ids, tuple(places)))


def running_tokens(
    texts: Sequence[str], row_languages: Sequence[str], given: Tokens | None, progress: Progress = lambda share: None
) -> Tokens:
    """All words and punctuation marks, each with its sentence. What the corpus came with is kept."""
    tokens = splitting.running_words(texts, codes_of(row_languages), given, lambda share: progress(share / 2))
    return with_sentences(tokens, texts, row_languages, lambda share: progress(0.5 + share / 2))


def with_sentences(tokens: Tokens, texts: Sequence[str], row_languages: Sequence[str], progress: Progress) -> Tokens:
    """In the rows that came without any."""
    sentences = np.full(len(tokens), -1, np.int32) if tokens.sentences is None else tokens.sentences.copy()
    filled = np.flatnonzero(np.diff(tokens.row_starts))
    rows = filled[sentences[tokens.row_starts[filled]] < 0]
    codes, firsts, counts = codes_of(row_languages), list[int](), []
    for done, row in enumerate(rows.tolist()):
        progress(done / len(rows))
        later = sentence_spans(texts[row], codes[row])[1:]
        firsts += [0, *(start for start, _ in later)]
        counts.append(1 + len(later))
    if counts:
        owners = np.repeat(rows, counts)
        opening = (tokens.rows() << 32 | tokens.starts).searchsorted(owners << 32 | firsts)
        stops = np.minimum(np.r_[opening[1:], len(tokens)], tokens.row_starts[owners + 1])
        is_cut = np.zeros(tokens.row_count, bool)
        is_cut[rows] = True
        sentences[np.repeat(is_cut, np.diff(tokens.row_starts))] = np.repeat(
            np.array(firsts, np.int32), stops - opening
        )
    return replace(tokens, sentences=sentences)


def sentence_starts(tokens: Tokens) -> Whole:
    """The first token of each sentence, and the end of the last."""
    assert tokens.sentences is not None
    first = np.zeros(len(tokens) + 1, bool)
    first[1:-1] = tokens.sentences[1:] != tokens.sentences[:-1]
    first[tokens.row_starts] = True
    return np.flatnonzero(first)


def require_tagger(language: str) -> None:
    if language not in TAGGERS:
        raise UserError(
            "There is no tagger for {language}, only for German, English and Dutch. Read a corpus that is tagged "
            "already, or correct the reader's 'language'.",
            language=language_name(language),
        )


def tagger(language: str) -> Any:
    require_tagger(language)
    return model_of(language)


def with_fitting_tag(tags: Labels, universal: Labels | None, patterns: Sequence[str]) -> NDArray[np.bool_]:
    """Which tokens have a tag like one of the patterns. One that fits hardly any of `tags` is tried on UPOS."""

    def fitting(labels: Labels, pattern: str) -> NDArray[np.bool_]:
        return np.array([fnmatchcase(name.upper(), pattern.upper()) for name in labels.names], bool)[labels.ids]

    found = np.zeros(len(tags.ids), bool)
    for pattern in patterns:
        own = fitting(tags, pattern)
        other = fitting(universal, pattern) if universal else own
        found |= own if 10 * np.count_nonzero(own) >= np.count_nonzero(other) else other
    return found
