"""Elementwise functions and products. Products are at full precision, whatever `precision` says."""

import math as _math
from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._api.nones import require_no_none
from tracespec._api.shortcuts import binary, unary
from tracespec._refusals import refuse

abs = absolute = unary("jax.numpy", _reference.abs)
conj = conjugate = unary("jax.numpy", _reference.conj)
atan = arctan = unary("jax.numpy", _reference.arctan)
ceil = unary("jax.numpy", _reference.ceil)
cos = unary("jax.numpy", _reference.cos)
cosh = unary("jax.numpy", _reference.cosh)
exp = unary("jax.numpy", _reference.exp)
expm1 = unary("jax.numpy", _reference.expm1)
floor = unary("jax.numpy", _reference.floor)
imag = unary("jax.numpy", _reference.imag)
isfinite = unary("jax.numpy", _reference.isfinite)
isinf = unary("jax.numpy", _reference.isinf)
isnan = unary("jax.numpy", _reference.isnan)
log = unary("jax.numpy", _reference.log)
log1p = unary("jax.numpy", _reference.log1p)
logical_not = unary("jax.numpy", _reference.logical_not)
negative = unary("jax.numpy", _reference.negative)
real = unary("jax.numpy", _reference.real)
sign = unary("jax.numpy", _reference.sign)
sin = unary("jax.numpy", _reference.sin)
sinh = unary("jax.numpy", _reference.sinh)
sqrt = unary("jax.numpy", _reference.sqrt)
square = unary("jax.numpy", _reference.square)
tan = unary("jax.numpy", _reference.tan)
tanh = unary("jax.numpy", _reference.tanh)

exp2 = unary("jax.numpy", _reference.exp2)
reciprocal = unary("jax.numpy", _reference.reciprocal)
invert = bitwise_not = bitwise_invert = unary("jax.numpy", _reference.invert)
bitwise_count = unary("jax.numpy", _reference.bitwise_count)
bitwise_and = binary("jax.numpy", _reference.bitwise_and)
bitwise_or = binary("jax.numpy", _reference.bitwise_or)
bitwise_xor = binary("jax.numpy", _reference.bitwise_xor)
logical_xor = binary("jax.numpy", _reference.logical_xor)
bitwise_left_shift = left_shift = binary("jax.numpy", _reference.left_shift)
bitwise_right_shift = right_shift = binary("jax.numpy", _reference.right_shift)
mod = remainder = binary("jax.numpy", _reference.remainder)
add = binary("jax.numpy", _reference.add)
atan2 = arctan2 = binary("jax.numpy", _reference.arctan2)
true_divide = divide = binary("jax.numpy", _reference.divide)
equal = binary("jax.numpy", _reference.equal)
floor_divide = binary("jax.numpy", _reference.floor_divide)
greater = binary("jax.numpy", _reference.greater)
greater_equal = binary("jax.numpy", _reference.greater_equal)
less = binary("jax.numpy", _reference.less)
less_equal = binary("jax.numpy", _reference.less_equal)
logaddexp = binary("jax.numpy", _reference.logaddexp)
logical_and = binary("jax.numpy", _reference.logical_and)
logical_or = binary("jax.numpy", _reference.logical_or)
maximum = binary("jax.numpy", _reference.maximum)
minimum = binary("jax.numpy", _reference.minimum)
multiply = binary("jax.numpy", _reference.multiply)
not_equal = binary("jax.numpy", _reference.not_equal)
pow = power = binary("jax.numpy", _reference.power)
subtract = binary("jax.numpy", _reference.subtract)


def round(a: Any, decimals: int = 0) -> Array:
    return _reference.round(a, _reference.static_integer(decimals, "decimals"))


around = round


def positive(x: Any, /) -> Array:
    return _reference.array_of(x)


def log2(x: Any, /) -> Array:
    return _reference.divide(_reference.log(x), _math.log(2))


def log10(x: Any, /) -> Array:
    return _reference.divide(_reference.log(x), _math.log(10))


def divmod(x1: Any, x2: Any, /) -> tuple[Array, Array]:
    return _reference.floor_divide(x1, x2), _reference.remainder(x1, x2)


def clip(arr: Any, /, min: Any = None, max: Any = None) -> Array:
    require_no_none("clip", arr)
    return _reference.clip(arr, min, max)


def where(condition: Any, x: Any = None, y: Any = None) -> Any:
    if x is None and y is None:
        return tuple(_reference.nonzero(condition))
    return _reference.where(condition, x, y)


def nan_to_num(
    x: Any, copy: bool = True, nan: Any = 0.0, posinf: Any = None, neginf: Any = None
) -> Array:
    return _reference.nan_to_num(x, nan, posinf, neginf)


def isclose(
    a: Any, b: Any, rtol: float = 1e-5, atol: float = 1e-8, equal_nan: bool = False
) -> Array:
    return _reference.isclose(a, b, rtol, atol, equal_nan)


def dot(a: Any, b: Any, *, precision: Any = None, preferred_element_type: Any = None) -> Array:
    return _reference.dot(a, b, preferred_element_type)


def matmul(a: Any, b: Any, *, precision: Any = None, preferred_element_type: Any = None) -> Array:
    return _reference.matmul(a, b, preferred_element_type)


def vdot(a: Any, b: Any, *, precision: Any = None) -> Array:
    return _reference.vdot(a, b)


def tensordot(
    a: Any, b: Any, axes: Any = 2, *, precision: Any = None, preferred_element_type: Any = None
) -> Array:
    if isinstance(axes, tuple | list):
        return _reference.tensordot(a, b, axes[0], axes[1], preferred_element_type)
    return _reference.tensordot_last(a, b, axes, preferred_element_type)


def inner(a: Any, b: Any, *, precision: Any = None, preferred_element_type: Any = None) -> Array:
    axes = [-1] if _reference.shape_of(a) and _reference.shape_of(b) else []
    return _reference.tensordot(a, b, axes, axes, preferred_element_type)


def convolve(a: Any, v: Any, mode: str = "full", *, precision: Any = None) -> Array:
    return _reference.convolve(a, v, mode)


def correlate(a: Any, v: Any, mode: str = "valid", *, precision: Any = None) -> Array:
    return _reference.correlate(a, v, mode)


def outer(a: Any, b: Any) -> Array:
    return _reference.outer(a, b)


def einsum(
    subscripts: Any,
    /,
    *operands: Any,
    optimize: Any = "auto",
    precision: Any = None,
    preferred_element_type: Any = None,
) -> Array:
    if not isinstance(subscripts, str):
        refuse("einsum with lists for subscripts")
    require_no_none("einsum", *operands)
    return _reference.einsum(subscripts, operands, preferred_element_type)
