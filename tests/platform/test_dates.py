import numpy as np
import pytest
from support import call, table

from workbench.data import arranging
from workbench.data.dates import earliest, find_date, parse_date
from workbench.data.periods import Periods, decimal_years
from workbench.errors import UserError


@pytest.mark.parametrize(
    ("text", "date"),
    [
        *((text, "-0405") for text in ("405 BC", "405 B.C.E.", "405 v. Chr.", "405v.Chr", "-0405", "−405", "BC 405")),
        *((text, "-0405") for text in ("405 av. J.-C.", "405 a.C.", "405 до н. э.", "406/5 BC", "431–405 BCE")),
        ("15 March 44 BC", "-0044-03-15"),
        ("-0044-03-15", "-0044-03-15"),
        ("106–43 BC", "-0043"),
        ("27 BC – AD 14", "0014"),
        ("AD 79", "0079"),
        ("9 n. Chr.", "0009"),
        ("842", "0842"),
        ("25.12.800", "0800-12-25"),
        ("1863–64", "1864"),
        ("1863–4", "1864"),
        ("1914-18", "1918"),
        ("1914/1918", "1918"),
        ("1899/00", "1900"),
        ("1618 bis 1648", "1648"),
        ("1901–02", "1902"),
        ("1901-02", "1901-02"),
        ("Nov. 1863 – März 1864", "1864"),
        ("2019-03-05/2019-03-07", "2019-03-07"),
        ("20190305", "2019-03-05"),
        ("20190305T101500Z", "2019-03-05T10:15"),
        ("20190000", "2019"),
        ("2019-03-00", "2019-03"),
        ("2019-03-05 00:00:00", "2019-03-05"),
        ("2019-03-05 00:00:07", "2019-03-05T00:00:07"),
        *((text, None) for text in ("0", "0000", "0 BC", "79", "007", "1918-1914", "1850-13", "2019-02-30", "BC")),
    ],
)
def test_eras_early_years_spans_and_compact_dates(text, date):
    assert parse_date(text) == date


@pytest.mark.parametrize(
    ("text", "date"),
    [
        ("staged in 405 BC, edited 1907", "-0405"),
        ("c. 1200 BCE", "-1200"),
        ("about 1,200 BC", "-1200"),
        ("um 431-404 v. Chr.", "-0404"),
        ("Pompeii, AD 79", "0079"),
        ("um 830", "0830"),
        ("Vancouver, BC 1990", "1990"),
        ("vol. 123, p. 12 ad loc.", None),
        ("London, 1863–64.", "1864"),
        ("geschrieben Nov. 1863 – März 1864 in Wien", "1864"),
        ("Wintersemester 1901/02", "1902"),
        ("issue of 1901-02", "1901-02"),
        ("on 1901-02-03, at noon", "1901-02-03"),
        ("Leipzig, 3. Mai 1784", "1784-05-03"),
        ("am 31.02.1850", "1850"),
    ],
)
def test_a_date_in_running_text(text, date):
    assert find_date(text) == date


def test_the_earliest_date_may_lie_before_christ():
    assert earliest(["1907", "-0405", "", None, "-1200-05", "-1200-03", "0079"]) == "-1200-03"
    assert earliest([]) == ""


IN_ORDER = ["-1200", "-0405-02", "-0405-11-30", "-0044-03-15T11:00", "0009", "0842", "1899-12-31", "2005"]
SHUFFLED = table(date=[*(IN_ORDER[place] for place in (5, 2, 7, 0, 3, 6, 1, 4)), None])


def test_sorting_and_extremes_follow_time():
    assert call("sort", SHUFFLED, attribute_name="date").values("date") == [*IN_ORDER, None]
    backwards = call("sort", SHUFFLED, attribute_name="date", sorting_direction="decreasing")
    assert backwards.values("date") == [*IN_ORDER[::-1], None]
    extremes = call("aggregate", SHUFFLED, aggregation_attributes=[("date", "minimum"), ("date", "maximum")])
    assert list(extremes.table.to_pylist()[0].values()) == ["-1200", "2005"]
    described = arranging.statistics(SHUFFLED)
    assert (described.values("min"), described.values("max")) == (["-1200"], ["2005"])


@pytest.mark.parametrize(
    ("sign", "bound", "kept"),
    [
        ("<", "31.12.1899", IN_ORDER[:6]),
        ("<=", "31/12/1899", IN_ORDER[:7]),
        ("<", "405 BC", IN_ORDER[:1]),
        ("==", "-405", IN_ORDER[1:3]),
        (">", "-0405-02", IN_ORDER[2:]),
        (">=", "800", IN_ORDER[5:]),
    ],
)
def test_views_filter_examples_and_expressions_agree(sign, bound, kept):
    rows, condition = table(date=[*IN_ORDER, None]), f"date {sign} {bound}"
    assert rows.take(arranging.containing(rows, condition)).values("date") == kept
    simple = call("filter_examples", rows, condition_class="attribute_value_filter", parameter_string=condition)
    assert simple.values("date") == kept
    computed = call(
        "filter_examples", rows, condition_class="expression", parameter_expression=f'date {sign} "{bound}"'
    )
    assert computed.values("date") == kept


@pytest.mark.parametrize(("sign", "kept"), [("<", ["1900"]), (">=", ["1900-07-02"])])
def test_a_bare_year_counts_as_its_first_day_in_expressions_too(sign, kept):
    rows = table(date=["1900", "1900-07-02"])
    simple = {"condition_class": "attribute_value_filter", "parameter_string": f"date {sign} 1900-07"}
    computed = {"condition_class": "expression", "parameter_expression": f'date {sign} "1900-07"'}
    assert [call("filter_examples", rows, **own).values("date") for own in (simple, computed)] == [kept, kept]


@pytest.mark.parametrize(
    ("condition", "cause"),
    [("date < soon", "'soon' is not a date"), ("n > many", "'many' is not a number"), ("genre < b", "is nominal")],
)
def test_a_view_names_a_bound_that_does_not_fit(condition, cause):
    with pytest.raises(UserError, match=cause):
        arranging.containing(table(date=["1900"], n=[1], genre=["a"]), condition)


def test_a_view_joins_conditions_and_ignores_case():
    rows = table(date=["1850", "1950", "1850"], genre=["Novel", "Novel", "news"])
    assert arranging.containing(rows, "Genre = novel and date < 1900").tolist() == [0]


def test_periods_and_decimal_years_before_christ():
    rows = table(date=["-0200", "-0101-12", "-0100", "0001", "0150", None])
    periods = Periods.of(rows, rows.attribute("date"), 100)
    assert periods.of_row.tolist() == [0, 0, 1, 2, 3, -1]
    assert list(map(periods.label, range(4))) == ["200–101 BC", "100–1 BC", "1–99", "100–199"]
    assert decimal_years(rows, rows.attribute("date"))[:3] == pytest.approx([-199.5, -101 + 23 / 24, -99.5])


def test_parts_of_a_date_before_christ():
    rows = table(date=["-0044-03-15"])
    parts = [(part, f"{part}(date)") for part in ("year", "month", "day")]
    made = call("generate_attributes", rows, function_descriptions=parts).without(["date"])
    assert made.table.to_pylist() == [{"year": -44, "month": 3, "day": 15}]
    assert call("date_to_numerical", rows, attribute_name="date", time_unit="year").values("date") == [-44]
    read = call("nominal_to_date", table(when=["15 March 44 BC"]), attribute_name="when")
    assert read.values("when") == ["-0044-03-15"]


def test_days_are_counted_across_the_era_without_a_year_0():
    rows = table(date=["-0044-03-15", "-0001-12-31", "0001-01-01"])
    days = call("date_to_numerical", rows, attribute_name="date", time_unit="day", day_relative_to="epoch")
    astronomical = np.array(["-0043-03-15", "0000-12-31", "0001-01-01"], "datetime64[D]")
    assert days.values("date") == astronomical.astype(int).tolist()
