"""How well predictions match their labels."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar

import numpy as np

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Sheets, result_type
from workbench.data.tabled import Tabled
from workbench.data.tokens import Whole, places_in
from workbench.kernels.aliases import Reals
from workbench.kernels.significance import is_above_zero, rights_beyond_chance
from workbench.linguistics.models.criteria import of_classes, of_numbers, of_two, share_of
from workbench.wording import Message, counted, joined, listed

FOLD, TRUTH, PREDICTED, CONFIDENCE = range(4)
"""The columns of `Performance.answers`."""
_FEWEST_FOLDS, _CAUTION = 5, 10
"""The rows are tested at a tenth of the usual level, since they are not independent."""
FEWEST_UNITS = 10
"""Fewer documents or authors can hardly rule out chance."""
_CLEARLY_LESS = 0.25
_OF_ONE_CLASS = ("precision", "recall", "f_measure")
_CRITERION_NAMES = {
    "accuracy": Message("accuracy"),
    "classification_error": Message("classification error"),
    "kappa": Message("kappa"),
    "weighted_mean_recall": Message("weighted mean recall"),
    "weighted_mean_precision": Message("weighted mean precision"),
    "macro_f_measure": Message("macro f measure"),
    "precision": Message("precision"),
    "recall": Message("recall"),
    "f_measure": Message("f measure"),
    "AUC": Message("AUC"),
    "root_mean_squared_error": Message("root mean squared error"),
    "absolute_error": Message("absolute error"),
    "correlation": Message("correlation"),
}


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
    units: Whole | None = field(default=None, compare=False)
    """A number for each of those rows, the same for all that were held out together."""
    weights: Reals | None = None
    """How much each of those rows counts, if not all the same."""
    tried: int = field(default=1, compare=False)
    """It is the best of so many, on the same rows."""

    @classmethod
    def merged(cls, parts: Sequence["Performance"]) -> "Performance":
        classes = tuple(sorted({kind for part in parts for kind in part.classes}))
        answers = [part.answers.copy() for part in parts]
        for fold, (part, own) in enumerate(zip(parts, answers, strict=True)):
            places = np.r_[places_in(classes, part.classes), np.nan]
            own[:, FOLD] = fold
            if classes:
                own[:, [TRUTH, PREDICTED]] = places[np.nan_to_num(own[:, [TRUTH, PREDICTED]], nan=-1).astype(int)]
        positives = {part.positive for part in parts}
        positive = positives.pop() if len(positives) == 1 and len(classes) <= 2 else ""
        is_weighed = any(part.weights is not None for part in parts)
        weights = np.concatenate([part._weights for part in parts]) if is_weighed else None
        is_learnt = all(one.on_training_rows for one in parts)
        return cls(parts[0].main, classes, positive, np.vstack(answers), is_learnt, weights=weights)

    @property
    def rows(self) -> int:
        return len(self.answers)

    @property
    def _weights(self) -> Any:
        return np.ones(self.rows, np.int64) if self.weights is None else self.weights

    @property
    def confusion(self) -> Any:
        """By predicted and true class, over all folds. The last row has those without a prediction."""
        return self._confusion(self.answers, self._weights)

    @cached_property
    def criteria(self) -> dict[str, tuple[float, float]]:
        """The value over all rows, and the standard deviation between the folds. The first is the main one."""
        members = (self.answers[:, FOLD] == fold for fold in np.unique(self.answers[:, FOLD]))
        folds = [self._measured(self.answers[own], self._weights[own]) for own in members]
        found = {self.main: (np.nan, np.nan)}
        for name, value in self._measured(self.answers, self._weights).items():
            values = [own[name] for own in folds if not np.isnan(own[name])]
            found[name] = float(value), float(np.std(values, ddof=1)) if len(values) > 1 else np.nan
        return found

    def summary(self, name: str) -> tuple[float, float]:
        return self.criteria[name]

    def _confusion(self, answers: Reals, weights: Any) -> Any:
        confusion = np.zeros((len(self.classes) + 1, len(self.classes)), weights.dtype)
        np.add.at(confusion, tuple(np.nan_to_num(answers[:, [PREDICTED, TRUTH]], nan=-1).astype(int).T), weights)
        return confusion

    def _measured(self, answers: Reals, weights: Any) -> dict[str, float]:
        if not self.classes:
            counts = ~np.isnan(answers[:, PREDICTED]) & (weights > 0)
            return of_numbers(answers[counts, TRUTH], answers[counts, PREDICTED], weights[counts])
        found = of_classes(self._confusion(answers, weights))
        if self.positive:
            place = self.classes.index(self.positive) if self.positive in self.classes else -1
            found |= of_two(answers[:, TRUTH] == place, answers[:, PREDICTED] == place, answers[:, CONFIDENCE], weights)
        return found

    @property
    def merit(self) -> float:
        """Higher is better."""
        return float(np.nan_to_num(self.summary(self.main)[0] * (-1 if "error" in self.main else 1), nan=-np.inf))

    @property
    def error_of_merit(self) -> float:
        """Its standard error: from the folds, or else from the number of rows. NaN if neither tells it."""
        value, deviation = self.summary(self.main)
        if np.isnan(deviation) and self.main in ("accuracy", "classification_error"):
            return float((value * (1 - value) / self.rows) ** 0.5)
        return float(deviation / len(np.unique(self.answers[:, FOLD])) ** 0.5)

    @property
    def beats_chance(self) -> bool:
        """Whether more rows are right than if the same predictions were dealt out by lot. For numbers, whether they
        come closer than their mean does.

        Rows that were held out together count as one, and the folds must agree on it too.
        """
        if self.main == "AUC" and self.positive in self.classes:
            gains = self._gains_by_rank()
        elif self.classes:
            gains = rights_beyond_chance(*np.nan_to_num(self.answers[:, [TRUTH, PREDICTED]], nan=-1).astype(int).T)
        else:
            gains = np.subtract(*self._squared_errors())
        by_fold = np.bincount(self.answers[:, FOLD].astype(int), gains)
        by_unit = gains if self.units is None else np.bincount(self.units, gains)
        folds_agree = len(by_fold) < _FEWEST_FOLDS or is_above_zero(by_fold, 2)
        return folds_agree and is_above_zero(by_unit, _CAUTION * self.tried)

    def _gains_by_rank(self) -> Reals:
        """AUC goes by the confidences, which may be in the right order although one class is never predicted."""
        from scipy.stats import rankdata

        ranks = rankdata(np.nan_to_num(self.answers[:, CONFIDENCE], nan=0.5))
        is_positive = self.answers[:, TRUTH] == self.classes.index(self.positive)
        return np.asarray((ranks - ranks.mean()) * (is_positive - is_positive.mean()))

    def _remark_on_chance(self) -> str:
        if self.beats_chance:
            return ""
        count = 0 if self.units is None else len(np.unique(self.units))
        if 0 < count < FEWEST_UNITS and replace(self, units=None).beats_chance:
            return Message(
                "it may be chance, since the documents or authors that were tested are only {count}", count=count
            )
        return Message("no better than chance")

    def _squared_errors(self) -> tuple[Reals, Reals]:
        """Of the labels' mean and of the predictions, by the rows' weights."""
        truths, predictions = self.answers[:, [TRUTH, PREDICTED]].T
        weights = self._weights * ~np.isnan(predictions)
        mean = truths @ weights / max(weights.sum(), 1e-300)
        return weights * (truths - mean) ** 2, weights * np.nan_to_num(truths - predictions) ** 2

    def _remark_on_numbers(self) -> str:
        """One far label fails any test, so a clear lead needs none."""
        of_mean, own = (errors.sum() for errors in self._squared_errors())
        if own >= of_mean:
            return Message("no better than always guessing the mean") if own else ""
        if own < _CLEARLY_LESS * of_mean or self.beats_chance:
            return ""
        return Message("its lead over guessing the mean may be chance")

    def logged(self) -> dict[str, float]:
        mean, deviation = self.summary(self.main)
        return {name: self.summary(name)[0] for name in self.criteria} | {"performance": mean, "deviation": deviation}

    def describe(self) -> str:
        mean, deviation = self.summary(self.main)
        style = ".1%" if self.classes and self.main not in ("kappa", "AUC") else ".3f"
        score = f"{mean:{style}}" if np.isnan(deviation) else f"{mean:{style}} ± {deviation:{style}}"
        criterion = _CRITERION_NAMES[self.main]
        if self.main in _OF_ONE_CLASS and self.positive:
            criterion = Message("{criterion} of '{kind}'", criterion=criterion, kind=self.positive)
        facts: list[str] = [
            Message("{criterion} {score} on {rows}", criterion=criterion, score=score, rows=self._described_rows())
        ]
        if self.classes:
            largest = self.confusion.sum(axis=0).max() / self._weights.sum()
            facts.append(Message("the largest class is {share:.1%}", share=largest))
            if largest < 1:
                facts.append(self._remark_on_chance())
            if neglected := self._neglected_classes():
                small = listed(neglected, 3)
                facts.append(Message("{classes} hardly ever predicted: try an SVM with 'balance cost'", classes=small))
        else:
            facts.append(self._remark_on_numbers())
        if self.tried > 1:
            facts.append(Message("as the best on these very rows, it will do worse on others"))
        return joined("; ", facts)

    def _neglected_classes(self) -> list[str]:
        """Those of some size that get less than a tenth of the rows that are due to them."""
        confusion = self._confusion(self.answers, np.ones(self.rows))
        sizes, given = confusion.sum(axis=0), confusion.sum(axis=1)[:-1]
        is_neglected = (sizes >= 10) & (2 * sizes < sizes.max()) & (10 * given < sizes)
        return [self.classes[place] for place in np.flatnonzero(is_neglected)]

    def _described_rows(self) -> Message:
        rows = counted(self.rows, "row")
        lacking = int(np.isnan(self.answers[:, PREDICTED]).sum())
        if self.weights is not None:
            rows = Message("{rows} by their weights", rows=rows)
        if self.on_training_rows:
            rows = Message("{rows} that the model has learnt from", rows=rows)
        if not lacking:
            return rows
        if self.classes:
            return Message("{rows}, of which {count:,} without a prediction count as wrong", rows=rows, count=lacking)
        return Message("{rows}, of which {count:,} without a prediction are left out", rows=rows, count=lacking)

    def sheets(self) -> Sheets:
        criteria = [
            {"criterion": name} | dict(zip(("value", "deviation between folds"), self.summary(name), strict=True))
            for name in self.criteria
        ]
        table = ExampleSet.of_rows(criteria)
        if self.classes and self.positive:
            kinds = [self.positive if name in _OF_ONE_CLASS else None for name in self.criteria]
            table = table.with_columns({Attribute("of the class", Kind.NOMINAL): kinds})
        has_folds = self.answers[:, FOLD].any()
        sheets: Sheets = {Message("Criteria"): table if has_folds else table.without(["deviation between folds"])}
        if not self.classes:
            return sheets
        confusion = self.confusion if self.confusion[-1].any() else self.confusion[:-1]
        right = confusion.diagonal()
        blank = [np.nan] * (len(confusion) - len(self.classes))
        columns = {
            Attribute("predicted", Kind.NOMINAL): [*self.classes, "(nothing)"][: len(confusion)],
            **{
                Attribute(f"true {kind}", Kind.INTEGER if self.weights is None else Kind.REAL): own
                for kind, own in zip(self.classes, confusion.T, strict=True)
            },
            Attribute("precision", Kind.REAL): np.r_[share_of(right, confusion[: len(right)].sum(axis=1)), blank],
            Attribute("recall", Kind.REAL): np.r_[share_of(right, confusion.sum(axis=0)), blank],
        }
        return {Message("Confusion matrix"): ExampleSet.of(columns), **sheets}
