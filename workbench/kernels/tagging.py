"""Decoding with the two hidden Markov models of the Hanover Tagger (Wartena 2019): of morphemes, and of words.

Both have pairs of tags as their states, and are searched with a beam. All weights are logarithms, and -inf is none.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.compiling import kernel

LONGEST_SUFFIX, LONGEST_COUNTED = 4, 24
_BEAM_OF_MORPHEMES, _BEAM_OF_WORDS, _SLACK = 4, 6, 1.0
"""States go on if they lie no more than the slack below the last of so many best."""
_FOR_A_WHOLE_WORD, _CUTOFF = 4.6, 5.0


class Morphemes(NamedTuple):
    """The known morphemes and suffixes are nodes of a trie, whose root is 0."""

    edges: Whole
    """In order, each a node · 2²¹ + a character. The n-th leads to the node n + 1."""
    edge_starts: Whole
    known_starts: Whole
    known_tags: Whole
    known_weights: Reals
    """The tags that each node has as a morpheme."""
    open_tags: Whole
    """Those that an unknown morpheme may have."""
    by_length: Reals
    suffix_rows: Whole
    by_suffix: Reals
    """For each node that has a row, and each open tag. NaN if that has not got the suffix."""
    following: Whole
    steps: Reals
    """For each state and morpheme tag. The state 0 starts a word."""
    last_tags: Whole
    endings: Reals
    """For each state and part of speech."""


class Guesses(NamedTuple):
    """For each word, the parts of speech that it may have."""

    starts: Whole
    tags: Whole
    weights: Reals
    is_listed: NDArray[np.bool_]
    """Whether they come from the model's list of frequent words, which need no pruning."""
    is_capital: NDArray[np.bool_]


class _Lattice(NamedTuple):
    """By the place in a word at which a morpheme ends."""

    nodes: Whole
    scores: Reals
    """Of the best path to each state."""
    reached: Whole
    counts: Whole
    """The states that have a path, and their number."""
    sources: Whole
    """Where each state's path comes from: a place · the number of states + a state."""


@kernel
def _bound(scores: Reals, count: int, beam: int, best: Reals) -> float:
    best[:beam] = -np.inf
    for number in range(count):
        score = scores[number]
        for place in range(beam):
            if score > best[place]:
                score, best[place] = best[place], score
    return float(best[beam - 1] - _SLACK)


@kernel
def _nodes(letters: NDArray[np.uint32], model: Morphemes, nodes: Whole) -> None:
    """The node of each stretch of the word, or -1."""
    for start in range(len(letters)):
        node = 0
        for end in range(start + 1, len(letters) + 1):
            if node >= 0:
                wanted, low, high = node << 21 | letters[end - 1], model.edge_starts[node], model.edge_starts[node + 1]
                node = -1
                for edge in range(low, high):
                    if model.edges[edge] == wanted:
                        node = edge + 1
                        break
            nodes[start, end] = node


@kernel
def _readings(
    model: Morphemes, nodes: Whole, start: int, end: int, size: int, only_known: bool, tags: Whole, weights: Reals
) -> int:
    """The tags that a stretch of a word may have as a morpheme, with their weights. Gives their number."""
    node, length, count = nodes[start, end], end - start, 0
    for entry in range(model.known_starts[node], model.known_starts[node + 1]) if node >= 0 else range(0):
        tags[count], weights[count] = model.known_tags[entry], model.known_weights[entry]
        count += 1
    if only_known or (length <= 2 and size >= 4):
        return count
    known = count
    for place, tag in enumerate(model.open_tags):
        is_new = True
        for entry in range(known):
            is_new &= tags[entry] != tag
        if is_new:
            weight = model.by_suffix[0, place]
            for suffix in range(min(LONGEST_SUFFIX, length - 1), 0, -1):
                node = nodes[end - suffix, end]
                row = model.suffix_rows[node] if node >= 0 else 0
                if row and not np.isnan(model.by_suffix[row, place]):
                    weight = model.by_suffix[row, place]
                    break
            weight += model.by_length[place, min(length, LONGEST_COUNTED)]
            tags[count], weights[count] = tag, weight - _FOR_A_WHOLE_WORD if length == size else weight
            count += 1
    return count


@kernel
def _lattice(longest: int, model: Morphemes) -> _Lattice:
    shape = longest + 1, len(model.steps)
    nodes, counts = np.empty((longest + 1, longest + 1), np.int64), np.zeros(longest + 1, np.int64)
    return _Lattice(nodes, np.full(shape, -np.inf), np.empty(shape, np.int64), counts, np.empty(shape, np.int64))


@kernel
def _search(
    letters: NDArray[np.uint32], model: Morphemes, allowed: NDArray[np.bool_], only_known: Any, lattice: _Lattice
) -> None:
    """Fill the lattice with the best cuts of a word into morphemes with the allowed tags."""
    nodes, scores, reached, counts, sources = lattice
    for end in range(len(counts)):
        for number in range(counts[end]):
            scores[end, reached[end, number]] = -np.inf
        counts[end] = 0
    size, (states, morpheme_tags) = len(letters), model.steps.shape
    tags, weights = np.empty(morpheme_tags, np.int64), np.empty(morpheme_tags)
    row, best = np.empty(states), np.empty(_BEAM_OF_MORPHEMES)
    _nodes(letters, model, nodes)
    scores[0, 0], reached[0, 0], counts[0] = 0, 0, 1
    for start in range(size):
        for number in range(counts[start]):
            row[number] = scores[start, reached[start, number]]
        bound = _bound(row, counts[start], _BEAM_OF_MORPHEMES, best)
        for end in range(start + 1, size + 1 if counts[start] else 0):
            count = _readings(model, nodes, start, end, size, only_known, tags, weights)
            for number in range(counts[start]):
                state = reached[start, number]
                for reading in range(count if row[number] >= bound else 0):
                    score = row[number] + model.steps[state, tags[reading]] + weights[reading]
                    target = model.following[state, tags[reading]]
                    if score > scores[end, target] and allowed[tags[reading]]:
                        if scores[end, target] == -np.inf:
                            reached[end, counts[end]] = target
                            counts[end] += 1
                        scores[end, target], sources[end, target] = score, start * states + state


@kernel
def best_cut(
    letters: NDArray[np.uint32], model: Morphemes, allowed: NDArray[np.bool_], kind: int
) -> list[tuple[int, int]]:
    """The tag and the end of each morpheme of a word with this part of speech. Known morphemes go before others."""
    lattice, end, state = _lattice(len(letters), model), len(letters), -1
    for only_known in (True, False):
        if state < 0:
            _search(letters, model, allowed, only_known, lattice)
            most = -np.inf
            for last in lattice.reached[end, : lattice.counts[end]]:
                if lattice.scores[end, last] + model.endings[last, kind] > most:
                    state, most = last, lattice.scores[end, last] + model.endings[last, kind]
    found = []
    while end and state >= 0:
        found.append((model.last_tags[state], end))
        end, state = divmod(lattice.sources[end, state], len(model.steps))
    return found[::-1]


@kernel
def guessed(letters: NDArray[np.uint32], word_starts: Whole, model: Morphemes) -> tuple[Whole, Whole, Reals]:
    """The starts, tags and weights of `Guesses`, from each word's best cuts into morphemes."""
    words, longest, kinds = len(word_starts) - 1, 1, model.endings.shape[1]
    for word in range(words):
        longest = max(longest, word_starts[word + 1] - word_starts[word])
    starts, tags, weights = np.zeros(words + 1, np.int64), np.empty(words * kinds, np.int64), np.empty(words * kinds)
    lattice, totals, every = _lattice(longest, model), np.empty(kinds), np.ones(model.steps.shape[1], np.bool_)
    for word in range(words):
        size = word_starts[word + 1] - word_starts[word]
        _search(letters[word_starts[word] : word_starts[word + 1]], model, every, np.bool_(False), lattice)
        _endings(model, lattice.reached[size, : lattice.counts[size]], lattice.scores[size], totals)
        filled = starts[word]
        for kind in range(kinds):
            if totals[kind] > -np.inf:
                tags[filled], weights[filled] = kind, totals[kind]
                filled += 1
        starts[word + 1] = filled
    return starts, tags[: starts[-1]], weights[: starts[-1]]


@kernel
def _endings(model: Morphemes, states: Whole, scores: Reals, totals: Reals) -> None:
    """For each part of speech, the sum over the last morpheme's tags of the best path with that tag."""
    totals[:] = -np.inf
    for state in states:
        for kind in range(len(totals)):
            score = scores[state] + model.endings[state, kind]
            if score > -np.inf:
                is_best = True
                for other in states:
                    if other != state and model.last_tags[other] == model.last_tags[state]:
                        rival = scores[other] + model.endings[other, kind]
                        is_best &= rival < score or (rival == score and other > state)
                if is_best:
                    totals[kind] = np.logaddexp(totals[kind], score)


@kernel
def _emissions(guesses: Guesses, word: int, by_case: Reals, tags: Whole, weights: Reals) -> int:
    """A word without any guess may be anything."""
    first, count, best = guesses.starts[word], guesses.starts[word + 1] - guesses.starts[word], -np.inf
    if not count:
        for tag in range(len(by_case)):
            tags[tag], weights[tag] = tag, 0.0
        return len(by_case)
    for entry in range(first, first + count):
        best = max(best, guesses.weights[entry] + by_case[guesses.tags[entry]])
    kept = 0
    for entry in range(first, first + count):
        tags[kept], weights[kept] = guesses.tags[entry], guesses.weights[entry] + by_case[guesses.tags[entry]]
        kept += guesses.is_listed[word] or weights[kept] >= best - _CUTOFF
    return kept


@kernel
def best_tags(words: NDArray[Any], bounds: Whole, guesses: Guesses, by_case: Reals, steps: Reals) -> NDArray[np.int32]:
    """Of each word of some sentences, by Viterbi's algorithm.

    `by_case` has a row for small words, for capitalised ones, and for the first of a sentence. In `steps`, the tags
    are followed by one that starts a sentence and one that ends it. The first state is that of the end and the start.
    """
    kinds, found, longest = by_case.shape[1], np.zeros(len(words), np.int32), 1
    for sentence in range(len(bounds) - 1):
        longest = max(longest, bounds[sentence + 1] - bounds[sentence])
    room = (longest + 1) * (kinds + 2) ** 2
    paths, scores = np.empty((room, 3), np.int32), np.empty(room)  # The two tags, and the path before.
    slots, tags, weights = np.full((kinds + 2, kinds), -1), np.empty(kinds, np.int64), np.empty(kinds)
    best = np.empty(_BEAM_OF_WORDS)
    for sentence in range(len(bounds) - 1):
        paths[0, 0], paths[0, 1], scores[0], first, stop = kinds + 1, kinds, 0.0, 0, 1
        for place in range(bounds[sentence], bounds[sentence + 1]):
            case = 2 if place == bounds[sentence] else int(guesses.is_capital[words[place]])
            count = _emissions(guesses, words[place], by_case[case], tags, weights)
            bound, filled = _bound(scores[first:], stop - first, _BEAM_OF_WORDS, best), stop
            for path in range(first, stop):
                before, last = paths[path, 0], paths[path, 1]
                for number in range(count if scores[path] >= bound else 0):
                    tag = tags[number]
                    score, slot = scores[path] + steps[before, last, tag] + weights[number], slots[last, tag]
                    if slot < 0:
                        slot = slots[last, tag] = filled
                        filled += 1
                    elif score <= scores[slot]:
                        continue
                    paths[slot, 0], paths[slot, 1], paths[slot, 2], scores[slot] = last, tag, path, score
            first, stop = stop, filled
            for path in range(first, stop):
                slots[paths[path, 0], paths[path, 1]] = -1
        winner, most = first, -np.inf
        for path in range(first, stop):
            score = scores[path] + steps[paths[path, 0], paths[path, 1], kinds + 1]
            if score > most:
                winner, most = path, score
        for place in range(bounds[sentence + 1] - 1, bounds[sentence] - 1, -1):
            found[place], winner = paths[winner, 1], paths[winner, 2]
    return found
