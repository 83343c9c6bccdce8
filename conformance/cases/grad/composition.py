"""Transforms of transforms, in every order."""

import jax
import jax.numpy as jnp
from tracespec import accepts


# Each wrapper turns a function from 2-vectors to 2-vectors into another, so they nest freely.
def through_jvp(f):
    return lambda x: sum(jax.jvp(f, (x,), (x[::-1],)))


def through_linearize(f):
    def wrapped(x):
        value, push = jax.linearize(f, x)
        return value + 0.5 * push(x + 1.0)

    return wrapped


def through_grad(f):
    return jax.grad(lambda x: f(x) @ jnp.array([1.0, 0.25]))


def through_vmap(f):
    return lambda x: jax.vmap(f, 1, 1)(x[:, None] * jnp.array([1.0, 0.5, 0.75])) @ (jnp.ones(3) / 4)


TRANSFORMS = {
    "jit": jax.jit,
    "jvp": through_jvp,
    "linearize": through_linearize,
    "grad": through_grad,
    "vmap": through_vmap,
}


def coupled(x):
    return jnp.exp(x * x[0] / 4.0) + x[::-1] ** 3


@accepts(each={"outer": TRANSFORMS, "middle": TRANSFORMS})
def three_deep(outer, middle):
    x = jnp.array([0.5, 1.25])
    return {name: outer(middle(inner(coupled)))(x) for name, inner in TRANSFORMS.items()}


@accepts(each={"outer": TRANSFORMS, "inner": TRANSFORMS})
def inner_function_captures_the_outer_argument(outer, inner):
    def f(w):
        return inner(lambda x: coupled(x) * w + w[1] ** 2)(0.5 * w + 0.25)

    return outer(f)(jnp.array([0.5, 1.25]))
