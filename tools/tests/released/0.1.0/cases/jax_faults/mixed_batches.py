"""Under vmap, a custom function with one result that has the batch and one that has not."""

import jax
import jax.numpy as jnp
from tracespec import accepts


def body(x, gain):
    return gain * x, 2.0 * x


with_vjp = jax.custom_vjp(body)
with_vjp.defvjp(
    lambda x, gain: (body(x, gain), (x, gain)),
    lambda saved, ct: (10.0 * saved[1] * ct[0] + 3.0 * ct[1], saved[0] * ct[0]),
)
with_jvp = jax.custom_jvp(body)
with_jvp.defjvp(lambda p, t: (with_jvp(*p), (10.0 * p[1] * t[0] + p[0] * t[1], 3.0 * t[0])))
KINDS = {"vjp": with_vjp, "jvp": with_jvp}


def gains():
    return jnp.array([0.5, 1.5, 4.0])


def mapped(f):
    return lambda x: jax.vmap(f, in_axes=(None, 0), out_axes=(0, None))(x, gains())


@accepts(each={"f": KINDS})
def the_second_result_stays_unbatched_under_jit(f):
    return jax.jit(mapped(f))(jnp.float32(2.0))


def gradient_of_a_loop(f):
    return jax.grad(lambda x: sum(f(x, gain)[0] for gain in gains()) + f(x, 1.0)[1])(
        jnp.float32(2.0)
    )


@accepts(
    each={"f": KINDS},
    deviation="JAX counts the unbatched result's cotangent once for each element of the batch.",
    witness=gradient_of_a_loop,
    config={"jax_custom_jvp3": True},
)
def gradient_through_both_results(f):
    return jax.grad(lambda x: sum(y.sum() for y in mapped(f)(x)))(jnp.float32(2.0))
