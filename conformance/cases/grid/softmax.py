"""The grid of softmax. `tools/grid` wrote it from conformance/grid/table."""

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


def thinned(y):
    """Every 61st element, and among them the last."""
    flat = jnp.reshape(y, (-1,))
    return flat[(flat.shape[0] - 1) % 61 :: 61]


def first_axis(x):
    return jax.nn.softmax(x, axis=0)


def logarithm(x):
    return jax.nn.log_softmax(x)


def logsumexp(x):
    return jax.nn.logsumexp(x, axis=(0, 2))


def logsumexp_of_ties(x):
    return jax.nn.logsumexp(x, axis=-1, keepdims=True)


def masked(x):
    return jax.nn.softmax(x + jnp.array([0, -jnp.inf, 0]))


def logsumexp_of_last_axis(x):
    return jax.nn.logsumexp(x, axis=-1)


def would_overflow(x):
    return jax.nn.softmax(x + 128)


def long(x):
    return jax.nn.logsumexp(x)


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
def logarithm__plain():
    return logarithm(floats((2, 3), 1))


@accepts
def logarithm__vmap_x0():
    def mapped(x):
        return jax.vmap(logarithm, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def logarithm__vmap_x1():
    def mapped(x):
        return jax.vmap(logarithm, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def logarithm__vmap_x2():
    def mapped(x):
        return jax.vmap(logarithm, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def logarithm__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(logarithm, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def logarithm__jvp_x():
    def derivative(x):
        return jax.jvp(logarithm, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def logarithm__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(logarithm, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp__plain():
    return logsumexp(floats((2, 3, 2), 1))


@accepts
def logsumexp__vmap_x0():
    def mapped(x):
        return jax.vmap(logsumexp, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def logsumexp__vmap_x1():
    def mapped(x):
        return jax.vmap(logsumexp, (1,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def logsumexp__vmap_x2():
    def mapped(x):
        return jax.vmap(logsumexp, (2,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def logsumexp__vmap_x3():
    def mapped(x):
        return jax.vmap(logsumexp, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def logsumexp__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(logsumexp, (0,))(x)

    return mapped(floats((1, 2, 3, 2), 1))


@accepts
def logsumexp__jvp_x():
    def derivative(x):
        return jax.jvp(logsumexp, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def logsumexp__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(logsumexp, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def logsumexp_of_ties__plain():
    return logsumexp_of_ties(halves((2, 7), 1))


@accepts
def logsumexp_of_ties__vmap_x0():
    def mapped(x):
        return jax.vmap(logsumexp_of_ties, (0,))(x)

    return mapped(halves((2, 2, 7), 1))


@accepts
def logsumexp_of_ties__vmap_x1():
    def mapped(x):
        return jax.vmap(logsumexp_of_ties, (1,))(x)

    return mapped(halves((2, 2, 7), 1))


@accepts
def logsumexp_of_ties__vmap_x2():
    def mapped(x):
        return jax.vmap(logsumexp_of_ties, (2,))(x)

    return mapped(halves((2, 7, 2), 1))


@accepts
def logsumexp_of_ties__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(logsumexp_of_ties, (0,))(x)

    return mapped(halves((1, 2, 7), 1))


@accepts
def logsumexp_of_ties__jvp_x():
    def derivative(x):
        return jax.jvp(logsumexp_of_ties, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 7), 1))


@accepts
def logsumexp_of_ties__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(logsumexp_of_ties, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 7), 1))


@accepts
def masked__plain():
    return masked(floats((2, 3), 1))


@accepts
def masked__vmap_x0():
    def mapped(x):
        return jax.vmap(masked, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def masked__vmap_x1():
    def mapped(x):
        return jax.vmap(masked, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def masked__vmap_x2():
    def mapped(x):
        return jax.vmap(masked, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def masked__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(masked, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def masked__jvp_x():
    def derivative(x):
        return jax.jvp(masked, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def masked__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(masked, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__plain():
    return logsumexp_of_last_axis(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__vmap_x0():
    def mapped(x):
        return jax.vmap(logsumexp_of_last_axis, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def logsumexp_of_last_axis__vmap_x1():
    def mapped(x):
        return jax.vmap(logsumexp_of_last_axis, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def logsumexp_of_last_axis__vmap_x2():
    def mapped(x):
        return jax.vmap(logsumexp_of_last_axis, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def logsumexp_of_last_axis__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(logsumexp_of_last_axis, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def logsumexp_of_last_axis__jvp_x():
    def derivative(x):
        return jax.jvp(logsumexp_of_last_axis, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(logsumexp_of_last_axis, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def would_overflow__plain():
    return would_overflow(floats((2, 3), 1))


@accepts
def would_overflow__vmap_x0():
    def mapped(x):
        return jax.vmap(would_overflow, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def would_overflow__vmap_x1():
    def mapped(x):
        return jax.vmap(would_overflow, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def would_overflow__vmap_x2():
    def mapped(x):
        return jax.vmap(would_overflow, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def would_overflow__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(would_overflow, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def would_overflow__jvp_x():
    def derivative(x):
        return jax.jvp(would_overflow, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def would_overflow__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(would_overflow, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def long__plain():
    return thinned(long(floats((1100,), 1)))


@accepts
def long__vmap_x0():
    def mapped(x):
        return jax.vmap(long, (0,))(x)

    return thinned(mapped(floats((2, 1100), 1)))


@accepts
def long__vmap_x1():
    def mapped(x):
        return jax.vmap(long, (1,))(x)

    return thinned(mapped(floats((1100, 2), 1)))


@accepts
def long__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(long, (0,))(x)

    return thinned(mapped(floats((1, 1100), 1)))


@accepts
def long__jvp_x():
    def derivative(x):
        return jax.jvp(long, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((1100,), 1)))


@accepts
def long__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(long, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((1100,), 1))]


@accepts
def first_axis__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(first_axis, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def logarithm__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(logarithm, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def logsumexp__vmap_x3__vmap_x3():
    def inner_map(x):
        return jax.vmap(logsumexp, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def logsumexp_of_ties__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(logsumexp_of_ties, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 2, 7), 1))


@accepts
def masked__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(masked, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def logsumexp_of_last_axis__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(logsumexp_of_last_axis, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def would_overflow__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(would_overflow, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def long__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(long, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return thinned(mapped(floats((2, 3, 1100), 1)))


@accepts
def first_axis__transpose_x():
    def pullback(x):
        cotangent = floats(first_axis(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(first_axis, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def logarithm__transpose_x():
    def pullback(x):
        cotangent = floats(logarithm(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(logarithm, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def logsumexp__transpose_x():
    def pullback(x):
        cotangent = floats(logsumexp(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(logsumexp, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2), 1))


@accepts
def logsumexp_of_ties__transpose_x():
    def pullback(x):
        cotangent = floats(logsumexp_of_ties(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(logsumexp_of_ties, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 7), 1))


@accepts
def masked__transpose_x():
    def pullback(x):
        cotangent = floats(masked(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(masked, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__transpose_x():
    def pullback(x):
        cotangent = floats(logsumexp_of_last_axis(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(logsumexp_of_last_axis, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def would_overflow__transpose_x():
    def pullback(x):
        cotangent = floats(would_overflow(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(would_overflow, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def long__transpose_x():
    def pullback(x):
        cotangent = floats(long(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(long, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((1100,), 1))]


@accepts
def first_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def logarithm__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(logarithm, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(logsumexp, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def logsumexp_of_ties__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(logsumexp_of_ties, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 7), 1))


@accepts
def masked__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(masked, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(logsumexp_of_last_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def would_overflow__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(would_overflow, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def first_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def logarithm__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(logarithm, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(logsumexp, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def logsumexp_of_ties__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(logsumexp_of_ties, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 7), 1))


@accepts
def masked__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(masked, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(logsumexp_of_last_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def would_overflow__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(would_overflow, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def first_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def logarithm__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(logarithm, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(logsumexp, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def logsumexp_of_ties__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(logsumexp_of_ties, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 7), 1))


@accepts
def masked__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(masked, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(logsumexp_of_last_axis, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def would_overflow__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(would_overflow, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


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
def logarithm__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(logarithm, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(logsumexp, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def logsumexp_of_ties__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(logsumexp_of_ties, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 7), 1))


@accepts
def masked__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(masked, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(logsumexp_of_last_axis, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def would_overflow__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(would_overflow, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def first_axis__in_jit__vjp_of_jvp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(first_axis)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def logarithm__in_jit__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(logarithm)(x)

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
def logsumexp__in_jit__jvp_x__vmap_x3__vmap_x3():
    def in_jit(x):
        return jax.jit(logsumexp)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def logsumexp_of_ties__in_jit__vmap_x0__vmap_x0__transpose_x():
    def in_jit(x):
        return jax.jit(logsumexp_of_ties)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 3, 2, 7), 1))


@accepts
def masked__in_jit__vmap_x1__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(masked)(x)

    def mapped(x):
        return jax.vmap(in_jit, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def logsumexp_of_last_axis__in_jit__vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(logsumexp_of_last_axis)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def would_overflow__in_jit__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(would_overflow)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def long__in_jit__vmap_x1__vmap_x1__vjp_x():
    def in_jit(x):
        return jax.jit(long)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((1100, 2, 3), 1))]


@accepts
def first_axis__in_cond__jvp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_axis, lambda x: jnp.zeros_like(first_axis(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def logarithm__in_cond__jvp_of_vjp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), logarithm, lambda x: jnp.zeros_like(logarithm(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def logsumexp__in_cond__vmap_x2__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), logsumexp, lambda x: jnp.zeros_like(logsumexp(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2), 1))


@accepts
def logsumexp_of_ties__in_cond__vjp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), logsumexp_of_ties, lambda x: jnp.zeros_like(logsumexp_of_ties(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(halves((2, 2, 7), 1))


@accepts
def masked__in_cond__vjp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), masked, lambda x: jnp.zeros_like(masked(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def logsumexp_of_last_axis__in_cond__transpose_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), logsumexp_of_last_axis, lambda x: jnp.zeros_like(logsumexp_of_last_axis(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def would_overflow__in_cond__jvp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), would_overflow, lambda x: jnp.zeros_like(would_overflow(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def long__in_cond__vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), long, lambda x: jnp.zeros_like(long(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return [thinned(y) for y in mapped(floats((2, 1100), 1))]


@accepts
def first_axis__in_scan__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_axis(x)), None, x)[1]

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
def logarithm__in_scan__jvp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, logarithm(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def logsumexp__in_scan__vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, logsumexp(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3, 2), 1))


@accepts
def logsumexp_of_ties__in_scan__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, logsumexp_of_ties(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 2, 2, 3, 7), 1))


@accepts
def masked__in_scan__transpose_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, masked(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def logsumexp_of_last_axis__in_scan__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, logsumexp_of_last_axis(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def would_overflow__in_scan__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, would_overflow(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def long__in_scan__vmap_x1__vmap_x1__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, long(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((2, 2, 3, 1100), 1))]


@accepts
def first_axis__in_pmap__jvp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(first_axis, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def logarithm__in_pmap__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(logarithm, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def logsumexp__in_pmap__vjp_of_jvp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(logsumexp, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3, 2), 1))


@accepts
def logsumexp_of_ties__in_pmap__jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(logsumexp_of_ties, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(halves((2, 2, 2, 7), 1))


@accepts
def masked__in_pmap__vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(masked, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def logsumexp_of_last_axis__in_pmap__transpose_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(logsumexp_of_last_axis, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def would_overflow__in_pmap__jvp_of_vjp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(would_overflow, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def long__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(long, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return thinned(mapped(floats((2, 2, 1100), 1)))


@accepts
def logsumexp__in_cond__vmap_x3__vmap_x3__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), logsumexp, lambda x: jnp.zeros_like(logsumexp(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def logsumexp__in_scan__vjp_of_vjp_x__vmap_x3():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, logsumexp(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 2, 3, 2, 2), 1))


@accepts
def logsumexp__in_pmap__vmap_x3__vmap_x3__transpose_x():
    def in_pmap(x):
        return jax.pmap(logsumexp, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 3, 2, 3, 2), 1))


@accepts
def logsumexp__vmap_x3__vmap_x3__jvp_of_jvp_x():
    def inner_map(x):
        return jax.vmap(logsumexp, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def logsumexp__jvp_of_vjp_x__vmap_x3():
    def slope(x):
        out, pull = jax.vjp(logsumexp, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (3,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def logsumexp__vmap_x3__vmap_x3__vjp_of_jvp_x():
    def inner_map(x):
        return jax.vmap(logsumexp, (3,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (3,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def first_axis__grad_x():
    def total(x):
        return jnp.sum(first_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def logarithm__grad_x():
    def total(x):
        return jnp.sum(logarithm(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def logsumexp__grad_x():
    def total(x):
        return jnp.sum(logsumexp(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3, 2), 1))


@accepts
def logsumexp_of_ties__grad_x():
    def total(x):
        return jnp.sum(logsumexp_of_ties(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((2, 7), 1))


@accepts
def masked__grad_x():
    def total(x):
        return jnp.sum(masked(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__grad_x():
    def total(x):
        return jnp.sum(logsumexp_of_last_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def would_overflow__grad_x():
    def total(x):
        return jnp.sum(would_overflow(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def long__grad_x():
    def total(x):
        return jnp.sum(long(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return thinned(gradient(floats((1100,), 1)))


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
def logarithm__in_jit():
    def in_jit(x):
        return jax.jit(logarithm)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def logarithm__grad_x__in_jit():
    def total(x):
        return jnp.sum(logarithm(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def logsumexp__in_jit():
    def in_jit(x):
        return jax.jit(logsumexp)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def logsumexp__grad_x__in_jit():
    def total(x):
        return jnp.sum(logsumexp(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3, 2), 1))


@accepts
def logsumexp_of_ties__in_jit():
    def in_jit(x):
        return jax.jit(logsumexp_of_ties)(x)

    return in_jit(halves((2, 7), 1))


@accepts
def logsumexp_of_ties__grad_x__in_jit():
    def total(x):
        return jnp.sum(logsumexp_of_ties(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((2, 7), 1))


@accepts
def masked__in_jit():
    def in_jit(x):
        return jax.jit(masked)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def masked__grad_x__in_jit():
    def total(x):
        return jnp.sum(masked(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__in_jit():
    def in_jit(x):
        return jax.jit(logsumexp_of_last_axis)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def logsumexp_of_last_axis__grad_x__in_jit():
    def total(x):
        return jnp.sum(logsumexp_of_last_axis(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def would_overflow__in_jit():
    def in_jit(x):
        return jax.jit(would_overflow)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def would_overflow__grad_x__in_jit():
    def total(x):
        return jnp.sum(would_overflow(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def long__in_jit():
    def in_jit(x):
        return jax.jit(long)(x)

    return thinned(in_jit(floats((1100,), 1)))


@accepts
def long__grad_x__in_jit():
    def total(x):
        return jnp.sum(long(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return thinned(in_jit(floats((1100,), 1)))
