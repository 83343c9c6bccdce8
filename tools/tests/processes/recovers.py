"""A step fails on one device, then the processes disagree on a shape; the next step works."""

import jax
import jax.numpy as jnp
from jax import lax


def check(x):
    if x < 0:
        raise ValueError("a negative number")
    return x


def report(step, x):
    try:
        outcome = step(x).tolist()
    except RuntimeError as error:
        outcome = error
    print(f"{jax.process_index()}: {outcome}")


checked_total = jax.pmap(lambda x: lax.psum(jax.pure_callback(check, x, x), "i"), "i")
report(checked_total, jnp.array([1, 1 - 2 * jax.process_index()]))
report(jax.pmap(lambda x: lax.psum(x, "i"), "i"), jnp.ones((2, 1 + jax.process_index())))
report(checked_total, jnp.array([1, 2]))
