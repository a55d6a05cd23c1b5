"""Messages in another language, for what is written without the window. It reads the window's catalogues."""

from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from workbench.wording import Message

CATALOGUES = Path(__file__).with_name("translations")
ENGLISH = "en"


@cache
def _templates(code: str) -> dict[tuple[str | None, str | None], str | None]:
    """By section and English template."""
    return {
        (section.findtext("name"), entry.findtext("source")): entry.findtext("translation")
        for section in ElementTree.parse(CATALOGUES / f"{code}.ts").iter("context")
        for entry in section.iter("message")
    }


def in_language(text: str, code: str) -> str:
    """Plain text, which may be the user's own, stays as it is."""
    if code == ENGLISH or not isinstance(text, Message):
        return text
    template = _templates(code).get((text.section.value, text.template)) or text.template
    values = {name: in_language(one, code) if isinstance(one, str) else one for name, one in text.values.items()}
    return template.format(**values) if values else template
