"""The grid of steered. `tools/grid` wrote it from conformance/grid/table."""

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


def by_an_order(x):
    return x[jnp.argsort(x)]


def by_a_winner(x):
    return x[jnp.argmax(x[:, 0])] * x


def by_a_factor(x):
    return x * x * (x < 0)


def by_a_stretched_equality(x):
    return x * (x == jnp.max(x, 0, keepdims=True))


def by_a_conversion(x):
    return x * (4 * x).astype(jnp.int32)


@accepts
def by_an_order__plain():
    return by_an_order(floats((4,), 1))


@accepts
def by_an_order__vmap_x0():
    def mapped(x):
        return jax.vmap(by_an_order, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def by_an_order__vmap_x1():
    def mapped(x):
        return jax.vmap(by_an_order, (1,))(x)

    return mapped(floats((4, 2), 1))


@accepts
def by_an_order__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(by_an_order, (0,))(x)

    return mapped(floats((1, 4), 1))


@accepts
def by_an_order__jvp_x():
    def derivative(x):
        return jax.jvp(by_an_order, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def by_an_order__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(by_an_order, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def by_a_winner__plain():
    return by_a_winner(floats((3, 2), 1))


@accepts
def by_a_winner__vmap_x0():
    def mapped(x):
        return jax.vmap(by_a_winner, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def by_a_winner__vmap_x1():
    def mapped(x):
        return jax.vmap(by_a_winner, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def by_a_winner__vmap_x2():
    def mapped(x):
        return jax.vmap(by_a_winner, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def by_a_winner__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(by_a_winner, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def by_a_winner__jvp_x():
    def derivative(x):
        return jax.jvp(by_a_winner, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def by_a_winner__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(by_a_winner, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def by_a_factor__plain():
    return by_a_factor(floats((4,), 1))


@accepts
def by_a_factor__vmap_x0():
    def mapped(x):
        return jax.vmap(by_a_factor, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def by_a_factor__vmap_x1():
    def mapped(x):
        return jax.vmap(by_a_factor, (1,))(x)

    return mapped(floats((4, 2), 1))


@accepts
def by_a_factor__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(by_a_factor, (0,))(x)

    return mapped(floats((1, 4), 1))


@accepts
def by_a_factor__jvp_x():
    def derivative(x):
        return jax.jvp(by_a_factor, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def by_a_factor__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(by_a_factor, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def by_a_stretched_equality__plain():
    return by_a_stretched_equality(floats((3, 2), 1))


@accepts
def by_a_stretched_equality__vmap_x0():
    def mapped(x):
        return jax.vmap(by_a_stretched_equality, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def by_a_stretched_equality__vmap_x1():
    def mapped(x):
        return jax.vmap(by_a_stretched_equality, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def by_a_stretched_equality__vmap_x2():
    def mapped(x):
        return jax.vmap(by_a_stretched_equality, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def by_a_stretched_equality__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(by_a_stretched_equality, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def by_a_stretched_equality__jvp_x():
    def derivative(x):
        return jax.jvp(by_a_stretched_equality, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def by_a_stretched_equality__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(by_a_stretched_equality, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def by_a_conversion__plain():
    return by_a_conversion(floats((4,), 1))


@accepts
def by_a_conversion__vmap_x0():
    def mapped(x):
        return jax.vmap(by_a_conversion, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def by_a_conversion__vmap_x1():
    def mapped(x):
        return jax.vmap(by_a_conversion, (1,))(x)

    return mapped(floats((4, 2), 1))


@accepts
def by_a_conversion__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(by_a_conversion, (0,))(x)

    return mapped(floats((1, 4), 1))


@accepts
def by_a_conversion__jvp_x():
    def derivative(x):
        return jax.jvp(by_a_conversion, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def by_a_conversion__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(by_a_conversion, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def by_an_order__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(by_an_order, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((4, 2, 3), 1))


@accepts
def by_a_winner__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(by_a_winner, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 2), 1))


@accepts
def by_a_factor__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(by_a_factor, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((4, 2, 3), 1))


@accepts
def by_a_stretched_equality__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(by_a_stretched_equality, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def by_a_conversion__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(by_a_conversion, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 4), 1))


@accepts
def by_an_order__transpose_x():
    def pullback(x):
        cotangent = floats(by_an_order(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(by_an_order, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((4,), 1))


@accepts
def by_a_winner__transpose_x():
    def pullback(x):
        cotangent = floats(by_a_winner(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(by_a_winner, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def by_a_factor__transpose_x():
    def pullback(x):
        cotangent = floats(by_a_factor(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(by_a_factor, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((4,), 1))


@accepts
def by_a_stretched_equality__transpose_x():
    def pullback(x):
        cotangent = floats(by_a_stretched_equality(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(by_a_stretched_equality, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def by_a_conversion__transpose_x():
    def pullback(x):
        cotangent = floats(by_a_conversion(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(by_a_conversion, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((4,), 1))


@accepts
def by_an_order__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(by_an_order, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def by_a_winner__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(by_a_winner, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def by_a_factor__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(by_a_factor, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def by_a_stretched_equality__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(by_a_stretched_equality, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def by_a_conversion__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(by_a_conversion, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def by_an_order__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(by_an_order, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def by_a_winner__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(by_a_winner, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def by_a_factor__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(by_a_factor, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def by_a_stretched_equality__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(by_a_stretched_equality, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def by_a_conversion__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(by_a_conversion, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1))


@accepts
def by_an_order__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(by_an_order, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def by_a_winner__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(by_a_winner, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def by_a_factor__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(by_a_factor, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def by_a_stretched_equality__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(by_a_stretched_equality, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def by_a_conversion__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(by_a_conversion, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1))


@accepts
def by_an_order__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(by_an_order, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4,), 1))


@accepts
def by_a_winner__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(by_a_winner, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def by_a_factor__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(by_a_factor, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4,), 1))


@accepts
def by_a_stretched_equality__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(by_a_stretched_equality, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def by_a_conversion__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(by_a_conversion, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4,), 1))


@accepts
def by_an_order__in_jit__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(by_an_order)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2, 3), 1))


@accepts
def by_a_winner__in_jit__vjp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(by_a_winner)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def by_a_factor__in_jit__vmap_x0__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(by_a_factor)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 4), 1))


@accepts
def by_a_stretched_equality__in_jit__jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(by_a_stretched_equality)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def by_a_conversion__in_jit__vjp_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(by_a_conversion)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((4, 2, 3), 1))


@accepts
def by_an_order__in_cond__transpose_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), by_an_order, lambda x: jnp.zeros_like(by_an_order(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((4, 2, 3), 1))


@accepts
def by_a_winner__in_cond__vmap_x2__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), by_a_winner, lambda x: jnp.zeros_like(by_a_winner(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2), 1))


@accepts
def by_a_factor__in_cond__jvp_of_jvp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), by_a_factor, lambda x: jnp.zeros_like(by_a_factor(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 4), 1))


@accepts
def by_a_stretched_equality__in_cond__jvp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), by_a_stretched_equality, lambda x: jnp.zeros_like(by_a_stretched_equality(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def by_a_conversion__in_cond__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), by_a_conversion, lambda x: jnp.zeros_like(by_a_conversion(x)), x)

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

    return derivative(floats((4, 2, 3), 1))


@accepts
def by_an_order__in_scan__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, by_an_order(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 4), 1))


@accepts
def by_a_winner__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, by_a_winner(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3, 2), 1))


@accepts
def by_a_factor__in_scan__vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, by_a_factor(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def by_a_stretched_equality__in_scan__vmap_x2__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, by_a_stretched_equality(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def by_a_conversion__in_scan__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, by_a_conversion(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 4), 1))


@accepts
def by_an_order__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(by_an_order, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def by_a_winner__in_pmap__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(by_a_winner, in_axes=(0,))(x)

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
def by_a_factor__in_pmap__vmap_x1__vmap_x1__vjp_x():
    def in_pmap(x):
        return jax.pmap(by_a_factor, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 4), 1))


@accepts
def by_a_stretched_equality__in_pmap__vmap_x2__vmap_x2__transpose_x():
    def in_pmap(x):
        return jax.pmap(by_a_stretched_equality, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 3, 2), 1))


@accepts
def by_a_conversion__in_pmap__vjp_of_vjp_x__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(by_a_conversion, in_axes=(0,))(x)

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

    return mapped(floats((2, 2, 3, 4), 1))


@accepts
def by_an_order__in_cond__jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), by_an_order, lambda x: jnp.zeros_like(by_an_order(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def by_an_order__in_jit__vmap_x1__vmap_x1__transpose_x():
    def in_jit(x):
        return jax.jit(by_an_order)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((4, 2, 3), 1))


@accepts
def by_an_order__in_jit__jvp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(by_an_order)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 4), 1))


@accepts
def by_an_order__in_scan__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, by_an_order(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 4), 1))


@accepts
def by_an_order__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(by_an_order, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def by_an_order__in_cond__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), by_an_order, lambda x: jnp.zeros_like(by_an_order(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 2, 3), 1))


@accepts
def by_an_order__in_pmap__vjp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(by_an_order, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4), 1))


@accepts
def by_an_order__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, by_an_order(x)), None, x)[1]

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

    return derivative(floats((2, 2, 3, 4), 1))


@accepts
def by_a_winner__jvp_of_vjp_x__vmap_x2():
    def slope(x):
        out, pull = jax.vjp(by_a_winner, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def by_a_winner__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def inner_map(x):
        return jax.vmap(by_a_winner, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 2, 3), 1))


@accepts
def by_a_winner__vjp_of_vjp_x__vmap_x2():
    def slope(x):
        out, pull = jax.vjp(by_a_winner, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def by_an_order__grad_x():
    def total(x):
        return jnp.sum(by_an_order(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((4,), 1))


@accepts
def by_a_winner__grad_x():
    def total(x):
        return jnp.sum(by_a_winner(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def by_a_factor__grad_x():
    def total(x):
        return jnp.sum(by_a_factor(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((4,), 1))


@accepts
def by_a_stretched_equality__grad_x():
    def total(x):
        return jnp.sum(by_a_stretched_equality(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def by_a_conversion__grad_x():
    def total(x):
        return jnp.sum(by_a_conversion(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((4,), 1))


@accepts
def by_an_order__in_jit():
    def in_jit(x):
        return jax.jit(by_an_order)(x)

    return in_jit(floats((4,), 1))


@accepts
def by_an_order__grad_x__in_jit():
    def total(x):
        return jnp.sum(by_an_order(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4,), 1))


@accepts
def by_a_winner__in_jit():
    def in_jit(x):
        return jax.jit(by_a_winner)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def by_a_winner__grad_x__in_jit():
    def total(x):
        return jnp.sum(by_a_winner(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def by_a_factor__in_jit():
    def in_jit(x):
        return jax.jit(by_a_factor)(x)

    return in_jit(floats((4,), 1))


@accepts
def by_a_factor__grad_x__in_jit():
    def total(x):
        return jnp.sum(by_a_factor(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4,), 1))


@accepts
def by_a_stretched_equality__in_jit():
    def in_jit(x):
        return jax.jit(by_a_stretched_equality)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def by_a_stretched_equality__grad_x__in_jit():
    def total(x):
        return jnp.sum(by_a_stretched_equality(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def by_a_conversion__in_jit():
    def in_jit(x):
        return jax.jit(by_a_conversion)(x)

    return in_jit(floats((4,), 1))


@accepts
def by_a_conversion__grad_x__in_jit():
    def total(x):
        return jnp.sum(by_a_conversion(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4,), 1))
