"""The gold data for senses, as concordances with the attribute `label`. No setting was chosen on these lines."""

import csv
import gzip
import io
import tarfile
from collections import defaultdict
from functools import cache

import numpy as np
from common import shared

from workbench import api
from workbench.data.attributes import LABEL, Attribute, Kind
from workbench.linguistics.corpus.concordance import Hit, concordance, metadata_attribute


def run(key, *inputs, **settings):
    """Through the cache, which keeps the vectors."""
    return api.call(f"corpus:{key}", *inputs, allow_downloads=True, **settings)


def _rows(text):
    return list(csv.DictReader(io.StringIO(text), delimiter="\t", quoting=csv.QUOTE_NONE))


def packed(relative):
    return _rows(gzip.decompress(shared(f"corpora/{relative}").read_bytes()).decode())


@cache
def _dwug():
    with tarfile.open(shared("corpora/senses/dwug-de.tar.xz")) as archive:
        files = [one for one in archive if one.name.endswith(".csv")]
        return {one.name.partition("dwug_de/")[2] or one.name: archive.extractfile(one).read() for one in files}


def dwug_table(name):
    return _rows(_dwug()[name].decode())


def dwug_words(folder):
    return sorted(name.split("/")[-2] for name in _dwug() if name.startswith(folder) and name.endswith("/uses.csv"))


def lines_of(rows, language):
    hits = [
        Hit(row["id"], row.get("document", row["id"]), row["text"], int(row["start"]), int(row["end"]), None, None)
        for row in rows
    ]
    columns = {metadata_attribute(name): [row.get(name) for row in rows] for name in ("word", "period")}
    columns[Attribute("label", Kind.NOMINAL, LABEL)] = [row.get("sense") for row in rows]
    return concordance(hits, columns | {metadata_attribute("language"): [language] * len(hits)})


def _by_word(rows, language):
    words = defaultdict(list)
    for row in rows:
        words[row["word"]].append(row)
    return {word: lines_of(own, language) for word, own in words.items()}


def sample(lines, size):
    return lines.take(np.sort(np.random.RandomState(0).permutation(len(lines))[:size]))


def senseval(part=slice(1, None, 2)):
    """By default, every second line of each word."""
    rows = packed("senseval/senseval.tsv.gz")
    for number, row in enumerate(rows):
        tokens, place = row["text"].split(" "), int(row["position"])
        row["id"], row["start"] = str(number), sum(len(token) + 1 for token in tokens[:place])
        row["end"] = row["start"] + len(tokens[place])
    return {word: lines.take(np.arange(len(lines))[part]) for word, lines in _by_word(rows, "en").items()}


def coarse_wsd():
    return _by_word([row for row in packed("senses/coarsewsd.tsv.gz") if row["split"] == "test"], "en")


def _uses(folder, word, senses):
    for row in dwug_table(f"{folder}data/{word}/uses.csv"):
        start, end = row["indexes_target_token"].split(":")
        key = row["identifier"]
        own = {"id": key, "document": key.rsplit("-", 2)[0], "word": word, "period": row["grouping"]}
        yield own | {"text": row["context"], "start": start, "end": end, "sense": senses.get(key)}


def dwug_senses():
    """A line on which the annotators disagreed has no label."""
    folder, rows = "misc/dwug_de_sense/", []
    for word in dwug_words(folder):
        clusters = dwug_table(f"{folder}clusters/maj_2/{word}.csv")
        rows += _uses(folder, word, {row["identifier"]: row["cluster"] for row in clusters if row["cluster"] != "-1"})
    return _by_word(rows, "de")


def dwug_change():
    """All lines, and each word's graded change."""
    rows = [row for word in dwug_words("data/") for row in _uses("", word, {})]
    graded = {row["lemma"]: float(row["change_graded"]) for row in dwug_table("stats/opt/stats_groupings.csv")}
    return lines_of(rows, "de"), graded


def norwegian_change():
    changes = _rows(shared("corpora/senses/nordiachange.change.tsv").read_text("utf-8"))
    return lines_of(packed("senses/nordiachange.tsv.gz"), "nb"), {row["word"]: float(row["graded"]) for row in changes}
