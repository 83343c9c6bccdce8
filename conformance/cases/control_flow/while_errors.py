"""Mistakes in calls of while_loop, and of fori_loop with traced bounds."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects


@rejects("while_loop.carry_tree", names=["tuple"])
def body_drops_the_counter():
    lax.while_loop(lambda c: c[0] < 3, lambda c: 2.0 * c[1], (0, 1.0))


@rejects("while_loop.carry_tree", names=["best", "None"])
def none_in_the_carry_is_filled_in_by_fori_loop():
    def f(n):
        return lax.fori_loop(0, n, lambda i, c: {"best": i, "x": c["x"]}, {"best": None, "x": 1.0})

    jitted = jax.jit(f)
    jitted(3)


@accepts(fixes="while_loop.carry_tree")
def body_returns_the_whole_carry():
    return lax.while_loop(lambda c: c[0] < 3, lambda c: (c[0] + 1, 2.0 * c[1]), (0, 1.0))


@rejects("while_loop.carry_type", names=["int32", "float32"])
def true_division_of_an_integer_carry():
    lax.while_loop(lambda n: n > 1, lambda n: n / 2, jnp.int32(20))


@rejects("while_loop.carry_type", names=["queue", "float32[3]", "float32[2]"])
def carry_shrinks_under_vmap():
    def drain(queue):
        return lax.while_loop(
            lambda c: c["queue"][0] > 0, lambda c: {"queue": c["queue"][1:]}, {"queue": queue}
        )

    batched = jax.vmap(drain)
    batched(jnp.ones((4, 3)))


@accepts(fixes="while_loop.carry_type")
def floor_division_of_an_integer_carry():
    return lax.while_loop(lambda n: n > 1, lambda n: n // 2, jnp.int32(20))


@rejects("while_loop.condition_not_bool_scalar", names=["bool[2]"])
def elementwise_condition():
    lax.while_loop(lambda x: x < 10.0, lambda x: 2.0 * x, jnp.array([1.0, 3.0]))


@rejects("while_loop.condition_not_bool_scalar", names=["int32"])
def counter_as_the_condition_under_jit():
    jitted = jax.jit(lambda start: lax.while_loop(lambda n: n, lambda n: n - 1, start))
    jitted(3)


@rejects("while_loop.condition_not_bool_scalar")
def pair_of_conditions():
    lax.while_loop(lambda x: (x > 0.0, x < 10.0), lambda x: 2.0 * x, 1.0)


@accepts(fixes="while_loop.condition_not_bool_scalar")
def condition_reduced_with_any():
    return lax.while_loop(lambda x: jnp.any(x < 10.0), lambda x: 2.0 * x, jnp.array([1.0, 3.0]))


def grow(x):
    return lax.while_loop(lambda v: v < 10.0, lambda v: v * x, x)


def power(x, n):
    return lax.fori_loop(0, n, lambda i, v: v * x, 1.0)


@rejects("while_loop.reverse_mode", names=["while_loop"])
def pullback_of_a_while_loop():
    _, pullback = jax.vjp(grow, 2.0)
    pullback(1.0)


@rejects("while_loop.reverse_mode", names=["fori_loop"])
def jit_makes_the_bound_of_fori_loop_traced():
    jitted = jax.jit(jax.grad(power))
    jitted(2.0, 3)


@rejects("while_loop.reverse_mode", names=["while_loop"])
def while_loop_inside_a_scan():
    gradient = jax.grad(lambda xs: lax.map(grow, xs).sum())
    gradient(jnp.array([2.0, 3.0]))


@rejects("while_loop.reverse_mode", names=["while_loop"])
def transpose_of_a_linearized_while_loop():
    _, push = jax.linearize(grow, 2.0)
    pullback = jax.linear_transpose(push, 2.0)
    pullback(1.0)


@accepts(fixes="while_loop.reverse_mode")
def static_bound_makes_fori_loop_a_scan():
    jitted = jax.jit(jax.grad(power), static_argnums=1)
    return jitted(2.0, 3)
