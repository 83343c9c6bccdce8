"""linear_call: a linear function whose transpose the user gives."""

import jax
import jax.numpy as jnp
from jax.custom_derivatives import linear_call
from tracespec import accepts

X = jnp.array([1.0, 2.0, 3.0])
W = jnp.array([0.5, -1.0, 4.0])


def scaled(x):
    """The transpose is not the true one, so a result shows which of the two was used."""
    return linear_call(lambda w, x: w * x, lambda w, g: 10 * w * g, W, x)


def transposed(f):
    return lambda x: jax.linear_transpose(f, X)(x)[0]


@accepts(
    each={
        "use": {
            "call": lambda f: f,
            "jit": jax.jit,
            "jvp": lambda f: lambda x: jax.jvp(f, (x,), (2 * x,)),
            "grad": lambda f: jax.grad(lambda x: jnp.sum(f(x) ** 2)),
            "transposed": transposed,
            "transposed_twice": lambda f: transposed(transposed(f)),
            "jit_transposed": lambda f: transposed(jax.jit(f)),
        }
    }
)
def scaling(use):
    return use(scaled)(X)


@accepts()
def trees_on_both_sides():
    def f(pair):
        return linear_call(
            lambda r, p: {"sum": r["a"] * p[0] + p[1], "first": p[0]},
            lambda r, g: (r["a"] * g["sum"] + g["first"], 2 * g["sum"]),
            {"a": W},
            pair,
        )

    return jax.linear_transpose(f, (X, X))({"sum": X, "first": W})


@accepts()
def unused_result_gets_zeros():
    def f(x):
        return linear_call(lambda _, x: (x, 2 * x), lambda _, g: 3 * g[0] + 5 * g[1], (), x)[1]

    return transposed(f)(X)
