"""The grid of integer_pow. `tools/grid` wrote it from conformance/grid/table."""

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


def halves(shape, seed):
    """From -1 to 1 in steps of a half. Any two start with a tie at zero."""
    twice = [0, 2, 2, 0, -1, 1, -2, 1, 2, -1, -2, 0, 1, -1, 2, -2, 1]
    return array(shape, lambda n: twice[n * seed % 17] / 2, 0)


def cube(x):
    return x**3


def negative(x):
    return x**-2


def square_at_zero(x):
    return x**2


def first_at_zero(x):
    return x**1


def zeroth_at_zero(x):
    return x + x**0


def whole_float(x):
    return x**3.0


@accepts
def cube__plain():
    return cube(floats((2, 3), 1))


@accepts
def cube__vmap_x0():
    def mapped(x):
        return jax.vmap(cube, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def cube__vmap_x1():
    def mapped(x):
        return jax.vmap(cube, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def cube__vmap_x2():
    def mapped(x):
        return jax.vmap(cube, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def cube__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(cube, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def cube__jvp_x():
    def derivative(x):
        return jax.jvp(cube, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def cube__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(cube, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def negative__plain():
    return negative(positives((3,), 1))


@accepts
def negative__vmap_x0():
    def mapped(x):
        return jax.vmap(negative, (0,))(x)

    return mapped(positives((2, 3), 1))


@accepts
def negative__vmap_x1():
    def mapped(x):
        return jax.vmap(negative, (1,))(x)

    return mapped(positives((3, 2), 1))


@accepts
def negative__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(negative, (0,))(x)

    return mapped(positives((1, 3), 1))


@accepts
def negative__jvp_x():
    def derivative(x):
        return jax.jvp(negative, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((3,), 1))


@accepts
def negative__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(negative, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((3,), 1))


@accepts
def square_at_zero__plain():
    return square_at_zero(halves((2, 3), 1))


@accepts
def square_at_zero__vmap_x0():
    def mapped(x):
        return jax.vmap(square_at_zero, (0,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def square_at_zero__vmap_x1():
    def mapped(x):
        return jax.vmap(square_at_zero, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def square_at_zero__vmap_x2():
    def mapped(x):
        return jax.vmap(square_at_zero, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def square_at_zero__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(square_at_zero, (0,))(x)

    return mapped(halves((1, 2, 3), 1))


@accepts
def square_at_zero__jvp_x():
    def derivative(x):
        return jax.jvp(square_at_zero, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def square_at_zero__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(square_at_zero, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def first_at_zero__plain():
    return first_at_zero(halves((2, 3), 1))


@accepts
def first_at_zero__vmap_x0():
    def mapped(x):
        return jax.vmap(first_at_zero, (0,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def first_at_zero__vmap_x1():
    def mapped(x):
        return jax.vmap(first_at_zero, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def first_at_zero__vmap_x2():
    def mapped(x):
        return jax.vmap(first_at_zero, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def first_at_zero__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(first_at_zero, (0,))(x)

    return mapped(halves((1, 2, 3), 1))


@accepts
def first_at_zero__jvp_x():
    def derivative(x):
        return jax.jvp(first_at_zero, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def first_at_zero__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(first_at_zero, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def zeroth_at_zero__plain():
    return zeroth_at_zero(halves((2, 3), 1))


@accepts
def zeroth_at_zero__vmap_x0():
    def mapped(x):
        return jax.vmap(zeroth_at_zero, (0,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def zeroth_at_zero__vmap_x1():
    def mapped(x):
        return jax.vmap(zeroth_at_zero, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def zeroth_at_zero__vmap_x2():
    def mapped(x):
        return jax.vmap(zeroth_at_zero, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def zeroth_at_zero__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(zeroth_at_zero, (0,))(x)

    return mapped(halves((1, 2, 3), 1))


@accepts
def zeroth_at_zero__jvp_x():
    def derivative(x):
        return jax.jvp(zeroth_at_zero, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def zeroth_at_zero__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(zeroth_at_zero, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def whole_float__plain():
    return whole_float(floats((2, 3), 1))


@accepts
def whole_float__vmap_x0():
    def mapped(x):
        return jax.vmap(whole_float, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def whole_float__vmap_x1():
    def mapped(x):
        return jax.vmap(whole_float, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def whole_float__vmap_x2():
    def mapped(x):
        return jax.vmap(whole_float, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def whole_float__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(whole_float, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def whole_float__jvp_x():
    def derivative(x):
        return jax.jvp(whole_float, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def whole_float__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(whole_float, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def cube__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(cube, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def negative__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(negative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(positives((3, 2, 3), 1))


@accepts
def square_at_zero__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(square_at_zero, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 2, 3), 1))


@accepts
def first_at_zero__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(first_at_zero, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(halves((2, 3, 2, 3), 1))


@accepts
def zeroth_at_zero__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(zeroth_at_zero, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 2, 3), 1))


@accepts
def whole_float__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(whole_float, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def cube__transpose_x():
    def pullback(x):
        cotangent = floats(cube(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(cube, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def negative__transpose_x():
    def pullback(x):
        cotangent = floats(negative(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(negative, (x,), tangents)[1], x)(cotangent)

    return pullback(positives((3,), 1))


@accepts
def square_at_zero__transpose_x():
    def pullback(x):
        cotangent = floats(square_at_zero(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(square_at_zero, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 3), 1))


@accepts
def first_at_zero__transpose_x():
    def pullback(x):
        cotangent = floats(first_at_zero(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(first_at_zero, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 3), 1))


@accepts
def zeroth_at_zero__transpose_x():
    def pullback(x):
        cotangent = floats(zeroth_at_zero(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(zeroth_at_zero, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 3), 1))


@accepts
def whole_float__transpose_x():
    def pullback(x):
        cotangent = floats(whole_float(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(whole_float, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def cube__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(cube, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def negative__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(negative, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((3,), 1))


@accepts
def square_at_zero__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(square_at_zero, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def first_at_zero__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_at_zero, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def zeroth_at_zero__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(zeroth_at_zero, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def whole_float__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(whole_float, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def cube__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(cube, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def negative__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(negative, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((3,), 1))


@accepts
def square_at_zero__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(square_at_zero, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def first_at_zero__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_at_zero, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def zeroth_at_zero__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(zeroth_at_zero, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def whole_float__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(whole_float, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def cube__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(cube, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def negative__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(negative, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((3,), 1))


@accepts
def square_at_zero__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(square_at_zero, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def first_at_zero__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(first_at_zero, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def zeroth_at_zero__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(zeroth_at_zero, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def whole_float__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(whole_float, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def cube__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(cube, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def negative__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(negative, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((3,), 1))


@accepts
def square_at_zero__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(square_at_zero, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 3), 1))


@accepts
def first_at_zero__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(first_at_zero, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 3), 1))


@accepts
def zeroth_at_zero__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(zeroth_at_zero, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 3), 1))


@accepts
def whole_float__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(whole_float, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def cube__in_jit__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(cube)(x)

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

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def negative__in_jit__jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(negative)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(positives((2, 3), 1))


@accepts
def square_at_zero__in_jit__vmap_x2__vjp_x():
    def in_jit(x):
        return jax.jit(square_at_zero)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3, 2), 1))


@accepts
def first_at_zero__in_jit__jvp_of_jvp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(first_at_zero)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def zeroth_at_zero__in_jit__jvp_of_vjp_x__vmap_x2__vmap_x2():
    def in_jit(x):
        return jax.jit(zeroth_at_zero)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(halves((2, 3, 2, 3), 1))


@accepts
def whole_float__in_jit__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(whole_float)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def cube__in_cond__vmap_x1__vmap_x1__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), cube, lambda x: jnp.zeros_like(cube(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def negative__in_cond__vjp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), negative, lambda x: jnp.zeros_like(negative(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(positives((2, 3), 1))


@accepts
def square_at_zero__in_cond__vjp_of_vjp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), square_at_zero, lambda x: jnp.zeros_like(square_at_zero(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def first_at_zero__in_cond__vmap_x1__vmap_x1__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), first_at_zero, lambda x: jnp.zeros_like(first_at_zero(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 2, 3, 3), 1))


@accepts
def zeroth_at_zero__in_cond__vmap_x0__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), zeroth_at_zero, lambda x: jnp.zeros_like(zeroth_at_zero(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 2, 3), 1))


@accepts
def whole_float__in_cond__transpose_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), whole_float, lambda x: jnp.zeros_like(whole_float(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def cube__in_scan__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, cube(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def negative__in_scan__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, negative(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(positives((2, 2, 3), 1))


@accepts
def square_at_zero__in_scan__vjp_of_jvp_x__vmap_x2__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, square_at_zero(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(halves((2, 2, 2, 3, 3), 1))


@accepts
def first_at_zero__in_scan__jvp_of_vjp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, first_at_zero(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(halves((2, 2, 2, 3), 1))


@accepts
def zeroth_at_zero__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, zeroth_at_zero(x)), None, x)[1]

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

    return derivative(halves((2, 2, 3, 2, 3), 1))


@accepts
def whole_float__in_scan__vjp_x__vmap_x0__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, whole_float(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def cube__in_pmap__vjp_of_jvp_x__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(cube, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 2, 3), 1))


@accepts
def negative__in_pmap__vmap_x0__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(negative, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((2, 2, 3), 1))


@accepts
def square_at_zero__in_pmap__jvp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(square_at_zero, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(halves((2, 2, 2, 3), 1))


@accepts
def first_at_zero__in_pmap__jvp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(first_at_zero, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(halves((2, 2, 2, 3), 1))


@accepts
def zeroth_at_zero__in_pmap__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(zeroth_at_zero, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3, 2, 2, 3), 1))


@accepts
def whole_float__in_pmap__vmap_x2__vmap_x2__transpose_x():
    def in_pmap(x):
        return jax.pmap(whole_float, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 2, 3, 3), 1))


@accepts
def negative__in_scan__jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, negative(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def negative__in_pmap__vmap_x1__vmap_x1__vjp_x():
    def in_pmap(x):
        return jax.pmap(negative, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 2, 3, 3), 1))


@accepts
def negative__in_jit__transpose_x__vmap_x0():
    def in_jit(x):
        return jax.jit(negative)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(positives((2, 3), 1))


@accepts
def negative__in_cond__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), negative, lambda x: jnp.zeros_like(negative(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((3, 2, 3), 1))


@accepts
def cube__jvp_of_jvp_x__vmap_x2():
    def slope(x):
        return jax.jvp(cube, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def cube__grad_x():
    def total(x):
        return jnp.sum(cube(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def negative__grad_x():
    def total(x):
        return jnp.sum(negative(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(positives((3,), 1))


@accepts
def square_at_zero__grad_x():
    def total(x):
        return jnp.sum(square_at_zero(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((2, 3), 1))


@accepts
def first_at_zero__grad_x():
    def total(x):
        return jnp.sum(first_at_zero(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((2, 3), 1))


@accepts
def zeroth_at_zero__grad_x():
    def total(x):
        return jnp.sum(zeroth_at_zero(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((2, 3), 1))


@accepts
def whole_float__grad_x():
    def total(x):
        return jnp.sum(whole_float(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def cube__in_jit():
    def in_jit(x):
        return jax.jit(cube)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def cube__grad_x__in_jit():
    def total(x):
        return jnp.sum(cube(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def negative__in_jit():
    def in_jit(x):
        return jax.jit(negative)(x)

    return in_jit(positives((3,), 1))


@accepts
def negative__grad_x__in_jit():
    def total(x):
        return jnp.sum(negative(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(positives((3,), 1))


@accepts
def square_at_zero__in_jit():
    def in_jit(x):
        return jax.jit(square_at_zero)(x)

    return in_jit(halves((2, 3), 1))


@accepts
def square_at_zero__grad_x__in_jit():
    def total(x):
        return jnp.sum(square_at_zero(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((2, 3), 1))


@accepts
def first_at_zero__in_jit():
    def in_jit(x):
        return jax.jit(first_at_zero)(x)

    return in_jit(halves((2, 3), 1))


@accepts
def first_at_zero__grad_x__in_jit():
    def total(x):
        return jnp.sum(first_at_zero(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((2, 3), 1))


@accepts
def zeroth_at_zero__in_jit():
    def in_jit(x):
        return jax.jit(zeroth_at_zero)(x)

    return in_jit(halves((2, 3), 1))


@accepts
def zeroth_at_zero__grad_x__in_jit():
    def total(x):
        return jnp.sum(zeroth_at_zero(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((2, 3), 1))


@accepts
def whole_float__in_jit():
    def in_jit(x):
        return jax.jit(whole_float)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def whole_float__grad_x__in_jit():
    def total(x):
        return jnp.sum(whole_float(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))
