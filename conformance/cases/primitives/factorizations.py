"""qr, eigh and svd, through quantities that do not depend on the signs of their vectors."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

X64 = {"jax_enable_x64": True}
SHAPES = {"square": (3, 3), "tall": (4, 2), "wide": (2, 4)}


def matrix(rows, columns):
    noise = jnp.sin(jnp.arange(1.0, rows * columns + 1) ** 2).reshape(rows, columns)
    return noise / 2 + jnp.eye(rows, columns) * jnp.arange(1.0, columns + 1)


def complex_matrix(rows, columns):
    return matrix(rows, columns) + 0.5j * jnp.cos(3 * matrix(rows, columns))


def qr(a):
    q, r = jnp.linalg.qr(a)
    signs = jnp.sign(jnp.diagonal(r).real)
    return q * signs, r * signs[:, None]


def eigh(a):
    values, vectors = jnp.linalg.eigh(a)
    return values, jnp.outer(vectors[:, 0], vectors[:, 0].conj())


def svd(a):
    u, s, vh = jnp.linalg.svd(a, full_matrices=False)
    return s, jnp.outer(u[:, 0], vh[0]), u @ vh


def both_modes(f, a):
    value, pullback = jax.vjp(f, a)
    return jax.jvp(f, (a,), (jnp.cos(a),)), pullback(jax.tree.map(jnp.cos, value))


@accepts(each={"f": {"qr": qr, "svd": svd}, "shape": SHAPES}, config=X64)
def rectangular(f, shape):
    return both_modes(f, matrix(*shape))


@accepts(each={"f": {"qr": qr, "svd": svd}, "shape": SHAPES}, config=X64, convention="complex")
def complex_rectangular(f, shape):
    return both_modes(f, complex_matrix(*shape))


@accepts(
    each={"make": {"real": matrix, "complex": complex_matrix}},
    config=X64,
    convention={"complex": "complex"},
)
def eigh_of_the_symmetric_part(make):
    return both_modes(eigh, make(3, 3))


@accepts(each={"f": {"qr": qr, "eigh": eigh, "svd": svd}})
def single_precision(f):
    return f(matrix(3, 3))


@accepts(each={"f": {"qr": qr, "eigh": eigh, "svd": svd}}, config=X64)
def mapped_along_each_axis(f):
    pair = [matrix(3, 3), matrix(3, 3).T + 0.25]
    return [jax.jit(jax.vmap(f, axis))(jnp.stack(pair, axis)) for axis in range(3)]


@accepts(each={"f": {"qr": qr, "eigh": eigh, "svd": svd}}, config=X64)
def second_derivatives(f):
    def loss(v):
        return sum(jnp.sum(jnp.sin(x)) for x in f(matrix(3, 3) + jnp.outer(v, v[::-1])))

    v = jnp.array([0.25, -0.5, 0.125])
    return jax.hessian(loss)(v), jax.jacrev(jax.grad(loss))(v)


@accepts(config=X64)
def complete_qr_spans_the_rest_of_the_space():
    def f(a):
        q, r = jnp.linalg.qr(a, mode="complete")
        return q[:, 2:] @ q[:, 2:].T, r * r

    return both_modes(f, matrix(4, 2))


@accepts(each={"triangle": {"lower": "L", "upper": "U"}}, convention="api")
def eigh_may_read_one_triangle(triangle):
    return jnp.linalg.eigvalsh(complex_matrix(3, 3), triangle, symmetrize_input=False)


@accepts(convention="kinks")
def repeated_values_still_have_a_smooth_sum():
    return (
        jax.grad(lambda a: jnp.sum(jnp.linalg.eigvalsh(a) ** 2))(jnp.eye(3)),
        jax.grad(lambda a: jnp.sum(jnp.linalg.svd(a, compute_uv=False) ** 2))(jnp.eye(3, 2)),
    )


@accepts(each={"shape": {"tall": (2, 4, 3), "no_columns": (3, 0), "no_matrices": (0, 2, 3)}})
def shapes_of_the_factors(shape):
    a = jnp.ones(shape)
    factors = [
        jnp.linalg.qr(a),
        jnp.linalg.qr(a, "complete"),
        [jnp.linalg.qr(a, "r")],
        jnp.linalg.svd(a),
    ]
    return [[x.shape for x in group] for group in factors]


@rejects("linalg.full_svd_derivative", each={"shape": {"tall": (4, 2), "wide": (2, 4)}})
def derivative_of_a_full_svd(shape):
    gradient = jax.grad(lambda a: jnp.linalg.svd(a).S.sum())
    gradient(matrix(*shape))


@accepts(fixes="linalg.full_svd_derivative")
def derivative_of_a_reduced_svd():
    gradient = jax.grad(lambda a: jnp.linalg.svd(a, full_matrices=False).S.sum())
    return gradient(matrix(4, 2))


@accepts(convention="promotion")
def weak_matrix_has_weak_factors():
    a = jnp.where(jnp.eye(2) > 0, 3.0, 1.0)
    return jnp.linalg.cholesky(a), jnp.linalg.eigvalsh(a), jnp.linalg.svdvals(a), jnp.linalg.det(a)
