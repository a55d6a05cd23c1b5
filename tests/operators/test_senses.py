import csv
import io
import json
import math
import zipfile

import numpy as np
import pytest
import scipy.sparse
from support import apply, bank_corpus, bank_model, call, corpus, lmf, table, vectorize, words

from workbench.errors import UserError

STEPS = ["text:tokenize", "text:transform_cases", "corpus:filter_stopwords"]


def hits(rows, query="bank"):
    return call("corpus:linguistic_query", rows, query=query)


def test_context_features_come_from_the_text_as_it_stands():
    lines = hits(corpus("Steep Banks of the river.", "The bank of England", "Banks of mud"))
    inside = vectorize(lines, [*STEPS, ("corpus:context_features", {"weight": 1})])
    assert words(inside)[0] == ["steep", "steep_", "banks", "[banks]", "_of", "_·the", "river"]
    assert "[banks]" in inside.vectors.vocabulary
    assert "banks" not in inside.vectors.vocabulary
    after = call("corpus:context_features", vectorize(lines, STEPS))
    assert after.vectors.vocabulary == ("[banks]", "_of", "england", "mud", "river", "steep")


def test_scores_against_a_computation_by_hand():
    model = bank_model()
    senses = ["shore"] * 30 + ["lender"] * 20 + ["shore"] * 5 + [None] * 5
    outputs = apply("corpus:evaluate_senses", model, table(id=model.rows.values("id")[::-1], label=senses[::-1]))
    joint = np.array([[30, 0], [5, 20]]) / 55
    of_topics, of_senses = (-(p * np.log(p)).sum() for p in (joint.sum(axis=1), joint.sum(axis=0)))
    information = of_topics + of_senses + (joint[joint > 0] * np.log(joint[joint > 0])).sum()
    (scores,) = outputs["scores"].table.to_pylist()
    expected = [information / math.sqrt(of_topics * of_senses), 2 * information / (of_topics + of_senses), 50 / 55, 55]
    assert [scores[name] for name in ("NMI", "V-measure", "purity", "lines")] == pytest.approx(expected)
    assert sorted(outputs["confusion matrix"].values("true shore")) == [5, 30]
    with pytest.raises(UserError, match="no label"):
        call("corpus:evaluate_senses", model)


@pytest.mark.parametrize("source", ["table", "wordnet"])
def test_lines_get_their_dictionary_sense_and_the_rest_are_candidates(source, tmp_path):
    texts = [*bank_corpus().values("text"), "Only willow by this bank.", *["The pilot will bank the plane."] * 2]
    senses = table(
        Sense=["side", None, "lender"],
        Definition=["land by a river", None, "lends money"],
        Example=["mud", "a boat", None],
    )
    if source == "wordnet":
        senses = apply("corpus:wordnet", word_net_resource=lmf(tmp_path / "n.xml"), query="bank")["senses"]
    outputs = apply("corpus:assign_senses", vectorize(hits(corpus(*texts))), senses)
    found = [sense and ("side" if "side" in sense else "lender") for sense in outputs["assigned"].values("sense")]
    assert found == ["side"] * 30 + ["lender"] * 30 + ["side", None, None]
    assert outputs["assigned"].values("evidence")[60] == "willow"
    assert outputs["candidates"].values("text") == texts[-2:]


def test_the_files_of_dfr_browser_fit_together(tmp_path):
    rows = bank_corpus()
    rows = corpus(*rows.values("text"), date=[None, *rows.values("date")[1:]], title=["<b>A</b>"] * 60)
    model = call("corpus:lda", vectorize(rows), number_of_topics=2, iterations=30)
    call("corpus:export_dfr_browser", model, path=tmp_path, page_title="<script>")
    meta = list(csv.reader(io.StringIO(zipfile.ZipFile(tmp_path / "meta.csv.zip").read("meta.csv").decode())))
    assert meta[0] == ["r1", "&lt;b&gt;A&lt;/b&gt;", "", "", "", "", "1803-01-01T00:00:00Z", ""]
    cells = json.loads(zipfile.ZipFile(tmp_path / "dt.json.zip").read("dt.json"))
    matrix = scipy.sparse.csc_array((cells["x"], cells["i"], cells["p"]), (len(meta), 2))
    assert matrix.has_sorted_indices
    assert (matrix.toarray() == model.row_topic_counts[1:]).all()
    top, info = (json.loads((tmp_path / name).read_text()) for name in ("tw.json", "info.json"))
    assert (top["alpha"], top["tw"][1]["words"][0]) == ([0.1, 0.1], model.headline(1, 1))
    assert (info["title"], info["VIS"]["topic_labels"]["1"]) == ("&lt;script&gt;", "Topic 0")
    assert np.loadtxt(tmp_path / "topic_scaled.csv", delimiter=",").shape == (2, 2)
    before = (tmp_path / "meta.csv.zip").read_bytes()
    call("corpus:write_document_reference", rows, path=tmp_path)
    assert (tmp_path / "meta.csv.zip").read_bytes() == before
