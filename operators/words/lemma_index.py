from collections import Counter, defaultdict
from dataclasses import replace

import numpy as np

from operators.shared.text_step import NEEDS_TOKENS, SINGLE_WORDS
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Tokens
from workbench.linguistics.corpus.preparing import TOKENIZE, TRANSFORM_CASES
from workbench.linguistics.corpus.word_counts import single_words
from workbench.linguistics.language.spelling import word_form
from workbench.process import Input, Operator, Output, Revision
from workbench.wording import Message, counted

_LISTED_FORMS = 30


def _table(names: tuple[str, ...], rows: list[tuple[object, ...]]) -> ExampleSet:
    kinds = [Kind.INTEGER if name in ("frequency", "documents", "different forms") else Kind.NOMINAL for name in names]
    return ExampleSet.of(
        {Attribute(*pair): [row[place] for row in rows] for place, pair in enumerate(zip(names, kinds, strict=True))}
    )


def _as_lemmas(tokens: Tokens, rows: ExampleSet) -> Tokens:
    """Those that the tokens carry, unless a step such as a stemmer has made other words of them."""
    keep_words = (step.key in (TOKENIZE, TRANSFORM_CASES) or ":filter_" in step.key for step in rows.steps)
    if tokens.lemmas is None or not all(keep_words):
        return tokens
    words = np.where(tokens.lemmas.missing(), len(tokens.lemmas.names) + tokens.words, tokens.lemmas.ids)
    return replace(tokens, words=words, vocabulary=(*tokens.lemmas.names, *tokens.vocabulary))


class LemmaIndex(Operator):
    """List each lemma with its frequency and the word forms that it stands for, overall and in each document.

    This is the place to check Analyze Morphology, Lemmatize or a stemmer: filter the table by a lemma or a form.
    """

    key = "corpus:lemma_index"
    title = "Lemma Index"
    icon = "list"
    keywords = "inverted index word forms morphology check"
    revisions = (Revision("0.2.0", "Forms that differ only in their apostrophes are one."), SINGLE_WORDS)

    example_set = Input(ExampleSet, needs=NEEDS_TOKENS, help="Rows of tokens, after the steps to be checked.")
    lemmas = Output(ExampleSet, help=f"One row for each lemma, with its {_LISTED_FORMS} most frequent forms.")
    forms = Output(ExampleSet, help="One row for each lemma and form.")
    by_document = Output(ExampleSet, help="One row for each document, lemma and form.")

    def run(self, example_set: ExampleSet) -> tuple[ExampleSet, ExampleSet, ExampleSet]:
        tokens, cells = _as_lemmas(single_words(example_set), example_set), Counter[tuple[str, str, str]]()
        key = next((name for name in ("document", "id") if name in example_set), None)
        documents = example_set.strings(key) if key else [""] * len(example_set)
        for row, text in enumerate(example_set.strings(example_set.texts[0].name)):
            document = documents[row] or f"row {row + 1}"
            for (lemma, form), count in Counter((lemma, text[a:b]) for a, b, lemma in tokens.spans_of(row)).items():
                cells[document, lemma, word_form(form)] += count
        forms, found_in = defaultdict[str, Counter[str]](Counter), defaultdict(set)
        for (document, lemma, form), count in cells.items():
            forms[lemma][form] += count
            found_in[lemma].add(document)
        ranked = sorted(forms.items(), key=lambda pair: (-pair[1].total(), pair[0]))
        lemmas: list[tuple[object, ...]] = [
            (
                lemma,
                own.total(),
                len(found_in[lemma]),
                len(own),
                ", ".join(f"{form} ({n})" for form, n in own.most_common(_LISTED_FORMS)),
            )
            for lemma, own in ranked
        ]
        self.context.say(
            Message(
                "{lemmas} for {word_forms}",
                lemmas=counted(len(forms), "lemma"),
                word_forms=counted(len({key[2] for key in cells}), "word form"),
            )
        )
        return (
            _table(("lemma", "frequency", "documents", "different forms", "forms"), lemmas),
            _table(
                ("lemma", "form", "frequency"), [(lemma, *pair) for lemma, own in ranked for pair in own.most_common()]
            ),
            _table(("document", "lemma", "form", "frequency"), [(*key, count) for key, count in sorted(cells.items())]),
        )
