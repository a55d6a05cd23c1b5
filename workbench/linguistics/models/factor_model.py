"""Factors: directions among the words, along which rows differ."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Self

import numpy as np

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import result_type
from workbench.data.word_vectors import WordVectors
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.linguistics.models.explained_variance import residual_errors
from workbench.linguistics.models.features import Features
from workbench.linguistics.models.latent_model import LatentModel
from workbench.linguistics.models.model import Fitter, settings_of
from workbench.linguistics.models.predictor import Predictor
from workbench.linguistics.models.projections import Projection
from workbench.wording import Message, counted

MOST_FACTORS = 2000
MOST_CELLS = 400_000_000
"""Factors times (rows + words)."""

# What `FactorModel.about` may hold.
VARIANCE: dict[str, str] = {"share": Message("of the word vectors' variance")}
NEAREST_LINES: dict[str, str] = {"weight": Message("Weight in the nearest lines")} | VARIANCE
PARTS: dict[str, str] = {"weight": Message("Weight"), "share": Message("of all weight")}
CENTRES: dict[str, str] = {"weight": Message("Mean weight"), "share": Message("of the lines")}
_MESSAGES = {str(label): label for about in (VARIANCE, NEAREST_LINES, PARTS, CENTRES) for label in about.values()}
"""Files hold `about` as plain English, from which this leads back to what can be translated."""


def check_size(matrix: Any, factors: int) -> None:
    rows, columns = matrix.shape
    if factors > rows and rows < columns:
        raise UserError(
            "{factors:,} factors cannot be found with {rows:,} rows. Ask for at most {rows:,}.",
            factors=factors,
            rows=rows,
        )
    if factors > columns:
        raise UserError(
            "{factors:,} factors cannot be found with {words:,} words or attributes. Ask for at most {words:,}.",
            factors=factors,
            words=columns,
        )
    if factors * (rows + columns) > MOST_CELLS:
        raise UserError(
            "{factors:,} factors for {rows:,} rows and {words:,} words do not fit into memory. "
            "Use fewer factors, or sample or prune.",
            factors=factors,
            rows=rows,
            words=columns,
        )
    if not matrix.data.any():
        raise UserError("There is nothing to find factors in: all weights are 0, as TF-IDF makes words in every row.")


def with_scores(
    rows: ExampleSet, factors: list[Attribute], scores: Reals, kept: WordVectors | None = None
) -> ExampleSet:
    """The rows with these columns in the place of their word vectors."""
    if rows.texts and (known := rows.texts[0].learnt_from):  # What the choice of words knows, the factors know too.
        factors = [replace(one, learnt_from=(*one.learnt_from, *known)) for one in factors]
    columns = dict(zip(factors, scores.T, strict=True))
    return replace(rows, vectors=None, kept_vectors=kept).set_aside(one.name for one in factors).with_columns(columns)


@result_type("factor model")
@dataclass(frozen=True, eq=False)
class FactorModel(LatentModel):
    noun: ClassVar[str] = "factor"

    features: Features
    projection: Projection
    loadings: Reals
    explained: Reals
    scores: Reals
    about: dict[str, str] = field(default_factory=dict, kw_only=True)
    """What a word's `weight` and a factor's `share` mean, if not the usual."""
    singular_values: Reals | None = field(default=None, kw_only=True)
    predictor: Predictor | None = field(default=None, kw_only=True)
    prefix: str = field(default="", kw_only=True)
    """If given, the columns are named as RapidMiner does: `svd_1`, `svd_2`, ..."""

    @classmethod
    def of(
        cls,
        operator: Fitter,
        rows: ExampleSet,
        features: Features,
        projection: Projection,
        loadings: Reals,
        explained: Reals,
        scores: Reals,
        **more: Any,
    ) -> Self:
        if not loadings.shape[1]:
            raise UserError(
                "There is nothing to find factors in: the rows do not differ in a way that the model can use."
            )
        settings = settings_of(operator, operator.seed)
        return cls(features.words, rows, settings, features, projection, loadings, explained, scores, **more)

    @property
    def weight_label(self) -> str:
        label = self.about.get("weight", Message("Loading"))
        return _MESSAGES.get(label, label)

    @property
    def share_label(self) -> str:
        label = self.about.get("share", Message("of the word vectors' squared length"))
        return _MESSAGES.get(label, label)

    @property
    def heading(self) -> Message:
        return Message("Factors")

    def numbered(self, number: int) -> Message:
        return Message("Factor {number}", number=number)

    def counted_topics(self) -> Message:
        return counted(self.topic_count, "factor")

    @property
    def word_weights(self) -> Reals:
        return self.loadings

    @cached_property
    def row_weights(self) -> Reals:
        assert self.rows.vectors is not None
        return np.where(np.diff(self.rows.vectors.row_starts)[:, None] > 0, self.scores, np.nan)

    @property
    def shares(self) -> Reals:
        return self.explained

    @property
    def numbers(self) -> list[int]:
        return list(range(1, self.topic_count + 1)) if self.prefix else super().numbers

    @property
    def topic_columns(self) -> list[str]:
        return [f"{self.prefix}_{n + 1}" for n in range(self.topic_count)] if self.prefix else super().topic_columns

    def overview(self) -> ExampleSet:
        poles = {"positive_words": 1, "negative_words": -1} if self.is_signed else {}
        columns: dict[Attribute, Any] = {
            Attribute(name, Kind.NOMINAL): [self.headline(topic, 10, pole) for topic in range(self.topic_count)]
            for name, pole in poles.items()
        }
        if self.singular_values is not None:
            columns[Attribute("singular_value", Kind.REAL)] = self.singular_values
            columns[Attribute("residual_error", Kind.REAL)] = residual_errors(self.shares)
        return super().overview().with_columns(columns)

    def applied(self, rows: ExampleSet) -> ExampleSet:
        matrix = self.features.matrix(rows)
        scores = np.where(np.diff(matrix.indptr)[:, None] > 0, self.projection(matrix), np.nan)
        factors = self.topic_attributes(self.guides if self.features.was_fitted_on(matrix) else ())
        return with_scores(self.predictor.labelled(rows) if self.predictor else rows, factors, scores)
