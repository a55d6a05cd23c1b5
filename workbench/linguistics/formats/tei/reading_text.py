"""The text that a reader of the page would read, from the markup of a TEI text."""

import re
from collections.abc import Callable
from itertools import count

from workbench.data.regions import DESCRIBED, WORDLESS_TURN
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import Chapter, Origin, Paragraph
from workbench.linguistics.formats.tei.dependencies import is_parse
from workbench.linguistics.formats.tei.editorial import is_register, part_of_division, part_of_note
from workbench.linguistics.formats.tei.elements import XML_LANG, Element, below, local_name, name_of, text_in, within
from workbench.linguistics.formats.tei.marked_text import (
    CHOICE,
    CHOICE_END,
    HYPHENS,
    JOIN,
    LINE,
    PAGE,
    SENTENCE,
    TOKEN,
    TOKEN_END,
    tidy,
    without_marks,
    without_spare_spaces,
)
from workbench.linguistics.formats.tei.paragraphs import Draft, Region, TeiParagraph
from workbench.linguistics.formats.tei.regions import written_attributes
from workbench.linguistics.formats.tei.token_runs import RUN, TokenRuns
from workbench.linguistics.formats.tei.token_spacing import goes_on_with_word, make_room, with_spaces
from workbench.linguistics.formats.tei.written_tokens import (
    WORDS_WITHIN,
    form_within,
    token_of,
)
from workbench.linguistics.language.languages import code_of
from workbench.linguistics.language.spelling import normalize

POSTINGS = frozenset(["post", "posting", "u", "sp"])
BLOCKS = POSTINGS | frozenset(
    """p ab head lg item row list table titlePart docTitle docImprint byline opener closer dateline salute signed
    trailer argument epigraph castItem castList castGroup set postscript figure entry listBibl titlePage
    floatingText text body front back group div div0 div1 div2 div3 div4 div5 div6 div7 spGrp""".split()
)
UNREAD = frozenset(
    """teiHeader idsHeader figDesc desc timeline facsimile standOff spanGrp interpGrp
    fs index binaryObject listPerson math sourceDoc surplus metamark""".split()
)
_ON_REQUEST = {"fw": Part.RUNNING_HEADS, "del": Part.APPARATUS, "rdg": Part.APPARATUS, "speaker": Part.SPEAKERS}
_TELLING_ATTRIBUTES = frozenset(["type", "resp", XML_LANG])
"""Those that `Reader.enter` looks at."""
_PREFERRED = ("corr", "reg", "expan")


class Reader:
    """Turns elements into paragraphs. Notes, captions and stage directions follow the paragraph that they stand in."""

    def __init__(
        self, posting_origin: Callable[[Element, Origin], Origin], selection: Selection, keeps_regions: bool = False
    ) -> None:
        self.origin = Origin("")
        self.selection = selection
        self.part: Part | None = None
        self.language = ""
        """Only that of a division or paragraph."""
        self.tokens_have_spaces = False
        """As in the BNC, whose tokens hold the spaces that follow them."""
        self.runs = TokenRuns()
        self._beyond: Part | None = None
        self.page: str | None = None
        self.chapter: Chapter | None = None
        self.paragraphs: list[Paragraph] = []
        self._posting_origin = posting_origin
        self._posting: object = None
        self._has_edition = False
        self._draft = Draft(None, [])
        self._asides: list[Paragraph] = []
        self._latest: Draft | None = None
        """That of the last paragraph of the author's text."""
        self.inside: Region | None = None
        """The innermost open one of those that are made of whole paragraphs."""
        self.written_names: dict[Element, str] = {}
        """Of the elements that have been renamed."""
        self._running: list[Region] = []
        """The other open ones."""
        self._keeps_regions, self._numbers = keeps_regions, count()
        self._readers = _WITH_REGIONS if keeps_regions else _READERS

    def write(self, text: str | None) -> None:
        if text and (self._draft.pieces or not text.isspace()):  # Indentation starts no paragraph.
            self._draft.pieces.append(text)

    def end_paragraph(self) -> None:
        draft = self._draft
        if draft.pieces:
            empty = list(draft.regions or ())
            for region in self._running:
                self._note_region(region)
                region.first = 0
            self._draft, draft.unlinked = Draft(self.page, []), None
            if not self._add(tidy("".join(draft.pieces).strip()), draft) and empty:
                self._draft.regions = [(region, 0, 0) for region, _, _ in empty]  # They go with the next paragraph.
        else:
            draft.page = self.page
        if self._asides:
            self.paragraphs += self._asides
            self._asides = []

    def end_document(self) -> None:
        """Elements without text go with the next paragraph. If none follows, they end the last."""
        self.end_paragraph()
        if self._latest and (waiting := self._draft.regions):
            end, self._draft.regions = len(self._latest.pieces), None
            self._latest.regions = [*(self._latest.regions or ()), *((region, end, end) for region, _, _ in waiting)]
        self._latest, self._has_edition = None, False

    def _add(self, marked: str, draft: Draft) -> bool:
        """Whether it has any text."""
        if draft.pages or draft.tokens or draft.originals or SENTENCE in marked:
            marked = without_spare_spaces(marked)
        if text := without_marks(normalize(marked)):
            self._latest = self._latest if self.part else draft
            self.paragraphs.append(
                TeiParagraph(
                    text,
                    self.origin,
                    self._posting,
                    self.chapter,
                    -1,
                    draft.places(len(text)) if draft.left_out else (),
                    self.part,
                    self._beyond,
                    self.language,
                    marked,
                    draft,
                    self.inside,
                )
            )
        elif draft.left_out:
            labels = " ".join(label for _, label in draft.left_out)
            self.paragraphs.append(Paragraph(labels, self.origin, part=Part.RUNNING_HEADS, beyond=self._beyond))
        return bool(text)

    def read(self, element: Element) -> None:
        """The element without its tail."""
        self._readers[element.tag](self, element)

    def _region(self, element: Element) -> Region | None:
        """Sentences, paragraphs and texts are known anyway, so only their attributes are news."""
        name, pairs = self.written_names.get(element) or local_name(element.tag), element.items()
        if pairs or name not in DESCRIBED:
            return Region(name, written_attributes(pairs) if pairs else "", next(self._numbers))
        return None

    def go_inside(self, element: Element) -> None:
        """One that is made of whole paragraphs."""
        if self._keeps_regions and (region := self._region(element)):
            region.outer, self.inside = self.inside, region

    def _as_region(self, element: Element, read: "_Read") -> None:
        """Read one that starts within a paragraph."""
        if not self._keeps_regions or not (region := self._region(element)):
            read(self, element)
            return
        draft = self._draft
        region.first = len(draft.pieces)
        region.is_trailing = not (element.tail or "").strip() and element.getnext() is None
        self._running.append(region)
        read(self, element)
        self._running.pop()
        if self._draft is draft or self._draft.pieces:
            self._note_region(region)

    def _note_region(self, region: Region) -> None:
        draft = self._draft
        draft.regions = draft.regions or []
        draft.regions.append((region, region.first, len(draft.pieces)))

    def _block(self, element: Element) -> None:
        if self._draft.pieces or self._asides:
            self.end_paragraph()
        outer = self.part, self.language, self.inside
        if not _TELLING_ATTRIBUTES.isdisjoint(element.keys()):
            self.enter(element)
        self.go_inside(element)
        self._content(element)
        self.end_paragraph()
        self.part, self.language, self.inside = outer

    def _beside(self, element: Element) -> None:
        """Read it into paragraphs of its own, and leave the one that it stands in as it is."""
        outer = self._draft, self._asides, self._running, self.inside
        self._draft, self._asides, self._running = Draft(self.page, []), [], []
        self.go_inside(element)
        self._content(element)
        self.end_paragraph()
        waiting = self._draft.regions or ()
        self._draft, self._asides, self._running, self.inside = outer
        for region, _, _ in waiting if self.part is None or self.part in self.selection.wanted else ():
            region.first = len(self._draft.pieces)  # No text of its own follows, so it stands where the note does.
            self._note_region(region)

    def enter(self, element: Element) -> None:
        """Take the part and the language of a division or paragraph."""
        self.part = self.part or part_of_division(element, self._has_edition)
        self._has_edition |= element.get("type") == "edition"
        if language := element.get(XML_LANG):
            self.language = code_of(language)

    def _on_request(self, element: Element, part: Part) -> None:
        """What the full text lacks becomes paragraphs of its own, and leaves no trace in the one that it stands in."""
        if not self.selection.takes(part):
            return
        outer = self.paragraphs, self.page, self.part, self._beyond
        if self._draft.pieces:
            self.paragraphs = self._asides
        self.part, self._beyond = self.part or part, part
        self._beside(element)
        self.paragraphs, self.page, self.part, self._beyond = outer

    def _segment(self, element: Element) -> None:
        """In an utterance it is a paragraph."""
        parent = element.getparent()
        before = element.getprevious()
        around = (element.tail or "") + ("" if before is None else before.tail or "")
        is_block = parent is not None and name_of(parent) == "u" and not ((parent.text or "") + around).strip()
        if is_block:
            self._block(element)
        else:
            self._as_region(element, Reader._content)

    def _apart(self, element: Element) -> None:
        self.write(" ")
        self._content(element)
        self.write(" ")

    def _label(self, element: Element) -> None:
        """The Text Creation Partnership has made labels such as `verse 2` of its milestones."""
        if element.get("type") == "milestone" and not self.selection.takes(Part.RUNNING_HEADS):
            self._draft.leave_out(text_in(element))
        else:
            self._apart(element)

    def _gap(self, element: Element) -> None:
        """Lost letters within a word leave a middle dot, which parts no word."""
        before = self._draft.pieces[-1:] or [""]
        is_inside = before[0][-1:].isalpha() and (element.tail or "")[:1].isalpha()
        extent = " ".join(element.get(name, "") for name in ("quantity", "extent", "unit"))
        if is_inside and re.match(r"\D*\d?\W*(letter|char)", extent):
            self.write("·")
        else:
            self._apart(element)

    def _list(self, element: Element) -> None:
        if is_register(element):
            self.end_paragraph()
            outer, self.part = self.part, self.part or Part.NOTES
            self._block(element)
            self.part = outer
        elif name_of(element) in BLOCKS:
            self._block(element)
        else:
            self._as_region(element, Reader._content)

    def _parts(self, element: Element) -> None:
        """White space between them is only indentation."""
        self.runs.put_back(element)
        for child in element:
            self.read(child)

    def _variants(self, element: Element) -> None:
        readings = [*below(element, "lem"), *below(element, "rdg")]
        if not readings:
            return
        chosen = readings[0]
        self._as_region(chosen, Reader._content)
        for other in below(element, "rdg", "note"):
            holders = other.iterancestors("{*}app", "{*}lem", "{*}rdg")
            if other is not chosen and next(holders, element) is element:
                self._on_request(other, Part.APPARATUS)

    def _abbreviation_mark(self, element: Element) -> None:
        if not within(element, "expan"):
            self._content(element)

    def _verse(self, element: Element) -> None:
        if pieces := self._draft.pieces:
            pieces.append(" ")
        self._content(element)
        self._draft.pieces.append(LINE)

    def _sentence(self, element: Element) -> None:
        self.write(SENTENCE if self._draft.tokens and not self.tokens_have_spaces else " " + SENTENCE)
        self._content(element)

    def _content(self, element: Element) -> None:
        # This is where reading spends its time, so `write` and `read` are spelt out.
        if (text := element.text) and (self._draft.pieces or not text.isspace()):
            self._draft.pieces.append(text)
        if len(element):
            for child in element:
                self._readers[child.tag](self, child)
                if (text := child.tail) and (self._draft.pieces or not text.isspace()):
                    self._draft.pieces.append(text)

    def _line_break(self, element: Element) -> None:
        self._draft.pieces.append(JOIN if element.get("break") == "no" else LINE)

    def _page_break(self, element: Element) -> None:
        self._line_break(element)
        self.page = element.get("n")
        self._turn_page()

    def _turn_page(self) -> None:
        self._draft.pages = self._draft.pages or []
        self._draft.pages.append(self.page)
        self.write(PAGE)

    def _aside(self, element: Element) -> None:
        paragraphs, page, part = self.paragraphs, self.page, self.part
        self.paragraphs = self._asides
        if name_of(element) == "note":
            self.part = part or part_of_note(element)
        self._beside(element)
        self.paragraphs, self.part = paragraphs, part
        if name_of(element) != "note" or (element.tail or " ")[0].isalpha():
            self.write(" ")
        if self.page != page:  # The note runs on to the next page.
            self._turn_page()

    def _post(self, element: Element) -> None:
        if self._draft.pieces or self._asides:
            self.end_paragraph()
        outer = self.origin, self._posting
        self.origin, self._posting = self._posting_origin(element, self.origin), object()
        known, count_before = len(self._draft.regions or ()), len(self.paragraphs)
        self._block(element)
        if len(self.paragraphs) == count_before and name_of(element) == "u" and (who := element.get("who")):
            for region, _, _ in (self._draft.regions or [])[known:]:
                region.attributes += written_attributes([(WORDLESS_TURN, who)])
        self.origin, self._posting = outer

    def _choice(self, element: Element) -> None:
        self.runs.put_back(element)
        readings = [child for child in element if name_of(child)]
        if not readings:
            return
        chosen = next((child for child in readings if name_of(child) in _PREFERRED), readings[0])
        printed = next((child for child in readings if name_of(child) not in _PREFERRED), chosen)
        draft = self._draft
        draft.originals = draft.originals or []
        draft.originals.append(" ".join(text_in(printed).split()))
        self.write(CHOICE)
        self._as_region(chosen, Reader._content)
        draft.pieces.append(CHOICE_END)

    def _run(self, stand_in: Element) -> None:
        if not (run := self.runs.of(stand_in)):
            return
        if self.tokens_have_spaces:
            self._draft.pieces.append("".join([token.marked + token.tail for token in run.tokens]))
        else:
            spaced = with_spaces(run.tokens, self._draft)
            make_room(self._draft, spaced[0] == " ")
            self._draft.pieces.append(spaced.removeprefix(" "))
            self.write(run.tokens[-1].tail)
        self._draft.add_tokens(run.tokens, run)

    def _links(self, group: Element) -> None:
        if self._keeps_regions and is_parse(group):
            self._draft.link(group)

    def _token(self, element: Element) -> None:
        if len(element):
            self.runs.put_back(element)
        draft, token = self._draft, token_of(element, self.tokens_have_spaces)
        if self.tokens_have_spaces:
            draft.pieces.append(token.marked)
            draft.add_tokens([token], element)
            return
        if draft.is_within_word and goes_on_with_word(draft, element, token, plain_text):
            return
        following = element.getnext() if token.form in HYPHENS else None
        if not token.form or (following is not None and name_of(following) == "lb" and not draft.tokens):
            self.write(token.form)
            return
        was_glued = draft.glued
        make_room(draft, with_spaces([token], draft)[0] == " ")
        holder = form_within(element)
        if len(holder) and not any(name_of(child) in WORDS_WITHIN for child in holder):
            glues, draft.glued = draft.glued, was_glued  # It may hold other tokens.
            draft.pieces.append(TOKEN)
            self._content(holder)
            draft.pieces.append(TOKEN_END)
            draft.glued = glues
        else:
            draft.pieces.append(token.marked)
        draft.add_tokens([token], element)
        draft.is_within_word = element.get("part") in ("I", "M")

    def _character(self, element: Element) -> None:
        """In the BNC it is a punctuation mark."""
        if self.tokens_have_spaces:
            self._token(element)
        else:
            self._as_region(element, Reader._content)


_Read = Callable[[Reader, Element], None]


def _asked_for_as(part: Part) -> _Read:
    return lambda reader, element: reader._on_request(element, part)


_BY_NAME: dict[str, _Read] = {
    **dict.fromkeys(UNREAD, lambda reader, element: None),
    **{name: _asked_for_as(part) for name, part in _ON_REQUEST.items()},
    **dict.fromkeys(BLOCKS, Reader._block),
    **dict.fromkeys(POSTINGS, Reader._post),
    **dict.fromkeys(["note", "stage", "figure"], Reader._aside),
    **dict.fromkeys(["w", "pc", "tok"], Reader._token),
    **dict.fromkeys(["listPlace", "listOrg", "listEvent", "listBibl"], Reader._list),
    RUN: Reader._run,
    "linkGrp": Reader._links,
    "c": Reader._character,
    "seg": Reader._segment,
}
"""These see to their regions themselves."""
_WITHIN_PARAGRAPHS: dict[str, _Read] = {
    **dict.fromkeys(["cell", "space", "addrLine", "role", "roleDesc"], Reader._apart),
    **dict.fromkeys("form orth pron gramGrp pos gen sense def usg etym cit".split(), Reader._apart),
    **dict.fromkeys(["pause", "incident", "kinesic", "vocal", "formula"], lambda reader, element: reader.write(" ")),
    **dict.fromkeys(["app", "rdgGrp"], Reader._variants),
    "label": Reader._label,
    "gap": Reader._gap,
    "subst": Reader._parts,
    "am": Reader._abbreviation_mark,
    **dict.fromkeys(["lb", "cb"], Reader._line_break),
    "l": Reader._verse,
    "pb": Reader._page_break,
    "s": Reader._sentence,
    "choice": Reader._choice,
}


class _ByTag(dict[object, _Read]):
    def __init__(self, keeps_regions: bool) -> None:
        self._keeps_regions = keeps_regions

    def __missing__(self, tag: object) -> _Read:
        if (name := local_name(tag)) in _BY_NAME:
            return self.setdefault(tag, _BY_NAME[name])
        read = _WITHIN_PARAGRAPHS.get(name, Reader._content)
        if self._keeps_regions and name:
            return self.setdefault(tag, lambda reader, element: reader._as_region(element, read))
        return self.setdefault(tag, read)


_READERS, _WITH_REGIONS = _ByTag(False), _ByTag(True)


def plain_text(element: Element) -> str:
    """The reading text of a title or a name, without its notes."""
    reader = Reader(lambda posting, origin: origin, Selection())
    reader._content(element)
    reader._asides = []
    reader.end_paragraph()
    return " ".join(paragraph.text for paragraph in reader.paragraphs)
