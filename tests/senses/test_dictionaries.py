import gzip
import json
import zlib
from types import SimpleNamespace

import numpy as np
import pytest
from encoders import bank_lines
from support import apply, bank_corpus, call, corpus, table

from workbench.errors import UserError
from workbench.linguistics.language.encoders.catalogue import BERT
from workbench.linguistics.language.encoders.contexts import Context
from workbench.linguistics.models.senses.belonging import is_own_entry
from workbench.linguistics.models.senses.dictionary import DictionarySense, Headword

DICTIONARY = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><text><body>
<entry><form><orth>Bank¹</orth></form><gramGrp><pos>n</pos></gramGrp>
  <sense><def>Sitz</def>
    <sense><def>im Park</def><cit type="example"><quote>auf der <oRef/> sitzen</quote></cit></sense>
    <sense><def>in der Schule</def></sense></sense></entry>
<entry><form><orth>Bank</orth></form><sense><cit type="trans"><quote>lender</quote></cit></sense></entry>
<entry><form><orth>bang</orth></form><sense><def>ängstlich</def></sense></entry>
</body></text></TEI>"""


def test_a_tei_dictionary(tmp_path):
    (file := tmp_path / "a.tei").write_text(DICTIONARY, "utf-8")
    outputs = apply("corpus:read_dictionary", file=file, query="bank; Tisch")
    assert outputs["senses"].values("definition") == ["Sitz: im Park", "Sitz: in der Schule", "lender"]
    assert outputs["senses"].values("examples") == ["auf der Bank sitzen", None, None]
    assert outputs["summary"] == "3 senses of 1 word; not found: 'Tisch'"
    file.write_text("<TEI/>")
    with pytest.raises(UserError, match="no TEI dictionary"):
        call("corpus:read_dictionary", file=file, query="Bank")


def test_an_extract_of_wiktionary(tmp_path):
    senses = [{"glosses": ["An edge.", "Of a river."], "examples": [{"text": "on the bank"}]}, {"tags": ["no-gloss"]}]
    entries = [
        {"word": "bank", "lang_code": "en", "pos": "noun", "senses": senses},
        {"word": "bank", "lang_code": "nl", "pos": "noun", "senses": [{"glosses": ["bench"]}]},
        {"word": "shore", "lang_code": "en", "senses": [{"glosses": ["Land."], "synonyms": [{"word": "bank"}]}]},
    ]
    (file := tmp_path / "a.jsonl.gz").write_bytes(gzip.compress("\n".join(map(json.dumps, entries)).encode()))
    (row,) = call("corpus:read_dictionary", file=file, query="bank", language="en").table.to_pylist()
    assert (row["definition"], row["examples"]) == ("An edge: Of a river", "on the bank")
    with pytest.raises(UserError, match=r"'en'.* 'nl'"):
        call("corpus:read_dictionary", file=file, query="bank")


def test_lines_get_the_sense_that_they_resemble(encoder):
    entry = table(word=["bank"] * 2, sense=["side", "lender"], definition=["river water mud", "money loan debt"])
    assert (
        call("corpus:assign_senses", bank_lines(), entry, **encoder).values("sense") == ["side"] * 30 + ["lender"] * 30
    )


@pytest.mark.parametrize("naming", [{"word": ["piano"] * 2}, {"examples": ["a piano of mud", "the piano in debt"]}])
def test_the_entry_of_another_word_assigns_nothing(naming, encoder):
    entry = table(sense=["a", "b"], definition=["river water mud", "money loan debt"], **naming)
    outputs = apply("corpus:assign_senses", bank_lines(), entry, **encoder)
    assert (set(outputs["assigned"].values("sense")), len(outputs["candidates"])) == ({None}, 60)
    assert "that of 'piano', not of 'bank'" in outputs["summary"]


def test_a_bare_entry_that_few_lines_fit_by_their_words_assigns_nothing():
    rows = corpus(*bank_corpus().values("text"), *["The pilot will bank the plane."] * 3)
    entry = table(sense=["a", "b"], definition=["a pilot plays it on a plane", "softly"])
    outputs = apply("corpus:assign_senses", call("corpus:linguistic_query", rows, query="bank"), entry)
    assert (len(outputs["candidates"]), "any word's entry" in outputs["summary"]) == (63, True)


@pytest.mark.parametrize("words", [{"Headword": ["bank¹", "bank²"]}, {"Word": ["bank", None], "POS": ["n", "v"]}])
def test_senses_whose_numbers_start_again_stay_apart(words, encoder):
    examples = {"Example 1": ["the river ~ of mud", "the money ~ of loan"], "Example 2": ["fish boat", "debt vault"]}
    entry = table(**words, Sense=["1", "1"], Meaning=["water", "credit"], **examples)
    senses = call("corpus:assign_senses", bank_lines(), entry, **encoder).values("sense")
    assert (len(set(senses[:30])), len(set(senses[30:])), len(set(senses) - {None})) == (1, 1, 2)


@pytest.mark.parametrize(("gloss", "is_own"), [("shore", True), ("river", False), ("piano", False)])
def test_a_bare_entry_must_fit_the_hit_better_than_the_other_words_of_its_lines(gloss, is_own):
    """In this model, 'shore' means 'bank', and each word of a line also takes on its subject."""

    def meaning(word):
        return np.random.RandomState(zlib.crc32(word.replace("shore", "bank").encode())).randn(300)

    def encoded(contexts):
        hits = [meaning(one.hit) + 2 * meaning("river") * bool(one.left or one.right) for one in contexts]
        return [SimpleNamespace(values=np.stack([hits, hits], axis=1))]

    lines = [Context("The river water fish boat", "bank", " mud reeds willow.")] * 50
    entry, word = [DictionarySense("a", "", 1, gloss)], Headword("bank", {"bank"}, "en")
    assert is_own_entry(lines, entry, word, 0.2, [BERT], encoded) is is_own


def test_one_example_with_the_word_does_not_outweigh_those_with_another():
    examples = ["a hot summer", "summer follows spring", "last summer"]
    entry, word = [DictionarySense("a", "", 1, examples=examples)], Headword("spring", {"spring"}, "en")
    assert word.own_senses(entry) == ([], "summer")
    entry[0].examples += ["in spring", "an early spring"]
    assert word.own_senses(entry) == (entry, "")
