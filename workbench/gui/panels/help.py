"""An operator's help, made from its declaration."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QTextBrowser

from workbench.gui import manual_addresses
from workbench.gui.language import grouped, look_up, tr
from workbench.process import Choice, Operator
from workbench.process.parameters import Bounded, Parameter
from workbench.process.ports import Input, Port
from workbench.process.reference import allowed, as_text, port_title
from workbench.wording import Section


def _kind(port: Port, as_input: bool) -> str:
    kind = look_up(Section.TERM, port.type.type_name)
    if not (as_input and isinstance(port, Input)):
        return kind
    kind = tr("{kind} with {trait}", kind=kind, trait=look_up(Section.TERM, port.needs.name)) if port.needs else kind
    return tr("{kind}, optional", kind=kind) if port.optional else kind


def _allowed(parameter: Parameter[Any], longest: int) -> str:
    """Nothing, if it would take long to say."""
    if not 0 < len(allowed(parameter)) < longest:
        return ""
    if isinstance(parameter, Choice):
        return ", ".join(map(partial(look_up, Section.CHOICE), parameter.choices))
    assert isinstance(parameter, Bounded)
    low, high = (grouped(int(n)) if n % 1 == 0 else f"{n:.10g}" for n in (parameter.at_least, parameter.at_most))
    has_end = parameter.at_most < 2**31 - 1
    return tr("{low} to {high}", low=low, high=high) if has_end else tr("{low} or more", low=low)


def parameter_help(parameter: Parameter[Any], longest: int = 30) -> str:
    """In Markdown. The values that it allows are named if they take fewer characters than `longest`."""
    start = as_text(parameter.write(parameter.default if parameter.preset is None else parameter.preset))
    if isinstance(parameter, Choice):
        start = look_up(Section.CHOICE, start)
    heading = f"**{look_up(Section.LABEL, parameter.label)}**"
    if facts := "; ".join(
        filter(None, [_allowed(parameter, longest), start and tr("at first `{value}`", value=start)])
    ):
        heading += f" ({facts})"
    return f"{heading}. {look_up(Section.HELP, parameter.help)}"


def summary_and_ports(operator: type[Operator], level: str) -> str:
    """In Markdown, with headings that start with `level`."""
    parts = [look_up(Section.HELP, operator.help())]
    for heading, ports, as_input in ((tr("Inputs"), operator.inputs, True), (tr("Outputs"), operator.outputs, False)):
        if ports:
            parts.append(f"{level} {heading}")
        parts += [
            f"**{port_title(port)}** ({_kind(port, as_input)}). {look_up(Section.HELP, port.help)}" for port in ports
        ]
    return "\n\n".join(parts)


def help_text(operator: type[Operator]) -> str:
    parts = [f"### {operator.title}", summary_and_ports(operator, "####")]
    if operator.parameters:
        parts.append("#### " + tr("Parameters"))
    return "\n\n".join([*parts, *map(parameter_help, operator.parameters)])


class Help(QTextBrowser):
    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(tr("Help"))
        self._shown: object = ()

    @property
    def manual(self) -> str:
        return (
            manual_addresses.of_operator(self._shown.key)
            if isinstance(self._shown, type) and issubclass(self._shown, Operator)
            else ""
        )

    def show_operator(self, operator: type[Operator] | None) -> None:
        if operator is not self._shown:
            self._shown = operator
            unknown = tr("This operator is not installed here. It stays in the process, and is saved as it came.")
            self.setMarkdown(help_text(operator) if operator else unknown)
