"""A query on a corpus. Its hits are found shard by shard, and only what is made of them is kept."""

import time
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

import numpy as np

from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import OWN_TAG
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search.cql_search import CqlSearch
from workbench.linguistics.corpus.search.ddc_search import DdcSearch
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.narrowing import narrowed
from workbench.linguistics.corpus.search.scope import Scope
from workbench.linguistics.corpus.search.tree import TAG, Cql, Query, Term, Value, WithCollocate, WithValue, nodes_of
from workbench.linguistics.corpus.search.type_tests import TypeTests, layer_named
from workbench.linguistics.corpus.store.corpus import index_of
from workbench.linguistics.language import analysis
from workbench.linguistics.language.tagger_models import TAGGERS
from workbench.work import Work

Answer = TypeVar("Answer")
_WORTH_THREADS = 0.005
"""In seconds, for all shards."""
_SURELY_WORTH_THREADS = 0.005
"""For the first alone."""


def _asks_for_tags(query: Query, index: Index) -> bool:
    for node in nodes_of(query.condition):
        name = node.layer if isinstance(node, Term) else node.attribute if isinstance(node, Value) else ""
        if name == TAG or (name and layer_named(index, name).endswith(OWN_TAG) and name != "upos"):
            return True
    return any(
        (isinstance(one, WithCollocate) and one.are_patterns)
        or (isinstance(one, WithValue) and one.attribute in (OWN_TAG, "tag"))
        for one in query.narrowings
    )


class Search:
    def __init__(self, corpus: ExampleSet, query: Query, work: Work, needs_tags: bool = False) -> None:
        self.corpus, self.query, self._work = corpus, query, work
        index = index_of(corpus, work)
        self.needs_tags = needs_tags or _asks_for_tags(query, index)
        if self.needs_tags and index.lacks_tags:
            if not index.has(OWN_TAG) and index.size and not TAGGERS.keys() & index.language_codes:
                analysis.require_tagger(index.language_codes[0])
            index = index_of(corpus, work, tagged=True)
        self.index, self.tests = index, TypeTests(index, query)
        self.scope = Scope(index, corpus, query)
        self.may_cross_texts, self._share = False, 0.0

    @cached_property
    def parts(self) -> list[Part]:
        """Those in which there may be hits."""
        return list(filter(self.scope.admits_any, self.index.parts))

    @cached_property
    def find(self) -> Callable[[Part], Hits]:
        query, heed = self.query, lambda: self._work.progress(self._share)
        if not isinstance(query.condition, Cql):
            return DdcSearch(query, self.tests, self.scope, heed)
        search = CqlSearch(self.tests, self.scope, query.text, heed)
        self.may_cross_texts, find = self.scope.is_one_stream, search.finder(query.condition)

        def joined(part: Part) -> Hits:
            hits = find(part)
            return hits.only(np.diff(part.shard.sentence_of(hits.firsts), prepend=-1) > 0)

        return joined if query.joins else find

    def map(self, task: Callable[[Part, Hits], Answer]) -> list[Answer]:
        """On all cores, unless that would take longer. The first part also fills what the others share."""
        find, parts, answers = self.find, self.parts, []

        def answer(part: Part) -> Answer:
            self._share = part.number / len(self.index.parts)
            self._work.progress(self._share)
            hits = find(part)
            for narrowing in self.query.narrowings:
                hits = narrowed(self.corpus, self.scope, part, hits, narrowing)
            return task(part, hits)

        seconds = 0.0
        for part in parts[:2]:
            began = time.perf_counter()
            answers.append(answer(part))
            if (seconds := time.perf_counter() - began) > _SURELY_WORTH_THREADS:
                break
        others = parts[len(answers) :]
        if len(others) < 2 or seconds * len(parts) < _WORTH_THREADS:
            return [*answers, *map(answer, others)]
        return answers + self._work.map(answer, others)

    def count(self) -> int:
        return sum(self.map(lambda part, hits: len(hits.firsts)))

    def hits_by_row(self) -> Whole:
        """For the rows of the corpus."""
        found = np.zeros(len(self.index.places), np.int64)
        self.map(lambda part, hits: np.copyto(found[part.rows], part.shard.hits_by_row(hits.firsts)))
        return self.scope.for_corpus(found)

    @cached_property
    def row_words(self) -> Whole:
        """For the rows of the corpus, the words in which the query looks."""
        return self.scope.for_corpus(self.scope.searched_words())
