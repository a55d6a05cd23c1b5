"""The singular value decomposition, as linguists and as RapidMiner know it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

import numpy as np

from operators import references
from operators.factors.fitting import FitsFactors, residual_curve
from operators.factors.model import MOST_FACTORS, FactorModel, NamesFactors, check_size, with_scores
from operators.learning.features import Features, numbers_of
from operators.learning.projections import Projection
from operators.learning.tabled import Tabled
from workbench.data.attributes import Attribute, Kind
from workbench.data.charts import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.models import Model, Reals
from workbench.data.result_types import Result, Sheets, result_type
from workbench.errors import UserError
from workbench.process import TEXT, Choice, Input, Integer, Output, Real
from workbench.wording import counted

FIXED, PERCENTAGE, ALL = "fixed number", "keep percentage", "none"


class Lsa(FitsFactors):
    """Find the directions among the words that describe the rows best: Latent Semantic Analysis.

    A factor has two poles, and its words and lines lean to one or the other. The first factor is usually close to the
    average row. This is the singular value decomposition X ≈ U Σ V' of the weighted word vectors (Deerwester and others
    1990); rows get U Σ, and words V. Nothing in it is random.
    """

    key = "corpus:lsa"
    title = "LSA"
    cites = (references.LSA,)
    keywords = "latent semantic analysis indexing lsi svd singular values residual error"

    residual_error = Output(Chart, help="What the first factors leave unexplained.")

    def fit(self, rows: ExampleSet, features: Features, matrix: Any) -> FactorModel:
        from operators.kernels.factoring import top_singular

        values, basis = top_singular(matrix, self.number_of_factors)
        return self.onto(rows, features, matrix, basis, singular_values=values)

    def outputs_of(self, model: FactorModel) -> Iterator[tuple[str, Result]]:
        yield from super().outputs_of(model)
        yield "residual error", residual_curve(model.shares)


@result_type("decomposition")
@dataclass(frozen=True, eq=False)
class Decomposition(Tabled, Model):
    """Of a table that has no lines to explore."""

    features: Features
    vectors: Reals
    values: Reals
    shares: Reals

    @property
    def columns(self) -> list[Attribute]:
        return [Attribute(f"svd_{number + 1}", Kind.REAL) for number in range(len(self.values))]

    def describe(self) -> str:
        return f"{counted(len(self.values), 'factor')} of {self.features.describe()}"

    def applied(self, rows: ExampleSet) -> ExampleSet:
        scores = self.features.matrix(rows) @ self.vectors / self.values
        return with_scores(rows.without(self.features.numbers), self.columns, scores)

    def sheets(self) -> Sheets:
        values = zip((one.name for one in self.columns), self.values, self.shares, strict=True)
        names = ExampleSet.of({Attribute("attribute", Kind.NOMINAL): self.features.names})
        return {
            "Singular values": ExampleSet.of_rows({"factor": a, "singular_value": b, "share": c} for a, b, c in values),
            "Vectors": with_scores(names, self.columns, self.vectors),
            "Residual error": residual_curve(self.shares),
        }


class Svd(NamesFactors):
    """Replace the word vectors, or a table's numbers, by their left singular vectors, as RapidMiner does.

    Nothing is centred, and each new column `svd_1`, `svd_2`, ... has the length 1. To keep the factors' sizes, use LSA.
    """

    key = "singular_value_decomposition"
    title = "SVD"
    icon = "factors"
    keywords = "singular value decomposition dimensionality reduction"
    tolerates: ClassVar[Mapping[str, str | None]] = {"return_preprocessing_model": None}

    example_set = Input(ExampleSet, "example set input", help="Rows with word vectors, or a table of numbers.")
    reduced = Output(ExampleSet, "example set output", may=(TEXT,), help="The rows with the new columns.")
    original = Output(ExampleSet, like="example set input", help="The rows as they came.")
    preprocessing_model = Output(Model, help="The factors and singular values, to explore or for Apply Model.")
    dimensionality_reduction = Choice(FIXED, (FIXED, PERCENTAGE, ALL), help="How the number of factors is chosen.")
    dimensions = Integer(
        1, preset=10, at_least=1, at_most=MOST_FACTORS, when={"dimensionality_reduction": [FIXED]}, help="The factors."
    )
    percentage_threshold = Real(
        0.95,
        at_least=0,
        at_most=1,
        when={"dimensionality_reduction": [PERCENTAGE]},
        help="Keep factors until their singular values make this share of the sum of all.",
    )

    def run(self, example_set: ExampleSet) -> tuple[ExampleSet, ExampleSet, Model]:
        from operators.kernels.factoring import top_singular

        features = Features.of(example_set)
        if features.values:
            raise UserError(f"The attribute '{features.values[0][0]}' is nominal. Select only numbers.")
        if lacking := [name for name in features.numbers if np.isnan(numbers_of(example_set, name)).any()]:
            raise UserError(f"The attribute '{lacking[0]}' has missing values. Filter those rows out.")
        matrix = features.matrix(example_set)
        number = self.dimensions if self.dimensionality_reduction == FIXED else min(matrix.shape)
        if number > 2 * MOST_FACTORS:
            raise UserError(f"This needs all {number:,} singular values, which takes too long. Choose a fixed number.")
        check_size(matrix, number)
        values, basis = top_singular(matrix, number)
        if self.dimensionality_reduction == PERCENTAGE:
            number = int(np.searchsorted(np.cumsum(values), self.percentage_threshold * values.sum())) + 1
        values, basis = values[:number], basis[:, :number]
        shares = values**2 / (matrix.data**2).sum()
        model: Decomposition | FactorModel = Decomposition(features, basis, values, shares)
        if features.only_words:
            projection = Projection.onto(basis / values)
            more = {"singular_values": values, "prefix": "svd", "trace": residual_curve(shares)}
            model = FactorModel.of(self, example_set, features, projection, basis, shares, projection(matrix), **more)
        self.context.say(f"{counted(len(values), 'factor')} with {shares.sum():.1%} of the squared length")
        return model.applied(example_set), example_set, model
