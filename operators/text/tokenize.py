import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import ClassVar

import numpy as np
import regex
from numpy.typing import NDArray

from operators.shared.text_step import TextStep
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import FROM_CORPUS, FROM_INDEX, FROM_STEP, Labels, Tokens, Whole, gather_runs
from workbench.linguistics.corpus.preparing import (
    CHANGED_TEXT,
    TRANSFORM_CASES,
    current_texts,
    in_asked_case,
    language_codes,
)
from workbench.linguistics.corpus.rows import only_words, with_language
from workbench.linguistics.language import languages, splitting
from workbench.linguistics.language.analysis import sentence_starts
from workbench.linguistics.language.sentences import Span, sentence_spans
from workbench.linguistics.language.spelling import normalize, word_forms
from workbench.patterns import compile_pattern, matches
from workbench.process import TEXT, TOKENS, Choice, Pattern, Revision, Text, Through
from workbench.process.traits import TOKENIZED
from workbench.wording import Message, counted

WORDS, NON_LETTERS, CHARACTERS, EXPRESSION = "words", "non letters", "specify characters", "regular expression"
SENTENCES, LINGUISTIC_TOKENS = "linguistic sentences", "linguistic tokens"
_LINGUISTIC_TOKEN = regex.compile(r"[\w\u00ad]+(?:(?:[-‐'’]|(?<=\d)[.,](?=\d))[\w\u00ad]+)*")


class Tokenize(TextStep):
    """Cut the text into tokens. Each token remembers its place in the text.

    The mode *words* gives the words that queries find and Word List counts, in any script: *don't* is one word,
    French *l'homme* two. The other modes are RapidMiner's.

    Words that differ only in how they are encoded or printed count as one: composed and decomposed umlauts, long and
    round s, ligatures. Words that a corpus came with are kept. A second Tokenize cuts the tokens further.
    """

    key = "text:tokenize"
    title = "Tokenize"
    icon = "tokenize"
    keywords = "split words"
    tolerates: ClassVar[Mapping[str, str | None]] = {"max_token_length": None}
    revisions = (Revision("0.2.0", "Its mode holds after a tagger too, and sentences do not end at ordinals."),)

    document = Through(ExampleSet, needs=TEXT, gives=(TOKENS, TOKENIZED), help="Rows of text.")
    mode = Choice(
        NON_LETTERS,
        (WORDS, NON_LETTERS, LINGUISTIC_TOKENS, CHARACTERS, EXPRESSION, SENTENCES),
        preset=WORDS,
        help="Words follows Unicode's rules and those of each row's language. Non letters cuts at all that is not a "
        "letter. Linguistic tokens keeps numbers, and words with a hyphen or apostrophe, whole.",
    )
    characters = Text(".:", when={"mode": [CHARACTERS]}, help="Each of these characters separates tokens.")
    expression = Pattern(
        "", required=True, example=r"\s+", when={"mode": [EXPRESSION]}, help="What this finds separates tokens."
    )
    language = Choice(
        "English",
        languages.CHOICES,
        preset=languages.AUTO,
        when={"mode": [SENTENCES]},
        help="The language whose abbreviations are known. With auto, each row's language decides.",
    )

    def change(self, document: ExampleSet) -> ExampleSet:
        if document.tokens is None:
            tokens = self._split(current_texts(document), self._languages(document))
            if CHANGED_TEXT.name in document:
                tokens = _realigned(tokens, current_texts(document), document.strings(document.texts[0].name))
        elif any(step.key == self.key for step in document.steps):
            tokens = self._cut_further(document, document.tokens)
        else:
            tokens = self._from_given(document, document.tokens)
        self.context.say(
            Message(
                "{tokens} of {different_words}",
                tokens=counted(len(tokens), "token"),
                different_words=counted(len(tokens.vocabulary), "different word"),
            )
        )
        return replace(document.without([CHANGED_TEXT.name]), tokens=tokens)

    def _languages(self, document: ExampleSet) -> list[str]:
        if self.mode == SENTENCES:
            return language_codes(with_language(document, self.language))
        return language_codes(document) if self.mode == WORDS else []

    def _split(self, texts: Sequence[str], codes: Sequence[str]) -> Tokens:
        if self.mode == WORDS:
            return splitting.split(texts, splitting.words_alone, self.context.progress, codes, word_forms)
        return splitting.split(texts, self._cut(), self.context.progress, codes)

    def _from_given(self, document: ExampleSet, given: Tokens) -> Tokens:
        """From the tokens of the corpus, of a tagger, or of steps such as Lemmatize."""
        texts, codes = document.texts_of(document.texts[0].name), self._languages(document)
        is_running_text = all(step.key == TRANSFORM_CASES for step in document.steps)
        if self.mode == WORDS:
            tokens = given if given.origin == FROM_STEP else splitting.running_words(texts, codes, given)
            return only_words(tokens)
        if self.mode == SENTENCES:
            if given.sentences is None or (is_running_text and given.origin != FROM_CORPUS):
                return in_asked_case(self._split(texts, codes), document)
            if is_running_text:
                return splitting.completed_tokens(_sentences(given, texts), texts, self._cut(), codes)
            return _sentences(given, None)
        if self.mode in (NON_LETTERS, LINGUISTIC_TOKENS) and given.origin != FROM_INDEX:
            if given.origin == FROM_CORPUS:
                given = splitting.completed_tokens(given, texts, self._cut())
            if self.mode == NON_LETTERS:
                return given.keep(given.where(lambda word: any(map(str.isalpha, word))))
            return given
        if is_running_text:
            return _annotated_like(in_asked_case(self._split(texts, codes), document), given)
        return self._cut_further(document, given)

    def _cut(self) -> splitting.Cut:
        if self.mode == NON_LETTERS:
            return splitting.by_class(splitting.letters())
        if self.mode == CHARACTERS:
            return splitting.by_class(splitting.all_but(self.characters))
        if self.mode == SENTENCES:
            return splitting.by_spans(sentence_spans)
        if self.mode == LINGUISTIC_TOKENS:
            return splitting.by_spans(lambda text, _: matches(_LINGUISTIC_TOKEN, text))
        separator = compile_pattern(self.expression)

        def between(text: str, _: str) -> list[Span]:
            bounds = [0, *(bound for span in matches(separator, text, keep_empty=True) for bound in span), len(text)]
            return [(start, end) for start, end in zip(bounds[::2], bounds[1::2], strict=True) if start < end]

        return splitting.by_spans(between)

    def _cut_further(self, document: ExampleSet, tokens: Tokens) -> Tokens:
        """Each different token is cut once for each language that it occurs in."""
        spoken = Labels.of(self._languages(document) or [""] * len(document))
        width = max(len(tokens.vocabulary), 1)
        keys = spoken.ids[tokens.rows()].astype(np.int64) * width + tokens.words
        kinds, kind_of = np.unique(keys, return_inverse=True)
        written = [tokens.vocabulary[word] for word in (kinds % width).tolist()]
        pieces = self._split(written, [spoken.names[language] for language in (kinds // width).tolist()])
        return _in_pieces(tokens, kind_of, pieces, np.array([len(word) for word in written], np.int64))


def _in_pieces(tokens: Tokens, kind_of: Whole, pieces: Tokens, lengths: Whole) -> Tokens:
    """A piece gets its own offsets where its token is as long as in the text, and else keeps those of the token."""
    piece_starts, picked = gather_runs(pieces.row_starts, kind_of)
    whole = np.repeat(np.arange(len(tokens)), np.diff(piece_starts))
    finer = tokens.at(piece_starts[tokens.row_starts], whole)
    exact = lengths[kind_of[whole]] == finer.ends - finer.starts
    return replace(
        finer,
        words=pieces.words[picked],
        vocabulary=pieces.vocabulary,
        starts=np.where(exact, finer.starts + pieces.starts[picked], finer.starts),
        ends=np.where(exact, finer.starts + pieces.ends[picked], finer.ends),
    )


def _sentences(tokens: Tokens, texts: Sequence[str] | None) -> Tokens:
    """Each sentence as one token: as it stands in the texts, or without them, as the words that steps have left."""
    bounds = sentence_starts(tokens)
    rows: list[list[tuple[int, int, str]]] = []
    for row, (first, stop) in enumerate(pairwise(bounds.searchsorted(tokens.row_starts).tolist())):
        text = "" if texts is None else texts[row]
        rows.append([])
        for begin, close in pairwise(bounds[first : stop + 1].tolist()):
            start, end = int(tokens.starts[begin]), int(tokens.ends[close - 1])
            if texts is None:
                sentence = " ".join(tokens.vocabulary[word] for word in tokens.words[begin:close].tolist())
            else:
                sentence = normalize(text[start:end])
            rows[-1].append((start, end, sentence))
    return Tokens.of(rows)


def _annotated_like(tokens: Tokens, given: Tokens) -> Tokens:
    """Each token gets the tag and sentence of the given one in which it starts, and its lemma if it is all of it."""
    if not len(given) or not len(tokens):
        return tokens
    own = given.at(tokens.row_starts, places := tokens.counterparts(given))
    within = given.rows()[places] == tokens.rows()

    def only(labels: Labels | None, wanted: NDArray[np.bool_]) -> Labels | None:
        if labels is None:
            return None
        names = tuple(dict.fromkeys([*labels.names, ""]))
        return Labels(np.where(wanted, labels.ids, names.index("")).astype(np.int32), names)

    return replace(
        tokens,
        lemmas=only(own.lemmas, within & (own.starts == tokens.starts) & (own.ends == tokens.ends)),
        tags=only(own.tags, within),
        universal_tags=only(own.universal_tags, within),
        sentences=own.sentences,
    )


@cache
def _letters_in(character: str) -> int:
    """How many it stands for in either case: 2 for ß, and none for an accent."""
    return sum(not unicodedata.combining(part) for part in unicodedata.normalize("NFD", character.casefold()))


def _realigned(tokens: Tokens, changed: Sequence[str], originals: list[str]) -> Tokens:
    """With offsets into the original texts, where a change of case altered their length (ß to SS)."""
    starts, ends = tokens.starts.copy(), tokens.ends.copy()
    for row, (text, original) in enumerate(zip(changed, originals, strict=True)):
        if len(text) != len(original):
            new, old = (np.cumsum([0, *map(_letters_in, version)]) for version in (text, original))
            own = tokens.span(row)
            starts[own], ends[own] = (old.searchsorted(new[side[own]], "right") - 1 for side in (starts, ends))
    return replace(tokens, starts=starts, ends=ends)
