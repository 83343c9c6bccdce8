"""Turns a request's syntax tree back into Python's own."""

import ast

from tracespec._adapter.channel import Json

# What Python's nodes have, and a request's tree leaves out.
UNUSED_FIELDS: dict[str, object] = {
    "finalbody": [],
    "is_async": 0,
    "keywords": [],
    "level": 0,
    "type_ignores": [],
    "type_params": [],
}


def to_ast(tree: Json, line: int = 1) -> Json:
    if isinstance(tree, list):
        return [to_ast(item, line) for item in tree]
    if not isinstance(tree, dict):
        return tree
    line = tree.get("line", line)
    kind = getattr(ast, tree["node"])
    node = kind(**{name: _field(tree, name, line) for name in kind._fields})
    node.lineno = node.end_lineno = line
    node.col_offset = node.end_col_offset = 0
    return node


def _field(tree: Json, name: str, line: int) -> object:
    match tree["node"], name:
        case _, "ctx" | "op":
            return getattr(ast, tree.get(name, "Load"))()
        case "Compare", "ops":
            return [getattr(ast, op)() for op in tree[name]]
        case "Constant", "value":
            return _constant(tree["type"], tree["value"])
        case "AnnAssign", "simple":
            return int(tree["target"]["node"] == "Name")
        case "AnnAssign", "annotation" if tree[name] is None:
            return to_ast({"node": "Constant", "type": "None", "value": None}, line)
    return to_ast(tree[name], line) if name in tree else UNUSED_FIELDS.get(name)


def _constant(kind: str, value: Json) -> object:
    match kind:
        case "float":
            return float(value)
        case "imaginary":
            return complex(0, float(value))
        case "Ellipsis":
            return ...
    return value
