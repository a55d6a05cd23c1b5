"""The table operators beside the quicker of pandas and pyarrow, and Cross Validation beside scikit-learn's folds."""

import os
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow.compute
from common import call, machine, print_table, shared, vectorized

from workbench import api

ROWS = 1_000_000


def least_cpu(task, times=5):
    seconds = []
    for _ in range(times):
        began = time.process_time()
        task()
        seconds.append(time.process_time() - began)
    return min(seconds)


def line(job, own, peers, times=5):
    seconds = least_cpu(own, times)
    theirs, name = min((least_cpu(task, times), name) for name, task in peers.items())
    return job, f"{seconds:.3f}", f"{theirs:.3f} ({name})", f"{seconds / theirs:.1f}"


def made_up(rows):
    random = np.random.RandomState(0)
    return pd.DataFrame(
        {
            "id": np.arange(rows),
            "genre": random.choice("news novel poem letter speech".split(), rows),
            "author": np.char.add("author ", random.randint(0, 5000, rows).astype(str)),
            "date": (np.datetime64("1800-01-01") + random.randint(0, 73000, rows)).astype(str),
            "size": random.randint(0, 10_000, rows),
            "share": random.rand(rows).round(4),
        }
    )


def tables(folder):
    frame = made_up(ROWS)
    for name, options in (("plain", {}), ("German", {"sep": ";", "decimal": ","})):
        frame[: ROWS // 2].to_csv(path := folder / f"{name}.csv", index=False, **options)
        peers = {"pandas": lambda path=path, options=options: pd.read_csv(path, **options)}
        yield line(f"Read CSV, {name}, 500,000 rows", lambda path=path: call("read_csv", csv_file=path), peers)
    frame.to_csv(folder / "all.csv", index=False)
    rows = call("read_csv", csv_file=folder / "all.csv")
    table, authors = rows.table, frame.drop_duplicates("author")[["author", "size"]].rename(columns={"size": "age"})
    authors.to_csv(folder / "authors.csv", index=False)
    right = call("read_csv", csv_file=folder / "authors.csv")
    rows.exports()[".csv"](own := folder / "own.csv")
    yield line("Read CSV, as we write it", lambda: call("read_csv", csv_file=own), {"pandas": lambda: pd.read_csv(own)})

    def generated():
        return frame.assign(
            a=frame["size"] * 2 + frame["share"],
            b=np.where(frame["size"] > 5000, "long", "short"),
            c=frame["genre"] + " / " + frame["author"],
        )

    formulas = [("a", "size * 2 + share"), ("b", 'if(size > 5000, "long", "short")'), ("c", 'genre + " / " + author')]
    yield line(
        "Generate Attributes",
        lambda: call("generate_attributes", rows, function_descriptions=formulas),
        {"pandas": generated},
    )
    test = {"condition_class": "expression", "parameter_expression": 'size > 5000 && genre == "news"'}
    is_met = (pyarrow.compute.field("size") > 5000) & (pyarrow.compute.field("genre") == "news")
    peers = {
        "pandas": lambda: frame[(frame["size"] > 5000) & (frame["genre"] == "news")],
        "pyarrow": lambda: table.filter(is_met),
    }
    yield line("Filter Examples", lambda: call("filter_examples", rows, **test), peers)

    def both_parts():
        is_kept = (frame["size"] > 5000) & (frame["genre"] == "news")
        return frame[is_kept], frame[~is_kept]

    peers = {"pandas": both_parts, "pyarrow": lambda: (table.filter(is_met), table.filter(~is_met))}
    yield line("The same, if the peer also makes the rest", lambda: call("filter_examples", rows, **test), peers)
    keys = {"use_id_attribute_as_key": False, "key_attributes": [("author", "author")]}
    peers = {"pandas": lambda: frame.merge(authors, on="author"), "pyarrow": lambda: table.join(right.table, "author")}
    yield line("Join", lambda: call("join", rows, right, **keys), peers)
    sums = {"group_by_attributes": "genre|author", "aggregation_attributes": [("share", "average"), ("size", "sum")]}
    peers = {
        "pandas": lambda: frame.groupby(["genre", "author"]).agg({"share": "mean", "size": "sum"}),
        "pyarrow": lambda: table.group_by(["genre", "author"]).aggregate([("share", "mean"), ("size", "sum")]),
    }
    yield line("Aggregate", lambda: call("aggregate", rows, **sums), peers)
    peers = {"pandas": lambda: frame.sort_values("author", kind="stable"), "pyarrow": lambda: table.sort_by("author")}
    yield line("Sort", lambda: call("sort", rows, attribute_name="author"), peers)
    alike = {"attribute_filter_type": "subset", "attributes": "genre|author"}
    peers = {"pandas": lambda: frame.drop_duplicates(["genre", "author"])}
    yield line("Remove Duplicates", lambda: call("remove_duplicates", rows, **alike), peers)


def folds():
    from sklearn.model_selection import cross_val_score
    from sklearn.svm import LinearSVC

    posts = call("read_csv", csv_file=shared("corpora/20newsgroups/20newsgroups.csv.gz"))
    rows = vectorized(call("set_role", posts, attribute_name="group", target_role="label"), vector_creation="TF-IDF")
    matrix, labels = rows.vectors.matrix(True).tocsr(), rows.strings("group")
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    peers = {"scikit-learn": lambda: cross_val_score(LinearSVC(), matrix, labels, cv=10)}
    api.call("concurrency:cross_validation", rows.take(range(0, len(rows), 50)))  # This compiles the kernels.
    yield line(
        "Cross Validation, SVM, 20,000 posts", lambda: api.call("concurrency:cross_validation", rows), peers, times=1
    )


if __name__ == "__main__":
    print(machine())
    with tempfile.TemporaryDirectory() as spare:
        os.environ["WORKBENCH_CACHE"] = spare  # Or a second run would find the folds done.
        print_table(("Job", "CPU seconds", "Quicker peer", "Ratio"), (*tables(Path(spare)), *folds()))
