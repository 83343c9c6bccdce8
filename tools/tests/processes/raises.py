"""One process stops between two steps."""

import jax
import jax.numpy as jnp
from jax import lax

total = jax.pmap(lambda x: lax.psum(x, "i"), "i")
for step in range(5):
    if step == 3 and jax.process_index() == 1:
        raise ValueError("the data has run out")
    total(jnp.ones(2))
