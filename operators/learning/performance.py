"""How well predictions agree with labels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from operators.learning.features import MOST_CLASSES, label_of, numbers_of
from operators.learning.tabled import Tabled
from workbench.data.attributes import PREDICTION, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.models import Reals
from workbench.data.result_types import Sheets, result_type
from workbench.data.tokens import Whole, places_in
from workbench.errors import UserError
from workbench.process import Choice, Input, Operator, Output, Text
from workbench.wording import counted, listed

_OF_CLASSES = "accuracy classification_error kappa weighted_mean_recall weighted_mean_precision macro_f_measure".split()
_OF_TWO = ["precision", "recall", "f_measure", "AUC"]
_OF_NUMBERS = ["root_mean_squared_error", "absolute_error", "correlation"]
_UNSUPPORTED = """spearman_rho kendall_tau absolute_error relative_error relative_error_lenient relative_error_strict
normalized_absolute_error root_mean_squared_error root_relative_squared_error squared_error correlation margin lift
squared_correlation cross-entropy soft_margin_loss logistic_loss fallout false_positive false_negative true_positive
true_negative sensitivity specificity youden positive_predictive_value negative_predictive_value psep""".split()


@result_type("performance")
@dataclass(frozen=True, eq=False)
class Performance(Tabled):
    colour: ClassVar[str] = "#8a63d2"

    main: str
    classes: tuple[str, ...]
    positive: str
    """If there are two classes, the one that precision and recall are of."""
    answers: Reals
    """For each labelled row: its fold, the truth, the prediction, and the confidence in the positive class. A class is
    its place, and a missing prediction NaN."""
    on_training_rows: bool

    @classmethod
    def merged(cls, parts: Sequence["Performance"]) -> "Performance":
        classes = tuple(sorted({kind for part in parts for kind in part.classes}))
        answers = [part.answers.copy() for part in parts]
        for fold, (part, own) in enumerate(zip(parts, answers, strict=True)):
            places = np.r_[places_in(classes, part.classes), np.nan]
            own[:, 0] = fold
            own[:, 1:3] = places[np.nan_to_num(own[:, 1:3], nan=-1).astype(int)] if classes else own[:, 1:3]
        positives = {part.positive for part in parts}
        positive = positives.pop() if len(positives) == 1 and len(classes) <= 2 else ""
        return cls(parts[0].main, classes, positive, np.vstack(answers), all(one.on_training_rows for one in parts))

    @property
    def rows(self) -> int:
        return len(self.answers)

    @property
    def confusion(self) -> Whole:
        """By predicted and true class, over all folds. The last row has those without a prediction."""
        return self._confusion(self.answers)

    @cached_property
    def criteria(self) -> dict[str, tuple[float, float]]:
        """The value over all rows, and the standard deviation between the folds. The first is the main one."""
        folds = [self._measured(self.answers[self.answers[:, 0] == fold]) for fold in np.unique(self.answers[:, 0])]
        found = {self.main: (np.nan, np.nan)}
        for name, value in self._measured(self.answers).items():
            values = [own[name] for own in folds if not np.isnan(own[name])]
            found[name] = float(value), float(np.std(values, ddof=1)) if len(values) > 1 else np.nan
        return found

    def summary(self, name: str) -> tuple[float, float]:
        return self.criteria[name]

    def _confusion(self, answers: Reals) -> Whole:
        confusion = np.zeros((len(self.classes) + 1, len(self.classes)), np.int64)
        np.add.at(confusion, tuple(np.nan_to_num(answers[:, [2, 1]], nan=-1).astype(int).T), 1)
        return confusion

    def _measured(self, answers: Reals) -> dict[str, float]:
        if not self.classes:
            return _of_numbers(*answers[~np.isnan(answers[:, 2]), 1:3].T)
        found = _of_classes(self._confusion(answers))
        if self.positive:
            place = self.classes.index(self.positive) if self.positive in self.classes else -1
            found |= _of_two(answers[:, 1] == place, answers[:, 2] == place, answers[:, 3])
        return found

    @property
    def merit(self) -> float:
        """Higher is better."""
        return float(np.nan_to_num(self.summary(self.main)[0] * (-1 if "error" in self.main else 1), nan=-np.inf))

    def logged(self) -> dict[str, float]:
        mean, deviation = self.summary(self.main)
        return {name: self.summary(name)[0] for name in self.criteria} | {"performance": mean, "deviation": deviation}

    def describe(self) -> str:
        mean, deviation = self.summary(self.main)
        style = ".1%" if self.classes and self.main not in ("kappa", "AUC") else ".3f"
        text = f"{self.main.replace('_', ' ')} {mean:{style}}" + f" ± {deviation:{style}}" * (deviation >= 0)
        baseline = f"; the largest class is {self.confusion.sum(axis=0).max() / self.rows:.1%}" if self.classes else ""
        rows = counted(self.rows, "row") + " that the model has learnt from" * self.on_training_rows
        if lacking := int(np.isnan(self.answers[:, 2]).sum()):
            rows += (
                f", of which {lacking:,} without a prediction {'count as wrong' if self.classes else 'are left out'}"
            )
        return f"{text} on {rows}{baseline}"

    def sheets(self) -> Sheets:
        criteria = [
            {"criterion": name} | dict(zip(("value", "deviation between folds"), self.summary(name), strict=True))
            for name in self.criteria
        ]
        table = ExampleSet.of_rows(criteria)
        sheets: Sheets = {"Criteria": table if self.answers[:, 0].any() else table.without(["deviation between folds"])}
        if not self.classes:
            return sheets
        confusion = self.confusion if self.confusion[-1].any() else self.confusion[:-1]
        right, blank = confusion.diagonal(), [np.nan] * (len(confusion) - len(self.classes))
        columns = {
            Attribute("predicted", Kind.NOMINAL): [*self.classes, "(nothing)"][: len(confusion)],
            **{
                Attribute(f"true {kind}", Kind.INTEGER): own
                for kind, own in zip(self.classes, confusion.T, strict=True)
            },
            Attribute("precision", Kind.REAL): np.r_[_share(right, confusion[: len(right)].sum(axis=1)), blank],
            Attribute("recall", Kind.REAL): np.r_[_share(right, confusion.sum(axis=0)), blank],
        }
        return {"Confusion matrix": ExampleSet.of(columns)} | sheets


def _share(part: Any, whole: Any) -> Any:
    return part / np.where(whole > 0, whole, np.nan)


def _of_numbers(true: Reals, predicted: Reals) -> dict[str, float]:
    if not len(true):
        return dict.fromkeys(_OF_NUMBERS, np.nan)
    correlation = np.corrcoef(true, predicted)[0, 1] if np.ptp(true) and np.ptp(predicted) else np.nan
    errors = np.sqrt(np.mean((true - predicted) ** 2)), np.mean(np.abs(true - predicted)), correlation
    return dict(zip(_OF_NUMBERS, map(float, errors), strict=True))


def _of_two(meant: Any, said: Any, sureness: Reals) -> dict[str, float]:
    from sklearn.metrics import roc_auc_score

    ranked = not np.isnan(sureness).all() and 0 < meant.sum() < len(meant)
    area = roc_auc_score(meant, np.nan_to_num(sureness, nan=0.5)) if ranked else np.nan
    found = _share((meant & said).sum(), np.array([said.sum(), meant.sum(), (said.sum() + meant.sum()) / 2]))
    return dict(zip(_OF_TWO, (*found, area), strict=True))


def _of_classes(confusion: Whole) -> dict[str, float]:
    right, predicted, true = confusion.diagonal(), confusion[:-1].sum(axis=1), confusion.sum(axis=0)
    right, predicted, true = np.array([right, predicted, true])[:, predicted + true > 0]
    accuracy, chance = right.sum() / true.sum(), predicted @ true / true.sum() ** 2
    values = (
        accuracy,
        1 - accuracy,
        (accuracy - chance) / (1 - chance) if chance < 1 else np.nan,
        (right / true.clip(1))[true > 0].mean(),
        (right / predicted.clip(1)).mean(),
        (2 * right / (predicted + true)).mean(),
    )
    return dict(zip(_OF_CLASSES, values, strict=True))


class MeasurePerformance(Operator):
    """Compare the predictions with the labels: accuracy, further criteria, and the confusion matrix.

    Rows without a label are left out, and those without a predicted class count as wrong. Measure on rows that the
    model has not learnt from, as Cross Validation does; otherwise the figures are far too good.
    """

    key = "performance"
    other_keys = ("performance_classification", "performance_binominal_classification")
    title = "Performance"
    icon = "target"
    keywords = "accuracy kappa precision recall f-measure confusion matrix evaluate"
    tolerates: ClassVar[Mapping[str, str | None]] = (
        dict.fromkeys([*_UNSUPPORTED, "AUC (optimistic)", "AUC (pessimistic)"], "false")
        | dict.fromkeys([*_OF_CLASSES, *_OF_TWO, "use_example_weights", "manually_set_positive_class"])
        | dict.fromkeys(["accuracy", "skip_undefined_labels"], "true")
    )

    labelled_data = Input(ExampleSet, help="Rows with a label and a prediction, from Apply Model.")
    performance = Output(Performance, help="The criteria and the confusion matrix.")
    example_set = Output(ExampleSet, like="labelled data", help="The rows as they came.")
    main_criterion = Choice(
        "first",
        ("first", *_OF_CLASSES, *_OF_TWO, *_OF_NUMBERS),
        help="What is shown first, and what Optimize Parameters goes by. 'first' is the accuracy or the error.",
    )
    positive_class = Text("", help="Of two classes, the one that precision and recall are of. By default the later.")

    def run(self, labelled_data: ExampleSet) -> tuple[Performance, ExampleSet]:
        if not len(labelled_data):
            raise UserError("There are no rows.")
        label, prediction = label_of(labelled_data), labelled_data.with_role(PREDICTION)
        if prediction is None:
            raise UserError("The rows have no prediction. Put Apply Model before this operator.")
        for one in labelled_data.attributes.values():
            if label.name in one.learnt_from and one != prediction and label.name not in prediction.learnt_from:
                raise UserError(
                    f"'{one.name}' has been fitted to the '{label.name}' of these very rows, so the figures would be "
                    "far too good. Fit the topics or factors on the training rows alone, and use Apply Model for the "
                    "others."
                )
        rows = labelled_data.take(np.flatnonzero(list(map(bool, labelled_data.strings(label.name)))))
        if not len(rows):
            raise UserError("No row has a label.")
        classes, positive, answers = tuple[str, ...](), "", np.full((len(rows), 4), np.nan)
        if prediction.kind is Kind.REAL:
            answers[:, 1], answers[:, 2] = numbers_of(rows, label.name), numbers_of(rows, prediction.name)
        else:
            names = rows.strings(label.name), rows.strings(prediction.name)
            sureness = {
                one.role[11:]: one.name for one in rows.attributes.values() if one.role.startswith("confidence_")
            }
            if len(classes := tuple(sorted({*names[0], *names[1]} - {""}))) > MOST_CLASSES:
                raise UserError(f"There are more than {MOST_CLASSES:,} classes.")
            answers[:, 1:3] = np.r_[: len(classes), np.nan][np.column_stack([places_in(classes, own) for own in names])]
            if len(known := sorted({*classes, *sureness})) == 2:
                if (positive := self.positive_class or known[1]) not in known:
                    raise UserError(f"There is no class '{positive}'. The classes are {listed(known)}.")
                answers[:, 3] = numbers_of(rows, sureness[positive]) if positive in sureness else np.nan
        answers[:, 0], criteria = 0, _OF_CLASSES + _OF_TWO * bool(positive) if classes else _OF_NUMBERS
        main = criteria[0] if self.main_criterion == "first" else self.main_criterion
        if main not in criteria:
            raise UserError(f"'{main}' cannot be measured for this label. The criteria are {listed(criteria, 20)}.")
        return Performance(main, classes, positive, answers, label.name in prediction.learnt_from), labelled_data
