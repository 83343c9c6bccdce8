"""The grid of triangles. `tools/grid` wrote it from conformance/grid/table."""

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


def tril(x):
    return jnp.tril(x, -1)


def triu(x):
    return jnp.triu(x, 1)


def diagonal(x):
    return jnp.diagonal(x, 1)


def diagonal_of_a_stack(x):
    return jnp.diagonal(x, -1, -1, 0)


def diag_of_vector(x):
    return jnp.diag(x, -1)


def trace(x):
    return jnp.trace(x)


def times_arange(x):
    return x * jnp.arange(3.0)


@accepts
def tril__plain():
    return tril(floats((3, 4), 1))


@accepts
def tril__vmap_x0():
    def mapped(x):
        return jax.vmap(tril, (0,))(x)

    return mapped(floats((2, 3, 4), 1))


@accepts
def tril__vmap_x1():
    def mapped(x):
        return jax.vmap(tril, (1,))(x)

    return mapped(floats((3, 2, 4), 1))


@accepts
def tril__vmap_x2():
    def mapped(x):
        return jax.vmap(tril, (2,))(x)

    return mapped(floats((3, 4, 2), 1))


@accepts
def tril__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(tril, (0,))(x)

    return mapped(floats((1, 3, 4), 1))


@accepts
def tril__jvp_x():
    def derivative(x):
        return jax.jvp(tril, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4), 1))


@accepts
def tril__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(tril, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 4), 1))


@accepts
def triu__plain():
    return triu(floats((3, 3), 1))


@accepts
def triu__vmap_x0():
    def mapped(x):
        return jax.vmap(triu, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def triu__vmap_x1():
    def mapped(x):
        return jax.vmap(triu, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def triu__vmap_x2():
    def mapped(x):
        return jax.vmap(triu, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def triu__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(triu, (0,))(x)

    return mapped(floats((1, 3, 3), 1))


@accepts
def triu__jvp_x():
    def derivative(x):
        return jax.jvp(triu, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def triu__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(triu, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def diagonal__plain():
    return diagonal(floats((3, 4), 1))


@accepts
def diagonal__vmap_x0():
    def mapped(x):
        return jax.vmap(diagonal, (0,))(x)

    return mapped(floats((2, 3, 4), 1))


@accepts
def diagonal__vmap_x1():
    def mapped(x):
        return jax.vmap(diagonal, (1,))(x)

    return mapped(floats((3, 2, 4), 1))


@accepts
def diagonal__vmap_x2():
    def mapped(x):
        return jax.vmap(diagonal, (2,))(x)

    return mapped(floats((3, 4, 2), 1))


@accepts
def diagonal__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(diagonal, (0,))(x)

    return mapped(floats((1, 3, 4), 1))


@accepts
def diagonal__jvp_x():
    def derivative(x):
        return jax.jvp(diagonal, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4), 1))


@accepts
def diagonal__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(diagonal, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 4), 1))


@accepts
def diagonal_of_a_stack__plain():
    return diagonal_of_a_stack(floats((3, 2, 3), 1))


@accepts
def diagonal_of_a_stack__vmap_x0():
    def mapped(x):
        return jax.vmap(diagonal_of_a_stack, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def diagonal_of_a_stack__vmap_x1():
    def mapped(x):
        return jax.vmap(diagonal_of_a_stack, (1,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def diagonal_of_a_stack__vmap_x2():
    def mapped(x):
        return jax.vmap(diagonal_of_a_stack, (2,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def diagonal_of_a_stack__vmap_x3():
    def mapped(x):
        return jax.vmap(diagonal_of_a_stack, (3,))(x)

    return mapped(floats((3, 2, 3, 2), 1))


@accepts
def diagonal_of_a_stack__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(diagonal_of_a_stack, (0,))(x)

    return mapped(floats((1, 3, 2, 3), 1))


@accepts
def diagonal_of_a_stack__jvp_x():
    def derivative(x):
        return jax.jvp(diagonal_of_a_stack, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3), 1))


@accepts
def diagonal_of_a_stack__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(diagonal_of_a_stack, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 3), 1))


@accepts
def diag_of_vector__plain():
    return diag_of_vector(floats((3,), 1))


@accepts
def diag_of_vector__vmap_x0():
    def mapped(x):
        return jax.vmap(diag_of_vector, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def diag_of_vector__vmap_x1():
    def mapped(x):
        return jax.vmap(diag_of_vector, (1,))(x)

    return mapped(floats((3, 2), 1))


@accepts
def diag_of_vector__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(diag_of_vector, (0,))(x)

    return mapped(floats((1, 3), 1))


@accepts
def diag_of_vector__jvp_x():
    def derivative(x):
        return jax.jvp(diag_of_vector, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def diag_of_vector__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(diag_of_vector, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1))


@accepts
def trace__plain():
    return trace(floats((3, 3, 2), 1))


@accepts
def trace__vmap_x0():
    def mapped(x):
        return jax.vmap(trace, (0,))(x)

    return mapped(floats((2, 3, 3, 2), 1))


@accepts
def trace__vmap_x1():
    def mapped(x):
        return jax.vmap(trace, (1,))(x)

    return mapped(floats((3, 2, 3, 2), 1))


@accepts
def trace__vmap_x2():
    def mapped(x):
        return jax.vmap(trace, (2,))(x)

    return mapped(floats((3, 3, 2, 2), 1))


@accepts
def trace__vmap_x3():
    def mapped(x):
        return jax.vmap(trace, (3,))(x)

    return mapped(floats((3, 3, 2, 2), 1))


@accepts
def trace__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(trace, (0,))(x)

    return mapped(floats((1, 3, 3, 2), 1))


@accepts
def trace__jvp_x():
    def derivative(x):
        return jax.jvp(trace, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3, 2), 1))


@accepts
def trace__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(trace, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3, 2), 1))


@accepts
def times_arange__plain():
    return times_arange(floats((2, 3), 1))


@accepts
def times_arange__vmap_x0():
    def mapped(x):
        return jax.vmap(times_arange, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def times_arange__vmap_x1():
    def mapped(x):
        return jax.vmap(times_arange, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def times_arange__vmap_x2():
    def mapped(x):
        return jax.vmap(times_arange, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def times_arange__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(times_arange, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def times_arange__jvp_x():
    def derivative(x):
        return jax.jvp(times_arange, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def times_arange__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(times_arange, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def tril__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(tril, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 4), 1))


@accepts
def triu__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(triu, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 3), 1))


@accepts
def diagonal__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(diagonal, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 4, 2, 3), 1))


@accepts
def diagonal_of_a_stack__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(diagonal_of_a_stack, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((3, 2, 3, 2, 3), 1))


@accepts
def diag_of_vector__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(diag_of_vector, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def trace__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(trace, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 3, 2), 1))


@accepts
def times_arange__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(times_arange, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def tril__transpose_x():
    def pullback(x):
        cotangent = floats(tril(x).shape, 9)
        return jax.linear_transpose(tril, x)(cotangent)

    return pullback(floats((3, 4), 1))


@accepts
def triu__transpose_x():
    def pullback(x):
        cotangent = floats(triu(x).shape, 9)
        return jax.linear_transpose(triu, x)(cotangent)

    return pullback(floats((3, 3), 1))


@accepts
def diagonal__transpose_x():
    def pullback(x):
        cotangent = floats(diagonal(x).shape, 9)
        return jax.linear_transpose(diagonal, x)(cotangent)

    return pullback(floats((3, 4), 1))


@accepts
def diagonal_of_a_stack__transpose_x():
    def pullback(x):
        cotangent = floats(diagonal_of_a_stack(x).shape, 9)
        return jax.linear_transpose(diagonal_of_a_stack, x)(cotangent)

    return pullback(floats((3, 2, 3), 1))


@accepts
def diag_of_vector__transpose_x():
    def pullback(x):
        cotangent = floats(diag_of_vector(x).shape, 9)
        return jax.linear_transpose(diag_of_vector, x)(cotangent)

    return pullback(floats((3,), 1))


@accepts
def trace__transpose_x():
    def pullback(x):
        cotangent = floats(trace(x).shape, 9)
        return jax.linear_transpose(trace, x)(cotangent)

    return pullback(floats((3, 3, 2), 1))


@accepts
def times_arange__transpose_x():
    def pullback(x):
        cotangent = floats(times_arange(x).shape, 9)
        return jax.linear_transpose(times_arange, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def tril__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(tril, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4), 1))


@accepts
def triu__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(triu, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def diagonal__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(diagonal, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4), 1))


@accepts
def diagonal_of_a_stack__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(diagonal_of_a_stack, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3), 1))


@accepts
def diag_of_vector__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(diag_of_vector, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def trace__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(trace, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3, 2), 1))


@accepts
def times_arange__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(times_arange, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def tril__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tril, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4), 1))


@accepts
def triu__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(triu, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def diagonal__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(diagonal, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4), 1))


@accepts
def diagonal_of_a_stack__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(diagonal_of_a_stack, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3), 1))


@accepts
def diag_of_vector__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(diag_of_vector, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def trace__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(trace, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3, 2), 1))


@accepts
def times_arange__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(times_arange, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def tril__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(tril, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 4), 1))


@accepts
def triu__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(triu, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def diagonal__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(diagonal, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 4), 1))


@accepts
def diagonal_of_a_stack__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(diagonal_of_a_stack, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 3), 1))


@accepts
def diag_of_vector__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(diag_of_vector, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1))


@accepts
def trace__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(trace, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3, 2), 1))


@accepts
def times_arange__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(times_arange, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def tril__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tril, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 4), 1))


@accepts
def triu__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(triu, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1))


@accepts
def diagonal__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(diagonal, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 4), 1))


@accepts
def diagonal_of_a_stack__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(diagonal_of_a_stack, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2, 3), 1))


@accepts
def diag_of_vector__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(diag_of_vector, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1))


@accepts
def trace__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(trace, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3, 2), 1))


@accepts
def times_arange__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(times_arange, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def tril__in_jit__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(tril)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3, 4), 1))


@accepts
def triu__in_jit__jvp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(triu)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def diagonal__in_jit__vmap_x0__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(diagonal)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 4), 1))


@accepts
def diagonal_of_a_stack__in_jit__jvp_x__vmap_x3():
    def in_jit(x):
        return jax.jit(diagonal_of_a_stack)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((3, 2, 3, 2), 1))


@accepts
def diag_of_vector__in_jit__transpose_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(diag_of_vector)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(in_jit, x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def trace__in_jit__vmap_x3__vmap_x3__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(trace)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3, 2, 2, 3), 1))


@accepts
def times_arange__in_jit__vjp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(times_arange)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def tril__in_cond__vjp_of_vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), tril, lambda x: jnp.zeros_like(tril(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 4), 1))


@accepts
def triu__in_cond__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), triu, lambda x: jnp.zeros_like(triu(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3, 2, 3), 1))


@accepts
def diagonal__in_cond__jvp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), diagonal, lambda x: jnp.zeros_like(diagonal(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 4), 1))


@accepts
def diagonal_of_a_stack__in_cond__vmap_x3__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), diagonal_of_a_stack, lambda x: jnp.zeros_like(diagonal_of_a_stack(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((3, 2, 3, 2), 1))


@accepts
def diag_of_vector__in_cond__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), diag_of_vector, lambda x: jnp.zeros_like(diag_of_vector(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3), 1))


@accepts
def trace__in_cond__vmap_x3__vmap_x3__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), trace, lambda x: jnp.zeros_like(trace(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3, 2, 2, 3), 1))


@accepts
def times_arange__in_cond__jvp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), times_arange, lambda x: jnp.zeros_like(times_arange(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def tril__in_scan__vmap_x2__vmap_x2__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, tril(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 3, 2, 3, 4), 1))


@accepts
def triu__in_scan__jvp_of_vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, triu(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def diagonal__in_scan__vjp_of_jvp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, diagonal(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3, 4), 1))


@accepts
def diagonal_of_a_stack__in_scan__vmap_x3__vmap_x3__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, diagonal_of_a_stack(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3, 3), 1))


@accepts
def diag_of_vector__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, diag_of_vector(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def trace__in_scan__vjp_x__vmap_x3__vmap_x3():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, trace(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 3, 2, 3, 2), 1))


@accepts
def times_arange__in_scan__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, times_arange(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2, 3), 1))


@accepts
def tril__in_pmap__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(tril, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3, 3, 4), 1))


@accepts
def triu__in_pmap__jvp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(triu, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def diagonal__in_pmap__vmap_x0__vmap_x0__vjp_x():
    def in_pmap(x):
        return jax.pmap(diagonal, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3, 4), 1))


@accepts
def diagonal_of_a_stack__in_pmap__vmap_x3__vmap_x3__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(diagonal_of_a_stack, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3, 3), 1))


@accepts
def diag_of_vector__in_pmap__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(diag_of_vector, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def trace__in_pmap__vmap_x3__vmap_x3__transpose_x():
    def in_pmap(x):
        return jax.pmap(trace, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 3, 3, 2, 3, 2), 1))


@accepts
def times_arange__in_pmap__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(times_arange, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def diag_of_vector__vmap_x0__vmap_x0__transpose_x():
    def inner_map(x):
        return jax.vmap(diag_of_vector, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 3, 3), 1))


@accepts
def diag_of_vector__vjp_of_vjp_x__vmap_x0():
    def slope(x):
        out, pull = jax.vjp(diag_of_vector, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def tril__vmap_x2__vmap_x2__vjp_x():
    def inner_map(x):
        return jax.vmap(tril, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 4, 2, 3), 1))


@accepts
def tril__jvp_of_jvp_x__vmap_x2():
    def slope(x):
        return jax.jvp(tril, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 4, 2), 1))


@accepts
def tril__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def inner_map(x):
        return jax.vmap(tril, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 4, 2, 3), 1))


@accepts
def diagonal_of_a_stack__vjp_of_jvp_x__vmap_x3():
    def slope(x):
        return jax.jvp(diagonal_of_a_stack, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((3, 2, 3, 2), 1))


@accepts
def tril__grad_x():
    def total(x):
        return jnp.sum(tril(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 4), 1))


@accepts
def triu__grad_x():
    def total(x):
        return jnp.sum(triu(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3), 1))


@accepts
def diagonal__grad_x():
    def total(x):
        return jnp.sum(diagonal(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 4), 1))


@accepts
def diagonal_of_a_stack__grad_x():
    def total(x):
        return jnp.sum(diagonal_of_a_stack(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2, 3), 1))


@accepts
def diag_of_vector__grad_x():
    def total(x):
        return jnp.sum(diag_of_vector(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3,), 1))


@accepts
def trace__grad_x():
    def total(x):
        return jnp.sum(trace(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3, 2), 1))


@accepts
def times_arange__grad_x():
    def total(x):
        return jnp.sum(times_arange(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def tril__in_jit():
    def in_jit(x):
        return jax.jit(tril)(x)

    return in_jit(floats((3, 4), 1))


@accepts
def tril__grad_x__in_jit():
    def total(x):
        return jnp.sum(tril(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 4), 1))


@accepts
def triu__in_jit():
    def in_jit(x):
        return jax.jit(triu)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def triu__grad_x__in_jit():
    def total(x):
        return jnp.sum(triu(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def diagonal__in_jit():
    def in_jit(x):
        return jax.jit(diagonal)(x)

    return in_jit(floats((3, 4), 1))


@accepts
def diagonal__grad_x__in_jit():
    def total(x):
        return jnp.sum(diagonal(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 4), 1))


@accepts
def diagonal_of_a_stack__in_jit():
    def in_jit(x):
        return jax.jit(diagonal_of_a_stack)(x)

    return in_jit(floats((3, 2, 3), 1))


@accepts
def diagonal_of_a_stack__grad_x__in_jit():
    def total(x):
        return jnp.sum(diagonal_of_a_stack(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2, 3), 1))


@accepts
def diag_of_vector__in_jit():
    def in_jit(x):
        return jax.jit(diag_of_vector)(x)

    return in_jit(floats((3,), 1))


@accepts
def diag_of_vector__grad_x__in_jit():
    def total(x):
        return jnp.sum(diag_of_vector(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3,), 1))


@accepts
def trace__in_jit():
    def in_jit(x):
        return jax.jit(trace)(x)

    return in_jit(floats((3, 3, 2), 1))


@accepts
def trace__grad_x__in_jit():
    def total(x):
        return jnp.sum(trace(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3, 2), 1))


@accepts
def times_arange__in_jit():
    def in_jit(x):
        return jax.jit(times_arange)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def times_arange__grad_x__in_jit():
    def total(x):
        return jnp.sum(times_arange(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))
