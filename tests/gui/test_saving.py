"""A save changes nothing but the place: Undo goes on, results stay, and nothing is computed again."""

from unittest import mock

from support import bank_corpus, chain, write_table

from workbench.gui.runner import State
from workbench.linguistics.formats.annotations import Annotations
from workbench.process.rmp import serialize
from workbench.process.saving import load

QUERY = "corpus:linguistic_query", {"query": "bank"}
ANNOTATE = "corpus:annotate", {"labels": "river, money"}


def start(user, folder):
    (folder / "data").mkdir()
    data = write_table(bank_corpus(), folder / "data/bank.csv")
    user.window.document.start(chain(("read_csv", {"csv_file": data}), QUERY, ANNOTATE))


def save_as(user, path):
    path.parent.mkdir(exist_ok=True)
    with mock.patch("workbench.gui.window.ask_where", return_value=path):
        user.keys("Ctrl+Shift+S")
    assert user.process.path == path


def computed(user):
    user.run()
    return [
        name for name, status in user.window.runner.statuses().items() if status.report and not status.report.cached
    ]


def all_are_done(user):
    statuses = user.window.runner.statuses()
    is_current = all(page.banner.isHidden() for page in user.window.running.pages())
    return is_current and all(statuses[node.name].state is State.DONE for node in user.process.graph.nodes)


def test_saving_computes_nothing_again_and_undo_goes_on(user, tmp_path):
    start(user, tmp_path)
    user.run()
    user.keys("Ctrl+1")
    user.set("Linguistic Query", "context_size", "0")
    user.run()
    user.view.setFocus()
    user.keys("1")
    assert computed(user) == ["Annotate"]
    for path in (tmp_path / "a.rmp", tmp_path / "second/b.rmp", tmp_path / "b.rmp"):
        save_as(user, path)
        assert all_are_done(user)
        assert computed(user) == []
        user.keys("Ctrl+1", "Ctrl+Z")
        assert user.process.node("Linguistic Query").parameters["context_size"] == "1"
        assert user.window.isWindowModified()
        user.keys("Ctrl+Y")
        assert serialize(user.process) == path.read_bytes()
        assert all_are_done(user)
        assert not user.window.isWindowModified()
    user.set("Annotate", "file", "a.annotations.jsonl")  # The file that Save as has left behind.
    assert not all_are_done(user)


def test_after_undo_labels_are_those_beside_the_saved_process(user, tmp_path):
    start(user, tmp_path)
    user.set("Annotate", "labels", "river, loan")
    user.run()
    user.view.setFocus()
    user.keys("1")
    (theirs := tmp_path / "a.annotations.jsonl").write_text("someone else's")
    save_as(user, tmp_path / "a.rmp")
    user.view.setFocus()
    user.keys("2", "Ctrl+1", "Ctrl+Z")
    user.run()
    user.view.setFocus()
    assert user.view.progress.text().startswith("2 of 60")
    user.keys("2")
    assert list(Annotations(tmp_path / "a (2).annotations.jsonl").values["label"].values()) == [
        "river",
        "loan",
        "money",
    ]
    assert theirs.read_text() == "someone else's"


def test_an_operator_that_was_deleted_before_the_save_comes_back_with_its_labels(user, tmp_path):
    start(user, tmp_path)
    Annotations(user.window.document.autosave.folder / "Untitled.annotations.jsonl").set([("r0", "label", "river")])
    user.click(user.node("Annotate"))
    user.keys("Del")
    save_as(user, tmp_path / "a.rmp")
    assert not list(tmp_path.glob("*.jsonl"))
    user.keys("Ctrl+Z", "Ctrl+Y", "Ctrl+Z", "Ctrl+S")
    (labels,) = tmp_path.glob("*.jsonl")
    assert load(tmp_path / "a.rmp").node("Annotate").parameters["file"] == labels.name
    assert list(Annotations(labels).values["label"].values()) == ["river"]
