"""The lemmas of text that came without any."""

import pytest
from support import apply, call, corpus

from workbench.linguistics.language.analysis import lemmatizer
from workbench.linguistics.models.senses.preparing import headword

PARADIGMS = {
    "en": {
        "go": "go goes going went gone Gone",
        "think": "think thinks thinking",
        "play": "play plays playing played",
        "develop": "develop developed developing",
        "win": "win wins won winning",
        "travel": "travel traveled travelled travelling",
        "gripe": "gripe griped griping",
        "die": "die died dying",
        "thought": "thought thoughts",
        "scrape": "scrape scraped",
        "opera": "opera operas",
    },
    "nl": {"opnemen": "opnemen opgenomen", "zitten": "zitten zat", "kaart": "kaart", "website": "website websites"},
    "de": {
        "stehen": "stehen steht stand standen",
        "fallen": "fallen fällt fiel",
        "wissen": "wissen weißt wusste wußte wüßten gewußt",
        "küssen": "küsste küßte",
        "heißen": "heißen heißt hieß",
        "eilen": "eilen eilte",
        "aussehen": "aussehen aussieht aussah ausgesehen",
        "gestehen": "gestehen gesteht",
        "Schloss": "Schloss Schloß Schlosses Schlösser",
        "Ross": "Ross Roß Rosse",
        "Missachtung": "Missachtung",
        "letzt": "letzte letzter letzten",
        "genialisch": "genialische genialischem",
        "groß": "groß großen grossen",
        "Maß": "Maß Maße",
        "Masse": "Masse Massen",
        "Quelle": "Quelle Quellen",
        "Becher": "Becher Bechers",
        "Herz": "Herz Herzen Herzens",
    },
}


@pytest.mark.parametrize("language", PARADIGMS)
def test_the_forms_of_a_word_have_one_lemma(language):
    wanted = {form: lemma for lemma, forms in PARADIGMS[language].items() for form in forms.split()}
    assert {form: lemmatizer(language)(form) for form in wanted} == wanted


@pytest.mark.parametrize(
    ("language", "text", "query", "found"),
    [
        ("en", "Prices rise and rose. Roses, a rose.", "rose", "rose Roses rose"),
        ("en", "Prices rise and rose. Roses, a rose.", "rise", "rise rose rose"),
        ("en", "They left, and leave the left.", "left", "left left"),
        ("en", "They found it, and find more.", "found", "found find"),
        ("de", "Sie lieben ihn, er liebt die lieberen.", "lieben", "lieben liebt"),
        ("en", "A thought, and thoughts. They think.", "thoughts", "thought thoughts"),
        ("de", "Sie leben. Das Leben lebt. Leben Sie? Er sagt: „Lebt wohl.“", "leben", "leben lebt Leben Lebt"),
        ("de", "Der arme Mann ist arm, sein Arm und ihre Arme auch.", "arm", "arme arm"),
        ("de", "Er fragt, wir fragen. Die Frage frage ich.", '"* fragen"', "Er_fragt wir_fragen Frage_frage"),
        ("de", "Sie leben das Leben.", "{leben, Leben}", "leben Leben"),
        ("de", "Die Macht macht es.", "macht", "Macht macht"),
        ("de", "Sie heißen so, es heißt heiß.", "heißen", "heißen heißt"),
    ],
)
def test_a_word_of_its_own_does_not_stand_for_the_lemma_that_it_looks_like(language, text, query, found):
    lines = call("corpus:linguistic_query", corpus(text, language=language), query=query)
    starts, ends = lines.hits()
    assert [
        line[start:end].replace(" ", "_") for line, start, end in zip(lines.values("text"), starts, ends, strict=True)
    ] == found.split()


def test_the_headword_of_roses_is_not_rise():
    assert headword(["rose", "rose", "roses"], ["en"] * 3) == "rose"
    assert headword(["rose", "rose", "rise"], ["en"] * 3) == "rise"


def test_a_noun_that_is_spelt_like_the_verb_is_left_out_where_the_corpus_has_lemmas(tmp_path):
    (tmp_path / "a.vrt").write_text("Das\tART\tder\nLeben\tNN\tLeben\nsie\tPPER\tsie\nleben\tVVFIN\tleben")
    found = apply(
        "corpus:linguistic_query", call("corpus:read_corpus", path=tmp_path, language="German"), query="leben"
    )
    assert found["summary"].startswith("1 hit")
    assert "without the nouns Leben" in found["summary"]


@pytest.mark.parametrize(
    ("query", "remark"),
    [('[lemma="think"]', "without thought, which may"), ('[lemma="roses"]', "roses has the lemma rose")],
)
def test_cql_says_what_a_lemma_leaves_out(query, remark):
    assert remark in apply("corpus:count_hits", corpus("They think and thought of roses."), query=query)["summary"]
