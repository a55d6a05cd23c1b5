"""The hits of a query, counted by what their tokens or their neighbours are."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.narrowing import region_values, values_of
from workbench.linguistics.corpus.search.searching import Search


def by_tokens(search: Search, layer: str, position: int, ignores_case: bool) -> pa.Table:
    """Each `value` with its `hits`, the commonest first. Position 0 is the hit, or its target if it has one."""
    kind = pa.large_string()

    def of_part(part: Part, hits: Hits) -> pa.Table:
        numbers, values = values_of(search.scope, part, hits, layer, position, ignores_case)
        return pa.table({"value": values, "hits": np.bincount(numbers)})

    empty = pa.table({"value": pa.array([], kind), "hits": pa.array([], pa.int64())})
    sums = pa.concat_tables([empty, *search.map(of_part)]).group_by("value").aggregate([("hits", "sum")])
    return (
        sums.select(["value", "hits_sum"])
        .rename_columns(["value", "hits"])
        .sort_by([("hits", "descending"), ("value", "ascending")])
    )


def by_regions(search: Search, structure: str, attribute: str, position: int) -> pa.Table:
    """Each `value` with the `hits` whose counted token lies in its regions, and their `words`. All else has none."""

    def of_part(part: Part, hits: Hits) -> pa.Table:
        regions, values = part.structure(structure), search.scope.values(structure, attribute, 0, part)
        positions = search.scope.words_in(part)
        inside = positions.searchsorted(regions.stops) - positions.searchsorted(regions.firsts)
        words = np.bincount(values.ids, inside, len(values.names)).astype(np.int64)
        of_hits = region_values(search.scope, part, hits, structure, attribute, position)
        times = np.bincount(of_hits.ids, minlength=len(of_hits.names))
        columns = {
            "value": pa.array([*values.names, "", *of_hits.names], pa.large_string()),
            "hits": np.r_[np.zeros(len(words) + 1, np.int64), times],
            "words": np.r_[words, len(positions) - words.sum(), np.zeros_like(times)],
        }
        return pa.table(columns)

    empty = pa.schema({"value": pa.large_string(), "hits": pa.int64(), "words": pa.int64()}).empty_table()
    sums = pa.concat_tables([empty, *search.map(of_part)]).group_by("value")
    found = sums.aggregate([("hits", "sum"), ("words", "sum")]).select(["value", "hits_sum", "words_sum"])
    found = found.rename_columns(empty.column_names).filter(pc.field("hits") + pc.field("words") > 0)
    return found.sort_by([("hits", "descending"), ("value", "ascending")])
