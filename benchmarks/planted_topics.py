"""How many topics HDP finds in rows that are drawn from some, with α = 0.1. Three draws each."""

from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import product

import numpy as np
import regex
from common import call, print_table, shared, vectorized

from workbench.data.attributes import TEXT_ROLE, Attribute, Kind
from workbench.data.example_set import ExampleSet

PLANTED, SIZES, WORDS = (1, 3, 8, 20), ((2000, 15), (1000, 60), (200, 600)), 3000


@cache
def vocabulary_and_newsgroups():
    """The commonest words after the first 150, and each group's frequencies of them."""
    posts, counts = call("read_csv", csv_file=shared("corpora/20newsgroups/20newsgroups.csv.gz")), defaultdict(Counter)
    for group, text in zip(posts.values("group"), posts.strings("text"), strict=True):
        counts[group].update(regex.findall("[a-z]{2,}", text[:3000].lower()))
    words = [word for word, _ in sum(counts.values(), Counter()).most_common(150 + WORDS)[150:]]
    return np.array(words), np.array([[own[word] for word in words] for own in counts.values()], float)


def found(kind, size, planted, seed):
    random, (words, topics) = np.random.RandomState(seed), vocabulary_and_newsgroups()
    if kind == "Zipf":
        topics = np.array([1 / (1 + random.permutation(WORDS)) for _ in topics])
    topics = random.permutation(topics / topics.sum(axis=1, keepdims=True))[:planted]
    mixtures = random.dirichlet([0.1] * planted, size[0])
    texts = [" ".join(random.choice(words, size[1], p=own @ topics)) for own in mixtures]
    rows = vectorized(ExampleSet.of({Attribute("text", Kind.TEXT, TEXT_ROLE): texts}), least=2, steps=1)
    return call("corpus:hdp", rows, local_random_seed=seed).topic_count


def line(case):
    kind, size = case
    cells = (", ".join(str(found(kind, size, planted, seed)) for seed in range(3)) for planted in PLANTED)
    return kind, "{:,} × {}".format(*size), *cells


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        lines = pool.map(line, product(("Zipf", "Newsgroups"), SIZES))
        print_table(["Topics", "Rows × words", *(f"{planted} planted" for planted in PLANTED)], lines)
