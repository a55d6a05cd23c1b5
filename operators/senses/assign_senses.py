from collections import Counter
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from operators.shared.encodes import Encodes, encoder_parameter
from operators.shared.input_checks import Inputs, require_hits
from workbench.data.attributes import PREDICTION, REGULAR, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.word_vectors import with_vocabulary
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import RUNNING_TEXT
from workbench.linguistics.corpus.preparing import language_codes, treated_like
from workbench.linguistics.corpus.rows import LANGUAGE
from workbench.linguistics.corpus.word_counts import count_words
from workbench.linguistics.language.encoders.catalogue import FOLDER, LARGE, SMALL, WORDS, models_for
from workbench.linguistics.models.senses import assigning, surroundings
from workbench.linguistics.models.senses.assigning import Fit
from workbench.linguistics.models.senses.belonging import is_own_entry
from workbench.linguistics.models.senses.dictionary import MOST_SENSES, DictionarySense, Headword, senses_in
from workbench.linguistics.models.senses.preparing import contexts_of, headword, with_hits
from workbench.process import TEXT, Input, Output, Real, Revision
from workbench.wording import Message, counted, joined


class AssignSenses(Encodes):
    """Link each line to a sense from a dictionary, and list the lines that fit none, as candidates for a new sense.

    The senses come from Read Dictionary, from WordNet's output *senses*, or from a table with one row a sense and the
    columns `sense`, `definition` and `examples`. A pretrained model compares each hit with the definitions, and with
    the word in the examples. Example lines from your own corpus help most. The entry of another word assigns nothing.

    This is a first sorting for a reader to check: from short glosses alone, a quarter to a half of the lines are
    wrong. `evidence` has what a line resembles, and `margin` its lead over the next sense.
    """

    key = "corpus:assign_senses"
    title = "Assign Senses"
    icon = "senses"
    keywords = "dictionary disambiguation lesk wordnet wiktionary new sense lexicography"
    revisions = (Revision("0.2.0", "The entry of another word assigns no line."),)

    lines = Input(ExampleSet, "example set", needs=TEXT, help="A concordance, as from Linguistic Query.")
    senses = Input(ExampleSet, help="The senses of the word.")
    assigned = Output(ExampleSet, gives=(TEXT,), help="All lines, each with its sense if one fits.")
    candidates = Output(ExampleSet, like="example set", help="The lines that fit no sense. Find Senses sorts them.")
    encoder = encoder_parameter(WORDS, preset=LARGE)
    min_similarity = Real(
        0.15,
        at_least=-1,
        at_most=1,
        when={"encoder": [SMALL, LARGE, FOLDER]},
        help="How near a hit must be to some definition, as a cosine. Less assigns more lines.",
    )
    min_score = Real(
        1.0,
        at_least=-5,
        at_most=100,
        when={"encoder": [WORDS]},
        help="How far above chance a sense must be. Less assigns more lines.",
    )

    def check_inputs(self, inputs: Inputs) -> None:
        if self.encoder != WORDS:
            require_hits(inputs, "example set")

    def run(self, lines: ExampleSet, senses: ExampleSet) -> tuple[ExampleSet, ExampleSet]:
        entry = senses_in(senses)
        if not len(lines):
            raise UserError("There are no rows to assign.")
        rows = lines if self.encoder == WORDS else with_hits(lines)
        word, other = _word_of(rows), ""
        if word:
            entry, other = word.own_senses(entry)
        if len(entry) > MOST_SENSES:
            raise UserError(
                "There are {count:,} senses. Give those of one word, at most {most_senses}.",
                count=len(entry),
                most_senses=MOST_SENSES,
            )
        fit, refusal = _no_fit(len(rows)), ""
        if word and not entry:
            refusal = Message("the entry is that of '{other}', not of '{word}'", other=other, word=word.word)
        elif self.encoder == WORDS or not word:
            fit = self._by_words(rows, entry)
            if fit.fits.mean() < assigning.SHARE_BY_CHANCE:
                refusal = Message("any word's entry would fit as many; add examples, or choose the encoder 'large'")
                fit = fit if word and word.is_shown_by(entry) else _no_fit(len(rows))
        else:
            contexts, languages = contexts_of(rows), language_codes(rows)
            encoded = partial(self.encoded, languages=languages, progress=self.context.progress)
            fit = assigning.by_vectors(contexts, entry, word, encoded, self.min_similarity)
            models, similarity = models_for(self.encoder, languages), float(fit.score.mean())
            if not (word.is_shown_by(entry) or is_own_entry(contexts, entry, word, similarity, models, encoded)):
                fit, refusal = _no_fit(len(rows)), _advice(word.word)
        self.context.say(joined("; ", [_summary(fit), refusal, self.remark_on_languages(rows)]))
        columns = _columns(fit, entry, REGULAR if lines.with_role(PREDICTION) else PREDICTION)
        assigned = replace(lines, vectors=None).set_aside(one.name for one in columns).with_columns(columns)
        return assigned, lines.take(np.flatnonzero(~fit.fits))

    def _by_words(self, rows: ExampleSet, entry: list[DictionarySense]) -> Fit:
        """By the rows' word vectors if they have any, and else by the lemmas of their content words."""
        texts = [one.description for one in entry]
        if rows.vectors is None:
            languages = language_codes(rows)
            own = [f"{left} {right}" if rows.is_concordance else hit for left, hit, right in contexts_of(rows)]
            vectors = surroundings.lemmas_of(own, languages)
            described = surroundings.lemmas_of(texts, languages[:1] * len(texts))
        else:
            language = rows.strings("language")[0] if "language" in rows else None
            entries = treated_like(rows, ExampleSet.of({RUNNING_TEXT: texts, LANGUAGE: [language] * len(texts)}))
            vectors, described = rows.vectors, count_words(entries, False)
        counts = with_vocabulary(described, vectors.vocabulary).matrix().toarray()
        return assigning.by_words(vectors, counts, entry, self.min_score)


def _word_of(rows: ExampleSet) -> Headword | None:
    if not rows.is_concordance:
        return None
    hits, languages = rows.strings("match"), language_codes(rows)
    forms = {hit.lower() for hit, _ in Counter(hits).most_common(200)}
    return Headword(headword(hits, languages), forms, Counter(languages).most_common(1)[0][0])


def _no_fit(size: int) -> Fit:
    return Fit(np.zeros(size, np.int64), np.zeros(size, bool), np.zeros(size), np.zeros(size), [""] * size)


def _advice(word: str) -> Message:
    return Message("the entry does not seem to be that of '{word}'; if it is, add a column 'word' with it", word=word)


def _summary(fit: Fit) -> Message:
    return Message(
        "{lines} in {senses}; {unassigned:,} fit none",
        lines=counted(int(fit.fits.sum()), "line"),
        senses=counted(len(set(fit.best[fit.fits])), "sense"),
        unassigned=(~fit.fits).sum(),
    )


def _columns(fit: Fit, entry: list[DictionarySense], role: str) -> dict[Attribute, Any]:
    return {
        Attribute("sense", Kind.NOMINAL, role): [
            entry[sense].name if fits else None for sense, fits in zip(fit.best, fit.fits, strict=True)
        ],
        Attribute("score", Kind.REAL): np.where(fit.fits, fit.score, np.nan),
        Attribute("margin", Kind.REAL): np.where(fit.fits, fit.margin, np.nan),
        Attribute("evidence", Kind.NOMINAL): [
            text if fits else None for text, fits in zip(fit.evidence, fit.fits, strict=True)
        ],
    }
