"""How each kind of chart fills one panel."""

import math
import textwrap
from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.patches import Rectangle
from matplotlib.ticker import FuncFormatter, MaxNLocator, PercentFormatter
from matplotlib.transforms import ScaledTranslation

from workbench.charts.date_axis import ticks_between
from workbench.charts.look import Look
from workbench.charts.plot import ALL_LINES, GROUPS, MISSING, MOST_SPOTS, Mark, Plot

Drawn = list[tuple[Artist, Mark]]
_FIRST_POINTS, _LEAST_POINTS = 100, 5
"""The size at which the largest word of a cloud is measured, and the least at which a word is drawn."""
_LETTERS_UNDER_A_PANEL = 22
_AROUND_ONE_DATE = 0.1
"""In years."""
_WHISKERS_APART = 0.025
"""In inches, between those of two series."""
_ARROW: dict[str, Any] = {"markersize": 4, "markeredgewidth": 0, "clip_on": False, "scalex": False, "scaley": False}
"""At the end of an interval that goes on beyond the panel."""
_CHARACTERS_ALONG = 30
"""Of all dates under a panel."""
_ENOUGH_LINES, _THINNEST = 20, 0.3
"""A period with fewer lines gets a thinner column, down to this share of the width."""


def grouped(marks: list[Mark], name: str) -> dict[str, list[Mark]]:
    groups: dict[str, list[Mark]] = {}
    for mark in marks:
        groups.setdefault(mark.get(name) or "", []).append(mark)
    return groups


def _column(marks: list[Mark], name: str) -> Any:
    return np.array([mark.get(name) for mark in marks], float)


def _number_ticks(look: Look, form: str) -> FuncFormatter:
    return FuncFormatter(lambda value, _: look.number(value, form))


def _value_axis(axis: Axis, chart: Plot, marks: list[Mark], look: Look) -> None:
    axis.set_label_text(chart.value_label)
    whole = not chart.percent and all(float(mark["value"] or 0).is_integer() for mark in marks)
    axis.set_major_locator(MaxNLocator(4, integer=whole, steps=[1, 2, 5, 10]))
    axis.set_major_formatter(PercentFormatter(1) if chart.percent else _number_ticks(look, ",.10g"))


def _label_axis(axes: Axes, labels: list[str]) -> None:
    axes.set_yticks(range(len(labels)), labels)
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)


def _legend(axes: Axes, handles: dict[str, Any], look: Look, beside: bool = True) -> None:
    """To the right of the panel, or else above it."""
    axes.legend(
        list(handles.values()),
        list(map(look.label, handles)),
        loc="upper left" if beside else "lower right",
        bbox_to_anchor=(1, 1),
        ncols=1 if beside else 4,
        frameon=False,
        fontsize=look.small,
        handlelength=1.3,
        columnspacing=1,
        borderaxespad=0.1,
    )


def _target(axes: Axes, mark: Mark, start: float, size: float, upright: bool) -> tuple[Artist, Mark]:
    """An unseen stripe across the panel, so that even a bar of height 0 can be pointed at."""
    if upright:
        return Rectangle((start, 0), size, 1, transform=axes.get_xaxis_transform()), mark
    return Rectangle((0, start), 1, size, transform=axes.get_yaxis_transform()), mark


def _series_number(mark: Mark) -> tuple[bool, int]:
    return mark.get("colour") == MISSING, mark.get("colour") or 0


def _bars(axes: Axes, marks: list[Mark], chart: Plot, look: Look) -> Drawn:
    series = grouped(sorted(marks, key=_series_number) if "series" in marks[0] else marks, "series")
    places = {label: place for place, label in enumerate(grouped(marks, "label"))}
    height = 0.74 / len(series)
    handles, drawn = {}, []
    for number, (name, own) in enumerate(series.items()):
        tops = [places[mark["label"] or ""] - 0.37 + number * height for mark in own]
        heights = [height * (_THINNEST if mark.get("thin") else 1) for mark in own]
        middles = np.add(tops, height / 2)
        handles[name] = axes.barh(middles, _column(own, "value"), heights, linewidth=0, **look.filling(own))
        drawn += [_target(axes, mark, top, height, upright=False) for mark, top in zip(own, tops, strict=True)]
        if "low" in own[0]:
            axes.hlines(middles, _column(own, "low"), _column(own, "high"), color=look.ink, lw=1)
    _label_axis(axes, list(map(look.label, places)))
    _value_axis(axes.xaxis, chart, marks, look)
    if "low" in marks[0]:  # The interval of a few documents would flatten the bars.
        axes.set_xlim(0, min(axes.get_xlim()[1], 2 * np.nanmax([0, *_column(marks, "value")]) or np.inf))
        for number, own in enumerate(series.values()):
            cut = [mark for mark in own if (mark["high"] or 0) > axes.get_xlim()[1]]
            middles = [places[mark["label"] or ""] - 0.37 + (number + 0.5) * height for mark in cut]
            axes.plot([1] * len(cut), middles, ">", transform=axes.get_yaxis_transform(), color=look.ink, **_ARROW)
    axes.set_ylabel(chart.x_label)
    if len(series) > 1:
        _legend(axes, handles, look)
        return drawn
    return [*drawn, *zip(axes.get_yticklabels(), marks, strict=False)]


def _intervals(axes: Axes, marks: list[Mark], chart: Plot, look: Look) -> Drawn:
    places = np.arange(len(marks))
    colour = look.colour(marks[0])
    axes.hlines(places, _column(marks, "low"), _column(marks, "high"), color=colour, linewidth=1.6)
    axes.plot(_column(marks, "value"), places, "o", color=colour, markersize=5, clip_on=False)
    _label_axis(axes, [f"{look.label(mark['label'])} ({look.number(mark['lines'], ',')})" for mark in marks])
    _value_axis(axes.xaxis, chart, marks, look)
    if chart.grid()[1] > 1:  # The labels of the groups leave a panel little width.
        axes.set_xlabel(textwrap.fill(chart.value_label, _LETTERS_UNDER_A_PANEL))
    axes.update_datalim([(0, 0)])
    axes.autoscale(axis="x")
    axes.set_ylabel(look.translate(GROUPS))
    axes.grid(axis="x", alpha=0.25)
    stripes = [_target(axes, mark, place - 0.5, 1, upright=False) for place, mark in enumerate(marks)]
    return [*stripes, *zip(axes.get_yticklabels(), marks, strict=True)]


def _ticks(axes: Axes, marks: list[Mark], chart: Plot, look: Look) -> Drawn:
    """A band for each `label`, with a stroke at each `x` from 0 to 1 that is the darker the larger its value."""
    bands, drawn = grouped(marks, "label"), []
    for place, own in enumerate(bands.values()):
        values = _column(own, "value")
        axes.barh(place, 1, 0.74, color=look.ink, alpha=0.07, linewidth=0)
        shades: Any = 0.35 + 0.65 * values / values.max()
        axes.vlines(_column(own, "x"), place - 0.37, place + 0.37, color=look.colour(own[0]), alpha=shades, lw=1.2)
        drawn.append(_target(axes, own[0] | {"value": values.sum()}, place - 0.5, 1, upright=False))
    _label_axis(
        axes,
        [
            f"{look.label(name)} ({look.number(mark['value'], ',.0f')})"
            for name, (_, mark) in zip(bands, drawn, strict=True)
        ],
    )
    axes.tick_params(axis="y", labelsize=look.small)
    axes.set(xlim=(0, 1), xlabel=chart.x_label)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.spines["left"].set_visible(False)
    return drawn


def _columns(axes: Axes, marks: list[Mark], values: Any, **style: Any) -> Any:
    widths = _column(marks, "width")
    drawn = 0.9 * widths * np.clip(np.sqrt(_column(marks, "lines") / _ENOUGH_LINES), _THINNEST, 1)
    return axes.bar(_column(marks, "x") + widths / 2, np.nan_to_num(values), drawn, linewidth=0, **style)


def _time_axes(axes: Axes, marks: list[Mark], chart: Plot, look: Look) -> Drawn:
    """Years along the bottom, under a strip with the number of all lines, so that thin periods do not mislead."""
    axes.set_xlim(marks[0]["x"], marks[-1]["x"] + marks[-1]["width"])
    _value_axis(axes.yaxis, chart, marks, look)
    axes.tick_params(axis="x", bottom=False, labelbottom=False)
    strip = axes.inset_axes((0, -0.27, 1, 0.17), sharex=axes)
    lines = _column(marks, "lines")
    _columns(strip, marks, lines, color=look.colour({"colour": MISSING}))
    strip.set_ylim(0, max(lines.max(), 1))
    strip.set_yticks([lines.max()], [look.number(lines.max(), ",.0f")])
    strip.set_ylabel(look.translate(ALL_LINES), size=look.small)
    if marks[0]["width"] < 1:
        firsts = [mark["label"].split("–")[0] for mark in marks]
        every = math.ceil(len(marks) / (_CHARACTERS_ALONG // len(firsts[0])))
        strip.set_xticks(_column(marks[::every], "x"), firsts[::every])
    else:
        first, last = marks[0]["x"], marks[-1]["x"] + marks[-1]["width"]
        shift = 0.5 if marks[0]["width"] == 1 else 0  # A single year stands under its column.
        years = MaxNLocator(6, integer=True, min_n_ticks=1, steps=[1, 2, 5, 10]).tick_values(first, last)
        years = [year for year in years if first <= year + shift <= last]
        strip.set_xticks(np.add(years, shift), [f"{year:.0f}" for year in years])
    return [
        _target(strip, mark | {"series": None, "value": None, "topic": None}, mark["x"], mark["width"], True)
        for mark in marks
    ]


def _histogram(axes: Axes, marks: list[Mark], chart: Plot, look: Look) -> Drawn:
    (name, topic), *others = grouped(marks, "series").items()
    handles = {name: _columns(axes, topic, _column(topic, "value"), alpha=0.75, **look.filling(topic))}
    if "low" in topic[0]:
        middles = _column(topic, "x") + _column(topic, "width") / 2
        axes.vlines(middles, _column(topic, "low"), _column(topic, "high"), color=look.ink, linewidth=0.8)
    styles = iter(["-", ":", "-."])
    for name, own in others:
        if own[0]["part"] == "curve":
            (handles[name],) = axes.plot(
                _column(own, "x"), _column(own, "value"), color=look.colour(own[0]), linewidth=2.2
            )
        else:
            edges = [*_column(own, "x"), own[-1]["x"] + own[-1]["width"]]
            style: dict[str, Any] = {"color": look.ink, "linewidth": 1, "linestyle": next(styles), "baseline": None}
            handles[name] = axes.stairs(_column(own, "value"), edges, **style)
    if others:
        _legend(axes, handles, look, beside=False)
        axes.set_title(axes.get_title("left"), loc="left", fontweight="bold", pad=18)
    return [
        *_time_axes(axes, topic, chart, look),
        *(_target(axes, mark, mark["x"], mark["width"], True) for mark in topic),
    ]


def _stacked(axes: Axes, marks: list[Mark], chart: Plot, look: Look) -> Drawn:
    handles, drawn = {}, []
    reached = 0.0
    for name, own in grouped(marks, "series").items():
        values = np.nan_to_num(_column(own, "value"))
        handles[name] = _columns(axes, own, values, bottom=reached, **look.filling(own))
        drawn += [(bar, mark) for bar, mark in zip(handles[name], own, strict=True) if mark["value"]]
        reached = reached + values
    _legend(axes, dict(reversed(handles.items())), look)
    axes.set_ylim(0, 1 if chart.percent else float(np.max(reached)) * 1.03 or 1)
    return [*_time_axes(axes, own, chart, look), *drawn]


def _marker_size(points: int) -> float:
    if points < 300:
        return 4
    return 2.5 if points < 2000 else 1.5


def _points(axes: Axes, marks: list[Mark], chart: Plot, look: Look) -> Drawn:
    handles, series, inches = {}, grouped(marks, "series"), axes.figure.dpi_scale_trans
    asides = {}
    for number, (name, own) in enumerate(series.items()):
        joined = chart.kind == "line" or own[0].get("part") == "curve"
        marker = "" if own[0].get("part") or (joined and len(own) > 60) else "os^Dv<>PXh"[number % 10]
        style: dict[str, Any] = {
            "marker": marker,
            "markersize": _marker_size(len(marks)),
            "linestyle": look.dashes(own[0]) if joined else "",
        }
        (handles[name],) = axes.plot(
            _column(own, "x"), _column(own, "value"), color=look.colour(own[0]), rasterized=len(marks) > 20_000, **style
        )
        if "low" in own[0]:
            aside = asides[name] = ScaledTranslation((number - (len(series) - 1) / 2) * _WHISKERS_APART, 0, inches)
            axes.update_datalim([(mark["x"], mark["high"]) for mark in own if mark["high"] is not None])
            axes.vlines(
                *(_column(own, key) for key in ("x", "low", "high")),
                transform=axes.transData + aside,
                color=look.colour(own[0]),
                linewidth=0.8,
                alpha=0.55,
            )
        if thin := [mark for mark in own if mark.get("thin")]:
            hollow: dict[str, Any] = style | {"marker": marker or "o", "linestyle": "", "markerfacecolor": look.paper}
            axes.plot(_column(thin, "x"), _column(thin, "value"), color=look.colour(own[0]), **hollow)
    axes.set(xlabel=chart.x_label, ylabel=chart.value_label)
    axes.ticklabel_format(useOffset=False)
    if chart.from_zero:  # The interval of a few documents would flatten the line.
        highest = np.nanmax([0, *_column(marks, "value")])
        axes.set_ylim(0, min(max(axes.get_ylim()[1], 1.05 * highest), 2 * highest or np.inf))
        for name, aside in asides.items():
            cut = [mark["x"] for mark in series[name] if (mark["high"] or 0) > axes.get_ylim()[1]]
            top, colour = axes.get_xaxis_transform() + aside, look.colour(series[name][0])
            axes.plot(cut, [1] * len(cut), "^", transform=top, color=colour, alpha=0.55, **_ARROW)
    if chart.date_length > len("1900") and len(places := set(_column(marks, "x").tolist())) == 1:
        axes.set_xlim(min(places) - _AROUND_ONE_DATE, min(places) + _AROUND_ONE_DATE)
    if chart.logarithmic:
        axes.set(xscale="log", yscale="log")
        for axis in (axes.xaxis, axes.yaxis):
            axis.set_major_formatter(_number_ticks(look, ",g"))
            axis.set_minor_formatter("")
    elif ticks := chart.date_length > len("1900") and ticks_between(*axes.get_xlim(), chart.date_length):
        axes.set_xticks(*ticks)
    elif chart.date_length or all(mark["x"].is_integer() for mark in marks):
        axes.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    if len(handles) > 1:
        _legend(axes, handles, look, beside=chart.grid()[1] == 1)
    can_be_told_apart = chart.kind != "map" and len(marks) <= MOST_SPOTS
    spots = (mark for mark in marks if mark["value"] is not None and (can_be_told_apart or mark.get("row") is not None))
    return [_spot(axes, mark) for mark in spots]


def _spot(axes: Axes, mark: Mark) -> tuple[Artist, Mark]:
    """An unseen square around a point."""
    figure = axes.get_figure(root=True)
    assert figure is not None
    around = figure.dpi_scale_trans + ScaledTranslation(mark["x"], mark["value"], axes.transData)  # type: ignore[arg-type]
    return Rectangle((-0.05, -0.05), 0.1, 0.1, transform=around), mark


def _map(axes: Axes, marks: list[Mark], chart: Plot, look: Look) -> Drawn:
    """Points on axes that mean nothing. Words stand for their points, and give way to earlier ones."""
    drawn = _points(axes, marks, chart, look)
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set_visible(False)
    figure = axes.get_figure(root=True)
    if drawn or figure is None:
        return drawn
    for line in axes.lines:
        line.set_markersize(2)
    figure.draw_without_rendering()
    boxes: list[Any] = []
    for mark in marks:
        word = axes.text(
            mark["x"],
            mark["value"],
            look.label(mark["label"]),
            size=look.small,
            ha="center",
            va="bottom",
            color=look.colour(mark),
        )
        word.set_in_layout(False)
        if (box := word.get_window_extent().expanded(1.05, 0.85)).count_overlaps(boxes):
            word.remove()
        else:
            boxes.append(box)
            drawn.append((word, mark))
    return drawn


def _heat(axes: Axes, marks: list[Mark], chart: Plot, look: Look) -> Drawn:
    """A full table of values: each `label` is a row, and each `series` a column."""
    rows, columns = list(grouped(marks, "label")), list(grouped(marks, "series"))
    values = _column(marks, "value").reshape(len(rows), -1)
    largest = float(np.abs(values).max()) or 1.0
    signed = values.min() < 0
    colours = "RdBu" if signed else "Blues"
    mesh = axes.pcolormesh(
        values, cmap="Greys" if look.style.greyscale else colours, vmin=-largest if signed else 0, vmax=largest
    )
    axes.invert_yaxis()
    axes.set_yticks(np.arange(len(rows)) + 0.5, list(map(look.label, rows)), size=look.small)
    turned: dict[str, Any] = {"rotation": 90} if len(columns) > 6 else {}
    axes.set_xticks(np.arange(len(columns)) + 0.5, list(map(look.label, columns)), size=look.small, **turned)
    axes.set(ylabel=chart.value_label, xlabel=chart.x_label)
    axes.tick_params(length=0)
    if values.size > 150:
        axes.figure.colorbar(mesh, shrink=0.6)
    else:
        decimals = max(2 - int(math.log10(largest)), 0)
        for (row, column), value in np.ndenumerate(values):
            is_dark = np.mean(mesh.to_rgba(value)[:3]) < 0.5
            ink = "#ffffff" if is_dark else "#222222"
            axes.text(
                column + 0.5, row + 0.5, look.number(value, f",.{decimals}f"), color=ink, ha="center", va="center"
            )
    places = np.ndindex(values.shape)
    return [
        (Rectangle(place[::-1], 1, 1, transform=axes.transData), mark)
        for place, mark in zip(places, marks, strict=True)
    ]


def _cloud(axes: Axes, marks: list[Mark], chart: Plot, look: Look) -> Drawn:
    """A word's height goes with the square root of its value. Those that would be too small to read are left out."""
    from workbench.charts.cloud import arrange

    marks = sorted((mark for mark in marks if mark["value"] and mark["label"]), key=lambda mark: -abs(mark["value"]))
    sizes = [_FIRST_POINTS * math.sqrt(abs(mark["value"] / marks[0]["value"])) for mark in marks]
    words = [
        axes.text(0, 0, mark["label"], size=size, ha="center", va="center", transform=axes.transAxes, in_layout=False)
        for mark, size in zip(marks, sizes, strict=True)
    ]
    boxes = np.array([word.get_window_extent().size for word in words])
    least_scales = _LEAST_POINTS / np.array(sizes)
    scale, centres = arrange(boxes, least_scales, np.array(axes.get_window_extent().size))
    for word in words[len(centres) :]:
        word.remove()
    for word, mark, size, centre in zip(words, marks, sizes, centres, strict=False):
        word.set(position=centre, size=size * scale, color=look.colour(mark), alpha=0.7 + 0.3 * size / _FIRST_POINTS)
    return list(zip(words[: len(centres)], marks, strict=False))


KINDS: dict[str, Callable[[Axes, list[Mark], Plot, Look], Drawn]] = {
    "bars": _bars,
    "cloud": _cloud,
    "histogram": _histogram,
    "stacked": _stacked,
    "intervals": _intervals,
    "scatter": _points,
    "line": _points,
    "map": _map,
    "heat": _heat,
    "ticks": _ticks,
}
