"""From the text that a node holds to the values that its operator runs with: defaults, macros and paths."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from workbench.errors import UserError
from workbench.process.disk import Look, look_at
from workbench.process.graph import Listing, Node, Process, Written
from workbench.process.operator import Operator
from workbench.process.parameters import File, Folders, MissingFileError, Parameter, Sidecar, path_of
from workbench.process.registry import declaration
from workbench.wording import Message, Section, declared, listed

MACRO = re.compile(r"%\{([^}]*)\}")
PASTE_MACROS = "paste_macros"
_PART_OF_AN_EXPRESSION = re.compile(r'"(?:\\.|[^"\\])*"|\[(?:\\.|[^\]\\])*\]|[%#]\{[^}]*\}')


class UndefinedMacroError(UserError):
    def __init__(self, name: str) -> None:
        super().__init__(Message("The macro %{{{name}}} is not defined.", name=name))
        self.name = name


def macros_for(node: Node, process: Process) -> dict[str, str]:
    """The process's own macros, over RapidMiner's predefined ones."""
    predefined = {"n": node.name, "operator_name": node.name, "c": node.key}
    predefined["output_folder"] = (process.out or process.folder).as_posix()
    if path := process.path:
        predefined |= {"process_name": path.stem, "process_file": path.name, "process_path": str(path)}
    return predefined | process.macros


def substitute(written: Written, macros: dict[str, str]) -> Written:
    """With each `%{name}` replaced, once and not recursively."""

    def value(found: re.Match[str]) -> str:
        if found[1] not in macros:
            raise UndefinedMacroError(found[1])
        return macros[found[1]]

    if isinstance(written, Listing):
        return replace(written, entries=tuple((MACRO.sub(value, k), MACRO.sub(value, v)) for k, v in written.entries))
    return MACRO.sub(value, written)


def _as_values(written: Written, macros: dict[str, str]) -> Written:
    """In an expression, as in RapidMiner, `%{name}` is a text, and `#{name}` the attribute of that name."""
    if isinstance(written, Listing):
        entries = ((str(substitute(key, macros)), str(_as_values(value, macros))) for key, value in written.entries)
        return replace(written, entries=tuple(entries))

    def escaped(marks: str) -> dict[str, str]:
        return {name: re.sub(rf"[\\{marks}]", r"\\\g<0>", value) for name, value in macros.items()}

    def value(found: re.Match[str]) -> str:
        part = found[0]
        if part[0] in "[#":
            return str(substitute(f"[%{part[1:]}]" if part[0] == "#" else part, escaped(r"\]")))
        return str(substitute(f'"{part}"' if part[0] == "%" else part, escaped('"')))

    return _PART_OF_AN_EXPRESSION.sub(value, written)


def with_macros(node: Node, parameter: Parameter[Any], macros: dict[str, str]) -> Written:
    written = written_value(node, parameter)
    is_pasted = str(node.parameters.get(PASTE_MACROS, "")).strip().lower() in ("true", "yes")
    return _as_values(written, macros) if parameter.is_expression and not is_pasted else substitute(written, macros)


def written_value(node: Node, parameter: Parameter[Any]) -> Written:
    keys = (key for key in (parameter.key, *parameter.aliases) if key in node.parameters)
    return node.parameters.get(next(keys, parameter.key), parameter.write(parameter.default))


def find_parameter(node: Node, key: str) -> Parameter[Any]:
    """By its key, or by its name in the form."""
    operator = declaration(node.key)
    parameters = {parameter.key: parameter for parameter in operator.parameters} if operator else {}
    labelled = {parameter.label: parameter for parameter in parameters.values()}
    if not (
        found := parameters.get(key) or labelled.get(key.replace("_", " ")) or parameters.get(key.replace(" ", "_"))
    ):
        raise UserError(
            "'{node}' has no parameter '{key}'. It has {parameters}.",
            node=node.name,
            key=key,
            parameters=listed(labelled, most=30) or Message("none"),
        )
    return found


@dataclass
class Settings:
    values: dict[str, Any] = field(default_factory=dict)
    errors: dict[str, UserError] = field(default_factory=dict)
    """By parameter key. A parameter that does not apply has none."""


def read_settings(node: Node, operator: type[Operator], process: Process, look: Look = look_at) -> Settings:
    """It touches the disk through `look` alone."""
    settings, macros = Settings(), macros_for(node, process)
    for parameter in operator.parameters:
        settings.values[parameter.attribute] = parameter.default
        written = written_value(node, parameter)
        try:
            if isinstance(parameter, File):
                value: Any = _path(parameter, written, macros, process, look)
            elif isinstance(parameter, Folders):
                value = _folders(parameter, written, macros, process, look)
            else:
                value = parameter.read(with_macros(node, parameter, macros))
            settings.values[parameter.attribute] = value
        except UserError as error:
            settings.errors[parameter.key] = error
        except (OSError, ValueError) as error:
            settings.errors[parameter.key] = UserError(
                "The path cannot be used: {error}", error=getattr(error, "strerror", None) or error
            )
    for parameter in operator.parameters:
        if not parameter.applies(settings.values):
            settings.errors.pop(parameter.key, None)
    return settings


def _path(parameter: File, written: Written, macros: dict[str, str], process: Process, look: Look) -> Path:
    start = MACRO.match(str(written))
    if start and macros.get(start[1]) == "":
        raise MissingFileError(None, parameter.or_folder or start[0] != written)
    path = parameter.read(substitute(written, macros))
    if isinstance(parameter, Sidecar):
        path = parameter.beside(process.path or process.folder / "Untitled", path)
    if parameter.optional and path == Path():
        return path
    parameter.verify(process.folder / path, look)
    return process.folder / path


def _folders(
    parameter: Folders, written: Written, macros: dict[str, str], process: Process, look: Look
) -> tuple[tuple[str, str], ...]:
    folders = [(name, process.folder / path_of(text)) for name, text in parameter.read(substitute(written, macros))]
    for macro in MACRO.findall(str(written)):
        if macros.get(macro) == "":
            raise UserError(
                "No folder is chosen. Click the empty canvas, and fill in the macro '{macro}'.", macro=macro
            )
    for _, folder in folders:
        if (found := look(folder)) and not found.is_folder:
            raise UserError("The folder {path} does not exist.", path=folder)
    return tuple((name, str(folder)) for name, folder in folders)


def macros_used(process: Process) -> set[str]:
    return {name for node in process.root.walk() for name in MACRO.findall(str(list(node.parameters.values())))}


def about_parameter(operator: type[Operator], key: str, error: UserError) -> Message:
    label = next(parameter.label for parameter in operator.parameters if parameter.key == key)
    return Message("Parameter '{label}': {error}", label=declared(Section.LABEL, label), error=error)
