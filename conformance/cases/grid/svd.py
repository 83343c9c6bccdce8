"""The grid of svd. `tools/grid` wrote it from conformance/grid/table."""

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


def values(x):
    return jnp.linalg.svd(x / 4 + jnp.array([[2.0, 0], [0, 1], [1, 0]]), compute_uv=False)


def left(x):
    return jnp.linalg.svd(x / 4 + jnp.array([[2.0, 0], [0, 1], [1, 0]]), full_matrices=False)[0] ** 2


def right_of_wide(x):
    return jnp.linalg.svd((x / 4 + jnp.array([[2.0, 0], [0, 1], [1, 0]])).T, full_matrices=False)[2] ** 2


@accepts
def values__plain():
    return values(floats((3, 2), 1))


@accepts
def values__vmap_x0():
    def mapped(x):
        return jax.vmap(values, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def values__vmap_x1():
    def mapped(x):
        return jax.vmap(values, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def values__vmap_x2():
    def mapped(x):
        return jax.vmap(values, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def values__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(values, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def values__jvp_x():
    def derivative(x):
        return jax.jvp(values, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def values__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(values, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def left__plain():
    return left(floats((3, 2), 1))


@accepts
def left__vmap_x0():
    def mapped(x):
        return jax.vmap(left, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def left__vmap_x1():
    def mapped(x):
        return jax.vmap(left, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def left__vmap_x2():
    def mapped(x):
        return jax.vmap(left, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def left__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(left, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def left__jvp_x():
    def derivative(x):
        return jax.jvp(left, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def left__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(left, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def right_of_wide__plain():
    return right_of_wide(floats((3, 2), 1))


@accepts
def right_of_wide__vmap_x0():
    def mapped(x):
        return jax.vmap(right_of_wide, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def right_of_wide__vmap_x1():
    def mapped(x):
        return jax.vmap(right_of_wide, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def right_of_wide__vmap_x2():
    def mapped(x):
        return jax.vmap(right_of_wide, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def right_of_wide__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(right_of_wide, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def right_of_wide__jvp_x():
    def derivative(x):
        return jax.jvp(right_of_wide, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def right_of_wide__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(right_of_wide, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def values__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(values, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 2), 1))


@accepts
def left__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(left, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def right_of_wide__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(right_of_wide, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 2), 1))


@accepts
def values__transpose_x():
    def pullback(x):
        cotangent = floats(values(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(values, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def left__transpose_x():
    def pullback(x):
        cotangent = floats(left(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(left, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def right_of_wide__transpose_x():
    def pullback(x):
        cotangent = floats(right_of_wide(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(right_of_wide, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def values__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(values, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def left__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(left, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def right_of_wide__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(right_of_wide, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def values__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(values, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def left__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(left, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def right_of_wide__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(right_of_wide, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def values__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(values, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def left__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(left, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def right_of_wide__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(right_of_wide, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def values__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(values, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def left__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(left, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def right_of_wide__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(right_of_wide, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def values__in_jit__jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(values)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def left__in_jit__vmap_x0__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(left)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 3, 2), 1))


@accepts
def right_of_wide__in_jit__transpose_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(right_of_wide)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 2), 1))


@accepts
def values__in_cond__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), values, lambda x: jnp.zeros_like(values(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2, 3), 1))


@accepts
def left__in_cond__vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), left, lambda x: jnp.zeros_like(left(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def right_of_wide__in_cond__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), right_of_wide, lambda x: jnp.zeros_like(right_of_wide(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3, 2), 1))


@accepts
def values__in_scan__jvp_of_jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, values(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def left__in_scan__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, left(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def right_of_wide__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, right_of_wide(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3, 3, 2), 1))


@accepts
def values__in_pmap__vjp_of_vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(values, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def left__in_pmap__vmap_x0__vmap_x0__jvp_x():
    def in_pmap(x):
        return jax.pmap(left, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def right_of_wide__in_pmap__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(right_of_wide, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3, 2), 1))


@accepts
def values__in_cond__vmap_x1__vmap_x1__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), values, lambda x: jnp.zeros_like(values(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3, 2), 1))


@accepts
def values__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, values(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3, 2), 1))


@accepts
def values__in_scan__vmap_x2__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, values(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def values__in_pmap__vmap_x2__vmap_x2__vjp_x():
    def in_pmap(x):
        return jax.pmap(values, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def values__in_cond__transpose_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), values, lambda x: jnp.zeros_like(values(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def values__in_scan__vmap_x2__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, values(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 2), 1))


@accepts
def values__in_pmap__vmap_x1__vmap_x1__transpose_x():
    def in_pmap(x):
        return jax.pmap(values, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 3, 3, 2), 1))


@accepts
def values__in_jit__jvp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(values)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def values__in_jit__jvp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(values)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def values__in_scan__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, values(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3, 2), 1))


@accepts
def values__in_pmap__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(values, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def values__in_jit__vjp_of_jvp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(values)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def values__in_cond__vjp_of_jvp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), values, lambda x: jnp.zeros_like(values(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def values__in_pmap__vjp_of_jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(values, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def values__in_jit__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(values)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 3, 2), 1))


@accepts
def values__in_cond__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), values, lambda x: jnp.zeros_like(values(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2, 3, 2), 1))


@accepts
def values__grad_x():
    def total(x):
        return jnp.sum(values(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def left__grad_x():
    def total(x):
        return jnp.sum(left(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def right_of_wide__grad_x():
    def total(x):
        return jnp.sum(right_of_wide(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def values__in_jit():
    def in_jit(x):
        return jax.jit(values)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def values__grad_x__in_jit():
    def total(x):
        return jnp.sum(values(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def left__in_jit():
    def in_jit(x):
        return jax.jit(left)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def left__grad_x__in_jit():
    def total(x):
        return jnp.sum(left(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def right_of_wide__in_jit():
    def in_jit(x):
        return jax.jit(right_of_wide)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def right_of_wide__grad_x__in_jit():
    def total(x):
        return jnp.sum(right_of_wide(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))
