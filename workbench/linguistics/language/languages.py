"""Languages by their codes, and telling which one a text is in.

A collection is taken to be in one language until some of its texts plainly show another. The classifier alone would
put every tenth heading, name or line of dialect into a language of its own, and is too slow for every paragraph.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from math import log

import numpy as np
import regex
from numpy.typing import NDArray

from workbench.data.tokens import Whole
from workbench.linguistics.language.classifier import classifier
from workbench.linguistics.language.stop_words import stop_words_of

_COMMON = """
    ar Arabic ara, bg Bulgarian bul, ca Catalan cat, cs Czech ces cze, da Danish dan, de German deu ger deutsch,
    el Greek ell gre, en English eng englisch, es Spanish spa español spanisch, fa Persian fas per, fi Finnish fin,
    fr French fra fre français französisch, gu Gujarati guj, he Hebrew heb, hi Hindi hin, hu Hungarian hun,
    id Indonesian ind, it Italian ita italiano italienisch, ja Japanese jpn, ko Korean kor, la Latin lat latein,
    ms Malay msa may, nl Dutch nld dut, nb Norwegian no nor nob, pl Polish pol, pt Portuguese por,
    ro Romanian ron rum, ru Russian rus russisch, sk Slovak slk slo, sl Slovene slv slovenian, sv Swedish swe,
    th Thai tha, tr Turkish tur, uk Ukrainian ukr, vi Vietnamese vie, zh Chinese zho chi
"""
_RARER = """
    ace Acehnese, af Afrikaans afr, am Amharic amh, an Aragonese arg, as Assamese asm, az Azerbaijani aze,
    ba Bashkir bak, bcl Bikol, be Belarusian bel, bn Bengali ben, br Breton bre, bs Bosnian bos, crh Crimean_Tatar,
    cy Welsh cym wel, dz Dzongkha dzo, eo Esperanto epo, et Estonian est, eu Basque eus baq, ext Extremaduran,
    fo Faroese fao, fuv Fulfulde, fy Frisian fry, ga Irish gle, gcf Guadeloupean_Creole, gcr Guianese_Creole,
    gd Scottish_Gaelic gla, gl Galician glg, gom Konkani, grc Ancient_Greek, gug Guarani, guw Gun, ha Hausa hau,
    hr Croatian hrv, ht Haitian_Creole hat, hy Armenian hye arm, ig Igbo ibo, is Icelandic isl ice, jv Javanese jav,
    ka Georgian kat geo, kab Kabyle, kik Kikuyu, kk Kazakh kaz, km Khmer khm, kn Kannada kan, ku Kurdish kur,
    ky Kyrgyz kir, lb Luxembourgish ltz, lg Ganda lug, lij Ligurian, ln Lingala lin, lo Lao, lt Lithuanian lit,
    ltg Latgalian, lv Latvian lav, mg Malagasy mlg, mk Macedonian mkd mac, ml Malayalam mal, mn Mongolian mon,
    mr Marathi mar, mt Maltese mlt, my Burmese mya bur, ne Nepali nep, nn Nynorsk nno, nso Northern_Sotho,
    oc Occitan oci, om Oromo orm, or Odia ori, pa Punjabi pan, pcm Nigerian_Pidgin, ps Pashto pus, qu Quechua que,
    rw Kinyarwanda kin, sa Sanskrit san, se Northern_Sami sme, si Sinhala sin, sn Shona sna, so Somali som,
    sq Albanian sqi alb, sr Serbian srp, st Southern_Sotho sot, sw Swahili swa, ta Tamil tam, te Telugu tel,
    tg Tajik tgk, tk Turkmen tuk, tl Tagalog tgl, tt Tatar tat, ug Uyghur uig, ur Urdu urd, uz Uzbek uzb,
    vec Venetian, vo Volapük vol, wa Walloon wln, xh Xhosa xho, yo Yoruba yor, zu Zulu zul
"""
_ENTRIES = [[word.replace("_", " ") for word in entry.split()] for entry in f"{_COMMON},{_RARER}".split(",")]
_COMMON_CODES = frozenset(entry.split()[0] for entry in _COMMON.split(","))
NAMES = {entry[0]: entry[1] for entry in _ENTRIES}
_CODES = {spelling.lower(): entry[0] for entry in _ENTRIES for spelling in entry}
AUTO = "auto"
CHOICES = (AUTO, *sorted(NAMES.values()))

_VARIETIES = {"ary": "ar", "arz": "ar", "hbo": "he", "sdh": "ku", "uzs": "uz", "wuu": "zh", "yue": "zh"}
"""Classes of the classifier that count as the language whose stop words and rules serve them."""
_SCRIPTS = "cop Coptic, got Gothic, syr Syriac, chr Cherokee, cu Glagolitic, dv Thaana, ber Tifinagh, akk Cuneiform"
_OWN_SCRIPTS = regex.compile(
    "|".join(rf"(?P<{code}>\p{{{name}}})" for code, name in map(str.split, _SCRIPTS.split(",")))
)
_SAMPLED_ROWS, _SAMPLED_CHARACTERS, _JUDGED_CHARACTERS = 200, 1000, 400
_TELLING_BYTES = 20
_WITHOUT_CLOSE_KIN = ("de", "en", "fr")
# Scores are the classifier's log-likelihoods. A lead is the difference between two of them.
_HANDICAP_OF_RARER = 8.0
_HANDICAP_OF_PIDGIN_PER_LETTER = 0.3
"""English headlines look like Nigerian Pidgin to the classifier."""
_PLAIN_LEAD, _PLAIN_LEAD_PER_BYTE = 15.0, 0.45
_LEAD_OF_A_LANGUAGE = 120.0
"""What the plain texts of a second language must add up to: about two sentences."""
_WEIGHT_OF_SHARE, _LEAD_OVER_NEIGHBOURS = 3.0, 10.0

Scores = dict[str, float]


def code_of(language: str) -> str:
    """`de` for `de`, `DE-at`, `deu` or `German`. A code that is not listed stays as it is."""
    plain = language.strip().lower().replace("_", "-").partition("-")[0]
    return _CODES.get(plain, plain)


@cache
def _classes() -> tuple[list[str], Whole, Whole, NDArray[np.float64]]:
    """The languages, the classifier's classes in their order, the first of each among these, and its handicap."""
    codes = [_VARIETIES.get(label, code_of(label)) for label in classifier().labels]
    known = sorted((code, place) for place, code in enumerate(codes) if code in NAMES)
    names, firsts = np.unique([code for code, _ in known], return_index=True)
    handicaps = np.array([0.0 if code in _COMMON_CODES else _HANDICAP_OF_RARER for code in names])
    return names.tolist(), np.array([place for _, place in known]), firsts, handicaps


def _by_language(of_classes: NDArray[np.float32], text: str) -> Scores:
    codes, classes, firsts, handicaps = _classes()
    scores = dict(zip(codes, (np.maximum.reduceat(of_classes[classes], firsts) - handicaps).tolist(), strict=True))
    scores["pcm"] -= _HANDICAP_OF_PIDGIN_PER_LETTER * len(text)
    return scores


def _scores(text: str) -> Scores:
    return _by_language(classifier().scores(text), text)


def _best(scores: Scores) -> str:
    return max(scores, key=scores.__getitem__)


@cache
def _own_words() -> dict[str, frozenset[str]]:
    """Each language's stop words that no other language lists."""
    lists = {code: stop_words_of(code) for code in _COMMON_CODES}
    listings = Counter(word for words in lists.values() for word in words)
    return {
        code: frozenset(word for word in words if listings[word] == 1 and len(word) > 1)
        for code, words in lists.items()
    }


@cache
def _owners() -> dict[str, str]:
    return {word: code for code, words in _own_words().items() for word in words}


def _by_stop_words(words: Sequence[str], fewest: int) -> str:
    """One without close kin, if a third of the words are its stop words, and nearly all that tell are its own."""
    owners = list(map(_owners().__getitem__, _owners().keys() & words))
    for code in _WITHOUT_CLOSE_KIN if len(owners) >= fewest else ():
        if owners.count(code) >= max(fewest, 0.8 * len(owners)):
            return code if 3 * sum(map(stop_words_of(code).__contains__, words)) >= len(words) else ""
    return ""


def _looks_like(text: str, language: str) -> bool:
    """Whether an eighth of its words are stop words of that language alone. This spares most texts the classifier."""
    words = text.lower().split()
    own = _own_words().get(language, frozenset())
    return 8 * len(own.intersection(words)) >= len(words) > 0 or _by_stop_words(words, 3) == language != ""


def _excerpt(text: str, size: int, pieces: int) -> str:
    """Pieces from all over it, since a book may open with a motto or a licence in another language."""
    if len(text) <= size:
        return text
    starts, length = [len(text) * piece // pieces for piece in range(pieces)], size // pieces
    return " ".join([text[start : start + length] for start in starts])


def _sample(count: int) -> Sequence[int]:
    if count <= _SAMPLED_ROWS:
        return range(count)
    # Steps of the golden ratio cannot fall in with rows that alternate between languages.
    return [int(step * 0.6180339887 % 1 * count) for step in range(_SAMPLED_ROWS)]


def _main_language(texts: Sequence[str]) -> str:
    sample = " ".join(_excerpt(texts[row], _SAMPLED_CHARACTERS, 10) for row in _sample(len(texts)))
    if not any(map(str.isalpha, sample)):
        return "en"
    sample = _excerpt(sample, 2 * _SAMPLED_CHARACTERS, 20)
    if plain := _by_stop_words(sample.lower().split(), 8):
        return plain
    if own := _by_script(sample):
        return own
    best = _best(scores := _scores(sample))
    return best if _shows(sample, best, scores) else _best({code: scores[code] for code in _WITHOUT_CLOSE_KIN})


def _by_script(text: str) -> str:
    """If most of it has the letters of a language that the classifier lacks."""
    if text.isascii():
        return ""
    found = Counter(letter.lastgroup or "" for letter in _OWN_SCRIPTS.finditer(text))
    return next((code for code, count in found.items() if 2 * count > len(text)), "")


def _shows(text: str, language: str, scores: Scores) -> bool:
    """Not if it may be a name, an address, a table or a code, which the classifier gives any language."""
    if not text.isascii():
        return True
    words = [word.strip(".,;:!?") for word in text.split()]
    if sum(len(word) for word in words if word.isalpha()) < 0.5 * sum(map(len, words)):
        return False
    lead = scores[language] - max(scores[code] for code in _WITHOUT_CLOSE_KIN)
    return lead >= _PLAIN_LEAD or any(word.lower() in _own_words().get(language, ()) for word in words)


def _is_running_text(text: str) -> bool:
    """Not if it is mostly names, figures and marks."""
    return sum([len(word) for word in text.split() if word[0].isalpha() and not word[0].isupper()]) >= 0.3 * len(text)


def _bare_words(text: str) -> list[str]:
    return [word.strip(".,;:!?") for word in text.lower().split()]


@cache
def _foreign_words(usual: str) -> frozenset[str]:
    return frozenset[str]().union(*map(stop_words_of, NAMES)) - stop_words_of(usual)


def _may_be_foreign(text: str, usual: str) -> bool:
    """What `_plain_lead` asks of the words, whichever language the classifier would name."""
    words = _bare_words(text)
    lacks_usual = 8 * sum(map(stop_words_of(usual).__contains__, words)) < len(words)
    has_foreign = lacks_usual or 6 * sum(map(_foreign_words(usual).__contains__, words)) >= len(words)
    return has_foreign and _is_running_text(text)


def _plain_lead(text: str, scores: Scores, usual: str) -> float:
    """By how much the text's best language beats the usual one, or 0 if names, figures or dialect may be the cause."""
    best, size = _best(scores), len(text.encode(errors="replace"))
    lead = scores[best] - scores[usual]
    if size < _TELLING_BYTES or lead < max(_PLAIN_LEAD, _PLAIN_LEAD_PER_BYTE * size):
        return 0.0
    if not _is_running_text(text):
        return 0.0
    listed, usually_listed, words = stop_words_of(best), stop_words_of(usual), _bare_words(text)
    for_best = sum(word in listed and word not in usually_listed for word in words)
    for_usual = sum(word in usually_listed and word not in listed for word in words)
    if lead >= 2 * size:  # Another script, as a rule.
        return lead if for_usual <= for_best or 8 * for_usual < len(words) else 0.0
    if listed:
        return lead if for_best > 3 * for_usual and 6 * for_best >= len(words) else 0.0
    return lead if 20 * for_usual <= len(words) and lead >= 0.8 * size else 0.0


def _languages(texts: Sequence[str], in_sequence: bool) -> list[str]:
    filled = [text for text in texts if text and not text.isspace()]
    if not filled:
        return [""] * len(texts)
    main = _main_language(filled)
    if len(filled) == 1 or main not in NAMES:
        return [main] * len(texts)
    excerpts = (_excerpt(text, _JUDGED_CHARACTERS, 4) for text in texts)
    doubtful = {row: excerpt for row, excerpt in enumerate(excerpts) if not _looks_like(excerpt, main)}
    plain = _plain_languages(doubtful, main)
    if not plain:
        return [main] * len(texts)
    settled = {row: main for row in range(len(texts)) if row not in doubtful} | plain
    return _filled_in(len(texts), settled, doubtful, in_sequence)


def _plain_languages(excerpts: dict[int, str], main: str) -> dict[int, str]:
    """The rows that are plainly in a language of which there is enough to believe it. Empty if that is only `main`."""
    telling = {row: text for row, text in excerpts.items() if len(text.encode(errors="replace")) >= _TELLING_BYTES}
    suspect = {row: text for row, text in telling.items() if _may_be_foreign(text, main)}
    plain, leads = _classified(suspect, main)
    if not (others := {code for code, lead in leads.items() if lead >= _LEAD_OF_A_LANGUAGE}):
        return {}
    plain |= _classified({row: text for row, text in telling.items() if row not in suspect}, main)[0]
    return {row: code for row, code in sorted(plain.items()) if code == main or code in others}


def _classified(excerpts: dict[int, str], main: str) -> tuple[dict[int, str], dict[str, float]]:
    """The rows that are in `main` or plainly in another language, and what the leads of each other one add up to."""
    plain: dict[int, str] = {}
    leads: dict[str, float] = {}
    seen_in_main: set[str] = set()
    for row, excerpt in excerpts.items():
        words = excerpt.split()
        if 3 * sum(map(seen_in_main.__contains__, words)) > 2 * len(words):
            plain[row] = main
            continue
        of_classes = classifier().scores(excerpt)
        if code_of(classifier().labels[of_classes.argmax()]) == main:
            plain[row] = main
            seen_in_main.update(words)
            continue
        scores = _by_language(of_classes, excerpt)
        best = _best(scores)
        if best == main:
            plain[row] = main
        elif lead := _plain_lead(excerpt, scores, main):
            plain[row] = best
            leads[best] = leads.get(best, 0.0) + lead
    return plain, leads


def _filled_in(count: int, settled: dict[int, str], excerpts: dict[int, str], in_sequence: bool) -> list[str]:
    """The other rows get one of the settled rows' languages. The rarer it is, the more they must show of it."""
    shares = Counter(settled.values())
    priors = {code: _WEIGHT_OF_SHARE * log(rows / len(settled)) for code, rows in shares.most_common()}
    found = [settled.get(row, "") for row in range(count)]
    following, upcoming = [""] * count, ""
    for row in reversed(range(count)):
        following[row] = upcoming = found[row] or upcoming
    preceding = ""
    for row in range(count):
        if found[row]:
            preceding = found[row]
            continue
        odds = dict(priors)
        if in_sequence:
            # A heading belongs to what follows it, so that side counts for more.
            for code, weight in ((preceding, 0.5), (following[row], 1.0)):
                if code:
                    odds[code] += weight * _LEAD_OVER_NEIGHBOURS
        scores = _scores(excerpts[row])
        top = max(scores[code] for code in odds)  # A text without features scores so low that the odds would vanish.
        found[row] = _best({code: scores[code] - top + prior for code, prior in odds.items()})
    return found


def of_paragraphs(texts: Sequence[str]) -> list[str]:
    """The language of each paragraph of one file. Short ones go with their neighbours. Without any text, all are ''."""
    return _languages(texts, in_sequence=True)


def guess(texts: Sequence[str]) -> list[str | None]:
    """The language of each row of a table. Without any text, all are None."""
    return [code or None for code in _languages(texts, in_sequence=False)]


def are_contradicted(texts: Sequence[str], stated: Sequence[str]) -> bool:
    """Whether a fifth of the texts are plainly not in the language that is stated for them."""
    rows = [row for row, language in enumerate(stated) if language and texts[row].strip()]
    judged = against = 0
    for row in (rows[place] for place in _sample(len(rows))):
        excerpt, code = _excerpt(texts[row], _JUDGED_CHARACTERS, 4), code_of(stated[row])
        if _looks_like(excerpt, code):
            judged += 1
            continue
        scores = _scores(excerpt)
        best = _best(scores)
        if code in scores:
            is_against = _plain_lead(excerpt, scores, code) > 0
        else:  # A code may name a language that the classifier lacks. A longer word may be anything.
            is_against = len(code) > 3 and _looks_like(excerpt, best)
        against += is_against
        judged += is_against or best == code
    return against > 0 and 5 * against >= judged
