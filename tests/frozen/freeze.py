"""Writes a file of each format in its present version. One that exists stands for users' files, and stays."""

import json
import sys
import tempfile
from dataclasses import replace
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent))

from encoders import bank_lines, tiny_model
from frozen.values import values_of
from support import aligned_texts, apply, bank_corpus, bank_process, call, table, tcf, vectorize

from workbench.data import stored_file
from workbench.data.collection import Collection
from workbench.data.source_places import SourcePlaces
from workbench.engine import bundle
from workbench.engine.record import run_record
from workbench.engine.scheduler import Run
from workbench.linguistics.corpus.anchoring import LineIndex
from workbench.linguistics.corpus.labelled_lines import LabelledLines
from workbench.linguistics.formats import annotations
from workbench.linguistics.language.encoders.contexts import Context
from workbench.linguistics.models.senses.editing import SenseEditor
from workbench.process.graph import FORMAT_VERSION
from workbench.process.registry import operators
from workbench.process.saving import save

HERE = Path(__file__).parent


def one_of_each(folder):
    rows = vectorize(
        call(
            "set_role",
            call("corpus:lemmatize", bank_corpus(12), replace_words=False),
            attribute_name="genre",
            target_role="label",
        )
    )
    few, two = {"iterations": 5}, {"number_of_factors": 2}
    bayes, texts = (
        call("naive_bayes", rows),
        call("corpus:build_tensor", None, [vectorize(aligned_texts(), ["text:tokenize"])], build_from="aligned texts"),
    )
    read = call("corpus:read_corpus", path=tcf(folder / "a.tcf"), unit="sentence")
    items = (
        rows,
        call("corpus:lda", rows, number_of_topics=2, label_distribution="gompertz", **few),
        call("corpus:dmr", rows, number_of_topics=2, attributes="genre", **few),
        call("corpus:hierarchical_lda", rows, **few),
        *(call(f"corpus:{name}", rows, **two) for name in ("pls", "nmf", "kernel_pca")),
        call("corpus:kernel_pca", rows, random_features=10, **two),
        apply("corpus:distribution_matching", rows.take(range(0, 12, 2)), rows.take(range(1, 12, 2)), **two)["model"],
        apply("singular_value_decomposition", table(a=[1.0, 2.0]))["preprocessing model"],
        call("concurrency:k_means", rows, k=2),
        bayes,
        call("performance", call("apply_model", bayes, rows)),
        texts,
        call("corpus:cross_language_model", texts, **two),
        call(
            "corpus:dedicom", call("corpus:build_tensor", None, [rows], build_from="word bigrams"), number_of_groups=2
        ),
        call("corpus:annotate", rows, file=HERE / "annotations-1.annotations.jsonl"),
        call(
            "corpus:topics_to_tcf",
            call("corpus:lda", vectorize(read), number_of_topics=2, **few),
            file=folder / "a.tcf",
        ),
        replace(bank_corpus(2), source_places=SourcePlaces.of([[(0, 40)], []])),
    )
    return Collection(items, tuple(item.describe() for item in items))


def senses(folder):
    """Also writes the decisions behind them."""
    file, lines = HERE / f"senses-{annotations.VERSION}.senses.jsonl", bank_lines(24)
    editor = SenseEditor(call("corpus:find_senses", lines, encoder="words", number_of_senses=2, decisions=file), file)
    for row, name in ((0, "shore"), (23, "lender")):
        editor.describe(editor.model.main_topics[row], name, f"a {name}")
    editor.move([1], -1)
    editor.star([2])
    halves = lines.take(range(12)), lines.take(range(12, 24))
    change = apply("corpus:meaning_change", *halves, encoder="words")["model"]
    finding = operators()["corpus:find_senses"](encoder="folder", model_folder=tiny_model(folder / "tiny"))
    vectors = finding.encoded([Context("the", "bank", "")], ["en"], lambda share: None)
    items = editor.model, change, *vectors
    return Collection(items, tuple(item.describe() for item in items))


def regions(folder):
    lines = ['<text id="a">', "<s>", "See\tVB\tsee\tO", '<name type="place">', "Rome\tNP\tRome\tB", "</name>", "</s>"]
    (path := folder / "a.vrt").write_text("\n".join([*lines, "</text>", ""]))
    rows = call("corpus:read_corpus", path=path).in_memory()
    return Collection((rows,), (rows.describe(),))


def figure(folder):
    bars = call("corpus:bar_chart", bank_corpus(4), category="genre")
    chart = call("corpus:figure", bars, heading="Genres", width=8.5, greyscale=True, wording=(("Rows", "Texts"),))
    return Collection((chart,), (chart.describe(),))


def freeze(make, path):
    if not path.exists():
        with tempfile.TemporaryDirectory() as spare:
            stored_file.write_result(make(Path(spare)), path)
        items = (json.dumps(item, ensure_ascii=False) for item in values_of(stored_file.read_result(path)))
        path.with_suffix(".values.json").write_text("[\n" + ",\n".join(items) + "\n]\n", "utf-8")


if __name__ == "__main__":
    freeze(one_of_each, HERE / f"results-{stored_file.VERSION}.lwr")
    freeze(senses, HERE / f"results-{stored_file.VERSION}-senses.lwr")
    freeze(regions, HERE / f"results-{stored_file.VERSION}-regions.lwr")
    freeze(figure, HERE / f"results-{stored_file.VERSION}-figure.lwr")
    with tempfile.TemporaryDirectory() as spare:
        if not (path := HERE / f"annotations-{annotations.VERSION}.annotations.jsonl").exists():
            hits = call("corpus:linguistic_query", bank_corpus(4), query="bank")
            LabelledLines(LineIndex(hits), path).set([(0, "label", "shore"), (3, "label", "lender"), (3, "note", "ü")])
        process = bank_process(Path(spare))
        if not (path := HERE / f"process-{FORMAT_VERSION}.rmp").exists():
            path.write_bytes(save(process, process.path).path.read_bytes())
        if not (path := HERE / f"bundle-{bundle.VERSION}.zip").exists():
            (run := Run(process)).execute()
            bundle.write_bundle(process, run_record(run) | {"system": "Linux"}, path)
