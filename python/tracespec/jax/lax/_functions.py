"""The functions of jax.lax that do more than bind the operation of their name."""

import builtins
import enum
from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._api.shortcuts import binary, unary

square = unary("jax.lax", _reference.lax_square)
conj = unary("jax.lax", _reference.lax_conj)
real = unary("jax.lax", _reference.lax_real)
imag = unary("jax.lax", _reference.lax_imag)
complex = binary("jax.lax", _reference.lax_complex)
bitwise_and = binary("jax.lax", _reference.lax_bitwise_and)
bitwise_or = binary("jax.lax", _reference.lax_bitwise_or)
bitwise_xor = binary("jax.lax", _reference.lax_bitwise_xor)


class Precision(enum.Enum):
    """Products are at full precision, whichever is asked for."""

    DEFAULT, HIGH, HIGHEST = range(3)


class RoundingMethod(enum.IntEnum):
    AWAY_FROM_ZERO, TO_NEAREST_EVEN = range(2)


def bitwise_not(x: Any) -> Array:
    return _reference.invert(x)


def reciprocal(x: Any) -> Array:
    return integer_pow(x, -1)


def round(x: Any, rounding_method: int = RoundingMethod.AWAY_FROM_ZERO) -> Array:
    return _reference.lax_round(x, rounding_method)


def clamp(min: Any, x: Any, max: Any) -> Array:
    return _reference.lax_clamp(min, x, max)


def bitcast_convert_type(operand: Any, new_dtype: Any) -> Array:
    return _reference.lax_bitcast_convert_type(operand, _reference.canonical(new_dtype))


def full(shape: Any, fill_value: Any, dtype: Any = None) -> Array:
    return _reference.full(shape, fill_value, dtype)


def full_like(x: Any, fill_value: Any, dtype: Any = None, shape: Any = None) -> Array:
    model = x if shape is None else _reference.model_of(_reference.type_of(x), shape)
    return _reference.full_like(model, fill_value, dtype)


def empty(shape: Any, dtype: Any) -> Array:
    return _reference.zeros(shape, dtype)


def broadcasted_iota(dtype: Any, shape: Any, dimension: int) -> Array:
    return _reference.lax_broadcasted_iota(dtype, shape, dimension)


def iota(dtype: Any, size: int) -> Array:
    return broadcasted_iota(dtype, (size,), 0)


def argmax(operand: Any, axis: int, index_dtype: Any) -> Array:
    return _reference.argmax(operand, axis, False).astype(index_dtype)


def argmin(operand: Any, axis: int, index_dtype: Any) -> Array:
    return _reference.argmin(operand, axis, False).astype(index_dtype)


def dot(
    lhs: Any,
    rhs: Any,
    *,
    dimension_numbers: Any = None,
    precision: Any = None,
    preferred_element_type: Any = None,
) -> Array:
    if dimension_numbers is None:
        ranks = [len(_reference.shape_of(x)) for x in (lhs, rhs)]
        if not {*ranks} <= {1, 2}:
            raise TypeError(f"lax.dot takes vectors and matrices, but the ranks are {ranks}")
        dimension_numbers = ([ranks[0] - 1], [0]), ((), ())
    return dot_general(lhs, rhs, dimension_numbers, precision, preferred_element_type)


def batch_matmul(lhs: Any, rhs: Any, precision: Any = None) -> Array:
    return _reference.matmul(lhs, rhs, None)


def sort_key_val(keys: Any, values: Any, dimension: int = -1, is_stable: bool = True) -> Any:
    return sort((keys, values), dimension, is_stable)


def cumlogsumexp(operand: Any, axis: int = 0, reverse: bool = False) -> Array:
    return _reference.lax_cumlogsumexp(operand, axis, reverse)


def optimization_barrier(operand: Any, /) -> Any:
    """It only holds a compiler back."""
    return operand


def platform_dependent(*args: Any, default: Any = None, **per_platform: Any) -> Any:
    for name, branch in (per_platform | ({} if default is None else {"default": default})).items():
        if not callable(branch):
            _reference.reject("cond.branch_not_callable", f"`{name}` is a {type(branch).__name__}")
    if "gpu" in per_platform:
        _reference.reject(
            "platform_dependent.gpu_is_ambiguous", f"the platforms are {', '.join(per_platform)}"
        )
    chosen = per_platform.get("cpu", default)
    if chosen is None:
        raise NotImplementedError("platform_dependent has no branch for the CPU, and no default")
    return chosen(*args)


def integer_pow(x: Any, y: int) -> Array:
    return _reference.lax_integer_pow(x, _reference.static_integer(y, "y"))


def stop_gradient(x: Any) -> Any:
    return _reference.lax_stop_gradient(x)


def select(pred: Any, on_true: Any, on_false: Any) -> Array:
    return _reference.lax_select(pred, on_true, on_false)


def convert_element_type(operand: Any, new_dtype: Any) -> Array:
    is_weak = any(new_dtype is number for number in (int, float, builtins.complex))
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
