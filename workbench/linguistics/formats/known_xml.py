"""XML formats that hold their text several times, in attributes, or among much else. Each is cut down to its text."""

import re
from collections.abc import Callable, Iterator
from itertools import chain, groupby

from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.formats.line_ends import Unwrapper
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.parts import Part
from workbench.linguistics.formats.passages import Origin, Paragraph, Word, from_words
from workbench.linguistics.formats.proiel import read_proiel
from workbench.linguistics.formats.tei.elements import XML_LANG, Element, below, name_of, text_in, within

_BESIDE_THE_TEXT = {"header", "footer", "page-number", "catch-word", "signature-mark"}
_NOT_IN_FOLIAS_TEXT = ("metadata", "original", "suggestion", "alt", "altlayers", "str", "morpheme", "foreign-data")
_MOST_OF = 0.7
"""Of a text's characters. With fewer, its marked parts are only some of it."""
_BLOCKS_OF_JATS = ("article-title", "title", "p", "verse-line", "term", "body")


def _origin(name: str, fields: dict[str, str]) -> Origin:
    return Origin(name, {"source": name} | as_metadata(fields))


def _text(element: Element | None) -> str:
    return "" if element is None else " ".join(text_in(element).split())


def _unwrapped(blocks: list[tuple[list[str], Part | None]], name: str) -> Iterator[Paragraph]:
    """From the lines of each block of a scanned page."""
    unwrapper, origin = Unwrapper("\n".join(line for lines, _ in blocks for line in lines)), _origin(name, {})
    for lines, part in blocks:
        unwrapper.unwrap(excerpt := Excerpt("\n".join(filter(None, map(str.strip, lines)))))
        if excerpt.text:
            yield Paragraph(excerpt.text, origin, part=part)


def _read_alto(root: Element, name: str) -> Iterator[Paragraph]:
    def written(line: Element) -> str:
        words = " ".join(word.get("CONTENT", "") for word in below(line, "String"))
        return words if line.find("{*}HYP") is None else words.removesuffix("-") + "¬"

    def part(block: Element) -> Part | None:
        return Part.RUNNING_HEADS if within(block, "TopMargin", "BottomMargin") else None

    blocks = [(list(map(written, below(block, "TextLine"))), part(block)) for block in below(root, "TextBlock")]
    return _unwrapped(blocks, name)


def _read_page(root: Element, name: str) -> Iterator[Paragraph]:
    """PAGE has the text of a region again in its lines, words and letters."""

    def written(element: Element) -> str:
        own = element.find("{*}TextEquiv/{*}Unicode")
        return _text(own) or " ".join(map(written, element.iterchildren("{*}Word")))

    def lines(region: Element) -> list[str]:
        found = list(map(written, region.iterchildren("{*}TextLine")))
        return found if any(found) else (region.findtext("{*}TextEquiv/{*}Unicode") or "").strip().split("\n")

    def rank(reference: Element) -> str:
        """Groups may lie within groups."""
        return "".join(one.get("index", "").zfill(9) for one in [reference, *reference.iterancestors()][::-1])

    order = {one.get("regionRef"): rank(one) for one in below(root, "RegionRefIndexed")}
    regions = sorted(below(root, "TextRegion", "TableCell"), key=lambda region: order.get(region.get("id"), "last"))
    parts = (Part.RUNNING_HEADS if region.get("type") in _BESIDE_THE_TEXT else None for region in regions)
    return _unwrapped(list(zip(map(lines, regions), parts, strict=True)), name)


def _in_folia(element: Element) -> str:
    """Its own text, as corrected."""
    found = element.iterfind("{*}t"), element.iterfind("{*}correction/{*}new/{*}t")
    texts = sorted(chain(*found), key=lambda one: one.get("class", "current") != "current")
    return next(map(_text, texts), "")


def _folia_class(word: Element, kind: str) -> str:
    found = (one.get("class", "") for one in word.iterfind(f"{{*}}{kind}"))
    return next((one for one in found if one != "_"), "")


def _folia_words(sentence: Element) -> Iterator[Word]:
    is_glued = False
    for word in below(sentence, "w"):
        if form := _in_folia(word):
            yield Word(form, _folia_class(word, "lemma"), _folia_class(word, "pos"), is_glued)
            is_glued = word.get("space") == "no"


def _folia_paragraphs(element: Element, origin: Origin) -> Iterator[Paragraph]:
    """From the finest level that has the text."""
    children = [child for child in element if name_of(child) != "t"]
    inner: list[Paragraph]
    if any(name_of(child) == "w" for child in children) or name_of(element) == "s":
        words = list(_folia_words(element))
        inner = [from_words([words], origin)] if words else []
    elif children and all(name_of(child) == "s" and child.find("{*}w") is not None for child in children):
        inner = [from_words((list(_folia_words(child)) for child in children), origin)]
    else:
        inner = [paragraph for child in children for paragraph in _folia_paragraphs(child, origin)]
    own = _in_folia(element)
    if sum(len(paragraph.text.replace(" ", "")) for paragraph in inner) < _MOST_OF * len(own.replace(" ", "")):
        inner = [Paragraph(own, origin)]
    yield from (paragraph for paragraph in inner if paragraph.text)


def _read_folia(root: Element, name: str) -> Iterator[Paragraph]:
    origin = _origin(name, {one.get("id", ""): _text(one) for one in below(root, "meta")})
    for other in list(below(root, *_NOT_IN_FOLIAS_TEXT)):
        other.clear()
    for line_break in below(root, "br", "whitespace", "t-hspace", "t-whitespace"):
        line_break.text = " "
    return _folia_paragraphs(root, origin)


def _read_naf(root: Element, name: str) -> Iterator[Paragraph]:
    """And KAF, its forerunner. A term describes its word, if it has only one."""
    about = next(below(root, "fileDesc"), root)
    fields = {"date": about.get("creationtime", ""), "language": root.get(XML_LANG, "")}
    origin = _origin(name, fields | {field: about.get(field, "") for field in ("title", "author")})
    terms = {own[0].get("id"): term for term in below(root, "term") if len(own := term.findall("span/target")) == 1}

    def word(token: Element) -> Word:
        term = terms.get(token.get("id") or token.get("wid"), token)
        return Word(_text(token), term.get("lemma", ""), term.get("morphofeat") or term.get("pos", ""))

    tokens = [token for token in below(root, "wf") if _text(token)]
    for _, paragraph in groupby(tokens, lambda token: token.get("para")):
        sentences = groupby(paragraph, lambda token: token.get("sent"))
        yield from_words((list(map(word, sentence)) for _, sentence in sentences), origin)
    if not tokens:
        lines = map(str.strip, (root.findtext("raw") or "").split("\n"))
        yield from (Paragraph(line, origin) for line in lines if line)


def _read_jats(root: Element, name: str) -> Iterator[Paragraph]:
    """A journal's article: its title, abstract, body, notes and appendices, without formulas, tables and references."""
    about = root.findall("front/article-meta")[0]
    people = about.findall("contrib-group/contrib[@contrib-type='author']/name")
    names = (f"{_text(one.find('given-names'))} {_text(one.find('surname'))}".strip() for one in people)
    years = filter(None, map(_text, about.iterfind("pub-date/year")))
    title, journal = about.find("title-group/article-title"), root.find("front//journal-title")
    fields = {"title": _text(title), "author": "; ".join(names), "date": min(years, default="")}
    origin = _origin(name, fields | {"journal": _text(journal), "language": root.get(XML_LANG, "")})
    for other in list(below(root, "math", "tex-math", "table", "xref")):
        if name_of(other) != "xref" or not re.search(r"[^\W\d]|\d{4}", _text(other)):  # Not the number of a source.
            other.clear(keep_tail=True)  # type: ignore[call-arg]
    for label in below(root, "label", "object-id", "speaker", "break"):
        label.text = " "
    parts = chain.from_iterable(map(root.iterfind, ("body", "back/fn-group", "back/app-group")))
    for part in (*([] if title is None else [title]), *about.iterfind("abstract"), *parts):
        blocks = list(below(part, *_BLOCKS_OF_JATS))
        texts = []
        for block in reversed(blocks):  # A list or a caption may stand within a paragraph.
            texts.append(_text(block))
            block.clear(keep_tail=True)  # type: ignore[call-arg]
            block.text = " "
        yield from (Paragraph(text, origin) for text in reversed(texts) if text)


_BY_ROOT = {
    "alto": _read_alto,
    "PcGts": _read_page,
    "FoLiA": _read_folia,
    "NAF": _read_naf,
    "KAF": _read_naf,
    "proiel": read_proiel,
}


def reader_of(root: Element) -> Callable[[Element, str], Iterator[Paragraph]] | None:
    return _read_jats if root.find("front/article-meta") is not None else _BY_ROOT.get(name_of(root))
