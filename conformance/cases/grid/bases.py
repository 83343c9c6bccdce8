"""The grid of bases. `tools/grid` wrote it from conformance/grid/table."""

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


def exp2(x):
    return jnp.exp2(x)


def log2(x):
    return jnp.log2(x)


def log10(x):
    return jnp.log10(x)


def square(x):
    return jnp.square(x)


def reciprocal(x):
    return jnp.reciprocal(x)


@accepts
def exp2__plain():
    return exp2(floats((2, 3), 1))


@accepts
def exp2__vmap_x0():
    def mapped(x):
        return jax.vmap(exp2, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def exp2__vmap_x1():
    def mapped(x):
        return jax.vmap(exp2, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def exp2__vmap_x2():
    def mapped(x):
        return jax.vmap(exp2, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def exp2__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(exp2, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def exp2__jvp_x():
    def derivative(x):
        return jax.jvp(exp2, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def exp2__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(exp2, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def log2__plain():
    return log2(positives((2, 3), 1))


@accepts
def log2__vmap_x0():
    def mapped(x):
        return jax.vmap(log2, (0,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def log2__vmap_x1():
    def mapped(x):
        return jax.vmap(log2, (1,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def log2__vmap_x2():
    def mapped(x):
        return jax.vmap(log2, (2,))(x)

    return mapped(positives((2, 3, 2), 1))


@accepts
def log2__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(log2, (0,))(x)

    return mapped(positives((1, 2, 3), 1))


@accepts
def log2__jvp_x():
    def derivative(x):
        return jax.jvp(log2, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def log2__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(log2, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def log10__plain():
    return log10(positives((2, 3), 1))


@accepts
def log10__vmap_x0():
    def mapped(x):
        return jax.vmap(log10, (0,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def log10__vmap_x1():
    def mapped(x):
        return jax.vmap(log10, (1,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def log10__vmap_x2():
    def mapped(x):
        return jax.vmap(log10, (2,))(x)

    return mapped(positives((2, 3, 2), 1))


@accepts
def log10__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(log10, (0,))(x)

    return mapped(positives((1, 2, 3), 1))


@accepts
def log10__jvp_x():
    def derivative(x):
        return jax.jvp(log10, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def log10__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(log10, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def square__plain():
    return square(floats((2, 3), 1))


@accepts
def square__vmap_x0():
    def mapped(x):
        return jax.vmap(square, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def square__vmap_x1():
    def mapped(x):
        return jax.vmap(square, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def square__vmap_x2():
    def mapped(x):
        return jax.vmap(square, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def square__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(square, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def square__jvp_x():
    def derivative(x):
        return jax.jvp(square, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def square__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(square, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def reciprocal__plain():
    return reciprocal(positives((2, 3), 1))


@accepts
def reciprocal__vmap_x0():
    def mapped(x):
        return jax.vmap(reciprocal, (0,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def reciprocal__vmap_x1():
    def mapped(x):
        return jax.vmap(reciprocal, (1,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def reciprocal__vmap_x2():
    def mapped(x):
        return jax.vmap(reciprocal, (2,))(x)

    return mapped(positives((2, 3, 2), 1))


@accepts
def reciprocal__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(reciprocal, (0,))(x)

    return mapped(positives((1, 2, 3), 1))


@accepts
def reciprocal__jvp_x():
    def derivative(x):
        return jax.jvp(reciprocal, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def reciprocal__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(reciprocal, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def exp2__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(exp2, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def log2__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(log2, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(positives((2, 3, 2, 3), 1))


@accepts
def log10__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(log10, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(positives((2, 3, 2, 3), 1))


@accepts
def square__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(square, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def reciprocal__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(reciprocal, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(positives((2, 3, 2, 3), 1))


@accepts
def exp2__transpose_x():
    def pullback(x):
        cotangent = floats(exp2(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(exp2, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def log2__transpose_x():
    def pullback(x):
        cotangent = floats(log2(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(log2, (x,), tangents)[1], x)(cotangent)

    return pullback(positives((2, 3), 1))


@accepts
def log10__transpose_x():
    def pullback(x):
        cotangent = floats(log10(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(log10, (x,), tangents)[1], x)(cotangent)

    return pullback(positives((2, 3), 1))


@accepts
def square__transpose_x():
    def pullback(x):
        cotangent = floats(square(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(square, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def reciprocal__transpose_x():
    def pullback(x):
        cotangent = floats(reciprocal(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(reciprocal, (x,), tangents)[1], x)(cotangent)

    return pullback(positives((2, 3), 1))


@accepts
def exp2__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(exp2, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def log2__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(log2, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def log10__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(log10, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def square__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(square, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def reciprocal__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(reciprocal, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def exp2__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(exp2, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def log2__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(log2, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def log10__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(log10, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def square__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(square, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def reciprocal__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(reciprocal, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def exp2__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(exp2, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def log2__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(log2, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def log10__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(log10, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def square__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(square, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def reciprocal__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(reciprocal, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def exp2__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(exp2, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def log2__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(log2, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((2, 3), 1))


@accepts
def log10__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(log10, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((2, 3), 1))


@accepts
def square__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(square, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def reciprocal__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(reciprocal, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((2, 3), 1))


@accepts
def exp2__in_jit__jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(exp2)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def log2__in_jit__vmap_x1__vmap_x1__vjp_x():
    def in_jit(x):
        return jax.jit(log2)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 2, 3, 3), 1))


@accepts
def log10__in_jit__transpose_x__vmap_x2__vmap_x2():
    def in_jit(x):
        return jax.jit(log10)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(positives((2, 3, 2, 3), 1))


@accepts
def square__in_jit__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(square)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def reciprocal__in_jit__vjp_of_jvp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(reciprocal)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def exp2__in_cond__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), exp2, lambda x: jnp.zeros_like(exp2(x)), x)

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
def log2__in_cond__transpose_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), log2, lambda x: jnp.zeros_like(log2(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (1,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def log10__in_cond__vmap_x0__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), log10, lambda x: jnp.zeros_like(log10(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 2, 3), 1))


@accepts
def square__in_cond__jvp_of_vjp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), square, lambda x: jnp.zeros_like(square(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def reciprocal__in_cond__vmap_x2__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), reciprocal, lambda x: jnp.zeros_like(reciprocal(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((2, 3, 2), 1))


@accepts
def exp2__in_scan__vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, exp2(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def log2__in_scan__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, log2(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((2, 3, 2, 2, 3), 1))


@accepts
def log10__in_scan__jvp_of_jvp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, log10(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(positives((2, 2, 2, 3), 1))


@accepts
def square__in_scan__vmap_x2__vmap_x2__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, square(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def reciprocal__in_scan__jvp_of_vjp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, reciprocal(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(positives((2, 2, 2, 3), 1))


@accepts
def exp2__in_pmap__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(exp2, in_axes=(0,))(x)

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
def log2__in_pmap__transpose_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(log2, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(positives((2, 2, 2, 3), 1))


@accepts
def log10__in_pmap__vmap_x0__vmap_x0__vjp_x():
    def in_pmap(x):
        return jax.pmap(log10, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3, 2, 2, 3), 1))


@accepts
def square__in_pmap__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(square, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def reciprocal__in_pmap__vjp_of_vjp_x__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(reciprocal, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(positives((2, 2, 3, 2, 3), 1))


@accepts
def exp2__in_cond__vmap_x1__vmap_x1__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), exp2, lambda x: jnp.zeros_like(exp2(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def exp2__in_pmap__vmap_x1__vmap_x1__jvp_x():
    def in_pmap(x):
        return jax.pmap(exp2, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def exp2__in_cond__vjp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), exp2, lambda x: jnp.zeros_like(exp2(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def exp2__in_scan__vmap_x0__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, exp2(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 2, 3), 1))


@accepts
def exp2__in_jit__jvp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(exp2)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def exp2__in_scan__vjp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, exp2(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def exp2__in_pmap__vjp_of_jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(exp2, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def exp2__in_jit__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(exp2)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def exp2__grad_x():
    def total(x):
        return jnp.sum(exp2(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def log2__grad_x():
    def total(x):
        return jnp.sum(log2(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(positives((2, 3), 1))


@accepts
def log10__grad_x():
    def total(x):
        return jnp.sum(log10(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(positives((2, 3), 1))


@accepts
def square__grad_x():
    def total(x):
        return jnp.sum(square(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def reciprocal__grad_x():
    def total(x):
        return jnp.sum(reciprocal(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(positives((2, 3), 1))


@accepts
def exp2__in_jit():
    def in_jit(x):
        return jax.jit(exp2)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def exp2__grad_x__in_jit():
    def total(x):
        return jnp.sum(exp2(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def log2__in_jit():
    def in_jit(x):
        return jax.jit(log2)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def log2__grad_x__in_jit():
    def total(x):
        return jnp.sum(log2(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def log10__in_jit():
    def in_jit(x):
        return jax.jit(log10)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def log10__grad_x__in_jit():
    def total(x):
        return jnp.sum(log10(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def square__in_jit():
    def in_jit(x):
        return jax.jit(square)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def square__grad_x__in_jit():
    def total(x):
        return jnp.sum(square(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def reciprocal__in_jit():
    def in_jit(x):
        return jax.jit(reciprocal)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def reciprocal__grad_x__in_jit():
    def total(x):
        return jnp.sum(reciprocal(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(positives((2, 3), 1))
