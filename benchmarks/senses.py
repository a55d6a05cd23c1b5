"""Find Senses against gold senses: alone, with 20 corrections, on shuffled text and on one sense.

Arguments name the encoders.
"""

import sys
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
from common import call, print_table, vectorized
from sense_sets import coarse_wsd, dwug_senses, lines_of, run, sample, senseval
from sklearn.metrics import adjusted_rand_score, normalized_mutual_info_score

from workbench.linguistics.models.senses.editing import SenseEditor

CORRECTIONS = 20


def labels(lines):
    gold = np.array(lines.strings("label"))
    return gold, gold != ""


def scores(lines, found):
    gold, known = labels(lines)
    return [
        measure(gold[known], np.asarray(found)[known])
        for measure in (normalized_mutual_info_score, adjusted_rand_score)
    ]


def sense_count(lines):
    return len(set(lines.strings("label")) - {""})


def commonest(lines):
    gold, known = labels(lines)
    return max(Counter(gold[known]).values()) / known.sum()


def by_lda(lines):
    features = call("corpus:context_features", vectorized(lines, least=2))
    return call("corpus:lda", features, number_of_topics=sense_count(lines)).main_topics


def corrected(lines, model):
    """The share of the other lines that is right after a user has answered the lines that the Explorer offers."""
    gold, known = labels(lines)
    with tempfile.TemporaryDirectory() as folder:
        editor, numbers = SenseEditor(model, Path(folder, "senses.jsonl")), {}
        for _ in range(min(CORRECTIONS, known.sum() - 1)):
            row = next(int(row) for row in editor.doubtful_rows() if known[row])
            offered = editor.model.numbers[editor.model.main_topics[row]]
            if gold[row] not in numbers and offered in numbers.values():
                place = editor.add([row])
                numbers[gold[row]] = editor.model.numbers[place]
            else:
                editor.move([row], editor.model.numbers.index(numbers.setdefault(gold[row], offered)))
    rest = known & ~editor.model.is_checked
    return np.mean(
        np.array(editor.model.numbers)[editor.model.main_topics[rest]] == [numbers.get(one) for one in gold[rest]]
    )


def shuffled(lines):
    """Each line keeps its hit and its length, and gets words by lot from all the lines."""
    rows = lines.table.to_pylist()
    sides = [(row["text"][: row["start"]].split(), row["text"][row["end"] :].split()) for row in rows]
    words = iter(np.random.RandomState(0).permutation([word for pair in sides for side in pair for word in side]))
    for row, pair in zip(rows, sides, strict=True):
        left, right = (" ".join(next(words) for _ in side) for side in pair)
        row |= {
            "text": f"{left} {row['match']} {right}",
            "start": len(left) + 1,
            "end": len(left) + 1 + len(row["match"]),
        }
    return lines_of(rows, rows[0]["language"])


def of_one_sense(lines):
    """At most 100 lines of the commonest gold sense."""
    gold, known = labels(lines)
    return sample(lines.take(np.flatnonzero(gold == Counter(gold[known]).most_common(1)[0][0])), 100)


def pair(values):
    return "{:.2f} / {:.2f}".format(*np.mean(values, axis=0))


def figures(encoder, words):
    models = [run("find_senses", lines, encoder=encoder)["model"] for lines in words]
    given = [
        run("find_senses", lines, encoder=encoder, number_of_senses=sense_count(lines))["model"] for lines in words
    ]
    of_noise = [
        run("find_senses", shuffled(sample(lines, 200)), encoder=encoder)["model"].topic_count for lines in words
    ]
    of_one = [run("find_senses", of_one_sense(lines), encoder=encoder)["model"].topic_count for lines in words]
    return (
        *(
            pair([scores(lines, one.main_topics) for lines, one in zip(words, own, strict=True)])
            for own in (models, given)
        ),
        f"{np.mean([one.topic_count for one in models]):.1f}",
        f"{np.mean(list(map(corrected, words, models))):.0%}",
        *(f"{counts.count(1)} of {len(words)}" for counts in (of_noise, of_one)),
    )


if __name__ == "__main__":
    sets = {
        "Senseval, 400 lines a word": [sample(lines, 400) for lines in senseval().values()],
        "CoarseWSD": list(coarse_wsd().values()),
        "DWUG DE Sense": [lines for lines in dwug_senses().values() if sense_count(lines) > 1],
        "Senseval, 1,200 to 2,200 lines": list(senseval().values()),
    }
    print_table(
        ["Set", "Words", "Senses", "Commonest sense", "LDA, number given"],
        (
            (
                name,
                len(words),
                f"{np.mean(list(map(sense_count, words))):.1f}",
                f"{np.mean(list(map(commonest, words))):.0%}",
                pair([scores(lines, by_lda(lines)) for lines in words]),
            )
            for name, words in sets.items()
        ),
    )
    print_table(
        [
            "Set",
            "Encoder",
            "Own number",
            "Number given",
            "Senses found",
            "Right after 20",
            "One if shuffled",
            "One if one",
        ],
        (
            (name, encoder, *figures(encoder, words))
            for name, words in sets.items()
            for encoder in sys.argv[1:] or ("large", "small", "words")
        ),
    )
