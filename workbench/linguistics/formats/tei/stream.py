"""Reading a TEI file in one pass, with memory that does not grow with the file."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from lxml import etree

from workbench.errors import UserError
from workbench.linguistics.formats.collection import Member
from workbench.linguistics.formats.markup import malformed, safe_parser, without_outside_entities
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import Chapter, Origin, Paragraph
from workbench.linguistics.formats.tei.elements import XML_LANG, Element, below, identifier, name_of
from workbench.linguistics.formats.tei.header import EARLIEST, EDITION, WRITTEN, Header, date_in, name_text
from workbench.linguistics.formats.tei.includes import INCLUDE, Includes
from workbench.linguistics.formats.tei.paragraphs import Region
from workbench.linguistics.formats.tei.people import People
from workbench.linguistics.formats.tei.reading_text import Reader, plain_text
from workbench.linguistics.language import languages

_WORKS = ("teiCorpus", "teiCorpus.2", "TEI", "TEI.2", "idsCorpus", "idsDoc", "idsText", "bncDoc")
_DIVISIONS = ("text", "wtext", "stext", "group", "body", "back", "div", *(f"div{level}" for level in range(8)))
_DESCRIBING = frozenset(["teiHeader", "idsHeader", "standOff", "timeline", "front", "head"])
_CHUNK = 1 << 20
_BEFORE_THE_TEXT = ("dedicat", "preface", "contents", "reader", "encomi", "errata", "poem")
_CHAPTERS = ("chapter", "chap", "kapitel", "chapitre", "act", "letter", "canto", "article")


@dataclass
class _Open:
    """A work or division whose end has not been reached. Its children are read and dropped as they become complete."""

    element: Element
    header: Header
    document: str
    origin: Origin | None = None
    texts: int = 0
    chapter: Chapter | None = None
    part: Part | None = None
    language: str = ""
    inside: Region | None = None


def is_tei(root_name: str) -> bool:
    return root_name in _WORKS


def read_tei(
    member: Member, selection: Selection, date_of: str = EARLIEST, keeps_regions: bool = False
) -> Iterator[Paragraph]:
    """The paragraphs of a file, with those of the files that it includes."""
    return _Stream(member, selection, date_of, Header(), Includes(), keeps_regions).paragraphs()


def _is_of_a_preface(heading: Element) -> bool:
    kinds = " ".join(division.get("type", "") for division in heading.iterancestors("{*}div")).lower()
    return any(kind in kinds for kind in _BEFORE_THE_TEXT)


class _Stream:
    def __init__(
        self,
        member: Member,
        selection: Selection,
        date_of: str,
        header: Header,
        includes: Includes,
        keeps_regions: bool,
    ) -> None:
        self.member, self.name = member, member.key
        self.date_of, self.keeps_regions = date_of, keeps_regions
        self.header = header
        self.includes = includes
        self.people = People(member)
        self.ready: list[Iterable[Paragraph]] = []
        self.open: list[_Open] = []
        self.reader = Reader(self._posting_origin, selection, keeps_regions)
        self.origins: dict[object, Origin] = {}
        self.documents: set[str] = set()

    def paragraphs(self) -> Iterator[Paragraph]:
        parser = safe_parser(events=("start", "end"), tag=[f"{{*}}{name}" for name in _WORKS + _DIVISIONS])
        seen = False
        try:
            for chunk in self.reader.runs.taken_out(self._chunks()):
                if chunk:
                    parser.feed(chunk)
                else:
                    parser.close()
                for event, element in parser.read_events():
                    if not (seen := seen or element.getparent() is None):
                        raise self._not_tei()
                    if event == "start":
                        self._start(element)
                    else:
                        self._end(element)
                if self.open and len(self.open[-1].element) > 1:
                    self._drain(self.open[-1], self.open[-1].element[-1])
                if self.open:
                    self.reader.runs.forget(self.open[0].element)
                ready, self.ready, self.reader.paragraphs = [*self.ready, self.reader.paragraphs], [], []
                yield from chain.from_iterable(ready)
        except etree.XMLSyntaxError as error:
            raise malformed(self.member.name, self._first_error() or error, self.member.opening()) from None
        if not seen:
            raise self._not_tei()

    def _chunks(self) -> Iterator[bytes]:
        chunks = self.member.chunks(_CHUNK)
        yield without_outside_entities(next(chunks))
        yield from chunks

    def _first_error(self) -> etree.XMLSyntaxError | None:
        """In the file as it is, since taking out tokens has moved the columns."""
        parser = safe_parser(events=("end",))
        try:
            for chunk in self._chunks():
                parser.feed(chunk)
                for _, element in parser.read_events():
                    del element[:]
            parser.close()
        except etree.XMLSyntaxError as error:
            return error
        return None

    def _not_tei(self) -> UserError:
        return UserError(
            "{member} is XML but not TEI: it does not start with <TEI>, <teiCorpus> or <idsCorpus>.",
            member=self.member.name,
        )

    def _start(self, element: Element) -> None:
        name = name_of(element)
        if not self.open:
            self.open.append(_Open(element, self.header, self.name))
            if name == "bncDoc":
                self.reader.tokens_have_spaces = True
                self.header.metadata["language"] = "en"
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
            inner = _Open(element, outer.header, outer.document, outer.origin, chapter=outer.chapter)
            if name.startswith("div") and (outer.chapter is None or element.get("type", "").lower() in _CHAPTERS):
                inner.chapter = Chapter()
            if name.startswith("div"):
                self.reader.enter(element)
            inner.part, inner.language = self.reader.part, self.reader.language
        if name in ("wtext", "stext"):
            inner.header.metadata |= {"mode": "written" if name == "wtext" else "spoken"}
            inner.header.metadata |= {"text type": element.get("type", "")}
            inner.origin = None
        if name == "text" and (language := element.get(XML_LANG)):
            inner.header.metadata["language"] = languages.code_of(language)
            inner.origin = None
        if (
            name == "text"
            and name_of(outer.element) in _WORKS
            and identifier(outer.element)
            and not identifier(element)
        ):
            element.set("id", identifier(outer.element))
        if name not in _WORKS:
            self.reader.go_inside(element)
        inner.inside = self.reader.inside
        self.open.append(inner)

    def _end(self, element: Element) -> None:
        if self.open and element is self.open[-1].element:
            self._drain(self.open[-1], None)
            if name_of(element) in (*_WORKS, "text"):
                self.reader.end_document()
            else:
                self.reader.end_paragraph()
            self.open.pop()
            element.clear(keep_tail=True)  # type: ignore[call-arg]

    def _drain(self, open_: _Open, until: Element | None) -> None:
        """Read and drop the children before `until`."""
        parent, reader, done = open_.element, self.reader, 0
        reader.origin, reader.chapter = self._origin(open_), open_.chapter
        reader.part, reader.language, reader.inside = open_.part, open_.language, open_.inside
        reader.write(parent.text)
        parent.text = None
        for child in parent:
            if child is until:
                break
            tail, done = child.tail, done + 1
            if self.member.may_include:
                if child.tag == INCLUDE and name_of(parent).startswith("teiCorpus"):
                    included = self.includes.member(self.member, child)
                    inner = _Stream(
                        included,
                        reader.selection,
                        self.date_of,
                        open_.header.inherited(),
                        self.includes,
                        self.keeps_regions,
                    )
                    self.ready += [reader.paragraphs, inner.paragraphs()]
                    reader.paragraphs = []
                    continue
                child = self.includes.expanded(self.member, child)
            if (name := name_of(child)) in _DESCRIBING:
                self._note(open_, child, name)
            reader.read(child)
            reader.write(tail)
        del parent[:done]

    def _note(self, open_: _Open, child: Element, name: str) -> None:
        self.reader.runs.put_back(child)
        if name != "head":
            if name == "front":
                self._read_front(open_, child)
            else:
                open_.header.read(child)
            open_.origin = None
            self.reader.origin = self._origin(open_)
        elif open_.chapter and not open_.chapter.title:
            open_.chapter.title = plain_text(child)
        elif name_of(open_.element) == "body" and open_.header.names_a_volume:
            self._retitle(open_, plain_text(child))

    def _retitle(self, body: _Open, heading: str) -> None:
        if heading and heading != body.header.metadata.get("author"):
            self._origin(body).metadata["title"] = body.header.metadata["title"] = heading
            body.header.names_a_volume = False

    def _origin(self, open_: _Open) -> Origin:
        if open_.origin is None:
            metadata = open_.header.describe(self.date_of) | {"source": self.name}
            open_.origin = Origin(open_.document, metadata, file=self.member.name)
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
            titles = [title for title in titles if not _is_of_a_preface(title)]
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
        parent = element.getparent()
        if parent is not None and not element.get("who") and name_of(parent) == "annotationBlock":
            element = parent
        if (key := (outer, element.tag, *element.items())) not in self.origins:  # A speaker speaks many times.
            self.origins = self.origins if len(self.origins) < 1000 else {}
            self.origins[key] = self._described(element, outer)
        return self.origins[key]

    def _described(self, element: Element, outer: Origin) -> Origin:
        header = self.open[-1].header
        own: dict[str, str] = {}
        people = [who.lstrip("#") for who in element.get("who", "").split()]
        if people:
            names = "; ".join(self._name(who, element) for who in people)
            own |= header.traits.get(people[0], {})
            own["speaker" if name_of(element) == "sp" else "author"] = names
        date = date_in(element, with_text=False) or header.times.get(element.get("synch", "").lstrip("#"))
        if date and self.date_of in (EARLIEST, WRITTEN):
            own |= {"date": date, "date_of": WRITTEN}
        return replace(outer, metadata=outer.metadata | own)

    def _name(self, who: str, posting: Element) -> str:
        known = self.open[-1].header.people
        if self.reader.tokens_have_spaces:  # The BNC's names are made anonymous, and many speakers share one.
            return who
        if who in known or name_of(posting) == "sp":
            return known.get(who) or who
        return self.people.name(who) or who
