import numpy as np
import openpyxl
import pyarrow.parquet
import pytest
from support import bank_corpus, bank_model, call, corpus, read_rows, table, vectorize, words

from workbench.data import arranging
from workbench.data.export import write_csv, write_parquet, write_xlsx
from workbench.errors import UserError
from workbench.storage.parts import DamagedError
from workbench.storage.shelf import Shelf


def test_taking_rows_takes_every_layer_along():
    examples = vectorize(corpus("aa bb aa", "the", "cc bb"))
    taken = examples.take([2, 1, 0, 2])
    assert taken.values("id") == ["r2", "r1", "r0", "r2"]
    assert words(taken) == [["cc", "bb"], [], ["aa", "bb", "aa"], ["cc", "bb"]]
    assert taken.tokens.starts.tolist() == [0, 3, 0, 3, 6, 0, 3]
    assert (taken.vectors.matrix(True).toarray() == examples.vectors.matrix(True).toarray()[[2, 1, 0, 2]]).all()


def test_a_word_may_become_none_or_several_that_keep_its_offsets():
    tokens = call("text:tokenize", corpus("a Haustür a", "b")).tokens
    mapped = tokens.map_words(lambda word: {"a": [], "Haustür": ["Haus", "Tür"]}.get(word, [word]))
    assert [mapped.words_of(0), mapped.words_of(1)] == [["Haus", "Tür"], ["b"]]
    assert list(zip(mapped.starts, mapped.ends, strict=True)) == [(2, 9), (2, 9), (0, 1)]


def test_a_stored_model_shares_the_parts_of_its_rows(tmp_path):
    model, shelf = bank_model(), Shelf(tmp_path)
    shelf.put(model.rows)
    before = len(list(tmp_path.iterdir()))
    loaded = Shelf(tmp_path).get(shelf.put(model))
    assert len(list(tmp_path.iterdir())) == before + 6  # Three arrays of counts, the tokens' topics, alpha, the trace.
    assert loaded.document_topics().table.equals(model.document_topics().table)
    assert loaded.rows.steps == model.rows.steps


def test_a_changed_part_is_never_served(tmp_path):
    description = Shelf(tmp_path).put(table(n=[1234567]))
    (part,) = tmp_path.iterdir()
    part.write_bytes(part.read_bytes().replace((1234567).to_bytes(4, "little"), bytes(4)))
    with pytest.raises(DamagedError):
        Shelf(tmp_path).get(description)


def test_an_attribute_called_topic_is_not_overwritten():
    rows = vectorize(corpus("aa bb", "cc dd", Topic=["mine", "yours"]))
    topics = call("corpus:lda", rows, number_of_topics=2, iterations=5).document_topics()
    assert topics.values("Topic (input)") == ["mine", "yours"]


AWKWARD = ["=1+1", "-2 apples", "@home", 'say "hi",\nthen go', "<r>x</r>", "http://a.example", "001", "aß ضوء 😀", None]


def test_csv_keeps_text_as_text(tmp_path):
    write_csv(table(**{"=word": AWKWARD, "n": [-1.5] * len(AWKWARD)}), tmp_path / "t.csv")
    rows = read_rows(tmp_path / "t.csv")
    assert [row["'=word"] for row in rows] == ["'=1+1", "'-2 apples", "'@home", *AWKWARD[3:-1], ""]
    assert rows[0]["n"] == "-1.5"


def test_offsets_in_csv_fit_the_text_as_written(tmp_path):
    write_csv(call("corpus:linguistic_query", corpus("- the bank", "a bank"), query="bank"), tmp_path / "t.csv")
    assert [row["text"][int(row["start"]) : int(row["end"])] for row in read_rows(tmp_path / "t.csv")] == ["bank"] * 2


def test_workbooks_keep_text_as_text(tmp_path):
    write_xlsx(table(word=AWKWARD, n=[2**60, *range(len(AWKWARD) - 1)]), tmp_path / "t.xlsx")
    rows = list(openpyxl.load_workbook(tmp_path / "t.xlsx").active.iter_rows(min_row=2))
    assert [row[0].value for row in rows] == AWKWARD
    assert {row[0].data_type for row in rows[:-1]} == {"s"}
    assert [rows[0][1].value, rows[2][1].value] == [str(2**60), 1]


def test_a_cell_too_long_for_a_workbook_is_refused_not_cut(tmp_path):
    with pytest.raises(UserError, match=r"row 2, 'text'.*CSV"):
        write_xlsx(corpus("short", "long " * 7000), tmp_path / "t.xlsx")


def test_every_row_and_word_column_is_exported(tmp_path, monkeypatch):
    monkeypatch.setattr("workbench.data.export._CELLS_AT_ONCE", 1000)
    examples = vectorize(corpus(*["text river river", "money"] * 1500), vector_creation="Term Occurrences")
    write_csv(examples, tmp_path / "t.csv")
    write_parquet(examples, tmp_path / "t.parquet")
    write_xlsx(examples, tmp_path / "t.xlsx")
    assert [row["river"] for row in read_rows(tmp_path / "t.csv")] == ["2", "0"] * 1500
    assert pyarrow.parquet.read_table(tmp_path / "t.parquet")["text (word)"].to_pylist() == [1, 0] * 1500
    assert openpyxl.load_workbook(tmp_path / "t.xlsx").active.max_row == 3001


def test_sorting_ignores_case_and_accents_and_puts_missing_last():
    values = ["Zug", None, "Äpfel", "bald", "ab"]
    assert [values[n] for n in arranging.in_order(np.arange(5), values)] == ["ab", "Äpfel", "bald", "Zug", None]


@pytest.mark.parametrize(
    ("search", "count"),
    [("SPOKEN", 30), ("size < 10", 10), ("Date >= 1900", 30), ("genre != spoken", 30)],
)
def test_filters(search, count):
    assert len(arranging.containing(bank_corpus(), search)) == count


def test_a_comparison_is_text_where_it_occurs_and_is_otherwise_explained():
    assert arranging.containing(table(text=["if a < b", "else"]), "a < b").tolist() == [0]
    with pytest.raises(UserError, match="No column is called 'a'"):
        arranging.containing(bank_corpus(), "a < b")


def test_statistics_agree_with_numpy():
    values = [1.0, 4.0, None, 9.0, 20.0]
    numbers, names = arranging.statistics(table(n=values, genre=list("aabac"))).table.to_pylist()
    known = [value for value in values if value is not None]
    assert (numbers["missing"], numbers["min"], numbers["max"]) == (1, "1", "20")
    assert [numbers[key] for key in ("mean", "median", "deviation")] == pytest.approx(
        [np.mean(known), np.median(known), np.std(known, ddof=1)]
    )
    assert names["most frequent"].startswith("a (3)")
