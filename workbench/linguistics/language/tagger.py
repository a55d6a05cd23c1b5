"""HanTa's models as arrays, for kernels that give its tags a hundred times as quickly."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.data.tokens import Ids, Whole, gather_runs, starts_of
from workbench.kernels.aliases import Reals
from workbench.kernels.tagging import LONGEST_COUNTED, Guesses, Morphemes, best_cut, best_tags, guessed
from workbench.linguistics.language import analysis

_NOTHING, _START, _END, _UNKNOWN = range(4)
"""HanTa's own tags."""


def _lengths(items: Sequence[Any]) -> Whole:
    return starts_of(np.fromiter(map(len, items), np.int64, len(items)))


def _letters(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


def _trie(strings: set[str]) -> tuple[dict[str, int], Whole]:
    """The node of each string, and the edges. Nodes are numbered level by level, which puts the edges in order."""
    prefixes = {string[:end] for string in strings for end in range(len(string) + 1)}
    nodes = {prefix: number for number, prefix in enumerate(sorted(sorted(prefixes), key=len))}
    return nodes, np.array([nodes[prefix[:-1]] << 21 | ord(prefix[-1]) for prefix in nodes if prefix], np.int64)


def _transitions(model: Any, kinds: dict[int, int]) -> tuple[Whole, Reals, Whole, Reals]:
    reached = ((pair[1], tag) for pair, own in model.LP_trans.items() for tag in own if tag > 0)
    states = {pair: number for number, pair in enumerate(dict.fromkeys([(_NOTHING, _START), *reached]))}
    steps, endings = (np.full((len(states), size), -np.inf) for size in (max(model.int2tag) + 1, len(kinds)))
    following = np.zeros(steps.shape, np.int64)
    for pair, state in states.items():
        for tag, weight in model.LP_trans.get(pair, {}).items():
            if tag > 0:
                steps[state, tag], following[state, tag] = weight, states[pair[1], tag]
            elif -tag in kinds:
                endings[state, kinds[-tag]] = weight
    return following, steps, np.array([pair[1] for pair in states], np.int64), endings


def _morphemes(model: Any, kinds: dict[int, int]) -> Morphemes:
    open_tags = [tag for tag in model.LP_hapax_t if tag in model.LP_s_t]
    suffixes = {suffix: row for row, suffix in enumerate(sorted({s for tag in open_tags for s in model.LP_s_t[tag]}))}
    nodes, edges = _trie({*suffixes, *(morpheme for own in model.LP_m_t.values() for morpheme in own)})
    known = sorted((nodes[one], tag, weight) for tag, own in model.LP_m_t.items() for one, weight in own.items())
    owners, tags, weights = map(np.array, zip(*known, strict=True))
    suffix_rows, by_suffix = np.zeros(len(nodes), np.int64), np.full((len(suffixes), len(open_tags)), np.nan)
    suffix_rows[[nodes[suffix] for suffix in suffixes]] = list(suffixes.values())
    for place, tag in enumerate(open_tags):
        by_suffix[[suffixes[suffix] for suffix in model.LP_s_t[tag]], place] = list(model.LP_s_t[tag].values())
    by_length = np.array([model.LP_len_t[tag][: LONGEST_COUNTED + 1] for tag in open_tags], float)
    every = np.arange(len(nodes) + 1)
    return Morphemes(
        edges,
        (edges >> 21).searchsorted(every),
        owners.searchsorted(every),
        tags.astype(np.int64),
        weights.astype(float),
        np.array(open_tags, np.int64),
        by_length + np.array([[model.Int_t + model.LP_hapax_t[tag]] for tag in open_tags]),
        suffix_rows,
        by_suffix,
        *_transitions(model, kinds),
    )


class Tagger:
    def __init__(self, model: Any) -> None:
        self._model = model
        self._kinds = kinds = {tag: number for number, tag in enumerate(model.LP_wtag)}
        self.names: list[str] = [model.int2tag[tag] for tag in kinds]
        self._morphemes = _morphemes(model, kinds)
        by_case = [[model.LP_case_t[tag][False], model.LP_case_t[tag][True], 0] for tag in kinds]
        self._by_case = np.ascontiguousarray(np.transpose(by_case) - list(model.LP_wtag.values()))
        numbers = defaultdict(lambda: len(kinds) + 1, kinds | {_START: len(kinds)})
        self._steps = np.full((len(kinds) + 2,) * 3, -1e6)
        for (before, last), own in model.LP_trans_word.items():
            self._steps[numbers[before], numbers[last], list(map(numbers.__getitem__, own))] = list(own.values())

    def _guesses(self, vocabulary: Sequence[str]) -> Guesses:
        small = list(map(self._model.normalize, vocabulary))
        is_listed = np.fromiter(map(self._model.cache.__contains__, small), bool, len(small))
        listed = [self._model.cache[small[word]] for word in np.flatnonzero(is_listed).tolist()]
        others = [small[word] for word in np.flatnonzero(~is_listed).tolist()]
        starts, tags, weights = guessed(_letters("".join(others)), _lengths(others), self._morphemes)
        tags = np.r_[tags, np.array([self._kinds[tag] for own in listed for tag, _ in own], np.int64)]
        weights = np.r_[weights, [weight for own in listed for _, weight in own]]
        order = np.argsort(np.argsort(is_listed, kind="stable"))
        starts, entries = gather_runs(np.r_[starts, starts[-1] + _lengths(listed)[1:]], order)
        is_capital = np.array([word[:1].isupper() for word in vocabulary], bool)
        return Guesses(starts, tags[entries], weights[entries], is_listed, is_capital)

    def tags(self, vocabulary: Sequence[str], words: Ids, bounds: Whole) -> Ids:
        """By their places in `names`, for the sentences between these bounds."""
        return best_tags(words, bounds, self._guesses(vocabulary), self._by_case, self._steps)

    def analyser(self) -> Any:
        """HanTa's own tagger, with the kernels in the place of its two searches within a word."""
        analyser, tags = copy(self._model), list(self._kinds)
        numbers = np.arange(self._morphemes.steps.shape[1])
        allowed = {tag: np.isin(numbers, list(self._model.reachability.get(-tag, ()))) for tag in tags}

        def parts_of_speech(word: str) -> list[tuple[int, float]]:
            _, kinds, weights = guessed(_letters(word), np.array([0, len(word)]), self._morphemes)
            found = [(tags[kind], weight) for kind, weight in zip(kinds.tolist(), weights.tolist(), strict=True)]
            return found or [(_UNKNOWN, 0)]

        def morphemes(word: str, ending: int) -> list[tuple[int, int]]:
            """`ending` is minus the part of speech."""
            is_tag = -ending in allowed
            if is_tag and (found := best_cut(_letters(word), self._morphemes, allowed[-ending], self._kinds[-ending])):
                return [*found, (ending, len(word) + 1)]
            return [(_UNKNOWN, len(word)), (-_UNKNOWN, len(word) + 1)]

        analyser.analyze_forward, analyser.analyze_viterbi = parts_of_speech, morphemes
        return analyser


@cache
def tagger_of(language: str) -> Tagger:
    return Tagger(analysis.tagger(language))
