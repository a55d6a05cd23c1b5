"""How well the defaults find the gold senses of the four Senseval words."""

import numpy as np
from common import call, print_table, shared, spread, vectorized

from operators.sources.concordance import Hit, concordance, metadata_attribute
from workbench.data.attributes import LABEL, Attribute, Kind

WORDS = ("hard", "interest", "line", "serve")


def senseval():
    """A concordance for each word."""
    every = call("read_csv", csv_file=shared("corpora/senseval/senseval.tsv.gz")).table.to_pylist()
    for word in WORDS:
        rows, hits = [row for row in every if row["word"] == word], []
        for number, row in enumerate(rows):
            tokens = row["text"].split(" ")
            start = sum(len(token) + 1 for token in tokens[: row["position"]])
            hits.append(
                Hit(str(number), str(number), row["text"], start, start + len(tokens[row["position"]]), None, None)
            )
        senses = {Attribute("label", Kind.NOMINAL, LABEL): [row["sense"] for row in rows]}
        yield concordance(hits, senses | {metadata_attribute("language"): ["en"] * len(hits)})


def nmi(lines, seed):
    model = call("corpus:lda", lines, number_of_topics=len(set(lines.values("label"))), local_random_seed=seed)
    return call("corpus:evaluate_senses", model).values("NMI")[0]


if __name__ == "__main__":
    plain = [vectorized(lines, least=2) for lines in senseval()]
    variants = {"Words alone": plain, "With Context Features": [call("corpus:context_features", one) for one in plain]}
    scores = {
        name: np.array([[nmi(one, seed) for seed in range(5)] for one in sets]) for name, sets in variants.items()
    }
    print_table(
        ["", *WORDS, "Mean"],
        [[name, *(f"{x:.3f}" for x in own.mean(1)), spread(own.mean(0))] for name, own in scores.items()],
    )
