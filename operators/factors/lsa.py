"""The singular value decomposition, as linguists and as RapidMiner know it."""

from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

import numpy as np

from operators.shared import references
from operators.shared.fits_factors import FitsFactors
from operators.shared.input_checks import Inputs, require_features
from operators.shared.names_factors import NamesFactors
from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.linguistics.models.decomposition import Decomposition
from workbench.linguistics.models.explained_variance import residual_curve
from workbench.linguistics.models.factor_model import MOST_FACTORS, FactorModel, check_size
from workbench.linguistics.models.features import Features, numbers_of
from workbench.linguistics.models.model import Model
from workbench.linguistics.models.projections import Projection
from workbench.process import TEXT, Choice, Input, Integer, Output, Real
from workbench.wording import Message, counted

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
        from workbench.kernels.factoring import top_singular

        values, basis = top_singular(matrix, self.number_of_factors)
        return self.onto(rows, features, matrix, basis, singular_values=values)

    def outputs_of(self, model: FactorModel) -> Iterator[tuple[str, Result]]:
        yield from super().outputs_of(model)
        yield "residual error", residual_curve(model.shares)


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

    def check_inputs(self, inputs: Inputs) -> None:
        require_features(inputs, "example set input")

    def run(self, example_set: ExampleSet) -> tuple[ExampleSet, ExampleSet, Model]:
        from workbench.kernels.factoring import top_singular

        features = Features.of(example_set)
        if features.values:
            raise UserError("The attribute '{name}' is nominal. Select only numbers.", name=features.values[0][0])
        if lacking := [name for name in features.numbers if np.isnan(numbers_of(example_set, name)).any()]:
            raise UserError("The attribute '{name}' has missing values. Filter those rows out.", name=lacking[0])
        matrix = features.matrix(example_set)
        number = self.dimensions if self.dimensionality_reduction == FIXED else min(matrix.shape)
        if number > 2 * MOST_FACTORS:
            raise UserError(
                "This needs all {number:,} singular values, which takes too long. Choose a fixed number.", number=number
            )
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
        self.context.say(
            Message(
                "{factors} with {share:.1%} of the squared length",
                factors=counted(len(values), "factor"),
                share=shares.sum(),
            )
        )
        return model.applied(example_set), example_set, model
