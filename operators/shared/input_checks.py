"""What several operators refuse before the run, where the wiring already shows that the run would refuse it."""

from collections.abc import Mapping

from operators.shared.text_step import NEEDS_WORD_VECTORS
from workbench.errors import UserError
from workbench.linguistics.corpus.preparing import NO_TEXT
from workbench.linguistics.models.features import NO_FEATURES, NO_LABEL
from workbench.linguistics.models.senses.preparing import NO_HITS
from workbench.process import TEXT, Foreseen, LackError
from workbench.process.traits import CONCORDANCE, FACTORS, HITS, LABEL
from workbench.wording import Message

Inputs = Mapping[str, Foreseen]
NO_FREQUENCIES = Message("A concordance tells nothing about frequencies. Connect the corpus that it came from.")


def require_text(inputs: Inputs, port: str) -> None:
    if inputs[port].lacks(TEXT):
        raise UserError(NO_TEXT)


def require_hits(inputs: Inputs, port: str) -> None:
    if inputs[port].lacks(HITS):
        raise LackError(port, HITS.supplied_by("corpus:linguistic_query", ""), NO_HITS)


def require_label(inputs: Inputs, port: str) -> None:
    if inputs[port].lacks(LABEL):
        raise LackError(port, LABEL.supplied_by("set_role", ""), NO_LABEL)


def require_features(inputs: Inputs, port: str) -> None:
    """As `Features.of` does without further attributes."""
    rows = inputs[port]
    if rows.has(TEXT) and rows.lacks(NEEDS_WORD_VECTORS) and rows.lacks(FACTORS):
        raise LackError(port, NEEDS_WORD_VECTORS, NO_FEATURES)


def refuse_concordance(inputs: Inputs, port: str) -> None:
    if inputs[port].has(CONCORDANCE):
        raise UserError(NO_FREQUENCIES)
