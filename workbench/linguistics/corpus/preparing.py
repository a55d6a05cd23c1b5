"""Preparing text for counting, and giving new text the steps that other text has had."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from workbench.data.attributes import TEXT_ROLE, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.steps import STEP_KINDS
from workbench.data.tokens import Tokens
from workbench.errors import UserError
from workbench.linguistics.corpus.rows import with_language
from workbench.linguistics.language import letter_case
from workbench.linguistics.language.analysis import codes_of
from workbench.wording import Message

TOKENIZE, TRANSFORM_CASES = "text:tokenize", "text:transform_cases"
LOWER_CASE, UPPER_CASE = "lower case", "upper case"
CHANGED_TEXT = Attribute("changed text", Kind.TEXT, "changed text")
"""What steps before Tokenize have made of the text. The text itself stays as it is, since offsets refer to it."""
NO_TEXT = Message("The rows have no text. Connect a corpus, or a table with a column of text.")


def tokens_of(document: ExampleSet) -> Tokens:
    if document.tokens is None:
        raise UserError("The rows have no tokens. Put Tokenize before this operator.")
    return document.tokens


def current_texts(document: ExampleSet) -> Sequence[str]:
    return document.texts_of(CHANGED_TEXT.name if CHANGED_TEXT.name in document else document.texts[0].name)


def language_codes(document: ExampleSet) -> list[str]:
    """Each row's own language, or else a guess."""
    return codes_of(with_language(document).strings("language"))


def in_case(tokens: Tokens, document: ExampleSet, case: str) -> Tokens:
    change = letter_case.lowered if case == LOWER_CASE else letter_case.raised
    return change(tokens, language_codes(document))


def in_asked_case(tokens: Tokens, document: ExampleSet) -> Tokens:
    """In the case that an earlier Transform Cases has asked for, if any."""
    asked = [step.applicable()["transform_to"] for step in document.steps if step.key == TRANSFORM_CASES]
    return in_case(tokens, document, asked[-1]) if asked else tokens


def with_one_text(examples: ExampleSet, names: Iterable[str] = ()) -> ExampleSet:
    """With the role `text` on the attribute that is to be processed. Several are joined to a new one."""
    texts = [examples.attribute(name) for name in names] or examples.texts
    if not texts:
        raise UserError(NO_TEXT)
    old = examples.with_role(TEXT_ROLE)
    if [old] == texts:
        return examples
    if old:
        examples = examples.with_columns({replace(old, role="regular"): examples.table[old.name]})
        examples = replace(examples, tokens=None, vectors=None, steps=())
    if len(texts) == 1:
        return examples.with_columns({Attribute(texts[0].name, Kind.TEXT, TEXT_ROLE): examples.table[texts[0].name]})
    joined = ["\n".join(parts) for parts in zip(*(examples.strings(text.name) for text in texts), strict=True)]
    return examples.set_aside(["joined text"]).with_columns({Attribute("joined text", Kind.TEXT, TEXT_ROLE): joined})


def treated_like(fitted: ExampleSet, examples: ExampleSet) -> ExampleSet:
    """`examples` after the steps that `fitted` went through. If they have had others, their text starts afresh."""
    if examples.steps:
        if examples.steps == fitted.steps or not fitted.steps or not examples.texts:
            return examples
        examples = replace(examples.without([CHANGED_TEXT.name]), tokens=None, vectors=None, steps=())
    examples = with_language(with_one_text(examples))
    for step in fitted.steps:
        if step.key not in STEP_KINDS:
            raise UserError("The model's text went through '{key}', which is unknown here.", key=step.key)
        examples = STEP_KINDS[step.key].repeat(step.settings, examples)
    return examples
