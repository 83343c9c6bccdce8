"""The grid of cumprod. `tools/grid` wrote it from conformance/grid/table."""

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


def first_axis(x):
    return jnp.cumprod(x, axis=0)


def backwards(x):
    return jax.lax.cumprod(x, axis=1, reverse=True)


def zeros(x):
    return jnp.cumprod(x, axis=-1)


@accepts
def first_axis__plain():
    return first_axis(floats((3, 2), 1))


@accepts
def first_axis__vmap_x0():
    def mapped(x):
        return jax.vmap(first_axis, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def first_axis__vmap_x1():
    def mapped(x):
        return jax.vmap(first_axis, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def first_axis__vmap_x2():
    def mapped(x):
        return jax.vmap(first_axis, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def first_axis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(first_axis, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def first_axis__jvp_x():
    def derivative(x):
        return jax.jvp(first_axis, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def first_axis__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(first_axis, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def backwards__plain():
    return backwards(floats((2, 5), 1))


@accepts
def backwards__vmap_x0():
    def mapped(x):
        return jax.vmap(backwards, (0,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def backwards__vmap_x1():
    def mapped(x):
        return jax.vmap(backwards, (1,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def backwards__vmap_x2():
    def mapped(x):
        return jax.vmap(backwards, (2,))(x)

    return mapped(floats((2, 5, 2), 1))


@accepts
def backwards__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(backwards, (0,))(x)

    return mapped(floats((1, 2, 5), 1))


@accepts
def backwards__jvp_x():
    def derivative(x):
        return jax.jvp(backwards, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1))


@accepts
def backwards__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(backwards, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1))


@accepts
def zeros__plain():
    return zeros(halves((3, 5), 1))


@accepts
def zeros__vmap_x0():
    def mapped(x):
        return jax.vmap(zeros, (0,))(x)

    return mapped(halves((2, 3, 5), 1))


@accepts
def zeros__vmap_x1():
    def mapped(x):
        return jax.vmap(zeros, (1,))(x)

    return mapped(halves((3, 2, 5), 1))


@accepts
def zeros__vmap_x2():
    def mapped(x):
        return jax.vmap(zeros, (2,))(x)

    return mapped(halves((3, 5, 2), 1))


@accepts
def zeros__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(zeros, (0,))(x)

    return mapped(halves((1, 3, 5), 1))


@accepts
def zeros__jvp_x():
    def derivative(x):
        return jax.jvp(zeros, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((3, 5), 1))


@accepts
def zeros__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(zeros, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((3, 5), 1))


@accepts
def first_axis__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(first_axis, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 2), 1))


@accepts
def backwards__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(backwards, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 5, 2, 3), 1))


@accepts
def zeros__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(zeros, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((3, 2, 3, 5), 1))


@accepts
def first_axis__transpose_x():
    def pullback(x):
        cotangent = floats(first_axis(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(first_axis, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def backwards__transpose_x():
    def pullback(x):
        cotangent = floats(backwards(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(backwards, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 5), 1))


@accepts
def zeros__transpose_x():
    def pullback(x):
        cotangent = floats(zeros(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(zeros, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((3, 5), 1))


@accepts
def first_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def backwards__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(backwards, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1))


@accepts
def zeros__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(zeros, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((3, 5), 1))


@accepts
def first_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def backwards__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(backwards, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 5), 1))


@accepts
def zeros__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(zeros, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((3, 5), 1))


@accepts
def first_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def backwards__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(backwards, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 5), 1))


@accepts
def zeros__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(zeros, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((3, 5), 1))


@accepts
def first_axis__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def backwards__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(backwards, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 5), 1))


@accepts
def zeros__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(zeros, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((3, 5), 1))


@accepts
def first_axis__in_jit__jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(first_axis)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def backwards__in_jit__vmap_x0__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(backwards)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 5), 1))


@accepts
def zeros__in_jit__transpose_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(zeros)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((3, 2, 3, 5), 1))


@accepts
def first_axis__in_cond__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_axis, lambda x: jnp.zeros_like(first_axis(x)), x)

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
def backwards__in_cond__vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), backwards, lambda x: jnp.zeros_like(backwards(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 5), 1))


@accepts
def zeros__in_cond__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), zeros, lambda x: jnp.zeros_like(zeros(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3, 3, 5), 1))


@accepts
def first_axis__in_scan__jvp_of_jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_axis(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def backwards__in_scan__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, backwards(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 5), 1))


@accepts
def zeros__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, zeros(x)), None, x)[1]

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

    return derivative(halves((2, 2, 3, 3, 5), 1))


@accepts
def first_axis__in_cond__jvp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_axis, lambda x: jnp.zeros_like(first_axis(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 2), 1))


@accepts
def first_axis__in_scan__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_axis(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2), 1))


@accepts
def first_axis__in_scan__vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_axis(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def first_axis__in_cond__vmap_x0__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_axis, lambda x: jnp.zeros_like(first_axis(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2), 1))


@accepts
def first_axis__in_scan__transpose_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_axis(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def first_axis__in_jit__jvp_of_jvp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(first_axis)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def first_axis__in_jit__jvp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(first_axis)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def first_axis__in_scan__jvp_of_vjp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_axis(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def first_axis__in_jit__vjp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(first_axis)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def first_axis__in_cond__vjp_of_jvp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_axis, lambda x: jnp.zeros_like(first_axis(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def first_axis__in_jit__vjp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(first_axis)(x)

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
def first_axis__in_cond__vjp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_axis, lambda x: jnp.zeros_like(first_axis(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def first_axis__grad_x():
    def total(x):
        return jnp.sum(first_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def backwards__grad_x():
    def total(x):
        return jnp.sum(backwards(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 5), 1))


@accepts
def zeros__grad_x():
    def total(x):
        return jnp.sum(zeros(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((3, 5), 1))


@accepts
def first_axis__in_jit():
    def in_jit(x):
        return jax.jit(first_axis)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def first_axis__grad_x__in_jit():
    def total(x):
        return jnp.sum(first_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def backwards__in_jit():
    def in_jit(x):
        return jax.jit(backwards)(x)

    return in_jit(floats((2, 5), 1))


@accepts
def backwards__grad_x__in_jit():
    def total(x):
        return jnp.sum(backwards(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 5), 1))


@accepts
def zeros__in_jit():
    def in_jit(x):
        return jax.jit(zeros)(x)

    return in_jit(halves((3, 5), 1))


@accepts
def zeros__grad_x__in_jit():
    def total(x):
        return jnp.sum(zeros(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((3, 5), 1))
