from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

import numpy as np

from operators.learning.features import is_quantity, label_of
from operators.learning.performance import Performance
from operators.tables.holding_out import HoldsOut
from operators.tables.stacking import stacked
from workbench.data.attributes import Kind
from workbench.data.example_set import ExampleSet
from workbench.data.models import Model
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.process import TEXT, Boolean, Input, Integer, Output, Round, Subprocess, Through
from workbench.wording import counted, listed

MOST_FOLDS = 2000
THROUGH = Input(Result, "through", growing=True, optional=True), Output(Result, "through", growing=True)


class Validates(HoldsOut):
    icon = "folds"
    training_port: ClassVar[str] = "training set"

    leave_one_out = Boolean(False, help="Make each row, or each document, a part of its own.")

    def validated(self, example_set: ExampleSet, folds: int) -> tuple[Result, ExampleSet, list[Performance]]:
        if not len(example_set):
            raise UserError("There are no rows.")
        rows = example_set.take(np.flatnonzero(list(map(bool, example_set.strings(label_of(example_set).name)))))
        if not len(rows):
            raise UserError("No row has a label yet. Label some lines in Annotate, and run again.")
        folds = self.groups(rows).max() + 1 if self.leave_one_out else folds
        if folds > MOST_FOLDS:
            raise UserError(f"Leaving one out would take {folds:,} folds. The limit is {MOST_FOLDS:,}.")
        parts = self.groups(rows) if self.leave_one_out else self.deal(rows, [1] * folds)

        label = label_of(rows)
        if is_quantity(rows, label):  # Then it is one in every fold.
            rows = rows.with_columns({replace(label, kind=Kind.REAL): rows.table[label.name]})
        elif len(set(labels := np.array(rows.strings(label.name)))) > 1:
            for fold in range(folds):
                if len(others := set(labels[parts != fold])) == 1:
                    rare = listed(sorted(map(str, set(labels) - others)))
                    raise UserError(
                        f"All rows with {rare} fall into one fold, so the others cannot learn it. Label more."
                    )

        def some(wanted: np.ndarray) -> ExampleSet:
            return rows.take(np.flatnonzero(wanted))

        *learnt, final = self.context.repeat(
            0, [Round({self.training_port: some(parts != k)}) for k in range(folds + 1)]
        )
        tested = self.context.repeat(1, [Round(own | {"test set": some(parts == k)}) for k, own in enumerate(learnt)])
        names = sorted(tested[0].keys() - {"test set results"})
        merged = [
            Performance.merged([one for own in tested if isinstance(one := own[name], Performance)]) for name in names
        ]
        results = [part for own in tested if isinstance(part := own.get("test set results"), ExampleSet)]
        predicted = stacked(results) if results else rows.take([])
        if len(predicted) == len(rows):
            predicted = predicted.take(np.argsort(np.argsort(parts, kind="stable")))
        self.context.say(f"{merged[0].describe()}; {counted(folds, 'fold')}")
        return final["model"], predicted, merged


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
