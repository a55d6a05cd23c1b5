"""A multiword token, such as German *im*, in CQL. Its words are the tokens, but it is also found as it is written."""

from dataclasses import replace

from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import MULTIWORD, WORD
from workbench.linguistics.corpus.index.stretches import WRITTEN_TOKEN
from workbench.linguistics.corpus.search.names import passing
from workbench.linguistics.corpus.search.tree import (
    Alternatives,
    Border,
    Element,
    OnToken,
    Regions,
    Repeat,
    Run,
    Term,
    Token,
    with_tokens,
)

_MOST_WORDS = 8


def fits_a_multiword(condition: object, index: Index) -> bool:
    if not (isinstance(condition, Term) and condition.layer == WORD and condition.is_literal):
        return False
    if condition.negated or not index.has(MULTIWORD):
        return False
    names = index.lexicon(MULTIWORD).names
    return bool(passing(condition, names[1:] if names[0].as_py() == "" else names).any())


def with_multiwords(element: Element, index: Index) -> Element:
    """One counts only if none of its words fits, so `[word=".*"]` finds each word once."""

    def either(token: Token) -> Element:
        if token.looks_ahead or not isinstance(term := token.condition, Term) or not fits_a_multiword(term, index):
            return token
        word, whole = OnToken("without", replace(term, layer=MULTIWORD, is_literal=False), term), Regions(WRITTEN_TOKEN)
        words = Token(word, token.labels), Repeat(Token(word), 1, _MOST_WORDS - 1)
        return Alternatives((token, Run((Border(whole, True), *words, Border(whole, False)))))

    return with_tokens(element, either)
