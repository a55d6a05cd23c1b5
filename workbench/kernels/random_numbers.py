"""Random numbers inside kernels. The state is an array: of one number, unless it is a `twister`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.compiling import kernel

_TWISTED = 624


@kernel
def uniform(state: NDArray[np.uint64]) -> float:
    """The next number of SplitMix64 (Steele, Lea and Flood 2014), in [0, 1)."""
    state[0] += np.uint64(0x9E3779B97F4A7C15)
    bits = (state[0] ^ (state[0] >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return float(np.int64((bits ^ (bits >> np.uint64(31))) >> np.uint64(11))) * 2.0**-53


@kernel
def pick(weights: NDArray[np.float64], count: int, state: NDArray[np.uint64]) -> int:
    """One of the first `count` places, in proportion to its weight. The weights become their running sums."""
    for place in range(1, count):
        weights[place] += weights[place - 1]
    point, chosen = uniform(state) * weights[count - 1], 0
    for place in range(count - 1):
        chosen += weights[place] <= point
    return chosen


def twister(seed: int) -> NDArray[np.uint32]:
    """The state of MT19937 (Matsumoto and Nishimura 1998), and after it the place of the next number."""
    words: Any = np.random.RandomState(seed).get_state()
    return np.append(words[1], np.uint32(0))


@kernel
def _twisted(state: NDArray[np.uint32]) -> int:
    place = np.int64(state[_TWISTED])
    state[_TWISTED] = following = (place + 1) % _TWISTED
    bits = state[place] & 0x80000000 | state[following] & 0x7FFFFFFF
    state[place] = bits = state[(place + 397) % _TWISTED] ^ bits >> 1 ^ (bits & 1) * 0x9908B0DF
    bits ^= bits >> 11
    bits ^= bits << 7 & 0x9D2C5680
    bits ^= bits << 15 & 0xEFC60000
    return int(bits ^ bits >> 18)


@kernel
def below(state: NDArray[np.uint32], count: int) -> int:
    """A whole number from 0 up to `count`, which is below 2^31, from a `twister` (Lemire 2019)."""
    product = _twisted(state) * count
    while product & 0xFFFFFFFF < count and product & 0xFFFFFFFF < 2**32 % count:  # The first test spares the division.
        product = _twisted(state) * count
    return product >> 32
