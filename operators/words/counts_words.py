"""The words that the operators of this family count."""

from collections.abc import Sequence
from typing import ClassVar

import numpy as np
import pyarrow.compute as pc

from operators.shared.text_step import NEW_WORDS
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import FROM_STEP
from workbench.linguistics.corpus.counting.words import IndexedWords, Words, lemmatized
from workbench.linguistics.corpus.index.shard import LEMMA, WORD
from workbench.linguistics.corpus.preparing import language_codes
from workbench.linguistics.corpus.rows import only_words
from workbench.linguistics.corpus.search import writing
from workbench.linguistics.corpus.store.corpus import Corpus, index_of
from workbench.linguistics.corpus.word_counts import counted_once
from workbench.linguistics.language import analysis, letter_case, splitting
from workbench.process import Boolean, Choice, Revision
from workbench.process.questions import Outlet, Question, Traceable
from workbench.process.usual_questions import lines_of
from workbench.wording import Message

LEMMAS = "lemmas"


def _has_lemmas(rows: ExampleSet) -> bool:
    if isinstance(rows, Corpus):
        return rows.has_lemmas
    tokens = rows.tokens
    if tokens is None or tokens.lemmas is None or not len(tokens):
        return False
    bare = np.bincount(tokens.rows()[~tokens.lemmas.missing()], minlength=len(rows)) == 0
    lengths = pc.utf8_length(rows.table[rows.texts[0].name]).fill_null(0).to_numpy()
    return tokens.origin == FROM_STEP or bool(lengths[bare].sum() < 0.02 * lengths.sum())


class CountsWords(Traceable):
    revisions: ClassVar[tuple[Revision, ...]] = (NEW_WORDS,)

    count = Choice("word forms", ("word forms", LEMMAS), help="What counts as one word.")
    ignore_case = Boolean(True, help="Count capital and small letters alike.")

    def lines_with(self, words: Sequence[str], corpus: Outlet) -> Question:
        rows = corpus.load()
        languages = rows.metadata().strings("language") if rows is not None and "language" in rows else []
        is_turkic = not set(letter_case.TURKIC).isdisjoint(analysis.codes_of(list(set(languages))))
        attribute = LEMMA if self.count == LEMMAS else WORD
        return lines_of(corpus, writing.of_words(words, attribute, self.ignore_case, is_turkic))

    def lines_of_word(self, word: str, corpus: Outlet) -> Question:
        """One that steps have made, such as a stem, is found by the forms that it was made of."""
        rows = corpus.load()
        if rows is None or rows.stepped_tokens is None:
            return self.lines_with([word], corpus)
        tokens, texts = self.words(rows)[0].tokens, rows.texts_of(rows.texts[0].name)
        places = np.flatnonzero(tokens.where(word.__eq__))
        spans = zip(*(column[places].tolist() for column in (tokens.rows(), tokens.starts, tokens.ends)), strict=True)
        forms = {" ".join(texts[row][start:end].split()) for row, start, end in spans}
        return lines_of(corpus, writing.of_forms(forms)) if forms else self.lines_with([word], corpus)

    def words(self, *inputs: ExampleSet, indexed: bool = False) -> list[Words]:
        """The tokens that have a letter or digit: those that steps have left, or else those of the running text.

        A corpus on disk is counted on its index, and with `indexed` any input is.
        """
        keeps_lemmas = self.count == LEMMAS and all(map(_has_lemmas, inputs))  # Two schemes of lemmas must not meet.
        found = [
            (self._of_index if indexed or isinstance(rows, Corpus) else self._of_tokens)(rows, keeps_lemmas)
            for rows in inputs
        ]
        if not self.ignore_case:
            return found
        others = ([word for other in found if other is not own for word in other.vocabulary] for own in found)
        return [
            own.changed(letter_case.lowered(own.tokens, own.languages, beside))
            for own, beside in zip(found, others, strict=True)
        ]

    def on_lemmas(self, *inputs: ExampleSet) -> str:
        """A remark, if some texts have lemmas of their own, which are not used."""
        if self.count != LEMMAS or all(map(_has_lemmas, inputs)) or not any(map(self._has_some_lemmas, inputs)):
            return ""
        return Message("only some texts have lemmas of their own, so all are taken from the dictionary")

    def _has_some_lemmas(self, rows: ExampleSet) -> bool:
        if isinstance(rows, Corpus):
            return index_of(rows, self.context).has_own_lemmas
        return rows.tokens is not None and rows.tokens.lemmas is not None

    def _of_index(self, rows: ExampleSet, keeps_lemmas: bool) -> Words:
        index = index_of(rows, self.context)
        if self.count == LEMMAS and index.has_own_lemmas and not keeps_lemmas:
            return lemmatized(IndexedWords.of(rows, index, WORD), False)
        return IndexedWords.of(rows, index, LEMMA if self.count == LEMMAS else WORD)

    def _of_tokens(self, rows: ExampleSet, keeps_lemmas: bool) -> Words:
        tokens, codes = rows.stepped_tokens, language_codes(rows)
        if tokens is None:
            texts = rows.texts_of(rows.texts[0].name)
            tokens = splitting.running_words(texts, codes, rows.tokens, self.context.progress)
        words = Words(counted_once(rows, only_words(tokens)), codes)
        return lemmatized(words, keeps_lemmas) if self.count == LEMMAS else words
