import io

import pyarrow.csv
import pytest
from support import corpus, vectorize

from workbench.data import export

TEXTS = 'zebra "apple"\nmango, apple', "", "apple", "zebra", "größer\n", "mango; zebra zebra", "the"


@pytest.mark.parametrize("weighting", ["TF-IDF", "Term Occurrences"])
@pytest.mark.parametrize("separator", [",", "\t"])
@pytest.mark.parametrize("cells_at_once", [1, 20, 1000])
@pytest.mark.parametrize("texts", [TEXTS, ("apple", "", "apple apple")])
def test_word_vectors_are_written_as_arrow_writes_them_dense(
    texts, weighting, separator, cells_at_once, tmp_path, monkeypatch
):
    rows = vectorize(corpus(*texts), vector_creation=weighting)
    (dense,), expected = export.slices(rows), io.BytesIO()
    pyarrow.csv.write_csv(dense, expected, pyarrow.csv.WriteOptions(delimiter=separator))
    monkeypatch.setattr(export, "_CELLS_AT_ONCE", cells_at_once)
    export.write_csv(rows, tmp_path / "a.csv", separator)
    assert (tmp_path / "a.csv").read_bytes() == expected.getvalue()
