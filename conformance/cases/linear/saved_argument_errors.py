"""Mistakes in what a pullback is told to save or to add to, and in linear_call."""

import jax
import jax.numpy as jnp
from jax.custom_derivatives import linear_call
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


def total(x):
    return jnp.sum(x * x)


@rejects("vjp.residual_not_restored")
def unsaved_argument_never_restored():
    _, pullback = jax.vjp(lambda x: x * x, X, saveable_args=False)
    pullback(X)


@accepts(fixes="vjp.residual_not_restored")
def unsaved_argument_restored():
    _, pullback = jax.vjp(lambda x: x * x, X, saveable_args=False)
    pullback.args_res = [X]
    return pullback(X)


@rejects("vjp.residual_not_restored")
def second_factor_not_saved():
    _, pullback = jax.vjp(lambda x, y: x * y, X, 2 * X, saveable_args=(True, False))
    pullback(X)


@accepts(fixes="vjp.residual_not_restored")
def both_factors_saved():
    _, pullback = jax.vjp(lambda x, y: x * y, X, 2 * X, saveable_args=(True, True))
    return pullback(X)


@rejects("vjp.saveable_args_not_prefix")
def saveable_args_holds_an_int():
    _, pullback = jax.vjp(total, X, saveable_args=(1,))
    pullback(1.0)


@accepts(fixes="vjp.saveable_args_not_prefix")
def saveable_args_holds_a_bool():
    _, pullback = jax.vjp(total, X, saveable_args=(True,))
    return pullback(1.0)


@rejects("vjp.saveable_args_not_prefix")
def saveable_args_too_deep():
    _, pullback = jax.vjp(total, X, saveable_args=((True,),))
    pullback(1.0)


@accepts(fixes="vjp.saveable_args_not_prefix")
def saveable_args_flat():
    _, pullback = jax.vjp(total, X, saveable_args=(True,))
    return pullback(1.0)


@rejects("vjp.saveable_args_not_prefix")
def saveable_args_too_long():
    _, pullback = jax.vjp(total, X, saveable_args=(True, True))
    pullback(1.0)


@accepts(fixes="vjp.saveable_args_not_prefix")
def saveable_args_one_each():
    _, pullback = jax.vjp(total, X, saveable_args=(True,))
    return pullback(1.0)


@rejects("linear_call.transpose_tree")
def transpose_wraps_its_result():
    pullback = jax.linear_transpose(
        lambda x: linear_call(lambda r, x: r * x, lambda r, g: (r * g,), 2.0, x), X
    )
    pullback(X)


@accepts(fixes="linear_call.transpose_tree")
def transpose_returns_it_bare():
    pullback = jax.linear_transpose(
        lambda x: linear_call(lambda r, x: r * x, lambda r, g: r * g, 2.0, x), X
    )
    return pullback(X)


@rejects("linear_call.transpose_tree")
def transpose_returns_one_of_two():
    pullback = jax.linear_transpose(
        lambda x: linear_call(lambda r, p: p[0] + p[1], lambda r, g: g, (), (x, x)), X
    )
    pullback(X)


@accepts(fixes="linear_call.transpose_tree")
def transpose_returns_both():
    pullback = jax.linear_transpose(
        lambda x: linear_call(lambda r, p: p[0] + p[1], lambda r, g: (g, g), (), (x, x)), X
    )
    return pullback(X)
