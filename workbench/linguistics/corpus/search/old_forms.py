"""Which older spellings of a query's words a corpus has."""

from dataclasses import dataclass

from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.search.tree import Term
from workbench.linguistics.corpus.search.word_forms import Meaning, in_every_case, in_language, present
from workbench.linguistics.language import analysis, old_spellings

_MOST_RESPELT = 5000
"""Older spellings are offered for at most so many forms. Asked for, they are found for any number."""


@dataclass(frozen=True)
class OldSpellings:
    """Those that the corpus has."""

    plain: set[str]
    doubtful: set[str]
    """They may be other words, so they are found only where the query names them."""


def old_spellings_of(index: Index, term: Term, meaning: Meaning, thoroughly: bool) -> OldSpellings:
    """Without `thoroughly`, enough for an offer, which seldom needs the dictionary."""
    meant = meaning.spellings | meaning.forms
    plain: set[str] = set()
    doubtful: set[str] = set()
    for language in filter(old_spellings.has_rules, index.language_codes):
        forms = set(meaning.forms)
        if not thoroughly and len(forms) > _MOST_RESPELT:
            break
        if term.expands and (thoroughly or not present(index, meant)):
            lemma_of = analysis.lemmatizer(language)
            forms |= analysis.dictionary_forms({*term.values, *map(lemma_of, term.values)}, language)
        cased = in_every_case(index, forms) if thoroughly and term.expands else forms
        older = {old: form for form in sorted(cased) for old in old_spellings.older_spellings(form, language)}
        found = present(index, older.keys() - meant - cased)
        for old in in_language(index, found, language):
            form = older[old]
            if form not in forms and _is_another_noun(form, language):
                doubtful.add(old)
            elif not old_spellings.is_other_word(old, form, language):
                plain.add(old)
            elif thoroughly or old_spellings.older_spellings(form, language)[old]:
                doubtful.add(old)
    return OldSpellings(plain - doubtful, doubtful)


def _is_another_noun(capitalized: str, language: str) -> bool:
    """As *Waren* is beside *waren*."""
    lemma_of = analysis.lemmatizer(language)
    return capitalized.istitle() and lemma_of(capitalized).lower() != lemma_of(capitalized.lower()).lower()
