"""The text of an HTML page, apart from what surrounds it on every page of its site."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from workbench.linguistics.formats import inline_markup
from workbench.linguistics.formats.collection import NoText
from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.formats.full_text import blocks_of, full_text
from workbench.linguistics.formats.gutenberg import gutenberg_book
from workbench.linguistics.formats.line_ends import Unwrapper
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Chapter, Origin, Paragraph
from workbench.linguistics.formats.plain_text import heading_chapter

_UNREAD = "script style template noscript svg math iframe object select textarea button rt rp audio video".split()
_BLOCKS = frozenset(
    """address article aside blockquote body caption center dd details dialog div dl dt fieldset figcaption figure
    footer form h1 h2 h3 h4 h5 h6 header hr legend li main menu nav ol p pre section summary table td th tr
    ul""".split()
)
_ROLES_AROUND = ("navigation", "banner", "contentinfo", "complementary", "search", "menu", "dialog")
_CLASSES_AROUND = re.compile(
    r"(?:^|[\s_-])(?:nav|navbar|navigation|navbox|menu|sidebar|footer|masthead|breadcrumbs?|cookies?|consent|share"
    r"|sharing|social|related|advert|advertisement|ads?|promo|newsletter|toc|editsection|skip|pagination)(?:$|[\s_-])",
    re.IGNORECASE,
)
_COMMENTS = re.compile(r"(?:^|\s)(?:comments|comments-area|comment-?list|disqus_thread)(?:$|\s)", re.IGNORECASE)
_SHORTEST_ARTICLE = 500
"""Letters. A page with less besides its comments is a forum, whose text they are."""
_HIDDEN = re.compile(r"display:\s*none|visibility:\s*hidden", re.IGNORECASE)
_FIELDS = {
    "title": ("citation_title", "dc.title", "dcterms.title", "og:title"),
    "author": ("citation_author", "dc.creator", "dcterms.creator", "author"),
    "date": (
        "citation_date",
        "citation_publication_date",
        "article:published_time",
        "datepublished",
        "dc.date",
        "date",
    ),
}
_SURELY_HTML = re.compile(r"</(?:p|a|b|i|em|strong|span|div|li|h\d|blockquote)>|<(?:(?-i:p)|br ?/?)>", re.IGNORECASE)
SIGNS_OF_HTML = rf"{_SURELY_HTML.pattern}|&(?:amp|lt|gt|quot|apos|nbsp|#\d+|#x[\da-f]+);"
_BRACKET = re.compile(r"<(?![!/])(?=([\w:-]+)(?:\s[^<>]*=[^<>]*|\s*/?)>)?")
_NEED_NO_END = frozenset("p br hr img li td tr th dd dt wbr source input meta link html body".split())
_OF_OUR_REPORTS = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"


@dataclass
class _Block:
    text: str
    tag: str
    part: Part | None


def _metadata(tree: Any) -> dict[str, str]:
    stated: dict[str, str] = {}
    for meta in tree.css("meta[content]"):
        own = meta.attributes
        stated.setdefault((own.get("name") or own.get("property") or own.get("itemprop") or "").lower(), own["content"])
    fields = {name: next(filter(None, map(stated.get, keys)), "") for name, keys in _FIELDS.items()}
    if not fields["title"] and (title := tree.css_first("head > title")):
        fields["title"] = title.text()
    return as_metadata({name: " ".join(value.split()) for name, value in fields.items()})


class _Page:
    def __init__(self, body: Any) -> None:
        self.blocks: list[_Block] = []
        self._pieces: list[str] = []
        self._linked = 0
        self._prose = _prose_in(body)
        mains = body.css("main, [role=main]") or body.css("article")
        is_whole = len(mains) == 1 and 2 * _prose_in(mains[0]) >= self._prose
        self._main = mains[0].mem_id if is_whole else None
        self._walk(body)

    def _part(self, node: Any, in_article: bool) -> Part | None:
        own = node.attributes
        names = f"{own.get('class') or ''} {own.get('id') or ''}"
        if "pg-boilerplate" in names:
            return Part.LICENCE
        if "pagenum" in names:
            return Part.RUNNING_HEADS
        if _COMMENTS.search(names) and self._prose - _prose_in(node) >= _SHORTEST_ARTICLE:
            return Part.COMMENTS
        around = (
            node.tag in ("nav", "aside", "menu", "dialog", "form", "footer")
            or (node.tag == "header" and not in_article)
            or (node.tag == "sup" and "reference" in names)
            or own.get("role") in _ROLES_AROUND
            or "hidden" in own
            or _HIDDEN.search(own.get("style") or "")
            or _CLASSES_AROUND.search(names)
        )
        # A wrapper of the whole text may have a name such as "has-sidebar".
        if around and (node.tag in ("nav", "footer") or 2 * _prose_in(node) <= self._prose):
            return Part.NAVIGATION
        return None

    def _walk(self, body: Any) -> None:
        """Without recursion, since tags that were never closed nest deeply."""
        outside = Part.NAVIGATION if self._main else None
        # Each entry: the node, or None for the end of a block; the tag of its block; its part; whether in an article.
        stack: list[tuple[Any, str, Part | None, bool]] = [(None, "", outside, False)]
        stack += [(child, "body", outside, False) for child in reversed(list(body.iter(include_text=True)))]
        asides: list[_Block] = []
        while stack:
            node, block, part, in_article = stack.pop()
            if node is None or node.tag in _BLOCKS:
                self._end_block(block, part)
                self.blocks += asides
                asides = []
            if node is None:
                continue
            if node.tag == "-text":
                text = node.text_content or ""
                self._pieces.append(text if block == "pre" else text.replace("\n", " "))
            elif node.tag == "br":
                self._pieces.append("\n")
            elif node.is_element_node:
                own_part = None if node.mem_id == self._main else part or self._part(node, in_article)
                if node.tag in _BLOCKS:
                    block = node.tag
                    stack.append((None, block, own_part, in_article))
                elif own_part and not part:
                    asides.append(_Block(" ".join(node.text().split()), node.tag, own_part))
                    continue
                elif node.tag == "a" and "href" in node.attributes:
                    self._linked += len("".join(node.text().split()))
                within = in_article or node.tag in ("article", "main", "section")
                stack += [(child, block, own_part, within) for child in reversed(list(node.iter(include_text=True)))]

    def _end_block(self, tag: str, part: Part | None) -> None:
        text = "".join(self._pieces)
        size = len("".join(text.split()))
        if size and self._linked > 0.7 * size and not re.fullmatch(r"h\d", tag) and tag not in ("p", "pre"):
            part = part or Part.NAVIGATION
        if size:
            parts = re.split(r"\n\s*\n", text.strip())
            self.blocks += [_Block(full_text(one).replace("\n\n", "\n"), tag, part) for one in parts]
        self._pieces, self._linked = [], 0


def _prose_in(node: Any) -> int:
    return len("".join(node.text().split())) - sum(len("".join(link.text().split())) for link in node.css("a[href]"))


def _with_only_tags(field: str) -> str:
    """Any other angle bracket is escaped, as that of an address, a formula or an element that is never closed."""
    closed = {name.lower() for name in re.findall(r"</([\w:-]+)\s*>", field)} | _NEED_NO_END

    def escaped(bracket: re.Match[str]) -> str:
        return "<" if (bracket[1] or "").lower() in closed else "&lt;"

    return _BRACKET.sub(escaped, field)


def without_html(field: str, selection: Selection) -> str:
    """Feeds and the exports of web sites have HTML within a field of JSON or XML."""
    if not _SURELY_HTML.search(field):
        return inline_markup.unescaped(field)
    from selectolax.lexbor import LexborHTMLParser

    selection.takes(Part.MARKUP)
    tree = LexborHTMLParser(_with_only_tags(field))
    tree.strip_tags(_UNREAD, recursive=True)
    blocks = _Page(tree.body).blocks if tree.body else []
    return BETWEEN_PARAGRAPHS.join(block.text for block in blocks if block.text)


def read_html(text: str, name: str) -> Iterator[Paragraph]:
    from selectolax.lexbor import LexborHTMLParser

    if _OF_OUR_REPORTS in text[:500]:
        raise NoText("{name} is a report of this program.", name=name)
    # In XHTML these may close themselves. As HTML they would swallow the rest of the page.
    tree = LexborHTMLParser(re.sub(r"<(script|title|a|textarea|iframe)\b([^<>]*)/>", r"<\1\2></\1>", text))
    metadata = _metadata(tree)
    tree.strip_tags(_UNREAD, recursive=True)
    blocks = [block for block in _Page(tree.body).blocks if block.text] if tree.body else []
    full = BETWEEN_PARAGRAPHS.join(block.text for block in blocks)
    book, unwrapper, chapter = gutenberg_book(full), Unwrapper(full), None
    origin = Origin(name, {"source": name} | metadata | (book.metadata if book else {}))
    levels = [block.tag for block in blocks if block.tag in ("h1", "h2", "h3") and not block.part]
    top = min((level for level in set(levels) if levels.count(level) > 1), default="")
    for block, (offset, _) in zip(blocks, blocks_of(full), strict=True):
        unwrapper.unwrap(excerpt := Excerpt(block.text))
        part = (book.part_of(block.text, offset) if book else None) or block.part
        if not part:
            chapter = Chapter(excerpt.text) if block.tag == top else heading_chapter(excerpt.text, chapter)
        yield Paragraph(excerpt.text, origin, None, chapter, offset, excerpt.places, part)
