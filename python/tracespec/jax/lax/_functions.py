"""The functions of jax.lax that do more than bind the operation of their name."""

from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._api.shortcuts import unary

square = unary("jax.lax", _reference.lax_square)


def integer_pow(x: Any, y: int) -> Array:
    return _reference.lax_integer_pow(x, _reference.static_integer(y, "y"))


def stop_gradient(x: Any) -> Any:
    return _reference.lax_stop_gradient(x)


def select(pred: Any, on_true: Any, on_false: Any) -> Array:
    return _reference.lax_select(pred, on_true, on_false)


def convert_element_type(operand: Any, new_dtype: Any) -> Array:
    is_weak = any(new_dtype is number for number in (int, float, complex))
    return _reference.lax_convert_element_type(operand, _reference.canonical(new_dtype), is_weak)


def dot_general(
    lhs: Any,
    rhs: Any,
    dimension_numbers: Any,
    precision: Any = None,
    preferred_element_type: Any = None,
) -> Array:
    (lhs_contracting, rhs_contracting), (lhs_batch, rhs_batch) = dimension_numbers
    return _reference.lax_dot_general(
        lhs, rhs, lhs_contracting, rhs_contracting, lhs_batch, rhs_batch, preferred_element_type
    )


def dynamic_slice(operand: Any, start_indices: Any, slice_sizes: Any) -> Array:
    return _reference.lax_dynamic_slice(operand, start_indices, slice_sizes)


def dynamic_update_slice(operand: Any, update: Any, start_indices: Any) -> Array:
    return _reference.lax_dynamic_update_slice(operand, update, start_indices)


def sort(operand: Any, dimension: int = -1, is_stable: bool = True, num_keys: int = 1) -> Any:
    is_several = isinstance(operand, tuple | list)
    results = _reference.lax_sort(
        operand if is_several else [operand], dimension, is_stable, num_keys
    )
    return tuple(results) if is_several else results[0]


def cummax(operand: Any, axis: int = 0, reverse: bool = False) -> Array:
    return _reference.cummax(operand, axis, reverse)


def cummin(operand: Any, axis: int = 0, reverse: bool = False) -> Array:
    return _reference.cummin(operand, axis, reverse)
