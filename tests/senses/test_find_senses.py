from types import SimpleNamespace

import numpy as np
import pytest
from encoders import bank_lines, find_senses
from support import bank_corpus, call, corpus, table

from workbench.data.attributes import Attribute, Kind
from workbench.errors import UserError
from workbench.linguistics.language.encoders.catalogue import BERT
from workbench.linguistics.models.senses import describing
from workbench.linguistics.models.senses.features import of_vectors
from workbench.linguistics.models.senses.space import space_of


def found(rows, query="bank", **settings):
    return find_senses(call("corpus:linguistic_query", rows, query=query), **settings)


def one_sense(rows, seed):
    words = np.random.RandomState(seed).choice(" ".join(bank_corpus().values("text")).split(), (rows, 40))
    words = [[word.strip(".") for word in own if word != "bank"] for own in words]
    return corpus(*(" ".join([*own[:7], "bank", *own[7:14]]) + "." for own in words))


def test_two_planted_senses_are_found_and_described(encoder):
    outputs = found(bank_corpus(), **encoder)
    senses = outputs["lines"].values("sense")
    assert (len(set(senses[:30])), len(set(senses[30:])), len(set(senses))) == (1, 1, 2)
    collocates = dict(zip(*map(outputs["senses"].values, ("sense", "collocates")), strict=True))
    assert {"river", "mud"} <= set(collocates[senses[0]].split(", "))
    assert "loan" not in collocates[senses[0]]
    assert outputs["summary"].startswith("2 senses in 60 lines")


@pytest.mark.parametrize("seed", range(3))
def test_words_drawn_by_lot_have_one_sense(seed):
    assert found(one_sense(150, seed), encoder="words")["model"].topic_count == 1


def test_finer_senses_lie_within_coarser_ones(encoder):
    space = found(bank_corpus(200), **encoder)["model"].evidence.space
    assert space.leaf_count > 4
    for count in range(1, space.leaf_count):
        assert len(set(zip(space.groups(count), space.groups(count + 1), strict=True))) == count + 1


def test_a_number_of_senses_and_known_senses_are_followed(encoder):
    assert found(bank_corpus(), number_of_senses=3, **encoder)["model"].topic_count == 3
    known = ["shore", *[None] * 58, "lender"]
    lines = bank_lines().with_columns({Attribute("known", Kind.NOMINAL): known})
    senses = find_senses(lines, known_senses="known", **encoder)["lines"].values("sense")
    assert senses == ["shore"] * 30 + ["lender"] * 30


@pytest.mark.parametrize(
    ("texts", "remark"),
    [
        (bank_corpus(5).values("text"), "too few to tell senses apart: 5 different sentences"),
        (["The bank is closed."] * 200, "too few to tell senses apart: 1 different sentence"),
        (["bank"], "too few"),
    ],
)
def test_too_little_gives_one_sense_and_says_why(texts, remark, encoder):
    outputs = found(corpus(*texts), **encoder)
    assert (outputs["model"].topic_count, len(outputs["lines"])) == (1, len(texts))
    assert remark in outputs["summary"]
    assert len(outputs["model"].examples(0, 3)) == min(len(set(texts)), 3)


def test_hits_of_several_words(encoder):
    model = found(bank_corpus(), '"bank of the"', **encoder)["model"]
    assert (model.evidence.word, model.sizes.tolist()) == ("bank of the", [30, 30])


def test_rows_without_hits_are_explained():
    with pytest.raises(UserError, match="Put Linguistic Query before"):
        find_senses(bank_corpus(), encoder="words")
    with pytest.raises(UserError, match="In row 2"):
        find_senses(table(text=["a bank", "bank"], start=[2, 2], end=[6, 6]), encoder="words")


def test_a_german_pattern_is_cited_with_its_verb_in_its_own_case():
    people = "Anna Bert Carl Dora Emil Fritz Gerda Hans Ida Jan Karl Lena".split()
    texts = [f"Da sitzt {one} auf der Bank." for one in people] + [f"Auf der Bank saß {one}." for one in people[:5]]
    texts += [f"{one} liegt auf der Bank." for one in people[:3]]
    model = found(corpus(*texts, language="de"), "Bank", encoder="words", number_of_senses=1)["model"]
    assert model.cited_patterns(0, 1)[0].text == "auf der Bank sitzen"


@pytest.mark.parametrize(("hits_apart", "senses"), [(0.12, 1), (0.5, 2)])
def test_two_subjects_are_two_senses_only_if_the_hits_differ_too(hits_apart, senses):
    dice, side = np.random.RandomState(0), np.repeat([-1, 1], 50)[:, None]

    def vectors(model, *apart):
        parts = [1 + 0.5 * dice.randn(100, 64) + one * side * dice.choice([-1, 1], 64) for one in apart]
        return SimpleNamespace(model=model.name, values=np.stack(parts, axis=1))

    features = of_vectors([vectors(BERT, 0.2, 0.3), vectors(BERT, hits_apart, 0.0)])
    forms = np.zeros(100, np.int32)
    space = space_of(features, [forms], forms - 1, 0, 0)
    assert len(set(zip(space.groups(2), side[:, 0], strict=True))) == 2
    assert space.natural_count == senses


def test_patterns_are_no_mere_inflections_of_each_other_and_no_copulas():
    phrases, lines = ["weiße Feder", "weißen Federn", "Feder ist", "rote Feder"], np.array([9, 8, 7, 6])
    for language, expected in (("de", [0, 3]), ("xx", [0, 1, 2, 3])):
        found = describing.patterns(phrases, lines, lines * 1.0, 4, language)
        assert [one.text for one in found] == [phrases[number] for number in expected]
