"""Mistakes with the options of custom_vjp, and with the functions around it."""

import jax
import jax.numpy as jnp
from jax.custom_derivatives import custom_vjp_primal_tree_values
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


def sine_with_vjp(fwd=lambda x: (jnp.sin(x), x), bwd=lambda x, g: (g * jnp.cos(x),), **options):
    f = jax.custom_vjp(lambda x: jnp.sin(x))
    f.defvjp(fwd, bwd, **options)
    return f


def total(x):
    return jnp.sum(x * x)


@rejects("custom_vjp.primal_values_of_plain_leaf")
def unwrapped_without_symbolic_zeros():
    f = sine_with_vjp(lambda x: (jnp.sin(custom_vjp_primal_tree_values(x)), 1.0))
    slope = jax.grad(f)
    slope(1.0)


@accepts(fixes="custom_vjp.primal_values_of_plain_leaf")
def unwrapped_with_symbolic_zeros():
    f = sine_with_vjp(
        lambda x: (jnp.sin(custom_vjp_primal_tree_values(x)), 1.0), symbolic_zeros=True
    )
    slope = jax.grad(f)
    return slope(1.0)


@rejects("custom_vjp.primal_values_of_plain_leaf")
def unwrapped_twice():
    f = sine_with_vjp(
        lambda x: (jnp.sin(custom_vjp_primal_tree_values(x.value)), 1.0), symbolic_zeros=True
    )
    slope = jax.grad(f)
    slope(1.0)


@accepts(fixes="custom_vjp.primal_values_of_plain_leaf")
def unwrapped_once():
    f = sine_with_vjp(
        lambda x: (jnp.sin(custom_vjp_primal_tree_values(x)), 1.0), symbolic_zeros=True
    )
    slope = jax.grad(f)
    return slope(1.0)


@rejects("closure_convert.args_tree")
def converted_gets_a_list():
    converted, hoisted = jax.closure_convert(total, X)
    converted([X], *hoisted)


@accepts(fixes="closure_convert.args_tree")
def converted_gets_an_array():
    converted, hoisted = jax.closure_convert(total, X)
    return converted(X, *hoisted)


@rejects("closure_convert.args_tree")
def converted_gets_too_few():
    converted, hoisted = jax.closure_convert(lambda x, y: x * y, X, X)
    converted(X, *hoisted)


@accepts(fixes="closure_convert.args_tree")
def converted_gets_both():
    converted, hoisted = jax.closure_convert(lambda x, y: x * y, X, X)
    return converted(X, X, *hoisted)


@rejects("custom_vjp.bwd_not_tuple")
def vjp3_bwd_returns_an_array():
    jax.config.update("jax_custom_vjp3", True)
    _, pullback = jax.vjp(sine_with_vjp(bwd=lambda x, g: g), X)
    pullback(X)


@accepts(fixes="custom_vjp.bwd_not_tuple")
def vjp3_bwd_returns_a_tuple():
    jax.config.update("jax_custom_vjp3", True)
    _, pullback = jax.vjp(sine_with_vjp(bwd=lambda x, g: (g,)), X)
    return pullback(X)


@rejects("custom_vjp.no_rule")
def vjp3_without_a_rule():
    jax.config.update("jax_custom_vjp3", True)
    f = jax.custom_vjp(lambda x: 2 * x)
    f(X)


@accepts(fixes="custom_vjp.no_rule")
def vjp3_with_a_rule():
    jax.config.update("jax_custom_vjp3", True)
    f = jax.custom_vjp(lambda x: 2 * x)
    f.defvjp(lambda x: (2 * x, None), lambda _, g: (2 * g,))
    return f(X)


@rejects("custom_vjp.nondiff_arg_is_tracer")
def vjp3_traced_nondiff_argument():
    jax.config.update("jax_custom_vjp3", True)
    f = jax.custom_vjp(lambda n, x: n * x, nondiff_argnums=(0,))
    f.defvjp(lambda n, x: (n * x, None), lambda n, _, g: (n * g,))
    jitted = jax.jit(f)
    jitted(2.0, X)


@accepts(fixes="custom_vjp.nondiff_arg_is_tracer")
def vjp3_static_nondiff_argument():
    jax.config.update("jax_custom_vjp3", True)
    f = jax.custom_vjp(lambda n, x: n * x, nondiff_argnums=(0,))
    f.defvjp(lambda n, x: (n * x, None), lambda n, _, g: (n * g,))
    jitted = jax.jit(f, static_argnums=0)
    return jitted(2.0, X)
