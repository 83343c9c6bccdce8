"""Functions that combine the elements along some axes."""

from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array


def sum(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    *,
    keepdims: bool = False,
    initial: Any = None,
    where: Any = None,
) -> Array:
    return _reference.sum(a, axis, keepdims, dtype, where, initial)


def prod(
    a: Any,
    axis: Any = None,
    dtype: Any = None,
    *,
    keepdims: bool = False,
    initial: Any = None,
    where: Any = None,
) -> Array:
    return _reference.prod(a, axis, keepdims, dtype, where, initial)


def mean(
    a: Any, axis: Any = None, dtype: Any = None, *, keepdims: bool = False, where: Any = None
) -> Array:
    return _reference.mean(a, axis, keepdims, dtype, where)


def max(
    a: Any, axis: Any = None, *, keepdims: bool = False, initial: Any = None, where: Any = None
) -> Array:
    return _reference.max(a, axis, keepdims, where, initial)


def min(
    a: Any, axis: Any = None, *, keepdims: bool = False, initial: Any = None, where: Any = None
) -> Array:
    return _reference.min(a, axis, keepdims, where, initial)


amax, amin = max, min


def count_nonzero(a: Any, axis: Any = None, keepdims: bool = False) -> Array:
    return sum(_reference.astype(a, bool), axis, keepdims=keepdims)


def any(a: Any, axis: Any = None, *, keepdims: bool = False, where: Any = None) -> Array:
    return _reference.any(a, axis, keepdims, where)


def all(a: Any, axis: Any = None, *, keepdims: bool = False, where: Any = None) -> Array:
    return _reference.all(a, axis, keepdims, where)


def var(
    a: Any, axis: Any = None, *, ddof: float = 0, keepdims: bool = False, where: Any = None
) -> Array:
    return _reference.var(a, axis, keepdims, ddof, where)


def std(
    a: Any, axis: Any = None, *, ddof: float = 0, keepdims: bool = False, where: Any = None
) -> Array:
    return _reference.std(a, axis, keepdims, ddof, where)


def argmax(a: Any, axis: int | None = None, *, keepdims: bool | None = None) -> Array:
    return _reference.argmax(a, axis, keepdims)


def argmin(a: Any, axis: int | None = None, *, keepdims: bool | None = None) -> Array:
    return _reference.argmin(a, axis, keepdims)


def cumsum(a: Any, axis: int | None = None, dtype: Any = None) -> Array:
    return _reference.cumsum(a, axis, dtype)


def cumprod(a: Any, axis: int | None = None, dtype: Any = None) -> Array:
    return _reference.cumprod(a, axis, dtype)


def sort(a: Any, axis: int | None = -1, *, stable: bool = True, descending: bool = False) -> Array:
    return _reference.sort(a, axis, descending)


def argsort(
    a: Any,
    axis: int | None = -1,
    *,
    stable: bool = True,
    descending: bool = False,
    dtype: Any = None,
) -> Array:
    return _reference.argsort(a, axis, descending, dtype)


def allclose(
    a: Any, b: Any, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False
) -> Array:
    return _reference.allclose(a, b, rtol, atol, equal_nan)


def array_equal(a1: Any, a2: Any, equal_nan: bool = False) -> Array:
    return _reference.array_equal(a1, a2, equal_nan)
