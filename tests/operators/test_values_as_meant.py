"""Values that a table operator could take for others: quoted words, dates by a pattern, rounded numbers."""

import pytest
from support import call, table

from workbench.errors import UserError
from workbench.process.registry import operators

WORDS = ["'tis", "tis", "dogs'", "dogs", '"', "'n'", "n", "a;b", "b"]


def kept(rows, condition):
    return call("filter_examples", rows, condition_class="attribute_value_filter", parameter_string=condition)


def computed(rows, expression, **settings):
    return call("generate_attributes", rows, function_descriptions=[("new", expression)], **settings)


@pytest.mark.parametrize("word", WORDS)
def test_a_word_keeps_its_apostrophes(word):
    assert kept(table(word=WORDS), f"word={word}").values("word") == [word]


@pytest.mark.parametrize("typed", ['"dogs"', "'dogs'", "„dogs“", "“dogs”"])
def test_quotation_marks_around_a_value_are_none_of_it(typed):
    assert kept(table(word=WORDS), f"word = {typed}").values("word") == ["dogs"]


def test_a_list_may_hold_a_semicolon():
    entries = [("", r"word.is_in.a\;b;n")]
    rows = call("filter_examples", table(word=WORDS), condition_class="custom_filters", filters_list=entries)
    assert rows.values("word") == ["n", "a;b"]


@pytest.mark.parametrize(("sign", "count"), [("=", 1), ("!=", 2), ("<=", 2), ("<", 1), (">=", 2), (">", 1)])
def test_a_sum_equals_what_it_shows(sign, count):
    assert len(kept(table(share=[0.299999, 0.1 + 0.2, 0.300001]), f"share {sign} 0.3")) == count


def test_a_ratio_over_zero_is_larger_than_any():
    rows = table(one=[5, 1, 0], other=[0, 1, 0])
    found = call("filter_examples", rows, condition_class="expression", parameter_expression="one / other > 2")
    assert found.values("one") == [5]
    assert computed(rows, "one / other", missing_values="as in RapidMiner").values("new") == [None, 1, None]


def test_a_dollar_sign_in_a_replacement():
    assert computed(table(word=["a.b"]), r'replaceAll(word, "(a)\\.", "$1\\$")').values("new") == ["a$b"]


DATES = [
    ("yyyy-dd-MM", "2020-05-03", "2020-03-05"),
    ("yy/MM/dd", "03/05/12", "2003-05-12"),
    ("ddMMyyyy", "1022020", "2020-02-01"),
    ("dd/mm/yyyy", "01/02/2024", "2024-02-01"),
    ("DD.MM.YYYY", "01.02.2024", "2024-02-01"),
    ("MM/dd/yyyy", "2024-02-01", "2024-02-01"),
    ("dd/mm/yyyy hh:mm", "03/05/2020 00:00", "2020-05-03"),
    ("%d %B %Y", "3 May 2020", "2020-05-03"),
    ("day/month/year", "03/05/2020", "2020-05-03"),
    ("yyyy-yy", "1901-02", "1902"),
]


@pytest.mark.parametrize(("pattern", "written", "meant"), DATES)
def test_dates_follow_their_pattern(tmp_path, pattern, written, meant):
    assert call("nominal_to_date", table(day=[written]), attribute_name="day", date_format=pattern).values("day") == [
        meant
    ]
    (path := tmp_path / "a.csv").write_text(f"date,size\n{written},1\n{written},2\n")
    assert call("read_csv", csv_file=path, date_format=pattern).values("date") == [meant] * 2


@pytest.mark.parametrize("pattern", ["DD.MM.YYYY HH:MM", "dd.mm.yyyy hh:mm", "dd.MM.yyyy HH:mm"])
def test_minutes_are_no_month(pattern):
    settings = {"attribute_name": "day", "date_format": pattern, "date_type": "date_time"}
    assert call("nominal_to_date", table(day=["03.05.2020 10:11"]), **settings).values("day") == ["2020-05-03T10:11"]


def test_one_full_year_does_not_move_those_that_fit_the_pattern():
    rows = call("nominal_to_date", table(day=["03.05.20", "01.01.1950"]), attribute_name="day", date_format="dd.MM.yy")
    assert rows.values("day") == ["2020-05-03", "1950-01-01"]


def test_double_quotation_marks_enclose_a_value_that_some_row_has_without_them():
    assert kept(table(title=["Faust", '"Faust"']), 'title = "Faust"').values("title") == ["Faust"]


def test_a_pattern_of_weeks_is_refused():
    with pytest.raises(UserError, match="Weeks"):
        operators()["nominal_to_date"].date_format.parse("yyyy-ww")


def test_a_column_tells_an_expression_the_order_of_day_and_month():
    assert computed(table(day=["01/02/2020", "12/31/2020"]), "month(day)").values("new") == [1, 12]
    assert computed(table(day=["01/02/2020", "31/12/2020"]), "month(day)").values("new") == [2, 12]
    assert computed(table(day=["01/02/2020"]), "year(day)").values("new") == [2020]
    later = computed(table(day=["01/02/2020", "13/01/2020"]), 'date_parse("2020-01-20") < day')
    assert later.values("new") == ["true", "false"]
    with pytest.raises(UserError, match="its day or its month first"):
        computed(table(day=["01/02/2020"]), "month(day)")


@pytest.fixture
def commented(tmp_path):
    (path := tmp_path / "a.csv").write_text("size,comment\n1,one of several words\n2,\n")
    return call("read_csv", csv_file=path)


def test_a_guessed_text_is_dropped_by_its_name(commented):
    settings = {"attribute_filter_type": "single", "attribute": "comment", "invert_selection": True}
    assert "comment" not in call("select_attributes", commented, **settings)


def test_a_row_without_its_text_has_a_missing_attribute(commented):
    assert call("filter_examples", commented, condition_class="missing_attributes").values("size") == [2]


def test_names_are_swapped_at_once_or_in_turn():
    for more in ([("b", "a")], [("b", "a"), ("spare", "b")]):
        first = "b" if len(more) == 1 else "spare"
        rows = call("rename", table(a=[1], b=[2]), old_name="a", new_name=first, rename_additional_attributes=more)
        assert rows.table.to_pylist() == [{"b": 1, "a": 2}]


def measured(rows, *more):
    roles = [("guess", "prediction"), *more]
    return call(
        "performance", call("set_role", rows, attribute_name="new", target_role="label", set_additional_roles=roles)
    )


def test_true_is_the_positive_class():
    assert measured(computed(table(size=[5, 1, 6], guess=["true", "false", "false"]), "size > 3")).positive == "true"


def test_whole_numbers_are_amounts_unless_they_are_the_labels_own():
    labels = [10, 20, 30, 40]
    amounts = measured(table(new=labels, guess=[11, 19, 31, 42]))
    assert amounts.summary("root_mean_squared_error")[0] == pytest.approx((7 / 4) ** 0.5)
    assert measured(table(new=labels, guess=[10, 20, 40, 40])).summary("accuracy")[0] == 0.75


def test_a_confidence_keeps_the_letter_case_of_its_class():
    rows = table(new=["No", "Yes", "No"], guess=["No", "Yes", "Yes"], sure=[0.1, 0.9, 0.6])
    assert measured(rows, ("sure", "confidence_Yes")).summary("AUC")[0] == 1
