"""A Python number keeps its precision until an operation consumes it."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

CONVENTION = "promotion"
# Each would wrap around, or cancel, in 32 bits.
USES = {
    "square": (100000, lambda n: n * n / 1e9),
    "difference": (1700000030.0, lambda t: t - 1700000000.0),
    "reciprocal": (0.9999999, lambda b: 1e-7 / (1 - b)),
}


@accepts(each={"use": USES})
def as_a_residual_of_custom_vjp(use):
    number, scale = use
    f = jax.custom_vjp(lambda x, n: x * scale(n))
    f.defvjp(lambda x, n: (f(x, n), n), lambda n, g: (g * scale(n), None))
    return jax.value_and_grad(f)(jnp.float32(1.0), number)


@accepts(each={"use": USES}, config={"jax_custom_jvp3": False})
def as_an_argument_of_custom_jvp(use):
    number, scale = use
    f = jax.custom_jvp(lambda x, n: x * scale(n))
    f.defjvp(lambda p, t: (f(*p), t[0] * scale(p[1])))
    return f(jnp.float32(1.0), number), jax.grad(f)(jnp.float32(1.0), number)


PASSAGES = {
    "jvp": lambda n: jax.jvp(lambda x: n, (1.0,), (1.0,))[0],
    "vjp": lambda n: jax.vjp(lambda x: n, 1.0)[0],
    "aux": lambda n: jax.grad(lambda x: (x, n), has_aux=True)(1.0)[1],
    "vmap": lambda n: jax.vmap(lambda x, n: n, (0, None), None)(jnp.ones(2), n),
}


@accepts(each={"passage": PASSAGES, "use": USES})
def handed_on_by_a_transform(passage, use):
    number, scale = use
    return jnp.float32(scale(passage(number)))


@accepts(staging=True)
def jit_makes_it_an_array():
    n = jax.jit(lambda n: n)(100000)
    return n * n


@accepts(each={"use": USES}, staging=True)
def handed_on_by_a_while_loop(use):
    number, scale = use
    _, same = lax.while_loop(lambda c: c[0] < 2, lambda c: (c[0] + 1, c[1]), (0, number))
    return jnp.float32(scale(same))
