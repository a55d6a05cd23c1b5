"""The matches of a pattern in one stretch. The search starts from the rarest token that every match must have."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from itertools import takewhile
from typing import Any

import numpy as np

from workbench.data.tokens import Ids
from workbench.errors import UserError
from workbench.kernels import matching as kernels
from workbench.linguistics.corpus.index.shard import ON_DISK_FROM, Numbers, read_only
from workbench.linguistics.corpus.index.stretches import LONGEST_MATCH, ROW, Part, Stretch
from workbench.linguistics.corpus.search.automaton import Automaton, Requirement, any_of, requirements
from workbench.linguistics.corpus.search.checks import FIRST, Checks, labels_in
from workbench.linguistics.corpus.search.constraints import Constraints, Positions
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.scope import Ranges, Scope
from workbench.linguistics.corpus.search.tree import (
    ANY,
    LONGEST,
    MATCH,
    MATCH_END,
    STANDARD,
    TARGET,
    Alternatives,
    Border,
    Element,
    OnToken,
    Pattern,
    Regions,
    Repeat,
    Run,
    Token,
    TokenCondition,
    widths,
    with_tokens,
)
from workbench.linguistics.corpus.search.type_tests import TypeTests

_MATCHES_AT_ONCE, _STEPS_AT_ONCE, _MOST_LABELS = 500_000, 50_000_000, 60
_WHERE_IT_HOLDS = "a condition"
_SCANNED_FROM = 0.1
"""From this share of the tokens on, a pass over all is quicker than their postings."""
_SCANNED_ON_DISK_FROM = 0.002
"""The neighbours of so many tokens lie on nearly all pages of the types, so the postings need not be read too."""


def _merged(element: Element) -> Element:
    """With alternatives of single tokens as one token."""
    match element:
        case Run(parts):
            return Run(tuple(map(_merged, parts)))
        case Repeat(part):
            return replace(element, part=_merged(part))
        case Alternatives(parts):
            own = tuple(map(_merged, parts))
            plain = [one.condition for one in own if isinstance(one, Token) and one == Token(one.condition)]
            return Token(any_of(plain)) if len(plain) == len(own) else Alternatives(own)
    return element


class Matcher:
    def __init__(self, pattern: Pattern, tests: TypeTests, scope: Scope, text: str, heed: Callable[[], None]) -> None:
        """`heed` raises if the run has been stopped."""
        self._pattern, self._tests, self._scope, self._heed = pattern, tests, scope, heed
        self._constraints = Constraints(tests, scope, text)
        self._automaton = automaton = Automaton(element := self._with_marks(_merged(pattern.element)))
        self._fewest, most = widths(element)
        self._window = pattern.longest or (np.inf if pattern.within else LONGEST_MATCH)
        """In so many tokens lies a match, and also the token whose opening tag it ends with."""
        self.longest = min(most, self._window)
        self._conditions: dict[TokenCondition, int] = {}
        self._borders: dict[tuple[Border, ...], int] = {}
        self._checks = Checks(automaton, pattern.constraint, tests, self._constraints)
        self._labels = self._checks.labels
        if len(self._labels) > _MOST_LABELS:
            raise UserError("The query repeats too much. Make its repetitions fewer or shorter.")
        self._chain = automaton.chain()
        self.beginnings = len(beginnings := automaton.beginnings())
        """With how many of the query's tokens and tags a match may begin."""
        if pattern.beginning is not None:
            automaton.nodes[0].following = dict.fromkeys(beginnings[pattern.beginning])
        self._required = self._requirements(element)
        self._tables = None if self._chain else self._as_tables()
        is_plain = not (self._chain or self._labels or pattern.constraint or pattern.strategy == LONGEST)
        self._bits = automaton.as_bits() if is_plain else None
        self._masks = [tests.test(condition) for condition in self._conditions or [ANY]]

    @property
    def reach(self) -> float:
        """How many tokens from its start a match may look at."""
        ends_in_token = all(node.is_token for node in self._automaton.nodes if node.is_final)
        return self.longest + (not ends_in_token)

    @property
    def has_one_length(self) -> bool:
        return bool(self._fewest == self.longest)

    def _with_marks(self, element: Element) -> Element:
        """In a loop, a condition that depends only on the token's place becomes a tag before it."""

        def marked(token: Token) -> Element:
            if self._tests.decides(token.condition) or any(labels_in(token.condition)):
                return token
            # Like a lookahead, a closing tag may stand at the end of the range that a match must lie in.
            tag = Border(Regions(_WHERE_IT_HOLDS, token.condition), opens=not token.looks_ahead)
            return Run((tag, replace(token, condition=self._by_type(token.condition))))

        match element:
            case Repeat(part, _, None):
                return replace(element, part=with_tokens(part, marked))
            case Repeat(part):
                return replace(element, part=self._with_marks(part))
            case Run(parts) | Alternatives(parts):
                return replace(element, parts=tuple(map(self._with_marks, parts)))
        return element

    def _by_type(self, condition: TokenCondition) -> TokenCondition:
        """One that holds wherever this does."""
        if self._tests.decides(condition):
            return condition
        if not isinstance(condition, OnToken):
            return ANY
        first, second = self._by_type(condition.first), self._by_type(condition.second)
        if condition.how == "without" and not self._tests.decides(condition.second):
            return first
        return OnToken(condition.how, first, second)

    def _row(self, wanted: TokenCondition | Border) -> int:
        """Among the masks, or among the marks."""
        if isinstance(wanted, Border):
            return self._row_of_any(Border(wanted.regions, wanted.opens))
        return self._conditions.setdefault(self._by_type(wanted), len(self._conditions))

    def _row_of_any(self, *borders: Border) -> int:
        return self._borders.setdefault(borders, len(self._borders))

    def _requirements(self, element: Element) -> list[tuple[bool, int, int, float]]:
        """Each with whether it is a tag, its row, and its lowest and highest offset."""
        found = [*requirements(element), Requirement(any_of(self._automaton.first_tokens()), 0, 0)]
        if self._chain:
            found = list(requirements(Run(tuple(node.element for node in self._chain if node.element))))
        telling = [one for one in dict.fromkeys(found) if one.wanted != ANY] or found[-1:]
        return [(isinstance(one.wanted, Border), self._row(one.wanted), one.low, one.high) for one in telling]

    def _as_tables(self) -> tuple[Any, Any]:
        nodes, edges, at_start = [], list[tuple[int, int]](), self._automaton.before_any_token()
        for node in self._automaton.nodes:
            kind, test = kernels.OPENS, 0
            if isinstance(element := node.element, Token):
                kind, test = kernels.LOOKS_AHEAD if element.looks_ahead else kernels.TOKEN, self._row(element.condition)
            elif element:
                kind, test = kernels.OPENS if element.opens else kernels.CLOSES, self._row(element)
            labels = sum(1 << self._labels.index(one) for one in self._checks.labels_of(node))
            once = sum(1 << self._labels.index(one) for one in self._checks.labels_of(node) if one.startswith(FIRST))
            nodes.append((kind, test, labels, node.is_final, len(edges), once))
            for other in node.following:
                bars = [Border(regions, False) for regions in node.bars_to(other)]
                if other.looks_ahead and node not in at_start and not self._scope.is_one_stream:
                    bars.append(Border(Regions(ROW), False))
                edges.append((self._automaton.numbers[other], self._row_of_any(*bars) if bars else -1))
        return np.array([*nodes, (0, 0, 0, 0, len(edges), 0)], np.int64), np.array(edges, np.int64).reshape(-1, 2)

    def _places(self, border: Border, stretch: Stretch) -> Ids:
        if border.regions.structure == _WHERE_IT_HOLDS and (condition := border.regions.test):
            every = np.arange(len(stretch), dtype=np.int32)
            return np.asarray(every[self._constraints.hold(condition, {"": every.astype(np.int64)}, stretch)])
        firsts, stops = self._scope.regions(border.regions, stretch)
        if not border.opens and isinstance(stretch, Part) and stretch.before:
            closed = self._scope.regions(border.regions, stretch.before)[1][-1:]
            return np.concatenate([closed[closed == len(stretch.before)] * 0, stops])
        return firsts if border.opens else stops

    def _starts(self, stretch: Stretch, masks: list[Any], places: list[Ids], marks: Any, longest: int) -> Numbers:
        """In order, those at which all that is required at a fixed offset is there."""
        size, required = len(stretch), []
        for is_border, row, low, high in self._required:
            count = len(places[row]) if is_border else kernels.frequency(masks[row], stretch.posting_starts)
            high = max(int(min(high, longest - 1)), low)
            required.append((count * (high - low + 1), count, is_border, row, low, high))
        (_, count, is_border, row, low, high), *others = sorted(required)
        found, is_in_order = np.empty(count + 1, np.uint32), True
        reads_types_from_disk = bool(others) and self._scope.index.size >= ON_DISK_FROM
        if is_border:
            found = places[row][np.diff(places[row], prepend=-1) > 0].astype(np.uint32)
        elif count > (_SCANNED_ON_DISK_FROM if reads_types_from_disk else _SCANNED_FROM) * size:
            kernels.scanned(masks[row], stretch.types, found)
        else:
            kernels.listed(
                kinds := np.flatnonzero(masks[row].view(bool)), stretch.postings, stretch.posting_starts, found
            )
            is_in_order = len(kinds) < 2
        found = found[:count]
        if low < high:
            anchors, found = np.sort(found), np.empty(min(count * (high - low + 1), size), np.uint32)
            found, low, is_in_order = found[: kernels.before(anchors, low, high, found)], 0, True
        if low or self._fewest > 1 or is_border:
            found = found[: kernels.shifted(found, low, size - self._fewest + 1)]
        for _, _, is_border, row, low, high in others:
            if low == high and is_border:
                found = found[: kernels.marked(found, low, marks[row])]
            elif low == high:
                found = found[: kernels.followed(found, low, stretch.types, masks[row])]
        return found if is_in_order else np.sort(found)

    def hits(self, stretch: Stretch, confines: Sequence[Ranges]) -> Hits:
        """From each start the shortest match, or the longest if that is the strategy. It lies in a range of each."""
        regions = [self._scope.regions(one, stretch) for one in self._pattern.within]
        ranges, window = [*confines, *regions], int(min(self.reach, self._window, len(stretch)))
        if regions and window > LONGEST_MATCH:
            window = min(window, *(int((stops - firsts).max(initial=0)) for firsts, stops in regions))
        longest, needed = int(min(self.longest, window)), self._fewest + self._ends_opening
        masks = [test(stretch).view(np.uint8) for test in self._masks]
        places = [reduce(np.union1d, (self._places(one, stretch) for one in borders)) for borders in self._borders]
        marks = np.zeros((len(places), len(stretch) // 8 + 2), np.uint8)
        for own, row in zip(places, marks, strict=True):
            kernels.mark(read_only(own), row)
        starts = self._starts(stretch, masks, places, marks, longest)[: None if window >= needed else 0]
        several = self._pattern.within_several
        if ranges or several or not self._chain:
            limits = np.minimum(starts.view(np.int32), len(stretch) - window)
            limits += window
        if several:
            np.minimum(limits, self._stops_after(*several, starts, stretch), out=limits)
        if ranges or several:
            for firsts, stops in ranges:
                kernels.confine(starts, limits, read_only(firsts), read_only(stops))
            has_room = limits - starts.view(np.int32) >= needed
            starts, limits = (starts, limits) if has_room.all() else (starts[has_room], limits[has_room])
        if self._chain:
            return self._of_chain(starts.astype(np.int64), stretch)
        if self._bits and 50 * len(starts) > len(masks[0]):
            return self._by_bits(stretch, np.stack(masks), starts, limits, longest)
        return Hits.joined(list(self._simulated(stretch, np.stack(masks), marks, starts, limits)))

    def _stops_after(self, regions: Regions, count: int, starts: Numbers, stretch: Stretch) -> Ids:
        """Where so many regions end, from the one in which each start lies. 0 if it lies in none."""
        firsts, stops = (np.r_[own, len(stretch)].astype(np.int32) for own in self._scope.regions(regions, stretch))
        own = stops.searchsorted(starts.view(np.int32), "right")
        return np.asarray(stops.take(own + count - 1, mode="clip") * (firsts[own] <= starts))

    @property
    def _ends_opening(self) -> bool:
        """Whether it is a chain in which an opening tag follows the last token."""
        tags = takewhile(lambda one: not isinstance(one, Token), (node.element for node in reversed(self._chain or [])))
        return any(isinstance(one, Border) and one.opens for one in tags)

    def _of_chain(self, firsts: Any, stretch: Stretch) -> Hits:
        assert self._chain is not None
        tokens = enumerate(node for node in self._chain if node.is_token)
        offsets = {label: offset for offset, node in tokens for label in self._checks.labels_of(node)}
        lasts = firsts + (self._fewest - 1) if self._fewest > 1 else firsts
        return self._checked(firsts, lasts, {label: firsts + offset for label, offset in offsets.items()}, stretch)

    def _checked(self, firsts: Any, lasts: Any, labels: Positions, stretch: Stretch) -> Hits:
        hits = Hits(firsts, lasts, labels.get(TARGET))
        if not self._checks.are_needed:
            return hits
        return hits.only(self._checks.hold({**labels, MATCH: firsts, MATCH_END: lasts}, stretch))

    def _by_bits(self, stretch: Stretch, masks: Any, starts: Numbers, limits: Ids, longest: int) -> Hits:
        assert self._tables is not None
        assert self._bits is not None
        kind = np.uint8 if len(self._bits[0]) == 1 else np.uint64  # Bytes stay in the processor's cache.
        kernels.passed_nodes(masks, self._tables[0], passed := np.empty(masks.shape[1], kind))
        found, count = np.empty((2, len(starts)), np.int64), 0
        drops_inner = self._pattern.strategy == STANDARD and isinstance(stretch, Part)
        for first in range(0, len(starts), size := max(_STEPS_AT_ONCE // longest, 1)):
            self._heed()
            own = starts[first : first + size], limits[first : first + size]
            count = kernels.first_ends(stretch.types, passed, *self._bits, *own, drops_inner, found, count)
        return Hits(found[0, :count], found[1, :count])

    def _simulated(self, stretch: Stretch, masks: Any, marks: Any, starts: Numbers, limits: Ids) -> Iterator[Hits]:
        assert self._tables is not None
        is_longest, is_checked = self._pattern.strategy == LONGEST, self._checks.are_needed
        ends = kernels.EVERY_END if is_checked else kernels.LAST_END if is_longest else kernels.FIRST_END
        room = _MATCHES_AT_ONCE if is_checked else min(len(starts) + 1, _MATCHES_AT_ONCE)
        found = np.empty((room, 2 + len(self._labels)), np.int32)
        while True:
            self._heed()
            done, count = kernels.simulated(stretch.types, masks, marks, *self._tables, starts, limits, ends, found)
            if done == kernels.TOO_MANY_WAYS:
                raise UserError(
                    "The pattern fits in too many ways. Make its gaps narrower, or its tokens more specific."
                )
            firsts, lasts, *labels = np.ascontiguousarray(found[:count].T, np.int64)
            hits = self._checked(firsts, lasts, dict(zip(self._labels, labels, strict=True)), stretch)
            yield hits.one_for_each_start(is_longest) if is_checked else hits
            starts, limits = starts[done:], limits[done:]
            if not len(starts):
                return
