"""One sense: its name and definition to edit, and its patterns, collocates and examples."""

import html
from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import QUrl, Signal
from PySide6.QtWidgets import QFrame, QLineEdit, QTextBrowser

from workbench.gui.background import Background
from workbench.gui.language import tr, translated
from workbench.gui.theme import theme
from workbench.gui.widgets import ANY, column, row
from workbench.linguistics.corpus.citing import Example, examples_of
from workbench.linguistics.models.senses.describing import Pattern
from workbench.linguistics.models.senses.sense_model import SenseModel

_PATTERNS, _COLLOCATES, _EXAMPLES = 6, 12, 3
Link = tuple[str, str | int]
"""`pattern` or `word` with its text, or `row` with its number."""


class Portrait(QFrame):
    described = Signal(int, str, str)
    """A sense's number, name and definition."""
    followed = Signal(ANY)

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.name = QLineEdit(maxLength=80)
        self.name.setAccessibleName(tr("Name of the sense"))
        self.definition = QLineEdit(placeholderText=tr("Your definition"))
        self.definition.setAccessibleName(tr("Definition"))
        self.page = QTextBrowser(openLinks=False, tabChangesFocus=True)
        self.page.setAccessibleName(tr("Patterns, collocates and examples"))
        self.page.setStyleSheet("QTextBrowser { border: none; }")
        self.page.anchorClicked.connect(self._follow)
        self.name.setMaximumWidth(190)
        self.setLayout(column(row(self.name, self.definition), self.page, margin=5, grow=self.page, spacing=3))
        self._number = 0
        self._links: list[Link] = []
        self._background = Background(self, self.page.setPlainText)
        for field in (self.name, self.definition):
            field.editingFinished.connect(self.save)

    def save(self) -> None:
        if self.name.isModified() or self.definition.isModified():
            for field in (self.name, self.definition):
                field.setModified(False)
            self.described.emit(self._number, self.name.text(), self.definition.text())

    def show_sense(self, model: SenseModel, sense: int) -> None:
        own = model.senses[sense]
        for field, text in ((self.name, own.name), (self.definition, own.definition)):
            if own.number != self._number or not (field.isModified() or field.text() == text):
                field.setText(text)
                field.setCursorPosition(0)
        self._number = own.number
        self.name.setPlaceholderText(tr("A name for {sense}", sense=model.numbered(own.number)))
        self._background.do(partial(_Page, model, sense), self._show)

    def _show(self, page: "_Page") -> None:
        self._links = page.links
        self.page.setHtml(page.html)

    def _follow(self, address: QUrl) -> None:
        self.followed.emit(self._links[int(address.fragment())])


class _Page:
    def __init__(self, model: SenseModel, sense: int) -> None:
        self.links: list[Link] = []
        self._model = model
        if not model.sizes[sense]:
            self.html = self._faint(tr("No line has this sense. Select some, and press its number."))
            return
        words = [model.vocabulary[word] for word in model.top_words(sense, _COLLOCATES)]
        parts = [
            self._list(tr("Patterns"), map(self._pattern, model.cited_patterns(sense, _PATTERNS))),
            self._list(tr("Collocates"), (self._link(html.escape(word), ("word", word)) for word in words)),
            *(
                self._example(one, "★" if model.is_starred[one.row] else "•")
                for one in model.examples(sense, _EXAMPLES)
            ),
        ]
        if (first := model.first_row(sense)) is not None:
            heading = tr("First attestation") if model.is_checked[first] else tr("First attestation (unchecked)")
            parts.append(self._example(examples_of(model.rows, [first])[0], f"<b>{html.escape(heading)}:</b>"))
        self.html = "".join(f'<p style="margin: 0 0 4px 0">{part}</p>' for part in parts if part)

    def _faint(self, text: str) -> str:
        return f'<span style="color: {theme().faint}">{html.escape(translated(text))}</span>'

    def _link(self, markup: str, link: Link, colour: str = "") -> str:
        self.links.append(link)
        style = f"text-decoration: none; color: {colour or theme().accent}"
        return f'<a href="#{len(self.links) - 1}" style="{style}">{markup}</a>'

    def _pattern(self, pattern: Pattern) -> str:
        return self._link(html.escape(pattern.text), ("pattern", pattern.words))

    def _list(self, heading: str, items: Iterable[str]) -> str:
        text = " · ".join(items)
        return text and f"<b>{html.escape(heading)}:</b> {text}"

    def _example(self, example: Example, mark: str) -> str:
        left, hit, right = map(html.escape, (example.left, example.hit, example.right))
        sentence = self._link(f"{left}<b>{hit}</b>{right}", ("row", example.row), theme().ink)
        return f"{mark} {sentence} {self._faint(example.work)}"
