"""What an input may need of its data, beyond the type. A trait is foreseen before a run, and tested during it."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from workbench.data import attributes
from workbench.data.example_set import ExampleSet
from workbench.linguistics.corpus.concordance import marks_hits
from workbench.linguistics.corpus.preparing import TOKENIZE
from workbench.linguistics.models.features import latent_attributes
from workbench.wording import Message, Section, declared, joined


@dataclass(frozen=True)
class Trait:
    name: str
    holds: Callable[[ExampleSet], bool] = field(compare=False)
    advice: str = field(default="", compare=False)
    remedy: str = field(default="", compare=False)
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

HITS = Trait("hits", marks_hits)
CONCORDANCE = Trait("concordance", lambda examples: examples.is_concordance)
LABEL = Trait("label", lambda examples: examples.with_role(attributes.LABEL) is not None)
PREDICTION = Trait("prediction", lambda examples: examples.with_role(attributes.PREDICTION) is not None)
FACTORS = Trait("topics or factors", lambda examples: bool(latent_attributes(examples)))
TOKENIZED = Trait("tokenized", lambda examples: any(step.key == TOKENIZE for step in examples.steps))
OF_ANALYSIS = (LABEL, PREDICTION, FACTORS, TOKENIZED)
"""What no corpus has as it is read."""
OF_LINES = (HITS, CONCORDANCE)
OF_ATTRIBUTES = (*OF_LINES, *OF_ANALYSIS)
"""Any operator may bring these about or undo them, so they are unknown unless it says otherwise."""
TRAITS = (TEXT, TOKENS, WORD_VECTORS, *OF_ATTRIBUTES)
