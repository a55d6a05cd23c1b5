"""For `every_operator.py`: the libraries that do an operator's job, with its settings there.

A peer gets the operator's first input and its parameters, and gives the task to time.
"""

import re
from collections import Counter
from functools import partial

import numpy as np
import pandas as pd
import Stemmer
from sklearn import cluster, decomposition, linear_model, model_selection, naive_bayes, svm
from sklearn.feature_extraction.text import CountVectorizer, TfidfVectorizer


def _matrix(rows, weighted=True):
    matrix = rows.vectors.matrix(weighted).tocsr().astype(float)
    matrix.indices, matrix.indptr = matrix.indices.astype(np.int32), matrix.indptr.astype(np.int32)
    return matrix


def _words(rows):
    if rows.tokens is None:
        return list(map(_WORD.findall, rows.strings("text")))
    return [rows.tokens.words_of(row) for row in range(len(rows))]


def _frame(task):
    return "pandas", lambda rows, settings: partial(task, rows.table.to_pandas(), settings)


def _fitting(model, weighted=True):
    return "scikit-learn", lambda rows, settings: partial(model.fit, _matrix(rows, weighted), rows.strings("genre"))


def _texts(library, task):
    return library, lambda rows, settings: partial(task, rows.strings("text"))


def _stemming(language):
    stem = Stemmer.Stemmer(language).stemWords
    return "PyStemmer", lambda rows, settings: partial(lambda texts: list(map(stem, texts)), _words(rows))


def _lemmas(rows, settings):
    from simplemma import lemmatize

    return partial(lambda texts: [[lemmatize(word, "en") for word in text] for text in texts], _words(rows))


def _tomotopy(kind, **options):
    def fit(texts, sweeps):
        import tomotopy

        model = getattr(tomotopy, kind)(seed=1, **options)
        for text in filter(None, texts):
            model.add_doc(text)
        model.train(sweeps, workers=1)

    return "tomotopy", lambda rows, settings: partial(fit, _words(rows), int(settings["iterations"]))


def _coherence(model, settings):
    from gensim.corpora import Dictionary
    from gensim.models import CoherenceModel

    topics, texts = [model.headline(topic, 10).split(", ") for topic in range(model.topic_count)], _words(model.rows)
    given = {"topics": topics, "texts": texts, "dictionary": Dictionary(texts), "coherence": "c_npmi", "processes": 1}
    return lambda: CoherenceModel(**given).get_coherence()


def _folds(rows, settings):
    return partial(model_selection.cross_val_score, svm.LinearSVC(), _matrix(rows), rows.strings("genre"), cv=10)


_WORD = re.compile(r"[^\W\d_]+")
_ENGLISH = {"token_pattern": r"[^\W\d_]{2,}", "stop_words": "english", "min_df": 2}
PEERS = {
    "read_csv": ("pandas", lambda rows, settings: partial(pd.read_csv, settings["csv_file"])),
    "read_excel": ("pandas", lambda rows, settings: partial(pd.read_excel, settings["excel_file"], engine="calamine")),
    "write_csv": _frame(lambda frame, settings: frame.to_csv(settings["csv_file"])),
    "write_excel": _frame(lambda frame, settings: frame.to_excel(settings["excel_file"])),
    "aggregate": _frame(lambda frame, settings: frame.groupby("genre")["size"].mean()),
    "append": _frame(lambda frame, settings: pd.concat([frame])),
    "join": _frame(lambda frame, settings: frame.merge(frame, on="id")),
    "filter_examples": _frame(lambda frame, settings: frame[frame["date"] < "1900"]),
    "generate_attributes": _frame(lambda frame, settings: frame.assign(double=2 * frame["size"])),
    "sample": _frame(lambda frame, settings: frame.sample(10)),
    "sort": _frame(lambda frame, settings: frame.sort_values("genre", kind="stable")),
    "remove_duplicates": _frame(lambda frame, settings: frame.drop_duplicates()),
    "split_data": _frame(lambda frame, settings: model_selection.train_test_split(frame, test_size=0.2)),
    "transpose": _frame(lambda frame, settings: frame.transpose()),
    "text:tokenize": _texts("re", lambda texts: list(map(_WORD.findall, texts))),
    "corpus:word_list": _texts("re", lambda texts: Counter(word for text in texts for word in _WORD.findall(text))),
    "corpus:n_gram_list": _texts("scikit-learn", CountVectorizer(ngram_range=(2, 2)).fit_transform),
    "text:process_document_from_data": _texts("scikit-learn", TfidfVectorizer(**_ENGLISH).fit_transform),
    "text:stem_snowball": _stemming("english"),
    "text:stem_porter": _stemming("porter"),
    "corpus:lemmatize": ("simplemma", _lemmas),
    "corpus:lda": _tomotopy("LDAModel", k=10),
    "corpus:hdp": _tomotopy("HDPModel"),
    "corpus:hierarchical_lda": _tomotopy("HLDAModel", depth=3),
    "corpus:coherence": ("gensim", _coherence),
    "corpus:variational_lda": _fitting(decomposition.LatentDirichletAllocation(10, max_iter=5), weighted=False),
    "corpus:lsa": _fitting(decomposition.TruncatedSVD(10, algorithm="arpack")),
    "singular_value_decomposition": _fitting(decomposition.TruncatedSVD(10, algorithm="arpack")),
    "corpus:nmf": _fitting(decomposition.NMF(10, max_iter=300)),
    "corpus:kernel_pca": _fitting(decomposition.KernelPCA(10, kernel="rbf")),
    "concurrency:k_means": _fitting(cluster.KMeans(5, n_init=10, max_iter=100)),
    "support_vector_machine": _fitting(svm.LinearSVC()),
    "support_vector_machine_libsvm": _fitting(svm.SVC(kernel="linear")),
    "logistic_regression": _fitting(linear_model.LogisticRegression(C=10, max_iter=5000)),
    "naive_bayes": _fitting(naive_bayes.MultinomialNB(), weighted=False),
    "concurrency:cross_validation": ("scikit-learn", _folds),
}
