"""The user's corrections. Each is saved before the model follows it, and can be undone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import sampling_key
from workbench.linguistics.models.senses import learning
from workbench.linguistics.models.senses.deciding import decided, grouping_of, is_stored
from workbench.linguistics.models.senses.decisions import (
    CHECK,
    EXAMPLES,
    FORMS,
    GROUPS,
    MEMBERS,
    METHOD,
    NO_INSTANCE,
    SENSE,
    SENSES,
    STAR,
    Decisions,
    Sense,
    Undoing,
)
from workbench.linguistics.models.senses.grouping import Grouping, free_number, matched, part_of
from workbench.linguistics.models.senses.sense_model import SenseModel

MOST_SENSES = 100
_EXAMPLES, _FEWEST_EXAMPLES = 150, 6
"""So many lines of all senses are remembered for other samples, and at least so many of each."""


class SenseEditor:
    """A sense is given by its place in `model.senses`, and a line by its row."""

    def __init__(self, model: SenseModel, path: Path) -> None:
        self.model = model
        self.decisions = Decisions(model.index, path, model.evidence.word)
        self._undone: list[Undoing] = []
        self._redone: list[Undoing] = []
        self._before_sliding: Grouping | None = None
        self._slid_from = 0
        self._lot: list[int] = []
        self._follow()

    def _follow(self, is_regrouped: bool = True) -> None:
        old = self.model
        if is_regrouped:
            self._grouping = grouping_of(old.evidence, self.decisions)
        self.model = decided(old.rows, old.settings, old.evidence, self.decisions, self._grouping)
        vars(self.model)["index"] = old.index

    def follow_file(self, path: Path) -> bool:
        """Whether the process has been saved elsewhere, or something else has written to the file."""
        if path == self.decisions.path and self.decisions.is_current:
            return False
        self.decisions = Decisions(self.model.index, path, self.model.evidence.word)
        self._follow()
        return True

    def _write(
        self,
        lines: Sequence[tuple[int, str, str]] = (),
        facts: Mapping[str, Any] | None = None,
        grouping: Grouping | None = None,
        senses: Sequence[Sense] | None = None,
        renumbered: Mapping[int, int] | None = None,
    ) -> None:
        """With the first decision, the senses as they were found become the user's."""
        if grouping is None and not is_stored(self.model.evidence, self.decisions):
            grouping = self._grouping
        facts = {**(self._facts_of(grouping) if grouping else {}), **(facts or {})}
        senses = senses or (grouping or self._grouping).senses
        if len(senses) > MOST_SENSES:
            raise UserError("A word can have at most {most} senses. Merge some first.", most=MOST_SENSES)
        changed = sorted(senses, key=lambda one: one.number) if tuple(senses) != self.decisions.senses else None
        self._undone.append(self.decisions.write(lines, facts, changed, renumbered))
        self._redone, self._before_sliding = [], None
        self._follow(is_regrouped=grouping is not None or changed is not None)

    def _facts_of(self, grouping: Grouping) -> dict[str, Any]:
        evidence, quotes = self.model.evidence, self.model.index.quotes
        marks, examples, members = np.array(evidence.marks, object), dict(self.decisions.fact(EXAMPLES)), {}
        rows = dict(zip(evidence.line_of_row.tolist(), range(len(quotes)), strict=True))
        for place, sense in enumerate(grouping.senses):
            own = np.flatnonzero(grouping.of_line == place)
            members[str(sense.number)] = " ".join(marks[own])
            wanted = max(round(_EXAMPLES * len(own) / len(marks)), _FEWEST_EXAMPLES)
            by_lot = own[np.argsort(marks[own].astype(str))]  # Marks are hashes.
            for line in by_lot[:wanted].tolist():
                if line in rows:
                    examples.setdefault(marks[line], quotes[rows[line]][:3])
        forms = sorted({*self.decisions.fact(FORMS), *self.model.forms()})
        return {
            MEMBERS: members,
            EXAMPLES: examples,
            FORMS: forms,
            METHOD: evidence.method,
            GROUPS: self.group_count,
            CHECK: {},
        }

    def _learnt(self) -> Whole:
        """Each line's sense as it is now."""
        of_line, has_sense = self._grouping.of_line.copy(), self.model.main_topics >= 0
        of_line[self.model.evidence.line_of_row[has_sense]] = self.model.main_topics[has_sense]
        return of_line

    def _new_sense(self, name: str = "") -> Sense:
        return Sense(free_number(self.model.numbers), name)

    def _value(self, sense: int) -> str:
        return str(self.model.senses[sense].number) if sense >= 0 else NO_INSTANCE

    def _counted(self, is_wrong: bool) -> dict[str, Any]:
        drawn, wrong = self.model.tally
        return self.decisions.check_with(drawn + 1, wrong + is_wrong)

    def move(self, rows: Sequence[int], sense: int, is_drawn: bool = False) -> None:
        """To -1 for no instance. The lines count as checked. `is_drawn` is for the one line of `drawn_row`."""
        facts = self._counted(bool(self.model.main_topics[rows[0]] != sense)) if is_drawn else {}
        self._write([(row, SENSE, self._value(sense)) for row in rows], facts)

    def confirm(self, rows: Sequence[int], is_drawn: bool = False) -> None:
        lines = [(row, SENSE, self._value(self.model.main_topics[row])) for row in rows]
        self._write(lines, self._counted(False) if is_drawn else {})

    def release(self, rows: Sequence[int]) -> None:
        """Leave them to the model again."""
        self._write([(row, SENSE, "") for row in rows])

    def star(self, rows: Sequence[int], is_drawn: bool = False) -> None:
        """Or take their stars away, if all have one. An example must not wander, so a starred line is checked too."""
        if self.model.is_starred[list(rows)].all():
            self._write([(row, STAR, "") for row in rows])
        else:
            checks = [(row, SENSE, self._value(self.model.main_topics[row])) for row in rows]
            self._write([*checks, *((row, STAR, "yes") for row in rows)], self._counted(False) if is_drawn else {})

    def add(self, rows: Sequence[int], is_drawn: bool = False) -> int:
        """A sense with these lines. Gives its place."""
        new = self._new_sense()
        lines = [(row, SENSE, str(new.number)) for row in rows]
        self._write(lines, self._counted(True) if is_drawn else {}, senses=[*self.model.senses, new])
        return self.model.numbers.index(new.number)

    def describe(self, sense: int, name: str, definition: str) -> None:
        senses, name = list(self.model.senses), " ".join(name.split())
        if name and name in (self.model.title(other) for other in range(len(senses)) if other != sense):
            raise UserError("Another sense is called '{name}'. Choose another name, or merge the two.", name=name)
        senses[sense] = replace(senses[sense], name=name, definition=definition.strip())
        self._write(senses=senses)

    def merge(self, senses: Sequence[int]) -> int:
        """Into the first of them, which keeps what was written about the others. Gives its place."""
        own = [self.model.senses[place] for place in senses]
        merged = Sense(
            own[0].number,
            " / ".join(one.name for one in own if one.name),
            "; ".join(one.definition for one in own if one.definition),
            tuple(name for one in own for name in one.known_as),
        )
        kept = [merged if one == own[0] else one for one in self.model.senses if one not in own[1:]]
        places = [kept.index(merged if one in own else one) for one in self.model.senses]
        grouping = Grouping(tuple(kept), np.array([*places, -1])[self._grouping.of_line])
        self._write(grouping=grouping, renumbered={one.number: merged.number for one in own[1:]})
        return self.model.numbers.index(merged.number)

    def split(self, sense: int) -> int:
        """In two. Its checked lines stay. Gives the place of the new sense."""
        of_line, new = self._learnt(), self._new_sense()
        checked = self.model.evidence.line_of_row[self.model.is_checked].astype(np.int64)
        leaving = part_of(self.model.evidence.space, np.flatnonzero(of_line == sense), checked)
        if not len(leaving):
            raise UserError("This sense has too few unchecked lines to split. Select lines, and add a sense for them.")
        of_line[leaving] = self.model.topic_count
        self._write(grouping=Grouping((*self.model.senses, new), of_line))
        return self.model.numbers.index(new.number)

    @property
    def group_count(self) -> int:
        """Where the tree was last cut."""
        evidence = self.model.evidence
        first = len(evidence.first_names) or evidence.wanted_count or evidence.space.natural_count
        stored = self.decisions.fact(GROUPS) if is_stored(evidence, self.decisions) else 0
        return min(stored or first, evidence.space.leaf_count)

    def regroup(self, count: int) -> None:
        """Cut the tree into so many groups. Senses that the user has worked on stay. A series is undone as one."""
        is_series = self._before_sliding is not None
        if is_series and count == self._slid_from:
            self.undo()
            self._redone = []
            return
        if not is_series:
            self._slid_from = self.group_count
        before = self._before_sliding or Grouping(self.model.senses, self._learnt())
        grouping = matched(before, self.decisions.worked_on(before.senses), self.model.evidence.space.groups(count))
        self._write(facts={GROUPS: count}, grouping=grouping)
        if is_series:
            last = self._undone.pop()
            self._undone[-1] = replace(self._undone[-1], facts=last.facts | self._undone[-1].facts)
        self._before_sliding = before

    def start_afresh(self) -> None:
        """Take back all decisions on this word. The lines of other samples stay known, with no sense."""
        lines = [(row, part, "") for part in (SENSE, STAR) for row in self.decisions.by_row(part)]
        forgotten = dict.fromkeys(self.model.numbers, 0)
        self._undone.append(self.decisions.write(lines, {SENSES: [], MEMBERS: {}, CHECK: {}}, None, forgotten))
        self._redone, self._before_sliding = [], None
        self._follow()

    @property
    def can_undo(self) -> bool:
        return bool(self._undone)

    @property
    def can_redo(self) -> bool:
        return bool(self._redone)

    def undo(self) -> None:
        self._step(self._undone, self._redone)

    def redo(self) -> None:
        self._step(self._redone, self._undone)

    def _step(self, source: list[Undoing], target: list[Undoing]) -> None:
        if source:
            target.append(self.decisions.undo(source[-1]))
            source.pop()
            self._before_sliding = None
            self._follow()

    def doubtful_rows(self) -> Whole:
        """The unchecked lines: a typical one of each main group that has no checked line, and then the least sure."""
        model = self.model
        lines, unchecked = model.evidence.line_of_row.astype(np.int64), np.flatnonzero(~model.is_checked)
        doubts = model.confidence.copy()
        first = learning.representatives(model.evidence.space, lines[unchecked], lines[model.is_checked])
        for rank, line in enumerate(first):
            doubts[unchecked[lines[unchecked] == line][0]] = rank - len(first)
        return unchecked[np.argsort(doubts[unchecked], kind="stable")]

    def drawn_row(self) -> int | None:
        """An unchecked line, by lot."""
        if not self._lot:
            keys = [sampling_key(self.model.evidence.seed + 1, f"check {line}") for line in self.model.index.ids]
            self._lot = sorted(range(len(keys)), key=keys.__getitem__)
        return next((row for row in self._lot if not self.model.is_checked[row]), None)
