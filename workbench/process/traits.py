"""What an input may need of its data, beyond the type. A trait is foreseen before a run, and tested during it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from workbench.data.example_set import ExampleSet
from workbench.wording import Message, Section, declared, joined


@dataclass(frozen=True)
class Trait:
    name: str
    holds: Callable[[ExampleSet], bool]
    advice: str = ""
    remedy: str = ""
    """The key of an operator that supplies it."""

    def supplied_by(self, remedy: str, advice: str) -> "Trait":
        return replace(self, remedy=remedy, advice=advice)

    def complaint(self, port: str) -> Message:
        lack = Message("The data at '{port}' has no {trait}.", port=port, trait=declared(Section.TERM, self.name))
        return joined(" ", [lack, self.advice])


TEXT = Trait(
    "text", lambda examples: bool(examples.texts), Message("Connect a corpus, or a table with a column of text.")
)
TOKENS = Trait("tokens", lambda examples: examples.has_tokens)
WORD_VECTORS = Trait("word vectors", lambda examples: examples.vectors is not None)
