"""Named and split axes that don't fit a vmap."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


@rejects("vmap.batched_output_unmapped")
def named_axis_output_left_unmapped():
    mapped = jax.vmap(lambda x: 2 * x, out_axes=None, axis_name="i")
    mapped(X)


@accepts(fixes="vmap.batched_output_unmapped")
def named_axis_output_summed():
    mapped = jax.vmap(lambda x: lax.psum(x, "i"), out_axes=None, axis_name="i")
    return mapped(X)


@rejects("vmap.batched_output_unmapped")
def axis_index_left_unmapped():
    mapped = jax.vmap(lambda x: (x, lax.axis_index("i")), out_axes=(0, None), axis_name="i")
    mapped(X)


@accepts(fixes="vmap.batched_output_unmapped")
def axis_index_mapped():
    mapped = jax.vmap(lambda x: (x, lax.axis_index("i")), out_axes=(0, 0), axis_name="i")
    return mapped(X)
