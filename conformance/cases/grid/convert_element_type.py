"""The grid of convert_element_type. `tools/grid` wrote it from conformance/grid/table."""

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


def complexes(shape, seed):
    return jnp.array(floats(shape, seed), jnp.complex64) + 1j * floats(shape, seed + 10)


def through_half(x):
    return x.astype(jnp.float16).astype(jnp.float32)


def to_complex(x):
    return x.astype(jnp.complex64)


def through_integer(x):
    return x * (3 * x).astype(jnp.int32).astype(jnp.float32)


@accepts(convention="width")
def through_half__plain():
    return through_half(halves((2, 3), 1))


@accepts(convention="width")
def through_half__vmap_x0():
    def mapped(x):
        return jax.vmap(through_half, (0,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts(convention="width")
def through_half__vmap_x1():
    def mapped(x):
        return jax.vmap(through_half, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts(convention="width")
def through_half__vmap_x2():
    def mapped(x):
        return jax.vmap(through_half, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts(convention="width")
def through_half__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(through_half, (0,))(x)

    return mapped(halves((1, 2, 3), 1))


@accepts(convention="width")
def through_half__jvp_x():
    def derivative(x):
        return jax.jvp(through_half, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts(convention="width")
def through_half__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(through_half, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def to_complex__plain():
    return to_complex(floats((3,), 1))


@accepts
def to_complex__vmap_x0():
    def mapped(x):
        return jax.vmap(to_complex, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def to_complex__vmap_x1():
    def mapped(x):
        return jax.vmap(to_complex, (1,))(x)

    return mapped(floats((3, 2), 1))


@accepts
def to_complex__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(to_complex, (0,))(x)

    return mapped(floats((1, 3), 1))


@accepts
def to_complex__jvp_x():
    def derivative(x):
        return jax.jvp(to_complex, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts(convention="complex")
def to_complex__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(to_complex, x)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3,), 1))


@accepts
def through_integer__plain():
    return through_integer(floats((2, 3), 1))


@accepts
def through_integer__vmap_x0():
    def mapped(x):
        return jax.vmap(through_integer, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def through_integer__vmap_x1():
    def mapped(x):
        return jax.vmap(through_integer, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def through_integer__vmap_x2():
    def mapped(x):
        return jax.vmap(through_integer, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def through_integer__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(through_integer, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def through_integer__jvp_x():
    def derivative(x):
        return jax.jvp(through_integer, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def through_integer__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(through_integer, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts(convention="width")
def through_half__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(through_half, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(halves((2, 3, 2, 3), 1))


@accepts
def to_complex__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(to_complex, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((3, 2, 3), 1))


@accepts
def through_integer__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(through_integer, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts(convention="width")
def through_half__transpose_x():
    def pullback(x):
        cotangent = floats(through_half(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(through_half, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 3), 1))


@accepts(convention="complex")
def to_complex__transpose_x():
    def pullback(x):
        cotangent = complexes(to_complex(x).shape, 9)
        return jax.linear_transpose(to_complex, x)(cotangent)

    return pullback(floats((3,), 1))


@accepts
def through_integer__transpose_x():
    def pullback(x):
        cotangent = floats(through_integer(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(through_integer, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts(convention="width")
def through_half__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(through_half, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def to_complex__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(to_complex, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def through_integer__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(through_integer, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts(convention="width")
def through_half__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(through_half, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts(convention="complex")
def to_complex__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(to_complex, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3,), 1))


@accepts
def through_integer__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(through_integer, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts(convention="width")
def through_half__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(through_half, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts(convention="complex")
def to_complex__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(to_complex, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3,), 1))


@accepts
def through_integer__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(through_integer, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts(convention="width")
def through_half__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(through_half, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 3), 1))


@accepts(convention="complex")
def to_complex__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(to_complex, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3,), 1))


@accepts
def through_integer__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(through_integer, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts(convention="width")
def through_half__in_jit__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(through_half)(x)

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

    return derivative(halves((2, 2, 3, 3), 1))


@accepts
def to_complex__in_jit__jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(to_complex)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def through_integer__in_jit__vmap_x2__vjp_x():
    def in_jit(x):
        return jax.jit(through_integer)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts(convention="width")
def through_half__in_cond__jvp_of_jvp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), through_half, lambda x: jnp.zeros_like(through_half(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts(convention="complex")
def to_complex__in_cond__vmap_x0__vmap_x0__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), to_complex, lambda x: jnp.zeros_like(to_complex(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(complexes(out.shape, 9))

    return derivative(floats((2, 3, 3), 1))


@accepts
def through_integer__in_cond__transpose_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), through_integer, lambda x: jnp.zeros_like(through_integer(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts(convention="width")
def through_half__in_scan__jvp_of_vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, through_half(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(halves((2, 2, 2, 3), 1))


@accepts(convention="complex")
def to_complex__in_scan__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, to_complex(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def through_integer__in_scan__vmap_x0__vmap_x0__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, through_integer(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 2, 3), 1))


@accepts(convention="width")
def through_half__in_pmap__vmap_x1__vmap_x1__jvp_x():
    def in_pmap(x):
        return jax.pmap(through_half, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 2, 3, 2, 3), 1))


@accepts(convention="complex")
def to_complex__in_pmap__vjp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(to_complex, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def through_integer__in_pmap__vjp_of_vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(through_integer, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def to_complex__in_cond__jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), to_complex, lambda x: jnp.zeros_like(to_complex(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def to_complex__in_scan__jvp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, to_complex(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts(convention="complex")
def to_complex__in_scan__vjp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, to_complex(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(complexes(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts(convention="complex")
def to_complex__in_pmap__vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(to_complex, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(complexes(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts(convention="complex")
def to_complex__in_jit__vmap_x1__vmap_x1__transpose_x():
    def in_jit(x):
        return jax.jit(to_complex)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = complexes(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((3, 2, 3), 1))


@accepts(convention="complex")
def to_complex__in_pmap__vmap_x1__vmap_x1__transpose_x():
    def in_pmap(x):
        return jax.pmap(to_complex, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = complexes(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 2, 3, 3), 1))


@accepts
def to_complex__in_jit__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(to_complex)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1))


@accepts
def to_complex__in_scan__jvp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, to_complex(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def to_complex__in_pmap__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(to_complex, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts(convention="complex")
def to_complex__in_jit__vmap_x0__vmap_x0__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(to_complex)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 3), 1))


@accepts(convention="complex")
def to_complex__in_cond__jvp_of_vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), to_complex, lambda x: jnp.zeros_like(to_complex(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((3, 2), 1))


@accepts(convention="complex")
def to_complex__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(to_complex, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts(convention="complex")
def to_complex__in_jit__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(to_complex)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(floats((3, 2, 3), 1))


@accepts(convention="complex")
def to_complex__in_cond__vjp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), to_complex, lambda x: jnp.zeros_like(to_complex(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts(convention="complex")
def to_complex__in_cond__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), to_complex, lambda x: jnp.zeros_like(to_complex(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 3), 1))


@accepts(convention="complex")
def to_complex__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, to_complex(x)), None, x)[1]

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

    return derivative(floats((2, 2, 3, 3), 1))


@accepts(convention="width")
def through_half__jvp_x__vmap_x2():
    def derivative(x):
        return jax.jvp(through_half, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts(convention="width")
def through_half__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def inner_map(x):
        return jax.vmap(through_half, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3, 2, 3), 1))


@accepts(convention="width")
def through_half__vjp_of_jvp_x__vmap_x2():
    def slope(x):
        return jax.jvp(through_half, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts(convention="width")
def through_half__grad_x():
    def total(x):
        return jnp.sum(through_half(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((2, 3), 1))


@accepts
def through_integer__grad_x():
    def total(x):
        return jnp.sum(through_integer(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts(convention="width")
def through_half__in_jit():
    def in_jit(x):
        return jax.jit(through_half)(x)

    return in_jit(halves((2, 3), 1))


@accepts(convention="width")
def through_half__grad_x__in_jit():
    def total(x):
        return jnp.sum(through_half(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((2, 3), 1))


@accepts
def to_complex__in_jit():
    def in_jit(x):
        return jax.jit(to_complex)(x)

    return in_jit(floats((3,), 1))


@accepts
def through_integer__in_jit():
    def in_jit(x):
        return jax.jit(through_integer)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def through_integer__grad_x__in_jit():
    def total(x):
        return jnp.sum(through_integer(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))
