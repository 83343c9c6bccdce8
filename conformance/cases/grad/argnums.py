"""Unusual choices of the arguments to differentiate."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

DERIVATIVES = {"grad": jax.grad, "jacfwd": jax.jacfwd}


def product(x, y):
    return x * y


@rejects("grad.argnums_repeated", names=["product", "0"], each={"derivative": DERIVATIVES})
def one_argument_twice(derivative):
    transformed = derivative(product, (0, 0))
    transformed(jnp.float32(2.0), jnp.float32(3.0))


@accepts(fixes="grad.argnums_repeated", each={"derivative": DERIVATIVES})
def both_arguments_in_reverse_order(derivative):
    transformed = derivative(product, (1, 0))
    return transformed(jnp.float32(2.0), jnp.float32(3.0))


@accepts(quirk="jacrev gives an integer argument zeros of its own dtype, where grad gives float0.")
def jacobian_by_an_integer_argument():
    return jax.jacrev(product, (0, 1), allow_int=True)(jnp.array([0.5, 2.0]), jnp.arange(2))
