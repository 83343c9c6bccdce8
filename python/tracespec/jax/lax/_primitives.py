"""The primitives themselves, with the keywords that JAX's `bind` takes."""

from typing import Any

from tracespec._api import _reference
from tracespec._api.arrays import Array
from tracespec._api.primitives import define
from tracespec.jax.lax import _functions

abs_p = define("abs", _functions.abs)
atan_p = define("atan", _functions.atan)
ceil_p = define("ceil", _functions.ceil)
cos_p = define("cos", _functions.cos, unbuilt=["accuracy"])
cosh_p = define("cosh", _functions.cosh)
erf_p = define("erf", _functions.erf)
exp_p = define("exp", _functions.exp, unbuilt=["accuracy"])
expm1_p = define("expm1", _functions.expm1, unbuilt=["accuracy"])
floor_p = define("floor", _functions.floor)
is_finite_p = define("is_finite", _functions.is_finite)
log_p = define("log", _functions.log, unbuilt=["accuracy"])
log1p_p = define("log1p", _functions.log1p, unbuilt=["accuracy"])
logistic_p = define("logistic", _functions.logistic, unbuilt=["accuracy"])
neg_p = define("neg", _functions.neg)
rsqrt_p = define("rsqrt", _functions.rsqrt, unbuilt=["accuracy"])
sign_p = define("sign", _functions.sign)
sin_p = define("sin", _functions.sin, unbuilt=["accuracy"])
sinh_p = define("sinh", _functions.sinh)
sqrt_p = define("sqrt", _functions.sqrt, unbuilt=["accuracy"])
square_p = define("square", _functions.square)
tan_p = define("tan", _functions.tan, unbuilt=["accuracy"])
tanh_p = define("tanh", _functions.tanh, unbuilt=["accuracy"])

add_p = define("add", _functions.add)
atan2_p = define("atan2", _functions.atan2)
div_p = define("div", _functions.div)
eq_p = define("eq", _functions.eq)
ge_p = define("ge", _functions.ge)
gt_p = define("gt", _functions.gt)
le_p = define("le", _functions.le)
lt_p = define("lt", _functions.lt)
max_p = define("max", _functions.max)
min_p = define("min", _functions.min)
mul_p = define("mul", _functions.mul, unbuilt=["out_dtype"])
ne_p = define("ne", _functions.ne)
pow_p = define("pow", _functions.pow)
rem_p = define("rem", _functions.rem)
sub_p = define("sub", _functions.sub)


def _reshape(x: Any, *, new_sizes: Any, dimensions: Any = None) -> Array:
    ordered = x if dimensions is None else _reference.lax_transpose(x, dimensions)
    return _reference.lax_reshape(ordered, new_sizes)


def _reduction(name: str, compiled: Any, unbuilt: tuple[str, ...] = ("out_sharding",)) -> Any:
    return define(name, lambda x, *, axes: compiled(x, axes), ["axes"], unbuilt=unbuilt)


reduce_sum_p = _reduction("reduce_sum", _reference.lax_reduce_sum)
reduce_max_p = _reduction("reduce_max", _reference.lax_reduce_max)
reduce_min_p = _reduction("reduce_min", _reference.lax_reduce_min)
reduce_prod_p = _reduction("reduce_prod", _reference.lax_reduce_prod, unbuilt=())

integer_pow_p = define("integer_pow", _functions.integer_pow, ["y"])
select_n_p = define("select_n", lambda which, *cases: _reference.lax_select_n(which, cases))
dot_general_p = define(
    "dot_general",
    _functions.dot_general,
    ["dimension_numbers"],
    optional=["precision", "preferred_element_type"],
    unbuilt=["out_sharding"],
)
broadcast_in_dim_p = define(
    "broadcast_in_dim",
    lambda x, *, shape, broadcast_dimensions: _reference.lax_broadcast_in_dim(
        x, shape, broadcast_dimensions
    ),
    ["shape", "broadcast_dimensions"],
    unbuilt=["sharding"],
)
reshape_p = define(
    "reshape", _reshape, ["new_sizes"], optional=["dimensions"], unbuilt=["sharding"]
)
transpose_p = define(
    "transpose", lambda x, *, permutation: _reference.lax_transpose(x, permutation), ["permutation"]
)
rev_p = define("rev", lambda x, *, dimensions: _reference.lax_rev(x, dimensions), ["dimensions"])
concatenate_p = define(
    "concatenate",
    lambda *operands, dimension: _reference.lax_concatenate(operands, dimension),
    ["dimension"],
)
convert_element_type_p = define(
    "convert_element_type",
    lambda x, *, new_dtype, weak_type: _reference.lax_convert_element_type(x, new_dtype, weak_type),
    ["new_dtype", "weak_type"],
    unbuilt=["sharding"],
)
