"""Where pmap's results lie, what it donates, and the size of its axis."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])
M = jnp.arange(8.0).reshape(4, 2)


def blocks(x):
    return [(shard.device.id, shard.data) for shard in x.addressable_shards]


@accepts(each={"axis": {"first": 0, "second": 1, "none": None}}, staging=True)
def result_has_a_block_on_each_device(axis):
    y = jax.pmap(lambda x: lax.psum(x, "i"), "i", out_axes=axis)(M)
    return str(y.sharding.spec), y.committed, blocks(y)


@accepts(staging=True)
def each_device_keeps_its_unstacked_result():
    y = jax.pmap(lambda x: 2 * x, out_axes=None)(M)
    return y, blocks(y)


@accepts
def result_on_chosen_devices():
    y = jax.pmap(jnp.sin, devices=jax.devices()[4:7])(X)
    return blocks(y), blocks(2 * y), blocks(jnp.copy(y))


@accepts(staging=True)
def donation_deletes_what_is_in_place():
    x = jax.pmap(jnp.sin)(M)
    return jax.pmap(jnp.cos, donate_argnums=0)(x), x.is_deleted()


@accepts(staging=True)
def donation_spares_what_must_be_copied():
    plain, turned = M + 1, jax.pmap(jnp.sin, out_axes=1)(M)
    double = jax.pmap(lambda x: 2 * x, donate_argnums=0, in_axes=0)
    return double(plain), plain.is_deleted(), turned.is_deleted()


@accepts(staging=True)
def donation_spares_what_no_result_fits():
    x = jax.pmap(jnp.sin)(M)
    return jax.pmap(jnp.sum, donate_argnums=0)(x), x.is_deleted()


@accepts
def device_put_deletes_nothing():
    x = X + 1
    return jax.device_put(x, jax.devices()[1], donate=True), x.is_deleted()


@rejects("pmap.axis_size_differs", names=["4", "3"])
def axis_size_too_large():
    mapped = jax.pmap(jnp.sin, axis_size=4)
    mapped(X)


@accepts(fixes="pmap.axis_size_differs")
def axis_size_matches_three():
    mapped = jax.pmap(jnp.sin, axis_size=3)
    return mapped(X)


@rejects("pmap.axis_size_differs", names=["4", "2"])
def axis_size_of_the_other_axis():
    mapped = jax.pmap(jnp.sin, in_axes=1, axis_size=4)
    mapped(M)


@accepts(fixes="pmap.axis_size_differs")
def axis_size_of_the_mapped_axis():
    mapped = jax.pmap(jnp.sin, in_axes=1, axis_size=2)
    return mapped(M)
