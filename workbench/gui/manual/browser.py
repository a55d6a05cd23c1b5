"""Shows one page of the manual. It loads nothing but the manual's own pictures."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QColor, QImage, QTextBlock, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from workbench.gui.language import tr
from workbench.gui.theme import theme

_MOST_MARKS = 500


def _style() -> str:
    t = theme()
    return f"""
        p, li {{ line-height: 120%; }}
        p.picture {{ line-height: 100%; }}
        h2 {{ margin-top: 22px; }}
        a {{ color: {t.accent}; }}
        code, pre {{ background-color: {t.window}; }}
        pre {{ white-space: pre-wrap; }}
        img {{ max-width: 100%; }}
        table {{ border-collapse: collapse; margin-top: 4px; margin-bottom: 8px; }}
        th, td {{ border: 1px solid {t.line}; padding: 3px 7px; }}
        th {{ background-color: {t.window}; text-align: left; }}
    """


def _marking(cursor: QTextCursor, colour: str) -> Any:
    mark: Any = QTextEdit.ExtraSelection()
    look = QTextCharFormat()
    look.setBackground(QColor(colour))
    mark.cursor, mark.format = cursor, look
    return mark


class Browser(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Page of the manual"))
        self.document().setDocumentMargin(18)
        self.pictures: Mapping[str, QImage] = {}
        self.hits: list[QTextCursor] = []
        self._shown: tuple[str, str, list[str]] = "", "", []
        self._rendered: object = None

    def loadResource(self, kind: int, name: QUrl | str) -> object:
        """An empty picture keeps Qt from looking for the file itself."""
        return self.pictures.get(QUrl(name).toString()) or QImage(1, 1, QImage.Format.Format_Alpha8)

    def show_page(self, html: str, anchor: str, terms: list[str]) -> None:
        """At the anchor, or further down if the first of the terms after it would not be in view."""
        self._shown = html, anchor, terms
        self._render()
        block = self._block_at(anchor)
        self.setTextCursor(QTextCursor(block))
        self._scroll_to(block)
        following = (hit for hit in self.hits if hit.position() >= block.position())
        if first := next(following, None):
            self._go_to(first)

    def unmark(self) -> None:
        self._shown = *self._shown[:2], []
        self._render()

    def next_hit(self, backwards: bool = False) -> None:
        here = self.textCursor().position()
        ordered = self.hits[::-1] if backwards else self.hits
        further = [hit for hit in ordered if (hit.position() < here if backwards else hit.position() > here)]
        if ordered:
            self._go_to((further or ordered)[0])

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and getattr(self, "_rendered", None):
            place = self.verticalScrollBar().value()
            self._render()
            self.scroll_to_place(place)

    def scroll_to_place(self, place: int) -> None:
        self.document().documentLayout().blockBoundingRect(self.document().lastBlock())  # Lays all of it out.
        self.verticalScrollBar().setValue(place)

    def _scroll_to(self, block: QTextBlock) -> None:
        top = self.document().documentLayout().blockBoundingRect(block).top()
        self.scroll_to_place(round(top) - 14 if block.position() else 0)

    def _go_to(self, hit: QTextCursor) -> None:
        (cursor := QTextCursor(hit)).clearSelection()
        self.setTextCursor(cursor)

    def _render(self) -> None:
        html, anchor, terms = self._shown
        if self._rendered != (html, theme()):
            self._rendered = html, theme()
            self.document().setDefaultStyleSheet(_style())
            self.setHtml(html)
        found = (hit for term in terms for hit in islice(self._places_of(term), _MOST_MARKS))
        self.hits = sorted(found, key=QTextCursor.position)
        marks = [_marking(hit, theme().marker) for hit in self.hits]
        if anchor and (block := self._block_at(anchor)).position():
            (whole := QTextCursor(block)).movePosition(
                QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor
            )
            marks.insert(0, _marking(whole, theme().selection))
        self.setExtraSelections(marks)

    def _places_of(self, term: str) -> Iterator[QTextCursor]:
        cursor = self.document().find(term)
        while not cursor.isNull():
            yield cursor
            cursor = self.document().find(term, cursor)

    def _block_at(self, anchor: str) -> QTextBlock:
        """The first, if none has this anchor."""
        block = self.document().begin()
        while anchor and block.isValid():
            if any(anchor in part.format.anchorNames() for part in block.textFormats()[:1]):
                return block
            block = block.next()
        return self.document().begin()
