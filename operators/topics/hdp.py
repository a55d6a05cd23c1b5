import math
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import numpy as np

from operators.shared import references
from operators.shared.fits_topics import FitsTopics, beta_parameter, sweeps_parameter
from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.data.tokens import Whole
from workbench.kernels.aliases import Progress, Reals
from workbench.kernels.priors import Fit, burn_in, fit_alpha
from workbench.linguistics.models import trials
from workbench.linguistics.models.document_counts import MOST_TOPICS, DocumentCounts
from workbench.linguistics.models.topic_model import TopicModel
from workbench.linguistics.models.traces import ITERATION, LOG_LIKELIHOOD, is_traced
from workbench.process import Boolean, Integer, Output, Real, Revision
from workbench.wording import Message

if TYPE_CHECKING:
    from workbench.kernels.gibbs import Chain
    from workbench.kernels.pruning import Halves, Topics

_MOST_TESTED = 30_000
_FIRMLY, _TO_TAKE_OVER = 3, 10
"""A further chain starts with so many sweeps in which its priors hold it to the topics that were found."""
_ROUNDS = 7
"""Of pruning. Each but the last takes at most half of the topics, and the rest are then fitted again."""
_FEW_GONE = 20
"""They end when at most one topic in so many goes."""
_OF_BEST_GAIN = 0.75
_AVERAGED, _BETWEEN_SAMPLES = 30, 3
_EVEN = 0.15


def _shares(counts: Any) -> Reals:
    """Each word's part of the prior. Under an even prior, one topic with Zipf's frequencies looks like many.

    With no even part, a rare word sticks to the topic that it starts in.
    """
    frequencies = counts.sum(axis=0)
    return np.asarray((1 - _EVEN) * frequencies / frequencies.sum() + _EVEN / len(frequencies))


def _set_word_priors(chain: "Chain", betas: Reals) -> None:
    chain.word_priors = np.repeat(betas[:, None], chain.topic_count, axis=1)


def _first_averaged(sweeps: int) -> int:
    return sweeps - min(_AVERAGED, sweeps * 2 // 3)


class Hdp(FitsTopics):
    """Find topics, and their number too, with the hierarchical Dirichlet process (Teh, Jordan, Beal and Blei 2006).

    It is fitted to four fifths of the documents first, and keeps only the topics that help to predict the others. So
    text in which there is nothing to find gives one topic, and little text or short rows give fewer topics than there
    are. The *trace* shows how the number fell. Topics under the smallest share are left out, with their tokens. The
    largest topic comes first.
    """

    key = "corpus:hdp"
    title = "HDP"
    cites = (references.HDP,)
    keywords = "hierarchical dirichlet process nonparametric number of topics topic model"
    revisions = (*FitsTopics.revisions, Revision("0.2.0", "Only topics that help on held-out text are kept."))

    trace = Output(Chart, help="The number of topics and the log-likelihood, over the iterations.")
    iterations = sweeps_parameter()
    beta = replace(beta_parameter(), help="The mean prior of a word in a topic. Each word's follows its frequency.")
    smallest_share = Real(
        0.002, at_least=0, at_most=0.5, help="Topics with a smaller share of the tokens do not count."
    )
    most_topics = Integer(128, at_least=2, at_most=MOST_TOPICS, help="It starts with these, and unites or drops most.")
    alpha = Real(1.0, at_least=1e-3, at_most=1e4, expert=True, help="The larger, the more topics a row has.")
    gamma = Real(1.0, at_least=1e-3, at_most=1e4, expert=True, help="The larger, the more readily new topics arise.")
    optimize_priors = Boolean(
        True, expert=True, help="Learn alpha, beta and gamma, starting from the values above. Alpha can only grow."
    )

    def run(self, example_set: ExampleSet) -> tuple[Result, ...]:
        return self.results(DocumentCounts.of(example_set, self.most_topics, self.group), self.fit)

    def fit(self, documents: DocumentCounts, seed: int, progress: Progress) -> TopicModel:
        from workbench.kernels.pruning import Halves

        marks: list[dict[str, object]] = []
        done = 0

        def report(chain: "Chain | None" = None) -> None:
            """With the chain, after a sweep."""
            nonlocal done
            if chain and done < self.iterations and is_traced(done := done + 1, self.iterations):
                values = {Message("Topics"): len(self._large(chain)), LOG_LIKELIHOOD: chain.log_likelihood()}
                marks.extend({"panel": name, "x": float(done), "value": value} for name, value in values.items())
            progress(done / self.iterations)

        parts = trials.split(documents, seed, np.inf, _MOST_TESTED)
        training = parts.training.counts()
        topics = self._search(training, seed, report)
        if parts.test.vectors.counts.any():
            topics = self._pruned(
                topics, training, Halves(parts.test.counts(), training.sum(axis=0), seed), seed, report
            )

        chain, sweeps = self._taking_over(topics, documents.counts(), seed), max(self.iterations - done, 1)

        def after_sweep(own: int) -> None:
            chain.add_to_mean(own, sweeps)
            report(chain)

        chain.run(sweeps, self.threads, after_sweep=after_sweep)
        assert chain.word_priors is not None
        model = self.model_of(documents, chain, seed, Chart.of("line", marks, x_label=ITERATION))
        kept = self._large(chain)
        return replace(
            model,
            word_topic_counts=model.word_topic_counts[:, kept],
            row_topic_counts=model.row_topic_counts[:, kept],
            mean_row_counts=model.row_counts[:, kept],
            word_priors=chain.word_priors[:, kept],
            alpha=model.alpha[kept],
            assignments=None,
        )

    def _search(self, counts: Any, seed: int, report: Callable[..., None]) -> "Topics":
        """By a chain with room for the most topics, of which it unites or drops many."""
        from workbench.kernels.gibbs import Chain
        from workbench.kernels.hdp import Franchise, merges

        chain = Chain(counts, self.most_topics, self.alpha / self.most_topics, self.beta, seed)
        _set_word_priors(chain, self.beta * counts.shape[1] * _shares(counts))
        sweeps = max(self.iterations // 4, 1)
        franchise, settled = Franchise(counts.sum(axis=1), self.alpha, self.gamma, seed), burn_in(sweeps)

        def after_sweep(done: int) -> None:
            # Concentrations that were learnt from the random start would blur all rows for hundreds of sweeps.
            franchise.learns = self.optimize_priors and done >= settled
            if done % 10 == 0 and settled <= done < _first_averaged(sweeps):
                pairs = merges(chain)
                chain.merge(pairs)
                for kept, emptied in pairs:
                    chain.alpha[kept] += chain.alpha[emptied]
            chain.alpha = franchise.redrawn(chain.live_row_counts, chain.alpha)
            report(chain)

        return self._sampled(chain, _shares(counts), sweeps, after_sweep)

    def _pruned(
        self, topics: "Topics", counts: Any, held_out: "Halves", seed: int, report: Callable[..., None]
    ) -> "Topics":
        """Among many poor topics a good one is hardly missed, so they go in rounds.

        Weak topics are each missed so little that the rounds may go on to lose them all. An earlier round then stands.
        """
        stages = [(topics.united(), 0.0)]
        for number in range(1, _ROUNDS + 1):
            count, is_last = len(topics.alpha), number == _ROUNDS
            topics = held_out.helpful(topics, 1 if is_last else max(count // 2, 1), report)
            if len(topics.alpha) == 1:
                break
            is_done = is_last or (number > 1 and count - len(topics.alpha) <= count // _FEW_GONE)
            if not is_done:
                topics = self._refitted(topics, counts, seed + number, report)
            stages.append((topics, held_out.gain(topics)))
            if is_done:
                break
        enough = _OF_BEST_GAIN * max(gain for _, gain in stages)
        return min((own for own, gain in stages if gain >= enough), key=lambda own: len(own.alpha))

    def _refitted(self, topics: "Topics", counts: Any, seed: int, report: Callable[..., None]) -> "Topics":
        chain = self._taking_over(topics, counts, seed)

        def after_sweep(done: int) -> None:
            if self.optimize_priors and done % 10 == 0:
                chain.alpha = self._at_least_alpha(fit_alpha(chain.row_topic_counts, chain.alpha))
            report(chain)

        return self._sampled(chain, _shares(counts), max(self.iterations // 20, 1), after_sweep)

    def _at_least_alpha(self, alpha: Reals) -> Reals:
        """Learnt from short rows it falls until each has one topic, which predicts other rows badly."""
        return alpha * max(self.alpha / math.fsum(alpha), 1)

    def _taking_over(self, topics: "Topics", counts: Any, seed: int) -> "Chain":
        from workbench.kernels.gibbs import Chain

        betas = topics.concentration * _shares(counts)
        chain = Chain(counts, len(topics.alpha), self.alpha, topics.concentration / len(betas), seed)
        chain.alpha, chain.word_priors = self._at_least_alpha(topics.alpha), betas[:, None] + _FIRMLY * topics.counts
        chain.run(_TO_TAKE_OVER, self.threads)
        _set_word_priors(chain, betas)
        return chain

    def _sampled(self, chain: "Chain", shares: Reals, sweeps: int, after_sweep: Callable[[int], None]) -> "Topics":
        """The large topics, as the mean of the late sweeps. Meanwhile beta is learnt."""
        from workbench.kernels.hdp import word_concentration
        from workbench.kernels.pruning import Topics

        words, late = len(shares), range(sweeps, _first_averaged(sweeps) - 1, -_BETWEEN_SAMPLES)
        sums = np.zeros((words, chain.topic_count))

        def learn(done: int) -> None:
            after_sweep(done)
            if self.optimize_priors and done % 10 == 0:
                found = word_concentration(chain.word_topic_counts, shares, chain.beta * words, self.beta * words)
                chain.beta = found / words
                _set_word_priors(chain, found * shares)
            if done in late:
                sums[:] += chain.word_topic_counts

        chain.run(sweeps, self.threads, after_sweep=learn)
        large = self._large(chain)
        return Topics(sums[:, large] / len(late), chain.alpha[large], chain.beta * words)

    def _large(self, fit: Fit) -> Whole:
        """The topics with at least the smallest share, the largest first. There is always one."""
        totals = fit.word_topic_counts.sum(axis=0)
        order = np.argsort(-totals, kind="stable")
        return order[: max(int((totals >= max(self.smallest_share * totals.sum(), 1)).sum()), 1)]

    def trial(self, documents: DocumentCounts, topics: int, short: bool = False) -> None:
        """Its topics have been tried already."""

    def remarks(self, model: TopicModel) -> list[Message]:
        assert model.rows.vectors is not None
        left_out = 1 - model.topic_totals.sum() / model.rows.vectors.counts.sum()
        remarks = super().remarks(model)
        if model.topic_count > 1:
            remarks.append(Message("the number is an estimate, in which similar topics may count as one"))
        if model.topic_count > 0.75 * self.most_topics:
            remarks.append(Message("all the room is taken: raise 'most topics'"))
        if left_out >= 5e-4:
            remarks.append(Message("{share:.1%} of them in smaller topics", share=left_out))
        return remarks

    def outputs_of(self, model: TopicModel) -> tuple[Result, ...]:
        assert model.trace is not None
        return *super().outputs_of(model), model.trace
