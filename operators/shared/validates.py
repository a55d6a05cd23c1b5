"""Learning on all folds but one, and testing on that one."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

import numpy as np

from operators.shared.holds_out import HoldsOut, remark_on_split_units, remarks_on_authors
from operators.shared.input_checks import Inputs, require_label
from workbench.data.attributes import Kind
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.data.stacking import stacked
from workbench.errors import UserError
from workbench.linguistics.corpus.chosen_words import MADE_FROM_THE_WORDS, OWN_WORDS
from workbench.linguistics.models.features import is_quantity, label_of, labelled_rows, with_second_class
from workbench.linguistics.models.guiding_labels import refuse_given_away
from workbench.linguistics.models.performance import Performance
from workbench.process import Boolean, Input, Output, Round
from workbench.wording import Message, counted, joined, listed

MOST_FOLDS = 2000
THROUGH = Input(Result, "through", growing=True, optional=True), Output(Result, "through", growing=True)


class Validates(HoldsOut):
    icon = "folds"
    training_port: ClassVar[str] = "training set"

    leave_one_out = Boolean(False, help="Make each row, or each document, a part of its own.")

    def check_inputs(self, inputs: Inputs) -> None:
        require_label(inputs, self.inputs[0].name)

    def validated(self, example_set: ExampleSet, folds: int) -> tuple[Result, ExampleSet, list[Performance]]:
        if not len(example_set):
            raise UserError("There are no rows.")
        rows = with_second_class(labelled_rows(example_set))
        if not len(rows):
            raise UserError("No row has a label yet. Label some lines in Annotate, and run again.")
        refuse_given_away(rows, label_of(rows).name)  # A single fold may be too small to show it.
        copies = self.copies(rows)
        groups = self.groups(rows, copies)
        folds = groups.max() + 1 if self.leave_one_out else folds
        if by_authors := self.authors(rows) is not None:
            folds = min(folds, max(groups.max() + 1, 2))
        if folds > MOST_FOLDS:
            raise UserError(
                "Leaving one out would take {folds:,} folds. The limit is {most_folds:,}.",
                folds=folds,
                most_folds=MOST_FOLDS,
            )
        parts = groups if self.leave_one_out else self.deal(rows, [1] * folds, groups)

        label = label_of(rows)
        if is_quantity(rows, label):  # As real numbers, so that no fold with few values takes them for classes.
            rows = rows.with_columns({replace(label, kind=Kind.REAL): rows.table[label.name]})
        elif len(set(labels := np.array(rows.strings(label.name)))) > 1:
            for fold in range(folds):
                if len(others := set(labels[parts != fold])) == 1:
                    rare = listed(sorted(map(str, set(labels) - others)))
                    raise UserError(
                        "All rows with {labels} fall into one fold, so the others cannot learn it. Label more.",
                        labels=rare,
                    )

        def on_some(port: str, wanted: np.ndarray, others: Mapping[str, Result]) -> Round:
            return Round({**others, port: rows}, rows={port: np.flatnonzero(wanted)})

        # No fold learns from copies of its rows. No row is in the part `folds`, so the last round learns from all.
        trainings = (~np.isin(copies, copies[parts == k]) for k in range(folds + 1))
        *learnt, final = self.context.repeat(0, [on_some(self.training_port, own, {}) for own in trainings])
        tested = self.context.repeat(1, [on_some("test set", parts == k, own) for k, own in enumerate(learnt)])
        names = sorted(tested[0].keys() - {"test set results"})
        merged = [
            Performance.merged([one for own in tested if isinstance(one := own[name], Performance)]) for name in names
        ]
        units = groups[np.argsort(parts, kind="stable")]
        merged = [replace(one, units=units) if one.rows == len(units) else one for one in merged]
        results = [part for own in tested if isinstance(part := own.get("test set results"), ExampleSet)]
        predicted = stacked(results) if results else rows.take([])
        if len(predicted) == len(rows):
            predicted = predicted.take(np.argsort(np.argsort(parts, kind="stable")))
        unit = (
            joined("; ", [Message("whole authors were held out"), *remarks_on_authors(rows, groups)])
            if by_authors
            else joined("; ", self.remarks_on_sources(rows, groups))
        )
        made = MADE_FROM_THE_WORDS if OWN_WORDS in label.learnt_from else ""
        facts = [merged[0].describe(), counted(folds, "fold"), unit, remark_on_split_units(rows, parts), made]
        self.context.say(joined("; ", facts))
        return final["model"], predicted, merged
