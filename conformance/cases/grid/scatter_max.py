"""The grid of scatter_max. `tools/grid` wrote it from conformance/grid/table."""

import jax
import jax.numpy as jnp
from tracespec import accepts


def nested(shape, entry, n):
    if len(shape) == 1:
        return [entry(n * shape[0] + i) for i in range(shape[0])]
    return [nested(shape[1:], entry, n * shape[0] + i) for i in range(shape[0])]


def array(shape, entry, seed):
    if 0 in shape:
        return jnp.zeros(shape)
    return jnp.array(nested(shape, entry, seed) if shape else entry(seed), jnp.float32)


def floats(shape, seed):
    """Between -1 and 1, with no zero and no two alike."""
    return array(shape, lambda n: (pow(17, n + 577 * seed, 8191) - 4095.5) / 4096, seed)


def halves(shape, seed):
    """From -1 to 1 in steps of a half. Any two start with a tie at zero."""
    twice = [0, 2, 2, 0, -1, 1, -2, 1, 2, -1, -2, 0, 1, -1, 2, -2, 1]
    return array(shape, lambda n: twice[n * seed % 17] / 2, 0)


def integers(shape, seed, low, high):
    """They count down along each axis, and wrap around."""

    def lists(shape, n):
        if not shape:
            return low + -n % (high - low)
        return [lists(shape[1:], n + i) for i in range(shape[0])]

    return jnp.array(lists(shape, seed), jnp.int32)


def rows(x, i, u):
    return x.at[i].max(u)


def columns(x, i, u):
    return x.at[:, i].max(u)


def one_stretched(x, i, u):
    return x.at[1:, i].max(u)


def repeated(x, i, u):
    return x.at[i].max(u)


def ties(x, i, u):
    return x.at[i].max(u)


@accepts
def rows__plain():
    return rows(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__vmap_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(rows, (0, 0, 0))(x, i, u)

    return mapped(floats((2, 3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__vmap_x1_i1_u1():
    def mapped(x, i, u):
        return jax.vmap(rows, (1, 1, 1))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__vmap_x2_i1_u2():
    def mapped(x, i, u):
        return jax.vmap(rows, (2, 1, 2))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__vmap_x2_i0_u2():
    def mapped(x, i, u):
        return jax.vmap(rows, (2, 0, 2))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__vmap_of_one_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(rows, (0, 0, 0))(x, i, u)

    return mapped(floats((1, 3, 2), 1), integers((1, 2), 2, -1, 2), floats((1, 2, 2), 3))


@accepts
def rows__jvp_xu():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: rows(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__vjp_xu():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: rows(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__plain():
    return columns(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__vmap_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(columns, (0, 0, 0))(x, i, u)

    return mapped(floats((2, 2, 3), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__vmap_x1_i1_u1():
    def mapped(x, i, u):
        return jax.vmap(columns, (1, 1, 1))(x, i, u)

    return mapped(floats((2, 2, 3), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__vmap_x2_i1_u2():
    def mapped(x, i, u):
        return jax.vmap(columns, (2, 1, 2))(x, i, u)

    return mapped(floats((2, 3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__vmap_x2_i0_u2():
    def mapped(x, i, u):
        return jax.vmap(columns, (2, 0, 2))(x, i, u)

    return mapped(floats((2, 3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__vmap_of_one_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(columns, (0, 0, 0))(x, i, u)

    return mapped(floats((1, 2, 3), 1), integers((1, 2), 2, -1, 2), floats((1, 2, 2), 3))


@accepts
def columns__jvp_xu():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: columns(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__vjp_xu():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: columns(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__plain():
    return one_stretched(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def one_stretched__vmap_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(one_stretched, (0, 0, 0))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((2,), 2, -1, 2), floats((2,), 3))


@accepts
def one_stretched__vmap_x1_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(one_stretched, (1, 0, 0))(x, i, u)

    return mapped(floats((3, 2, 3), 1), integers((2,), 2, -1, 2), floats((2,), 3))


@accepts
def one_stretched__vmap_x2_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(one_stretched, (2, 0, 0))(x, i, u)

    return mapped(floats((3, 3, 2), 1), integers((2,), 2, -1, 2), floats((2,), 3))


@accepts
def one_stretched__vmap_of_one_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(one_stretched, (0, 0, 0))(x, i, u)

    return mapped(floats((1, 3, 3), 1), integers((1,), 2, -1, 2), floats((1,), 3))


@accepts
def one_stretched__jvp_xu():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: one_stretched(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def one_stretched__vjp_xu():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: one_stretched(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def repeated__plain():
    return repeated(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__vmap_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(repeated, (0, 0, 0))(x, i, u)

    return mapped(floats((2, 3), 1), integers((2, 4), 2, 0, 2), floats((2, 4), 3))


@accepts
def repeated__vmap_x1_i1_u1():
    def mapped(x, i, u):
        return jax.vmap(repeated, (1, 1, 1))(x, i, u)

    return mapped(floats((3, 2), 1), integers((4, 2), 2, 0, 2), floats((4, 2), 3))


@accepts
def repeated__vmap_x1_i0_u1():
    def mapped(x, i, u):
        return jax.vmap(repeated, (1, 0, 1))(x, i, u)

    return mapped(floats((3, 2), 1), integers((2, 4), 2, 0, 2), floats((4, 2), 3))


@accepts
def repeated__vmap_of_one_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(repeated, (0, 0, 0))(x, i, u)

    return mapped(floats((1, 3), 1), integers((1, 4), 2, 0, 2), floats((1, 4), 3))


@accepts
def repeated__jvp_xu():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: repeated(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__vjp_xu():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: repeated(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def ties__plain():
    return ties(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def ties__vmap_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(ties, (0, 0, 0))(x, i, u)

    return mapped(halves((2, 3), 1), integers((2, 4), 2, 0, 2), halves((2, 4), 3))


@accepts
def ties__vmap_x1_i1_u1():
    def mapped(x, i, u):
        return jax.vmap(ties, (1, 1, 1))(x, i, u)

    return mapped(halves((3, 2), 1), integers((4, 2), 2, 0, 2), halves((4, 2), 3))


@accepts
def ties__vmap_x1_i0_u1():
    def mapped(x, i, u):
        return jax.vmap(ties, (1, 0, 1))(x, i, u)

    return mapped(halves((3, 2), 1), integers((2, 4), 2, 0, 2), halves((4, 2), 3))


@accepts
def ties__vmap_of_one_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(ties, (0, 0, 0))(x, i, u)

    return mapped(halves((1, 3), 1), integers((1, 4), 2, 0, 2), halves((1, 4), 3))


@accepts(convention="kinks")
def ties__jvp_xu():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: ties(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts(convention="kinks")
def ties__vjp_xu():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: ties(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def rows__vmap_x2():
    def mapped(x, i, u):
        return jax.vmap(rows, (2, None, None))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__vmap_x0():
    def mapped(x, i, u):
        return jax.vmap(columns, (0, None, None))(x, i, u)

    return mapped(floats((2, 2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__vmap_x2():
    def mapped(x, i, u):
        return jax.vmap(one_stretched, (2, None, None))(x, i, u)

    return mapped(floats((3, 3, 2), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def repeated__vmap_x1():
    def mapped(x, i, u):
        return jax.vmap(repeated, (1, None, None))(x, i, u)

    return mapped(floats((3, 2), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def ties__vmap_x1():
    def mapped(x, i, u):
        return jax.vmap(ties, (1, None, None))(x, i, u)

    return mapped(halves((3, 2), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def rows__vmap_i1():
    def mapped(x, i, u):
        return jax.vmap(rows, (None, 1, None))(x, i, u)

    return mapped(floats((3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__vmap_i1():
    def mapped(x, i, u):
        return jax.vmap(columns, (None, 1, None))(x, i, u)

    return mapped(floats((2, 3), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__vmap_i0():
    def mapped(x, i, u):
        return jax.vmap(one_stretched, (None, 0, None))(x, i, u)

    return mapped(floats((3, 3), 1), integers((2,), 2, -1, 2), floats((), 3))


@accepts
def repeated__vmap_i1():
    def mapped(x, i, u):
        return jax.vmap(repeated, (None, 1, None))(x, i, u)

    return mapped(floats((3,), 1), integers((4, 2), 2, 0, 2), floats((4,), 3))


@accepts
def ties__vmap_i0():
    def mapped(x, i, u):
        return jax.vmap(ties, (None, 0, None))(x, i, u)

    return mapped(halves((3,), 1), integers((2, 4), 2, 0, 2), halves((4,), 3))


@accepts
def rows__vmap_u2():
    def mapped(x, i, u):
        return jax.vmap(rows, (None, None, 2))(x, i, u)

    return mapped(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__vmap_u1():
    def mapped(x, i, u):
        return jax.vmap(columns, (None, None, 1))(x, i, u)

    return mapped(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def one_stretched__vmap_u0():
    def mapped(x, i, u):
        return jax.vmap(one_stretched, (None, None, 0))(x, i, u)

    return mapped(floats((3, 3), 1), integers((), 2, -1, 2), floats((2,), 3))


@accepts
def repeated__vmap_u1():
    def mapped(x, i, u):
        return jax.vmap(repeated, (None, None, 1))(x, i, u)

    return mapped(floats((3,), 1), integers((4,), 2, 0, 2), floats((4, 2), 3))


@accepts
def ties__vmap_u1():
    def mapped(x, i, u):
        return jax.vmap(ties, (None, None, 1))(x, i, u)

    return mapped(halves((3,), 1), integers((4,), 2, 0, 2), halves((4, 2), 3))


@accepts
def rows__vmap_x2_i0():
    def mapped(x, i, u):
        return jax.vmap(rows, (2, 0, None))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__vmap_x1_i1():
    def mapped(x, i, u):
        return jax.vmap(columns, (1, 1, None))(x, i, u)

    return mapped(floats((2, 2, 3), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__vmap_x0_i0():
    def mapped(x, i, u):
        return jax.vmap(one_stretched, (0, 0, None))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((2,), 2, -1, 2), floats((), 3))


@accepts
def repeated__vmap_x0_i0():
    def mapped(x, i, u):
        return jax.vmap(repeated, (0, 0, None))(x, i, u)

    return mapped(floats((2, 3), 1), integers((2, 4), 2, 0, 2), floats((4,), 3))


@accepts
def ties__vmap_x1_i1():
    def mapped(x, i, u):
        return jax.vmap(ties, (1, 1, None))(x, i, u)

    return mapped(halves((3, 2), 1), integers((4, 2), 2, 0, 2), halves((4,), 3))


@accepts
def rows__vmap_x2_u0():
    def mapped(x, i, u):
        return jax.vmap(rows, (2, None, 0))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2,), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__vmap_x1_u1():
    def mapped(x, i, u):
        return jax.vmap(columns, (1, None, 1))(x, i, u)

    return mapped(floats((2, 2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def one_stretched__vmap_x0_u0():
    def mapped(x, i, u):
        return jax.vmap(one_stretched, (0, None, 0))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((), 2, -1, 2), floats((2,), 3))


@accepts
def repeated__vmap_x1_u0():
    def mapped(x, i, u):
        return jax.vmap(repeated, (1, None, 0))(x, i, u)

    return mapped(floats((3, 2), 1), integers((4,), 2, 0, 2), floats((2, 4), 3))


@accepts
def ties__vmap_x0_u0():
    def mapped(x, i, u):
        return jax.vmap(ties, (0, None, 0))(x, i, u)

    return mapped(halves((2, 3), 1), integers((4,), 2, 0, 2), halves((2, 4), 3))


@accepts
def rows__vmap_i1_u0():
    def mapped(x, i, u):
        return jax.vmap(rows, (None, 1, 0))(x, i, u)

    return mapped(floats((3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__vmap_i1_u1():
    def mapped(x, i, u):
        return jax.vmap(columns, (None, 1, 1))(x, i, u)

    return mapped(floats((2, 3), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def one_stretched__vmap_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(one_stretched, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 3), 1), integers((2,), 2, -1, 2), floats((2,), 3))


@accepts
def repeated__vmap_i1_u1():
    def mapped(x, i, u):
        return jax.vmap(repeated, (None, 1, 1))(x, i, u)

    return mapped(floats((3,), 1), integers((4, 2), 2, 0, 2), floats((4, 2), 3))


@accepts
def ties__vmap_i1_u0():
    def mapped(x, i, u):
        return jax.vmap(ties, (None, 1, 0))(x, i, u)

    return mapped(halves((3,), 1), integers((4, 2), 2, 0, 2), halves((2, 4), 3))


@accepts
def rows__vmap_i1_u0__vmap_x2():
    def inner_map(x, i, u):
        return jax.vmap(rows, (None, 1, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (2, None, None))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2, 3), 2, -1, 2), floats((3, 2, 2), 3))


@accepts
def columns__vmap_i1_u1__vmap_x1():
    def inner_map(x, i, u):
        return jax.vmap(columns, (None, 1, 1))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (1, None, None))(x, i, u)

    return mapped(floats((2, 2, 3), 1), integers((2, 3), 2, -1, 2), floats((2, 3, 2), 3))


@accepts
def one_stretched__vmap_i0_u0__vmap_x0():
    def inner_map(x, i, u):
        return jax.vmap(one_stretched, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (0, None, None))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((3,), 2, -1, 2), floats((3,), 3))


@accepts
def repeated__vmap_i0_u0__vmap_x0():
    def inner_map(x, i, u):
        return jax.vmap(repeated, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (0, None, None))(x, i, u)

    return mapped(floats((2, 3), 1), integers((3, 4), 2, 0, 2), floats((3, 4), 3))


@accepts
def ties__vmap_i1_u1__vmap_x1():
    def inner_map(x, i, u):
        return jax.vmap(ties, (None, 1, 1))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (1, None, None))(x, i, u)

    return mapped(halves((3, 2), 1), integers((4, 3), 2, 0, 2), halves((4, 3), 3))


@accepts
def rows__vmap_x2__vmap_i1_u0():
    def inner_map(x, i, u):
        return jax.vmap(rows, (2, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 1, 0))(x, i, u)

    return mapped(floats((3, 2, 3), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__vmap_x1__vmap_i1_u1():
    def inner_map(x, i, u):
        return jax.vmap(columns, (1, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 1, 1))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def one_stretched__vmap_x0__vmap_i0_u0():
    def inner_map(x, i, u):
        return jax.vmap(one_stretched, (0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 3, 3), 1), integers((2,), 2, -1, 2), floats((2,), 3))


@accepts
def repeated__vmap_x1__vmap_i1_u0():
    def inner_map(x, i, u):
        return jax.vmap(repeated, (1, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 1, 0))(x, i, u)

    return mapped(floats((3, 3), 1), integers((4, 2), 2, 0, 2), floats((2, 4), 3))


@accepts
def ties__vmap_x0__vmap_i0_u0():
    def inner_map(x, i, u):
        return jax.vmap(ties, (0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    return mapped(halves((3, 3), 1), integers((2, 4), 2, 0, 2), halves((2, 4), 3))


@accepts
def rows__vmap_x2_i1():
    def mapped(x, i, u):
        return jax.vmap(rows, (2, 1, None))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__vmap_x2_u2():
    def mapped(x, i, u):
        return jax.vmap(rows, (2, None, 2))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2,), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__vmap_i1_u2():
    def mapped(x, i, u):
        return jax.vmap(rows, (None, 1, 2))(x, i, u)

    return mapped(floats((3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__vmap_i1_u2__vmap_x2():
    def inner_map(x, i, u):
        return jax.vmap(rows, (None, 1, 2))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (2, None, None))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2, 3), 2, -1, 2), floats((2, 2, 3), 3))


@accepts
def rows__vmap_x2__vmap_i1_u2():
    def inner_map(x, i, u):
        return jax.vmap(rows, (2, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 1, 2))(x, i, u)

    return mapped(floats((3, 2, 3), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__transpose_x():
    def pullback(x, i, u):
        cotangent = floats(rows(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: rows(x, i, u), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__transpose_u():
    def pullback(x, i, u):
        cotangent = floats(columns(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda u: columns(x, i, u), (u,), tangents)[1], u)(cotangent)

    return pullback(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__transpose_xu():
    def pullback(x, i, u):
        cotangent = floats(one_stretched(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x, u: one_stretched(x, i, u), (x, u), tangents)[1], x, u)(cotangent)

    return pullback(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def repeated__transpose_u():
    def pullback(x, i, u):
        cotangent = floats(repeated(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda u: repeated(x, i, u), (u,), tangents)[1], u)(cotangent)

    return pullback(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts(convention="kinks")
def ties__transpose_x():
    def pullback(x, i, u):
        cotangent = floats(ties(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: ties(x, i, u), (x,), tangents)[1], x)(cotangent)

    return pullback(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def rows__jvp_of_jvp_u():
    def slope(x, i, u):
        return jax.jvp(lambda u: rows(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__jvp_of_jvp_x():
    def slope(x, i, u):
        return jax.jvp(lambda x: columns(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__jvp_of_jvp_xu():
    def slope(x, i, u):
        return jax.jvp(lambda x, u: one_stretched(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def repeated__jvp_of_jvp_x():
    def slope(x, i, u):
        return jax.jvp(lambda x: repeated(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts(convention="kinks")
def ties__jvp_of_jvp_u():
    def slope(x, i, u):
        return jax.jvp(lambda u: ties(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def rows__jvp_of_vjp_xu():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: rows(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__jvp_of_vjp_u():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: columns(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__jvp_of_vjp_x():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: one_stretched(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def repeated__jvp_of_vjp_x():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: repeated(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts(convention="kinks")
def ties__jvp_of_vjp_u():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: ties(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def rows__vjp_of_jvp_xu():
    def slope(x, i, u):
        return jax.jvp(lambda x, u: rows(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__vjp_of_jvp_u():
    def slope(x, i, u):
        return jax.jvp(lambda u: columns(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__vjp_of_jvp_x():
    def slope(x, i, u):
        return jax.jvp(lambda x: one_stretched(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def repeated__vjp_of_jvp_xu():
    def slope(x, i, u):
        return jax.jvp(lambda x, u: repeated(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts(convention="kinks")
def ties__vjp_of_jvp_x():
    def slope(x, i, u):
        return jax.jvp(lambda x: ties(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def rows__vjp_of_vjp_u():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: rows(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    return derivative(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__vjp_of_vjp_x():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: columns(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__vjp_of_vjp_xu():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: one_stretched(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull((floats(x.shape, 5), floats(u.shape, 6)))

    return derivative(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def repeated__vjp_of_vjp_u():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: repeated(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts(convention="kinks")
def ties__vjp_of_vjp_xu():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: ties(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull((floats(x.shape, 5), floats(u.shape, 6)))

    return derivative(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def one_stretched__jvp_u():
    def derivative(x, i, u):
        return jax.jvp(lambda u: one_stretched(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def rows__jvp_x():
    def derivative(x, i, u):
        return jax.jvp(lambda x: rows(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__vjp_x():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: rows(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__vjp_u():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: rows(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__in_jit__vjp_xu__vmap_i0_u0():
    def in_jit(x, i, u):
        return jax.jit(rows)(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: in_jit(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__in_jit__vmap_u2__transpose_x():
    def in_jit(x, i, u):
        return jax.jit(columns)(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_jit, (None, None, 2))(x, i, u)

    def pullback(x, i, u):
        cotangent = floats(mapped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, i, u), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def one_stretched__in_jit__jvp_of_jvp_u__vmap_x2__vmap_i0_u0():
    def in_jit(x, i, u):
        return jax.jit(one_stretched)(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda u: in_jit(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def inner_map(x, i, u):
        return jax.vmap(derivative, (2, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 3, 3), 1), integers((2,), 2, -1, 2), floats((2,), 3))


@accepts
def repeated__in_jit__vmap_x1_u1__jvp_of_vjp_u():
    def in_jit(x, i, u):
        return jax.jit(repeated)(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_jit, (1, None, 1))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((4,), 2, 0, 2), floats((4, 2), 3))


@accepts(convention="kinks")
def ties__in_jit__vmap_x1__vjp_of_jvp_xu():
    def in_jit(x, i, u):
        return jax.jit(ties)(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_jit, (1, None, None))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x, u: mapped(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(halves((3, 2), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def rows__in_cond__vmap_i0__vjp_of_vjp_u():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), rows, lambda x, i, u: jnp.zeros_like(rows(x, i, u)), x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_cond, (None, 0, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    return derivative(floats((3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__in_cond__jvp_x__vmap_x2_i1_u2():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), columns, lambda x, i, u: jnp.zeros_like(columns(x, i, u)), x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda x: in_cond(x, i, u), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (2, 1, 2))(x, i, u)

    return mapped(floats((2, 3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def one_stretched__in_cond__vjp_xu__vmap_u0():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), one_stretched, lambda x, i, u: jnp.zeros_like(one_stretched(x, i, u)), x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: in_cond(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, None, 0))(x, i, u)

    return mapped(floats((3, 3), 1), integers((), 2, -1, 2), floats((2,), 3))


@accepts
def repeated__in_cond__jvp_of_jvp_u__vmap_x1_u0():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), repeated, lambda x, i, u: jnp.zeros_like(repeated(x, i, u)), x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda u: in_cond(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (1, None, 0))(x, i, u)

    return mapped(floats((3, 2), 1), integers((4,), 2, 0, 2), floats((2, 4), 3))


@accepts(convention="kinks")
def ties__in_cond__jvp_of_vjp_x__vmap_i1_u0():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), ties, lambda x, i, u: jnp.zeros_like(ties(x, i, u)), x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: in_cond(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 1, 0))(x, i, u)

    return mapped(halves((3,), 1), integers((4, 2), 2, 0, 2), halves((2, 4), 3))


@accepts
def rows__in_scan__vmap_x1_u1__jvp_x():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, rows(x, i, u)), None, x)[1]

    def mapped(x, i, u):
        return jax.vmap(in_scan, (1, None, 1))(x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda x: mapped(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__in_scan__jvp_of_vjp_u__vmap_x0_i0_u0():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, columns(x, i, u)), None, x)[1]

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: in_scan(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (0, 0, 0))(x, i, u)

    return mapped(floats((2, 2, 2, 3), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def one_stretched__in_scan__vmap_i0_u0__vmap_x2__vjp_of_vjp_xu():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, one_stretched(x, i, u)), None, x)[1]

    def inner_map(x, i, u):
        return jax.vmap(in_scan, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (2, None, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: mapped(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull((floats(x.shape, 5), floats(u.shape, 6)))

    return derivative(floats((2, 3, 2, 3), 1), integers((3,), 2, -1, 2), floats((3,), 3))


@accepts
def repeated__in_scan__vmap_x2__vjp_x():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, repeated(x, i, u)), None, x)[1]

    def mapped(x, i, u):
        return jax.vmap(in_scan, (2, None, None))(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: mapped(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts(convention="kinks")
def ties__in_scan__vmap_x2__vmap_i1_u0__vjp_of_jvp_xu():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, ties(x, i, u)), None, x)[1]

    def inner_map(x, i, u):
        return jax.vmap(in_scan, (2, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 1, 0))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x, u: mapped(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3, 3), 1), integers((4, 2), 2, 0, 2), halves((2, 4), 3))


@accepts
def rows__in_pmap__vmap_i1_u0__vjp_of_vjp_u():
    def in_pmap(x, i, u):
        return jax.pmap(rows, in_axes=(0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_pmap, (None, 1, 0))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    return derivative(floats((2, 3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def columns__in_pmap__transpose_xu__vmap_x1_i1_u1():
    def in_pmap(x, i, u):
        return jax.pmap(columns, in_axes=(0, None, None))(x, i, u)

    def pullback(x, i, u):
        cotangent = floats(in_pmap(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x, u: in_pmap(x, i, u), (x, u), tangents)[1], x, u)(cotangent)

    def mapped(x, i, u):
        return jax.vmap(pullback, (1, 1, 1))(x, i, u)

    return mapped(floats((2, 2, 2, 3), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def one_stretched__in_pmap__vmap_i0_u0__vmap_x0__jvp_of_jvp_x():
    def in_pmap(x, i, u):
        return jax.pmap(one_stretched, in_axes=(0, None, None))(x, i, u)

    def inner_map(x, i, u):
        return jax.vmap(in_pmap, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (0, None, None))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x: mapped(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1), integers((3,), 2, -1, 2), floats((3,), 3))


@accepts
def repeated__in_pmap__vmap_x2__vmap_i1_u0__jvp_x():
    def in_pmap(x, i, u):
        return jax.pmap(repeated, in_axes=(0, None, None))(x, i, u)

    def inner_map(x, i, u):
        return jax.vmap(in_pmap, (2, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 1, 0))(x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda x: mapped(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1), integers((4, 2), 2, 0, 2), floats((2, 4), 3))


@accepts(convention="kinks")
def ties__in_pmap__jvp_of_vjp_u__vmap_x2():
    def in_pmap(x, i, u):
        return jax.pmap(ties, in_axes=(0, None, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: in_pmap(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (2, None, None))(x, i, u)

    return mapped(halves((2, 3, 2), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def rows__in_cond__vjp_of_jvp_xu__vmap_x1():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), rows, lambda x, i, u: jnp.zeros_like(rows(x, i, u)), x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x, u: in_cond(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (1, None, None))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__in_jit__jvp_of_jvp_x__vmap_i1():
    def in_jit(x, i, u):
        return jax.jit(rows)(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x: in_jit(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 1, None))(x, i, u)

    return mapped(floats((3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__in_scan__transpose_xu__vmap_i1():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, rows(x, i, u)), None, x)[1]

    def pullback(x, i, u):
        cotangent = floats(in_scan(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x, u: in_scan(x, i, u), (x, u), tangents)[1], x, u)(cotangent)

    def mapped(x, i, u):
        return jax.vmap(pullback, (None, 1, None))(x, i, u)

    return mapped(floats((2, 3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__in_pmap__vmap_i1__vjp_of_jvp_u():
    def in_pmap(x, i, u):
        return jax.pmap(rows, in_axes=(0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_pmap, (None, 1, None))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda u: mapped(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__in_scan__jvp_of_jvp_u__vmap_u0():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, rows(x, i, u)), None, x)[1]

    def slope(x, i, u):
        return jax.jvp(lambda u: in_scan(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, None, 0))(x, i, u)

    return mapped(floats((2, 3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__in_pmap__jvp_u__vmap_u0():
    def in_pmap(x, i, u):
        return jax.pmap(rows, in_axes=(0, None, None))(x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda u: in_pmap(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, None, 0))(x, i, u)

    return mapped(floats((2, 3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__in_jit__vjp_of_vjp_u__vmap_x2_i0():
    def in_jit(x, i, u):
        return jax.jit(rows)(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: in_jit(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    def mapped(x, i, u):
        return jax.vmap(derivative, (2, 0, None))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__in_cond__vmap_x1_i1__transpose_xu():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), rows, lambda x, i, u: jnp.zeros_like(rows(x, i, u)), x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_cond, (1, 1, None))(x, i, u)

    def pullback(x, i, u):
        cotangent = floats(mapped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x, u: mapped(x, i, u), (x, u), tangents)[1], x, u)(cotangent)

    return pullback(floats((3, 2, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__in_scan__vjp_x__vmap_x2_i1():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, rows(x, i, u)), None, x)[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: in_scan(x, i, u), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (2, 1, None))(x, i, u)

    return mapped(floats((2, 3, 2, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__in_pmap__jvp_of_vjp_u__vmap_x2_i1():
    def in_pmap(x, i, u):
        return jax.pmap(rows, in_axes=(0, None, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: in_pmap(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (2, 1, None))(x, i, u)

    return mapped(floats((2, 3, 2, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__in_pmap__vmap_x1_u1__vjp_of_vjp_xu():
    def in_pmap(x, i, u):
        return jax.pmap(rows, in_axes=(0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_pmap, (1, None, 1))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: mapped(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull((floats(x.shape, 5), floats(u.shape, 6)))

    return derivative(floats((2, 2, 3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__in_scan__vmap_i1_u1__jvp_of_jvp_xu():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, rows(x, i, u)), None, x)[1]

    def mapped(x, i, u):
        return jax.vmap(in_scan, (None, 1, 1))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x, u: mapped(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((2, 3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__in_jit__vmap_x2_i0_u2__vjp_of_jvp_u():
    def in_jit(x, i, u):
        return jax.jit(rows)(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_jit, (2, 0, 2))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda u: mapped(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def rows__in_jit__jvp_u__vmap_i1_u2__vmap_x2():
    def in_jit(x, i, u):
        return jax.jit(rows)(x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda u: in_jit(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def inner_map(x, i, u):
        return jax.vmap(derivative, (None, 1, 2))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (2, None, None))(x, i, u)

    return mapped(floats((3, 2, 2), 1), integers((2, 3), 2, -1, 2), floats((2, 2, 3), 3))


@accepts
def rows__in_cond__vmap_i1_u0__vmap_x2__vjp_x():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), rows, lambda x, i, u: jnp.zeros_like(rows(x, i, u)), x, i, u)

    def inner_map(x, i, u):
        return jax.vmap(in_cond, (None, 1, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (2, None, None))(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: mapped(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2), 1), integers((2, 3), 2, -1, 2), floats((3, 2, 2), 3))


@accepts
def rows__in_cond__vmap_x1__vmap_i1_u1__vjp_xu():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), rows, lambda x, i, u: jnp.zeros_like(rows(x, i, u)), x, i, u)

    def inner_map(x, i, u):
        return jax.vmap(in_cond, (1, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 1, 1))(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: mapped(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3, 2), 1), integers((2, 2), 2, -1, 2), floats((2, 2, 2), 3))


@accepts
def repeated__in_pmap__vmap_i1__vjp_u():
    def in_pmap(x, i, u):
        return jax.pmap(repeated, in_axes=(0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_pmap, (None, 1, None))(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((4, 2), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__vmap_x0__jvp_x():
    def mapped(x, i, u):
        return jax.vmap(repeated, (0, None, None))(x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda x: mapped(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__transpose_u__vmap_x0():
    def pullback(x, i, u):
        cotangent = floats(repeated(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda u: repeated(x, i, u), (u,), tangents)[1], u)(cotangent)

    def mapped(x, i, u):
        return jax.vmap(pullback, (0, None, None))(x, i, u)

    return mapped(floats((2, 3), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__jvp_of_jvp_x__vmap_x0():
    def slope(x, i, u):
        return jax.jvp(lambda x: repeated(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (0, None, None))(x, i, u)

    return mapped(floats((2, 3), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__vmap_x1__vjp_of_vjp_u():
    def mapped(x, i, u):
        return jax.vmap(repeated, (1, None, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    return derivative(floats((3, 2), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__jvp_xu__vmap_i1():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: repeated(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 1, None))(x, i, u)

    return mapped(floats((3,), 1), integers((4, 2), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__vmap_i0__jvp_of_vjp_x():
    def mapped(x, i, u):
        return jax.vmap(repeated, (None, 0, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: mapped(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((2, 4), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__jvp_of_vjp_u__vmap_u1():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: repeated(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, None, 1))(x, i, u)

    return mapped(floats((3,), 1), integers((4,), 2, 0, 2), floats((4, 2), 3))


@accepts
def repeated__vmap_u0__vjp_of_jvp_xu():
    def mapped(x, i, u):
        return jax.vmap(repeated, (None, None, 0))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x, u: mapped(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((2, 4), 3))


@accepts
def repeated__vmap_u1__vjp_of_vjp_u():
    def mapped(x, i, u):
        return jax.vmap(repeated, (None, None, 1))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4, 2), 3))


@accepts
def repeated__jvp_xu__vmap_x1_i0():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: repeated(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (1, 0, None))(x, i, u)

    return mapped(floats((3, 2), 1), integers((2, 4), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__vmap_x0_i0__jvp_of_jvp_x():
    def mapped(x, i, u):
        return jax.vmap(repeated, (0, 0, None))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x: mapped(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2, 4), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__vjp_of_jvp_u__vmap_x1_i1():
    def slope(x, i, u):
        return jax.jvp(lambda u: repeated(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (1, 1, None))(x, i, u)

    return mapped(floats((3, 2), 1), integers((4, 2), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__vmap_x1_u0__vjp_xu():
    def mapped(x, i, u):
        return jax.vmap(repeated, (1, None, 0))(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: mapped(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((4,), 2, 0, 2), floats((2, 4), 3))


@accepts
def repeated__transpose_x__vmap_x0_u0():
    def pullback(x, i, u):
        cotangent = floats(repeated(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: repeated(x, i, u), (x,), tangents)[1], x)(cotangent)

    def mapped(x, i, u):
        return jax.vmap(pullback, (0, None, 0))(x, i, u)

    return mapped(floats((2, 3), 1), integers((4,), 2, 0, 2), floats((2, 4), 3))


@accepts
def repeated__vmap_x1_u1__vjp_of_jvp_u():
    def mapped(x, i, u):
        return jax.vmap(repeated, (1, None, 1))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda u: mapped(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((4,), 2, 0, 2), floats((4, 2), 3))


@accepts
def repeated__jvp_xu__vmap_i1_u0():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: repeated(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 1, 0))(x, i, u)

    return mapped(floats((3,), 1), integers((4, 2), 2, 0, 2), floats((2, 4), 3))


@accepts
def repeated__vmap_i0_u0__transpose_x():
    def mapped(x, i, u):
        return jax.vmap(repeated, (None, 0, 0))(x, i, u)

    def pullback(x, i, u):
        cotangent = floats(mapped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, i, u), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3,), 1), integers((2, 4), 2, 0, 2), floats((2, 4), 3))


@accepts
def repeated__vjp_of_jvp_u__vmap_i1_u1():
    def slope(x, i, u):
        return jax.jvp(lambda u: repeated(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 1, 1))(x, i, u)

    return mapped(floats((3,), 1), integers((4, 2), 2, 0, 2), floats((4, 2), 3))


@accepts
def repeated__vmap_x1_i0_u1__vjp_xu():
    def mapped(x, i, u):
        return jax.vmap(repeated, (1, 0, 1))(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: mapped(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1), integers((2, 4), 2, 0, 2), floats((4, 2), 3))


@accepts
def repeated__jvp_of_jvp_x__vmap_x0_i0_u0():
    def slope(x, i, u):
        return jax.jvp(lambda x: repeated(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (0, 0, 0))(x, i, u)

    return mapped(floats((2, 3), 1), integers((2, 4), 2, 0, 2), floats((2, 4), 3))


@accepts
def repeated__vmap_x1_i1_u1__vjp_of_vjp_u():
    def mapped(x, i, u):
        return jax.vmap(repeated, (1, 1, 1))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    return derivative(floats((3, 2), 1), integers((4, 2), 2, 0, 2), floats((4, 2), 3))


@accepts
def repeated__transpose_xu__vmap_i1_u0__vmap_x1():
    def pullback(x, i, u):
        cotangent = floats(repeated(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x, u: repeated(x, i, u), (x, u), tangents)[1], x, u)(cotangent)

    def inner_map(x, i, u):
        return jax.vmap(pullback, (None, 1, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (1, None, None))(x, i, u)

    return mapped(floats((3, 2), 1), integers((4, 3), 2, 0, 2), floats((3, 4), 3))


@accepts
def repeated__vmap_i0_u0__vmap_x0__jvp_of_vjp_x():
    def inner_map(x, i, u):
        return jax.vmap(repeated, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (0, None, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: mapped(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((3, 4), 2, 0, 2), floats((3, 4), 3))


@accepts
def repeated__vjp_of_jvp_u__vmap_i1_u1__vmap_x1():
    def slope(x, i, u):
        return jax.jvp(lambda u: repeated(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    def inner_map(x, i, u):
        return jax.vmap(derivative, (None, 1, 1))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (1, None, None))(x, i, u)

    return mapped(floats((3, 2), 1), integers((4, 3), 2, 0, 2), floats((4, 3), 3))


@accepts
def repeated__vmap_x1__vmap_i1_u0__transpose_xu():
    def inner_map(x, i, u):
        return jax.vmap(repeated, (1, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 1, 0))(x, i, u)

    def pullback(x, i, u):
        cotangent = floats(mapped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x, u: mapped(x, i, u), (x, u), tangents)[1], x, u)(cotangent)

    return pullback(floats((3, 3), 1), integers((4, 2), 2, 0, 2), floats((2, 4), 3))


@accepts
def repeated__jvp_of_vjp_x__vmap_x0__vmap_i0_u0():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: repeated(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i, u):
        return jax.vmap(derivative, (0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 3), 1), integers((2, 4), 2, 0, 2), floats((2, 4), 3))


@accepts
def repeated__vmap_x1__vmap_i1_u1__vjp_of_vjp_u():
    def inner_map(x, i, u):
        return jax.vmap(repeated, (1, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 1, 1))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    return derivative(floats((3, 3), 1), integers((4, 2), 2, 0, 2), floats((4, 2), 3))


@accepts
def rows__jvp_u():
    def derivative(x, i, u):
        return jax.jvp(lambda u: rows(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__grad_xu():
    def total(x, i, u):
        return jnp.sum(rows(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    return gradient(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__jvp_x():
    def derivative(x, i, u):
        return jax.jvp(lambda x: columns(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__jvp_u():
    def derivative(x, i, u):
        return jax.jvp(lambda u: columns(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__vjp_x():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: columns(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__vjp_u():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: columns(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__grad_xu():
    def total(x, i, u):
        return jnp.sum(columns(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    return gradient(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__jvp_x():
    def derivative(x, i, u):
        return jax.jvp(lambda x: one_stretched(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def one_stretched__vjp_x():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: one_stretched(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def one_stretched__vjp_u():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: one_stretched(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def one_stretched__grad_xu():
    def total(x, i, u):
        return jnp.sum(one_stretched(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    return gradient(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def repeated__jvp_x():
    def derivative(x, i, u):
        return jax.jvp(lambda x: repeated(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__jvp_u():
    def derivative(x, i, u):
        return jax.jvp(lambda u: repeated(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__vjp_x():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: repeated(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__vjp_u():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: repeated(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__grad_xu():
    def total(x, i, u):
        return jnp.sum(repeated(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    return gradient(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts(convention="kinks")
def ties__jvp_x():
    def derivative(x, i, u):
        return jax.jvp(lambda x: ties(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts(convention="kinks")
def ties__jvp_u():
    def derivative(x, i, u):
        return jax.jvp(lambda u: ties(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts(convention="kinks")
def ties__vjp_x():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: ties(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts(convention="kinks")
def ties__vjp_u():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: ties(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts(convention="kinks")
def ties__grad_xu():
    def total(x, i, u):
        return jnp.sum(ties(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    return gradient(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts
def rows__in_jit():
    def in_jit(x, i, u):
        return jax.jit(rows)(x, i, u)

    return in_jit(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def rows__grad_xu__in_jit():
    def total(x, i, u):
        return jnp.sum(rows(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    def in_jit(x, i, u):
        return jax.jit(gradient)(x, i, u)

    return in_jit(floats((3, 2), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__in_jit():
    def in_jit(x, i, u):
        return jax.jit(columns)(x, i, u)

    return in_jit(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def columns__grad_xu__in_jit():
    def total(x, i, u):
        return jnp.sum(columns(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    def in_jit(x, i, u):
        return jax.jit(gradient)(x, i, u)

    return in_jit(floats((2, 3), 1), integers((2,), 2, -1, 2), floats((2, 2), 3))


@accepts
def one_stretched__in_jit():
    def in_jit(x, i, u):
        return jax.jit(one_stretched)(x, i, u)

    return in_jit(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def one_stretched__grad_xu__in_jit():
    def total(x, i, u):
        return jnp.sum(one_stretched(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    def in_jit(x, i, u):
        return jax.jit(gradient)(x, i, u)

    return in_jit(floats((3, 3), 1), integers((), 2, -1, 2), floats((), 3))


@accepts
def repeated__in_jit():
    def in_jit(x, i, u):
        return jax.jit(repeated)(x, i, u)

    return in_jit(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def repeated__grad_xu__in_jit():
    def total(x, i, u):
        return jnp.sum(repeated(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    def in_jit(x, i, u):
        return jax.jit(gradient)(x, i, u)

    return in_jit(floats((3,), 1), integers((4,), 2, 0, 2), floats((4,), 3))


@accepts
def ties__in_jit():
    def in_jit(x, i, u):
        return jax.jit(ties)(x, i, u)

    return in_jit(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))


@accepts(convention="kinks")
def ties__grad_xu__in_jit():
    def total(x, i, u):
        return jnp.sum(ties(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    def in_jit(x, i, u):
        return jax.jit(gradient)(x, i, u)

    return in_jit(halves((3,), 1), integers((4,), 2, 0, 2), halves((4,), 3))
