"""Collectives over an axis that isn't there, and those with no derivative."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

MAPS = {"pmap": jax.pmap, "vmap": jax.vmap}


@rejects("collective.unbound_axis", names=["batch"], each={"mapper": MAPS})
def psum_over_a_misspelt_axis(mapper):
    total = mapper(lambda x: lax.psum(x, "batch"), axis_name="bacth")
    total(jnp.array([1.0, 2.0, 4.0]))


@rejects(
    "collective.unbound_axis",
    names=["batch"],
    each={"stage": {"eager": lambda f: f, "jit": jax.jit}},
)
def pmean_outside_any_map(stage):
    staged = stage(lambda x: lax.pmean(x, "batch"))
    staged(jnp.array([1.0, 2.0, 4.0]))


@rejects("collective.unbound_axis", names=["inner"])
def axis_index_after_its_map_has_returned():
    def body(row):
        return jax.vmap(jnp.sin, axis_name="inner")(row) + lax.axis_index("inner")

    parallel = jax.pmap(body, axis_name="outer")
    parallel(jnp.ones((2, 3)))


@accepts(fixes="collective.unbound_axis", each={"mapper": MAPS})
def psum_over_the_bound_axis(mapper):
    total = mapper(lambda x: lax.psum(x, "batch"), axis_name="batch")
    return total(jnp.array([1.0, 2.0, 4.0]))


@rejects("collective.pmax_not_differentiable", names=["pmax"], each={"mapper": MAPS})
def grad_through_pmax(mapper):
    def shifted(x):
        return jnp.exp(x - lax.pmax(x, "i"))

    transformed = mapper(jax.grad(shifted), axis_name="i")
    transformed(jnp.array([1.0, 2.5, 0.5]))


@rejects("collective.pmax_not_differentiable", names=["pmin"])
def jvp_through_pmin():
    def push(x):
        return jax.jvp(lambda v: lax.pmin(v, "i"), (x,), (x,))

    parallel = jax.pmap(push, axis_name="i")
    parallel(jnp.array([1.0, 2.5, 0.5]))


@rejects("collective.pmax_not_differentiable", names=["pmax"], each={"mapper": MAPS})
def grad_outside_the_map(mapper):
    largest = mapper(lambda x: lax.pmax(x, "i"), axis_name="i")
    gradient = jax.grad(lambda x: largest(x).sum())
    gradient(jnp.array([1.0, 2.5, 0.5]))


@accepts(fixes="collective.pmax_not_differentiable", each={"mapper": MAPS})
def grad_stopped_before_pmax(mapper):
    def shifted(x):
        return jnp.exp(x - lax.pmax(lax.stop_gradient(x), "i"))

    transformed = mapper(jax.grad(shifted), axis_name="i")
    return transformed(jnp.array([1.0, 2.5, 0.5]))
