"""A pmap inside another, and the vmap that takes its place."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects


def row_total(x):
    return jax.lax.psum(x, "column")


@rejects("pmap.nested", names=["row_total"], each={"stage": {"eager": lambda f: f, "jit": jax.jit}})
def pmap_of_pmap(stage):
    inner = stage(jax.pmap(row_total, "column"))
    parallel = jax.pmap(inner, "row")
    parallel(jnp.arange(6.0).reshape(2, 3))


@accepts(fixes="pmap.nested")
def pmap_of_vmap():
    inner = jax.vmap(row_total, axis_name="column")
    parallel = jax.pmap(inner, "row")
    return parallel(jnp.arange(6.0).reshape(2, 3))
