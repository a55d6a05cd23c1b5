"""Rows of text: their language, their text and their tokens."""

import dataclasses
import itertools

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench import memory
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Tokens
from workbench.linguistics.language import analysis, languages
from workbench.wording import Message

LANGUAGE = Attribute("language", Kind.NOMINAL)
STATED_LANGUAGE = "stated language"
GUESSED_LANGUAGE = Attribute("language", Kind.NOMINAL, "guessed")


def are_words(names: pa.Array) -> NDArray[np.bool_]:
    """Which have a letter or digit. Frequencies per million refer to these."""
    return np.asarray(pc.match_substring_regex(names, r"[\p{L}\p{N}]").to_numpy(zero_copy_only=False))


def only_words(tokens: Tokens) -> Tokens:
    return tokens.keep(are_words(pa.array(tokens.vocabulary, pa.large_string()))[tokens.words])


def running_text(rows: ExampleSet, progress: analysis.Progress) -> Tokens:
    """The rows' tokens as they stand in the text. Those that steps have changed are of no use for that."""
    given = None if rows.stepped_tokens is not None else rows.tokens
    return analysis.running_tokens(rows.texts_of(rows.texts[0].name), rows.strings("language"), given, progress)


def require_memory_for_tokens(rows: ExampleSet) -> None:
    """With the text itself, its tokens and their index or word vectors take about seven times its size."""
    size = sum(rows.table[text.name].nbytes for text in rows.texts)
    work = Message("The tokens of {size:,.1f} GB of text", size=size / 1e9)
    memory.require(7 * size, work, Message("Take a sample, or a part of the files."))


def with_language(examples: ExampleSet, chosen: str = languages.AUTO) -> ExampleSet:
    """With a `language` for every row of text: the chosen one, else the row's own, else a guess."""
    if not examples.texts:
        return examples
    if chosen != languages.AUTO:
        return examples.with_columns({LANGUAGE: [languages.code_of(chosen)] * len(examples)})
    own = examples.strings("language") if "language" in examples else [""] * len(examples)
    unknown = [row for row, language in enumerate(own) if not language]
    if not unknown and "language" in examples:
        return examples
    texts = examples.strings(examples.texts[0].name)
    guessed = dict(zip(unknown, languages.guess([texts[row] for row in unknown]), strict=True))
    attribute = LANGUAGE if "language" in examples else GUESSED_LANGUAGE
    return examples.with_columns({attribute: [guessed.get(row, language) for row, language in enumerate(own)]})


def with_language_of_table(table: ExampleSet, chosen: str = languages.AUTO) -> tuple[ExampleSet, list[str]]:
    """As `with_language`, for a table as it is read, with remarks for the summary.

    Its column `language` may mean something else, such as a learner's first language. It then stays under another name.
    """
    if not table.texts or "language" not in table:
        return with_language(table, chosen), []
    stated = table.strings("language")
    if chosen == languages.AUTO:
        differs = languages.are_contradicted(table.texts_of(table.texts[0].name), stated)
    else:
        differs = bool(set(map(languages.code_of, set(stated))) - {"", languages.code_of(chosen)})
    if not differs:
        return with_language(table, chosen), []
    names = (f"{STATED_LANGUAGE} {number}" for number in itertools.count(2))
    name = next(name for name in itertools.chain([STATED_LANGUAGE], names) if name not in table)
    kept = dataclasses.replace(table.attribute("language"), name=name)
    table = table.with_columns({kept: table.table["language"]}).without(["language"])
    return with_language(table, chosen), [remark_on_stated_language(name)]


def remark_on_stated_language(name: str) -> Message:
    return Message("the column 'language' is not the language of the texts, and is kept as '{name}'", name=name)
