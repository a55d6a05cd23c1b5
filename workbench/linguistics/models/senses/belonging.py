"""Whether an entry that names no word is that of the word in some lines."""

from collections.abc import Callable, Sequence

import numpy as np
import regex

from workbench.data.line_vectors import LineVectors
from workbench.linguistics.language.encoders.catalogue import BERT, GERMAN_BERT, Pretrained
from workbench.linguistics.language.encoders.contexts import Context
from workbench.linguistics.language.stop_words import is_stop_word
from workbench.linguistics.models.senses.dictionary import DictionarySense, Headword
from workbench.linguistics.models.senses.features import HIT, unit

_LEAST_SIMILARITY = 0.3
_MOST_LINES, _OF_SIMILARITY, _FOR_MORE_SENSES, _LEAST_AGREEMENT = 50, 0.3, 0.02, 0.17
_ANY_GLOSSES = {
    BERT.name: """a small boat with a flat bottom; the quality of being honest; move quickly on foot; a person who
        repairs shoes; not willing to spend money; a period of ten years; make something wet; a sweet
        fruit that grows in warm countries; an agreement between two or more people; having a rough
        surface; a room where food is cooked; think about something again; a feeling of deep sadness;
        the outer layer of an object; a group of people who sing together; cause to become larger; a
        tool for cutting paper; happening only now and then; a disease of the skin; the act of leaving a
        place; a unit of length; say that something is not true; a piece of clothing for the head; the
        study of the stars""",
    GERMAN_BERT.name: """kleines Boot mit flachem Boden; Eigenschaft, ehrlich zu sein; sich schnell zu Fuß fortbewegen;
        jmd., der Schuhe ausbessert; nicht bereit, Geld auszugeben; Zeitraum von zehn Jahren; etw. nass
        machen; süße Frucht, die in warmen Ländern wächst; Vereinbarung zwischen mehreren Personen; mit
        rauer Oberfläche; Raum, in dem gekocht wird; etw. noch einmal bedenken; Gefühl tiefer Trauer;
        äußere Schicht eines Gegenstands; Gruppe von Menschen, die gemeinsam singen; größer werden
        lassen, vermehren; Gerät zum Schneiden von Papier; selten, gelegentlich; Krankheit der Haut; das
        Verlassen eines Ortes; Einheit der Zeit; bestreiten, leugnen; Kopfbedeckung; Wissenschaft von
        den Sternen""",
}
"""Their mean is what a model makes of any definition."""


def _at_other_word(line: Context, language: str, random: np.random.RandomState) -> Context:
    """The line with one of its content words as the hit, or with no hit if it has none."""
    text = f"{line.left} {line.hit}{line.right}"
    words = (one for one in regex.finditer(r"\p{L}{3,}", text) if one[0] != line.hit)
    spans = [one.span() for one in words if not is_stop_word(one[0], language)]
    return Context.of(text, *spans[random.randint(len(spans))]) if spans else Context.whole(text)


def is_own_entry(
    contexts: Sequence[Context],
    senses: Sequence[DictionarySense],
    word: Headword,
    similarity: float,
    models: Sequence[Pretrained],
    encoded: Callable[[Sequence[Context]], list[LineVectors]],
) -> bool:
    """`similarity` is the mean cosine between a hit and its nearest gloss, by the first model.

    That is high for any entry on the lines' subject. With a model of their language, what sets the hits apart from
    other words of their lines must also agree with what sets the glosses apart from any others.
    """
    if not models or models[-1].name not in _ANY_GLOSSES:
        return similarity >= _LEAST_SIMILARITY
    random = np.random.RandomState(0)
    lines = [contexts[row] for row in random.permutation(len(contexts))[:_MOST_LINES]]
    parts = (
        lines,
        [_at_other_word(line, word.language, random) for line in lines],
        [Context.whole(word.gloss(one) or one.description) for one in senses],
        [Context.whole(gloss) for gloss in _ANY_GLOSSES[models[-1].name].split(";")],
    )
    vectors = encoded([one for part in parts for one in part])[-1].values[:, HIT].astype(float)
    hits, other_words, glosses, any_glosses = np.split(vectors, np.cumsum(list(map(len, parts)))[:-1])
    spread = np.vstack([hits, other_words, any_glosses]).std(axis=0) + 1e-3
    cosines = unit((hits - other_words.mean(axis=0)) / spread) @ unit((glosses - any_glosses.mean(axis=0)) / spread).T
    agreement = cosines.max(axis=1).mean() + _OF_SIMILARITY * similarity - _FOR_MORE_SENSES * np.log(len(senses))
    return bool(agreement >= _LEAST_AGREEMENT)
