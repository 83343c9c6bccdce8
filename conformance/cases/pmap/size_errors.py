"""Arguments that pmap can't split across the devices."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects


@rejects("pmap.axis_beyond_rank", names=["1"])
def second_axis_of_a_vector():
    mapped = jax.pmap(lambda x: 2.0 * x, in_axes=1)
    mapped(jnp.array([1.0, 2.0, 4.0]))


@rejects("pmap.axis_beyond_rank", names=["'rate'"])
def scalar_leaf_mapped_by_default():
    mapped = jax.pmap(lambda p: p["rate"] * p["w"])
    mapped({"rate": jnp.array(0.5), "w": jnp.ones(2)})


@rejects("pmap.nothing_mapped")
def every_axis_is_none():
    mapped = jax.pmap(lambda x: 2.0 * x, in_axes=None)
    mapped(jnp.array([1.0, 2.0, 4.0]))


@rejects("pmap.nothing_mapped")
def only_mapped_argument_has_no_leaves():
    mapped = jax.pmap(lambda empty, x: 2.0 * x, in_axes=(0, None))
    mapped({}, jnp.array([1.0, 2.0, 4.0]))


@accepts(fixes=["pmap.axis_beyond_rank", "pmap.nothing_mapped"])
def first_axis_of_a_vector():
    mapped = jax.pmap(lambda x: 2.0 * x, in_axes=0)
    return mapped(jnp.array([1.0, 2.0, 4.0]))


@rejects("pmap.empty_devices", names=["devices"])
def devices_sliced_past_the_end():
    jax.pmap(lambda x: 2.0 * x, devices=jax.devices()[8:])


@rejects("pmap.empty_devices", names=["devices"])
def empty_tuple_of_devices_under_jit():
    jitted = jax.jit(lambda x: jax.pmap(jnp.sin, devices=())(x))
    jitted(jnp.ones(2))


@accepts(fixes="pmap.empty_devices")
def last_two_devices():
    mapped = jax.pmap(lambda x: 2.0 * x, devices=jax.devices()[6:])
    return mapped(jnp.array([1.0, 4.0]))


@rejects("pmap.size_is_multiple", names=["16", "8"])
def twice_as_many_rows_as_devices():
    parallel = jax.pmap(lambda x: 2.0 * x)
    parallel(jnp.arange(16.0))


@rejects("pmap.size_is_multiple", names=["2", "4"])
def second_argument_twice_as_long():
    parallel = jax.pmap(lambda x, y: x + y)
    parallel(jnp.arange(2.0), jnp.arange(4.0))


@rejects("pmap.too_few_devices", names=["9", "8"])
def one_row_more_than_devices():
    parallel = jax.pmap(lambda x: 2.0 * x)
    parallel(jnp.arange(9.0))


@rejects("pmap.too_few_devices", names=["3", "2"])
def more_rows_than_the_devices_given():
    mapped = jax.pmap(lambda x: 2.0 * x, devices=jax.devices()[:2])
    mapped(jnp.arange(3.0))


@accepts(fixes=["pmap.size_is_multiple", "pmap.too_few_devices"])
def rows_folded_to_one_block_a_device():
    parallel = jax.pmap(lambda x: 2.0 * x)
    return parallel(jnp.arange(16.0).reshape(8, 2))


@rejects("pmap.sizes_differ", names=["2", "3"])
def arguments_of_two_lengths():
    parallel = jax.pmap(lambda x, y: x + y)
    parallel(jnp.arange(2.0), jnp.array([10.0, 20.0, 40.0]))


@rejects("pmap.sizes_differ", names=["'y'", "4", "3"])
def shorter_leaf_in_a_keyword_argument():
    mapped = jax.pmap(lambda x, batch: x + batch["y"])
    mapped(jnp.arange(4.0), batch={"y": jnp.arange(3.0)})


@accepts(fixes="pmap.sizes_differ")
def arguments_of_one_length():
    parallel = jax.pmap(lambda x, y: x + y)
    return parallel(jnp.arange(3.0), jnp.array([10.0, 20.0, 40.0]))


@rejects("pmap.static_argnums_out_of_range", names=["static_broadcasted_argnums", "2"])
def static_position_counted_from_one():
    mapped = jax.pmap(lambda x, n: x**n, static_broadcasted_argnums=2)
    mapped(jnp.array([2.0, 3.0]), 3)


@rejects("pmap.static_argnums_out_of_range", names=["static_broadcasted_argnums", "1"])
def static_argument_given_by_keyword():
    mapped = jax.pmap(lambda x, n: x**n, static_broadcasted_argnums=1)
    mapped(jnp.array([2.0, 3.0]), n=3)


@accepts(fixes="pmap.static_argnums_out_of_range")
def static_argument_given_by_position():
    mapped = jax.pmap(lambda x, n: x**n, static_broadcasted_argnums=1)
    return mapped(jnp.array([2.0, 3.0]), 3)
