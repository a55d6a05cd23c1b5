"""How well each line fits each sense of a dictionary: by an encoder's vectors, or by words."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.data.line_vectors import LineVectors
from workbench.data.tokens import Labels, Whole
from workbench.data.word_vectors import WordVectors
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.sums import sums_by
from workbench.linguistics.language.encoders.contexts import Context
from workbench.linguistics.models.senses.dictionary import DictionarySense, Headword
from workbench.linguistics.models.senses.features import HIT, LINE, of_vectors, unit
from workbench.linguistics.models.senses.neighbours import Neighbours, positions
from workbench.linguistics.models.senses.space import FEWEST_LINES, sample_of

_COMPONENTS, _MOST_EXAMPLES = 10, 50
_FROM_NEIGHBOURS, _FOR_LATER_SENSES = 0.7, 0.06
SHARE_BY_CHANCE = 0.25
"""By their words, up to so many lines fit the entry of an unrelated word."""


@dataclass(frozen=True)
class Fit:
    """For each line."""

    best: Whole
    fits: NDArray[np.bool_]
    score: Reals
    margin: Reals
    evidence: list[str]


def _lead(values: Reals) -> Reals:
    ranked = np.sort(values, axis=1)
    return np.asarray(ranked[:, -1] - (ranked[:, -2] if values.shape[1] > 1 else 0))


def by_words(vectors: WordVectors, described: Any, senses: Sequence[DictionarySense], least: float) -> Fit:
    """`described` counts each sense's words. The n-th sense of a word has the weight 1 / √n."""
    if not described.any():
        raise UserError("The senses' descriptions have no word in common with the lines.")
    rows, scores, profiles = _word_scores(vectors, np.sqrt(described))
    chance = np.sqrt(2 * np.log(len(senses)))  # The expected best score, if the senses were random words.
    weighed = np.where(scores >= chance + least, scores * np.array([one.rank for one in senses]) ** -0.5, 0)
    best = weighed.argmax(axis=1)

    def evidence(row: int) -> str:
        cells = slice(rows.indptr[row], rows.indptr[row + 1])
        weights = rows.data[cells] * profiles[rows.indices[cells], best[row]]
        strongest = np.argsort(-weights, kind="stable")[:3]
        return ", ".join(vectors.vocabulary[rows.indices[cells][n]] for n in strongest if weights[n] > 0)

    every = range(len(best))
    return Fit(best, weighed.max(axis=1) > 0, scores[every, best] - chance, _lead(weighed), list(map(evidence, every)))


def _word_scores(vectors: WordVectors, described: Any) -> tuple[Any, Any, Any]:
    """The weighted rows, their score for each sense, and each word's weight for each sense.

    Lines and words are directions among the lines' principal components. A sense is the sum of its words, divided by
    the length that so many random directions would add up to.
    """
    from sklearn.preprocessing import normalize

    from workbench.kernels.factoring import centred, top_singular

    rows = normalize(vectors.matrix().sign() * (vectors.idf + 1e-9)).tocsr()
    sizes, axes = top_singular(centred(rows), min(_COMPONENTS, *rows.shape))
    if not len(sizes):
        raise UserError("The lines do not differ in their words, so nothing can tell their senses apart.")
    words = normalize(axes * sizes**2)
    words -= words.mean(axis=0)
    senses = (described @ words).T / np.sqrt(described**2 @ (words**2).sum(axis=1) / _COMPONENTS + 1e-12)
    scores = normalize(centred(rows) @ axes * sizes) @ senses
    return rows, scores * (np.diff(rows.indptr) > 0)[:, None], axes * sizes @ senses


def _descriptions(sense: DictionarySense, word: Headword) -> tuple[list[Context], list[Context]]:
    """Texts that say what the sense is, and uses of the word in that sense."""
    has_synonyms = not all(map(word.is_form, sense.synonyms))
    examples = sense.examples[:_MOST_EXAMPLES]
    uses = [found for found in map(word.within, examples) if found]
    gloss = word.gloss(sense) or ("" if uses else sense.description)
    if not gloss:
        return uses, uses
    defined = Context.of(f"{word.word}{', ' if has_synonyms else ': '}{gloss}", 0, len(word.word))
    return [Context.whole(gloss)], [defined, *uses]


def by_vectors(
    contexts: Sequence[Context],
    senses: Sequence[DictionarySense],
    word: Headword,
    encoded: Callable[[Sequence[Context]], list[LineVectors]],
    least: float,
) -> Fit:
    """The cosines between a line and a sense's gloss, and between their hits, summed and shared among neighbours."""
    glosses, uses = zip(*(_descriptions(one, word) for one in senses), strict=True)
    of_gloss, of_use = (np.repeat(np.arange(len(senses)), list(map(len, own))) for own in (glosses, uses))
    described = [one for part in (glosses, uses) for own in part for one in own]
    size, first_use = len(contexts), len(contexts) + len(of_gloss)
    vectors = encoded([*contexts, *described])

    first = vectors[0].values
    said = unit(sums_by(of_gloss, unit(first[size:first_use, LINE])))
    similarity, of_lines = (unit(first[:size, part]) @ said.T for part in (HIT, LINE))
    scores = similarity + of_lines
    for number, one in enumerate(vectors):
        hits = one.values[:, HIT].astype(np.float32)
        if number and size >= FEWEST_LINES:  # The larger model's dimensions differ much in their spread.
            hits = (hits - hits[:size].mean(axis=0)) / (hits[:size].std(axis=0) + 1e-3)
        scores += unit(hits[:size]) @ unit(sums_by(of_use, unit(hits[first_use:]))).T
    similarity = similarity.max(axis=1, keepdims=True)
    if len(set(contexts)) >= FEWEST_LINES:
        lines = of_vectors([LineVectors.picked([one], one.keys[:size]) for one in vectors])
        forms = Labels.of(one.hit.lower() for one in contexts).ids
        neighbours = Neighbours.of(positions(lines, forms), sample_of(size, 0))
        scores, similarity = (neighbours.smoothed(own, _FROM_NEIGHBOURS) for own in (scores, similarity))
    scores = np.round(scores - _FOR_LATER_SENSES * np.log([one.rank for one in senses]), 9)
    best = scores.argmax(axis=1)

    nearness = unit(first[:size, LINE]) @ unit(first[first_use:, LINE]).T
    nearest = np.where(of_use == best[:, None], nearness, -np.inf).argmax(axis=1)
    texts = ["".join([f"{left} " if left else "", hit, right]) for left, hit, right in described[len(of_gloss) :]]
    return Fit(best, similarity[:, 0] >= least, similarity[:, 0], _lead(scores), [texts[n] for n in nearest.tolist()])
