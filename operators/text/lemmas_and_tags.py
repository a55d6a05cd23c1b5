"""Lemmatize and Tag Parts of Speech. Both read the text as it stands, whatever earlier steps have made of its words."""

from dataclasses import replace
from fnmatch import fnmatchcase
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from operators.shared import references
from operators.shared.text_step import NEW_WORDS, TextStep, dropped_tokens
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Labels, Tokens, Whole
from workbench.errors import UserError
from workbench.linguistics.corpus.preparing import CHANGED_TEXT, in_asked_case
from workbench.linguistics.corpus.rows import running_text, with_language
from workbench.linguistics.language import analysis, languages, tagging
from workbench.process import TEXT, TOKENS, Boolean, Choice, Revision, Text, Through
from workbench.wording import Message, counted, joined, listed

_REPLACE_TOKENS = "text:replace_tokens"


class Annotates(TextStep):
    revisions: ClassVar[tuple[Revision, ...]] = (NEW_WORDS,)

    document = Through(ExampleSet, needs=TEXT, gives=(TOKENS,), help="Rows of text or of tokens.")
    language = Choice(languages.AUTO, languages.CHOICES, help="With auto, each row's attribute 'language' decides.")

    def running(self, document: ExampleSet) -> tuple[Tokens, list[str]]:
        """The tokens of the running text, and each row's language."""
        rows = with_language(document, self.language)
        return running_text(rows, lambda share: self.context.progress(0.1 * share)), rows.strings("language")


def _are_spelt_alike(tokens: Tokens, running: Tokens, places: Whole) -> NDArray[np.bool_]:
    """Each token and its counterpart, but for their letter case."""
    spellings = Labels.of(word.casefold() for own in (tokens, running) for word in own.vocabulary).ids
    return np.asarray(spellings[tokens.words] == spellings[len(tokens.vocabulary) + running.words[places]])


class Lemmatize(Annotates):
    """Count *Platten* as *Platte* and *was* as *be*: put each word's dictionary form in its place.

    Lemmas that the corpus came with are used. Other words are looked up in simplemma's dictionaries, for some fifty
    languages, which give one lemma for a spelling whatever its context. It may stand inside Process Documents, before
    or after the other steps, or on its own.
    """

    key = "corpus:lemmatize"
    title = "Lemmatize"
    icon = "lemma"
    keywords = "lemma base form dictionary inflection"

    replace_words = Boolean(True, help="Switch this off to keep the words, and only note their lemmas.")

    def only_annotates(self) -> bool:
        return not self.replace_words

    def change(self, document: ExampleSet) -> ExampleSet:
        if self.replace_words:
            self.refuse_n_grams(document)
        running, spoken = self.running(document)
        tokens = running = analysis.with_lemmas(running, spoken)
        if (stepped := document.stepped_tokens) is not None:
            assert running.lemmas is not None
            tokens, places = stepped, stepped.counterparts(running)
            if tokens.lemmas is None:
                names = tuple(dict.fromkeys([*running.lemmas.names, ""]))
                same = (running.starts[places] == tokens.starts) & (running.ends[places] == tokens.ends)
                if any(step.key == _REPLACE_TOKENS for step in document.steps):
                    same &= _are_spelt_alike(tokens, running, places)
                ids = np.where(same, running.lemmas.ids[places], names.index("")).astype(np.int32)
                tokens = replace(tokens, lemmas=Labels(ids, names))
            tokens = analysis.with_lemmas(tokens, spoken)
        assert tokens.lemmas is not None
        lemmas = replace(tokens, words=tokens.lemmas.ids, vocabulary=tokens.lemmas.names)
        lemmas = in_asked_case(lemmas.keep(np.ones(len(tokens), bool)), document)
        codes = sorted(set(map(languages.code_of, spoken)) - {""})
        found = counted(len(lemmas.vocabulary), "lemma")
        facts = [Message("{words:,} different words have {lemmas}", words=len(tokens.vocabulary), lemmas=found)]
        if unknown := [analysis.language_name(code) for code in codes if not analysis.has_lemmas(code)]:
            facts.append(Message("there is no dictionary for {languages}", languages=listed(unknown)))
        self.context.say(joined("; ", facts))
        tokens = lemmas if self.replace_words else in_asked_case(tokens, document)
        return replace(document.without([CHANGED_TEXT.name]), tokens=tokens)


def _remark_on_untagged(tags: Labels) -> str:
    if not (count := int(tags.missing().sum())):
        return ""
    return Message("tokens without a tag, as in a language that has no tagger: {count:,}", count=count)


class TagPartsOfSpeech(Annotates):
    """Give each token its part of speech.

    Tags that the corpus came with are used. Other text is tagged by HanTa: German with the STTS (NN, NE, ADJA, VVFIN),
    English with the BNC's C5 (NN1, NP0, AJ0, VVZ), Dutch with CGN tags.
    """

    key = "corpus:tag_parts_of_speech"
    title = "Tag Parts of Speech"
    cites = (references.HANTA,)
    icon = "tag"
    keywords = "pos tagger stts nouns word class"

    def only_annotates(self) -> bool:
        return True

    def change(self, document: ExampleSet) -> ExampleSet:
        tokens = document.stepped_tokens
        if tokens is None or tokens.tags is None or tokens.tags.missing().any():
            running, spoken = self.running(document)
            running = tagging.with_tags(running, spoken, lambda share: self.context.progress(0.1 + 0.9 * share))
            assert running.tags is not None
            if tokens is None:
                tokens = in_asked_case(running, document)
            else:
                tokens = replace(
                    tokens, tags=Labels(running.tags.ids[tokens.counterparts(running)], running.tags.names)
                )
        assert tokens.tags is not None
        tagged = counted(int(np.count_nonzero(~tokens.tags.missing())), "token")
        self.context.say(joined("; ", [Message("tagged {tokens}", tokens=tagged), _remark_on_untagged(tokens.tags)]))
        return replace(document.without([CHANGED_TEXT.name]), tokens=tokens)


class FilterByTag(TagPartsOfSpeech):
    """Keep only the tokens with some parts of speech, such as the nouns.

    Tokens without a tag are tagged first, as by Tag Parts of Speech. A part of a compound has the tag of the whole.
    In a treebank with two sets of tags, UPOS such as NOUN can be given too.
    """

    key = "corpus:filter_by_tag"
    title = "Filter by Tag"
    keywords = "pos nouns verbs word class"

    tags = Text("NN*", required=True, example="NN* ADJ*", help="* stands for any letters.")
    drop_them = Boolean(False, help="Drop the tokens with these tags, and keep the others.")

    def only_annotates(self) -> bool:
        return False

    def change(self, document: ExampleSet) -> ExampleSet:
        self.refuse_n_grams(document)
        tagged = super().change(document)
        wanted = self.tags.upper().replace(",", " ").replace(";", " ").split()
        assert tagged.tokens is not None
        tags = tagged.tokens.tags
        assert tags is not None
        universal = tagged.tokens.universal_tags
        names = {*tags.names, *(universal.names if universal else ())}
        if len(tags.ids) and not any(fnmatchcase(name.upper(), pattern) for name in names for pattern in wanted):
            raise UserError(
                "No token has a tag like {tags}. The tags are {names}.",
                tags=self.tags,
                names=listed(sorted(filter(None, names)), 80),
            )
        fits = analysis.with_fitting_tag(tags, universal, wanted)
        kept = tagged.tokens.keep(fits != self.drop_them)
        summary = Message("dropped {tokens} by their tag", tokens=dropped_tokens(tagged, kept))
        return self.with_tokens(tagged, kept, joined("; ", [summary, _remark_on_untagged(tags)]))
