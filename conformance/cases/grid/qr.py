"""The grid of qr. `tools/grid` wrote it from conformance/grid/table."""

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


def q(x):
    return jnp.linalg.qr(x / 4 + jnp.array([[2.0, 0], [0, 1], [1, 0]]))[0] ** 2


def r(x):
    return (jnp.linalg.qr(x / 4 + jnp.array([[2.0, 0], [0, 1], [1, 0]]))[1] / 2) ** 2


@accepts
def q__plain():
    return q(floats((3, 2), 1))


@accepts
def q__vmap_x0():
    def mapped(x):
        return jax.vmap(q, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def q__vmap_x1():
    def mapped(x):
        return jax.vmap(q, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def q__vmap_x2():
    def mapped(x):
        return jax.vmap(q, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def q__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(q, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def q__jvp_x():
    def derivative(x):
        return jax.jvp(q, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def q__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(q, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def r__plain():
    return r(floats((3, 2), 1))


@accepts
def r__vmap_x0():
    def mapped(x):
        return jax.vmap(r, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def r__vmap_x1():
    def mapped(x):
        return jax.vmap(r, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def r__vmap_x2():
    def mapped(x):
        return jax.vmap(r, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def r__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(r, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def r__jvp_x():
    def derivative(x):
        return jax.jvp(r, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def r__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(r, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def q__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(q, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 2), 1))


@accepts
def r__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(r, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 2), 1))


@accepts
def q__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(q, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def q__transpose_x():
    def pullback(x):
        cotangent = floats(q(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(q, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def r__transpose_x():
    def pullback(x):
        cotangent = floats(r(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(r, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def q__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(q, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def r__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(r, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def q__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(q, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def r__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(r, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def q__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(q, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def r__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(r, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def q__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(q, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def r__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(r, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def q__in_jit__jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(q)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def r__in_jit__vmap_x1__vmap_x1__vjp_x():
    def in_jit(x):
        return jax.jit(r)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 3, 2), 1))


@accepts
def q__in_cond__vmap_x2__vmap_x2__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), q, lambda x: jnp.zeros_like(q(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2, 2, 3), 1))


@accepts
def r__in_cond__vmap_x0__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), r, lambda x: jnp.zeros_like(r(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def q__in_scan__vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, q(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def r__in_scan__jvp_of_vjp_x__vmap_x0__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, r(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3, 2), 1))


@accepts
def q__in_pmap__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(q, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def r__in_pmap__transpose_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(r, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def q__in_cond__vjp_of_jvp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), q, lambda x: jnp.zeros_like(q(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 2), 1))


@accepts
def q__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, q(x)), None, x)[1]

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
def q__in_jit__jvp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(q)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def q__in_pmap__vmap_x2__vmap_x2__jvp_x():
    def in_pmap(x):
        return jax.pmap(q, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def q__in_cond__jvp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), q, lambda x: jnp.zeros_like(q(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def q__in_scan__jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, q(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def q__in_cond__vmap_x0__vmap_x0__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), q, lambda x: jnp.zeros_like(q(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 3, 2), 1))


@accepts
def q__in_pmap__vmap_x2__vmap_x2__vjp_x():
    def in_pmap(x):
        return jax.pmap(q, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def q__in_jit__transpose_x__vmap_x0():
    def in_jit(x):
        return jax.jit(q)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def q__in_scan__transpose_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, q(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def q__in_cond__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), q, lambda x: jnp.zeros_like(q(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3, 2), 1))


@accepts
def q__in_scan__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, q(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def q__in_jit__vmap_x1__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(q)(x)

    def mapped(x):
        return jax.vmap(in_jit, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 2), 1))


@accepts
def q__in_cond__jvp_of_vjp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), q, lambda x: jnp.zeros_like(q(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def q__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(q, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def q__in_jit__vmap_x2__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(q)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2), 1))


@accepts
def q__in_scan__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, q(x)), None, x)[1]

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
def q__in_pmap__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(q, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3, 2), 1))


@accepts
def q__in_jit__vjp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(q)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def q__in_pmap__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(q, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2, 3, 2), 1))


@accepts
def q__grad_x():
    def total(x):
        return jnp.sum(q(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def r__grad_x():
    def total(x):
        return jnp.sum(r(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def q__in_jit():
    def in_jit(x):
        return jax.jit(q)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def q__grad_x__in_jit():
    def total(x):
        return jnp.sum(q(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def r__in_jit():
    def in_jit(x):
        return jax.jit(r)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def r__grad_x__in_jit():
    def total(x):
        return jnp.sum(r(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))
