"""One pass over the files of a corpus."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.file_metadata import from_name
from workbench.linguistics.corpus.rows import STATED_LANGUAGE, remark_on_stated_language
from workbench.linguistics.formats.collection import Collection, Member, NoText
from workbench.linguistics.formats.listing import OF_A_PROGRAM, is_called_metadata
from workbench.linguistics.formats.metadata import NoCentury, with_century
from workbench.linguistics.formats.parts import Selection
from workbench.linguistics.formats.passages import Origin, Paragraph
from workbench.linguistics.formats.tei.header import LATE_EDITION
from workbench.linguistics.language.languages import are_contradicted
from workbench.wording import Message, counted, joined, listed

_JUDGED_FILES, _JUDGED_PARAGRAPHS = 20, 50


def skipped_table(skipped: dict[str, str]) -> ExampleSet:
    return ExampleSet.of(
        {Attribute("file", Kind.NOMINAL): list(skipped), Attribute("problem", Kind.NOMINAL): list(skipped.values())}
    )


def _opening(read: Callable[[], Iterable[Paragraph]]) -> str:
    try:
        return " ".join(islice((one.text for one in read() if not one.part), _JUDGED_PARAGRAPHS))
    except UserError:  # Reading it will report that.
        return ""


@dataclass
class Reading:
    """What is known of the files beforehand, and what there is to report."""

    collection: Collection
    selection: Selection
    given: dict[str, dict[str, str]]
    """By file. It overrides the file's own metadata."""
    century_from: int
    unlisted: list[str]
    file_names: str
    language: str
    """A code, or empty if the files must tell."""
    skips_broken_files: bool
    has_table: bool
    """Whether a table of metadata is connected."""
    failures: dict[str, str] = field(default_factory=dict)
    undated: set[str] = field(default_factory=set)
    has_other_language: bool = False
    """Whether the table's `language` has turned out not to be that of the texts."""

    def check_languages(self, read: Callable[[Member], Iterable[Paragraph]]) -> None:
        """The table's may be a learner's first language. It then stays under another name."""
        stated = [name for name, own in self.given.items() if own.get("language")]
        sample = stated[:: len(stated) // _JUDGED_FILES + 1]
        texts = [_opening(partial(read, self.collection.members[name])) for name in sample]
        self.has_other_language = are_contradicted(texts, [self.given[name]["language"] for name in sample])
        for name in stated if self.has_other_language else ():
            self.given[name][STATED_LANGUAGE] = self.given[name].pop("language")

    def add_name(self, member: Member) -> None:
        """Take in what the file's name tells. The table overrides that."""
        if self.file_names:
            self.given[member.name] = from_name(member, self.file_names) | self.given[member.name]

    def language_of(self, member: Member) -> str:
        """Empty if the file itself must tell."""
        return self.language or self.given[member.name].get("language", "")

    def pass_over(self, member: Member, error: UserError) -> None:
        """List a file that cannot be read, or stop the run."""
        if self.collection.is_one_file or isinstance(error, NoCentury):
            raise error from None
        if not self.skips_broken_files and not isinstance(error, NoText):
            raise UserError("{problem} To go on without it, switch on 'skip broken files'.", problem=error) from None
        self.failures[member.name] = error.message

    def describe(self, member: Member, origin: Origin, own: dict[str, str]) -> dict[str, str]:
        given = self.given.get(member.name, {}) | self.given.get(origin.file, {})
        metadata = with_century(own | given, self.century_from, member.name)
        if "date" in given:
            metadata.pop("date_of", None)
        if LATE_EDITION in metadata and "date" not in metadata:
            self.undated.add(origin.document)
        return metadata

    def skipped(self) -> dict[str, str]:
        """Those that the user may have meant come first."""
        skipped = self.failures | self.collection.skipped
        return dict(sorted(skipped.items(), key=lambda pair: pair[1] == OF_A_PROGRAM))

    def remarks(self) -> Message:
        remarks = []
        meant = [name for name, reason in self.skipped().items() if reason != OF_A_PROGRAM]
        if meant := [name for name in meant if not (self.has_table and is_called_metadata(name))]:
            remarks.append(
                Message("skipped {files}: {names}", files=counted(len(meant), "file"), names=listed(meant, 3))
            )
        if unlisted := [name for name in self.unlisted if name not in self.failures]:
            remarks.append(Message("not in the table: {files}", files=listed(unlisted, 3)))
        if self.has_other_language:
            remarks.append(remark_on_stated_language(STATED_LANGUAGE))
        if self.undated:
            remarks.append(
                Message(
                    "no date, since the edition came long after the author's death: {documents}",
                    documents=listed(sorted(self.undated), 3),
                )
            )
        return joined("; ", [*remarks, self.selection.remark()])
