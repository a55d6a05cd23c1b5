"""The lessons and examples on the Start page, in groups and with a search."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QPushButton, QSizePolicy, QWidget

from workbench.errors import UserError
from workbench.files import shipped
from workbench.gui.language import later, look_up, tr
from workbench.gui.widgets import ANY, button, column, label, row, search_field
from workbench.process.registry import declaration
from workbench.process.saving import load, path_macros
from workbench.wording import Section

FIRST_EXAMPLE = "find_senses"
_WORDS, _SENSES, _TOPICS, _LABELS, _FACTORS, _TEXT = _GROUPS = (
    later("Concordances, counts and key words"),
    later("Senses"),
    later("Topics"),
    later("Labels and classifiers"),
    later("Factors, varieties and tensors"),
    later("Texts and tables"),
)
_BY_FAMILY = {"senses": _SENSES, "tensors": _FACTORS, "factors": _FACTORS, "annotation": _LABELS, "topics": _TOPICS}
_BY_FAMILY |= {"learning": _LABELS, "evaluation": _TOPICS, "words": _WORDS}
"""The first family of which an example has an operator gives its group."""
_IN_A_ROW = 3


def examples() -> list[Path]:
    return sorted(shipped("processes").glob("*.rmp"), key=lambda path: (path.stem != FIRST_EXAMPLE, path.stem))


def lessons() -> list[Path]:
    return sorted((shipped("processes") / "lessons").glob("*.rmp"))


@dataclass(frozen=True)
class _Example:
    group: str
    card: QPushButton
    words: str
    """All that a search looks into."""


def _readable(paths: list[Path], chosen: Callable[[Path], object]) -> Iterator[_Example]:
    """A teacher may have added a damaged file, which must not keep the window from opening."""
    for path in paths:
        with suppress(UserError):
            yield _example(path, chosen)


def _example(path: Path, chosen: Callable[[Path], object]) -> _Example:
    """Its note starts with its title, and a line on what it shows."""
    process = load(path)
    note = next((look_up(Section.NOTE, note.text) for note in process.graph.notes), path.stem)
    title, _, text = note.partition("\n")
    line = text.partition("\n")[0]
    if any(process.macros.get(macro) == "" for macro in path_macros(process)):
        line += " " + tr("For your own data.")
    used = [operator for node in process.root.walk() if (operator := declaration(node.key))]
    families = {operator.family() for operator in used}
    card = button("", partial(chosen, path))
    card.setAccessibleName(title)
    card.setAccessibleDescription(line)
    card.setLayout(
        column(label(title, "heading", wrap=True), label(line, "faint", wrap=True), None, margin=10, spacing=3)
    )
    card.setMinimumSize(200, 4 * card.fontMetrics().height() + 20)
    card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    group = next((group for family, group in _BY_FAMILY.items() if family in families), _TEXT)
    return _Example(group, card, " ".join([note, line, tr(group), *(one.title for one in used)]).casefold())


def _grid() -> QGridLayout:
    grid = QGridLayout()
    for place in range(_IN_A_ROW):
        grid.setColumnStretch(place, 1)
    return grid


class Examples(QWidget):
    chosen = Signal(ANY)

    def __init__(self) -> None:
        super().__init__()
        of_lessons = _grid()
        for place, lesson in enumerate(_readable(lessons(), self.chosen.emit)):
            of_lessons.addWidget(lesson.card, *divmod(place, _IN_A_ROW))
        self._examples = list(_readable(examples(), self.chosen.emit))
        self.search = search_field(tr("Search the examples"), self._arrange)
        self.search.setMaximumWidth(300)
        self._groups = {group: (label(tr(group), "faint"), _grid()) for group in _GROUPS}
        self._nothing = label(tr("No example has these words."), "faint")
        parts = (part for own in self._groups.values() for part in own)
        heading = row(label(tr("Examples"), "heading"), self.search, None, spacing=16, grow=self.search)
        self.setLayout(
            column(label(tr("Lessons"), "heading"), of_lessons, heading, *parts, self._nothing, None, spacing=10)
        )
        self._arrange()

    def _arrange(self) -> None:
        wanted = self.search.text().casefold().split()
        for example in self._examples:
            self._groups[example.group][1].removeWidget(example.card)
        for example in self._examples:
            grid, fits = self._groups[example.group][1], all(word in example.words for word in wanted)
            if fits:
                grid.addWidget(example.card, *divmod(grid.count(), _IN_A_ROW))
            example.card.setHidden(not fits)
        for title, grid in self._groups.values():
            title.setHidden(not grid.count())
        self._nothing.setHidden(any(grid.count() for _, grid in self._groups.values()))
