"""The primitive objects of jax.lax, bound directly with their parameters."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts

# Each takes a positive matrix of shape (2, 3).
CALLS = {
    "arithmetic": lambda m: lax.div_p.bind(lax.sub_p.bind(m, m[::-1]), lax.add_p.bind(m, m[:1])),
    "mul_and_neg": lambda m: lax.mul_p.bind(lax.neg_p.bind(m), m[0, 1], out_dtype=None),
    "rem": lambda m: lax.rem_p.bind(m + 3.0, m[::-1]),
    "max_and_min": lambda m: lax.max_p.bind(m, m[::-1]) - 3.0 * lax.min_p.bind(m, m[:, ::-1]),
    "pow": lambda m: lax.pow_p.bind(m, m[::-1]),
    "integer_pow": lambda m: lax.integer_pow_p.bind(m, y=-3),
    "roots": lambda m: lax.sqrt_p.bind(m, accuracy=None) * lax.rsqrt_p.bind(m + 1.0, accuracy=None),
    "exp_and_log": lambda m: lax.exp_p.bind(m, accuracy=None) + lax.log_p.bind(m, accuracy=None),
    "sin_and_cos": lambda m: lax.sin_p.bind(lax.cos_p.bind(m, accuracy=None), accuracy=None),
    "tanh_and_erf": lambda m: lax.erf_p.bind(lax.tanh_p.bind(m, accuracy=None)),
    "dot_general": lambda m: lax.dot_general_p.bind(
        m,
        m.T,
        dimension_numbers=(((1,), (0,)), ((), ())),
        precision=None,
        preferred_element_type=None,
        out_sharding=None,
    ),
    "reduce_sum": lambda m: lax.reduce_sum_p.bind(m, axes=(0,), out_sharding=None),
    "reduce_max": lambda m: lax.reduce_max_p.bind(m, axes=(1,), out_sharding=None),
    "broadcast_in_dim": lambda m: lax.broadcast_in_dim_p.bind(
        m[:, :1], shape=(2, 1, 2), broadcast_dimensions=(0, 2), sharding=None
    ),
    "reshape": lambda m: lax.reshape_p.bind(m, new_sizes=(3, 2), dimensions=None, sharding=None),
    "transpose": lambda m: lax.transpose_p.bind(m[None], permutation=(2, 0, 1)),
    "convert_element_type": lambda m: lax.convert_element_type_p.bind(
        m, new_dtype=jnp.dtype("float16"), weak_type=False, sharding=None
    ),
    "select_n_by_a_mask": lambda m: lax.select_n_p.bind(m > 1.0, m, -2.0 * m),
    "select_n_by_an_index": lambda m: lax.select_n_p.bind(
        np.array([[2, 0, 1], [1, 2, 2]], np.int32), m, -2.0 * m, m * m
    ),
}


@accepts(each={"f": CALLS})
def under_every_transform(f):
    m = jnp.array([[0.75, 1.375, 1.25], [1.5, 0.625, 0.875]])
    value, pullback = jax.vjp(f, m)
    mapped = jax.jit(jax.vmap(f, 1))(jnp.stack([m, m[::-1]], 1))
    return jax.jvp(f, (m,), (m[::-1],)), pullback(value), mapped
