"""The pages of the manual: the files of `docs/`, and one for each operator. No widget is touched here."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from workbench.files import shipped
from workbench.gui import manual_addresses
from workbench.gui.language import look_up, tr
from workbench.gui.panels.help import parameter_help, summary_and_ports
from workbench.gui.picker import summary
from workbench.gui.theme import family_rank
from workbench.process import Operator
from workbench.process.operator import Root
from workbench.process.registry import operators
from workbench.wording import Section as Catalogue

_FIRST = "asking window corpora queries words senses labels tables methods command-line python formats".split()
"""The order of the contents. Other files follow."""
_PICTURE_WIDTH = 720
_MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")


@dataclass
class Section:
    """What a search finds as one."""

    address: str
    title: str
    text: str = ""


@dataclass(frozen=True)
class Page:
    name: str
    title: str
    html: str
    sections: list[Section]
    operator: type[Operator] | None = None

    @property
    def family(self) -> str:
        """The address of its operator's family in the list of all."""
        return f"{manual_addresses.REFERENCE}#{slug(self.operator.family())}" if self.operator else ""

    def heading(self, section: Section) -> str:
        return self.title if section is self.sections[0] else f"{self.title} › {section.title}"


@dataclass(frozen=True)
class Manual:
    pages: dict[str, Page]
    pictures: dict[str, QImage] = field(default_factory=dict)

    def resolved(self, address: str) -> str:
        """In `docs/`, all operators are on one page."""
        name, anchor = manual_addresses.split(address)
        if name == manual_addresses.REFERENCE:
            own = (page.name for page in self.pages.values() if page.operator and slug(page.title) == anchor)
            return next(own, address)
        return address

    def has(self, address: str) -> bool:
        address = self.resolved(address)
        page = self.pages.get(manual_addresses.split(address)[0])
        return page is not None and address in (page.name, *(section.address for section in page.sections))


def slug(heading: str) -> str:
    """The anchor that GitHub gives a heading, which is what the links in `docs/` name."""
    return re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-")


def _plain(inline: Token) -> str:
    return "".join(" " if child.type == "softbreak" else child.content for child in inline.children or ())


def _text_of(tokens: Sequence[Token]) -> str:
    return " ".join(_plain(token) if token.type == "inline" else token.content for token in tokens if token.content)


def _rendered(tokens: Sequence[Token]) -> str:
    return str(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))


def _page(name: str, markdown: str) -> Page:
    tokens, sections = _MARKDOWN.parse(markdown), [Section(name, name)]
    for token, following in zip(tokens, [*tokens[1:], None], strict=True):
        if token.type == "heading_open" and following:
            token.attrSet("id", anchor := slug(_plain(following)))
            sections.append(Section(f"{name}#{anchor}", _plain(following)))
        elif token.type == "paragraph_open" and following and following.content.startswith("!["):
            token.attrSet("class", "picture")
        elif token.content and (sections[-1].text or token.content != sections[-1].title):
            sections[-1].text += " " + _text_of([token])
    sections = sections[1:] or sections
    return Page(name, sections[0].title, _rendered(tokens), sections)


def _link(address: str, text: str) -> str:
    return f'<a href="{html.escape(address)}">{html.escape(text)}</a>'


def _mentions(operator: type[Operator], documents: Sequence[Page]) -> Iterator[str]:
    """A title of one ordinary word, such as Sort, may just begin a sentence."""
    before = r"(?<=[a-z,] )" if operator.title.istitle() and " " not in operator.title else r"(?<!\w)"
    named = re.compile(rf"{before}{re.escape(operator.title)}(?!\w| [A-Z])")
    for page in documents:
        for section in page.sections:
            if section.title == operator.title or (operator.title in section.text and named.search(section.text)):
                yield _link(section.address, page.heading(section))


def _operator_page(operator: type[Operator], documents: Sequence[Page]) -> Page:
    name, tokens = manual_addresses.of_operator(operator.key), _MARKDOWN.parse(summary_and_ports(operator, "##"))
    parts = [f"<h1>{html.escape(operator.title)}</h1>", _rendered(tokens)]
    sections = [Section(name, operator.title, f"{_text_of(tokens)} {operator.keywords} {operator.key}")]
    if operator.parameters:
        parts.append(f"<h2>{tr('Parameters')}</h2>")
    for parameter in operator.parameters:
        tokens = _MARKDOWN.parse(parameter_help(parameter, longest=1000))
        tokens[0].attrSet("id", parameter.key)
        parts.append(_rendered(tokens))
        label = look_up(Catalogue.LABEL, parameter.label)
        sections.append(Section(manual_addresses.of_operator(operator.key, parameter.key), label, _text_of(tokens)))
    mentions, cited = list(_mentions(operator, documents)), list(map(html.escape, operator.cites))
    for heading, items in ((tr("See also"), mentions), (tr("Publications"), cited)):
        if items:
            parts.append(f"<h2>{heading}</h2><ul>{''.join(f'<li>{item}</li>' for item in items)}</ul>")
    return Page(name, operator.title, "".join(parts), sections, operator)


def _family_title(operator: type[Operator]) -> str:
    return look_up(Catalogue.TERM, operator.family()).capitalize()


def _overview(ordered: Sequence[type[Operator]]) -> Page:
    parts, sections = [f"<h1>{tr('Operators')}</h1>"], [Section(manual_addresses.REFERENCE, tr("Operators"))]
    for family, own in groupby(ordered, lambda operator: operator.family()):
        members = list(own)
        sections.append(Section(f"{manual_addresses.REFERENCE}#{slug(family)}", _family_title(members[0])))
        lines = (
            f"{_link(manual_addresses.of_operator(one.key), one.title)}: {html.escape(summary(one))}" for one in members
        )
        parts.append(f'<h2 id="{slug(family)}">{html.escape(sections[-1].title)}</h2><p>{"<br>".join(lines)}</p>')
    return Page(manual_addresses.REFERENCE, tr("Operators"), "".join(parts), sections)


def _picture(file: Path, pixel_ratio: float) -> QImage:
    picture = QImage(str(file))
    width = min(picture.width(), _PICTURE_WIDTH)
    picture = picture.scaledToWidth(round(width * pixel_ratio), Qt.TransformationMode.SmoothTransformation)
    picture.setDevicePixelRatio(pixel_ratio)
    return picture


def read_manual(pixel_ratio: float = 1.0) -> Manual:
    """The operators' pages are in the window's language. It takes too long for the window's own thread."""
    folder = shipped("docs")
    files = sorted(folder.glob("*.md"), key=lambda file: ([*_FIRST, file.stem].index(file.stem), file.stem))
    documents = [_page(file.name, file.read_text("utf-8")) for file in files if file.name != manual_addresses.REFERENCE]
    ordered = sorted(operators().values(), key=lambda one: (family_rank(one.family()), one.title))
    pages = [*documents, _overview(ordered), *(_operator_page(operator, documents) for operator in (*ordered, Root))]
    pictures = {f"images/{file.name}": _picture(file, pixel_ratio) for file in folder.glob("images/*.png")}
    return Manual({page.name: page for page in pages}, pictures)
