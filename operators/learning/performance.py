"""How well predictions agree with labels."""

from collections.abc import Mapping
from typing import Any, ClassVar

import numpy as np

from operators.shared.input_checks import Inputs, require_label
from workbench.data.attributes import PREDICTION, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole, places_in
from workbench.errors import UserError
from workbench.linguistics.corpus.chosen_words import refuse_chosen
from workbench.linguistics.corpus.copies import with_their_copies
from workbench.linguistics.corpus.units import numbered, units_of, with_pools
from workbench.linguistics.models.criteria import CRITERIA_OF_CLASSES, CRITERIA_OF_NUMBERS, CRITERIA_OF_TWO
from workbench.linguistics.models.features import (
    MOST_CLASSES,
    is_quantity,
    label_of,
    labelled_rows,
    numbers_of,
    row_weights,
    second_class,
)
from workbench.linguistics.models.guiding_labels import refuse_given_away
from workbench.linguistics.models.performance import (
    CONFIDENCE,
    FEWEST_UNITS,
    FOLD,
    PREDICTED,
    TRUTH,
    Performance,
)
from workbench.process import Boolean, Choice, Input, Operator, Output, Text, traits
from workbench.wording import Message, listed

_UNSUPPORTED = """spearman_rho kendall_tau absolute_error relative_error relative_error_lenient relative_error_strict
normalized_absolute_error root_mean_squared_error root_relative_squared_error squared_error correlation margin lift
squared_correlation cross-entropy soft_margin_loss logistic_loss fallout false_positive false_negative true_positive
true_negative sensitivity specificity youden positive_predictive_value negative_predictive_value psep""".split()
_AFTER_ACCURACY = """classification_error kappa weighted_mean_recall weighted_mean_precision AUC precision recall
f_measure""".split()
"""In RapidMiner's order. The first that is switched on there is the main criterion."""
_NO_PREDICTION = Message("The rows have no prediction. Put Apply Model before this operator.")


def _predicts_numbers(rows: ExampleSet, label: Attribute, prediction: Attribute) -> bool:
    """Whole numbers may stand for classes, but then most of them are values of the label."""
    if prediction.kind is not Kind.INTEGER or not label.kind.is_number:
        return prediction.kind is Kind.REAL
    predicted = numbers_of(rows, prediction.name)
    are_others = ~np.isin(predicted[~np.isnan(predicted)], numbers_of(rows, label.name))
    return is_quantity(rows, label) and bool(label.kind is Kind.REAL or 2 * are_others.sum() > len(are_others))


def _units(rows: ExampleSet, label: Attribute) -> Whole | None:
    """None if the rows are the evidence, since they come from a few documents that each have several labels."""
    labels = numbered(rows, label.name)[0]
    units = units_of(with_pools(rows), labels)
    if rows.texts:  # Near copies would take too long to find in each fold of a Cross Validation, which knows them.
        texts = numbered(rows, rows.texts[0].name)[0]
        units = with_their_copies(units, np.where(texts < 0, len(texts) + np.arange(len(texts)), texts))
    have_one_label = len(np.unique(units << 32 | labels)) == len(np.unique(units))
    return units if units.max() + 1 >= FEWEST_UNITS or have_one_label else None


class MeasurePerformance(Operator):
    """Compare the predictions with the labels: accuracy, further criteria, and the confusion matrix.

    Rows without a label are left out, and those without a predicted class count as wrong. Measure on rows that the
    model has not learnt from, as Cross Validation does; otherwise the figures are far too good. As in RapidMiner,
    weighted mean recall and precision are plain means over the classes, which others call macro averages.
    """

    key = "performance"
    other_keys = ("performance_classification", "performance_binominal_classification")
    title = "Performance"
    icon = "target"
    keywords = "accuracy kappa precision recall f-measure confusion matrix evaluate"
    tolerates: ClassVar[Mapping[str, str | None]] = (
        dict.fromkeys([*_UNSUPPORTED, "AUC (optimistic)", "AUC (pessimistic)"], "false")
        | dict.fromkeys([*CRITERIA_OF_CLASSES, *CRITERIA_OF_TWO, "manually_set_positive_class"])
        | {"skip_undefined_labels": "true"}
    )

    labelled_data = Input(ExampleSet, help="Rows with a label and a prediction, from Apply Model.")
    performance = Output(Performance, help="The criteria and the confusion matrix.")
    example_set = Output(ExampleSet, like="labelled data", help="The rows as they came.")
    main_criterion = Choice(
        "first",
        ("first", *CRITERIA_OF_CLASSES, *CRITERIA_OF_TWO, *CRITERIA_OF_NUMBERS),
        help="What is shown first, and what Optimize Parameters goes by. 'first' is the accuracy or the error.",
    )
    positive_class = Text("", help="Of two classes, the one that precision and recall are of.")
    second_is_positive = Boolean(
        True,
        former=False,
        expert=True,
        help="If no positive class is given, take the second that occurs, and not the later in the alphabet.",
    )
    weigh_rows = Boolean(
        True,
        former=False,
        expert=True,
        help="Let each row count by its attribute with the role weight.",
    )
    use_example_weights = Boolean(
        True, expert=True, when={"weigh_rows": [True]}, help="RapidMiner's switch for the same. Both must be on."
    )

    @classmethod
    def from_rapidminer(cls, written: Mapping[str, Any]) -> Mapping[str, Any]:
        meant = {}
        if written.get("accuracy") == "false" and written.get("main_criterion", "first") == "first":
            meant["main_criterion"] = next((name for name in _AFTER_ACCURACY if written.get(name) == "true"), "first")
        if written.get("manually_set_positive_class") == "false" and written.get("positive_class"):
            meant["positive_class"] = ""
        return meant

    def check_inputs(self, inputs: Inputs) -> None:
        require_label(inputs, "labelled data")
        if inputs["labelled data"].lacks(traits.PREDICTION):
            raise UserError(_NO_PREDICTION)

    def run(self, labelled_data: ExampleSet) -> tuple[Performance, ExampleSet]:
        if not len(labelled_data):
            raise UserError("There are no rows.")
        label = label_of(labelled_data)
        prediction = labelled_data.with_role(PREDICTION)
        if prediction is None:
            raise UserError(_NO_PREDICTION)
        if label.name not in prediction.learnt_from:
            refuse_chosen(labelled_data, label.name)
        for one in labelled_data.attributes.values():
            if label.name in one.learnt_from and one != prediction and label.name not in prediction.learnt_from:
                raise UserError(
                    "'{name}' has been fitted to the '{label}' of these very rows, so the figures would be far "
                    "too good. Fit the topics or factors on the training rows alone, and use Apply Model for the "
                    "others.",
                    name=one.name,
                    label=label.name,
                )
        if label.name not in prediction.learnt_from:
            refuse_given_away(labelled_data, label.name)
        rows = labelled_rows(labelled_data)
        if not len(rows):
            raise UserError("No row has a label.")
        classes: tuple[str, ...] = ()
        positive = ""
        answers = np.full((len(rows), 4), np.nan)
        answers[:, FOLD] = 0
        if _predicts_numbers(rows, label, prediction):
            answers[:, TRUTH] = numbers_of(rows, label.name)
            answers[:, PREDICTED] = numbers_of(rows, prediction.name)
        else:
            names = rows.strings(label.name), rows.strings(prediction.name)
            confidences = {
                one.role.removeprefix("confidence_"): one.name
                for one in rows.attributes.values()
                if one.role.startswith("confidence_")
            }
            if len(classes := tuple(sorted({*names[0], *names[1]} - {""}))) > MOST_CLASSES:
                raise UserError("There are more than {most_classes:,} classes.", most_classes=MOST_CLASSES)
            for column, own in zip((TRUTH, PREDICTED), names, strict=True):
                places = places_in(classes, own)
                answers[:, column] = np.where(places >= 0, places, np.nan)
            if len(known := sorted({*classes, *confidences})) == 2:
                second = second_class(rows, label) if self.second_is_positive else ""
                if (positive := self.positive_class or (second if second in known else known[1])) not in known:
                    raise UserError(
                        "There is no class '{positive}'. The classes are {classes}.",
                        positive=positive,
                        classes=listed(known),
                    )
                if positive in confidences:
                    answers[:, CONFIDENCE] = numbers_of(rows, confidences[positive])
        criteria = CRITERIA_OF_CLASSES if classes else CRITERIA_OF_NUMBERS
        if positive:
            criteria = criteria + CRITERIA_OF_TWO
        main = criteria[0] if self.main_criterion == "first" else self.main_criterion
        if main not in criteria:
            raise UserError(
                "'{criterion}' cannot be measured for this label. The criteria are {criteria}.",
                criterion=main,
                criteria=listed(criteria, 20),
            )
        weights = row_weights(rows) if self.weigh_rows and self.use_example_weights else None
        is_learnt = label.name in prediction.learnt_from
        tested = _units(rows, label) if classes else None
        return Performance(main, classes, positive, answers, is_learnt, units=tested, weights=weights), labelled_data
