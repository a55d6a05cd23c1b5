"""Finding the hits of a query in CQL."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from workbench.linguistics.corpus.index.stretches import LONGEST_MATCH, ROW, USUAL_STRUCTURES, Part, Stretch
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.multiwords import with_multiwords
from workbench.linguistics.corpus.search.scope import Ranges, Scope
from workbench.linguistics.corpus.search.surroundings import tests_for
from workbench.linguistics.corpus.search.tree import (
    EACH_START,
    TARGET,
    TRADITIONAL,
    Cql,
    OneOf,
    Pattern,
    Regions,
    Related,
    Token,
    nodes_of,
    not_understood,
)
from workbench.linguistics.corpus.search.type_tests import Test, TypeTests
from workbench.wording import Message

if TYPE_CHECKING:
    from workbench.linguistics.corpus.search.matching import Matcher

Finder = Callable[[Part], Hits]


class CqlSearch:
    def __init__(self, tests: TypeTests, scope: Scope, text: str, heed: Callable[[], None]) -> None:
        self._tests, self._scope, self._text, self._heed = tests, scope, text, heed

    def finder(self, query: Cql) -> Finder:
        if isinstance(query, Related):
            return self._related(query)
        if isinstance(query, Regions):
            return partial(self._regions, query)
        if isinstance(query, OneOf):
            return lambda part: Hits.joined([self._regions(one, part) for one in query.parts]).each_once()
        marked = [node for node in nodes_of(query.element) if isinstance(node, Token) and TARGET in node.labels]
        find = self._of_pattern(query)
        return partial(self._with_sure_targets, find, marked[0].at) if marked else find

    def _with_sure_targets(self, find: Finder, at: int, part: Part) -> Hits:
        """CQP's choice among several follows no rule that a query shows, and a count by the target would rest on it."""
        if (hits := find(part)).has_unsure_target:
            advice = Message(
                "In some hits, the mark @ could stand at more than one place. Narrow what repeats beside it, "
                'as in [pos!="NN"]* @[pos="NN"] for the first noun.'
            )
            raise not_understood(self._text, at, advice)
        return hits

    def _of_pattern(self, query: Pattern) -> Finder:
        query = replace(query, element=with_multiwords(query.element, self._scope.index))
        match query:
            case Pattern(Token(condition, (), False), None, (), within_several=None) if self._tests.decides(condition):
                return partial(self._tokens, tests_for(query, self._tests).test(condition))
        if query.strategy == TRADITIONAL and (count := self._matcher(query).beginnings) > 1:
            each = [self._matches(replace(query, beginning=number)) for number in range(count)]
            return lambda part: Hits.joined([find(part) for find in each]).each_once()
        return self._matches(query)

    def _matches(self, query: Pattern) -> Finder:
        looks_ahead = any(isinstance(node, Token) and node.looks_ahead for node in nodes_of(query.element))
        if self._scope.is_one_stream and (looks_ahead or not query.within):
            return self._across_shards(query)
        return self._within_shards(query)

    def _tokens(self, test: Test, part: Part) -> Hits:
        positions = part.shard.positions(test(part))
        return self._scope.admitted_hits(part, Hits(positions, positions))

    def _matcher(self, pattern: Pattern) -> "Matcher":
        from workbench.linguistics.corpus.search.matching import Matcher  # It loads numba.

        return Matcher(pattern, tests_for(pattern, self._tests), self._scope, self._text, self._heed)

    def _admitted(self, stretch: Stretch) -> list[Ranges]:
        is_whole = self._scope.admits_all and self._scope.index.after_gaps is None
        return [] if is_whole else [self._scope.admitted_ranges(stretch)]

    def _within_shards(self, query: Pattern) -> Finder:
        matcher = self._matcher(query)
        stays_in_row = matcher.reach > 1 and not self._scope.is_one_stream

        def find(part: Part) -> Hits:
            rows = [self._scope.regions(Regions(ROW), part)] if stays_in_row else []
            hits = matcher.hits(part, [*self._admitted(part), *rows])
            return hits if matcher.has_one_length else hits.reduced(query.strategy)

        return find

    def _regions(self, regions: Regions, part: Part) -> Hits:
        """One without tokens, such as a pause, is shown by the token that it stands at."""
        firsts, stops, leans_back = self._scope.with_sides(regions, part)
        is_empty = firsts == stops
        shown = np.minimum(firsts.astype(np.int64) - leans_back, len(part) - 1)
        hits = Hits(shown, np.where(is_empty, shown, stops - 1))
        if regions.structure in USUAL_STRUCTURES or not len(part):
            hits = hits.only(~is_empty)
        hits = hits.only(np.argsort(hits.firsts, kind="stable"))
        for own_firsts, own_stops in () if self._scope.admits_all else self._admitted(part):
            hits = hits.only(hits.lie_within(Hits(own_firsts.astype(np.int64), own_stops.astype(np.int64) - 1)))
        return hits

    def _related(self, query: Related) -> Finder:
        other = replace(query.second, strategy=EACH_START) if isinstance(query.second, Pattern) else query.second
        first, second = self.finder(query.first), self.finder(other)
        looks_back = not query.contains and self._may_leave_its_shard(other)

        def find(part: Part) -> Hits:
            hits = first(part)
            last = int(hits.lasts.max(initial=0)) if query.contains else 0
            others = self._between(second, part, -LONGEST_MATCH if looks_back else 0, last)
            return hits.only((hits.contain(others) if query.contains else hits.lie_within(others)) != query.negated)

        return find

    def _may_leave_its_shard(self, query: Cql) -> bool:
        if isinstance(query, Related):
            return self._may_leave_its_shard(query.first)
        return isinstance(query, Pattern) and self._scope.is_one_stream and not query.within

    def _between(self, find: Finder, part: Part, first: int, last: int) -> Hits:
        """The hits of all shards that have any of these positions. All are counted from this one's start."""
        shifts = ((one, one.first_token - part.first_token) for one in self._scope.index.parts if len(one))
        near = [(one, shift) for one, shift in shifts if first < shift + len(one) and shift <= last]
        return Hits.joined([find(one).moved(shift) if shift else find(one) for one, shift in near or [(part, 0)]])

    def _across_shards(self, pattern: Pattern) -> Finder:
        """The matches that start near a shard's end are those found in the seam that follows."""
        matcher, index = self._matcher(pattern), self._scope.index
        near = int(min(matcher.reach - 1, LONGEST_MATCH))
        if len(index.parts) == 1 or not near:
            return self._finder(matcher, pattern, None)
        seams = index.seams
        bounds = seams.bounds.astype(np.int32)
        hits = matcher.hits(seams, [*self._admitted(seams), (bounds[:-1], bounds[1:])])
        seam = seams.bounds.searchsorted(hits.firsts, "right") - 1
        hits = hits.moved(seams.positions[hits.firsts] - hits.firsts)
        starts = np.maximum(seams.borders - near, [part.first_token for part in index.parts[:-1]])
        cuts = seam.searchsorted(np.arange(len(index.parts))).tolist()
        own = []
        for number, (start, border) in enumerate(zip(starts.tolist(), seams.borders.tolist(), strict=True)):
            some = hits.only(slice(cuts[number], cuts[number + 1]))
            if len(some.firsts):
                some = some.only(some.firsts >= start)
                some = some if matcher.has_one_length else some.reduced(pattern.strategy)
                some = some.only(some.firsts < border)
            own.append(some)
        return self._finder(matcher, pattern, (Hits.joined(own), near))

    def _finder(self, matcher: "Matcher", pattern: Pattern, in_seams: tuple[Hits, int] | None) -> Finder:
        """`in_seams` has positions in the whole index, and how near to a shard's end they start."""

        def find(part: Part) -> Hits:
            hits = matcher.hits(part, self._admitted(part))
            if in_seams:
                found, near = in_seams
                start, stop = part.first_token, part.first_token + len(part)
                is_last = part is self._scope.index.parts[-1]
                cut = len(hits.firsts) if is_last else hits.firsts.searchsorted(len(part) - near)
                earliest, first, last = found.firsts.searchsorted([start - near, start, stop])
                before, after = (found.only(own).moved(-start) for own in (slice(earliest, first), slice(first, last)))
                before = before.only(before.lasts >= 0)  # These may outdo some of its own.
                if len(before.firsts) or not after.equals(hits.only(slice(cut, None))):
                    hits = Hits.joined([before, hits.only(slice(cut)), after])
            hits = hits if matcher.has_one_length else hits.reduced(pattern.strategy)
            return hits.only(slice(hits.firsts.searchsorted(0), None)) if in_seams else hits

        return find
