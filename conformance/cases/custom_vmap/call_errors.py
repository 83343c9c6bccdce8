"""Calls that don't fit the signature of a custom_vmap function."""

import jax.numpy as jnp
from jax.custom_batching import custom_vmap
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


@rejects("custom_vmap.args_do_not_bind")
def unknown_keyword():
    f = custom_vmap(lambda x: 2 * x)
    f.def_vmap(lambda size, batched, x: (2 * x, True))
    f(y=X)


@accepts(fixes="custom_vmap.args_do_not_bind")
def known_keyword():
    f = custom_vmap(lambda x: 2 * x)
    f.def_vmap(lambda size, batched, x: (2 * x, True))
    return f(x=X)


@rejects("custom_vmap.args_do_not_bind")
def argument_missing():
    f = custom_vmap(lambda x, y: x * y)
    f.def_vmap(lambda size, batched, x, y: (x * y, True))
    f(X)


@accepts(fixes="custom_vmap.args_do_not_bind")
def all_arguments_given():
    f = custom_vmap(lambda x, y: x * y)
    f.def_vmap(lambda size, batched, x, y: (x * y, True))
    return f(X, X)
