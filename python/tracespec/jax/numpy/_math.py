"""Elementwise functions and products. Products are at full precision, whatever `precision` says."""

from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._api.shortcuts import binary, unary
from tracespec._refusals import refuse

abs = absolute = unary("jax.numpy", _reference.abs)
conj = conjugate = unary("jax.numpy", _reference.conj)
arctan = unary("jax.numpy", _reference.arctan)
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

mod = remainder = binary("jax.numpy", _reference.remainder)
add = binary("jax.numpy", _reference.add)
arctan2 = binary("jax.numpy", _reference.arctan2)
divide = binary("jax.numpy", _reference.divide)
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
power = binary("jax.numpy", _reference.power)
subtract = binary("jax.numpy", _reference.subtract)


def round(a: Any, decimals: int = 0) -> Array:
    return _reference.round(a, _reference.static_integer(decimals, "decimals"))


def clip(arr: Any, /, min: Any = None, max: Any = None) -> Array:
    return _reference.clip(arr, min, max)


def where(condition: Any, x: Any = None, y: Any = None) -> Array:
    if x is None and y is None:
        refuse("where with one argument")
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
    return _reference.einsum(subscripts, operands, preferred_element_type)
