from dataclasses import replace
from typing import Any

import numpy as np

from operators.sources.concordance import RUNNING_TEXT, told_apart
from operators.sources.reading import LANGUAGE
from operators.text.counting import count_words
from operators.text.steps import NEEDS_WORD_VECTORS, treated_like
from workbench.data.attributes import PREDICTION, REGULAR, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.word_vectors import with_vocabulary
from workbench.errors import UserError
from workbench.process import TEXT, Input, Operator, Output, Real
from workbench.wording import counted, listed

MOST_SENSES = 200
_DESCRIBING = (
    "definition",
    "gloss",
    "example",
    "examples",
    "synonyms",
    "hypernyms",
    "bedeutung",
    "beispiel",
    "beispiele",
)
_NAMING = ("sense", "name", "label", "id", "lesart")


class AssignSenses(Operator):
    """Link each line to a sense from a dictionary, and list the lines that fit none, as candidates for a new sense.

    The senses come from WordNet's output *senses*, or from a table with one row a sense and the columns `sense`,
    `definition` and `examples`. A line that shares words with one sense's description speaks for that sense; the words
    of all such lines then describe it further. Each line gets the sense that it is most similar to. This is a first
    sorting for a reader to check: `evidence` has the words that decided, and `margin` the lead over the next sense.
    """

    key = "corpus:assign_senses"
    title = "Assign Senses"
    icon = "senses"
    keywords = "dictionary disambiguation lesk wordnet new sense lexicography"

    lines = Input(ExampleSet, "example set", needs=NEEDS_WORD_VECTORS, help="The lines, from Process Documents.")
    senses = Input(ExampleSet, help="The senses of the word.")
    assigned = Output(ExampleSet, gives=(TEXT,), help="All lines, each with its sense if one fits.")
    candidates = Output(ExampleSet, like="example set", help="The lines that fit no sense. LDA finds what they share.")
    min_similarity = Real(0.05, at_least=0, at_most=1, help="A line that is less similar to every sense fits none.")

    def run(self, lines: ExampleSet, senses: ExampleSet) -> tuple[ExampleSet, ExampleSet]:
        import scipy.sparse
        from sklearn.preprocessing import normalize

        assert lines.vectors is not None
        names, texts = _described(senses)
        if not len(lines):
            raise UserError("There are no rows to assign.")
        language = lines.strings("language")[0] if "language" in lines else None
        entries = treated_like(lines, ExampleSet.of({RUNNING_TEXT: texts, LANGUAGE: [language] * len(texts)}))
        vocabulary, idf = lines.vectors.vocabulary, scipy.sparse.diags_array(lines.vectors.idf + 1e-9)
        described = with_vocabulary(count_words(entries, False), vocabulary).matrix().sign().toarray()
        if not described.any():
            raise UserError("The senses' descriptions have no word in common with the lines.")
        rows, profiles = (
            normalize(lines.vectors.matrix().sign() @ idf),
            normalize(described / np.maximum(described.sum(0), 1) @ idf),
        )
        direct = rows @ profiles.T
        clear = (
            (direct > 0) & (direct >= 1.5 * _second(direct)[:, None]) & (direct == direct.max(axis=1, keepdims=True))
        )
        speaking = direct * clear
        profiles = normalize(profiles + normalize((rows.T @ speaking).T))
        # A line's own part in a profile is no evidence for it.
        sizes = np.maximum(np.linalg.norm(rows.T @ speaking, axis=0), 1e-12)
        similarity = np.maximum(rows @ profiles.T - speaking / sizes / np.sqrt(2) * (clear.sum(axis=0) > 0), direct / 2)
        best, top = similarity.argmax(axis=1), similarity.max(axis=1)
        fits = (top >= self.min_similarity) & (top > 0)

        def evidence(row: int) -> str:
            cells = slice(rows.indptr[row], rows.indptr[row + 1])
            weights = rows.data[cells] * profiles[best[row], rows.indices[cells]]
            return ", ".join(
                vocabulary[rows.indices[cells][n]] for n in np.argsort(-weights, kind="stable")[:3] if weights[n] > 0
            )

        role = REGULAR if lines.with_role(PREDICTION) else PREDICTION
        columns: dict[Attribute, Any] = {
            Attribute("sense", Kind.NOMINAL, role): [
                names[n] if fit else None for n, fit in zip(best, fits, strict=True)
            ],
            Attribute("similarity", Kind.REAL): top,
            Attribute("margin", Kind.REAL): top - _second(similarity),
            Attribute("evidence", Kind.NOMINAL): [evidence(row) if fits[row] else None for row in range(len(lines))],
        }
        placed = f"{counted(int(fits.sum()), 'line')} in {counted(len(set(best[fits])), 'sense')}"
        self.context.say(f"{placed}; {(~fits).sum():,} fit none")
        assigned = replace(lines, vectors=None).set_aside(one.name for one in columns).with_columns(columns)
        return assigned, lines.take(np.flatnonzero(~fits))


def _second(values: Any) -> Any:
    return np.sort(values, axis=1)[:, -2] if values.shape[1] > 1 else np.zeros(len(values))


def _described(senses: ExampleSet) -> tuple[list[str], list[str]]:
    """Each sense's name, and all that is said of it. Rows with one name, such as its examples, are one sense."""
    columns = {name.lower(): senses.strings(name) for name in senses.attributes}
    parts = [columns[name] for name in _DESCRIBING if name in columns]
    if not parts or not len(senses):
        raise UserError(f"The table of senses is empty, or has none of the columns {listed(_DESCRIBING[:5])}.")
    keys = next((columns[name] for name in _NAMING if name in columns), told_apart(parts[0]))
    names, texts = dict[str, str](), dict[str, str]()
    for row, key in enumerate(keys):
        key = key or next(reversed(texts), "")  # A sheet often names a sense only in its first row.
        names.setdefault(key, f"{parts[0][row][:50]} ({key})" if "part of speech" in columns else key)
        texts[key] = " ".join([texts.get(key, ""), *(part[row] for part in parts)])
    if len(names) > MOST_SENSES:
        raise UserError(f"There are {len(names):,} senses. Give those of one word, at most {MOST_SENSES}.")
    return list(names.values()), list(texts.values())
