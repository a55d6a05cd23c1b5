"""Where a plain file passes to another speaker, author or text."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from workbench.linguistics.formats import inline_markup
from workbench.linguistics.formats.chat_logs import stamps_in
from workbench.linguistics.formats.full_text import line_offsets
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.nexis import may_be_download
from workbench.linguistics.formats.passages import Origin
from workbench.linguistics.language.sentences import Span

_NAME = r"[^\W\d_][\w.'’-]{0,24}(?: [\w.'’-]{1,25}){0,2}(?: [A-ZÄÖÜ]{2,25}){0,3}"
_MANNER = r" ?[(\[](?:[^()\[\]\n]|\n(?!\n)){1,300}[)\]]"
_LABEL = re.compile(rf"^ *({_NAME})({_MANNER})? ?:(?: |$)", re.MULTILINE)
"""As in FAUST (alone):"""
_BEFORE_A_TAB = re.compile(rf"^({_NAME})\t+(?=[^\t\n]*\t*$)", re.MULTILINE)
_WORDS = [re.compile(rf"(\S+(?: \S+){{{spaces}}})() ?") for spaces in range(6)]
_FEWEST_TURNS, _FEW_SPEAKERS, _TURNS_OF_A_SPEAKER = 4, 3, 5


@dataclass(frozen=True)
class Turn:
    """A place from which the text has another origin."""

    start: int
    origin: Origin
    label_end: int = 0


def turns_in_markup(full: str, whole: Origin) -> list[Turn]:
    """The texts of one file stay one document, whose key is in the ids of their hits."""
    turns, document = [], whole
    tags = [*inline_markup.DOCUMENT_TAG.finditer(full), *inline_markup.SPEAKER_TAG.finditer(full)]
    for tag in sorted(tags, key=lambda tag: tag.start()):
        if tag.re is inline_markup.DOCUMENT_TAG:
            own = as_metadata(inline_markup.attributes_in(tag[1]))
            document = Origin(whole.document, whole.metadata | own, section=tag.start())
            turns.append(Turn(tag.start(), document))
        else:
            turns.append(Turn(tag.start(), _spoken_by(tag[1] or tag[2], document)))
    return turns


def _spoken_by(speaker: str, document: Origin) -> Origin:
    return replace(document, metadata=document.metadata | {"speaker": speaker}, section=(document.section, speaker))


def _labels_in(text: str, full: str, fewest: float) -> Iterator[re.Match[str]]:
    """Each with its name and manner. The full text has no tabs."""
    names = _BEFORE_A_TAB.findall(text) if "\t" in text else []
    known = set(names)
    take_turns = sum(one != other for one, other in pairwise(names)) >= len(known)  # Unlike a glossary's words.
    if len(names) < fewest or not take_turns or len(known) > max(_FEW_SPEAKERS, len(names) / _TURNS_OF_A_SPEAKER):
        yield from _LABEL.finditer(full if full.count(":") >= fewest else "")
        return
    for line, start in zip(text.split("\n"), line_offsets(text), strict=True):
        name, tab, _ = line.partition("\t")
        if tab and name in known and (label := _WORDS[name.count(" ")].match(full, start)):
            yield label


def turns_by_labels(text: str, full: str, spans: list[Span], whole: Origin, is_certain: bool) -> list[Turn]:
    """In a transcript, most paragraphs start with one of a few names, and a colon or a tab."""
    fewest = _FEWEST_TURNS if is_certain else max(_FEWEST_TURNS, len(spans) / 2)
    if not (labels := [label for label in _labels_in(text, full, fewest) if is_certain or not label[1][0].islower()]):
        return []
    counts = Counter(label[1] for label in labels if not label[2])  # In a glossary, all have brackets.
    recurring = [count for count in counts.values() if count > 1]
    if may_be_download(full) or len(recurring) < 2 or sum(recurring) < max(fewest, 0.7 * counts.total()):
        return []
    starts = {start for start, _ in spans}
    return [
        Turn(label.start(), _spoken_by(label[1], whole), label.end())
        for label in labels
        if counts[label[1]] > 1
        or (label.start() in starts and label[1].isupper())
        or (is_certain and label[1].istitle() and len(label[1]) > 2)
    ]


def turns_in_chat(full: str, whole: Origin) -> list[Turn]:
    return [
        Turn(start, replace(whole, metadata=whole.metadata | as_metadata(own), section=start), end)
        for start, end, own in stamps_in(full)
    ]
