"""Words by their change of meaning, and for the chosen one its senses and its lines on both sides."""

from functools import partial

import numpy as np

from workbench.charts.plot import Mark
from workbench.gui.language import later, tr
from workbench.gui.views.chart import ChartCanvas
from workbench.gui.views.lines import LinesPanel
from workbench.gui.views.lines_model import Selection
from workbench.gui.views.table import TablePanel
from workbench.gui.views.view import Host, View
from workbench.gui.widgets import chip, column, empty, framed, label, row, split, tool
from workbench.linguistics.models.senses.change_model import SIDES, ChangeModel
from workbench.wording import Message, joined


class ChangeView(View):
    manual = "senses.md#meaning-change"

    def __init__(self, value: ChangeModel, host: Host) -> None:
        super().__init__(value, host)
        self.model, self.word, self.sense = value, "", 0
        self._senses = value.lines.table["sense"].to_numpy()
        self.words = TablePanel(value.ranking, host, "words", typed=False, name=tr("Words"))
        self.words.grid.verticalHeader().hide()
        self.words.search.setPlaceholderText(tr("Filter"))
        self.chart = ChartCanvas(later("senses on both sides"))
        extra = {later("sense"): lambda line: int(self._senses[line])}
        self.sides = [LinesPanel(value.lines, host, extra=extra, narrow=True) for _ in SIDES]  # type: ignore[arg-type]
        for panel, title in zip(self.sides, (tr("Earlier"), tr("Later")), strict=True):
            panel.bar.addWidget(label(title, "heading"))
            panel.grid.setColumnWidth(0, self.fontMetrics().horizontalAdvance(tr("sense")) + 24)
            panel.search.hide()
        self.heading, self._chips = label("", "heading"), row()
        saving = tool("export-variant", tr("Export this chart"), lambda: self.chart.export(host))
        card = framed(
            column(row(self.heading, self._chips, None, saving), self.chart, margin=5, grow=self.chart), "card"
        )
        advice = tr("A new subject lowers p as well as a new sense does. Go by the order, and read the lines.")
        heading = label(joined("; ", [value.describe(), *value.remarks()]), "heading", wrap=True)
        left = framed(column(heading, label(advice, "faint", wrap=True), self.words, grow=self.words))
        right = split((card, 220), (split(*((panel, 480) for panel in self.sides)), 420), upright=True)
        whole = split((left, 455), (right, 895))
        whole.setStretchFactor(0, 0)
        self.setLayout(column(whole, margin=6))
        self.setFocusProxy(self.words)

        self.words.grid.setSelectionBehavior(self.words.grid.SelectionBehavior.SelectRows)
        self.words.grid.selectionModel().currentRowChanged.connect(lambda index: self._choose_word(index.row()))
        self.chart.picked.connect(lambda mark: self.choose_sense(0 if self._is_chosen(mark) else mark["topic"]))
        self.chart.is_chosen = self._is_chosen
        self.words.grid.go_to(0)

    def _is_chosen(self, mark: Mark) -> bool:
        return bool(mark["topic"] == self.sense)

    def _choose_word(self, place: int) -> None:
        if place >= 0:
            self.word = self.model.ranking.strings("word")[self.words.model.rows[place]]
            self.heading.setText(tr("The senses of {word}", word=self.word))
            self.chart.show_chart(partial(self.model.shares, self.word))
            self.choose_sense(0)

    def choose_sense(self, sense: int) -> None:
        """0 for all."""
        self.sense, lines = sense, self.model.lines
        empty(self._chips)
        if sense:
            self._chips.addWidget(chip(Message("Sense {number}", number=sense), partial(self.choose_sense, 0)))
        for side, panel in zip(SIDES, self.sides, strict=True):
            own = self.model.rows_of(self.word, side)
            rows = own[self._senses[own] == sense] if sense else own
            panel.total = len(own)
            panel.select(Selection(rows[np.argsort(self._senses[rows], kind="stable")], lines.hits()))
        self.chart.update()
