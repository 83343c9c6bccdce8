"""Under `jit`, a `dynamic_slice` of another reads outside it.

Found by primitives/gather/window_of_a_window_under_jit
"""

import jax
import jax.numpy as jnp


def f(x, i, j):
    return jax.lax.dynamic_slice(jax.lax.dynamic_slice(x, (i,), (5,)), (j,), (2,))


x = jnp.arange(9.0)
got, expected = jax.jit(f)(x, 1, 7), f(x, 1, 7)
