"""Values that a table operator could take for others: quoted words, dates by a pattern, rounded numbers."""

import pytest
from support import apply, call, corpus, table, words

from operators.control.gathering import gathered
from workbench.data.attributes import LABEL, PREDICTION, TEXT_ROLE, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.expressions.values import DIFFER, STAY_MISSING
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


def test_parse_reads_a_decimal_comma():
    assert computed(table(score=["1,5", "unclear", "2.25"]), "parse(score)").values("new") == [1.5, None, 2.25]
    with pytest.raises(UserError, match="could be two numbers"):
        computed(table(score=["1,234"]), "parse(score)")


def test_a_macro_that_holds_a_number_is_not_joined_to_one():
    with pytest.raises(UserError, match="as every macro is"):
        computed(table(n=[5]), 'n + "1"', missing_values=DIFFER)
    with pytest.raises(UserError, match="as every macro is"):
        computed(table(n=[5]), '"2" + "2"', missing_values=DIFFER)
    assert computed(table(n=[5]), 'n + "th"', missing_values=DIFFER).values("new") == ["5th"]
    assert computed(table(n=[5]), 'n + "1"', missing_values=STAY_MISSING).values("new") == ["51"]


def test_an_expression_and_a_condition_agree_at_the_bound():
    rows = computed(table(p=[0.57, 0.56]), "p * 100")
    by_expression = call("filter_examples", rows, condition_class="expression", parameter_expression="new >= 57")
    assert computed(rows, "57 <= new").values("new") == computed(rows, "new >= 57").values("new")
    assert by_expression.values("p") == kept(rows, "new >= 57").values("p") == [0.57]


def test_an_umlaut_is_one_value_however_it_is_encoded():
    rows = table(name=["Müller", "Mu\u0308ller", "Muller"])
    assert (len(kept(rows, "name = Müller")), len(kept(rows, "name != Müller"))) == (2, 1)
    assert sorted(call("aggregate", rows, group_by_attributes="name").values("count(rows)")) == [1, 2]


def test_rows_without_text_are_no_duplicates():
    assert len(call("remove_duplicates", corpus("a", "a", None, None), compare="text")) == 3


def test_texts_are_appended_whatever_their_columns_are_called():
    parts = [ExampleSet.of({Attribute(name, Kind.TEXT, TEXT_ROLE): [name]}) for name in ("Satz", "Beleg")]
    assert call("append", parts).table.to_pydict() == {"Satz": ["Satz", "Beleg"]}


def test_rows_are_not_added_under_a_header_that_does_not_fit(tmp_path):
    (path := tmp_path / "a.csv").write_text("word;freq\na;1\n")
    with pytest.raises(UserError, match="has 2 columns and these rows have 3"):
        apply("write_csv", table(word=["b"], rate=[1.5], range=[2]), csv_file=path, append_to_file=True)
    assert path.read_text() == "word;freq\na;1\n"


def test_lemmas_follow_a_respelling():
    rows = call("text:tokenize", corpus("die Theile und die Teile", language="de"))
    (lemmas,) = words(call("corpus:lemmatize", call("text:replace_tokens", rows, replace_dictionary=[("Th", "T")])))
    assert lemmas[1] == lemmas[4] == "Teil"


def test_the_rounds_of_a_loop_name_their_positive_class():
    def performance(labels):
        columns = Attribute("label", Kind.NOMINAL, LABEL), Attribute("prediction(label)", Kind.NOMINAL, PREDICTION)
        return call("performance", ExampleSet.of({column: list(labels) for column in columns}))

    rounds = gathered([performance("ab"), performance("ba")], [{"round": "1"}, {"round": "2"}])
    assert rounds.values("positive class") == ["b", "a"]


@pytest.mark.parametrize("odd", [[], ["1.2.2001"], ["29.02.2001"]])
def test_dates_with_points_read_alike_beside_an_odd_one(tmp_path, odd):
    cells = ["31.12.1999", "01.02.2003 14:30", "05.06.2007 00:00"] * 200
    (path := tmp_path / "a.csv").write_text("date;n\n" + "".join(f"{cell};1\n" for cell in cells + odd))
    assert call("read_csv", csv_file=path).values("date")[:3] == ["1999-12-31", "2003-02-01T14:30", "2007-06-05"]


@pytest.mark.parametrize(
    "test",
    [
        'place == "Süd"',
        'equals(place, "Süd")',
        'contains(place, "ü")',
        'matches(place, "S.d")',
        '!ends(place, "\u0308d") && starts(place, "Sü")',
    ],
)
def test_an_expression_takes_a_macs_umlaut_for_an_umlaut(test):
    rows = table(place=["Süd", "Su\u0308d", "Sued"])
    assert computed(rows, f"if({test}, 1, 0)").values("new") == [1, 1, 0]


def test_a_filter_finds_a_part_with_a_macs_umlaut():
    filters = [("filters_entry_key", "place.contains.üd")]
    rows = table(place=["Süd", "Su\u0308d", "Sued"])
    assert len(call("filter_examples", rows, condition_class="custom_filters", filters_list=filters)) == 2
