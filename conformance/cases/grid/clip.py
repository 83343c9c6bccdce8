"""The grid of clip. `tools/grid` wrote it from conformance/grid/table."""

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


def positives(shape, seed):
    """Between 0.5 and 1.5."""
    return array(shape, lambda n: pow(17, n + 577 * seed, 8191) / 8192 + 0.5, seed)


def halves(shape, seed):
    """From -1 to 1 in steps of a half. Any two start with a tie at zero."""
    twice = [0, 2, 2, 0, -1, 1, -2, 1, 2, -1, -2, 0, 1, -1, 2, -2, 1]
    return array(shape, lambda n: twice[n * seed % 17] / 2, 0)


def stretched(x, y, z):
    return jnp.clip(x, -y / 2, z / 8)


def at_bounds(x, y):
    return jnp.clip(x, y / 4, 0.5)


@accepts
def stretched__plain():
    return stretched(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vmap_x0_y0_z0():
    def mapped(x, y, z):
        return jax.vmap(stretched, (0, 0, 0))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((2, 3), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x1_y1_z1():
    def mapped(x, y, z):
        return jax.vmap(stretched, (1, 1, 1))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x2_y1_z2():
    def mapped(x, y, z):
        return jax.vmap(stretched, (2, 1, 2))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((3, 2), 2), positives((2, 1, 2), 3))


@accepts
def stretched__vmap_x2_y0_z2():
    def mapped(x, y, z):
        return jax.vmap(stretched, (2, 0, 2))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((2, 3), 2), positives((2, 1, 2), 3))


@accepts
def stretched__vmap_of_one_x0_y0_z0():
    def mapped(x, y, z):
        return jax.vmap(stretched, (0, 0, 0))(x, y, z)

    return mapped(floats((1, 2, 3), 1), positives((1, 3), 2), positives((1, 2, 1), 3))


@accepts
def stretched__jvp_xyz():
    def derivative(x, y, z):
        return jax.jvp(stretched, (x, y, z), (floats(x.shape, 5), floats(y.shape, 6), floats(z.shape, 7)))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_xyz():
    def derivative(x, y, z):
        out, pull = jax.vjp(stretched, x, y, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def at_bounds__plain():
    return at_bounds(halves((2, 3), 1), halves((3,), 2))


@accepts
def at_bounds__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(at_bounds, (0, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts
def at_bounds__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(at_bounds, (1, 1))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def at_bounds__vmap_x2_y1():
    def mapped(x, y):
        return jax.vmap(at_bounds, (2, 1))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 2), 2))


@accepts
def at_bounds__vmap_x2_y0():
    def mapped(x, y):
        return jax.vmap(at_bounds, (2, 0))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((2, 3), 2))


@accepts
def at_bounds__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(at_bounds, (0, 0))(x, y)

    return mapped(halves((1, 2, 3), 1), halves((1, 3), 2))


@accepts(convention="kinks")
def at_bounds__jvp_xy():
    def derivative(x, y):
        return jax.jvp(at_bounds, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(at_bounds, x, y)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__vmap_x0():
    def mapped(x, y, z):
        return jax.vmap(stretched, (0, None, None))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def at_bounds__vmap_x2():
    def mapped(x, y):
        return jax.vmap(at_bounds, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3,), 2))


@accepts
def stretched__vmap_y0():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, 0, None))(x, y, z)

    return mapped(floats((2, 3), 1), positives((2, 3), 2), positives((2, 1), 3))


@accepts
def at_bounds__vmap_y1():
    def mapped(x, y):
        return jax.vmap(at_bounds, (None, 1))(x, y)

    return mapped(halves((2, 3), 1), halves((3, 2), 2))


@accepts
def stretched__vmap_z0():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, None, 0))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x2_y1():
    def mapped(x, y, z):
        return jax.vmap(stretched, (2, 1, None))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((3, 2), 2), positives((2, 1), 3))


@accepts
def at_bounds__vmap_y1__vmap_x2():
    def inner_map(x, y):
        return jax.vmap(at_bounds, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 3), 2))


@accepts
def stretched__vmap_x1_z1():
    def mapped(x, y, z):
        return jax.vmap(stretched, (1, None, 1))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts
def at_bounds__vmap_x2__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(at_bounds, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts
def stretched__vmap_y1_z1():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, 1, 1))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_y1_z0__vmap_x2():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (None, 1, 0))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (2, None, None))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((3, 3), 2), positives((3, 2, 1), 3))


@accepts
def stretched__vmap_x1__vmap_y1_z1():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (1, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 1, 1))(x, y, z)

    return mapped(floats((2, 3, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def at_bounds__vmap_x1():
    def mapped(x, y):
        return jax.vmap(at_bounds, (1, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3,), 2))


@accepts
def at_bounds__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(at_bounds, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 3), 2))


@accepts
def stretched__vmap_z1():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, None, 1))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts
def at_bounds__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(at_bounds, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3, 3), 2))


@accepts
def stretched__vmap_z2():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, None, 2))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3,), 2), positives((2, 1, 2), 3))


@accepts
def at_bounds__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(at_bounds, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(halves((3, 2, 3), 1), halves((2, 3), 2))


@accepts
def at_bounds__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(at_bounds, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts
def stretched__vmap_x0_z0():
    def mapped(x, y, z):
        return jax.vmap(stretched, (0, None, 0))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x2_z2():
    def mapped(x, y, z):
        return jax.vmap(stretched, (2, None, 2))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((3,), 2), positives((2, 1, 2), 3))


@accepts
def stretched__vmap_x2_z0():
    def mapped(x, y, z):
        return jax.vmap(stretched, (2, None, 0))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_y0_z0():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, 0, 0))(x, y, z)

    return mapped(floats((2, 3), 1), positives((2, 3), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_y1_z2():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, 1, 2))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3, 2), 2), positives((2, 1, 2), 3))


@accepts
def stretched__vmap_y1_z0():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, 1, 0))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_y0_z0__vmap_x0():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (None, 0, 0))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (0, None, None))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((3, 3), 2), positives((3, 2, 1), 3))


@accepts
def stretched__vmap_y1_z1__vmap_x1():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (None, 1, 1))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (1, None, None))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((3, 3), 2), positives((2, 3, 1), 3))


@accepts
def stretched__vmap_y1_z2__vmap_x2():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (None, 1, 2))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (2, None, None))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((3, 3), 2), positives((2, 1, 3), 3))


@accepts
def stretched__vmap_x0__vmap_y0_z0():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (0, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 0, 0))(x, y, z)

    return mapped(floats((3, 2, 3), 1), positives((2, 3), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x2__vmap_y1_z2():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (2, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 1, 2))(x, y, z)

    return mapped(floats((2, 3, 3), 1), positives((3, 2), 2), positives((2, 1, 2), 3))


@accepts
def stretched__vmap_x2__vmap_y1_z0():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (2, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 1, 0))(x, y, z)

    return mapped(floats((2, 3, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__transpose_xy():
    def pullback(x, y, z):
        cotangent = floats(stretched(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x, y: stretched(x, y, z), (x, y), tangents)[1], x, y)(cotangent)

    return pullback(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__transpose_x():
    def pullback(x, y):
        cotangent = floats(at_bounds(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: at_bounds(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__jvp_of_jvp_z():
    def slope(x, y, z):
        return jax.jvp(lambda z: stretched(x, y, z), (z,), (1 - z / 2,))[1]

    def derivative(x, y, z):
        return jax.jvp(lambda z: slope(x, y, z), (z,), (floats(z.shape, 5),))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: at_bounds(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__jvp_of_vjp_y():
    def slope(x, y, z):
        out, pull = jax.vjp(lambda y: stretched(x, y, z), y)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda y: slope(x, y, z), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(at_bounds, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__vjp_of_jvp_x():
    def slope(x, y, z):
        return jax.jvp(lambda x: stretched(x, y, z), (x,), (1 - x / 2,))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x: slope(x, y, z), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: at_bounds(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__vjp_of_vjp_xz():
    def slope(x, y, z):
        out, pull = jax.vjp(lambda x, z: stretched(x, y, z), x, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x, z: slope(x, y, z), x, z)
        return pull((floats(x.shape, 5), floats(z.shape, 6)))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: at_bounds(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: at_bounds(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: at_bounds(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__jvp_of_vjp_yz():
    def slope(x, y, z):
        out, pull = jax.vjp(lambda y, z: stretched(x, y, z), y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda y, z: slope(x, y, z), (y, z), (floats(y.shape, 5), floats(z.shape, 6)))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: at_bounds(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: at_bounds(x, y), y)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__jvp_z():
    def derivative(x, y, z):
        return jax.jvp(lambda z: stretched(x, y, z), (z,), (floats(z.shape, 5),))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__transpose_y():
    def pullback(x, y):
        cotangent = floats(at_bounds(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: at_bounds(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__jvp_xz():
    def derivative(x, y, z):
        return jax.jvp(lambda x, z: stretched(x, y, z), (x, z), (floats(x.shape, 5), floats(z.shape, 6)))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__jvp_yz():
    def derivative(x, y, z):
        return jax.jvp(lambda y, z: stretched(x, y, z), (y, z), (floats(y.shape, 5), floats(z.shape, 6)))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: at_bounds(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(at_bounds, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: at_bounds(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__vjp_z():
    def derivative(x, y, z):
        out, pull = jax.vjp(lambda z: stretched(x, y, z), z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_xz():
    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x, z: stretched(x, y, z), x, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_yz():
    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y, z: stretched(x, y, z), y, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(at_bounds, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: at_bounds(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__transpose_z():
    def pullback(x, y, z):
        cotangent = floats(stretched(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda z: stretched(x, y, z), (z,), tangents)[1], z)(cotangent)

    return pullback(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(at_bounds, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__transpose_xz():
    def pullback(x, y, z):
        cotangent = floats(stretched(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x, z: stretched(x, y, z), (x, z), tangents)[1], x, z)(cotangent)

    return pullback(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__transpose_yz():
    def pullback(x, y, z):
        cotangent = floats(stretched(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y, z: stretched(x, y, z), (y, z), tangents)[1], y, z)(cotangent)

    return pullback(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__transpose_xyz():
    def pullback(x, y, z):
        cotangent = floats(stretched(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(stretched, (x, y, z), tangents)[1], x, y, z)(cotangent)

    return pullback(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__jvp_of_jvp_xz():
    def slope(x, y, z):
        return jax.jvp(lambda x, z: stretched(x, y, z), (x, z), (1 - x / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        return jax.jvp(lambda x, z: slope(x, y, z), (x, z), (floats(x.shape, 5), floats(z.shape, 6)))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__jvp_of_jvp_yz():
    def slope(x, y, z):
        return jax.jvp(lambda y, z: stretched(x, y, z), (y, z), (1 - y / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        return jax.jvp(lambda y, z: slope(x, y, z), (y, z), (floats(y.shape, 5), floats(z.shape, 6)))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__jvp_of_jvp_xyz():
    def slope(x, y, z):
        return jax.jvp(stretched, (x, y, z), (1 - x / 2, 1 - y / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        return jax.jvp(slope, (x, y, z), (floats(x.shape, 5), floats(y.shape, 6), floats(z.shape, 7)))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__jvp_of_vjp_z():
    def slope(x, y, z):
        out, pull = jax.vjp(lambda z: stretched(x, y, z), z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda z: slope(x, y, z), (z,), (floats(z.shape, 5),))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__jvp_of_vjp_xz():
    def slope(x, y, z):
        out, pull = jax.vjp(lambda x, z: stretched(x, y, z), x, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda x, z: slope(x, y, z), (x, z), (floats(x.shape, 5), floats(z.shape, 6)))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__jvp_of_vjp_xyz():
    def slope(x, y, z):
        out, pull = jax.vjp(stretched, x, y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(slope, (x, y, z), (floats(x.shape, 5), floats(y.shape, 6), floats(z.shape, 7)))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_of_jvp_z():
    def slope(x, y, z):
        return jax.jvp(lambda z: stretched(x, y, z), (z,), (1 - z / 2,))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda z: slope(x, y, z), z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_of_jvp_xz():
    def slope(x, y, z):
        return jax.jvp(lambda x, z: stretched(x, y, z), (x, z), (1 - x / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x, z: slope(x, y, z), x, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_of_jvp_yz():
    def slope(x, y, z):
        return jax.jvp(lambda y, z: stretched(x, y, z), (y, z), (1 - y / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y, z: slope(x, y, z), y, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_of_jvp_xyz():
    def slope(x, y, z):
        return jax.jvp(stretched, (x, y, z), (1 - x / 2, 1 - y / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(slope, x, y, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_of_vjp_z():
    def slope(x, y, z):
        out, pull = jax.vjp(lambda z: stretched(x, y, z), z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda z: slope(x, y, z), z)
        return pull((floats(z.shape, 5),))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_of_vjp_yz():
    def slope(x, y, z):
        out, pull = jax.vjp(lambda y, z: stretched(x, y, z), y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y, z: slope(x, y, z), y, z)
        return pull((floats(y.shape, 5), floats(z.shape, 6)))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_of_vjp_xyz():
    def slope(x, y, z):
        out, pull = jax.vjp(stretched, x, y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(slope, x, y, z)
        return pull((floats(x.shape, 5), floats(y.shape, 6), floats(z.shape, 7)))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__in_jit__vmap_x2__vmap_y1_z0__jvp_of_jvp_xy():
    def in_jit(x, y, z):
        return jax.jit(stretched)(x, y, z)

    def inner_map(x, y, z):
        return jax.vmap(in_jit, (2, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 1, 0))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda x, y: mapped(x, y, z), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, z):
        return jax.jvp(lambda x, y: slope(x, y, z), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts(convention="kinks")
def at_bounds__in_jit__jvp_of_vjp_x__vmap_y1__vmap_x2():
    def in_jit(x, y):
        return jax.jit(at_bounds)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_jit(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 3), 2))


@accepts
def stretched__in_cond__vjp_of_jvp_yz__vmap_z1():
    def in_cond(x, y, z):
        return jax.lax.cond(jnp.array(True), stretched, lambda x, y, z: jnp.zeros_like(stretched(x, y, z)), x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda y, z: in_cond(x, y, z), (y, z), (1 - y / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y, z: slope(x, y, z), y, z)
        return pull(floats(out.shape, 9))

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, None, 1))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts(convention="kinks")
def at_bounds__in_cond__vmap_y0__vmap_x0__vjp_of_vjp_xy():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), at_bounds, lambda x, y: jnp.zeros_like(at_bounds(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(halves((2, 2, 3), 1), halves((3, 3), 2))


@accepts
def stretched__in_scan__vjp_of_vjp_xyz__vmap_x2_z2():
    def in_scan(x, y, z):
        return jax.lax.scan(lambda carry, x: (carry, stretched(x, y, z)), None, x)[1]

    def slope(x, y, z):
        out, pull = jax.vjp(in_scan, x, y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(slope, x, y, z)
        return pull((floats(x.shape, 5), floats(y.shape, 6), floats(z.shape, 7)))

    def mapped(x, y, z):
        return jax.vmap(derivative, (2, None, 2))(x, y, z)

    return mapped(floats((2, 2, 2, 3), 1), positives((3,), 2), positives((2, 1, 2), 3))


@accepts(convention="kinks")
def at_bounds__in_scan__vmap_x3__vjp_of_jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, at_bounds(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (3, None))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 2, 3, 2), 1), halves((3,), 2))


@accepts
def stretched__in_pmap__jvp_of_vjp_xz__vmap_x0_y0():
    def in_pmap(x, y, z):
        return jax.pmap(stretched, in_axes=(0, None, None))(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(lambda x, z: in_pmap(x, y, z), x, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda x, z: slope(x, y, z), (x, z), (floats(x.shape, 5), floats(z.shape, 6)))[1]

    def mapped(x, y, z):
        return jax.vmap(derivative, (0, 0, None))(x, y, z)

    return mapped(floats((2, 2, 2, 3), 1), positives((2, 3), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__in_pmap__vmap_y1__jvp_of_jvp_y():
    def in_pmap(x, y):
        return jax.pmap(at_bounds, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts
def stretched__in_jit__transpose_z__vmap_x0():
    def in_jit(x, y, z):
        return jax.jit(stretched)(x, y, z)

    def pullback(x, y, z):
        cotangent = floats(in_jit(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda z: in_jit(x, y, z), (z,), tangents)[1], z)(cotangent)

    def mapped(x, y, z):
        return jax.vmap(pullback, (0, None, None))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__in_cond__vmap_x2__jvp_y():
    def in_cond(x, y, z):
        return jax.lax.cond(jnp.array(True), stretched, lambda x, y, z: jnp.zeros_like(stretched(x, y, z)), x, y, z)

    def mapped(x, y, z):
        return jax.vmap(in_cond, (2, None, None))(x, y, z)

    def derivative(x, y, z):
        return jax.jvp(lambda y: mapped(x, y, z), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__in_pmap__vmap_x3__vjp_of_vjp_yz():
    def in_pmap(x, y, z):
        return jax.pmap(stretched, in_axes=(0, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(in_pmap, (3, None, None))(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(lambda y, z: mapped(x, y, z), y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y, z: slope(x, y, z), y, z)
        return pull((floats(y.shape, 5), floats(z.shape, 6)))

    return derivative(floats((2, 2, 3, 2), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__in_jit__vjp_of_vjp_xz__vmap_y1():
    def in_jit(x, y, z):
        return jax.jit(stretched)(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(lambda x, z: in_jit(x, y, z), x, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x, z: slope(x, y, z), x, z)
        return pull((floats(x.shape, 5), floats(z.shape, 6)))

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, 1, None))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3, 2), 2), positives((2, 1), 3))


@accepts
def stretched__in_cond__vmap_y1__vjp_xyz():
    def in_cond(x, y, z):
        return jax.lax.cond(jnp.array(True), stretched, lambda x, y, z: jnp.zeros_like(stretched(x, y, z)), x, y, z)

    def mapped(x, y, z):
        return jax.vmap(in_cond, (None, 1, None))(x, y, z)

    def derivative(x, y, z):
        out, pull = jax.vjp(mapped, x, y, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3, 2), 2), positives((2, 1), 3))


@accepts
def stretched__in_scan__jvp_yz__vmap_y0():
    def in_scan(x, y, z):
        return jax.lax.scan(lambda carry, x: (carry, stretched(x, y, z)), None, x)[1]

    def derivative(x, y, z):
        return jax.jvp(lambda y, z: in_scan(x, y, z), (y, z), (floats(y.shape, 5), floats(z.shape, 6)))[1]

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, 0, None))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((2, 3), 2), positives((2, 1), 3))


@accepts
def stretched__in_jit__vjp_xyz__vmap_z0():
    def in_jit(x, y, z):
        return jax.jit(stretched)(x, y, z)

    def derivative(x, y, z):
        out, pull = jax.vjp(in_jit, x, y, z)
        return pull(floats(out.shape, 9))

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, None, 0))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts(convention="kinks")
def at_bounds__in_jit__vjp_of_jvp_y__vmap_x0_y0():
    def in_jit(x, y):
        return jax.jit(at_bounds)(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_jit(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts(convention="kinks")
def at_bounds__in_cond__jvp_of_jvp_x__vmap_x0_y0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), at_bounds, lambda x, y: jnp.zeros_like(at_bounds(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_cond(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts
def stretched__in_scan__vmap_z1__transpose_z():
    def in_scan(x, y, z):
        return jax.lax.scan(lambda carry, x: (carry, stretched(x, y, z)), None, x)[1]

    def mapped(x, y, z):
        return jax.vmap(in_scan, (None, None, 1))(x, y, z)

    def pullback(x, y, z):
        cotangent = floats(mapped(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda z: mapped(x, y, z), (z,), tangents)[1], z)(cotangent)

    return pullback(floats((2, 2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts(convention="kinks")
def at_bounds__in_scan__vmap_x3_y0__jvp_of_vjp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, at_bounds(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (3, 0))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(halves((2, 2, 3, 2), 1), halves((2, 3), 2))


@accepts
def stretched__in_pmap__vjp_of_jvp_xy__vmap_z2():
    def in_pmap(x, y, z):
        return jax.pmap(stretched, in_axes=(0, None, None))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda x, y: in_pmap(x, y, z), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x, y: slope(x, y, z), x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, None, 2))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((3,), 2), positives((2, 1, 2), 3))


@accepts(convention="kinks")
def at_bounds__in_scan__vjp_y__vmap_y1__vmap_x2():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, at_bounds(x, y)), None, x)[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_scan(x, y), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(halves((2, 2, 2, 3), 1), halves((3, 3), 2))


@accepts(convention="kinks")
def at_bounds__in_pmap__jvp_x__vmap_y0__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(at_bounds, in_axes=(0, None))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: in_pmap(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(halves((2, 2, 2, 3), 1), halves((3, 3), 2))


@accepts
def stretched__in_jit__vmap_x0_z0__jvp_yz():
    def in_jit(x, y, z):
        return jax.jit(stretched)(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(in_jit, (0, None, 0))(x, y, z)

    def derivative(x, y, z):
        return jax.jvp(lambda y, z: mapped(x, y, z), (y, z), (floats(y.shape, 5), floats(z.shape, 6)))[1]

    return derivative(floats((2, 2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts(convention="kinks")
def at_bounds__in_jit__transpose_x__vmap_x2__vmap_y1():
    def in_jit(x, y):
        return jax.jit(at_bounds)(x, y)

    def pullback(x, y):
        cotangent = floats(in_jit(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: in_jit(x, y), (x,), tangents)[1], x)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts
def stretched__in_cond__transpose_z__vmap_x2_z0():
    def in_cond(x, y, z):
        return jax.lax.cond(jnp.array(True), stretched, lambda x, y, z: jnp.zeros_like(stretched(x, y, z)), x, y, z)

    def pullback(x, y, z):
        cotangent = floats(in_cond(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda z: in_cond(x, y, z), (z,), tangents)[1], z)(cotangent)

    def mapped(x, y, z):
        return jax.vmap(pullback, (2, None, 0))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts(convention="kinks")
def at_bounds__in_cond__vmap_x2__vmap_y1__jvp_y():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), at_bounds, lambda x, y: jnp.zeros_like(at_bounds(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts(convention="kinks")
def at_bounds__in_scan__vmap_x1__vmap_y1__vjp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, at_bounds(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3, 2, 3), 1), halves((3, 2), 2))


@accepts
def stretched__in_pmap__vmap_x2_z2__jvp_of_jvp_xz():
    def in_pmap(x, y, z):
        return jax.pmap(stretched, in_axes=(0, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(in_pmap, (2, None, 2))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda x, z: mapped(x, y, z), (x, z), (1 - x / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        return jax.jvp(lambda x, z: slope(x, y, z), (x, z), (floats(x.shape, 5), floats(z.shape, 6)))[1]

    return derivative(floats((2, 2, 2, 3), 1), positives((3,), 2), positives((2, 1, 2), 3))


@accepts(convention="kinks")
def at_bounds__in_pmap__transpose_x__vmap_x0__vmap_y0():
    def in_pmap(x, y):
        return jax.pmap(at_bounds, in_axes=(0, None))(x, y)

    def pullback(x, y):
        cotangent = floats(in_pmap(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: in_pmap(x, y), (x,), tangents)[1], x)(cotangent)

    def inner_map(x, y):
        return jax.vmap(pullback, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(halves((3, 2, 2, 3), 1), halves((2, 3), 2))


@accepts
def stretched__in_jit__jvp_of_vjp_yz__vmap_y1_z2():
    def in_jit(x, y, z):
        return jax.jit(stretched)(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(lambda y, z: in_jit(x, y, z), y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda y, z: slope(x, y, z), (y, z), (floats(y.shape, 5), floats(z.shape, 6)))[1]

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, 1, 2))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3, 2), 2), positives((2, 1, 2), 3))


@accepts
def stretched__in_cond__vmap_y1_z0__transpose_xz():
    def in_cond(x, y, z):
        return jax.lax.cond(jnp.array(True), stretched, lambda x, y, z: jnp.zeros_like(stretched(x, y, z)), x, y, z)

    def mapped(x, y, z):
        return jax.vmap(in_cond, (None, 1, 0))(x, y, z)

    def pullback(x, y, z):
        cotangent = floats(mapped(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x, z: mapped(x, y, z), (x, z), tangents)[1], x, z)(cotangent)

    return pullback(floats((2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__in_scan__vmap_y1_z1__jvp_of_jvp_xyz():
    def in_scan(x, y, z):
        return jax.lax.scan(lambda carry, x: (carry, stretched(x, y, z)), None, x)[1]

    def mapped(x, y, z):
        return jax.vmap(in_scan, (None, 1, 1))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(mapped, (x, y, z), (1 - x / 2, 1 - y / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        return jax.jvp(slope, (x, y, z), (floats(x.shape, 5), floats(y.shape, 6), floats(z.shape, 7)))[1]

    return derivative(floats((2, 2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__in_pmap__vjp_z__vmap_y1_z2():
    def in_pmap(x, y, z):
        return jax.pmap(stretched, in_axes=(0, None, None))(x, y, z)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda z: in_pmap(x, y, z), z)
        return pull(floats(out.shape, 9))

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, 1, 2))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((3, 2), 2), positives((2, 1, 2), 3))


@accepts
def stretched__in_jit__vjp_of_jvp_yz__vmap_x0_y0_z0():
    def in_jit(x, y, z):
        return jax.jit(stretched)(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda y, z: in_jit(x, y, z), (y, z), (1 - y / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y, z: slope(x, y, z), y, z)
        return pull(floats(out.shape, 9))

    def mapped(x, y, z):
        return jax.vmap(derivative, (0, 0, 0))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((2, 3), 2), positives((2, 2, 1), 3))


@accepts
def stretched__in_cond__vmap_x0_y0_z0__jvp_of_vjp_z():
    def in_cond(x, y, z):
        return jax.lax.cond(jnp.array(True), stretched, lambda x, y, z: jnp.zeros_like(stretched(x, y, z)), x, y, z)

    def mapped(x, y, z):
        return jax.vmap(in_cond, (0, 0, 0))(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(lambda z: mapped(x, y, z), z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda z: slope(x, y, z), (z,), (floats(z.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1), positives((2, 3), 2), positives((2, 2, 1), 3))


@accepts
def stretched__in_scan__vmap_x1_y1_z1__jvp_x():
    def in_scan(x, y, z):
        return jax.lax.scan(lambda carry, x: (carry, stretched(x, y, z)), None, x)[1]

    def mapped(x, y, z):
        return jax.vmap(in_scan, (1, 1, 1))(x, y, z)

    def derivative(x, y, z):
        return jax.jvp(lambda x: mapped(x, y, z), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__in_pmap__vjp_of_vjp_xyz__vmap_x2_y1_z2():
    def in_pmap(x, y, z):
        return jax.pmap(stretched, in_axes=(0, None, None))(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(in_pmap, x, y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(slope, x, y, z)
        return pull((floats(x.shape, 5), floats(y.shape, 6), floats(z.shape, 7)))

    def mapped(x, y, z):
        return jax.vmap(derivative, (2, 1, 2))(x, y, z)

    return mapped(floats((2, 2, 2, 3), 1), positives((3, 2), 2), positives((2, 1, 2), 3))


@accepts
def stretched__in_jit__transpose_z__vmap_y1_z2__vmap_x2():
    def in_jit(x, y, z):
        return jax.jit(stretched)(x, y, z)

    def pullback(x, y, z):
        cotangent = floats(in_jit(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda z: in_jit(x, y, z), (z,), tangents)[1], z)(cotangent)

    def inner_map(x, y, z):
        return jax.vmap(pullback, (None, 1, 2))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (2, None, None))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((3, 3), 2), positives((2, 1, 3), 3))


@accepts
def stretched__in_cond__vmap_y1_z2__vmap_x2__vjp_of_vjp_xyz():
    def in_cond(x, y, z):
        return jax.lax.cond(jnp.array(True), stretched, lambda x, y, z: jnp.zeros_like(stretched(x, y, z)), x, y, z)

    def inner_map(x, y, z):
        return jax.vmap(in_cond, (None, 1, 2))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (2, None, None))(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(mapped, x, y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(slope, x, y, z)
        return pull((floats(x.shape, 5), floats(y.shape, 6), floats(z.shape, 7)))

    return derivative(floats((2, 3, 2), 1), positives((3, 3), 2), positives((2, 1, 3), 3))


@accepts
def stretched__in_scan__jvp_of_jvp_xz__vmap_y1_z2__vmap_x2():
    def in_scan(x, y, z):
        return jax.lax.scan(lambda carry, x: (carry, stretched(x, y, z)), None, x)[1]

    def slope(x, y, z):
        return jax.jvp(lambda x, z: in_scan(x, y, z), (x, z), (1 - x / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        return jax.jvp(lambda x, z: slope(x, y, z), (x, z), (floats(x.shape, 5), floats(z.shape, 6)))[1]

    def inner_map(x, y, z):
        return jax.vmap(derivative, (None, 1, 2))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (2, None, None))(x, y, z)

    return mapped(floats((2, 2, 2, 3), 1), positives((3, 3), 2), positives((2, 1, 3), 3))


@accepts
def stretched__in_pmap__jvp_x__vmap_y1_z2__vmap_x2():
    def in_pmap(x, y, z):
        return jax.pmap(stretched, in_axes=(0, None, None))(x, y, z)

    def derivative(x, y, z):
        return jax.jvp(lambda x: in_pmap(x, y, z), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y, z):
        return jax.vmap(derivative, (None, 1, 2))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (2, None, None))(x, y, z)

    return mapped(floats((2, 2, 2, 3), 1), positives((3, 3), 2), positives((2, 1, 3), 3))


@accepts
def stretched__in_cond__jvp_of_vjp_xz__vmap_x1__vmap_y1_z1():
    def in_cond(x, y, z):
        return jax.lax.cond(jnp.array(True), stretched, lambda x, y, z: jnp.zeros_like(stretched(x, y, z)), x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(lambda x, z: in_cond(x, y, z), x, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda x, z: slope(x, y, z), (x, z), (floats(x.shape, 5), floats(z.shape, 6)))[1]

    def inner_map(x, y, z):
        return jax.vmap(derivative, (1, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 1, 1))(x, y, z)

    return mapped(floats((2, 3, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__in_scan__vjp_y__vmap_x2__vmap_y1_z2():
    def in_scan(x, y, z):
        return jax.lax.scan(lambda carry, x: (carry, stretched(x, y, z)), None, x)[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y: in_scan(x, y, z), y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y, z):
        return jax.vmap(derivative, (2, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 1, 2))(x, y, z)

    return mapped(floats((2, 2, 3, 3), 1), positives((3, 2), 2), positives((2, 1, 2), 3))


@accepts
def stretched__in_pmap__vmap_x1__vmap_y1_z1__vjp_of_jvp_yz():
    def in_pmap(x, y, z):
        return jax.pmap(stretched, in_axes=(0, None, None))(x, y, z)

    def inner_map(x, y, z):
        return jax.vmap(in_pmap, (1, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 1, 1))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda y, z: mapped(x, y, z), (y, z), (1 - y / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y, z: slope(x, y, z), y, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts(convention="kinks")
def at_bounds__vjp_xy__vmap_x0():
    def derivative(x, y):
        out, pull = jax.vjp(at_bounds, x, y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__jvp_of_jvp_y__vmap_x2():
    def slope(x, y):
        return jax.jvp(lambda y: at_bounds(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__vmap_x2__jvp_of_vjp_xy():
    def mapped(x, y):
        return jax.vmap(at_bounds, (2, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(halves((2, 3, 2), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__transpose_x__vmap_y0():
    def pullback(x, y):
        cotangent = floats(at_bounds(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: at_bounds(x, y), (x,), tangents)[1], x)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (None, 0))(x, y)

    return mapped(halves((2, 3), 1), halves((2, 3), 2))


@accepts(convention="kinks")
def at_bounds__jvp_of_vjp_xy__vmap_y1():
    def slope(x, y):
        out, pull = jax.vjp(at_bounds, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(halves((2, 3), 1), halves((3, 2), 2))


@accepts(convention="kinks")
def at_bounds__vjp_of_jvp_y__vmap_y0():
    def slope(x, y):
        return jax.jvp(lambda y: at_bounds(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    return mapped(halves((2, 3), 1), halves((2, 3), 2))


@accepts(convention="kinks")
def at_bounds__vmap_x1_y1__jvp_xy():
    def mapped(x, y):
        return jax.vmap(at_bounds, (1, 1))(x, y)

    def derivative(x, y):
        return jax.jvp(mapped, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(halves((2, 2, 3), 1), halves((3, 2), 2))


@accepts(convention="kinks")
def at_bounds__vjp_x__vmap_x2_y1():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: at_bounds(x, y), x)
        return pull(floats(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (2, 1))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 2), 2))


@accepts(convention="kinks")
def at_bounds__vmap_x2_y0__transpose_y():
    def mapped(x, y):
        return jax.vmap(at_bounds, (2, 0))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: mapped(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(halves((2, 3, 2), 1), halves((2, 3), 2))


@accepts(convention="kinks")
def at_bounds__vjp_of_vjp_xy__vmap_x0_y0():
    def slope(x, y):
        out, pull = jax.vjp(at_bounds, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    def mapped(x, y):
        return jax.vmap(derivative, (0, 0))(x, y)

    return mapped(halves((2, 2, 3), 1), halves((2, 3), 2))


@accepts(convention="kinks")
def at_bounds__vmap_y1__vmap_x1__transpose_x():
    def inner_map(x, y):
        return jax.vmap(at_bounds, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def pullback(x, y):
        cotangent = floats(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 2, 3), 1), halves((3, 3), 2))


@accepts(convention="kinks")
def at_bounds__jvp_of_jvp_y__vmap_y1__vmap_x2():
    def slope(x, y):
        return jax.jvp(lambda y: at_bounds(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    return mapped(halves((2, 3, 2), 1), halves((3, 3), 2))


@accepts(convention="kinks")
def at_bounds__vmap_y1__vmap_x2__vjp_of_jvp_xy():
    def inner_map(x, y):
        return jax.vmap(at_bounds, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3, 2), 1), halves((3, 3), 2))


@accepts(convention="kinks")
def at_bounds__jvp_of_jvp_x__vmap_x0__vmap_y0():
    def slope(x, y):
        return jax.jvp(lambda x: at_bounds(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(halves((3, 2, 3), 1), halves((2, 3), 2))


@accepts(convention="kinks")
def at_bounds__vmap_x1__vmap_y1__jvp_of_vjp_y():
    def inner_map(x, y):
        return jax.vmap(at_bounds, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts(convention="kinks")
def at_bounds__vjp_of_jvp_xy__vmap_x2__vmap_y1():
    def slope(x, y):
        return jax.jvp(at_bounds, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(floats(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts(convention="kinks")
def at_bounds__vmap_x2__vmap_y1__vjp_of_vjp_x():
    def inner_map(x, y):
        return jax.vmap(at_bounds, (2, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 3, 3), 1), halves((3, 2), 2))


@accepts
def stretched__jvp_x__vmap_z0():
    def derivative(x, y, z):
        return jax.jvp(lambda x: stretched(x, y, z), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, None, 0))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts
def stretched__jvp_of_jvp_y__vmap_z2():
    def slope(x, y, z):
        return jax.jvp(lambda y: stretched(x, y, z), (y,), (1 - y / 2,))[1]

    def derivative(x, y, z):
        return jax.jvp(lambda y: slope(x, y, z), (y,), (floats(y.shape, 5),))[1]

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, None, 2))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3,), 2), positives((2, 1, 2), 3))


@accepts
def stretched__jvp_of_vjp_xz__vmap_z0():
    def slope(x, y, z):
        out, pull = jax.vjp(lambda x, z: stretched(x, y, z), x, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda x, z: slope(x, y, z), (x, z), (floats(x.shape, 5), floats(z.shape, 6)))[1]

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, None, 0))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vjp_of_vjp_yz__vmap_z2():
    def slope(x, y, z):
        out, pull = jax.vjp(lambda y, z: stretched(x, y, z), y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y, z: slope(x, y, z), y, z)
        return pull((floats(y.shape, 5), floats(z.shape, 6)))

    def mapped(x, y, z):
        return jax.vmap(derivative, (None, None, 2))(x, y, z)

    return mapped(floats((2, 3), 1), positives((3,), 2), positives((2, 1, 2), 3))


@accepts
def stretched__vmap_x2_z0__vjp_x():
    def mapped(x, y, z):
        return jax.vmap(stretched, (2, None, 0))(x, y, z)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x: mapped(x, y, z), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x1_z1__jvp_of_vjp_y():
    def mapped(x, y, z):
        return jax.vmap(stretched, (1, None, 1))(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(lambda y: mapped(x, y, z), y)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda y: slope(x, y, z), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x2_z0__vjp_of_jvp_xy():
    def mapped(x, y, z):
        return jax.vmap(stretched, (2, None, 0))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda x, y: mapped(x, y, z), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x, y: slope(x, y, z), x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), positives((3,), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_y1_z1__jvp_x():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, 1, 1))(x, y, z)

    def derivative(x, y, z):
        return jax.jvp(lambda x: mapped(x, y, z), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_y1_z0__vjp_of_jvp_y():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, 1, 0))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda y: mapped(x, y, z), (y,), (1 - y / 2,))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y: slope(x, y, z), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_y1_z1__vjp_of_vjp_xy():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, 1, 1))(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(lambda x, y: mapped(x, y, z), x, y)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x, y: slope(x, y, z), x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x2_y0_z2__vjp_xz():
    def mapped(x, y, z):
        return jax.vmap(stretched, (2, 0, 2))(x, y, z)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x, z: mapped(x, y, z), x, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), positives((2, 3), 2), positives((2, 1, 2), 3))


@accepts
def stretched__vmap_x1_y1_z1__transpose_y():
    def mapped(x, y, z):
        return jax.vmap(stretched, (1, 1, 1))(x, y, z)

    def pullback(x, y, z):
        cotangent = floats(mapped(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: mapped(x, y, z), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((2, 2, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x2_y0_z2__jvp_of_jvp_xy():
    def mapped(x, y, z):
        return jax.vmap(stretched, (2, 0, 2))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda x, y: mapped(x, y, z), (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y, z):
        return jax.jvp(lambda x, y: slope(x, y, z), (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 2), 1), positives((2, 3), 2), positives((2, 1, 2), 3))


@accepts
def stretched__vmap_y1_z1__vmap_x1__vjp_xy():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (None, 1, 1))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (1, None, None))(x, y, z)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x, y: mapped(x, y, z), x, y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), positives((3, 3), 2), positives((2, 3, 1), 3))


@accepts
def stretched__vmap_y1_z0__vmap_x2__jvp_of_vjp_yz():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (None, 1, 0))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (2, None, None))(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(lambda y, z: mapped(x, y, z), y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda y, z: slope(x, y, z), (y, z), (floats(y.shape, 5), floats(z.shape, 6)))[1]

    return derivative(floats((2, 3, 2), 1), positives((3, 3), 2), positives((3, 2, 1), 3))


@accepts
def stretched__vmap_y1_z1__vmap_x1__vjp_of_jvp_y():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (None, 1, 1))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (1, None, None))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda y: mapped(x, y, z), (y,), (1 - y / 2,))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y: slope(x, y, z), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), positives((3, 3), 2), positives((2, 3, 1), 3))


@accepts
def stretched__vmap_x2__vmap_y1_z0__jvp_z():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (2, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 1, 0))(x, y, z)

    def derivative(x, y, z):
        return jax.jvp(lambda z: mapped(x, y, z), (z,), (floats(z.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x1__vmap_y1_z1__transpose_xyz():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (1, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 1, 1))(x, y, z)

    def pullback(x, y, z):
        cotangent = floats(mapped(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x, y, z), tangents)[1], x, y, z)(cotangent)

    return pullback(floats((2, 3, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x2__vmap_y1_z0__vjp_of_vjp_x():
    def inner_map(x, y, z):
        return jax.vmap(stretched, (2, None, None))(x, y, z)

    def mapped(x, y, z):
        return jax.vmap(inner_map, (None, 1, 0))(x, y, z)

    def slope(x, y, z):
        out, pull = jax.vjp(lambda x: mapped(x, y, z), x)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x: slope(x, y, z), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 3), 1), positives((3, 2), 2), positives((2, 2, 1), 3))


@accepts
def stretched__vmap_x1__vjp_xz():
    def mapped(x, y, z):
        return jax.vmap(stretched, (1, None, None))(x, y, z)

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x, z: mapped(x, y, z), x, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__transpose_xyz__vmap_x2():
    def pullback(x, y, z):
        cotangent = floats(stretched(x, y, z).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(stretched, (x, y, z), tangents)[1], x, y, z)(cotangent)

    def mapped(x, y, z):
        return jax.vmap(pullback, (2, None, None))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vmap_y1__jvp_of_jvp_z():
    def mapped(x, y, z):
        return jax.vmap(stretched, (None, 1, None))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda z: mapped(x, y, z), (z,), (1 - z / 2,))[1]

    def derivative(x, y, z):
        return jax.jvp(lambda z: slope(x, y, z), (z,), (floats(z.shape, 5),))[1]

    return derivative(floats((2, 3), 1), positives((3, 2), 2), positives((2, 1), 3))


@accepts
def stretched__jvp_of_vjp_z__vmap_x0_y0():
    def slope(x, y, z):
        out, pull = jax.vjp(lambda z: stretched(x, y, z), z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        return jax.jvp(lambda z: slope(x, y, z), (z,), (floats(z.shape, 5),))[1]

    def mapped(x, y, z):
        return jax.vmap(derivative, (0, 0, None))(x, y, z)

    return mapped(floats((2, 2, 3), 1), positives((2, 3), 2), positives((2, 1), 3))


@accepts
def stretched__vmap_x1_y1__vjp_of_jvp_yz():
    def mapped(x, y, z):
        return jax.vmap(stretched, (1, 1, None))(x, y, z)

    def slope(x, y, z):
        return jax.jvp(lambda y, z: mapped(x, y, z), (y, z), (1 - y / 2, 1 - z / 2))[1]

    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y, z: slope(x, y, z), y, z)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), positives((3, 2), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_of_vjp_xyz__vmap_x2_y1():
    def slope(x, y, z):
        out, pull = jax.vjp(stretched, x, y, z)
        return pull(1 - out / 2)

    def derivative(x, y, z):
        out, pull = jax.vjp(slope, x, y, z)
        return pull((floats(x.shape, 5), floats(y.shape, 6), floats(z.shape, 7)))

    def mapped(x, y, z):
        return jax.vmap(derivative, (2, 1, None))(x, y, z)

    return mapped(floats((2, 3, 2), 1), positives((3, 2), 2), positives((2, 1), 3))


@accepts
def stretched__jvp_x():
    def derivative(x, y, z):
        return jax.jvp(lambda x: stretched(x, y, z), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__jvp_y():
    def derivative(x, y, z):
        return jax.jvp(lambda y: stretched(x, y, z), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_x():
    def derivative(x, y, z):
        out, pull = jax.vjp(lambda x: stretched(x, y, z), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__vjp_y():
    def derivative(x, y, z):
        out, pull = jax.vjp(lambda y: stretched(x, y, z), y)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__grad_xyz():
    def total(x, y, z):
        return jnp.sum(stretched(x, y, z)) + jnp.sum(x) + jnp.sum(y) + jnp.sum(z)

    def gradient(x, y, z):
        return jax.grad(total, (0, 1, 2))(x, y, z)

    return gradient(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts(convention="kinks")
def at_bounds__grad_xy():
    def total(x, y):
        return jnp.sum(at_bounds(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    return gradient(halves((2, 3), 1), halves((3,), 2))


@accepts
def stretched__in_jit():
    def in_jit(x, y, z):
        return jax.jit(stretched)(x, y, z)

    return in_jit(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def stretched__grad_xyz__in_jit():
    def total(x, y, z):
        return jnp.sum(stretched(x, y, z)) + jnp.sum(x) + jnp.sum(y) + jnp.sum(z)

    def gradient(x, y, z):
        return jax.grad(total, (0, 1, 2))(x, y, z)

    def in_jit(x, y, z):
        return jax.jit(gradient)(x, y, z)

    return in_jit(floats((2, 3), 1), positives((3,), 2), positives((2, 1), 3))


@accepts
def at_bounds__in_jit():
    def in_jit(x, y):
        return jax.jit(at_bounds)(x, y)

    return in_jit(halves((2, 3), 1), halves((3,), 2))


@accepts(convention="kinks")
def at_bounds__grad_xy__in_jit():
    def total(x, y):
        return jnp.sum(at_bounds(x, y)) + jnp.sum(x) + jnp.sum(y)

    def gradient(x, y):
        return jax.grad(total, (0, 1))(x, y)

    def in_jit(x, y):
        return jax.jit(gradient)(x, y)

    return in_jit(halves((2, 3), 1), halves((3,), 2))
