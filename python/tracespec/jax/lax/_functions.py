"""The functions of one primitive each, with no promotion and no change of rank."""

from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._api.shortcuts import binary, unary

abs = unary("jax.lax", _reference.lax_abs)
atan = unary("jax.lax", _reference.lax_atan)
ceil = unary("jax.lax", _reference.lax_ceil)
cos = unary("jax.lax", _reference.lax_cos)
cosh = unary("jax.lax", _reference.lax_cosh)
erf = unary("jax.lax", _reference.lax_erf)
exp = unary("jax.lax", _reference.lax_exp)
expm1 = unary("jax.lax", _reference.lax_expm1)
floor = unary("jax.lax", _reference.lax_floor)
is_finite = unary("jax.lax", _reference.lax_is_finite)
log = unary("jax.lax", _reference.lax_log)
log1p = unary("jax.lax", _reference.lax_log1p)
logistic = unary("jax.lax", _reference.lax_logistic)
neg = unary("jax.lax", _reference.lax_neg)
rsqrt = unary("jax.lax", _reference.lax_rsqrt)
sign = unary("jax.lax", _reference.lax_sign)
sin = unary("jax.lax", _reference.lax_sin)
sinh = unary("jax.lax", _reference.lax_sinh)
sqrt = unary("jax.lax", _reference.lax_sqrt)
square = unary("jax.lax", _reference.lax_square)
tan = unary("jax.lax", _reference.lax_tan)
tanh = unary("jax.lax", _reference.lax_tanh)

add = binary("jax.lax", _reference.lax_add)
atan2 = binary("jax.lax", _reference.lax_atan2)
div = binary("jax.lax", _reference.lax_div)
eq = binary("jax.lax", _reference.lax_eq)
ge = binary("jax.lax", _reference.lax_ge)
gt = binary("jax.lax", _reference.lax_gt)
le = binary("jax.lax", _reference.lax_le)
lt = binary("jax.lax", _reference.lax_lt)
max = binary("jax.lax", _reference.lax_max)
min = binary("jax.lax", _reference.lax_min)
mul = binary("jax.lax", _reference.lax_mul)
ne = binary("jax.lax", _reference.lax_ne)
pow = binary("jax.lax", _reference.lax_pow)
rem = binary("jax.lax", _reference.lax_rem)
sub = binary("jax.lax", _reference.lax_sub)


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
