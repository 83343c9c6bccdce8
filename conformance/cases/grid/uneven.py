"""The grid of uneven. `tools/grid` wrote it from conformance/grid/table."""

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


def tall_trace(x):
    return jnp.trace(x)


def tall_diagonal(x):
    return jnp.diagonal(x, -1)


def product_with_two_zeros(x):
    return jnp.prod(x)


def product_of_one_zero(x):
    return jnp.prod(x, axis=0)


def stretched_against_indices(x):
    return jnp.take_along_axis(x, jnp.array([[0], [2], [2]]), 1)


@accepts
def tall_trace__plain():
    return tall_trace(floats((4, 2), 1))


@accepts
def tall_trace__vmap_x0():
    def mapped(x):
        return jax.vmap(tall_trace, (0,))(x)

    return mapped(floats((2, 4, 2), 1))


@accepts
def tall_trace__vmap_x1():
    def mapped(x):
        return jax.vmap(tall_trace, (1,))(x)

    return mapped(floats((4, 2, 2), 1))


@accepts
def tall_trace__vmap_x2():
    def mapped(x):
        return jax.vmap(tall_trace, (2,))(x)

    return mapped(floats((4, 2, 2), 1))


@accepts
def tall_trace__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(tall_trace, (0,))(x)

    return mapped(floats((1, 4, 2), 1))


@accepts
def tall_trace__jvp_x():
    def derivative(x):
        return jax.jvp(tall_trace, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2), 1))


@accepts
def tall_trace__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(tall_trace, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 2), 1))


@accepts
def tall_diagonal__plain():
    return tall_diagonal(floats((5, 2), 1))


@accepts
def tall_diagonal__vmap_x0():
    def mapped(x):
        return jax.vmap(tall_diagonal, (0,))(x)

    return mapped(floats((2, 5, 2), 1))


@accepts
def tall_diagonal__vmap_x1():
    def mapped(x):
        return jax.vmap(tall_diagonal, (1,))(x)

    return mapped(floats((5, 2, 2), 1))


@accepts
def tall_diagonal__vmap_x2():
    def mapped(x):
        return jax.vmap(tall_diagonal, (2,))(x)

    return mapped(floats((5, 2, 2), 1))


@accepts
def tall_diagonal__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(tall_diagonal, (0,))(x)

    return mapped(floats((1, 5, 2), 1))


@accepts
def tall_diagonal__jvp_x():
    def derivative(x):
        return jax.jvp(tall_diagonal, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5, 2), 1))


@accepts
def tall_diagonal__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(tall_diagonal, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((5, 2), 1))


@accepts
def product_with_two_zeros__plain():
    return product_with_two_zeros(halves((4,), 1))


@accepts
def product_with_two_zeros__vmap_x0():
    def mapped(x):
        return jax.vmap(product_with_two_zeros, (0,))(x)

    return mapped(halves((2, 4), 1))


@accepts
def product_with_two_zeros__vmap_x1():
    def mapped(x):
        return jax.vmap(product_with_two_zeros, (1,))(x)

    return mapped(halves((4, 2), 1))


@accepts
def product_with_two_zeros__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(product_with_two_zeros, (0,))(x)

    return mapped(halves((1, 4), 1))


@accepts
def product_with_two_zeros__jvp_x():
    def derivative(x):
        return jax.jvp(product_with_two_zeros, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((4,), 1))


@accepts
def product_with_two_zeros__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(product_with_two_zeros, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((4,), 1))


@accepts
def product_of_one_zero__plain():
    return product_of_one_zero(halves((1, 2), 1))


@accepts
def product_of_one_zero__vmap_x0():
    def mapped(x):
        return jax.vmap(product_of_one_zero, (0,))(x)

    return mapped(halves((2, 1, 2), 1))


@accepts
def product_of_one_zero__vmap_x1():
    def mapped(x):
        return jax.vmap(product_of_one_zero, (1,))(x)

    return mapped(halves((1, 2, 2), 1))


@accepts
def product_of_one_zero__vmap_x2():
    def mapped(x):
        return jax.vmap(product_of_one_zero, (2,))(x)

    return mapped(halves((1, 2, 2), 1))


@accepts
def product_of_one_zero__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(product_of_one_zero, (0,))(x)

    return mapped(halves((1, 1, 2), 1))


@accepts
def product_of_one_zero__jvp_x():
    def derivative(x):
        return jax.jvp(product_of_one_zero, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((1, 2), 1))


@accepts
def product_of_one_zero__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(product_of_one_zero, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((1, 2), 1))


@accepts
def stretched_against_indices__plain():
    return stretched_against_indices(floats((1, 3), 1))


@accepts
def stretched_against_indices__vmap_x0():
    def mapped(x):
        return jax.vmap(stretched_against_indices, (0,))(x)

    return mapped(floats((2, 1, 3), 1))


@accepts
def stretched_against_indices__vmap_x1():
    def mapped(x):
        return jax.vmap(stretched_against_indices, (1,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def stretched_against_indices__vmap_x2():
    def mapped(x):
        return jax.vmap(stretched_against_indices, (2,))(x)

    return mapped(floats((1, 3, 2), 1))


@accepts
def stretched_against_indices__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(stretched_against_indices, (0,))(x)

    return mapped(floats((1, 1, 3), 1))


@accepts
def stretched_against_indices__jvp_x():
    def derivative(x):
        return jax.jvp(stretched_against_indices, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def stretched_against_indices__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(stretched_against_indices, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1))


@accepts
def tall_trace__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(tall_trace, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 4, 2), 1))


@accepts
def tall_diagonal__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(tall_diagonal, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((5, 2, 2, 3), 1))


@accepts
def product_with_two_zeros__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(product_with_two_zeros, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((4, 2, 3), 1))


@accepts
def product_of_one_zero__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(product_of_one_zero, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 1, 2), 1))


@accepts
def stretched_against_indices__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(stretched_against_indices, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((1, 2, 3, 3), 1))


@accepts
def tall_trace__transpose_x():
    def pullback(x):
        cotangent = floats(tall_trace(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(tall_trace, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((4, 2), 1))


@accepts
def tall_diagonal__transpose_x():
    def pullback(x):
        cotangent = floats(tall_diagonal(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(tall_diagonal, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((5, 2), 1))


@accepts
def product_with_two_zeros__transpose_x():
    def pullback(x):
        cotangent = floats(product_with_two_zeros(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(product_with_two_zeros, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((4,), 1))


@accepts
def product_of_one_zero__transpose_x():
    def pullback(x):
        cotangent = floats(product_of_one_zero(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(product_of_one_zero, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((1, 2), 1))


@accepts
def stretched_against_indices__transpose_x():
    def pullback(x):
        cotangent = floats(stretched_against_indices(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(stretched_against_indices, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((1, 3), 1))


@accepts
def tall_trace__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(tall_trace, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2), 1))


@accepts
def tall_diagonal__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(tall_diagonal, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5, 2), 1))


@accepts
def product_with_two_zeros__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(product_with_two_zeros, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((4,), 1))


@accepts
def product_of_one_zero__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(product_of_one_zero, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((1, 2), 1))


@accepts
def stretched_against_indices__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(stretched_against_indices, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def tall_trace__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tall_trace, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4, 2), 1))


@accepts
def tall_diagonal__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tall_diagonal, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((5, 2), 1))


@accepts
def product_with_two_zeros__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(product_with_two_zeros, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((4,), 1))


@accepts
def product_of_one_zero__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(product_of_one_zero, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((1, 2), 1))


@accepts
def stretched_against_indices__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stretched_against_indices, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 3), 1))


@accepts
def tall_trace__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(tall_trace, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 2), 1))


@accepts
def tall_diagonal__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(tall_diagonal, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((5, 2), 1))


@accepts
def product_with_two_zeros__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(product_with_two_zeros, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((4,), 1))


@accepts
def product_of_one_zero__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(product_of_one_zero, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((1, 2), 1))


@accepts
def stretched_against_indices__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(stretched_against_indices, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((1, 3), 1))


@accepts
def tall_trace__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tall_trace, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4, 2), 1))


@accepts
def tall_diagonal__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tall_diagonal, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((5, 2), 1))


@accepts
def product_with_two_zeros__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(product_with_two_zeros, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((4,), 1))


@accepts
def product_of_one_zero__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(product_of_one_zero, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((1, 2), 1))


@accepts
def stretched_against_indices__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stretched_against_indices, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((1, 3), 1))


@accepts
def tall_trace__in_jit__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(tall_trace)(x)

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

    return derivative(floats((4, 2, 2, 3), 1))


@accepts
def tall_diagonal__in_jit__jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(tall_diagonal)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 5, 2), 1))


@accepts
def product_with_two_zeros__in_jit__vmap_x1__vjp_x():
    def in_jit(x):
        return jax.jit(product_with_two_zeros)(x)

    def mapped(x):
        return jax.vmap(in_jit, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((4, 2), 1))


@accepts
def product_of_one_zero__in_jit__jvp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(product_of_one_zero)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(halves((1, 2, 2), 1))


@accepts
def stretched_against_indices__in_jit__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(stretched_against_indices)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 1, 3), 1))


@accepts
def tall_trace__in_cond__jvp_of_vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), tall_trace, lambda x: jnp.zeros_like(tall_trace(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((4, 2, 2), 1))


@accepts
def tall_diagonal__in_cond__vmap_x0__vmap_x0__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), tall_diagonal, lambda x: jnp.zeros_like(tall_diagonal(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 5, 2), 1))


@accepts
def product_with_two_zeros__in_cond__transpose_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), product_with_two_zeros, lambda x: jnp.zeros_like(product_with_two_zeros(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((4, 2, 3), 1))


@accepts
def product_of_one_zero__in_cond__vmap_x2__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), product_of_one_zero, lambda x: jnp.zeros_like(product_of_one_zero(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((1, 2, 2), 1))


@accepts
def stretched_against_indices__in_cond__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), stretched_against_indices, lambda x: jnp.zeros_like(stretched_against_indices(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((1, 2, 3, 3), 1))


@accepts
def tall_trace__in_scan__vjp_of_vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, tall_trace(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 4, 2), 1))


@accepts
def tall_diagonal__in_scan__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, tall_diagonal(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 5, 2), 1))


@accepts
def product_with_two_zeros__in_scan__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, product_with_two_zeros(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 2, 4), 1))


@accepts
def product_of_one_zero__in_scan__vmap_x2__vmap_x2__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, product_of_one_zero(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 1, 2, 3, 2), 1))


@accepts
def stretched_against_indices__in_scan__jvp_of_jvp_x__vmap_x0__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, stretched_against_indices(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 1, 3), 1))


@accepts
def tall_trace__in_pmap__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(tall_trace, in_axes=(0,))(x)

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

    return derivative(floats((2, 2, 3, 4, 2), 1))


@accepts
def tall_diagonal__in_pmap__transpose_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(tall_diagonal, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 5, 2, 2), 1))


@accepts
def product_with_two_zeros__in_pmap__vjp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(product_with_two_zeros, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(halves((2, 2, 4), 1))


@accepts
def product_of_one_zero__in_pmap__vmap_x1__vmap_x1__jvp_x():
    def in_pmap(x):
        return jax.pmap(product_of_one_zero, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 2, 3, 1, 2), 1))


@accepts
def stretched_against_indices__in_pmap__jvp_of_jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(stretched_against_indices, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 1, 3), 1))


@accepts
def product_with_two_zeros__in_cond__jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), product_with_two_zeros, lambda x: jnp.zeros_like(product_with_two_zeros(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(halves((2, 4), 1))


@accepts
def product_with_two_zeros__in_scan__vjp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, product_with_two_zeros(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 4), 1))


@accepts
def product_with_two_zeros__in_pmap__vmap_x1__vmap_x1__vjp_x():
    def in_pmap(x):
        return jax.pmap(product_with_two_zeros, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 2, 3, 4), 1))


@accepts
def product_with_two_zeros__in_jit__transpose_x__vmap_x0():
    def in_jit(x):
        return jax.jit(product_with_two_zeros)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(halves((2, 4), 1))


@accepts
def product_with_two_zeros__in_scan__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, product_with_two_zeros(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 2, 3, 4), 1))


@accepts
def product_with_two_zeros__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(product_with_two_zeros, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(halves((2, 2, 4), 1))


@accepts
def product_with_two_zeros__in_jit__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(product_with_two_zeros)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((4, 2, 3), 1))


@accepts
def product_with_two_zeros__in_cond__vjp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), product_with_two_zeros, lambda x: jnp.zeros_like(product_with_two_zeros(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(halves((2, 4), 1))


@accepts
def tall_trace__vmap_x2__vmap_x2__vjp_x():
    def inner_map(x):
        return jax.vmap(tall_trace, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 2, 2, 3), 1))


@accepts
def tall_trace__jvp_of_vjp_x__vmap_x2():
    def slope(x):
        out, pull = jax.vjp(tall_trace, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((4, 2, 2), 1))


@accepts
def tall_trace__grad_x():
    def total(x):
        return jnp.sum(tall_trace(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((4, 2), 1))


@accepts
def tall_diagonal__grad_x():
    def total(x):
        return jnp.sum(tall_diagonal(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((5, 2), 1))


@accepts
def product_with_two_zeros__grad_x():
    def total(x):
        return jnp.sum(product_with_two_zeros(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((4,), 1))


@accepts
def product_of_one_zero__grad_x():
    def total(x):
        return jnp.sum(product_of_one_zero(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((1, 2), 1))


@accepts
def stretched_against_indices__grad_x():
    def total(x):
        return jnp.sum(stretched_against_indices(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((1, 3), 1))


@accepts
def tall_trace__in_jit():
    def in_jit(x):
        return jax.jit(tall_trace)(x)

    return in_jit(floats((4, 2), 1))


@accepts
def tall_trace__grad_x__in_jit():
    def total(x):
        return jnp.sum(tall_trace(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((4, 2), 1))


@accepts
def tall_diagonal__in_jit():
    def in_jit(x):
        return jax.jit(tall_diagonal)(x)

    return in_jit(floats((5, 2), 1))


@accepts
def tall_diagonal__grad_x__in_jit():
    def total(x):
        return jnp.sum(tall_diagonal(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((5, 2), 1))


@accepts
def product_with_two_zeros__in_jit():
    def in_jit(x):
        return jax.jit(product_with_two_zeros)(x)

    return in_jit(halves((4,), 1))


@accepts
def product_with_two_zeros__grad_x__in_jit():
    def total(x):
        return jnp.sum(product_with_two_zeros(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((4,), 1))


@accepts
def product_of_one_zero__in_jit():
    def in_jit(x):
        return jax.jit(product_of_one_zero)(x)

    return in_jit(halves((1, 2), 1))


@accepts
def product_of_one_zero__grad_x__in_jit():
    def total(x):
        return jnp.sum(product_of_one_zero(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((1, 2), 1))


@accepts
def stretched_against_indices__in_jit():
    def in_jit(x):
        return jax.jit(stretched_against_indices)(x)

    return in_jit(floats((1, 3), 1))


@accepts
def stretched_against_indices__grad_x__in_jit():
    def total(x):
        return jnp.sum(stretched_against_indices(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((1, 3), 1))
