"""A syntax tree as the protocol's JSON, which `conformance/protocol/tree.schema.json` describes."""

import ast
import math

from tracespec._adapter.channel import Json

# JSON parsers recurse, and an adapter that reads only the source must not suffer.
DEEPEST = 400

_KINDS = frozenset(
    """Expr Assign AugAssign AnnAssign Import ImportFrom FunctionDef ClassDef Return If For While
    Break Continue Pass Try Raise Assert With Global Nonlocal Constant JoinedStr FormattedValue Name
    Tuple List Dict Starred ListComp DictComp GeneratorExp Lambda IfExp BoolOp UnaryOp BinOp Compare
    Attribute Subscript Slice Call arguments arg keyword alias comprehension withitem ExceptHandler
    """.split()
)
_OPERATORS = ast.operator | ast.unaryop | ast.boolop | ast.cmpop
# The schema has none of these, so a node must not use them.
_LEFT_OUT = frozenset({"finalbody", "is_async", "level", "type_params"})
_IGNORED = frozenset({"kind", "simple", "type_comment"})


class BeyondTheSchemaError(Exception):
    """An adapter gets such a case only as source."""


def _is_in_schema(node: ast.AST) -> bool:
    match node:
        case ast.ClassDef(bases=bases, keywords=keywords):
            return len(bases) <= 1 and not keywords
        case ast.FormattedValue(conversion=conversion):
            return conversion != ord("a")
        case ast.alias(name):
            return name != "*"
    return type(node).__name__ in _KINDS and not any(getattr(node, f, None) for f in _LEFT_OUT)


def _constant(value: object) -> Json:
    match value:
        case None:
            return {"type": "None", "value": None}
        case bool() | int() if value < 2**63:
            return {"type": type(value).__name__, "value": value}
        case str() if value.encode(errors="ignore").decode() == value:
            return {"type": "str", "value": value}
        case float():
            return {"type": "float", "value": "inf" if math.isinf(value) else value}
        case complex():
            return _constant(value.imag) | {"type": "imaginary"}
    if value is not ...:
        raise BeyondTheSchemaError
    return {"type": "Ellipsis", "value": None}


def to_json(node: object, global_names: set[ast.Name], depth: int = 3) -> Json:
    """`depth` starts where a statement lies in its module."""
    if depth > DEEPEST or isinstance(node, ast.LShift | ast.RShift):
        raise BeyondTheSchemaError
    if isinstance(node, list):
        return [to_json(item, global_names, depth + 1) for item in node]
    if isinstance(node, _OPERATORS):
        return type(node).__name__
    if not isinstance(node, ast.AST):
        return node
    if not _is_in_schema(node):
        raise BeyondTheSchemaError

    tree: Json = {"node": type(node).__name__}
    if isinstance(node, ast.stmt | ast.expr):
        tree["line"] = node.lineno
    if isinstance(node, ast.Constant):
        return tree | _constant(node.value)
    for field, value in ast.iter_fields(node):
        if isinstance(value, ast.expr_context):
            tree |= {"ctx": "Store"} if isinstance(value, ast.Store) else {}
        elif field not in _LEFT_OUT | _IGNORED and (tree["node"], field) != (
            "ClassDef",
            "keywords",
        ):
            tree[field] = to_json(value, global_names, depth + 1)
    return tree | ({"global": node in global_names} if isinstance(node, ast.Name) else {})
