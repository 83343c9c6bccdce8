"""The grid of complex. `tools/grid` wrote it from conformance/grid/table."""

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


def complexes(shape, seed):
    return jnp.array(floats(shape, seed), jnp.complex64) + 1j * floats(shape, seed + 10)


def vectors(x, y):
    return jax.lax.complex(x, y)


@accepts
def vectors__plain():
    return vectors(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__vmap_x0_y0():
    def mapped(x, y):
        return jax.vmap(vectors, (0, 0))(x, y)

    return mapped(floats((2, 3), 1), floats((2, 3), 2))


@accepts
def vectors__vmap_x1_y1():
    def mapped(x, y):
        return jax.vmap(vectors, (1, 1))(x, y)

    return mapped(floats((3, 2), 1), floats((3, 2), 2))


@accepts
def vectors__vmap_x1_y0():
    def mapped(x, y):
        return jax.vmap(vectors, (1, 0))(x, y)

    return mapped(floats((3, 2), 1), floats((2, 3), 2))


@accepts
def vectors__vmap_of_one_x0_y0():
    def mapped(x, y):
        return jax.vmap(vectors, (0, 0))(x, y)

    return mapped(floats((1, 3), 1), floats((1, 3), 2))


@accepts
def vectors__jvp_xy():
    def derivative(x, y):
        return jax.jvp(vectors, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__vjp_xy():
    def derivative(x, y):
        out, pull = jax.vjp(vectors, x, y)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__vmap_x1():
    def mapped(x, y):
        return jax.vmap(vectors, (1, None))(x, y)

    return mapped(floats((3, 2), 1), floats((3,), 2))


@accepts
def vectors__vmap_y1():
    def mapped(x, y):
        return jax.vmap(vectors, (None, 1))(x, y)

    return mapped(floats((3,), 1), floats((3, 2), 2))


@accepts
def vectors__vmap_y0__vmap_x0():
    def inner_map(x, y):
        return jax.vmap(vectors, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((3, 3), 2))


@accepts
def vectors__vmap_x1__vmap_y1():
    def inner_map(x, y):
        return jax.vmap(vectors, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def vectors__vmap_x0():
    def mapped(x, y):
        return jax.vmap(vectors, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((3,), 2))


@accepts
def vectors__vmap_y0():
    def mapped(x, y):
        return jax.vmap(vectors, (None, 0))(x, y)

    return mapped(floats((3,), 1), floats((2, 3), 2))


@accepts
def vectors__vmap_y1__vmap_x1():
    def inner_map(x, y):
        return jax.vmap(vectors, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((3, 2), 1), floats((3, 3), 2))


@accepts
def vectors__vmap_x0__vmap_y0():
    def inner_map(x, y):
        return jax.vmap(vectors, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    return mapped(floats((3, 3), 1), floats((2, 3), 2))


@accepts(convention="complex")
def vectors__transpose_x():
    def pullback(x, y):
        cotangent = complexes(vectors(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: vectors(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__jvp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: vectors(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__jvp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: vectors(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__vjp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(vectors, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__vjp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: vectors(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__jvp_x():
    def derivative(x, y):
        return jax.jvp(lambda x: vectors(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__jvp_y():
    def derivative(x, y):
        return jax.jvp(lambda y: vectors(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__vjp_x():
    def derivative(x, y):
        out, pull = jax.vjp(lambda x: vectors(x, y), x)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__vjp_y():
    def derivative(x, y):
        out, pull = jax.vjp(lambda y: vectors(x, y), y)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__transpose_y():
    def pullback(x, y):
        cotangent = complexes(vectors(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: vectors(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__transpose_xy():
    def pullback(x, y):
        cotangent = complexes(vectors(x, y).shape, 9)
        return jax.linear_transpose(vectors, x, y)(cotangent)

    return pullback(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__jvp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: vectors(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__jvp_of_jvp_xy():
    def slope(x, y):
        return jax.jvp(vectors, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__jvp_of_vjp_y():
    def slope(x, y):
        out, pull = jax.vjp(lambda y: vectors(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__jvp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(vectors, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__vjp_of_jvp_x():
    def slope(x, y):
        return jax.jvp(lambda x: vectors(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__vjp_of_jvp_y():
    def slope(x, y):
        return jax.jvp(lambda y: vectors(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__vjp_of_vjp_x():
    def slope(x, y):
        out, pull = jax.vjp(lambda x: vectors(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__vjp_of_vjp_xy():
    def slope(x, y):
        out, pull = jax.vjp(vectors, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((3,), 1), floats((3,), 2))


@accepts
def vectors__in_jit__jvp_xy__vmap_y1():
    def in_jit(x, y):
        return jax.jit(vectors)(x, y)

    def derivative(x, y):
        return jax.jvp(in_jit, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((3,), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_cond__vmap_y1__vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vectors, lambda x, y: jnp.zeros_like(vectors(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (None, 1))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3,), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_scan__transpose_y__vmap_y1():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vectors(x, y)), None, x)[1]

    def pullback(x, y):
        cotangent = complexes(in_scan(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: in_scan(x, y), (y,), tangents)[1], y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (None, 1))(x, y)

    return mapped(floats((2, 3), 1), floats((3, 2), 2))


@accepts
def vectors__in_pmap__vmap_y1__vmap_x2__jvp_of_jvp_xy():
    def in_pmap(x, y):
        return jax.pmap(vectors, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (2, None))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    return derivative(floats((2, 3, 2), 1), floats((3, 3), 2))


@accepts(convention="complex")
def vectors__in_jit__vjp_of_jvp_x__vmap_x0():
    def in_jit(x, y):
        return jax.jit(vectors)(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: in_jit(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda x: slope(x, y), x)
        return pull(complexes(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((3,), 2))


@accepts
def vectors__in_cond__jvp_of_jvp_xy__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vectors, lambda x, y: jnp.zeros_like(vectors(x, y)), x, y)

    def slope(x, y):
        return jax.jvp(in_cond, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__in_scan__vmap_x0__vjp_of_vjp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vectors(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((2, 2, 3), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x, y):
        return jax.pmap(vectors, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: in_pmap(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__in_pmap__vmap_y1__vjp_of_jvp_y():
    def in_pmap(x, y):
        return jax.pmap(vectors, in_axes=(0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(in_pmap, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(complexes(out.shape, 9))

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_jit__vjp_xy__vmap_x1_y1():
    def in_jit(x, y):
        return jax.jit(vectors)(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(in_jit, x, y)
        return pull(complexes(out.shape, 9))

    def mapped(x, y):
        return jax.vmap(derivative, (1, 1))(x, y)

    return mapped(floats((3, 2), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_cond__vmap_x1_y1__jvp_of_vjp_x():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vectors, lambda x, y: jnp.zeros_like(vectors(x, y)), x, y)

    def mapped(x, y):
        return jax.vmap(in_cond, (1, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1), floats((3, 2), 2))


@accepts
def vectors__in_scan__vmap_x1_y1__jvp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vectors(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (1, 1))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_pmap__vjp_of_vjp_y__vmap_x1_y1():
    def in_pmap(x, y):
        return jax.pmap(vectors, in_axes=(0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    def mapped(x, y):
        return jax.vmap(derivative, (1, 1))(x, y)

    return mapped(floats((2, 2, 3), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_jit__vmap_y1__vmap_x1__transpose_y():
    def in_jit(x, y):
        return jax.jit(vectors)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def pullback(x, y):
        cotangent = complexes(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda y: mapped(x, y), (y,), tangents)[1], y)(cotangent)

    return pullback(floats((3, 2), 1), floats((3, 3), 2))


@accepts
def vectors__in_cond__jvp_x__vmap_y0__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vectors, lambda x, y: jnp.zeros_like(vectors(x, y)), x, y)

    def derivative(x, y):
        return jax.jvp(lambda x: in_cond(x, y), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((3, 3), 2))


@accepts(convention="complex")
def vectors__in_scan__vmap_y0__vmap_x0__vjp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vectors(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(complexes(out.shape, 9))

    return derivative(floats((2, 2, 3), 1), floats((3, 3), 2))


@accepts(convention="complex")
def vectors__in_jit__jvp_of_vjp_xy__vmap_x1__vmap_y1():
    def in_jit(x, y):
        return jax.jit(vectors)(x, y)

    def slope(x, y):
        out, pull = jax.vjp(in_jit, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_cond__vmap_x1__vmap_y1__vjp_of_jvp_y():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vectors, lambda x, y: jnp.zeros_like(vectors(x, y)), x, y)

    def inner_map(x, y):
        return jax.vmap(in_cond, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_scan__vmap_x0__vmap_y0__transpose_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vectors(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (0, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 0))(x, y)

    def pullback(x, y):
        cotangent = complexes(mapped(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: mapped(x, y), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2, 3), 1), floats((2, 3), 2))


@accepts
def vectors__in_pmap__vmap_x1__vmap_y1__jvp_y():
    def in_pmap(x, y):
        return jax.pmap(vectors, in_axes=(0, None))(x, y)

    def inner_map(x, y):
        return jax.vmap(in_pmap, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def derivative(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_pmap__vjp_y__vmap_x1__vmap_y1():
    def in_pmap(x, y):
        return jax.pmap(vectors, in_axes=(0, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: in_pmap(x, y), y)
        return pull(complexes(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((2, 3, 3), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_cond__transpose_x__vmap_x0():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vectors, lambda x, y: jnp.zeros_like(vectors(x, y)), x, y)

    def pullback(x, y):
        cotangent = complexes(in_cond(x, y).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: in_cond(x, y), (x,), tangents)[1], x)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__in_pmap__transpose_xy__vmap_x2_y0():
    def in_pmap(x, y):
        return jax.pmap(vectors, in_axes=(0, None))(x, y)

    def pullback(x, y):
        cotangent = complexes(in_pmap(x, y).shape, 9)
        return jax.linear_transpose(in_pmap, x, y)(cotangent)

    def mapped(x, y):
        return jax.vmap(pullback, (2, 0))(x, y)

    return mapped(floats((2, 3, 2), 1), floats((2, 3), 2))


@accepts
def vectors__in_jit__jvp_of_jvp_y__vmap_x1__vmap_y1():
    def in_jit(x, y):
        return jax.jit(vectors)(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: in_jit(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    def inner_map(x, y):
        return jax.vmap(derivative, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    return mapped(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def vectors__in_scan__vmap_y1__jvp_of_jvp_y():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vectors(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (None, 1))(x, y)

    def slope(x, y):
        return jax.jvp(lambda y: mapped(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda y: slope(x, y), (y,), (floats(y.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((3, 2), 2))


@accepts(convention="complex")
def vectors__in_scan__vmap_y0__vmap_x0__jvp_of_vjp_x():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vectors(x, y)), None, x)[1]

    def inner_map(x, y):
        return jax.vmap(in_scan, (None, 0))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (0, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda x: mapped(x, y), x)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1), floats((3, 3), 2))


@accepts(convention="complex")
def vectors__in_scan__vmap_x2_y0__vjp_of_jvp_xy():
    def in_scan(x, y):
        return jax.lax.scan(lambda carry, x: (carry, vectors(x, y)), None, x)[1]

    def mapped(x, y):
        return jax.vmap(in_scan, (2, 0))(x, y)

    def slope(x, y):
        return jax.jvp(mapped, (x, y), (1 - x / 2, 1 - y / 2))[1]

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull(complexes(out.shape, 9))

    return derivative(floats((2, 3, 2), 1), floats((2, 3), 2))


@accepts(convention="complex")
def vectors__in_jit__vmap_y1__vmap_x1__vjp_of_vjp_y():
    def in_jit(x, y):
        return jax.jit(vectors)(x, y)

    def inner_map(x, y):
        return jax.vmap(in_jit, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    return derivative(floats((3, 2), 1), floats((3, 3), 2))


@accepts(convention="complex")
def vectors__in_cond__vjp_of_vjp_y__vmap_y1():
    def in_cond(x, y):
        return jax.lax.cond(jnp.array(True), vectors, lambda x, y: jnp.zeros_like(vectors(x, y)), x, y)

    def slope(x, y):
        out, pull = jax.vjp(lambda y: in_cond(x, y), y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull((floats(y.shape, 5),))

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((3,), 1), floats((3, 2), 2))


@accepts
def vectors__jvp_x__vmap_x0():
    def derivative(x, y):
        return jax.jvp(lambda x: vectors(x, y), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (0, None))(x, y)

    return mapped(floats((2, 3), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__vmap_x1__vjp_y():
    def mapped(x, y):
        return jax.vmap(vectors, (1, None))(x, y)

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: mapped(x, y), y)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3, 2), 1), floats((3,), 2))


@accepts(convention="complex")
def vectors__jvp_of_vjp_xy__vmap_y1():
    def slope(x, y):
        out, pull = jax.vjp(vectors, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        return jax.jvp(slope, (x, y), (floats(x.shape, 5), floats(y.shape, 6)))[1]

    def mapped(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    return mapped(floats((3,), 1), floats((3, 2), 2))


@accepts
def vectors__vmap_x0_y0__jvp_of_jvp_x():
    def mapped(x, y):
        return jax.vmap(vectors, (0, 0))(x, y)

    def slope(x, y):
        return jax.jvp(lambda x: mapped(x, y), (x,), (1 - x / 2,))[1]

    def derivative(x, y):
        return jax.jvp(lambda x: slope(x, y), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1), floats((2, 3), 2))


@accepts(convention="complex")
def vectors__vjp_of_jvp_y__vmap_y1__vmap_x1():
    def slope(x, y):
        return jax.jvp(lambda y: vectors(x, y), (y,), (1 - y / 2,))[1]

    def derivative(x, y):
        out, pull = jax.vjp(lambda y: slope(x, y), y)
        return pull(complexes(out.shape, 9))

    def inner_map(x, y):
        return jax.vmap(derivative, (None, 1))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (1, None))(x, y)

    return mapped(floats((3, 2), 1), floats((3, 3), 2))


@accepts(convention="complex")
def vectors__vmap_x1__vmap_y1__vjp_of_vjp_xy():
    def inner_map(x, y):
        return jax.vmap(vectors, (1, None))(x, y)

    def mapped(x, y):
        return jax.vmap(inner_map, (None, 1))(x, y)

    def slope(x, y):
        out, pull = jax.vjp(mapped, x, y)
        return pull(1 - out / 2)

    def derivative(x, y):
        out, pull = jax.vjp(slope, x, y)
        return pull((floats(x.shape, 5), floats(y.shape, 6)))

    return derivative(floats((3, 3), 1), floats((3, 2), 2))


@accepts
def vectors__in_jit():
    def in_jit(x, y):
        return jax.jit(vectors)(x, y)

    return in_jit(floats((3,), 1), floats((3,), 2))
