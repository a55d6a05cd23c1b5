from collections.abc import Iterable, Iterator
from itertools import groupby

import regex

from operators.formats import languages
from operators.formats.passages import BETWEEN_PARAGRAPHS, Paragraph
from operators.formats.sentences import around
from operators.formats.spelling import normalize
from operators.formats.tei.header import DATE_CHOICES, EARLIEST
from operators.formats.tei.stream import read_tei
from operators.sources.concordance import (
    Hit,
    collect,
    concordance,
    hit_id,
    metadata_attribute,
    sample_size_parameter,
    shortened,
    summary,
)
from operators.sources.reading import file_keys, language_parameter
from workbench.data.example_set import ExampleSet
from workbench.patterns import compile_pattern, matches
from workbench.process import TEXT, Boolean, Choice, File, Integer, Output, Pattern, Seeded

Metadata = dict[str, str | None]


class TeiQuery(Seeded):
    """Search TEI files with a regular expression, and get a concordance.

    The files are read piece by piece, so they may be of any size. What is searched is the reading text: without the
    header and running heads, with words joined that a line break divides, and with s for long s and ä for a with an e
    above it. `Platten?` finds *Platte* and *Platten*, also inside *Plattenpaar* unless whole words are asked for.
    """

    key = "corpus:tei_query"
    title = "TEI Query"
    icon = "tei"
    keywords = "xml search concordance kwic regex"

    example_set = Output(ExampleSet, gives=(TEXT,), help="One row for each hit.")
    file = File(suffixes=(".xml", ".tei", ".i5"), or_folder=True, help="A TEI file, or a folder of them.")
    query = Pattern("", required=True, example="Platten?", help="A regular expression.")
    ignore_case = Boolean(False, help="Find capital and small letters alike.")
    whole_words = Boolean(False, help="Find the expression only where it is not part of a longer word.")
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
    language = language_parameter()
    date_of = Choice(
        EARLIEST,
        DATE_CHOICES,
        help="Which of the header's dates a hit gets. The text's own is the earliest of writing, first publication "
        "and the source's edition. The attribute 'date_of' shows which it was.",
    )

    def run(self) -> ExampleSet:
        hits, total = collect(self._hits(), self.sample_size, self.seed)
        names = dict.fromkeys(["language", "page", "original", *(name for hit in hits for name in hit.extra)])
        self.context.say(summary(self.query, hits, total))
        return concordance(hits, {metadata_attribute(name): [hit.extra.get(name) for hit in hits] for name in names})

    def _hits(self) -> Iterator[Hit[Metadata]]:
        pattern = compile_pattern(normalize(self.query), regex.IGNORECASE if self.ignore_case else 0)
        if self.whole_words:
            pattern = compile_pattern(rf"(?<!\w)(?:{pattern.pattern})(?!\w)", pattern.flags)
        files = self.reads()
        language = "" if self.language == languages.AUTO else languages.code_of(self.language)
        size, done = sum(path.stat().st_size for path in files) or 1, 0
        for path, key in zip(files, file_keys(files, self.file), strict=True):
            with path.open("rb") as file:
                for number, unit in enumerate(self._units(read_tei(file, key, self.date_of, language))):
                    if number % 256 == 0:
                        self.context.progress((done + file.tell()) / size)
                    yield from self._hits_in(unit, pattern)
                done += file.tell()

    def _units(self, paragraphs: Iterable[Paragraph]) -> Iterator[list[Paragraph]]:
        if self.unit != "posting":
            return ([paragraph] for paragraph in paragraphs)
        return (list(unit) for _, unit in groupby(paragraphs, lambda paragraph: paragraph.posting or paragraph))

    def _hits_in(self, unit: list[Paragraph], pattern: regex.Pattern[str]) -> Iterator[Hit[Metadata]]:
        text = ""
        for paragraph in unit:
            if not (spans := matches(pattern, paragraph.text)):
                continue
            text = text or BETWEEN_PARAGRAPHS.join(part.text for part in unit)
            origin, first = paragraph.origin, unit[0].offset
            shift = paragraph.offset - first
            sentences = paragraph.sentences() if self.unit == "sentence" else []
            for start, end in spans:
                page, original = paragraph.cite(start, end)
                left, right = around(sentences, start, end, 0) if sentences else (0, len(text))
                start, end = start + shift, end + shift
                if self.context_size:
                    left, right = shortened(text, left, start, end, right, self.context_size)
                identifier = hit_id(origin.document, first + start, first + end)
                extra = {**origin.metadata, "page": page, "original": original}
                yield Hit(identifier, origin.document, text[left:right], start - left, end - left, first + left, extra)
