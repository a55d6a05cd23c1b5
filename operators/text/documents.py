"""RapidMiner's operators between tables and documents. Here both are example sets."""

from collections.abc import Mapping
from dataclasses import replace
from fnmatch import fnmatch
from pathlib import Path
from typing import ClassVar

from operators.shared.input_checks import Inputs, require_text
from operators.text.process_documents import ProcessDocumentsFromData, ProcessesDocuments
from workbench.data.attributes import ID, LABEL, REGULAR, TEXT_ROLE, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.namesakes import with_distinct_documents
from workbench.data.stacking import stacked
from workbench.errors import UserError
from workbench.linguistics.corpus.preparing import current_texts, with_one_text
from workbench.linguistics.corpus.rows import with_language
from workbench.linguistics.formats.collection import member_at
from workbench.linguistics.formats.decoding import check_encoding, decode
from workbench.process import (
    TEXT,
    TOKENS,
    WORD_VECTORS,
    AttributeName,
    File,
    Folders,
    Input,
    Operator,
    Output,
    Revision,
    Text,
)

_STORAGE: dict[str, str | None] = dict.fromkeys(["datamanagement", "data_management"])


def _vectors_output() -> Output:
    return Output(ExampleSet, gives=(TEXT, TOKENS, WORD_VECTORS), help="The rows with their word vectors.")


class DataToDocuments(Operator):
    """Make each row a document, with all its text attributes as one text. Process Documents does this by itself."""

    key = "text:data_to_documents"
    title = "Data to Documents"
    icon = "documents"

    example_set = Input(ExampleSet, help="Rows with text.")
    documents = Output(ExampleSet, gives=(TEXT,), like="example set", help="The documents.")
    select_attributes_and_weights = ProcessDocumentsFromData.select_attributes_and_weights
    specify_weights = ProcessDocumentsFromData.specify_weights
    check = ProcessDocumentsFromData.check

    def check_inputs(self, inputs: Inputs) -> None:
        if not (self.select_attributes_and_weights and self.specify_weights):
            require_text(inputs, "example set")

    def run(self, example_set: ExampleSet) -> ExampleSet:
        return with_one_text(
            example_set, [name for name, _ in self.specify_weights if self.select_attributes_and_weights]
        )


class DocumentsToData(Operator):
    """Write what the steps have left of each document into an attribute: its tokens, with spaces between them."""

    key = "text:documents_to_data"
    title = "Documents to Data"
    icon = "table"
    keywords = "join tokens text"
    tolerates: ClassVar[Mapping[str, str | None]] = _STORAGE | {
        "add_meta_information": "true",
        "use_processed_text": None,
    }

    documents = Input(ExampleSet, growing=True, needs=TEXT, help="The documents.")
    example_set = Output(ExampleSet, gives=(TEXT,), help="A plain table.")
    text_attribute = Text("text", required=True, help="The attribute for the text.")
    label_attribute = AttributeName("", help="The attribute that is to be the label, if any.")

    def run(self, documents: list[ExampleSet]) -> ExampleSet:
        rows = stacked(with_distinct_documents([with_one_text(part) for part in documents]))
        texts = (
            [" ".join(rows.stepped_tokens.words_of(row)) for row in range(len(rows))]
            if rows.stepped_tokens is not None
            else current_texts(rows)
        )
        marks = ["start", "end"] if rows.is_concordance else []  # They would point into the old text.
        table = ExampleSet(rows.table).without([rows.texts[0].name, "changed text", *marks])
        if self.label_attribute and self.label_attribute != self.text_attribute:
            chosen = [(one, REGULAR) for one in [table.with_role(LABEL)] if one] + [
                (table.attribute(self.label_attribute), LABEL)
            ]
            table = table.with_columns({replace(one, role=role): table.table[one.name] for one, role in chosen})
        return table.set_aside([self.text_attribute]).with_columns(
            {Attribute(self.text_attribute, Kind.TEXT, TEXT_ROLE): texts}
        )


class ProcessDocuments(ProcessesDocuments):
    """Process the documents of one or more inputs together, as Process Documents does with one table."""

    key = "text:process_documents"
    title = "Process Documents (several)"

    documents = Input(ExampleSet, growing=True, needs=TEXT, help="The documents.")
    example_set = _vectors_output()
    word_list = ProcessDocumentsFromData.word_list

    def run(self, documents: list[ExampleSet], word_list: ExampleSet | None) -> tuple[ExampleSet, ExampleSet]:
        return self.processed(
            stacked(with_distinct_documents([with_language(with_one_text(part)) for part in documents])), word_list
        )


class ProcessDocumentsFromFiles(ProcessesDocuments):
    """Read plain text files from a folder for each class, and process them. For other formats, use Read Corpus."""

    key = "text:process_document_from_file"
    title = "Process Documents (from Files)"
    keywords = "folders classes txt"
    revisions = (Revision("0.2.0", "Encodings are found more safely, and each row's language is decided anew."),)
    tolerates: ClassVar[Mapping[str, str | None]] = {
        **ProcessesDocuments.tolerates,
        "content_type": "txt",
    } | dict.fromkeys(["extract_text_only", "use_file_extension_as_type"])

    example_set = _vectors_output()
    word_list = ProcessDocumentsFromData.word_list
    text_directories = Folders(
        columns=("class", "folder"), required=True, help="Each class, and the folder of its files."
    )
    file_pattern = Text("*", required=True, help="The files to read, such as *.txt.")
    encoding = Text("auto", validate=check_encoding, expert=True, help="Such as UTF-8.")

    def _files(self) -> list[tuple[str, Path, Path]]:
        every = File(suffixes=("",), or_folder=True, help="")
        found = (
            (label, Path(folder), file) for label, folder in self.text_directories for file in every.files(Path(folder))
        )
        return [one for one in found if fnmatch(one[2].name.lower(), self.file_pattern.lower())]

    def reads(self) -> list[Path]:
        return [file for _, _, file in self._files()]

    def run(self, word_list: ExampleSet | None) -> tuple[ExampleSet, ExampleSet]:
        if not (files := self._files()):
            raise UserError("No file in the folders fits '{file_pattern}'.", file_pattern=self.file_pattern)
        if other := next(
            (file for _, _, file in files if file.suffix.lower() in (".pdf", ".html", ".htm", ".xml", ".doc", ".docx")),
            None,
        ):
            raise UserError(
                "{file} is not plain text. Set the 'file pattern' to *.txt, or use Read Corpus.", file=other.name
            )
        names = [f"{label}/{file.relative_to(folder).as_posix()}" for label, folder, file in files]
        columns = {
            Attribute("id", Kind.NOMINAL, ID): names,
            Attribute("label", Kind.NOMINAL, LABEL): [label for label, _, _ in files],
            Attribute("metadata_file", Kind.NOMINAL, "metadata_file"): [file.name for _, _, file in files],
            Attribute("text", Kind.TEXT, TEXT_ROLE): [
                decode(member_at(file).read(), file.name, self.encoding) for _, _, file in files
            ],
        }
        return self.processed(ExampleSet.of(columns), word_list)
