"""The grid of abs. `tools/grid` wrote it from conformance/grid/table."""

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


def complexes(shape, seed):
    return jnp.array(floats(shape, seed), jnp.complex64) + 1j * floats(shape, seed + 10)


def matrix(x):
    return jnp.abs(x)


def zeros(x):
    return jnp.abs(x)


def complex(x):
    return jnp.abs(x)


@accepts
def matrix__plain():
    return matrix(floats((2, 3), 1))


@accepts
def matrix__vmap_x0():
    def mapped(x):
        return jax.vmap(matrix, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def matrix__vmap_x1():
    def mapped(x):
        return jax.vmap(matrix, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def matrix__vmap_x2():
    def mapped(x):
        return jax.vmap(matrix, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def matrix__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(matrix, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def matrix__jvp_x():
    def derivative(x):
        return jax.jvp(matrix, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def matrix__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(matrix, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def zeros__plain():
    return zeros(halves((2, 3), 1))


@accepts
def zeros__vmap_x0():
    def mapped(x):
        return jax.vmap(zeros, (0,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def zeros__vmap_x1():
    def mapped(x):
        return jax.vmap(zeros, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def zeros__vmap_x2():
    def mapped(x):
        return jax.vmap(zeros, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def zeros__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(zeros, (0,))(x)

    return mapped(halves((1, 2, 3), 1))


@accepts(convention="kinks")
def zeros__jvp_x():
    def derivative(x):
        return jax.jvp(zeros, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts(convention="kinks")
def zeros__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(zeros, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def complex__plain():
    return complex(complexes((3,), 1))


@accepts
def complex__vmap_x0():
    def mapped(x):
        return jax.vmap(complex, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def complex__vmap_x1():
    def mapped(x):
        return jax.vmap(complex, (1,))(x)

    return mapped(complexes((3, 2), 1))


@accepts
def complex__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(complex, (0,))(x)

    return mapped(complexes((1, 3), 1))


@accepts
def complex__jvp_x():
    def derivative(x):
        return jax.jvp(complex, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def complex__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(complex, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def matrix__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(matrix, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def zeros__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(zeros, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 3), 1))


@accepts
def complex__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(complex, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(complexes((2, 3, 3), 1))


@accepts
def matrix__transpose_x():
    def pullback(x):
        cotangent = floats(matrix(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(matrix, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts(convention="kinks")
def zeros__transpose_x():
    def pullback(x):
        cotangent = floats(zeros(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(zeros, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 3), 1))


@accepts(convention="complex")
def complex__transpose_x():
    def pullback(x):
        cotangent = floats(complex(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(complex, (x,), tangents)[1], x)(cotangent)

    return pullback(complexes((3,), 1))


@accepts
def matrix__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(matrix, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def zeros__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(zeros, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def complex__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(complex, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def matrix__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(matrix, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def zeros__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(zeros, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts(convention="complex")
def complex__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(complex, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def matrix__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(matrix, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def zeros__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(zeros, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts(convention="complex")
def complex__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(complex, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def matrix__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(matrix, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def zeros__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(zeros, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 3), 1))


@accepts(convention="complex")
def complex__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(complex, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3,), 1))


@accepts
def matrix__in_jit__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(matrix)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts(convention="kinks")
def zeros__in_jit__jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(zeros)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts(convention="complex")
def complex__in_jit__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(complex)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((2, 3), 1))


@accepts
def matrix__in_cond__jvp_of_jvp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), matrix, lambda x: jnp.zeros_like(matrix(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts(convention="kinks")
def zeros__in_cond__vmap_x0__vmap_x0__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), zeros, lambda x: jnp.zeros_like(zeros(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3, 2, 3), 1))


@accepts(convention="complex")
def complex__in_cond__transpose_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), complex, lambda x: jnp.zeros_like(complex(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def matrix__in_scan__vmap_x1__vmap_x1__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, matrix(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 3, 2, 3), 1))


@accepts(convention="kinks")
def zeros__in_scan__jvp_of_vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, zeros(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(halves((2, 2, 2, 3), 1))


@accepts(convention="complex")
def complex__in_scan__vjp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, complex(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts
def matrix__in_pmap__vjp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(matrix, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts(convention="kinks")
def zeros__in_pmap__vjp_x__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(zeros, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 2, 3), 1))


@accepts(convention="complex")
def complex__in_pmap__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(complex, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts
def matrix__in_cond__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), matrix, lambda x: jnp.zeros_like(matrix(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def complex__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, complex(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts
def matrix__in_pmap__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(matrix, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def complex__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(complex, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts(convention="complex")
def complex__in_cond__vmap_x1__vmap_x1__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), complex, lambda x: jnp.zeros_like(complex(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def complex__in_scan__vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, complex(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts(convention="complex")
def complex__in_jit__vmap_x1__vmap_x1__transpose_x():
    def in_jit(x):
        return jax.jit(complex)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def complex__in_pmap__transpose_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(complex, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts
def complex__in_jit__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(complex)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 3, 3), 1))


@accepts
def complex__in_scan__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, complex(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def complex__in_jit__jvp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(complex)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def complex__in_cond__jvp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), complex, lambda x: jnp.zeros_like(complex(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def complex__in_jit__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(complex)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def complex__in_pmap__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(complex, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def complex__in_cond__vjp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), complex, lambda x: jnp.zeros_like(complex(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def complex__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, complex(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts
def matrix__vjp_x__vmap_x2():
    def derivative(x):
        out, pull = jax.vjp(matrix, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def matrix__vmap_x2__vmap_x2__transpose_x():
    def inner_map(x):
        return jax.vmap(matrix, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 3), 1))


@accepts
def matrix__vjp_of_vjp_x__vmap_x2():
    def slope(x):
        out, pull = jax.vjp(matrix, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def matrix__grad_x():
    def total(x):
        return jnp.sum(matrix(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts(convention="kinks")
def zeros__grad_x():
    def total(x):
        return jnp.sum(zeros(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((2, 3), 1))


@accepts
def matrix__in_jit():
    def in_jit(x):
        return jax.jit(matrix)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def matrix__grad_x__in_jit():
    def total(x):
        return jnp.sum(matrix(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def zeros__in_jit():
    def in_jit(x):
        return jax.jit(zeros)(x)

    return in_jit(halves((2, 3), 1))


@accepts(convention="kinks")
def zeros__grad_x__in_jit():
    def total(x):
        return jnp.sum(zeros(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((2, 3), 1))


@accepts
def complex__in_jit():
    def in_jit(x):
        return jax.jit(complex)(x)

    return in_jit(complexes((3,), 1))
