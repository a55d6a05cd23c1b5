"""Words that were chosen by comparing some rows know the answer for those rows, which a test must not use."""

from dataclasses import replace

import numpy as np

from workbench.data.attributes import PREDICTION, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole, places_in
from workbench.errors import UserError
from workbench.linguistics.corpus.seen_texts import has_seen, marks_of
from workbench.wording import Message

COMPARISON = "a comparison of corpora"
"""In the place of an attribute's name, since the label may come later."""
OWN_WORDS = "the rows' own words"
"""What a cluster or a main topic has been learnt from."""
MADE_FROM_THE_WORDS = Message("the groups were made from these very rows, and would differ even in shuffled text")
_BY_ACCIDENT = 2


def as_chosen(words: Attribute, *compared: ExampleSet) -> Attribute:
    """For words that were chosen by how these rows differ."""
    return replace(words, origin=marks, learnt_from=(COMPARISON,)) if (marks := marks_of(*compared)) else words


def with_chosen(table: ExampleSet, name: str, rows: ExampleSet) -> ExampleSet:
    """A table of the weights that words have for the labels of these rows."""
    words = table.attribute(name)
    return table.with_columns({as_chosen(words, rows): table.table[words.name]})


def _has_counted(word_list: ExampleSet, vocabulary: tuple[str, ...], totals: Whole) -> bool:
    """A table of Keyness that went through a file has no marks, but the frequencies of its words tell its rows."""
    names = "frequency", "in reference"
    if not all(name in word_list and word_list.attributes[name].kind.is_number for name in names):
        return False
    places = places_in(vocabulary, word_list.strings(word_list.attribute("word").name))
    found, given = totals[places], sum(word_list.table[name].fill_null(0).to_numpy() for name in names)
    return bool(np.count_nonzero(found) > _BY_ACCIDENT and np.mean((found == given)[found > 0]) > 0.5)


def with_knowledge_of(
    word_list: ExampleSet | None, rows: ExampleSet, vocabulary: tuple[str, ...], totals: Whole
) -> ExampleSet:
    """The rows, whose text says so if their words have been chosen on these very rows. `totals` are the words'."""
    text, known = rows.texts[0], tuple[str, ...]()
    if word_list is not None:
        word = word_list.attribute("word")
        texts = (rows.table[one.name] for one in rows.attributes.values() if one.kind is Kind.TEXT)
        if word.learnt_from and any(has_seen(word.origin, own) for own in texts):
            known = word.learnt_from
        elif not word.learnt_from and _has_counted(word_list, vocabulary, totals):
            known = (COMPARISON,)
    if known == text.learnt_from:
        return rows
    return rows.with_columns({replace(text, learnt_from=known): rows.table[text.name]})


def refuse_chosen(rows: ExampleSet, label: str) -> None:
    if any(COMPARISON in one.learnt_from and one.role != PREDICTION for one in rows.attributes.values()):
        raise UserError(
            "The words were chosen on these very rows, by Keyness or by a model's weights. So they give the '{label}' "
            "away, and the figures would be far too good. Choose them on the training rows alone.",
            label=label,
        )


def are_parted_by_their_words(one: ExampleSet, other: ExampleSet) -> bool:
    """Whether a side is one cluster or main topic that the other lacks, and no other attribute parts them so."""

    def parts(name: str) -> bool:
        values = [set(side.table[name].unique().to_pylist()) for side in (one, other)]
        return min(map(len, values)) == 1 and values[0].isdisjoint(values[1])

    shared = [own for own in one.attributes.values() if own.name in other and own.kind in (Kind.NOMINAL, Kind.INTEGER)]
    if not any(parts(own.name) for own in shared if OWN_WORDS in own.learnt_from):
        return False
    return not any(parts(own.name) for own in shared if OWN_WORDS not in own.learnt_from)
