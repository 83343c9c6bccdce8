"""Sums over all devices until something stops it."""

import jax
import jax.numpy as jnp
from jax import lax

total = jax.pmap(lambda x: lax.psum(x, "i"), "i")
total(jnp.ones(2))
print("running", flush=True)
while True:
    total(jnp.ones(2))
