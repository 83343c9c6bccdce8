"""The functions of jax.lax that cut, pad and reshape."""

from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._api.nones import require_no_none


def _starts(function: str, starts: Any) -> Any:
    require_no_none(function, *starts if isinstance(starts, tuple | list) else ())
    return starts


def dynamic_slice(operand: Any, start_indices: Any, slice_sizes: Any) -> Array:
    return _reference.lax_dynamic_slice(
        operand, _starts("dynamic_slice", start_indices), slice_sizes
    )


def dynamic_update_slice(operand: Any, update: Any, start_indices: Any) -> Array:
    return _reference.lax_dynamic_update_slice(
        operand, update, _starts("dynamic_update_slice", start_indices)
    )


def slice(operand: Any, start_indices: Any, limit_indices: Any, strides: Any = None) -> Array:
    return _reference.lax_slice(operand, start_indices, limit_indices, strides)


def _with(items: Any, axis: int, item: Any) -> list[Any]:
    changed = list(items)
    changed[axis] = item
    return changed


def slice_in_dim(
    operand: Any, start_index: int | None, limit_index: int | None, stride: int = 1, axis: int = 0
) -> Array:
    shape = _reference.shape_of(operand)
    bounds = [start_index or 0, shape[axis] if limit_index is None else limit_index]
    start, limit = (bound + shape[axis] if bound < 0 else bound for bound in bounds)
    return slice(
        operand,
        _with([0] * len(shape), axis, start),
        _with(shape, axis, limit),
        _with([1] * len(shape), axis, stride),
    )


def index_in_dim(operand: Any, index: int, axis: int = 0, keepdims: bool = True) -> Array:
    position = range(_reference.shape_of(operand)[axis])[index]
    kept = slice_in_dim(operand, position, position + 1, 1, axis)
    return kept if keepdims else squeeze(kept, [axis])


def dynamic_slice_in_dim(operand: Any, start_index: Any, slice_size: int, axis: int = 0) -> Array:
    shape = _reference.shape_of(operand)
    return dynamic_slice(
        operand, _with([0] * len(shape), axis, start_index), _with(shape, axis, slice_size)
    )


def dynamic_index_in_dim(operand: Any, index: Any, axis: int = 0, keepdims: bool = True) -> Array:
    kept = dynamic_slice_in_dim(operand, index, 1, axis)
    return kept if keepdims else squeeze(kept, [axis])


def dynamic_update_slice_in_dim(operand: Any, update: Any, start_index: Any, axis: int) -> Array:
    starts = [0] * len(_reference.shape_of(operand))
    return dynamic_update_slice(operand, update, _with(starts, axis, start_index))


def dynamic_update_index_in_dim(operand: Any, update: Any, index: Any, axis: int) -> Array:
    has_axis = len(_reference.shape_of(update)) == len(_reference.shape_of(operand))
    return dynamic_update_slice_in_dim(
        operand, update if has_axis else expand_dims(update, [axis]), index, axis
    )


def split(operand: Any, sizes: Any, axis: int = 0) -> list[Array]:
    if sum(sizes) != _reference.shape_of(operand)[axis]:
        raise ValueError(f"the sizes {tuple(sizes)} do not add up to that of axis {axis}")
    return _reference.split(operand, [sum(sizes[:i]) for i in range(1, len(sizes))], axis)


def pad(operand: Any, padding_value: Any, padding_config: Any) -> Array:
    return _reference.lax_pad(operand, padding_value, padding_config)


def squeeze(array: Any, dimensions: Any) -> Array:
    return _reference.squeeze(array, dimensions)


def expand_dims(array: Any, dimensions: Any) -> Array:
    return _reference.expand_dims(array, dimensions)


def broadcast(operand: Any, sizes: Any) -> Array:
    return _reference.broadcast_to(operand, (*sizes, *_reference.shape_of(operand)))


def broadcast_to_rank(x: Any, rank: int) -> Array:
    return broadcast(x, (1,) * (rank - len(_reference.shape_of(x))))


def broadcast_shapes(*shapes: Any) -> tuple[int, ...]:
    return _reference.broadcast_shapes(shapes)
