"""What the programs that read our exports ask of them."""

import csv
import gzip
import io
import json
import re
import zipfile
from collections import Counter
from dataclasses import replace

import pytest
from lxml import etree
from support import bank_corpus, call, corpus, tcf, vectorize

AT_SPACES = [("text:tokenize", {"mode": "regular expression", "expression": r"\s+"})]
TEXTS = "zoo ant zoo moth once", "", "moth bee ant bee", "bee zoo"


def state_of(model, folder):
    """Each token's document, place, word number, word and topic."""
    call("corpus:export_mallet_state", model, file=folder / "state.gz")
    lines = gzip.decompress((folder / "state.gz").read_bytes()).decode().splitlines()[3:]
    return [(int(d), int(place), int(n), word, int(t)) for d, _, place, n, word, t in map(str.split, lines)]


@pytest.mark.parametrize(
    ("group", "has_tokens", "expected"),
    [
        ("", True, ["zoo ant zoo moth", "", "moth bee ant bee", "bee zoo"]),
        ("book", True, ["zoo ant zoo moth bee zoo", "moth bee ant bee"]),
        ("", False, ["ant moth zoo zoo", "", "ant bee bee moth", "bee zoo"]),
    ],
)
def test_mallet_gets_the_texts_order_and_words_numbered_as_it_meets_them(tmp_path, group, has_tokens, expected):
    pruning = {"prune_method": "absolute", "prune_below_absolute": 2, "prune_above_absolute": 9}
    rows = vectorize(corpus(*TEXTS, book=["a", "b", "b", "a"]), AT_SPACES, **pruning)
    rows = rows if has_tokens else replace(rows, tokens=None)
    model = call("corpus:lda", rows, number_of_topics=3, iterations=5, alpha=2.0, group=group)
    state = state_of(model, tmp_path)
    numbers = {}
    assert [token[:4] for token in state] == [
        (document, place, numbers.setdefault(word, len(numbers)), word)
        for document, text in enumerate(expected)
        for place, word in enumerate(text.split())
    ]
    counts = Counter((word, topic) for *_, word, topic in state)
    assert [[counts[word, t] for t in range(3)] for word in model.vocabulary] == model.word_topic_counts.tolist()


def test_dfr_browser_gets_plain_text_where_it_shows_plain_text(tmp_path):
    rows = bank_corpus(4)
    texts = [f"{text} r&d" for text in rows.values("text")]
    rows = corpus(*texts, date=rows.values("date"), title=["<i> &lt"] * 4, source=["Past & Present"] * 4)
    model = call("corpus:lda", vectorize(rows, AT_SPACES), number_of_topics=2, iterations=5)
    call("corpus:export_dfr_browser", replace(model, names={model.signature(0): "War & <peace>"}), path=tmp_path)
    top, info = (json.loads((tmp_path / name).read_text()) for name in ("tw.json", "info.json"))
    assert info["VIS"]["topic_labels"]["1"] == "0: War & <peace>"
    assert "r&d" in top["tw"][0]["words"] + top["tw"][1]["words"]
    meta = next(csv.reader(io.StringIO(zipfile.ZipFile(tmp_path / "meta.csv.zip").read("meta.csv").decode())))
    assert (meta[1], meta[3]) == ("&lt;i&gt; &amp;lt", "Past & Present")


def with_topics(path):
    rows = call("corpus:read_corpus", path=path, unit="sentence")
    model = call("corpus:lda", vectorize(rows), number_of_topics=2, iterations=5)
    path.write_text(call("corpus:topics_to_tcf", model, file=path).xml, encoding="utf-8")
    return etree.parse(path).getroot(), model


def spans(root, kind):
    return [
        dict(span.attrib) | {part.get("type"): part.text for part in span}
        for span in root.iterfind(f".//{{*}}textstructure/{{*}}textspan[@type='{kind}']")
    ]


def test_topics_are_spans_as_the_schema_of_tcf_allows_them(tmp_path):
    path = tcf(tmp_path / "a.tcf")
    own = '<textstructure><textspan type="page" start="t0_0" end="t0_1"/></textstructure></TextCorpus>'
    path.write_text(path.read_text().replace("</TextCorpus>", f'{own}<topics xmlns="urn:latent-workbench:topics:1"/>'))
    root, model = with_topics(path)
    (text_corpus,) = root
    assert [etree.QName(layer).localname for layer in text_corpus] == ["tokens", "sentences", "textstructure"]
    for span in text_corpus[-1].iterdescendants():
        assert span.tag == "{http://www.dspin.de/data/textcorpus}textspan"
        assert {"type"} <= set(span.attrib) <= {"type", "start", "end"}
        assert not (len(span) and span.text)
    assert spans(root, "page") == [{"type": "page", "start": "t0_0", "end": "t0_1"}]
    assert [one["topic-words"] for one in spans(root, "topic")] == [model.headline(topic, 10) for topic in (0, 1)]
    passages = spans(root, "topic-passage")
    assert [one["start"] for one in passages] == [f"t{row}_0" for row in range(12)]
    assert [one["topic-id"] for one in passages] == [f"topic_{topic}" for topic in model.main_topics]
    assert list(map(float, passages[3]["topic-weights"].split())) == pytest.approx(model.row_weights[3], abs=1e-6)
    assert etree.tostring(with_topics(path)[0]) == etree.tostring(root)


def test_a_passage_whose_tokens_have_no_ids_gives_its_text(tmp_path):
    path = tcf(tmp_path / "a.tcf", ["The bank is closed."])
    path.write_text(re.sub(r' ID="\w+"|<sentences>.*</sentences>', "", path.read_text()))
    (passage,) = spans(with_topics(path)[0], "topic-passage")
    assert ("start" in passage, passage["topic-text"]) == (False, "The bank is closed.")
