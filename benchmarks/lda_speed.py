"""Gibbs LDA beside tomotopy: the same corpus, priors, sweeps and threads, and one formula for both likelihoods."""

import sys
import warnings

import numpy as np
import tomotopy
from common import machine, print_table, timed
from scipy.special import gammaln
from sklearn.feature_extraction.text import CountVectorizer

from operators.kernels.gibbs import Chain
from operators.sources.sample_corpus import SampleCorpus

ALPHA, BETA, SWEEPS, SEEDS = 0.1, 0.01, 200, (1, 2, 3)


def paragraphs():
    texts = SampleCorpus(unit="paragraph").run().strings("text")
    counts = CountVectorizer(token_pattern="[a-z]{3,}", stop_words="english", min_df=5).fit_transform(texts)
    counts.sort_indices()
    return counts[np.diff(counts.indptr) > 0]


def log_likelihood(row_counts, word_counts):
    """ln p(words, topics) per token."""

    def marginal(counts, prior):
        total = prior * counts.shape[1]
        return (gammaln(counts + prior) - gammaln(prior)).sum() - (
            gammaln(counts.sum(1) + total) - gammaln(total)
        ).sum()

    return (marginal(row_counts, ALPHA) + marginal(word_counts.T, BETA)) / row_counts.sum()


def ours(counts, topics, threads, seed):
    def fit():
        chain = Chain(counts, topics, ALPHA, BETA, seed)
        chain.run(SWEEPS, threads)
        return chain

    seconds, chain = timed(fit)
    return seconds, chain.row_topic_counts, chain.word_topic_counts


def theirs(counts, topics, threads, seed):
    model = tomotopy.LDAModel(k=topics, alpha=ALPHA, eta=BETA, seed=seed)
    model.optim_interval = 0
    for row in counts:
        model.add_doc(list(map(str, np.repeat(row.indices, row.data))))
    with warnings.catch_warnings(action="ignore"):
        seconds, _ = timed(lambda: model.train(SWEEPS, workers=threads))
    rows, words = np.zeros((counts.shape[0], topics), int), np.zeros((counts.shape[1], topics), int)
    for row, document in enumerate(model.docs):
        np.add.at(rows[row], document.topics, 1)
        np.add.at(words, (document.words, document.topics), 1)
    return seconds, rows, words


def compare(counts, topics):
    Chain(counts[:9], topics, ALPHA, BETA, 0).run(1)  # Compiling happens once, and is not timed.
    fitted = {}
    for threads in (1, 2):
        runs = [[fit(counts, topics, threads, seed) for fit in (ours, theirs)] for seed in SEEDS]
        speeds = np.median([[SWEEPS * counts.sum() / run[0] / 1e6 for run in pair] for pair in runs], axis=0)
        fits = np.mean([[log_likelihood(*run[1:]) for run in pair] for pair in runs], axis=0)
        fitted[threads] = np.array([pair[0][2] for pair in runs])
        assert (fitted[threads] == fitted[1]).all(), "The number of threads has changed the topics."
        yield (
            *(topics, threads, f"{speeds[0]:.1f}", f"{speeds[1]:.1f}", f"**{speeds[0] / speeds[1]:.1f}**"),
            *(f"{fits[0]:.3f}", f"{fits[1]:.3f}", f"{(fits[0] - fits[1]) / -fits[1]:+.2%}"),
        )


if __name__ == "__main__":
    corpus = paragraphs()
    print(f"{machine()}; tomotopy {tomotopy.__version__} ({tomotopy.isa})")
    print(f"{corpus.shape[0]:,} paragraphs, {corpus.sum():,} tokens, {corpus.shape[1]:,} words\n")
    header = "Topics", "Threads", "M tokens/s", "tomotopy", "Ratio", "Log-likelihood", "tomotopy", "Difference"
    print_table(header, (row for topics in map(int, sys.argv[1:] or (20, 100)) for row in compare(corpus, topics)))
    print("\nOne and two threads gave identical topics in every run.")
