"""CHAT transcripts, as in CHILDES. The words are those that CLAN counts: without retracings, fillers and codes."""

import re
import warnings
from collections.abc import Iterator
from typing import TYPE_CHECKING

from workbench.errors import UserError
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.passages import Origin, Paragraph, Word, from_words
from workbench.linguistics.language.languages import code_of

if TYPE_CHECKING:
    from rustling.chat import Participant, Token

_LANGUAGE_OF_UTTERANCE = re.compile(r"\[- (\w+)\]")
_AS_COMMAS = ("‡", "„")
"""They set off vocatives and tags."""
_PROSODY = re.compile(r"(?<=[^\W\d]):+|[\^↑↓ˈˌ]")
_OF_CONVERSATION = re.compile(r"↫[^↫\s]*↫|[⌈⌉⌊⌋]\d?|[⇗↗→↘⇘∞≋≡≈∆∇⁎⁇°◉▁▔☺♋∬∮§∙∾↻⤇⤆⁑≠]")
"""Stuttered sounds, overlaps with their numbers, and the other marks of conversation analysis."""
_WITH_PREFIX = re.compile(r"(\w+)-([a-zà-ÿ]{4,})(?![^-&])")
_SPECIAL_ENDING = re.compile(r"\+\W*([.?!])")


def _lemma_and_features(morphology: str, form: str) -> tuple[str, str]:
    """From `cookie-PL`, `be&3S`, the compound `+n|ice+n|cream`, or `pré-voir&PP` with its prefix."""
    bare = re.sub(r"\+[\w:]+\||=\w+", "", morphology)
    if parts := _WITH_PREFIX.match(bare):
        if form.startswith(parts[0]):
            return parts[0], "|".join(filter(None, re.split(r"[-&]", bare[parts.end() :])))
        if form.startswith(parts[1] + parts[2][0]):
            bare = bare.replace("-", "", 1)
    stem, *features = re.split(r"[-&]", bare)
    return stem, "|".join(features)


def _after_clitics(clitics: list[Word], host: Word) -> list[Word]:
    """The words of a token such as *c'est*."""
    pieces = re.split(r"(?<=')(?=.)", host.form, maxsplit=len(clitics))
    forms = pieces if len(pieces) == len(clitics) + 1 else [*(one.lemma for one in clitics), host.form]
    return [
        word._replace(form=form, multiword=host.form, continues=place > 0)
        for place, (word, form) in enumerate(zip([*clitics, host], forms, strict=True))
    ]


def _words(tokens: list["Token"], morphology: str) -> list[Word]:
    """A clitic has no form of its own in CHAT. In %mor it stands before $ or after ~."""
    words: list[Word] = []
    waiting: list[Word] = []
    joins = iter(re.findall(r"[$~]", morphology))
    for token in tokens:
        lemma, features = _lemma_and_features(token.mor or "", token.word)
        word = Word(token.word, lemma, token.pos or "", features=features)
        if token.gra:
            word = word._replace(head=token.gra.head - 1, relation=token.gra.rel)
        if not token.word and next(joins, "~") == "$":
            waiting.append(word)
        elif not token.word and words:
            written = words[-1].multiword or words[-1].form
            host, apostrophe, clitic = written.rpartition("'")
            if apostrophe and host and not words[-1].multiword:
                is_negation = clitic == "t" and host.endswith("n")
                host, clitic = (host[:-1], "n't") if is_negation else (host, f"'{clitic}")
                words[-1] = words[-1]._replace(form=host)
            words[-1] = words[-1]._replace(multiword=written)
            words.append(word._replace(form=clitic if apostrophe else lemma, multiword=written, continues=True))
        elif ending := _SPECIAL_ENDING.fullmatch(token.word):
            words.append(word._replace(form=ending[1], lemma=""))
        elif token.word in _AS_COMMAS:
            words.append(word._replace(form=",", lemma=""))
        else:
            form = _PROSODY.sub("", token.word) or token.word
            word = word._replace(form=form.replace("+", "-") if len(form) > 2 else form)
            words += _after_clitics(waiting, word) if waiting else [word]
            waiting = []
    return words


def _described(speaker: "Participant") -> dict[str, str]:
    fields = {"speaker name": speaker.name, "role": speaker.role, "sex": speaker.sex, "group": speaker.group}
    if speaker.age:
        fields |= {"age": str(speaker.age), "age in months": f"{speaker.age.in_months():.0f}"}
    return {name: value for name, value in fields.items() if value}


def read_chat(text: str, name: str) -> Iterator[Paragraph]:
    from rustling.chat import CHAT, ChangeableHeader

    text = _OF_CONVERSATION.sub("", text)
    try:
        with warnings.catch_warnings(action="ignore"):  # Where %mor does not fit the words, these are taken bare.
            tagged = CHAT.from_strs([text], parallel=False, strict=False)
            bare = CHAT.from_strs([text], parallel=False, strict=False, mor_tier=None, gra_tier=None)
    except ValueError as error:
        raise UserError("{name} is not a CHAT transcript: {cause}", name=name, cause=str(error)[:200]) from None
    (header,) = bare.headers()
    speakers = {speaker.code: _described(speaker) for speaker in header.participants}
    stated = {"date": str(header.date or ""), "language": "".join(header.languages[:1])}
    metadata = {"source": name} | as_metadata(stated)
    for utterance, fallback in zip(tagged.utterances(), bare.utterances(), strict=True):
        if isinstance(utterance.changeable_header, ChangeableHeader.Date):
            metadata = metadata | as_metadata({"date": utterance.changeable_header.value})
        words = _words(utterance.tokens or fallback.tokens or [], (utterance.tiers or {}).get("%mor", ""))
        if (code := utterance.participant) and any(any(map(str.isalnum, word.form)) for word in words):
            origin = Origin(name, metadata | {"speaker": code} | speakers.get(code, {}), section=code)
            paragraph = from_words([words], origin, posting=origin)
            if language := _LANGUAGE_OF_UTTERANCE.match(utterance.annotated or ""):
                paragraph.language = code_of(language[1])
            yield paragraph
