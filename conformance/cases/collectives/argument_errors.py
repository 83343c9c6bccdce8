"""Groups and permutations that a collective can't take."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

M = jnp.arange(8.0).reshape(4, 2)
X = jnp.array([1.0, 2.0, 3.0])


@rejects("collective.groups_with_positional_axis")
def psum_in_groups_with_a_position():
    mapped = jax.pmap(lambda x: lax.psum(x, ("i", 0), axis_index_groups=[[0, 1], [2, 3]]), "i")
    mapped(M)


@accepts(fixes="collective.groups_with_positional_axis")
def psum_in_groups_with_a_name():
    mapped = jax.pmap(lambda x: lax.psum(x, ("i",), axis_index_groups=[[0, 1], [2, 3]]), "i")
    return mapped(M)


@rejects("collective.groups_with_positional_axis")
def pmax_in_groups_with_a_position():
    mapped = jax.pmap(lambda x: lax.pmax(x, ("i", 0), axis_index_groups=[[0, 1], [2, 3]]), "i")
    mapped(M)


@accepts(fixes="collective.groups_with_positional_axis")
def pmax_in_groups_with_a_name():
    mapped = jax.pmap(lambda x: lax.pmax(x, ("i",), axis_index_groups=[[0, 1], [2, 3]]), "i")
    return mapped(M)


@rejects("collective.groups_with_positional_axis")
def pmin_in_groups_with_a_position():
    mapped = jax.pmap(lambda x: lax.pmin(x, ("i", 0), axis_index_groups=[[0, 1], [2, 3]]), "i")
    mapped(M)


@accepts(fixes="collective.groups_with_positional_axis")
def pmin_in_groups_with_a_name():
    mapped = jax.pmap(lambda x: lax.pmin(x, ("i",), axis_index_groups=[[0, 1], [2, 3]]), "i")
    return mapped(M)


@rejects("pshuffle.not_permutation")
def source_named_twice():
    mapped = jax.pmap(lambda x: lax.pshuffle(x, "i", [1, 1, 0]), "i")
    mapped(X)


@accepts(fixes="pshuffle.not_permutation")
def each_source_named_once():
    mapped = jax.pmap(lambda x: lax.pshuffle(x, "i", [1, 2, 0]), "i")
    return mapped(X)


@rejects("pshuffle.not_permutation")
def sources_counted_from_one():
    mapped = jax.vmap(lambda x: lax.pshuffle(x, "i", [3, 2, 1]), axis_name="i")
    mapped(X)


@accepts(fixes="pshuffle.not_permutation")
def sources_counted_from_zero():
    mapped = jax.vmap(lambda x: lax.pshuffle(x, "i", [2, 1, 0]), axis_name="i")
    return mapped(X)
