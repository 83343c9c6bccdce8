"""Named and split axes that don't fit a vmap."""

import jax
import jax.numpy as jnp
from jax import P, lax
from jax.sharding import AxisType
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


def use_mesh(kind=AxisType.Explicit):
    mesh = jax.make_mesh((2, 4), ("data", "model"), (kind, kind))
    jax.set_mesh(mesh)
    return mesh


def split(*spec):
    return jax.device_put(jnp.arange(32.0).reshape(4, 8), P(*spec))


@rejects("vmap.spmd_axis_differs")
def spmd_axis_is_another_axis():
    use_mesh()
    mapped = jax.vmap(jnp.sin, spmd_axis_name="model")
    mapped(split("data"))


@accepts(fixes="vmap.spmd_axis_differs")
def spmd_axis_is_the_same_axis():
    use_mesh()
    mapped = jax.vmap(jnp.sin, spmd_axis_name="data")
    return mapped(split("data"))


@rejects("vmap.spmd_axis_differs")
def spmd_axis_is_one_of_two():
    use_mesh()
    mapped = jax.vmap(jnp.sin, in_axes=1, spmd_axis_name="data")
    mapped(split(None, ("data", "model")))


@accepts(fixes="vmap.spmd_axis_differs")
def spmd_axis_left_out():
    use_mesh()
    mapped = jax.vmap(jnp.sin, in_axes=1)
    return mapped(split(None, ("data", "model")))


@rejects("vmap.unmapped_split_alike")
def shared_argument_split_over_the_batch_axis():
    use_mesh()
    mapped = jax.vmap(lambda x, y: x + y.sum(), in_axes=(0, None))
    mapped(split("data"), split("data"))


@accepts(fixes="vmap.unmapped_split_alike")
def shared_argument_replicated():
    use_mesh()
    mapped = jax.vmap(lambda x, y: x + y.sum(), in_axes=(0, None))
    return mapped(split("data"), split())


@rejects("vmap.unmapped_split_alike")
def shared_columns_split_over_the_batch_axis():
    use_mesh()
    mapped = jax.vmap(lambda y, x: x * y.sum(), in_axes=(None, 0))
    mapped(split(None, "model"), split("model"))


@accepts(fixes="vmap.unmapped_split_alike")
def shared_columns_split_over_another_axis():
    use_mesh()
    mapped = jax.vmap(lambda y, x: x * y.sum(), in_axes=(None, 0))
    return mapped(split(None, "data"), split("model"))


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
