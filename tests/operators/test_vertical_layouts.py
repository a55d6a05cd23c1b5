"""Files of token lines in the layouts that people have."""

import gzip
import re

import pytest
from support import call, shared, table

from workbench.errors import UserError
from workbench.files import corpora_folder

READ, QUERY = "corpus:read_corpus", "corpus:linguistic_query"


def read(path, text, **settings):
    path.write_text(text, "utf-8")
    return call(READ, path=path, **settings)


def labelled(rows):
    tokens = rows.tokens
    words = [tokens.vocabulary[word] for word in tokens.words]
    return list(zip(words, tokens.tags.at(slice(None)), tokens.lemmas.at(slice(None)), strict=True))


@pytest.fixture(scope="module")
def tokens():
    """Each word with its tag and lemma."""
    lines = gzip.decompress(shared("corpora/formats/de_gsd-ud-test.conllu.gz").read_bytes()).decode().splitlines()
    words = (line.split("\t") for line in lines if re.match(r"\d+\t", line))
    return [(cells[1], cells[4], cells[2]) for cells in words if cells[1].isalpha() and cells[2].isalpha()][:1500]


@pytest.mark.parametrize(
    "layout",
    ["word lc lemma tag", "word tag lc lemma", "word lemma lempos tag", "word lemma tag", "number word tag lemma"],
)
def test_columns_are_told_by_their_looks(tmp_path, tokens, layout):
    def cells(number, word, tag, lemma):
        own = {"number": str(number), "word": word, "tag": tag, "lemma": lemma}
        return own | {"lc": word.lower(), "lempos": f"{lemma}-n"}

    lines = ("\t".join(cells(at % 20 + 1, *token)[name] for name in layout.split()) for at, token in enumerate(tokens))
    assert labelled(read(tmp_path / "a.vrt", "\n".join(lines))) == tokens


def test_the_word_may_be_named_as_any_column(tmp_path):
    rows = read(tmp_path / "a.vrt", "NNS\tdogs\tdog\nVBP\tbark\tbark", vertical_columns="pos word lemma")
    assert labelled(rows) == [("dogs", "NNS", "dog"), ("bark", "VBP", "bark")]


def test_a_heading_without_tags_does_not_hide_those_of_the_rest(tmp_path, tokens):
    assert labelled(read(tmp_path / "a.vrt", "\n".join(["Heading", *map("\t".join, tokens)])))[1:] == tokens


def test_a_file_of_numbers_and_marks_keeps_its_tags(tmp_path):
    assert labelled(read(tmp_path / "a.vrt", "1961\tCD\t1961\n.\tSENT\t.")) == [
        ("1961", "CD", "1961"),
        (".", "SENT", "."),
    ]


def test_a_text_has_the_attributes_of_the_document_around_it(tmp_path):
    text = '<text id="{}"{}>\ndogs\tNNS\tdog\n</text>\n'.format
    inner = text("a", "") + text("b", ' genre="letter"')
    rows = read(tmp_path / "a.vrt", f'<doc genre="news" year="1900">\n{inner}</doc>\n{text("c", "")}')
    assert (rows.values("genre"), rows.values("date")) == (["news", "letter", None], ["1900", "1900", None])
    with pytest.raises(UserError, match="Its years are in the attribute 'date'"):
        call("corpus:count_hits", rows, query="dog", count_by="attribute of texts", attribute="year")


def test_an_address_in_an_attribute_stays_as_it_is(tmp_path):
    url = "http://a/?x=1&copy=2&reg=3"
    rows = read(tmp_path / "a.vrt", f'<doc url="{url}" title="A &amp; B">\ndogs\tNNS\tdog\n</doc>')
    assert (rows.values("source"), rows.values("title")) == ([url], ["A & B"])
    assert len(call(QUERY, rows, query=f'[] within <doc url=="{url}"/>')) == 1


def test_the_authors_footnotes_are_read_and_the_editors_are_not(tmp_path):
    note = "<note{}>\n{}\tNN\t{}\n</note>\n".format
    notes = note(' place="foot" resp="author"', "own", "own") + note("", "added", "added")
    assert [word for word, _, _ in labelled(read(tmp_path / "a.vrt", f"dogs\tNNS\tdog\n{notes}"))] == ["dogs", "own"]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.vrt", "<text>\ndogs\tNNS\tdog\n</text>\n"),
        ("a.conllu", "# newdoc\n1\tdogs\tdog\t_\tNNS\t_\t0\troot\t_\t_\n\n"),
    ],
)
def test_joined_files_may_each_have_a_byte_order_mark(tmp_path, name, text):
    rows = read(tmp_path / name, f"\ufeff{text}" * 2)
    assert (len(rows), labelled(rows)) == (2, [("dogs", "NNS", "dog")] * 2)


@pytest.mark.parametrize("unit", ["document", "paragraph", "sentence"])
def test_the_ids_of_paragraphs_and_the_columns_of_conllu_plus_can_be_asked_for(tmp_path, unit):
    text = "# global.columns = ID FORM PARSEME:MWE\n"
    text += "# newpar id = p1\n1\tgo\t1:V\n\n1\ton\t*\n\n# newpar id = p2\n1\tup\t*\n"
    rows = read(tmp_path / "a.conllu", text, unit=unit)
    found = [len(call(QUERY, rows, query=query)) for query in ('[] within <p id="p1"/>', '[parseme_mwe="1:V"]')]
    assert found == [2, 1]


def test_editing_the_table_of_metadata_does_not_fill_the_disk(tmp_path):
    (tmp_path / "a.vrt").write_text("dogs\tNNS\tdog")
    for genre in "abcdef":
        assert call(READ, table(file=["a.vrt"], genre=[genre]), path=tmp_path).values("genre") == [genre]
    assert len(list(corpora_folder().glob("*/*.shard"))) == 3


def test_long_tags_beat_a_later_column_and_cut_words_are_no_lemmas(tmp_path, tokens):
    long = [(word, f"{tag}.Pers.Subst.3.Nom.Sg.Masc", lemma) for word, tag, lemma in tokens]
    assert labelled(read(tmp_path / "a.vrt", "\n".join("\t".join([*one, "O", one[0][:5]]) for one in long))) == long


def test_numbers_in_a_row_may_be_words(tmp_path):
    assert labelled(read(tmp_path / "a.vrt", "1\tCD\t1\n2\tCD\t2\n3\tCD\t3"))[0] == ("1", "CD", "1")


def test_words_after_a_text_belong_to_the_document_around_it(tmp_path):
    lines = '<doc id="d" genre="news">', "a", '<text id="t" genre="poem">', "a", "</text>", "a", "</doc>"
    (tmp_path / "a.vrt").write_text("\n".join(line if "<" in line else f"{line}\tDT\t{line}" for line in lines))
    hits = call("corpus:linguistic_query", call("corpus:read_corpus", path=tmp_path), query="a")
    assert sorted(hits.values("genre")) == ["news", "news", "poem"]
    assert len(set(hits.values("id"))) == 3
