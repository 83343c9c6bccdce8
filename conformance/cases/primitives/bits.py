"""Shifts, counts of bits, and reading the same bits as another dtype."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

CONVENTION = "width"
INTEGERS = {"int8": jnp.int8, "uint16": jnp.uint16, "int32": jnp.int32}


def patterns(dtype):
    return jnp.array([0, 1, 37, -1, -100]).astype(dtype)


def shifts(dtype):
    width = 8 * jnp.dtype(dtype).itemsize
    counts = jnp.array([0, 3, width - 1, width, -1]).astype(dtype)
    functions = (lax.shift_left, lax.shift_right_logical, lax.shift_right_arithmetic)
    return [jax.vmap(f, (None, 0))(patterns(dtype), counts) for f in functions]


@accepts(each={"dtype": INTEGERS})
def shifts_up_to_and_past_the_width(dtype):
    return shifts(dtype)


@accepts(each={"dtype": INTEGERS})
def counts_of_bits(dtype):
    x = patterns(dtype)
    return lax.population_count(x), jax.jit(lax.clz)(x), jnp.bitwise_count(x)


@accepts(config={"jax_enable_x64": True})
def sixty_four_bits():
    return (
        shifts(jnp.int64),
        lax.clz(patterns(jnp.uint64)),
        lax.population_count(patterns(jnp.int64)),
    )


@accepts(convention="promotion")
def numpy_shift_follows_the_sign_of_the_dtype():
    return [
        (jnp.right_shift(patterns(t), 2), jnp.left_shift(patterns(t), True))
        for t in (jnp.int8, jnp.uint8)
    ]


@accepts
def bitwise_functions():
    x = patterns(jnp.int16)
    functions = (lax.bitwise_and, lax.bitwise_or, lax.bitwise_xor, jnp.bitwise_xor, jnp.logical_xor)
    return [f(x, x[::-1]) for f in functions], lax.bitwise_not(x), jnp.invert(x > 0)


@accepts(each={"dtype": {"same_width": jnp.int32, "narrower": jnp.uint8, "half": jnp.uint16}})
def bitcast_and_back(dtype):
    bits = lax.bitcast_convert_type(jnp.array([1.0, -2.5, jnp.inf]), dtype)
    return bits, jax.jit(lambda x: lax.bitcast_convert_type(x, jnp.float32))(bits)


@accepts
def bitcast_mapped_along_the_last_axis():
    x = jnp.arange(6, dtype=jnp.uint16).reshape(2, 3)
    return jax.vmap(lambda v: lax.bitcast_convert_type(v, jnp.uint8), 1)(x)


def pairs_joined_before_mapping():
    return lax.bitcast_convert_type(jnp.arange(6, dtype=jnp.uint16).reshape(2, 3).T, jnp.uint32)


@accepts(
    deviation="JAX joins the elements of the batch in place of those of each pair",
    witness=pairs_joined_before_mapping,
)
def widening_bitcast_mapped_along_the_last_axis():
    x = jnp.arange(6, dtype=jnp.uint16).reshape(2, 3)
    return jax.vmap(lambda v: lax.bitcast_convert_type(v, jnp.uint32), 1)(x)


@accepts(convention="integers")
def no_derivative_passes_through_bits():
    def f(x):
        return x * lax.bitcast_convert_type(lax.bitcast_convert_type(x, jnp.int32), jnp.float32)

    return jax.grad(f)(3.0), jax.grad(lambda x: x * lax.bitcast_convert_type(x, jnp.float32))(3.0)
