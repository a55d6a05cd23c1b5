from itertools import combinations

import numpy as np
import pytest
from support import apply, call, corpus

from workbench.errors import UserError
from workbench.kernels.significance import by_holm
from workbench.linguistics.models.senses import change, features

RIVER = "river water fish shore reeds boat mud willow".split()
MONEY = "money loan credit deposit vault cheque debt teller".split()


def period(name, uses, seed, documents=12):
    """`uses` has each word with the words around it, and its lines in a document."""
    random = np.random.RandomState(seed)

    def sentences():
        for word, (around, lines) in uses.items():
            for own in random.choice(around, (lines, 8)):
                yield f"The {' '.join(own[:4])} {word} {' '.join(own[4:])}."

    rows = [(text, f"{name}{number}") for number in range(documents) for text in sentences()]
    return corpus(*(text for text, _ in rows), document=[document for _, document in rows])


def test_a_new_sense_comes_first_and_a_new_frequency_does_not_count(encoder):
    same = dict.fromkeys(("bed", "arm", "note"), (RIVER + MONEY, 3))
    earlier = period("a", same | {"bank": (RIVER, 3), "pool": (RIVER, 1)}, 0)
    later = period("b", same | {"bank": (MONEY, 3), "pool": (RIVER, 4)}, 1)
    outputs = apply("corpus:meaning_change", earlier, later, words="pool, bed, bank, arm, note, absent", **encoder)
    rows = outputs["example set"].table.to_pylist()
    assert [row["word"] for row in rows if row["p"] and row["p"] < 0.05] == ["bank"] == [rows[0]["word"]]
    assert "too few lines: 'absent'" in outputs["summary"]
    marks = outputs["model"].shares("bank").marks()
    assert sum(mark["lines"] for mark in marks) == 72
    assert all(0 <= mark["low"] <= mark["value"] <= mark["high"] <= 1 and mark["low"] < mark["high"] for mark in marks)


def test_documents_that_differ_by_themselves_give_nothing(encoder):
    def side(name, seed):
        subjects = np.random.RandomState(seed).permutation([RIVER, RIVER, MONEY, RIVER if seed else MONEY, MONEY])
        texts = (period(name, {"bank": (own, 20)}, seed + n, 1).values("text") for n, own in enumerate(subjects))
        return corpus(*map(" ".join, texts), id=[f"{name}{n}" for n in range(5)])

    assert call("corpus:meaning_change", side("a", 0), side("b", 10), words="bank", **encoder).values("p")[0] > 0.2


def test_one_document_a_side_has_no_p_and_too_few_lines_are_named():
    earlier, later = period("a", {"bank": (RIVER, 20)}, 0, 1), period("b", {"bank": (MONEY, 20)}, 1, 1)
    outputs = apply("corpus:meaning_change", earlier, later, words="bank", encoder="words")
    assert (outputs["example set"].values("p"), "more documents" in outputs["summary"]) == ([None], True)
    with pytest.raises(UserError, match="It looked for 'piano'"):
        call("corpus:meaning_change", earlier, later, words="piano", encoder="words")


def test_p_is_that_of_all_ways_to_deal_the_documents():
    random = np.random.RandomState(0)
    documents = np.repeat(np.arange(8), random.randint(1, 6, 8))
    vectors = random.normal(size=(len(documents), 3)) + 0.7 * (documents >= 4)[:, None]

    def between(later):
        is_later = np.isin(documents, later)
        sides = vectors[is_later], vectors[~is_later]
        return sum(len(own) * ((own.mean(axis=0) - vectors.mean(axis=0)) ** 2).sum() for own in sides)

    exact = np.mean([between(later) >= between((4, 5, 6, 7)) - 1e-9 for later in combinations(range(8), 4)])
    assert change.p_value(change.Uses(vectors, documents >= 4, documents), 1, 0) == pytest.approx(exact, rel=0.25)
    assert by_holm(np.array([0.03, np.nan, 0.01, 0.04])) == pytest.approx([0.06, np.nan, 0.03, 0.06], nan_ok=True)


def test_a_word_in_set_phrases_does_not_lead_by_chance():
    """Its lines are of a few kinds, which fall unevenly. The changed word's are all a little different."""
    is_later, documents, leads = np.arange(200) >= 100, np.arange(200), []
    for seed in range(20):
        random = np.random.RandomState(seed)
        phrases = np.eye(5)[random.randint(5, size=200)]
        changed = random.normal(size=(200, 200)) + 1.0 * np.eye(200)[0] * (is_later[:, None] - 0.5)
        both = [change.Uses(features.unit(own), is_later, documents) for own in (phrases, changed)]
        leads.append(
            [np.argmax([measure(uses) for uses in both]) for measure in (change.amount, change.amount_by_spread)]
        )
    plain, by_spread = np.mean(leads, axis=0)
    assert by_spread > plain + 0.1
