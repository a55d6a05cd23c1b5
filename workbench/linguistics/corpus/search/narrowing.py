"""The options that keep some of a query's hits: those that a row of Count Hits or of Word Profiles counts."""

from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.data.example_set import ExampleSet
from workbench.data.row_hashes import hashed
from workbench.data.tokens import Labels, Whole, runs
from workbench.errors import UserError
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import Mask
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search import collocates
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.scope import Scope
from workbench.linguistics.corpus.search.tree import Narrowing, WithCollocate, WithValue
from workbench.linguistics.corpus.search.type_tests import attribute_names, layer_named
from workbench.wording import listed


def counted_layer(index: Index, name: str) -> str:
    if name in index.token_layer_names:
        return name
    if not (layer := layer_named(index, name)):
        names = listed([*attribute_names(index), *index.token_layer_names], 30)
        raise UserError("The tokens have no attribute '{name}', only {names}.", name=name, names=names)
    return layer


def _counted_tokens(part: Part, hits: Hits, position: int) -> tuple[Whole, Whole]:
    """Their first positions and their stops. A neighbour in another row is none, and so is a missing target."""
    firsts, lasts = (hits.firsts, hits.lasts) if hits.targets is None else (hits.targets, hits.targets)
    if not position:
        return firsts, np.where(firsts < 0, firsts, lasts + 1)
    places, rows = (firsts if position < 0 else lasts) + position, part.shard.row_of(hits.firsts)
    is_there = (firsts >= 0) & (places >= part.shard.row_starts[rows]) & (places < part.shard.row_starts[rows + 1])
    return places, places + is_there


def _labels_at(index: Index, part: Part, layer: str, positions: Whole) -> tuple[NDArray[Any], pa.Array]:
    """Each one's number among some names, and these. Positions beyond the part are those of the following ones."""
    if layer not in index.token_layer_names:
        return index.values_at(index.lexicon(layer), part, positions), index.lexicon(layer).names
    last = part.first_token + positions.max(initial=0)
    labels = Labels.joined(one.of_tokens(layer) for one in index.parts[part.number :] if one.first_token <= last)
    return labels.ids[positions], pa.array(labels.names, pa.large_string())


def values_of(
    index: Index, part: Part, hits: Hits, layer: str, position: int, ignores_case: bool
) -> tuple[Whole, pa.Array]:
    """What the hits have at this position, as each one's number among the values."""
    firsts, stops = _counted_tokens(part, hits, position)
    bounds, positions = runs(firsts, stops)
    names, spellings = _labels_at(index, part, layer, positions)
    sums = np.r_[np.uint64(0), np.cumsum(hashed([names, positions - np.repeat(firsts, np.diff(bounds))]))]
    kinds = pa.array(np.diff(sums[bounds])).dictionary_encode()
    numbers, examples = kinds.indices.to_numpy(), np.zeros(len(kinds.dictionary), np.int64)
    examples[numbers] = np.arange(len(numbers))
    own_bounds, own = runs(bounds[examples], bounds[examples + 1])
    words = pa.LargeListArray.from_arrays(own_bounds, spellings.take(names[own]))
    values = pc.binary_join(words, pa.scalar(" ", pa.large_string()))
    return numbers, pc.utf8_lower(values) if ignores_case else values


def own_hits(lines: ExampleSet, part: Part, matches: Hits) -> Hits:
    """The hits that the lines of a concordance mark, where the query has found something in them."""
    shard, rows = part.shard, np.arange(part.shard.row_count)
    starts, ends = (rows << 32 | own[part.rows] for own in lines.hits())
    of_token = np.repeat(rows << 32, np.diff(shard.row_starts))
    firsts = (of_token | shard.ends(np.arange(len(shard)))).searchsorted(starts, "right")
    stops = (of_token | shard.starts).searchsorted(ends)
    reached = np.r_[-1, np.maximum.accumulate(matches.lasts)][matches.firsts.searchsorted(stops)]
    return Hits(firsts, stops - 1).only((firsts < stops) & (reached >= firsts))


def _having(scope: Scope, part: Part, hits: Hits, wanted: WithValue) -> Mask:
    if of_structure := scope.of_structure(wanted.attribute):
        regions, values = part.structure(of_structure[0]), scope.values(*of_structure, 0, part)
        region = regions.firsts.searchsorted(hits.firsts, "right") - 1
        is_inside = hits.firsts < np.r_[regions.stops, 0][region]
        passes = np.r_[np.array([name == wanted.value for name in values.names], bool)[values.ids], False]
        return np.where(is_inside, passes[region], not wanted.value)
    layer = counted_layer(scope.index, wanted.attribute)
    numbers, names = values_of(scope.index, part, hits, layer, wanted.position, wanted.ignores_case)
    value = pa.scalar(wanted.value, names.type)
    is_wanted = pc.equal(names, pc.utf8_lower(value) if wanted.ignores_case else value)
    return np.asarray(is_wanted.to_numpy(zero_copy_only=False)[numbers])


def collocate_places(index: Index, part: Part, hits: Hits, wanted: WithCollocate) -> Whole:
    """For each hit, a position at which it has the collocate, or -1."""
    partners: collocates.Partners = collocates.by_dependencies
    if wanted.window:
        partners = partial(collocates.in_window, before=wanted.window[0], after=wanted.window[1])
    elif wanted.are_patterns:
        partners = partial(collocates.by_patterns, patterns=[("", pattern) for pattern in wanted.relations])
    places, lemmas = np.full(len(hits.firsts), -1), index.lemmas.places([wanted.lemma])
    for relation, pairs in collocates.collocates_of(index, part, hits, partners).items():
        if partners is not collocates.by_dependencies or relation in wanted.relations:
            own = pairs.only(np.isin(part.values(index.lemmas, pairs.partners), lemmas))
            places[own.hits] = own.partners
    return places


def narrowed(corpus: ExampleSet, scope: Scope, part: Part, hits: Hits, narrowing: Narrowing) -> Hits:
    if isinstance(narrowing, WithValue):
        return hits.only(_having(scope, part, hits, narrowing))
    if isinstance(narrowing, WithCollocate):
        return hits.only(collocate_places(scope.index, part, hits, narrowing) >= 0)
    if not corpus.is_concordance:
        raise UserError("#own needs a concordance to search in, not a corpus.")
    return own_hits(corpus, part, hits)
