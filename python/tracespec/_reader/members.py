"""Guesses from a syntax tree which members of arrays, and which dtypes, a case uses."""

import ast
import re
from collections.abc import Iterable, Iterator

from tracespec._surface import attributes_of

# Lists, dicts, types or `jax.ShapeDtypeStruct` have these too, so they show no array.
_OF_OTHER_CLASSES = frozenset({"aval", "copy", "sharding", "sort", "weak_type"})
_DTYPE = re.compile(r"u?int(8|16|32|64)|b?float(16|32|64)|complex(64|128)")


def own_attributes(module: ast.Module) -> set[str]:
    """The attributes that the file gives to its own objects."""
    names = set()
    for node in ast.walk(module):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            names.add(node.attr)
        for member in node.body if isinstance(node, ast.ClassDef) else ():
            match member:
                case ast.FunctionDef(name) | ast.AnnAssign(ast.Name(name)):
                    names.add(name)
    return names


def members_in(chain: ast.AST, own: set[str]) -> Iterator[str]:
    """For `x.T.sum`, both. Without types, an attribute counts if JAX's arrays have its name."""
    while isinstance(chain, ast.Attribute):
        name, chain = chain.attr, chain.value
        if name in attributes_of("jax.Array") and name not in own | _OF_OTHER_CLASSES:
            yield f"jax.Array.{name}"


def dtypes_in(nodes: Iterable[ast.AST]) -> set[str]:
    found = set()
    for node in nodes:
        match node:
            case ast.Attribute(attr=name) | ast.Constant(str(name)) if _DTYPE.fullmatch(name):
                found.add(name)
            case ast.Constant(complex()):
                found.add("complex64")
    return found
