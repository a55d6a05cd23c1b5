from dataclasses import replace

import numpy as np

from operators.shared.text_step import TextStep
from operators.text.tokenize import WORDS, Tokenize
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Tokens
from workbench.linguistics.corpus.preparing import tokens_of
from workbench.process import TEXT, TOKENS, Integer, Revision, Through
from workbench.wording import Message, counted


class GenerateNGrams(TextStep):
    """Add each run of neighbouring tokens as a word of its own, such as `united_states`. The single words stay.

    Tokens that earlier steps have dropped do not count as standing between. Runs never cross from one row to the next.
    """

    key = "text:generate_n_grams_terms"
    title = "Generate n-Grams"
    icon = "ngrams"
    keywords = "ngrams bigrams trigrams phrases terms"
    revisions = (Revision("0.2.0", "The runs no longer count towards the size of a text."),)

    document = Through(
        ExampleSet, needs=TEXT, gives=(TOKENS,), help="Rows of tokens. Other text is cut into words first."
    )
    max_length = Integer(2, at_least=1, at_most=6, help="The most tokens in a run.")

    def change(self, document: ExampleSet) -> ExampleSet:
        if document.tokens is None:
            document = Tokenize(mode=WORDS).change(document)
        single = tokens_of(document)
        if single.run_lengths is None:
            single = replace(single, run_lengths=np.ones(len(single), np.int32))
        rows, places = single.rows(), np.arange(len(single))
        parts, firsts = [single], [places]
        words, names = single.words.astype(np.int64), single.vocabulary
        for further in range(1, self.max_length):
            fits = firsts[-1] + further < single.row_starts[rows[firsts[-1]] + 1]
            own = firsts[-1][fits]
            size = max(len(single.vocabulary), 1)
            pairs, words = np.unique(words[fits] * size + single.words[own + further], return_inverse=True)
            names = tuple(f"{names[pair // size]}_{single.vocabulary[pair % size]}" for pair in pairs.tolist())
            bounds = single.starts[own], single.ends[own + further]
            added = Tokens(np.searchsorted(own, single.row_starts), words.astype(np.int32), *bounds, names)
            parts.append(replace(added, run_lengths=np.full(len(own), further + 1, np.int32)))
            firsts.append(own)
        row_starts = np.sum([part.row_starts for part in parts], axis=0)
        tokens = Tokens.joined(parts).at(row_starts, np.argsort(np.concatenate(firsts), kind="stable"))
        self.context.say(Message("added {runs} of tokens", runs=counted(len(tokens) - len(single), "run")))
        return replace(document, tokens=tokens)
