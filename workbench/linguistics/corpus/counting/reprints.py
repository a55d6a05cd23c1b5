"""Texts that a corpus has several times. Their hits count, but they are one piece of evidence."""

import numpy as np

from workbench.data.tokens import Whole
from workbench.linguistics.corpus.copies import distinct_by_size
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.units import documents_of
from workbench.work import Work

_MOST_WORDS = 50_000_000
"""Beyond that, reading the texts would hold up the first count for many seconds."""


def with_reprints(units: Whole, search: Search, work: Work) -> Whole:
    """If these units of the searched rows are documents, copies become one. They are sought once for a corpus."""
    sizes = search.scope.for_corpus(search.index.row_words)
    if not 0 < sizes.sum() <= _MOST_WORDS or not np.array_equal(units, documents_of(search.scope.metadata)):
        return units
    return work.remember("distinct documents", search.corpus, lambda: distinct_by_size(units, search.corpus, sizes))
