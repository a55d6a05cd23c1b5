"""The thesis's tables 6.1 and 6.3 and figure 6.4: LDA with and without knowledge of words."""

import sys
from pathlib import Path

import numpy as np
from common import call, outputs, print_table, shared, spread, vectorized
from sense_sets import senseval

from operators.topics.word_features import PRIORS
from workbench.charts.chart import Chart
from workbench.data.example_set import ExampleSet

METHODS, SEEDS = ("LDA", *PRIORS), range(3)


def reference_text():
    brown = call("read_csv", csv_file=shared("corpora/brown/brown.tsv.gz"))
    brown = call("aggregate", brown, group_by_attributes="document", aggregation_attributes=[("text", "concatenation")])
    reuters = call("read_csv", csv_file=shared("corpora/reuters/reuters21578.csv.gz"))
    texts = ExampleSet.of({reuters.texts[0]: brown.strings("concat(text)") + reuters.strings("text")})
    return vectorized(texts, least=1)


def fits(rows, topics):
    """For each method, its models. Related words are those whose first senses are at most two links apart."""
    relations = outputs(
        "corpus:wordnet", rows, word_net_resource=Path("/usr/share/wordnet"), senses_of_a_word=1, longest_path=2
    )
    for method in METHODS:
        settings = {"number_of_topics": topics, "alpha": 50 / topics if topics == 20 else 0.1, "iterations": 300}
        knowledge = () if method == "LDA" else (relations["similarities"], REFERENCE)
        key, settings = (
            ("corpus:lda_word_features", settings | {"prior": method}) if knowledge else ("corpus:lda", settings)
        )
        yield method, [call(key, rows, *knowledge, local_random_seed=seed, **settings) for seed in SEEDS]


def coherence(model, method="NPMI"):
    return np.mean(call("corpus:coherence", model, REFERENCE, method=method).values("coherence"))


def coherences(model):
    return [coherence(model, method) for method in ("NPMI", "UCI", "UMass")]


def on_newsgroups(posts):
    training, test = outputs("split_data", posts).values()
    for method, models in fits(training, 20):
        tests = [
            call("corpus:lda_log_likelihood", model, test, tests=1, iterations=20).table.to_pylist()[0]
            for model in models
        ]
        likelihoods = [found["log_likelihood"] / found["tokens"] for found in tests]
        yield method, *(spread(values) for values in zip(*map(coherences, models), strict=True)), spread(likelihoods)


def on_senseval():
    """On 200 lines of each word, the size of the thesis's largest sets."""
    scores = {method: [] for method in METHODS}
    for lines in senseval(slice(None)).values():
        lines = vectorized(call("sample", lines, sample_size=200), least=2)
        for method, models in fits(lines, len(set(lines.values("label")))):
            scores[method].append(
                [[*coherences(one), call("corpus:evaluate_senses", one).values("MI")[0]] for one in models]
            )
    return [[method, *map(spread, np.mean(values, axis=0).T)] for method, values in scores.items()]


def by_size(texts):
    for size in (100, 1000, 5000, 10_000):
        rows = vectorized(call("sample", texts, sample_size=size), 2 if size == 100 else 5, size // 4)
        for colour, (method, models) in enumerate(fits(rows, 20)):
            values = list(map(coherence, models))
            mean = np.mean(values)
            deviation = np.std(values, ddof=1)
            yield {
                "series": method,
                "colour": colour,
                "x": float(size),
                "value": mean,
                "low": mean - deviation,
                "high": mean + deviation,
            }


if __name__ == "__main__":
    REFERENCE = reference_text()
    newsgroups = call("read_csv", csv_file=shared("corpora/20newsgroups/20newsgroups.csv.gz"))
    print_table(["Senseval", "NPMI", "UCI", "UMass", "MI"], on_senseval())
    print_table(["20 Newsgroups", "NPMI", "UCI", "UMass", "Held-out"], on_newsgroups(vectorized(newsgroups, 10, 5000)))
    marks = list(by_size(newsgroups))
    print_table(
        ["Method", "Posts", "NPMI"], [[mark["series"], int(mark["x"]), f"{mark['value']:.3f}"] for mark in marks]
    )
    if sys.argv[1:]:
        Chart.of("line", marks, x_label="Posts", value_label="NPMI").save(Path(sys.argv[1]), "png")
