"""Hierarchical LDA by collapsed Gibbs sampling (Blei, Griffiths, Jordan and Tenenbaum 2003).

Each row has a path from the root to a leaf, drawn from the nested Chinese restaurant process, and each token a level.
A path goes on to a child with the probability n_child / (n_parent + gamma), and branches off with gamma / (n_parent +
gamma). A token of word w takes level l in proportion to (n_dl + alpha) (n_wl + beta) / (n_l + V beta).
Level l keeps its nodes in the slots from l * room on, so that a word's counts in all nodes of a level lie together.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Ids, Reals
from workbench.kernels.compiling import kernel
from workbench.kernels.random_numbers import pick

unsigned = np.uint64


class Tree:
    def __init__(self, counts: Any, depth: int, alpha: float, beta: float, gamma: float, room: int, seed: int) -> None:
        self.room = room
        self._random = np.random.RandomState(seed)
        self._priors = float(alpha), float(beta), float(gamma)
        self._words = np.repeat(counts.indices, counts.data).astype(np.int32)
        self._starts = np.r_[0, np.cumsum(counts.data, dtype=np.int64)][counts.indptr]
        # Frequent words start near the root. From random levels, a rare word may settle above a general one for good.
        frequencies = np.bincount(self._words, minlength=counts.shape[1])
        order = np.argsort(-frequencies, kind="stable")
        level_of = np.empty_like(order)
        level_of[order] = (np.cumsum(frequencies[order]) - frequencies[order] // 2 - 1) * depth // len(self._words)
        anywhere = self._random.randint(depth, size=len(self._words))
        self._levels = np.where(
            self._random.random_sample(len(anywhere)) < 0.1, anywhere, level_of[self._words]
        ).astype(np.int32)
        self.paths = np.full((counts.shape[0], depth), -1, np.int32)
        self.word_counts, self.totals = np.zeros((counts.shape[1], depth * room), np.float32), np.zeros(depth * room)
        self.sizes, self.parents = np.zeros((2, depth * room), np.int32)
        self.classes = np.zeros(counts.shape[0], np.int32)
        self.log_densities = np.zeros((1, depth * room))
        """What a row of each class adds to the log weight of a path for each of its nodes. A new node adds 0."""

    def sweep(self) -> None:
        state = self._random.randint(2**64, size=1, dtype=np.uint64)
        counts = self.word_counts, self.totals, self.sizes, self.parents, self.log_densities, self.classes
        _sweep(self._starts, self._words, self._levels, self.paths, *counts, *self._priors, state)

    @property
    def level_counts(self) -> NDArray[np.int64]:
        rows, depth = self.paths.shape
        cells = np.repeat(np.arange(rows) * depth, np.diff(self._starts)) + self._levels
        return np.bincount(cells, minlength=rows * depth).reshape(rows, depth)


@kernel
def _sweep(
    starts: NDArray[np.int64],
    words: Ids,
    levels: Ids,
    paths: Ids,
    word_counts: NDArray[np.float32],
    totals: Reals,
    sizes: Ids,
    parents: Ids,
    log_densities: Reals,
    classes: Ids,
    alpha: float,
    beta: float,
    gamma: float,
    state: NDArray[np.uint64],
) -> None:
    depth, slots, beta_sum = paths.shape[1], len(sizes), beta * len(word_counts)
    room = slots // depth
    used, free, in_row = np.zeros(depth, np.int64), np.zeros(depth, np.int64), np.zeros(depth, np.int64)
    for slot in range(slots):
        if sizes[slot]:
            used[slot // room] = slot % room + 1
    fits, above, below, scores = np.zeros(slots), np.zeros(room), np.zeros(room), np.zeros(slots)
    fresh, weights, candidates = np.zeros(depth + 1), np.zeros(slots + depth), np.zeros(slots, np.int64)

    def weigh_level(row: int, level: int) -> None:
        # ln p(the row's words on this level | node) for all its nodes and for a new one. Products spare logarithms.
        first, count = level * room, used[level]
        own, own_totals = fits[first : first + count], totals[first : first + count]
        for node in range(count):
            own[node], above[node], below[node] = 0.0, 1.0, 1.0
        seen, repeats, previous, new = 0, 0, -1, 1.0
        fresh[level] = 0.0
        for token in range(starts[row], starts[row + 1]):
            if levels[token] == level:
                repeats, previous = (repeats + 1) * (words[token] == previous), words[token]
                of_word = word_counts[previous, first : first + count]
                for node in range(count):
                    above[node] *= of_word[node] + (beta + repeats)
                    below[node] *= own_totals[node] + (beta_sum + seen)
                new *= (beta + repeats) / (beta_sum + seen)
                seen += 1
                if seen % 16 == 0 or seen == in_row[level]:
                    fresh[level], new = fresh[level] + math.log(new), 1.0
                    for node in range(count):
                        own[node] += math.log(above[node] / below[node])
                        above[node] = below[node] = 1.0

    def draw_path(row: int) -> None:
        # Each node stands for a path: a leaf for its own, any other for one that branches off below it.
        fresh[depth], count, best = 0.0, 0, -math.inf
        for level in range(depth - 1, 0, -1):
            free[level] = 0
            while free[level] < room and sizes[level * room + free[level]]:
                free[level] += 1
            fresh[level] += fresh[level + 1] if free[level] < room else -math.inf
        for level in range(depth):
            for slot in range(level * room, level * room + max(used[level], 1 if level == 0 else 0)):
                if level and not sizes[slot]:
                    continue
                score = 0.0
                if level:
                    score = scores[parents[slot]] + math.log(sizes[slot] / (sizes[parents[slot]] + gamma))
                    score += fits[slot] + log_densities[classes[row], slot]
                scores[slot] = score
                if level < depth - 1:
                    score += math.log(gamma / (sizes[slot] + gamma)) + fresh[level + 1]
                weights[count], candidates[count], best = score, slot, max(best, score)
                count += 1
        for place in range(count):
            weights[place] = math.exp(weights[place] - best) if weights[place] > best - 30 else 0.0
        slot = candidates[pick(weights, count, state)]
        for level in range(slot // room + 1, depth):
            child = level * room + free[level]
            parents[child], used[level], slot = slot, max(used[level], free[level] + 1), child
            for other in range(len(log_densities)):
                log_densities[other, child] = 0.0
        for level in range(depth - 1, -1, -1):
            paths[row, level], slot = slot, parents[slot]

    def count_row(row: int, sign: int) -> None:
        for level in range(depth):
            sizes[paths[row, level]] += sign
            totals[paths[row, level]] += sign * in_row[level]
        for token in range(starts[row], starts[row + 1]):
            word_counts[unsigned(words[token]), unsigned(paths[row, unsigned(levels[token])])] += sign

    for row in range(len(paths)):
        if starts[row] == starts[row + 1]:
            continue
        for level in range(depth):
            in_row[level] = 0
        for token in range(starts[row], starts[row + 1]):
            in_row[unsigned(levels[token])] += 1
        if paths[row, 0] >= 0:
            count_row(row, -1)
        for level in range(1, depth):
            weigh_level(row, level)
        draw_path(row)
        count_row(row, 1)
        path = paths[row]
        for token in range(starts[row], starts[row + 1]):
            word, level = unsigned(words[token]), int(levels[token])
            word_counts[word, unsigned(path[level])] -= 1
            totals[unsigned(path[level])] -= 1
            in_row[level] -= 1
            for other in range(depth):
                node = unsigned(path[other])
                weights[other] = (in_row[other] + alpha) * (word_counts[word, node] + beta) / (totals[node] + beta_sum)
            levels[token] = level = pick(weights, depth, state)
            word_counts[word, unsigned(path[level])] += 1
            totals[unsigned(path[level])] += 1
            in_row[level] += 1
