from collections.abc import Mapping
from typing import ClassVar

from operators.shared.validates import MOST_FOLDS, THROUGH, Validates
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.linguistics.models.model import Model
from workbench.linguistics.models.performance import Performance
from workbench.process import TEXT, Input, Integer, Output, Subprocess, Through


class CrossValidation(Validates):
    """Estimate how well a learner does on new rows: learn on all parts but one, test on that one, and so on in turn.

    Double-click it to see the training and the testing. It comes with an SVM, Apply Model and Performance. Rows without
    a label are left out. The model that comes out has learnt from all labelled rows.
    """

    key = "concurrency:cross_validation"
    title = "Cross Validation"
    keywords = "x-validation evaluate folds accuracy classify"
    tolerates: ClassVar[Mapping[str, str | None]] = {
        "split_on_batch_attribute": "false",
        "enable_parallel_execution": None,
        "materialize_data": None,
    }
    subprocesses: ClassVar[tuple[Subprocess, ...]] = (
        Subprocess(
            (Output(ExampleSet, "training set", like="example set"),),
            (Input(Model, "model"), THROUGH[0]),
            preset=("support_vector_machine",),
            title="Training",
        ),
        Subprocess(
            (Output(Model, "model"), Output(ExampleSet, "test set", like="example set"), THROUGH[1]),
            (Input(ExampleSet, "test set results", optional=True), Input(Performance, "performance", growing=True)),
            preset=("apply_model", "performance"),
            title="Testing",
        ),
    )

    model = Output(Model, help="Learnt from all labelled rows.")
    example_set = Through(ExampleSet, help="Rows with a label.")
    test_result_set = Output(ExampleSet, may=(TEXT,), help="Each row with what was predicted while it was held out.")
    performance = Output(
        Performance, growing=True, help="Over the predictions of all folds, with the deviation between them."
    )
    number_of_folds = Integer(10, at_least=2, at_most=MOST_FOLDS, when={"leave_one_out": [False]}, help="The parts.")

    def run(self, example_set: ExampleSet) -> tuple[Result, ExampleSet, ExampleSet, list[Performance]]:
        model, predicted, performances = self.validated(example_set, self.number_of_folds)
        return model, example_set, predicted, performances
