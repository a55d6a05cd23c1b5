"""The lemmas of text that came without any."""

import pytest
from support import call, corpus

from workbench.linguistics.language.analysis import lemmatizer
from workbench.linguistics.models.senses.preparing import headword

PARADIGMS = {
    "en": {
        "go": "go goes going went gone Gone",
        "think": "think thinks thinking thought",
        "play": "play plays playing played",
        "develop": "develop developed developing",
        "win": "win wins won winning",
        "travel": "travel traveled travelled travelling",
        "gripe": "gripe griped griping",
        "die": "die died dying",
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
        ("de", "Sie heißen so, es heißt heiß.", "heißen", "heißen heißt"),
    ],
)
def test_a_word_of_its_own_does_not_stand_for_the_lemma_that_it_looks_like(language, text, query, found):
    lines = call("corpus:linguistic_query", corpus(text, language=language), query=query)
    starts, ends = lines.hits()
    assert [
        line[start:end] for line, start, end in zip(lines.values("text"), starts, ends, strict=True)
    ] == found.split()


def test_the_headword_of_roses_is_not_rise():
    assert headword(["rose", "rose", "roses"], ["en"] * 3) == "rose"
    assert headword(["rose", "rose", "rise"], ["en"] * 3) == "rise"
