"""Each operator that reports a finding, on a draw from the sample corpus: with nothing to find, or with an effect.

A case takes a random generator and whether there is an effect, and says whether the operator has reported one.
`test_noise.py` runs a few draws of each, and `benchmarks/noise.py` many.
"""

from dataclasses import replace
from functools import cache
from pathlib import Path
from unittest import mock

import numpy as np
from support import apply, call, corpus, run_node, table, vectorize

from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.linguistics.models import topic_charts
from workbench.process.building import add_node
from workbench.process.graph import BOUNDARY, Listing, Process, Wire

WORDS = "the government war peace must power bank freedom".split()
TOKENIZE = [("text:tokenize", {"mode": "linguistic tokens"})]


@cache
def sample_corpus():
    return call("corpus:sample_corpus")


@cache
def addresses():
    return vectorize(sample_corpus())


@cache
def paragraphs_of_any_length():
    return vectorize(call("corpus:sample_corpus", unit="paragraph"), prune_method="absolute", prune_below_absolute=40)


@cache
def paragraphs():
    rows = paragraphs_of_any_length()
    return rows.take(np.flatnonzero(np.diff(rows.vectors.row_starts) >= 20))


@cache
def topics():
    return call("corpus:lda", paragraphs(), number_of_topics=10, iterations=100)


def some(rows, count, random):
    return rows.take(np.sort(random.permutation(len(rows))[:count]))


def years(rows):
    return np.array([int(date[:4]) for date in rows.values("date")])


def by_lot(rows, unit, random):
    """0 or 1 for each row, alike within each value of this attribute."""
    units = np.unique(rows.values(unit), return_inverse=True)[1]
    return random.permutation(units.max() + 1)[units] % 2


def grouped(rows, random, has_effect, unit="author"):
    """With a `group`: the earlier and the later authors, or units by lot."""
    authors = np.unique(rows.values("author"), return_inverse=True)[1]
    is_late = (np.bincount(authors, years(rows)) / np.bincount(authors))[authors] > 1910
    sides = is_late.astype(int) if has_effect else by_lot(rows, unit, random)
    return rows.with_columns({Attribute("group", Kind.NOMINAL): np.array(["a", "b"], object)[sides]})


def halves(rows):
    is_first = np.array(rows.values("group")) == "a"
    return rows.take(np.flatnonzero(is_first)), rows.take(np.flatnonzero(~is_first))


def text(count, random, has_effect, source=paragraphs):
    """Paragraphs, or the same with their words dealt out by lot."""
    rows = some(source(), count, random)
    if has_effect:
        return rows
    words = random.permutation(np.repeat(rows.vectors.words, rows.vectors.counts))
    parts = np.split(np.array(rows.vectors.vocabulary)[words], np.cumsum(rows.vectors.matrix().sum(axis=1))[:-1])
    return vectorize(corpus(*map(" ".join, parts), document=rows.values("document")), TOKENIZE)


def seed(random):
    return {"local_random_seed": int(random.randint(10**6))}


def _keyness(rows):
    return min(call("corpus:keyness", *halves(rows)).values("p")) < 0.05


def keyness_by_documents(random, has_effect):
    return _keyness(grouped(some(addresses(), 40, random), random, has_effect, "document").without(["author"]))


def keyness_by_authors(random, has_effect):
    return _keyness(grouped(some(addresses(), 60, random), random, has_effect))


def keyness_of_few(random, has_effect):
    """Six documents, in a row or by lot, against sixty of other times."""
    rows = addresses().without(["author"])
    in_time = np.roll(np.argsort(years(rows), kind="stable"), -random.randint(len(rows) - 6))
    order = in_time if has_effect else random.permutation(len(rows))
    few, many = rows.take(order[:6]), some(rows.take(order[16:-10]), 60, random)
    return min(call("corpus:keyness", few, many).values("p")) < 0.05


def keyness_of_any_length(random, has_effect):
    """Twenty addresses and forty paragraphs of others a side, from two eras or by lot."""
    rows = grouped(sample_corpus(), random, has_effect, "document").without(["author"])
    sides = []
    for half in halves(rows):
        texts = some(half, 60, random).strings("text")
        sides.append(corpus(*texts[:20], *(" ".join(text.split()[200:260]) for text in texts[20:])))
    return min(call("corpus:keyness", *sides).values("p")) < 0.05


def compared_collocates(random, has_effect):
    rows = grouped(sample_corpus(), random, has_effect)
    query = random.choice(["government", "people", "power"])
    return min(apply("corpus:word_profiles", *halves(rows), query=query)["comparison"].values("p")) < 0.05


def mmd(random, has_effect):
    rows = grouped(some(paragraphs(), 400, random), random, has_effect)
    return apply("corpus:mmd", rows, attribute="group", permutations=199, **seed(random))["tests"].values("p")[0] < 0.05


def mmd_of_two_lengths(random, has_effect):
    """One side's rows have 10 words, and the other's 40. They are from two eras, or from one heap."""
    rows = grouped(some(paragraphs(), 300, random), random, True)
    vocabulary, vectors = np.array(rows.vectors.vocabulary), rows.vectors
    words = np.split(np.repeat(vectors.words, vectors.counts), np.cumsum(vectors.matrix().sum(axis=1))[:-1])
    sources = words if has_effect else [np.concatenate(words)] * len(rows)
    lengths = [10 if group == "a" else 40 for group in rows.values("group")]
    texts = (" ".join(vocabulary[random.choice(own, size)]) for own, size in zip(sources, lengths, strict=True))
    rows = vectorize(corpus(*texts, genre=rows.values("group")), TOKENIZE)
    return apply("corpus:mmd", rows, permutations=199, **seed(random))["tests"].values("p")[0] < 0.05


def _any_part(intervals):
    """Each topic has two, in turn."""
    return any(
        one["low"] > other["high"] or other["low"] > one["high"]
        for one, other in zip(intervals[::2], intervals[1::2], strict=True)
    )


def group_intervals(random, has_effect):
    model = replace(topics(), rows=grouped(topics().rows, random, has_effect))
    return _any_part(topic_charts.group_chart(model, range(10), "group", topic_charts.SHARE).marks())


def _without_sources(texts, sides, times=1):
    groups = np.repeat(np.where(sides, "a", "b"), times).tolist()
    return vectorize(corpus(*np.repeat(np.array(texts, object), times), group=groups))


def _sides(rows, random, has_effect):
    return years(rows) > 1910 if has_effect else random.rand(len(rows)) < 0.5


def intervals_with_reprints(random, has_effect):
    """Each paragraph is printed one to six times."""
    rows = some(paragraphs(), 200, random)
    rows = _without_sources(rows.values("text"), _sides(rows, random, has_effect), random.randint(1, 7, len(rows)))
    model = call("corpus:lda", rows, number_of_topics=4, iterations=100, **seed(random))
    return _any_part(topic_charts.group_chart(model, range(4), "group", topic_charts.WEIGHT).marks())


def pooled_intervals(random, has_effect):
    """The pools are the authors under another name, and the rows know no other unit."""
    rows = grouped(some(paragraphs(), 600, random), random, has_effect)
    pools = {Attribute("pool", Kind.NOMINAL): rows.table["author"]}
    rows = rows.with_columns(pools).without(["author", "document"])
    model = call("corpus:lda", rows, number_of_topics=4, iterations=100, group="pool", **seed(random))
    return _any_part(topic_charts.group_chart(model, range(4), "group", topic_charts.WEIGHT).marks())


def _rates(rows, word):
    return call("corpus:count_hits", rows, query=f"@{word}", count_by="attribute of texts", attribute="group")


def count_hits(random, has_effect):
    rows = grouped(some(sample_corpus(), 40, random), random, has_effect)
    return _any_part(_rates(rows, "we").table.to_pylist())


def count_hits_with_reprints(random, has_effect):
    """Each of forty addresses is there one to nine times."""
    rows = some(sample_corpus(), 40, random)
    times, texts = random.randint(1, 10, 40), np.array([text[:6000] for text in rows.values("text")], object)
    groups = np.repeat(np.where(_sides(rows, random, has_effect), "a", "b"), times).tolist()
    found = _rates(corpus(*np.repeat(texts, times), group=groups), "we").table.to_pylist()
    return _any_part(found)


def dmr(random, has_effect):
    rows = grouped(some(paragraphs(), 400, random), random, has_effect)
    effects = apply("corpus:dmr", rows, attributes="group", number_of_topics=4, iterations=100, **seed(random))[
        "effects"
    ]
    return _any_part(effects.table.to_pylist())


def dmr_of_short_rows(random, has_effect):
    rows = some(paragraphs(), 1000, random)
    texts = [" ".join(text.split()[:30]) for text in rows.values("text")]
    rows = _without_sources(texts, _sides(rows, random, has_effect))
    found = apply("corpus:dmr", rows, attributes="group", iterations=300, **seed(random))
    return _any_part(found["effects"].table.to_pylist())


def _in_another_order(rows, random):
    """Each author keeps his years together, but the authors follow each other by lot."""
    authors = np.unique(rows.values("author"), return_inverse=True)[1]
    firsts = np.array([years(rows)[authors == author].min() for author in range(authors.max() + 1)])
    dates = years(rows) - firsts[authors] + random.permutation(firsts)[authors]
    return rows.with_columns({rows.attributes["date"]: [str(int(year)) for year in dates]})


def dmr_over_time(random, has_effect):
    rows = some(paragraphs(), 400, random)
    rows = rows if has_effect else _in_another_order(rows, random)
    found = apply("corpus:dmr", rows, attributes="date", number_of_topics=4, iterations=100, **seed(random))
    return _any_part(found["effects"].table.to_pylist())


def frequency_over_time(random, has_effect):
    """Whether the intervals of an early decade and of a late one part. A decade has about two authors."""
    rows = sample_corpus() if has_effect else _in_another_order(sample_corpus(), random)
    found = apply("corpus:frequency_over_time", rows, query="@we")["frequencies"].table.to_pylist()
    found = [one for one in found if one["low"] is not None]
    return _any_part([found[random.randint(10)], found[-1 - random.randint(5)]])


def pls_over_time(random, has_effect):
    rows = some(paragraphs(), 600, random)
    rows = rows if has_effect else _in_another_order(rows, random)
    return "no better" not in apply("corpus:pls", rows, attribute="date")["summary"]


def lda(random, has_effect):
    outputs = apply("corpus:lda", text(600, random, has_effect), number_of_topics=4, iterations=20, **seed(random))
    return not outputs["summary"].startswith("the topics predict held-out rows no better")


def hdp(random, has_effect):
    rows = text(500, random, has_effect)
    return call("corpus:hdp", rows, most_topics=32, iterations=200, **seed(random)).topic_count > 1


def k_means(random, has_effect):
    outputs = apply("concurrency:k_means", text(600, random, has_effect), k=4, max_runs=1, **seed(random))
    return "no better than chance" not in outputs["summary"]


def k_means_of_any_length(random, has_effect):
    rows = text(3000, random, has_effect, paragraphs_of_any_length)
    return "no better than chance" not in apply("concurrency:k_means", rows, max_runs=1, **seed(random))["summary"]


def k_means_on_factors(random, has_effect):
    factors = apply("corpus:lsa", text(600, random, has_effect), number_of_factors=10)["document factors"]
    summary = apply("concurrency:k_means", factors, k=4, max_runs=1, **seed(random))["summary"]
    return "no better than chance" not in summary


def _contexts(count, random, has_effect):
    """Lines of *power*, or their words dealt out by lot around another."""
    lines = some(_lines_of_power(), count, random)
    if has_effect:
        return lines
    words = random.permutation([word for text in lines.strings("text") for word in text.split() if word.isalpha()])
    parts = words[: count * 12].reshape(count, 2, 6)
    texts = corpus(*(" zork ".join(map(" ".join, sides)) for sides in parts))
    return call("corpus:linguistic_query", texts, query="@zork")


def find_senses(random, has_effect):
    lines = _contexts(300, random, has_effect)
    settings = {"encoder": "words", "decisions": Path("none.jsonl")} | seed(random)
    return call("corpus:find_senses", lines, **settings).topic_count > 1


def lda_with_context_features(random, has_effect):
    rows = call("corpus:context_features", vectorize(_contexts(600, random, has_effect)))
    return "no better" not in apply("corpus:lda", rows, number_of_topics=4, iterations=20, **seed(random))["summary"]


def lsa(random, has_effect):
    return "no better than chance" not in apply("corpus:lsa", text(600, random, has_effect))["summary"]


def lsa_of_any_length(random, has_effect):
    rows = text(3000, random, has_effect, paragraphs_of_any_length)
    return "no better than chance" not in apply("corpus:lsa", rows)["summary"]


def pls(random, has_effect):
    rows = grouped(some(paragraphs(), 600, random), random, has_effect)
    return "no better" not in apply("corpus:pls", rows, attribute="group")["summary"]


def compare_topic_models(random, has_effect):
    settings = {"numbers_of_topics": "2, 4", "seeds": 2, "iterations": 100} | seed(random)
    return call("corpus:compare_topic_models", text(500, random, has_effect), **settings).topic_count > 1


def curves(random, has_effect, **weight):
    """A peak for any topic, with the documents' own dates or with those of others."""
    rows = some(paragraphs(), 500, random)
    if not has_effect:
        _, firsts, documents = np.unique(rows.values("document"), return_index=True, return_inverse=True)
        dates = random.permutation(np.array(rows.values("date"), object)[firsts])[documents]
        rows = rows.with_columns({rows.attributes["date"]: dates})
    settings = {"number_of_topics": 4, "iterations": 100, "label_distribution": "gompertz"} | seed(random)
    return any(apply("corpus:lda", rows, **settings, **weight)["label parameters"].values("peak"))


def curves_of_full_weight(random, has_effect):
    return curves(random, has_effect, label_weight=1)


def curves_of_few_authors(random, has_effect):
    """Seven authors cannot tell a trend from their own ways."""
    authors = random.permutation(sorted(set(paragraphs().values("author"))))[:7]
    rows = paragraphs().take(np.flatnonzero(np.isin(paragraphs().values("author"), authors)))
    settings = {"number_of_topics": 4, "iterations": 100, "label_distribution": "gompertz"} | seed(random)
    found = apply("corpus:lda", _in_another_order(some(rows, 300, random), random), **settings)
    return any(found["label parameters"].values("peak"))


def _has_a_peak(texts, dates, random, **attributes):
    rows = vectorize(corpus(*texts, **attributes)).with_columns({Attribute("date", Kind.DATE): list(map(str, dates))})
    settings = {"number_of_topics": 4, "iterations": 100, "label_distribution": "gompertz"} | seed(random)
    return any(apply("corpus:lda", rows, **settings)["label parameters"].values("peak"))


def curves_of_long_careers(random, has_effect):
    """Twenty authors write for sixty years each, from their own first year on or from another's."""
    authors = random.permutation(sorted(set(paragraphs().values("author"))))[:20]
    rows = some(paragraphs().take(np.flatnonzero(np.isin(paragraphs().values("author"), authors))), 500, random)
    firsts = years(rows if has_effect else _in_another_order(rows, random))
    dates = firsts + random.randint(60, size=len(rows))
    return _has_a_peak(rows.values("text"), dates, random, author=rows.values("author"))


def curves_of_a_burst(random, has_effect):
    """Paragraphs from before 1910 have dates by lot. Thirty from after 1990 do too, or all fall into five years."""
    early, late = (
        some(paragraphs().take(np.flatnonzero(chosen)), count, random).values("text")
        for chosen, count in ((years(paragraphs()) < 1910, 570), (years(paragraphs()) > 1990, 30))
    )
    dates = random.randint(1800, 2000, 600)
    if has_effect:
        dates[570:] = random.randint(1914, 1919, 30)
    return _has_a_peak(early + late, dates, random)


def labelled(rows, random, has_effect):
    sides = years(rows) > 1910 if has_effect else random.permutation(len(rows)) % 2 == 0
    return rows.with_columns({Attribute("label", Kind.NOMINAL, LABEL): np.where(sides, "late", "early").tolist()})


def cross_validated(rows, **settings):
    process = Process()
    node = add_node(process, process.graph, "concurrency:cross_validation")
    node.parameters |= {name: str(value) for name, value in settings.items()}
    return run_node(node, {"example set": rows}, process)


def cross_validation(random, has_effect):
    """Each paragraph is there three times, without one word in three."""
    rows = labelled(some(paragraphs(), 60, random), random, has_effect)
    texts = [" ".join(word for word in own.split() if random.rand() > 1 / 3) for own in rows.values("text") * 3]
    copies = vectorize(corpus(*texts, label=rows.values("label") * 3), TOKENIZE)
    return "no better than chance" not in cross_validated(copies, number_of_folds=5, **seed(random))["summary"]


def cross_validation_of_titles(random, has_effect):
    """Each text is the three longest words of a paragraph, and is there three times."""
    rows = labelled(some(paragraphs(), 800, random), random, has_effect)
    texts = [" ".join(sorted(own.split(), key=len)[-3:]) for own in rows.values("text") * 3]
    copies = vectorize(corpus(*texts, label=rows.values("label") * 3), TOKENIZE)
    return "no better than chance" not in cross_validated(copies, number_of_folds=5, **seed(random))["summary"]


def cross_validation_by_authors(random, has_effect):
    rows = grouped(some(paragraphs(), 500, random), random, has_effect)
    rows = rows.with_columns({Attribute("group", Kind.NOMINAL, LABEL): rows.table["group"]})
    return "no better than chance" not in cross_validated(rows, number_of_folds=5, **seed(random))["summary"]


def optimize_parameters(random, has_effect):
    process = Process()
    sweep = add_node(process, process.graph, "concurrency:optimize_parameters_grid")
    inside = sweep.subprocesses[0]
    inside.nodes.clear()
    node = add_node(process, inside, "concurrency:cross_validation")
    node.parameters["number_of_folds"] = "5"
    inside.wires = [
        Wire(BOUNDARY, "input 1", node.name, "example set"),
        Wire(node.name, "performance 1", BOUNDARY, "performance"),
    ]
    grids = ("SVM.C", "0.1, 1, 10"), (f"{node.name}.local_random_seed", "[1;4]")
    sweep.parameters["parameters"] = Listing("list", grids)
    rows = labelled(some(paragraphs(), 150, random), random, has_effect)
    return "no better than chance" not in run_node(sweep, {"input 1": rows}, process, ports=["performance"])["summary"]


def meaning_change(random, has_effect):
    rows = grouped(some(_lines_of_power(), 200, random), random, has_effect)
    settings = {"encoder": "words", "lines_of_a_word": 60} | seed(random)
    return call("corpus:meaning_change", *halves(rows), **settings).values("p")[0] < 0.05


def meaning_change_with_reprints(random, has_effect):
    """Five of one side's forty lines are printed four more times, each time without another of their words."""
    texts = [text for text in some(_lines_of_power(), 400, random).strings("text") if len(text.split()) > 25]
    texts = random.permutation(np.array(texts, object))[:80].tolist()
    reprints = [" ".join(np.delete(text.split(), lost)) for text in texts[:5] for lost in range(4)]
    settings = {"encoder": "words", "words": "power"} | seed(random)
    found = call("corpus:meaning_change", corpus(*texts[:40], *reprints), corpus(*texts[40:]), **settings)
    return found.values("p")[0] < 0.05


@cache
def _lines_of_power():
    return call("corpus:linguistic_query", sample_corpus(), query="power")


def dedicom(random, has_effect, people=30, in_a_thread=1):
    """People who differ in how much they write, and who may write more within three groups."""
    activity, groups = random.lognormal(0, 1, people), np.arange(people) % 3
    rates = np.outer(activity, activity) * (1 + has_effect * (groups[:, None] == groups)) * (1 - np.eye(people))
    counts = random.poisson(rates, (4, people, people))
    if in_a_thread > 1:
        counts[counts > 0] += random.negative_binomial(counts[counts > 0], 1 / in_a_thread)
    ends = dict(zip(("slice", "from", "to"), (list(map(str, own)) for own in counts.nonzero()), strict=True))
    tensor = call("corpus:build_tensor", None, [table(**ends, count=counts[counts > 0].tolist())])
    return "may be chance" not in apply("corpus:dedicom", tensor, iterations=5, starts=1, **seed(random))["summary"]


def dedicom_of_threads(random, has_effect):
    return dedicom(random, has_effect, people=18, in_a_thread=2.5)


def compare_adaptation(random, has_effect):
    """It has no effect to find here, so only the labels are drawn by lot."""
    source, target = (labelled(some(paragraphs(), 150, random), random, False) for _ in range(2))
    return "is best" in apply("corpus:compare_adaptation", source, target, number_of_factors=10)["summary"]


def compare_adaptation_to_few(random, has_effect):
    """A tenth of the target has one of the labels."""
    source, target = (labelled(some(paragraphs(), 150, random), random, False) for _ in range(2))
    target = target.with_columns({target.attributes["label"]: ["early"] * 15 + ["late"] * 135})
    return "is best" in apply("corpus:compare_adaptation", source, target, number_of_factors=10)["summary"]


CASES = {
    "Keyness, documents by lot": keyness_by_documents,
    "Keyness, authors by lot": keyness_by_authors,
    "Keyness, 6 documents against 60": keyness_of_few,
    "Keyness, long and short documents by lot": keyness_of_any_length,
    "Compared collocates, authors by lot": compared_collocates,
    "MMD, authors by lot": mmd,
    "MMD, shuffled words in rows of two lengths": mmd_of_two_lengths,
    "Topics by Group: intervals part, authors by lot": group_intervals,
    "Topics by Group: the same for pooled rows": pooled_intervals,
    "Topics by Group: the same for rows by lot with reprints": intervals_with_reprints,
    "Count Hits: intervals part, authors by lot": count_hits,
    "Count Hits: the same for documents by lot with reprints": count_hits_with_reprints,
    "Frequency over Time: intervals part, authors' order by lot": frequency_over_time,
    "DMR: intervals part, authors by lot": dmr,
    "DMR: the same for ten topics of short rows by lot": dmr_of_short_rows,
    "DMR: intervals part for the date, authors' order by lot": dmr_over_time,
    "LDA, shuffled words": lda,
    "LDA after Context Features, shuffled words": lda_with_context_features,
    "HDP, shuffled words": hdp,
    "k-Means, shuffled words": k_means,
    "k-Means, shuffled words in rows of any length": k_means_of_any_length,
    "k-Means on factors, shuffled words": k_means_on_factors,
    "LSA, shuffled words": lsa,
    "LSA, shuffled words in rows of any length": lsa_of_any_length,
    "PLS, authors by lot": pls,
    "PLS on the date, authors' order by lot": pls_over_time,
    "Compare Topic Models, shuffled words": compare_topic_models,
    "Curves: a peak, shuffled dates": curves,
    "Curves: the same with the weight 1": curves_of_full_weight,
    "Curves: a peak, seven authors' order by lot": curves_of_few_authors,
    "Curves: a peak, long careers in an order by lot": curves_of_long_careers,
    "Curves: a peak, dates by lot or a burst of five years": curves_of_a_burst,
    "Cross Validation, near copies with labels by lot": cross_validation,
    "Cross Validation, repeated texts of three words": cross_validation_of_titles,
    "Cross Validation, authors by lot": cross_validation_by_authors,
    "Optimize Parameters, labels by lot": optimize_parameters,
    "Find Senses with `words`, shuffled words": find_senses,
    "Meaning Change with `words`, authors by lot": meaning_change,
    "Meaning Change, lines by lot with reprints": meaning_change_with_reprints,
    "DEDICOM, made-up mails by the totals alone": dedicom,
    "DEDICOM, the same in threads among 18 people": dedicom_of_threads,
    "Compare Adaptation, labels by lot": compare_adaptation,
    "Compare Adaptation, labels by lot, one in ten": compare_adaptation_to_few,
}
WITHOUT_AN_EFFECT = compare_adaptation, compare_adaptation_to_few, curves_of_few_authors, meaning_change_with_reprints


@cache
def _rows_by_document(rows):
    documents = np.unique(rows.values("document"), return_inverse=True)[1]
    return [np.flatnonzero(documents == one) for one in range(documents.max() + 1)]


def _drawn_documents(rows, count, random):
    """The rows of so many, with replacement, and each row's new document."""
    documents = _rows_by_document(rows)
    drawn = [documents[one] for one in random.randint(len(documents), size=count)]
    return np.concatenate(drawn), [f"d{number}" for number, own in enumerate(drawn) for _ in own]


def covers_topic(random, count, measure, model, groups=1):
    """The share of the groups, of so many documents each, whose interval holds a topic's figure in the whole corpus."""
    topic = random.randint(model.topic_count)
    rows, documents = _drawn_documents(model.rows, count * groups, random)
    facts = corpus(*[""] * len(rows), document=documents, group=[f"g{int(one[1:]) // count}" for one in documents])
    part = replace(model, rows=facts, mean_row_counts=model.mean_row_counts[rows])
    marks = topic_charts.group_chart(part, [topic], "group", measure).marks()
    truth = model.row_weights[:, topic] if measure == topic_charts.WEIGHT else model.main_topics == topic
    return np.mean([0 <= mark["low"] <= truth[model.main_topics >= 0].mean() <= mark["high"] <= 1 for mark in marks])


@cache
def _whole_rate(rows, word):
    return call("corpus:count_hits", rows, query=f"@{word}", count_by="nothing").values("per million")[0]


def covers_rate(random, count, rows, groups=1):
    """The same for Count Hits and a word's rate."""
    word, texts = random.choice(WORDS), rows.take(random.randint(len(rows), size=count * groups)).values("text")
    # A text that is drawn twice stands for two of a larger population, and is no reprint.
    with mock.patch("operators.words.count_hits.with_reprints", lambda units, *_: units):
        found = _rates(corpus(*texts, group=[f"g{number // count}" for number in range(len(texts))]), word)
    return np.mean([0 <= one["low"] <= _whole_rate(rows, word) <= one["high"] for one in found.table.to_pylist()])
