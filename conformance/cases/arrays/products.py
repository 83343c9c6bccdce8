"""The shapes that matmul, dot and dot_general give, and their derivatives."""

import math

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

SHAPES = {
    "vector_vector": ((3,), (3,)),
    "matrix_vector": ((2, 3), (3,)),
    "vector_matrix": ((3,), (3, 2)),
    "matrix_matrix": ((2, 3), (3, 4)),
    "stack_vector": ((2, 2, 3), (3,)),
    "vector_stack": ((3,), (2, 3, 2)),
    "matrix_stack": ((4, 3), (2, 3, 2)),
    "stack_stack": ((2, 1, 3), (2, 3, 4)),
    "broadcast_stacks": ((2, 1, 1, 3), (3, 3, 2)),
    "empty_contraction": ((2, 0), (0, 3)),
}


def sample(shape, start):
    """Small integers with no symmetry, so that every product is exact."""
    steps = jnp.arange(start, start + math.prod(shape))
    return (steps * steps % 11 - 4).astype(jnp.float32).reshape(shape)


@accepts(each={"product": {"matmul": jnp.matmul, "dot": jnp.dot}, "shapes": SHAPES})
def value_and_pullback(product, shapes):
    value, pullback = jax.vjp(product, sample(shapes[0], 1), sample(shapes[1], 5))
    return value, pullback(sample(value.shape, 3))


@accepts
def dot_with_a_scalar_multiplies():
    return jnp.dot(2.0, sample((2, 3), 1)), jnp.dot(sample((3,), 1), jnp.array(3))


@accepts(convention="promotion")
def products_promote():
    counts = jnp.array([[1, 2], [3, 5]])
    return counts @ counts, counts @ jnp.array([0.5, -1.0]), counts @ jnp.array([1.0j, 2.0])


@accepts(convention="complex")
def vdot_conjugates_and_outer_flattens():
    z = jnp.array([1.0 + 2.0j, 3.0j])
    return jnp.vdot(z, z + 1), jnp.dot(z, z + 1), jnp.outer(sample((2, 2), 1), sample((3,), 2))


@accepts(
    each={
        "in_axes": {
            "left": (1, None),
            "right": (None, 2),
            "both": (0, 1),
            "both_last": (2, 2),
        }
    }
)
def matmul_mapped_over_inner_axes(in_axes):
    return jax.vmap(jnp.matmul, in_axes)(sample((3, 3, 3), 1), sample((3, 3, 3), 6))


@accepts
def dot_general_with_axes_out_of_order():
    def contract(a, b):
        return lax.dot_general(a, b, (((3, 0), (0, 2)), ((1,), (3,))))

    value, pullback = jax.vjp(contract, sample((2, 3, 2, 4), 1), sample((4, 1, 2, 3), 5))
    return value, pullback(sample(value.shape, 3))


@accepts
def matrix_used_on_both_sides():
    m = sample((3, 3), 1)
    return (
        jax.jvp(lambda a: a @ a.T @ a, (m,), (sample((3, 3), 4),)),
        jax.grad(lambda a: (a @ a)[0, 2])(m),
    )
