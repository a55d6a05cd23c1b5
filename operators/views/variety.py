"""Two collections compared. Whatever is clicked above leads to the lines of both below."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QCompleter, QLineEdit, QTabWidget, QWidget

from workbench.charts.plot import Mark
from workbench.data.example_set import ExampleSet
from workbench.gui.background import Background
from workbench.gui.language import later, tr
from workbench.gui.views.chart import ChartCanvas
from workbench.gui.views.explorer import TopicExplorer
from workbench.gui.views.lines import LinesPanel
from workbench.gui.views.lines_model import Selection
from workbench.gui.views.narrowing import Narrowing
from workbench.gui.views.table import TablePanel
from workbench.gui.views.view import Host, View
from workbench.gui.widgets import Chooser, column, complain, framed, label, row, split, tool
from workbench.linguistics.models.variety_model import VarietyModel


class VarietyView(View):
    manual = "window.md#two-collections"

    @classmethod
    def prepare(cls, value: VarietyModel) -> None:
        TopicExplorer.prepare(value)
        _ = value.tables

    def __init__(self, value: VarietyModel, host: Host) -> None:
        super().__init__(value, host)
        self.model = value
        self._background = Background(self, partial(complain, self))
        self.words, self.factors = (
            TablePanel(table, host, what, typed=False, name=name)
            for name, (what, table) in zip((tr("Adapted words"), tr("Factors")), value.tables.items(), strict=True)
        )
        self.pair, self.map = ChartCanvas(later("two words"), titles=True), ChartCanvas(later("map"), titles=True)
        self.fields = [QLineEdit(word) for word in (self.words.examples.values("word") * 2)[:2]]
        for field, name in zip(self.fields, (tr("First word"), tr("Second word")), strict=True):
            field.setAccessibleName(name)
            field.setCompleter(QCompleter(list(value.vocabulary), field))
            field.editingFinished.connect(self._show_pair)
        self.mapped = Chooser(tr("What to map"), [tr("words"), tr("lines")], self._show_map)
        self.sides = [LinesPanel(value.rows, host, later("most typical"), narrow=True) for _ in value.collections]
        for side, name in zip(self.sides, value.collections, strict=True):
            side.bar.addWidget(label(name, "heading"))
        self.caption = label("", "faint")
        self.tabs = QTabWidget(documentMode=True)
        self.tabs.tabBar().setDrawBase(False)
        self.tabs.tabBar().setAccessibleName(tr("Ways to compare"))
        pages = {
            tr("Adapted words"): self.words,
            tr("Factors"): self.factors,
            tr("Two words"): self._page(self.pair, *self.fields),
            tr("Map"): self._page(self.map, self.mapped),
        }
        for title, page in pages.items():
            self.tabs.addTab(framed(column(page, margin=4)), title)
        self.tabs.setCornerWidget(label(value.describe(), "faint"))
        lines = framed(column(self.caption, both := split(*((side, 600) for side in self.sides)), grow=both, spacing=2))
        self.explorer = TopicExplorer(value, host)
        self.explorer.setParent(self)
        self.explorer.hide()
        self.tabs.currentChanged.connect(self._turn)
        self.tabs.addTab(QWidget(), tr("Explorer"))
        self._lines = lines
        self.setLayout(column(split((self.tabs, 330), (lines, 330), upright=True), margin=4))
        self.setFocusProxy(self.words)

        self.words.grid.selectionModel().currentRowChanged.connect(
            lambda index: self._show_word(self.words.examples.values("word")[self.words.model.rows[index.row()]])
        )
        self.factors.grid.selectionModel().currentRowChanged.connect(
            lambda index: self._show_factor(int(self.factors.model.rows[index.row()]))
        )
        for chart in (self.pair, self.map):
            chart.picked.connect(self._pick)
        self._show_pair()
        self._show_map()
        self.words.grid.go_to(0)

    def adopt(self, value: VarietyModel) -> bool:
        return self.explorer.adopt(value)

    def _turn(self) -> None:
        """The Explorer has lines of its own. It is added when first shown, or every tab would get its minimum size."""
        page = self.tabs.currentWidget()
        exploring = self.tabs.currentIndex() == self.tabs.count() - 1
        if exploring and not page.layout():
            page.setLayout(column(self.explorer))
        self._lines.setVisible(not exploring)
        self.explorer.setVisible(exploring)

    def _page(self, chart: ChartCanvas, *controls: QWidget) -> QWidget:
        saving = tool("export-variant", tr("Export…"), lambda: chart.export(self.host), with_text=True)
        return framed(row(framed(column(*controls, saving, None)), chart, grow=chart))

    def _show_pair(self) -> None:
        self.pair.show_chart(partial(self.model.two_words, *(field.text().strip() for field in self.fields)))

    def _show_map(self) -> None:
        self.map.show_chart(self.model.map_of_rows if self.mapped.currentIndex() else self.model.map_of_words)

    def _pick(self, mark: Mark) -> None:
        if mark.get("row") is None:
            self._show_word(mark["label"])
            return
        scores = self.model.scores
        order = np.argsort(((scores - scores[mark["row"]]) ** 2).sum(axis=1), kind="stable")
        self._show(
            tr("The chosen line, and those nearest to it among the factors"), partial(_in_order, self.model.rows, order)
        )

    def _show_word(self, word: str) -> None:
        self._show(
            tr("Lines with “{word}”", word=word),
            partial(Narrowing(only_topic=False, word=word, coloured=False).selection, self.model, None),
        )

    def _show_factor(self, factor: int) -> None:
        narrowing = Narrowing(factor, only_topic=False, pole=1)
        caption = tr("Lines at the positive pole of {factor}, strongest first", factor=self.model.title(factor))
        self._show(caption, partial(narrowing.selection, self.model, None))

    def _show(self, caption: str, select: "partial[Selection]") -> None:
        def show(selection: Selection) -> None:
            self.caption.setText(caption)
            sources, total = self.model.sources, len(self.model.rows)
            for side, wanted, size in zip(
                self.sides,
                (selection.rows < sources, selection.rows >= sources),
                (sources, total - sources),
                strict=True,
            ):
                side.total = size
                side.select(replace(selection, rows=selection.rows[wanted]))

        self._background.do(select, show)


def _in_order(rows: ExampleSet, order: np.ndarray) -> Selection:
    return Selection(order, rows.hits() if rows.is_concordance else None)
