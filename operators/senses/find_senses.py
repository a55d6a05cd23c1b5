from typing import Any

from operators.shared.decides_senses import DecidesSenses
from operators.shared.encodes import Encodes
from operators.shared.input_checks import Inputs, require_hits
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Labels
from workbench.errors import UserError
from workbench.linguistics.language.encoders.catalogue import WORDS
from workbench.linguistics.models.senses import features, surroundings
from workbench.linguistics.models.senses.editing import MOST_SENSES
from workbench.linguistics.models.senses.evidence import Evidence
from workbench.linguistics.models.senses.preparing import Lines, with_hits
from workbench.linguistics.models.senses.space import FEWEST_LINES, space_of
from workbench.process import TEXT, AttributeName, Input, Integer
from workbench.wording import Message, counted


class FindSenses(Encodes, DecidesSenses):
    """Sort the lines of a concordance into the senses of their word, and correct them in the Sense Explorer.

    A pretrained model reads each hit in its context, on this computer. The number of senses is found too, and may be
    one. Run the process, and open *model*: there you slide from coarse senses to fine ones, merge, split and name them,
    move lines, and get the entry for a dictionary. Each decision is saved at once beside the process, and holds for
    other samples of the word too.

    The senses are a first sorting, of which a part is wrong. Check some lines before you count: the Explorer offers the
    most doubtful ones, and estimates the errors that remain.
    """

    key = "corpus:find_senses"
    title = "Find Senses"
    keywords = "word sense induction meaning polysemy dictionary entry lexicography bert embeddings cluster"

    example_set = Input(ExampleSet, needs=TEXT, help="A concordance, as from Linguistic Query.")
    number_of_senses = Integer(0, at_least=0, at_most=MOST_SENSES, help="0 lets it decide.")
    known_senses = AttributeName(
        "", help="An attribute with the senses of some lines. The others are sorted into these senses."
    )

    def check_inputs(self, inputs: Inputs) -> None:
        require_hits(inputs, "example set")

    def run(self, example_set: ExampleSet) -> tuple[Any, ...]:
        rows = with_hits(example_set)
        self.context.permit(self.decisions)
        known = self._known(rows)
        lines = Lines.of(rows, self.decisions)
        if self.encoder == WORDS:
            found = features.of_words(lines.surroundings, self.seed, self.context)
        else:
            found = features.of_vectors(
                self.encoded(
                    lines.contexts,
                    lines.languages[: len(lines.first_rows)],
                    lambda share: self.context.progress(0.9 * share),
                )
            )
        phrases = surroundings.fixed_phrases(lines.surroundings)
        space = space_of(found, lines.kinds(), phrases, self.number_of_senses, self.seed)
        own = lines.surroundings[: len(lines.first_rows)]
        patterns = surroundings.phrases_of(own).take(lines.line_of_row)
        method = f"encoder {self.encoder}, number of senses {self.number_of_senses}"
        word, count = lines.decisions.word, self.number_of_senses
        evidence = Evidence(word, lines.marks, lines.line_of_row, space, patterns, method, self.seed, known, count)
        collocates = surroundings.collocates_of(own).take(lines.line_of_row)
        remarks = self._remark_on_size(lines, evidence), self.remark_on_languages(rows)
        return self.results(rows, collocates, evidence, lines.decisions, *remarks)

    def _known(self, rows: ExampleSet) -> Labels | None:
        if not self.known_senses:
            return None
        name = rows.attribute(self.known_senses).name
        known = Labels.of(" ".join(value.split()) for value in rows.strings(name))
        if len(known.names) > MOST_SENSES:
            raise UserError(
                "'{attribute}' has {count:,} different values, too many for the senses of one word.",
                attribute=name,
                count=len(known.names),
            )
        return known

    def _remark_on_size(self, lines: Lines, evidence: Evidence) -> str:
        different = counted(len(lines.first_rows), "different sentence")
        if evidence.space.leaf_count < self.number_of_senses:
            return Message("{sentences} cannot be divided further", sentences=different)
        if len(lines.marks) < FEWEST_LINES and not (self.number_of_senses or evidence.known_rows):
            return Message("too few to tell senses apart: {sentences}", sentences=different)
        return different if 10 * len(lines.first_rows) < 9 * len(lines.rows) else ""
