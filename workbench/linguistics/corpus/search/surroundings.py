"""Where a pattern has a rare token, its slow expressions are tried only on the words around that."""

from collections.abc import Iterator

import numpy as np

from workbench.data.tokens import Whole
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.search.automaton import requirements
from workbench.linguistics.corpus.search.names import is_slow
from workbench.linguistics.corpus.search.tree import (
    ANY,
    Border,
    OnToken,
    Pattern,
    Term,
    TokenCondition,
    nodes_of,
    widths,
)
from workbench.linguistics.corpus.search.type_tests import TypeTests, layer_named

_TOKENS_FOR_A_WORD = 0.2
"""With more tokens around it than so many for each word of the vocabulary, trying all words is as quick."""


def _has_slow_term(node: object, index: Index) -> bool:
    terms = (one for one in nodes_of(node) if isinstance(one, Term) and one.is_literal)
    return any((layer := layer_named(index, one.layer)) and is_slow(one, index.lexicon(layer)) for one in terms)


def _conjuncts(condition: TokenCondition) -> Iterator[TokenCondition]:
    if isinstance(condition, OnToken) and condition.how != "withor":
        yield from _conjuncts(condition.first)
        yield from _conjuncts(condition.second) if condition.how == "with" else ()
    elif condition != ANY:
        yield condition


def _positions(condition: TokenCondition, tests: TypeTests, most: float) -> Whole | None:
    """In the whole index. None as soon as there seem to be more."""
    found, count = [], 0
    for part in tests.index.parts:
        kinds = np.flatnonzero(types := tests.test(condition)(part))
        count += int((part.posting_starts[kinds + 1] - part.posting_starts[kinds]).sum())
        if count * tests.index.size > most * (part.first_token + len(part)):
            return None
        found.append(part.first_token + part.shard.positions(types))
    return np.concatenate(found)


def _types_at(positions: Whole, index: Index) -> Whole:
    """By their numbers in the whole index."""
    positions = np.sort(positions)
    bounds = positions.searchsorted([*(part.first_token for part in index.parts), index.size])
    each = zip(index.parts, bounds, bounds[1:], strict=False)
    found = [
        part.types[positions[first:stop] - part.first_token] + np.int64(part.first_type) for part, first, stop in each
    ]
    return np.concatenate(found)


def tests_for(pattern: Pattern, tests: TypeTests) -> TypeTests:
    """Tests that are right for every token that a match may look at."""
    index, reach = tests.index, widths(pattern.element)[1]
    if reach == np.inf or not _has_slow_term((pattern.element, pattern.constraint), index):
        return tests
    around = np.arange(-int(reach), int(reach) + 1)
    required = (one.wanted for one in requirements(pattern.element) if not isinstance(one.wanted, Border))
    for condition in dict.fromkeys(own for one in required for own in _conjuncts(one)):
        if tests.decides(condition) and not _has_slow_term(condition, index):
            found = _positions(condition, tests, _TOKENS_FOR_A_WORD * len(index.words) / len(around))
            if found is not None:
                return tests.only_for(_types_at((found[:, None] + around).ravel(), index))
    return tests
