"""Sums over all devices until something stops it."""

import jax
import jax.numpy as jnp
from jax import lax

total = jax.pmap(lambda x: lax.psum(x, "i"), "i")
total(jnp.ones(2))
# Enough to get through the buffer of a pipe.
print("running " * 10000)
while True:
    total(jnp.ones(2))
