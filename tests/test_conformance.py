"""What every registered operator must do."""

import re
from copy import deepcopy
from dataclasses import replace
from functools import cache
from itertools import product

import pytest
from operator_cases import inputs_for, node_for, run, samples_of
from support import (
    PROCESS_DOCUMENTS,
    ROOT,
    bank_corpus,
    bank_model,
    chain,
    run_node,
    table,
)

from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet
from workbench.data.result_types import Result
from workbench.engine.context import NodeContext
from workbench.engine.run_state import StoppedError
from workbench.engine.scheduler import OperatorError
from workbench.files import shipped
from workbench.process import File, rmp
from workbench.process.building import add_node, new_node
from workbench.process.checking import check
from workbench.process.graph import Process
from workbench.process.reference import reference_page
from workbench.process.registry import operators
from workbench.process.saving import load
from workbench.process.settings import find_parameter, read_settings
from workbench.process.traits import OF_ATTRIBUTES, TRAITS
from workbench.storage.shelf import Shelf

every_operator = pytest.mark.parametrize("operator", operators().values(), ids=operators())
with_inputs = pytest.mark.parametrize(
    "operator",
    [pytest.param(one, id=key) for key, one in operators().items() if any(not port.optional for port in one.inputs)],
)


@pytest.fixture(scope="module")
def samples(tmp_path_factory):
    return samples_of(bank_corpus(), bank_model(), tmp_path_factory.mktemp("tcf"))


def in_memory(values):
    """Each run without a cache keeps its corpus in a folder that ends with it."""
    return {port: value.in_memory() if isinstance(value, Result) else value for port, value in values.items()}


def content(values, folder):
    return {port: Shelf(folder / "shelf").put(value) for port, value in values.items()}


@every_operator
def test_it_explains_itself(operator):
    assert operator.help().splitlines()[0].endswith(".")
    assert (shipped("icons") / f"{operator.icon}.svg").is_file()
    for part in (*operator.inputs, *operator.outputs, *operator.parameters):
        assert part.help.endswith("."), part


@every_operator
def test_its_defaults_and_presets_are_valid(operator):
    errors = read_settings(new_node(operator.key), operator, Process()).errors
    asked_for = {one.key for one in operator.parameters if isinstance(one, File) or getattr(one, "required", False)}
    assert errors.keys() <= asked_for
    for parameter in operator.parameters:
        assert parameter.when.keys() <= {other.attribute for other in operator.parameters}


@every_operator
def test_it_survives_the_file_with_every_parameter(operator):
    process = Process()
    node = add_node(process, process.graph, operator.key, 45, 34)
    xml = rmp.serialize(process)
    assert rmp.parse(xml).graph.nodes == [node]
    assert rmp.serialize(rmp.parse(xml)) == xml
    assert list(node.parameters) == [parameter.key for parameter in operator.parameters]


@pytest.mark.parametrize("key", [key for key in operators() if key != "log_to_data"])
def test_it_repeats_itself_and_leaves_its_inputs_alone(key, samples, tmp_path):
    """Log to Data needs a Log before it, and is tested with that."""
    operator = operators()[key]
    inputs = inputs_for(operator, samples)
    before = content(inputs, tmp_path)
    first = in_memory(run(operator, inputs, tmp_path, threads=1))
    assert content(inputs, tmp_path) == before
    # As they come from the cache: memory-mapped, and so read-only.
    stored = {port: Shelf(tmp_path / "shelf").get(description) for port, description in before.items()}
    assert content(in_memory(run(operator, stored, tmp_path, threads=2)), tmp_path) == content(first, tmp_path)
    assert first["summary"]
    assert "\n" not in first["summary"]
    for port in operator.outputs:
        value = first[port.names([])[0]]
        assert isinstance(value, port.type)
        assert all(trait.holds(value) for trait in port.gives)
        assert not any(trait.holds(value) for trait in port.lacks)
        if operator.keeps_attributes and isinstance(given := inputs.get(port.like), ExampleSet):
            kept = [trait for trait in OF_ATTRIBUTES if trait not in port.gives]
            assert [trait.holds(value) for trait in kept] == [trait.holds(given) for trait in kept]
        assert Shelf(tmp_path / "shelf").get(content({"": value}, tmp_path)[""]).describe() == value.describe()


def outcome(operator, inputs, folder):
    """The failure, or None. A failure must be one that was foreseen, and must name the operator."""
    try:
        run(operator, inputs, folder)
    except OperatorError as error:
        failure = error.failure
    else:
        return None
    assert not failure.details, failure.details
    assert failure.name == operator.title
    assert re.fullmatch(r"[A-Z'\d].{10,}[.?]", failure.message)
    return failure


@with_inputs
def test_no_rows_give_a_result_or_a_message(operator, samples, tmp_path):
    inputs = inputs_for(operator, samples)
    emptied = {port: value.take([]) if isinstance(value, ExampleSet) else value for port, value in inputs.items()}
    failure = outcome(operator, emptied, tmp_path)
    assert failure is None or re.search("no rows|empty|nothing", failure.message, re.IGNORECASE)


@with_inputs
def test_wrong_input_is_named(operator, samples, tmp_path):
    inputs = inputs_for(operator, samples)
    for port, name in ((port, name) for port in operator.inputs if (name := port.names([])[0]) in inputs):
        if not issubclass(Chart, port.type):
            assert f"'{port.name}' takes" in outcome(operator, inputs | {name: Chart.of("bars", [])}, tmp_path).message
        if port.needs:
            assert f"no {port.needs.name}" in outcome(operator, inputs | {name: table(n=[1])}, tmp_path).message
        if not port.optional and (not port.when or port is operator.inputs[0]):
            rest = {other: value for other, value in inputs.items() if other != name}
            assert f"'{port.name}'" in outcome(operator, rest, tmp_path).message


CORPUS, LINES = ("corpus:sample_corpus",), ("corpus:sample_corpus", ("corpus:linguistic_query", {"query": "bank"}))
VECTORS = (*LINES, (PROCESS_DOCUMENTS, {"prune_method": "none"}))
BIGRAMS = (*VECTORS, ("corpus:build_tensor", {"build_from": "word bigrams", "slice": "genre"}))
KINDS = {
    "table": (*CORPUS, "corpus:word_list"),
    "sorted table": (*CORPUS, "corpus:word_list", ("sort", {"attribute_name": "word"})),
    "corpus": CORPUS,
    "concordance": (*LINES, ("sample", {"sample_size": 20})),
    "tokens": (*CORPUS, "text:tokenize", "text:transform_cases"),
    "vectors": VECTORS,
    "topics": (*VECTORS, ("corpus:lda", {"number_of_topics": 2, "iterations": 5}), "multiply"),
    "factors": (*VECTORS, ("corpus:lsa", {"number_of_factors": 2})),
    "senses": (*LINES, ("corpus:find_senses", {"encoder": "words"})),
    "groups": (*BIGRAMS, "corpus:dedicom"),
    "relation": BIGRAMS,
}
"""The ways by which users come by each kind of input."""
# A check knows neither the names of columns nor what is in them.
OF_CONTENT = re.compile(
    "no attribute '|is nominal|has no id|none of the columns|must be text, or a table with"
    "|metadata table|is not from|no word that the model knows|labelled lines|cannot be drawn|fewer different"
)


@pytest.fixture(scope="module")
def kinds(tmp_path_factory):
    """The value of each, made of a small corpus in place of the Sample Corpus."""
    made = {CORPUS[0]: bank_corpus(24)}
    for steps in KINDS.values():
        value = made[CORPUS[0]]
        for count, node in enumerate(chain(*steps).graph.nodes[1:], 2):
            if str(steps[:count]) not in made:
                process = Process(path=tmp_path_factory.mktemp("kinds") / "a.rmp")
                port = operators()[node.key].inputs[-1 if node.key == "corpus:build_tensor" else 0].names([])[0]
                made[str(steps[:count])] = next(iter(run_node(node, {port: value}, process).values()))
            value = made[str(steps[:count])]
    return {name: made.get(str(steps), made[CORPUS[0]]) for name, steps in KINDS.items()}


PARTNERS = {"corpus:keyness": {"corpus": "corpus", "reference": "corpus"}, "apply_model": {"model": "topics"}}
"""The kinds of the usual inputs, where what another input must be depends on them."""


@cache
def way_to(kind):
    """For None, that to something which no check can know."""
    graph = chain(*KINDS.get(kind, [("retrieve", {"repository_entry": ROOT / "tests/frozen/results-1.lwr"})])).graph
    graph.wires = [replace(wire, input="example set 1") if wire.input == "names" else wire for wire in graph.wires]
    return graph


def problems_when_fed(node, wiring, folder):
    """`wiring` gives the kind that reaches each port."""
    process = Process(path=folder / "test.rmp")
    process.graph.nodes.append(node)
    for port, kind in wiring.items():
        process.adopt(before := deepcopy(way_to(kind)))
        process.graph.nodes += before.nodes
        process.graph.wires += [*before.wires[:-1], replace(before.wires[-1], target=node.name, input=port)]
    return [problem for problem in check(process) if problem.blocks]


@pytest.mark.parametrize("operator", [pytest.param(one, id=key) for key, one in operators().items() if one.inputs])
def test_its_check_refuses_just_the_kinds_of_input_that_its_run_does(operator, samples, kinds, tmp_path, monkeypatch):
    def stop_once_it_works(context, share):
        if share > 0:
            raise StoppedError

    monkeypatch.setattr(NodeContext, "progress", stop_once_it_works)
    node, usual = node_for(operator, tmp_path), inputs_for(operator, samples)
    for port, kind in product([port for port in operator.inputs if port.type is not Result], KINDS):
        if not isinstance(kinds[kind], port.type) and kind != "topics":  # Only through Multiply can it be wired.
            continue
        name, failure = port.names([])[0], ""
        problems = problems_when_fed(
            node, dict.fromkeys(usual) | PARTNERS.get(operator.key, {}) | {name: kind}, tmp_path
        )
        try:
            run_node(node, usual | {name: kinds[kind]}, Process(path=tmp_path / "test.rmp"))
        except OperatorError as error:
            failure = error.failure.message
        except StoppedError:
            pass
        if problems:
            assert failure, f"{kind} at '{name}' is refused, but runs: {problems[0]}"
            assert problems[0].operator in {inner.name for inner in node.walk()}
        else:
            assert not failure or OF_CONTENT.search(failure), f"{kind} at '{name}' is ready, but fails: {failure}"


@pytest.mark.parametrize("kind", ["table", "corpus", "concordance", "tokens", "vectors"])
def test_what_is_foreseen_of_each_kind_is_so(kinds, kind, monkeypatch):
    arriving = {}
    monkeypatch.setattr(operators()["sort"], "check_inputs", lambda self, inputs: arriving.update(inputs))
    node = chain(("sort", {"attribute_name": "size"})).graph.nodes[0]
    assert problems_when_fed(node, {"example set input": kind}, ROOT) == []
    answers = {trait.name: arriving["example set input"].answer(trait) for trait in TRAITS}
    assert answers == {trait.name: trait.holds(kinds[kind]) for trait in TRAITS}


@every_operator
def test_a_mistake_is_blamed_on_the_name_in_the_form_before_the_run_and_in_it(operator):
    """A macro may bring the mistake only in the run."""
    for parameter in (one for one in operator.parameters if one.label != one.key):
        process = Process()
        node = add_node(process, process.graph, operator.key)
        node.parameters |= {other: str(values[0]) for other, values in parameter.when.items()}
        node.parameters[parameter.key] = "%{undefined}"
        found = read_settings(node, operator, process).errors
        assert parameter.key in found
        blame = f"Parameter '{parameter.label}': "
        assert any(problem.message.startswith(blame) for problem in check(process))
        if parameter.key == next(iter(found)):
            with pytest.raises(OperatorError, match=re.escape(blame)):
                run_node(node, {}, process)
        assert find_parameter(node, parameter.label) is parameter


@every_operator
def test_a_senseless_value_is_found_before_the_run(operator):
    clean = Process()
    add_node(clean, clean.graph, operator.key)
    for parameter in operator.parameters:
        typed = type(parameter).__name__ in ("Integer", "Real", "Boolean", "Choice", "Numbers")
        if typed and not parameter.when:
            process = deepcopy(clean)
            process.graph.nodes[0].parameters[parameter.key] = "banana"
            assert any(one.parameter == parameter.key and "banana" in one.message for one in check(process))


def test_every_operator_stands_in_an_example():
    used = {node.key for path in shipped("processes").rglob("*.rmp") for node in load(path).root.walk()}
    assert {key for key, operator in operators().items() if operator.in_palette} - used == set()


def test_the_reference_page_is_up_to_date():
    assert (ROOT / "docs/operators.md").read_text(encoding="utf-8") == reference_page(), "run docs/generate.py"
