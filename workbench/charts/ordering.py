"""The order of a chart's bars."""

import numpy as np

from workbench.charts.plot import MISSING, Mark
from workbench.charts.style import AS_GIVEN, BY_LABEL, LARGEST_FIRST
from workbench.data.arranging import in_reading_order

ORDERED_KINDS = ("bars", "intervals", "ticks")


def ordered(marks: list[Mark], order: str) -> list[Mark]:
    """The marks of one label stay together, and count by their sum. Those of a missing value stay last."""
    if order == AS_GIVEN:
        return marks
    sums: dict[str, float] = {}
    for mark in marks:
        sums[mark["label"] or ""] = sums.get(mark["label"] or "", 0.0) + (mark["value"] or 0)
    labels = list(sums)
    if order == BY_LABEL:
        labels = [labels[place] for place in in_reading_order(np.arange(len(labels)), list(map(str, labels)))]
    else:
        labels.sort(key=sums.__getitem__, reverse=order == LARGEST_FIRST)
    known = {mark["label"] or "" for mark in marks if mark.get("colour") != MISSING}
    places = {label: (label not in known, place) for place, label in enumerate(labels)}
    return sorted(marks, key=lambda mark: places[mark["label"] or ""])
