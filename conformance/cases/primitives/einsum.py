"""einsum, and the products that it generalises."""

import math

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

# The subscripts, then the shape of each operand.
EQUATIONS = {
    "matrix_product": ("ij,jk->ki", (2, 3), (3, 2)),
    "implicit_result_is_sorted": ("kj,ja", (2, 3), (3, 1)),
    "batch_axis_in_the_middle": ("ibj, jb -> bi", (1, 2, 3), (3, 2)),
    "axis_summed_in_one_operand": ("ij,k->ki", (2, 3), (2,)),
    "trace": ("ii", (3, 3)),
    "diagonal_and_product": ("iji,j->i", (2, 3, 2), (3,)),
    "permutation": ("ijk->kij", (2, 1, 3)),
    "three_operands": ("i,ij,ij->j", (2,), (2, 3), (2, 3)),
    "scalar_operand": (",i->i", (), (3,)),
    "ellipses_broadcast": ("...i,...i->...", (2, 1, 3), (2, 3)),
    "implicit_ellipsis": ("i...,i", (2, 3), (2,)),
    "named_axis_of_size_one": ("ij,ij->i", (2, 3), (1, 3)),
    "empty_contraction": ("ij,jk->ik", (2, 0), (0, 3)),
}
PRODUCTS = {"dot": jnp.dot, "vdot": jnp.vdot, "matmul": jnp.matmul, "outer": jnp.outer}


def sample(shape, start):
    """Small integers with no symmetry, so that every product is exact."""
    steps = jnp.arange(start, start + math.prod(shape))
    return (steps * steps % 11 - 4).astype(jnp.float32).reshape(shape)


@accepts(each={"equation": EQUATIONS})
def value_derivatives_and_map(equation):
    def f(*operands):
        return jnp.einsum(equation[0], *operands)

    operands = [sample(shape, 1 + 2 * k) for k, shape in enumerate(equation[1:])]
    value, pullback = jax.vjp(f, *operands)
    mapped = jax.vmap(lambda last: f(*operands[:-1], last), -1)
    return (
        jax.jvp(f, operands, operands),
        pullback(value),
        mapped(jnp.stack([operands[-1], operands[-1] + 1.0], -1)),
    )


@accepts(convention="promotion")
def einsum_promotes_and_does_not_conjugate():
    n, z = jnp.array([2, 3]), jnp.array([1.0 + 2.0j, 3.0j])
    transposed = jax.linear_transpose(lambda v: jnp.einsum("i,j->ji", z, v), z)(jnp.outer(z, n))
    return jnp.einsum("i,i", n, n), jnp.einsum("i,i", z, z), jnp.einsum("i,j", n, z), transposed


@accepts(each={"f": PRODUCTS}, convention="complex")
def product_of_complex_vectors(f):
    z, w = jnp.array([1.0 + 2.0j, 3.0j]), jnp.array([0.5 - 1.0j, 2.0])
    value, pullback = jax.vjp(f, z, w)
    return jax.jvp(f, (z, w), (w, z)), pullback(value), jax.vmap(f, (1, None))(jnp.outer(z, w), w)


@accepts(convention="kinks")
def zero_times_infinity_in_a_product_is_nan():
    m, v = jnp.array([[0.0, 1.0], [2.0, 3.0]]), jnp.array([jnp.inf, 1.0])
    return m @ v, v @ m, jnp.diag(v) @ m, jax.grad(lambda a: (a @ v)[1])(m)


@accepts(
    each={"dtype": {"int8": jnp.int8, "bool": jnp.bool_, "bfloat16": jnp.bfloat16}},
    convention="promotion",
)
def product_keeps_a_narrow_dtype(dtype):
    m = jnp.array([[12, 0], [16, 8]]).astype(dtype)
    return m @ m, jnp.dot(m[1], m[1])


@accepts(each={"in_axes": {"left": (3, None), "right": (None, 0), "both": (1, 2)}})
def dot_general_with_batch_axes_under_vmap(in_axes):
    def contract(a, b):
        return lax.dot_general(a, b, (((0,), (2,)), ((2,), (0,))))

    def operand(axis, start):
        whole = sample((2, 2, 2, 2), start)
        return whole[0] if axis is None else whole

    value, pullback = jax.vjp(
        jax.vmap(contract, in_axes), operand(in_axes[0], 1), operand(in_axes[1], 4)
    )
    return value, pullback(value)


@accepts
def product_large_enough_to_be_blocked():
    a, b = sample((67, 130), 1), sample((130, 35), 5)
    value, pullback = jax.vjp(jnp.matmul, a, b)
    return value[::22, ::17], [g[::33, ::34] for g in pullback(sample((67, 35), 2))]


@accepts
def chain_that_is_too_large_from_left_to_right():
    factor = jnp.ones((40, 40)) / 32
    return jnp.einsum("ia,jb,kc,abc->ijk", factor, factor, factor, jnp.ones((40, 40, 40)))[0, 0, :2]
