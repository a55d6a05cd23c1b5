"""The Topic Explorer: topics, their words, their spread over time and groups, and the lines behind all of it."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMenu, QToolButton, QWidget

from workbench.errors import UserError
from workbench.gui.background import Background
from workbench.gui.language import grouped, later, look_up, tr, tr_count, translated
from workbench.gui.views.chart import ChartCanvas
from workbench.gui.views.lines import LinesPanel
from workbench.gui.views.narrowing import Narrowing
from workbench.gui.views.spread import SpreadTabs
from workbench.gui.views.topic_list import TopicList
from workbench.gui.views.view import TABLE_FORMATS, Host, View, export
from workbench.gui.widgets import Chooser, button, chip, column, complain, empty, framed, label, row, split, tip, tool
from workbench.linguistics.models import topic_charts
from workbench.linguistics.models.latent_model import LatentModel
from workbench.linguistics.models.topic_model import TopicModel
from workbench.process.graph import Listing
from workbench.process.questions import Question
from workbench.process.rmp import storable_text
from workbench.wording import Section

_NAMES = "topic_names"


class TopicExplorer(View):
    manual = "window.md#the-topic-explorer"

    @classmethod
    def prepare(cls, value: LatentModel) -> None:
        _ = value.word_weights, value.main_topics, value.token_places, value.topic_names, value.colours, value.is_signed

    def __init__(self, value: LatentModel, host: Host) -> None:
        super().__init__(value, host)
        self.model = value
        self.narrowing = Narrowing(only_topic=not value.is_signed)
        self._background = Background(self, partial(complain, self))

        self._noun, self._nouns = look_up(Section.TERM, value.noun), look_up(Section.TERM, f"{value.noun}s")
        self.topics = TopicList(value)
        self.cloud, self.bars = ChartCanvas(later("word cloud")), ChartCanvas(later("top words"))
        self.spread = SpreadTabs(value, host, lambda: self.narrowing, topic_charts.MEASURES)
        rankings = [tr("by probability") if value.noun == "topic" else tr("by weight"), tr("by distinctiveness")]
        self.ranking = Chooser(tr("Rank the words by"), rankings, self._show_words)
        self.pole = Chooser(tr("Pole"), [tr("both poles"), tr("+ pole"), tr("− pole")], self._show_pole)
        extra = {later("weight"): self._weight}
        self.lines = LinesPanel(value.rows, host, later("most typical"), extra, lambda: self.model.document_topics)  # type: ignore[arg-type]
        self._arrange_panels()

        for chart in (self.cloud, self.bars):
            chart.picked.connect(
                lambda mark: self.narrow(word="" if mark["label"] == self.narrowing.word else mark["label"])
            )
            chart.is_chosen = lambda mark: bool(mark["label"] == self.narrowing.word)
        self.spread.picked.connect(lambda changes: self.narrow(**changes))
        self.pole.setVisible(value.is_signed)
        if value.is_signed:  # Most lines are strongest in the first factor, so counting them would show little.
            self.spread.measure.choose(topic_charts.WEIGHT)
        self.topics.topics.renamed.connect(self._rename)
        self.topics.choose(self.narrowing.topic)
        self.topics.selectionModel().currentChanged.connect(
            lambda index: self.narrow(topic=index.internalId(), only_topic=not value.is_signed)
        )
        self.topics.clicked.connect(lambda: self.narrow(only_topic=not value.is_signed))
        self.setFocusProxy(self.topics)
        self._show_words()
        self._show_lines()

    def _arrange_panels(self) -> None:
        def saving(chart: ChartCanvas, text: str) -> QWidget:
            widget = tool(
                "export-variant",
                tr("Export the {chart}", chart=chart.accessibleName()),
                lambda: chart.export(self.host),
            )
            widget.setText(text)
            widget.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            return widget

        tables = tool("export-variant", tr("Export the model's tables"), lambda: None)
        menu = QMenu(tables)
        noun, nouns = self._noun, self._nouns
        for text, name, table in (
            (nouns, f"{self.model.noun}s", "overview"),
            (tr("{topic} words", topic=noun), f"{self.model.noun} words", "topic_words"),
            (tr("document {topics}", topics=nouns), f"document {self.model.noun}s", "document_topics"),
        ):
            menu.addAction(f"{text[0].upper()}{text[1:]}…", partial(self._export, name, table))
        tables.setMenu(menu)
        tables.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        naming = tool(
            "pencil-outline", tr("Name the {topic}", topic=noun), lambda: self.topics.edit(self.topics.currentIndex())
        )
        heading = row(
            label(f"{grouped(self.model.topic_count)} {noun if self.model.topic_count == 1 else nouns}", "heading"),
            None,
            naming,
            tables,
            spacing=0,
        )
        empty_rows = int((self.model.main_topics < 0).sum())
        note = tr("Percentages are shares {of_what}.", of_what=self.model.share_label)
        if self.model.stability is not None:
            note += " " + tr("↻ is how much of a topic recurs with other seeds, beyond chance.")
        if empty_rows:
            note += " " + tr_count(
                empty_rows,
                "In no {topic}: {n} line without words.",
                "In no {topic}: {n} lines without words.",
                topic=noun,
            )
        correcting = button(tr("Correct…"), lambda: self.host.continue_with("corpus:topics_to_senses"))
        correcting.setToolTip(tip(tr("Merge and split the topics, and move lines, with Topics to Senses.")))
        is_like_noise = isinstance(self.model, TopicModel) and self.model.is_like_noise
        caution = tr("These topics may be noise: they predict held-out lines no better than word frequencies.")
        parts: tuple[QWidget | QLayout, ...] = (
            heading,
            *([label(caution, "bad", wrap=True)] if is_like_noise else []),
            self.topics,
            *([correcting] if isinstance(self.model, TopicModel) else []),
            label(note, "faint", wrap=True),
        )
        left = framed(column(*parts, spacing=4, grow=self.topics))

        charts = split((self.cloud, 260), (self.bars, 230))
        charts.setHandleWidth(0)
        setting = tool("image-edit-outline", tr("Set the words for a paper"), lambda: None)
        setting.setMenu(figures := QMenu(setting))
        setting.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        for text, key in ((tr("Cloud"), "corpus:word_cloud"), (tr("Bars"), "corpus:top_words")):
            figures.addAction(text, partial(self._ask_for_words, key))
        head = row(
            label(tr("Words"), "heading"),
            self.ranking,
            self.pole,
            None,
            saving(self.cloud, tr("Cloud")),
            saving(self.bars, tr("Bars")),
            setting,
            spacing=6,
        )
        words = framed(column(head, charts, margin=5, spacing=2, grow=charts), "card")
        spread = framed(column(self.spread, margin=3), "card")
        right = split((split((words, 500), (spread, 590)), 290), (self.lines, 350), upright=True)
        whole = split((left, 255), (right, 1090))
        whole.setStretchFactor(0, 0)
        self.setLayout(column(whole, margin=6))

    def _ask_for_words(self, key: str) -> None:
        topic, ranking = self.model.numbers[self.narrowing.topic], topic_charts.RANKINGS[self.ranking.currentIndex()]
        self.host.ask(Question(key, {"model": self.host.outlet}, {"topics": str(topic), "rank_by": ranking}))

    def adopt(self, value: LatentModel) -> bool:
        old = self.model
        same = (
            value.settings == old.settings
            and value.vocabulary == old.vocabulary
            and value.rows.table.equals(old.rows.table)
        )
        if not (same and (value.word_weights == old.word_weights).all()):
            return False
        if value.topic_names != old.topic_names:
            self._show_names(value)
        return True

    def narrow(self, **changes: Any) -> None:
        old = self.narrowing
        self.narrowing = replace(self.narrowing, **changes)
        if self.narrowing.topic != old.topic:
            self.narrowing = replace(self.narrowing, word="")
            self.topics.choose(self.narrowing.topic)
            self._show_words()
            self.spread.draw(stack_too=False)
        if self.narrowing != old:
            self._show_lines()

    def _weight(self, line: int) -> str | None:
        weight = self.model.row_weights[line, self.narrowing.topic]
        return f"{weight:.2f}" if self.model.main_topics[line] >= 0 else None

    def _show_pole(self) -> None:
        self.narrow(pole=(0, 1, -1)[self.pole.currentIndex()])
        self._show_words()

    def _show_words(self) -> None:
        ranking = topic_charts.RANKINGS[self.ranking.currentIndex()]
        for chart, kind, words in ((self.cloud, "cloud", 40), (self.bars, "bars", 12)):
            chart.show_chart(
                partial(
                    topic_charts.word_chart,
                    self.model,
                    kind,
                    [self.narrowing.topic],
                    words,
                    ranking,
                    self.narrowing.pole,
                )
            )

    def _show_lines(self) -> None:
        narrowing = self.narrowing
        chips: list[tuple[str, dict[str, Any]]] = [
            (translated(self.model.title(narrowing.topic)) if narrowing.only_topic else "", {"only_topic": False}),
            (narrowing.word and tr("“{word}”", word=narrowing.word), {"word": ""}),
            (narrowing.period, {"period": ""}),
            (": ".join(narrowing.group or ()), {"group": None}),
        ]
        empty(self.lines.bar)
        self.lines.bar.addWidget(label(tr("Lines"), "heading"))
        for text, change in chips:
            if text:
                self.lines.bar.addWidget(chip(text, partial(self.narrow, **change)))
        for chart in (self.cloud, self.bars):
            chart.update()
        self.spread.show_choice()
        self._background.do(partial(narrowing.selection, self.model, self.spread.periods), self.lines.select)

    def _rename(self, topic: int, name: str) -> None:
        try:
            names = dict(self.host.setting(_NAMES)) | {storable_text(self.model.signature(topic)): storable_text(name)}
        except UserError as error:
            complain(self, tr("The name cannot be kept. {reason}", reason=error))
            return
        names = {signature: name for signature, name in names.items() if name}
        self._show_names(self.model.named(names))
        self.host.set_parameter(_NAMES, Listing("list", tuple(names.items())), "Name a topic")

    def _show_names(self, model: LatentModel) -> None:
        self.model = self.spread.model = model
        self.topics.show_model(model)
        self._show_words()
        self.spread.draw()
        self._show_lines()

    def _export(self, name: str, table: str) -> None:
        make = getattr(self.model, table)
        export(self, self.host, name, TABLE_FORMATS, lambda: make().exports())
