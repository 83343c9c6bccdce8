"""Functions that rearrange, join and cut arrays."""

from collections.abc import Iterable
from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._refusals import refuse, refuse_options


def reshape(a: Any, shape: Any, *, copy: bool | None = None) -> Array:
    return _reference.reshape(a, shape)


def ravel(a: Any) -> Array:
    return _reference.ravel(a)


def transpose(a: Any, axes: Any = None) -> Array:
    return _reference.transpose(a, axes)


def swapaxes(a: Any, axis1: int, axis2: int) -> Array:
    return _reference.swapaxes(a, axis1, axis2)


def moveaxis(a: Any, source: Any, destination: Any) -> Array:
    return _reference.moveaxis(a, source, destination)


def expand_dims(a: Any, axis: Any) -> Array:
    return _reference.expand_dims(a, axis)


def squeeze(a: Any, axis: Any = None) -> Array:
    return _reference.squeeze(a, axis)


def broadcast_to(array: Any, shape: Any) -> Array:
    return _reference.broadcast_to(array, shape)


def flip(m: Any, axis: Any = None) -> Array:
    return _reference.flip(m, axis)


def tile(A: Any, reps: Any) -> Array:
    return _reference.tile(A, reps)


def roll(a: Any, shift: Any, axis: Any = None) -> Array:
    return _reference.roll(a, shift, axis)


def diag(v: Any, k: int = 0) -> Array:
    return _reference.diag(v, _reference.static_integer(k, "k"))


def tril(m: Any, k: int = 0) -> Array:
    return _reference.tril(m, _reference.static_integer(k, "k"))


def triu(m: Any, k: int = 0) -> Array:
    return _reference.triu(m, _reference.static_integer(k, "k"))


def trace(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Array:
    return _reference.trace(a, _reference.static_integer(offset, "offset"), axis1, axis2)


def pad(
    array: Any,
    pad_width: Any,
    mode: Any = "constant",
    *,
    constant_values: Any = None,
    **kwargs: Any,
) -> Array:
    refuse_options("jax.numpy.pad", **kwargs)
    if callable(mode):
        refuse("pad with a function for its mode")
    if isinstance(constant_values, tuple | list):
        refuse("pad with several constant_values")
    return _reference.pad(array, pad_width, mode, constant_values)


def take(
    a: Any,
    indices: Any,
    axis: int | None = None,
    *,
    mode: str | None = None,
    unique_indices: bool = False,
    indices_are_sorted: bool = False,
    fill_value: Any = None,
) -> Array:
    return _reference.take(a, indices, axis, mode, fill_value)


def take_along_axis(
    arr: Any, indices: Any, axis: int | None = -1, mode: str | None = None, fill_value: Any = None
) -> Array:
    return _reference.take_along_axis(arr, indices, axis, mode, fill_value)


def stack(arrays: Iterable[Any], axis: int = 0) -> Array:
    return _reference.stack(arrays, axis)


def concatenate(arrays: Iterable[Any], axis: int | None = 0) -> Array:
    return _reference.concatenate(arrays, axis)


def split(ary: Any, indices_or_sections: Any, axis: int = 0) -> list[Array]:
    return _reference.split(ary, indices_or_sections, axis)


def concat(arrays: Iterable[Any], /, *, axis: int | None = 0) -> Array:
    return concatenate(arrays, axis)


def append(arr: Any, values: Any, axis: int | None = None) -> Array:
    return concatenate([arr, values], axis)


def _with_rank(rank: int, arrays: Iterable[Any]) -> list[Array]:
    return [expand_dims(x, range(rank - len(_reference.shape_of(x)))) for x in arrays]


def atleast_1d(*arys: Any) -> Any:
    return _with_rank(1, arys)[0] if len(arys) == 1 else _with_rank(1, arys)


def atleast_2d(*arys: Any) -> Any:
    return _with_rank(2, arys)[0] if len(arys) == 1 else _with_rank(2, arys)


def vstack(tup: Iterable[Any]) -> Array:
    return concatenate(_with_rank(2, tup))


def hstack(tup: Iterable[Any]) -> Array:
    parts = _with_rank(1, tup)
    return concatenate(parts, 1 if parts and parts[0].ndim > 1 else 0)


def unstack(x: Any, /, *, axis: int = 0) -> tuple[Array, ...]:
    return tuple(moveaxis(x, axis, 0))


def permute_dims(a: Any, /, axes: Any) -> Array:
    return transpose(a, axes)


def matrix_transpose(x: Any, /) -> Array:
    return swapaxes(x, -1, -2)


def diagonal(a: Any, offset: int = 0, axis1: int = 0, axis2: int = 1) -> Array:
    return _reference.diagonal(a, _reference.static_integer(offset, "offset"), axis1, axis2)


def repeat(a: Any, repeats: Any, axis: int | None = None) -> Array:
    if _reference.shape_of(_reference.array_of(repeats)):
        refuse("repeat with a count for each element")
    return _reference.repeat(a, _reference.static_integer(repeats, "repeats"), axis)


def broadcast_arrays(*args: Any) -> tuple[Array, ...]:
    return tuple(_reference.broadcast_arrays(args))


def broadcast_shapes(*shapes: Any) -> tuple[int, ...]:
    return _reference.broadcast_shapes(shapes)


def nonzero(a: Any) -> tuple[Array, ...]:
    return tuple(_reference.nonzero(a))


def compress(condition: Any, a: Any, axis: int | None = None) -> Array:
    return _reference.compress(condition, a, axis)
