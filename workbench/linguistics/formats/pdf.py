"""The text layer of a PDF. It has only lines, so paragraphs, running heads and footnotes are told by the layout."""

import re
import threading
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import compress, pairwise
from statistics import median
from typing import Any

from workbench.linguistics.formats.collection import NoText
from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.formats.line_ends import Unwrapper, breaks_word, ends_sentence, without_letter_spacing
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Origin, Paragraph, Stretch
from workbench.linguistics.formats.plain_text import heading_chapter
from workbench.linguistics.formats.turns import starts_of_turns

_ONE_AT_A_TIME = threading.Lock()
"""PDFium must not be called from two threads at once."""
_HYPHENS_OF_PDFIUM = "\x02\ufffe"
_LINE = re.compile(f"[^\r\n{_HYPHENS_OF_PDFIUM}]*[{_HYPHENS_OF_PDFIUM}]|[^\r\n]+")
_UNPRINTABLE = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff\uffff]")
_NUMBER = r"\d{1,4}|(?=[ivxl])l?x{0,3}(?:i[xv]|v?i{0,3})"
_PAGE_NUMBER = re.compile(rf"[-–—\[( ]*(?:(?i:page|seite|p\.|s\.) )?({_NUMBER})(?: ?(?:/|of|von) ?\d+)?[-–—\]) ]*")
_NUMBER_AT_EDGE = re.compile(r"^\d{1,4}\b|\b\d{1,4}$")
_BULLETS = "•◦▪●\uf0b7"
_FEWEST_LETTERS_ON_A_PAGE = 20


@dataclass(eq=False)
class _Line:
    text: str
    page: int
    left: float
    right: float
    bottom: float
    height: float


@dataclass(eq=False, slots=True)
class _PdfParagraph(Paragraph):
    own_pages: list[Stretch] = field(default_factory=list)

    def pages(self) -> list[Stretch]:
        return self.own_pages


def _lines_of(page: Any, number: int) -> list[_Line]:
    from pypdfium2 import raw

    layer = page.get_textpage()
    codes = (raw.FPDFText_GetUnicode(layer, place) for place in range(layer.count_chars()))
    characters = "".join(chr(code) if code <= 0x10FFFF else " " for code in codes)
    lines = []
    for found in _LINE.finditer(characters):
        written = re.sub(f"[{_HYPHENS_OF_PDFIUM}]", "-", found[0])
        written = written.encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
        if text := without_letter_spacing(" ".join(_UNPRINTABLE.sub("", written).split())):
            visible = [place for place in range(*found.span()) if not characters[place].isspace()]
            boxes = [layer.get_charbox(visible[(len(visible) - 1) * step // 4], loose=True) for step in range(5)]
            left, right = min(box[0] for box in boxes), max(box[2] for box in boxes)
            bottom, height = median(box[1] for box in boxes), median(box[3] - box[1] for box in boxes)
            lines.append(_Line(text, number, left, right, bottom, max(height, 1)))
    return lines


def _pages(content: bytes, name: str, selection: Selection) -> tuple[list[list[_Line]], list[str]]:
    """Each page's lines, and its label if the file gives one."""
    import pypdfium2

    pages, labels, pictures = [], [], 0
    try:
        with _ONE_AT_A_TIME, pypdfium2.PdfDocument(content) as document:
            for number, page in enumerate(document):
                pages.append(_lines_of(page, number))
                labels.append(document.get_page_label(number))
                is_bare = sum(len(line.text) for line in pages[-1]) < _FEWEST_LETTERS_ON_A_PAGE
                if is_bare and any(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])):
                    pictures += 1
                page.close()
    except pypdfium2.PdfiumError:
        raise NoText(
            "{name} is damaged, has a password, or is no PDF. Open it, and save it again without a password.", name=name
        ) from None
    if not any(pages) or pictures > 0.8 * len(pages):
        raise NoText(
            "{name} has no text layer: it seems to be scanned. Have an OCR program, such as OCRmyPDF, add the text.",
            name=name,
        )
    if pictures:
        selection.takes(Part.SCANS)
    return pages, labels


def _at_the_edges(lines: Sequence[_Line]) -> list[_Line]:
    """The top and bottom lines, as far as a gap parts them from the others."""
    found = []
    downwards = sorted(lines, key=lambda line: -line.bottom)
    for inwards in (downwards, downwards[::-1]):
        gaps = [abs(one.bottom - other.bottom) > 1.5 * other.height for one, other in pairwise(inwards[:5])]
        if any(gaps[:3]):
            found += inwards[: max(place for place, is_gap in enumerate(gaps[:3]) if is_gap) + 1]
        else:
            found += [line for line in inwards[:1] if _PAGE_NUMBER.fullmatch(line.text) or len(lines) == 1]
    return list(dict.fromkeys(found))


def _running_heads(pages: list[list[_Line]]) -> tuple[set[_Line], list[str]]:
    """Those lines, and the number that is printed on each page."""
    edges = [line for lines in pages for line in _at_the_edges(lines)]

    def numbers(line: _Line) -> list[int]:
        bare = _PAGE_NUMBER.fullmatch(line.text)
        return [int(one) for one in ([bare[1]] if bare else _NUMBER_AT_EDGE.findall(line.text)) if one.isdecimal()]

    def look(line: _Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(line.bottom / 3)

    # A page number is one that goes up with the pages, and a running head comes back at the same height.
    shifts = Counter(shift for _, shift in {(line.page, n - line.page) for line in edges for n in numbers(line)})
    shift, agreeing = max(shifts.items(), key=lambda pair: (pair[1], pair[0]), default=(1, 0))
    is_numbered = agreeing >= max(2, len(pages) / 3) or (
        len(pages) == 1 and any(_PAGE_NUMBER.fullmatch(line.text) and numbers(line) == [shift] for line in edges)
    )
    looks = Counter(one for _, one in {(line.page, look(line)) for line in edges})
    heights = Counter(look(line)[1] for line in edges if is_numbered and line.page + shift in numbers(line))
    heads = {
        line
        for line in edges
        if _PAGE_NUMBER.fullmatch(line.text)
        or (looks[look(line)] >= max(2, min(3, len(pages) / 2)) and not _is_numbered_heading(line, edges))
        or (is_numbered and line.page + shift in numbers(line) and heights[look(line)[1]] >= 2)
    }
    shift = shift if is_numbered else 1
    return heads, [str(page + shift) if page + shift > 0 else "" for page in range(len(pages))]


def _is_numbered_heading(line: _Line, edges: Sequence[_Line]) -> bool:
    """`Chapter 2` comes back at the same height too, but never with the same number."""
    return heading_chapter(line.text, None) is not None and sum(one.text == line.text for one in edges) == 1


def _footnotes(lines: Sequence[_Line], usual_height: float) -> int:
    """How many of a page's last lines are in smaller type than the text above them."""
    small = next((n for n, line in enumerate(reversed(lines)) if line.height > 0.92 * usual_height), 0)
    return small if small and lines[-small].bottom < lines[-small - 1].bottom else 0


def _in_paragraphs(lines: Sequence[_Line]) -> Iterator[list[_Line]]:
    steps = [one.bottom - other.bottom for one, other in pairwise(lines) if one.page == other.page]
    usual_step = sorted(steps)[len(steps) // 3] if steps else 0
    paragraph: list[_Line] = []
    for number, line in enumerate(lines):
        if paragraph and not _runs_on(paragraph[-1], line, lines[max(number - 6, 0) : number + 5], usual_step):
            yield paragraph
            paragraph = []
        paragraph.append(line)
    if paragraph:
        yield paragraph


def _runs_on(line: _Line, following: _Line, around: Sequence[_Line], usual_step: float) -> bool:
    if line.text.endswith("***") or following.text.startswith("***"):  # As around a book of Project Gutenberg.
        return False
    is_open = not ends_sentence(line.text)
    if breaks_word(line.text, following.text) or (is_open and following.text[0].islower()):
        return True
    if following.text[0] in _BULLETS:
        return False
    step = line.bottom - following.bottom if line.page == following.page else 0
    if step > max(1.25 * usual_step, 1.1 * line.height) or abs(line.height - following.height) > 0.2 * line.height:
        return False
    column = [one for one in around if one.left < line.right and line.left < one.right] or [line]
    first_word = (following.right - following.left) * (len(following.text.split()[0]) + 1) / len(following.text)
    is_full = line.right + 1.3 * first_word + line.height > max(one.right for one in column)
    is_indented = step > 0 and following.left > line.left + 0.7 * line.height
    return is_full and (is_open or not is_indented)


def _by_turns(groups: list[list[_Line]], turns: set[_Line]) -> Iterator[tuple[list[_Line], bool]]:
    """A turn whose last line is full seems to run on into the next. Each piece, and whether it is its group's last."""
    for group in groups:
        cuts = [0, *(place for place, line in enumerate(group) if place and line in turns), len(group)]
        yield from ((group[first:end], end == len(group)) for first, end in pairwise(cuts))


def read_pdf(content: bytes, name: str, selection: Selection) -> Iterator[Paragraph]:
    """Footnotes follow the paragraph that runs over them. A page is cited by its label, printed number or place."""
    pages, labels = _pages(content, name, selection)
    printed = [line for lines in pages for line in lines]
    turns = set(compress(printed, starts_of_turns([line.text for line in printed])))
    heads, numbers = _running_heads(pages)
    heads -= turns
    heights = sorted(line.height for lines in pages for line in lines for _ in range(len(line.text) // 10 + 1))
    body: list[_Line] = []
    notes: list[list[_Line]] = []
    for lines in ([line for line in lines if line not in heads] for lines in pages):
        first_note = len(lines) - _footnotes(lines, heights[len(heights) // 2])
        body += lines[:first_note]
        notes += _in_paragraphs(lines[first_note:])
    # The sort is stable, so a page's notes follow the last paragraph that starts on it.
    groups = sorted([*_in_paragraphs(body), *notes], key=lambda group: group[0].page)
    groups += [[line] for lines in pages for line in lines if line in heads]
    unwrapper = Unwrapper("\n".join(line.text for group in groups for line in group))
    origin, chapter, offset = Origin(name, {"source": name}), None, 0
    for group, is_last in _by_turns(groups, turns):
        written = "\n".join(line.text for line in group)
        unwrapper.unwrap(excerpt := Excerpt(written))
        part = Part.RUNNING_HEADS if group[0] in heads else None
        chapter = chapter if part else heading_chapter(excerpt.text, chapter)
        paragraph = _PdfParagraph(excerpt.text, origin, None, chapter, offset, excerpt.places, part)
        for page in dict.fromkeys(line.page for line in group):
            before = group[: bisect_left(group, page, key=lambda line: line.page)]
            start = excerpt.place_of(sum(len(line.text) + 1 for line in before))
            paragraph.own_pages.append((start, start, labels[page] or numbers[page]))
        offset += len(written) + len(BETWEEN_PARAGRAPHS if is_last else "\n")
        yield paragraph
