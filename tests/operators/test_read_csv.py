import csv
import gzip
import random
from collections import Counter

import pytest
from support import apply, call, shared

from workbench.data.attributes import Kind
from workbench.data.dates import parse_date
from workbench.errors import UserError

CLEAN = (
    'id,date,price,text\n001,1996-01-15,1234.5,"Die Größe, „sagt“ er, zählt für uns."\n'
    '002,2001-12-03,0.25,"Zwei\nZeilen mit ""Zitat"" und Äpfeln."\n'
    "003,,,Müßig geht die Straße entlang.\n"
)
GERMAN = (
    "ID;Date;price;Text\n001;15.01.1996;1.234,5;Die Größe, „sagt“ er, zählt für uns.\n"
    '002;3.12.2001;0,25;"Zwei\nZeilen mit ""Zitat"" und Äpfeln."\n'
    "003;;;Müßig geht die Straße entlang.\n"
)


@pytest.fixture
def read(tmp_path):
    def read(content, name="table.csv", **settings):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return call("read_csv", csv_file=tmp_path / name, **settings)

    return read


def test_a_clean_file(read):
    examples = read(CLEAN)
    assert [(one.kind, one.role) for one in examples.attributes.values()][:4] == [
        (Kind.NOMINAL, "id"),
        (Kind.DATE, "regular"),
        (Kind.REAL, "regular"),
        (Kind.TEXT, "text"),
    ]
    assert examples.table.to_pylist()[1] == {
        "id": "002",
        "date": "2001-12-03",
        "price": 0.25,
        "text": 'Zwei\nZeilen mit "Zitat" und Äpfeln.',
        "language": "de",
    }


@pytest.mark.parametrize(
    "content",
    [
        GERMAN,
        GERMAN.replace("\n", "\r\n").encode("cp1252"),
        GERMAN.replace(";", "\t").encode("utf-16"),
        CLEAN.encode("utf-8-sig"),
        "sep=;\n" + GERMAN,
        GERMAN + "Summe;;1234,75;\n",
        GERMAN.replace("15.01.1996", "35079").replace("3.12.2001", "37228").replace("003;;", "003;;#DIV/0!"),
        "Belege, zweite Fassung\n\n" + GERMAN,
        "Belege;;;\nStand:;01.02.2024;;\n;;;\n" + GERMAN + ";;;\n\n",
        "My table\n" + CLEAN.replace("\n003", "\n\n003"),
        CLEAN.replace("1996-01-15", "15 Jan 1996").replace("2001-12-03", '"December 3, 2001"'),
        CLEAN.replace("1996-01-15", "1/15/1996 0:00").replace("2001-12-03", "12/3/2001").replace("003,,", "003,NA,n/a"),
    ],
)
def test_as_people_save_it_it_reads_like_the_clean_one(read, content):
    assert read(content).table.equals(read(CLEAN).table, check_metadata=True)


def test_gzip(read):
    assert read(gzip.compress(CLEAN.encode()), "table.csv.gz").table.equals(read(CLEAN).table)


def test_one_column_of_sentences_with_commas(read):
    texts = ["One, two and three are here.", "Nothing to split in this one.", "Red, green, blue and so on."]
    assert read("\n".join(["text", *texts])).values("text") == texts


def test_quotation_marks_between_tabs_fuse_no_rows(read):
    assert read('n\ttext\n1\t"Go, he said\n2\tand stay."\n').values("text") == ['"Go, he said', 'and stay."']


@pytest.mark.parametrize(
    ("content", "cause", "setting", "value"),
    [
        (
            "n;v\na;01/02/2024\n",
            r"line 2, column 'v'.*day or its month first",
            {"date_format": "MM/dd/yyyy"},
            "2024-01-02",
        ),
        ("n;v\na;1.234\n", r"'1.234' may have a decimal mark or a thousands mark", {"decimal_character": ","}, 1234),
        ("n;v\na;15.01.96\n", "no century", {"date_format": "dd.MM.yy"}, "1996-01-15"),
    ],
)
def test_what_is_ambiguous_is_asked(read, content, cause, setting, value):
    with pytest.raises(UserError, match=cause):
        read(content)
    assert read(content, **setting).values("v") == [value]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no table"),
        ("a,b\n1,2\n3,4\n5,6,7\n8,9\n", "Line 4 has 3 cells"),
        ('a,b\n1,"open\n2,x\n', "line 2, a quotation mark"),
        (bytes(range(256)) * 9, "not a text file"),
    ],
)
def test_a_bad_file_is_named_with_its_line(read, content, cause):
    with pytest.raises(UserError, match=rf"table\.csv.*{cause}"):
        read(content)


def test_odd_dates_are_read_as_far_as_they_go_and_kept_as_written(tmp_path):
    (tmp_path / "t.csv").write_text("date;n\n1849;1\n3.5.1851;2\n4.5.52;3\nca. 1850;4\nsoon;5\n")
    outputs = apply("read_csv", csv_file=tmp_path / "t.csv")
    assert outputs["output"].values("date") == ["1849", "1851-05-03", "1852-05-04", "1850", None]
    assert outputs["output"].values("date as written")[3:] == ["ca. 1850", "soon"]
    assert "2 dates read in part or not at all, such as 'ca. 1850' in line 5" in outputs["summary"]


def test_rapidminers_column_descriptions(read):
    columns = (
        ("0", "Nr.true.polynominal.id"),
        ("1", "b.false.integer.attribute"),
        ("2", "Rede\\..true.text.attribute"),
    )
    examples = read("a,b,c\n1,2,yes\n", data_set_meta_data_information=columns, language="English")
    assert examples.table.to_pylist() == [{"Nr": "1", "Rede.": "yes", "language": "en"}]


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("1820", "1820"),
        ("3/1820", "1820-03"),
        ("3. März 1820", "1820-03-03"),
        ("2015-11-24T22:35+01", "2015-11-24T22:35"),
        ("31.02.2000", None),
    ],
)
def test_a_date_stays_as_precise_as_it_is_written(text, date):
    assert parse_date(text) == date


@pytest.mark.parametrize(
    ("name", "rows", "language"),
    [
        ("20newsgroups/20newsgroups.csv.gz", 19_997, "en"),
        ("reuters/reuters21578.csv.gz", 21_578, "en"),
        ("senseval/senseval.tsv.gz", 15_225, "en"),
        ("parallel/bible.ru.tsv.gz", 31_102, "ru"),
        ("parallel/quran.en.tsv.gz", 6_236, "en"),
    ],
)
def test_real_tables(name, rows, language):
    examples = apply("read_csv", csv_file=shared(f"corpora/{name}"))["output"]
    assert (len(examples), examples.texts[0].name) == (rows, "text")
    others = rows - Counter(examples.values("language"))[language]
    assert others <= (6 if "newsgroups" in name else 0)  # A few posts are in Dutch, Swedish or German.


@pytest.mark.parametrize("is_ragged", [False, True])
def test_a_file_of_many_blocks_is_read_as_python_reads_it(tmp_path, is_ragged):
    draw, texts = random.Random(0), ["plain", "a, b", 'she said "no"', "two\nlines", "Bäume; 木", "x" * 200]
    rows = [[number, draw.choice(texts), draw.randrange(1000) / 8] for number in range(40_000)]
    with (path := tmp_path / "a.csv").open("w", encoding="utf-8", newline="") as file:
        last = rows[-1][:2] if is_ragged else rows[-1]
        csv.writer(file).writerows([["number", "remark", "share"], *rows[:-1], last])
    read = call("read_csv", csv_file=path)
    assert read.values("number") == [row[0] for row in rows]
    assert read.values("remark") == [row[1] for row in rows]
    assert read.values("share") == [row[2] for row in rows[:-1]] + [None if is_ragged else rows[-1][2]]


@pytest.mark.parametrize("title", ["", "Dauer der Silben\n\n"])
def test_one_column_of_numbers_may_have_decimal_commas(read, title):
    assert read(f"{title}x\n1,5\n2\n-3,25\n").values("x") == [1.5, 2, -3.25]
    assert read("x,y\n1,5\n2,5\n").values("y") == [5, 5]


def test_a_closing_row_without_gaps_is_a_sum_only_if_it_adds_up(read):
    assert read("wort;n\na;2,5\nb;3\nSumme;5,5\n").values("n") == [2.5, 3]
    assert read("word;n\nthe;9\nof;3\ntotal;2\n").values("n") == [9, 3, 2]
