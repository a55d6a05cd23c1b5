"""Count Hits and Word Profiles at the edges of rows, shards and multiword tokens."""

from collections import Counter
from itertools import pairwise

import numpy as np
import pytest
from support import apply, call, corpus

from workbench.errors import UserError
from workbench.linguistics.formats import chunks

READ, COUNT, QUERY = "corpus:read_corpus", "corpus:count_hits", "corpus:linguistic_query"


def counts(rows, query, **settings):
    table = call(COUNT, rows, query=query, **settings).table
    return {
        value or "": hits for value, hits in zip(table[0].to_pylist(), table["hits"].to_pylist(), strict=True) if hits
    }


@pytest.fixture(params=["whole", "in chunks"])
def turns(request, tmp_path, monkeypatch):
    """The corpus, and each text's words with their speakers."""
    if request.param == "in chunks":
        monkeypatch.setattr(chunks, "SIZE", 150)
    draw, lines, texts = np.random.RandomState(1), [], []
    for text in range(3):
        lines.append(f'<text id="t{text}">')
        texts.append([])
        for turn in range(25):
            words = draw.choice(["well", "yes", "no"], draw.randint(3, 6)).tolist()
            lines += [f'<u who="{"ab"[turn % 2]}">', *(f"{word}\tUH\t{word}" for word in words), "</u>"]
            texts[-1] += [(word, "ab"[turn % 2]) for word in words]
        lines.append("</text>")
    (tmp_path / "a.vrt").write_text("\n".join(lines))
    rows = call(READ, path=tmp_path / "a.vrt")
    assert (len(rows.stored.opened.index.parts) > 3) == (request.param == "in chunks")
    return rows, texts


def around(texts, position, field):
    places = ((text, at + position) for text in texts for at, (word, _) in enumerate(text) if word == "well")
    return Counter(text[at][field] if 0 <= at < len(text) else "" for text, at in places)


@pytest.mark.parametrize("position", [-3, -1, 1, 2])
def test_a_neighbour_may_be_in_another_turn_but_not_in_another_text(turns, position):
    rows, texts = turns
    assert counts(rows, '[word="well"]', position=position) == around(texts, position, 0)
    speakers = around(texts, position, 1)
    by_speaker = {"count_by": "attribute of tokens", "token_attribute": "u_who"}
    assert counts(rows, '[word="well"]', position=position, **by_speaker) == speakers
    assert len(call(QUERY, rows, query=f'[word="well"] #token[u_who, {position}, a]')) == speakers["a"]


def test_a_structures_attribute_is_that_of_the_target(turns):
    rows, texts = turns
    found = counts(rows, '[word="well"] @[]', count_by="attribute of tokens", token_attribute="u_who")
    tokens = [token for text in texts for token in text]
    assert found == Counter(after[1] for (word, _), after in pairwise(tokens) if word == "well")


@pytest.mark.parametrize("method", ["window", "dependency"])
@pytest.mark.parametrize("query", ['[lemma="in"]', '[lemma="der"]', '"ist" [lemma="in"]', '[word="im"]'])
def test_a_word_of_a_multiword_token_has_the_same_profile_in_its_concordance(tmp_path, method, query):
    words = [
        "1 Er er 2 nsubj",
        "2 ist sein 0 root",
        "3-4 im _ _ _",
        "3 in in 5 case",
        "4 dem der 5 det",
        "5 Haus Haus 2 obl",
    ]
    line = "{}\t{}\t{}\t_\t_\t_\t{}\t{}\t_\t_\n"
    (tmp_path / "a.conllu").write_text("".join(line.format(*word.split()) for word in words))
    rows = call(READ, path=tmp_path / "a.conllu")
    profiles = (
        call("corpus:word_profiles", rows, query=query, method=method, min_frequency=1),
        call("corpus:word_profiles", call(QUERY, rows, query=query), None, rows, method=method, min_frequency=1),
    )
    own, of_lines = (sorted(zip(one.values("relation"), one.values("related word"), strict=True)) for one in profiles)
    assert own == of_lines != []


def test_a_few_texts_without_tags_are_mentioned(tmp_path):
    (tmp_path / "a.vrt").write_text("<s>\ndogs\tNNS\tdog\nbark\tVBP\tbark\n</s>\n" * 500)
    (tmp_path / "b.txt").write_text("The dogs were barking at the old houses.")
    rows = call(READ, path=tmp_path, language="English")
    assert "the texts without tags have 8 words" in apply(COUNT, rows, query='[pos="NNS"]')["summary"]
    assert "without tags" not in apply(COUNT, rows.take([0]), query='[pos="NNS"]')["summary"]


@pytest.mark.parametrize(
    ("query", "advice"),
    [
        ('lemma="house"', "in its brackets"),
        ('![tag="NN"]', "in its brackets"),
        ('A = [lemma="house"];', "no names"),
        ("house|home", "two bars"),
    ],
)
def test_cql_that_is_nearly_right_gets_advice_on_cql(turns, query, advice):
    with pytest.raises(UserError, match=advice):
        counts(turns[0], query)


def test_doubled_signs_in_brackets_mean_the_same(turns):
    rows, texts = turns
    assert counts(rows, '[(word="well" || word="x") && pos="UH"]') == around(texts, 0, 0)


@pytest.mark.parametrize(("texts_a_year", "periods"), [(1, 12), (4, 30)])
def test_few_documents_get_longer_periods(texts_a_year, periods):
    dates = [str(year) for year in range(1900, 1960) for _ in range(texts_a_year)]
    rows = corpus(*["The war is over."] * len(dates), date=dates)
    assert len(apply("corpus:frequency_over_time", rows, query="war")["frequencies"]) == periods
