"""The steps inside Process Documents, and giving new text the same ones."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from workbench.data.example_set import ExampleSet
from workbench.data.steps import STEP_KINDS, Step
from workbench.data.tokens import FROM_STEP, Tokens
from workbench.errors import UserError
from workbench.linguistics.corpus.preparing import tokens_of, with_one_text
from workbench.linguistics.corpus.word_counts import recounted
from workbench.process import TOKENS, WORD_VECTORS, Operator, Revision
from workbench.wording import Message, counted

NEEDS_TOKENS = TOKENS.supplied_by("text:tokenize", Message("Put Tokenize before this operator."))
NEEDS_WORD_VECTORS = WORD_VECTORS.supplied_by(
    "text:process_document_from_data", Message("Put Process Documents before this operator.")
)
NEW_WORDS = Revision(
    "0.2.0", "Words follow Unicode's and each language's rules, so that don't is one word and l'homme two."
)
SINGLE_WORDS = Revision("0.2.0", "Punctuation and n-grams do not count, and a token in overlapping lines counts once.")


def _as_json(value: Any) -> Any:
    if isinstance(value, tuple | list):
        return [_as_json(item) for item in value]
    return str(value) if isinstance(value, Path) else value


class TextStep(Operator):
    """Works on all rows at once, and is remembered by them."""

    is_step = keeps_attributes = True

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if "key" in vars(cls):
            STEP_KINDS[cls.key] = cls

    def run(self, document: ExampleSet) -> Any:
        return self.stepped(document)

    def stepped(self, document: ExampleSet) -> ExampleSet:
        changed = self.change(with_one_text(document))
        if not self.only_annotates():
            changed = replace(changed, steps=(*document.steps, self.step()))
            if changed.vectors is document.vectors is not None and document.tokens not in (None, changed.tokens):
                changed = replace(changed, vectors=recounted(document, changed))
        if changed.tokens is not None and changed.steps:
            changed = replace(changed, tokens=replace(changed.tokens, origin=FROM_STEP))
        return changed

    def step(self) -> Step:
        return Step(self.key, self.applicable({one.key: self.settings[one.attribute] for one in self.parameters}))

    @classmethod
    def applicable(cls, settings: Mapping[str, Any]) -> dict[str, Any]:
        values = {one.attribute: settings.get(one.key, one.default) for one in cls.parameters}
        return {one.key: _as_json(values[one.attribute]) for one in cls.parameters if one.applies(values)}

    @classmethod
    def repeat(cls, settings: Mapping[str, Any], rows: ExampleSet) -> ExampleSet:
        values = {one.attribute: settings[one.key] for one in cls.parameters if one.key in settings}
        return cls(**values).stepped(rows)

    def refuse_n_grams(self, document: ExampleSet) -> None:
        if document.tokens is not None and document.tokens.run_lengths is not None:
            raise UserError("It goes by single words, and would treat n-grams unevenly. Put Generate n-Grams after it.")

    def only_annotates(self) -> bool:
        """Whether it leaves the words as they are, so that the rows are like those of a corpus that came annotated."""
        return False

    def change(self, document: ExampleSet) -> ExampleSet:
        raise NotImplementedError

    def with_tokens(self, document: ExampleSet, tokens: Tokens, summary: str = "") -> ExampleSet:
        """The document with these tokens in place of its own. Without a summary, it says what became of them."""
        before = tokens_of(document)
        if summary:
            self.context.say(summary)
        elif len(tokens) < len(before):
            self.context.say(Message("dropped {tokens}", tokens=dropped_tokens(document, tokens)))
        else:
            self.context.say(merged_words(before, tokens))
        return replace(document, tokens=tokens)


def dropped_tokens(document: ExampleSet, kept: Tokens) -> Message:
    return counted(len(tokens_of(document)) - len(kept), "token")


def merged_words(before: Tokens, after: Tokens) -> Message:
    sizes = {"before": len(before.vocabulary), "after": len(after.vocabulary)}
    return Message("{before:,} different words became {after:,}", **sizes)
