"""Processes as RapidMiner's XML. What is not understood is kept, and written back."""

from collections import Counter
from copy import deepcopy

from lxml import etree

from workbench.errors import UserError
from workbench.process.graph import FORMAT_VERSION, Graph, Listing, Node, Note, Process, Wire, coordinate
from workbench.process.registry import declaration
from workbench.process.settings import written_value

Element = etree._Element
LARGEST_FILE = 20_000_000
_DEEPEST = 30
_FORMAT = "workbench_format"
_WIRE = {"from_op": "source", "from_port": "output", "to_op": "target", "to_port": "input"}


def parse(xml: bytes) -> Process:
    if len(xml) > LARGEST_FILE:
        raise UserError("It is larger than {limit} MB, which no process is.", limit=LARGEST_FILE // 10**6)
    parser = etree.XMLParser(resolve_entities=False, no_network=True, remove_blank_text=True)
    try:
        top = etree.fromstring(xml.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as error:
        raise UserError("It is not well-formed XML: {reason}.", reason=error.msg) from None
    roots = top.findall("operator")
    if top.tag != "process" or len(roots) != 1 or roots[0].get("class") != "process":
        raise UserError('It is XML, but not a process: <process> with one <operator class="process"> is missing.')
    if getattr(top.getroottree().docinfo, "doctype", ""):
        raise UserError("It has a DOCTYPE, which no process has.")
    version = top.get(_FORMAT, str(FORMAT_VERSION))
    process = Process(
        _read_node(roots[0], 0),
        {macro.findtext("key", ""): macro.findtext("value", "") for macro in top.iterfind("context/macros/macro")},
        format_version=int(version) if version.isdecimal() and len(version) < 9 else FORMAT_VERSION + 1,
        other_attributes=_other_attributes(top, _FORMAT),
        other_elements=_other_elements(top, "context", "operator"),
        other_context=[xml for context in top.iterfind("context") for xml in _other_elements(context, "macros")],
    )
    if _FORMAT in top.attrib:
        _keep_former_meaning(process)
    else:
        _take_rapidminers_meaning(process)
    for name, count in Counter(node.name for node in process.root.walk()).items():
        if count > 1:
            raise UserError("Two operators are called '{name}', so it is unclear which one the wires mean.", name=name)
    return process


def _keep_former_meaning(process: Process) -> None:
    """Every version writes all parameters that it has. So one that is absent was unknown, or left to its default."""
    for node in process.root.walk():
        for parameter in operator.parameters if (operator := declaration(node.key)) else ():
            if parameter.former is not None:
                node.parameters.setdefault(parameter.key, parameter.write(parameter.former))


def _take_rapidminers_meaning(process: Process) -> None:
    for node in process.root.walk():
        if operator := declaration(node.key):
            node.parameters |= operator.from_rapidminer(node.parameters)


def _other_attributes(element: Element, *known: str) -> dict[str, str]:
    return {str(name): str(value) for name, value in element.items() if name not in known}


def _other_elements(element: Element, *known: str) -> list[str]:
    return [etree.tostring(child, encoding="unicode", with_tail=False) for child in element if child.tag not in known]


def _required(element: Element, name: str) -> str:
    if not (value := element.get(name)):
        raise UserError("In line {line}, <{tag}> has no '{name}'.", line=element.sourceline, tag=element.tag, name=name)
    return value


def _read_node(element: Element, depth: int) -> Node:
    if depth > _DEEPEST:
        raise UserError("Its operators are nested more than {limit} deep.", limit=_DEEPEST)
    key = _required(element, "class")
    node = Node(
        key,
        _required(element, "name") if depth else element.get("name") or "Process",
        subprocesses=[_read_graph(child, depth) for child in element.iterfind("process")],
        x=coordinate(element.get("x")),
        y=coordinate(element.get("y")),
        enabled=element.get("activated", "true").lower() not in ("false", "no"),
        notes=_read_notes(element),
        other_attributes=_other_attributes(element, "class", "name", "x", "y", "activated"),
        other_elements=_other_elements(element, "parameter", "list", "enumeration", "process", "description"),
    )
    for child in element:
        if child.tag == "parameter":
            node.parameters[_required(child, "key")] = child.get("value", "")
        elif child.tag in ("list", "enumeration"):
            entries = tuple((entry.get("key", ""), entry.get("value", "")) for entry in child.iterfind("parameter"))
            node.parameters[_required(child, "key")] = Listing(child.tag, entries)
    if operator := declaration(key):
        node.subprocesses += [Graph() for _ in operator.subprocesses[len(node.subprocesses) :]]
    return node


def _read_graph(element: Element, depth: int) -> Graph:
    return Graph(
        [_read_node(child, depth + 1) for child in element.iterfind("operator")],
        [Wire(**{end: child.get(name, "") for name, end in _WIRE.items()}) for child in element.iterfind("connect")],
        _read_notes(element),
        _other_attributes(element),
        _other_elements(element, "operator", "connect", "description"),
    )


def _read_notes(element: Element) -> list[Note]:
    return [
        Note("".join(map(str, note.itertext())), _other_attributes(note)) for note in element.iterfind("description")
    ]


def serialize(process: Process) -> bytes:
    """The same process always gives the same text, with one parameter a line."""
    top = etree.Element("process", {"version": "9.7.000", **process.other_attributes})
    top.set(_FORMAT, str(process.format_version))
    context = etree.SubElement(top, "context")
    _append(context, process.other_context)
    macros = etree.SubElement(context, "macros")
    for name, value in process.macros.items():
        macro = etree.SubElement(macros, "macro")
        etree.SubElement(macro, "key").text = name
        etree.SubElement(macro, "value").text = value
    _write_node(top, process.root)
    _append(top, process.other_elements)
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + etree.tostring(top, encoding="utf-8", pretty_print=True)


def _append(parent: Element, fragments: list[str]) -> None:
    parent.extend(deepcopy(child) for child in etree.fromstring(f"<all>{''.join(fragments)}</all>"))


def _write_node(parent: Element, node: Node) -> None:
    attributes = {"activated": str(node.enabled).lower(), "class": node.key, "name": node.name}
    if parent.getparent() is not None:
        attributes |= {"x": str(round(node.x)), "y": str(round(node.y))}
    element = etree.SubElement(parent, "operator", dict(sorted((node.other_attributes | attributes).items())))
    operator = declaration(node.key)
    declared = operator.parameters if operator else ()
    aliases = {alias for parameter in declared for alias in parameter.aliases}
    parameters = {parameter.key: written_value(node, parameter) for parameter in declared} | node.parameters
    for key, written in parameters.items():
        if isinstance(written, Listing):
            listing = etree.SubElement(element, written.tag, key=key)
            for entry, value in written.entries:
                etree.SubElement(listing, "parameter", key=entry, value=value)
        elif key not in aliases:
            etree.SubElement(element, "parameter", key=key, value=written)
    for graph in node.subprocesses:
        inside = etree.SubElement(element, "process", dict(graph.other_attributes))
        for child in graph.nodes:
            _write_node(inside, child)
        for wire in graph.wires:
            etree.SubElement(
                inside, "connect", {name: value for name, end in _WIRE.items() if (value := getattr(wire, end))}
            )
        _write_rest(inside, graph)
    _write_rest(element, node)


def _write_rest(element: Element, owner: Node | Graph) -> None:
    _append(element, owner.other_elements)
    for note in owner.notes:
        etree.SubElement(element, "description", dict(note.layout)).text = note.text


def storable_text(text: str) -> str:
    """The text without the control characters that XML cannot hold."""
    return "".join(c for c in text if c in "\t\n\r" or " " <= c < "\ud800" or "\ue000" <= c < "\ufffe" or c > "\uffff")
