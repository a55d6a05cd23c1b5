from pathlib import Path

from operators.shared.reads_files import ReadsFiles
from workbench.data.example_set import ExampleSet
from workbench.linguistics.corpus.assembling import UNITS
from workbench.linguistics.corpus.index.shard import GIVEN, LEMMA, OWN_TAG, RELATION
from workbench.linguistics.corpus.reading import skipped_table
from workbench.linguistics.corpus.store.jobs import Reader
from workbench.linguistics.corpus.store.keeping import Source, corpus_of
from workbench.linguistics.formats.decoding import check_encoding
from workbench.linguistics.formats.kinds import FORMATS, SUFFIXES
from workbench.linguistics.formats.listing import with_packed
from workbench.process import TEXT, TOKENS, Choice, File, Output, Revision, Text
from workbench.process.questions import Traceable
from workbench.process.traits import OF_ATTRIBUTES
from workbench.storage.sketches import sketch
from workbench.wording import Message, counted, from_json, joined

_LAYERS = {LEMMA: Message("lemmas"), OWN_TAG: Message("tags"), RELATION: Message("relations")}


class ReadCorpus(ReadsFiles, Traceable):
    """Read a corpus from a file, a folder or an archive.

    It reads plain text, Word, PDF, HTML, Markdown, TEI, the BNC's and other XML, JSON, CoNLL-U, vertical and tagged
    text, TCF, CHAT and ELAN. Only the author's text counts, and the summary says what was left out.

    Tokens, lemmas, tags and dependencies are kept where the source has them, and so are pages and original spellings
    for citing. Further metadata can come from a connected table, or from the files' names.

    The corpus is indexed, and stays on the disk until you delete it under *Corpora on this computer*. When files are
    added or changed, only their part of it is read again.
    """

    key = "corpus:read_corpus"
    title = "Read Corpus"
    icon = "corpus"
    keywords = "import open folder files zip tei xml conllu vrt tcf txt markdown word docx pdf html json bnc chat elan"
    revisions = (
        Revision(
            "0.2.0",
            "It reads only the author's text, joins wrapped lines, keeps every word of a multiword token, reads more "
            "kinds of files, and decides dates, sentences and languages anew.",
        ),
    )
    suffixes = SUFFIXES

    example_set = Output(ExampleSet, gives=(TEXT,), may=(TOKENS,), lacks=OF_ATTRIBUTES, help="One row for each unit.")
    skipped_files = Output(ExampleSet, incidental=True, help="The files that were passed over, each with its problem.")
    path = File(suffixes=with_packed(SUFFIXES), or_folder=True, help="A file, a folder, or a zip or tar archive.")
    unit = Choice(
        "auto",
        UNITS,
        help="What makes one row. auto is the document, cut where its author, date or language changes, as in a chat. "
        "With posting, other text is taken by paragraph.",
    )
    format = Choice(
        "auto",
        ("auto", *FORMATS),
        expert=True,
        help="With auto, each file's ending and content decide. With plain text, tags and markup are read as words.",
    )
    encoding = Text("auto", validate=check_encoding, expert=True, help="Of files that are not XML, such as UTF-8.")
    vertical_columns = Text(
        "", example="word pos lemma", expert=True, help="The columns of vertical text, if they are guessed wrongly."
    )
    text_field = Text(
        "", example="body", expert=True, help="The field of JSON with the text, if it is guessed wrongly."
    )
    tiers = Text(
        "",
        example="tx, words",
        expert=True,
        help="The tiers of ELAN that are the text, by name or type and with commas, if they are guessed wrongly.",
    )

    def caption(self) -> str:
        return self.path.name

    def run(self, metadata: ExampleSet | None) -> tuple[ExampleSet, ExampleSet]:
        listing = self.listing()

        def new_reader(folder: Path, spool: Path) -> Reader:
            options = self.format, self.encoding, self.date_of, self.vertical_columns, self.text_field, self.tiers
            reader = Reader(self.open_corpus(metadata, spool, listing), self.unit, options, folder)
            reader.check_languages()
            return reader

        settings = {name: value for name, value in self.settings.items() if name != "path"}
        notices = listing.notices(), metadata and sketch(metadata.table)
        corpus = corpus_of(Source(self.path, listing.files, self.suffixes, settings, notices, new_reader), self.context)
        note, index = corpus.stored.opened.note, corpus.stored.opened.index
        size = Message("{rows} from {files}", rows=self._counted(len(corpus)), files=counted(note["files"], "file"))
        if layers := [term for name, term in _LAYERS.items() if index.has(GIVEN + name)]:
            size = Message("{size}, with {layers}", size=size, layers=joined(", ", layers))
        self.context.say(joined("; ", [size, from_json(note["remarks"])]))
        return corpus, skipped_table({name: from_json(reason) for name, reason in note["skipped"].items()})

    def _counted(self, rows: int) -> Message:
        return {
            "auto": counted(rows, "text"),
            "document": counted(rows, "document"),
            "chapter": counted(rows, "chapter"),
            "paragraph": counted(rows, "paragraph"),
            "posting": counted(rows, "posting"),
            "sentence": counted(rows, "sentence"),
        }[self.unit]
