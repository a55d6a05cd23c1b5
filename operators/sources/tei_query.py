from collections import deque
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import accumulate, groupby
from typing import NamedTuple

import numpy as np
import regex

from operators.shared.reader_parameters import sample_size_parameter
from operators.shared.reads_files import ReadsFiles
from workbench.data.example_set import ExampleSet
from workbench.data.source_places import SourcePlaces
from workbench.errors import UserError
from workbench.linguistics.corpus.assembling import Describe, attribute_for
from workbench.linguistics.corpus.concordance import (
    Hit,
    as_sample,
    collect,
    concordance,
    hit_id,
    shortened,
    summary,
)
from workbench.linguistics.corpus.reading import Reading, skipped_table
from workbench.linguistics.formats.collection import XML_SUFFIXES, Member
from workbench.linguistics.formats.completing import completed
from workbench.linguistics.formats.excerpts import Places, places_within
from workbench.linguistics.formats.kinds import root_name
from workbench.linguistics.formats.listing import with_packed
from workbench.linguistics.formats.parts import Part
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Paragraph, cite
from workbench.linguistics.formats.tei.stream import read_tei
from workbench.linguistics.language import words
from workbench.linguistics.language.sentences import around
from workbench.linguistics.language.spelling import normalize
from workbench.patterns import compile_pattern, is_found, matches
from workbench.process import TEXT, Boolean, Choice, File, Integer, Output, Pattern, Revision, Seeded
from workbench.process.traits import OF_ANALYSIS, OF_LINES
from workbench.wording import joined

_CLUSTER_TASKS = 64
# This only makes `Platte|Platten` go on to the longer word. `words.is_whole` decides.
_LETTER = rf"[^\W_{words.UNSPACED}]"
_MAY_BE_BOUNDARY = rf"(?:(?<!{_LETTER})|(?!{_LETTER}))"


class _Extra(NamedTuple):
    metadata: dict[str, str | None]
    places: Places


class TeiQuery(ReadsFiles, Seeded):
    """Search TEI files with a regular expression, and get a concordance.

    The files are read piece by piece, so they may be of any size. What is searched is the reading text: without the
    header, running heads and editors' notes, with words joined that a line break divides, and with s for long s and ä
    for a with an e above it. `Platten?` finds *Platte* and *Platten*, and with 'whole words' off also
    *Plattenpaar*.
    """

    key = "corpus:tei_query"
    title = "TEI Query"
    icon = "tei"
    keywords = "xml search concordance kwic regex bnc"
    revisions = (
        Revision(
            "0.2.0",
            "It searches only the author's text, takes whole words as all other operators do, and decides dates, "
            "sentences and languages anew.",
        ),
    )
    suffixes = XML_SUFFIXES

    example_set = Output(ExampleSet, gives=(TEXT, *OF_LINES), lacks=OF_ANALYSIS, help="One row for each hit.")
    skipped_files = Output(ExampleSet, incidental=True, help="The files that were passed over, each with its problem.")
    file = File(suffixes=with_packed(XML_SUFFIXES), or_folder=True, help="A TEI file, or a folder or archive of them.")
    query = Pattern("", required=True, example="Platten?", help="A regular expression.")
    ignore_case = Boolean(False, help="Find capital and small letters alike.")
    whole_words = Boolean(False, preset=True, help="Find the expression only where it is not part of a longer word.")
    unit = Choice(
        "paragraph",
        ("posting", "paragraph", "sentence"),
        key="context",
        help="The unit that a line never goes beyond. A speech counts as a posting; other text is taken by paragraph.",
    )
    context_size = Integer(
        300, at_least=0, help="At most this many characters before and after the hit. 0 keeps the whole unit."
    )
    sample_size = sample_size_parameter()

    def run(self, metadata: ExampleSet | None) -> tuple[ExampleSet, ExampleSet]:
        reading = self.open_corpus(metadata)
        hits, total = collect(self._hits(reading, metadata), self.sample_size, self.seed)
        names = dict.fromkeys(["language", "page", "original", *(name for hit in hits for name in hit.extra.metadata)])
        self.context.say(joined("; ", [summary(self.query, hits, total), reading.remarks()]))
        columns = {attribute_for(name): [hit.extra.metadata.get(name) for hit in hits] for name in names}
        lines, places = concordance(hits, columns), [hit.extra.places[1:] for hit in hits]
        if any(places):
            lines = replace(lines, source_places=SourcePlaces.of(places))
        return as_sample(lines) if len(hits) < total else lines, skipped_table(reading.skipped())

    def _hits(self, reading: Reading, metadata: ExampleSet | None) -> Iterator[Hit[_Extra]]:
        if not self.context.has_cluster:
            for member in reading.collection:
                yield from self._hits_of(member, reading)
            return
        fingerprint = [(member.name, member.size) for member in reading.collection]
        shares = np.array_split(np.arange(len(fingerprint)), min(len(fingerprint), _CLUSTER_TASKS))
        search = partial(self._search, fingerprint, metadata)
        for hits, failures, left_out, undated in self.context.spread(search, [share.tolist() for share in shares]):
            reading.failures |= failures
            reading.selection.left_out |= left_out
            reading.undated |= undated
            yield from hits

    def _search(
        self, fingerprint: list[tuple[str, int]], metadata: ExampleSet | None, share: list[int]
    ) -> tuple[list[Hit[_Extra]], dict[str, str], set[Part], set[str]]:
        reading = self.open_corpus(metadata)
        members = list(reading.collection)
        if [(member.name, member.size) for member in members] != fingerprint:
            raise UserError("On a worker of the cluster, {file} has other files than here.", file=self.file)
        hits = [hit for place in share for hit in self._hits_of(members[place], reading)]
        return hits, reading.failures, reading.selection.left_out, reading.undated

    def _paragraphs(self, member: Member, reading: Reading) -> Iterator[Paragraph]:
        selection = reading.selection
        try:
            root_name(member)
            reading.add_name(member)
            if self.skip_broken_files:  # None of a broken file's hits count, so it is tried as a whole first.
                deque(read_tei(member, selection, self.date_of), 0)
            paragraphs = read_tei(member, selection, self.date_of)
            for paragraph in completed(paragraphs, selection, reading.language_of(member)):
                if not paragraph.part or selection.takes(paragraph.part):
                    yield paragraph
        except UserError as error:
            reading.pass_over(member, error)

    def _hits_of(self, member: Member, reading: Reading) -> Iterator[Hit[_Extra]]:
        pattern = compile_pattern(normalize(self.query), regex.IGNORECASE if self.ignore_case else 0)
        describe = partial(reading.describe, member)
        paragraphs = self._paragraphs(member, reading)
        if self.unit == "posting":
            for _, unit in groupby(paragraphs, lambda paragraph: paragraph.posting or paragraph):
                yield from self._hits_in(list(unit), pattern, describe)
            return
        for paragraph in paragraphs:
            if is_found(pattern, paragraph.text):
                yield from self._hits_in([paragraph], pattern, describe)

    def _spans(self, paragraph: Paragraph, pattern: regex.Pattern[str]) -> list[tuple[int, int]]:
        text = paragraph.text
        if not self.whole_words:
            return matches(pattern, text)
        bounded = f"{_MAY_BE_BOUNDARY}(?:{pattern.pattern}){_MAY_BE_BOUNDARY}"
        spans = matches(compile_pattern(bounded, pattern.flags), text)
        return [span for span in spans if words.is_whole(text, *span, paragraph.language)]

    def _hits_in(self, unit: list[Paragraph], pattern: regex.Pattern[str], describe: Describe) -> Iterator[Hit[_Extra]]:
        text, following = "", 0
        for paragraph in unit:
            shift, following = following, following + len(paragraph.text) + len(BETWEEN_PARAGRAPHS)
            if not (spans := self._spans(paragraph, pattern)):
                continue
            text = text or BETWEEN_PARAGRAPHS.join(part.text for part in unit)
            origin = paragraph.origin
            metadata = describe(origin, origin.metadata | {"language": paragraph.language})
            sentences = paragraph.sentences() if self.unit == "sentence" else []
            pages, originals = paragraph.pages(), paragraph.originals()
            for start, end in spans:
                identifier = hit_id(origin.document, paragraph.offset + start, paragraph.offset + end)
                page, original = cite(paragraph.text, pages, originals, start, end)
                left, right = around(sentences, start, end, 0) if sentences else (0, len(text))
                start, end = start + shift, end + shift
                if self.context_size:
                    left, right = shortened(text, left, start, end, right, self.context_size)
                places = _places(unit, left, right)
                extra = _Extra({**metadata, "page": page, "original": original}, places)
                yield Hit(identifier, origin.document, text[left:right], start - left, end - left, places[0][1], extra)


def _places(unit: list[Paragraph], left: int, right: int) -> Places:
    """Where a line stands in the full text, which may have a note between its paragraphs."""
    starts = accumulate((len(paragraph.text) + len(BETWEEN_PARAGRAPHS) for paragraph in unit), initial=0)
    return places_within([(start, one.offset) for start, one in zip(starts, unit, strict=False)], left, right)
