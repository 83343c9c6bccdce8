"""Sizes, permutations and groups that do not suit the named axis."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

MAPS = {"pmap": jax.pmap, "vmap": jax.vmap}
STAGING = {"eager": lambda f: f, "jit": jax.jit}


def rows(length):
    return jnp.arange(4.0 * length).reshape(4, length)


@rejects("all_to_all.split_size", names=["3", "4"], each={"outer": MAPS})
def three_slices_for_four_indices(outer):
    transformed = outer(lambda x: lax.all_to_all(x, "i", 0, 0), axis_name="i")
    transformed(rows(3))


@accepts(fixes="all_to_all.split_size", each={"outer": MAPS})
def a_slice_for_each_index(outer):
    transformed = outer(lambda x: lax.all_to_all(x, "i", 0, 0), axis_name="i")
    return transformed(rows(4))


@rejects("all_to_all.tiled_not_divisible", names=["6", "4"], each={"outer": MAPS})
def six_slices_in_four_shares(outer):
    transformed = outer(lambda x: lax.all_to_all(x, "i", 0, 0, tiled=True), axis_name="i")
    transformed(rows(6))


@accepts(fixes="all_to_all.tiled_not_divisible", each={"outer": MAPS})
def eight_slices_in_four_shares(outer):
    transformed = outer(lambda x: lax.all_to_all(x, "i", 0, 0, tiled=True), axis_name="i")
    return transformed(rows(8))


@rejects("collective.groups_not_partition", each={"f": {"sum": lax.psum, "gather": lax.all_gather}})
def groups_that_overlap(f):
    parallel = jax.pmap(lambda x: f(x, "i", axis_index_groups=[[0, 1], [1, 2]]), "i")
    parallel(rows(2))


@rejects("collective.groups_under_vmap", each={"f": {"sum": lax.psum, "gather": lax.all_gather}})
def groups_on_a_batch(f):
    batched = jax.vmap(lambda x: f(x, "i", axis_index_groups=[[0, 1], [2, 3]]), axis_name="i")
    batched(rows(2))


@accepts(
    fixes=["collective.groups_not_partition", "collective.groups_under_vmap"],
    each={"f": {"sum": lax.psum, "gather": lax.all_gather}},
)
def groups_that_share_out_the_devices(f):
    parallel = jax.pmap(lambda x: f(x, "i", axis_index_groups=[[0, 1], [2, 3]]), "i")
    return parallel(rows(2))


def send(pairs):
    return lambda x: lax.ppermute(x, "i", pairs)


@rejects("ppermute.partial_under_vmap", names=["4"], each={"stage": STAGING})
def one_pair_for_a_batch_of_four(stage):
    batched = jax.vmap(stage(send([(0, 1)])), axis_name="i")
    batched(rows(2))


@rejects("ppermute.repeated_index", each={"stage": STAGING})
def two_devices_send_to_one(stage):
    parallel = jax.pmap(stage(send([(0, 1), (1, 1), (2, 3), (3, 2)])), "i")
    parallel(rows(2))


@rejects("ppermute.repeated_index_under_vmap", each={"stage": STAGING})
def two_elements_send_to_one(stage):
    batched = jax.vmap(stage(send([(0, 1), (1, 1), (2, 3), (3, 2)])), axis_name="i")
    batched(rows(2))


@accepts(
    fixes=[
        "ppermute.partial_under_vmap",
        "ppermute.repeated_index",
        "ppermute.repeated_index_under_vmap",
    ],
    each={"outer": MAPS},
)
def neighbours_swap(outer):
    transformed = outer(send([(0, 1), (1, 0), (2, 3), (3, 2)]), axis_name="i")
    return transformed(rows(2))


def scatter(x):
    return lax.psum_scatter(x, "i")


@rejects("psum_scatter.scatter_size", names=["3", "4"], each={"stage": STAGING})
def three_sums_for_four_devices(stage):
    parallel = jax.pmap(stage(scatter), "i")
    parallel(rows(3))


@rejects(
    "psum_scatter.scatter_size_under_vmap",
    names=["4"],
    each={"length": {"short": 3, "long": 8}},
)
def another_number_of_sums_than_elements(length):
    batched = jax.vmap(scatter, axis_name="i")
    batched(rows(length))


@accepts(
    fixes=["psum_scatter.scatter_size", "psum_scatter.scatter_size_under_vmap"],
    each={"outer": MAPS},
)
def a_sum_for_each_index(outer):
    transformed = outer(scatter, axis_name="i")
    return transformed(rows(4))


@rejects("psum_scatter.tiled_not_divisible", names=["6", "4"], each={"stage": STAGING})
def six_sums_in_four_shares(stage):
    parallel = jax.pmap(stage(lambda x: lax.psum_scatter(x, "i", tiled=True)), "i")
    parallel(rows(6))


@accepts(fixes="psum_scatter.tiled_not_divisible")
def eight_sums_in_four_shares():
    parallel = jax.pmap(lambda x: lax.psum_scatter(x, "i", tiled=True), "i")
    return parallel(rows(8))
