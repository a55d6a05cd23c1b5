"""The words of a query that are several tokens in the corpus."""

from collections.abc import Sequence

import regex

from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import WORD
from workbench.linguistics.corpus.search.tree import Phrase, Term, wildcard
from workbench.linguistics.corpus.search.word_forms import in_every_case
from workbench.linguistics.language import words

_A_WORD = Term(WORD, pattern=regex.compile(r"^\w"))


def in_pieces(index: Index, term: Term) -> list[Phrase]:
    """The phrases that spell the term's words out: *self-rule*, *z.B.* and *l'homme* are several tokens each."""
    phrases = []
    for value in filter(None, (*term.values, term.wildcard.strip("*"))):
        if words.is_unspaced(value) and not term.wildcard:
            continue
        cuts = {tuple(words.tokens_in(value, language)) for language in index.language_codes}
        cuts.add(tuple(words.contracted_parts(value, "en")))
        for pieces in sorted(cuts):
            terms = _terms_of(index, term, pieces) if pieces else []
            if len(terms) > 1:
                phrases.append(Phrase(tuple(terms), ((0, 0),) * (len(terms) - 1)))
    return phrases


def _terms_of(index: Index, term: Term, pieces: Sequence[str]) -> list[Term]:
    if len(pieces) == 1 and words.is_word(pieces[0]):
        return []
    first, last = pieces[0], pieces[-1]
    terms = [Term(WORD, (piece,), expands=term.expands and "'" in piece) for piece in pieces]
    if term.expands:
        terms = [own if own.expands else Term(WORD, tuple(sorted(in_every_case(index, own.values)))) for own in terms]
        if len(last) > 2 and not any("'" in piece for piece in pieces):
            terms[-1] = Term(WORD, (last,), expands=True)
    if term.wildcard.endswith("*"):
        terms[-1:] = [wildcard(WORD, last, False, True)] if words.is_word(last) else [terms[-1], _A_WORD]
    if term.wildcard.startswith("*"):
        terms[:1] = [wildcard(WORD, first, True, False)] if words.is_word(first) else [_A_WORD, terms[0]]
    return terms
