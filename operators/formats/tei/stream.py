"""Reading a TEI file in one pass, with memory that does not grow with the file."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from lxml import etree

from operators.formats import languages
from operators.formats.passages import BETWEEN_PARAGRAPHS, Origin, Paragraph
from operators.formats.tei.elements import XML_LANG, Element, below, identifier, name_of
from operators.formats.tei.header import EARLIEST, EDITION, WRITTEN, Header, date_in, name_text
from operators.formats.tei.reading_text import Reader, plain_text
from workbench.errors import UserError

_WORKS = ("teiCorpus", "teiCorpus.2", "TEI", "TEI.2", "idsCorpus", "idsDoc", "idsText")
_DIVISIONS = ("text", "group", "body", "back", "div", *(f"div{level}" for level in range(8)))
_HEADERS = ("teiHeader", "idsHeader", "standOff", "timeline")
_CHUNK = 1 << 18
_LANGUAGE_SAMPLE = 3000


@dataclass
class _Open:
    """A work or division whose end has not been reached. Its children are read and dropped as they become complete."""

    element: Element
    header: Header
    document: str
    origin: Origin | None = None
    texts: int = 0


def read_tei(file: IO[bytes], name: str, date_of: str = EARLIEST, language: str = "") -> Iterator[Paragraph]:
    """The paragraphs of a file. `name` starts its documents' keys. Nothing outside the file is ever loaded."""
    offsets: dict[str, int] = {}
    unsure: list[Paragraph] = []
    guessed = language

    def settle() -> Iterator[Paragraph]:
        nonlocal guessed
        if unsure:
            guessed = guessed or languages.guess([" ".join(paragraph.text for paragraph in unsure)])[0] or ""
        for paragraph in unsure:
            paragraph.origin.metadata.setdefault("language", guessed)
        yield from unsure
        unsure.clear()

    for batch in _Stream(name, date_of).batches(file):
        for paragraph in batch:
            origin = paragraph.origin
            paragraph.offset = offsets.get(origin.document, 0)
            offsets[origin.document] = paragraph.offset + len(paragraph.text) + len(BETWEEN_PARAGRAPHS)
            if language:
                origin.metadata["language"] = language
            if unsure or "language" not in origin.metadata:
                unsure.append(paragraph)
            else:
                yield paragraph
        if guessed or sum(len(paragraph.text) for paragraph in unsure) >= _LANGUAGE_SAMPLE:
            yield from settle()
    yield from settle()


class _Stream:
    def __init__(self, name: str, date_of: str) -> None:
        self.name, self.date_of = name, date_of
        self.open: list[_Open] = []
        self.reader = Reader(self._posting_origin)
        self.documents: set[str] = set()

    def batches(self, file: IO[bytes]) -> Iterator[list[Paragraph]]:
        parser = etree.XMLPullParser(
            events=("start", "end"),
            tag=[f"{{*}}{name}" for name in _WORKS + _DIVISIONS],
            resolve_entities="internal",  # type: ignore[arg-type]
            no_network=True,
            remove_comments=True,
            remove_pis=True,
            collect_ids=False,
        )
        seen = False
        try:
            while True:
                chunk = file.read(_CHUNK)
                if chunk:
                    parser.feed(chunk)
                else:
                    parser.close()
                for event, element in parser.read_events():
                    assert isinstance(element, etree._Element)
                    seen = seen or element.getparent() is None
                    if not seen:
                        break
                    self._start(element) if event == "start" else self._end(element)
                if self.open and len(self.open[-1].element) > 1:
                    self._drain(self.open[-1], self.open[-1].element[-1])
                yield list(self.reader.paragraphs)
                self.reader.paragraphs.clear()
                if not chunk:
                    break
        except etree.XMLSyntaxError as error:
            raise UserError(f"{self.name} is not well-formed XML: {error.msg or error}.") from None
        if not seen:
            raise UserError(
                f"{self.name} is XML but not TEI: it does not start with <TEI>, <teiCorpus> or <idsCorpus>."
            )

    def _start(self, element: Element) -> None:
        name = name_of(element)
        if not self.open:
            self.open.append(_Open(element, Header(), self.name))
            return
        outer = self.open[-1]
        if element.getparent() is not outer.element:
            return  # It stands within a paragraph or the front matter, and is read with that.
        self._drain(outer, element)
        self.reader.end_paragraph()
        if name in _WORKS or (name == "text" and name_of(outer.element) == "group"):
            owner = next(one for one in reversed(self.open) if one is self.open[0] or name_of(one.element) in _WORKS)
            owner.texts += 1
            key = f"{self.name}#{identifier(element)}"
            if not identifier(element) or key in self.documents:
                key = f"{owner.document}#{owner.texts}"
            self.documents.add(key)
            inner = _Open(element, outer.header.inherited(), key)
            if name in _WORKS:
                self.reader.page = None
        else:
            inner = _Open(element, outer.header, outer.document, outer.origin)
        if name == "text" and (language := element.get(XML_LANG)):
            inner.header.metadata["language"] = languages.code_of(language)
        self.open.append(inner)

    def _end(self, element: Element) -> None:
        if self.open and element is self.open[-1].element:
            self._drain(self.open[-1], None)
            self.reader.end_paragraph()
            self.open.pop()
            element.clear(keep_tail=True)  # type: ignore[call-arg]

    def _drain(self, open_: _Open, until: Element | None) -> None:
        """Read and drop the children before `until`."""
        parent, reader, done = open_.element, self.reader, 0
        reader.origin = self._origin(open_)
        reader.write(parent.text)
        parent.text = None
        for child in parent:
            if child is until:
                break
            name = name_of(child)
            if name in _HEADERS or name == "front":
                self._read_front(open_, child) if name == "front" else open_.header.read(child)
                open_.origin = None
                reader.origin = self._origin(open_)
            reader.read(child)
            reader.write(child.tail)
            done += 1
        del parent[:done]

    def _origin(self, open_: _Open) -> Origin:
        if open_.origin is None:
            open_.origin = Origin(open_.document, open_.header.describe(self.date_of) | {"source": self.name})
        return open_.origin

    def _read_front(self, text: _Open, front: Element) -> None:
        """A text in a group, such as an article, has no header: its title and author stand in its front matter."""
        header = text.header
        for timeline in below(front, "timeline"):
            header.read(timeline)
        printed = next(filter(None, map(date_in, below(front, "docDate"))), None)
        in_group = len(self.open) > 1 and name_of(self.open[-2].element) == "group"
        if printed and EDITION not in header.dates:
            header.dates[EDITION] = printed
        if in_group:
            titles = [part for part in below(front, "titlePart", "head") if part.get("type", "main") == "main"]
            names = [
                name for name in below(front, "persName", "docAuthor") if "uthor" in name.get("role", name_of(name))
            ]
            own = {
                "title": " ".join(map(plain_text, titles[:1])),
                "author": "; ".join(dict.fromkeys(map(name_text, names))),
            }
            header.metadata |= {key: value for key, value in own.items() if value}

    def _posting_origin(self, element: Element, outer: Origin) -> Origin:
        """A posting or an utterance has its own author, and perhaps its own date. In a play it has a speaker."""
        header, own = self.open[-1].header, {}
        people = [who.lstrip("#") for who in element.get("who", "").split()]
        if people:
            names = "; ".join(header.people.get(who) or who for who in people)
            own["speaker" if name_of(element) == "sp" else "author"] = names
        date = date_in(element, with_text=False) or header.times.get(element.get("synch", "").lstrip("#"))
        if date and self.date_of in (EARLIEST, WRITTEN):
            own |= {"date": date, "date_of": WRITTEN}
        return Origin(outer.document, outer.metadata | own)
