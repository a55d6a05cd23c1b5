"""A step counts wherever it stands, and a word is told from a column of its name."""

from collections import Counter
from functools import partial

import numpy as np
import pytest
from support import apply, bank_corpus, call, corpus, table, vectorize

from workbench.errors import UserError

TOKENIZE = ("text:tokenize", {"mode": "words"})
TEXTS = "the boats and a boat", "the boats on a river", "the rivers and a river", "the river of one willow"


def counts(rows):
    return dict(zip(rows.vectors.vocabulary, rows.vectors.matrix().toarray().T.tolist(), strict=True))


@pytest.mark.parametrize("step", ["corpus:filter_stopwords", "text:stem_porter", "text:generate_n_grams_terms"])
def test_a_step_before_or_after_process_documents_does_what_it_does_inside(step):
    rows = corpus(*TEXTS)
    inside = vectorize(rows, [TOKENIZE, step])
    after = call(step, vectorize(rows, [TOKENIZE]))
    before = vectorize(call(step, call("text:tokenize", rows, mode="words")), [TOKENIZE])
    assert counts(inside) == counts(after) == counts(before) != counts(vectorize(rows, [TOKENIZE]))
    assert after.vectors.weights == pytest.approx(inside.vectors.weights)


def test_what_was_pruned_stays_out_after_a_further_step():
    rows = vectorize(corpus(*TEXTS), [TOKENIZE], word_list=table(word=["boats", "river"]))
    assert counts(call("text:stem_porter", rows)) == {"boat": [1, 1, 0, 0], "river": [0, 1, 1, 1]}


def test_new_n_grams_have_no_word_that_was_pruned():
    rows = vectorize(corpus(*TEXTS), [TOKENIZE], word_list=table(word=["a", "river"]))
    assert set(counts(call("text:generate_n_grams_terms", rows))) == {"a", "river", "a_river"}


def test_a_further_step_counts_no_token_that_another_line_has_counted():
    lines = call("corpus:linguistic_query", corpus("one two war ten war one six", document=["a"]), query="war")
    rows = vectorize(lines, [TOKENIZE])
    stem = partial(call, "text:stem_porter")
    halves = call("append", [stem(rows.take([line])) for line in (0, 1)])
    bare = call("select_attributes", rows, attribute_filter_type="single", attribute="match", invert_selection=True)
    assert not bare.is_concordance
    for stemmed in (stem(rows), stem(bare), halves):
        assert counts(stemmed) == {"on": [1, 1], "six": [0, 1], "ten": [1, 0], "two": [1, 0]}


def test_all_weights_after_a_step_rest_on_the_same_rows():
    some = vectorize(corpus(*TEXTS), [TOKENIZE]).take([1, 2])
    assert call("text:stem_porter", some).vectors.idf == pytest.approx(
        vectorize(corpus(*TEXTS[1:3]), [TOKENIZE, "text:stem_porter"]).vectors.idf
    )
    kept = call("corpus:filter_stopwords", some).vectors
    assert kept.idf[kept.vocabulary.index("rivers")] == pytest.approx(np.log(4))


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


def only(rows, names):
    return call("select_attributes", rows, attribute_filter_type="subset", attributes=names)


def test_lines_that_have_lost_their_hits_are_still_no_corpus():
    lines = only(call("corpus:linguistic_query", bank_corpus(), query="bank"), "date")
    with pytest.raises(UserError, match="tells nothing about frequencies"):
        call("corpus:count_hits", lines, query="bank")
    assert "overlapping lines count twice" in apply("corpus:word_list", lines)["summary"]


@pytest.mark.parametrize(
    ("key", "settings", "column"),
    [
        ("word_list", {}, "DP"),
        ("count_hits", {"query": "war", "count_by": "period"}, "high"),
        ("dispersion_plot", {"query": "war"}, "hits"),
    ],
)
def test_paragraphs_know_their_documents_by_their_ids(key, settings, column):
    rows = call("corpus:sample_corpus", unit="paragraph").take(range(300))
    outputs = (apply(f"corpus:{key}", only(rows, names), **settings) for names in ("date", "date|document"))
    bare, whole = (own["documents"] if "documents" in own else next(iter(own.values())) for own in outputs)
    assert bare.values(column) == whole.values(column)


def test_documents_that_only_ids_know_stay_apart_in_append_and_in_a_query():
    places = {"id": ["1:0", "1:9", "2:0"], "document": ["1", "1", "2"], "n": [1, 2, 3]}
    one, other = (only(corpus(*[text] * 3, **places), "n") for text in ("a river", "a loan"))
    times = only(corpus("a b", "a c", id=["10:15", "10:16"], n=[1, 2]), "n")
    assert apply("corpus:word_list", call("append", [one, other, times]))["summary"].endswith("in 6 parts")
    assert "document" not in call("append", [one.take([0]), one.take([1, 2])])
    assert "3 hits in 2 documents" in apply("corpus:linguistic_query", one, query="river")["summary"]


@pytest.mark.parametrize("prepared", [partial(vectorize, prune_method="absolute"), partial(call, "corpus:lemmatize")])
def test_a_model_sees_new_rows_alike_however_they_were_prepared(prepared):
    model = call("corpus:lda", vectorize(corpus(*TEXTS)), number_of_topics=2, iterations=10)
    new = corpus("the boats by a river", "a river with a willow")
    found, wanted = (call("corpus:lda_log_likelihood", model, rows) for rows in (prepared(new), new))
    assert found.table.equals(wanted.table)


def test_a_query_says_that_steps_do_not_reach_it():
    rows = call("text:stem_porter", call("text:tokenize", corpus(*TEXTS)))
    assert "untouched by Stem (Porter)" in apply("corpus:count_hits", rows, query="boat")["summary"]


def test_join_and_append_say_what_they_repeat_or_mix():
    sides = corpus("a", "b", author=["Roe", "Doe"]), table(author=["Roe", "Roe", "Doe"], party=["x", "y", "x"])
    found = apply("join", *sides, use_id_attribute_as_key=False, key_attributes=[("author", "author")])
    assert found["summary"].endswith("several times: 1")
    rows = vectorize(bank_corpus())
    one, other = (call("corpus:lda", rows, iterations=n).document_topics() for n in (1, 2))
    assert ["several models" in apply("append", [one, part])["summary"] for part in (one, other)] == [False, True]


@pytest.mark.parametrize(
    ("listed", "left"),
    [
        ("a\nin\nNew York\n", ["new", "york", "case"]),
        (" | Some words.\na      | in any case\nin\n", ["new", "york", "new_york", "case"]),
        ("a in new\nyork new_york", ["case"]),
    ],
)
def test_a_list_of_stop_words_drops_no_word_of_a_phrase_or_a_comment(tmp_path, listed, left):
    (file := tmp_path / "list.txt").write_text(listed)
    rows = call("text:generate_n_grams_terms", call("text:tokenize", corpus("new york", "a", "in", "case")))
    kept = call("text:filter_stopwords_dictionary", rows, file=file).tokens
    assert set(kept.vocabulary) == set(left)


def test_one_row_without_a_tagger_stops_no_tagging():
    rows = table(text=["The boats sail on the river."] * 20 + ["Le bateau."], language=["en"] * 20 + ["fr"])
    assert "no tagger: 2" in apply("corpus:tag_parts_of_speech", call("text:tokenize", rows))["summary"]
    with pytest.raises(UserError, match="no tagger for French"):
        call("corpus:tag_parts_of_speech", rows.take([0, 20]))
