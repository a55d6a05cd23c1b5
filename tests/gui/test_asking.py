"""Asking by clicking. `benchmarks/asking.py` does the same jobs on the whole German corpus, and measures stalls."""

import tarfile

import jobs
import numpy as np
import pypdfium2
import pytest
from jobs import open_cell, page, press, search
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QLabel, QMessageBox, QTabBar
from support import (
    bank_corpus,
    bank_process,
    call,
    chain,
    corpus,
    read_rows,
    shared,
    table,
    tei,
    workbench,
    write_table,
)

from workbench.data.arranging import containing
from workbench.errors import UserError
from workbench.gui.panels.examples import Examples, examples
from workbench.linguistics.corpus.corrections import with_other_languages
from workbench.linguistics.corpus.search.writing import in_same_texts
from workbench.linguistics.formats.metadata import as_metadata


@pytest.fixture(scope="module")
def german(tmp_path_factory):
    """Every tenth play, and a few sittings of the parliament."""
    folder = tmp_path_factory.mktemp("german")
    for name in ("gerdracor", "parlamint-at"):
        with tarfile.open(shared(f"corpora/german-diachronic/{name}.tar.xz")) as archive:
            archive.extractall(folder, [one for one in archive if one.isfile()][::10], filter="data")
    return folder


@pytest.fixture
def linguist(new_user, tmp_path):
    """With a small corpus open."""
    (folder := tmp_path / "texts").mkdir()
    for number, row in enumerate(bank_corpus(8).table.to_pylist()):
        (folder / f"{number}.txt").write_text(f"{row['text']} " * 20)
    (folder / "about.csv").write_text("file,date\n" + "".join(f"{n}.txt,{1880 + 5 * n}\n" for n in range(8)))
    jobs.open_corpus(user := new_user(), folder)
    return user


@pytest.fixture
def no_models(monkeypatch):
    monkeypatch.delenv("WORKBENCH_MODELS", raising=False)


def keys(user):
    return [node.key.removeprefix("corpus:") for node in user.process.graph.nodes]


def save(user, path):
    user.answer(path)
    user.keys("Ctrl+S")
    user.settle()


def click_tab(user, bar, place):
    user.click(bar.tabRect(place).center(), bar)
    user.settle()


def back_to_corpus(user):
    user.window.tabs.setCurrentIndex(2)
    user.click(QPoint(5, 5), page(user).head.bar.query)


def test_the_usual_jobs_take_few_steps_and_replay_to_the_same_numbers(new_user, german, tmp_path):
    jobs.open_corpus(user := new_user(), german)
    assert {"period", "genre", "subfolder"} <= set(user.view.overview.tables)
    shown = {}

    def does(job, most, *arguments):
        back_to_corpus(user)
        assert len(list(job(user, *arguments))) <= most
        value = user.view.chart.data if hasattr(user.view, "chart") else user.view.table.examples
        shown[page(user).name, page(user).port] = value
        return value

    decades = does(jobs.frequency_by_decade, 3)
    assert decades.values("period") == sorted(decades.values("period"))
    open_cell(user, user.view.table.grid, busiest := int(np.argmax(decades.values("hits"))))
    assert len(user.view.lines.examples) == decades.values("hits")[busiest] > 3

    assert len(list(jobs.source_of_a_hit(user))) == 1
    line, source = user.view.lines.examples.table.to_pylist()[3], page(user).source.text
    (current,) = source.extraSelections()
    before = source.toPlainText()[: current.cursor.selectionStart()]
    assert before.split()[-3:] == line["text"][: line["start"]].split()[-3:]
    assert current.cursor.selectedText() == line["match"]
    assert len(source.toPlainText()) > 20_000
    assert source.viewport().rect().contains(source.cursorRect())

    assert set(does(jobs.two_words_over_time, 4).values("series")) == {"Bank", "Geld"}
    collocates = does(jobs.collocates_of_two_periods, 5)
    assert min(sum(collocates.values(name)) for name in ("frequency", "other frequency")) > 0
    assert user.view.table.model.heading(4) == "frequency\nBank, 1900–"
    assert len(does(jobs.key_words_of_a_genre, 4)) > 1000
    does(jobs.grey_figure_as_pdf, 5, tmp_path / "figure.pdf")
    click_tab(user, page(user).head.findChild(QTabBar), 0)
    assert "hits" in user.view.table.examples
    click_tab(user, page(user).head.findChild(QTabBar), 1)
    assert user.view.chart.style.heading == "Bank in 200 years"

    save(user, tmp_path / "study.rmp")
    run = workbench("run", tmp_path / "study.rmp", "--out", tmp_path / "out")
    assert run.returncode == 0, run.stderr
    (replayed,) = (tmp_path / "out").rglob("*.pdf")
    assert replayed.read_bytes() == (tmp_path / "figure.pdf").read_bytes()
    pdf = pypdfium2.PdfDocument(replayed)[0]
    assert "Bank in 200 years" in pdf.get_textpage().get_text_range()
    assert np.ptp(pdf.render().to_numpy()[..., :3], axis=2).max() == 0
    written = [path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.suffix in (".csv", ".svg")]
    for (name, port), value in shown.items():
        user.window.running.page_of(name, port)
        if port in ("chart", "figure"):
            user.view.chart.save(tmp_path / "own", "svg")
        else:
            value.exports()[".csv"](tmp_path / "own")
        assert (tmp_path / "own").read_bytes().removeprefix(b"\xef\xbb\xbf") in written, name


def test_metadata_is_taken_from_a_table_corrected_and_undone(linguist, tmp_path):
    user = linguist
    assert user.view.overview.tables["skipped files"].examples.values("file") == ["about.csv"]
    press(user, "Take the metadata from about.csv")
    assert sum(user.view.overview.tables["period"].examples.values("documents")) == 8
    search(user, "bank")
    back_to_corpus(user)
    press(user, "8 documents have no genre: correct…")
    grid = user.view.metadata.table.grid
    user.click(grid.visualRect(grid.model().index(1, 0)).center(), grid.viewport())
    user.fill(user.view.metadata.value, "essay")
    user.keys("Return")
    user.settle()
    assert page(user).name == "Correct Metadata"
    assert ("Correct Metadata", "Linguistic Query") in user.wires()
    assert user.window.running.pages()[1].view.lines.examples.values("genre").count("essay") == 20
    user.view.metadata.attribute.setCurrentText("date")
    user.view.metadata.table.grid.selectAll()
    user.fill(user.view.metadata.value, "soon")
    user.keys("Return")
    assert "not a date" in user.view.metadata.state.text()
    save(user, tmp_path / "study.rmp")
    assert read_rows(tmp_path / "study.metadata.csv") == [{"id": "./1.txt", "attribute": "genre", "value": "essay"}]
    user.window.running.show_output("Correct Metadata")
    user.settle()
    user.press_button("Undo")
    user.settle()
    assert read_rows(tmp_path / "study.metadata.csv") == []


def test_a_query_is_edited_in_place_and_a_wrong_one_changes_nothing(linguist):
    user = linguist
    search(user, '[word="a"')
    assert "not understood" in page(user).head.problem.text()
    search(user, '[colour="red"]')
    assert "colour" in page(user).head.problem.text()
    assert (keys(user), len(user.window.running.pages())) == (["read_corpus"], 1)
    search(user, "bank")
    user.fill(page(user).head.bar.query, "river")
    user.keys("Return")
    user.settle()
    assert (keys(user), page(user).title()) == (["read_corpus", "linguistic_query"], "river")
    assert set(user.view.lines.examples.values("match")) == {"river"}
    user.press_button("Undo")
    user.settle()
    assert (page(user).head.bar.query.text(), len(user.view.lines.examples)) == ("bank", 160)

    user.view.lines.setFocus()
    user.keys("Ctrl+C")
    assert QApplication.clipboard().text() == f"{bank_corpus(8).values('text')[0]} (0.txt)"
    user.fill(user.view.lines.search, "Hit = bank and document = 1.txt")
    user.settle()
    assert len(user.view.lines.model.rows) == 20
    user.fill(user.view.lines.search, "hits = bank")
    user.settle()
    assert "No column is called 'hits'" in user.view.lines.problem.text()
    assert len(user.view.lines.model.rows) == 160
    press(user, "Sample")
    assert "only hides lines" in page(user).head.problem.text()
    user.view.lines.search.clear()

    press(user, "Sample")
    press(user, "Form")  # Of the sample, not of the corpus.
    assert (page(user).title(), user.view.chart.data.values("value")) == ("bank: Bar Chart", [100])
    user.click_mark(user.view.canvas, label="bank")
    assert len(user.view.lines.examples) == 100
    for _ in range(3):
        user.keys("Ctrl+Z")
    assert (keys(user), len(user.window.running.pages())) == (["read_corpus", "linguistic_query"], 2)


def test_results_stand_side_by_side_and_the_process_stays_in_sight(linguist):
    user, tabs = linguist, linguist.window.tabs
    for word in "river water fish shore reeds boat mud willow money".split():
        back_to_corpus(user)
        search(user, word)
    press(user, "Collocates")
    user.press_button("Keep this result beside the others")
    user.settle()
    assert tabs.beside.isVisible()
    assert page(user).title() == "money"
    open_cell(user, tabs.beside.view.table.grid, 0, 2)
    assert page(user).title().startswith("money + ")
    assert tabs.beside.isVisible()
    assert not tabs.fixed_tabs.visibleRegion().isEmpty()
    assert user.window.width() == 1366
    click_tab(user, tabs.fixed_tabs, 1)
    assert page(user) is user.workspace
    places = [(node.x, node.y) for node in user.process.graph.nodes]
    assert len(set(places)) == len(places) == 12


def test_the_start_page_searches_the_sample_corpus_and_the_examples(new_user):
    user = new_user()
    start = user.window.start_page
    user.fill(start.examples.search, "dispersion PLOT")
    cards = [one.card.accessibleName() for one in start.examples._examples if not one.card.isHidden()]
    assert cards == ["From a question to a figure"]
    assert len(start.examples._examples) == len(examples())
    user.fill(start.query, "filibuster*")
    user.keys("Return")
    user.settle()
    expected = call("corpus:linguistic_query", call("corpus:sample_corpus"), query="filibuster*")
    assert user.view.lines.examples.values("id") == expected.values("id") != []


def test_a_line_of_tei_query_opens_its_file(user, tmp_path):
    (tmp_path / "a.xml").write_text(tei("<p>Erst dies.</p><p>Die Bank am Fluss.</p><p>Noch eine Bank.</p>"), "utf-8")
    user.open(chain(("corpus:tei_query", {"file": "a.xml", "query": "Bank"}), path=tmp_path / "a.rmp"))
    user.run()
    open_cell(user, user.view.lines.grid, 1, 1)
    source = page(user).source
    assert source.text.toPlainText().split() == "Erst dies. Die Bank am Fluss. Noch eine Bank.".split()
    assert source.count.text() == "line 2 of 2 here"


def test_the_title_of_the_source_follows_the_hit(user, tmp_path):
    (tmp_path / "a.txt").write_text("\n".join(f"0{day}.01.24, 09:00 - Ann: Some tea" for day in (1, 2, 3)))
    reading = "corpus:read_corpus", {"path": "a.txt", "language": "English"}
    user.open(chain(reading, ("corpus:linguistic_query", {"query": "tea"}), path=tmp_path / "a.rmp"))
    user.run()
    for line in (0, 2):
        open_cell(user, user.view.lines.grid, line, 1)
        assert page(user).source.title.text() == f"Ann, 2024-01-0{line + 1}, a.txt"


def test_a_chart_of_the_explorer_becomes_a_figure_that_leads_to_its_lines(user, tmp_path):
    user.open(bank_process(tmp_path))
    user.run()
    press(user, "Set this chart for a paper")
    user.fill(user.view.form.numbers["width"].lineEdit(), "10")
    user.keys("Return")
    user.settle()
    assert (page(user).name, user.process.node("Figure").parameters["width"]) == ("Figure", "10.0")
    mark = max((mark for _, mark in user.view.canvas.marks if mark["series"]), key=lambda mark: mark["value"] or 0)
    user.click_mark(user.view.canvas, label=mark["label"], series=mark["series"])
    assert len(user.view.table.examples) == mark["value"] > 0


def test_the_axis_of_a_long_chart_stays_in_view(user, tmp_path):
    write_table(bank_corpus(150), tmp_path / "a.csv")
    user.open(
        chain(("read_csv", {"csv_file": "a.csv"}), ("corpus:bar_chart", {"category": "size"}), path=tmp_path / "a.rmp")
    )
    user.run()
    canvas = user.view.canvas
    assert canvas.visibleRegion().boundingRect().height() < canvas.height() / 2
    axis = canvas.grab(canvas.pinned.toRect()).toImage()
    assert len({axis.pixel(x, y) for x in range(axis.width()) for y in range(axis.height())}) > 10
    assert canvas.visibleRegion().boundingRect().contains(canvas.pinned.toRect().center())


def test_a_folder_with_a_table_of_posts_dated_by_year(new_user, tmp_path):
    (folder := tmp_path / "posts").mkdir()
    posts = [
        f"{n},{'' if n % 4 == 0 else 1900 + n},{n % 5},{'This is the old house of a friend. ' * n}\n"
        for n in range(1, 21)
    ]
    (folder / "posts.csv").write_text("id,year,stars,text\n" + "".join(posts))
    jobs.open_corpus(user := new_user(), folder)
    user.view.tabs.setCurrentIndex(0)
    user.settle()
    assert user.view.overview.tables["stars"].examples.values("documents") == [4] * 5
    search(user, "house")
    lines = page(user)
    press(user, "Decade")
    open_cell(user, user.view.table.grid, len(user.view.table.examples) - 1)
    assert len(user.view.lines.examples) == 4 + 8 + 12 + 16 + 20

    user.window.tabs.turn_to(lines)
    press(user, "Dispersion")
    user.click_mark(user.view.canvas, label="17")
    assert len(user.view.lines.examples) == 17

    user.window.tabs.turn_to(lines)
    press(user, "Sample")
    press(user, "Decade")
    assert sum(user.view.chart.data.values("value")) == 100
    save(user, tmp_path / "study.rmp")
    user.fill(user.view.form.texts["heading"], "Houses")
    user.window.save()
    assert 'value="Houses"' in (tmp_path / "study.rmp").read_text("utf-8")


def test_a_result_that_was_never_made_is_not_called_outdated(no_models, linguist):
    user = linguist
    search(user, "bank")
    user.answer("Cancel")
    press(user, "Senses")
    user.settle()
    assert page(user).banner.findChild(QLabel).text() == "The run stopped before it made this result."


def test_going_on_without_a_download_stays_with_the_senses(no_models, linguist):
    user = linguist
    press(user, "Word list")
    back_to_corpus(user)
    search(user, "bank")
    press(user, "Senses")
    user.press_button("Go on with 'words'", user.window.findChild(QMessageBox))
    user.settle()
    assert (page(user).name, page(user).is_current) == ("Find Senses", True)


def test_discard_restores_the_saved_corrections_and_a_search_finds_them_again(linguist, tmp_path):
    user, file = linguist, tmp_path / "study.metadata.csv"
    page(user).correct_metadata(lambda old: old | {("./1.txt", "genre"): "saved"})
    user.settle()
    save(user, tmp_path / "study.rmp")
    saved = file.read_bytes()
    user.click(QPoint(5, 5), page(user).head.bar.query)
    user.keys("Ctrl+Z")
    user.settle()
    assert b"saved" not in file.read_bytes()
    page(user).correct_metadata(lambda old: old | {("./2.txt", "genre"): "unsaved"})
    user.settle()
    user.answer("Discard")
    user.keys("Ctrl+N")
    assert file.read_bytes() == saved

    user.window.tabs.setCurrentWidget(user.window.start_page)
    user.fill(user.window.start_page.query, "bank")
    user.keys("Return")
    user.settle()
    assert set(user.view.lines.examples.values("genre")) == {"saved", None}


def test_lines_from_a_part_of_the_corpus_say_so(linguist):
    user = linguist
    press(user, "Take the metadata from about.csv")
    user.view.tabs.setCurrentIndex(0)
    user.settle()
    open_cell(user, user.view.overview.tables["period"].grid, 0)
    user.click(QPoint(5, 5), page(user).head.bar.query)
    search(user, "bank")
    assert page(user).head.part.isVisible()
    assert "date >= 1880" in page(user).head.part.text()
    assert page(user).title().startswith("bank, date >= 1880")


def test_a_document_in_two_languages_is_corrected_whole_but_a_paragraph_is_not():
    rows = table(document=list("aaabbb"), language=["de", "la", "de", "de", "de", "la"])
    assert with_other_languages(rows, [0]) == [0, 1, 2]
    assert with_other_languages(rows, [3]) == [3]


def test_a_filter_that_finds_nothing_says_what_it_does_not_understand():
    rows = corpus("a", "b", genre=["article", "letter"], date=["1990", "1991"])
    for typed, message in (("date between 1990 and 1992", "not a condition"), ("genre = article and", "There are")):
        with pytest.raises(UserError, match=message):
            containing(rows, typed)
    assert not len(containing(rows, "genre = article and date > 1990"))


def test_another_word_is_compared_within_the_same_texts():
    assert (
        in_same_texts("b", "a #has[genre, news] #asc_date[1900, 1950]") == "b #has[genre, news] #asc_date[1900, 1950]"
    )
    assert in_same_texts("b", "a #date[1900] !#has[genre, /[a]/] #old") == "b #date[1900] !#has[genre, /[a]/]"
    assert in_same_texts("b", '[word="a"] within <sp who="A"/>') == '[lemma="b" | word="b"] within <sp who="A"/>'
    assert in_same_texts("a #has[genre, play]", "a #has[genre, news]") == "a #has[genre, play]"


def test_german_headings_give_author_title_and_genre():
    found = as_metadata({"Autor": "Lenz", "Titel": "Die Soldaten", "Gattung": "Komödie"})
    assert [found[name] for name in ("author", "title", "genre", "autor")] == [
        "Lenz",
        "Die Soldaten",
        "Komödie",
        "Lenz",
    ]


def test_undo_takes_back_senses_that_nobody_has_corrected(no_models, linguist):
    user = linguist
    search(user, "bank")
    press(user, "Senses")
    user.press_button("Go on with 'words'", user.window.findChild(QMessageBox))
    user.settle()
    for _ in range(2):  # The encoder, and the question.
        user.keys("Ctrl+Z")
        user.settle()
    assert keys(user) == ["read_corpus", "linguistic_query"]


def test_a_sample_follows_a_query_with_fewer_hits(linguist):
    user = linguist
    search(user, "bank")
    lines = page(user)
    press(user, "Sample")
    sample = page(user)
    user.window.tabs.turn_to(lines)
    user.fill(lines.head.bar.query, "bank #has[document, 1.txt]")
    user.keys("Return")
    user.settle()
    assert (sample.is_current, sample.title()) == (False, "bank: Sample")
    user.run()
    user.window.tabs.turn_to(sample)
    user.settle()
    assert len(sample.view.lines.examples) == 20
    assert "1.txt" in sample.title()


def test_a_damaged_example_is_left_out(qtbot, tmp_path, monkeypatch):
    (damaged := tmp_path / "own.rmp").write_text("x")
    sound = examples()[:1]
    monkeypatch.setattr("workbench.gui.panels.examples.examples", lambda: [damaged, *sound])
    monkeypatch.setattr("workbench.gui.panels.examples.lessons", lambda: [damaged])
    qtbot.addWidget(panel := Examples())
    assert len(panel._examples) == 1
