"""What Read Corpus and TEI Query share: finding a corpus's files, describing them, and choosing their parts."""

from pathlib import Path
from typing import ClassVar

from operators.shared.reader_parameters import language_parameter
from workbench.data.example_set import ExampleSet
from workbench.linguistics.corpus.file_metadata import by_file, name_pattern
from workbench.linguistics.corpus.reading import Reading
from workbench.linguistics.formats.collection import Collection, listing_of
from workbench.linguistics.formats.listing import Listing
from workbench.linguistics.formats.metadata import with_century
from workbench.linguistics.formats.parts import BOILERPLATE, Part, Selection
from workbench.linguistics.formats.tei.header import DATE_CHOICES, EARLIEST
from workbench.linguistics.language import languages
from workbench.process import Boolean, Choice, File, Input, Integer, Operator, Text
from workbench.process.disk import look_at


class ReadsFiles(Operator):
    suffixes: ClassVar[tuple[str, ...]]

    metadata = Input(ExampleSet, optional=True, help="A table with a row for each file, and a column of their names.")
    file_names = Text(
        "", example="{date}_{author}", validate=name_pattern, help="What the files' names tell, without their ending."
    )
    language = language_parameter()
    date_of = Choice(
        EARLIEST,
        DATE_CHOICES,
        help="Which of a TEI header's dates is used. The text's own is the earliest of writing, first publication and "
        "the source's edition. The attribute 'date_of' shows which it was.",
    )
    skip_broken_files = Boolean(
        False, help="Pass over files that cannot be read, and list them, instead of stopping at the first."
    )
    include_notes = Boolean(
        False,
        help="Read the notes of editors and transcribers, and readers' comments, too. The author's own footnotes are "
        "always read.",
    )
    include_speaker_labels = Boolean(False, help="Read the labels that say who speaks as text too.")
    include_variants = Boolean(
        False, expert=True, help="Read the other readings of a critical apparatus, and deleted text, too."
    )
    include_boilerplate = Boolean(
        False,
        expert=True,
        help="Read running heads, page numbers, Project Gutenberg's licence and the navigation of web pages too.",
    )
    file_column = Text("", expert=True, help="The metadata table's column of file names, if several could be that.")
    earliest_year = Integer(
        0,
        at_least=0,
        at_most=9900,
        expert=True,
        help="For years of two digits: with 1930, they lie from 1930 to 2029. With 0, such a year stops the run.",
    )

    def _source(self) -> tuple[File, Path]:
        parameter = next(one for one in self.parameters if isinstance(one, File))
        return parameter, self.settings[parameter.attribute]

    def listing(self) -> Listing:
        parameter, path = self._source()
        parameter.verify(path, look_at)
        return listing_of(path, self.suffixes)

    def reads(self) -> list[Path]:
        return self.listing().files

    def notices(self) -> list[str]:
        return self.listing().notices()

    def open_corpus(
        self, table: ExampleSet | None, spool: Path | None = None, listing: Listing | None = None
    ) -> Reading:
        collection = Collection(
            self._source()[1], self.suffixes, self.context.progress, spool, listing or self.listing()
        )
        asked = {
            Part.NOTES: self.include_notes,
            Part.COMMENTS: self.include_notes,
            Part.SPEAKERS: self.include_speaker_labels,
            Part.APPARATUS: self.include_variants,
        } | dict.fromkeys(BOILERPLATE, self.include_boilerplate)
        selection = Selection(frozenset(part for part, is_wanted in asked.items() if is_wanted))
        members = list(collection.members.values())
        rows = {} if table is None else by_file(table, members, self.file_column)
        given = {}
        for member in members:
            folder = collection.subfolder(member.name)
            own = ({"subfolder": folder} if folder else {}) | rows.get(member.name, {})
            given[member.name] = with_century(own, self.earliest_year, member.name)
        unlisted = [] if table is None else [member.name for member in collection if member.name not in rows]
        language = "" if self.language == languages.AUTO else languages.code_of(self.language)
        return Reading(
            collection,
            selection,
            given,
            self.earliest_year,
            unlisted,
            self.file_names,
            language,
            self.skip_broken_files,
            has_table=table is not None,
        )
