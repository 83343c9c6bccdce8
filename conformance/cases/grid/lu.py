"""The grid of lu. `tools/grid` wrote it from conformance/grid/table."""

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


def det(x):
    return jnp.linalg.det(x / 4 + jnp.array([[0.0, 2, 0], [0, 0, 1], [1.5, 0, 0]]))


def det_of_two_by_two(x):
    return jnp.linalg.det(x)


def slogdet(x):
    return jnp.linalg.slogdet(x / 4 + jnp.array([[0.0, 2, 0], [0, 0, 1], [1.5, 0, 0]]))[1]


@accepts
def det__plain():
    return det(floats((3, 3), 1))


@accepts
def det__vmap_x0():
    def mapped(x):
        return jax.vmap(det, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def det__vmap_x1():
    def mapped(x):
        return jax.vmap(det, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def det__vmap_x2():
    def mapped(x):
        return jax.vmap(det, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def det__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(det, (0,))(x)

    return mapped(floats((1, 3, 3), 1))


@accepts
def det__jvp_x():
    def derivative(x):
        return jax.jvp(det, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def det__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(det, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def det_of_two_by_two__plain():
    return det_of_two_by_two(floats((2, 2), 1))


@accepts
def det_of_two_by_two__vmap_x0():
    def mapped(x):
        return jax.vmap(det_of_two_by_two, (0,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def det_of_two_by_two__vmap_x1():
    def mapped(x):
        return jax.vmap(det_of_two_by_two, (1,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def det_of_two_by_two__vmap_x2():
    def mapped(x):
        return jax.vmap(det_of_two_by_two, (2,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def det_of_two_by_two__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(det_of_two_by_two, (0,))(x)

    return mapped(floats((1, 2, 2), 1))


@accepts
def det_of_two_by_two__jvp_x():
    def derivative(x):
        return jax.jvp(det_of_two_by_two, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def det_of_two_by_two__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(det_of_two_by_two, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1))


@accepts
def slogdet__plain():
    return slogdet(floats((3, 3), 1))


@accepts
def slogdet__vmap_x0():
    def mapped(x):
        return jax.vmap(slogdet, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def slogdet__vmap_x1():
    def mapped(x):
        return jax.vmap(slogdet, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def slogdet__vmap_x2():
    def mapped(x):
        return jax.vmap(slogdet, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def slogdet__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(slogdet, (0,))(x)

    return mapped(floats((1, 3, 3), 1))


@accepts
def slogdet__jvp_x():
    def derivative(x):
        return jax.jvp(slogdet, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def slogdet__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(slogdet, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def det__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(det, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 3), 1))


@accepts
def det_of_two_by_two__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(det_of_two_by_two, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def slogdet__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(slogdet, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 3), 1))


@accepts
def det__transpose_x():
    def pullback(x):
        cotangent = floats(det(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(det, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1))


@accepts
def det_of_two_by_two__transpose_x():
    def pullback(x):
        cotangent = floats(det_of_two_by_two(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(det_of_two_by_two, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2), 1))


@accepts
def slogdet__transpose_x():
    def pullback(x):
        cotangent = floats(slogdet(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(slogdet, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1))


@accepts
def det__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(det, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def det_of_two_by_two__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(det_of_two_by_two, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def slogdet__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(slogdet, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def det__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(det, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def det_of_two_by_two__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(det_of_two_by_two, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def slogdet__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(slogdet, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def det__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(det, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def det_of_two_by_two__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(det_of_two_by_two, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1))


@accepts
def slogdet__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(slogdet, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def det__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(det, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1))


@accepts
def det_of_two_by_two__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(det_of_two_by_two, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2), 1))


@accepts
def slogdet__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(slogdet, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1))


@accepts
def det__in_jit__jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(det)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def det_of_two_by_two__in_jit__vmap_x0__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(det_of_two_by_two)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def slogdet__in_jit__transpose_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(slogdet)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 3), 1))


@accepts
def det__in_cond__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), det, lambda x: jnp.zeros_like(det(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3, 2, 3), 1))


@accepts
def det_of_two_by_two__in_cond__vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), det_of_two_by_two, lambda x: jnp.zeros_like(det_of_two_by_two(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def slogdet__in_cond__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), slogdet, lambda x: jnp.zeros_like(slogdet(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3, 3), 1))


@accepts
def det__in_scan__jvp_of_jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, det(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def det_of_two_by_two__in_scan__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, det_of_two_by_two(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 2), 1))


@accepts
def slogdet__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, slogdet(x)), None, x)[1]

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

    return derivative(floats((2, 2, 3, 3, 3), 1))


@accepts
def det__in_cond__jvp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), det, lambda x: jnp.zeros_like(det(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 3), 1))


@accepts
def det__in_scan__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, det(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def det__in_scan__vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, det(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def det__in_cond__vmap_x0__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), det, lambda x: jnp.zeros_like(det(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 3), 1))


@accepts
def det__in_scan__transpose_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, det(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def det__in_jit__jvp_of_jvp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(det)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def det__in_jit__jvp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(det)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def det__in_scan__jvp_of_vjp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, det(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def det__in_jit__vjp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(det)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def det__in_cond__vjp_of_jvp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), det, lambda x: jnp.zeros_like(det(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def det__in_jit__vjp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(det)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def det__in_cond__vjp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), det, lambda x: jnp.zeros_like(det(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def det__grad_x():
    def total(x):
        return jnp.sum(det(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3), 1))


@accepts
def det_of_two_by_two__grad_x():
    def total(x):
        return jnp.sum(det_of_two_by_two(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 2), 1))


@accepts
def slogdet__grad_x():
    def total(x):
        return jnp.sum(slogdet(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3), 1))


@accepts
def det__in_jit():
    def in_jit(x):
        return jax.jit(det)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def det__grad_x__in_jit():
    def total(x):
        return jnp.sum(det(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def det_of_two_by_two__in_jit():
    def in_jit(x):
        return jax.jit(det_of_two_by_two)(x)

    return in_jit(floats((2, 2), 1))


@accepts
def det_of_two_by_two__grad_x__in_jit():
    def total(x):
        return jnp.sum(det_of_two_by_two(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 2), 1))


@accepts
def slogdet__in_jit():
    def in_jit(x):
        return jax.jit(slogdet)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def slogdet__grad_x__in_jit():
    def total(x):
        return jnp.sum(slogdet(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3), 1))
