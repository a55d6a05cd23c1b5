"""Stop words by language.

The English list of the `stop-words` package holds words such as *interest*, *line*, *state* and *world*, which are what
linguists look for. So English has a list of its own, of closed word classes only, and German gets the missing forms.
"""

from functools import cache

import stop_words

from operators.formats.spelling import normalize

_ENGLISH = """
    a an the this that these those each every either neither some any no all both few many much more most less least
    several such other others another own same enough
    i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers
    herself it its itself they them their theirs themselves one ones oneself thou thee thy thine ye
    who whom whose which what whoever whatever whichever when where why how whenever wherever
    anybody anyone anything everybody everyone everything nobody none nothing somebody someone something
    about above across after against along amid among amongst around as at before behind below beneath beside besides
    between beyond by despite down during except for from in inside into of off on onto out outside over per since
    through throughout till to toward towards under until unto up upon via with within without
    and or but nor so yet if unless because although though while whilst whereas whether than
    am is are was were be been being have has had having hath do does did doing done doth
    can cannot could may might must shall should will would ought
    not never ever also too very only just even still already again then there here now thus hence therefore however
    else rather quite almost often always perhaps yes
    hereby herein herewith thereby therein thereof thereon thereto whereby wherein
    s t d m ll re ve don doesn didn isn aren wasn weren hasn haven hadn couldn shouldn wouldn mustn needn
"""
_MORE_GERMAN = """
    ab aufs außer beide beiden beider beim bereits bevor bloß dabei dafür dagegen daran darauf daraus darin darüber
    davon denen deren dergleichen desto durchs eben ehe entweder etwa falls ferner gar geworden habt hast hätte hätten
    her hierauf hierbei hierzu immer innerhalb je jedoch jemand kaum konnte konnten könnten mag mehr möchte möge mögen
    mussten mußte mußten müsse nämlich neben nebst nie niemand obgleich obwohl oft schon sei seien seit sey seyn seyen
    sobald sogar sollten somit sowohl statt trotz uns unsre viele vielen wäre wären weder wegen wem wen wessen wider
    wobei wodurch wohl wollten womit worauf worden worin wovon wurde wurden ward zudem
"""


@cache
def stop_words_of(language: str) -> frozenset[str]:
    """In small letters; empty for a language without a list."""
    if language == "en":
        return frozenset(_ENGLISH.split())
    words = stop_words.safe_get_stop_words(language) + (_MORE_GERMAN.split() if language == "de" else [])
    return frozenset(normalize(word.strip().lower()) for word in words)


def is_stop_word(word: str, language: str) -> bool:
    listed, word = stop_words_of(language), word.lower().replace("’", "'")
    if language == "en" and "'" in word:  # it's, don't
        return word.endswith("n't") or all(part in listed for part in word.split("'"))
    return word in listed
