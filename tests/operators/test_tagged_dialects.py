"""Tagged corpora as other tools write them."""

import pytest
from support import call

TEI = '<TEI xmlns="http://www.tei-c.org/ns/1.0" xmlns:txm="http://textometrie.org/1.0"><text><body><p>{}</p></body></text></TEI>'


def read(tmp_path, name, content):
    (tmp_path / name).write_text(content, encoding="utf-8")
    return call("corpus:read_corpus", path=tmp_path / name)


def hits(rows, query):
    return call("corpus:linguistic_query", rows, query=query).values("match")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.vrt", "In\tIN\tin\n2014\tCD\t@card@\nwe\tPP\twe\nhad\tVHD\thave\n12\tCD\t@card@\n"),
        ("a.txt", "In_IN_in 2014_CD_@card@ we_PP_we had_VHD_have 12_CD_@card@ cats_NNS_cat"),
    ],
)
def test_treetaggers_sign_for_numbers_is_no_lemma(tmp_path, name, content):
    rows = read(tmp_path, name, content)
    assert (hits(rows, "2014"), hits(rows, '[lemma="have"]')) == (["2014"], ["had"])
    assert call("corpus:count_hits", rows, query="2014", count_by="lemma").values("lemma") == ["2014"]


def test_a_word_finds_a_lemma_that_treetagger_could_not_decide(tmp_path):
    rows = read(tmp_path, "a.vrt", "Er\tPPER\ter\nes\tPPER\tes\nfällt\tVVFIN\tfallen|fällen\nfiel\tVVFIN\tfallen\n")
    assert hits(rows, "fallen") == ["fällt", "fiel"]


@pytest.mark.parametrize("header", ["<!-- #vrt positional-attributes: word pos lemma/ -->\n", ""])
def test_korps_sets_give_lemmas_and_can_still_be_asked_for(tmp_path, header):
    tokens = "They PP |they|", "saw VB |saw|see|", "saws NN |saw|", "Xyz NP |", "sawing VB |saw|"
    rows = read(tmp_path, "a.vrt", header + "".join(token.replace(" ", "\t") + "\n" for token in tokens))
    assert hits(rows, "$l=saw") == ["saw", "saws", "sawing"]
    assert hits(rows, '[lemma contains "see"]') == ["saw"]


def test_txm_has_the_form_and_its_labels_in_children(tmp_path):
    word = '<w><txm:form>{}</txm:form><txm:ana type="#frpos">{}</txm:ana><txm:ana type="#frlemma">{}</txm:ana></w>'
    rows = read(tmp_path, "a.xml", TEI.format(word.format("Chats", "NOM", "chat") + word.format("vont", "V", "aller")))
    assert hits(rows, '[lemma="chat"] [pos="V"]') == ["Chats vont"]


def test_teitok_has_its_own_names_for_tokens(tmp_path):
    parts = '<dtok form="de" lemma="de" upos="ADP"/><dtok form="o" lemma="o" upos="DET"/>'
    rows = read(tmp_path, "a.xml", TEI.format(f'<tok lemma="vir" upos="VERB">Venho</tok> <tok>do{parts}</tok>'))
    assert hits(rows, '[lemma="vir"] [upos="ADP"] [word="o"]') == ["Venho do"]


@pytest.mark.parametrize("between", ["<lb/>", "<pc>-</pc><lb/>", "\n<pb n='2'/>\n", ""])
def test_the_parts_of_a_word_are_one_token(tmp_path, between):
    parts = (
        f'<w lemma="government" part="{part}">{form}</w>'
        for part, form in zip("IMF", ["gov", "ern", "ment"], strict=True)
    )
    rows = read(tmp_path, "a.xml", TEI.format(f'<w lemma="the">The</w> {between.join(parts)} <w lemma="fall">fell</w>'))
    assert hits(rows, '[lemma="the"] [lemma="government"] [lemma="fall"]') == ["The government fell"]


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ('<w part="I" join="right">go</w><w part="F">ne</w> <w>home</w>', "gone home"),
        ('<w part="I">go</w><lb/><w part="F"><gap/></w> <w>home</w>', "go home"),
        ('<w part="I">go</w><lb/><w part="F"><choice><sic>en</sic><corr>ne</corr></choice></w>', "gone"),
        ('<w part="I">New</w> <w part="F">York</w>', "New York"),
        ('<w part="I">Haus</w><pc join="left">-</pc> <w>und</w>', "Haus- und"),
        ('<w part="I">go</w> other words <w part="F">ne</w>', "go other words ne"),
    ],
)
def test_only_what_belongs_to_a_word_in_parts_is_joined(tmp_path, words, text):
    assert read(tmp_path, "a.xml", TEI.format(words)).values("text") == [text]
