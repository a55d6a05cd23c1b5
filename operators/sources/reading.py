"""What the readers of users' files share."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from operators.formats import languages
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.process import Choice

LANGUAGE = Attribute("language", Kind.NOMINAL)


def language_parameter() -> Choice:
    return Choice(
        languages.AUTO,
        languages.CHOICES,
        help="The language of the texts, which stop words follow. With auto it is taken from the source, or guessed.",
    )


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
    return examples.with_columns({LANGUAGE: [guessed.get(row, language) for row, language in enumerate(own)]})


def file_keys(files: Sequence[Path], folder: Path) -> list[str]:
    """A key for each file that does not depend on where the corpus lies: its name, or its path if names repeat."""
    names = Counter(file.name for file in files)
    return [file.name if names[file.name] == 1 else file.relative_to(folder).as_posix() for file in files]
