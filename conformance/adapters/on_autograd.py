"""Runs cases on HIPS autograd."""

from importlib.metadata import version

import autograd
import autograd.numpy as anp
from tracespec import adapter


def vjp(f: adapter.Function, *x: object) -> object:
    if len(x) != 1:
        return autograd.make_vjp(lambda xs: f(*xs))(x)[::-1]
    # Outside a tuple, where autograd would broadcast a cotangent of the wrong shape.
    pull, y = autograd.make_vjp(f)(*x)
    return y, lambda dy: autograd.builtins.tuple([pull(dy)])


NAMES = {
    "jax.numpy": anp,
    "jax.grad": lambda f, argnums=0: autograd.grad(f, argnums),
    "jax.value_and_grad": lambda f, argnums=0: autograd.value_and_grad(f, argnums),
    "jax.jacrev": lambda f: autograd.jacobian(f),
    "jax.hessian": lambda f: autograd.hessian(f),
    "jax.vjp": vjp,
    "jax.jvp": lambda f, x, dx: autograd.make_jvp(lambda xs: f(*xs))(tuple(x))(tuple(dx)),
    "jax.checkpoint": lambda f: autograd.checkpoint(f),
}

adapter.serve("autograd", version("autograd"), NAMES, array_type=(anp.ndarray, anp.generic))
