"""Dates along an axis, whose unit is the year."""

from collections.abc import Sequence
from datetime import UTC, datetime
from importlib import import_module
from typing import Any

import numpy as np

from workbench.data.periods import in_years
from workbench.kernels.aliases import Reals

_YEARS_FOR_WHOLE_ONES = 5
_MOST_TICKS = 5


def places_of(dates: Sequence[str], middles: Reals) -> Reals:
    """Dates stand at their start, where their tick is. Years and months among finer ones stand at their `middles`."""
    lengths = {len(date.lstrip("-")) for date in dates if date}
    if lengths == {len("1900")}:
        return middles - 0.5
    least = len("1900-01-01") if len(lengths) > 1 else 1
    moments = np.array([date if len(date) >= least and date[0] != "-" else "NaT" for date in dates], "datetime64[s]")
    return np.where(np.isnat(moments), middles, in_years(moments))


def _moment(place: float) -> datetime:
    start, end = (datetime(int(place) + ahead, 1, 1, tzinfo=UTC) for ahead in (0, 1))
    return start + (end - start) * (place % 1)


def ticks_between(first: float, last: float, finest: int) -> tuple[Reals, list[str]] | None:
    """Their places and labels, which have at most `finest` characters. None where whole years will do."""
    dates: Any = import_module("matplotlib.dates")  # It has no annotations.
    if last - first >= _YEARS_FOR_WHOLE_ONES or first < 1 or last >= 9999:
        return None
    found = dates.AutoDateLocator(minticks=2, maxticks=_MOST_TICKS).tick_values(_moment(first), _moment(last))
    written = [moment.isoformat(" ", "seconds")[:19] for moment in dates.num2date(found)]
    start = "0000-01-01 00:00:00"
    written = [one for one in written if one[finest:] == start[finest:]]
    length = next(cut for cut in (4, 7, 10, 16, 19) if all(one[cut:] == start[cut:] for one in written))
    places = in_years(np.array(written, "datetime64[s]"))
    are_shown = (places >= first) & (places <= last)
    labels = [one[:length].replace(" ", "\n") for one, is_shown in zip(written, are_shown, strict=True) if is_shown]
    return (places[are_shown], labels) if labels else None
