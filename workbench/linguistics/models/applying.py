"""What each kind of model makes of rows that it has not seen."""

from functools import singledispatch

from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.linguistics.models.decomposition import Decomposition
from workbench.linguistics.models.factor_model import FactorModel
from workbench.linguistics.models.inference import inferred
from workbench.linguistics.models.model import Model
from workbench.linguistics.models.predictor import Predictor
from workbench.linguistics.models.shared_space import SharedSpace
from workbench.linguistics.models.topic_model import TopicModel
from workbench.wording import Message, Section, counted, declared, joined
from workbench.work import Work


@singledispatch
def applied(model: Model, rows: ExampleSet, context: Work) -> ExampleSet:
    """A kind of model registers here what it makes of new rows."""
    raise _inapplicable(type(model))


def _inapplicable(kind: type[Result]) -> UserError:
    return UserError("A {kind} cannot be applied to other rows.", kind=declared(Section.TERM, kind.type_name))


def require_applicable(kind: type[Result]) -> None:
    """Raise a UserError if no model of this kind can be applied."""
    if not any(issubclass(kind, one) or issubclass(one, kind) for one in applied.registry if one is not object):
        raise _inapplicable(kind)


@applied.register
def _topics(model: TopicModel, rows: ExampleSet, context: Work) -> ExampleSet:
    on_rows = inferred(model, rows, context.threads)
    empty = int((on_rows.main_topics < 0).sum())
    if empty == len(rows) > 0:
        raise UserError("The rows have no word that the model knows.")
    facts = [Message("topics of {rows}", rows=counted(len(rows) - empty, "row"))]
    if empty:
        facts.append(Message("{count:,} without a known word", count=empty))
    context.say(joined("; ", facts))
    return on_rows.document_topics()


@applied.register
def _factors(model: FactorModel | Decomposition, rows: ExampleSet, context: Work) -> ExampleSet:
    context.say(Message("applied to {rows}", rows=counted(len(rows), "row")))
    return model.applied(rows)


@applied.register
def _labels(model: Predictor, rows: ExampleSet, context: Work) -> ExampleSet:
    labelled = model.labelled(rows)
    answer = labelled.with_role(model.role)
    empty = labelled.table[answer.name].null_count if answer else 0
    facts = [Message("predicted '{label}' for {rows}", label=model.label, rows=counted(len(rows) - empty, "row"))]
    if empty:
        facts.append(Message("{count:,} without a known word or value", count=empty))
    context.say(joined("; ", facts))
    return labelled


@applied.register
def _shared_factors(model: SharedSpace, rows: ExampleSet, context: Work) -> ExampleSet:
    projected, summary = model.projected(rows, centre=True, group="")
    context.say(summary)
    return projected
