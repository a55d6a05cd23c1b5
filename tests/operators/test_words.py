import math
import random
from itertools import combinations
from pathlib import Path

import pytest
import scipy.stats
from support import apply, call, corpus, germanet, lmf, process_documents, shared, table, vectorize, words

from workbench.errors import UserError
from workbench.linguistics.language.stop_words import is_stop_word

WORDNET = Path("/usr/share/wordnet")
with_wordnet = pytest.mark.skipif(not WORDNET.is_dir(), reason="Debian's wordnet-base is not installed")


def by(name, rows):
    return {row[name]: row for row in rows.table.to_pylist()}


def g_squared(cells):
    return scipy.stats.chi2_contingency(cells, correction=False, lambda_="log-likelihood")


def test_the_dispersion_of_griess_example():
    parts = [
        "b a m n i b e u p",
        "b a s a t b e w q n",
        "b c a g a b e s t a",
        "b a g h a b e a a t",
        "b a h a a b e a x a t",
    ]
    row = by("word", call("corpus:word_list", corpus(*parts)))["a"]
    assert [row[name] for name in ("frequency", "per million", "range")] == [15, 300_000, 5]
    assert (row["DP"], row["DP norm"]) == pytest.approx((0.18, 0.2195), abs=1e-4)


def test_a_word_list_of_lemmas():
    listed = call("corpus:word_list", corpus("Banks are banks, a bank is."), count="lemmas")
    assert list(zip(listed.values("word"), listed.values("frequency"), strict=True)) == [
        ("bank", 3),
        ("be", 2),
        ("a", 1),
    ]


def test_keyness_agrees_with_scipy():
    rows = by(
        "word",
        call("corpus:keyness", corpus("war " * 30 + "and " * 70), corpus("war " * 10 + "and " * 180 + "peace " * 10)),
    )
    test = g_squared([[30, 70], [10, 190]])
    assert [rows["war"][name] for name in ("log likelihood", "log ratio")] == pytest.approx(
        [test.statistic, math.log2(6)]
    )
    assert rows["war"]["p"] is None
    assert rows["peace"]["log likelihood"] == pytest.approx(-g_squared([[0, 100], [10, 190]]).statistic)
    assert next(iter(rows)) == "war"


def test_keyness_refuses_sides_with_different_minimum_lengths():
    text = call("text:tokenize", corpus("the river and the bank " * 40))
    short, long = (call("text:filter_by_length", text, min_chars=least) for least in (2, 4))
    with pytest.raises(UserError, match="'min chars' is 2 / 4"):
        call("corpus:keyness", short, long)
    assert call("corpus:keyness", long, long).values("log likelihood") == pytest.approx([0, 0])


def test_frequency_is_relative_to_each_periods_words():
    rows = corpus("war, war and peace", "wars end now ok", "no peace", "war", date=["1900", "1905", "1925", None])
    outputs = apply("corpus:frequency_over_time", rows, query="war; peace", years_in_a_period=10)
    assert outputs["frequencies"].values("per million") == [375_000, 0, 125_000, 500_000]
    assert outputs["frequencies"].values("period")[:2] == ["1900–1909", "1920–1929"]
    assert "1 text without a date" in outputs["chart"].note


def test_collocates_in_a_window_agree_with_a_count_by_loops():
    draw = random.Random(1)
    sentences = [draw.choices("n p q r s t".split(), [1, 2, 3, 4, 5, 6], k=9) for _ in range(60)]
    slots = [w for s in sentences for i, w in enumerate(s) if w != "n" and "n" in s[max(i - 1, 0) : i + 3]]
    rest = [word for sentence in sentences for word in sentence if word != "n"]
    rows = corpus(*(" , ".join(sentence) for sentence in sentences), language="gu")
    profile = by("related word", call("corpus:word_profiles", rows, query="n", words_before=2, words_after=1))
    assert set(profile) == set("pqrst")
    for word, row in profile.items():
        both, own = slots.count(word), rest.count(word)
        assert row["logDice"] == pytest.approx(14 + math.log2(2 * both / (540 - len(rest) + own)))
        assert row["MI"] == pytest.approx(math.log2(both * 60 * 17 / (540 - len(rest)) / own))
        assert row["MI by span"] == pytest.approx(math.log2(both * len(rest) / len(slots) / own))
        cells = [[both, len(slots) - both], [own - both, len(rest) - len(slots) - own + both]]
        assert abs(row["log likelihood"]) == pytest.approx(g_squared(cells).statistic)


def test_collocates_by_tag_pattern():
    rows = corpus("Die alten Platten und die Rohre liegen hier. Wir kaufen eine dünne Platte.", language="de")
    profile = call("corpus:word_profiles", rows, query="Platte", method="tag pattern", min_frequency=1)
    pairs = {("adjective before", "alt"), ("adjective before", "dünn"), ("verb before", "kaufen"), ("and, or", "Rohr")}
    assert set(zip(profile.values("relation"), profile.values("related word"), strict=True)) == pairs


def test_collocates_by_dependency_agree_with_the_file():
    import gzip

    path, expected = shared("corpora/formats/de_gsd-ud-test.conllu.gz"), set()
    for block in gzip.decompress(path.read_bytes()).decode().split("\n\n"):
        lines = {cells[0]: cells for line in block.splitlines() if (cells := line.split("\t"))[0].isdecimal()}
        for cells in (cells for cells in lines.values() if cells[6] != "0"):
            expected |= {("amod", cells[2])} if (cells[7], lines[cells[6]][2]) == ("amod", "Jahr") else set()
            expected |= {("~obl", lines[cells[6]][2])} if (cells[7], cells[2]) == ("obl", "Jahr") else set()
    settings = {"query": "$l=@Jahr", "method": "dependency", "min_frequency": 1, "number_of_results": 999}
    profile = call("corpus:word_profiles", call("corpus:read_corpus", path=path), **settings)
    found = set(zip(profile.values("relation"), profile.values("related word"), strict=True))
    assert {pair for pair in found if pair[0] in ("amod", "~obl")} == expected != set()


def test_a_wordnet_in_lmf(tmp_path):
    outputs = apply(
        "corpus:wordnet", table(word=["institution"]), word_net_resource=lmf(tmp_path / "n.xml"), query="banks, zebra"
    )
    relations = [(row["sense"], row["relation"], row["related word"]) for row in outputs["relations"].table.to_pylist()]
    assert {("side", "synonym", "shore"), ("side", "hypernym", "slope"), ("firm", "hyponym", "bank")} < set(relations)
    assert by("sense", outputs["senses"])["lender"]["examples"] == "the teller gave credit"
    assert outputs["similarities"].values("LCh") == [pytest.approx(-math.log(2 / 4))]
    assert "not found: 'zebra'" in outputs["summary"]


def test_germanet(tmp_path):
    outputs = apply("corpus:germanet", folder=germanet(tmp_path / "gn"), query="Flußufer, Bänke")
    assert outputs["senses"].values("hypernyms") == ["Ort", "Ort"]
    assert outputs["senses"].values("definition") == ["s2 erklärt", "s3 erklärt"]
    assert outputs["similarities"].values("path") == [2]
    (tmp_path / "other.xml").write_text("<a/>")
    with pytest.raises(UserError, match="holds no wordnet"):
        call("corpus:germanet", folder=tmp_path / "other.xml", query="Bank")


@pytest.mark.parametrize("name", ["adj.xml", "wiktionaryParaphrases-nomen.xml"])
def test_germanet_has_definitions_from_wiktionary_in_files_of_their_own(tmp_path, name):
    unit = '<lexUnit id="{}"><orthForm>{}</orthForm></lexUnit>'.format
    (tmp_path / "nomen.xml").write_text(
        f'<synsets><synset id="s1">{unit("l1", "Bank")}{unit("l2", "Sitzbank")}</synset>'
        f'<synset id="s2">{unit("l3", "Bank")}<paraphrase>Institut</paraphrase></synset>'
        f'<synset id="s3">{unit("l4", "Bank")}</synset></synsets>'
    )
    given = ("l1", "langer Sitz"), ("l2", "langer Sitz"), ("l3", "verleiht Geld"), ("l9", "nicht geladen")
    entries = "".join(f'<wiktionaryParaphrase lexUnitId="{key}" wiktionarySense="{text}"/>' for key, text in given)
    (tmp_path / name).write_text(f"<wiktionaryParaphrases>{entries}</wiktionaryParaphrases>")
    senses = apply("corpus:germanet", folder=tmp_path, query="Bank")["senses"]
    assert senses.strings("definition") == ["langer Sitz", "Institut; verleiht Geld", ""]


@with_wordnet
@pytest.mark.filterwarnings("ignore:The multilingual")
def test_princeton_wordnet_agrees_with_nltk(tmp_path, monkeypatch):
    import shutil

    import nltk
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    folder = shutil.copytree(WORDNET, tmp_path / "wordnet")
    (folder / "lexnames").write_text("".join(f"{number:02}\tfile{number}\t1\n" for number in range(45)))
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    monkeypatch.setattr(WordNetCorpusReader, "map_wn", lambda *_: None)
    peer, asked = WordNetCorpusReader(str(folder), None), "dog cat bank shore money interest line idea Paris".split()
    outputs = apply("corpus:wordnet", word_net_resource=WORDNET, query=", ".join(asked), part_of_speech="noun")
    banks = [row for row in outputs["senses"].table.to_pylist() if row["word"] == "bank"]
    assert [row["definition"] for row in banks] == [sense.definition() for sense in peer.synsets("bank", "n")]
    assert banks[0]["examples"].split(" | ") == peer.synsets("bank", "n")[0].examples()
    senses = {word: [lemma.synset() for lemma in peer.lemmas(word, "n")] for word in asked}
    expected = [
        max(a.lch_similarity(b) for a in senses[one] for b in senses[other]) for one, other in combinations(asked, 2)
    ]
    assert outputs["similarities"].values("LCh") == pytest.approx(expected)


GERMAN = corpus("Die alten Platten liegen im Haus.", language="de")
LEMMATIZE, TAG = "corpus:lemmatize", ("corpus:filter_by_tag", {"tags": "NN, adj*"})


@pytest.mark.parametrize(
    "steps",
    [
        ["text:tokenize", "text:transform_cases", TAG, LEMMATIZE],
        [LEMMATIZE, TAG, "text:tokenize", "text:transform_cases"],
        ["text:transform_cases", TAG, "text:tokenize", LEMMATIZE],
    ],
)
def test_lemmas_and_tags_do_not_depend_on_the_order_of_steps(steps):
    assert words(vectorize(GERMAN, steps)) == [["alt", "platte", "haus"]]


def test_lemmas_made_before_process_documents_are_counted():
    assert process_documents(call(LEMMATIZE, GERMAN))["word list"].values("word") == ["alt", "haus", "liegen", "platte"]


def test_each_row_is_lemmatized_in_its_language():
    rows = table(text=["was", "was", "была", "was"], language=["en", "de", "ru", "gu"])
    outputs = apply(LEMMATIZE, rows)
    assert words(outputs["document"]) == [["be"], ["was"], ["быть"], ["was"]]
    assert "no dictionary for 'Gujarati'" in outputs["summary"]


def test_tags_that_no_token_has_are_refused_with_those_there_are():
    with pytest.raises(UserError, match="'ADJA'"):
        call("corpus:filter_by_tag", GERMAN, tags="NOUN")


@pytest.mark.parametrize(
    ("language", "function_words", "content_words"),
    [
        ("es", "el que fué", "poder estado tiempo"),
        ("fr", "les qu étaient", "force état droit"),
        ("ru", "её что были", "время жизнь человек"),
        ("ar", "إن إلى أو", "يوم قال سنة"),
    ],
)
def test_stop_words_are_function_words(language, function_words, content_words):
    assert [
        word for word in f"{function_words} {content_words}".split() if is_stop_word(word, language)
    ] == function_words.split()


def test_overlapping_lines_count_each_token_once():
    rows = corpus("A bank and a bank. It's 1,000.5 miles, don't go.")
    lines = call("corpus:linguistic_query", rows, query="bank")
    assert call("corpus:word_list", lines).table.equals(call("corpus:word_list", rows).table)
    assert set(call("corpus:word_list", rows).values("word")) == set("a bank and it's 1,000.5 miles don't go".split())
