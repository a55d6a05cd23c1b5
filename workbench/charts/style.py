"""How a chart is set for a paper."""

from dataclasses import dataclass

from workbench.storage.classes import storable

AS_GIVEN, BY_LABEL, LARGEST_FIRST, SMALLEST_FIRST = ORDERS = ("as given", "by label", "largest first", "smallest first")
SEPARATORS = {"comma": ",", "space": "\N{NARROW NO-BREAK SPACE}", "none": ""}
"""Between the thousands of a number."""
LANGUAGES = {"English": "en", "German": "de"}
CM_IN_AN_INCH = 2.54


@storable("figure style")
@dataclass(frozen=True)
class Style:
    """An empty text, or a size of 0, leaves the choice to the chart. The fields are the parameters of Figure."""

    heading: str = ""
    horizontal_label: str = ""
    vertical_label: str = ""
    width: float = 0.0
    height: float = 0.0
    font_size: float = 9.0
    greyscale: bool = False
    order: str = AS_GIVEN
    thousands: str = "comma"
    wording: tuple[tuple[str, str], ...] = ()
    """Texts of the chart, each with what to write in its place."""
    whiskers: bool = True
    language: str = "English"
