"""The grid of steps. `tools/grid` wrote it from conformance/grid/table."""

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


def ceil(x):
    return x * jnp.ceil(3 * x)


def floor(x):
    return x * jnp.floor(3 * x)


def rounded(x):
    return x * jnp.round(3 * x)


def round_halves(x):
    return x * jnp.round(5 * x) * jnp.round(3 * x)


def sign(x):
    return x * jnp.sign(x)


def stop_gradient(x):
    return x * jax.lax.stop_gradient(x)


@accepts
def ceil__plain():
    return ceil(floats((2, 3), 1))


@accepts
def ceil__vmap_x0():
    def mapped(x):
        return jax.vmap(ceil, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def ceil__vmap_x1():
    def mapped(x):
        return jax.vmap(ceil, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def ceil__vmap_x2():
    def mapped(x):
        return jax.vmap(ceil, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def ceil__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(ceil, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def ceil__jvp_x():
    def derivative(x):
        return jax.jvp(ceil, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def ceil__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(ceil, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def floor__plain():
    return floor(floats((2, 3), 1))


@accepts
def floor__vmap_x0():
    def mapped(x):
        return jax.vmap(floor, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def floor__vmap_x1():
    def mapped(x):
        return jax.vmap(floor, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def floor__vmap_x2():
    def mapped(x):
        return jax.vmap(floor, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def floor__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(floor, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def floor__jvp_x():
    def derivative(x):
        return jax.jvp(floor, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def floor__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(floor, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def rounded__plain():
    return rounded(floats((2, 3), 1))


@accepts
def rounded__vmap_x0():
    def mapped(x):
        return jax.vmap(rounded, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def rounded__vmap_x1():
    def mapped(x):
        return jax.vmap(rounded, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def rounded__vmap_x2():
    def mapped(x):
        return jax.vmap(rounded, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def rounded__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(rounded, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def rounded__jvp_x():
    def derivative(x):
        return jax.jvp(rounded, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def rounded__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(rounded, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def round_halves__plain():
    return round_halves(halves((2, 3), 1))


@accepts
def round_halves__vmap_x0():
    def mapped(x):
        return jax.vmap(round_halves, (0,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def round_halves__vmap_x1():
    def mapped(x):
        return jax.vmap(round_halves, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def round_halves__vmap_x2():
    def mapped(x):
        return jax.vmap(round_halves, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def round_halves__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(round_halves, (0,))(x)

    return mapped(halves((1, 2, 3), 1))


@accepts(convention="kinks")
def round_halves__jvp_x():
    def derivative(x):
        return jax.jvp(round_halves, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts(convention="kinks")
def round_halves__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(round_halves, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def sign__plain():
    return sign(floats((2, 3), 1))


@accepts
def sign__vmap_x0():
    def mapped(x):
        return jax.vmap(sign, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sign__vmap_x1():
    def mapped(x):
        return jax.vmap(sign, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sign__vmap_x2():
    def mapped(x):
        return jax.vmap(sign, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def sign__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(sign, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def sign__jvp_x():
    def derivative(x):
        return jax.jvp(sign, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def sign__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(sign, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def stop_gradient__plain():
    return stop_gradient(floats((2, 3), 1))


@accepts
def stop_gradient__vmap_x0():
    def mapped(x):
        return jax.vmap(stop_gradient, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def stop_gradient__vmap_x1():
    def mapped(x):
        return jax.vmap(stop_gradient, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def stop_gradient__vmap_x2():
    def mapped(x):
        return jax.vmap(stop_gradient, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def stop_gradient__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(stop_gradient, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def stop_gradient__jvp_x():
    def derivative(x):
        return jax.jvp(stop_gradient, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def stop_gradient__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(stop_gradient, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def ceil__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(ceil, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def floor__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(floor, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def rounded__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(rounded, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def round_halves__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(round_halves, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 2, 3), 1))


@accepts
def sign__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(sign, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def stop_gradient__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(stop_gradient, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def ceil__transpose_x():
    def pullback(x):
        cotangent = floats(ceil(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(ceil, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def floor__transpose_x():
    def pullback(x):
        cotangent = floats(floor(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(floor, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def rounded__transpose_x():
    def pullback(x):
        cotangent = floats(rounded(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(rounded, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts(convention="kinks")
def round_halves__transpose_x():
    def pullback(x):
        cotangent = floats(round_halves(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(round_halves, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 3), 1))


@accepts
def sign__transpose_x():
    def pullback(x):
        cotangent = floats(sign(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(sign, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def stop_gradient__transpose_x():
    def pullback(x):
        cotangent = floats(stop_gradient(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(stop_gradient, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def ceil__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(ceil, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def floor__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(floor, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def rounded__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(rounded, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def round_halves__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(round_halves, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def sign__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(sign, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def stop_gradient__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(stop_gradient, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def ceil__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(ceil, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def floor__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(floor, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def rounded__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(rounded, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def round_halves__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(round_halves, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def sign__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sign, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def stop_gradient__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stop_gradient, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def ceil__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(ceil, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def floor__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(floor, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def rounded__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(rounded, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def round_halves__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(round_halves, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def sign__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(sign, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def stop_gradient__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(stop_gradient, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def ceil__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(ceil, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def floor__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(floor, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def rounded__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(rounded, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def round_halves__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(round_halves, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 3), 1))


@accepts
def sign__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sign, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def stop_gradient__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(stop_gradient, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def ceil__in_jit__jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(ceil)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def floor__in_jit__vmap_x0__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(floor)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def rounded__in_jit__transpose_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(rounded)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts(convention="kinks")
def round_halves__in_jit__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(round_halves)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3, 2, 3), 1))


@accepts
def sign__in_jit__vjp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(sign)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def stop_gradient__in_jit__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(stop_gradient)(x)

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
def ceil__in_cond__vmap_x2__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), ceil, lambda x: jnp.zeros_like(ceil(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def floor__in_cond__jvp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), floor, lambda x: jnp.zeros_like(floor(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def rounded__in_cond__vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), rounded, lambda x: jnp.zeros_like(rounded(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts(convention="kinks")
def round_halves__in_cond__transpose_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), round_halves, lambda x: jnp.zeros_like(round_halves(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def sign__in_cond__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), sign, lambda x: jnp.zeros_like(sign(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def stop_gradient__in_cond__jvp_of_jvp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), stop_gradient, lambda x: jnp.zeros_like(stop_gradient(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def ceil__in_scan__jvp_of_vjp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, ceil(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 2, 3), 1))


@accepts
def floor__in_scan__vmap_x0__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, floor(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3), 1))


@accepts
def rounded__in_scan__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, rounded(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts(convention="kinks")
def round_halves__in_scan__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, round_halves(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 2, 2, 3), 1))


@accepts
def sign__in_scan__vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, sign(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def stop_gradient__in_scan__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, stop_gradient(x)), None, x)[1]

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
def ceil__in_pmap__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(ceil, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def floor__in_pmap__jvp_of_vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(floor, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def rounded__in_pmap__vjp_of_vjp_x__vmap_x0__vmap_x0():
    def in_pmap(x):
        return jax.pmap(rounded, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts(convention="kinks")
def round_halves__in_pmap__vmap_x0__transpose_x():
    def in_pmap(x):
        return jax.pmap(round_halves, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 2, 2, 3), 1))


@accepts
def sign__in_pmap__jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(sign, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def stop_gradient__in_pmap__vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(stop_gradient, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def ceil__in_scan__transpose_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, ceil(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def ceil__in_jit__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(ceil)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def ceil__in_pmap__jvp_of_jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(ceil, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def ceil__in_cond__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), ceil, lambda x: jnp.zeros_like(ceil(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def ceil__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, ceil(x)), None, x)[1]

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

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def ceil__grad_x():
    def total(x):
        return jnp.sum(ceil(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def floor__grad_x():
    def total(x):
        return jnp.sum(floor(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def rounded__grad_x():
    def total(x):
        return jnp.sum(rounded(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts(convention="kinks")
def round_halves__grad_x():
    def total(x):
        return jnp.sum(round_halves(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((2, 3), 1))


@accepts
def sign__grad_x():
    def total(x):
        return jnp.sum(sign(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def stop_gradient__grad_x():
    def total(x):
        return jnp.sum(stop_gradient(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def ceil__in_jit():
    def in_jit(x):
        return jax.jit(ceil)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def ceil__grad_x__in_jit():
    def total(x):
        return jnp.sum(ceil(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def floor__in_jit():
    def in_jit(x):
        return jax.jit(floor)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def floor__grad_x__in_jit():
    def total(x):
        return jnp.sum(floor(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def rounded__in_jit():
    def in_jit(x):
        return jax.jit(rounded)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def rounded__grad_x__in_jit():
    def total(x):
        return jnp.sum(rounded(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def round_halves__in_jit():
    def in_jit(x):
        return jax.jit(round_halves)(x)

    return in_jit(halves((2, 3), 1))


@accepts(convention="kinks")
def round_halves__grad_x__in_jit():
    def total(x):
        return jnp.sum(round_halves(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((2, 3), 1))


@accepts
def sign__in_jit():
    def in_jit(x):
        return jax.jit(sign)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def sign__grad_x__in_jit():
    def total(x):
        return jnp.sum(sign(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def stop_gradient__in_jit():
    def in_jit(x):
        return jax.jit(stop_gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def stop_gradient__grad_x__in_jit():
    def total(x):
        return jnp.sum(stop_gradient(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))
