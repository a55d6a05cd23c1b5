"""Whether a collocate accompanies more of the hits of one side than of the other."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.tokens import Whole
from workbench.kernels.aliases import Reals
from workbench.kernels.association import log_likelihood_ratio
from workbench.kernels.ranks import Cells
from workbench.linguistics.corpus.counting.tally import Tally, counted_keys
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search.collocates import Partners, collocates_of
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.narrowing import own_hits
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.store.corpus import chosen_rows
from workbench.linguistics.corpus.two_sides import Side, corrected_p, units_of_sides

Collocate = tuple[str, str]
"""A relation and a lemma."""


@dataclass(frozen=True)
class _Company:
    hits: int
    accompanied: Whole
    """For each collocate, the hits that have it."""
    shares: Side
    """The same as shares of each unit's hits."""


def _places(search: Search, collocates: Sequence[Collocate]) -> dict[str, Whole]:
    """For each relation and lemma, its place among the collocates, or -1."""
    names = search.index.lemmas.names
    lemmas = pc.index_in(pa.array([lemma for _, lemma in collocates], names.type), names).to_pylist()
    places = {relation: np.full(len(names), -1, np.int64) for relation in {relation for relation, _ in collocates}}
    for place, ((relation, _), lemma) in enumerate(zip(collocates, lemmas, strict=True)):
        if lemma is not None:
            places[relation][lemma] = place
    return places


def _company(
    search: Search, partners: Partners, collocates: Sequence[Collocate], rows: Whole, units: Whole
) -> _Company:
    """`units` are those of the rows that have hits."""
    index, places, count = search.index, _places(search, collocates), len(collocates)
    is_chosen = chosen_rows(search.corpus)
    of_row = np.zeros(len(is_chosen), np.int64)
    of_row[np.flatnonzero(is_chosen)[rows]] = units

    def of_part(part: Part, hits: Hits) -> tuple[Whole, Whole]:
        """Counts by unit and collocate. The hits themselves count as one more collocate."""
        hits = own_hits(search.corpus, search.index, part, hits) if search.corpus.is_concordance else hits
        cells = [np.arange(len(hits.firsts)) * (count + 1) + count]
        for relation, pairs in collocates_of(index, part, hits, partners).items():
            if relation in places:
                own = places[relation][part.values(index.lemmas, pairs.partners)]
                cells.append((pairs.hits * (count + 1) + own)[own >= 0])
        of_hit, place = np.divmod(counted_keys(np.concatenate(cells))[0], count + 1)
        return counted_keys(of_row[part.rows_at(hits.firsts)][of_hit] * (count + 1) + place)

    tally = Tally()
    for keys, counts in [counted_keys(units[:0]), *search.map(of_part)]:
        tally.add(keys, counts)
    keys, counts = tally.total()
    unit, place = np.divmod(keys, count + 1)
    hits = np.bincount(unit, counts * (place == count))
    kept = place < count
    cells = Cells(unit[kept], place[kept], (counts / hits[unit])[kept])
    totals = np.bincount(place, counts, count + 1)[:count].astype(np.int64)
    return _Company(int(hits.sum()), totals, Side(hits, lambda: [cells], full_size=10))


def p_values(searches: Sequence[Search], partners: Partners, collocates: Sequence[Collocate], unlisted: int) -> Reals:
    """Tested as Keyness tests a word. `unlisted` are the collocates from among which these stood out."""
    rows = [np.flatnonzero(search.hits_by_row()) for search in searches]
    if not all(map(len, rows)):
        return np.full(len(collocates), np.nan)
    sides = [search.corpus.take(own) for search, own in zip(searches, rows, strict=True)]
    units = units_of_sides(sides, [search.row_words[own] for search, own in zip(searches, rows, strict=True)])[0]
    one, other = (_company(searches[n], partners, collocates, rows[n], units[n]) for n in (0, 1))
    both = one.accompanied + other.accompanied
    ratios = log_likelihood_ratio(one.accompanied, one.hits, both, one.hits + other.hits)
    return corrected_p([one.shares, other.shares], both / (one.hits + other.hits), ratios, unlisted)
