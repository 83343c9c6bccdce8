"""The ways to change one piece of syntax."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from tree_sitter import Node

from mutants.syntax import ancestors, arguments, callee, descendants, field, operands, text

Kind = Literal["sign", "axis", "operand", "check"]


class Change(NamedTuple):
    kind: Kind
    node: Node
    # An expression for an expression, and nothing for a statement that is dropped.
    replacement: str


# A call gives way to one of its arguments.
FORGOTTEN: dict[str, tuple[Kind, str]] = {
    "neg": ("sign", "{0}"),
    "conj": ("sign", "{0}"),
    "AfterInserting": ("axis", "Axes({1})"),
    "InversePermutation": ("axis", "Axes({0})"),
    "BatchInFront": ("axis", "Arrays({1}.values)"),
    "MoveAxis": ("axis", "{0}"),
    "MoveBatch": ("axis", "{1}"),
    "MoveOrSumBatch": ("axis", "{1}"),
    "Transposed": ("axis", "{0}"),
    "transpose": ("axis", "{0}"),
    "BroadcastTo": ("axis", "{0}"),
    "AddTangents": ("operand", "{1}"),
    "mul": ("operand", "{0}"),
}
OPPOSITES = {"add": "sub", "sub": "add", "real": "imag", "imag": "real"}
# The last two arguments change places.
ORDERED = ("sub", "div", "select", "complex", "Times")
BOUNDS = {"<": "<=", "<=": "<", ">": ">=", ">=": ">"}
# What a rule has one of for each operand.
LISTS = ("primals", "tangents", "operands", "values", "dims", "operands.values", "operands.dims")


def _of_call(call: Node) -> Iterator[Change]:
    name, given = callee(call), [*map(text, arguments(call))]
    function = field(call, "function")
    if name in FORGOTTEN:
        kind, pattern = FORGOTTEN[name]
        yield Change(kind, call, pattern.format(*given))
    if name in OPPOSITES:
        opposite = function.removesuffix(name) + OPPOSITES[name]
        yield Change("sign", call, f"{opposite}({', '.join(given)})")
    if name in ORDERED:
        yield Change("operand", call, f"{function}({', '.join([*given[:-2], *given[:-3:-1]])})")
    for argument in arguments(call):
        if field(argument, "operator") == "!":
            yield Change("sign", argument, f"bool({field(argument, 'argument')})")


def _of_binary(node: Node) -> Iterator[Change]:
    left, operator, right = (field(node, name) for name in ("left", "operator", "right"))
    # A loop that runs off the end of a list shows nothing about the corpus.
    if operator in BOUNDS and next(ancestors(node)).type != "for_statement":
        yield Change("axis", node, f"{left} {BOUNDS[operator]} {right}")
    if operator in ("+", "-") and right == "1":
        yield Change("axis", node, f"{left} + 0")


def _place(node: Node) -> str:
    """The 0 of `primals[0]`, or nothing."""
    is_listed = node.type == "subscript_expression" and field(node, "argument") in LISTS
    place = field(node, "indices").strip("[]") if is_listed else ""
    return place if place.isdigit() else ""


def _of_subscript(node: Node, rule: Node) -> Iterator[Change]:
    places = sorted({_place(each) for each in descendants(rule)} - {""})
    if len(places) > 1:
        following = places[(places.index(_place(node)) + 1) % len(places)]
        yield Change("operand", node, f"{field(node, 'argument')}[{following}]")


def _of_statement(statement: Node) -> Iterator[Change]:
    for expression in operands(statement):
        if statement.type == "return_statement" and expression.type == "initializer_list":
            # Where a batch rule says that it has put the batch.
            for last in operands(expression)[1:2]:
                if text(last) == "0":
                    yield Change("axis", last, "1")
                elif text(last) == "dim":
                    yield Change("axis", last, "dim * 0")
        elif statement.type == "expression_statement":
            if expression.type == "update_expression" or callee(expression).endswith(".insert"):
                yield Change("axis", statement, "")
            elif callee(expression).endswith("->Add") or callee(expression) == "Accumulate":
                yield Change("operand", statement, "")


def changes_of_rule(rule: Node) -> Iterator[Change]:
    for node in descendants(rule):
        if node.type == "call_expression":
            yield from _of_call(node)
        elif node.type == "binary_expression":
            yield from _of_binary(node)
        elif _place(node):
            yield from _of_subscript(node, rule)
        elif node.type.endswith("_statement"):
            yield from _of_statement(node)


def _rejects(statement: Node) -> bool:
    parts = operands(statement)
    if statement.type == "compound_statement":
        return bool(parts) and _rejects(parts[-1])
    return any(callee(part).startswith("Reject") for part in parts)


def dropped_checks(function: Node) -> Iterator[Change]:
    """A check is a branch that ends by rejecting the program under a rule of the catalogue."""
    for node in descendants(function):
        branch = node.child_by_field_name("consequence") if node.type == "if_statement" else None
        if branch and _rejects(branch):
            yield Change("check", branch, "")
    # Or it returns early if all is well.
    body = function.child_by_field_name("body")
    may_return = any(text(node) == "return;" for node in descendants(function))
    if body and _rejects(body) and may_return:
        yield Change("check", operands(body)[-1], "")
