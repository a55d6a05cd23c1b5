"""False alarms, power and coverage over 200 draws from the sample corpus, by the cases of tests/null_cases.py.

Arguments name some of the cases.
"""

import os
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import product
from pathlib import Path

os.environ.setdefault("OMP_NUM_THREADS", "1")
sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

import numpy as np
from common import call, print_table, vectorized
from null_cases import CASES, WITHOUT_AN_EFFECT, covers_rate, covers_topic, sample_corpus, topics
from sense_sets import packed
from support import corpus

from workbench.linguistics.models.topic_charts import SHARE, WEIGHT

DRAWS, FOR_COVERAGE, DOCUMENTS = 200, 1000, (5, 10, 30)
GROUPS = 1, 5
RATE, SAMPLE = "rate in Count Hits", "Sample corpus"
OTHERS = {
    "Brown": ("brown/brown.tsv.gz", lambda row: row["document"]),
    "Bible's chapters": ("parallel/bible.en.tsv.gz", lambda row: row["verse"].rpartition(".")[0]),
}


def share(task, draws=DRAWS):
    return f"{np.mean([task(np.random.RandomState(draw)) for draw in range(draws)]):.1%}"


def alarms(name):
    case = CASES[name]
    power = "" if case in WITHOUT_AN_EFFECT else share(partial(case, has_effect=True))
    return name, share(partial(case, has_effect=False)), power


@cache
def documents_and_topics(name):
    """The topics are those of passages of five sentences or verses."""
    if name == SAMPLE:
        return sample_corpus(), topics()
    file, document_of = OTHERS[name]
    documents = {}
    for row in packed(file):
        documents.setdefault(document_of(row), []).append(row["text"])
    passages = [(name, " ".join(own[n : n + 5])) for name, own in documents.items() for n in range(0, len(own), 5)]
    names, texts = zip(*passages, strict=True)
    words = vectorized(corpus(*texts, document=names), least=20)
    return corpus(*map(" ".join, documents.values())), call("corpus:lda", words, number_of_topics=10, iterations=100)


def coverage(figure):
    measure, name = figure
    rows, model = documents_and_topics(name)
    covers = partial(covers_rate, rows=rows) if measure == RATE else partial(covers_topic, measure=measure, model=model)
    cells = (
        share(partial(covers, count=count, groups=groups), FOR_COVERAGE // groups)
        for groups, count in product(GROUPS, DOCUMENTS)
    )
    return *figure, *cells


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        print_table(["Case", "False alarms", "Power"], pool.map(alarms, sys.argv[1:] or CASES))
        figures = pool.map(coverage, product((SHARE, WEIGHT, RATE), (SAMPLE, *OTHERS)))
        print_table(
            ["Coverage of", "Corpus", *(f"{groups} × {count}" for groups, count in product(GROUPS, DOCUMENTS))], figures
        )
