"""What a summary says about the words and tags that a query has taken, and those that it has not."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import regex

from workbench.data.tokens import Whole, runs
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import FEATURE, LEMMA, OWN_TAG, RELATION, UNIVERSAL_TAG, WORD, WRITTEN
from workbench.linguistics.corpus.index.stretches import LONGEST_MATCH, Part
from workbench.linguistics.corpus.preparing import TOKENIZE
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.multiwords import misses_multiwords
from workbench.linguistics.corpus.search.names import places_passing
from workbench.linguistics.corpus.search.old_forms import OldSpellings, old_spellings_of
from workbench.linguistics.corpus.search.pieces import in_pieces
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.search.tree import TAG, Border, Condition, Pattern, Term, nodes_of, terms_of, widths
from workbench.linguistics.corpus.search.type_tests import layer_named
from workbench.linguistics.corpus.search.word_forms import (
    forms_of,
    homographs_of,
    lacking_of_lemmas,
    lacking_of_words,
    own_words,
    present,
    types_with,
)
from workbench.linguistics.corpus.store.corpus import Corpus
from workbench.linguistics.language import analysis, lemma_mending, letter_case
from workbench.linguistics.language.tagger_models import TAGGERS
from workbench.wording import Message, counted, joined

_MOST_OFFERED, _MOST_TAKEN, _MOST_TAGS = 4, 30, 80
_MOST_LOOKED_UP = 10
_LOOKS_LIKE_CQL = regex.compile(r'[\s(]*["„“”]([\w.]+)["“”](?:"\w+"|[\s()*+]|\{[\d, ]*\})*+(?:!?\s*#|$)')
_WITH_ITS_TAG = regex.compile(r"(?<![^\s(])(\p{L}*)_(\p{Lu}[\p{Lu}\d$]*\*?)(?![^\s)])")
"""As in the simple queries of CQPweb."""


def remarks(search: Search, total: int) -> list[str]:
    index, condition = search.index, search.query.condition
    found = _on_old_spellings(search, _old_spellings(search, condition)) if isinstance(condition, Condition) else []
    terms = [node for node in nodes_of(condition) if isinstance(node, Term)]
    found += _on_lemmas(search, terms, total)
    if any(_is_by_both_tag_sets(search, term) for term in terms):
        found.append(Message("a tag is in both sets, and either counts: $upos= or $xpos= asks for one"))
    if search.needs_tags and (lacking := _without_tagger(search)):
        found.append(Message("the texts in {languages} have no tags", languages=joined(", ", lacking)))
    elif search.needs_tags and (untagged := _without_tags(search)):
        found.append(Message("the texts without tags have {words}", words=counted(untagged, "word")))
    if _has_lost_its_tags(search):
        found.append(Message("steps have changed the tokens, so the text was cut and tagged anew: query before them"))
    elif ignored := _ignored_steps(search):
        found.append(
            Message("the text is searched as it is written, untouched by {steps}", steps=joined(", ", ignored))
        )
    if outside := _outside_treebanks(search, terms):
        words = counted(outside, "word")
        found.append(Message("the rate is too low, since {words} lack this annotation: filter them out", words=words))
    if search.scope.confines:
        words = counted(int(search.row_words.sum()), "word")
        found.append(Message("rates refer to the {words} in which the query looks", words=words))
    if isinstance(condition, Condition) and (quoted := _LOOKS_LIKE_CQL.match(search.query.text)):
        found.append(Message("read as DDC, with all forms: in CQL write [word={word}]", word=f'"{quoted[1]}"'))
    if misses_multiwords(condition, index):
        found.append(Message('a token such as German im is found only by a condition of its own, as in [word="im"]'))
    found += _on_long_regions(search)
    if total:
        return found
    if isinstance(condition, Condition) and (tagged := _WITH_ITS_TAG.search(search.query.text)):
        meant = f"{tagged[1]} with $p={tagged[2]}".removeprefix(" with ")
        found.append(Message("for a tag, write {query}", query=meant))
    layers = {term.layer for term in terms}
    if search.needs_tags or UNIVERSAL_TAG in layers:
        sets = (index.lexicon(one).names.to_pylist() for one in filter(index.has, (UNIVERSAL_TAG, OWN_TAG)))
        if names := list(dict.fromkeys(name for own in sets for name in own if name)):
            found.append(Message("the tags here are {tags}", tags=" ".join(names[:_MOST_TAGS])))
    if FEATURE in layers and index.has(FEATURE):
        pairs = sorted(
            {pair for bundle in index.lexicon(FEATURE).names.to_pylist() for pair in bundle.split("|") if pair}
        )
        found.append(Message("the features here are {features}", features=" ".join(pairs[:_MOST_TAGS])))
    return found


def _on_long_regions(search: Search) -> Iterator[Message]:
    """Those that a pattern would match from end to end, if a hit could be so long."""
    patterns = (node for node in nodes_of(search.query.condition) if isinstance(node, Pattern))
    bounded = (one.element for one in patterns if not (one.within or one.longest))
    endless = tuple(element for element in bounded if widths(element)[1] > LONGEST_MATCH)
    tags = (node for node in nodes_of(endless) if isinstance(node, Border) and node.opens and node.pair)
    for regions in dict.fromkeys(tag.regions for tag in tags):
        ranges = (search.scope.regions(regions, part) for part in search.parts)
        if count := sum(int((stops - firsts > LONGEST_MATCH).sum()) for firsts, stops in ranges):
            yield Message(
                "{count:,} of the <{name}> are longer than a hit may be, which is {limit} tokens: add 'within text'",
                count=count,
                name=regions.structure,
                limit=LONGEST_MATCH,
            )


def _ignored_steps(search: Search) -> list[str]:
    steps = () if isinstance(search.corpus, Corpus) else search.corpus.steps
    return list(dict.fromkeys(step.title for step in steps if step.key != TOKENIZE))


def _has_lost_its_tags(search: Search) -> bool:
    tokens = None if isinstance(search.corpus, Corpus) else search.corpus.stepped_tokens
    return tokens is not None and tokens.tags is not None and search.needs_tags


def _on_lemmas(search: Search, terms: list[Term], total: int) -> list[Message]:
    """What a lemma from the dictionary leaves out."""
    index, found = search.index, []
    words = [term for term in terms if term.layer == WORD and term.expands and not term.is_literal]
    if nouns := {noun for term in words for noun in search.tests.meaning(term).all_nouns}:
        some = _some(sorted(nouns), _MOST_OFFERED)
        found.append(Message("without the nouns {forms}, unless they open a sentence or a name", forms=some))
    lemmas = [value for term in terms if term.layer == LEMMA and not term.negated for value in term.values]
    if not index.has_own_lemmas:
        few = [term for term in words[:_MOST_LOOKED_UP] if len(term.values) <= _MOST_LOOKED_UP and not term.negated]
        found += _on_own_words(index, [value for term in few for value in term.values])
        if lacking := _lacking_forms(search, terms, few, lemmas):
            found.append(_doubtful(_commonest(search, lacking)))
        found += _on_capitalised_lemmas(search, terms)
    return found if total else [*found, *_on_lemmas_without_hits(index, lemmas)]


def _on_capitalised_lemmas(search: Search, terms: list[Term]) -> Iterator[Message]:
    """The dictionaries take some capitalised words for names, as *Nation*, and others not, as *Government*."""
    index = search.index
    literal = (term for term in terms if term.layer == LEMMA and term.is_literal and not term.negated)
    asked = {word for term in literal for word in term.values}
    if "de" in index.language_codes:
        return
    others = index.lemmas.among({word.capitalize() if word.islower() else word.lower() for word in asked} - asked)
    if count := int(index.type_counts[types_with(index.lemmas, others)].sum()):
        yield Message(
            "without {tokens} of the corpus with the lemma {lemmas}: add %c to count them",
            tokens=counted(count, "token"),
            lemmas=_some(index.lemmas.named(np.flatnonzero(others)), _MOST_OFFERED),
        )


def _on_own_words(index: Index, typed: list[str]) -> Iterator[Message]:
    own = own_words(index, typed)
    if len(codes := index.language_codes) == 1 and codes[0] not in lemma_mending.LANGUAGES:
        for word in sorted(present(index, typed) - own.keys()):
            lemma = analysis.lemmatizer(codes[0])(word)
            if len({letter_case.lower(one[:2], codes[0]).translate(analysis.WITHOUT_YO) for one in (word, lemma)}) > 1:
                yield Message("{word} is taken for a form of {lemma}", word=word, lemma=lemma)
    for word, lemma in own.items():
        if lemma not in (*typed, word.lower()) and len(forms_of(index, index.lemmas.among([lemma]))) > 1:
            yield Message("{word} is not taken for a form of {lemma}", word=word, lemma=lemma)


def _lacking_forms(search: Search, terms: list[Term], words: list[Term], lemmas: list[str]) -> set[str]:
    """Of these words and lemmas, unless one of the query's terms finds them."""
    index, meaning = search.index, search.tests.meaning
    lacking = {form for term in words for form in lacking_of_words(index, term.values, meaning(term))}
    if lemmas:
        lacking |= homographs_of(index, lemmas) | lacking_of_lemmas(index, lemmas[:_MOST_LOOKED_UP])
    if not lacking:
        return lacking
    return lacking.difference(*(meaning(term).spellings for term in terms if term.layer == WORD and term.values))


def _on_lemmas_without_hits(index: Index, lemmas: list[str]) -> Iterator[Message]:
    for lemma in index.lemmas.named(index.lemmas.places(lemmas[:1])):
        if not len(index.lexicon(index.as_written(LEMMA)).places([lemma])):
            yield Message("the file writes this lemma otherwise: try $l={lemma}", lemma=lemma)
    for word in () if index.has_own_lemmas else sorted(present(index, lemmas)):
        lemma = index.lemmas.named(index.lemmas.ids[types_with(index.words, index.words.among([word]))[:1]])[0]
        if lemma != word:
            yield Message("{word} has the lemma {lemma}", word=word, lemma=lemma)


def _without_tagger(search: Search) -> list[Message]:
    """The languages of the rows that have no tags at all."""
    spoken = set()
    for part in search.parts if search.index.lacks_tags else ():
        codes = np.array(analysis.codes_of(part.shard.row_languages.names))[part.shard.row_languages.ids]
        rows = np.flatnonzero(~np.isin(codes, list(TAGGERS)) & (part.shard.row_words > 0))
        tags, rows = search.index.lexicon(OWN_TAG), rows[search.scope.admitted[part.rows][rows]]
        spoken |= set(codes[rows[np.isin(part.values(tags, part.shard.row_starts[rows]), tags.places([""]))]].tolist())
    return list(map(analysis.language_name, sorted(spoken)))


def _words_without(search: Search, layer: str) -> int:
    index = search.index
    return int(index.row_words[index.rows_without(layer) & search.scope.admitted].sum()) if index.has(layer) else 0


def _without_tags(search: Search) -> int:
    return _words_without(search, OWN_TAG) if any(part.shard.untagged for part in search.parts) else 0


def _outside_treebanks(search: Search, terms: list[Term]) -> int:
    """The words that cannot be hits, since only a treebank has what the query asks for."""
    index = search.index
    layers = {layer_named(index, term.layer).removeprefix(WRITTEN) for term in terms if term.layer != TAG}
    if index.has(UNIVERSAL_TAG) and index.has(OWN_TAG):
        own = index.lexicon(OWN_TAG)
        if any(term.layer == TAG and not len(places_passing(term, own)) for term in terms):
            layers.add(UNIVERSAL_TAG)
    if RELATION in layers:
        return _words_without(search, RELATION)
    return _words_without(search, UNIVERSAL_TAG) if layers & {UNIVERSAL_TAG, FEATURE} else 0


def _is_by_both_tag_sets(search: Search, term: Term) -> bool:
    """Whether a tag, such as ADV, is in the corpus's own set and in UPOS, for different tokens."""
    if term.layer != TAG or term.negated or not search.index.has(UNIVERSAL_TAG):
        return False
    tests = [search.tests.test(replace(term, layer=one)) for one in (OWN_TAG, UNIVERSAL_TAG)]
    found = np.zeros(3, bool)
    for own, universal in ([test(part) for test in tests] for part in search.parts):
        found |= own.any(), universal.any(), (own != universal).any()
    return bool(found.all())


def _old_spellings(search: Search, condition: Condition) -> OldSpellings:
    """Of the words that the query asks for. Those that it names itself are left out."""
    plain: set[str] = set()
    doubtful: set[str] = set()
    named: set[str] = set()
    for whole, wanted in terms_of(condition):
        if whole.layer != WORD:
            continue
        pieces = [piece for phrase in in_pieces(search.index, whole) for piece, _ in terms_of(phrase)]
        for term in (term for term in (whole, *pieces) if term.values):
            meaning = search.tests.meaning(term)
            if wanted and search.query.takes_old_spellings:
                old = search.tests.old_spellings[term]
                named |= meaning.spellings - old.plain
            elif wanted and term.expands:
                old = old_spellings_of(search.index, term, meaning, thoroughly=False)
                named |= meaning.spellings
            else:
                named |= meaning.spellings
                continue
            plain |= old.plain
            doubtful |= old.doubtful
    return OldSpellings(plain - named, doubtful - named - plain)


def _commonest(search: Search, spellings: set[str]) -> list[str]:
    words = search.index.words
    types, times = types_with(words, words.among(spellings)), Counter[str]()
    for word, count in zip(words.named(words.ids[types]), search.index.type_counts[types].tolist(), strict=True):
        times[word] += count
    return [form for form, _ in times.most_common()]


def _on_old_spellings(search: Search, old: OldSpellings) -> list[str]:
    words = search.index.words
    found: list[str] = []
    if old.plain and search.query.takes_old_spellings:
        is_old = words.among(old.plain)

        def in_hits(part: Part, hits: Hits) -> Whole:
            own = part.values(words, np.unique(runs(hits.firsts, hits.lasts + 1)[1]))
            return np.asarray(own[is_old[own]])

        taken = Counter(word for own in search.map(in_hits) for word in words.named(own))
        forms = [Message("{form} ({times:,})", form=form, times=times) for form, times in taken.most_common()]
        if forms:
            found.append(Message("with the old spellings {forms}", forms=_some(forms, _MOST_TAKEN)))
    elif old.plain:
        offered = _some(_commonest(search, old.plain), _MOST_OFFERED)
        found.append(Message("without the old spellings {forms}: add #old to count them", forms=offered))
    if old.doubtful:
        found.append(_doubtful(_commonest(search, old.doubtful)))
    return found


def _doubtful(forms: list[str]) -> Message:
    left = _some(forms, _MOST_TAKEN)
    return Message("without {forms}, which may be other words: name them to count them", forms=left)


def _some(forms: list[str] | list[Message], most: int) -> Message:
    shown = joined(", ", forms[:most])
    return shown if len(forms) <= most else Message("{forms} …", forms=shown)
