"""What all operators that fit a factor model share."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from operators.factors.model import FactorModel, NamesFactors, check_size, factors_parameter
from operators.learning.features import Features, classes_of, is_quantity, label_of, numbers_of
from operators.learning.projections import Projection
from operators.text.steps import NEEDS_WORD_VECTORS
from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.data.charts import Chart
from workbench.data.dates import time_attribute
from workbench.data.example_set import ExampleSet
from workbench.data.models import Reals
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.process import TEXT, AttributeName, Input, Output
from workbench.wording import counted

VARIANCE = {"share": "of the word vectors' variance"}


def attribute_parameter(**more: Any) -> AttributeName:
    return AttributeName("", help="What the factors should tell, if not the label, or else the date.", **more)


def guide_of(rows: ExampleSet, name: str) -> Attribute:
    return (None if name or rows.with_role(LABEL) else time_attribute(rows)) or label_of(rows, name)


def label_matrix(rows: ExampleSet, attribute: Attribute) -> tuple[Reals, tuple[str, ...]]:
    """One column of numbers, or one for each class, and the classes. NaN in the rows without a value."""
    if is_quantity(rows, attribute) or attribute.kind is Kind.DATE:
        values = numbers_of(rows, attribute.name)
        if len(np.unique(values[~np.isnan(values)])) < 2:
            raise UserError(f"'{attribute.name}' has the same value in all rows that have one, so it tells nothing.")
        return values[:, None], ()
    classes, places = classes_of(rows, attribute)
    return np.where(places[:, None] < 0, np.nan, np.eye(len(classes))[places]), classes


def residual_curve(shares: Reals) -> Chart:
    left = np.sqrt(np.maximum(1 - np.cumsum(np.r_[0, shares]), 0))
    marks = [{"x": float(number), "value": value} for number, value in enumerate(left)]
    note = "|X - its approximation by the first factors| / |X|"
    return Chart.of("line", marks, x_label="Factors", value_label="Residual error", note=note)


def explained_variance(matrix: Any, scores: Reals) -> Reals:
    """The share of the rows' variance that regression on each factor alone explains."""
    centred = scores - scores.mean(axis=0)
    total = (matrix.data**2).sum() - matrix.shape[0] * (matrix.mean(axis=0) ** 2).sum()
    return np.asarray(((matrix.T @ centred) ** 2).sum(axis=0) / np.maximum((centred**2).sum(axis=0) * total, 1e-300))


class FitsFactors(NamesFactors):
    icon = "factors"

    example_set = Input(ExampleSet, needs=NEEDS_WORD_VECTORS, help="Rows with word vectors, from Process Documents.")
    model = Output(FactorModel, help="The factors with their words and lines. Wire it to a result to explore them.")
    factor_words = Output(ExampleSet, help="Each word's weight in each factor.")
    document_factors = Output(ExampleSet, may=(TEXT,), help="Each row with its score on each factor.")
    factors = Output(ExampleSet, help="Each factor's share and top words.")
    number_of_factors = factors_parameter()

    def run(self, example_set: ExampleSet, **further: Any) -> tuple[Result, ...]:
        features = Features.of(example_set)
        matrix = features.matrix(example_set)
        check_size(matrix, self.number_of_factors)
        model = self.fit(example_set, features, matrix, **further)
        fewer = f"; the data hold no more than {model.topic_count}" * (model.topic_count < self.number_of_factors)
        self.context.say(f"{counted(model.topic_count, 'factor')} {self.remark(model)}{fewer}")
        return model, *(value for _, value in self.outputs_of(model))

    def fit(self, rows: ExampleSet, features: Features, matrix: Any, *further: Any, **named: Any) -> FactorModel:
        raise NotImplementedError

    def remark(self, model: FactorModel) -> str:
        return f"with {model.shares.sum():.1%} {model.share_label}"

    def outputs_of(self, model: FactorModel) -> Iterator[tuple[str, Result]]:
        yield from zip(
            ("factor words", "document factors", "factors"),
            (model.topic_words(), model.document_topics(), model.overview()),
            strict=True,
        )

    def onto(self, rows: ExampleSet, features: Features, matrix: Any, basis: Reals, **more: Any) -> FactorModel:
        """The model of an orthonormal basis."""
        scores = matrix @ basis
        shares = (scores**2).sum(axis=0) / (matrix.data**2).sum()
        more["trace"] = residual_curve(shares)
        return FactorModel.of(self, rows, features, Projection.onto(basis), basis, shares, scores, **more)
