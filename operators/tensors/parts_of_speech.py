import re
from dataclasses import replace
from typing import Any

import numpy as np

from operators.shared import references
from workbench.charts.chart import Chart
from workbench.data.attributes import Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Labels, Tokens, Whole, places_in
from workbench.errors import UserError
from workbench.linguistics.corpus.rows import running_text, with_language
from workbench.linguistics.language import analysis
from workbench.linguistics.models.heat_chart import heat
from workbench.process import TEXT, TOKENS, Boolean, Input, Integer, Output, Pairs, Seeded
from workbench.wording import Message, counted, listed

_MOST_CELLS = 60_000_000
_CHARTED = 80
"""So many classes, and so many gold tags."""


def _types(tokens: Tokens, sentences: Whole) -> Labels:
    """Words in the order of their frequency. All digits are 0, and a sentence's first word is spelt as it mostly is."""
    plain = Labels.of(re.sub(r"\d", "0", word) for word in tokens.vocabulary)
    words = plain.ids[tokens.words].astype(np.int64)
    lower = places_in(plain.names, map(str.lower, plain.names))
    inside = np.bincount(np.delete(words, sentences[:-1]), minlength=len(plain.names))
    firsts = words[sentences[:-1]]
    words[sentences[:-1]] = np.where(
        (lower[firsts] >= 0) & (inside[lower[firsts]] >= inside[firsts]), lower[firsts], firsts
    )
    counts = np.bincount(words)
    order = np.argsort(-counts, kind="stable")
    return Labels(
        np.argsort(order)[words].astype(np.int32), tuple(plain.names[word] for word in order[: (counts > 0).sum()])
    )


def _spelling(words: tuple[str, ...]) -> Any:
    """For each word, its shape alone and with its last one, two and three letters."""
    import scipy.sparse

    def shape(word: str) -> str:
        return f"{word[0].isupper():d}{'0' in word:d}{'-' in word:d}{any(map(str.isalpha, word)):d}"

    def ending(word: str, letters: int) -> str:
        return word[-letters:].lower() if letters else ""

    shaped = zip(words, map(shape, words), strict=True)
    features = Labels.of(f"{n}{own}{ending(word, n)}" for word, own in shaped for n in range(4))
    return scipy.sparse.csr_array((np.ones(len(features.ids)), features.ids, 4 * np.arange(len(words) + 1)))


def scores_of(confusion: Whole) -> dict[str, float]:
    """By class and gold tag. The correlation is Pearson's, between the cells and 1 for those matched one to one."""
    from scipy.optimize import linear_sum_assignment
    from scipy.stats import entropy

    ideal = np.zeros(confusion.shape)
    ideal[linear_sum_assignment(confusion, maximize=True)] = 1
    apart = entropy(confusion.sum(axis=0)) + entropy(confusion.sum(axis=1))
    return {
        "many-to-one": confusion.max(axis=1).sum() / confusion.sum(),
        "one-to-one": (confusion * ideal).sum() / confusion.sum(),
        "correlation": np.corrcoef(confusion.ravel(), ideal.ravel())[0, 1] if np.ptp(confusion) else np.nan,
        "V-measure": 2 * (apart - entropy(confusion.ravel())) / (apart or np.nan),
    }


class InducePartsOfSpeech(Seeded):
    """Find word classes without a tagger, from which words follow which, and tag every token with one.

    It starts from clusters of words with like neighbours. Non-negative DEDICOM of the bigrams then refines them, and
    becomes a hidden Markov model that decides each token by its sentence (Bader and Chew). It needs some 100,000
    tokens of running text, in any language. Tags that the corpus came with serve only for the scores.
    """

    key = "corpus:induce_parts_of_speech"
    title = "Induce Parts of Speech"
    cites = (references.WORD_CLASSES,)
    icon = "tag"
    keywords = "unsupervised pos tagging word classes dedicom hmm"

    example_set = Input(ExampleSet, needs=TEXT, help="Running text, with or without gold tags.")
    classes = Output(ExampleSet, help="Each class with its tokens and top words.")
    scores = Output(ExampleSet, help="Against the gold tags, at the start and after DEDICOM. Empty without any.")
    confusion_matrix = Output(ExampleSet, help="The tokens of each class, by their gold tag.")
    confusion_chart = Output(Chart, help="The same as a picture.")
    tagged = Output(
        ExampleSet, gives=(TEXT, TOKENS), help="The rows with the classes as tags, for queries and filters."
    )
    number_of_classes = Integer(30, at_least=2, at_most=300, help="How many classes to look for.")
    anchors = Pairs(columns=("word", "tag"), help="Words whose tag you know. Each tag becomes the name of a class.")
    use_spelling = Boolean(True, help="Let rare words lean on those with the same ending, capitals and digits.")
    iterations = Integer(10, at_least=0, help="The most rounds in which DEDICOM moves words between classes.")

    def run(self, example_set: ExampleSet) -> tuple[ExampleSet, ExampleSet, ExampleSet, Chart, ExampleSet]:
        import scipy.sparse

        from workbench.kernels import word_classes

        rows = with_language(example_set)
        number = self.number_of_classes
        tokens = running_text(rows, lambda share: self.context.progress(0))
        if not len(tokens):
            raise UserError("There is nothing to learn from: the rows are empty.")
        sentences = analysis.sentence_starts(tokens)
        words = _types(tokens, sentences)
        if number > len(words.names) or number * len(words.names) > _MOST_CELLS:
            raise UserError(
                "{number:,} classes are too many for {different_words}.",
                number=number,
                different_words=counted(len(words.names), "different word"),
            )
        anchors, names = self._anchors(words.names)
        following = np.ones(len(tokens) - 1), (words.ids[:-1], words.ids[1:])
        bigrams = scipy.sparse.csr_array(following, (len(words.names),) * 2)
        spelling = _spelling(words.names) if self.use_spelling else None
        start = word_classes.clusters(bigrams, spelling, number, anchors, self.seed)
        model = word_classes.dedicom(
            bigrams, spelling, start, number, anchors >= 0, self.iterations, self.context.progress
        )
        found = word_classes.tag(words.ids.astype(np.int64), tokens.row_starts, *model)
        by_word = scipy.sparse.csr_array((np.ones(len(found)), (found, words.ids)), (number, len(words.names)))
        tops = [
            ", ".join(words.names[word] for word in own.indices[np.argsort(-own.data, kind="stable")[:12]])
            for own in by_word
        ]
        classes = {
            Attribute("class", Kind.NOMINAL): names,
            Attribute("tokens", Kind.INTEGER): np.bincount(found, minlength=number),
        }
        tagged = replace(
            rows, tokens=replace(tokens, tags=Labels(found.astype(np.int32), names)), vectors=None, steps=()
        )
        table = ExampleSet.of(classes | {Attribute("top_words", Kind.NOMINAL): tops})
        self.context.say(
            Message(
                "{classes} in {tokens}",
                classes=counted(number, "class", "classes"),
                tokens=counted(len(tokens), "token"),
            )
        )
        if tokens.tags is None or tokens.tags.missing().all():
            return table, ExampleSet.of({}), ExampleSet.of({}), Chart.of("heat", []), tagged
        by_lot = np.random.RandomState(self.seed).randint(number, size=len(words.names))
        return *self._against_gold(table, tokens.tags, by_lot[words.ids], start[words.ids], found), tagged

    def _anchors(self, words: tuple[str, ...]) -> tuple[Whole, tuple[str, ...]]:
        """Each word's class or -1, and the classes' names."""
        tags = Labels.of(tag.strip() for _, tag in self.anchors)
        anchors = np.full(len(words), -1)
        places = places_in(words, (word.strip() for word, _ in self.anchors))
        if absent := [word for (word, _), place in zip(self.anchors, places, strict=True) if place < 0]:
            raise UserError(
                "The text lacks the anchor {names}. Mind the capitals, and write digits as 0.", names=listed(absent)
            )
        if len(tags.names) > self.number_of_classes:
            raise UserError(
                "The anchors have {count} tags, which is more than the number of classes.", count=len(tags.names)
            )
        anchors[places] = tags.ids
        return anchors, (*tags.names, *(f"C{n}" for n in range(len(tags.names), self.number_of_classes)))

    def _against_gold(
        self, classes: ExampleSet, gold: Labels, by_lot: Whole, start: Whole, found: Whole
    ) -> tuple[ExampleSet, ExampleSet, ExampleSet, Chart]:
        tags = sorted(set(gold.at(np.unique(gold.ids, return_index=True)[1])) - {""})
        known = ~gold.missing()
        confusions = np.zeros((3, len(classes), len(tags)), np.int64)
        for own, guesses in zip(confusions, (start, found, by_lot), strict=True):
            np.add.at(own, (guesses[known], places_in(tags, gold.names)[gold.ids[known]]), 1)
        stages = zip(("start: SVD and k-means", "DEDICOM and HMM"), confusions[:2], strict=True)
        confusion, by_chance = confusions[1], scores_of(confusions[2])["many-to-one"]
        scores = [{"stage": stage} | scores_of(own) for stage, own in stages]
        self.context.say(
            Message(
                "many-to-one {reached:.1%}, from {start:.1%} at the start; {chance:.1%} with classes by lot",
                chance=by_chance,
                reached=scores[1]["many-to-one"],
                start=scores[0]["many-to-one"],
            )
        )
        likeliest = [tags[own.argmax()] if own.any() else None for own in confusion]
        counts = {Attribute(f"true {tag}", Kind.INTEGER): own for tag, own in zip(tags, confusion.T, strict=True)}
        order = np.argsort(confusion.argmax(axis=1), kind="stable")[:_CHARTED]
        common = np.sort(np.argsort(-confusion.sum(axis=0))[:_CHARTED])
        labels = [
            f"{name}: {words}"[:22] for name, words in zip(*map(classes.strings, ("class", "top_words")), strict=True)
        ]
        shares = (confusion / confusion.sum(axis=1, keepdims=True).clip(1))[np.ix_(order, common)]
        return (
            classes.with_columns({Attribute("likeliest tag", Kind.NOMINAL): likeliest}),
            ExampleSet.of_rows(scores),
            classes.without(["tokens", "top_words"]).with_columns(counts),
            heat(
                [labels[n] for n in order],
                [tags[n] for n in common],
                shares,
                Message("Class"),
                Message("Gold tag"),
                Message("Share of the class's tokens."),
            ),
        )
