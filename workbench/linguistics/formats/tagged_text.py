"""Running text with a tag on each word: `river_NN1`, `river/nn`, or `rivers_NNS_river` with the lemma."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from workbench.linguistics.formats import inline_markup
from workbench.linguistics.formats.full_text import blocks_of, full_text
from workbench.linguistics.formats.passages import ENDS_OF_SENTENCES, Origin, Paragraph, Word, from_words
from workbench.linguistics.formats.plain_text import cut_at
from workbench.linguistics.formats.tags import UNIVERSAL_TAGS, look_like_lemmas, look_like_tags, real_lemma
from workbench.linguistics.formats.turns import turns_in_markup
from workbench.linguistics.language.sentences import Span

_SAMPLED_WORDS, _SEPARATORS = 2000, "_/|"
_CHUNK_MARK = re.compile(r"[\[\]]|={5,}")
"""As in the Penn Treebank. A bracket of the text itself has a tag."""


@dataclass(frozen=True)
class Notation:
    separator: str
    tag: int = 1
    """Its place after the word."""
    lemma: int = 0
    is_universal: bool = False

    def word(self, item: str, source: int) -> Word:
        """The word itself may hold the separator, as `1/2/cd` does."""
        form, *labels = item.rsplit(self.separator, 2 if self.lemma else 1)
        if not form or len(labels) < max(self.tag, self.lemma):
            return Word(item, source=source)
        tag, lemma = labels[self.tag - 1], labels[self.lemma - 1] if self.lemma else ""
        return Word(form, real_lemma(lemma), tag, universal_tag=tag if self.is_universal else "", source=source)


def _items(text: str) -> Iterator[re.Match[str]]:
    return (item for item in inline_markup.items_between_markup(text) if not _CHUNK_MARK.fullmatch(item[0]))


def notation_of(opening: str) -> Notation | None:
    """None if the text is not tagged."""
    if inline_markup.has_markup(opening):
        opening = inline_markup.blanked(opening)
    most_words = 4 * max(map(opening.count, _SEPARATORS))
    if len(opening[: 2 * _SAMPLED_WORDS].split(None, most_words)) > most_words:
        return None
    items = [item[0] for item in islice(_items(opening), _SAMPLED_WORDS)]
    if len(items) < 3 or len(items) < 1.5 * len(opening[:2000].split("\n")) - 3:
        return None
    for separator in _SEPARATORS:
        for width in (3, 2):
            rows = [row for item in items if len(row := item.rsplit(separator, width - 1)) == width and all(row)]
            if len(rows) < 0.8 * len(items) or any("://" in row[0] for row in rows[:3]):
                continue
            columns = list(zip(*rows, strict=True))
            lemma = next((n for n in (2, 1) if width == 3 and look_like_lemmas(columns[n], columns[0])), 0)
            tag = 2 if lemma == 1 else 1
            if (lemma or width == 2) and look_like_tags(columns[tag]):
                return Notation(separator, tag, lemma, UNIVERSAL_TAGS.issuperset(columns[tag]))
    return None


def _spans(full: str, separator: str) -> list[Span]:
    """A line that stops within a sentence goes on in the next."""
    has_stops, spans, is_open = f".{separator}" in full, list[Span](), False
    for offset, block in blocks_of(full):
        start = spans.pop()[0] if is_open and block[0].islower() else offset
        spans.append((start, offset + len(block)))
        is_open = has_stops and "\n" not in block and block.rpartition(" ")[2][0] not in ENDS_OF_SENTENCES
    return spans


def read_tagged(text: str, name: str, notation: Notation) -> Iterator[Paragraph]:
    full, origin, turns = full_text(text), Origin(name, {"source": name}), []
    spans = _spans(full, notation.separator)
    if inline_markup.has_markup(full):
        turns = turns_in_markup(full, origin)[::-1]
        full = inline_markup.blanked(full)
    for start, end in cut_at(full, spans, [turn.start for turn in turns]):
        while turns and turns[-1].start <= start:
            origin = turns.pop().origin
        items = _items(full[start:end])
        paragraph = from_words([[notation.word(item[0], start + item.start()) for item in items]], origin)
        if paragraph.text:
            paragraph.find_sentences()
        else:
            paragraph.offset = start
        yield paragraph
