"""The words that the operators of this family count."""

from dataclasses import replace

from operators.formats import analysis, splitting
from operators.sources.index import are_words
from operators.sources.reading import with_language
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Tokens
from workbench.process import Boolean, Choice, Operator


class CountsWords(Operator):
    count = Choice("word forms", ("word forms", "lemmas"), help="What counts as one word.")
    ignore_case = Boolean(True, help="Count capital and small letters alike.")

    def words(self, rows: ExampleSet) -> Tokens:
        """The tokens that have a letter or digit: those that steps have left, or else those of the running text."""
        texts, cut = rows.strings(rows.texts[0].name), splitting.by_class(splitting.words_and_marks())
        if rows.tokens is None:
            tokens = splitting.split(texts, cut, self.context.progress)
        else:
            tokens = rows.tokens if rows.steps else splitting.completed_tokens(rows.tokens, texts, cut)
        tokens = tokens.keep(are_words(tokens))
        if self.count == "lemmas":
            lemmas = analysis.with_lemmas(tokens, with_language(rows).strings("language")).lemmas
            assert lemmas is not None
            tokens = replace(tokens, words=lemmas.ids, vocabulary=lemmas.names)
        return tokens.map_words(lambda word: [word.lower()]) if self.ignore_case else tokens
