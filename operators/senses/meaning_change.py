from collections import Counter

import numpy as np

from operators.shared.encodes import Encodes
from workbench.data.example_set import ExampleSet
from workbench.data.stacking import stacked
from workbench.errors import UserError
from workbench.linguistics.corpus.concordance import marks_hits
from workbench.linguistics.corpus.preparing import language_codes
from workbench.linguistics.language.encoders.catalogue import WORDS
from workbench.linguistics.models.senses import change, sides
from workbench.linguistics.models.senses.change_model import SIDES, ChangeModel
from workbench.linguistics.models.senses.comparing import Comparison
from workbench.linguistics.models.senses.preparing import headword, with_hits
from workbench.linguistics.models.senses.sides import Concordance, Corpus, Side, WordLines
from workbench.process import TEXT, Input, Integer, Output, Seeded, Text
from workbench.wording import Message, joined, listed

MOST_WORDS, _MOST_LINES = 1000, 200_000
_USUAL_LINES, _FEWEST_OF_A_SIDE, _MOST_OF_A_SIDE = 10_000, 50, 150


class MeaningChange(Encodes, Seeded):
    """Rank the words of two periods or varieties by how much their meaning differs.

    Connect two corpora, or two concordances with an attribute `word`. A pretrained model reads a sample of each word's
    lines on both sides. How often a word occurs, its form and its spelling do not count, nor what all words share.

    `change` orders the words of one run, and is no measure across runs. `p` comes from dealing whole documents, or
    authors, to the sides by lot, and is corrected for the number of words. It says that a word's contexts differ, which
    a new subject can cause as well as a new sense. So open *model*, click a word, and read its lines side by side.
    """

    key = "corpus:meaning_change"
    title = "Meaning Change"
    icon = "time"
    keywords = "semantic change shift diachronic variety compare periods senses lexical"

    earlier = Input(ExampleSet, needs=TEXT, takes_corpus=True, help="The earlier period, or the one variety.")
    later = Input(ExampleSet, needs=TEXT, takes_corpus=True, help="The later period, or the other variety.")
    example_set = Output(ExampleSet, help="Each word with its change and p, the greatest change first.")
    model = Output(ChangeModel, help="The same, with each word's senses and lines on both sides.")
    words = Text(
        "", example="power, bank", help="With commas between them. Empty takes the most frequent content words."
    )
    number_of_words = Integer(100, at_least=1, at_most=MOST_WORDS, help="How many of those, from two corpora.")
    lines_of_a_word = Integer(
        0,
        at_least=0,
        at_most=1000,
        expert=True,
        help="The size of each side's sample. 0 takes 50 to 150, so that there are about 10,000 lines in all.",
    )

    def run(self, earlier: ExampleSet, later: ExampleSet) -> tuple[ExampleSet, ChangeModel]:
        both = self._sides(earlier, later)
        words = self._words(both)
        languages = [Counter(language_codes(rows)).most_common(1)[0][0] for rows in (earlier, later)]
        caution = Message("the two sides are in different languages") if len(set(languages) - {""}) > 1 else ""
        count = self.lines_of_a_word or int(
            np.clip(_USUAL_LINES // (2 * len(words)), _FEWEST_OF_A_SIDE, _MOST_OF_A_SIDE)
        )
        if 2 * count * len(words) > _MOST_LINES:
            raise UserError("That is more than {most:,} lines. Take fewer words, or fewer lines.", most=_MOST_LINES)
        found = []
        for number, word in enumerate(words):
            self.context.progress(0.1 * number / len(words))
            for side, name in zip(both, SIDES, strict=True):
                found.append(WordLines.of(side.lines(word, count, self.seed), word, name))
        if not any(
            min(len(one.lines), len(other.lines)) >= change.FEWEST_LINES
            for one, other in zip(found[::2], found[1::2], strict=True)
        ):
            raise _too_few(words)
        lines = stacked([one.lines for one in found])
        contexts = sides.in_one_spelling([context for one in found for context in one.contexts], lines)
        vectors = (
            []
            if self.encoder == WORDS
            else self.encoded(contexts, language_codes(lines), lambda share: self.context.progress(0.1 + 0.8 * share))
        )
        model = Comparison(words, lines, contexts, vectors, self.seed, self.context).model()
        self.context.say(joined("; ", [caution, model.describe(), *model.remarks(), self.remark_on_languages(lines)]))
        return model.ranking, model

    def _sides(self, *inputs: ExampleSet) -> list[Side]:
        for name, rows in zip(SIDES, inputs, strict=True):
            if not len(rows):
                raise UserError("There are no rows at the input '{port}'.", port=name)
        if not all(map(marks_hits, inputs)):
            return [Corpus(rows, self.context) for rows in inputs]
        concordances = [with_hits(rows, most=None) for rows in inputs]
        if all("word" in rows for rows in concordances):
            return [Concordance(rows, rows.strings("word")) for rows in concordances]
        if self.words.strip():
            return [Corpus(rows, self.context) for rows in concordances]
        word = headword(concordances[1].strings("match"), language_codes(concordances[1]))
        return [Concordance(rows, [word] * len(rows)) for rows in concordances]

    def _words(self, both: list[Side]) -> list[str]:
        typed = {word.casefold(): word for word in map(str.strip, self.words.replace(";", ",").split(",")) if word}
        words = list(typed.values())
        if not words and isinstance(both[0], Corpus):
            words = sides.commonest_words(both, self.number_of_words, change.FEWEST_LINES)
        elif not words:
            words = sides.commonest_words(both, MOST_WORDS + 1, 0)
        if len(words) > MOST_WORDS:
            raise UserError("There are more than {most:,} words. Name some under 'words'.", most=MOST_WORDS)
        if not words:
            raise _too_few(words)
        return words


def _too_few(words: list[str]) -> UserError:
    lack = Message("No word has {count} different lines on both sides.", count=change.FEWEST_LINES)
    return UserError(joined(" ", [lack, Message("It looked for {words}.", words=listed(words, 5)) if words else ""]))
