"""What the readers of users' files share."""

from collections.abc import Iterable, Iterator, Mapping

from operators.formats import languages
from operators.formats.passages import Paragraph
from operators.formats.tei.header import DATE_CHOICES, EARLIEST
from workbench import memory
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.process import Boolean, Choice
from workbench.wording import counted, listed

LANGUAGE = Attribute("language", Kind.NOMINAL)
HOW_TO_SKIP = " To go on without it, switch on 'skip broken files'."
GUESSED_LANGUAGE = Attribute("language", Kind.NOMINAL, "guessed")


def language_parameter() -> Choice:
    return Choice(
        languages.AUTO,
        languages.CHOICES,
        help="The language of the texts, which stop words follow. With auto it is taken from the source, or guessed.",
    )


def require_memory_for_tokens(rows: ExampleSet) -> None:
    """With the text itself, its tokens and their index or word vectors take about seven times its size."""
    size = sum(rows.table[text.name].nbytes for text in rows.texts)
    memory.require(7 * size, f"The tokens of {size / 1e9:,.1f} GB of text", "Take a sample, or a part of the files.")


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


def date_of_parameter() -> Choice:
    return Choice(
        EARLIEST,
        DATE_CHOICES,
        help="Which of a TEI header's dates is used. The text's own is the earliest of writing, first publication and "
        "the source's edition. The attribute 'date_of' shows which it was.",
    )


def skipping_parameter() -> Boolean:
    return Boolean(False, help="Pass over files that cannot be read, and list them, instead of stopping at the first.")


def advising(paragraphs: Iterable[Paragraph], one_of_many: bool) -> Iterator[Paragraph]:
    try:
        yield from paragraphs
    except UserError as error:
        raise UserError(str(error) + HOW_TO_SKIP * one_of_many) from None


def skipped_files(failures: Mapping[str, str]) -> tuple[ExampleSet, str]:
    """The table of them, and the end of a summary."""
    columns = {
        Attribute("file", Kind.NOMINAL): list(failures),
        Attribute("problem", Kind.NOMINAL): list(failures.values()),
    }
    return ExampleSet.of(columns), f"; skipped {counted(len(failures), 'file')}: {listed(failures, 3)}" * bool(failures)
