import docx
import numpy as np
import pytest
from encoders import bank_lines
from lxml import html
from scipy.stats import binomtest
from support import apply, bank_corpus, bank_model, call, corpus, table

from workbench.errors import UserError
from workbench.linguistics.corpus.table_lines import as_concordance
from workbench.linguistics.formats.entries import WRITERS
from workbench.linguistics.models.senses.editing import SenseEditor
from workbench.linguistics.models.senses.entry import entry_of


@pytest.fixture
def run(tmp_path, tiny):
    def outputs(lines=None, **settings):
        own = {"decisions": tmp_path / "a.senses.jsonl"} | tiny | settings
        return apply("corpus:find_senses", bank_lines() if lines is None else lines, **own)

    return outputs


@pytest.fixture
def editor(run, tmp_path):
    return SenseEditor(run()["model"], tmp_path / "a.senses.jsonl")


def state(model):
    return model.senses, model.document_topics().table.to_pylist(), model.is_starred.tolist(), model.tally


def name_both(editor):
    for row, name in ((0, "shore"), (59, "lender")):
        editor.describe(editor.model.main_topics[row], name, f"a {name}")


def test_every_decision_is_saved_replayed_undone_and_redone(editor, run):
    decisions = [
        lambda: editor.move([0, 1], editor.model.main_topics[59]),
        lambda: editor.describe(0, "first", "one"),
        lambda: editor.add([5]),
        lambda: editor.star([7]),
        lambda: editor.move([9], -1),
        lambda: editor.split(1),
        lambda: editor.confirm([editor.drawn_row()], is_drawn=True),
        lambda: editor.merge([0, 2]),
        lambda: editor.regroup(1),
        lambda: editor.release([0]),
        editor.start_afresh,
    ]
    states = [state(editor.model)]
    for decide in decisions:
        decide()
        states.append(state(editor.model))
        assert states[-2] != states[-1] == state(run()["model"])
    for earlier in states[-2::-1]:
        editor.undo()
        assert state(editor.model) == earlier
    assert state(run()["model"]) == states[0]
    for later in states[1:]:
        editor.redo()
        assert state(editor.model) == later


def test_the_model_learns_from_a_few_lines_and_leaves_checked_ones(run, tmp_path):
    editor = SenseEditor(run(number_of_senses=1)["model"], tmp_path / "a.senses.jsonl")
    editor.confirm([0, 1, 2, 45])
    new = editor.add([30, 31, 32, 33, 34])
    senses = editor.model.main_topics
    assert (senses[45], set(senses[:30])) == (0, {0})
    assert (senses[30:] == new).sum() >= 25
    assert not editor.model.is_checked[editor.doubtful_rows()].any()


def test_a_new_sense_does_not_swallow_the_one_that_it_came_from(run, tmp_path):
    editor = SenseEditor(run(number_of_senses=1)["model"], tmp_path / "a.senses.jsonl")
    new = editor.add(range(30, 50))
    assert set(editor.model.main_topics[:30]) == {0}
    assert (editor.model.main_topics[50:] == new).sum() >= 8


def test_each_sample_keeps_its_random_check(editor, run, tmp_path):
    editor.confirm([editor.drawn_row()], is_drawn=True)
    other = SenseEditor(run(bank_lines().take(range(10, 50)))["model"], tmp_path / "a.senses.jsonl")
    for _ in range(2):
        other.confirm([other.drawn_row()], is_drawn=True)
    assert (run()["model"].tally, other.model.tally) == ((1, 0), (2, 0))


@pytest.mark.parametrize("change", [{}, {"encoder": "words"}, {"number_of_senses": 2}])
def test_decisions_hold_for_another_sample_and_method(change, editor, run):
    name_both(editor)
    editor.move([3], -1)
    texts = [*bank_corpus(40, seed=1).values("text"), bank_corpus().values("text")[3]]
    lines = run(call("corpus:linguistic_query", corpus(*texts), query="bank"), **change)["lines"]
    assert lines.values("sense") == ["shore"] * 20 + ["lender"] * 20 + [None]


def test_decisions_hold_in_a_wider_context(run, tmp_path):
    rows = corpus(*(f"It was so. {text} Nobody came." for text in bank_corpus().values("text")))
    narrow, wide = (call("corpus:linguistic_query", rows, query="bank", context_size=size) for size in (0, 1))
    editor = SenseEditor(run(narrow)["model"], tmp_path / "a.senses.jsonl")
    name_both(editor)
    editor.confirm([0, 1, 2])
    editor.move([3], editor.model.main_topics[59])
    lines = run(wide)["lines"]
    assert (lines.values("sense")[3], lines.values("status")[3]) == ("lender", "checked")
    assert lines.values("sense")[:30].count("shore") > 20


def test_only_lines_drawn_by_lot_count_for_the_estimate(editor):
    editor.move([editor.doubtful_rows()[0]], -1)
    assert editor.model.estimate() == ""
    for turn in range(20):
        row = editor.drawn_row()
        editor.move([row], -1 if turn < 5 else editor.model.main_topics[row], is_drawn=True)
    low, high = binomtest(5, 20).proportion_ci(method="wilson")
    assert editor.model.estimate() == (
        "Random check: 5 of 20 wrong. So about 10 of the 39 unchecked lines are wrong "
        f"(95% interval: {int(39 * low)} to {int(np.ceil(39 * high))})."
    )


def test_shares_and_charts_follow_the_users_senses(editor, run):
    name_both(editor)
    editor.move(range(10), -1)
    outputs = run()
    assert dict(zip(*map(outputs["senses"].values, ("sense", "share")), strict=True)) == {"shore": 0.4, "lender": 0.6}
    marks = call("corpus:topics_over_time", outputs["model"]).marks()
    assert {mark["series"] for mark in marks} == {"shore", "lender"}


def test_topics_are_corrected_as_senses(tmp_path):
    topics, file = bank_model(number_of_topics=3), tmp_path / "a.senses.jsonl"
    editor = SenseEditor(call("corpus:topics_to_senses", topics, decisions=file), file)
    assert editor.model.main_topics.tolist() == np.unique(topics.main_topics, return_inverse=True)[1].tolist()
    editor.merge(range(editor.model.topic_count))
    assert call("corpus:topics_to_senses", topics, decisions=file).sizes.tolist() == [60]


def test_the_entry_has_the_users_words_as_text(editor, tmp_path):
    name_both(editor)
    editor.describe(shore := editor.model.main_topics[0], "<b>shore</b>", "land & water\x0b")
    editor.star([17])
    editor.confirm([editor.model.first_row(shore)])
    for suffix, write in WRITERS.items():
        write(entry_of(editor.model), tmp_path / f"entry{suffix}")
    page, document = html.parse(tmp_path / "entry.html").getroot(), docx.Document(tmp_path / "entry.docx")
    for text in (page.text_content(), "\n".join(one.text for one in document.paragraphs)):
        for part in ("<b>shore</b>", "land & water", "30 lines, 50.0%", bank_corpus().values("text")[17]):
            assert part in text
        assert (text.count("First attestation:"), text.count("First attestation (unchecked):")) == (1, 1)
    assert len(page.findall(".//img")) == len(document.inline_shapes) == 2


def test_a_damaged_file_of_decisions_is_named_and_kept(editor, run, tmp_path):
    name_both(editor)
    file = tmp_path / "a.senses.jsonl"
    file.write_text(damaged := file.read_text("utf-8").replace('"number"', '"nr"'), "utf-8")
    with pytest.raises(UserError, match="are damaged"):
        run()
    assert file.read_text("utf-8") == damaged


def test_a_word_in_another_letter_case_has_senses_of_its_own(editor, run):
    name_both(editor)
    rows = corpus(*(text.replace("bank", "Bank") for text in bank_corpus(40, seed=1).values("text")))
    model = run(call("corpus:linguistic_query", rows, query="bank"))["model"]
    assert (model.evidence.word, model.topic_names) == ("Bank", ["", ""])


def test_a_users_own_columns_are_cited(run):
    own = table(left=["She robbed a"], hit=["bank"], right=["in town."], Jahr=[1850], Quelle=["Courier"])
    (example,) = run(as_concordance(own, "left", "hit", "right"))["model"].examples(0, 1)
    assert example.citation == "1850, Courier"


def test_sliding_there_and_back_or_undoing_a_series_changes_nothing(run, tmp_path):
    editor = SenseEditor(run(bank_lines(200))["model"], tmp_path / "a.senses.jsonl")
    editor.regroup(4)
    editor.merge([0, 3])
    editor.confirm([editor.drawn_row()], is_drawn=True)
    before = state(editor.model)
    for count in (3, 4):
        editor.regroup(count)
    assert state(editor.model) == before
    for counts in ((3, 2, 1), (3, 5), (5, 6, 2)):
        for count in counts:
            editor.regroup(count)
        editor.undo()
        assert state(editor.model) == before, counts


def test_the_random_check_does_not_vouch_for_another_encoder(editor, run):
    editor.confirm([editor.drawn_row()], is_drawn=True)
    assert "random check: 0 of 1 wrong" in run()["summary"]
    assert run(encoder="words")["model"].tally == (0, 0)


def test_a_group_that_has_lost_its_lines_is_counted_nowhere(editor, run):
    editor.add([5])
    editor.move([5], editor.model.main_topics[6])
    outputs = run()
    assert outputs["model"].sizes.tolist() == [30, 30, 0]
    assert outputs["summary"].startswith("2 senses")
    assert outputs["senses"].values("lines") == [30, 30]


def test_the_entry_quotes_checked_lines_first_and_numbers_all_senses_alike(editor):
    sense = editor.model.main_topics[0]
    editor.confirm(checked := editor.model.typical_rows(sense)[-3:].tolist())
    assert sorted(one.row for one in editor.model.examples(sense, 3)) == sorted(checked)
    editor.describe(0, "first", "")
    headings = [block.runs[0].text for block in entry_of(editor.model).blocks if block.kind == "heading"]
    assert headings == ["1. first", "2. (Sense 2)"]
