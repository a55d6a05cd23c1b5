"""Where a plain file passes to another speaker, author or text."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise

from workbench.linguistics.formats import inline_markup, time_codes
from workbench.linguistics.formats.chat_logs import stamps_in
from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.formats.full_text import line_offsets
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.nexis import may_be_download
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Origin, Paragraph
from workbench.linguistics.language.sentences import Span, trimmed

_NAME = r"[^\W\d_][\w.'’-]{0,24}(?: [\w.'’-]{1,25}){0,2}(?: [A-ZÄÖÜ]{2,25}){0,3}"
_MANNER = r" ?[(\[](?:[^()\[\]\n]|\n(?!\n)){1,300}[)\]]"
_LABEL = re.compile(
    rf"^ *(?:\[(?=[\w ]{{1,20}}\d\]:)(?!Verse|Strophe))?({_NAME})\]?({_MANNER})? *:(?: |$)", re.MULTILINE
)
"""As in FAUST (alone): or [SPEAKER_01]:"""
_LOOSE_LABEL = re.compile(r" *([^\W\d_][^:\n()]{1,40}?)(?: \([^()\n]{1,30}\))?: ")
"""People type their own names into a video call."""
_PRONOUNS = re.compile(r"(?i) ?\((?:she|he|they|sie|er)(?:/\w+){1,2}\)")
_BEFORE_A_TAB = re.compile(rf"^({_NAME})\t+(?=[^\t\n]*\t*$)", re.MULTILINE)
_WORDS = [re.compile(rf"(\S+(?: \S+){{{spaces}}})() ?") for spaces in range(6)]
_FEWEST_TURNS, _FEW_SPEAKERS, _TURNS_OF_A_SPEAKER = 4, 3, 5
_INTERVIEWER = re.compile(r"(?m)^ *(?:Interviewer(?:in)?|INTERVIEWER(?:IN)?|INT|Moderator(?:in)?) ?\d?:")
_IN_A_LONG_ANSWER, _OPENING, _WITHOUT_A_LABEL = 12, 5000, 0.05
_OF_A_RECORD = {
    *("Full text", "Publication date", "Subject", "Example", "Meaning", "Definition", "Solution"),
    *("Volltext", "Betreff", "Beispiel", "Bedeutung", "Lösung"),
}
"""The fields of records, mails and entries, which recur as speakers do."""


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


def _are_fields(counts: Counter[str]) -> bool:
    """A *Subject* may also be the one who is interviewed."""
    fields = {name for name in _OF_A_RECORD if counts[name] > 1}
    return bool(fields - {"Subject"} or (fields and counts["From"] > 1))


def turns_by_labels(
    text: str, full: str, spans: list[Span], whole: Origin, is_certain: bool, has_times: bool = False
) -> list[Turn]:
    """In a transcript, most paragraphs start with one of a few names, and a colon or a tab."""
    paragraphs_of_a_turn = _IN_A_LONG_ANSWER if has_times or _INTERVIEWER.search(full, 0, _OPENING) else 2
    fewest = _FEWEST_TURNS if is_certain else max(_FEWEST_TURNS, len(spans) / paragraphs_of_a_turn)
    if not (labels := [label for label in _labels_in(text, full, fewest) if is_certain or not label[1][0].islower()]):
        return []
    # In a glossary, all have brackets. Pronouns, as in (she/her), belong to the name.
    counts = Counter(label[1] for label in labels if not label[2] or _PRONOUNS.fullmatch(label[2]))
    recurring = [count for count in counts.values() if count > 1]
    if may_be_download(full) or _are_fields(counts):
        return []
    if len(recurring) < 2 or sum(recurring) < max(fewest, 0.7 * counts.total()):
        return []
    starts = {start for start, _ in spans}
    labels = [
        label
        for label in labels
        if counts[label[1]] > 1
        or (label.start() in starts and label[1].isupper())
        or (is_certain and label[1].istitle() and len(label[1]) > 2)
    ]
    labels = sorted([*labels, *_further_labels(full, spans, labels)], key=lambda label: label.start())
    return [Turn(label.start(), _spoken_by(label[1], whole), label.end()) for label in labels]


def _further_labels(full: str, spans: list[Span], known: list[re.Match[str]]) -> list[re.Match[str]]:
    """Unusual ones that recur, and a full name after a time, if nearly all paragraphs then have a label."""
    ends = [label.end() for label in known]
    others: list[tuple[re.Match[str] | None, bool]] = []
    for start, end in spans:
        first, last = trimmed(full, start, end)
        if first < last and 0 < bisect(ends, start) == bisect(ends, end):
            others.append((_LOOSE_LABEL.match(full, first, last), first > start))
    counts = Counter(label[1] for label, _ in others if label)
    found = [
        label
        for label, had_a_time in others
        if label and (counts[label[1]] >= _FEWEST_TURNS or (had_a_time and label[1].istitle() and " " in label[1]))
    ]
    return found if len(others) - len(found) <= _WITHOUT_A_LABEL * len(known) else []


def starts_of_turns(lines: Sequence[str]) -> list[bool]:
    """For each printed line, whether it starts with the label of a speaker who recurs."""
    untimed = time_codes.blanked("\n".join(lines)).split("\n")
    names = [label[1] if ":" in line and (label := _LABEL.match(line)) else "" for line in untimed]
    counts = Counter(filter(None, names))
    speakers = {name for name, count in counts.items() if count >= _FEWEST_TURNS and not name[0].islower()}
    is_transcript = len(speakers) > 1 and _IN_A_LONG_ANSWER * sum(map(counts.__getitem__, speakers)) >= len(lines)
    return [is_transcript and name in speakers for name in names]


def with_turns(document: Iterable[Paragraph], selection: Selection) -> Iterator[Paragraph]:
    """For a transcript that was typed in a word processor, where each turn starts a paragraph."""
    paragraphs = list(document)
    running = [one for one in paragraphs if one.text and not one.part and not one.token_count]
    if len({one.origin for one in running}) != 1:
        yield from paragraphs
        return
    timed = BETWEEN_PARAGRAPHS.join(one.text for one in running)
    full, origin, posting = time_codes.blanked(timed), running[0].origin, None
    starts = accumulate((len(one.text) + len(BETWEEN_PARAGRAPHS) for one in running), initial=0)
    spans = [(start, start + len(one.text)) for start, one in zip(starts, running, strict=False)]
    found = turns_by_labels(full, full, spans, origin, is_certain=False, has_times=full != timed)
    turns = {turn.start: turn for turn in found}
    if full != timed:
        selection.takes(Part.TIME_CODES)
    for paragraph, (start, end) in zip(running, spans, strict=True) if turns or full != timed else ():
        excerpt = Excerpt(full[start:end], list(paragraph.places))
        if turn := turns.get(start):
            origin, posting = turn.origin, turn
            if not selection.takes(Part.SPEAKERS):
                excerpt.text = " " * (turn.label_end - start) + full[turn.label_end : end]
        excerpt.close_gaps()
        paragraph.text, paragraph.places = excerpt.text, excerpt.places
        paragraph.origin, paragraph.posting = origin, posting
    yield from paragraphs


def turns_in_chat(full: str, whole: Origin) -> list[Turn]:
    return [
        Turn(start, replace(whole, metadata=whole.metadata | as_metadata(own), section=start), end)
        for start, end, own in stamps_in(full)
    ]
