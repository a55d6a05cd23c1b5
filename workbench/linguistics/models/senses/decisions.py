"""What the user has decided about the senses of one word. It is kept in a file of annotations."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from workbench.errors import UserError
from workbench.linguistics.corpus.anchoring import LineIndex
from workbench.linguistics.corpus.labelled_lines import Change, LabelledLines
from workbench.linguistics.corpus.quotes import Quote
from workbench.linguistics.formats.annotations import Annotations
from workbench.linguistics.language.encoders.contexts import Context
from workbench.storage.classes import storable

SENSE, STAR = "sense", "star"
"""What is said of a line."""
NO_INSTANCE = "none"
SENSES, MEMBERS, EXAMPLES, FORMS, METHOD, GROUPS, CHECK = "senses members examples forms method groups check".split()
"""What is said of the word. docs/formats.md describes each."""
_SHAPES = {SENSES: list, MEMBERS: dict, EXAMPLES: dict, FORMS: list, METHOD: str, GROUPS: int, CHECK: dict}


@storable("sense")
@dataclass(frozen=True)
class Sense:
    number: int
    """It stays while other senses come and go."""
    name: str = ""
    definition: str = ""
    known_as: tuple[str, ...] = ()
    """The values of `known_senses` that stand for it."""


@dataclass(frozen=True)
class Undoing:
    changes: list[Change]
    facts: dict[str, Any]


def word_in(annotations: Annotations, forms: Sequence[str], otherwise: str) -> str:
    """The word of the file that has most of these hits' forms, since another sample may have another commonest one."""
    for name, own in annotations.facts.items():
        word, _, part = name.rpartition(": ")
        if (
            part == FORMS
            and isinstance(own, list)
            and 2 * sum(map(set(map(str, own)).__contains__, forms)) > len(forms)
        ):
            return word
    return otherwise


class Decisions:
    """One file can hold those on several words. Only `write` and `undo` change it."""

    def __init__(self, index: LineIndex, path: Path, word: str) -> None:
        self.index, self.path, self.word = index, path, word
        self._lines = LabelledLines(index, path)
        try:
            is_sound = all(isinstance(self.fact(part), shape) for part, shape in _SHAPES.items())
            _ = self.senses, self.remembered(), self.tally
            is_sound = is_sound and all(isinstance(marks, str) for marks in self.fact(MEMBERS).values())
        except (TypeError, ValueError, LookupError):
            is_sound = False
        if not is_sound:
            raise UserError(
                "The senses in {path} are damaged. Restore the file, or delete it to start afresh.", path=path
            )

    @property
    def is_current(self) -> bool:
        return self._lines.annotations.is_current

    def _name(self, part: str) -> str:
        return f"{self.word}: {part}"

    def fact(self, part: str) -> Any:
        return self._lines.annotations.facts.get(self._name(part)) or _SHAPES[part]()

    @property
    def senses(self) -> tuple[Sense, ...]:
        return tuple(
            Sense(int(one["number"]), str(one["name"]), str(one["definition"]), tuple(map(str, one["known_as"])))
            for one in self.fact(SENSES)
        )

    @property
    def tally(self) -> tuple[int, int]:
        """How many of these very lines were drawn by lot, and how many of those were wrong."""
        drawn, wrong = self._tallies().get(self.index.name, (0, 0))
        return int(drawn), int(wrong)

    def _tallies(self) -> dict[str, list[int]]:
        """Of each sample, by its name."""
        check = self.fact(CHECK)
        latest = {check["lines"]: [check["drawn"], check["wrong"]]} if "lines" in check else {}
        return dict(check.get("others", {})) | latest

    def check_with(self, drawn: int, wrong: int) -> dict[str, Any]:
        """What to write for this tally of these lines."""
        others = {name: own for name, own in self._tallies().items() if name != self.index.name}
        return {CHECK: {"lines": self.index.name, "drawn": drawn, "wrong": wrong, "others": others}}

    def _by_key(self, part: str) -> Mapping[str, str]:
        return self._lines.annotations.values.get(self._name(part), {})

    def by_row(self, part: str) -> dict[int, str]:
        values = self._by_key(part)
        return {row: values[key] for row, key in self._lines.keys.items() if key in values}

    def elsewhere(self) -> list[tuple[Quote, str]]:
        """The checked lines that are not among these, each with its sense."""
        placed, anchors = set(self._lines.keys.values()), self._lines.annotations.anchors
        return [
            (Quote.of(anchors[key].left, anchors[key].hit, anchors[key].right), value)
            for key, value in self._by_key(SENSE).items()
            if key not in placed and key in anchors
        ]

    def worked_on(self, senses: Iterable[Sense]) -> set[int]:
        """The numbers of those that have a name, a definition or a checked line."""
        used = set(self._by_key(SENSE).values())
        return {one.number for one in senses if one.name or one.definition or one.known_as or str(one.number) in used}

    def remembered(self) -> dict[str, Context]:
        """By their marks, the lines by which the senses are known again in another sample."""
        sides = {mark: (str(left), str(hit), str(right)) for mark, (left, hit, right) in self.fact(EXAMPLES).items()}
        sides |= {quote.mark: quote[:3] for quote, value in self.elsewhere() if value != NO_INSTANCE}
        return {mark: Context.of("".join(own), len(own[0]), len(own[0] + own[1])) for mark, own in sides.items()}

    def write(
        self,
        lines: Sequence[tuple[int, str, str]] = (),
        facts: Mapping[str, Any] | None = None,
        senses: Iterable[Sense] | None = None,
        renumbered: Mapping[int, int] | None = None,
    ) -> Undoing:
        """Each of `lines` is a row, `SENSE` or `STAR`, and a value. `renumbered` gives checked lines other senses."""
        facts = dict(facts or {}) | ({} if senses is None else {SENSES: list(map(asdict, senses))})
        numbers = {str(old): str(new) for old, new in (renumbered or {}).items()}
        own = {self._lines.keys.get(row) for row, part, _ in lines if part == SENSE}
        others = ((key, old) for key, old in self._by_key(SENSE).items() if old in numbers and key not in own)
        moved = [(key, self._name(SENSE), numbers[old]) for key, old in others]
        before = {self._name(part): self.fact(part) for part in facts}
        changes = [(int(row), self._name(part), value) for row, part, value in lines]
        named = {self._name(part): value for part, value in facts.items()}
        return Undoing(self._lines.set(changes, moved, named), before)

    def undo(self, undoing: Undoing) -> Undoing:
        """Gives what would do it again."""
        annotations = self._lines.annotations
        facts = {name: annotations.facts.get(name) for name in undoing.facts}
        return Undoing(self._lines.undo(undoing.changes, undoing.facts), facts)
