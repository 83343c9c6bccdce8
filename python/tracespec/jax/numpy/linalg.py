"""Linear algebra."""

from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._refusals import refuse
from tracespec._surface import complete_module


def inv(a: Any) -> Array:
    return _reference.inv(a)


def solve(a: Any, b: Any) -> Array:
    return _reference.solve(a, b)


def norm(x: Any, ord: float | str | None = None, axis: Any = None, keepdims: bool = False) -> Array:
    if isinstance(ord, str) and ord != "fro":
        refuse(f"the norm of order {ord!r}")
    return _reference.norm(x, None if isinstance(ord, str) else ord, axis, keepdims)


complete_module(__name__)
