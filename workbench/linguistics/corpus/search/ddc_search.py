"""Finding the hits of a query in DDC. A unit is what all its parts must share: a sentence, or a row."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce

import numpy as np
import pyarrow.compute as pc

from workbench.data.tokens import Whole, runs, starts_of
from workbench.errors import UserError
from workbench.linguistics.corpus.index.shard import COMPILED_FROM, MULTIWORD, WORD, Mask
from workbench.linguistics.corpus.index.stretches import ROW, UNIT, Part
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.pieces import in_pieces
from workbench.linguistics.corpus.search.scope import Scope
from workbench.linguistics.corpus.search.tree import (
    ANY,
    TRADITIONAL,
    Both,
    Condition,
    Either,
    Element,
    Not,
    OnToken,
    Pattern,
    Phrase,
    Place,
    Query,
    Regions,
    Repeat,
    Run,
    Term,
    Token,
    TokenCondition,
    terms_of,
)
from workbench.linguistics.corpus.search.type_tests import TypeTests, having, joined
from workbench.linguistics.corpus.search.word_forms import may_be_adjective, present
from workbench.linguistics.language.words import is_unspaced

Spans = tuple[Whole, Whole]
"""The first and the last position of each match, in the order of the corpus."""
MOST_PARTIAL_MATCHES = 60_000_000
_WIDEST_MATCHED = 2000
_BEFORE_A_CAPITAL = list("„“\"»«‚‘'›‹:!?–—")
_NONE = np.zeros(0, np.int64)


def _distinct(firsts: Whole, lasts: Whole) -> Spans:
    keys = np.sort(firsts << 32 | lasts)
    keys = keys[np.diff(keys, prepend=-1) > 0]
    return keys >> 32, keys & 0xFFFFFFFF


def _united(parts: Sequence[Spans]) -> Spans:
    filled = [part for part in parts if len(part[0])] or [(_NONE, _NONE)]
    return filled[0] if len(filled) == 1 else _distinct(*(np.concatenate(side) for side in zip(*filled, strict=True)))


class DdcSearch:
    def __init__(self, query: Query, tests: TypeTests, scope: Scope, heed: Callable[[], None]) -> None:
        self.query, self.tests, self.scope, self.heed = query, tests, scope, heed
        self.unit = ROW if query.within_row else UNIT
        self._pieces: dict[Term, list[Phrase]] = {}
        self._finders: dict[Condition, Callable[[Part], Hits] | None] = {}

    def __call__(self, part: Part) -> Hits:
        assert isinstance(self.query.condition, Condition)
        search = _InShard(self, part)
        hits = self.scope.admitted_hits(part, Hits(*search.spans(self.query.condition)))
        return hits.only(np.diff(search.unit_of(hits.firsts), prepend=-1) > 0) if self.query.joins else hits

    def pieces(self, term: Term) -> list[Phrase]:
        if term not in self._pieces:
            self._pieces[term] = in_pieces(self.tests.index, term) if term.layer == WORD and not term.negated else []
        return self._pieces[term]

    def is_plain(self, condition: Condition) -> bool:
        """Whether its matches are the single tokens of some types."""
        if not isinstance(condition, TokenCondition) or not self.tests.decides(condition):
            return False
        words = [term for term, _ in terms_of(condition) if term.layer == WORD and not term.negated]
        if any(map(self.tests.only_opening, words)):
            return False
        is_spaced = not any(self.pieces(term) or any(map(is_unspaced, term.values)) for term in words)
        return is_spaced and not (words and self.tests.index.has(MULTIWORD))

    def finder(self, phrase: Phrase) -> Callable[[Part], Hits] | None:
        """That of CQL, for a phrase that can be said in it."""
        if phrase not in self._finders:
            is_worth = (
                self.tests.index.size >= 3 * COMPILED_FROM and sum(gap[1] for gap in phrase.gaps) < _WIDEST_MATCHED
            )
            self._finders[phrase] = (
                self._matched(phrase) if is_worth and all(map(self.is_plain, phrase.parts)) else None
            )
        return self._finders[phrase]

    def _matched(self, phrase: Phrase) -> Callable[[Part], Hits]:
        from workbench.linguistics.corpus.search.matching import Matcher

        elements: list[Element] = []
        for part, (fewest, most) in zip(phrase.parts, [*phrase.gaps, (0, 0)], strict=True):
            assert isinstance(part, TokenCondition)
            elements += [Token(part), Repeat(Token(ANY), fewest, most)] if most else [Token(part)]
        within = (Regions(self.unit),) if phrase.gaps else ()
        longest = None if phrase.most_inside is None else phrase.most_inside + 2
        pattern = Pattern(Run(tuple(elements)), within=within, longest=longest, strategy=TRADITIONAL)
        matcher = Matcher(pattern, self.tests, self.scope, self.query.text, self.heed)
        return lambda part: matcher.hits(part, ())


class _InShard:
    def __init__(self, search: DdcSearch, part: Part) -> None:
        self._search, self._tests, self._index, self._part, self._shard = (
            search,
            search.tests,
            search.tests.index,
            part,
            part.shard,
        )
        self._stops = part.structure(search.unit).stops

    def unit_of(self, positions: Whole) -> Whole:
        return self._stops.searchsorted(positions.astype(np.int32), "right")

    def _with_any(self, positions: Whole) -> Mask:
        found = np.zeros(len(self._stops), bool)
        found[self.unit_of(positions)] = True
        return found

    def _holds(self, condition: Condition) -> Mask:
        match condition:
            case Not(part):
                return ~self._holds(part)
            case Both(first, second):
                return self._holds(first) & self._holds(second)
            case Either(parts):
                return reduce(np.logical_or, map(self._holds, parts))
        return self._with_any(self.spans(condition)[0])

    def spans(self, condition: Condition, shortest: bool = True) -> Spans:
        """Of `A && B`, the matches are those of A, or those of B in a unit where A shows none."""
        match condition:
            case Not():
                return _NONE, _NONE
            case Both(first, second):
                own, other, holds = self.spans(first), self.spans(second), self._holds(second)
                keep = holds[self.unit_of(own[0])]
                add = (self._holds(first) & ~self._with_any(own[0]))[self.unit_of(other[0])]
                return _united([(own[0][keep], own[1][keep]), (other[0][add], other[1][add])])
            case Either(parts):
                return _united([self.spans(part) for part in parts])
            case Phrase():
                find = self._search.finder(condition) if shortest else None
                return find(self._part)[:2] if find else self._phrase(condition, shortest)
        positions = self._positions(condition)
        return _united([(positions, positions), *self._longer(condition)])

    def _phrase(self, phrase: Phrase, shortest: bool) -> Spans:
        """From each first token, all matches or only the shortest."""
        opening_firsts, opening_lasts = self.spans(phrase.parts[0], False)
        openings, lasts = np.arange(len(opening_firsts)), opening_lasts
        for part, (fewest, most) in zip(phrase.parts[1:], phrase.gaps, strict=True):
            self._search.heed()
            starts, ends = self.spans(part, False)
            limits = np.minimum(lasts + most + 2, self._stops[self.unit_of(lasts)])
            if phrase.most_inside is not None:
                limits = np.minimum(limits, opening_lasts[openings] + phrase.most_inside + 2)
            low, high = starts.searchsorted(lasts + fewest + 1), starts.searchsorted(limits)
            if np.maximum(high - low, 0).sum() > MOST_PARTIAL_MATCHES:
                raise UserError("The phrase fits in too many ways. Make its gaps narrower, or its words more specific.")
            bounds, picked = runs(low, high)
            openings, lasts = _distinct(np.repeat(openings, np.diff(bounds)), ends[picked])
        firsts, lasts = _distinct(opening_firsts[openings], lasts)
        kept = np.diff(firsts, prepend=-1) > 0 if shortest else slice(None)
        return firsts[kept], lasts[kept]

    def _positions(self, condition: TokenCondition) -> Whole:
        match condition:
            case Term():
                found = self._shard.positions(self._tests.test(condition)(self._part))
                return found if (nouns := self._are_nouns(condition, found)) is None else found[~nouns]
            case _ if self._search.is_plain(condition):
                return self._shard.positions(self._tests.test(condition)(self._part))
            case OnToken("withor", first, second):
                return np.union1d(self._positions(first), self._positions(second))
            case OnToken(_, first, _):
                candidates = self._positions(first)
            case _:
                candidates = np.arange(len(self._shard))
        return candidates[self._test(condition, candidates)]

    def _test(self, condition: TokenCondition, positions: Whole) -> Mask:
        shard = self._shard
        match condition:
            case OnToken(how, first, second):
                other = self._test(second, positions)
                for firsts, lasts in self._longer(second) if how == "without" else ():
                    other = other | np.isin(positions, runs(firsts, lasts + 1)[1])
                return joined(how, self._test(first, positions), other)
            case Place(number):
                return np.asarray(
                    positions == shard.sentence_starts[shard.sentence_of(positions) + (number < 0)] + number
                )
        passes = self._tests.test(condition)(self._part)[shard.types[positions]]
        nouns = self._are_nouns(condition, positions) if isinstance(condition, Term) else None
        return passes if nouns is None else passes & ~nouns

    def _are_nouns(self, term: Term, positions: Whole) -> Mask | None:
        """Which have a capital that is not that of a sentence, a quotation or a name such as *Heiliger Geist*.

        None if the term has no such forms.
        """
        if (test := self._tests.only_opening(term)) is None:
            return None
        shard, words = self._shard, self._index.words
        found = test(self._part)[shard.types[positions]]
        own = positions[found]
        follows_mark = np.isin(self._part.values(words, np.maximum(own - 1, 0)), words.places(_BEFORE_A_CAPITAL))
        sentences, adjectives = (
            shard.sentence_of(own),
            list(filter(may_be_adjective, self._tests.meaning(term).all_nouns)),
        )
        in_name = np.isin(self._part.values(words, own), words.places(adjectives))
        in_name &= own + 1 < shard.sentence_starts[sentences + 1]
        following = words.names.take(self._part.values(words, own[in_name] + 1))
        in_name[in_name] = pc.utf8_is_upper(pc.utf8_slice_codeunits(following, 0, 1)).to_numpy(zero_copy_only=False)
        found[found] = ~follows_mark & ~in_name & (own != shard.sentence_starts[sentences])
        return found

    def _longer(self, condition: TokenCondition) -> list[Spans]:
        """The matches of several tokens. A further condition holds for one if it holds for any of its tokens."""
        if isinstance(condition, Term) and condition.layer == WORD and not condition.negated:
            found = [self.spans(phrase) for phrase in self._search.pieces(condition)]
            found += [self._unspaced(value, condition.expands) for value in condition.values if is_unspaced(value)]
            return [*found, self._as_written(condition)] if self._shard.layer(MULTIWORD) else found
        if not isinstance(condition, OnToken):
            return []
        how, first, second = condition.how, condition.first, condition.second
        if how == "withor":
            return self._longer(first) + self._longer(second)
        found = [self._where(spans, second, how == "with") for spans in self._longer(first)]
        if how == "with":
            found += [self._where(spans, first, True) for spans in self._longer(second)]
        return found

    def _where(self, spans: Spans, condition: TokenCondition, wanted: bool) -> Spans:
        firsts, lasts = spans
        holds = self._for_any(spans, condition)
        for own_firsts, own_lasts in self._longer(condition) if len(firsts) else ():
            holds |= np.isin(firsts << 32 | lasts, own_firsts << 32 | own_lasts)
        return firsts[holds == wanted], lasts[holds == wanted]

    def _for_any(self, spans: Spans, condition: TokenCondition) -> Mask:
        bounds, inside = runs(spans[0], spans[1] + 1)
        return np.diff(starts_of(self._test(condition, inside).astype(np.int64))[bounds]) > 0

    def _as_written(self, term: Term) -> Spans:
        """The multiword tokens, such as *zum*, that are written as the term asks, unless a word of theirs is found."""
        asked = replace(term, values=tuple(self._tests.meaning(term).spellings)) if term.values else term
        passes, is_none = (self._tests.as_written(one, MULTIWORD) for one in (asked, Term(MULTIWORD, ("",))))
        places = self._shard.positions(passes(self._part) & ~is_none(self._part))
        opens = self._shard.numbers_in_multiword(places) == 0
        firsts, lasts = places[opens], places[np.roll(opens, -1)]
        new = ~self._for_any((firsts, lasts), term)
        return firsts[new], lasts[new]

    def _unspaced(self, value: str, expands: bool) -> Spans:
        """Tokens in a row that spell the value. Where a dictionary cuts Chinese or Thai depends on the context."""
        words, found = self._index.words, [(_NONE, _NONE)]
        if not expands and present(self._index, [value]):
            return found[0]
        value = "".join(value.split())
        openings = having(words, words.places([value[:end] for end in range(1, min(len(value), 100))]))
        firsts = lasts = self._shard.positions(openings(self._part))
        reached = pc.utf8_length(words.names.take(self._part.values(words, firsts))).to_numpy()
        while len(firsts):
            goes_on = lasts + 1 < self._stops[self.unit_of(lasts)]
            firsts, lasts, reached = firsts[goes_on], lasts[goes_on] + 1, reached[goes_on]
            following = words.named(self._part.values(words, lasts))
            fits = np.array(list(map(value.startswith, following, reached.tolist())), bool)
            firsts, lasts, reached = (
                firsts[fits],
                lasts[fits],
                (reached + np.array(list(map(len, following)), int))[fits],
            )
            whole = reached == len(value)
            found.append((firsts[whole], lasts[whole]))
            firsts, lasts, reached = firsts[~whole], lasts[~whole], reached[~whole]
        return _united(found)
