"""The overview of a corpus, corrections to its metadata, and the source of a line."""

import pytest
from support import apply, call, corpus

from workbench.data.periods import time_attribute
from workbench.errors import UserError
from workbench.linguistics.corpus.citing import quotations
from workbench.linguistics.corpus.corrections import with_correction, write_corrections
from workbench.linguistics.corpus.overview import overview_of
from workbench.linguistics.corpus.source_text import source_text
from workbench.linguistics.corpus.store.corpus import Corpus
from workbench.process.operator import StandaloneContext


@pytest.fixture
def folder(tmp_path):
    (texts := tmp_path / "texts").mkdir()
    (texts / "a.txt").write_text("The bank is 𝓪 steep.\n\nNo. A bank lends, and a bank borrows.", "utf-8")
    (texts / "=b.txt").write_text("One more bank.")
    (texts / "picture.png").write_bytes(b"\x89PNG")
    return texts


def test_the_overview_counts_words_documents_and_authors():
    texts = corpus(
        "a b, c", "d e", "f", "g h i j",
        document=["x", "x", "y", "z"], author=["A", "B", "A", None], date=["1900", "1900", "1902", None],
        genre=["play", "play", None, "novel"],
    )  # fmt: skip
    overview = overview_of(texts, StandaloneContext())
    assert (overview.words, overview.documents, overview.authors, overview.lacking) == (
        10,
        3,
        2,
        {"date": 1, "genre": 1},
    )
    rows = {name: [tuple(row.values()) for row in own.table.to_pylist()] for name, own in overview.divisions.items()}
    assert rows["period"] == [("1900", 5, 50, 1, 2), ("1902", 1, 10, 1, 1), (None, 4, 40, 1, 0)]
    assert rows["genre"] == [("novel", 4, 40, 1, 0), ("play", 5, 50, 1, 2), (None, 1, 10, 1, 1)]


def test_corrections_reach_the_lines_and_hold_for_another_unit(folder, tmp_path):
    texts, file = call("corpus:read_corpus", path=folder), tmp_path / "p.metadata.csv"
    assert list(overview_of(texts, StandaloneContext()).skipped) == ["picture.png"]
    corrections = with_correction({}, texts, [0, 1], "Genre", "-essay")
    write_corrections(with_correction(corrections, texts, [1], "date", "31.5.1900"), file)
    for unit in ("auto", "paragraph"):
        corrected = call(
            "corpus:correct_metadata", call("corpus:read_corpus", path=folder, unit=unit), corrections=file
        )
        assert isinstance(corrected, Corpus)
        lines = call("corpus:linguistic_query", corrected, query="bank #date[1900]")
        assert (lines.values("date"), lines.values("genre")) == (["1900-05-31"] * 3, ["-essay"] * 3)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("id,attribute,value\nr0,genre,Bühne\nr1,date,\ngone,genre,x\n", "utf-8"),
        ("Korrekturen;;\r\nID;Attribute;Value\r\n;;\r\nr0 ;Genre;Bühne\r\nr1;DATE;\r\ngone;genre;x", "cp1252"),
        ("id\tattribute\tvalue\nr0\tgenre\tBühne\nr1\tdate\ngone\tgenre\tx\n", "utf-16"),
    ],
)
def test_the_table_may_be_saved_by_a_spreadsheet(tmp_path, text, encoding):
    (file := tmp_path / "p.metadata.csv").write_bytes(text.encode(encoding))
    found = apply("corpus:correct_metadata", corpus("a", "b", date=["1900", "1901"]), corrections=file)
    assert (found["corpus"].values("genre"), found["corpus"].values("date")) == (["Bühne", None], ["1900", None])
    assert found["summary"] == "3 corrections; not in this corpus: 'gone'"


@pytest.mark.parametrize(
    ("row", "complaint"), [("r0,date,soon", "'soon' is not a date"), ("r0,text,x", "cannot be corrected")]
)
def test_a_wrong_correction_is_named(tmp_path, row, complaint):
    (file := tmp_path / "p.metadata.csv").write_text(f"id,attribute,value\n{row}\n")
    with pytest.raises(UserError, match=complaint):
        call("corpus:correct_metadata", corpus("a"), corrections=file)


@pytest.mark.parametrize("unit", ["auto", "paragraph", "sentence"])
def test_the_source_has_all_hits_of_its_document(folder, unit):
    texts = call("corpus:read_corpus", path=folder, unit=unit)
    lines = call("corpus:linguistic_query", texts, query="bank", context_size=0)
    source = source_text(texts, lines, 2)
    assert source.text.split() == (folder / "a.txt").read_text("utf-8").split()
    assert list(source.hits) == [1, 2, 3]
    assert [source.text[end:].split()[0] for _, end in source.hits.values()] == ["is", "lends,", "borrows."]
    assert source_text(corpus("other"), lines, 2) is None


def test_a_quotation_is_the_whole_sentence_with_its_citation():
    long = "It was " + "very " * 300 + "steep at the bank."
    texts = corpus(f"Before. {long} After.", author=["Eliot"], title=["Mill"], date=["1860"])
    lines = call("corpus:linguistic_query", texts, query="bank")
    assert quotations(lines, [0], lines.hits()) == [f"{long} (Eliot: Mill, 1860)"]


@pytest.mark.parametrize(
    ("sources", "cited"),
    [
        (
            "<bibl type='digitalSource'>A scan<bibl>Ann Lee: <title>Works</title>. Vol. 2. Bath 1901.</bibl></bibl>"
            "<bibl type='firstEdition'>First in York, <date>1860</date>.</bibl>",
            "Lee, Ann: The Mill, 1860. In: Ann Lee: Works. Vol. 2. Bath 1901, p. 7",
        ),
        (
            "<bibl type='firstEdition'><date>1860</date></bibl><biblStruct><monogr><title>The Mill. A Tale</title>"
            "<imprint><pubPlace>Bath</pubPlace><publisher>Cole</publisher><date>1901</date></imprint></monogr></biblStruct>",
            "Lee, Ann: The Mill. A Tale, Bath: Cole, 1901 [1860], p. 7",
        ),
        (
            f"<bibl>The Mill, {'and more, ' * 200}Bath: Cole, 1901.</bibl>",
            f"Lee, Ann: The Mill, {'and more, ' * 78}and … {'and more, ' * 18}Bath: Cole, 1901, p. 7",
        ),
        ("<p>Born digital.</p>", "Lee, Ann: The Mill, p. 7, mill.xml"),
    ],
)
def test_a_citation_names_the_edition_that_has_the_page(tmp_path, sources, cited):
    about = "<titleStmt><title>The Mill</title><author>Lee, Ann (1819-1880)</author></titleStmt>"
    header = f"<teiHeader><fileDesc>{about}<sourceDesc>{sources}</sourceDesc></fileDesc></teiHeader>"
    (tmp_path / "mill.xml").write_text(f"<TEI>{header}<text><body><pb n='7'/><p>A steep bank.</p></body></text></TEI>")
    lines = call("corpus:linguistic_query", call("corpus:read_corpus", path=tmp_path), query="bank")
    assert quotations(lines, [0], lines.hits()) == [f"A steep bank. ({cited})"]


def with_one_correction(rows, chosen, name, value, file):
    write_corrections(with_correction({}, rows, chosen, name, value), file)
    return call("corpus:correct_metadata", rows, corrections=file)


def test_a_date_corrects_the_year_of_a_table_that_has_only_years(tmp_path):
    posts, file = corpus("a", "b", year=[2015, 2004]), tmp_path / "p.metadata.csv"
    found = with_one_correction(posts, [0], "date", "1940", file)
    assert found.values(time_attribute(found).name) == [1940, 2004]
    file.write_text("id,attribute,value\nr1,Date,1950\n")
    found = call("corpus:correct_metadata", posts, corrections=file)
    assert found.values(time_attribute(found).name) == [2015, 1950]


@pytest.mark.parametrize(("unit", "chosen"), [("auto", [0]), ("paragraph", [1])])
@pytest.mark.parametrize("own", ["c/2.txt", "2.txt", "C#/d/2.txt"])
def test_a_correction_stays_with_its_file_and_goes_to_no_other(tmp_path, own, unit, chosen):
    folder, file = tmp_path / "texts", tmp_path / "p.metadata.csv"

    def read(added):
        (folder / added).parent.mkdir(parents=True, exist_ok=True)
        (folder / added).write_text(f"First of {added}\n\nSecond of {added}")
        return call("corpus:read_corpus", path=folder, unit=unit)

    def dated(rows):
        rows = call("corpus:correct_metadata", rows, corrections=file)
        return [text for text, date in zip(rows.values("text"), rows.values("date"), strict=True) if date]

    with_one_correction(alone := read(own), chosen, "date", "1900", file)
    assert dated(read("a/2.txt")) == [alone.values("text")[chosen[0]]]
    (folder / own).unlink()
    assert dated(read("a/2.txt")) == []


def test_the_first_row_of_a_document_is_corrected_alone(tmp_path):
    turns = corpus("a", "b", id=["x.txt", "x.txt:3"], document=["x.txt"] * 2, offset=[0, 3])
    assert with_one_correction(turns, [0], "genre", "chat", tmp_path / "p.metadata.csv").values("genre") == [
        "chat",
        None,
    ]


def test_the_summary_does_not_call_the_metadata_skipped_once_a_table_is_connected(folder):
    (file := folder / "metadata.csv").write_text("file,genre\na.txt,play\n=b.txt,novel\n")
    assert "metadata.csv" in apply("corpus:read_corpus", path=folder)["summary"]
    summary = apply("corpus:read_corpus", call("read_csv", csv_file=file), path=folder)["summary"]
    assert "skipped 1 file: 'picture.png'" in summary
