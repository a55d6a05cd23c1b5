"""Telling rows of numbers apart by one number each."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def hashed(columns: list[NDArray[Any]]) -> NDArray[np.uint64]:
    """One number for each row of these whole numbers. Two of a billion rows share one with a chance of 3%."""
    found = np.zeros(len(columns[0]), np.uint64)
    for column in columns:
        found += column.astype(np.uint64) + np.uint64(1)
        found *= np.uint64(0x9E3779B97F4A7C15)
        found ^= found >> np.uint64(31)
    return found
