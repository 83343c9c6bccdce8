"""all_gather, psum_scatter, all_to_all, ppermute and groups, with their derivatives."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

MAPS = {"pmap": jax.pmap, "vmap": jax.vmap}
PAIRS = [[3, 0], [1, 2]]


def blocks():
    return jnp.sin(jnp.arange(1.0, 33.0)).reshape(4, 2, 4)


def with_derivatives(f):
    value, pullback = jax.vjp(f, blocks())
    weights = jnp.arange(value.size).reshape(value.shape) % 5 - 1.5
    return (
        value,
        jax.jvp(f, (blocks(),), (blocks() ** 2,))[1],
        pullback(weights.astype(value.dtype)),
    )


@accepts(
    each={
        "outer": MAPS,
        "exchange": {
            "gather": lambda x: lax.all_gather(x, "i", axis=1),
            "gather_tiled": lambda x: lax.all_gather(x, "i", axis=1, tiled=True),
            "scatter": lambda x: lax.psum_scatter(x, "i", scatter_dimension=1),
            "scatter_tiled": lambda x: lax.psum_scatter(x.ravel(), "i", tiled=True),
            "all_to_all_in_place": lambda x: lax.all_to_all(x, "i", 1, 1),
            "all_to_all_tiled": lambda x: lax.all_to_all(x, "i", 1, 0, tiled=True),
            "ring": lambda x: lax.ppermute(x, "i", [(k, (k + 1) % 4) for k in range(4)]),
        },
    }
)
def along_the_whole_axis(outer, exchange):
    return with_derivatives(outer(exchange, axis_name="i"))


def to_the_first_axis(x):
    return lax.all_to_all(x, "i", 1, 0)


def between_two_axes_under_vmap():
    return with_derivatives(jax.vmap(to_the_first_axis, axis_name="i"))


@accepts
def all_to_all_between_two_axes_of_a_batch():
    return between_two_axes_under_vmap()


@accepts(
    deviation="JAX's transpose puts an axis of size 1 in the wrong place, and fails on the shape.",
    witness=between_two_axes_under_vmap,
)
def all_to_all_between_two_axes_on_devices():
    return with_derivatives(jax.pmap(to_the_first_axis, "i"))


@accepts(
    each={
        "exchange": {
            "sum": lambda x: lax.psum(x, "i", axis_index_groups=[[2], [0, 1, 3]]),
            "mean": lambda x: lax.pmean(x, "i", axis_index_groups=PAIRS),
            "gather": lambda x: lax.all_gather(x, "i", axis_index_groups=PAIRS),
            "scatter": lambda x: lax.psum_scatter(x, "i", axis_index_groups=PAIRS),
            "all_to_all": lambda x: lax.all_to_all(x, "i", 0, 0, axis_index_groups=PAIRS),
        }
    }
)
def within_groups(exchange):
    return with_derivatives(jax.pmap(exchange, "i"))


@accepts(each={"extremum": {"max": lax.pmax, "min": lax.pmin}})
def extremum_within_groups(extremum):
    return jax.pmap(lambda x: extremum(x, "i", axis_index_groups=PAIRS), "i")(blocks())


@accepts
def a_device_that_is_sent_nothing_gets_zeros():
    return with_derivatives(jax.pmap(lambda x: lax.ppermute(x, "i", [(0, 2), (3, 1)]), "i"))


@accepts(each={"outer": MAPS})
def gathering_keeps_every_value_of_a_tree(outer):
    tree = {"odd": jnp.array([-0.0, jnp.nan, jnp.inf]), "flags": jnp.array([True, False, True])}
    gathered = outer(lambda leaves: lax.all_gather(leaves, "i"), axis_name="i")(tree)
    return gathered, 1 / gathered["odd"]


@accepts(each={"mapper": MAPS, "axis": {"before": 0, "between": 1, "after": 2}})
def all_to_all_under_a_map_of_its_own(mapper, axis):
    exchange = jax.vmap(lambda x: lax.all_to_all(x, "i", 0, 1, tiled=True), axis)
    return mapper(exchange, axis_name="i")(jnp.arange(32.0).reshape(2, 2, 2, 4))
