"""The sentences that reach the window in English from the layers below it, which know no language.

A sentence that fits one of these patterns as a whole is shown in the window's language, and any other as it came.
What stands in a pattern's gaps is kept as it is, except in those that `_GAPS` names.
"""

import re
from collections.abc import Callable
from functools import cache

from workbench.gui.language import Context, later, tr

PATTERNS = (
    # Problems
    later("Inside, at {name}: {sentence}"),
    later("Parameter '{label}': {sentence}"),
    later("The input '{port}' is not connected."),
    later("Inside it, the port '{port}' on the right is not connected."),
    later("No output is wired to a result port."),
    later("Nothing arrives at '{port}', because an operator before it is disabled."),
    later("The data at '{port}' has no {term}. {sentence}"),
    later("Put {name} before this operator."),
    later("Connect a corpus, or a table with a column of text."),
    later("The input '{port}' takes {kind}, not {other_kind}."),
    later("It has no input called '{port}'."),
    later("It has no output called '{port}'."),
    later("Two wires lead into '{port}'."),
    later("A wire leads to '{name}', but there is no such operator."),
    later("The operator '{key}' is unknown here. {sentence}"),
    later("The parameter '{key}' with the value '{value}' is not supported."),
    later("The parameter '{key}' with the value '{value}' is not supported. {sentence}"),
    later("Did you mean '{key}'?"),
    later("Install its plug-in, or delete it."),
    later("It would overwrite {path}, which '{name}' reads. Choose another name."),
    later("It was saved by a newer version of Latent Workbench. Update the program to run it."),
    # Parameters
    later("It is empty."),
    later("It is empty. Type something such as: {example}"),
    later("It is empty. Enter at least one {label} with its {other_label}."),
    later("It is {value}, but must be at least {bound}."),
    later("It is {value}, but must be at most {bound}."),
    later("'{value}' is not a whole number. Write digits only, as in 1000."),
    later("'{value}' could be two numbers. Write it with a decimal point, or without the comma."),
    later("'{value}' is not a number."),
    later("'{value}' is neither true nor false."),
    later("'{value}' is not a valid regular expression: {error}."),
    later("It needs one or more numbers above zero, as in 0.8 0.2."),
    later("No file is chosen."),
    later("No file or folder is chosen."),
    later("No folder is chosen. Click the empty canvas, and fill in the macro '{name}'."),
    later("The file {path} does not exist."),
    later("The folder {path} does not exist."),
    later("{path} is a folder. Choose a file."),
    later("The macro %{name} is not defined."),
    # Fixes
    later("Connect '{name}' to a result"),
    later("Connect '{name}'"),
    later("Insert {name}"),
    later("Remove it"),
    later("Remove the wire"),
    later("Define the macro"),
    later("Choose the file…"),
    later("Choose the folder…"),
    later("Locate the file…"),
    later("Locate the folder…"),
    # Edits that are refused
    later("This wire would close a circle: '{name}' would wait for its own result."),
    later("An operator needs a name."),
    later("There is already an operator called '{name}'."),
    later("No operator reads a file such as {path}."),
    later("No operator reads the files in {path}."),
    # What needs consent
    later("It would contact {address}, and send its query there."),
    later("It would write to {path}, outside the folder of the process."),
    later("It would replace {path}, which is not as it wrote it."),
)


def retold(sentence: str) -> str:
    for pattern in PATTERNS if sentence else ():
        if tr(pattern) != pattern and (found := _expression(pattern).fullmatch(sentence)):
            gaps = {gap: _GAPS.get(gap.removeprefix("other_"), str)(text) for gap, text in found.groupdict().items()}
            return tr(pattern, **gaps)
    return sentence


@cache
def _expression(pattern: str) -> re.Pattern[str]:
    return re.compile(re.sub(r"\\\{(\w+)\\\}", r"(?P<\1>.*?)", re.escape(pattern)), re.DOTALL)


_GAPS: dict[str, Callable[[str], str]] = {
    "sentence": retold,
    "label": Context.LABEL.of,
    "term": Context.TERM.of,
    "kind": lambda with_article: Context.TERM.of(with_article.partition(" ")[2]),
}
