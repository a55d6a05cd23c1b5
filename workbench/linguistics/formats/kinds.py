"""Which reader a file needs: by its ending, and for .txt and .xml by what it holds."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from workbench.errors import UserError
from workbench.linguistics.formats.chat import read_chat
from workbench.linguistics.formats.chunks import chunks_of
from workbench.linguistics.formats.collection import XML_SUFFIXES, Collection, Member, NoText
from workbench.linguistics.formats.conllu import is_conllu, read_conllu
from workbench.linguistics.formats.decoding import decode, in_utf8
from workbench.linguistics.formats.elan import read_elan
from workbench.linguistics.formats.full_text import line_offsets
from workbench.linguistics.formats.gutenberg import with_licence_marked
from workbench.linguistics.formats.json_records import read_json
from workbench.linguistics.formats.known_xml import reader_of
from workbench.linguistics.formats.listing import DESCRIBES_THE_CORPUS, advice_on_kind, comparable
from workbench.linguistics.formats.markdown import read_markdown
from workbench.linguistics.formats.markup import parse_xml, root_tag
from workbench.linguistics.formats.nexis import as_articles, may_be_download
from workbench.linguistics.formats.own_xml import read_own_xml
from workbench.linguistics.formats.parts import Selection
from workbench.linguistics.formats.passages import Origin, Paragraph
from workbench.linguistics.formats.pdf import read_pdf
from workbench.linguistics.formats.plain_text import read_plain
from workbench.linguistics.formats.tagged_text import notation_of, read_tagged
from workbench.linguistics.formats.tcf import read_tcf
from workbench.linguistics.formats.tei.header import EARLIEST
from workbench.linguistics.formats.tei.stream import is_tei, read_tei
from workbench.linguistics.formats.token_lines import Chunk
from workbench.linguistics.formats.turns import with_turns
from workbench.linguistics.formats.vertical import is_vertical, read_vertical
from workbench.linguistics.formats.web_pages import read_html
from workbench.linguistics.formats.word_documents import read_docx, read_odt

FORMATS = {
    "TEI": XML_SUFFIXES,
    "CoNLL-U": (".conllu", ".conllup"),
    "vertical": (".vrt", ".vert"),
    "TCF": (".tcf",),
    "plain text": (".txt", ".text"),
    "Markdown": (".md", ".markdown"),
    "tagged text": (),
    "other XML": (),
    "Word": (".docx",),
    "OpenDocument": (".odt",),
    "PDF": (".pdf",),
    "HTML": (".html", ".htm", ".xhtml"),
    "JSON": (".json", ".jsonl", ".ndjson"),
    "CHAT": (".cha",),
    "ELAN": (".eaf",),
}
_BY_CONTENT = (*FORMATS["plain text"], ".conll", ".tt", ".pos", ".tagged", ".srt", ".vtt")
SUFFIXES = tuple(dict.fromkeys([*(suffix for suffixes in FORMATS.values() for suffix in suffixes), *_BY_CONTENT]))
OF_OTHER_PROGRAMS = tuple(
    suffix for kind in ("Word", "OpenDocument", "PDF", "HTML", "JSON", "CHAT", "ELAN") for suffix in FORMATS[kind]
)
"""Such an ending is never chosen at will, and such a file may be the original of a plain one beside it."""
_TOKEN_LINES = ("CoNLL-U", "vertical")
_BY_ROOT = {"D-Spin": "TCF", "html": "HTML", "ANNOTATION_DOCUMENT": "ELAN"}
_ABOUT_TEXTS = ("teiHeader", "taxonomy", "standOff", "CMD", "schema", "grammar", "stylesheet", "mets", "METATRANSCRIPT")
_OF_CATALOGUES = "/xmlns/cts"
"""The namespace of those beside the texts of Perseus."""
_COMMENT, _WITHOUT_A_NUMBER = re.compile(r"(?m)^#.*"), re.compile(r"(?m)^[^#\d\s<]")
"""Where the words are numbered, no word starts a line."""
_ENDING = re.compile(r"\.\w")
_OPENING, _LARGEST_TABLE = 100_000, 20_000_000


def root_name(member: Member) -> str:
    """Of an XML file. A list of persons or a schema, which corpora have beside their texts, is refused."""
    space, _, name = root_tag(member.chunks(1 << 14, is_progress=False)).rpartition("}")
    if name in _ABOUT_TEXTS or space.endswith(_OF_CATALOGUES) or re.fullmatch("list[A-Z][a-z]+", name):
        raise NoText(
            "{file} is about texts, and holds none itself: it starts with <{root}>.", file=member.name, root=name
        )
    return name


def _of_other_xml(member: Member) -> str:
    """The Corpus Workbench's files are often called XML."""
    opening = next(member.chunks(_OPENING, is_progress=False))
    return "vertical" if b"\t" in opening and is_vertical(opening.decode(errors="replace")) else "other XML"


def _as_one_document(paragraphs: Iterable[Paragraph], name: str) -> Iterator[Paragraph]:
    """The texts of a plain file stay one document, whose key is in the ids of their hits."""
    origins: dict[Origin, Origin] = {}
    for paragraph in paragraphs:
        if paragraph.origin not in origins:
            origins[paragraph.origin] = replace(paragraph.origin, document=name, section=paragraph.origin.document)
        paragraph.origin = origins[paragraph.origin]
        yield paragraph


def _from_the_start(paragraphs: Iterator[Paragraph]) -> Iterator[Paragraph]:
    """The first row keeps the id of the whole file although markup stands before its text."""
    for first in paragraphs:
        if first.text:
            yield Paragraph("", first.origin, chapter=first.chapter, offset=0)
            yield first
            yield from paragraphs


@dataclass
class FileReader:
    collection: Collection
    selection: Selection
    format: str = "auto"
    encoding: str = "auto"
    date_of: str = EARLIEST
    vertical_columns: str = ""
    text_field: str = ""
    tiers: str = ""
    finely: bool = False
    """Whether each paragraph of a file of token lines is wanted on its own."""
    has_named_files: bool = False
    """Whether a file has named others, so that it may be read otherwise when files are added."""

    def has_token_lines(self, member: Member) -> bool:
        """By its ending or the chosen format. A small file that is called XML is not opened to tell."""
        is_xml = member.plain_name.lower().endswith(XML_SUFFIXES) and member.size < _LARGEST_TABLE
        with suppress(UserError):  # Reading it will report that.
            return (self.format in _TOKEN_LINES or not is_xml) and self._kind(member) in _TOKEN_LINES
        return False

    def chunks(self, member: Member) -> Iterator[Chunk]:
        """Of a file that has token lines."""
        return chunks_of(in_utf8(member.chunks(), member.name, self.encoding), self._kind(member) == "vertical")

    def paragraphs_in(self, chunk: Chunk, member: Member) -> Iterator[Paragraph]:
        if self._kind(member) == "vertical":
            return read_vertical(chunk, member.key, self.selection, self.finely, self.vertical_columns)
        return read_conllu(chunk, member.key, self.finely)

    def paragraphs(self, member: Member) -> Iterator[Paragraph]:
        kind, name, selection = self._kind(member), member.key, self.selection

        def names_files(rows: list[list[str]]) -> bool:
            return self._names_files(rows, member)

        match kind:
            case "TEI":
                return read_tei(member, selection, self.date_of, keeps_regions=True)
            case "TCF":
                return read_tcf(parse_xml(member.read(), member.name), name)
            case "ELAN":
                return read_elan(parse_xml(member.read(), member.name), name, selection, self.tiers)
            case "other XML":
                if known := reader_of(root := parse_xml(member.read(), member.name)):
                    return known(root, name)
                return read_own_xml(root, name, selection, names_files)
            case "Word":
                return with_turns(as_articles(with_licence_marked(read_docx(member.read(), name)), name), selection)
            case "OpenDocument":
                return with_turns(with_licence_marked(read_odt(member.read(), name)), selection)
            case "PDF":
                articles = as_articles(with_licence_marked(read_pdf(member.read(), name, selection)), name)
                return with_turns(articles, selection)
        text = decode(member.read(), member.name, self.encoding)
        match kind:
            case "CoNLL-U" | "vertical":
                return self.paragraphs_in(Chunk(text.encode()), member)
            case "Markdown":
                return with_turns(read_markdown(text, name), selection)
            case "HTML":
                return with_turns(as_articles(read_html(text, name), name), selection)
            case "JSON":
                return read_json(text, name, selection, self.text_field, names_files)
            case "CHAT":
                return read_chat(text, name)
        if kind != "tagged text" and len(text) < _LARGEST_TABLE and names_files(_cells(text)):
            raise NoText(DESCRIBES_THE_CORPUS)
        if kind == "plain text":
            return read_plain(text, name, selection, keeps_markup=True)
        return _from_the_start(self._by_content(text, name, kind))

    def _kind(self, member: Member) -> str:
        """Empty if its text must tell."""
        name = member.plain_name.lower()
        is_evident = name.endswith(OF_OTHER_PROGRAMS) and not self.collection.is_one_file
        if self.format not in ("auto", "TEI") and not is_evident:
            return self.format
        if self.format == "TEI" and not is_evident:
            return "TCF" if root_name(member) == "D-Spin" else "TEI"
        if name.endswith(XML_SUFFIXES):
            root = root_name(member)
            return "TEI" if not root or is_tei(root) else _BY_ROOT.get(root) or _of_other_xml(member)
        if name.endswith(_BY_CONTENT):
            return ""
        if kind := next((kind for kind, suffixes in FORMATS.items() if name.endswith(suffixes)), None):
            return kind
        if advice := advice_on_kind(name):
            raise UserError("{file}: {reason}", file=member.name, reason=advice)
        raise UserError(
            "The ending of {member} does not tell its format. Set the expert parameter 'format'.", member=member.name
        )

    def _by_content(self, text: str, name: str, kind: str) -> Iterator[Paragraph]:
        opening = text[:_OPENING]
        if "\t" in opening and is_conllu(opening):
            return _as_one_document(read_conllu(Chunk(text.encode()), name, self.finely, line_offsets(text)), name)
        if is_vertical(opening):
            has_comments = "#" in opening and not _WITHOUT_A_NUMBER.search(opening.rpartition("\n")[0])
            whole, sources = Chunk((_COMMENT.sub("", text) if has_comments else text).encode()), line_offsets(text)
            paragraphs = read_vertical(whole, name, self.selection, self.finely, self.vertical_columns, sources)
            return _as_one_document(paragraphs, name)
        if notation := notation_of(opening):
            return read_tagged(text, name, notation)
        if kind == "tagged text":
            raise UserError("The words of {file} have no tags such as river_NN or river/nn.", file=name)
        if name.lower().endswith(".conll") and text.strip():
            raise UserError(
                "The columns of {file} are not known. Set 'format' to vertical, and name them in 'vertical columns'.",
                file=name,
            )
        paragraphs = read_plain(text, name, self.selection)
        return as_articles(paragraphs, name, is_one_document=True) if may_be_download(text) else paragraphs

    def _names_files(self, rows: list[list[str]], member: Member) -> bool:
        """Whether most rows each name another file of the corpus, as those of a table of metadata do."""
        if len(rows) > 2 * len(self.collection.members) + 2:
            return False
        short = (cell for row in rows for cell in row if len(cell) < 300 and (len(rows) > 1 or "." in cell))
        cells = [comparable(cell).rpartition("/")[2] for cell in short]
        # A bare number may be anything, and so may the name without its ending in a single record.
        telling = [cell for cell in cells if "." in cell or (len(rows) > 1 and not cell.isdecimal())]
        named = {self.collection.by_comparable_name.get(cell) for cell in telling} - {None, member.name}
        self.has_named_files |= bool(named)
        return (
            2 * len(named) >= len(rows) > 0 and len(named) >= min(2, len(self.collection.members) - 1) and bool(named)
        )


def _cells(text: str) -> list[list[str]]:
    """Those of a file that may be a table, as Excel saves it under the ending .txt."""
    first = text[:5000].partition("\n")[0]
    separator = max("\t;,", key=first.count)
    lines = [line for line in text.split("\n") if line.strip()] if separator in first else []
    if not all(separator in line for line in lines) or (len(lines) == 1 and not _ENDING.search(lines[0])):
        return []
    return [[cell.strip('" ') for cell in line.split(separator)] for line in lines]
