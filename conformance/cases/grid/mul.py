"""The grid of mul. `tools/grid` wrote it from conformance/grid/table."""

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


def thinned(y):
    """Every 61st element, and among them the last."""
    flat = jnp.reshape(y, (-1,))
    return flat[(flat.shape[0] - 1) % 61 :: 61]


def both_stretched(x, y):
    return x * y


def lower_rank(x, y):
    return x * y


def scalar(x, y):
    return x * y


def complex(x, y):
    return x * y


def long(x, y):
    return x * y


@accepts
def both_stretched__plain():
    return both_stretched(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(both_stretched, (0, 0))(x, y)

    return mapped(floats((2, 3, 1), 1), floats((2, 1, 4), 2))


@accepts
def both_stretched__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(both_stretched, (1, 1))(x, y)

    return mapped(floats((3, 2, 1), 1), floats((1, 2, 4), 2))


@accepts
def both_stretched__vmap_x2_y2():
    def mapped(x, y):
        return jax.vmap(both_stretched, (2, 2))(x, y)

    return mapped(floats((3, 1, 2), 1), floats((1, 4, 2), 2))


@accepts
def both_stretched__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(both_stretched, (2, 0))(x, y)

    return mapped(floats((3, 1, 2), 1), floats((2, 1, 4), 2))


@accepts
def both_stretched__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(both_stretched, (0, 0))(x, y)

    return mapped(floats((1, 3, 1), 1), floats((1, 1, 4), 2))


@accepts
def both_stretched__jvp_xy():
    def derivative(x, y):
        return jax.jvp(both_stretched, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(both_stretched, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__plain():
    return lower_rank(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(lower_rank, (0, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 2, 3), 2))


@accepts
def lower_rank__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(lower_rank, (1, 1))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 2, 3), 2))


@accepts
def lower_rank__vmap_x1_y2():
    def mapped(x, y):
        return jax.vmap(lower_rank, (1, 2))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3, 2), 2))


@accepts
def lower_rank__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(lower_rank, (1, 0))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 2, 3), 2))


@accepts
def lower_rank__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(lower_rank, (0, 0))(x, y)

    return mapped(floats((1, 3), 1), floats((1, 2, 3), 2))


@accepts
def lower_rank__jvp_xy():
    def derivative(x, y):
        return jax.jvp(lower_rank, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(lower_rank, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def scalar__plain():
    return scalar(floats((2, 3), 1), floats((), 2))


@accepts
def scalar__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(scalar, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2,), 2))


@accepts
def scalar__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(scalar, (1, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2,), 2))


@accepts
def scalar__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(scalar, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2,), 2))


@accepts
def scalar__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(scalar, (0, 0))(x, y)

    return mapped(floats((1, 2, 3), 1), floats((1,), 2))


@accepts
def scalar__jvp_xy():
    def derivative(x, y):
        return jax.jvp(scalar, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((), 2))


@accepts
def scalar__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(scalar, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((), 2))


@accepts
def complex__plain():
    return complex(complexes((3,), 1), complexes((3,), 2))


@accepts
def complex__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(complex, (0, 0))(x, y)

    return mapped(complexes((2, 3), 1), complexes((2, 3), 2))


@accepts
def complex__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(complex, (1, 1))(x, y)

    return mapped(complexes((3, 2), 1), complexes((3, 2), 2))


@accepts
def complex__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(complex, (1, 0))(x, y)

    return mapped(complexes((3, 2), 1), complexes((2, 3), 2))


@accepts
def complex__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(complex, (0, 0))(x, y)

    return mapped(complexes((1, 3), 1), complexes((1, 3), 2))


@accepts
def complex__jvp_xy():
    def derivative(x, y):
        return jax.jvp(complex, (x, y), (complexes(x.shape, 5), complexes(y.shape, 6)))[1]

    return derivative(complexes((3,), 1), complexes((3,), 2))


@accepts(convention="complex")
def complex__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(complex, x, y)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1), complexes((3,), 2))


@accepts
def long__plain():
    return thinned(long(halves((1100,), 1), floats((1,), 2)))


@accepts
def long__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(long, (0, 0))(x, y)

    return thinned(mapped(halves((2, 1100), 1), floats((2, 1), 2)))


@accepts
def long__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(long, (1, 1))(x, y)

    return thinned(mapped(halves((1100, 2), 1), floats((1, 2), 2)))


@accepts
def long__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(long, (1, 0))(x, y)

    return thinned(mapped(halves((1100, 2), 1), floats((2, 1), 2)))


@accepts
def long__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(long, (0, 0))(x, y)

    return thinned(mapped(halves((1, 1100), 1), floats((1, 1), 2)))


@accepts
def long__jvp_xy():
    def derivative(x, y):
        return jax.jvp(long, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return thinned(derivative(halves((1100,), 1), floats((1,), 2)))


@accepts
def long__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(long, x, y)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(halves((1100,), 1), floats((1,), 2))]


@accepts
def both_stretched__vmap_x2():
    def mapped(x, y):
        return jax.vmap(both_stretched, (2, None))(x, y)

    return mapped(floats((3, 1, 2), 1), floats((1, 4), 2))


@accepts
def lower_rank__vmap_x0():
    def mapped(x, y):
        return jax.vmap(lower_rank, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def scalar__vmap_x2():
    def mapped(x, y):
        return jax.vmap(scalar, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((), 2))


@accepts
def complex__vmap_x1():
    def mapped(x, y):
        return jax.vmap(complex, (1, None))(x, y)

    return mapped(complexes((3, 2), 1), complexes((3,), 2))


@accepts
def long__vmap_x1():
    def mapped(x, y):
        return jax.vmap(long, (1, None))(x, y)

    return thinned(mapped(halves((1100, 2), 1), floats((1,), 2)))


@accepts
def both_stretched__vmap_y2():
    def mapped(x, y):
        return jax.vmap(both_stretched, (None, 2))(x, y)

    return mapped(floats((3, 1), 1), floats((1, 4, 2), 2))


@accepts
def lower_rank__vmap_y1():
    def mapped(x, y):
        return jax.vmap(lower_rank, (None, 1))(x, y)

    return mapped(floats((3,), 1), floats((2, 2, 3), 2))


@accepts
def scalar__vmap_y0():
    def mapped(x, y):
        return jax.vmap(scalar, (None, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2,), 2))


@accepts
def complex__vmap_y1():
    def mapped(x, y):
        return jax.vmap(complex, (None, 1))(x, y)

    return mapped(complexes((3,), 1), complexes((3, 2), 2))


@accepts
def long__vmap_y0():
    def mapped(x, y):
        return jax.vmap(long, (None, 0))(x, y)

    return thinned(mapped(halves((1100,), 1), floats((2, 1), 2)))


@accepts
def both_stretched__vmap_y2__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(both_stretched, (None, 2))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((3, 1, 2), 1), floats((1, 4, 3), 2))


@accepts
def lower_rank__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(lower_rank, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3, 3), 2))


@accepts
def scalar__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(scalar, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3,), 2))


@accepts
def complex__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(complex, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(complexes((3, 2), 1), complexes((3, 3), 2))


@accepts
def long__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(long, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return thinned(mapped(halves((1100, 2), 1), floats((1, 3), 2)))


@accepts
def both_stretched__vmap_x2__vmap_y2():
    def inner_map(x, y):
        return jax.vmap(both_stretched, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 2))(x, y)

    return mapped(floats((3, 1, 3), 1), floats((1, 4, 2), 2))


@accepts
def lower_rank__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(lower_rank, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((2, 2, 3), 2))


@accepts
def scalar__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(scalar, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 2, 3), 1), floats((2,), 2))


@accepts
def complex__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(complex, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(complexes((3, 3), 1), complexes((2, 3), 2))


@accepts
def long__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(long, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return thinned(mapped(halves((1100, 3), 1), floats((1, 2), 2)))


@accepts
def both_stretched__transpose_x():
    def pullback(x, y):
        cotangent = floats(both_stretched(x, y).shape, 9)
        return jax.linear_transpose(lambda x: both_stretched(x, y), x)(cotangent)

    return pullback(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__transpose_y():
    def pullback(x, y):
        cotangent = floats(lower_rank(x, y).shape, 9)
        return jax.linear_transpose(lambda y: lower_rank(x, y), y)(cotangent)

    return pullback(floats((3,), 1), floats((2, 3), 2))


@accepts
def scalar__transpose_xy():
    def pullback(x, y):
        cotangent = floats(scalar(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(scalar, (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 3), 1), floats((), 2))


@accepts(convention="complex")
def complex__transpose_y():
    def pullback(x, y):
        cotangent = complexes(complex(x, y).shape, 9)
        return jax.linear_transpose(lambda y: complex(x, y), y)(cotangent)

    return pullback(complexes((3,), 1), complexes((3,), 2))


@accepts
def long__transpose_x():
    def pullback(x, y):
        cotangent = floats(long(x, y).shape, 9)
        return jax.linear_transpose(lambda x: long(x, y), x)(cotangent)

    return [thinned(y) for y in pullback(halves((1100,), 1), floats((1,), 2))]


@accepts
def both_stretched__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: both_stretched(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: lower_rank(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def scalar__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(scalar, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3), 1), floats((), 2))


@accepts
def complex__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: complex(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1), complexes((3,), 2))


@accepts
def both_stretched__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: both_stretched(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(lower_rank, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def scalar__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: scalar(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((), 2))


@accepts(convention="complex")
def complex__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: complex(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (complexes(y.shape, 5),))[1]

    return derivative(complexes((3,), 1), complexes((3,), 2))


@accepts
def long__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: long(x, y), (y,), (floats(y.shape, 5),))[1]

    return thinned(derivative(halves((1100,), 1), floats((1,), 2)))


@accepts
def both_stretched__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: both_stretched(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: lower_rank(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def scalar__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(scalar, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((), 2))


@accepts(convention="complex")
def complex__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: complex(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1), complexes((3,), 2))


@accepts
def both_stretched__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(both_stretched, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: lower_rank(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def scalar__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: scalar(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1), floats((), 2))


@accepts(convention="complex")
def complex__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: complex(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3,), 1), complexes((3,), 2))


@accepts
def long__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: long(x, y), (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(halves((1100,), 1), floats((1,), 2)))


@accepts
def long__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: long(x, y), x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(halves((1100,), 1), floats((1,), 2))]


@accepts
def long__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: long(x, y), y)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(halves((1100,), 1), floats((1,), 2))]


@accepts
def both_stretched__in_jit__jvp_of_jvp_y__vmap_y0():
    def in_jit(x, y):
        return jax.jit(both_stretched)(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_jit(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(floats((3, 1), 1), floats((2, 1, 4), 2))


@accepts
def lower_rank__in_jit__vmap_x1_y0__jvp_of_vjp_xy():
    def in_jit(x, y):
        return jax.jit(lower_rank)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (1, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 2), 1), floats((2, 2, 3), 2))


@accepts
def scalar__in_jit__vjp_of_jvp_x__vmap_y0__vmap_x2():
    def in_jit(x, y):
        return jax.jit(scalar)(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_jit(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((3,), 2))


@accepts(convention="complex")
def complex__in_jit__vmap_x1__vjp_of_vjp_x():
    def in_jit(x, y):
        return jax.jit(complex)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (1, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3, 2), 1), complexes((3,), 2))


@accepts
def long__in_jit__vmap_x1__vmap_y1__vjp_y():
    def in_jit(x, y):
        return jax.jit(long)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(halves((1100, 3), 1), floats((1, 2), 2))]


@accepts
def both_stretched__in_cond__vmap_x0__vmap_y0__transpose_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), both_stretched, lambda x, y: jnp.zeros_like(both_stretched(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, y), x)(cotangent)

    return pullback(floats((3, 3, 1), 1), floats((2, 1, 4), 2))


@accepts
def lower_rank__in_cond__jvp_y__vmap_x1_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), lower_rank, lambda x, y: jnp.zeros_like(lower_rank(x, y)), x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: in_cond(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (1, 1))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 2, 3), 2))


@accepts
def scalar__in_cond__vjp_xy__vmap_x2():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), scalar, lambda x, y: jnp.zeros_like(scalar(x, y)), x, y)

    def derivative(x, y):
        out, pull = jax.vjp(in_cond, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((), 2))


@accepts(convention="complex")
def complex__in_cond__vjp_of_vjp_y__vmap_y1__vmap_x1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), complex, lambda x, y: jnp.zeros_like(complex(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_cond(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((complexes(y.shape, 5),))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(complexes((3, 2), 1), complexes((3, 3), 2))


@accepts
def long__in_cond__transpose_xy__vmap_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), long, lambda x, y: jnp.zeros_like(long(x, y)), x, y)

    def pullback(x, y):
        cotangent = floats(in_cond(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x, y), tangents)[1], x, y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (None, 1))(x, y)

    return [thinned(y) for y in mapped(halves((1100,), 1), floats((1, 2), 2))]


@accepts
def both_stretched__in_scan__vmap_y1__jvp_of_vjp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, both_stretched(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 1), 1), floats((1, 2, 4), 2))


@accepts
def lower_rank__in_scan__vmap_x2_y0__vjp_of_jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, lower_rank(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (2, 0))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), floats((2, 2, 3), 2))


@accepts
def scalar__in_scan__vmap_x0__jvp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, scalar(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (0, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3), 1), floats((), 2))


@accepts
def complex__in_scan__vmap_y1__vmap_x2__jvp_of_jvp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, complex(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (complexes(x.shape, 5), complexes(y.shape, 6)))[1]

    return derivative(complexes((2, 3, 2), 1), complexes((3, 3), 2))


@accepts
def long__in_scan__transpose_xy__vmap_x2__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, long(x, y)), None, x)[1]

    def pullback(x, y):
        cotangent = floats(in_scan(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x, y), tangents)[1], x, y)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return [thinned(y) for y in mapped(halves((2, 1100, 3), 1), floats((1, 2), 2))]


@accepts
def both_stretched__in_pmap__vmap_y2__vjp_of_vjp_y():
    def in_pmap(x, y):
        return jax.pmap(both_stretched, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 3, 1), 1), floats((1, 4, 2), 2))


@accepts
def lower_rank__in_pmap__vjp_xy__vmap_x0_y0():
    def in_pmap(x, y):
        return jax.pmap(lower_rank, in_axes=(0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(in_pmap, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((2, 2, 3), 2))


@accepts
def scalar__in_pmap__vmap_x1__jvp_of_jvp_x():
    def in_pmap(x, y):
        return jax.pmap(scalar, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (1, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3), 1), floats((), 2))


@accepts
def complex__in_pmap__jvp_xy__vmap_y1__vmap_x2():
    def in_pmap(x, y):
        return jax.pmap(complex, in_axes=(0, None))(x, y)

    def derivative(x, y):
        return jax.jvp(in_pmap, (x, y), (complexes(x.shape, 5), complexes(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(complexes((2, 3, 2), 1), complexes((3, 3), 2))


@accepts
def long__in_pmap__transpose_xy__vmap_x2__vmap_y1():
    def in_pmap(x, y):
        return jax.pmap(long, in_axes=(0, None))(x, y)

    def pullback(x, y):
        cotangent = floats(in_pmap(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x, y), tangents)[1], x, y)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return [thinned(y) for y in mapped(halves((2, 1100, 3), 1), floats((1, 2), 2))]


@accepts
def both_stretched__in_scan__vmap_y2__jvp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, both_stretched(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 2))(x, y)

    def derivative(x, y):
        return jax.jvp(mapped, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 1), 1), floats((1, 4, 2), 2))


@accepts
def complex__in_jit__jvp_xy__vmap_x1__vmap_y1():
    def in_jit(x, y):
        return jax.jit(complex)(x, y)

    def derivative(x, y):
        return jax.jvp(in_jit, (x, y), (complexes(x.shape, 5), complexes(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(complexes((3, 3), 1), complexes((3, 2), 2))


@accepts(convention="complex")
def complex__in_scan__vjp_y__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, complex(x, y)), None, x)[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_scan(x, y), y)
        return pull(complexes(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(complexes((2, 3), 1), complexes((3, 2), 2))


@accepts(convention="complex")
def complex__in_jit__vmap_x1__transpose_y():
    def in_jit(x, y):
        return jax.jit(complex)(x, y)

    def mapped(x, y):
        return jax.vmap(in_jit, (1, None))(x, y)

    def pullback(x, y):
        cotangent = complexes(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda y: mapped(x, y), y)(cotangent)

    return pullback(complexes((3, 2), 1), complexes((3,), 2))


@accepts
def complex__in_cond__vmap_x0_y0__jvp_of_jvp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), complex, lambda x, y: jnp.zeros_like(complex(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (0, 0))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 3), 1), complexes((2, 3), 2))


@accepts(convention="complex")
def complex__in_cond__jvp_of_vjp_xy__vmap_y0__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), complex, lambda x, y: jnp.zeros_like(complex(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(in_cond, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (complexes(x.shape, 5), complexes(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(complexes((2, 3), 1), complexes((3, 3), 2))


@accepts(convention="complex")
def complex__in_pmap__vmap_x0__vmap_y0__jvp_of_vjp_x():
    def in_pmap(x, y):
        return jax.pmap(complex, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3, 2, 3), 1), complexes((2, 3), 2))


@accepts(convention="complex")
def complex__in_cond__vmap_x0__vmap_y0__vjp_of_jvp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), complex, lambda x, y: jnp.zeros_like(complex(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3, 3), 1), complexes((2, 3), 2))


@accepts(convention="complex")
def complex__in_pmap__vjp_of_jvp_xy__vmap_x1():
    def in_pmap(x, y):
        return jax.pmap(complex, in_axes=(0, None))(x, y)

    def slope(x, y):
        return jax.jvp(in_pmap, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(complexes(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    return mapped(complexes((2, 2, 3), 1), complexes((3,), 2))


@accepts(convention="complex")
def complex__in_scan__vmap_x0_y0__vjp_of_vjp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, complex(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (0, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((complexes(x.shape, 5), complexes(y.shape, 6)))

    return derivative(complexes((2, 2, 3), 1), complexes((2, 3), 2))


@accepts(convention="complex")
def complex__jvp_of_vjp_xy__vmap_x1():
    def slope(x, y):
        out, pull = jax.vjp(complex, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (complexes(x.shape, 5), complexes(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    return mapped(complexes((3, 2), 1), complexes((3,), 2))


@accepts
def long__vmap_x0_y0__transpose_x():
    def mapped(x, y):
        return jax.vmap(long, (0, 0))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, y), x)(cotangent)

    return [thinned(y) for y in pullback(halves((2, 1100), 1), floats((2, 1), 2))]


@accepts
def long__vjp_y__vmap_y1__vmap_x1():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: long(x, y), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return [thinned(y) for y in mapped(halves((1100, 2), 1), floats((1, 3), 2))]


@accepts
def long__vmap_y1__vmap_x1__transpose_xy():
    def inner_map(x, y):
        return jax.vmap(long, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y), tangents)[1], x, y)(cotangent)

    return [thinned(y) for y in pullback(halves((1100, 2), 1), floats((1, 3), 2))]


@accepts(convention="complex")
def complex__vjp_of_jvp_x__vmap_y0():
    def slope(x, y):
        return jax.jvp(lambda x: complex(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(complexes(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(complexes((3,), 1), complexes((2, 3), 2))


@accepts
def complex__vmap_x1__vmap_y1__jvp_of_jvp_y():
    def inner_map(x, y):
        return jax.vmap(complex, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (complexes(y.shape, 5),))[1]

    return derivative(complexes((3, 3), 1), complexes((3, 2), 2))


@accepts(convention="complex")
def complex__vjp_of_vjp_xy__vmap_x1__vmap_y1():
    def slope(x, y):
        out, pull = jax.vjp(complex, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((complexes(x.shape, 5), complexes(y.shape, 6)))

    def inner_map(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(complexes((3, 3), 1), complexes((3, 2), 2))


@accepts
def both_stretched__vmap_x2__transpose_x():
    def mapped(x, y):
        return jax.vmap(both_stretched, (2, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, y), x)(cotangent)

    return pullback(floats((3, 1, 2), 1), floats((1, 4), 2))


@accepts
def both_stretched__jvp_of_jvp_y__vmap_y2():
    def slope(x, y):
        return jax.jvp(lambda y: both_stretched(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 2))(x, y)

    return mapped(floats((3, 1), 1), floats((1, 4, 2), 2))


@accepts
def both_stretched__vmap_x2_y2__jvp_of_vjp_xy():
    def mapped(x, y):
        return jax.vmap(both_stretched, (2, 2))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3, 1, 2), 1), floats((1, 4, 2), 2))


@accepts
def both_stretched__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: both_stretched(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: both_stretched(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: both_stretched(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: both_stretched(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__grad_xy():
    def total(x, y):
        return jnp.sum(both_stretched(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: lower_rank(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: lower_rank(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: lower_rank(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: lower_rank(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__grad_xy():
    def total(x, y):
        return jnp.sum(lower_rank(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((3,), 1), floats((2, 3), 2))


@accepts
def scalar__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: scalar(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((), 2))


@accepts
def scalar__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: scalar(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((), 2))


@accepts
def scalar__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: scalar(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((), 2))


@accepts
def scalar__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: scalar(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((), 2))


@accepts
def scalar__grad_xy():
    def total(x, y):
        return jnp.sum(scalar(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(floats((2, 3), 1), floats((), 2))


@accepts
def complex__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: complex(x, y), (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1), complexes((3,), 2))


@accepts
def complex__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: complex(x, y), (y,), (complexes(y.shape, 5),))[1]

    return derivative(complexes((3,), 1), complexes((3,), 2))


@accepts(convention="complex")
def complex__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: complex(x, y), x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1), complexes((3,), 2))


@accepts(convention="complex")
def complex__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: complex(x, y), y)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1), complexes((3,), 2))


@accepts
def long__grad_xy():
    def total(x, y):
        return jnp.sum(long(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return [thinned(y) for y in gradient(halves((1100,), 1), floats((1,), 2))]


@accepts
def both_stretched__in_jit():
    def in_jit(x, y):
        return jax.jit(both_stretched)(x, y)

    return in_jit(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def both_stretched__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(both_stretched(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3, 1), 1), floats((1, 4), 2))


@accepts
def lower_rank__in_jit():
    def in_jit(x, y):
        return jax.jit(lower_rank)(x, y)

    return in_jit(floats((3,), 1), floats((2, 3), 2))


@accepts
def lower_rank__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(lower_rank(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((3,), 1), floats((2, 3), 2))


@accepts
def scalar__in_jit():
    def in_jit(x, y):
        return jax.jit(scalar)(x, y)

    return in_jit(floats((2, 3), 1), floats((), 2))


@accepts
def scalar__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(scalar(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(floats((2, 3), 1), floats((), 2))


@accepts
def complex__in_jit():
    def in_jit(x, y):
        return jax.jit(complex)(x, y)

    return in_jit(complexes((3,), 1), complexes((3,), 2))


@accepts
def long__in_jit():
    def in_jit(x, y):
        return jax.jit(long)(x, y)

    return thinned(in_jit(halves((1100,), 1), floats((1,), 2)))


@accepts
def long__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(long(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return [thinned(y) for y in in_jit(halves((1100,), 1), floats((1,), 2))]
