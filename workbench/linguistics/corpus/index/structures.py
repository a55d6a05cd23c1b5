"""The structures of a shard, from the regions of its rows."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

import numpy as np

from workbench.data.regions import DESCRIBING, WORDLESS_TURN, Regions
from workbench.data.tokens import Ids, Labels, Tokens, Whole
from workbench.linguistics.corpus.index.shard import Mask, Structure, TypeLabels

PARAGRAPHS = "found paragraphs"
"""The structure that empty lines make."""


class _Placed:
    """Regions by the positions of their tokens."""

    def __init__(self, regions: Regions, tokens: Tokens, files: Whole) -> None:
        self._regions, keys = regions, tokens.rows() << 32 | tokens.starts
        self.rows = np.repeat(np.arange(regions.row_count), np.diff(regions.row_starts))
        self.firsts, self.stops = (
            keys.searchsorted(self.rows << 32 | own).astype(np.int32) for own in (regions.starts, regions.ends)
        )
        kinds = regions.tags.renamed(tag.split(None, 1)[0] for tag in regions.tags.names)
        order = np.lexsort((self.stops, self.firsts, kinds.ids))
        groups = np.split(order, kinds.ids[order].searchsorted(np.arange(1, len(kinds.names))))
        self.by_name = {name: own for name, own in zip(kinds.names, groups, strict=False) if len(own)}
        has_before = self.firsts > tokens.row_starts[self.rows]
        self._leans_back = has_before & (self.firsts == self.stops)
        self._leans_back[has_before] &= regions.starts[has_before] <= tokens.ends[self.firsts[has_before] - 1]
        has_next = self._leans_back & (self.firsts < tokens.row_starts[self.rows + 1])
        self._leans_back[has_next] = regions.starts[has_next] < tokens.starts[self.firsts[has_next]]
        if "u" in self.by_name and any(f" {WORDLESS_TURN}=" in tag for tag in regions.tags.names):
            self._lean_to_speakers(files[self.rows])

    def _speakers(self, attribute: str, own: Whole, files: Whole) -> dict[tuple[int, str], list[int]]:
        """These regions by their file and the value of this attribute, if they have it."""
        pattern, found = re.compile(f' {attribute}="([^"]*)"'), dict[tuple[int, str], list[int]]()
        for region, file, tag in zip(own.tolist(), files[own].tolist(), self._regions.tags.at(own), strict=True):
            if value := pattern.search(tag):
                found.setdefault((file, value[1]), []).append(region)
        return found

    def _lean_to_speakers(self, files: Whole) -> None:
        """What stands in an utterance without words is shown by the nearest token of its speaker, and so counted."""
        self._leans_back, is_empty = self._leans_back.astype(np.int32), self.firsts == self.stops
        spoken = self._speakers("who", self.by_name["u"][~is_empty[self.by_name["u"]]], files)
        for speaker, own in self._speakers(WORDLESS_TURN, np.flatnonzero(is_empty), files).items():
            if turns := spoken.get(speaker):
                edges, places = np.sort(np.r_[self.firsts[turns], self.stops[turns] - 1]), self.firsts[own]
                later = edges.searchsorted(places)
                before, after = (places - edges.take(side, mode="clip") for side in (later - 1, later))
                self._leans_back[own] = np.where(np.abs(before) <= np.abs(after), before, after)

    def marked(self, name: str) -> Structure:
        own, regions = self.by_name[name], self._regions
        goes_on = np.r_[False, regions.continues[own[1:]] & (np.diff(regions.tags.ids[own]) == 0)]
        opening, closing = own[~goes_on], own[~np.roll(goes_on, -1)]
        tags, leans_back = TypeLabels.of(regions.tags.take(opening).compacted()), self._leans_back[opening]
        return Structure(
            name, self.firsts[opening], self.stops[closing], tags, leans_back if leans_back.any() else None
        )

    def tags_at(self, name: str, positions: Ids) -> Labels:
        """Of the regions that describe this structure."""
        own = self.by_name.get(DESCRIBING + name, np.zeros(0, np.int64))
        if not len(own := own[self.firsts[own] < self.stops[own]]):
            return Labels.empty(len(positions))
        holding = own[np.maximum(self.firsts[own].searchsorted(positions, "right") - 1, 0)]
        is_outside = (positions < self.firsts[holding]) | (positions >= self.stops[holding])
        return self._regions.tags.take(holding).unless(is_outside, Labels.empty(len(positions))).compacted()


def _completed(placed: _Placed, name: str, bounds: Ids, is_wanted: Mask) -> Structure:
    """The marked regions, and the wanted ones of those that these bounds make."""
    firsts, stops = bounds[:-1][is_wanted], bounds[1:][is_wanted]
    tags = placed.tags_at(name, firsts)
    if name not in placed.by_name:
        return Structure(name, firsts, stops, TypeLabels.of(tags))
    marked = placed.marked(name)
    if not len(firsts):
        return marked
    assert marked.tags is not None
    firsts, stops = np.r_[marked.firsts, firsts], np.r_[marked.stops, stops]
    order = np.lexsort((stops, firsts))
    tags = Labels.joined([marked.tags.of_types(np.arange(len(marked.firsts))), tags]).take(order)
    return replace(marked, firsts=firsts[order], stops=stops[order], tags=TypeLabels.of(tags), leans_back=None)


def structures_of(regions: Regions, tokens: Tokens, usual: Mapping[str, Ids], files: Whole) -> Iterator[Structure]:
    """`usual` has the bounds of the structures that serve for a file that marks none. `files` are those of the rows."""
    placed = _Placed(regions, tokens, files)
    for name in placed.by_name:
        if name not in usual and not name.startswith(DESCRIBING):
            yield placed.marked(name)
    for name, bounds in usual.items():
        if name in placed.by_name or DESCRIBING + name in placed.by_name:
            marking = files[placed.rows[placed.by_name.get(name, [])]]
            lacks_it = ~np.isin(files, marking)[tokens.row_starts.searchsorted(bounds[:-1], "right") - 1]
            yield _completed(placed, name, bounds, lacks_it)
