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


def by_regions(search: Search, structure: str, attribute: str) -> pa.Table:
    """Each `value` with the `hits` that start in its regions, and their `words`. All else has the empty value."""

    def of_part(part: Part, hits: Hits) -> pa.Table:
        regions, values = part.structure(structure), search.scope.values(structure, attribute, 0, part)
        columns = {"value": pa.array([*values.names, ""], pa.large_string())}
        for name, positions in (("hits", hits.firsts), ("words", search.scope.words_in(part))):
            inside = positions.searchsorted(regions.stops) - positions.searchsorted(regions.firsts)
            counts = np.bincount(values.ids, inside, len(values.names)).astype(np.int64)
            columns[name] = np.r_[counts, len(positions) - counts.sum()]
        return pa.table(columns)

    empty = pa.schema({"value": pa.large_string(), "hits": pa.int64(), "words": pa.int64()}).empty_table()
    sums = pa.concat_tables([empty, *search.map(of_part)]).group_by("value")
    found = sums.aggregate([("hits", "sum"), ("words", "sum")]).select(["value", "hits_sum", "words_sum"])
    found = found.rename_columns(empty.column_names).filter(pc.field("hits") + pc.field("words") > 0)
    return found.sort_by([("hits", "descending"), ("value", "ascending")])
