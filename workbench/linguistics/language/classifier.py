"""The scores of py3langid's model, from tables that open at once and with all bytes of a text looked up together.

It is naive Bayes on n-grams of bytes (Lui and Baldwin 2012): a class scores its prior plus the sum of ln(1 + count) ×
ln p(n-gram | class). An automaton finds the longest known n-gram that ends at each byte.
"""

import unicodedata
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.linguistics.language.prepared import prepared

_LONGEST_GRAM = 6
"""The automaton's state depends on so many of the last bytes."""
_WITHOUT_FEATURES = np.finfo(np.float32).min


def _tables() -> dict[str, Any]:
    from py3langid.langid import MODEL_DIR, MODEL_FILE
    from py3langid.modelio import load_model

    weights, priors, labels, moves, rows, features = load_model(MODEL_DIR / MODEL_FILE)
    return {
        "weights": weights.astype(np.float32).ravel(),
        "priors": priors,
        "labels": labels,
        "moves": np.asarray(moves, np.int32),
        "rows": 256 * np.asarray(rows, np.int32),
        "features": np.asarray(features, np.int32),
    }


class Classifier:
    def __init__(self) -> None:
        tables = prepared("py3langid", "model", _tables)
        self.labels: list[str] = tables["labels"]
        """Of the classes. A language with two scripts has two."""
        self._weights, self._priors = tables["weights"].reshape(-1, len(self.labels)), tables["priors"]
        self._moves, self._rows, self._features = tables["moves"], tables["rows"], tables["features"]

    def scores(self, text: str) -> NDArray[np.float32]:
        plain = unicodedata.normalize("NFC", text.lower() if text.isupper() else text)
        letters = np.frombuffer(plain.encode(errors="surrogatepass"), np.uint8).astype(np.intp)
        before = np.full(len(letters) + 1, self._rows[0], np.intp)
        for _ in range(_LONGEST_GRAM):
            states = self._moves.take(before[:-1] + letters)
            before[1:] = self._rows.take(states)
        features = self._features.take(states)
        if not len(features := np.sort(features[features >= 0])):
            return np.full(len(self.labels), _WITHOUT_FEATURES, np.float32)
        is_border = np.ones(len(features) + 1, bool)
        is_border[1:-1] = features[1:] != features[:-1]
        borders = is_border.nonzero()[0]
        counts = (borders[1:] - borders[:-1]).astype(np.float32)
        return np.asarray(np.log1p(counts) @ self._weights.take(features[borders[:-1]], 0) + self._priors)


classifier = cache(Classifier)
