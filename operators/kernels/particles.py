"""The likelihood of unseen rows under fixed topics, by a particle filter (Doucet, Godsill and Andrieu 2000).

A particle is one assignment of topics to the row's tokens so far. It predicts token n, of word w, with

    p = sum_k f_k (n_k + alpha_k) phi_kw / sum_k f_k (n_k + alpha_k)

where f is 1, or the weighted density of the row's label in topic k. So the predictions for all words sum to one.

The weighted mean of p is the token's factor in the likelihood. Each weight is then multiplied by its p, and each
particle draws a topic in proportion to the terms of its sum. The product of the factors is an unbiased estimate, and
converges to the exact sum over all assignments; without the weights it would not.
"""

import math

import numpy as np
from numpy.typing import NDArray

from operators.kernels.compiling import kernel
from operators.kernels.drawing import pick, uniform

Reals = NDArray[np.float64]


@kernel
def _resample(counts: Reals, weights: Reals, shift: float) -> None:
    """Systematic resampling: copy each particle in proportion to its weight."""
    topics, particles = counts.shape
    parents, copied = np.zeros(particles, np.int64), np.zeros(particles, np.float64)
    parent, reached = 0, weights[0]
    for particle in range(particles):
        while reached < (particle + shift) / particles and parent < particles - 1:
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
    words: NDArray[np.int32], word_probabilities: Reals, alpha: Reals, factors: Reals, particles: int, seed: np.uint64
) -> float:
    """Estimate ln p(words). `word_probabilities` is phi, with one row a word. The inner loops run over particles."""
    topics = len(alpha)
    state = np.full(1, seed, np.uint64)
    # The last row of `counts` holds the divisors, so that resampling takes them along.
    counts, running = np.zeros((topics + 1, particles), np.float64), np.zeros((topics + 1, particles), np.float64)
    weights, points = np.zeros(particles, np.float64), np.zeros(particles, np.float64)
    drawn = np.zeros(particles, np.int64)
    log_likelihood = 0.0
    for particle in range(particles):
        weights[particle] = 1.0 / particles
        for topic in range(topics):
            counts[topics, particle] += alpha[topic] * factors[topic]
    for word in words:
        for topic in range(topics):
            probability, prior = word_probabilities[word, topic] * factors[topic], alpha[topic]
            below, here, count = running[topic], running[topic + 1], counts[topic]
            for particle in range(particles):
                here[particle] = below[particle] + (count[particle] + prior) * probability
        mean = squares = 0.0
        for particle in range(particles):
            weights[particle] *= running[topics, particle] / counts[topics, particle]
            mean += weights[particle]
            points[particle] = uniform(state) * running[topics, particle]
            drawn[particle] = 0
        log_likelihood += math.log(mean)
        for topic in range(1, topics):
            here = running[topic]
            for particle in range(particles):
                drawn[particle] += here[particle] <= points[particle]
        for particle in range(particles):
            counts[drawn[particle], particle] += 1.0
            counts[topics, particle] += factors[drawn[particle]]
            weights[particle] /= mean
            squares += weights[particle] ** 2
        if squares * particles > 2.0:  # The effective number of particles has fallen below half.
            _resample(counts, weights, uniform(state))
    return log_likelihood


@kernel
def sampled_log_likelihoods(
    words: NDArray[np.int32],
    word_probabilities: Reals,
    alpha: Reals,
    factors: Reals,
    samples: int,
    seed: np.uint64,
    from_posterior: bool,
) -> Reals:
    """ln p(words | topics) for assignments that are drawn from the prior, or by Gibbs sampling from the posterior."""
    topics, state, burn_in = len(alpha), np.full(1, seed, np.uint64), 20 * from_posterior
    counts, weights = np.zeros(topics, np.float64), np.zeros(topics, np.float64)
    drawn, found = np.zeros(len(words), np.int64), np.zeros(burn_in + samples, np.float64)
    for sample in range(burn_in + samples):
        for topic in range(topics):
            counts[topic] *= from_posterior
        for place, word in enumerate(words):
            counts[drawn[place]] -= from_posterior and sample > 0
            for topic in range(topics):
                evidence = word_probabilities[word, topic] if from_posterior else 1.0
                weights[topic] = (counts[topic] + alpha[topic]) * factors[topic] * evidence
            drawn[place] = pick(weights, topics, state)
            counts[drawn[place]] += 1.0
            found[sample] += math.log(word_probabilities[word, drawn[place]])
    return found[burn_in:]
