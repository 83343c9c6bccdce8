"""Whether a gradient is weak decides the precision of what it meets next."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

CONVENTION = "promotion"
LOSSES = {
    "pmap": lambda w: jax.pmap(lambda x, w: x * w, in_axes=(0, None))(
        jnp.array([100.0, 201.0]), w
    ).sum(),
    "complex_abs": lambda w: jnp.abs(w * 1j + 2.0),
    "pad": lambda w: jnp.pad(jnp.broadcast_to(w, (2,)), 1).sum(),
    "dot": lambda w: jnp.dot(w, 3.0),
    "scan": lambda w: lax.scan(lambda c, _: (c * w, None), 1.0, length=3)[0],
}


@accepts(each={"loss": LOSSES}, staging=True)
def by_a_python_number(loss):
    return jax.grad(loss)(1.5)


@accepts(each={"part": {"real": jnp.real, "imag": jnp.imag, "abs": jnp.abs}})
def through_a_part_of_a_complex_number(part):
    def f(w):
        return part(w * 1j + 2.0 * w)

    return jax.grad(f)(1.5), jax.jvp(f, (1.5,), (1.0,))[1]


@accepts(each={"reduce": {"psum": jax.lax.psum, "pmax": jax.lax.pmax}}, staging=True)
def collective_of_a_python_number(reduce):
    return jax.pmap(lambda x, w: reduce(w, "i"), "i", in_axes=(0, None))(jnp.ones(2), 1.5)


@accepts(each={"part": {"real": jax.lax.real, "imag": jax.lax.imag, "abs": jax.lax.abs}})
def pulled_back_from_a_part(part):
    return jax.vjp(part, 1.0 + 2j)[1](1.0)
