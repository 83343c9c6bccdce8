"""One transform of one operation: what a library tries once `grad` is right."""

import jax
import jax.numpy as jnp
from tracespec import accepts

OPERATIONS = {
    "add": lambda x, y: x + y,
    "subtract": lambda x, y: x - y,
    "multiply": lambda x, y: x * y,
    "divide": lambda x, y: x / y,
    "negative": lambda x, y: -x,
    "sin": lambda x, y: jnp.sin(x),
    "cos": lambda x, y: jnp.cos(x),
    "exp": lambda x, y: jnp.exp(x),
    "log": lambda x, y: jnp.log(x),
    "sum": lambda x, y: jnp.sum(x),
}


def operands():
    return jnp.array([0.25, 0.75, 1.5]), jnp.array([2.0, -4.0, 0.5])


@accepts(each={"f": OPERATIONS})
def under_jvp(f):
    return jax.jvp(f, operands(), (jnp.array([1.0, 2.0, -1.0]), jnp.array([0.5, 3.0, 8.0])))


@accepts(each={"f": OPERATIONS})
def under_vjp(f):
    value, pullback = jax.vjp(f, *operands())
    return pullback(value + 1.0)


@accepts(each={"f": OPERATIONS})
def under_vmap(f):
    return jax.vmap(f)(jnp.array([[0.25, 0.75, 1.5], [2.0, 3.0, 0.5]]), jnp.array([2.0, -4.0]))


@accepts(each={"f": OPERATIONS})
def under_jit(f):
    return jax.jit(f)(*operands())


@accepts(each={"f": OPERATIONS}, config={"jax_enable_x64": True})
def gradient_in_double_precision(f):
    x, y = jnp.array([0.1, 0.7, 1.3]), jnp.array([2.1, -4.3, 0.3])
    return jax.grad(lambda x: jnp.sum(f(x, y) * x))(x)
