"""The unpacked dictionaries and classifier answer as their libraries do."""

import numpy as np
import pytest
from py3langid.langid import MODEL_FILE, LanguageIdentifier
from simplemma.strategies import DEFAULT_DICTIONARY_FACTORY

from workbench.linguistics.language.classifier import classifier
from workbench.linguistics.language.lemma_tables import LemmaTable
from workbench.linguistics.language.prepared import prepared


def test_the_classifier_gives_the_scores_of_py3langid():
    peer, own = LanguageIdentifier.from_model_file(MODEL_FILE), classifier()
    texts = [
        "",
        "?",
        "NOT SO LOUD",
        "Das wa\u0308re die Straße, die die Stadt teilt.",
        "Всё это было",
        "吾輩は猫である。",
    ]
    for text in texts:
        found = own.scores(text)
        best = {label: found[np.array(own.labels) == label].max() for label in own.labels}
        assert best == pytest.approx(dict(peer.rank(text)), rel=1e-5)


def test_a_table_of_lemmas_holds_the_dictionary(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    theirs, own = dict(DEFAULT_DICTIONARY_FACTORY.get_dictionary("ms")), LemmaTable("ms")
    assert dict(own) == dict(zip(*(column.to_pylist() for column in own.columns()), strict=True)) == theirs
    assert len(own) == len(theirs) > 1000
    near = {changed for form in theirs for changed in (form[:-1], form[1:])} - theirs.keys()
    assert not any(map(own.get, near))


def test_data_are_made_once_and_again_if_damaged_or_not_to_be_kept(tmp_path, monkeypatch):
    made = []

    def numbers():
        return list(prepared("numpy", "some", lambda: made.append(1) or {"numbers": np.arange(3)})["numbers"])

    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    assert (numbers(), numbers(), len(made)) == ([0, 1, 2], [0, 1, 2], 1)
    (file := next(tmp_path.glob("*/*.pack"))).write_bytes(b"cut")
    assert (numbers(), len(made)) == ([0, 1, 2], 2)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(file))
    assert (numbers(), len(made)) == ([0, 1, 2], 3)
