"""A multiword token, such as German *im*, in CQL. Its words are the tokens, but it is also found as it is written."""

from collections.abc import Iterator
from dataclasses import replace

from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import MULTIWORD, WORD
from workbench.linguistics.corpus.index.stretches import WRITTEN_TOKEN
from workbench.linguistics.corpus.search.automaton import any_of
from workbench.linguistics.corpus.search.names import passing
from workbench.linguistics.corpus.search.tree import (
    ANY,
    Alternatives,
    Border,
    Element,
    OnToken,
    Regions,
    Repeat,
    Run,
    Term,
    Token,
    TokenCondition,
    nodes_of,
    terms_of,
    with_tokens,
)

_MOST_WORDS = 8


def _fits_a_multiword(condition: object, index: Index) -> bool:
    if not (isinstance(condition, Term) and condition.layer == WORD and condition.is_literal):
        return False
    if condition.negated or not index.has(MULTIWORD):
        return False
    names = index.lexicon(MULTIWORD).names
    return bool(passing(condition, names[1:] if names[0].as_py() == "" else names).any())


def _on_forms_alone(condition: TokenCondition) -> bool:
    if isinstance(condition, OnToken):
        return _on_forms_alone(condition.first) and _on_forms_alone(condition.second)
    return isinstance(condition, Term) and condition.layer == WORD


def _for_multiwords(condition: TokenCondition, index: Index) -> Iterator[TokenCondition]:
    """Those of its alternatives that may find one. A multiword token has a form, but no lemma or tag."""
    if isinstance(condition, OnToken) and condition.how == "withor":
        yield from _for_multiwords(condition.first, index)
        yield from _for_multiwords(condition.second, index)
    elif _on_forms_alone(condition) and any(
        wanted and _fits_a_multiword(term, index) for term, wanted in terms_of(condition)
    ):
        yield condition


def _as_written(condition: TokenCondition) -> TokenCondition:
    if isinstance(condition, OnToken):
        return OnToken(condition.how, _as_written(condition.first), _as_written(condition.second))
    assert isinstance(condition, Term)
    return condition if condition == ANY else replace(condition, layer=MULTIWORD, is_literal=False)


def misses_multiwords(query: object, index: Index) -> bool:
    """Whether it names one in a place where only its words are tested."""
    tokens = (node for node in nodes_of(query) if isinstance(node, Token) and not node.looks_ahead)
    finding = list(nodes_of(tuple(one for token in tokens for one in _for_multiwords(token.condition, index))))
    return any(_fits_a_multiword(node, index) for node in nodes_of(query) if node not in finding)


def with_multiwords(element: Element, index: Index) -> Element:
    """One counts only where its words cannot stand for it, so `[word=".*"]` finds each word once."""
    first = element.parts[0] if isinstance(element, Run) else element

    def either(token: Token) -> Element:
        if token.looks_ahead or not (own := list(_for_multiwords(token.condition, index))):
            return token
        word, whole = _as_written(any_of(own)), Regions(WRITTEN_TOKEN)
        unfitting = OnToken("without", word, token.condition)
        between = Repeat(Token(word), 0, _MOST_WORDS - 2)
        ways = [(Token(word, token.labels), between, Token(unfitting))]
        if token is not first:  # There a last word that fits starts a match of its own.
            named = (_as_written(one) for one in own if isinstance(one, Term) and one.pattern is None)
            ways.append((Token(any_of([unfitting, *named]), token.labels), between, Token(word)))
        opening, closing = (Border(whole, opens, WRITTEN_TOKEN) for opens in (True, False))
        return Alternatives((token, *(Run((opening, *words, closing)) for words in ways)))

    return with_tokens(element, either)
