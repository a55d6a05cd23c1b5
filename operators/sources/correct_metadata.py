from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.corrections import corrected, read_corrections
from workbench.process import TEXT, Operator, Sidecar, Through
from workbench.wording import Message, counted, joined, listed


class CorrectMetadata(Operator):
    """Give texts another date, genre, author or any further attribute. The corpus's own files stay as they are.

    Open its output, and correct the texts on the tab *Metadata*. The corrections are kept beside the process, in a
    table with the columns id, attribute and value, which Excel can edit too. A document's name stands for all its rows.
    A path such as ./letters/2.txt names a file whatever other files the corpus has.
    """

    key = "corpus:correct_metadata"
    title = "Correct Metadata"
    icon = "annotate"
    keeps_attributes = True
    keywords = "edit fix date genre author table"

    corpus = Through(ExampleSet, needs=TEXT, takes_corpus=True, help="The texts.")
    corrections = Sidecar(suffixes=(".metadata.csv",), help="Where they are kept. By default, beside the process.")

    def run(self, corpus: ExampleSet) -> ExampleSet:
        corrections = read_corrections(self.corrections)
        try:
            changed, unused = corrected(corpus, corrections)
        except UserError as error:
            raise UserError("{source} cannot be read. {error}", source=self.corrections.name, error=error) from None
        lacking = Message("not in this corpus: {names}", names=listed(unused, 3)) if unused else ""
        self.context.say(joined("; ", [counted(len(corrections), "correction"), lacking]))
        return changed
