"""A process from RapidMiner means what it means there, and one that 0.1.0 saved what it meant then."""

import pytest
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
