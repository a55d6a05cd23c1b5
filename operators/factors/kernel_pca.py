from typing import Any

import numpy as np

from operators.factors.kernel_parameters import UsesKernel
from operators.shared import references
from operators.shared.fits_factors import FitsFactors
from workbench.data.example_set import ExampleSet
from workbench.linguistics.models.explained_variance import explained_variance
from workbench.linguistics.models.factor_model import NEAREST_LINES, FactorModel
from workbench.linguistics.models.features import Features


class KernelPca(FitsFactors, UsesKernel):
    """Find non-linear factors: principal components in the space of a kernel.

    Such a factor has no words of its own. It is read through its nearest lines: a word's weight is its mean in the 30
    lines at one pole, less that in the 30 at the other (Schölkopf, Smola and Müller 1998).
    """

    key = "corpus:kernel_pca"
    title = "Kernel PCA"
    cites = (references.KERNEL_PCA,)
    keywords = "principal component analysis non-linear random fourier features"

    def fit(self, rows: ExampleSet, features: Features, matrix: Any) -> FactorModel:
        filled = np.flatnonzero(features.has_any(rows, matrix))  # Rows without words would be a factor of their own.
        space = self.space(matrix[filled])
        projection, of_filled, loadings = space.factors(space.gram.components(min(self.number_of_factors, len(filled))))
        shares, scores = explained_variance(matrix[filled], of_filled), np.zeros((len(rows), of_filled.shape[1]))
        scores[filled] = of_filled
        return FactorModel.of(self, rows, features, projection, loadings, shares, scores, about=NEAREST_LINES)
