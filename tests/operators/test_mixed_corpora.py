"""Files of several kinds in one folder, and metadata that is not the files' own."""

import shutil

import pytest
from support import apply, call, table

READ = "corpus:read_corpus"
TREEBANK = """1\tDas\tder\tDET\tART\t_\t2\tdet\t_\t_
2\tHaus\tHaus\tNOUN\tNN\tCase=Nom\t3\tnsubj\t_\t_
3\tstand\tstehen\tVERB\tVVFIN\t_\t0\troot\t_\t_

1\tAls\tAls\tPROPN\tNE\t_\t2\tnsubj\t_\t_
2\tkam\tkommen\tVERB\tVVFIN\t_\t0\troot\t_\t_
3\t.\t.\tPUNCT\t$.\t_\t2\tpunct\t_\t_
"""
PLAIN = "Das Haus ist größer als ein Baum. Als er kam, stand das Haus noch."


def folder_of(path, files):
    for name, text in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_text(text, "utf-8")
    return path


def counted(rows, query):
    return apply("corpus:count_hits", rows, query=query, count_by="nothing")


def hits(rows, query):
    return counted(rows, query)["frequencies"].values("hits")[0]


def part(rows, condition):
    return call("filter_examples", rows, condition_class="attribute_value_filter", parameter_string=condition)


def vertical(opening, *sentences, tag="s"):
    lines = ("".join(f"{word}\tXY\t{word}\n" for word in sentence.split()) for sentence in sentences)
    body = "".join(f"<{tag}>\n{own}</{tag}>\n" for own in lines)
    return f"<{opening}>\n{body}</{opening.split()[0]}>\n"


@pytest.fixture
def mixed(tmp_path):
    files = {"parsed/a.conllu": TREEBANK, "plain/b.txt": PLAIN}
    return call(READ, path=folder_of(tmp_path, files), language="German")


@pytest.mark.parametrize("word", ["Als", "kam", "Haus", "groß"])
def test_plain_text_has_the_same_hits_beside_a_treebank(mixed, tmp_path, word):
    alone = call(READ, path=tmp_path / "plain", language="German")
    assert hits(part(mixed, "subfolder = plain"), word) == hits(alone, word) > 0


@pytest.mark.parametrize("query", ["$p=NOUN", '[upos="NOUN"]', '[deprel="nsubj"]', "$f=Case=Nom"])
def test_the_words_without_an_annotation_are_named(mixed, query):
    assert "14 words lack this annotation" in counted(mixed, query)["summary"]
    assert "lack" not in counted(part(mixed, "subfolder = parsed"), query)["summary"]


def test_dependencies_are_measured_in_the_parsed_texts(mixed, tmp_path):
    def profile(rows):
        return call("corpus:word_profiles", rows, query="Haus", method="dependency", min_frequency=1).table

    assert len(profile(mixed)) == 2
    assert profile(mixed).equals(profile(call(READ, path=tmp_path / "parsed")))


def test_a_tagged_part_needs_no_tags_for_the_rest(tmp_path):
    files = {"tagged/a.vrt": vertical("text", "the dog runs"), "plain/b.txt": "The old dog sleeps in the house."}
    assert hits(part(call(READ, path=folder_of(tmp_path, files)), "subfolder = tagged"), '[pos="XY"]') == 3


@pytest.mark.parametrize("structure", ["s", "sentence", "text", "doc"])
def test_a_structure_that_one_file_marks_is_found_in_the_others(tmp_path, structure):
    files = {"a.conllu": TREEBANK, "b.vrt": vertical("doc", "ein Haus", tag="sentence")}
    assert hits(call(READ, path=folder_of(tmp_path, files)), f'[word="Haus"] within {structure}') == 2


def test_cql_goes_by_the_metadata_of_a_table(tmp_path):
    files = {f"{name}.vrt": vertical('text genre="news" year="1990"', "the dog") for name in "ab"}
    rows = call(READ, table(file=["a.vrt"], genre=["fiction"], year=[1860]), path=folder_of(tmp_path, files))
    for condition in ('within <text genre="fiction"/>', ':: match.text_genre="news"', ":: int(match.text_year)<1900"):
        assert hits(rows, f'[word="dog"] {condition}') == 1


def test_cql_keeps_a_date_as_the_file_writes_it(tmp_path):
    rows = call(READ, path=folder_of(tmp_path, {"a.vrt": vertical('text date="13.05.1990"', "the dog")}))
    assert rows.values("date") == ["1990-05-13"]
    assert hits(rows, '[word="dog"] :: match.text_date="13.05.*"') == 1


def test_no_phrase_runs_across_sentences_that_are_out_of_order(tmp_path):
    folder_of(tmp_path, {"a.vrt": vertical("text", "one two", "left out", "three four")})
    rows = call(READ, path=tmp_path, unit="sentence").in_memory()
    assert hits(rows, '[word="two"] [word="left"]') == 1
    assert hits(rows.take([2, 0, 1]), '[word="four"] [word="one"]') == 0


def test_a_row_of_metadata_is_not_about_a_file_of_that_name_in_another_folder(tmp_path):
    folder_of(tmp_path, dict.fromkeys(["austen/1.txt", "dickens/1.txt"], "The dog runs."))
    assert call(READ, table(file=["austen/1.txt"], author=["Austen"]), path=tmp_path).values("author") == [
        "Austen",
        None,
    ]


def test_an_archive_beside_its_files_does_not_double_them(tmp_path):
    texts = folder_of(tmp_path / "all" / "texts", {f"{n}.txt": f"The dog number {n} runs." for n in range(3)})
    shutil.make_archive(str(texts), "zip", texts)
    (texts / "0.txt").write_text("The dog was corrected.")
    assert hits(call(READ, path=texts.parent), "dog") == 3
    folder_of(texts, {f"{n}.txt": f"The dog number {n} naps." for n in range(3)})
    assert hits(call(READ, path=texts.parent), "dog") == 6


def test_a_speaker_may_have_a_manner(tmp_path):
    turns = ["ANNA:", "BEN:", "ANNA (alone, and\nvery softly):", "BEN:", "THE CHORUS OF OLD MEN:", "ANNA:"]
    rows = call(READ, path=folder_of(tmp_path, {"a.txt": "\n\n".join(f"{turn}\nGood day." for turn in turns)}))
    assert rows.values("speaker") == ["ANNA", "BEN", "ANNA", "BEN", "THE CHORUS OF OLD MEN", "ANNA"]
    assert set(rows.values("text")) == {"Good day."}


def test_a_changed_text_says_that_its_tags_are_gone(mixed):
    assert "are gone" in apply("generate_attributes", mixed, function_descriptions=[("text", "lower(text)")])["summary"]
    assert "gone" not in apply("generate_attributes", mixed, function_descriptions=[("size", "1")])["summary"]


def test_an_archive_keeps_the_files_that_were_not_unpacked(tmp_path):
    files = {
        f"{part}/{n}.txt": f"The dog of {part} {n}."
        for part, count in (("train", 4), ("test", 3))
        for n in range(count)
    }
    shutil.make_archive(str(texts := folder_of(tmp_path / "all" / "texts", files)), "zip", texts)
    shutil.rmtree(texts / "test")
    assert hits(call(READ, path=texts.parent), "dog") == 7


def test_a_glossary_is_no_transcript(tmp_path):
    text = "\n\n".join(f"{word} ({kind}): ein Ding." for word in ("Bank", "Schloss", "Ball") for kind in ("Sg.", "Pl."))
    assert hits(call(READ, path=folder_of(tmp_path, {"a.txt": text})), "@Bank") == 2


def test_a_tag_counts_where_the_reader_has_given_the_row_another_value(tmp_path):
    rows = call(READ, path=folder_of(tmp_path, {"a.vrt": vertical('text year="1850" date="2019-03-01"', "the dog")}))
    assert hits(rows, '[word="dog"] within <text year="1850"/>') == 1


def test_cql_goes_by_an_attribute_that_was_changed(tmp_path):
    rows = call(READ, path=folder_of(tmp_path, {"a.vrt": vertical('text genre="news"', "the dog")}))
    changed = call("generate_attributes", rows, function_descriptions=[("genre", '"fiction"')])
    assert [hits(own, '[word="dog"] within <text genre="fiction"/>') for own in (rows, changed)] == [0, 1]
