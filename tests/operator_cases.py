"""Settings and inputs with which each operator runs. A new one needs at most an entry in `settings_for`."""

from support import (
    ROOT,
    aligned_texts,
    bank_corpus,
    bank_workbook,
    call,
    dwds_export,
    germanet,
    lmf,
    run_node,
    table,
    tcf,
    tei,
    vectorize,
    wiktionary,
    write_table,
)

from workbench.data.attributes import Attribute, Kind
from workbench.files import shipped
from workbench.process import TOKENS, WORD_VECTORS
from workbench.process.building import new_node
from workbench.process.graph import Process, Wire

BY_PORT = {
    "relations": table(**{"word": ["river", "money"], "related word": ["water", "loan"]}),
    "senses": table(sense=["side", "lender"], definition=["of a river", "for money"]),
}


SWEEPS = [
    "loop_parameters",
    "concurrency:loop_parameters",
    "optimize_parameters_grid",
    "concurrency:optimize_parameters_grid",
]


def settings_for(key, folder):
    (folder / "bank.xml").write_text(tei("<p>Die Bank am Fluss.</p><p>Die Bank gibt Kredit.</p>"), encoding="utf-8")
    return {
        "read_csv": {"csv_file": write_table(bank_corpus(), folder / "bank.csv")},
        "corpus:tei_query": {"file": folder / "bank.xml", "query": "Bank", "sample_size": 1},
        "corpus:linguistic_query": {"query": "bank", "sample_size": 20},
        "read_excel": {"excel_file": bank_workbook(folder / "bank.xlsx")} if key == "read_excel" else {},
        "corpus:read_corpus": {"path": folder / "bank.xml"},
        "corpus:read_dwds_export": {"file": dwds_export(folder / "export.csv")},
        "corpus:wordnet": {"word_net_resource": lmf(folder / "net.xml"), "query": "bank, slope"},
        "corpus:germanet": {"folder": germanet(folder / "germanet"), "query": "Bank"},
        "corpus:read_dictionary": {"file": wiktionary(folder / "words.jsonl"), "query": "bank"},
        **{f"corpus:{name}": {"encoder": "words"} for name in ("find_senses", "assign_senses")},
        "corpus:meaning_change": {"encoder": "words", "number_of_words": 1},
        **{f"corpus:{name}": {"query": "bank"} for name in ("word_profiles", "count_hits", "dispersion_plot")},
        "corpus:frequency_over_time": {"query": "river; money"},
        "write_csv": {"csv_file": folder / "out.csv"},
        "write_excel": {"excel_file": folder / "out.xlsx"},
        "set_role": {"attribute_name": "genre"},
        "rename": {"old_name": "size", "new_name": "length"},
        "sort": {"attribute_name": "genre"},
        "sample": {"sample_size": 10},
        "filter_examples": {"parameter_string": "date < 1900"},
        "generate_attributes": {"function_descriptions": "double=2 * size"},
        "aggregate": {"group_by_attributes": "genre", "aggregation_attributes": "size=average"},
        **{f"corpus:{name}": {"iterations": 20} for name in ("lda", "dmr", "hdp", "hierarchical_lda", "plsa")},
        "corpus:variational_lda": {"iterations": 5},
        "corpus:lda_word_features": {"iterations": 20, "number_of_word_groups": 2},
        "corpus:compare_topic_models": {"iterations": 20, "numbers_of_topics": "2 3"},
        "corpus:evaluate_senses": {"attribute": "genre"},
        **{f"corpus:{name}": {"path": folder / "dfr"} for name in ("export_dfr_browser", "write_document_reference")},
        **{f"corpus:{name}": {"number_of_factors": 3} for name in ("distribution_matching", "compare_adaptation")},
        "text:filter_tokens_by_content": {"string": "r"},
        "text:filter_stopwords_dictionary": {"file": shipped("processes") / "data/formulae.txt"},
        "text:replace_tokens": {"replace_dictionary": "th=t"},
        "text:process_document_from_file": {
            "text_directories": f"all={shipped('processes') / 'data'}",
            "prune_method": "none",
        },
        "corpus:filter_by_list": {"words": "river"},
        "corpus:build_tensor": {"from": "document", "to": "genre"},
        "corpus:cross_language_model": {"number_of_factors": 5},
        "corpus:evaluate_retrieval": {"aligned_by": "verse"},
        "corpus:induce_parts_of_speech": {"number_of_classes": 3},
        "corpus:export_mallet_state": {"file": folder / "state.gz"},
        "corpus:export_ldavis": {"file": folder / "vis.json"},
        "corpus:topics_to_tcf": {"file": tcf(folder / "a.tcf")},
        "store": {"repository_entry": folder / "kept"},
        "retrieve": {"repository_entry": ROOT / "tests/frozen/results-1.lwr"},
        "set_macro": {"macro": "a"},
        "log": {"log": "seed=operator.Process.parameter.random_seed"},
        "concurrency:loop_files": {"directory": shipped("processes") / "data"},
        **{key: {"attribute": "genre"} for key in ["concurrency:loop_values", "loop_values"]},
        **{key: {"parameters": "Sample.sample_size=3, 5"} for key in SWEEPS[:2]},
        **{key: {"parameters": "Sample.sample_size=3, 5", "criterion": "size"} for key in SWEEPS[2:]},
        "blending:set_role": {"set_roles": "genre=label"},
        "blending:sort": {"sort_by": "size=descending"},
        "blending:rename": {"rename attributes": "size=length"},
        "blending:generate_columns": {"function_descriptions": "double=2 * size"},
        "corpus:scatter_chart": {"x": "date", "y": "size"},
        "corpus:line_chart": {"x": "date", "y": "size"},
        "corpus:bar_chart": {"category": "genre"},
    }.get(key, {})


def samples_of(plain, model, folder, word="bank"):
    """Inputs of every kind, made from these texts and a topic model of them."""
    labelled = vectorize(plain.with_columns({Attribute("label", Kind.NOMINAL, "label"): plain.values("genre")}))
    predicted = call("apply_model", call("naive_bayes", labelled), labelled)
    by_need = {TOKENS.name: call("text:tokenize", plain), WORD_VECTORS.name: vectorize(plain)}
    by_port = dict.fromkeys(["training set", "source", "target"], labelled) | {"labelled data": predicted}
    by_key = dict.fromkeys(["singular_value_decomposition", "corpus:mmd", "concurrency:k_means", "k_means"], labelled)
    by_key |= dict.fromkeys(["concurrency:cross_validation", "x_validation"], labelled)
    aligned = call(
        "corpus:build_tensor", None, [vectorize(aligned_texts(), ["text:tokenize"])], build_from="aligned texts"
    )
    space = call("corpus:cross_language_model", aligned, number_of_factors=5)
    by_key |= {
        "corpus:cross_language_model": aligned,
        "corpus:evaluate_retrieval": call("apply_model", space, aligned_texts()),
    }
    by_key[("corpus:project_documents", "example set")] = aligned_texts()
    by_key["corpus:dedicom"] = call("corpus:build_tensor", None, [labelled], build_from="word bigrams", slice="genre")
    by_key["corpus:find_senses"] = call("corpus:linguistic_query", plain, query=word)
    by_key["corpus:figure"] = call("corpus:bar_chart", plain, category="genre")
    by_key["text:wordlist_to_data"] = table(word=["river"])
    read = call("corpus:read_corpus", path=tcf(folder / "a.tcf"), unit="sentence")
    by_key["corpus:topics_to_tcf"] = call("corpus:lda", vectorize(read), number_of_topics=2, iterations=5)
    return by_need | by_port | by_key | BY_PORT, [plain, model, call("corpus:lsa", labelled), space]


def inputs_for(operator, samples):
    """By the operator's key, the port's name, what the port needs, or else its type."""
    named, by_type = samples
    return {
        port.names([])[0]: next(
            filter(
                None,
                map(named.get, (operator.key, (operator.key, port.name), port.name, port.needs and port.needs.name)),
            ),
            None,
        )
        or next(v for v in by_type if isinstance(v, port.type))
        for port in operator.inputs
        if not port.optional or port.numbered or (port is operator.inputs[0] and port.needs)
    }


def node_for(operator, folder):
    node = new_node(operator.key)
    node.parameters |= {key: str(value) for key, value in settings_for(operator.key, folder).items()}
    if node.subprocesses and not node.subprocesses[0].nodes:  # A loop: it repeats a sample.
        graph, inside = node.subprocesses[0], operator.subprocesses[0]
        graph.nodes.append(sample := new_node("sample"))
        sample.parameters["sample_size"] = "4"
        graph.wires = [Wire("", inside.sources[0].names([])[0], sample.name, "example set input")]
        graph.wires += [Wire(sample.name, "example set output", "", port.names([])[0]) for port in inside.sinks]
    return node


def run(operator, inputs, folder, **options):
    return run_node(node_for(operator, folder), inputs, Process(path=folder / "test.rmp"), **options)
