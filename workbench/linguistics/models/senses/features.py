"""What lines are compared by: an encoder's vectors, or the topics of the words around their hits."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from workbench.data.line_vectors import LineVectors
from workbench.data.tokens import Ids, Labels
from workbench.data.word_vectors import WordVectors
from workbench.kernels.aliases import Reals
from workbench.kernels.sums import sums_by
from workbench.linguistics.language.encoders.catalogue import BERT, GERMAN_BERT, XLM_R
from workbench.linguistics.models.senses.surroundings import Surrounding
from workbench.work import Work

HIT, LINE = 0, 1
_OF_LARGE_MODELS = {XLM_R.name: (2, -7.55), BERT.name: (3, -6.9), GERMAN_BERT.name: (3, -8.25)}
"""The weight of each in finding neighbours, and its threshold."""
_OUTLYING_DIMENSIONS = {XLM_R.name: 12}
"""So many are up to 70 times as large as the others, and would decide all distances."""
_TOPIC_COUNTS, _SWEEPS, _ALPHA, _BETA = (2, 3, 4, 6) * 4, 150, 0.1, 0.1
_WINDOW, _STEM, _COMPONENTS = 40, 7, 60
_FIRST_ABOVE_CHANCE, _ABOVE_CHANCE = 1.35, 1.2
"""The first eigenvalue of shuffled lines, 30 or 500, lies so far above that of the lots once in twenty times."""
_LOTS, _LINES_IN_ALL_LOTS = (2, 8), 1000
"""With few lines, the lots differ more and cost less."""


@dataclass(frozen=True)
class Part:
    values: NDArray[np.floating]
    in_similarity: float
    """Its weight in finding a line's neighbours."""
    in_separation: float
    """Its weight in deciding whether two groups are one sense."""


@dataclass(frozen=True)
class Features:
    """The weights and the threshold were chosen as docs/methods.md says."""

    parts: tuple[Part, ...]
    links: float
    """How much two groups count as one sense if their lines are each other's neighbours."""
    share: float
    """How much further off a small group must lie than a large one."""
    threshold: float
    """The separation from which two groups are two senses."""
    is_absolute: bool = False
    """Whether the scale of the vectors is known. If not, distances count against the spread of the lines."""
    for_other_kinds: float = 0.6
    """How much of a separation is put down to other word forms or genres."""
    for_no_shared_form: float = 0
    """How much more is put down to the forms, if two groups have none in common."""
    by_parts: bool = False
    """Whether a group is measured by its parts. The mean of a mixed group lies in the middle, near all others."""
    for_few_lines: float = 0
    """Divided by its lines, how much further off a group must lie, since a few lines are often of one text."""
    more_groups: int = 0
    """How many more small groups to start from, so that a rare sense of a small sample can have one."""
    sense_count: int = 0
    """If the features themselves tell it."""
    of_noise: float = -np.inf
    """The separation that 70 shuffled lines seldom reach. If no two groups do, there is one sense."""


def of_vectors(vectors: Sequence[LineVectors]) -> Features:
    first = vectors[0].values
    if len(vectors) == 1:
        return Features((Part(first[:, HIT], 1, 1), Part(first[:, LINE], 0.7, 1)), 0.3, 0.4, -3.0, of_noise=-2.35)
    weight, threshold = _OF_LARGE_MODELS[vectors[1].model]
    hits = vectors[1].values[:, HIT]
    largest = np.argsort(-np.abs(hits.mean(axis=0, dtype=float)), kind="stable")
    hits = np.delete(hits, largest[: _OUTLYING_DIMENSIONS.get(vectors[1].model, 0)], axis=1)
    # Any lines can be divided by their subjects. Between senses, the vectors of the hits themselves differ most.
    parts = Part(hits, weight, 3), Part(first[:, HIT], 1, 0.4), Part(first[:, LINE], 0.7, 1.3)
    return Features(
        parts,
        0.3,
        0,
        threshold,
        is_absolute=True,
        for_other_kinds=0.25,
        for_no_shared_form=1,
        by_parts=True,
        for_few_lines=8,
        more_groups=3,
    )


def unit(rows: NDArray[np.floating]) -> Reals:
    rows = np.asarray(rows, float)
    return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-12))


def without_form(values: Reals, forms: Ids) -> Reals:
    """Centred, and less half of each word form's mean. All of it would also take away senses that prefer a form."""
    values = values - values.mean(axis=0)
    return np.asarray(values - (sums_by(forms, values) / (2 * np.bincount(forms)[:, None] + 4))[forms])


def word_counts(surroundings: Sequence[Surrounding]) -> tuple[Ids, Ids]:
    """The line and the word of each token: the hit's form, its neighbours by place, and the content words."""
    rows = []
    for one in surroundings:
        own = [f"[{one.hit.small}]"]
        for side, words in (("<", one.before), (">", one.after)):
            own += [f"{side}{distance} {word.small}" for distance, word in enumerate(words[:2])]
            own += [word.small[:_STEM] for word in words[:_WINDOW] if word.is_content]
        rows.append(own)
    lines_with = Counter(word for own in rows for word in set(own))
    rows = [[word for word in own if lines_with[word] > 1] for own in rows]
    lines = np.repeat(np.arange(len(rows), dtype=np.int32), list(map(len, rows)))
    return lines, Labels.of(word for own in rows for word in own).ids


def _dealt_by_lot(surroundings: Sequence[Surrounding], random: np.random.RandomState) -> list[Surrounding]:
    """Each word keeps its side and its distance from the hit, and goes to another line."""
    dealt = [Surrounding(one.before[:_WINDOW], one.hit, one.after[:_WINDOW]) for one in surroundings]
    for sides in ([one.before for one in dealt], [one.after for one in dealt]):
        for distance in range(_WINDOW):
            reaching = [side for side in sides if len(side) > distance]
            words = [side[distance] for side in reaching]
            for side, drawn in zip(reaching, random.permutation(len(words)).tolist(), strict=True):
                side[distance] = words[drawn]
    return dealt


def _topic_shares(surroundings: Sequence[Surrounding], seed: int) -> Reals:
    import scipy.sparse

    from workbench.kernels.gibbs import Chain

    lines, words = word_counts(surroundings)
    if not len(words):
        return np.zeros((len(surroundings), sum(_TOPIC_COUNTS)))
    counts = scipy.sparse.csr_array((np.ones_like(lines), (lines, words)), (len(surroundings), words.max() + 1))
    counts.sum_duplicates()
    chains = [Chain(counts, topics, _ALPHA, _BETA, (seed + n) % 2**32) for n, topics in enumerate(_TOPIC_COUNTS)]
    for topics in set(_TOPIC_COUNTS):
        Chain.run_together([chain for chain in chains if chain.topic_count == topics], _SWEEPS)
    weights = (chain.row_topic_counts + _ALPHA for chain in chains)
    joined = np.hstack([own / own.sum(axis=1, keepdims=True) for own in weights])
    return np.asarray(joined - joined.mean(axis=0))


def of_words(surroundings: Sequence[Surrounding], seed: int, work: Work) -> Features:
    """Each line's topics in many small LDA models.

    What these agree on shows as large eigenvalues. There is one more sense than there are eigenvalues above those of
    the same words dealt out by lot (Horn 1965).
    """
    random, lot_count = np.random.RandomState(seed), np.clip(_LINES_IN_ALL_LOTS // len(surroundings), *_LOTS)
    lots = [_dealt_by_lot(surroundings, random) for _ in range(lot_count)]
    shares = work.map(lambda own: _topic_shares(own, seed), [surroundings, *lots])
    real, *by_lot = (np.linalg.eigvalsh(one.T @ one)[::-1] for one in shares)
    margins = np.r_[_FIRST_ABOVE_CHANCE, np.full(len(real) - 1, _ABOVE_CHANCE)]
    is_above = real > margins * np.mean(by_lot, axis=0) + 1e-9
    return of_topics(shares[0], 1 + int(np.cumprod(is_above).sum()))


def of_topics(shares: Reals, sense_count: int) -> Features:
    return Features((Part(shares, 1, 1),), 0.3, 0.4, np.inf, sense_count=sense_count)


def components_of(words: WordVectors) -> Reals:
    """Each line in the principal components of the lines' words."""
    from sklearn.preprocessing import normalize

    from workbench.kernels.factoring import centred, top_singular

    if not words.vocabulary:
        return np.zeros((words.row_count, 1))
    rows = centred(normalize(words.matrix().sign() * (words.idf + 1e-9)).tocsr())
    axes = top_singular(rows, min(_COMPONENTS, *rows.shape))[1]
    return np.asarray(rows @ axes) if axes.size else np.zeros((words.row_count, 1))


def of_topics_and_words(shares: Reals, words: WordVectors, sense_count: int) -> Features:
    """The words let a sense be learnt that no topic stands for."""
    parts = Part(shares - shares.mean(axis=0), 1, 1), Part(components_of(words), 2, 0)
    return replace(of_topics(shares, sense_count), parts=parts)
