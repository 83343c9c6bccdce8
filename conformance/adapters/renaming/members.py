"""Renames what a case asks of an array: `x.size`, `x.max(…)` and `x[…]`.

Cases hold the library's own arrays, which its transforms need, and patching their class would
change the library. So the case's syntax tree is rewritten to ask through two functions.
"""

import operator
from functools import partial
from typing import Any

from tracespec._adapter import cases
from tracespec._adapter.channel import Json

from renaming.blame import lack, named_entry
from renaming.library import Library

MEMBER = "__member__"
SUBSCRIPT = "__subscript__"


def loader(library: Library) -> cases.Loader:
    array_type, attributes = library.array_type, library.attributes
    array_subscript = library.subscript
    methods = {
        name: named_entry(f"Array.{name}", method) for name, method in library.methods.items()
    }

    def member(value: Any, name: str) -> Any:
        if not isinstance(value, array_type):
            return getattr(value, name)
        if name in attributes:
            return attributes[name](value)
        if name in methods:
            return partial(methods[name], value)
        lack(f"Array.{name}")

    def subscript(value: Any, index: Any) -> Any:
        if isinstance(value, array_type):
            return array_subscript(value, index)
        return operator.getitem(value, index)

    def load(request: Json, names: dict[str, Any]) -> dict[str, object]:
        if request["tree"] is None:
            lack("Python that has no syntax tree in the protocol")
        names.update({MEMBER: member, SUBSCRIPT: subscript})
        rewritten = {field: _rewrite(request[field]) for field in ("tree", "arguments")}
        return cases.from_tree(request | rewritten, names)

    return load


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
