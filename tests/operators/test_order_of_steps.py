"""A step counts wherever it stands, and a word is told from a column of its name."""

from collections import Counter

import numpy as np
import pytest
from support import bank_corpus, call, corpus, table, vectorize

from workbench.errors import UserError

TOKENIZE = ("text:tokenize", {"mode": "words"})
TEXTS = "the boats and a boat", "the boats on a river", "the rivers and a river", "the river of one willow"


def counts(rows):
    return dict(zip(rows.vectors.vocabulary, rows.vectors.matrix().toarray().T.tolist(), strict=True))


@pytest.mark.parametrize("prune_method", ["none", "absolute"])
@pytest.mark.parametrize("step", ["corpus:filter_stopwords", "text:stem_porter", "text:generate_n_grams_terms"])
def test_a_step_before_or_after_process_documents_does_what_it_does_inside(step, prune_method):
    rows = corpus(*TEXTS)
    inside = vectorize(rows, [TOKENIZE, step], prune_method=prune_method)
    after = call(step, vectorize(rows, [TOKENIZE], prune_method=prune_method))
    before = vectorize(call(step, call("text:tokenize", rows, mode="words")), [TOKENIZE], prune_method=prune_method)
    assert counts(inside) == counts(after) == counts(before) != counts(vectorize(rows, [TOKENIZE]))
    assert after.vectors.weights == pytest.approx(inside.vectors.weights)


@pytest.mark.parametrize("step", ["corpus:lemmatize", "corpus:filter_by_tag"])
def test_steps_that_go_by_single_words_refuse_n_grams(step):
    with pytest.raises(UserError, match="Put Generate n-Grams after it"):
        call(step, call("text:generate_n_grams_terms", corpus(*TEXTS)))


def test_statistics_and_lemma_index_count_the_words_of_the_corpus_once():
    lines = call(
        "corpus:linguistic_query", corpus("The dog, the cat and the hen were here.", document=["a"]), query="the"
    )
    lemmas = call("corpus:lemmatize", lines, replace_words=False)
    for rows in (lemmas, call("text:generate_n_grams_terms", lemmas)):
        assert call("corpus:vocabulary_statistics", [rows]).values("tokens") == [9]
    index = call("corpus:lemma_index", lemmas)
    assert dict(zip(index.values("lemma"), index.values("frequency"), strict=True)) == Counter(
        "the dog the cat and the hen be here".split()
    )


def test_append_counts_a_word_that_one_side_had_pruned():
    parts = [vectorize(corpus(*own), [TOKENIZE], prune_method="absolute") for own in (TEXTS[:2], TEXTS[2:])]
    assert counts(call("append", parts))["river"] == [0, 1, 1, 1]


def test_a_column_is_not_the_word_of_its_name():
    rows = vectorize(corpus("a title", "a date", title=["One", "Two"]), [TOKENIZE])
    left = call("select_attributes", rows, attribute_filter_type="single", attribute="title", invert_selection=True)
    assert "title" not in left
    assert "title" in left.vectors.vocabulary


def test_a_default_aggregation_takes_in_the_words():
    rows = vectorize(bank_corpus())
    found = call("aggregate", rows, use_default_aggregation=True, group_by_attributes="genre")
    weights = rows.vectors.matrix(weighted=True).toarray()[:, rows.vectors.vocabulary.index("river")]
    assert found.values("average(river)") == pytest.approx(np.reshape(weights, (2, -1)).mean(axis=1))


@pytest.mark.parametrize(("entry", "kept"), [("equals.?", [2]), ("does_not_equal.?", [1, 3]), ("is_in.?;a", [1, 2])])
def test_rapidminers_question_mark_is_a_missing_value(entry, kept):
    rows = table(kind=["a", None, "b"], n=[1, 2, 3])
    settings = {"condition_class": "custom_filters", "filters_list": [("filters_entry_key", f"kind.{entry}")]}
    assert call("filter_examples", rows, **settings).values("n") == kept
