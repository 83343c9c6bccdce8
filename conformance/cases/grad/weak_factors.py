"""A contraction does not convert a weak factor, so that factor's gradient is not weak."""

import jax
import jax.numpy as jnp
from tracespec import accepts

CONVENTION = "promotion"
PRODUCTS = {
    "matmul": jnp.matmul,
    "dot": jnp.dot,
    "vdot": jnp.vdot,
    "einsum": lambda a, b: jnp.einsum("ij,jk", a, b),
}


@accepts(each={"product": PRODUCTS})
def weak_factor_beside_a_strong_one(product):
    return jax.value_and_grad(lambda a, b: product(a, b).sum())(jnp.full((2, 2), 0.5), jnp.eye(2))
