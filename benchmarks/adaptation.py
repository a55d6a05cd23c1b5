"""The thesis's tables 7.4, 7.5, 7.7 and 7.12. Every method has its default settings; target labels only score."""

import sys
from functools import cache
from itertools import combinations, permutations

import numpy as np
from common import call, outputs, print_table, shared, vectorized

from operators.factors.distribution_matching import METHODS, SELF_TRAINING, SHARED, SVD
from workbench.data.attributes import LABEL, TEXT_ROLE, Attribute, Kind
from workbench.data.example_set import ExampleSet

PRODUCTS = ("books", "dvd", "electronics", "kitchen")
SHARES = (0.05, 0.2, 0.5)
MOST = 1000
"""Rows of one class in one collection."""


def labelled(classes):
    texts = [(text, label) for label, own in classes.items() for text in own[:: -(-len(own) // MOST)]]
    attributes = Attribute("text", Kind.TEXT, TEXT_ROLE), Attribute("label", Kind.NOMINAL, LABEL)
    return ExampleSet.of(dict(zip(attributes, zip(*texts, strict=True), strict=True)))


def collection(classes, **tokenizing):
    return vectorized(labelled(classes), steps=2, tokenizing=tokenizing, vector_creation="Sublinear TF-IDF")


def read(name):
    return call("read_csv", csv_file=shared(f"corpora/{name}.csv.gz")).table.to_pylist()


@cache
def reviews(product):
    """The counts of words and bigrams that the thesis used."""
    classes = {}
    for row in call("read_csv", csv_file=shared(f"corpora/amazon/{product}.features.tsv.gz")).table.to_pylist():
        counts = (feature.rpartition(":") for feature in row["features"].split())
        classes.setdefault(str(row["label"]), []).append("".join(f"{word} " * int(n) for word, _, n in counts))
    return collection(classes, mode="specify characters", characters=" ")


def amazon():
    return permutations(map(reviews, PRODUCTS), 2)


def amazon_as_text():
    """With the steps and weights of a new Process Documents, which drops stop words."""

    def texts(product):
        classes = {}
        for row in read(f"amazon/{product}.text"):
            classes.setdefault(str(row["label"]), []).append(row["text"] or "")
        return vectorized(labelled(classes), least=3)

    return permutations(map(texts, PRODUCTS), 2)


def skewed(tasks, share, sources=None):
    """One class of the target, each in turn, is cut to this share, and the source to so many rows."""
    for number, (source, target) in enumerate(tasks):
        labels = np.array(target.strings("label"))
        rare, rest = (np.flatnonzero(labels == np.unique(labels)[(number + side) % 2]) for side in (0, 1))
        drawn = np.sort(np.random.RandomState(number).permutation(len(source))[:sources])
        yield source.take(drawn), target.take(np.sort(np.r_[rest, rare[: round(len(rest) * share / (1 - share))]]))


def halves():
    """Of one product, so that nothing differs but the share of a class."""
    for product in PRODUCTS:
        order = np.random.RandomState(0).permutation(len(reviews(product)))
        yield from permutations(reviews(product).take(np.sort(half)) for half in np.array_split(order, 2))


def newsgroups():
    """In alphabetical order, a category's groups go to the source and the target in turn."""
    rows = read("20newsgroups/20newsgroups")

    def posts(category, side):
        groups = sorted({row["group"] for row in rows if row["group"].startswith(category)})[side::2]
        return [row["text"] for row in rows if row["group"] in groups and row["text"]]

    for pair in combinations(("comp", "rec", "sci", "talk"), 2):
        yield [collection({category: posts(category, side) for category in pair}) for side in (0, 1)]


def reuters():
    """A story belongs to the first of orgs, people and places that it has, and there to its first code.

    From the most frequent, the codes go to the two sides in turn. Both classes are cut to one size. Places lack `usa`.
    """
    stories = {kind: {} for kind in ("orgs", "people", "places")}
    for row in read("reuters/reuters21578"):
        if row["text"] and (kind := next((kind for kind in stories if row[kind]), None)):
            stories[kind].setdefault(row[kind].split()[0], []).append(row["text"])
    del stories["places"]["usa"]

    def side(pair, number):
        found = [
            [text for own in sorted(stories[kind].values(), key=len, reverse=True)[number::2] for text in own]
            for kind in pair
        ]
        size = min(map(len, found))
        return collection(
            {kind: [own[n * len(own) // size] for n in range(size)] for kind, own in zip(pair, found, strict=True)}
        )

    for pair in (("orgs", "places"), ("people", "places")):
        yield from permutations([side(pair, 0), side(pair, 1)])


def accuracies(tasks, methods):
    """By method, for each task."""
    found = []
    for source, target in tasks:
        table = call("corpus:compare_adaptation", source, target, methods=methods)
        found.append(100 * np.array(table.values("accuracy")))
        print(np.round(found[-1], 1).tolist(), file=sys.stderr)
    return dict(zip(table.values("method"), np.transpose(found), strict=True))


def unbalanced():
    others = [*newsgroups(), *reuters()]
    for name, tasks, sources in (
        ("Amazon", list(amazon()), None),
        ("20 Newsgroups and Reuters", others, None),
        ("Amazon, 600 source rows", list(amazon()), 600),
        ("Amazon as text", list(amazon_as_text()), None),
        ("Two halves of one product", list(halves()), None),
    ):
        columns = [accuracies(skewed(tasks, share, sources), f"{SHARED}, {SELF_TRAINING}") for share in SHARES]
        for method in (SVD, SHARED, SELF_TRAINING):
            gains = (own[method] - own["no adaptation"] for own in columns)
            yield name, method, *(f"{one.mean():+.1f} ({one.min():+.1f})" for one in gains)


def distances():
    parts = [reviews(name) for name in PRODUCTS]
    parts = [
        one.with_columns({Attribute("genre", Kind.NOMINAL): [name] * len(one)})
        for name, one in zip(PRODUCTS, parts, strict=True)
    ]
    tests = outputs("corpus:mmd", call("append", parts))["tests"].table.to_pylist()
    return [[row["group"], row["other group"], f"{row['MMD²']:.4f}", row["p"]] for row in tests]


if __name__ == "__main__":
    chosen = ", ".join(sys.argv[1:] or METHODS)
    columns = [accuracies(tasks(), chosen) for tasks in (amazon, newsgroups, reuters)]
    means = {method: [own[method].mean() for own in columns] for method in columns[0]}
    header = "Method", "Amazon (12)", "20 Newsgroups (6)", "Reuters (4)", "Mean"
    print_table(header, ([method, *(f"{x:.1f}" for x in (*own, np.mean(own)))] for method, own in means.items()))
    print_table(["Gain in points: mean (worst pair)", "Method", "5% of one class", "20%", "50%"], unbalanced())
    print_table(["Product", "Other", "MMD²", "p"], distances())
