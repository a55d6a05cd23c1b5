"""A row or a mark leads to just the lines that it counts."""

from functools import partial

import pytest
from support import bank_corpus, bank_model, corpus, shared, table

from workbench.errors import UserError
from workbench.linguistics.corpus.search import writing
from workbench.process.building import new_node
from workbench.process.disk import look_nowhere
from workbench.process.graph import Process
from workbench.process.questions import Outlet
from workbench.process.registry import operators
from workbench.process.settings import read_settings


class Result:
    """An operator's outputs, from which evidence is asked as the window does."""

    def __init__(self, key, inputs, **settings):
        self.inputs, self.operator = inputs, operators()[key](**settings)
        self.outputs = self.operator.apply(**{name.replace(" ", "_"): value for name, value in inputs.items()})

    def items(self, port):
        value = self.outputs[port]
        return value.marks() if port == "chart" else value.table.to_pylist()

    def lines(self, port, item, column=""):
        outlets = {
            name: Outlet(name, "", tuple(value.attribute_names()), partial(self.inputs.get, name))
            for name, value in self.inputs.items()
        }
        question = self.operator.evidence(port, item, column, outlets)
        node, operator = new_node(question.key), operators()[question.key]
        node.parameters |= question.parameters
        settings = read_settings(node, operator, Process(), look_nowhere)
        assert not settings.errors
        (source,) = question.inputs.values()
        outputs = operator(**settings.values).apply(**{operator.inputs[0].attribute: self.inputs[source.name]})
        return next(iter(outputs.values()))


@pytest.fixture(scope="module")
def treebank():
    path = shared("corpora/formats/de_gsd-ud-test.conllu.gz")
    return Result("corpus:read_corpus", {}, path=path, unit="sentence").outputs["example set"].in_memory()


@pytest.fixture(scope="module")
def odd_texts():
    return corpus(
        "The bank's end. A Bank, two banks; the BANK won't pay {50%} to O'Neil.",
        "Bank of a \\ river. The bank is $5.",
        "No such word.",
        "The bank, the bank.",
        "Banks first",
        genre=["it's [odd], a; b", "%{n}", "%{n}", None, "c\\d"],
        date=["1899-12-31", "1900", "1909-12", None, "-0405"],
        document=list("abcde"),
    )


@pytest.mark.parametrize("query", ["bank", '"[Bb]ank.*"', '[lemma="bank"%c];', "bank #asc_date[1900, 1904]"])
@pytest.mark.parametrize(
    "settings",
    [
        {"count_by": "word form"},
        {"count_by": "word form", "ignore_case": True},
        {"count_by": "word form", "position": 1},
        {"count_by": "lemma", "position": -1},
        {"count_by": "attribute of texts", "attribute": "genre"},
        {"count_by": "period"},
        {"count_by": "nothing"},
    ],
    ids=str,
)
def test_each_count_of_hits_opens_so_many_lines(odd_texts, query, settings):
    counts = Result("corpus:count_hits", {"corpus": odd_texts}, query=query, **settings)
    rows = counts.items("frequencies")
    assert sum(row["hits"] for row in rows)
    assert [len(counts.lines("frequencies", row)) for row in rows] == [row["hits"] for row in rows]
    assert sorted(len(counts.lines("chart", mark)) for mark in counts.items("chart")) == sorted(r["hits"] for r in rows)


def test_a_point_over_time_opens_the_lines_of_its_word_and_period():
    curve = Result("corpus:frequency_over_time", {"corpus": bank_corpus()}, query="river; money", years_in_a_period=50)
    rows = curve.items("frequencies")
    assert len(rows) == 8
    for row, mark in zip(rows, curve.items("chart"), strict=True):
        assert len(curve.lines("chart", mark)) == len(lines := curve.lines("frequencies", row)) == row["hits"]
        assert set(lines.values("match")) <= {row["query"]}


@pytest.mark.parametrize("key", ["corpus:word_list", "corpus:n_gram_list"])
@pytest.mark.parametrize("count", ["word forms", "lemmas"])
def test_a_listed_word_opens_as_many_lines_as_its_frequency(treebank, key, count):
    extra = {"words_in_a_row": 2} if "gram" in key else {}
    listed = Result(key, {"corpus": treebank}, count=count, min_frequency=2, **extra)
    port = next(iter(listed.outputs))
    rows = listed.items(port)[::60]
    assert [len(listed.lines(port, row)) for row in rows] == [row["frequency"] for row in rows]


def test_a_key_word_opens_the_side_that_was_clicked_or_else_the_one_that_it_marks():
    texts = bank_corpus()
    keyness = Result("corpus:keyness", {"corpus": texts.take(range(34)), "reference": texts.take(range(34, 60))})
    last = keyness.items("key words")[-1]
    assert 0 <= last["frequency"] < last["in reference"]
    for column, counted in (("word", "in reference"), ("frequency", "frequency"), ("in reference", "in reference")):
        assert len(keyness.lines("key words", last, column)) == last[counted]


@pytest.mark.parametrize("method", ["window", "tag pattern", "dependency"])
def test_a_collocate_opens_the_hits_that_have_it(treebank, method):
    profile = Result("corpus:word_profiles", {"corpus": treebank}, query="Jahr", method=method, min_frequency=1)
    rows = profile.items("profile")
    assert len(rows) > 8
    for row in rows[:: len(rows) // 8]:
        lines = profile.lines("profile", row)
        assert 0 < len(lines) <= row["frequency"] + 1  # One token may keep two hits company.
        assert method == "window" or len(lines) == row["frequency"]
        assert None not in lines.values("collocate")


def test_the_window_of_a_collocate_counts_words_and_ends_with_the_sentence():
    texts = corpus("Old, dry, grey bank.", "An old and very grey bank.", "It is old. Bank holidays.", "Bank is old.")
    settings = {"query": "bank", "words_before": 3, "words_after": 1, "min_frequency": 1}
    profile = Result("corpus:word_profiles", {"corpus": texts}, **settings)
    old = next(row for row in profile.items("profile") if row["related word"] == "old")
    assert profile.lines("profile", old).values("text") == ["Old, dry, grey bank."]


def test_the_collocate_of_some_lines_opens_only_their_own_hits():
    texts = corpus("The steep bank fell. A steep bank rose.", "One steep bank.")
    lines = Result("corpus:linguistic_query", {"corpus": texts}, query="bank").outputs["example set"].take([0, 2])
    profile = Result("corpus:word_profiles", {"corpus": lines}, min_frequency=2)
    (steep,) = profile.items("profile")
    assert profile.lines("profile", steep).values("id") == lines.values("id")


def test_each_side_of_a_comparison_opens_its_own_lines():
    both = Result("corpus:word_profiles", {"corpus": bank_corpus()}, query="river", compare_with="money")
    bank = next(row for row in both.items("comparison") if row["related word"] == "bank")
    assert set(both.lines("comparison", bank, "frequency").values("match")) == {"river"}
    assert set(both.lines("comparison", bank, "other frequency").values("match")) == {"money"}
    assert both.operator.headings("comparison")["other logDice"] == "logDice\nmoney"


@pytest.mark.parametrize(
    "settings", [{"category": "genre"}, {"category": "date"}, {"category": "date", "years_in_a_period": 10}]
)
def test_a_bar_opens_its_rows(odd_texts, settings):
    texts = odd_texts.take([0, 1, 1, 2, 3, 4]) if settings["category"] == "date" else odd_texts.take([0, 3, 3, 4])
    bars = Result("corpus:bar_chart", {"example set": texts}, **settings)
    assert [len(bars.lines("chart", mark)) for mark in bars.items("chart")] == [m["lines"] for m in bars.items("chart")]


@pytest.mark.parametrize(("key", "sizes"), [("corpus:scatter_chart", [1, 1, 1]), ("corpus:line_chart", [2, 1])])
def test_a_point_opens_its_rows(key, sizes):
    points = Result(key, {"example set": table(a=[0.1, 0.1, 1e-9 + 7], b=[1, 2, 3])}, x="a", y="b")
    assert [len(points.lines("chart", mark)) for mark in points.items("chart")] == sizes


def test_a_mark_of_a_topic_opens_the_lines_that_it_counts():
    model = bank_model()
    stacked = Result("corpus:topics_over_time", {"model": model}, measure="number of lines", years_in_a_period=50)
    marks = stacked.items("chart")
    assert [len(stacked.lines("chart", mark)) for mark in marks] == [mark["value"] for mark in marks]
    groups = Result("corpus:topics_by_group", {"model": model})
    for mark in groups.items("chart"):
        assert len(groups.lines("chart", mark)) == round(mark["value"] * mark["lines"])
    words = Result("corpus:top_words", {"model": model}, topics="1")
    word = words.items("chart")[0]
    lines = words.lines("chart", word)
    assert set(lines.values("Topic")) == {1}
    assert all(word["label"] in text for text in lines.values("text"))


def test_dispersion_places_each_hit_in_its_document():
    texts = corpus("x a a a", "a a a x", "a x a a", "a a", document=["one", "one", "two", "three"])
    plot = Result("corpus:dispersion_plot", {"corpus": texts}, query="x")
    places = [(mark["document"], mark["x"]) for mark in plot.items("chart")]
    expected = [(None, 0), (None, 7 / 14), (None, 9 / 14), ("one", 0), ("one", 7 / 8), ("two", 1 / 4)]
    assert places == [(document, pytest.approx(x, abs=0.004)) for document, x in expected]
    assert plot.operator.context.summary.startswith("3 hits in 2 of 3 documents; DP 0.14")
    assert [len(plot.lines("documents", row)) for row in plot.items("documents")] == [2, 1]
    assert not len(Result("corpus:dispersion_plot", {"corpus": texts}, query="y").outputs["documents"])


@pytest.mark.parametrize(
    ("query", "caption"),
    [
        (writing.in_period("Bank", "", "1899"), "Bank, –1899"),
        (writing.in_texts("Bank", "author", "O'Neil, T."), "Bank, O'Neil, T."),
        (writing.of_words(["auf", "daß"], "word", True), "auf daß"),
        (writing.in_period(writing.in_period("oil", "1987", "1987"), "1987-03", "1987-04"), "oil, 1987-03–1987-04"),
        (writing.in_period("petroleum || " * 4 + "oil", "1900", "1949"), "petroleum || petroleum || petr…, 1900–1949"),
        ("Bank #collocate[lang, 5, 5]", "Bank + lang"),
    ],
)
def test_a_query_is_told_in_short(query, caption):
    assert writing.caption_of(query) == caption


def test_a_period_is_read_as_it_is_typed():
    typed = ["1900", "1900-1949", " 1900 – 1949", "1900 bis 1949", "1900-", "–1899"]
    assert list(map(writing.typed_period, typed)) == [
        ("1900",) * 2,
        *[("1900", "1949")] * 3,
        ("1900", ""),
        ("", "1899"),
    ]
    assert writing.typed_period("-1899") == ("", "1899")
    for typed in ("2020-03-01-2020-03-15", "1.3.2020 bis 15.3.2020", "1 March 2020 to 15 March 2020"):
        assert writing.typed_period(typed) == ("2020-03-01", "2020-03-15")
    assert writing.typed_period("October 2020") == writing.typed_period("2020-10 – 2020-10") == ("2020-10", "2020-10")
    with pytest.raises(UserError, match="a month or some years"):
        writing.typed_period("1901-12")
    assert writing.typed_period("vom 1.3.2020 bis 15.3.2020") == ("2020-03-01", "2020-03-15")
    assert writing.typed_period("ab 1.3.2020") == writing.typed_period("since March 1, 2020") == ("2020-03-01", "")
    with pytest.raises(UserError, match="the day or the month first"):
        writing.typed_period("3/2/1987-3/8/1987")
    for wrong in ("", "1949-1900", "early", "2020-05–2020-03"):
        with pytest.raises(UserError, match="not a period"):
            writing.typed_period(wrong)


@pytest.mark.parametrize(
    ("key", "query", "periods"),
    [
        ("frequency_over_time", "flu #date[2020-03]", [f"2020-03-{day:02}" for day in range(1, 11)]),
        ("count_hits", "flu #asc_date[2005, 2020-03-04]", ["2005–2009", "2020–2020-03-04"]),
    ],
)
def test_periods_are_those_of_the_dates_that_are_searched(key, query, periods):
    dates = ["2001", "2007", *(f"2020-03-{1 + n // 5:02}T08:00" for n in range(50))]
    rows = corpus(*(f"text {n} has" + " flu" * (1 + n % 7) for n in range(len(dates))), date=dates)
    found = Result(
        f"corpus:{key}", {"corpus": rows}, query=query, **({"count_by": "period"} if key == "count_hits" else {})
    )
    items = found.items("frequencies")
    assert [item["period"] for item in items] == periods
    assert [len(found.lines("frequencies", item)) for item in items] == [item["hits"] for item in items]


def test_a_stem_and_a_run_of_stems_open_the_lines_of_their_forms():
    rows = corpus("The nation's countries. Nations, and one country.", "A national country is no nation.")
    rows = Result("text:tokenize", {"document": rows}, mode="words").outputs["document"]
    for key in ("transform_cases", "stem_snowball", "generate_n_grams_terms"):
        rows = Result(f"text:{key}", {"document": rows}).outputs["document"]
    words = Result("corpus:word_list", {"corpus": rows})
    items = {item["word"]: item for item in words.items("word list")}
    assert words.lines("word list", items["countri"]).values("match") == ["countries", "country", "country"]
    for word in ("nation", "nation_and", "one_countri"):
        assert len(words.lines("word list", items[word])) == items[word]["frequency"], word


@pytest.mark.parametrize(
    ("one", "other", "overlap"),
    [("1987-03", "1987-03-31 to 1988", True), ("1987-03", "1987-04-01-", False), ("-1900", "1900-", True)],
)
def test_periods_overlap_if_they_share_a_day(one, other, overlap):
    periods = writing.typed_period(one), writing.typed_period(other)
    assert writing.do_overlap(*periods) == writing.do_overlap(*periods[::-1]) == overlap
