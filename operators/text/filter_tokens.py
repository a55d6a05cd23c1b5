"""Keeping, dropping or changing tokens by how they are spelt."""

import numpy as np
import regex
from numpy.typing import NDArray

from operators.shared.text_step import NEEDS_TOKENS, TextStep, dropped_tokens
from workbench.data.example_set import ExampleSet
from workbench.data.expressions.functions import replace_all
from workbench.data.steps import Step
from workbench.errors import UserError
from workbench.linguistics.corpus.preparing import language_codes, tokens_of
from workbench.linguistics.formats.decoding import check_encoding, decode
from workbench.linguistics.language import letter_case
from workbench.linguistics.language.spelling import normalize, word_forms
from workbench.patterns import compile_pattern, is_found
from workbench.process import Boolean, Choice, File, Pairs, Pattern, Revision, Text, Through
from workbench.wording import Message, joined, listed

_LONGEST_PHRASE = 5


def words_in(text: str) -> list[str]:
    """Between white space, commas or semicolons, as lists are typed or saved."""
    return [word.strip('"') for word in normalize(text).replace(",", " ").replace(";", " ").split()]


def are_listed(document: ExampleSet, words: list[str], case_sensitive: bool = False) -> NDArray[np.bool_]:
    """For each token, whether it is one of the words, with whichever apostrophe."""
    tokens, words = tokens_of(document), word_forms(words)
    if not case_sensitive:
        codes = language_codes(document)
        tokens = letter_case.lowered(tokens, codes, words)
        words = [letter_case.lower(word, code) for code in set(codes) for word in words]
    wanted = set(words)
    return np.array([word in wanted for word in word_forms(tokens.vocabulary)], bool)[tokens.words]


def _case_parameter() -> Boolean:
    return Boolean(False, help="Tell capitals from small letters.")


class Filters(TextStep):
    icon = "filter"

    document = Through(ExampleSet, needs=NEEDS_TOKENS, help="Rows of tokens.")


class FilterByList(Filters):
    """Drop the words of a list that you type or paste, or keep only those."""

    key = "corpus:filter_by_list"
    title = "Filter Tokens (by List)"
    keywords = "dictionary stop words whitelist blacklist"
    revisions = (Revision("0.2.0", "Both apostrophes are one, and letter case follows each language's rules."),)

    words = Text("", required=True, example="applause, laughter", help="With spaces or commas between them.")
    keep_them = Boolean(False, help="Keep these words, and drop all others.")
    case_sensitive = _case_parameter()

    def change(self, document: ExampleSet, remark: str = "") -> ExampleSet:
        tokens = tokens_of(document)
        kept = tokens.keep(are_listed(document, words_in(self.words), self.case_sensitive) == self.keep_them)
        if self.keep_them:
            summary = Message("dropped {tokens} that are not listed", tokens=dropped_tokens(document, kept))
        else:
            summary = Message("dropped {tokens} that are listed", tokens=dropped_tokens(document, kept))
        return self.with_tokens(document, kept, joined("; ", [summary, remark]))


def _listed_in(text: str) -> list[str]:
    """Among single words, several with spaces between them are a phrase. It is spelt as its n-gram."""
    is_snowball = regex.search(r"(?m)^ *\| |\w  +\| ", text)
    lines = (regex.split("[#|]" if is_snowball else "#", line)[0] for line in text.splitlines())
    entries = [words for line in lines for cell in regex.split("[,;\t]", line) if (words := words_in(cell))]
    if 2 * sum(len(words) == 1 for words in entries) > len(entries):
        return [word for words in entries for word in (["_".join(words)] if len(words) <= _LONGEST_PHRASE else words)]
    return [word for words in entries for word in words]


class FilterByDictionary(Filters):
    """Drop the words that a text file lists, one a line, or keep only those.

    What follows a # is a comment, and so is what follows a | in Snowball's lists. A phrase among the words, such as
    *New York*, stands for its n-gram, and not for *new* and *York*.
    """

    key = "text:filter_stopwords_dictionary"
    title = "Filter Stopwords (Dictionary)"
    keywords = "own stop words list file"
    revisions = (*FilterByList.revisions, Revision("0.2.0", "The words of a phrase or of a comment after | stay."))

    file = File(suffixes=(".txt", ".csv"), foreign=(".txt", ".csv"), help="The list.")
    keep_them = FilterByList.keep_them
    case_sensitive = _case_parameter()
    encoding = Text("auto", validate=check_encoding, expert=True, help="Such as UTF-8.")

    def step(self) -> Step:
        """With the words themselves, so that a model does not depend on the file."""
        if self.file.stat().st_size > 50_000_000:
            raise UserError("{file} is larger than 50 MB, which no list of words is.", file=self.file.name)
        if not (words := _listed_in(decode(self.file.read_bytes(), self.file.name, self.encoding))):
            raise UserError("{file} lists no word.", file=self.file.name)
        settings = {
            "words": " ".join(sorted(set(words))),
            "keep_them": self.keep_them,
            "case_sensitive": self.case_sensitive,
        }
        return Step(FilterByList.key, settings)

    def change(self, document: ExampleSet) -> ExampleSet:
        settings = self.step().settings
        phrases = [word for word in settings["words"].split() if "_" in word.strip("_")]
        remark = Message("only as n-grams: {phrases}", phrases=listed(phrases, 3)) if phrases else ""
        return FilterByList(self.context, **settings).change(document, remark)


class FilterByContent(Filters):
    """Keep the tokens that equal or contain a text, or that a regular expression matches."""

    key = "text:filter_tokens_by_content"
    title = "Filter Tokens (by Content)"
    keywords = "regular expression pattern"

    condition = Choice(
        "contains", ("equals", "contains", "matches", "contains match"), help="'matches' means the whole token."
    )
    string = Text("", required=True, example="ung", when={"condition": ["equals", "contains"]}, help="The text.")
    regular_expression = Pattern(
        "", required=True, example=".*ung", when={"condition": ["matches", "contains match"]}, help="The pattern."
    )
    case_sensitive = _case_parameter()
    invert = Boolean(False, key="invert condition", help="Drop these tokens, and keep the others.")

    def change(self, document: ExampleSet) -> ExampleSet:
        source = self.regular_expression if "match" in self.condition else regex.escape(normalize(self.string))
        source = f"(?:{source})" if "contains" in self.condition else rf"\A(?:{source})\Z"
        pattern = compile_pattern(source if self.case_sensitive else f"(?i){source}")
        tokens = tokens_of(document)
        kept = tokens.keep(tokens.where(lambda word: is_found(pattern, word) != self.invert))
        summary = Message("dropped {tokens} by their content", tokens=dropped_tokens(document, kept))
        return self.with_tokens(document, kept, summary)


class ReplaceTokens(Filters):
    """Respell tokens by regular expressions, to unite old and new spellings such as *Theil* and *Teil*.

    The replacements are made in their order. A token of which nothing is left is dropped.
    """

    key = "text:replace_tokens"
    title = "Replace Tokens"
    icon = "retype"
    keywords = "normalise spelling substitute"

    replace_dictionary = Pairs(
        columns=("pattern", "replacement"), required=True, help="$1 in a replacement is the pattern's first bracket."
    )

    def check(self) -> None:
        for pattern, _ in self.replace_dictionary:
            compile_pattern(pattern)

    def change(self, document: ExampleSet) -> ExampleSet:
        def respelt(word: str) -> list[str]:
            for pattern, new in self.replace_dictionary:
                word = replace_all(word, pattern, new)
            return [word] if word else []

        return self.with_tokens(document, tokens_of(document).map_words(respelt))
