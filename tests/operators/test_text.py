import math
import unicodedata

import numpy as np
import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st
from support import apply, call, corpus, process_documents, shared, table, vectorize, words

from workbench.errors import UserError
from workbench.linguistics.language.spelling import normalize

PLAIN = ["text:tokenize"]


def originals(examples):
    texts, tokens = examples.strings("text"), examples.tokens
    return [texts[row][start:end] for row, start, end in zip(tokens.rows(), tokens.starts, tokens.ends, strict=True)]


@given(
    st.lists(
        st.text(st.sampled_from("aß ſ.😀\n\u0308\u0364я1ض\u00ad\0") | st.characters(codec="utf-8"), max_size=12),
        max_size=5,
    )
)
def test_tokens_are_the_runs_of_letters(texts):
    runs = [[run for run in regex.findall(r"[\p{L}\p{M}\u00ad\u200c]+", text) if normalize(run)] for text in texts]
    examples = call("text:tokenize", corpus(*texts))
    assert words(examples) == [list(map(normalize, row)) for row in runs]
    assert originals(examples) == [run for row in runs for run in row]


def test_no_letter_is_lost_and_equal_words_count_as_one():
    decomposed = unicodedata.normalize("NFD", "Öl")
    texts = "😀 Er aß ein Ei mit Öl", f"Waſſer Wasser {decomposed} Oͤl", "Дом дом", "البَيْت كبير"
    examples = vectorize(corpus(*texts, language="de"))
    assert words(examples) == [["aß", "ei", "öl"], ["wasser", "wasser", "öl", "öl"], ["дом", "дом"], ["البَيْت", "كبير"]]
    assert originals(examples)[:7] == ["aß", "Ei", "Öl", "Waſſer", "Wasser", decomposed, "Oͤl"]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ["U", "S", "self", "rule", "isn", "t", "New"]),
        ({"mode": "linguistic tokens"}, ["U", "S", "self-rule", "isn't", "3.5", "New"]),
        ({"mode": "specify characters", "characters": " ."}, ["U", "S", "self-rule", "isn't", "3", "5!", "New"]),
        ({"mode": "regular expression", "expression": r"\s+"}, ["U.S.", "self-rule", "isn't", "3.5!", "New"]),
        ({"mode": "linguistic sentences"}, ["U.S. self-rule isn't 3.5!", "New"]),
    ],
)
def test_the_modes_of_tokenize(settings, expected):
    examples = call("text:tokenize", corpus("U.S. self-rule isn't 3.5! New"), **settings)
    assert words(examples) == [expected] == [originals(examples)]


def test_a_second_tokenize_cuts_further():
    examples = vectorize(
        corpus("a well-known fact"), [("text:tokenize", {"mode": "linguistic tokens"}), "text:tokenize"]
    )
    assert words(examples)[0] == originals(examples) == ["a", "well", "known", "fact"]


def test_append_takes_inputs_that_differ_in_a_parameter_that_does_not_apply():
    def tokenized(**settings):
        return [call("text:tokenize", corpus("a.b;c"), characters=marks, **settings) for marks in ".;"]

    assert words(call("append", tokenized())) == [["a", "b", "c"]] * 2
    with pytest.raises(UserError, match="different steps"):
        call("append", tokenized(mode="specify characters"))


def test_a_change_of_case_before_tokenize_keeps_text_and_offsets():
    examples = vectorize(
        corpus("Er aß große Klöße"), [("text:transform_cases", {"transform_to": "upper case"}), *PLAIN]
    )
    assert words(examples) == [["ER", "ASS", "GROSSE", "KLÖSSE"]]
    assert originals(examples) == ["Er", "aß", "große", "Klöße"]
    assert list(examples.attributes) == ["id", "text", "language"]


def test_stop_words_follow_each_rows_language():
    rows = table(
        text=["The war was a state interest", "Die Katze war in der Not", "Le chat et la souris"],
        language=["en", "German", "fr-FR"],
    )
    assert words(vectorize(rows)) == [["war", "state", "interest"], ["katze", "not"], ["chat", "souris"]]


def test_the_language_is_guessed_where_rows_have_none():
    rows = table(
        text=[
            "Die Katze war in großer Not und lief über die Straße nach Hause.",
            "The war was long, and the people of the town were very tired of it.",
        ]
        * 3
    )
    assert vectorize(rows).values("language") == ["de", "en"] * 3


def test_a_language_without_a_list_is_named():
    assert (
        "no list for 'Latin'"
        in apply("corpus:filter_stopwords", call("text:tokenize", corpus("et in", language="la")))["summary"]
    )


def test_length_bounds_are_inclusive():
    assert words(
        call("text:filter_by_length", call("text:tokenize", corpus("a bb ccc dddd")), min_chars=2, max_chars=3)
    ) == [["bb", "ccc"]]


@pytest.mark.parametrize(
    ("weighting", "expected"),
    [
        ("Term Occurrences", [2, 1, 1, 3, 1]),
        ("Binary Term Occurrences", [1, 1, 1, 1, 1]),
        ("Term Frequency", [0.5, 0.25, 0.25, 0.75, 0.25]),
        (
            "TF-IDF",
            (raw := np.array([0, math.log(1.5), math.log(3), 3 * math.log(3), math.log(3)])) / np.linalg.norm(raw),
        ),
    ],
)
def test_the_weightings_are_rapidminers(weighting, expected):
    weights = (
        vectorize(corpus("a a b c d d d e", "a b", "a"), PLAIN, vector_creation=weighting)
        .vectors.matrix(True)
        .toarray()
    )
    assert weights[0] == pytest.approx(expected)
    assert weighting != "TF-IDF" or not weights[2].any()


@pytest.mark.parametrize(
    ("settings", "kept"),
    [
        ({"prune_method": "absolute", "prune_below_absolute": 7, "prune_above_absolute": 29}, "bc"),
        ({"prune_method": "percentual", "prune_below_percent": 7, "prune_above_percent": 29}, "bc"),
        ({"prune_method": "by ranking", "prune_below_rank": 0.2, "prune_above_rank": 0.6}, "bcd"),
    ],
)
def test_pruning_goes_by_rows_and_keeps_its_bounds(settings, kept):
    found_in = {"a": 6, "b": 7, "c": 29, "d": 30, "e": 100}
    rows = corpus(
        *(" ".join(f"{word} {word}" for word, count in found_in.items() if row < count) for row in range(100))
    )
    outputs = process_documents(rows, PLAIN, **settings)
    assert outputs["example set"].vectors.vocabulary == tuple(kept)
    assert len(outputs["example set"]) == 100
    assert outputs["word list"].values("in documents") == [found_in[word] for word in kept]
    assert f"dropped {5 - len(kept)} found in fewer than 7" in outputs["summary"]


def test_steps_that_leave_no_word_are_an_error():
    with pytest.raises(UserError, match="Process Documents: No word is left"):
        vectorize(corpus("the of and"))


def test_the_hit_is_left_out_by_default():
    hits = call("corpus:linguistic_query", corpus("Power corrupts, and absolute power more so."), query="power")
    assert vectorize(hits).vectors.vocabulary == ("absolute", "corrupts")
    assert "power" in vectorize(hits, leave_out_hit="false").vectors.vocabulary


def test_a_word_list_fixes_the_columns_and_their_weights():
    training = process_documents(corpus("a b", "a c", "d"), PLAIN)
    test = process_documents(corpus("z b a"), PLAIN, training["word list"])["example set"].vectors
    assert test.vocabulary == ("a", "b", "c", "d")
    assert test.matrix(True).toarray()[0] == pytest.approx(training["example set"].vectors.matrix(True).toarray()[0])


def test_counts_equal_scikit_learns_on_real_posts():
    from sklearn.feature_extraction.text import CountVectorizer

    posts = call("read_csv", csv_file=shared("corpora/amazon/kitchen.text.csv.gz"))
    ours = vectorize(
        posts,
        [("text:tokenize", {"mode": "non letters"}), "text:transform_cases"],
        prune_method="absolute",
        prune_below_absolute=3,
    ).vectors
    theirs = CountVectorizer(token_pattern=r"[^\W\d_]+", min_df=3)
    assert (theirs.fit_transform(posts.strings("text")) != ours.matrix()).nnz == 0
    assert tuple(theirs.get_feature_names_out()) == ours.vocabulary


def test_n_grams_cut_plain_text_into_words_first():
    rows = call("text:generate_n_grams_terms", corpus("Don't stop."))
    assert rows.tokens.words_of(0) == ["Don't", "Don't_stop", "stop"]
