"""HanTa's models."""

from functools import cache
from importlib.resources import files
from typing import Any

TAGGERS = {"de": "ger", "en": "en", "nl": "dutch"}


@cache
def model_of(language: str) -> Any:
    from HanTa.HanoverTagger import HanoverTagger

    # The full path, since the tagger would unpickle a file of this name from the working folder.
    return HanoverTagger(str(files("HanTa") / f"morphmodel_{TAGGERS[language]}.pgz"))
