"""A table's documents and authors are the units of evidence, whatever its columns are called."""

import csv

import numpy as np
import pyarrow as pa
import pytest
from support import apply, call, run_node, table, vectorize, write_table

from operators.words.count_hits import OF_TEXTS
from workbench import api
from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.errors import UserError
from workbench.linguistics.corpus.citing import work_of
from workbench.linguistics.corpus.units import authors_of, documents_of
from workbench.process.building import new_node

SOURCES, ROWS = 24, 16


def word(number):
    return "w" + "".join("abcdefghij"[int(digit)] for digit in str(number))


def columns(name):
    """Each source has words of its own, and its side has nothing to do with them."""
    random, sources = np.random.RandomState(0), np.repeat(np.arange(SOURCES), ROWS)
    texts = [
        " ".join(["bank", *map(word, [*random.randint(300, size=25), *1000 * own + random.randint(1000, 1003, 8)])])
        for own in sources
    ]
    return {name: [f"s{own}" for own in sources], "label": ["ab"[own % 2] for own in sources], "text": texts}


def read(folder, given):
    with (folder / "rows.csv").open("w", newline="") as file:
        csv.writer(file).writerows([given, *zip(*given.values(), strict=True)])
    return apply("read_csv", csv_file=folder / "rows.csv", language="en")


def keyness(rows):
    labels = np.array(rows.values("label"))
    return apply("corpus:keyness", *(rows.take(np.flatnonzero(labels == side)) for side in "ab"))


NAMES = ["doc_id", "File name", "title", "Book", "speaker", "user_id"]


@pytest.mark.parametrize("name", NAMES)
def test_keyness_goes_by_the_sources(tmp_path, name):
    found, named = (keyness(read(tmp_path, columns(own))["output"]) for own in (name, "document"))
    assert found["key words"].values("p") == named["key words"].values("p")
    assert min(found["key words"].values("p")) > 0.05
    assert f"p goes by '{name}'" in found["summary"]


def test_rows_that_name_no_source_are_said_to_be_the_units(tmp_path):
    rows = read(tmp_path, columns("file"))["output"].without(["file"])
    assert "each row for a document" in keyness(rows)["summary"]
    assert min(keyness(rows)["key words"].values("p")) < 0.05


@pytest.mark.parametrize("name", NAMES)
def test_a_source_stays_in_one_part(tmp_path, name):
    parts = apply("split_data", vectorize(read(tmp_path, columns(name))["output"]))
    assert set(parts["partition 1"].values(name)).isdisjoint(parts["partition 2"].values(name))


@pytest.mark.parametrize("name", ["doc_id", "speaker", "file"])
def test_labels_by_lot_are_neither_learnt_nor_told_apart(tmp_path, name):
    rows = vectorize(read(tmp_path, columns(name))["output"])
    outputs = run_node(new_node("concurrency:cross_validation"), {"example set": rows}, ports=["performance 1"])
    assert outputs["performance 1"].summary("accuracy")[0] < 0.65
    assert apply("corpus:mmd", rows, attribute="label")["tests"].values("p")[0] > 0.05


def test_the_reader_says_which_columns_it_took(tmp_path):
    given = columns("doc_id") | {"User": [f"u{row % 12}" for row in range(SOURCES * ROWS)]}
    summary = read(tmp_path, given)["summary"]
    assert "rows with the same 'doc_id' count as one document; 'User' counts as the author" in summary


def test_a_concordance_keeps_the_sources_of_its_table(tmp_path):
    lines = call("corpus:linguistic_query", read(tmp_path, columns("book"))["output"], query="bank")
    assert documents_of(lines).max() + 1 == SOURCES


def test_a_table_from_python_has_them_too():
    rows = api.call("sample", pa.table(columns("speaker")), sample_size=SOURCES * ROWS)["example set output"]
    assert len(authors_of(rows)[1]) == SOURCES


def test_a_few_values_are_a_grouping_and_a_label_is_what_is_compared(tmp_path):
    few = read(tmp_path, columns("text_id") | {"file": ["xy"[row % 2] for row in range(SOURCES * ROWS)]})["output"]
    assert documents_of(few.without(["text_id"])).max() + 1 == len(few)
    rows = few.without(["label", "file"]).with_columns(
        {Attribute("text_id", Kind.NOMINAL, LABEL): few.values("text_id")}
    )
    assert documents_of(rows).max() + 1 == len(rows)


def test_a_column_called_document_comes_first(tmp_path):
    rows = read(tmp_path, columns("file"))["output"]
    rows = rows.with_columns({Attribute("document", Kind.INTEGER): np.arange(len(rows)) // 2})
    assert documents_of(rows).max() + 1 == len(rows) // 2


def test_sources_that_the_settings_split_are_remarked_on(tmp_path):
    given = columns("document") | {"author": [f"a{row // ROWS % 12}" for row in range(SOURCES * ROWS)]}
    rows = read(tmp_path, given)["output"]
    assert "flatters" in apply("split_data", rows, keep_documents_together=False)["summary"]
    assert "flatters" not in apply("split_data", rows)["summary"]


def test_topics_that_were_pooled_by_the_label_give_it_away_when_applied_to_the_same_rows(tmp_path):
    rows = vectorize(read(tmp_path, columns("document"))["output"])
    model = apply("corpus:lda", rows, number_of_topics=2, iterations=50, group="label")["model"]
    applied = call("apply_model", model, rows)
    with pytest.raises(UserError, match="tell groups of these very rows apart"):
        apply("corpus:mmd", applied, attribute="label")


def test_a_line_is_cited_by_its_source(tmp_path):
    given = columns("book") | {"speaker": [f"p{row // ROWS % 12}" for row in range(SOURCES * ROWS)]}
    lines = call("corpus:linguistic_query", read(tmp_path, given)["output"], query="bank")
    assert work_of(lines, 0) == "p0, s0"


def test_a_column_of_another_name_is_pointed_out_and_not_taken(tmp_path):
    """It may as well be what the label was made from, as a story's topic is."""
    given = columns("Predigt") | {"client": [f"c{row % 11}" for row in range(SOURCES * ROWS)]}
    given["label"][0] = "b"
    rows = vectorize(read(tmp_path, given)["output"])
    assert documents_of(rows).max() + 1 == len(rows)
    for outputs in (keyness(rows), apply("split_data", rows), apply("corpus:mmd", rows, attribute="label")):
        assert "each 'Predigt' lies in one group" in outputs["summary"]
    assert "one group" not in keyness(rows.without(["Predigt"]))["summary"]


def test_a_few_ids_of_documents_count_and_so_do_real_numbers():
    rows = table(text=["some words"] * 8, doc_id=[1.0, 1.0, 1.0, 2.0, 2.0, 2.0, 3.0, None])
    assert documents_of(rows).max() + 1 == 4


def test_lines_keep_their_sources_through_a_file_and_count_them(tmp_path):
    outputs = apply("corpus:linguistic_query", read(tmp_path, columns("file"))["output"], query="bank")
    assert f"in {SOURCES} documents" in outputs["summary"]
    write_table(outputs["example set"], tmp_path / "lines.csv")
    assert documents_of(call("read_csv", csv_file=tmp_path / "lines.csv")).max() + 1 == SOURCES


def test_lines_go_by_the_documents_of_a_table_that_has_them(tmp_path):
    given = columns("book") | {"document": [f"d{row // 2}" for row in range(SOURCES * ROWS)]}
    lines = call("corpus:linguistic_query", read(tmp_path, given)["output"], query="bank")
    assert documents_of(lines).max() + 1 == SOURCES * ROWS // 2


def test_lines_of_rows_with_ids_go_by_their_sources_too(tmp_path):
    given = columns("book") | {"id": range(SOURCES * ROWS)}
    lines = call("corpus:linguistic_query", read(tmp_path, given)["output"], query="bank")
    assert documents_of(lines).max() + 1 == SOURCES


def test_tables_that_each_number_their_documents_are_appended():
    parts = [table(id=["1"], document=[1], text=[text]) for text in ("one text", "another")]
    assert len(set(call("append", parts).values("document"))) == 2


@pytest.mark.parametrize("names", [[f"{own:032x}" for own in range(10, 34)], [str(10**18 + own) for own in range(24)]])
def test_documents_may_be_called_like_hashes(tmp_path, names):
    given = columns("title") | {"document": [names[row // ROWS // 2] for row in range(SOURCES * ROWS)]}
    rows = read(tmp_path, given)["output"]
    lines = call("corpus:linguistic_query", rows, query="bank")
    assert documents_of(rows).max() == documents_of(lines).max() == SOURCES // 2 - 1


def test_a_few_lines_go_by_the_sources_of_their_table(tmp_path):
    outputs = apply("corpus:linguistic_query", read(tmp_path, columns("file"))["output"], query="bank", sample_size=20)
    assert documents_of(outputs["example set"]).max() + 1 == len(set(outputs["example set"].values("file"))) < 20


def test_a_column_that_joins_no_rows_gives_way(tmp_path):
    size = SOURCES * ROWS
    rows = read(tmp_path, columns("file") | {"text_id": range(size), "doc_id": [""] * size})["output"]
    assert documents_of(rows).max() + 1 == SOURCES


def test_the_sources_themselves_can_be_compared(tmp_path):
    rows = vectorize(read(tmp_path, columns("book"))["output"]).take(range(10 * ROWS))
    assert max(apply("corpus:mmd", rows, attribute="book")["tests"].values("p")) < 0.05
    counts = call("corpus:count_hits", rows, query="wb", count_by=OF_TEXTS, attribute="book")
    assert None not in counts.values("high")


def test_a_table_of_numbers_has_no_stand_ins():
    assert documents_of(table(doc_id=[1, 1, 2, 2], size=[1, 2, 3, 4])).max() == 3


def test_lines_keep_the_speakers_of_a_table_with_documents(tmp_path):
    given = columns("speaker") | {"document": [f"d{row // 2}" for row in range(SOURCES * ROWS)]}
    lines = call("corpus:linguistic_query", read(tmp_path, given)["output"], query="bank")
    assert len(authors_of(lines)[1]) == SOURCES
