"""Rows' attributes as features, and the priors that Dirichlet multinomial regression makes of them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from workbench.data.attributes import LABEL, Attribute, Kind, attribute_set
from workbench.data.example_set import ExampleSet
from workbench.data.periods import time_attribute
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.intervals import NO_INTERVAL, Interval, around, spread
from workbench.kernels.priors import Fit
from workbench.kernels.sums import sums_by
from workbench.linguistics.corpus.units import numbered, units_along, units_of
from workbench.linguistics.models.document_counts import DocumentCounts
from workbench.linguistics.models.features import indicator_columns, numbers_of
from workbench.linguistics.models.topic_charts import why_no_intervals
from workbench.linguistics.models.topic_model import Influence, TopicModel
from workbench.storage.classes import storable
from workbench.wording import listed

MOST_FEATURES = 2000
_MOST_CELLS, _FEWEST_DRAWN = 20_000_000, 2000
_FOR_FEEDBACK = 3
"""2 would hold for fixed topics, but these lean to the groups too. It was chosen on short texts with groups by lot."""


@storable("feature")
@dataclass(frozen=True)
class Feature:
    """A nominal attribute gives a column for each value. A number or date gives one, in deviations from its mean."""

    name: str
    values: tuple[str, ...] = ()
    mean: float = 0.0
    deviation: float = 1.0
    has_gaps: bool = False
    """Whether rows without a number have a second column, so that they do not pass for rows with the mean."""

    @property
    def width(self) -> int:
        return len(self.values) or 1 + self.has_gaps

    def columns(self, rows: ExampleSet) -> Any:
        """0 for a missing or an unknown value."""
        import scipy.sparse

        if not self.values:
            numbers = (numbers_of(rows, self.name) - self.mean) / self.deviation
            return scipy.sparse.csr_array(np.column_stack([np.nan_to_num(numbers), np.isnan(numbers)])[:, : self.width])
        return indicator_columns(rows, self.name, self.values)


def _feature(rows: ExampleSet, attribute: Attribute) -> Feature | None:
    """None if the attribute does not vary."""
    if attribute.kind.is_number or attribute.kind is Kind.DATE:
        numbers = numbers_of(rows, attribute.name)
        if len(np.unique(numbers[~np.isnan(numbers)])) < 2:
            return None
        return Feature(
            attribute.name, (), float(np.nanmean(numbers)), float(np.nanstd(numbers)), bool(np.isnan(numbers).any())
        )
    values = tuple(sorted(set(rows.strings(attribute.name)) - {""}))
    return Feature(attribute.name, values) if len(values) > 1 else None


def features_of(rows: ExampleSet, written: str) -> tuple[tuple[Feature, ...], list[str]]:
    """The features of the named attributes, or else of the label, genre and date; and the named that never vary."""
    usual = [rows.with_role(LABEL), rows.attributes.get("genre"), time_attribute(rows)]
    named = [rows.attribute(name) for name in attribute_set(written, rows)]
    features, constant = [], []
    for attribute in dict.fromkeys(named or filter(None, usual)):
        if feature := _feature(rows, attribute):
            features.append(feature)
        elif named:
            constant.append(attribute.name)
    if not features and constant:
        raise UserError(
            "Nothing can have an effect, since {attributes} never changes between the rows. "
            "Name others under 'attributes'.",
            attributes=listed(constant),
        )
    if not features:
        raise UserError(
            "Nothing can have an effect, since no label, genre or date differs between the rows. "
            "Name others under 'attributes'."
        )
    if (size := sum(len(one.values) for one in features)) > MOST_FEATURES:
        raise UserError(
            "The attributes have {size:,} different values. The limit is {most_features:,}.",
            size=size,
            most_features=MOST_FEATURES,
        )
    return tuple(features), constant


def design(features: Sequence[Feature], rows: ExampleSet) -> Any:
    """The design matrix: a column of ones, and then the features' columns."""
    import scipy.sparse

    return scipy.sparse.hstack([np.ones((len(rows), 1)), *(one.columns(rows) for one in features)], "csr")


def _classes(matrix: Any) -> tuple[Whole, Whole]:
    """The first of each set of equal rows, and each row's set."""
    keys = matrix @ np.random.RandomState(0).random_sample((matrix.shape[1], 2))
    return np.unique(keys, axis=0, return_index=True, return_inverse=True)[1:]


def _kinds(matrix: Any, most: int) -> tuple[Any, Reals]:
    """The different rows with their shares of all. If they are too many, those among some that are drawn by lot."""
    firsts, classes = _classes(matrix)
    if len(firsts) > (most := max(most, _FEWEST_DRAWN)):
        matrix = matrix[np.random.RandomState(0).permutation(matrix.shape[0])[:most]]
        firsts, classes = _classes(matrix)
    return matrix[firsts], np.bincount(classes.ravel()) / matrix.shape[0]


def _units(rows: ExampleSet, feature: Feature) -> Whole:
    if feature.values:
        return units_of(rows, numbered(rows, feature.name)[0])
    return units_along(rows, numbers_of(rows, feature.name))


def _feedback(model: TopicModel, rows: Whole) -> Reals:
    """For each topic, how many times the variance of an effect exceeds that of the rows' mean shares.

    What a row's words leave open, its attributes' prior fills in, which enlarges any gap between their values. The
    shares vary so much more in one sweep than in the mean of many, as information is missing (Louis 1982).
    """
    drawn = model.row_topic_counts[rows]
    of_one_sweep = (drawn / drawn.sum(axis=1, keepdims=True)).var(axis=0)
    of_the_mean = np.maximum(model.token_shares()[rows].var(axis=0), 1e-12)
    return np.asarray(np.maximum(of_one_sweep / of_the_mean, 1) ** _FOR_FEEDBACK)


class _Residuals:
    """Those of the rows' topic shares in a linear regression, which tell how far units differ beyond their features."""

    def __init__(self, matrix: Any, model: TopicModel) -> None:
        self._rows = np.flatnonzero(model.main_topics >= 0)
        self._matrix, shares = matrix[self._rows], model.token_shares()[self._rows]
        self._usual = shares.mean(axis=0)
        self._inverse = np.linalg.pinv((self._matrix.T @ self._matrix).toarray(), 1e-10, hermitian=True)
        self._values = shares - self._matrix @ (self._inverse @ (self._matrix.T @ shares))
        self._values *= np.sqrt(_feedback(model, self._rows))

    def intervals(self, shares: Reals, columns: slice, level: Reals, units: Whole, is_nominal: bool) -> list[Interval]:
        """For the shares that are expected if all rows have this level. A value of only one unit has none."""
        units = units[self._rows]
        if is_nominal and len(np.unique(units[self._matrix[:, columns] @ level > 0])) < 2:
            return [NO_INTERVAL] * len(shares)
        features = np.asarray(self._matrix.mean(axis=0))
        features[columns] = level
        weights = np.round(self._matrix @ (self._inverse @ features), 12)
        count = len(np.unique(units[weights != 0]))
        usual, rows = self._usual, 1 / (weights @ weights)
        worth = usual * (1 - usual) * len(units) / np.maximum((sums_by(units, self._values) ** 2).sum(axis=0), 1e-12)
        leverages = None
        if not is_nominal:  # A unit with an extreme number draws the line towards itself.
            squares = self._matrix[:, columns].toarray()[:, 0] ** 2
            leverages = np.bincount(units, 1 / len(units) + squares / max(squares.sum(), 1e-300)).astype(float)
        return [
            around(share, *spread(own, weights, units, leverages), rows * each, count)
            for share, own, each in zip(shares, self._values.T, worth, strict=True)
        ]


@storable("regression")
@dataclass(frozen=True, eq=False)
class Regression(Influence):
    features: tuple[Feature, ...]
    weights: Reals

    def reads(self) -> tuple[str, ...]:
        return tuple(one.name for one in self.features)

    def priors(self, rows: ExampleSet) -> Reals:
        from workbench.kernels.dirichlet_regression import alphas

        return alphas(design(self.features, rows), self.weights)

    def effects(self, model: TopicModel) -> ExampleSet:
        """For each topic and value, the topic's expected share if all rows had that value, with its 95% interval."""
        from scipy.special import softmax

        lines = []
        column = 1
        matrix = design(self.features, model.rows)
        kinds, times = _kinds(matrix, _MOST_CELLS // model.topic_count)
        usual = times @ softmax(kinds @ self.weights, axis=1)
        residuals = _Residuals(matrix, model)
        for feature in self.features:
            own = slice(column, column + feature.width)
            column = own.stop
            rest = np.delete(np.arange(matrix.shape[1]), own)
            kinds, times = _kinds(matrix[:, rest], _MOST_CELLS // model.topic_count // feature.width)
            others = kinds @ self.weights[rest]
            if feature.values:
                levels = list(zip(feature.values, np.eye(len(feature.values)), strict=True))
            else:
                levels = [
                    (f"{feature.mean + step * feature.deviation:.5g}", step * np.eye(feature.width)[0])
                    for step in (-1, 1)
                ]
            units = _units(model.unit_rows, feature)
            for value, level in levels:
                weights = level @ self.weights[own]
                shares = times @ softmax(others + weights, axis=1)
                bounds = residuals.intervals(shares, own, level, units, is_nominal=bool(feature.values))
                if why_no_intervals(model, feature.name):
                    bounds = [NO_INTERVAL] * len(bounds)
                lines += [
                    (topic, feature.name, value, share, *bounds[topic], share / usual[topic], weights[topic])
                    for topic, share in enumerate(shares)
                ]
        topics, *cells = zip(*sorted(lines, key=lambda line: line[0]), strict=True)
        names = [Attribute(name, Kind.NOMINAL) for name in ("attribute", "value")]
        names += [Attribute(name, Kind.REAL) for name in ("expected share", "low", "high", "times the usual", "weight")]
        words = {
            Attribute("top_words", Kind.NOMINAL): np.array(model.overview().values("top_words"), object)[list(topics)]
        }
        return ExampleSet.of(model.topic_column(np.array(topics)) | dict(zip(names, cells, strict=True)) | words)


class RegressionFitting:
    def __init__(self, features: tuple[Feature, ...], matrix: Any, fit: Fit, deviation: float) -> None:
        """`matrix` has a row for each row of the fit. Equal ones are one class."""
        firsts, classes = _classes(matrix)
        self._matrix = matrix[firsts]
        self._classes = classes.astype(np.int32).ravel()
        self._deviation = deviation
        weights = np.zeros((matrix.shape[1], fit.topic_count))
        weights[0] = np.log(fit.alpha)
        self.regression = Regression(features, weights)
        self._apply(fit)

    def _apply(self, fit: Fit) -> None:
        from workbench.kernels.dirichlet_regression import alphas

        fit.alpha = alphas(self._matrix, self.regression.weights)
        fit.alpha_classes = self._classes

    def refit(self, fit: Fit, last: bool = False) -> None:
        from workbench.kernels.dirichlet_regression import Objective

        objective = Objective(self._matrix, self._classes, fit.row_topic_counts, self._deviation)
        self.regression = replace(
            self.regression, weights=objective.improved(self.regression.weights, 100 if last else 8)
        )
        self._apply(fit)


def document_features(documents: DocumentCounts, features: tuple[Feature, ...]) -> Any:
    """The design matrix of the documents. One that pools several rows has their mean."""
    import scipy.sparse

    return scipy.sparse.diags_array(1 / np.bincount(documents.of_row)) @ documents.summed(
        design(features, documents.rows)
    )
