"""A model is not praised for answers that it was given."""

import numpy as np
import pytest
from null_cases import paragraphs, sample_corpus, some
from support import apply, call, table, vectorize

from workbench import api
from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.errors import UserError


def paired_by_lot(first):
    texts = paragraphs().values("text")[first : first + 120]
    return table(text=texts, language=["en"] * 60 + ["fr"] * 60, verse=[f"v{n}" for n in range(60)] * 2)


def test_retrieval_says_when_the_model_has_learnt_from_the_texts():
    training = paired_by_lot(0)
    tensor = api.call("corpus:build_tensor", None, vectorize(training), build_from="aligned texts")["tensor"]
    model = call("corpus:cross_language_model", tensor, number_of_factors=40)
    seen, new = (
        apply("corpus:evaluate_retrieval", call("corpus:project_documents", model, rows), aligned_by="verse")
        for rows in (training, paired_by_lot(500))
    )
    assert seen["summary"].startswith("far too good")
    assert seen["scores"].values("texts") == ["seen in training"]
    shortened = training.with_columns({training.texts[0]: [text[:100] for text in training.values("text")]})
    again = apply("corpus:evaluate_retrieval", call("corpus:project_documents", model, shortened), aligned_by="verse")
    assert again["summary"].startswith("far too good")
    assert new["summary"].startswith("P1")
    assert new["scores"].values("P1 across")[0] < 0.1 < 0.8 < seen["scores"].values("P1 across")[0]


def lines_with_labels_by_lot():
    random = np.random.RandomState(0)
    lines = some(call("corpus:linguistic_query", sample_corpus(), query="power"), 200, random)
    labels = random.choice(["a", "b"], 200).tolist()
    given = [label if row % 2 else None for row, label in enumerate(labels)]
    return lines.with_columns(
        {Attribute("label", Kind.NOMINAL, LABEL): labels, Attribute("given", Kind.NOMINAL): given}
    )


def test_senses_that_were_given_are_not_scored():
    model = api.call("corpus:find_senses", lines_with_labels_by_lot(), encoder="words", known_senses="given")["model"]
    found = apply("corpus:evaluate_senses", model)
    assert found["scores"].values("NMI")[0] < 0.05
    assert 90 < found["scores"].values("lines")[0] <= 100
    assert "whose sense was given" in found["summary"]
    with pytest.raises(UserError, match="was given the senses of all"):
        apply("corpus:evaluate_senses", model, attribute="given")


def test_topics_that_were_fitted_to_the_labels_are_not_scored_on_them():
    model = call("corpus:pls", vectorize(lines_with_labels_by_lot()), number_of_factors=2)
    with pytest.raises(UserError, match="fitted to 'label'"):
        apply("corpus:evaluate_senses", model)
