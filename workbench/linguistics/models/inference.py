"""The topics of rows that a model has not seen."""

from dataclasses import replace
from typing import Any

import numpy as np

from workbench.data.attributes import LABEL
from workbench.data.example_set import ExampleSet
from workbench.data.word_vectors import with_vocabulary
from workbench.linguistics.corpus.seen_texts import has_seen, marks_of
from workbench.linguistics.corpus.word_counts import vectors_like
from workbench.linguistics.models.topic_model import TopicModel
from workbench.linguistics.models.topic_tree import TopicTree

_ROUNDS = 100


def inferred(model: TopicModel, rows: ExampleSet, threads: int) -> TopicModel:
    """The same topics on these rows. Their expected counts come from EM with the topics fixed, so nothing is random.

    Their label, which someone may want to predict from the topics, is not looked at.
    """
    from workbench.kernels.variational import expected_counts

    counts = with_vocabulary(vectors_like(model.rows, rows), model.vocabulary).matrix()
    lengths = counts.sum(axis=1)[:, None]
    label = rows.with_role(LABEL)
    guides = tuple(name for name in model.guides if not label or name != label.name)
    if model.pooling and rows.texts and has_seen(marks_of(model.rows), rows.table[rows.texts[0].name]):
        guides += model.pooling  # The topics were made to tell the pools of these very rows apart.
    model = replace(model, mean_row_counts=None, guides=guides)
    unlabelled = model.guiding(rows)

    def shared_out(phi: Any, priors: Any, factors: Any) -> Any:
        even = lengths / phi.shape[1]
        by_row, _ = expected_counts(counts, phi, priors, factors, even, _ROUNDS, bayes=False, threads=threads)
        return by_row.astype(float)

    if not isinstance(model, TopicTree):
        return replace(
            model,
            rows=rows,
            assignments=None,
            row_topic_counts=shared_out(model.word_weights, model.priors(unlabelled), model.factors(unlabelled)),
        )
    # In a tree, each row takes the path that explains it best.
    paths, scores = model.branches(unlabelled, new=False)
    cells = np.repeat(np.arange(len(rows)), np.diff(counts.indptr))
    best = np.full(len(rows), -np.inf)
    found = np.zeros((len(rows), model.topic_count))
    leaves = np.full(len(rows), -1)
    for path, prior in zip(paths, scores.T, strict=True):
        phi = model.word_weights[:, path]
        own = shared_out(phi, model.alpha[path], 1)
        theta = (own + model.alpha[path]) / (lengths + model.alpha[path].sum())
        score = prior + np.bincount(
            cells, counts.data * np.log((theta[cells] * phi[counts.indices]).sum(axis=1)), len(rows)
        )
        better = np.flatnonzero((score > best) & (lengths[:, 0] > 0))
        best[better], leaves[better] = score[better], path[-1]
        found[better] = 0
        found[better[:, None], path] = own[better]
    return replace(model, rows=rows, assignments=None, row_topic_counts=found, leaves=leaves)
