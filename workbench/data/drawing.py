"""Draws charts with matplotlib. This module is slow to import, so it is loaded when the first chart is drawn."""

import math
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font

from workbench.data.charts import Chart, colour_of

Mark = dict[str, Any]
"""One row of a chart's data."""
Drawn = list[tuple[Artist, Mark]]
_LOCK = threading.Lock()  # matplotlib's settings and fonts are global.
_FONT = "DejaVu Sans"


@dataclass(frozen=True)
class Look:
    """For paper, by default."""

    ink: str = "#1f2933"
    paper: str = "#ffffff"
    titles: bool = True

    def colour(self, number: int) -> str:
        lift = 0.35 if sum(to_rgb(self.paper)) < 1.5 else 0.0
        red, green, blue = (part + (1 - part) * lift for part in to_rgb(colour_of(number)))
        return to_hex((red, green, blue))


@dataclass(frozen=True)
class Picture:
    pixels: np.ndarray[Any, np.dtype[np.uint8]]
    """RGBA, by row."""
    marks: list[tuple[tuple[float, float, float, float], Mark]]
    """Each mark's left, top, width and height in pixels."""


def _bars(axes: Axes, marks: list[Mark], chart: Chart, look: Look) -> Drawn:
    places = range(len(marks))
    colours = [look.colour(mark["colour"]) for mark in marks]
    bars = axes.barh(places, [mark["value"] for mark in marks], color=colours, height=0.72)
    axes.set_yticks(places, [mark["label"] for mark in marks])
    axes.set_ylim(len(marks) - 0.4, -0.6)
    axes.set_xlabel(chart.value_label)
    axes.locator_params(axis="x", nbins=4)
    axes.tick_params(axis="y", length=0)
    return [*zip(bars, marks, strict=True), *zip(axes.get_yticklabels(), marks, strict=True)]


def _cloud(axes: Axes, marks: list[Mark], chart: Chart, look: Look) -> Drawn:
    """Words from the middle outwards, on a spiral. A word's height goes with the square root of its value."""
    axes.set_axis_off()
    figure = axes.get_figure(root=True)
    assert figure is not None
    figure.draw_without_rendering()
    frame = np.array(axes.get_window_extent().size)
    marks = sorted(marks, key=lambda mark: -abs(mark["value"]))
    sizes = np.sqrt([abs(mark["value"]) / (abs(marks[0]["value"]) or 1) for mark in marks])
    words = [
        axes.text(0, 0, mark["label"], size=100 * size + 1e-3, ha="center", va="center", transform=axes.transAxes)
        for mark, size in zip(marks, sizes, strict=True)
    ]
    boxes = np.array([word.get_window_extent().size for word in words]) * (1.08, 0.98) + 1e-6
    scale = min(math.sqrt(0.5 * frame.prod() / boxes.prod(axis=1).sum()), *(frame * (0.95, 0.3) / boxes.max(axis=0)))
    turns = np.arange(5000)
    spiral = np.sqrt(turns / len(turns))[:, None] * np.column_stack([np.cos(turns * 2.39996), np.sin(turns * 2.39996)])
    spiral *= 0.7 * frame
    drawn: Drawn = []
    placed: list[tuple[Any, Any]] = []
    for word, mark, size, box in zip(words, marks, sizes, boxes * scale, strict=True):
        free = (np.abs(spiral) + box / 2 <= frame / 2).all(axis=1)
        for centre, other in placed:
            free &= (np.abs(spiral - centre) >= (box + other) / 2).any(axis=1)
        if not free.any() or 100 * size * scale < 5:
            word.remove()
            continue
        placed.append((spiral[free.argmax()], box))
        word.set(position=placed[-1][0] / frame + 0.5, size=100 * size * scale, in_layout=False)
        word.set(color=look.colour(mark["colour"]), alpha=0.7 + 0.3 * size)
        drawn.append((word, mark))
    return drawn


KINDS: dict[str, Callable[[Axes, list[Mark], Chart, Look], Drawn]] = {"bars": _bars, "cloud": _cloud}


def _panels(chart: Chart) -> dict[str, list[Mark]]:
    panels: dict[str, list[Mark]] = {}
    for mark in chart.data.table.to_pylist():
        panels.setdefault(mark.get("panel") or "", []).append(mark)
    return panels


def _grid(panels: int) -> tuple[int, int]:
    columns = min(math.ceil(math.sqrt(panels)), 5)
    return math.ceil(panels / columns), columns


def draw(chart: Chart, figure: Figure, look: Look) -> Drawn:
    panels = _panels(chart)
    if not panels:
        figure.text(0.5, 0.5, "Nothing to show", ha="center")
        return []
    every = [figure.add_subplot(*_grid(len(panels)), place + 1) for place in range(len(panels))]
    for axes, title in zip(every, panels, strict=True):
        axes.set_title(title if look.titles else "", loc="left", fontweight="bold")
    return [
        pair
        for axes, marks in zip(every, panels.values(), strict=True)
        for pair in KINDS[chart.kind](axes, marks, chart, look)
    ]


@cache
def _letters_in(path: str) -> frozenset[int]:
    try:
        return frozenset(FT2Font(path).get_charmap())
    except (OSError, RuntimeError):
        return frozenset()


def _fonts(chart: Chart) -> list[str]:
    """The usual font, and as many installed ones as it takes to cover the chart's letters."""
    names = [name for name, attribute in chart.data.attributes.items() if not attribute.kind.is_number]
    text = chart.value_label + "".join(value for name in names for value in set(chart.data.strings(name)))
    missing = {ord(char) for char in text if char.isprintable()} - _letters_in(str(font_manager.findfont(_FONT)))
    fonts = [_FONT]
    for font in sorted(font_manager.fontManager.ttflist, key=lambda font: ("Sans" not in font.name, font.name)):
        usable = font.style == "normal" and font.weight == 400 and "Last Resort" not in font.name
        if missing and usable and missing & _letters_in(font.fname):
            fonts.append(font.name)
            missing -= _letters_in(font.fname)
    return fonts


@contextmanager
def _figure(chart: Chart, look: Look, inches: tuple[float, float], dpi: float) -> Iterator[tuple[Figure, Drawn]]:
    settings = {
        **dict.fromkeys(["text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"], look.ink),
        **{"figure.facecolor": look.paper, "axes.facecolor": look.paper, "axes.linewidth": 0.6},
        **{"axes.spines.top": False, "axes.spines.right": False, "axes.titlesize": 10, "font.size": 9},
        **{"text.parse_math": False, "svg.hashsalt": "chart", "pdf.fonttype": 42},  # A $ in a word is no formula.
    }
    with (
        _LOCK,
        warnings.catch_warnings(action="ignore"),
        matplotlib.rc_context(settings | {"font.family": _fonts(chart)}),
    ):
        figure = Figure(inches, dpi, layout="constrained")
        FigureCanvasAgg(figure)
        yield figure, draw(chart, figure, look)


def paper_size(chart: Chart) -> tuple[float, float]:
    """In inches."""
    panels = _panels(chart)
    rows, columns = _grid(max(len(panels), 1))
    longest = max(map(len, panels.values()), default=0)
    height = min(0.9 + 0.19 * longest, 20) if chart.kind == "bars" else 4.0 if columns == 1 else 2.4
    return max(6.3, 3.0 * columns), height * rows


def save(chart: Chart, path: Path, file_format: str) -> None:
    undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(file_format)
    inches = paper_size(chart)
    with _figure(chart, Look(), inches, min(300, 3600 / max(inches))) as (figure, _):
        figure.savefig(path, format=file_format, metadata=undated)


def render(chart: Chart, look: Look, width: int, height: int, scale: float = 1.0) -> Picture:
    """For a screen area of this size, with `scale` pixels to a point of it."""
    with _figure(chart, look, (width / 96, height / 96), 96 * scale) as (figure, drawn):
        assert isinstance(figure.canvas, FigureCanvasAgg)
        figure.canvas.draw()  # type: ignore[no-untyped-call]
        pixels = np.array(figure.canvas.buffer_rgba())  # type: ignore[no-untyped-call]
        boxes = [(artist.get_window_extent(), mark) for artist, mark in drawn]
    return Picture(pixels, [((box.x0, len(pixels) - box.y1, box.width, box.height), mark) for box, mark in boxes])
