"""The gradient of `.at[...].max` is not finite at an index that `mode="clip"` moves.

Found by primitives/combining_updates/gradient_of_a_maximum_at_clipped_places
"""

import jax
import jax.numpy as jnp


def f(update, index):
    return jnp.zeros(3).at[jnp.array([index])].max(update, mode="clip").sum()


got, expected = jax.grad(f)(9.0, 5), jax.grad(f)(9.0, 2)
