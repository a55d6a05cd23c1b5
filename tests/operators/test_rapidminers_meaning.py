"""A process from RapidMiner means what it means there, and one that 0.1.0 saved what it meant then."""

import numpy as np
import pytest
from sklearn.svm import SVC
from support import call, run_node, table

from workbench.process import rmp
from workbench.process.checking import check
from workbench.process.registry import operators
from workbench.process.settings import read_settings

GENRES = {"genre": ["news", "novel", "poem", None], "size": [1, 2, 3, 4]}


def process_with(key, parameters, is_own=False, macros=None, root=""):
    def written(name, value):
        if isinstance(value, str):
            return f"<parameter key='{name}' value='{value}'/>"
        return f"<list key='{name}'>{''.join(written(*entry) for entry in value)}</list>"

    defined = "".join(f"<macro><key>{k}</key><value>{v}</value></macro>" for k, v in (macros or {}).items())
    xml = f"""<process version='9.7' {"workbench_format='1'" if is_own else ""}>
      <context><macros>{defined}</macros></context>
      <operator class='process' name='Process'>{root}<process>
        <operator class='{key}' name='Step'>{"".join(written(*entry) for entry in parameters.items())}</operator>
      </process></operator></process>"""
    return rmp.parse(xml.encode())


def result(key, rows, parameters, **options):
    process = process_with(key, parameters, **options)
    port = operators()[key].inputs[0].name
    return next(iter(run_node(process.graph.nodes[0], {port: rows}, process).values()))


@pytest.mark.parametrize(
    ("condition", "theirs", "former"),
    [("genre=news|novel", [1, 2], []), (r"genre=\?", [4], []), ("genre!=news", [2, 3, 4], [2, 3])],
)
def test_a_value_is_a_pattern_and_a_missing_one_differs(condition, theirs, former):
    parameters = {"condition_class": "attribute_value_filter", "parameter_string": condition}
    assert result("filter_examples", table(**GENRES), parameters).values("size") == theirs
    assert result("filter_examples", table(**GENRES), parameters, is_own=True).values("size") == former


@pytest.mark.parametrize("entry", ["genre.does_not_equal.news", "genre.is_not_in.news", "genre.does_not_contain.ews"])
def test_negative_filters_keep_missing_values(entry):
    parameters = {"condition_class": "custom_filters", "filters_list": [("filters_entry_key", entry)]}
    assert result("filter_examples", table(**GENRES), parameters).values("size") == [2, 3, 4]
    assert result("filter_examples", table(**GENRES), parameters, is_own=True).values("size") == [2, 3]


@pytest.mark.parametrize(("expression", "theirs"), [('if(genre == "news", "yes", "no")', "no"), ('genre + "_a"', "_a")])
def test_expressions_go_on_with_a_missing_value(expression, theirs):
    parameters = {"function_descriptions": [("new", expression)]}
    assert result("generate_attributes", table(**GENRES), parameters).values("new")[3] == theirs
    assert result("generate_attributes", table(**GENRES), parameters, is_own=True).values("new")[3] is None


def test_a_macro_in_an_expression_is_a_text():
    def first(expression, value, **options):
        parameters = {"function_descriptions": [("new", expression)]}
        rows = result("generate_attributes", table(**GENRES), parameters, macros={"g": value}, **options)
        return rows.values("new")[0]

    assert first("%{g}", "size + 1") == "size + 1"
    assert first("%{g}", 'a" + "b') == 'a" + "b'
    assert first("eval(%{g})", "size + 1") == 2
    assert first("#{g}", "genre") == "news"
    assert first("%{g}", "size + 1", is_own=True) == 2


def predicted(truth, answers, weights):
    rows = table(truth=truth, answer=answers, heft=weights)
    for name, role in (("truth", "label"), ("answer", "prediction"), ("heft", "weight")):
        rows = call("set_role", rows, attribute_name=name, target_role=role)
    return rows


def test_performance_weighs_rows():
    rows = predicted(list("aaabbb"), list("aaabba"), [1, 1, 1, 1, 1, 10])
    assert result("performance", rows, {}).summary("accuracy")[0] == pytest.approx(5 / 15)
    for written, is_own in (("true", True), ("false", False)):
        scores = result("performance", rows, {"use_example_weights": written}, is_own=is_own)
        assert scores.summary("accuracy")[0] == pytest.approx(5 / 6)


def test_the_second_class_met_is_the_positive_one():
    rows = predicted(["yes", "no", "no"], ["yes", "yes", "no"], [1, 1, 1])
    assert result("performance", rows, {}).summary("recall")[0] == 0.5
    assert result("performance", rows, {}, is_own=True).summary("recall")[0] == 1


@pytest.mark.parametrize(
    ("key", "settings"),
    [
        ("sort", {"attribute_name": "truth"}),
        ("filter_examples", {"condition_class": "attribute_value_filter", "parameter_string": "heft > 1"}),
    ],
)
def test_the_positive_class_stays_when_another_comes_first(key, settings):
    rows = call(key, predicted(["yes", "no", "yes"], ["yes", "yes", "no"], [1, 2, 2]), **settings)
    assert (rows.values("truth")[0], result("performance", rows, {}).positive) == ("no", "no")


def test_the_switches_of_performance_choose_its_criterion_and_class():
    rows = predicted(["yes", "no", "no"], ["yes", "yes", "no"], [1, 1, 1])
    assert result("performance", rows, {"accuracy": "false", "f_measure": "true", "kappa": "true"}).main == "kappa"
    assert result("performance", rows, {"kappa": "true"}).main == "accuracy"
    left_over = {"manually_set_positive_class": "false", "positive_class": "yes"}
    assert result("performance", rows, left_over).positive == "no"
    assert result("performance", rows, left_over, is_own=True).positive == "yes"


def test_aggregate_weighs_rows_and_has_their_names():
    rows = call("set_role", table(x=[1, 4], heft=[2, 1]), attribute_name="heft", target_role="weight")
    parameters = {"aggregation_attributes": [("x", "average"), ("x", "count (percentage)"), ("x", "log product")]}
    theirs = result("aggregate", rows, parameters)
    assert list(theirs.attributes) == ["average(x)", "percentage_count(x)", "logProduct(x)"]
    assert theirs.values("average(x)") == [2]
    former = result("aggregate", rows, parameters, is_own=True)
    assert former.values("average(x)") == [2.5]
    assert "percentage_count(x)" not in former


@pytest.mark.parametrize(
    ("key", "name", "theirs", "former"),
    [("k_means", "k", 2, 5), ("support_vector_machine_libsvm", "gamma_by_rows", True, False)],
)
def test_absent_parameters(key, name, theirs, former):
    for is_own, wanted in ((False, theirs), (True, former)):
        process = process_with(key, {}, is_own)
        assert read_settings(process.graph.nodes[0], operators()[key], process, False).values[name] == wanted


@pytest.mark.parametrize(
    ("key", "parameters"),
    [
        ("materialize_data", {"datamanagement": "double_array"}),
        ("performance_classification", {"accuracy": "false"}),
        ("generate_attributes", {"use_standard_constants": "true", "function_descriptions": [("a", "1")]}),
    ],
)
def test_harmless_settings_block_nothing(key, parameters):
    root = "<parameter key='random_seed' value='-1'/><parameter key='parallelize_main_process' value='false'/>"
    problems = [str(one) for one in check(process_with(key, parameters, root=root))]
    assert [one for one in problems if "is not connected" not in one] == [
        "Process: No output is wired to a result port."
    ]


def test_libsvm_takes_numbers_as_they_are():
    random = np.random.RandomState(0)
    label = random.randint(2, size=80)
    numbers = np.c_[label + random.normal(0, 0.2, 80), random.normal(0, 100, 80)]
    rows = table(small=numbers[:, 0].tolist(), large=numbers[:, 1].tolist(), kind=[f"c{own}" for own in label])
    rows = call("set_role", rows, attribute_name="kind", target_role="label")
    for is_own, seen in ((False, numbers), (True, numbers / numbers.std(axis=0))):
        model = result("support_vector_machine_libsvm", rows, {"C": "1", "gamma": "0.01"}, is_own=is_own)
        expected = SVC(C=1, gamma=0.01).fit(seen, label).predict(seen)
        assert call("apply_model", model, rows).values("prediction(kind)") == [f"c{own}" for own in expected]


def test_nominal_to_date_gives_the_dates_the_name():
    parameters = {"attribute_name": "day", "keep_old_attribute": "true"}
    theirs = result("nominal_to_date", table(day=["3 May 1900"]), parameters)
    assert theirs.table.to_pylist() == [{"day": "1900-05-03", "day_old": "3 May 1900"}]
    former = result("nominal_to_date", table(day=["3 May 1900"]), parameters, is_own=True)
    assert former.table.to_pylist() == [{"day": "3 May 1900", "day_date": "1900-05-03"}]


def read(path, content, parameters, **options):
    path.write_text(content)
    process = process_with("read_csv", {"csv_file": str(path), **parameters}, **options)
    return run_node(process.graph.nodes[0], {}, process)["output"]


def test_a_column_that_is_declared_nominal_is_no_text(tmp_path):
    parameters = {"data_set_meta_data_information": [("1", "note.true.polynominal.attribute")]}
    content = "size,note\n1,one of several words\n2,and some more words\n"
    assert not read(tmp_path / "a.csv", content, parameters).texts
    assert read(tmp_path / "a.csv", content, parameters, is_own=True).texts[0].name == "note"


def test_grouped_digits_have_no_decimal_comma(tmp_path):
    rows = read(tmp_path / "a.csv", "size;name\n1,234;a\n5,678;b\n", {"grouped_digits": "true"})
    assert rows.values("size") == [1234, 5678]


@pytest.mark.parametrize(
    ("key", "parameter", "written", "meant"),
    [
        ("x_validation", "sampling_type", "2", "stratified sampling"),
        ("join", "join_type", "1", "left"),
        ("support_vector_machine_libsvm", "kernel_type", "2", "rbf"),
        ("sample", "sample", "1", "relative"),
    ],
)
def test_a_choice_may_be_written_as_its_number(key, parameter, written, meant):
    assert getattr(operators()[key], parameter).parse(written) == meant


def test_sorting_by_several_attributes():
    rows = table(genre=["b", "a", "b", "a"], size=[1, 2, 3, 4])
    parameters = {"sort_by": [("genre", "ascending"), ("size", "descending")]}
    assert result("blending:sort", rows, parameters).values("size") == [4, 2, 3, 1]
