"""The steps inside Process Documents, and giving new text the same ones."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import Any

from operators.sources.reading import with_language
from workbench.data.attributes import TEXT_ROLE, Attribute, Kind
from workbench.data.example_set import ExampleSet, Step
from workbench.data.tokens import Tokens
from workbench.errors import UserError
from workbench.process import TEXT, TOKENS, WORD_VECTORS, Operator
from workbench.process.registry import declaration
from workbench.wording import counted

NEEDS_TOKENS = TOKENS.supplied_by("text:tokenize", "Put Tokenize before this operator.")
NEEDS_WORD_VECTORS = WORD_VECTORS.supplied_by(
    "text:process_document_from_data", "Put Process Documents before this operator."
)
CHANGED_TEXT = Attribute("changed text", Kind.TEXT, "changed text")
"""What steps before Tokenize have made of the text. The text itself stays as it is, since offsets refer to it."""


class TextStep(Operator):
    """Works on all rows at once, and is remembered by them."""

    is_step = True

    def run(self, document: ExampleSet) -> Any:
        return self.stepped(document)

    def stepped(self, document: ExampleSet) -> ExampleSet:
        changed = self.change(with_one_text(document))
        return changed if self.only_annotates() else replace(changed, steps=(*document.steps, self.step()))

    def step(self) -> Step:
        return Step(self.key, self.remembered())

    def only_annotates(self) -> bool:
        """Whether it leaves the words as they are, so that the rows are like those of a corpus that came annotated."""
        return False

    def change(self, document: ExampleSet) -> ExampleSet:
        raise NotImplementedError

    def remembered(self) -> dict[str, object]:
        """The settings, as JSON values, that repeat this step."""
        return self.settings

    def with_tokens(self, document: ExampleSet, tokens: Tokens, what: str = "") -> ExampleSet:
        """The document with these tokens in place of its own; says what became of them."""
        before = tokens_of(document)
        dropped = f"dropped {counted(len(before) - len(tokens), 'token')} {what}".strip()
        kinds = f"{len(before.vocabulary):,} different words became {len(tokens.vocabulary):,}"
        self.context.say(dropped if what or len(tokens) < len(before) else kinds)
        return replace(document, tokens=tokens)

    def map_words(self, document: ExampleSet, change: Callable[[str], Iterable[str]], what: str = "") -> ExampleSet:
        return self.with_tokens(document, tokens_of(document).map_words(change), what)


def tokens_of(document: ExampleSet) -> Tokens:
    if document.tokens is None:
        raise UserError(NEEDS_TOKENS.complaint("document"))
    return document.tokens


def current_texts(document: ExampleSet) -> Sequence[str]:
    return document.texts_of(CHANGED_TEXT.name if CHANGED_TEXT.name in document else document.texts[0].name)


def with_one_text(examples: ExampleSet, names: Iterable[str] = ()) -> ExampleSet:
    """With the role `text` on the attribute that is to be processed. Several are joined to a new one."""
    texts = [examples.attribute(name) for name in names] or examples.texts
    if not texts:
        raise UserError(TEXT.complaint("example set"))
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
    if any(step.key == "text:tokenize" for step in examples.steps):
        if examples.steps == fitted.steps or not fitted.steps or not examples.texts:
            return examples
        examples = replace(examples.without([CHANGED_TEXT.name]), tokens=None, vectors=None, steps=())
    examples = with_language(with_one_text(examples))
    for step in fitted.steps:
        operator = declaration(step.key)
        if operator is None or not issubclass(operator, TextStep):
            raise UserError(f"The model's text went through '{step.key}', which is unknown here.")
        examples = operator(**step.settings).stepped(examples)
    return examples
