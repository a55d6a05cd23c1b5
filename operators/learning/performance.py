"""How well predictions agree with labels."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from operators.learning.features import MOST_CLASSES, label_of, numbers_of
from operators.learning.tabled import Tabled
from workbench.data.attributes import PREDICTION, Attribute, Kind
from workbench.data.example_set import ExampleSet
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

    criteria: dict[str, list[float | None]]
    """A value for each fold, or None where it is undefined. The first is the main one."""
    rows: int
    classes: tuple[str, ...]
    confusion: Whole
    """By predicted and true class, over all folds."""

    @classmethod
    def merged(cls, parts: Sequence["Performance"]) -> "Performance":
        classes = tuple(sorted({kind for part in parts for kind in part.classes}))
        confusion, criteria = np.zeros((len(classes),) * 2, np.int64), dict[str, list[float | None]]()
        for part in parts:
            confusion[np.ix_(*[places_in(classes, part.classes)] * 2)] += part.confusion
            for name, values in part.criteria.items():
                criteria.setdefault(name, []).extend(values)
        return cls(criteria, sum(part.rows for part in parts), classes, confusion)

    @property
    def main(self) -> str:
        return next(iter(self.criteria))

    def summary(self, name: str) -> tuple[float, float]:
        """The mean and the standard deviation over the folds."""
        values = [value for value in self.criteria[name] if value is not None]
        return float(np.mean(values or np.nan)), float(np.std(values, ddof=1)) if len(values) > 1 else np.nan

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
        return f"{text} on {counted(self.rows, 'row')}{baseline}"

    def sheets(self) -> Sheets:
        criteria = [
            {"criterion": name} | dict(zip(("value", "deviation between folds"), self.summary(name), strict=True))
            for name in self.criteria
        ]
        table = ExampleSet.of_rows(criteria)
        sheets: Sheets = {
            "Criteria": table if len(self.criteria[self.main]) > 1 else table.without(["deviation between folds"])
        }
        if not self.classes:
            return sheets
        right = self.confusion.diagonal()
        columns = {
            Attribute("predicted", Kind.NOMINAL): self.classes,
            **{
                Attribute(f"true {kind}", Kind.INTEGER): own
                for kind, own in zip(self.classes, self.confusion.T, strict=True)
            },
            Attribute("precision", Kind.REAL): np.ma.divide(right, self.confusion.sum(axis=1)).filled(np.nan),
            Attribute("recall", Kind.REAL): np.ma.divide(right, self.confusion.sum(axis=0)).filled(np.nan),
        }
        return {"Confusion matrix": ExampleSet.of(columns)} | sheets


def _of_classes(confusion: Whole) -> dict[str, float]:
    right, predicted, true = confusion.diagonal(), confusion.sum(axis=1), confusion.sum(axis=0)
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

    Rows without a label are left out. Measure on rows that the model has not learnt from, as Cross Validation does;
    otherwise the figures are far too good.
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
        pairs = zip(labelled_data.strings(label.name), labelled_data.strings(prediction.name), strict=True)
        rows = labelled_data.take([row for row, pair in enumerate(pairs) if all(pair)])
        if not len(rows):
            raise UserError("No row has both a label and a prediction.")
        classes, confusion = tuple[str, ...](), np.zeros((0, 0), np.int64)
        if prediction.kind is Kind.REAL:
            true, predicted = numbers_of(rows, label.name), numbers_of(rows, prediction.name)
            correlation = np.corrcoef(true, predicted)[0, 1] if np.ptp(true) and np.ptp(predicted) else np.nan
            errors = np.sqrt(np.mean((true - predicted) ** 2)), np.mean(np.abs(true - predicted)), correlation
            criteria = dict(zip(_OF_NUMBERS, errors, strict=True))
        else:
            answers = rows.strings(prediction.name), rows.strings(label.name)
            classes = tuple(sorted({*answers[0], *answers[1]}))
            if len(classes) > MOST_CLASSES:
                raise UserError(f"There are more than {MOST_CLASSES:,} classes.")
            confusion = np.zeros((len(classes),) * 2, np.int64)
            np.add.at(confusion, tuple(places_in(classes, own) for own in answers), 1)
            criteria = {**_of_classes(confusion), **self._of_two(rows, *answers)}
        main = next(iter(criteria)) if self.main_criterion == "first" else self.main_criterion
        if main not in criteria:
            raise UserError(f"'{main}' cannot be measured for this label. The criteria are {listed(criteria, 20)}.")
        values = {name: [None if np.isnan(value) else float(value)] for name, value in ({main: 0} | criteria).items()}
        return Performance(values, len(rows), classes, confusion), labelled_data

    def _of_two(self, rows: ExampleSet, predicted: list[str], true: list[str]) -> dict[str, float]:
        from sklearn import metrics

        known = {one.role[11:]: one.name for one in rows.attributes.values() if one.role.startswith("confidence_")}
        if len(classes := sorted({*predicted, *true, *known})) != 2:
            return {}
        if (positive := self.positive_class or classes[1]) not in classes:
            raise UserError(f"There is no class '{positive}'. The classes are {listed(classes)}.")
        said, meant = (np.array(own) == positive for own in (predicted, true))
        found = metrics.precision_recall_fscore_support(meant, said, average="binary", zero_division=np.nan)[:3]
        ranked = positive in known and 0 < meant.sum() < len(meant)
        area = metrics.roc_auc_score(meant, np.nan_to_num(numbers_of(rows, known[positive]))) if ranked else np.nan
        return dict(zip(_OF_TWO, (*found, area), strict=True))
