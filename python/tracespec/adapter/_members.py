"""Renames what a case asks of an array: `x.size`, `x.max(…)` and `x[…]`.

Cases hold the library's own arrays, which its transforms need, and patching their class would
change the library. So the case's syntax tree is rewritten to ask through two functions.
"""

import operator
from functools import partial
from typing import Any

from tracespec._adapter import cases
from tracespec._adapter.channel import Json
from tracespec.adapter._blame import lack, named_entry
from tracespec.adapter._library import Arrays

MEMBER = "__member__"
SUBSCRIPT = "__subscript__"
READ = "__read__"


def names_of(arrays: Arrays) -> list[str]:
    """For the handshake. Without the arrays' class, every member is worth a try."""
    classes = arrays.array_type if isinstance(arrays.array_type, tuple) else (arrays.array_type,)
    own = {name for cls in classes for name in dir(cls) if not name.startswith("_")}
    members = {*arrays.attributes, *arrays.methods} if arrays.renames_members else own
    return [f"jax.Array.{name}" for name in sorted(members)]


def loader(arrays: Arrays) -> cases.Loader:
    array_type, attributes = arrays.array_type, arrays.attributes
    array_subscript = arrays.subscript or operator.getitem
    methods = {
        name: named_entry(f"Array.{name}", method) for name, method in arrays.methods.items()
    }

    def read(value: Any) -> None:
        for item in value if isinstance(value, (tuple, list)) else [value]:
            if isinstance(item, array_type):
                arrays.to_numpy(item)

    def member(value: Any, name: str) -> Any:
        if not isinstance(value, array_type):
            return getattr(value, name)
        if name in attributes:
            return attributes[name](value)
        if name in methods:
            return partial(methods[name], value)
        lack(f"jax.Array.{name}")

    def subscript(value: Any, index: Any) -> Any:
        if isinstance(value, array_type):
            return array_subscript(value, index)
        return operator.getitem(value, index)

    def load(request: Json, names: dict[str, Any]) -> dict[str, object]:
        if request["tree"] is None:
            if arrays.renames_members:
                lack("Python that has no syntax tree in the protocol")
            return cases.from_source(request, names)
        names.update({MEMBER: member, SUBSCRIPT: subscript, READ: read})
        _read_last_result(request["tree"], request["call"])
        if arrays.renames_members:
            request = request | {field: _rewrite(request[field]) for field in ("tree", "arguments")}
        return cases.from_tree(request, names)

    return load


def _read_last_result(module: Json, function: str) -> None:
    """A rejected case drops its result, and a lazy library objects only once that is read."""
    for statement in module["body"]:
        if statement["node"] == "FunctionDef" and statement["name"] == function:
            last = statement["body"][-1]
            if last["node"] == "Expr":
                callee = {"node": "Name", "id": READ}
                last["value"] = {"node": "Call", "func": callee, "args": [last["value"]]}


def _rewrite(tree: Json) -> Json:
    if isinstance(tree, list):
        return [_rewrite(item) for item in tree]
    if not isinstance(tree, dict):
        return tree
    tree = {field: _rewrite(child) for field, child in tree.items()}
    match tree.get("node"), tree.get("ctx", "Load"):
        case "Attribute", "Load":
            return _call(MEMBER, tree, {"node": "Constant", "type": "str", "value": tree["attr"]})
        case "Subscript", "Load":
            return _call(SUBSCRIPT, tree, tree["slice"])
    return tree


def _call(function: str, access: Json, key: Json) -> Json:
    callee = {"node": "Name", "id": function}
    return access | {"node": "Call", "func": callee, "args": [access["value"], key]}
