"""Under jit, an array made of constants is traced too. NumPy's arrays are not."""

import jax
import jax.numpy as jnp
import numpy as np
from tracespec import accepts, rejects

CONVENTION = "staging"


@rejects(
    "tracer.to_number",
    names=["float32[]"],
    each={
        "make": {
            "array": lambda: jnp.array(2.0),
            "dtype": lambda: jnp.float32(2.0),
            "ones": lambda: jnp.ones(()),
            "full": lambda: jnp.full((), 2.0),
            "from_numpy": lambda: jnp.asarray(np.float32(2.0)),
        }
    },
)
def float_of_a_constant_made_under_jit(make):
    jitted = jax.jit(lambda x: x * float(make()))
    jitted(3.0)


@accepts(fixes="tracer.to_number")
def float_of_a_numpy_constant():
    jitted = jax.jit(lambda x: x * float(np.array(2.0)))
    return jitted(3.0)


@rejects("tracer.boolean_mask", names=["bool[3]"])
def mask_made_under_jit():
    jitted = jax.jit(lambda x: x[jnp.array([True, False, True])])
    jitted(jnp.arange(3.0))


@accepts(fixes="tracer.boolean_mask")
def mask_made_by_numpy():
    jitted = jax.jit(lambda x: x[np.array([True, False, True])])
    return jitted(jnp.arange(3.0))


def weighted(x, weights):
    scale = jax.custom_jvp(lambda v: v * weights)
    scale.defjvp(lambda p, t: (scale(*p), 10.0 * t[0]))
    return scale(x)


@rejects(
    "custom_jvp.closed_over_tracer",
    names=["float32[2]"],
    config={"jax_custom_jvp3": True},
    until="0.11",
)
def body_captures_a_constant_made_under_jit():
    jitted = jax.jit(lambda x: weighted(x, jnp.array([2.0, 3.0])))
    jitted(jnp.ones(2))


@accepts(fixes="custom_jvp.closed_over_tracer", config={"jax_custom_jvp3": True})
def body_captures_a_constant_made_outside():
    weights = jnp.array([2.0, 3.0])
    jitted = jax.jit(lambda x: weighted(x, weights))
    return jitted(jnp.ones(2))


@accepts
def constants_stay_concrete_under_grad_and_vmap():
    def f(x):
        return x * float(jnp.array(2.0))

    return jax.vmap(jax.grad(f))(jnp.ones(2))
