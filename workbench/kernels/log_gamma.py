"""Sums of the logarithm of the gamma function. SciPy's takes longer to load than a small model to fit."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.compiling import kernel


def log_rising(counts: NDArray[Any], priors: Any, times: Any = 1) -> float:
    """The sum of times · ln Γ(count + prior) / Γ(prior). All three are broadcast to the shape of the counts."""
    if counts.ndim > 1 and counts.flags.f_contiguous and not counts.flags.c_contiguous:  # In the order of memory.
        return log_rising(*(np.broadcast_to(values, counts.shape).T for values in (counts, priors, times)))
    filled = np.unravel_index(np.flatnonzero(counts > 0), counts.shape)
    counts, priors, times = (np.broadcast_to(values, counts.shape)[filled] for values in (counts, priors, times))
    return _log_rising(counts.astype(float), priors.astype(float), times.astype(np.int64))


@kernel
def _log_rising(counts: Reals, priors: Reals, times: Whole) -> float:
    total = 0.0
    for place in range(len(counts)):
        count, prior = counts[place], priors[place]
        if count == 1:  # Most are, and this is four times as quick.
            total += times[place] * math.log(prior)
        else:
            total += times[place] * (math.lgamma(count + prior) - math.lgamma(prior))
    return total
