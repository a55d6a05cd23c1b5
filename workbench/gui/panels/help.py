"""An operator's help, made from its declaration."""

from PySide6.QtWidgets import QTextBrowser

from workbench.process import Operator
from workbench.process.reference import allowed, as_text, port_kind, port_title


def help_text(operator: type[Operator]) -> str:
    parts = [f"### {operator.title}", operator.help()]
    for heading, ports in (("Inputs", operator.inputs), ("Outputs", operator.outputs)):
        parts += [f"#### {heading}"] * bool(ports)
        parts += [f"**{port_title(port)}** ({port_kind(port, heading == 'Inputs')}). {port.help}" for port in ports]
    parts += ["#### Parameters"] * bool(operator.parameters)
    for one in operator.parameters:
        start = as_text(one.write(one.default if one.preset is None else one.preset))
        facts = "; ".join(
            filter(None, [allowed(one) if len(allowed(one)) < 30 else "", start and f"at first `{start}`"])
        )
        parts.append(f"**{one.label}**" + f" ({facts})" * bool(facts) + f". {one.help}")
    return "\n\n".join(parts)


class Help(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Help")
        self._shown: object = ()

    def show_operator(self, operator: type[Operator] | None) -> None:
        if operator is not self._shown:
            self._shown = operator
            unknown = "This operator is not installed here. It stays in the process, and is saved as it came."
            self.setMarkdown(help_text(operator) if operator else unknown)
