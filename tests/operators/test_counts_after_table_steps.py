"""Counts stay true when rows are sorted, sampled, appended or renamed, and within part of a text."""

import math

import pytest
from support import call, chain, corpus, run_node

from workbench.linguistics.corpus.search.writing import of_words

COUNT, PROFILES, QUERY = "corpus:count_hits", "corpus:word_profiles", "corpus:linguistic_query"


def tokens(text):
    return "".join(f"{word}\tX\t{word}\n" for word in text.split())


@pytest.fixture
def read(tmp_path):
    def read(name, files, **settings):
        (folder := tmp_path / name).mkdir()
        for file, text in files.items():
            (folder / file).write_text(text, encoding="utf-8")
        return call("corpus:read_corpus", path=folder, language="English", **settings)

    return read


@pytest.fixture
def dialogue(read):
    turns = [("ann", "I said yes"), ("bob", "really you did"), ("ann", "no wait"), ("ann", "fine then")]
    body = "".join(f'<s who="{who}">\n{tokens(text)}</s>\n' for who, text in turns)
    return read("talk", {"a.vrt": f'<text genre="talk">\n{body}</text>\n'}, unit="sentence")


def hits(rows, query):
    return len(call(QUERY, rows, query=query))


def test_rows_that_were_apart_are_no_neighbours(dialogue):
    some = call("append", [dialogue.take([0, 2, 3])])
    assert hits(some, '[word="yes"] [word="no"]') == 0
    assert hits(some, '[word="wait"] [word="fine"]') == 1
    assert call(COUNT, some, query='[word="yes|wait"]', position=1).values("word") in (["", "fine"], ["fine", ""])
    assert hits(call("append", [dialogue]), '[word="yes"] [word="really"]') == 1


def test_a_corrected_attribute_holds_in_memory_too(dialogue):
    corrected = call("generate_attributes", call("append", [dialogue]), function_descriptions=[("genre", '"news"')])
    assert [hits(corrected, f'[word="yes"] within <text genre="{genre}"/>') for genre in ("news", "talk")] == [1, 0]


def test_collocates_within_a_speakers_words_are_measured_against_those(read):
    hers, his = (
        f'<s>\n<q who="{who}">\n{tokens(text)}</q>\n</s>\n'
        for who, text in (("ann", "strong tea is good"), ("bob", "a strong man is strong"))
    )
    both, alone = read("both", {"a.vrt": hers * 5 + his * 50}), read("alone", {"a.vrt": hers * 5})
    found = call(PROFILES, both, query='[word="tea"] within <q who="ann"/>').without(["word"])
    assert found.table.equals(call(PROFILES, alone, query='[word="tea"]').without(["word"]).table)
    assert found.values("logDice") == [14, 14, 14]


def test_log_dice_takes_a_collocates_whole_frequency():
    found = call(PROFILES, corpus(*["the top of the hill."] * 4), query='[word="of"] [word="the"]')
    row = found.values("related word").index("the")
    assert found.values("frequency of related word")[row] == 8
    assert found.values("logDice")[row] == pytest.approx(14 + math.log2(2 * 4 / (4 + 8)))


@pytest.fixture
def waves(read):
    """Three corpora whose files have the same names."""
    return [
        read(colour, {f"{room}.txt": f"The {colour} tea was served in room {room}." for room in (1, 2)})
        for colour in ("green", "black", "white")
    ]


def test_namesakes_stay_apart_through_two_appends(waves):
    assert len(set(call("append", [call("append", waves[:2]), waves[2]]).values("document"))) == 6


def test_lines_of_two_corpora_all_count_and_those_of_one_count_once(waves):
    def frequency(*lines):
        found = call("corpus:word_list", call("append", list(lines)))
        return found.values("frequency")[found.values("word").index("served")]

    green, black = (call(QUERY, one, query="tea") for one in waves[:2])
    assert frequency(green, black) == 4
    assert frequency(green, call(QUERY, waves[0], query="room")) == 2


def test_lines_are_counted_once_under_another_name_for_their_document(waves):
    lines = call(QUERY, waves[0], query='[word="tea|room"]')
    renamed = call("rename", lines, old_name="document", new_name="file")
    assert call("corpus:word_list", renamed).values("frequency") == call("corpus:word_list", lines).values("frequency")


@pytest.mark.parametrize(
    ("language", "text", "word"),
    [("tr", "Işık ışık IŞIK", "ışık"), ("el", "λόγος Λόγος ΛΟΓΟΣ", "λόγος"), ("de", "Straße straße STRASSE", "straße")],
)
def test_count_hits_lowers_by_the_language(language, text, word):
    rows = corpus(text, language=language)
    assert call(COUNT, rows, query="[]", ignore_case=True).table.select(["word", "hits"]).to_pylist() == [
        {"word": word, "hits": 3}
    ]


@pytest.mark.parametrize(
    ("language", "text"),
    [("tr", "Işık ışık IŞIK İyi iyi İYİ işik"), ("el", "λόγος Λόγος ΛΟΓΟΣ"), ("de", "Maße Masse MASSE Straße STRASSE")],
)
def test_a_listed_word_has_as_many_lines_as_its_frequency(language, text):
    rows = corpus(text, language=language)
    for row in call("corpus:word_list", rows).table.to_pylist():
        assert hits(rows, of_words([row["word"]], "word", True, language == "tr")) == row["frequency"]


def test_a_word_list_says_that_it_has_not_used_the_own_lemmas(read):
    mixed = read("mixed", {"a.vrt": f"<s>\n{tokens('dogs bark')}</s>\n", "b.txt": "The dogs were barking."})
    node = chain(("corpus:word_list", {"count": "lemmas"})).graph.nodes[0]
    assert "from the dictionary" in run_node(node, {"corpus": mixed})["summary"]
