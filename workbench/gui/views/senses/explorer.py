"""The Sense Explorer: a word's senses, the lines behind them, and the user's corrections."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QTabWidget

from workbench.errors import UserError
from workbench.gui.language import later, tr, translated
from workbench.gui.views.lines import LinesPanel
from workbench.gui.views.lines_model import Selection
from workbench.gui.views.senses import choice_of_lines as lists
from workbench.gui.views.senses import controls
from workbench.gui.views.senses.choice_of_lines import ChoiceOfLines
from workbench.gui.views.senses.corrections import FILE, Corrections, Outcome
from workbench.gui.views.senses.entry_page import EntryPage
from workbench.gui.views.senses.portrait import Link, Portrait
from workbench.gui.views.senses.sense_list import Dragging, SenseList, keyed_title
from workbench.gui.views.sheets import SheetsView
from workbench.gui.views.spread import SpreadTabs
from workbench.gui.views.view import Host, View
from workbench.gui.widgets import (
    Chooser,
    add_key,
    button,
    chip,
    column,
    empty,
    framed,
    label,
    row,
    split,
    tip,
)
from workbench.linguistics.models import topic_charts
from workbench.linguistics.models.senses.editing import SenseEditor
from workbench.linguistics.models.senses.sense_model import SenseModel

_KEYS = later("Press a sense's number to move the selected lines there, or drag them onto it. All is saved at once.")


class SenseExplorer(View):
    manual = "senses.md#correcting"

    @classmethod
    def opened(cls, value: SenseModel, host: Host) -> View:
        try:
            return cls(value, host)
        except UserError:  # It was retrieved, so there is no file to write decisions to.
            return SheetsView(value, host)

    @classmethod
    def prepare(cls, value: SenseModel) -> None:
        value.index.prepare()
        _ = value.evidence.line_of_mark, value.evidence.space.main_groups, value.cited_patterns(0, 1)

    def __init__(self, value: SenseModel, host: Host) -> None:
        editor = SenseEditor(value, host.setting(FILE))
        super().__init__(value, host)
        self.editor, self.choice = editor, ChoiceOfLines()
        self.senses, self.portrait = SenseList(self.model), Portrait()
        self.spread = SpreadTabs(self.model, host, lambda: self.choice, (topic_charts.SHARE, topic_charts.COUNT))
        self.entry = EntryPage(lambda: self.model, host)
        self.slider = QSlider(Qt.Orientation.Horizontal, minimum=1, maximum=value.evidence.space.leaf_count, pageStep=1)
        self.slider.setAccessibleName(tr("Coarse or fine senses"))
        self.slider.setToolTip(tip(tr("Senses that you have named, or that have checked lines, stay.")))
        self.listed = Chooser(
            tr("Which lines to list"), lists.LISTS, lambda: self.narrow(listed=self.listed.currentData()), tr
        )
        extra: dict[str, Callable[[int], object]] = {later("sense"): self._sense_of, later("confidence"): self._status}
        self.lines = LinesPanel(value.rows, host, later("usual order"), extra, lambda: self.model.document_topics)
        self.lines.grid.setColumnWidth(0, 120)
        self.heading, self.notice = label("", "heading"), label("", "faint", wrap=True)
        self._chips = row(spacing=4)
        self.corrections = Corrections(editor, host, self.lines, lambda: self.choice)
        self._arrange_panels()
        self._connect()
        self.setFocusProxy(self.lines)
        self._show_model()
        self._show_lines()

    def _connect(self) -> None:
        corrections = self.corrections
        corrections.beginning.connect(self.portrait.save)
        corrections.made.connect(self._show_outcome)
        corrections.described.connect(self._show_model)
        corrections.added.connect(self._start_naming)
        corrections.advised.connect(self.notice.setText)
        self.senses.currentRowChanged.connect(self._choose_sense)
        self.senses.clicked.connect(lambda index: self._choose_sense(index.row()))
        self.senses.doubleClicked.connect(lambda: self._start_naming())
        self.slider.valueChanged.connect(corrections.regroup)
        self.portrait.described.connect(corrections.describe)
        self.portrait.followed.connect(self._follow_link)
        self.portrait.name.returnPressed.connect(self.portrait.definition.setFocus)
        self.portrait.definition.returnPressed.connect(self.lines.setFocus)
        self.lines.grid.selectionModel().currentRowChanged.connect(lambda: self._follow_line())
        self.spread.picked.connect(self._narrow_by_chart)
        Dragging(self.lines.grid, self.senses).dropped.connect(corrections.move_lines)
        Dragging(self.senses, self.senses).dropped.connect(
            lambda sense: corrections.merge([sense, *self.senses.chosen()])
        )
        controls.add_keys(self.lines.grid, corrections)
        for widget in (self.lines.grid, self.senses):
            add_key(widget, "F2", self._start_naming)

    @property
    def model(self) -> SenseModel:
        return self.editor.model

    @property
    def history(self) -> Corrections:
        return self.corrections

    def _arrange_panels(self) -> None:
        more = controls.for_all(self.corrections, self.host)
        grain = row(label(tr("coarse"), "faint"), self.slider, label(tr("fine"), "faint"), grow=self.slider)
        changes = row(*controls.for_senses(self.corrections, self.senses), None, spacing=2)
        checks = row(*(button(tr(name), partial(self._list, name)) for name in (lists.DOUBTFUL, lists.DRAWN)))
        left = column(row(self.heading, None, more), grain, self.senses, changes, checks, spacing=4, grow=self.senses)
        answers = row(*controls.for_lines(self.corrections, self.senses), self.notice, grow=self.notice, spacing=2)
        self.lines.bar.addWidget(self.listed)
        self.lines.bar.addLayout(self._chips)
        self.lines.layout().insertLayout(1, answers)  # type: ignore[union-attr]
        spread = framed(column(self.spread, margin=3), "card")
        right = split((split((self.portrait, 510), (spread, 580)), 250), (self.lines, 390), upright=True)
        whole = split((framed(left), 265), (right, 1080))
        whole.setStretchFactor(0, 0)
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setAccessibleName(tr("Senses or entry"))
        self.tabs.addTab(framed(column(whole, margin=6)), tr("Senses"))
        self.tabs.addTab(self.entry, tr("Entry"))
        self.setLayout(column(self.tabs))

    def _sense_of(self, line: int) -> str:
        sense = int(self.model.main_topics[line])
        return keyed_title(self.model, sense) if sense >= 0 else tr("no instance")

    def _status(self, line: int) -> str:
        if self.model.is_checked[line]:
            return "✓ ★" if self.model.is_starred[line] else "✓"
        return f"{self.model.confidence[line]:.2f}"

    def adopt(self, value: SenseModel) -> bool:
        old, new = self.model.evidence, value.evidence
        is_same = (old.word, old.marks, old.method, old.known_rows) == (new.word, new.marks, new.method, new.known_rows)
        if not (
            is_same
            and np.array_equal(old.space.points, new.space.points)
            and value.rows.table.equals(self.model.rows.table)
        ):
            return False
        self._follow_file()
        return True

    def commit(self) -> None:
        self.portrait.save()

    def showEvent(self, event: object) -> None:
        with suppress(UserError):  # The next correction names the fault.
            self._follow_file()

    def _follow_file(self) -> None:
        if self.editor.follow_file(self.host.setting(FILE)):
            self._show_model()
            self._show_lines()

    def narrow(self, **changes: Any) -> None:
        old, new = self.choice, replace(self.choice, **changes)
        if (new.topic, new.listed) != (old.topic, old.listed):
            new = replace(new, word=changes.get("word", ""), pattern=changes.get("pattern", ""))
        self.choice = replace(new, only_topic=new.listed == lists.OF_SENSE)
        self.listed.choose(new.listed)
        if new.topic != old.topic:
            self.portrait.save()
            if new.topic not in self.senses.chosen():
                self.senses.choose(new.topic)
            self.portrait.show_sense(self.model, new.topic)
            self.spread.draw(stack_too=False)
        if self.choice != old:
            self._show_lines()

    def _follow_line(self) -> None:
        """While the user judges lines one by one, the sense in view is that of the line."""
        line = self.lines.current_row
        if (
            self.choice.is_queue
            and line is not None
            and 0 <= (sense := int(self.model.main_topics[line])) != self.choice.topic
        ):
            self.portrait.save()
            self.choice = replace(self.choice, topic=sense)
            self.senses.show_model(self.model, sense)
            self.portrait.show_sense(self.model, sense)
            self.spread.draw(stack_too=False)

    def _choose_sense(self, sense: int) -> None:
        if sense >= 0:
            self.narrow(topic=sense, listed=lists.OF_SENSE)

    def _list(self, listed: str) -> None:
        self.lines.search.clear()
        self.lines.order.setCurrentIndex(0)
        self.narrow(listed=listed, period="", group=None)
        self.lines.setFocus()

    def _narrow_by_chart(self, changes: dict[str, Any]) -> None:
        if "only_topic" in changes or changes.get("group"):
            changes = changes | {"listed": lists.OF_SENSE if changes.get("only_topic", True) else lists.ALL}
        self.narrow(**changes)

    def _follow_link(self, link: Link) -> None:
        kind, value = link
        narrowed = {} if kind == "row" else {kind: value}
        self.narrow(**{"listed": lists.OF_SENSE, "word": "", "pattern": "", "period": "", "group": None} | narrowed)
        if kind == "row":
            self.lines.select(self._selection(), int(value))
        self.lines.setFocus()

    def _start_naming(self) -> None:
        self.portrait.name.setFocus()
        self.portrait.name.selectAll()

    def _show_model(self) -> None:
        model = self.spread.model = self.model
        self.choice = replace(self.choice, topic=min(self.choice.topic, model.topic_count - 1))
        self.heading.setText(f"{model.evidence.word[:22]}: {translated(model.counted_topics())}")
        self.senses.show_model(model, self.choice.topic)
        self.slider.blockSignals(True)
        self.slider.setValue(self.editor.group_count)
        self.slider.blockSignals(False)
        self.portrait.show_sense(model, self.choice.topic)
        self.spread.draw()
        self.entry.follow()
        self.lines.grid.viewport().update()

    def _selection(self) -> Selection:
        rows = self.model.rows
        return Selection(
            self.choice.rows(self.editor, self.spread.periods), rows.hits() if rows.is_concordance else None
        )

    def _show_lines(self) -> None:
        self._show_choice()
        self.lines.select(self._selection())

    def _show_choice(self, news: str = "") -> None:
        choice = self.choice
        chips: list[tuple[str, dict[str, Any]]] = [
            (choice.pattern, {"pattern": ""}),
            (choice.word and tr("“{word}”", word=choice.word), {"word": ""}),
            (choice.period, {"period": ""}),
            (": ".join(choice.group or ()), {"group": None}),
        ]
        empty(self._chips)
        for text, change in chips:
            if text and choice.listed != lists.DRAWN:
                self._chips.addWidget(chip(text, partial(self.narrow, **change)))
        estimate = self.model.estimate() if choice.listed == lists.DRAWN else ""
        advice = lists.ADVICE.get(choice.listed, _KEYS)
        self.notice.setText(translated(estimate) or news or tr(advice))
        self.spread.show_choice()

    def _show_outcome(self, outcome: Outcome) -> None:
        self.choice = replace(self.choice, topic=outcome.sense)
        self._show_model()
        if outcome.keeps_order:
            self._show_choice(outcome.news)
            self.lines.amend(self._selection(), self.choice.is_queue)
        else:
            self._show_lines()
