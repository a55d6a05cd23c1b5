"""The options that keep some of a query's hits: those that a row of Count Hits or of Word Profiles counts."""

from collections.abc import Callable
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
from workbench.linguistics.corpus.index.shard import LEMMA, Mask
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search import collocates
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.partial_hits import MATCHED_WORDS, only_matched
from workbench.linguistics.corpus.search.scope import Scope
from workbench.linguistics.corpus.search.small_letters import are_turkic, lowered
from workbench.linguistics.corpus.search.tree import Narrowing, WithCollocate, WithValue
from workbench.linguistics.corpus.search.type_tests import attribute_names, layer_named
from workbench.linguistics.formats.columns import having
from workbench.wording import listed


def counted_layer(index: Index, name: str) -> str:
    if name in index.token_layer_names:
        return name
    if not (layer := layer_named(index, name)):
        names = listed([*attribute_names(index), *index.token_layer_names], 30)
        raise UserError("The tokens have no attribute '{name}', only {names}.", name=name, names=names)
    return LEMMA if layer == index.as_written(LEMMA) else layer  # Not a tagger's signs, such as @card@.


def _counted_tokens(scope: Scope, part: Part, hits: Hits, position: int) -> tuple[Whole, Whole]:
    """Their first positions and their stops. A neighbour in another document is none, and so is a missing target."""
    firsts, lasts = (hits.firsts, hits.lasts) if hits.targets is None else (hits.targets, hits.targets)
    if not position:
        return firsts, np.where(firsts < 0, firsts, lasts + 1)
    if scope.metadata.is_concordance:
        rows = part.shard.row_of(hits.firsts)
        start, stop = part.shard.row_starts[rows], part.shard.row_starts[rows + 1]
    else:
        start, stop = scope.index.documents_around(part, hits.firsts)
    places = (firsts if position < 0 else lasts) + position
    return places, places + ((firsts >= 0) & (places >= start) & (places < stop))


def _gathered(index: Index, part: Part, positions: Whole, labels_at: Callable[[Part, Whole], Labels]) -> Labels:
    """For positions that may lie in the parts around this one."""
    pieces = list(index.by_part(part, positions))
    labels = Labels.joined(labels_at(other, own) for other, _, own in pieces)
    if len(pieces) == 1:
        return labels
    return labels.take(np.argsort(np.concatenate([np.arange(len(positions))[which] for _, which, _ in pieces])))


def _labels_at(index: Index, part: Part, layer: str, positions: Whole) -> tuple[NDArray[Any], pa.Array]:
    """Each one's number among some names, and these."""
    if layer not in index.token_layer_names:
        return index.values_at(index.lexicon(layer), part, positions), index.lexicon(layer).names
    labels = _gathered(index, part, positions, lambda other, own: other.of_tokens(layer).take(own))
    return labels.ids, pa.array(labels.names, pa.large_string())


def region_values(scope: Scope, part: Part, hits: Hits, structure: str, attribute: str, position: int) -> Labels:
    """For each hit, that of the region in which its counted tokens start. It is empty outside any."""

    def labels_at(other: Part, positions: Whole) -> Labels:
        values = scope.values(structure, attribute, 0, other)
        with_none = Labels.joined([values, Labels.empty(1)])
        return with_none.take(other.regions_at(structure, positions))

    firsts, stops = _counted_tokens(scope, part, hits, position)
    found = _gathered(scope.index, part, np.where(firsts < stops, firsts, hits.firsts), labels_at)
    return found.unless(firsts >= stops, Labels.empty(len(firsts)))


def values_of(
    scope: Scope, part: Part, hits: Hits, layer: str, position: int, ignores_case: bool
) -> tuple[Whole, pa.Array]:
    """What the hits have at this position, as each one's number among the values."""
    firsts, stops = _counted_tokens(scope, part, hits, position)
    bounds, positions = runs(firsts, stops)
    names, spellings = _labels_at(scope.index, part, layer, positions)
    is_turkic = are_turkic(scope.index, part, hits) if ignores_case else np.zeros(len(firsts), bool)
    places = positions - np.repeat(firsts, np.diff(bounds))
    if is_turkic.any():
        places = 2 * places + np.repeat(is_turkic, np.diff(bounds))
    sums = np.r_[np.uint64(0), np.cumsum(hashed([names, places]))]
    kinds = pa.array(np.diff(sums[bounds])).dictionary_encode()
    numbers, examples = kinds.indices.to_numpy(), np.zeros(len(kinds.dictionary), np.int64)
    examples[numbers] = np.arange(len(numbers))
    own_bounds, own = runs(bounds[examples], bounds[examples + 1])
    words = spellings.take(names[own])
    if ignores_case:
        words = lowered(scope.index, layer, words, np.repeat(is_turkic[examples], np.diff(own_bounds)))
    return numbers, pc.binary_join(pa.LargeListArray.from_arrays(own_bounds, words), pa.scalar(" ", pa.large_string()))


def own_hits(lines: ExampleSet, index: Index, part: Part, matches: Hits) -> Hits:
    """The hits that the lines of a concordance mark, where the query has found something in them."""
    shard, rows = part.shard, np.arange(part.shard.row_count)
    starts, ends = (rows << 32 | own[part.rows] for own in lines.hits())
    of_token = np.repeat(rows << 32, np.diff(shard.row_starts))
    firsts = (of_token | shard.ends(np.arange(len(shard)))).searchsorted(starts, "right")
    stops = (of_token | shard.starts).searchsorted(ends)
    if MATCHED_WORDS in lines:
        firsts, stops = only_matched(index, part, firsts, stops, lines.strings(MATCHED_WORDS)[part.rows])
    reached = np.r_[-1, np.maximum.accumulate(matches.lasts)][matches.firsts.searchsorted(stops)]
    return Hits(firsts, stops - 1).only((firsts < stops) & (reached >= firsts))


def _having(scope: Scope, part: Part, hits: Hits, wanted: WithValue) -> Mask:
    if of_structure := scope.of_structure(wanted.attribute):
        return having(region_values(scope, part, hits, *of_structure, wanted.position), wanted.value.__eq__)
    layer = counted_layer(scope.index, wanted.attribute)
    numbers, names = values_of(scope, part, hits, layer, wanted.position, wanted.ignores_case)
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
    return own_hits(corpus, scope.index, part, hits)
