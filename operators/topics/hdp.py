from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np

from operators.shared import references
from operators.shared.fits_topics import FitsTopics, beta_parameter, sweeps_parameter
from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.data.tokens import Whole
from workbench.kernels.aliases import Progress, Reals
from workbench.kernels.priors import Fit, burn_in
from workbench.linguistics.models import trials
from workbench.linguistics.models.document_counts import MOST_TOPICS, DocumentCounts
from workbench.linguistics.models.topic_model import TopicModel
from workbench.linguistics.models.traces import ITERATION, LOG_LIKELIHOOD, is_traced
from workbench.process import Boolean, Integer, Output, Real, Revision
from workbench.wording import Message

_MOST_TESTED = 30_000
_FIRMLY, _TO_TAKE_OVER = 10, 20
"""The chain on all rows starts with so many sweeps in which its priors hold it to the topics that were found."""


class Hdp(FitsTopics):
    """Find topics, and their number too, with the hierarchical Dirichlet process (Teh, Jordan, Beal and Blei 2006).

    It is fitted to four fifths of the documents first, and keeps only the topics that help to predict the others. So
    text in which there is nothing to find gives one topic. The *trace* shows whether the number had settled before
    that; if it still moved, raise the iterations. Topics under the smallest share are left out, with their tokens. The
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
    optimize_priors = Boolean(True, expert=True, help="Learn alpha and gamma, starting from the values above.")

    def run(self, example_set: ExampleSet) -> tuple[Result, ...]:
        return self.results(DocumentCounts.of(example_set, self.most_topics, self.group), self.fit)

    def fit(self, documents: DocumentCounts, seed: int, progress: Progress) -> TopicModel:
        from workbench.kernels.gibbs import Chain
        from workbench.kernels.pruning import Topics, helpful

        counts, parts = documents.counts(), trials.split(documents, seed, np.inf, _MOST_TESTED)
        frequencies = counts.sum(axis=0)
        # Under an even prior, one topic with Zipf's frequencies looks like many.
        betas = self.beta * len(frequencies) * frequencies / frequencies.sum()
        marks: list[dict[str, object]] = []

        def report(chain: Chain, done: int) -> None:
            if is_traced(done, self.iterations):
                values = {Message("Topics"): len(self._large(chain)), LOG_LIKELIHOOD: chain.log_likelihood()}
                marks.extend({"panel": name, "x": float(done), "value": value} for name, value in values.items())
            progress(done / self.iterations)

        searching = max(self.iterations * 2 // 3, 1)
        first = self._search(parts.training.counts(), betas, searching, seed, report)
        large = self._large(first)
        topics = Topics(first.word_topic_counts[:, large].astype(float), first.alpha[large])
        if parts.test.vectors.counts.any():
            topics = helpful(topics, betas, parts.test.counts(), seed, lambda: progress(searching / self.iterations))

        chain = Chain(counts, len(topics.alpha), self.alpha, self.beta, seed)
        chain.alpha, chain.word_priors = topics.alpha, betas[:, None] + _FIRMLY * topics.counts
        chain.run(_TO_TAKE_OVER, self.threads)
        chain.word_priors = np.repeat(betas[:, None], chain.topic_count, axis=1)
        sweeps = max(self.iterations - searching, 1)

        def after_sweep(done: int) -> None:
            chain.add_to_mean(done, sweeps)
            report(chain, min(searching + done, self.iterations))

        chain.run(sweeps, self.threads, after_sweep=after_sweep)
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

    def _search(self, counts: Any, betas: Reals, sweeps: int, seed: int, report: Callable[[Any, int], None]) -> Any:
        """A chain with room for the most topics, of which it unites or drops many."""
        from workbench.kernels.gibbs import Chain
        from workbench.kernels.hdp import Franchise, merges

        chain = Chain(counts, self.most_topics, self.alpha / self.most_topics, self.beta, seed)
        chain.word_priors = np.repeat(betas[:, None], chain.topic_count, axis=1)
        franchise, settled = Franchise(counts.sum(axis=1), self.alpha, self.gamma, seed), burn_in(sweeps)

        def after_sweep(done: int) -> None:
            # Concentrations that were learnt from the random start would blur all rows for hundreds of sweeps.
            franchise.learns = self.optimize_priors and done >= settled
            if done % 10 == 0 and settled <= done <= sweeps * 7 // 8:
                pairs = merges(chain)
                chain.merge(pairs)
                for kept, emptied in pairs:
                    chain.alpha[kept] += chain.alpha[emptied]
            chain.alpha = franchise.redrawn(chain.live_row_counts, chain.alpha)
            report(chain, done)

        chain.run(sweeps, self.threads, after_sweep=after_sweep)
        return chain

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
        if model.topic_count > 0.75 * self.most_topics:
            remarks.append(Message("all the room is taken: raise 'most topics'"))
        if left_out >= 5e-4:
            remarks.append(Message("{share:.1%} of them in smaller topics", share=left_out))
        return remarks

    def outputs_of(self, model: TopicModel) -> tuple[Result, ...]:
        assert model.trace is not None
        return *super().outputs_of(model), model.trace
