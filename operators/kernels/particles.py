"""The likelihood of unseen rows under fixed topics, by a particle filter (Doucet, Godsill and Andrieu 2000).

A particle is one assignment of topics to the row's tokens so far. It predicts token n, of word w, with

    p = sum_k (n_k + alpha_k) phi_kw / (n + sum(alpha))

The weighted mean of p is the token's factor in the likelihood. Each weight is then multiplied by its p, and each
particle draws a topic in proportion to the terms of its sum. The product of the factors is an unbiased estimate, and
converges to the exact sum over all assignments; without the weights it would not.
"""

import math

import numpy as np
from numpy.typing import NDArray

from operators.kernels.compiling import kernel

Reals = NDArray[np.float64]


@kernel
def _uniform(state: NDArray[np.uint64]) -> float:
    """The next number of SplitMix64 (Steele, Lea and Flood 2014), in [0, 1)."""
    state[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = (state[0] ^ (state[0] >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float(np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(11))) * 2.0**-53


@kernel
def _resample(counts: Reals, weights: Reals, uniform: float) -> None:
    """Systematic resampling: copy each particle in proportion to its weight."""
    topics, particles = counts.shape
    parents, copied = np.zeros(particles, np.int64), np.zeros(particles, np.float64)
    parent, reached = 0, weights[0]
    for particle in range(particles):
        while reached < (particle + uniform) / particles and parent < particles - 1:
            parent += 1
            reached += weights[parent]
        parents[particle] = parent
    for topic in range(topics):
        for particle in range(particles):
            copied[particle] = counts[topic, parents[particle]]
        for particle in range(particles):
            counts[topic, particle] = copied[particle]
    for particle in range(particles):
        weights[particle] = 1.0 / particles


@kernel
def row_log_likelihood(
    words: NDArray[np.int32], word_probabilities: Reals, alpha: Reals, particles: int, seed: np.uint64
) -> float:
    """Estimate ln p(words). `word_probabilities` is phi, with one row a word. The inner loops run over particles."""
    topics = len(alpha)
    state = np.full(1, seed, np.uint64)
    counts, running = np.zeros((topics, particles), np.float64), np.zeros((topics + 1, particles), np.float64)
    weights, points = np.zeros(particles, np.float64), np.zeros(particles, np.float64)
    drawn = np.zeros(particles, np.int64)
    seen = log_likelihood = 0.0
    for topic in range(topics):
        seen += alpha[topic]
    for particle in range(particles):
        weights[particle] = 1.0 / particles
    for word in words:
        for topic in range(topics):
            probability, prior = word_probabilities[word, topic], alpha[topic]
            below, here, count = running[topic], running[topic + 1], counts[topic]
            for particle in range(particles):
                here[particle] = below[particle] + (count[particle] + prior) * probability
        mean = squares = 0.0
        for particle in range(particles):
            weights[particle] *= running[topics, particle]
            mean += weights[particle]
            points[particle] = _uniform(state) * running[topics, particle]
            drawn[particle] = 0
        log_likelihood += math.log(mean / seen)
        seen += 1.0
        for topic in range(1, topics):
            here = running[topic]
            for particle in range(particles):
                drawn[particle] += here[particle] <= points[particle]
        for particle in range(particles):
            counts[drawn[particle], particle] += 1.0
            weights[particle] /= mean
            squares += weights[particle] ** 2
        if squares * particles > 2.0:  # The effective number of particles has fallen below half.
            _resample(counts, weights, _uniform(state))
    return log_likelihood
