from collections.abc import Mapping
from functools import partial
from typing import ClassVar

import numpy as np

from operators.formats import languages
from operators.sources.reading import with_language
from operators.text.steps import NEEDS_TOKENS, TextStep, tokens_of
from operators.text.stop_words import is_stop_word, stop_words_of
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.process import Choice, Through
from workbench.wording import listed


class StopWordStep(TextStep):
    icon = "stopwords"
    keywords = "function words remove"

    document = Through(ExampleSet, needs=NEEDS_TOKENS, help="Rows of tokens.")

    def without_stop_words(self, document: ExampleSet, row_languages: list[str]) -> ExampleSet:
        tokens = tokens_of(document)
        codes = {written: languages.code_of(written) for written in set(row_languages) - {""}}
        row_codes = np.array([codes.get(written, "") for written in row_languages], object)
        stop = np.zeros(len(tokens), bool)
        for code in set(codes.values()):
            own = np.repeat(row_codes == code, np.diff(tokens.row_starts))
            stop |= own & tokens.where(partial(is_stop_word, language=code))
        names = {languages.NAMES.get(code, code): bool(stop_words_of(code)) for code in sorted(codes.values())}
        what = f"that are stop words in {', '.join(name for name, known in names.items() if known) or 'their language'}"
        if unlisted := [name for name, known in names.items() if not known]:
            what += f"; there is no list for {listed(unlisted)}"
        return self.with_tokens(document, tokens.keep(~stop), what)


class FilterStopwords(StopWordStep):
    """Drop function words such as *the*, *of* and *and*, which say little about a topic.

    Each row is filtered with the list for its own language, in any letter case.
    """

    key = "corpus:filter_stopwords"
    title = "Filter Stopwords"

    language = Choice(languages.AUTO, languages.CHOICES, help="With auto, each row's attribute 'language' decides.")

    def check(self) -> None:
        if self.language != languages.AUTO and not stop_words_of(languages.code_of(self.language)):
            raise UserError(f"There is no list of stop words for {self.language}.")

    def change(self, document: ExampleSet) -> ExampleSet:
        return self.without_stop_words(document, with_language(document, self.language).strings("language"))


class FilterStopwordsEnglish(StopWordStep):
    """Drop English function words, whatever the language of the rows."""

    key = "text:filter_stopwords_english"
    title = "Filter Stopwords (English)"

    def change(self, document: ExampleSet) -> ExampleSet:
        return self.without_stop_words(document, ["en"] * len(document))


class FilterStopwordsGerman(StopWordStep):
    """Drop German function words, whatever the language of the rows."""

    key = "text:filter_stopwords_german"
    title = "Filter Stopwords (German)"
    tolerates: ClassVar[Mapping[str, str | None]] = {"stop_word_list": "Standard"}

    def change(self, document: ExampleSet) -> ExampleSet:
        return self.without_stop_words(document, ["de"] * len(document))
