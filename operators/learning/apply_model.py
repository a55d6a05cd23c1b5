from collections.abc import Mapping
from functools import singledispatch
from typing import ClassVar

from operators.factors.lsa import Decomposition
from operators.factors.model import FactorModel
from operators.learning.predictor import Predictor
from operators.topics.inference import inferred
from workbench.data.example_set import ExampleSet
from workbench.data.models import Model
from workbench.data.topic_model import TopicModel
from workbench.errors import UserError
from workbench.process import Context, Input, Operator, Output, Through
from workbench.wording import counted


@singledispatch
def applied(model: Model, rows: ExampleSet, context: Context) -> ExampleSet:
    """A kind of model registers here what it makes of new rows."""
    raise UserError(f"A {model.type_name} cannot be applied to other rows.")


@applied.register
def _topics(model: TopicModel, rows: ExampleSet, context: Context) -> ExampleSet:
    on_rows = inferred(model, rows, context.threads)
    empty = int((on_rows.main_topics < 0).sum())
    if empty == len(rows) > 0:
        raise UserError("The rows have no word that the model knows.")
    context.say(f"topics of {counted(len(rows) - empty, 'row')}" + f"; {empty:,} without a known word" * bool(empty))
    return on_rows.document_topics()


@applied.register
def _factors(model: FactorModel | Decomposition, rows: ExampleSet, context: Context) -> ExampleSet:
    context.say(f"applied to {counted(len(rows), 'row')}")
    return model.applied(rows)


@applied.register
def _labels(model: Predictor, rows: ExampleSet, context: Context) -> ExampleSet:
    labelled = model.labelled(rows)
    answer = labelled.with_role(model.role)
    empty = labelled.table[answer.name].null_count if answer else 0
    said = f"predicted '{model.label}' for {counted(len(rows) - empty, 'row')}"
    context.say(said + f"; {empty:,} without a known word or value" * bool(empty))
    return labelled


class ApplyModel(Operator):
    """Give new rows their topics, factors or labels, by a model that was fitted on others.

    Their text goes through the steps that the model's own text went through. Words are matched by spelling, and those
    that the model does not know are passed over. A row without a known word gets a missing value.
    """

    key = "apply_model"
    title = "Apply Model"
    icon = "apply"
    keywords = "infer predict classify new unseen rows fold in"
    tolerates: ClassVar[Mapping[str, str | None]] = {"application_parameters": None, "create_view": None}

    labelled_data = Output(ExampleSet, like="unlabelled data", help="The rows, with what the model says of them.")
    model = Through(Model, help="Any fitted model.")
    unlabelled_data = Input(ExampleSet, help="The new rows.")

    def run(self, model: Model, unlabelled_data: ExampleSet) -> tuple[ExampleSet, Model]:
        return applied(model, unlabelled_data, self.context), model
