"""The text that a reader of the page would read, from the markup of a TEI text.

While a paragraph is put together, control characters, which XML cannot hold, mark the places of line and page breaks,
sentences, tokens and editorial choices. They are looked at again only for paragraphs that are asked for more than text.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import accumulate, pairwise

from workbench.linguistics.formats.line_ends import ONLY_DIVIDING, is_suspended
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import CLINGS_RIGHT, Chapter, Origin, Paragraph, Stretch, Token, clings_left
from workbench.linguistics.formats.tei.editorial import part_of_division, part_of_note
from workbench.linguistics.formats.tei.elements import XML_LANG, Element, below, name_of, within
from workbench.linguistics.formats.tei.token_labels import Label, labels_of, placed
from workbench.linguistics.language.languages import code_of
from workbench.linguistics.language.sentences import Span, trimmed
from workbench.linguistics.language.spelling import normalize

LINE, JOIN, PAGE, SENTENCE, TOKEN, TOKEN_END, CHOICE, CHOICE_END = map(chr, range(1, 9))
_MARKS = f"[{PAGE}-{CHOICE_END}]"
_ANY_MARK = re.compile(_MARKS)
_OTHER_MARKS = {mark: [chr(n) for n in range(3, 9) if chr(n) != mark] for mark in (PAGE, SENTENCE, TOKEN, TOKEN_END)}
_GAP = f"[ {LINE}{PAGE}-{CHOICE_END}]"
_HYPHEN_AT_BREAK = re.compile(f"([-‐¬⸗=\u00ad])((?:[ {PAGE}-{CHOICE_END}])*{LINE}{_GAP}*)(?=([^\\W_]+))")
_BROKEN_WORD = re.compile(f"{LINE}[ {PAGE}-{CHOICE_END}]*[-‐¬⸗=\u00ad]")  # Backwards: a search from one mark is quick.
_JOINED = re.compile(f"[-‐¬⸗\u00ad]?{_GAP}*{JOIN}[{JOIN}{_GAP[1:]}*")
_SECOND_SPACE = re.compile(f"{_MARKS}(?<= .){_MARKS}* (?:{_MARKS}+ )*")  # Spaces are too many to search from.
_LAST_SPACE = re.compile(f" (?={_MARKS}+$)")
_RESPELT_LETTER = re.compile(f"[{CHOICE}ſﬀ-ﬆꝛ\u0364]")
_RESPELT = re.compile(f"[{CHOICE}{CHOICE_END}ſﬀ-ﬆꝛ]|[aouAOU]\u0364")

POSTINGS = frozenset(["post", "posting", "u", "sp"])
BLOCKS = POSTINGS | frozenset(
    """p ab head lg item row list table titlePart docTitle docImprint byline opener closer dateline salute signed
    trailer argument epigraph castItem castList castGroup set postscript figure entry listBibl titlePage
    floatingText text body front back group div div0 div1 div2 div3 div4 div5 div6 div7 spGrp""".split()
)
UNREAD = frozenset(
    """teiHeader idsHeader figDesc desc timeline facsimile standOff linkGrp spanGrp interpGrp
    fs index binaryObject listPerson math sourceDoc surplus metamark""".split()
)
_ON_REQUEST = {"fw": Part.RUNNING_HEADS, "del": Part.APPARATUS, "rdg": Part.APPARATUS, "speaker": Part.SPEAKERS}
_TELLING_ATTRIBUTES = frozenset(["type", "resp", XML_LANG])
"""Those that `Reader.enter` looks at."""
_QUOTES = frozenset('"„“”«»')
_PREFERRED = ("corr", "reg", "expan")


@dataclass(slots=True)
class Draft:
    """A paragraph under way, and what its marks stand for, in their order."""

    page: str | None
    pieces: list[str]
    pages: list[str | None] | None = None
    originals: list[str] | None = None
    labels: list[list[Label]] | None = None
    glued: bool = True
    quoted: bool = False


def _length(marked: str) -> int:
    return len(_ANY_MARK.sub("", normalize(marked)))


@dataclass(eq=False, slots=True)
class _UnmarkedParagraph(Paragraph):
    """Most are such: on one page, without tokens, and spelt as in the source."""

    page: str | None = None

    def pages(self) -> list[Stretch]:
        return [(0, 0, self.page)] if self.page else []


@dataclass(eq=False, slots=True)
class TeiParagraph(Paragraph):
    marked: str = ""
    draft: Draft = field(default_factory=lambda: Draft(None, []))

    def _marks(self, mark: str) -> list[int]:
        """Where the marks of one kind stand in the text."""
        if mark not in self.marked:
            return []
        text = normalize(self.marked)
        for other in _OTHER_MARKS[mark]:
            text = text.replace(other, "")
        return list(accumulate(map(len, text.split(mark)[:-1])))

    def sentences(self) -> list[Span]:
        if SENTENCE not in self.marked:
            return Paragraph.sentences(self)
        spans = (trimmed(self.text, *span) for span in pairwise([0, *self._marks(SENTENCE), len(self.text)]))
        return [(start, end) for start, end in spans if start < end]

    def tokens(self) -> list[Token]:
        if not self.draft.labels:
            return []
        spans = zip(self._marks(TOKEN), self._marks(TOKEN_END), self.draft.labels, strict=False)
        return [token for start, end, labels in spans if start < end for token in placed(labels, self.text, start, end)]

    def pages(self) -> list[Stretch]:
        starts = zip([0, *self._marks(PAGE)], [self.draft.page, *(self.draft.pages or ())], strict=False)
        return [(place, place, page or "") for place, page in starts if page or place]

    def originals(self) -> list[Stretch]:
        if not _RESPELT_LETTER.search(self.marked):
            return []
        found, chosen, place, done, opened = [], iter(self.draft.originals or ()), 0, 0, list[tuple[int, str]]()
        for piece in _RESPELT.finditer(self.marked):
            start = place + _length(self.marked[done : piece.start()])
            place, done = start + _length(piece[0]), piece.end()
            if piece[0] == CHOICE:
                opened.append((start, next(chosen)))
            elif piece[0] == CHOICE_END and opened:
                start, original = opened.pop()
                if not opened:
                    found.append((start, place, original))
            elif not opened:
                found.append((start, place, piece[0]))
        return found


def _only_marks(text: str) -> str:
    return "".join(_ANY_MARK.findall(text))


def _at_hyphen(found: re.Match[str]) -> str:
    """`Plat-|te` loses its hyphen; `Nord-|Amerika` keeps it, and `Ein-|und Ausgang` its space too."""
    hyphen, gap, word = found.groups()
    before = found.string[max(found.start() - 4, 0) : found.start()].rstrip("".join(map(chr, range(3, 9))))[-1:]
    if not before.strip(" " + LINE) or (hyphen == "=" and not (before.isalpha() and word.islower())):
        return found[0]
    if hyphen not in ONLY_DIVIDING and is_suspended(word, found.string, found.end()):
        return found[0]
    divided = hyphen in ONLY_DIVIDING or (not before.isdigit() and (word[0].islower() or (before + word).isupper()))
    return ("" if divided else hyphen) + _only_marks(gap)


def _tidy(text: str) -> str:
    """With single spaces, and words joined at line breaks. Cutting at line ends is quicker than at every space."""
    if "\n" in text:
        text = " ".join(filter(None, map(str.strip, text.split("\n"))))
    if "  " in text or not (text.isprintable() or text.replace(LINE, "").replace(PAGE, "").isprintable()):
        text = " ".join(text.split())
    if JOIN in text:
        text = _JOINED.sub(lambda found: _only_marks(found[0]), text)
    if LINE in text:
        if _BROKEN_WORD.search(text[::-1]):
            text = _HYPHEN_AT_BREAK.sub(_at_hyphen, text)
        text = " ".join(filter(None, map(str.strip, text.split(LINE))))
    return text


class Reader:
    """Turns elements into paragraphs. Notes, captions and stage directions follow the paragraph that they stand in."""

    def __init__(self, posting_origin: Callable[[Element, Origin], Origin], selection: Selection) -> None:
        self.origin = Origin("")
        self.selection = selection
        self.part: Part | None = None
        self.language = ""
        """Only that of a division or paragraph."""
        self.tokens_have_spaces = False
        """As in the BNC, whose tokens hold the spaces that follow them."""
        self._beyond: Part | None = None
        self.page: str | None = None
        self.chapter: Chapter | None = None
        self.paragraphs: list[Paragraph] = []
        self._posting_origin = posting_origin
        self._posting: object = None
        self._draft = Draft(None, [])
        self._asides: list[Paragraph] = []

    def write(self, text: str | None) -> None:
        if text and (self._draft.pieces or not text.isspace()):  # Indentation starts no paragraph.
            self._draft.pieces.append(text)

    def end_paragraph(self) -> None:
        draft = self._draft
        if draft.pieces:
            if marked := "".join(draft.pieces).strip():
                self._add(_tidy(marked), draft)
            self._draft = Draft(self.page, [])
        else:
            draft.page = self.page
        if self._asides:
            self.paragraphs += self._asides
            self._asides = []

    def _add(self, marked: str, draft: Draft) -> None:
        if draft.pages or draft.labels or draft.originals or SENTENCE in marked:
            marked = _SECOND_SPACE.sub(lambda gap: gap[0].replace(" ", ""), " " + marked)[1:]
            if _ANY_MARK.match(marked[-1:]):
                marked = _LAST_SPACE.sub("", marked)
            text = _ANY_MARK.sub("", normalize(marked))
        else:
            text = normalize(marked)
        if not text:
            return
        paragraph: Paragraph
        if text == marked:
            paragraph = _UnmarkedParagraph(text, self.origin, self._posting, self.chapter)
            paragraph.page = draft.page
        else:
            paragraph = TeiParagraph(text, self.origin, self._posting, self.chapter, marked=marked, draft=draft)
        paragraph.part, paragraph.beyond, paragraph.language = self.part, self._beyond, self.language
        self.paragraphs.append(paragraph)

    def read(self, element: Element) -> None:
        """The element without its tail."""
        _READERS[element.tag](self, element)

    def _block(self, element: Element) -> None:
        if self._draft.pieces or self._asides:
            self.end_paragraph()
        outer = self.part, self.language
        if not _TELLING_ATTRIBUTES.isdisjoint(element.keys()):
            self.enter(element)
        self._content(element)
        self.end_paragraph()
        self.part, self.language = outer

    def enter(self, element: Element) -> None:
        """Take the part and the language of a division or paragraph."""
        self.part = self.part or part_of_division(element)
        if language := element.get(XML_LANG):
            self.language = code_of(language)

    def _on_request(self, element: Element, part: Part) -> None:
        """What the full text lacks becomes paragraphs of its own, and leaves no trace in the one that it stands in."""
        if not self.selection.takes(part):
            return
        outer = self._draft, self.paragraphs, self._asides, self.page, self.part, self._beyond
        if self._draft.pieces:
            self.paragraphs = self._asides
        self._draft, self._asides = Draft(self.page, []), []
        self.part, self._beyond = self.part or part, part
        self._content(element)
        self.end_paragraph()
        self._draft, self.paragraphs, self._asides, self.page, self.part, self._beyond = outer

    def _segment(self, element: Element) -> None:
        """In an utterance it is a paragraph."""
        parent = element.getparent()
        before = element.getprevious()
        around = (element.tail or "") + ("" if before is None else before.tail or "")
        is_block = parent is not None and name_of(parent) == "u" and not ((parent.text or "") + around).strip()
        if is_block:
            self._block(element)
        else:
            self._content(element)

    def _apart(self, element: Element) -> None:
        self.write(" ")
        self._content(element)
        self.write(" ")

    def _parts(self, element: Element) -> None:
        """White space between them is only indentation."""
        for child in element:
            self.read(child)

    def _variants(self, element: Element) -> None:
        readings = [*below(element, "lem"), *below(element, "rdg")]
        if not readings:
            return
        chosen = readings[0]
        self._content(chosen)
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
        self.write(SENTENCE if self._draft.labels and not self.tokens_have_spaces else " " + SENTENCE)
        self._content(element)

    def _content(self, element: Element) -> None:
        # This is where reading spends its time, so `write` and `read` are spelt out.
        if (text := element.text) and (self._draft.pieces or not text.isspace()):
            self._draft.pieces.append(text)
        if len(element):
            for child in element:
                _READERS[child.tag](self, child)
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
        outer = self._draft, self.paragraphs, self._asides
        self._draft, self.paragraphs, self._asides = Draft(self.page, []), self._asides, []
        page, part = self.page, self.part
        if name_of(element) == "note":
            self.part = part or part_of_note(element)
        self._content(element)
        self.end_paragraph()
        self._draft, self.paragraphs, self._asides = outer
        self.part = part
        if name_of(element) != "note" or (element.tail or " ")[0].isalpha():
            self.write(" ")
        if self.page != page:  # The note runs on to the next page.
            self._turn_page()

    def _post(self, element: Element) -> None:
        if self._draft.pieces or self._asides:
            self.end_paragraph()
        outer = self.origin, self._posting
        self.origin, self._posting = self._posting_origin(element, self.origin), object()
        self._block(element)
        self.origin, self._posting = outer

    def _choice(self, element: Element) -> None:
        readings = [child for child in element if name_of(child)]
        if not readings:
            return
        chosen = next((child for child in readings if name_of(child) in _PREFERRED), readings[0])
        printed = next((child for child in readings if name_of(child) not in _PREFERRED), chosen)
        draft = self._draft
        draft.originals = draft.originals or []
        draft.originals.append(" ".join("".join(map(str, printed.itertext())).split()))
        self.write(CHOICE)
        self._content(chosen)
        draft.pieces.append(CHOICE_END)

    def _token(self, element: Element) -> None:
        """Files with token markup space their tokens in every way, so the spaces are set anew."""
        if self.tokens_have_spaces:
            self._spaced_token(element)
            return
        draft, join = self._draft, element.get("join", "")
        has_children = len(element) > 0
        form = ("".join(map(str, element.itertext())) if has_children else element.text or "").strip()
        following = element.getnext() if form in "-‐¬⸗" else None
        if not form or (following is not None and name_of(following) == "lb" and not draft.labels):
            self.write(form)
            return
        clings = draft.glued or join in ("left", "both") or clings_left(form)
        opens = form in CLINGS_RIGHT
        if form in _QUOTES:
            draft.quoted = opens = opens or not draft.quoted
            clings = clings or not opens
        marks = ""
        while draft.pieces and not draft.pieces[-1].strip(f" \t\r\n{SENTENCE}"):
            marks += draft.pieces.pop().strip()
        clings = clings and (not draft.pieces or draft.pieces[-1] == TOKEN_END)
        draft.pieces += ["" if clings else " ", marks, TOKEN]
        inner = [child for child in element if name_of(child) == "w"] if has_children else []
        if inner or not has_children:
            draft.pieces.append(form)
        else:
            self._content(element)
        draft.pieces.append(TOKEN_END)
        draft.glued = join in ("right", "both") or opens
        draft.labels = draft.labels or []
        draft.labels.append(labels_of(element, inner))

    def _spaced_token(self, element: Element) -> None:
        draft, written = self._draft, "".join(map(str, element.itertext()))
        draft.pieces += [TOKEN, written.strip(), TOKEN_END, " " if written[-1:].isspace() else ""]
        draft.labels = draft.labels or []
        draft.labels.append(labels_of(element, []))

    def _character(self, element: Element) -> None:
        """In the BNC it is a punctuation mark."""
        if self.tokens_have_spaces:
            self._spaced_token(element)
        else:
            self._content(element)


def _asked_for_as(part: Part) -> Callable[[Reader, Element], None]:
    return lambda reader, element: reader._on_request(element, part)


_BY_NAME: dict[str, Callable[[Reader, Element], None]] = {
    **dict.fromkeys(UNREAD, lambda reader, element: None),
    **{name: _asked_for_as(part) for name, part in _ON_REQUEST.items()},
    **dict.fromkeys(BLOCKS, Reader._block),
    **dict.fromkeys(POSTINGS, Reader._post),
    **dict.fromkeys(["note", "stage", "figure"], Reader._aside),
    **dict.fromkeys(["cell", "label", "space", "gap", "addrLine", "role", "roleDesc"], Reader._apart),
    **dict.fromkeys("form orth pron gramGrp pos gen sense def usg etym cit".split(), Reader._apart),
    **dict.fromkeys(["pause", "incident", "kinesic", "vocal", "formula"], lambda reader, element: reader.write(" ")),
    **dict.fromkeys(["app", "rdgGrp"], Reader._variants),
    "subst": Reader._parts,
    "am": Reader._abbreviation_mark,
    **dict.fromkeys(["lb", "cb"], Reader._line_break),
    **dict.fromkeys(["w", "pc"], Reader._token),
    "c": Reader._character,
    "l": Reader._verse,
    "pb": Reader._page_break,
    "s": Reader._sentence,
    "seg": Reader._segment,
    "choice": Reader._choice,
}


class _ByTag(dict[object, Callable[[Reader, Element], None]]):
    def __missing__(self, tag: object) -> Callable[[Reader, Element], None]:
        return self.setdefault(tag, _BY_NAME.get(str(tag).rpartition("}")[2], Reader._content))


_READERS = _ByTag()


def plain_text(element: Element) -> str:
    """The reading text of a title or a name, without its notes."""
    reader = Reader(lambda posting, origin: origin, Selection())
    reader._content(element)
    reader._asides = []
    reader.end_paragraph()
    return " ".join(paragraph.text for paragraph in reader.paragraphs)
