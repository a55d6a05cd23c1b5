"""The thesis's table 5.6: held-out likelihood of plain LDA, Topics over Time and attention curves."""

import numpy as np
from common import call, outputs, print_table, shared, spread, vectorized

MODELS = {
    "LDA": {"label_distribution": "uniform"},
    "Topics over Time": {"label_distribution": "beta"},
    "Attention curves": {"label_distribution": "gompertz"},
    "Attention curves, weight 1": {"label_distribution": "gompertz", "label_weight": 1.0},
}


def compare(name, rows, topics, together):
    for model_name, settings in MODELS.items():
        scores = []
        for seed in range(3):
            training, test = outputs(
                "split_data", rows, keep_documents_together=together, local_random_seed=seed
            ).values()
            model = call(
                "corpus:lda", training, number_of_topics=topics, iterations=300, local_random_seed=seed, **settings
            )
            (found,) = call("corpus:lda_log_likelihood", model, test, tests=1, iterations=50).table.to_pylist()
            temporal = np.mean(
                [d for d in call("corpus:temporal_coherence", model).values("distance") if d is not None]
            )
            scores.append(
                [found["log_likelihood"] / found["tokens"], found["joint_log_likelihood"] / found["tokens"], temporal]
            )
        conditional, joint, temporal = np.array(scores).T
        if model_name == "LDA":
            plain = conditional
        yield (
            name,
            model_name,
            f"{conditional.mean():.3f}",
            f"{joint.mean():.3f}",
            spread(conditional - plain),
            f"{temporal.mean():.2f}",
        )


if __name__ == "__main__":
    paragraphs = vectorized(call("corpus:sample_corpus", unit="paragraph"))
    papers = vectorized(call("read_csv", csv_file=shared("corpora/nips/nips-1987-1999.csv.gz")))
    runs = [
        ("Paragraphs", paragraphs, 40, False),
        ("Whole addresses held out", paragraphs, 40, True),
        ("NIPS", papers, 20, True),
    ]
    header = "Corpus", "Model", "Given the date", "Joint", "Gain over LDA", "Temporal distance"
    print_table(header, (row for run in runs for row in compare(*run)))
