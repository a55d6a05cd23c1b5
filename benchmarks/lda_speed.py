"""The whole LDA operator beside tomotopy, and with many topics MALLET: the same tokens, priors, sweeps and threads.

Arguments: the number of threads, and then numbers of topics.
"""

import multiprocessing
import os
import sys
import tempfile
import time
import warnings
from pathlib import Path

import mallet
import numpy as np
import scipy.sparse
from common import call, print_table, shared, vectorized

from workbench.engine.scheduler import Run, WireValue
from workbench.process.building import add_node
from workbench.process.graph import Process

ALPHA, BETA = 0.1, 0.01
CORPORA = {"Reviews": ("amazon/books.text.csv.gz", 1000), "Reuters": ("reuters/reuters21578.csv.gz", 200)}
"""Each with its sweeps."""
MALLET_FROM = 400
"""From so many topics on, it is the faster peer."""


def rows_of(corpus):
    return vectorized(call("read_csv", csv_file=shared(f"corpora/{CORPORA[corpus][0]}")))


def counts_of(corpus):
    counts = scipy.sparse.csr_matrix(rows_of(corpus).vectors.matrix())
    return counts[np.diff(counts.indptr) > 0]


def clock(threads):
    return time.process_time() if threads == 1 else time.perf_counter()


def fit_of(row_counts, word_counts):
    """ln p(words, topics) per token, from the counts by row and topic and by topic and word."""
    from scipy.special import gammaln

    def marginal(counts, prior):
        counts, kinds = scipy.sparse.csr_array(counts), counts.shape[1]
        within = (gammaln(counts.data + prior) - gammaln(prior)).sum()
        return within - (gammaln(counts.sum(axis=1) + prior * kinds) - gammaln(prior * kinds)).sum()

    return (marginal(row_counts, ALPHA) + marginal(word_counts, BETA)) / word_counts.sum()


def fit_of_tokens(rows, words, topics):
    ones = np.ones(len(topics))
    return fit_of(scipy.sparse.csr_array((ones, (rows, topics))), scipy.sparse.csr_array((ones, (topics, words))))


def ours(corpus, topics, threads, sweeps):
    """From rows with word vectors to all outputs: with loading numba and the kernels, and the trial against chance."""
    process, rows = Process(), rows_of(corpus)
    node = add_node(process, process.graph, "corpus:lda")
    settings = {"number_of_topics": topics, "iterations": sweeps, "alpha": ALPHA, "beta": BETA}
    node.parameters |= {key: str(value) for key, value in settings.items()}
    began = clock(threads)
    model = Run(process, threads=threads).run_node(node, {"example set": WireValue(rows)})["model"].value
    return clock(threads) - began, fit_of(model.row_topic_counts, model.word_topic_counts.T)


def of_tomotopy(corpus, topics, threads, sweeps):
    """From lists of words to the topics of all words and rows."""
    texts = [list(map(str, np.repeat(row.indices, row.data))) for row in counts_of(corpus)]
    began = clock(threads)
    import tomotopy

    model = tomotopy.LDAModel(k=topics, alpha=ALPHA, eta=BETA, seed=1)
    model.optim_interval = 0
    for text in texts:
        model.add_doc(text)
    with warnings.catch_warnings(action="ignore"):
        model.train(sweeps, workers=threads)
    for topic in range(topics):
        model.get_topic_word_dist(topic)
    for row in model.docs:
        row.get_topic_dist()
    seconds = clock(threads) - began
    tokens = np.hstack([[[row] * len(one.words), one.words, one.topics] for row, one in enumerate(model.docs)])
    return seconds, fit_of_tokens(*tokens)


def of_mallet(corpus, topics, threads, sweeps):
    """Its sweeps alone."""
    with tempfile.TemporaryDirectory() as folder:
        mallet.import_rows(Path(folder), "training", counts_of(corpus))
        seconds, tokens = mallet.fit(Path(folder), topics, ALPHA, BETA, threads, sweeps)
    return seconds, fit_of_tokens(*tokens)


def afresh(task, *arguments):
    """In a process that has loaded nothing for it yet."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(task, arguments)


def compare(corpus, topics, threads):
    sweeps = CORPORA[corpus][1]
    name, peer = ("MALLET", of_mallet) if topics >= MALLET_FROM else ("tomotopy", of_tomotopy)
    afresh(ours, corpus, topics, threads, 2)  # This compiles the kernels.
    (own, own_fit), (theirs, their_fit) = (afresh(task, corpus, topics, threads, sweeps) for task in (ours, peer))
    figures = f"{own:.1f} s", f"{theirs:.1f} s", f"**{theirs / own:.1f}**", f"{own_fit:.3f}", f"{their_fit:.3f}"
    return corpus, f"{topics:,}", threads, name, *figures


def main(threads=(1, 2), numbers=(10, 20, 100, 1000)):
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for corpus, (_, sweeps) in CORPORA.items():
        counts = counts_of(corpus)
        rows, words = counts.shape
        print(f"{corpus}: {rows:,} rows, {counts.sum():,} tokens, {words:,} words, {sweeps:,} sweeps.")
    print()
    header = "Corpus", "Topics", "Threads", "Peer", "Ours", "Peer's", "Ratio", "Our fit", "Its fit"
    print_table(header, (compare(corpus, topics, own) for own in threads for corpus in CORPORA for topics in numbers))


if __name__ == "__main__":
    if given := list(map(int, sys.argv[1:])):
        main(given[:1], given[1:])
    else:
        main()
