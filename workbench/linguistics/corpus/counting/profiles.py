"""The collocates of a query's hits, with the frequencies that their measures need.

A token counts once in a relation, to however many hits it belongs (Evert's surface co-occurrence).
"""

from dataclasses import dataclass
from statistics import NormalDist
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole, runs
from workbench.errors import UserError
from workbench.kernels.aliases import Reals
from workbench.kernels.association import log_likelihood_ratio
from workbench.linguistics.corpus.concordance import places_by_id
from workbench.linguistics.corpus.counting.tally import Tally, counted_keys
from workbench.linguistics.corpus.counting.words import IndexedWords, lemmatized
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import RELATION, WORD, Mask
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search.collocates import Partners, by_dependencies, collocates_of
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.narrowing import own_hits
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.store.corpus import chosen_rows
from workbench.linguistics.corpus.units import numbered
from workbench.linguistics.corpus.word_counts import line_places

MEASURES = ("logDice", "log likelihood", "MI", "MI by span")
SHARE = "per 100 hits"
_SEARCHED = "\0"
"""No relation has this name."""
_MOST_LACKING = 0.5
"""Of the lines' words or documents, in their corpus. Their lemmas may have been found in another way."""


@dataclass(frozen=True)
class Profile:
    names: pa.Array
    """Of the lemmas."""
    relations: dict[str, tuple[Whole, Whole]]
    """The partners of each, and how often they are. The largest is first."""
    hits: int
    everywhere: Whole
    """Each lemma's frequency outside the hits."""
    in_hits: Whole
    words: int
    """All outside the hits."""
    tokens: int | None
    """Of the corpus, with its marks. None if only some lines of it are known."""

    def frequencies(self, lemmas: Whole) -> Whole:
        return np.asarray(self.everywhere[lemmas] + self.in_hits[lemmas])

    def measures(self, relation: str) -> dict[str, Reals]:
        """For each of its partners. Without the corpus, the relation is measured against the rest of the lines."""
        partners, both = self.relations[relation]
        own, slots = self.everywhere[partners].astype(float), int(both.sum())
        in_all = self.frequencies(partners).astype(float)
        unknown = np.full(len(both), np.nan)
        values = (
            14 + np.log2(2 * both / (self.hits + in_all)) if self.tokens else unknown,
            log_likelihood_ratio(both, slots, own, self.words),
            np.log2(both * float(self.tokens) / (self.hits * in_all)) if self.tokens else unknown,
            np.log2(both * float(self.words) / (slots * own)),
        )
        return dict(zip(MEASURES, values, strict=True))

    def of_words(self, relation: str, words: list[str], measure: str) -> tuple[Whole, Reals]:
        """How often each is a partner in the relation, and its measure if it is one."""
        if relation not in self.relations:
            return np.zeros(len(words), np.int64), np.full(len(words), np.nan)
        partners, both = self.relations[relation]
        places = pc.index_in(pa.array(words, self.names.type), self.names.take(partners)).fill_null(-1).to_numpy()
        counts = np.r_[both, 0][places]
        if measure == SHARE:
            return counts, 100 * counts / self.hits
        return counts, np.r_[self.measures(relation)[measure], np.nan][places]


def partner_count(sides: list[Profile], least: int) -> int:
    """The partners in all relations that some side has so often."""
    found: dict[str, list[pa.Array]] = {}
    for side in sides:
        for relation, (partners, both) in side.relations.items():
            found.setdefault(relation, []).append(side.names.take(partners[both >= least]))
    return sum(len(pa.chunked_array(names).unique()) for names in found.values())


def count_by_chance(profile: Profile, ratios: Reals) -> int:
    """Of these values of G², those that some partner may reach in shuffled text, at 5% by Bonferroni."""
    partners = sum(len(both) for _, both in profile.relations.values())
    return int((ratios < NormalDist().inv_cdf(0.05 / max(partners, 1)) ** 2).sum())


def _by_relation(found: list[dict[str, Any]]) -> dict[str, tuple[Whole, Whole]]:
    """From each part's lemmas and their counts."""
    tallies: dict[str, Tally] = {}
    for own in found:
        for relation, counted in own.items():
            tallies.setdefault(relation, Tally()).add(*counted)
    totals = {
        relation: (partners.astype(np.int64), both)
        for relation, one in tallies.items()
        for partners, both in [one.total()]
    }
    return dict(sorted(totals.items(), key=lambda pair: (-pair[1][1].sum(), pair[0])))


def _own_tokens(part: Part, hits: Hits) -> Whole:
    return counted_keys(runs(hits.firsts, np.minimum(hits.lasts + 1, len(part)))[1])[0]


def _words(part: Part, positions: Whole) -> Whole:
    return np.asarray(positions[part.shard.is_word[part.types[positions]]])


def _slots(index: Index, part: Part, hits: Hits, partners: Partners) -> dict[str, Whole]:
    """The words in each relation, and under '' those of the hits."""
    found = collocates_of(index, part, hits, partners)
    slots = {relation: counted_keys(pairs.partners)[0] for relation, pairs in found.items()}
    return slots | {"": _words(part, _own_tokens(part, hits))}


def _searched(search: Search, part: Part, rows: Mask, slots: dict[str, Whole]) -> Whole:
    """The tokens in which a query looks, such as one speaker's, and the partners that lie just outside."""
    is_searched = np.zeros(len(part), bool)
    is_searched[search.scope.tokens_in(part)] = True
    is_searched &= np.repeat(rows[part.rows], np.diff(part.shard.row_starts))
    for positions in slots.values():
        is_searched[positions] = True
    return np.flatnonzero(is_searched)


def of_corpus(search: Search, partners: Partners) -> Profile:
    index, lemmas = search.index, search.index.lemmas
    rows = search.scope.admitted & ((search.scope.searched_words() > 0) | (index.row_words == 0))
    is_by_parse = partners is by_dependencies and index.has(RELATION)
    if is_by_parse:  # The words of other texts had no chance to be partners.
        rows &= ~index.rows_without(RELATION)

    is_in_parts = bool(search.scope.confines) and (search.row_words != index.row_words)[rows].any()

    def of_part(part: Part, hits: Hits) -> tuple[int, dict[str, Any], int]:
        if is_by_parse:
            hits = hits.only(rows[part.rows_at(hits.firsts)])
        slots = _slots(index, part, hits, partners)
        tokens = _searched(search, part, rows, slots) if is_in_parts else np.zeros(0, np.int64)
        slots[_SEARCHED] = _words(part, tokens)
        counts = {relation: counted_keys(part.values(lemmas, own)) for relation, own in slots.items()}
        return len(hits.firsts), counts, len(tokens)

    found = search.map(of_part)
    relations = _by_relation([own for _, own, _ in found])
    in_hits, in_all = np.zeros((2, len(lemmas)), np.int64)
    for name, frequencies in (("", in_hits), (_SEARCHED, in_all)):
        np.put(frequencies, *relations.pop(name, ([], [])))
    if not is_in_parts:
        in_all = index.frequencies(lemmas, rows, only_words=True)
    tokens = sum(count for _, _, count in found) if is_in_parts else index.tokens_in(rows)
    hits, everywhere = sum(count for count, _, _ in found), in_all - in_hits
    return Profile(lemmas.names, relations, hits, everywhere, in_hits, int(everywhere.sum()), tokens)


class _Lines:
    """The lines of a concordance overlap, so a token is known by its document and its place in that."""

    def __init__(self, search: Search) -> None:
        self._places = line_places(search.corpus)

    def keys(self, part: Part, positions: Whole) -> Whole:
        shard = part.shard
        return np.asarray(
            (self._places[part.rows_at(positions)] + shard.starts[positions]) * 8
            + shard.numbers_in_multiword(positions)
        )


def _lacks_documents(corpus: ExampleSet, lines: ExampleSet) -> bool:
    """Only lines with ids of ours are known to name them as a corpus does."""
    if "document" not in corpus or "document" not in lines or not places_by_id(lines):
        return False
    own = set(lines.strings("document"))
    return len(own - set(numbered(corpus, "document")[1])) > _MOST_LACKING * len(own)


def of_lines(search: Search, partners: Partners, corpus: ExampleSet | None, whole: Index | None) -> Profile:
    """Of the hits of a concordance. `whole` is the index of the corpus that it came from."""
    index, lemmas, lines = search.index, search.index.lemmas, _Lines(search)
    tallies: dict[str, Tally] = {"": Tally()}
    hits, every = set[int](), Tally()
    nothing = np.zeros(0, np.int64)
    for tally in (tallies[""], every):
        tally.add(nothing, nothing, nothing)
    for part, own in search.map(lambda part, matches: (part, own_hits(search.corpus, search.index, part, matches))):
        hits.update(lines.keys(part, own.firsts).tolist())
        admitted = np.flatnonzero(np.repeat(search.scope.admitted[part.rows], np.diff(part.shard.row_starts)))
        slots = [(tallies.setdefault(name, Tally()), one) for name, one in _slots(index, part, own, partners).items()]
        for tally, positions in [*slots, (every, _words(part, admitted))]:
            tally.add(lines.keys(part, positions), positions, part.values(lemmas, positions))
    own_keys, _, own_lemmas = tallies.pop("").total()

    def outside_hits(tally: Tally) -> tuple[Whole, Whole]:
        keys, _, found = tally.total()
        return counted_keys(found[~np.isin(keys, own_keys)].astype(np.int64))

    relations = _by_relation([{name: outside_hits(tally) for name, tally in tallies.items()}])
    everywhere = np.zeros(len(lemmas), np.int64)
    np.put(everywhere, *outside_hits(every))
    in_hits = np.bincount(own_lemmas.astype(np.int64), minlength=len(lemmas))
    if corpus is None or whole is None:
        return Profile(lemmas.names, relations, len(hits), everywhere, in_hits, int(everywhere.sum()), None)
    rows = chosen_rows(corpus)
    names, in_corpus = whole.lemmas.names, whole.frequencies(whole.lemmas, rows, only_words=True)
    if whole.has_own_lemmas and not index.has_own_lemmas:  # Lines that went through a file have the dictionary's.
        alike = lemmatized(IndexedWords.of(corpus, whole, WORD), False)
        names, in_corpus = pa.array(alike.vocabulary, names.type), alike.frequencies()
    theirs = np.r_[in_corpus, 0][pc.index_in(lemmas.names, names).fill_null(-1).to_numpy()]
    lacks_words = np.maximum(everywhere - theirs, 0).sum() > _MOST_LACKING * everywhere.sum()
    if lacks_words or _lacks_documents(corpus.metadata(), search.corpus):
        raise UserError("The lines are not from the corpus at 'whole corpus': it lacks their documents or words.")
    everywhere = np.maximum(theirs - in_hits, everywhere)
    words = max(int(in_corpus.sum()) - len(own_keys), int(everywhere.sum()))
    return Profile(lemmas.names, relations, len(hits), everywhere, in_hits, words, whole.tokens_in(rows))
