"""The counts that a topic model is fitted to."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench import memory
from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Labels, Whole
from workbench.data.word_vectors import WordVectors, with_vocabulary
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.priors import Fit
from workbench.linguistics.corpus.word_counts import frequencies
from workbench.linguistics.models.label_curves import (
    CurveFitting,
    LabelCurves,
)
from workbench.linguistics.models.topic_model import TopicModel
from workbench.wording import Message, counted

MOST_TOPICS = 5000
MOST_CELLS = 1_000_000_000
"""Topics times (rows + words)."""
MOST_OF_ONE_WORD = 2**24
"""The samplers count in float32, which holds whole numbers exactly up to here."""
_BYTES_A_TOKEN, _BYTES_A_CELL = 50, 40


@dataclass(frozen=True, eq=False)
class DocumentCounts:
    """What is fitted: the counts of documents, each of which is a row or a group of rows."""

    rows: ExampleSet
    vectors: WordVectors
    of_row: Whole
    """Each row's document."""

    @classmethod
    def of(cls, rows: ExampleSet, topics: int, group: str = "") -> "DocumentCounts":
        if not group:
            return cls(rows, _counts(rows, topics), np.arange(len(rows)))
        names = rows.strings(rows.attribute(group).name)
        # A row without a group gets a name that no other row has.
        of_row = Labels.of(name or f"\0{row}" for row, name in enumerate(names)).ids.astype(np.int64)
        return cls(rows, _counts(rows, topics), of_row)

    def take(self, documents: NDArray[np.bool_]) -> "DocumentCounts":
        """These documents, over all the words."""
        rows = np.flatnonzero(documents[self.of_row])
        of_row = np.unique(self.of_row[rows], return_inverse=True)[1]
        return DocumentCounts(self.rows.take(rows), self.vectors.take(rows), of_row)

    def summed(self, by_row: Any) -> Any:
        """For each document, the sum of its rows."""
        import scipy.sparse

        rows = len(self.of_row)
        members = scipy.sparse.csr_array((np.ones(rows, np.int32), (self.of_row, np.arange(rows))))
        return by_row if members.shape[0] == rows else members @ by_row

    def counts(self) -> Any:
        counts = self.summed(self.vectors.matrix())
        return counts if counts.has_sorted_indices else counts.sorted_indices()

    def means(self, values: Reals) -> Reals:
        """For each document, the mean of its rows' values that are not NaN."""
        known = self.summed((~np.isnan(values)).astype(float))
        return np.asarray(self.summed(np.nan_to_num(values)) / np.where(known > 0, known, np.nan))

    def for_rows(self, by_document: Any) -> Any:
        """Each row has its document's counts, unless it has no words."""
        return by_document[self.of_row] * (np.diff(self.vectors.row_starts) > 0)[:, None]

    def model(self, fit: Fit, settings: dict[str, Any], trace: Chart, **more: Any) -> TopicModel:
        """The topics that a fit to these counts has found."""
        alpha = fit.alpha[fit.alpha_classes].mean(axis=0) if fit.alpha.ndim > 1 else fit.alpha
        return TopicModel(
            self.vectors.vocabulary,
            self.rows,
            settings,
            fit.word_topic_counts,
            self.for_rows(fit.row_topic_counts),
            alpha,
            fit.beta,
            word_priors=fit.word_priors,
            assignments=fit.assignments,
            mean_row_counts=None if (means := fit.mean_row_counts) is None else self.for_rows(means),
            trace=trace,
            **more,
        )

    def curve_fitting(self, family: str, weight: float) -> CurveFitting:
        curves = LabelCurves.unfitted(self.rows, family, weight)
        return CurveFitting(curves, self.means(curves.points(self.rows)))


def _counts(examples: ExampleSet, topics: int) -> WordVectors:
    """The counts of the words that occur in these rows. A model knows nothing of any other."""
    vectors = examples.vectors
    assert vectors is not None
    totals = frequencies(vectors)
    if not len(examples):
        raise UserError("There is nothing to find topics in. There are no rows: perhaps the query found no hits.")
    if not totals.any():
        raise UserError("There is nothing to find topics in. No row has any word.")
    cells = topics * (len(examples) + len(totals))
    if cells > MOST_CELLS:
        raise UserError(
            "{topics:,} topics for {rows:,} rows and {words:,} words do not fit into memory. "
            "Use fewer topics, or sample or prune.",
            topics=topics,
            rows=len(examples),
            words=len(totals),
        )
    memory.require(
        _BYTES_A_TOKEN * totals.sum() + _BYTES_A_CELL * cells,
        Message("{topics} for {tokens:,} tokens", topics=counted(topics, "topic"), tokens=totals.sum()),
        Message("Use fewer topics, or sample or prune."),
    )
    if totals.max() > MOST_OF_ONE_WORD:
        word = vectors.vocabulary[totals.argmax()]
        raise UserError(
            "'{word}' occurs more than {most_of_one_word:,} times. Filter stop words, or prune.",
            word=word,
            most_of_one_word=MOST_OF_ONE_WORD,
        )
    if totals.all():
        return vectors
    return with_vocabulary(vectors, [vectors.vocabulary[word] for word in np.flatnonzero(totals)])
