"""The query and the buttons above a corpus and above a concordance."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QMenu, QToolBar, QToolButton, QWidget

from workbench.data.example_set import ExampleSet
from workbench.data.periods import time_attribute
from workbench.errors import UserError
from workbench.gui.asking import questions
from workbench.gui.asking.comparing import ComparePopup
from workbench.gui.asking.questions import OfLines, OfQuery
from workbench.gui.language import tr
from workbench.gui.theme import operator_icon
from workbench.gui.widgets import ANY, button, caption, column, label, query_field, row, tip
from workbench.linguistics.corpus.overview import dividing_attributes
from workbench.linguistics.corpus.search.queries import parse_query
from workbench.linguistics.corpus.units import numbered
from workbench.process.questions import Outlet, Question
from workbench.process.usual_questions import lines_of

_OF_A_HIT = ("match", "original", "page", "target", "collocate", "lemmas", "tags", "marked text", "matched words")


def _tool_bar(name: str) -> QToolBar:
    tools = QToolBar(iconSize=QSize(16, 16), toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
    tools.setAccessibleName(name)
    tools.setStyleSheet("QToolBar { padding: 0; } QToolBarExtension { padding: 0; background: palette(mid); }")
    return tools


class Bar(QWidget):
    asked = Signal(ANY)
    """With a function that makes the question, or raises a UserError."""

    def __init__(self) -> None:
        super().__init__()
        self.query = query_field()
        self.tools = _tool_bar(tr("Questions"))
        self.setFocusProxy(self.query)

    def _offer(self, text: str, key: str, about: str, question: Callable[[], Question], lack: str = "") -> QAction:
        """With the operator's icon. `lack` says why it cannot be asked."""
        action = self.tools.addAction(caption(text), lambda: self.asked.emit(question))
        if key:
            action.setIcon(operator_icon(key))
        action.setToolTip(tip(lack or about))
        action.setEnabled(not lack)
        return action

    def _menu(self, text: str, key: str) -> QMenu:
        action, menu = self.tools.addAction(caption(text)), QMenu(self)
        if key:
            action.setIcon(operator_icon(key))
        action.setMenu(menu)
        opener = self.tools.widgetForAction(action)
        assert isinstance(opener, QToolButton)
        opener.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        opener.setStyleSheet("padding-right: 13px;")
        return menu

    def _entry(self, menu: QMenu, text: str, question: Callable[[], Question]) -> None:
        menu.addAction(caption(text), lambda: self.asked.emit(question))


class CorpusBar(Bar):
    def __init__(self, corpus: ExampleSet, outlet: Callable[[], Outlet]) -> None:
        super().__init__()
        self._corpus, self._outlet = corpus, outlet
        search = partial(self.asked.emit, self._search)
        self.query.returnPressed.connect(search)
        about = tr("All words with their frequencies")
        self._offer(tr("Word list"), "corpus:word_list", about, lambda: questions.word_list(outlet()))
        n_grams = self._menu(tr("n-grams"), "corpus:n_gram_list")
        for size in range(2, 7):
            self._entry(n_grams, tr("{count} words", count=size), partial(self._n_grams, size))
        self.key_words = self._menu(tr("Key words of"), "corpus:keyness")
        self.key_words.aboutToShow.connect(self._list_parts)
        self.setLayout(row(self.query, button(tr("Search"), search, primary=True), self.tools, grow=self.query))

    def _search(self) -> Question:
        parse_query(self.query.text())
        return lines_of(self._outlet(), self.query.text().strip())

    def _n_grams(self, size: int) -> Question:
        return questions.n_grams(self._outlet(), size)

    def _key_words(self, attribute: str, value: str) -> Question:
        return questions.key_words(self._outlet(), attribute, value)

    def _list_parts(self) -> None:
        if not self.key_words.isEmpty():
            return
        metadata = self._corpus.metadata()
        for place, name in enumerate(dividing_attributes(metadata)):
            if not place:
                self.key_words.addAction(caption(name)).setEnabled(False)
            elif place == 1:
                self.key_words.addSeparator()
            menu = self.key_words.addMenu(caption(name)) if place else self.key_words
            for value in sorted(filter(None, numbered(metadata, name)[1]), key=str.casefold):
                self._entry(menu, value[:80], partial(self._key_words, name, value))
        if self.key_words.isEmpty():
            self.key_words.addAction(
                tr("The texts have no genre or the like. Give them one under Metadata.")
            ).setEnabled(False)


class LinesBar(Bar):
    query_changed = Signal(str)

    def __init__(self, lines: ExampleSet, of: Callable[[], OfLines], query: str | None) -> None:
        """Without a query, the lines were read from a file."""
        super().__init__()
        self._lines, self._of = lines, of
        search = button(tr("Search"), self._search, primary=True)
        self.query.returnPressed.connect(self._search)
        self.query.setText(query or "")
        self.query.setCursorPosition(0)
        if query is None:
            self.query.hide()
            search.hide()
        self._offer_frequencies(is_query := isinstance(of(), OfQuery))
        frequencies, self.tools = self.tools, _tool_bar(tr("Further questions"))
        is_empty = "" if len(lines) else tr("There are no lines.")
        lacks_corpus = "" if is_query else tr("This needs all hits of a query in a connected corpus.")
        self._offer(
            tr("Over time"),
            "corpus:frequency_over_time",
            tr("Hits per million words in each period"),
            lambda: self._of_query().over_time(),
            lacks_corpus or self._lack("date"),
        )
        self._offer(
            tr("Dispersion"),
            "corpus:dispersion_plot",
            tr("Where in the texts the hits lie"),
            lambda: self._of_query().dispersion(),
            lacks_corpus,
        )
        self._offer(
            tr("Collocates"),
            "corpus:word_profiles",
            tr("The words that keep the hits company"),
            lambda: of().collocates(),
            is_empty,
        )
        self._offer(
            tr("Senses"), "corpus:find_senses", tr("Sort the lines by their meaning"), lambda: of().senses(), is_empty
        )
        is_small = tr("There are few lines already.") if len(lines) <= questions.SAMPLE_SIZE else ""
        self._offer(
            tr("Sample"),
            "sample",
            tr("{n} of the lines, drawn at random", n=questions.SAMPLE_SIZE),
            lambda: of().sample(),
            is_small,
        )
        self._comparing = self.tools.addAction(operator_icon("corpus:keyness"), tr("Compare…"), self._compare)
        self._comparing.setIconText(self._comparing.text())  # With its dots.
        self._comparing.setEnabled(is_query)
        self._comparing.setToolTip(tip(lacks_corpus or tr("With another word, or between two periods")))
        for tools in (frequencies, self.tools):  # Or one stays squeezed after they have been put above each other.
            tools.setMinimumHeight(tools.sizeHint().height())
        self._both = row(frequencies, self.tools, grow=self.tools, spacing=2)
        self._needed = frequencies.sizeHint().width() + self.tools.sizeHint().width()
        self.setLayout(column(row(self.query, search, grow=self.query), self._both, spacing=2))

    def resizeEvent(self, event: object) -> None:
        directions = QBoxLayout.Direction
        self._both.setDirection(directions.TopToBottom if self.width() < self._needed + 40 else directions.LeftToRight)

    def _of_query(self) -> OfQuery:
        if not isinstance(found := self._of(), OfQuery):
            raise UserError("The process has changed since this result was made. Run it again first.")
        return found

    def _lack(self, name: str) -> str:
        lines = self._lines
        if name == "date":
            return "" if time_attribute(lines) else tr("The lines have no dates.")
        return (
            ""
            if name in lines and lines.table[name].null_count < len(lines)
            else tr("The lines have no {name}.", name=name)
        )

    def _offer_frequencies(self, is_query: bool) -> None:
        of = self._of
        about = tr("All hits, and their rate per million words") if is_query else tr("The number of these lines")
        self.tools.addWidget(label(tr("Frequency by") if is_query else tr("Lines by"), "faint"))
        self._offer(tr("Form"), "", about, lambda: of().by_form())
        self._offer(tr("Author"), "", about, lambda: of().by_attribute("author"), self._lack("author"))
        self._offer(tr("Genre"), "", about, lambda: of().by_attribute("genre"), self._lack("genre"))
        dates = found.name if (found := time_attribute(self._lines)) else ""
        self._offer(tr("Decade"), "", about, lambda: of().by_decade(dates), self._lack("date"))
        more = self._menu(tr("More"), "")
        of_tokens = [
            (tr("Lemma"), "lemma", 0),
            (tr("Part of speech"), "tag", 0),
            (tr("Word before"), "word form", -1),
            (tr("Word after"), "word form", 1),
        ]
        for text, what, position in of_tokens if is_query else ():
            self._entry(more, text, partial(self._by_token, what, position))
        more.addSeparator()
        for name in dict.fromkeys(["document", *dividing_attributes(self._lines)]):
            if name not in ("genre", "author", *_OF_A_HIT) and name in self._lines:
                self._entry(more, name, partial(self._by_attribute, name))

    def _by_token(self, what: str, position: int) -> Question:
        return self._of_query().by_token(what, position)

    def _by_attribute(self, name: str) -> Question:
        return self._of().by_attribute(name)

    def _search(self) -> None:
        self.query_changed.emit(self.query.text().strip())

    def _compare(self) -> None:
        popup = ComparePopup(self, self._lines, self._of_query)
        popup.asked.connect(lambda question: self.asked.emit(lambda: question))
        opener = self.tools.widgetForAction(self._comparing)
        popup.open_below(opener if opener.isVisible() else self.query)
