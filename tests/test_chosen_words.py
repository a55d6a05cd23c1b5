"""Words that were chosen with a look at the labels are known on whatever way they come."""

import numpy as np
import pytest
from null_cases import cross_validated, labelled, paragraphs, some
from support import apply, call, corpus, process_documents, vectorize

from workbench.errors import UserError

KEYS = {"use_id_attribute_as_key": False, "key_attributes": [("word", "word")]}


@pytest.fixture
def parts():
    """For training, and others."""
    random = np.random.RandomState(0)
    texts = [text for text in some(paragraphs(), 900, random).values("text") if len(text) > 300][:200]
    rows = labelled(corpus(*texts), random, False)
    return rows.take(range(100)), rows.take(range(100, 200))


def by_keyness(rows):
    sides = (rows.take(np.flatnonzero(np.array(rows.values("label")) == own)) for own in ("early", "late"))
    return call("corpus:keyness", *sides).take(range(150))


def by_weights(rows, folder):
    weights = apply("support_vector_machine", vectorize(rows))["weights"].take(range(150))
    return call("rename", weights, old_name="feature", new_name="word")


def by_pls(rows, folder):
    return apply("corpus:pls", vectorize(rows))["factor words"].take(range(150))


def joined(rows, folder):
    return call("join", process_documents(rows)["word list"], by_keyness(rows), **KEYS)


def aggregated(rows, folder):
    return call("aggregate", by_keyness(rows), group_by_attributes="word")


def through_a_file(rows, folder):
    call("write_csv", by_keyness(rows), csv_file=folder / "words.csv")
    return call("read_csv", csv_file=folder / "words.csv")


@pytest.mark.parametrize("way", [by_weights, by_pls, joined, aggregated, through_a_file])
def test_they_are_refused_for_their_own_rows_only(parts, tmp_path, way):
    words = way(parts[0], tmp_path)
    own, others = (process_documents(rows, word_list=words)["example set"] for rows in parts)
    with pytest.raises(UserError, match="chosen on these very rows"):
        cross_validated(own)
    with pytest.raises(UserError, match="chosen on these very rows"):
        apply("corpus:compare_adaptation", others, own, number_of_factors=5)
    assert "accuracy" in cross_validated(others)["summary"]


def test_texts_are_known_in_halves_and_as_wholes(parts):
    texts, labels = parts[0].values("text"), parts[0].values("label")
    cut = [half for text in texts for half in (text[: len(text) // 2], text[len(text) // 2 :])]
    halves = corpus(*cut, label=np.repeat(labels, 2).tolist())
    for seen, tested in ((parts[0], halves), (halves, parts[0])):
        assert process_documents(tested, word_list=by_keyness(seen))["example set"].texts[0].learnt_from


def test_some_texts_that_start_alike_are_not_the_same(parts):
    def with_formulas(rows):
        starts = [f"{'To the Senate and the House of Representatives, ' * 2 * (row < 20)}" for row in range(100)]
        texts = [
            f"{row % 20} {start}{text}"
            for row, (start, text) in enumerate(zip(starts, rows.values("text"), strict=True))
        ]
        return corpus(*texts, label=rows.values("label"))

    training, others = map(with_formulas, parts)
    assert not process_documents(others, word_list=by_keyness(training))["example set"].texts[0].learnt_from


def test_formulas_and_a_few_duplicates_refuse_no_test_set(parts):
    def with_formulas(rows):
        start = "{} To the Senate and to the House of Representatives of the United States: {}".format
        return corpus(
            *(start(row % 5, text) for row, text in enumerate(rows.values("text"))), label=rows.values("label")
        )

    training, others = parts
    some_shared = corpus(*others.values("text"), *training.values("text")[:6])
    for seen, tested in (map(with_formulas, parts), (training, some_shared)):
        assert not process_documents(tested, word_list=by_keyness(seen))["example set"].texts[0].learnt_from


def test_texts_are_known_under_a_new_heading(parts):
    headed = corpus(*(f"Review: {text}" for text in parts[0].values("text")))
    assert process_documents(headed, word_list=by_keyness(parts[0]))["example set"].texts[0].learnt_from
