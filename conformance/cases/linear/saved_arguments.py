"""Pullbacks that are told not to keep some arguments, and derivatives in two compiled halves."""

import jax
import jax.numpy as jnp
from tracespec import accepts

X = jnp.array([1.0, 2.0, 3.0])
W = jnp.arange(6.0).reshape(3, 2)


def layer(x, w):
    return jnp.tanh(0.1 * x) @ w


@accepts(each={"call": {"eager": lambda f, g: f(g), "jit": jax.jit(lambda f, g: f(g))}})
def weights_put_back(call):
    y, pullback = jax.vjp(layer, X, W, saveable_args=(True, False))
    pullback.args_res[1] = W
    return call(pullback, y)


@accepts()
def other_weights_put_back():
    y, pullback = jax.vjp(layer, X, W, saveable_args=(True, False))
    pullback.args_res[1] = -2 * W
    return pullback(y)


@accepts(staging=True)
def what_each_argument_becomes():
    _, pullback = jax.vjp(
        lambda x, y, z: x * y + z, X, 2 * X, 3 * X, saveable_args=(True, False, False)
    )
    return pullback.args_res[0], [type(each).__name__ for each in pullback.args_res[1:]]


@accepts()
def unneeded_argument_is_not_missed():
    _, pullback = jax.vjp(lambda x: 2 * jnp.sin(x + 1), X, saveable_args=False)
    return pullback(X)


@accepts(staging=True)
def tuple_stands_for_a_dict():
    params = {"a": X, "b": 2 * X}
    _, pullback = jax.vjp(lambda p: p["a"] * p["b"], params, saveable_args=((True, False),))
    pullback.args_res[0] = (X, 5 * X)
    return pullback(X)


@accepts(each={"argnums": {"one": 1, "both": (0, 1), "swapped": (1, 0)}})
def two_halves(argnums):
    fwd, bwd = jax.fwd_and_bwd(layer, argnums)
    y, residuals = fwd(X, W)
    return y, bwd(residuals, y)


@accepts()
def two_halves_with_aux():
    fwd, bwd = jax.fwd_and_bwd(lambda x: (jnp.sin(x), x.sum()), 0, has_aux=True, jitted=False)
    y, residuals, aux = fwd(X)
    return aux, bwd(residuals, y)
