"""From the rows of a concordance to the different lines among which senses are sought."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Ids, Labels, Whole
from workbench.errors import UserError
from workbench.linguistics.corpus.anchoring import LineIndex
from workbench.linguistics.corpus.concordance import marks_hits
from workbench.linguistics.corpus.preparing import language_codes
from workbench.linguistics.formats.annotations import Annotations
from workbench.linguistics.language import analysis
from workbench.linguistics.language.encoders.contexts import Context
from workbench.linguistics.language.spelling import word_form
from workbench.linguistics.models.senses.decisions import Decisions, word_in
from workbench.linguistics.models.senses.surroundings import Surrounding, surroundings_of
from workbench.linguistics.models.topic_charts import grouping_attributes
from workbench.wording import Message

MOST_LINES = 100_000
NO_HITS = Message("The rows have no hits. Put Linguistic Query before this operator, and search for a word.")


def with_hits(rows: ExampleSet, most: int | None = MOST_LINES) -> ExampleSet:
    """A concordance, or else an error. A table that marks its hits by `start` and `end` becomes one."""
    if not marks_hits(rows):
        raise UserError(NO_HITS)
    if not len(rows):
        raise UserError("There are no lines: the query has found nothing.")
    if most and len(rows) > most:
        raise UserError(
            "There are {count:,} lines, more than {most:,}. Set a sample size in the query: a few thousand are plenty.",
            count=len(rows),
            most=most,
        )
    starts, ends = rows.hits()
    lengths = np.fromiter(map(len, rows.texts_of("text")), int, len(rows))
    if len(wrong := np.flatnonzero((starts < 0) | (starts >= ends) | (ends > lengths))):
        raise UserError(
            "In row {row:,}, 'start' and 'end' mark no hit within the text. Mend that row, or filter it out.",
            row=wrong[0] + 1,
        )
    if "match" in rows:
        return rows
    hits = [text[start:end] for text, start, end in zip(rows.texts_of("text"), starts, ends, strict=True)]
    return rows.with_columns({Attribute("match", Kind.NOMINAL): hits})


def contexts_of(rows: ExampleSet) -> list[Context]:
    texts = rows.texts_of(rows.texts[0].name)
    if not rows.is_concordance:
        return list(map(Context.whole, texts))
    return list(map(Context.of, texts, *(bounds.tolist() for bounds in rows.hits())))


def headword(hits: list[str], languages: list[str]) -> str:
    """The commonest lemma, as one of the hits is spelt if that can be."""
    forms, lemmas = Counter(zip(hits, languages, strict=True)), Counter[str]()
    for (hit, language), times in forms.most_common(200):
        word = word_form(hit)
        lemma, other = analysis.lemmatizer(language)(word), analysis.homographs(language).get(word)
        lemmas[word if " " in hit else other if other and (other, language) in forms else lemma] += times
    lemma = lemmas.most_common(1)[0][0]
    return next((hit for (hit, _), _ in forms.most_common(200) if hit.lower() == lemma.lower()), lemma)


@dataclass(frozen=True)
class Lines:
    """A sentence that is repeated counts once. After the rows' own come those that the decisions remember."""

    rows: ExampleSet
    decisions: Decisions
    marks: tuple[str, ...]
    line_of_row: Ids
    contexts: list[Context]
    languages: list[str]

    @classmethod
    def of(cls, rows: ExampleSet, file: Path, word: str = "") -> "Lines":
        """With a `word`, the rows need no hits, and no lines are remembered."""
        index, contexts, languages = LineIndex(rows), contexts_of(rows), language_codes(rows)
        hits = [context.hit for context in contexts]
        found = word or word_in(Annotations(file), hits, headword(hits, languages))
        decisions, marks = Decisions(index, file, found), Labels.of(index.marks)
        firsts = np.unique(marks.ids, return_index=True)[1].tolist()
        remembered = {} if word else decisions.remembered()
        others = sorted(remembered.keys() - set(marks.names))
        return cls(
            rows,
            decisions,
            (*marks.names, *others),
            marks.ids,
            [*(contexts[row] for row in firsts), *(remembered[mark] for mark in others)],
            [*(languages[row] for row in firsts), *[Counter(languages).most_common(1)[0][0]] * len(others)],
        )

    @cached_property
    def first_rows(self) -> Whole:
        return np.unique(self.line_of_row, return_index=True)[1]

    @cached_property
    def surroundings(self) -> list[Surrounding]:
        return surroundings_of(self.contexts, self.languages)

    def kinds(self) -> list[Ids]:
        """What must not pass for a sense: each line's word form, and its genre if there are several."""
        kinds = [Labels.of(one.hit.small for one in self.surroundings).ids]
        names = (one.name for one in grouping_attributes(self.rows) if one.name in ("genre", "subfolder"))
        if name := next(names, ""):
            genres = np.array(self.rows.strings(name), object)[self.first_rows].tolist()
            kinds.append(Labels.of([*genres, *[""] * (len(self.marks) - len(genres))]).ids)
        return kinds
