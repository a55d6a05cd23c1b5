"""Factors that tell a label: partial least squares, linear or with a kernel."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from operators.factors.kernel_parameters import UsesKernel
from operators.shared import references
from operators.shared.fits_factors import FitsFactors, attribute_parameter
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.linguistics.corpus.chosen_words import with_chosen
from workbench.linguistics.models.explained_variance import explained_variance
from workbench.linguistics.models.factor_model import NEAREST_LINES, VARIANCE, FactorModel
from workbench.linguistics.models.features import Features
from workbench.linguistics.models.guiding_labels import guide_of, label_matrix
from workbench.linguistics.models.label_trial import explained_when_held_out
from workbench.linguistics.models.predictor import Predictor
from workbench.linguistics.models.projections import Projection
from workbench.process import Boolean
from workbench.wording import Message


def _predicting(projection: Projection, scores: Reals, labels: Reals) -> Projection:
    """By least squares from the factors' scores."""
    means = labels.mean(axis=0)
    effects = np.linalg.lstsq(scores, labels - means)[0]
    return replace(projection, weights=projection.weights @ effects, offsets=projection.offsets @ effects - means)


class Supervised(FitsFactors):
    is_tried = False
    number_of_factors = replace(FitsFactors.number_of_factors, default=5)
    attribute = attribute_parameter()

    def fit(self, rows: ExampleSet, features: Features, matrix: Any) -> FactorModel:
        attribute = guide_of(rows, self.attribute)
        labels, classes = label_matrix(rows, attribute)
        known = np.flatnonzero(~np.isnan(labels[:, 0]) & features.has_any(rows, matrix))
        if not matrix[known].data.any():
            raise UserError("The rows that have a '{attribute}' have no words.", attribute=attribute.name)
        features = features.fitted_on(matrix[known])
        projection, loadings, about = self.directions(matrix[known], labels[known])
        scores = projection(matrix)
        predicting = _predicting(projection, scores[known], labels[known])
        self._explained = explained_when_held_out(rows.take(known), matrix[known], labels[known], self._learnt)
        predictor = Predictor(self.title, features, predicting, attribute.name, classes, len(known))
        shares = explained_variance(matrix[known], scores[known])
        return FactorModel.of(
            self,
            rows,
            features,
            projection,
            loadings,
            shares,
            scores,
            predictor=predictor,
            about=about,
            guides=(attribute.name,),
        )

    def directions(self, matrix: Any, labels: Reals) -> tuple[Projection, Reals, dict[str, str]]:
        """The projection, the loadings, and the model's `about`."""
        raise NotImplementedError

    def _learnt(self, matrix: Any, labels: Reals) -> Projection:
        projection = self.directions(matrix, labels)[0]
        return _predicting(projection, projection(matrix), labels)

    def outputs_of(self, model: FactorModel) -> Iterator[tuple[str, Result]]:
        for port, value in super().outputs_of(model):
            if port == "factor words" and isinstance(value, ExampleSet):
                value = with_chosen(value, "word", model.rows)
            yield port, value

    def remark(self, model: FactorModel) -> Message:
        assert model.predictor is not None
        label = model.predictor.label
        if self._explained is None:
            return Message("fitted to '{label}', which these rows cannot test", label=label)
        if not self._explained:
            return Message("that tell '{label}' in held-out rows no better than its mean does", label=label)
        return Message(
            "that tell {share:.1%} of the variance of '{label}' in held-out rows", share=self._explained, label=label
        )


class Pls(Supervised):
    """Find the factors that tell most about a label or the date: partial least squares.

    Apply Model gives new rows their factors and a prediction. With more words than rows, a few factors fit the training
    rows almost perfectly, so the summary's figure is from a held-out third. Rows without a label get scores, but shape
    no factor.
    """

    key = "corpus:pls"
    title = "PLS"
    cites = (references.PLS,)
    keywords = "partial least squares supervised regression varimax"

    varimax = Boolean(False, help="Rotate the factors so that each has a few strong words. Predictions stay the same.")

    def directions(self, matrix: Any, labels: Reals) -> tuple[Projection, Reals, dict[str, str]]:
        from workbench.kernels import factoring

        data = factoring.centred(matrix)
        scores, duals = factoring.partial_least_squares(lambda v: data @ (data.T @ v), labels, self.number_of_factors)
        if not scores.size:
            no_factors = np.zeros((matrix.shape[1], 0))
            return Projection.onto(no_factors), no_factors, {}
        size = np.sqrt(len(scores))  # Scores get the variance 1.
        loadings, basis = data.T @ scores / size, data.T @ duals * size
        rotation = factoring.varimax(loadings) if self.varimax else np.eye(scores.shape[1])
        rotation *= factoring.signs(loadings @ rotation)
        return Projection.onto(basis @ rotation, matrix.mean(axis=0)), loadings @ rotation, VARIANCE


class KernelPls(Supervised, UsesKernel):
    """Find non-linear factors that tell most about a label or the date: kernel partial least squares.

    They are read through their nearest lines, as in Kernel PCA (Rosipal and Trejo 2001).
    """

    key = "corpus:kernel_pls"
    title = "Kernel PLS"
    cites = (references.PLS,)
    keywords = "partial least squares non-linear supervised"

    def directions(self, matrix: Any, labels: Reals) -> tuple[Projection, Reals, dict[str, str]]:
        from workbench.kernels.factoring import partial_least_squares

        space = self.space(matrix)
        duals = partial_least_squares(space.gram.centred_times, labels, self.number_of_factors)[1]
        projection, _, loadings = space.factors(duals * np.sqrt(len(duals)))
        return projection, loadings, NEAREST_LINES
