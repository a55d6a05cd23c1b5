import math
from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

import numpy as np

from operators.shared.input_checks import Inputs, require_text
from operators.shared.text_step import NEEDS_TOKENS
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.numbers import parse_real
from workbench.data.word_vectors import TF_IDF, WEIGHTINGS, WordVectors, with_vocabulary
from workbench.errors import UserError
from workbench.linguistics.corpus.chosen_words import with_knowledge_of
from workbench.linguistics.corpus.preparing import TOKENIZE, tokens_of, with_one_text
from workbench.linguistics.corpus.remnants import remark_on_lost_hits
from workbench.linguistics.corpus.rows import require_memory_for_tokens, with_language
from workbench.linguistics.corpus.word_counts import count_words, frequencies, row_frequencies
from workbench.process import (
    TEXT,
    TOKENS,
    WORD_VECTORS,
    AttributeName,
    Boolean,
    Choice,
    Input,
    Integer,
    Operator,
    Output,
    Pairs,
    Real,
    Revision,
    Subprocess,
    Through,
)
from workbench.process.traits import FACTORS, LABEL, OF_LINES, PREDICTION
from workbench.wording import Message, counted, joined

NONE, PERCENTUAL, ABSOLUTE, RANKING = "none", "percentual", "absolute", "by ranking"


def _only(method: str) -> dict[str, list[str]]:
    return {"prune_method": [method]}


class ProcessesDocuments(Operator):
    icon = "documents"
    revisions: ClassVar[tuple[Revision, ...]] = (
        Revision("0.2.0", "Where the lines of a concordance overlap, a token counts only in that of the nearest hit."),
        Revision("0.2.0", "Steps before it are no longer undone, and steps after it reach the word vectors."),
    )
    tolerates: ClassVar[Mapping[str, str | None]] = {"add_meta_information": "true"} | dict.fromkeys(
        ["keep_text", "datamanagement", "data_management", "parallelize_vector_creation"]
    )
    subprocesses = (
        Subprocess(
            (Output(ExampleSet, "document", gives=(TEXT,), passes=(*OF_LINES, LABEL, PREDICTION, FACTORS)),),
            (Input(ExampleSet, "document", growing=True, needs=NEEDS_TOKENS),),
            preset=("text:tokenize", "text:transform_cases", "corpus:filter_stopwords", "text:filter_by_length"),
        ),
    )

    vector_creation = Choice(
        TF_IDF,
        WEIGHTINGS,
        help="Term Occurrences are counts. Term Frequency scales them to unit length; TF-IDF first multiplies them by "
        "ln(rows / rows with the word). Sublinear TF-IDF takes 1 + ln(count), which suits classifying.",
    )
    prune_method = Choice(
        NONE,
        (NONE, ABSOLUTE, PERCENTUAL, RANKING),
        preset=ABSOLUTE,
        help="How to drop words that occur in very few or very many rows.",
    )
    prune_below_absolute = Integer(2, at_least=0, when=_only(ABSOLUTE), help="Drop words found in fewer rows.")
    prune_above_absolute = Integer(
        0, at_least=0, when=_only(ABSOLUTE), help="Drop words found in more rows; 0 drops none."
    )
    prune_below_percent = Real(
        3.0,
        at_least=0,
        at_most=100,
        when=_only(PERCENTUAL),
        aliases=("prunde_below_percent",),
        help="Drop words found in a smaller percentage of the rows.",
    )
    prune_above_percent = Real(
        30.0,
        at_least=0,
        at_most=100,
        when=_only(PERCENTUAL),
        help="Drop words found in a larger percentage of the rows.",
    )
    prune_below_rank = Real(
        0.05,
        at_least=0,
        at_most=1,
        when=_only(RANKING),
        help="With the words ordered from rare to common, drop those rarer than the one at this share of the list.",
    )
    prune_above_rank = Real(
        0.95, at_least=0, at_most=1, when=_only(RANKING), help="Drop the words more common than the one at this share."
    )
    leave_out_hit = Boolean(
        True, help="In a concordance, do not count the words that were searched for. They would top every topic."
    )
    create_word_vector = Boolean(True, expert=True, help="Switch this off to get the tokens alone.")

    def processed(self, rows: ExampleSet, word_list: ExampleSet | None) -> tuple[ExampleSet, ExampleSet]:
        require_memory_for_tokens(rows)
        rows = with_language(rows)
        if rows.vectors is not None and any(step.key == TOKENIZE for step in rows.steps):  # It starts afresh.
            rows = replace(rows, tokens=None, steps=())
        documents = list(
            self.context.subprocess(0, {"document": replace(rows, vectors=None, kept_vectors=None)}).values()
        )
        if len(documents) != 1 or not isinstance(document := documents[0], ExampleSet):
            raise UserError("Inside it, exactly one wire must lead to the right, to 'document 1'.")

        counts = count_words(document, self.leave_out_hit)
        if len(document) and not counts.vocabulary:
            raise UserError("No word is left after the steps inside it. Double-click it to see which step drops them.")
        if word_list is None:
            vectors, bounds = self._pruned(counts, len(document))
        else:
            vectors = _listed(counts, word_list)
        facts: list[str] = [counted(len(vectors.vocabulary), "word")]
        found_in, totals = row_frequencies(vectors), frequencies(vectors)
        if dropped := len(counts.vocabulary) - int(np.count_nonzero(found_in)):
            if word_list is None:
                facts.append(Message("dropped {words:,} found in {bounds}", words=dropped, bounds=bounds))
            else:
                facts.append(Message("dropped {words:,} that are not in the word list", words=dropped))
        if empty := int((np.diff(vectors.row_starts) == 0).sum()):
            facts.append(Message("{rows} left empty", rows=counted(empty, "row")))
        facts.append(remark_on_lost_hits(rows))
        self.context.say(joined("; ", facts) if self.create_word_vector else counted(len(tokens_of(document)), "token"))
        word = Attribute("word", Kind.NOMINAL)
        if word_list is not None:
            word = replace(word_list.attribute("word"), name=word.name, kind=word.kind, role=word.role)
        words = {
            word: vectors.vocabulary,
            Attribute("in documents", Kind.INTEGER): found_in,
            Attribute("total", Kind.INTEGER): totals,
            Attribute("idf", Kind.REAL): vectors.idf,
        }
        weighted = replace(vectors, weighting=self.vector_creation) if self.create_word_vector else None
        rows = with_knowledge_of(word_list, replace(document, vectors=weighted), vectors.vocabulary, totals)
        return rows, ExampleSet.of(words)

    def _pruned(self, counts: WordVectors, rows: int) -> tuple[WordVectors, str]:
        """The words that stay, and in how many rows the others are found."""
        found_in = row_frequencies(counts)
        if self.prune_method == NONE or not len(found_in):
            return counts, ""
        if self.prune_method == ABSOLUTE:
            least, most = self.prune_below_absolute, self.prune_above_absolute or rows
        elif self.prune_method == PERCENTUAL:  # As fractions, since 7% of 100 rows must be 7 and not a little more.
            least = math.ceil(Fraction(str(self.prune_below_percent)) * rows / 100)
            most = math.floor(Fraction(str(self.prune_above_percent)) * rows / 100)
        else:
            places = (
                int(Fraction(str(share)) * len(found_in)) for share in (self.prune_below_rank, self.prune_above_rank)
            )
            least, most = (int(np.sort(found_in)[min(place, len(found_in) - 1)]) for place in places)
        if most < rows:
            bounds = Message("fewer than {least:,} or more than {most:,} rows", least=least, most=most)
        else:
            bounds = Message("fewer than {least:,} rows", least=least)
        kept = np.flatnonzero((found_in >= least) & (found_in <= most))
        if not len(kept):
            raise UserError(
                "Pruning leaves no word: all {words:,} words are found in {bounds}, of {rows:,}. Widen the bounds, "
                "or set 'prune method' to none.",
                words=len(found_in),
                bounds=bounds,
                rows=rows,
            )
        return with_vocabulary(counts, [counts.vocabulary[word] for word in kept.tolist()]), bounds


class ProcessDocumentsFromData(ProcessesDocuments):
    """Turn each row's text into tokens, and count them into a word vector.

    Double-click it to see the steps inside: it comes with Tokenize, Transform Cases, Filter Stopwords and Filter Tokens
    (by Length). Rows keep all their attributes, and a row that loses all its words stays a row. Topic models always
    read the plain counts, whichever weighting is chosen. Where the lines of a concordance overlap, a token counts only
    in the line with the nearest hit.
    """

    key = "text:process_document_from_data"
    title = "Process Documents"
    keywords = "process documents from data word vectors bag of words tf-idf prune preprocess"

    example_set = Through(
        ExampleSet, gives=(TEXT, TOKENS, WORD_VECTORS), from_inside=True, help="Rows of text, such as a concordance."
    )
    word_list = Through(
        ExampleSet,
        optional=True,
        help="The vocabulary with its frequencies. One that comes in is used as it is, with its weights, unpruned.",
    )
    text_attribute = AttributeName("", help="The attribute to process, if not the text of the rows.")
    select_attributes_and_weights = Boolean(False, expert=True, help="Process several attributes as one text.")
    specify_weights = Pairs(
        columns=("attribute", "weight"),
        when={"select_attributes_and_weights": [True]},
        expert=True,
        help="The attributes to process. Each must have the weight 1.",
    )

    def check(self) -> None:
        if self.select_attributes_and_weights and any(parse_real(weight) != 1 for _, weight in self.specify_weights):
            raise UserError("Attribute weights other than 1 are not supported.")

    def check_inputs(self, inputs: Inputs) -> None:
        if not (self.text_attribute or (self.select_attributes_and_weights and self.specify_weights)):
            require_text(inputs, "example set")

    def run(self, example_set: ExampleSet, word_list: ExampleSet | None) -> tuple[ExampleSet, ExampleSet]:
        names = [name for name, _ in self.specify_weights if self.select_attributes_and_weights]
        return self.processed(with_one_text(example_set, names or filter(None, [self.text_attribute])), word_list)


def _listed(counts: WordVectors, word_list: ExampleSet) -> WordVectors:
    words = word_list.strings(word_list.attribute("word").name)
    vectors = with_vocabulary(counts, list(dict.fromkeys(words)))
    if "idf" in word_list and word_list.attributes["idf"].kind.is_number:
        idf = dict(zip(words, word_list.values("idf"), strict=True))
        vectors = replace(vectors, idf=np.array([idf[word] or 0.0 for word in vectors.vocabulary], float))
    return vectors
