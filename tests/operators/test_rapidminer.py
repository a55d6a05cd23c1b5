"""Processes that RapidMiner Studio saved, its loops, and the exports for other tools."""

import gzip
import json

import numpy as np
import pytest
from support import (
    apply,
    bank_corpus,
    bank_model,
    call,
    run_node,
    shared,
    table,
    vectorize,
    write_table,
    write_workbook,
)

from operators.control.sweeps import grid
from workbench.data.stored_file import read_result, write_result
from workbench.engine.cache import Cache
from workbench.engine.scheduler import OperatorError, Run
from workbench.errors import UserError
from workbench.process.building import add_node, new_node
from workbench.process.checking import check
from workbench.process.graph import Listing, Process, Wire
from workbench.process.saving import load, save


def sample(name):
    return shared(f"formats/samples/rmp/{name}.rmp")


def of_key(process, key):
    return [node for node in process.root.walk() if node.key == key]


def test_files_in_class_folders_are_cross_validated(tmp_path):
    process = load(sample("v10.3-files-naive-bayes"))
    for row, text in enumerate(bank_corpus().values("text")):
        (folder := tmp_path / ("pos", "neg")[row >= 30]).mkdir(exist_ok=True)
        (folder / f"{row}.txt").write_text(text)
    folders = tuple((name, str(tmp_path / name)) for name in ("neg", "pos"))
    of_key(process, "text:process_document_from_file")[0].parameters["text_directories"] = Listing("list", folders)
    scores = [one.value for one in Run(process).execute().values() if one.value.type_name == "performance"]
    assert scores[0].summary("accuracy")[0] == 1


@pytest.mark.parametrize("name", ["v9.0-data-to-documents", "v9.0-word-list"])
def test_a_sample_runs_once_it_is_pointed_at_data(name, tmp_path):
    process, texts = load(sample(name)), bank_corpus().values("text")
    process.path = tmp_path / "a.rmp"
    for reader in of_key(process, "read_csv") + of_key(process, "read_excel"):
        columns = [value.rsplit(".", 3) for _, value in reader.parameters["data_set_meta_data_information"].entries]
        header = [column[0].replace("\\.", ".") for column in columns]
        rows = [
            [{"integer": n, "real": n / 2}.get(column[2], text) for column in columns] for n, text in enumerate(texts)
        ]
        if reader.key == "read_excel":
            reader.parameters["excel_file"] = str(write_workbook([header, *rows], tmp_path / "a.xlsx"))
        else:
            separator = reader.parameters.get("column_separators", ";")
            (tmp_path / "a.csv").write_text("\n".join(separator.join(map(str, row)) for row in [header, *rows]))
            reader.parameters["csv_file"] = "a.csv"
    for reader in of_key(process, "retrieve"):
        write_result(table(Text=texts, Score=list(range(60))), tmp_path / "data.lwr")
        reader.parameters["repository_entry"] = "data"
    assert [str(problem) for problem in check(process) if problem.blocks] == []
    results = [one.value for one in Run(process).execute().values()] + list(map(read_result, tmp_path.glob("*.lwr")))
    assert any(
        "river" in (one.vectors.vocabulary if one.vectors else one.strings("word") if "word" in one else ())
        for one in results
    )


@pytest.mark.parametrize(
    ("text", "whole", "values"),
    [
        ("[1.0;10;3;linear]", True, "1 4 7 10"),
        ("[1;2;4;linear]", True, "1 2"),
        ("[0;8;2;quadratic]", False, "0 2 8"),
        ("[0.01;1;2;logarithmic]", False, "0.01 0.1 1"),
        ("[0.1;0.3;0.1]", False, "0.1 0.2 0.3"),
        ("[2;4]", True, "2 3 4"),
        ("0,1; 0,5", False, "0,1 0,5"),
        ("a, b,a", False, "a b"),
    ],
)
def test_a_grid_has_rapidminers_values(text, whole, values):
    assert grid(text, whole) == values.split()


def test_a_grid_that_is_too_long_is_refused():
    with pytest.raises(UserError, match="limit is 10,000"):
        grid("[0;1e300;1]", False)


def loop_around(key, inner, source, sink, inner_parameters, **parameters):
    node, inner = new_node(key), new_node(inner)
    node.parameters |= parameters
    inner.parameters |= inner_parameters
    node.subprocesses[0].nodes = [inner]
    node.subprocesses[0].wires = [
        Wire("", source, inner.name, "example set input"),
        Wire(inner.name, "example set output", "", sink),
    ]
    return node


@pytest.mark.parametrize(
    ("key", "port"), [("concurrency:loop_parameters", "output 1"), ("loop_parameters", "result 1")]
)
def test_a_sweep_appends_its_tables_with_what_varied(key, port):
    node = loop_around(key, "sample", "input 1", port, {}, parameters="Sample.sample size=2, 3")
    assert run_node(node, {"input 1": bank_corpus()}, threads=2)[port].values("Sample.sample_size") == [2, 2, 3, 3, 3]
    node.parameters["parameters"] = "Sampel.sample_size=2"
    with pytest.raises(OperatorError, match="no operator 'Sampel' inside it, only 'Sample'"):
        run_node(node, {"input 1": bank_corpus()})


def test_the_optimum_and_the_log_of_all_rounds():
    filtering = {"parameter_string": "size < 9", "condition_class": "attribute_value_filter"}
    grids = Listing("list", (("Filter Examples.parameter_string", "size < 5, size < 41, size < 11"),))
    node = loop_around(
        "concurrency:optimize_parameters_grid",
        "filter_examples",
        "input 1",
        "performance",
        filtering,
        parameters=grids,
        criterion="size",
    )
    process = Process()
    reader = add_node(process, process.graph, "log_to_data")
    (log := new_node("log")).parameters["log"] = (
        "how=operator.Filter Examples.parameter.parameter_string; mean=operator.Filter Examples.value.size"
    )
    node.subprocesses[0].nodes.append(log)
    process.graph.nodes.insert(0, node)
    process.graph.wires = [
        Wire("", "in", node.name, "input 1"),
        Wire(node.name, "parameter set", "", "all"),
        Wire(reader.name, "exampleSet", "", "log"),
    ]
    run = Run(process)
    results = run.run_graph(run.process.graph, {"in": run.keep(bank_corpus())})
    assert results["all"].value.values("size") == [20, 5, 2]
    assert results["log"].value.table.to_pydict() == {"how": ["size < 5", "size < 41", "size < 11"], "mean": [2, 20, 5]}


def test_a_loop_over_values_sets_its_macro_only_inside():
    filtering = {"parameter_string": "genre = %{loop_value}", "condition_class": "attribute_value_filter"}
    node = loop_around(
        "concurrency:loop_values", "filter_examples", "input 1", "output 1", filtering, attribute="genre"
    )
    rows = bank_corpus().take([59, 0, 58])
    assert run_node(node, {"input 1": rows}, process := Process(), threads=2)["output 1"].values("size") == [59, 58, 0]
    assert not process.macros


def test_an_error_in_a_loop_names_its_round():
    filtering = {"parameter_string": "size > %{loop_value}", "condition_class": "attribute_value_filter"}
    node = loop_around(
        "concurrency:loop_values", "filter_examples", "input 1", "output 1", filtering, attribute="bound"
    )
    with pytest.raises(UserError, match="in the round with loop_value = few"):
        run_node(node, {"input 1": table(size=[1, 2], bound=["1", "few"])})


def test_a_file_that_each_round_replaces_is_pointed_out(tmp_path):
    writing = {"csv_file": str(tmp_path / "part.csv")}
    node = loop_around("concurrency:loop_values", "write_csv", "input 1", "output 1", writing, attribute="genre")
    node.subprocesses[0].wires = [
        Wire("", "input 1", "Write CSV", "input"),
        Wire("Write CSV", "through", "", "output 1"),
    ]
    events = []
    run_node(node, {"input 1": table(genre=["a", "b"])}, listener=events.append)
    said = [event.summary for event in events if "wrote" in getattr(event, "summary", "")]
    assert ["replaced" in summary for summary in said] == [False, True]


def test_a_loop_over_files_sees_a_changed_and_a_new_file(tmp_path):
    (tmp_path / "in").mkdir()
    process, reader = Process(path=tmp_path / "a.rmp"), new_node("read_csv")
    loop = add_node(process, process.graph, "concurrency:loop_files")
    loop.parameters |= {"directory": "in", "filter_by_glob": "*.CSV"}
    reader.parameters["csv_file"] = "%{file_path}"
    loop.subprocesses[0].nodes, loop.subprocesses[0].wires = [reader], [Wire(reader.name, "output", "", "output 1")]
    process.graph.wires = [Wire(loop.name, "output 1", "", "result 1")]
    process = load(save(process, tmp_path / "a.rmp").path)
    for name, value, expected in (("b", 1, [1]), ("b", 2, [2]), ("a", 3, [3, 2])):
        write_table(table(n=[value], word=["x"]), tmp_path / f"in/{name}.csv")
        found = Run(process, Cache()).execute()["result 1"].value
        assert found.values("n") == expected
    assert found.values("file") == ["a.csv", "b.csv"]


def test_documents_go_to_data_as_their_tokens():
    documents = call("text:data_to_documents", table(text=["The river bank."], genre=["x"]))
    found = call("text:documents_to_data", [vectorize(documents)], text_attribute="stems", label_attribute="genre")
    assert (found.values("stems"), found.with_role("label").name, found.tokens) == (["river bank"], "genre", None)


def test_the_newer_keys_do_the_same_work():
    rows = call("blending:generate_columns", bank_corpus(2), function_descriptions=[("n", "size + 1")])
    rows = call(
        "blending:set_role", call("blending:rename", rows, names=[("genre", "kind")]), set_roles=[("kind", "label")]
    )
    rows = call(
        "blending:select_attributes",
        rows,
        type="exclude attributes",
        attribute_filter_type="a subset",
        select_subset="size␞date␞kind",
    )
    assert (list(rows.attributes), rows.values("n")) == (["id", "text", "language", "document", "kind", "n"], [1, 2])


def test_a_stored_model_needs_neither_the_cache_nor_its_source(tmp_path):
    model = bank_model().named({})
    call("store", model, repository_entry=tmp_path / "a.lwr")
    again = call("retrieve", repository_entry=tmp_path / "a.lwr")
    assert again.document_topics().table.equals(model.document_topics().table)
    assert call("apply_model", again, bank_corpus(4)).table.equals(call("apply_model", model, bank_corpus(4)).table)


@pytest.mark.parametrize("group", ["", "document"])
def test_mallets_state_adds_up_to_the_model(tmp_path, group):
    model = bank_model(number_of_topics=3, group=group, alpha=2.0)
    call("corpus:export_mallet_state", model, file=tmp_path / "state.gz")
    header, alpha, beta, *lines = gzip.decompress((tmp_path / "state.gz").read_bytes()).decode().splitlines()
    assert (header, alpha, beta) == ("#doc source pos typeindex type topic", "#alpha : 2.0 2.0 2.0 ", "#beta : 0.1")
    rows, words = np.zeros((30 if group else 60, 3), int), np.zeros_like(model.word_topic_counts)
    for document, _, _, _, word, topic in (line.split(" ") for line in lines):
        rows[int(document), int(topic)] += 1
        words[model.vocabulary.index(word), int(topic)] += 1
    assert (words == model.word_topic_counts).all()
    assert (rows == model.row_topic_counts[:: 2 if group else 1]).all()


def test_ldavis_gets_distributions_and_counts(tmp_path):
    assert apply("corpus:export_ldavis", bank_model(), file=tmp_path / "a.json")["summary"]
    data = json.loads((tmp_path / "a.json").read_text())
    assert np.r_[np.sum(data["topic_term_dists"], axis=1), np.sum(data["doc_topic_dists"], axis=1)] == pytest.approx(1)
    assert sum(data["doc_lengths"]) == sum(data["term_frequency"]) == 720
    assert len(data["vocab"]) == len(data["topic_term_dists"][0])
