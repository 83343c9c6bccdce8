"""The grid of linear_unary. `tools/grid` wrote it from conformance/grid/table."""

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


def neg(x):
    return -x


def conj(x):
    return jnp.conj(x)


def real(x):
    return jnp.real(x)


def imag(x):
    return jnp.imag(x)


@accepts
def neg__plain():
    return neg(floats((2, 3), 1))


@accepts
def neg__vmap_x0():
    def mapped(x):
        return jax.vmap(neg, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def neg__vmap_x1():
    def mapped(x):
        return jax.vmap(neg, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def neg__vmap_x2():
    def mapped(x):
        return jax.vmap(neg, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def neg__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(neg, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def neg__jvp_x():
    def derivative(x):
        return jax.jvp(neg, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def neg__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(neg, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def conj__plain():
    return conj(complexes((3,), 1))


@accepts
def conj__vmap_x0():
    def mapped(x):
        return jax.vmap(conj, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def conj__vmap_x1():
    def mapped(x):
        return jax.vmap(conj, (1,))(x)

    return mapped(complexes((3, 2), 1))


@accepts
def conj__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(conj, (0,))(x)

    return mapped(complexes((1, 3), 1))


@accepts
def conj__jvp_x():
    def derivative(x):
        return jax.jvp(conj, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def conj__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(conj, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def real__plain():
    return real(complexes((3,), 1))


@accepts
def real__vmap_x0():
    def mapped(x):
        return jax.vmap(real, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def real__vmap_x1():
    def mapped(x):
        return jax.vmap(real, (1,))(x)

    return mapped(complexes((3, 2), 1))


@accepts
def real__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(real, (0,))(x)

    return mapped(complexes((1, 3), 1))


@accepts
def real__jvp_x():
    def derivative(x):
        return jax.jvp(real, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def real__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(real, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def imag__plain():
    return imag(complexes((3,), 1))


@accepts
def imag__vmap_x0():
    def mapped(x):
        return jax.vmap(imag, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def imag__vmap_x1():
    def mapped(x):
        return jax.vmap(imag, (1,))(x)

    return mapped(complexes((3, 2), 1))


@accepts
def imag__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(imag, (0,))(x)

    return mapped(complexes((1, 3), 1))


@accepts
def imag__jvp_x():
    def derivative(x):
        return jax.jvp(imag, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def imag__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(imag, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def neg__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(neg, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def conj__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(conj, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(complexes((3, 2, 3), 1))


@accepts
def real__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(real, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(complexes((2, 3, 3), 1))


@accepts
def imag__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(imag, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(complexes((3, 2, 3), 1))


@accepts
def neg__transpose_x():
    def pullback(x):
        cotangent = floats(neg(x).shape, 9)
        return jax.linear_transpose(neg, x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts(convention="complex")
def conj__transpose_x():
    def pullback(x):
        cotangent = complexes(conj(x).shape, 9)
        return jax.linear_transpose(conj, x)(cotangent)

    return pullback(complexes((3,), 1))


@accepts(convention="complex")
def real__transpose_x():
    def pullback(x):
        cotangent = floats(real(x).shape, 9)
        return jax.linear_transpose(real, x)(cotangent)

    return pullback(complexes((3,), 1))


@accepts(convention="complex")
def imag__transpose_x():
    def pullback(x):
        cotangent = floats(imag(x).shape, 9)
        return jax.linear_transpose(imag, x)(cotangent)

    return pullback(complexes((3,), 1))


@accepts
def neg__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(neg, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def conj__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(conj, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def real__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(real, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def imag__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(imag, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def neg__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(neg, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts(convention="complex")
def conj__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(conj, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def real__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(real, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def imag__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(imag, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def neg__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(neg, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts(convention="complex")
def conj__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(conj, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def real__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(real, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def imag__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(imag, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def neg__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(neg, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts(convention="complex")
def conj__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(conj, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def real__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(real, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def imag__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(imag, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3,), 1))


@accepts
def neg__in_jit__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(neg)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts(convention="complex")
def conj__in_jit__vjp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(conj)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def real__in_jit__vmap_x0__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(real)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((2, 3), 1))


@accepts
def imag__in_jit__jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(imag)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def neg__in_cond__vjp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), neg, lambda x: jnp.zeros_like(neg(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def conj__in_cond__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), conj, lambda x: jnp.zeros_like(conj(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 3, 3), 1))


@accepts(convention="complex")
def real__in_cond__vjp_of_jvp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), real, lambda x: jnp.zeros_like(real(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def imag__in_cond__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), imag, lambda x: jnp.zeros_like(imag(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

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
def neg__in_scan__jvp_of_vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, neg(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def conj__in_scan__vmap_x1__vmap_x1__jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, conj(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def real__in_scan__vmap_x1__vmap_x1__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, real(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def imag__in_scan__transpose_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, imag(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(in_scan, x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts
def neg__in_pmap__vmap_x0__vmap_x0__vjp_x():
    def in_pmap(x):
        return jax.pmap(neg, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def conj__in_pmap__jvp_of_jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(conj, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts(convention="complex")
def real__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(real, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts(convention="complex")
def imag__in_pmap__vjp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(imag, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts
def neg__in_jit__vmap_x2__vmap_x2__transpose_x():
    def in_jit(x):
        return jax.jit(neg)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(floats((2, 3, 2, 3), 1))


@accepts
def conj__in_cond__vmap_x1__vmap_x1__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), conj, lambda x: jnp.zeros_like(conj(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3, 2, 3), 1))


@accepts
def neg__in_scan__jvp_of_jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, neg(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def neg__in_pmap__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(neg, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def conj__in_pmap__vmap_x1__vmap_x1__jvp_x():
    def in_pmap(x):
        return jax.pmap(conj, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts(convention="complex")
def conj__in_jit__vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(conj)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(complexes(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def conj__in_cond__vmap_x1__vmap_x1__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), conj, lambda x: jnp.zeros_like(conj(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = complexes(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def conj__in_pmap__vmap_x1__vmap_x1__transpose_x():
    def in_pmap(x):
        return jax.pmap(conj, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = complexes(mapped(x).shape, 9)
        return jax.linear_transpose(mapped, x)(cotangent)

    return pullback(complexes((2, 2, 3, 3), 1))


@accepts
def conj__in_jit__jvp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(conj)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts(convention="complex")
def conj__in_cond__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), conj, lambda x: jnp.zeros_like(conj(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3, 2, 3), 1))


@accepts(convention="complex")
def conj__in_scan__vjp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, conj(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(complexes((2, 2, 3), 1))


@accepts(convention="complex")
def conj__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, conj(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((2, 2, 3, 3), 1))


@accepts
def neg__jvp_x__vmap_x2():
    def derivative(x):
        return jax.jvp(neg, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def neg__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def inner_map(x):
        return jax.vmap(neg, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def neg__vjp_of_vjp_x__vmap_x2():
    def slope(x):
        out, pull = jax.vjp(neg, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def neg__grad_x():
    def total(x):
        return jnp.sum(neg(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def neg__in_jit():
    def in_jit(x):
        return jax.jit(neg)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def neg__grad_x__in_jit():
    def total(x):
        return jnp.sum(neg(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def conj__in_jit():
    def in_jit(x):
        return jax.jit(conj)(x)

    return in_jit(complexes((3,), 1))


@accepts
def real__in_jit():
    def in_jit(x):
        return jax.jit(real)(x)

    return in_jit(complexes((3,), 1))


@accepts
def imag__in_jit():
    def in_jit(x):
        return jax.jit(imag)(x)

    return in_jit(complexes((3,), 1))
