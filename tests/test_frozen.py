"""What users stored with a released version opens whole. `frozen/freeze.py` made these files."""

import dataclasses
import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from unittest import mock

import numpy as np
import pytest
from encoders import bank_lines
from frozen.values import values_of
from support import ROOT, bank_corpus, call, corpus, vectorize, words, workbench, write_table

from operators.shared.fetches import Fetches
from workbench.data import stored_file
from workbench.data.steps import STEP_KINDS
from workbench.data.stored_file import read_result, write_result
from workbench.engine import bundle
from workbench.engine.scheduler import Run
from workbench.errors import UserError
from workbench.linguistics.formats import annotations
from workbench.process.graph import FORMAT_VERSION
from workbench.process.registry import operators
from workbench.process.saving import load
from workbench.storage.classes import BY_NAME, Renamed, storable
from workbench.storage.layouts import present_layout
from workbench.storage.parts import Parts
from workbench.storage.sketches import sketch

FROZEN = ROOT / "tests/frozen"
assert operators()  # Loading them registers their result types.


def same(found, expected):
    if isinstance(expected, dict):  # A later version may add columns and sheets.
        return all(name in found and same(found[name], own) for name, own in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(same, found, expected))
    return found == (pytest.approx(expected, 1e-6, 1e-9, nan_ok=True) if isinstance(expected, float) else expected)


def described_classes(description):
    """The name, version and fields of each class in a stored value."""
    if "class" in description:
        yield description["class"], description.get("version", 1), frozenset(description["fields"])
    for inner in [*description.get("fields", {}).values(), *description.get("tuple", ())]:
        yield from described_classes(inner)


def frozen_classes():
    for path in FROZEN.glob("results-*.lwr"):
        with zipfile.ZipFile(path) as archive:
            yield from described_classes(json.loads(archive.read("result.json"))["value"])


@pytest.mark.parametrize("path", sorted(FROZEN.glob("results-*.lwr")), ids=lambda path: path.stem)
def test_stored_results_have_the_values_that_they_had(path):
    collection = read_result(path)
    assert tuple(item.describe() for item in collection.items) == collection.titles
    assert all(item.sheets() for item in collection.items if item.type_name != "line vectors")
    expected = json.loads(path.with_suffix(".values.json").read_text("utf-8"))
    for item, found, own in zip(collection.items, values_of(collection), expected, strict=True):
        for title, sheet in own.items():
            assert same(found[title], sheet), (item.type_name, title)
    if path.stem[-1].isdigit():
        assert expected[11]["applied"]["prediction(genre)"] == ["spoken"] * 2 + ["written"] * 2


def test_frozen_structures_and_further_columns_are_still_found():
    (rows,) = read_result(FROZEN / "results-2-regions.lwr").items
    hits = call("corpus:linguistic_query", rows, query='[col4="B"] within <name type="place"/>')
    assert hits.values("match") == ["Rome"]


def test_frozen_decisions_give_their_senses(tmp_path):
    file = shutil.copy(FROZEN / "senses-2.senses.jsonl", tmp_path / "a.jsonl")
    model = call("corpus:find_senses", bank_lines(24), encoder="words", number_of_senses=2, decisions=file)
    assert model.document_topics().values("sense") == ["shore", None, *["shore"] * 10, *["lender"] * 12]
    assert (model.is_starred[2], {one.definition for one in model.senses}) == (True, {"a shore", "a lender"})


def test_every_version_of_every_format_has_a_frozen_file():
    formats = {
        "results-{}.lwr": stored_file.VERSION,
        "bundle-{}.zip": bundle.VERSION,
        "process-{}.rmp": FORMAT_VERSION,
        "annotations-{}.annotations.jsonl": annotations.VERSION,
    }
    names = [name.format(number) for name, latest in formats.items() for number in range(1, latest + 1)]
    assert [name for name in names if not (FROZEN / name).exists()] == []


def test_every_version_of_every_class_is_frozen_and_new_fields_have_defaults():
    frozen = {}
    for name, version, fields in frozen_classes():
        frozen.setdefault((name, version), set()).add(fields)
    for stored in BY_NAME.values():
        if stored.type.__module__.startswith(("workbench.linguistics.corpus", "test")):  # These are only cached.
            continue
        assert [version for version in range(1, stored.version + 1) if (stored.name, version) not in frozen] == [], (
            stored.name
        )
        present = dataclasses.fields(stored.type)
        required = {one.name for one in present if one.default is one.default_factory is dataclasses.MISSING}
        for fields in frozen[stored.name, stored.version]:
            assert required <= fields <= {one.name for one in present}, f"{stored.name} needs an upgrade"


def test_old_tokens_know_their_origin_and_old_steps_equal_new_ones():
    old = read_result(FROZEN / "results-1.lwr").items[0]
    assert old.stepped_tokens is not None
    as_then = {"text:tokenize": {"mode": "non letters"}, "corpus:filter_stopwords": {"drop_numbers": False}}
    new = vectorize(bank_corpus(2), [(step.key, as_then.get(step.key, {})) for step in old.steps])
    assert old.steps == new.steps
    assert "language" in old.steps[0].settings.keys() - new.steps[0].settings.keys()  # It does not apply.
    settings = {"condition": "equals", "string": "a", "regular_expression": "", "case_sensitive": False, "invert": True}
    step = BY_NAME["step"].build(1, {"key": "text:filter_tokens_by_content", "settings": settings})
    assert words(STEP_KINDS[step.key].repeat(step.settings, call("text:tokenize", corpus("a b a c")))) == [["b", "c"]]


@pytest.mark.parametrize("name", ["bundle-1", "bundle-2"])
def test_a_frozen_bundle_replays_to_the_same_results(name):
    done = workbench("replay", FROZEN / f"{name}.zip")
    assert (done.returncode, "same" in done.stdout.splitlines()[0]) == (0, True), done.stdout + done.stderr


@pytest.mark.parametrize(("name", "operator"), [("wrapped", "Read Corpus"), ("models", "LDA")])
def test_the_replay_of_a_result_that_was_wrong_names_the_version_and_the_operator(name, operator):
    done = workbench("replay", FROZEN / f"bundle-1-{name}.zip")
    assert done.returncode == 1
    assert f"The first operator that differs is '{operator}'" in done.stdout
    assert f"Version 0.2.0 has changed '{operator}'" in done.stdout
    assert "CHANGELOG.md" in done.stdout


def test_the_changelog_names_every_operator_whose_results_have_changed():
    sections = dict(re.findall(r"^## (\S+)\n(.*?)(?=^## |\Z)", (ROOT / "CHANGELOG.md").read_text("utf-8"), re.M | re.S))
    revised = [(one.title, revision.version) for one in operators().values() for revision in one.revisions]
    assert revised
    assert [title for title, version in revised if title not in " ".join(sections[version].split())] == []


LATER_VERSION = """
import importlib.machinery

CHANGES = {
    "workbench.data.example_set": ("    tokens: Tokens | None = None\\n", "    marks: Tokens | None = None\\n"),
    "workbench.linguistics.models.topic_model": (
        "    beta: float\\n", "    rounds: int = field(default=7, kw_only=True)\\n"
    ),
    "operators.text.transform_cases": (
        '    icon = "cases"\\n', '    style = Choice("plain", ("plain",), help="New.")\\n'
    ),
    "operators.sources.read_table": ("import regex\\n", FILLS_THE_LAYER),
}
usual = importlib.machinery.SourceFileLoader.get_code


def get_code(loader, name):
    if name not in CHANGES:
        return usual(loader, name)
    source, (line, added) = loader.get_source(name), CHANGES[name]
    assert line in source
    return compile(source.replace(line, line + added, 1), loader.path, "exec")


importlib.machinery.SourceFileLoader.get_code = get_code
"""
FILLS_THE_LAYER = """
import dataclasses
from workbench.data.tokens import Tokens
from workbench.process import Operator

def apply(self, usual=Operator.apply, **inputs):
    outputs = usual(self, **inputs)
    if self.key == "read_csv":
        marks = Tokens.of([[(0, 1, "new")]] * len(outputs["output"]))
        outputs["output"] = dataclasses.replace(outputs["output"], marks=marks)
    return outputs

Operator.apply = apply
"""
OPENS = """
import dataclasses
import sys
from pathlib import Path
from workbench import api
from workbench.data.stored_file import read_result, write_result

read = api.call("read_csv", csv_file=sys.argv[2])["output"]
rows, model = read_result(Path(sys.argv[1])).items[:2]
marked = dataclasses.replace(rows, marks=read.take(range(12)).marks)
print(rows.marks, model.rounds, read.take([1, 0, 1]).marks.words_of(2))
print(len(api.call("append", rows, marked)["merged set"].marks))
write_result(model, Path(sys.argv[3]))
"""


def test_a_version_with_a_new_field_layer_and_parameter_opens_and_replays_the_frozen_files(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(f"FILLS_THE_LAYER = {FILLS_THE_LAYER!r}\n{LATER_VERSION}")
    later = {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}
    for name in ("bundle-1", "bundle-2"):
        done = workbench("replay", FROZEN / f"{name}.zip", **later)
        assert (done.returncode, "same" in done.stdout) == (0, True), done.stdout + done.stderr
    files = FROZEN / "results-1.lwr", write_table(bank_corpus(), tmp_path / "a.csv"), tmp_path / "later.lwr"
    command = [sys.executable, "-c", OPENS, *map(str, files)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", env=os.environ | later, timeout=300)
    assert done.stdout.splitlines() == ["None 7 ['new']", "12"], done.stderr
    with pytest.raises(UserError, match="newer version"):
        read_result(tmp_path / "later.lwr")


def test_a_renamed_field_changes_neither_a_value_nor_its_sketch():
    @storable("test span")
    @dataclasses.dataclass
    class Old:
        first: int
        last: int

    layout, then = present_layout(), sketch(Old(1, 2))

    @storable("test span", Renamed(first="start"))
    @dataclasses.dataclass
    class New:
        last: int
        start: int
        step: int = 1

    assert Parts().read({"class": "test span", "fields": {"first": {"json": 1}, "last": {"json": 2}}}) == New(2, 1)
    assert sketch(New(2, 1, 5), layout) == then != sketch(New(1, 2), layout)


def test_a_process_annotations_and_fetched_hits_open(tmp_path):
    process = load(FROZEN / "process-1.rmp")
    process.path = write_table(bank_corpus(), tmp_path / "bank.csv").with_name("a.rmp")
    packed, record, _ = bundle.unpack(FROZEN / "bundle-1.zip", tmp_path / "unpacked")
    for one in (process, packed):
        model = Run(one).execute()["result 1"].value
        assert model.describe() == "2 topics, 16 words, 60 rows"
        assert {frozenset(model.headline(topic, 8).split(", ")) for topic in (0, 1)} == {
            frozenset("river water fish shore reeds boat mud willow".split()),
            frozenset("money loan credit deposit vault cheque debt teller".split()),
        }
    assert list(record["files"]) == ["data/1/bank.csv"]
    copies = shutil.copytree(FROZEN, tmp_path / "frozen")
    labelling = call("corpus:annotate", bank_corpus(3), file=copies / "annotations-1.annotations.jsonl")
    assert labelling.labelled.values("label") == ["shore", None, None]
    with mock.patch.object(Fetches, "client", side_effect=AssertionError("It would ask the service.")):
        hits = call(
            "corpus:linguistic_query", data_source="DWDS", query="Haus", fetched=copies / "fetched-1.fetched.jsonl"
        )
    assert hits.values("id") == ["d3d077a6cb1e3846:4-8", "d62286d1ce425d90:4-8"]
    assert hits.values("text") == ["Davor. Das Haus steht. Danach.", "Davor. Das Haus brennt. Danach."]
    assert (hits.values("match"), hits.values("date")) == (["Haus"] * 2, ["1901-02-03", "1902-02-03"])


def test_frozen_labels_follow_their_lines_into_a_renumbered_table(tmp_path):
    file = shutil.copy(FROZEN / "annotations-2.annotations.jsonl", tmp_path / "a.jsonl")
    rows = corpus(*bank_corpus(4).values("text")[::-1])
    labelled = call("corpus:annotate", call("corpus:linguistic_query", rows, query="bank"), file=file).labelled
    assert labelled.values("label") == ["lender", None, None, "shore"]
    assert labelled.values("note") == ["ü", None, None, None]


def rewritten(source, target, change):
    with zipfile.ZipFile(source) as old, zipfile.ZipFile(target, "w") as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return target


def test_a_damaged_a_forged_and_a_newer_result_are_named(tmp_path):
    good, bad = FROZEN / "results-1.lwr", tmp_path / "bad.lwr"
    bad.write_bytes(good.read_bytes()[:3000])
    with pytest.raises(UserError, match="damaged"):
        read_result(bad)
    with pytest.raises(UserError, match="has changed"):
        read_result(rewritten(good, bad, lambda name, content: content + b" " * name.endswith("npy")))
    with pytest.raises(UserError, match="newer version"):
        read_result(
            rewritten(good, bad, lambda name, content: json.dumps({"version": 3}) if name.endswith("json") else content)
        )
    rows = read_result(good).items[0]
    write_result(
        dataclasses.replace(rows, vectors=dataclasses.replace(rows.vectors, words=rows.vectors.words + np.int32(999))),
        bad,
    )
    with pytest.raises(UserError, match="do not fit together"):
        read_result(bad)
