"""Making arrays. They never change, so a copy matters only if one of the two is deleted."""

from typing import Any

import numpy as _np

from tracespec._api import _reference, avals
from tracespec._api.arrays import Array
from tracespec._api.quax_values import ArrayValue


def array(object: Any, dtype: Any = None, *, copy: bool | None = True) -> Array:
    made = _reference.asarray(object, dtype)
    return _reference.distinct(made) if copy and isinstance(object, Array) else made


def copy(a: Any) -> Array:
    return array(a)


def astype(x: Any, dtype: Any, /, *, copy: bool = False) -> Array:
    return _reference.astype(x, dtype)


def asarray(a: Any, dtype: Any = None, *, copy: bool | None = None) -> Array:
    return array(a, dtype, copy=True) if copy else _reference.asarray(a, dtype)


def zeros(shape: Any, dtype: Any = None) -> Array:
    return _reference.zeros(shape, dtype)


empty = zeros


def ones(shape: Any, dtype: Any = None) -> Array:
    return _reference.ones(shape, dtype)


def full(shape: Any, fill_value: Any, dtype: Any = None) -> Array:
    return _reference.full(shape, fill_value, dtype)


def _declared_type(a: Any) -> Any:
    """The type of an object that has a shape and a dtype, but no numbers. Otherwise None."""
    if isinstance(a, avals.ShapedArray | avals.ShapeDtypeStruct):
        return a
    return _reference.aval_of(a) if isinstance(a, ArrayValue) else None


def _model(a: Any, shape: Any) -> Any:
    declared = _declared_type(a)
    if declared is None and shape is None:
        return a
    return _reference.model_of(_reference.type_of(a) if declared is None else declared, shape)


def zeros_like(a: Any, dtype: Any = None, shape: Any = None) -> Array:
    return _reference.zeros_like(_model(a, shape), dtype)


def empty_like(prototype: Any, dtype: Any = None, shape: Any = None) -> Array:
    return zeros_like(prototype, dtype, shape)


def ones_like(a: Any, dtype: Any = None, shape: Any = None) -> Array:
    return _reference.ones_like(_model(a, shape), dtype)


def full_like(a: Any, fill_value: Any, dtype: Any = None, shape: Any = None) -> Array:
    return _reference.full_like(_model(a, shape), fill_value, dtype)


def eye(N: int, M: int | None = None, k: int = 0, dtype: Any = None) -> Array:
    rows = _reference.static_integer(N, "the size of eye")
    columns = None if M is None else _reference.static_integer(M, "the size of eye")
    return _reference.eye(rows, columns, _reference.static_integer(k, "k"), dtype)


def identity(n: int, dtype: Any = None) -> Array:
    return eye(n, dtype=dtype)


def arange(start: Any, stop: Any = None, step: Any = None, dtype: Any = None) -> Array:
    first, last = (0, start) if stop is None else (start, stop)
    return _reference.arange(first, last, 1 if step is None else step, dtype)


def linspace(
    start: Any, stop: Any, num: int = 50, endpoint: bool = True, *, dtype: Any = None
) -> Array:
    return _reference.linspace(start, stop, _reference.static_integer(num, "num"), endpoint, dtype)


def shape(a: Any) -> tuple[int, ...]:
    declared = _declared_type(a)
    return _reference.shape_of(_reference.array_of(a) if declared is None else declared)


def ndim(a: Any) -> int:
    return len(shape(a))


def size(a: Any) -> int:
    declared = _declared_type(a)
    return _reference.size_of(_reference.array_of(a) if declared is None else declared)


def isscalar(element: Any) -> bool:
    return _np.isscalar(element) or (isinstance(element, Array | _np.ndarray) and element.ndim == 0)


def iscomplexobj(x: Any) -> bool:
    return x is not None and issubclass(
        _reference.dtype_of(_reference.array_of(x)).type, _np.complexfloating
    )
