from collections.abc import Callable
from typing import Any

from tracespec._api.arrays import Array
from tracespec._api.primitives import Primitive

# The rest is generated: see python/tests/stubs_test.py.
abs: Callable[..., Array]
abs_p: Primitive
add: Callable[..., Array]
add_p: Primitive
atan: Callable[..., Array]
atan2: Callable[..., Array]
atan2_p: Primitive
atan_p: Primitive
broadcast_in_dim: Callable[..., Array]
broadcast_in_dim_p: Primitive
ceil: Callable[..., Array]
ceil_p: Primitive
clz: Callable[..., Array]
clz_p: Primitive
concatenate: Callable[..., Array]
concatenate_p: Primitive
convert_element_type_p: Primitive
cos: Callable[..., Array]
cos_p: Primitive
cosh: Callable[..., Array]
cosh_p: Primitive
cumprod: Callable[..., Array]
cumprod_p: Primitive
cumsum: Callable[..., Array]
cumsum_p: Primitive
div: Callable[..., Array]
div_p: Primitive
dot_general_p: Primitive
eq: Callable[..., Array]
eq_p: Primitive
erf: Callable[..., Array]
erf_inv: Callable[..., Array]
erf_inv_p: Primitive
erf_p: Primitive
exp: Callable[..., Array]
exp_p: Primitive
expm1: Callable[..., Array]
expm1_p: Primitive
floor: Callable[..., Array]
floor_p: Primitive
ge: Callable[..., Array]
ge_p: Primitive
gt: Callable[..., Array]
gt_p: Primitive
integer_pow_p: Primitive
is_finite: Callable[..., Array]
is_finite_p: Primitive
le: Callable[..., Array]
le_p: Primitive
log: Callable[..., Array]
log1p: Callable[..., Array]
log1p_p: Primitive
log_p: Primitive
logistic: Callable[..., Array]
logistic_p: Primitive
lt: Callable[..., Array]
lt_p: Primitive
max: Callable[..., Array]
max_p: Primitive
min: Callable[..., Array]
min_p: Primitive
mul: Callable[..., Array]
mul_p: Primitive
ne: Callable[..., Array]
ne_p: Primitive
neg: Callable[..., Array]
neg_p: Primitive
population_count: Callable[..., Array]
population_count_p: Primitive
pow: Callable[..., Array]
pow_p: Primitive
reduce_max: Callable[..., Array]
reduce_max_p: Primitive
reduce_min: Callable[..., Array]
reduce_min_p: Primitive
reduce_prod: Callable[..., Array]
reduce_prod_p: Primitive
reduce_sum: Callable[..., Array]
reduce_sum_p: Primitive
rem: Callable[..., Array]
rem_p: Primitive
reshape: Callable[..., Array]
reshape_p: Primitive
rev: Callable[..., Array]
rev_p: Primitive
rsqrt: Callable[..., Array]
rsqrt_p: Primitive
select_n: Callable[..., Array]
select_n_p: Primitive
shift_left: Callable[..., Array]
shift_left_p: Primitive
shift_right_arithmetic: Callable[..., Array]
shift_right_arithmetic_p: Primitive
shift_right_logical: Callable[..., Array]
shift_right_logical_p: Primitive
sign: Callable[..., Array]
sign_p: Primitive
sin: Callable[..., Array]
sin_p: Primitive
sinh: Callable[..., Array]
sinh_p: Primitive
sort_p: Primitive
sqrt: Callable[..., Array]
sqrt_p: Primitive
square_p: Primitive
sub: Callable[..., Array]
sub_p: Primitive
tan: Callable[..., Array]
tan_p: Primitive
tanh: Callable[..., Array]
tanh_p: Primitive
top_k: Callable[..., Any]
top_k_p: Primitive
transpose: Callable[..., Array]
transpose_p: Primitive
