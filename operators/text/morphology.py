from dataclasses import replace
from pathlib import Path

import numpy as np

from operators.shared import references
from operators.shared.text_step import NEEDS_TOKENS
from operators.text.lemmas_and_tags import Annotates
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Labels, Tokens
from workbench.errors import UserError
from workbench.linguistics.corpus.preparing import TRANSFORM_CASES, in_asked_case, tokens_of
from workbench.linguistics.corpus.rows import with_language
from workbench.linguistics.language import analysis, languages, transducers
from workbench.linguistics.language.morphology import Analysis, analyse
from workbench.linguistics.language.spelling import normalize
from workbench.linguistics.language.tagger_models import TAGGERS
from workbench.process import Boolean, Choice, File, Input, Pairs, Through
from workbench.wording import Message, counted, joined, listed

BUILT_IN, TRANSDUCER = "built in", "your transducer"


class AnalyzeMorphology(Annotates):
    """Replace words by their lemmas, and split compounds: *Arbeitsmarktpolitik* becomes *Arbeit*, *Markt*, *Politik*.

    Linking elements are dropped, and names stay whole. Each part keeps the place of its word, so it leads back to the
    same lines. Lemmas and tags that the tokens have are used; after Tag Parts of Speech, the context thus decides
    between readings. The built-in analyser, HanTa, knows German, Dutch and English. It errs now and then: check it with
    Lemma Index, and enter corrections (Spies 2017).
    """

    key = "corpus:analyze_morphology"
    title = "Analyze Morphology"
    cites = (references.HANTA,)
    icon = "compound"
    keywords = "analyse compound splitting decompounding lemma smor hfst sfst transducer"

    document = Through(ExampleSet, needs=NEEDS_TOKENS, help="Rows of tokens.")
    table = Input(ExampleSet, "corrections", optional=True, help="Further corrections: words, then what they become.")
    split_compounds = Boolean(True, help="Switch this off to get whole lemmas.")
    corrections = Pairs(
        columns=("word", "lemmas"),
        help="A word form or lemma, and what it becomes, with spaces between parts. These override the analyser.",
    )
    analyser = Choice(BUILT_IN, (BUILT_IN, TRANSDUCER), help="A transducer must write its analyses as SMOR does.")
    transducer = File(
        suffixes=transducers.SUFFIXES,
        when={"analyser": [TRANSDUCER]},
        help="An HFST file for lookup, which needs the package pyhfst, or an SFST one, which needs sfst-transduce.",
    )

    def run(self, document: ExampleSet, table: ExampleSet | None) -> ExampleSet:  # type: ignore[override]
        if table is not None:
            if len(table.attributes) < 2:
                raise UserError("The corrections need two columns: the words, and what they become.")
            pairs = zip(*map(table.strings, list(table.attributes)[:2]), strict=True)
            self.settings["corrections"] = (*(pair for pair in pairs if pair[0]), *self.corrections)
        return self.stepped(document)

    def change(self, document: ExampleSet) -> ExampleSet:
        tokens = self._as_written(document)
        spoken = Labels.of(map(languages.code_of, with_language(document, self.language).strings("language")))
        lookup = transducers.open_transducer(Path(self.transducer)) if self.analyser == TRANSDUCER else None
        foreign = [analysis.language_name(code) for code in spoken.names if not lookup and code not in TAGGERS]
        if foreign and len(foreign) == len(spoken.names):
            raise UserError(
                "The text is in {languages}, but the built-in analyser knows only German, Dutch and English. Use "
                "Lemmatize or your own transducer, or correct the 'language'.",
                languages=listed(foreign),
            )
        none = Labels(np.zeros(len(tokens), np.int32), ("",))
        layers = (
            Labels(tokens.words, tokens.vocabulary),
            Labels(spoken.ids[tokens.rows()], spoken.names),
            tokens.lemmas or none,
            tokens.tags or none,
        )
        kinds = np.zeros(len(tokens), np.int64)
        for layer in layers:
            _, firsts, kinds = np.unique(kinds * len(layer.names) + layer.ids, return_index=True, return_inverse=True)
        corrections = {
            normalize(word.strip()).lower(): tuple(normalize(parts).replace("+", " ").split())
            for word, parts in self.corrections
        }
        found: list[tuple[str, ...]] = []
        unknown = 0
        for word, language, lemma, tag in zip(*(layer.at(firsts) for layer in layers), strict=True):
            self.context.progress(len(found) / len(firsts))
            own = None
            if lookup:
                own = transducers.best_analysis(lookup, word)
            elif language in TAGGERS:
                own = analyse(word, language, lemma, tag)
            unknown += own is None
            own = own or Analysis(lemma or word, (lemma or word,))
            parts = own.parts if self.split_compounds else (own.lemma,)
            parts = tuple(mended for part in parts for mended in corrections.get(part.lower(), (part,)))
            found.append(corrections.get(word.lower(), corrections.get(own.lemma.lower(), parts)))
        numbered = replace(tokens, words=kinds.astype(np.int32), vocabulary=tuple(map(str, range(len(found)))))
        lemmas = in_asked_case(numbered.map_words(lambda number: found[int(number)]), document)
        before, after = len(tokens_of(document).vocabulary), counted(len(lemmas.vocabulary), "lemma")
        facts = [Message("{words:,} different words became {lemmas}", words=before, lemmas=after)]
        if unknown and foreign:
            words = counted(unknown, "word")
            facts.append(Message("{words} not analysed, in {languages}", words=words, languages=listed(foreign)))
        elif unknown:
            facts.append(Message("{words} not analysed", words=counted(unknown, "word")))
        self.context.say(joined("; ", facts))
        return replace(document, tokens=replace(lemmas, lemmas=Labels(lemmas.words, lemmas.vocabulary)))

    def _as_written(self, document: ExampleSet) -> Tokens:
        """With the capitals that an earlier step took away, since they tell nouns and names."""
        tokens = tokens_of(document)
        if not len(tokens) or not any(step.key == TRANSFORM_CASES for step in document.steps):
            return tokens
        running = self.running(document)[0]
        places = tokens.counterparts(running)
        both = Labels.joined(
            [Labels(tokens.words, tokens.vocabulary), Labels(running.words[places], running.vocabulary)]
        )
        own, written = np.split(both.ids, 2)
        folded = Labels.of(map(str.casefold, both.names)).ids
        return replace(tokens, words=np.where(folded[own] == folded[written], written, own), vocabulary=both.names)
