"""Reads C++, and finds the functions that are derivative, transpose or batch rules."""

import re
from collections.abc import Iterator

import tree_sitter_cpp
from tree_sitter import Language, Node, Parser

RULE_NAME = re.compile(r"(Jvp|Transpose|Vmap|Linearize)(Rule)?")


def parse(source: bytes) -> Node:
    return Parser(Language(tree_sitter_cpp.language())).parse(source).root_node


def text(node: Node | None) -> str:
    return (node and node.text or b"").decode()


def field(node: Node, name: str) -> str:
    return text(node.child_by_field_name(name))


def descendants(node: Node) -> Iterator[Node]:
    yield node
    for child in node.named_children:
        yield from descendants(child)


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent:
        node = node.parent
        yield node


def operands(node: Node) -> list[Node]:
    return [child for child in node.named_children if child.type != "comment"]


def callee(node: Node) -> str:
    """The function's name without its namespace, or nothing if `node` is no call."""
    return field(node, "function").rpartition("::")[2] if node.type == "call_expression" else ""


def arguments(call: Node) -> list[Node]:
    return operands(call.children[-1])


def name_of(definition: Node) -> str:
    """It includes the class, as in `Gather::JvpRule`."""
    declarator = next(n for n in descendants(definition) if n.type == "function_declarator")
    classes = [n for n in ancestors(definition) if n.type.endswith("_specifier")]
    return "::".join([*(field(n, "name") for n in classes), field(declarator, "declarator")])


def functions(root: Node) -> list[Node]:
    return [node for node in descendants(root) if node.type == "function_definition"]


def _is_private(definition: Node) -> bool:
    return any(
        n.type == "namespace_definition" and not field(n, "name") for n in ancestors(definition)
    )


def rules(root: Node) -> list[Node]:
    """The rules of a file, and the private functions that they call."""
    by_name: dict[str, list[Node]] = {}
    for definition in functions(root):
        by_name.setdefault(name_of(definition).rpartition("::")[2], []).append(definition)
    found = [each for name in by_name if RULE_NAME.fullmatch(name) for each in by_name[name]]
    # An elementwise primitive has its rules as arguments.
    found += [
        call
        for call in descendants(root)
        if callee(call) == "Define" and "opcode" in text(arguments(call)[0]).lower()
    ]
    for rule in found:  # It grows meanwhile.
        called = [each for node in descendants(rule) for each in by_name.get(callee(node), [])]
        found += [each for each in dict.fromkeys(called) if _is_private(each) and each not in found]
    return found
