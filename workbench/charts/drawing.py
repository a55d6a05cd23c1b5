"""Draws charts with matplotlib. This module is slow to import, so it is loaded when the first chart is drawn."""

import threading
import warnings
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib import font_manager
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font

from workbench.charts.kinds import KINDS, Drawn, grouped
from workbench.charts.look import Look
from workbench.charts.ordering import ORDERED_KINDS, ordered
from workbench.charts.plot import Mark, Plot
from workbench.wording import Message

_LOCK = threading.Lock()  # matplotlib's settings and fonts are global.
_FONT = "DejaVu Sans"
_OPTIONS: dict[str, dict[str, Any]] = {
    "png": {"pil_kwargs": {"compress_type": zlib.Z_RLE}},  # For flat colours, twice as quick and hardly larger.
    "svg": {"metadata": {"Date": None}},
    "pdf": {"metadata": {"CreationDate": None}},
}


@dataclass(frozen=True)
class Picture:
    pixels: np.ndarray[Any, np.dtype[np.uint8]]
    """RGBA, by row."""
    marks: list[tuple[tuple[float, float, float, float], Mark]]
    """Each mark's left, top, width and height in pixels."""
    axis_top: int = 0
    """The row of pixels at which the lowest panel ends, and its axis begins."""


def draw(chart: Plot, figure: Figure, look: Look) -> Drawn:
    chart = chart if look.style.whiskers else chart.without_whiskers()
    panels = grouped(chart.marks(), "panel")
    if not panels:
        figure.text(0.5, 0.5, look.translate(Message("Nothing to show")), ha="center")
        return []
    chart = replace(chart, value_label=look.translate(chart.value_label), x_label=look.translate(chart.x_label))
    all_axes = [figure.add_subplot(*chart.grid(), place + 1) for place in range(len(panels))]
    if chart.note:
        figure.supxlabel(look.translate(chart.note), size=look.small, x=0.01, ha="left", alpha=0.75, wrap=True)
    if look.style.heading:
        heading = look.style.heading.replace("$", r"\$")  # Wrapping would measure it as a formula.
        figure.suptitle(heading, size=look.style.font_size + 2, fontweight="bold", wrap=True, parse_math=True)
    for axes in all_axes[1:]:  # Panels that invite comparison share their scale.
        if chart.kind == "histogram":
            axes.sharey(all_axes[0])
        elif chart.kind == "intervals":
            axes.sharex(all_axes[0])
    for axes, title in zip(all_axes, panels, strict=True):
        axes.set_title(look.translate(title) if look.titles else "", loc="left", fontweight="bold")
    if chart.kind == "cloud":  # Words are fitted to their panel, so its size must be settled first.
        for axes in all_axes:
            axes.set_axis_off()
        figure.draw_without_rendering()
    drawn = []
    for axes, marks in zip(all_axes, panels.values(), strict=True):
        in_order = ordered(marks, look.style.order) if chart.kind in ORDERED_KINDS else marks
        drawn += KINDS[chart.kind](axes, in_order, chart, look)
        if look.style.horizontal_label:  # Years stand below the strip of all lines.
            (axes.child_axes or [axes])[0].set_xlabel(look.style.horizontal_label)
        if look.style.vertical_label:
            axes.set_ylabel(look.style.vertical_label)
    return drawn


@cache
def _letters_in(path: str) -> frozenset[int]:
    try:
        return frozenset(FT2Font(path).get_charmap())
    except (OSError, RuntimeError):
        return frozenset()


def _fonts(chart: Plot) -> list[str]:
    """The usual font, and as many installed ones as it takes to cover the chart's letters."""
    names = [name for name, attribute in chart.data.attributes.items() if not attribute.kind.is_number]
    text = (
        chart.value_label
        + chart.x_label
        + chart.note
        + repr(chart.style)
        + "".join(value for name in names for value in set(chart.data.strings(name)))
    )
    missing = {ord(char) for char in text if char.isprintable()} - _letters_in(str(font_manager.findfont(_FONT)))
    fonts = [_FONT]
    for font in sorted(font_manager.fontManager.ttflist, key=lambda font: ("Sans" not in font.name, font.name)):
        usable = font.style == "normal" and font.weight == 400 and "Last Resort" not in font.name
        if missing and usable and missing & _letters_in(font.fname):
            fonts.append(font.name)
            missing -= _letters_in(font.fname)
    return fonts


@contextmanager
def _settings(chart: Plot, look: Look) -> Iterator[None]:
    settings: Any = {
        **dict.fromkeys(["text.color", "axes.labelcolor", "axes.edgecolor", "xtick.color", "ytick.color"], look.ink),
        "figure.facecolor": look.paper,
        "axes.facecolor": look.paper,
        "axes.linewidth": 0.6,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "axes.titlesize": look.style.font_size + 1,
        "figure.autolayout": False,
        "figure.constrained_layout.use": False,
        "font.size": look.style.font_size,
        "text.parse_math": False,  # A $ in a word is no formula.
        "svg.hashsalt": "chart",
        "pdf.fonttype": 42,  # TrueType, which keeps words as text.
    }
    with _LOCK, warnings.catch_warnings(action="ignore"), matplotlib.rc_context(settings):
        matplotlib.rcParams["font.family"] = _fonts(chart)
        if chart.kind == "cloud":  # In SVG its words stay text, for which a reader without our font takes a like one.
            matplotlib.rcParams["svg.fonttype"] = "none"
            matplotlib.rcParams["font.family"] += ["sans-serif"]
        if chart.kind == "bars":  # Nothing stands above them, so titles need not search for room.
            matplotlib.rcParams["axes.titley"] = 1.0
        yield


def _figure(chart: Plot, look: Look, inches: tuple[float, float], dpi: float) -> tuple[Figure, Drawn]:
    figure = Figure(inches, dpi, layout="constrained")
    FigureCanvasAgg(figure)
    return figure, draw(chart, figure, look)


class Printout:
    """A chart on paper. It is laid out once for all formats, since that takes longer than to write one."""

    def __init__(self, chart: Plot, translate: Callable[[str], str] = str) -> None:
        self._chart, self._look = chart, Look.on_paper(chart.style, translate)
        inches = chart.inches()
        with _settings(chart, self._look):
            self._figure = _figure(chart, self._look, inches, min(300, 3600 / max(inches)))[0]
            if layout := self._figure.get_layout_engine():
                layout.execute(self._figure)
            self._figure.set_layout_engine(None)

    def save(self, path: Path, file_format: str) -> None:
        with _settings(self._chart, self._look):
            self._figure.savefig(path, format=file_format, **_OPTIONS.get(file_format, {}))


def render(chart: Plot, look: Look, width: float, height: float, scale: float = 1.0) -> Picture:
    """For a screen area of this size, with `scale` pixels to a point of it."""
    with _settings(chart, look):
        figure, drawn = _figure(chart, look, (width / 96, height / 96), 96 * scale)
        assert isinstance(figure.canvas, FigureCanvasAgg)
        figure.canvas.draw()  # type: ignore[no-untyped-call]
        pixels = np.array(figure.canvas.buffer_rgba())  # type: ignore[no-untyped-call]
        boxes = [(artist.get_window_extent(), mark) for artist, mark in drawn]
        lowest = min((axes.get_window_extent().y0 for axes in figure.axes), default=0)
    marks = [((box.x0, len(pixels) - box.y1, box.width, box.height), mark) for box, mark in boxes]
    return Picture(pixels, marks, int(len(pixels) - lowest))
