"""Default dtypes, weak types and promotion."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts

CONVENTION = "promotion"
DTYPES = {
    "bool": jnp.bool_,
    "int8": jnp.int8,
    "int32": jnp.int32,
    "uint32": jnp.uint32,
    "float16": jnp.float16,
    "bfloat16": jnp.bfloat16,
    "float32": jnp.float32,
    "complex64": jnp.complex64,
}


def defaults():
    return {
        "scalars": [jnp.array(True), jnp.array(2), jnp.array(2.5), jnp.array(2.5j)],
        "lists": [jnp.array([2, 3]), jnp.array([2, 3.5]), jnp.array([True, 2])],
        "ranges": [jnp.arange(2), jnp.arange(2.0), jnp.linspace(0, 1, 3)],
        "filled": [jnp.zeros(2), jnp.full(2, 7), jnp.full(2, 7.0), jnp.eye(2)],
        "numpy": [jnp.asarray(np.arange(2)), jnp.asarray(np.ones(2))],
    }


@accepts
def default_dtypes():
    return defaults()


@accepts(config={"jax_enable_x64": True})
def default_dtypes_with_64_bit_types():
    return defaults()


@accepts(each={"dtype": DTYPES})
def product_with_every_other_dtype(dtype):
    x = jnp.array([3, 0]).astype(dtype)
    return {name: x * jnp.array([2, 5]).astype(other) for name, other in DTYPES.items()}


@accepts(each={"dtype": DTYPES})
def python_scalars_take_the_width_of_the_array(dtype):
    x = jnp.array([3, 0]).astype(dtype)
    return x + True, x + 2, x + 2.5, x + 2.5j


@accepts(config={"jax_enable_x64": True})
def promotion_with_64_bit_types():
    narrow = jnp.array([3, 4], jnp.int32)
    return (
        narrow + jnp.array([1, 2], jnp.uint32),
        narrow * 2.5,
        narrow / 2,
        jnp.arange(2) * jnp.ones(2, jnp.float16),
        jnp.ones(2) * jnp.ones(2, jnp.complex64),
        narrow.sum(),
    )


@accepts
def weakness_survives_arithmetic_but_not_a_conversion():
    weak, half = jnp.array(1.5), jnp.ones(2, jnp.float16)
    return (
        jnp.sin(weak) * 2,
        (weak + weak) * half,
        weak.astype(jnp.float32) * half,
        jnp.array([1.5]) * half,
        jnp.zeros_like(weak),
        jnp.broadcast_to(weak, (2,)),
    )


@accepts
def numpy_operands_are_never_weak():
    half = jnp.ones(2, jnp.float16)
    return half * np.array(1.5), half * np.float32(1.5), jnp.ones(2, jnp.int8) + np.arange(2)


@accepts
def integers_become_floats_only_where_needed():
    n = jnp.array([7, -7])
    return n / 2, n // 2, n % 3, n**2, jnp.abs(n), jnp.exp(n - 6), jnp.mean(n), lax.div(n, 2)


@accepts(each={"dtype": {"bool": jnp.bool_, "int8": jnp.int8, "float16": jnp.float16}})
def reductions_of_narrow_dtypes(dtype):
    x = jnp.array([100, 0, 100, 100]).astype(dtype)
    return x.sum(), x.max(), x.mean(), jnp.argmin(x)


@accepts
def where_promotes_its_branches():
    mask = jnp.array([True, False])
    return (
        jnp.where(mask, 1, 2.5),
        jnp.where(mask, jnp.ones(2, jnp.float16), 2.5),
        jnp.where(mask, jnp.array([3, 4]), jnp.array([0.5, 1.5])),
    )


@accepts
def joining_promotes_every_piece():
    pieces = [jnp.array([True]), jnp.array([2], jnp.int8), jnp.array([0.5], jnp.float16)]
    return jnp.concatenate(pieces), jnp.stack(pieces[:2])


@accepts
def conversions_truncate_wrap_and_round():
    x = jnp.array([-1.7, 0.0, 2.9])
    return (
        x.astype(jnp.int32),
        x.astype(jnp.bool_),
        jnp.array([127, 128, 300]).astype(jnp.int8),
        jnp.array([257.0, 259.0]).astype(jnp.bfloat16).astype(jnp.int32),
        jnp.array([2049.0, 70000.0]).astype(jnp.float16),
    )


@accepts(each={"outer": {"jit": jax.jit, "vmap": jax.vmap, "pmap": jax.pmap}})
def python_scalars_stay_weak_inside_a_transform(outer):
    return outer(lambda x: (0.5 * x + 1, x > 1.5))(jnp.array([1.0, 2.0], jnp.bfloat16))


@accepts
def gradient_has_the_dtype_of_its_argument():
    def loss(half, brain, single):
        return jnp.sum(half * single + brain * single * single)

    arguments = jnp.ones(2, jnp.float16), jnp.ones(2, jnp.bfloat16), jnp.array([1.5, -2.0])
    return jax.grad(loss, argnums=(0, 1, 2))(*arguments)
