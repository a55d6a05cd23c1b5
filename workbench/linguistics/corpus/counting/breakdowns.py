"""The hits of a query, counted by what their tokens or their neighbours are."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.tokens import Whole, runs
from workbench.linguistics.corpus.counting.tally import hashed
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.searching import Search


def _counted_tokens(part: Part, hits: Hits, position: int) -> tuple[Whole, Whole]:
    """Their first positions and their stops. A neighbour in another row is none, and so is a missing target."""
    firsts, lasts = (hits.firsts, hits.lasts) if hits.targets is None else (hits.targets, hits.targets)
    if not position:
        return firsts, np.where(firsts < 0, firsts, lasts + 1)
    places, rows = (firsts if position < 0 else lasts) + position, part.shard.row_of(hits.firsts)
    is_there = (firsts >= 0) & (places >= part.shard.row_starts[rows]) & (places < part.shard.row_starts[rows + 1])
    return places, places + is_there


def by_tokens(search: Search, layer: str, position: int, ignores_case: bool) -> pa.Table:
    """Each `value` with its `hits`, the commonest first. Position 0 is the hit, or its target if it has one."""
    lexicon, kind = search.index.lexicon(layer), pa.large_string()

    def of_part(part: Part, hits: Hits) -> pa.Table:
        firsts, stops = _counted_tokens(part, hits, position)
        bounds, positions = runs(firsts, stops)
        names = search.index.values_at(lexicon, part, positions)
        sums = np.r_[np.uint64(0), np.cumsum(hashed([names, positions - np.repeat(firsts, np.diff(bounds))]))]
        kinds = pa.array(np.diff(sums[bounds])).dictionary_encode()
        numbers, examples = kinds.indices.to_numpy(), np.zeros(len(kinds.dictionary), np.int64)
        examples[numbers] = np.arange(len(numbers))
        own_bounds, own = runs(bounds[examples], bounds[examples + 1])
        words = pa.LargeListArray.from_arrays(own_bounds, lexicon.names.take(names[own]))
        values = pc.binary_join(words, pa.scalar(" ", kind))
        return pa.table({"value": pc.utf8_lower(values) if ignores_case else values, "hits": np.bincount(numbers)})

    empty = pa.table({"value": pa.array([], kind), "hits": pa.array([], pa.int64())})
    sums = pa.concat_tables([empty, *search.map(of_part)]).group_by("value").aggregate([("hits", "sum")])
    return (
        sums.select(["value", "hits_sum"])
        .rename_columns(["value", "hits"])
        .sort_by([("hits", "descending"), ("value", "ascending")])
    )
