"""The grid of holomorphic. `tools/grid` wrote it from conformance/grid/table."""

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


def complexes(shape, seed):
    return jnp.array(floats(shape, seed), jnp.complex64) + 1j * floats(shape, seed + 10)


def sin(x):
    return jnp.sin(x)


def log(x):
    return jnp.log(x + 2)


def sqrt(x):
    return jnp.sqrt(x + 2)


def inverse(x):
    return 1 / (x + 2)


@accepts
def sin__plain():
    return sin(complexes((3,), 1))


@accepts
def sin__vmap_x0():
    def mapped(x):
        return jax.vmap(sin, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def sin__vmap_x1():
    def mapped(x):
        return jax.vmap(sin, (1,))(x)

    return mapped(complexes((3, 2), 1))


@accepts
def sin__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(sin, (0,))(x)

    return mapped(complexes((1, 3), 1))


@accepts
def sin__jvp_x():
    def derivative(x):
        return jax.jvp(sin, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def sin__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(sin, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def log__plain():
    return log(complexes((3,), 1))


@accepts
def log__vmap_x0():
    def mapped(x):
        return jax.vmap(log, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def log__vmap_x1():
    def mapped(x):
        return jax.vmap(log, (1,))(x)

    return mapped(complexes((3, 2), 1))


@accepts
def log__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(log, (0,))(x)

    return mapped(complexes((1, 3), 1))


@accepts
def log__jvp_x():
    def derivative(x):
        return jax.jvp(log, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def log__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(log, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def sqrt__plain():
    return sqrt(complexes((3,), 1))


@accepts
def sqrt__vmap_x0():
    def mapped(x):
        return jax.vmap(sqrt, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def sqrt__vmap_x1():
    def mapped(x):
        return jax.vmap(sqrt, (1,))(x)

    return mapped(complexes((3, 2), 1))


@accepts
def sqrt__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(sqrt, (0,))(x)

    return mapped(complexes((1, 3), 1))


@accepts
def sqrt__jvp_x():
    def derivative(x):
        return jax.jvp(sqrt, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def sqrt__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(sqrt, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def inverse__plain():
    return inverse(complexes((3,), 1))


@accepts
def inverse__vmap_x0():
    def mapped(x):
        return jax.vmap(inverse, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def inverse__vmap_x1():
    def mapped(x):
        return jax.vmap(inverse, (1,))(x)

    return mapped(complexes((3, 2), 1))


@accepts
def inverse__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(inverse, (0,))(x)

    return mapped(complexes((1, 3), 1))


@accepts
def inverse__jvp_x():
    def derivative(x):
        return jax.jvp(inverse, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def inverse__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(inverse, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def sin__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(sin, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(complexes((3, 2, 3), 1))


@accepts
def log__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(log, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(complexes((2, 3, 3), 1))


@accepts
def sqrt__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(sqrt, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(complexes((3, 2, 3), 1))


@accepts
def inverse__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(inverse, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(complexes((2, 3, 3), 1))


@accepts(convention="complex")
def sin__transpose_x():
    def pullback(x):
        cotangent = complexes(sin(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(sin, (x,), tangents)[1], x)(cotangent)

    return pullback(complexes((3,), 1))


@accepts(convention="complex")
def log__transpose_x():
    def pullback(x):
        cotangent = complexes(log(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(log, (x,), tangents)[1], x)(cotangent)

    return pullback(complexes((3,), 1))


@accepts(convention="complex")
def sqrt__transpose_x():
    def pullback(x):
        cotangent = complexes(sqrt(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(sqrt, (x,), tangents)[1], x)(cotangent)

    return pullback(complexes((3,), 1))


@accepts(convention="complex")
def inverse__transpose_x():
    def pullback(x):
        cotangent = complexes(inverse(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(inverse, (x,), tangents)[1], x)(cotangent)

    return pullback(complexes((3,), 1))


@accepts
def sin__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(sin, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def log__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(log, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def sqrt__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(sqrt, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def inverse__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(inverse, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def sin__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sin, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def log__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(log, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def sqrt__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sqrt, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def inverse__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(inverse, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def sin__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(sin, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def log__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(log, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def sqrt__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(sqrt, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def inverse__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(inverse, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def sin__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sin, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def log__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(log, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def sqrt__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sqrt, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def inverse__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(inverse, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def sin__in_jit__vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(sin)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(complexes(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def log__in_jit__vmap_x1__vmap_x1__transpose_x():
    def in_jit(x):
        return jax.jit(log)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = complexes(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(complexes((3, 2, 3), 1))


@accepts
def sqrt__in_jit__jvp_of_jvp_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(sqrt)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def inverse__in_jit__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(inverse)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def sin__in_cond__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), sin, lambda x: jnp.zeros_like(sin(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def log__in_cond__vmap_x0__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), log, lambda x: jnp.zeros_like(log(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((2, 3), 1))


@accepts
def sqrt__in_cond__jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), sqrt, lambda x: jnp.zeros_like(sqrt(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def inverse__in_cond__transpose_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), inverse, lambda x: jnp.zeros_like(inverse(x)), x)

    def pullback(x):
        cotangent = complexes(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def sin__in_scan__vjp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, sin(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts
def log__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, log(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def sqrt__in_scan__vmap_x1__vmap_x1__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, sqrt(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def inverse__in_scan__vjp_of_vjp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, inverse(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(complexes((2, 2, 3, 3), 1))


@accepts
def sin__in_pmap__vmap_x0__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(sin, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 2, 3), 1))


@accepts
def log__in_pmap__jvp_x__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(log, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (complexes(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def sqrt__in_pmap__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(sqrt, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def inverse__in_pmap__vmap_x1__vmap_x1__vjp_x():
    def in_pmap(x):
        return jax.pmap(inverse, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts
def sin__in_jit__vmap_x1__vmap_x1__jvp_x():
    def in_jit(x):
        return jax.jit(sin)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def sin__in_cond__vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), sin, lambda x: jnp.zeros_like(sin(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(complexes(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def sin__in_scan__vmap_x1__vmap_x1__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, sin(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = complexes(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def sin__in_pmap__transpose_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(sin, in_axes=(0,))(x)

    def pullback(x):
        cotangent = complexes(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts
def sin__in_cond__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), sin, lambda x: jnp.zeros_like(sin(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3, 2, 3), 1))


@accepts
def sin__in_scan__jvp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, sin(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts(convention="complex")
def sin__in_cond__jvp_of_vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), sin, lambda x: jnp.zeros_like(sin(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def sin__in_scan__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, sin(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def sin__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(sin, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts(convention="complex")
def sin__in_jit__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(sin)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def sin__in_pmap__vjp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(sin, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts(convention="complex")
def sin__in_jit__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(sin)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3, 2, 3), 1))


@accepts
def sin__in_jit():
    def in_jit(x):
        return jax.jit(sin)(x)

    return in_jit(complexes((3,), 1))


@accepts
def log__in_jit():
    def in_jit(x):
        return jax.jit(log)(x)

    return in_jit(complexes((3,), 1))


@accepts
def sqrt__in_jit():
    def in_jit(x):
        return jax.jit(sqrt)(x)

    return in_jit(complexes((3,), 1))


@accepts
def inverse__in_jit():
    def in_jit(x):
        return jax.jit(inverse)(x)

    return in_jit(complexes((3,), 1))
