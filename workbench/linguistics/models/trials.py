"""Short fits on most documents, judged on the others: whether there are topics at all, and how much dates help."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.data.word_vectors import with_vocabulary
from workbench.kernels.significance import is_above_zero
from workbench.linguistics.corpus.copies import copies_of, with_their_copies
from workbench.linguistics.corpus.units import documents_of
from workbench.linguistics.corpus.word_counts import without_repeats
from workbench.linguistics.models.document_counts import DocumentCounts
from workbench.linguistics.models.held_out import PARTICLES, HeldOut
from workbench.linguistics.models.label_curves import CurveFitting, LabelCurves
from workbench.linguistics.models.sampling import SPARSE_ABOVE
from workbench.linguistics.models.topic_model import TopicModel
from workbench.work import Work

_HELD_OUT, _FEWEST_UNITS = 5, 10
"""One unit in so many is held out, if there are enough."""
_MOST_FITTED, _MOST_TESTED = 400_000, 60_000
_FEWEST_DRAWN = 50
_SWEEPS, _WITHOUT_CURVES, _PARTICLES = 200, 60, 20
_SHARES_OF_FULL_WEIGHT = (0, 0.25, 0.5, 1)
_SHORT_FROM, _SHORT_DRAWN, _SHORT_TESTED = 300_000, 120_000, 15_000
_FEW_TOPICS = 32
"""A short trial keeps up to so many, whose kernel is loaded already. Of more it samples a part, sparsely."""
_FEW_SWEEPS, _CLEAR_GAINS = 50, 10
"""A trial ends after so few sweeps if it has gained so many times the least gain."""


def least_gain(tokens: int) -> float:
    """In the log-likelihood of each of so many tokens, over word frequencies. Noise stays below it."""
    return 0.003 + 2 / tokens


def smoothed(model: TopicModel) -> TopicModel:
    """With each topic half way to the word frequencies, since real topics of little text lose by their rare words."""
    frequencies = model.word_topic_counts.sum(axis=1) + 0.5
    return replace(model, word_priors=np.outer(frequencies / frequencies.sum(), model.topic_totals + 1))


class Split(NamedTuple):
    training: DocumentCounts
    test: DocumentCounts
    sources: Whole | None
    """Of the test rows, if whole sources are held out."""
    fitted_share: float
    """Of the tokens that are not held out."""


def _within(chosen: NDArray[np.bool_], lengths: Whole, most: float, seed: int) -> NDArray[np.bool_]:
    """Some of the chosen documents, by lot, with about so many tokens at most."""
    order = np.random.RandomState(seed).permutation(np.flatnonzero(chosen))
    return np.isin(np.arange(len(chosen)), order[np.cumsum(lengths[order]) - lengths[order] < most])


def _with_counts(documents: DocumentCounts, counts: Whole) -> DocumentCounts:
    old, cells = documents.vectors, np.flatnonzero(counts)
    row_starts = np.searchsorted(cells, old.row_starts)
    vectors = replace(old, row_starts=row_starts, words=old.words[cells], counts=counts[cells].astype(np.int32))
    return DocumentCounts(replace(documents.rows, vectors=vectors), vectors, documents.of_row)


def split(documents: DocumentCounts, seed: int, most_fitted: float, most_tested: int) -> Split:
    """A fifth is held out: of the sources with their copies, or if those are few of the rows, or else of the tokens."""
    if (once := without_repeats(documents.rows)) is not documents.rows:
        assert once.vectors is not None
        documents = DocumentCounts(once, with_vocabulary(once.vectors, documents.vectors.vocabulary), documents.of_row)
    lengths, enough = (
        documents.counts().sum(axis=1),
        1.5 * max(most_fitted * _HELD_OUT / (_HELD_OUT - 1), most_tested * _HELD_OUT),
    )
    if (
        lengths.sum() > 2 * enough and lengths.max() < enough / _FEWEST_DRAWN
    ):  # Looking for copies among all takes long.
        drawn = _within(np.ones(len(lengths), bool), lengths, enough, seed)
        found = split(documents.take(drawn), seed, most_fitted, most_tested)
        return found._replace(fitted_share=found.fitted_share * lengths[drawn].sum() / lengths.sum())
    first_rows, copies = np.unique(documents.of_row, return_index=True)[1], copies_of(documents.rows)
    random = np.random.RandomState(seed)
    # Copies would distort the word frequencies, which topics could then beat by taking up the copies.
    is_original = np.isin(np.arange(len(lengths)), documents.of_row[np.unique(copies, return_index=True)[1]])
    for are_sources, of_rows in ((True, documents_of(documents.rows)), (False, documents.of_row)):
        units = np.unique(with_their_copies(of_rows, copies)[first_rows], return_inverse=True)[1]
        is_held = random.permutation(units.max() + 1)[units] % _HELD_OUT == 0
        if units.max() + 1 >= _FEWEST_UNITS and lengths[~is_held].any():
            is_fitted = ~is_held & is_original if lengths[~is_held & is_original].any() else ~is_held
            fitted = _within(is_fitted, lengths, most_fitted, seed)
            tested = _within(is_held, lengths, most_tested, seed)
            test = documents.take(tested)
            sources = np.unique(units[tested][test.of_row], return_inverse=True)[1] if are_sources else None
            return Split(documents.take(fitted), test, sources, lengths[fitted].sum() / lengths[is_fitted].sum())
    counts = documents.vectors.counts
    held = random.binomial(counts, min(1 / _HELD_OUT, most_tested / lengths.sum()))
    held *= held.sum() < counts.sum()
    return Split(_with_counts(documents, counts - held), _with_counts(documents, held), None, 1)


def _scaled(topics: int, share: float, least: int = 10) -> int:
    return min(topics, max(round(topics * share), least))


@dataclass(frozen=True)
class Trial:
    training: DocumentCounts
    test: ExampleSet
    sources: Whole | None
    topics: int
    alpha: float
    beta: float
    seed: int
    work: Work
    is_short: bool = False

    @classmethod
    def of(
        cls, documents: DocumentCounts, topics: int, alpha: float, beta: float, seed: int, work: Work
    ) -> "Trial | None":
        """None if too little can be held out. A part of a large corpus is fitted with fewer topics."""
        parts = split(documents, seed, _MOST_FITTED, _MOST_TESTED)
        return cls._on(parts, _scaled(topics, parts.fitted_share), alpha, beta, seed, work)

    @classmethod
    def short(
        cls, documents: DocumentCounts, topics: int, alpha: float, beta: float, seed: int, work: Work
    ) -> "Trial | None":
        """On a few sources, for `is_clear` alone. None if that saves little, or the documents are too long."""
        lengths = documents.counts().sum(axis=1)
        is_brief = lengths < _SHORT_DRAWN / _FEWEST_DRAWN
        if lengths.sum() < _SHORT_FROM or lengths[is_brief].sum() < _SHORT_DRAWN:
            return None
        parts = split(documents.take(_within(is_brief, lengths, _SHORT_DRAWN, seed)), seed, np.inf, _SHORT_TESTED)
        if topics > _FEW_TOPICS:
            topics = _scaled(topics, _SHORT_DRAWN / lengths.sum(), least=_FEW_TOPICS + 1)
        trial = cls._on(parts, topics, alpha, beta, seed, work)
        return replace(trial, is_short=True) if trial and trial.sources is not None else None

    @classmethod
    def _on(cls, parts: Split, topics: int, alpha: float, beta: float, seed: int, work: Work) -> "Trial | None":
        training, test, sources, _ = parts
        known = np.unique(training.vectors.words)
        if not np.isin(test.vectors.words, known).any():
            return None
        vectors = with_vocabulary(training.vectors, [training.vectors.vocabulary[word] for word in known])
        return cls(replace(training, vectors=vectors), test.rows, sources, topics, alpha, beta, seed, work)

    def _chain(self, has_curves: bool = False) -> Any:
        from workbench.kernels.gibbs import Chain
        from workbench.kernels.sparse_gibbs import SparseChain

        is_sparse = not has_curves and self.topics > (_FEW_TOPICS if self.is_short else SPARSE_ABOVE)
        kind = SparseChain if is_sparse else Chain
        return kind(self.training.counts(), self.topics, self.alpha, self.beta, self.seed)

    def _fit(
        self, chain: Any, sweeps: int, report: Callable[[], None], curves: CurveFitting | None = None
    ) -> TopicModel:
        def after_sweep(done: int) -> None:
            if curves and done >= _WITHOUT_CURVES and done % 10 == 0:
                curves.refit(chain)
            report()

        chain.run(sweeps, after_sweep=after_sweep)
        influences = (curves.curves,) if curves else ()
        return self.training.model(chain, {}, Chart.of("line", []), influences=influences)

    def is_clear(self, report: Callable[[], None], chain: Any = None) -> bool:
        """Whether after few sweeps the topics predict so well that no longer trial is needed."""
        return self._gain(self._fit(chain or self._chain(), _FEW_SWEEPS, report)) >= _CLEAR_GAINS

    def is_like_noise(self, report: Callable[[], None]) -> bool:
        """Whether the topics predict the held-out rows no better than word frequencies."""
        chain = self._chain()
        return not self.is_clear(report, chain) and self._gain(self._fit(chain, _SWEEPS - _FEW_SWEEPS, report)) < 1

    def _gain(self, model: TopicModel) -> float:
        """Of the topics over word frequencies, in units of the least gain."""
        model = smoothed(model)
        held = HeldOut(model, self.test)
        by_topics = held.log_likelihoods(PARTICLES, _PARTICLES, self.seed).sum() / held.tokens
        return float(by_topics - held.per_token(model.word_weights @ model.shares)) / least_gain(held.tokens)

    def shows_a_trend(self, curves: LabelCurves, group: str) -> bool:
        """Whether any topic has one, of those that the words alone give. `group` has pooled the rows."""
        model = self._fit(self._chain(), _SWEEPS, lambda: self.work.progress(0))
        return not np.isnan(curves.peaks_of(replace(model, settings={"group": group}))).all()

    def weight_of(self, curves: Callable[[DocumentCounts, float], CurveFitting]) -> float:
        """That which predicts best, if it beats 0 by more than documents differ.

        The largest is 1.25 / √(mean row length), at most 1. 1 would count a row's one date once for each token.
        """
        if (sources := self.sources) is None:  # A date would tell the document.
            return 0.0
        lengths = self.training.counts().sum(axis=1)
        full = min(1.0, 1.25 / float(np.sqrt(lengths[lengths > 0].mean())))
        weights = [full * share for share in _SHARES_OF_FULL_WEIGHT]

        def by_unit(weight: float) -> NDArray[np.number]:
            own = curves(self.training, weight) if weight else None
            model = self._fit(self._chain(has_curves=True), _SWEEPS, lambda: self.work.progress(0), own)
            return np.bincount(sources, HeldOut(model, self.test).log_likelihoods(PARTICLES, _PARTICLES, self.seed))

        scores = np.round(self.work.map(by_unit, weights), 6)
        best = int(scores.sum(axis=1).argmax())
        return weights[best] if is_above_zero(scores[best] - scores[0], len(weights) - 1) else 0.0
