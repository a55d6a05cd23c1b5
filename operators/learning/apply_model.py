from collections.abc import Mapping
from typing import ClassVar

from operators.shared.input_checks import Inputs, require_text
from workbench.data.example_set import ExampleSet
from workbench.linguistics.models.applying import applied, require_applicable
from workbench.linguistics.models.model import Model
from workbench.linguistics.models.topic_model import TopicModel
from workbench.process import WORD_VECTORS, Input, Operator, Output, Through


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

    def check_inputs(self, inputs: Inputs) -> None:
        require_applicable(inputs["model"].kind)
        if inputs["model"].is_a(TopicModel) and inputs["unlabelled data"].lacks(WORD_VECTORS):
            require_text(inputs, "unlabelled data")

    def run(self, model: Model, unlabelled_data: ExampleSet) -> tuple[ExampleSet, Model]:
        return applied(model, unlabelled_data, self.context), model
