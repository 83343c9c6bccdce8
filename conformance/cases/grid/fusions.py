"""The grid of fusions. `tools/grid` wrote it from conformance/grid/table."""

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


def integers(shape, seed, low, high):
    """They count down along each axis, and wrap around."""

    def lists(shape, n):
        if not shape:
            return low + -n % (high - low)
        return [lists(shape[1:], n + i) for i in range(shape[0])]

    return jnp.array(lists(shape, seed), jnp.int32)


def of_a_transpose(x):
    return jnp.sin(x.T) * 2 + x


def of_reversed_slices(x):
    return jnp.exp(x[::-1, 1:]) - x[:, :-1] * 2


def of_a_broadcast(x):
    return jnp.tanh(jnp.broadcast_to(x, (2, 2, 3))) * 2


def through_a_reshape(x):
    return jnp.sin(jnp.reshape(jnp.cos(x.T), (2, 3))) + x


def across_a_join(x):
    return jnp.concatenate([jnp.sin(x), 2 * x], 1)[:, 1:5] + 1


def padded_result(x):
    return jnp.exp(jnp.pad(jnp.cos(x), ((1, 0), (0, 1))))


def two_reductions(x):
    return jnp.sum(x * jnp.max(x, 0), 1) * jnp.mean(x, 0)


def normalized(x):
    return (x - jnp.mean(x, 0)) / jnp.sqrt(jnp.var(x, 0) + 1)


def long_constant(x):
    return (x * 0 + 1.0000005 - 1) * 2**20 + x


def narrowed_and_widened(x):
    return (x * 100).astype(jnp.int8).astype(jnp.int32) + x.astype(jnp.uint16).astype(jnp.int32)


def unsigned_product(x):
    return jnp.outer(x.astype(jnp.int8).astype(jnp.int32).astype(jnp.float32), x.astype(jnp.uint16).astype(jnp.int32).astype(jnp.float32))


@accepts
def of_a_transpose__plain():
    return of_a_transpose(floats((3, 3), 1))


@accepts
def of_a_transpose__vmap_x0():
    def mapped(x):
        return jax.vmap(of_a_transpose, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def of_a_transpose__vmap_x1():
    def mapped(x):
        return jax.vmap(of_a_transpose, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def of_a_transpose__vmap_x2():
    def mapped(x):
        return jax.vmap(of_a_transpose, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def of_a_transpose__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(of_a_transpose, (0,))(x)

    return mapped(floats((1, 3, 3), 1))


@accepts
def of_a_transpose__jvp_x():
    def derivative(x):
        return jax.jvp(of_a_transpose, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def of_a_transpose__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(of_a_transpose, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def of_reversed_slices__plain():
    return of_reversed_slices(floats((3, 3), 1))


@accepts
def of_reversed_slices__vmap_x0():
    def mapped(x):
        return jax.vmap(of_reversed_slices, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def of_reversed_slices__vmap_x1():
    def mapped(x):
        return jax.vmap(of_reversed_slices, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def of_reversed_slices__vmap_x2():
    def mapped(x):
        return jax.vmap(of_reversed_slices, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def of_reversed_slices__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(of_reversed_slices, (0,))(x)

    return mapped(floats((1, 3, 3), 1))


@accepts
def of_reversed_slices__jvp_x():
    def derivative(x):
        return jax.jvp(of_reversed_slices, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def of_reversed_slices__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(of_reversed_slices, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def of_a_broadcast__plain():
    return of_a_broadcast(floats((2, 1), 1))


@accepts
def of_a_broadcast__vmap_x0():
    def mapped(x):
        return jax.vmap(of_a_broadcast, (0,))(x)

    return mapped(floats((2, 2, 1), 1))


@accepts
def of_a_broadcast__vmap_x1():
    def mapped(x):
        return jax.vmap(of_a_broadcast, (1,))(x)

    return mapped(floats((2, 2, 1), 1))


@accepts
def of_a_broadcast__vmap_x2():
    def mapped(x):
        return jax.vmap(of_a_broadcast, (2,))(x)

    return mapped(floats((2, 1, 2), 1))


@accepts
def of_a_broadcast__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(of_a_broadcast, (0,))(x)

    return mapped(floats((1, 2, 1), 1))


@accepts
def of_a_broadcast__jvp_x():
    def derivative(x):
        return jax.jvp(of_a_broadcast, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1), 1))


@accepts
def of_a_broadcast__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(of_a_broadcast, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1), 1))


@accepts
def through_a_reshape__plain():
    return through_a_reshape(floats((2, 3), 1))


@accepts
def through_a_reshape__vmap_x0():
    def mapped(x):
        return jax.vmap(through_a_reshape, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def through_a_reshape__vmap_x1():
    def mapped(x):
        return jax.vmap(through_a_reshape, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def through_a_reshape__vmap_x2():
    def mapped(x):
        return jax.vmap(through_a_reshape, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def through_a_reshape__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(through_a_reshape, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def through_a_reshape__jvp_x():
    def derivative(x):
        return jax.jvp(through_a_reshape, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def through_a_reshape__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(through_a_reshape, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def across_a_join__plain():
    return across_a_join(floats((2, 3), 1))


@accepts
def across_a_join__vmap_x0():
    def mapped(x):
        return jax.vmap(across_a_join, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def across_a_join__vmap_x1():
    def mapped(x):
        return jax.vmap(across_a_join, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def across_a_join__vmap_x2():
    def mapped(x):
        return jax.vmap(across_a_join, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def across_a_join__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(across_a_join, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def across_a_join__jvp_x():
    def derivative(x):
        return jax.jvp(across_a_join, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def across_a_join__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(across_a_join, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def padded_result__plain():
    return padded_result(floats((2, 2), 1))


@accepts
def padded_result__vmap_x0():
    def mapped(x):
        return jax.vmap(padded_result, (0,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def padded_result__vmap_x1():
    def mapped(x):
        return jax.vmap(padded_result, (1,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def padded_result__vmap_x2():
    def mapped(x):
        return jax.vmap(padded_result, (2,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def padded_result__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(padded_result, (0,))(x)

    return mapped(floats((1, 2, 2), 1))


@accepts
def padded_result__jvp_x():
    def derivative(x):
        return jax.jvp(padded_result, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def padded_result__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(padded_result, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1))


@accepts
def two_reductions__plain():
    return two_reductions(floats((3, 3), 1))


@accepts
def two_reductions__vmap_x0():
    def mapped(x):
        return jax.vmap(two_reductions, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def two_reductions__vmap_x1():
    def mapped(x):
        return jax.vmap(two_reductions, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def two_reductions__vmap_x2():
    def mapped(x):
        return jax.vmap(two_reductions, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def two_reductions__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(two_reductions, (0,))(x)

    return mapped(floats((1, 3, 3), 1))


@accepts
def two_reductions__jvp_x():
    def derivative(x):
        return jax.jvp(two_reductions, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def two_reductions__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(two_reductions, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def normalized__plain():
    return normalized(floats((3, 2), 1))


@accepts
def normalized__vmap_x0():
    def mapped(x):
        return jax.vmap(normalized, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def normalized__vmap_x1():
    def mapped(x):
        return jax.vmap(normalized, (1,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def normalized__vmap_x2():
    def mapped(x):
        return jax.vmap(normalized, (2,))(x)

    return mapped(floats((3, 2, 2), 1))


@accepts
def normalized__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(normalized, (0,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def normalized__jvp_x():
    def derivative(x):
        return jax.jvp(normalized, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def normalized__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(normalized, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def long_constant__plain():
    return long_constant(floats((3,), 1))


@accepts
def long_constant__vmap_x0():
    def mapped(x):
        return jax.vmap(long_constant, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def long_constant__vmap_x1():
    def mapped(x):
        return jax.vmap(long_constant, (1,))(x)

    return mapped(floats((3, 2), 1))


@accepts
def long_constant__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(long_constant, (0,))(x)

    return mapped(floats((1, 3), 1))


@accepts
def long_constant__jvp_x():
    def derivative(x):
        return jax.jvp(long_constant, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def long_constant__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(long_constant, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1))


@accepts(convention="integers")
def narrowed_and_widened__plain():
    return narrowed_and_widened(integers((4,), 1, -2, 2))


@accepts(convention="integers")
def narrowed_and_widened__vmap_x0():
    def mapped(x):
        return jax.vmap(narrowed_and_widened, (0,))(x)

    return mapped(integers((2, 4), 1, -2, 2))


@accepts(convention="integers")
def narrowed_and_widened__vmap_x1():
    def mapped(x):
        return jax.vmap(narrowed_and_widened, (1,))(x)

    return mapped(integers((4, 2), 1, -2, 2))


@accepts(convention="integers")
def narrowed_and_widened__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(narrowed_and_widened, (0,))(x)

    return mapped(integers((1, 4), 1, -2, 2))


@accepts(convention="integers")
def unsigned_product__plain():
    return unsigned_product(integers((4,), 1, -2, 2))


@accepts(convention="integers")
def unsigned_product__vmap_x0():
    def mapped(x):
        return jax.vmap(unsigned_product, (0,))(x)

    return mapped(integers((2, 4), 1, -2, 2))


@accepts(convention="integers")
def unsigned_product__vmap_x1():
    def mapped(x):
        return jax.vmap(unsigned_product, (1,))(x)

    return mapped(integers((4, 2), 1, -2, 2))


@accepts(convention="integers")
def unsigned_product__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(unsigned_product, (0,))(x)

    return mapped(integers((1, 4), 1, -2, 2))


@accepts
def of_a_transpose__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(of_a_transpose, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 3), 1))


@accepts
def of_reversed_slices__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(of_reversed_slices, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3, 3), 1))


@accepts
def of_a_broadcast__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(of_a_broadcast, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 1, 2, 3), 1))


@accepts
def through_a_reshape__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(through_a_reshape, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def across_a_join__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(across_a_join, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def padded_result__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(padded_result, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 2), 1))


@accepts
def two_reductions__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(two_reductions, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3, 3), 1))


@accepts
def normalized__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(normalized, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 2, 2, 3), 1))


@accepts
def long_constant__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(long_constant, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts(convention="integers")
def narrowed_and_widened__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(narrowed_and_widened, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(integers((4, 2, 3), 1, -2, 2))


@accepts(convention="integers")
def unsigned_product__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(unsigned_product, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(integers((2, 3, 4), 1, -2, 2))


@accepts
def of_a_transpose__transpose_x():
    def pullback(x):
        cotangent = floats(of_a_transpose(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(of_a_transpose, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1))


@accepts
def of_reversed_slices__transpose_x():
    def pullback(x):
        cotangent = floats(of_reversed_slices(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(of_reversed_slices, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1))


@accepts
def of_a_broadcast__transpose_x():
    def pullback(x):
        cotangent = floats(of_a_broadcast(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(of_a_broadcast, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 1), 1))


@accepts
def through_a_reshape__transpose_x():
    def pullback(x):
        cotangent = floats(through_a_reshape(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(through_a_reshape, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def across_a_join__transpose_x():
    def pullback(x):
        cotangent = floats(across_a_join(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(across_a_join, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def padded_result__transpose_x():
    def pullback(x):
        cotangent = floats(padded_result(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(padded_result, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2), 1))


@accepts
def two_reductions__transpose_x():
    def pullback(x):
        cotangent = floats(two_reductions(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(two_reductions, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1))


@accepts
def normalized__transpose_x():
    def pullback(x):
        cotangent = floats(normalized(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(normalized, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 2), 1))


@accepts
def long_constant__transpose_x():
    def pullback(x):
        cotangent = floats(long_constant(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(long_constant, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3,), 1))


@accepts
def of_a_transpose__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_a_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def of_reversed_slices__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_reversed_slices, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def of_a_broadcast__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_a_broadcast, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1), 1))


@accepts
def through_a_reshape__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(through_a_reshape, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def across_a_join__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(across_a_join, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def padded_result__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(padded_result, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def two_reductions__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(two_reductions, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def normalized__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(normalized, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def long_constant__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(long_constant, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def of_a_transpose__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_a_transpose, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def of_reversed_slices__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_reversed_slices, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def of_a_broadcast__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_a_broadcast, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 1), 1))


@accepts
def through_a_reshape__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(through_a_reshape, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def across_a_join__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(across_a_join, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def padded_result__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(padded_result, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts
def two_reductions__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(two_reductions, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1))


@accepts
def normalized__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(normalized, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2), 1))


@accepts
def long_constant__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(long_constant, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def of_a_transpose__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_a_transpose, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def of_reversed_slices__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_reversed_slices, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def of_a_broadcast__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(of_a_broadcast, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 1), 1))


@accepts
def through_a_reshape__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(through_a_reshape, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def across_a_join__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(across_a_join, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def padded_result__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(padded_result, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2), 1))


@accepts
def two_reductions__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(two_reductions, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1))


@accepts
def normalized__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(normalized, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2), 1))


@accepts
def long_constant__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(long_constant, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3,), 1))


@accepts
def of_a_transpose__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_a_transpose, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1))


@accepts
def of_reversed_slices__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_reversed_slices, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1))


@accepts
def of_a_broadcast__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(of_a_broadcast, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 1), 1))


@accepts
def through_a_reshape__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(through_a_reshape, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def across_a_join__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(across_a_join, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def padded_result__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(padded_result, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2), 1))


@accepts
def two_reductions__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(two_reductions, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1))


@accepts
def normalized__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(normalized, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2), 1))


@accepts
def long_constant__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(long_constant, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1))


@accepts
def of_a_transpose__in_jit__vmap_x2__vmap_x2__transpose_x():
    def in_jit(x):
        return jax.jit(of_a_transpose)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3, 2, 3), 1))


@accepts
def of_reversed_slices__in_jit__jvp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(of_reversed_slices)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def of_a_broadcast__in_jit__vmap_x1__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(of_a_broadcast)(x)

    def mapped(x):
        return jax.vmap(in_jit, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 1), 1))


@accepts
def through_a_reshape__in_jit__vjp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(through_a_reshape)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def across_a_join__in_jit__vmap_x0__vmap_x0__jvp_x():
    def in_jit(x):
        return jax.jit(across_a_join)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def padded_result__in_jit__vjp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(padded_result)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2), 1))


@accepts
def two_reductions__in_jit__vjp_of_jvp_x__vmap_x2__vmap_x2():
    def in_jit(x):
        return jax.jit(two_reductions)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((3, 3, 2, 3), 1))


@accepts
def normalized__in_jit__transpose_x__vmap_x0():
    def in_jit(x):
        return jax.jit(normalized)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def long_constant__in_jit__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(long_constant)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 2, 3), 1))


@accepts(convention="integers")
def narrowed_and_widened__in_jit__vmap_x0():
    def in_jit(x):
        return jax.jit(narrowed_and_widened)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    return mapped(integers((2, 4), 1, -2, 2))


@accepts(convention="integers")
def unsigned_product__in_jit__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(unsigned_product)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(integers((4, 2, 3), 1, -2, 2))


@accepts
def of_a_transpose__in_cond__vjp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), of_a_transpose, lambda x: jnp.zeros_like(of_a_transpose(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3, 3), 1))


@accepts
def of_reversed_slices__in_cond__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), of_reversed_slices, lambda x: jnp.zeros_like(of_reversed_slices(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3, 3), 1))


@accepts
def of_a_broadcast__in_cond__jvp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), of_a_broadcast, lambda x: jnp.zeros_like(of_a_broadcast(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 1, 2), 1))


@accepts
def through_a_reshape__in_cond__vmap_x1__vmap_x1__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), through_a_reshape, lambda x: jnp.zeros_like(through_a_reshape(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def across_a_join__in_cond__vjp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), across_a_join, lambda x: jnp.zeros_like(across_a_join(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def padded_result__in_cond__vmap_x1__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), padded_result, lambda x: jnp.zeros_like(padded_result(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 2), 1))


@accepts
def two_reductions__in_cond__jvp_of_vjp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), two_reductions, lambda x: jnp.zeros_like(two_reductions(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((3, 3, 2), 1))


@accepts
def normalized__in_cond__vmap_x0__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), normalized, lambda x: jnp.zeros_like(normalized(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def long_constant__in_cond__jvp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), long_constant, lambda x: jnp.zeros_like(long_constant(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts(convention="integers")
def narrowed_and_widened__in_cond__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), narrowed_and_widened, lambda x: jnp.zeros_like(narrowed_and_widened(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    return mapped(integers((2, 4), 1, -2, 2))


@accepts(convention="integers")
def unsigned_product__in_cond__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), unsigned_product, lambda x: jnp.zeros_like(unsigned_product(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(integers((4, 2, 3), 1, -2, 2))


@accepts
def of_a_transpose__in_scan__vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, of_a_transpose(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def of_reversed_slices__in_scan__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, of_reversed_slices(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 3), 1))


@accepts
def of_a_broadcast__in_scan__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, of_a_broadcast(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2, 1), 1))


@accepts
def through_a_reshape__in_scan__jvp_of_jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, through_a_reshape(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def across_a_join__in_scan__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, across_a_join(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def padded_result__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, padded_result(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 2), 1))


@accepts
def two_reductions__in_scan__vmap_x0__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, two_reductions(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 3, 3), 1))


@accepts
def normalized__in_scan__vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, normalized(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3, 2), 1))


@accepts
def long_constant__in_scan__jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, long_constant(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts(convention="integers")
def narrowed_and_widened__in_scan__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, narrowed_and_widened(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(integers((2, 2, 3, 4), 1, -2, 2))


@accepts(convention="integers")
def unsigned_product__in_scan__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, unsigned_product(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    return mapped(integers((2, 2, 4), 1, -2, 2))


@accepts
def of_a_transpose__in_pmap__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(of_a_transpose, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3, 3), 1))


@accepts
def of_reversed_slices__in_pmap__transpose_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(of_reversed_slices, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def of_a_broadcast__in_pmap__jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(of_a_broadcast, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 1), 1))


@accepts
def through_a_reshape__in_pmap__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(through_a_reshape, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def across_a_join__in_pmap__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(across_a_join, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def padded_result__in_pmap__vmap_x2__vmap_x2__vjp_x():
    def in_pmap(x):
        return jax.pmap(padded_result, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3, 2), 1))


@accepts
def two_reductions__in_pmap__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(two_reductions, in_axes=(0,))(x)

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

    return derivative(floats((2, 2, 3, 3, 3), 1))


@accepts
def normalized__in_pmap__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(normalized, in_axes=(0,))(x)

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
def long_constant__in_pmap__vjp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(long_constant, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts(convention="integers")
def narrowed_and_widened__in_pmap__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(narrowed_and_widened, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(integers((2, 2, 3, 4), 1, -2, 2))


@accepts(convention="integers")
def unsigned_product__in_pmap__vmap_x0():
    def in_pmap(x):
        return jax.pmap(unsigned_product, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (0,))(x)

    return mapped(integers((2, 2, 4), 1, -2, 2))


@accepts
def of_a_transpose__grad_x():
    def total(x):
        return jnp.sum(of_a_transpose(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3), 1))


@accepts
def of_reversed_slices__grad_x():
    def total(x):
        return jnp.sum(of_reversed_slices(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3), 1))


@accepts
def of_a_broadcast__grad_x():
    def total(x):
        return jnp.sum(of_a_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 1), 1))


@accepts
def through_a_reshape__grad_x():
    def total(x):
        return jnp.sum(through_a_reshape(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def across_a_join__grad_x():
    def total(x):
        return jnp.sum(across_a_join(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def padded_result__grad_x():
    def total(x):
        return jnp.sum(padded_result(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 2), 1))


@accepts
def two_reductions__grad_x():
    def total(x):
        return jnp.sum(two_reductions(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 3), 1))


@accepts
def normalized__grad_x():
    def total(x):
        return jnp.sum(normalized(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3, 2), 1))


@accepts
def long_constant__grad_x():
    def total(x):
        return jnp.sum(long_constant(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((3,), 1))


@accepts
def of_a_transpose__in_jit():
    def in_jit(x):
        return jax.jit(of_a_transpose)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def of_a_transpose__grad_x__in_jit():
    def total(x):
        return jnp.sum(of_a_transpose(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def of_reversed_slices__in_jit():
    def in_jit(x):
        return jax.jit(of_reversed_slices)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def of_reversed_slices__grad_x__in_jit():
    def total(x):
        return jnp.sum(of_reversed_slices(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def of_a_broadcast__in_jit():
    def in_jit(x):
        return jax.jit(of_a_broadcast)(x)

    return in_jit(floats((2, 1), 1))


@accepts
def of_a_broadcast__grad_x__in_jit():
    def total(x):
        return jnp.sum(of_a_broadcast(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 1), 1))


@accepts
def through_a_reshape__in_jit():
    def in_jit(x):
        return jax.jit(through_a_reshape)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def through_a_reshape__grad_x__in_jit():
    def total(x):
        return jnp.sum(through_a_reshape(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def across_a_join__in_jit():
    def in_jit(x):
        return jax.jit(across_a_join)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def across_a_join__grad_x__in_jit():
    def total(x):
        return jnp.sum(across_a_join(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def padded_result__in_jit():
    def in_jit(x):
        return jax.jit(padded_result)(x)

    return in_jit(floats((2, 2), 1))


@accepts
def padded_result__grad_x__in_jit():
    def total(x):
        return jnp.sum(padded_result(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 2), 1))


@accepts
def two_reductions__in_jit():
    def in_jit(x):
        return jax.jit(two_reductions)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def two_reductions__grad_x__in_jit():
    def total(x):
        return jnp.sum(two_reductions(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 3), 1))


@accepts
def normalized__in_jit():
    def in_jit(x):
        return jax.jit(normalized)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def normalized__grad_x__in_jit():
    def total(x):
        return jnp.sum(normalized(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3, 2), 1))


@accepts
def long_constant__in_jit():
    def in_jit(x):
        return jax.jit(long_constant)(x)

    return in_jit(floats((3,), 1))


@accepts
def long_constant__grad_x__in_jit():
    def total(x):
        return jnp.sum(long_constant(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((3,), 1))


@accepts(convention="integers")
def narrowed_and_widened__in_jit():
    def in_jit(x):
        return jax.jit(narrowed_and_widened)(x)

    return in_jit(integers((4,), 1, -2, 2))


@accepts(convention="integers")
def unsigned_product__in_jit():
    def in_jit(x):
        return jax.jit(unsigned_product)(x)

    return in_jit(integers((4,), 1, -2, 2))
