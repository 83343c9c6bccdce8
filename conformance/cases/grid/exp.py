"""The grid of exp. `tools/grid` wrote it from conformance/grid/table."""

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


def thinned(y):
    """Every 61st element, and among them the last."""
    flat = jnp.reshape(y, (-1,))
    return flat[(flat.shape[0] - 1) % 61 :: 61]


def scalar(x):
    return jnp.exp(x)


def empty(x):
    return jnp.exp(x)


def complex(x):
    return jnp.exp(x)


def long(x):
    return jnp.exp(x)


@accepts
def scalar__plain():
    return scalar(floats((), 1))


@accepts
def scalar__vmap_x0():
    def mapped(x):
        return jax.vmap(scalar, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def scalar__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(scalar, (0,))(x)

    return mapped(floats((1,), 1))


@accepts
def scalar__jvp_x():
    def derivative(x):
        return jax.jvp(scalar, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def scalar__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(scalar, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def empty__plain():
    return empty(floats((0, 3), 1))


@accepts
def empty__vmap_x0():
    def mapped(x):
        return jax.vmap(empty, (0,))(x)

    return mapped(floats((2, 0, 3), 1))


@accepts
def empty__vmap_x1():
    def mapped(x):
        return jax.vmap(empty, (1,))(x)

    return mapped(floats((0, 2, 3), 1))


@accepts
def empty__vmap_x2():
    def mapped(x):
        return jax.vmap(empty, (2,))(x)

    return mapped(floats((0, 3, 2), 1))


@accepts
def empty__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(empty, (0,))(x)

    return mapped(floats((1, 0, 3), 1))


@accepts
def empty__jvp_x():
    def derivative(x):
        return jax.jvp(empty, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 3), 1))


@accepts
def empty__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(empty, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 3), 1))


@accepts
def complex__plain():
    return complex(complexes((3,), 1))


@accepts
def complex__vmap_x0():
    def mapped(x):
        return jax.vmap(complex, (0,))(x)

    return mapped(complexes((2, 3), 1))


@accepts
def complex__vmap_x1():
    def mapped(x):
        return jax.vmap(complex, (1,))(x)

    return mapped(complexes((3, 2), 1))


@accepts
def complex__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(complex, (0,))(x)

    return mapped(complexes((1, 3), 1))


@accepts
def complex__jvp_x():
    def derivative(x):
        return jax.jvp(complex, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts(convention="complex")
def complex__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(complex, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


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
def scalar__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(scalar, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3), 1))


@accepts
def empty__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(empty, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((0, 2, 3, 3), 1))


@accepts
def complex__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(complex, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(complexes((2, 3, 3), 1))


@accepts
def long__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(long, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((1100, 2, 3), 1)))


@accepts
def empty__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(empty, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((0, 3, 2, 3), 1))


@accepts
def scalar__transpose_x():
    def pullback(x):
        cotangent = floats(scalar(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(scalar, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((), 1))


@accepts
def empty__transpose_x():
    def pullback(x):
        cotangent = floats(empty(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(empty, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((0, 3), 1))


@accepts(convention="complex")
def complex__transpose_x():
    def pullback(x):
        cotangent = complexes(complex(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(complex, (x,), tangents)[1], x)(cotangent)

    return pullback(complexes((3,), 1))


@accepts
def long__transpose_x():
    def pullback(x):
        cotangent = floats(long(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(long, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((1100,), 1))]


@accepts
def scalar__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(scalar, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def empty__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 3), 1))


@accepts
def complex__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(complex, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def scalar__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(scalar, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((), 1))


@accepts
def empty__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 3), 1))


@accepts(convention="complex")
def complex__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(complex, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (complexes(x.shape, 5),))[1]

    return derivative(complexes((3,), 1))


@accepts
def scalar__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(scalar, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((), 1))


@accepts
def empty__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(empty, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((0, 3), 1))


@accepts(convention="complex")
def complex__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(complex, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    return derivative(complexes((3,), 1))


@accepts
def scalar__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(scalar, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((), 1))


@accepts
def empty__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(empty, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((0, 3), 1))


@accepts(convention="complex")
def complex__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(complex, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((complexes(x.shape, 5),))

    return derivative(complexes((3,), 1))


@accepts
def scalar__in_jit__vjp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(scalar)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2,), 1))


@accepts
def empty__in_jit__vmap_x2__vmap_x2__jvp_x():
    def in_jit(x):
        return jax.jit(empty)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((0, 3, 2, 3), 1))


@accepts(convention="complex")
def complex__in_jit__vjp_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(complex)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(complexes(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(complexes((3, 2, 3), 1))


@accepts
def long__in_jit__vmap_x1__vmap_x1__transpose_x():
    def in_jit(x):
        return jax.jit(long)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((1100, 2, 3), 1))]


@accepts
def scalar__in_cond__vmap_x0__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), scalar, lambda x: jnp.zeros_like(scalar(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2,), 1))


@accepts
def empty__in_cond__jvp_of_vjp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty, lambda x: jnp.zeros_like(empty(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((0, 2, 3, 3), 1))


@accepts(convention="complex")
def complex__in_cond__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), complex, lambda x: jnp.zeros_like(complex(x)), x)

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


@accepts
def long__in_cond__jvp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), long, lambda x: jnp.zeros_like(long(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((1100, 2, 3), 1)))


@accepts
def scalar__in_scan__jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, scalar(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def empty__in_scan__jvp_of_jvp_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 0, 3), 1))


@accepts(convention="complex")
def complex__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, complex(x)), None, x)[1]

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
def long__in_scan__transpose_x__vmap_x1__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, long(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return [thinned(y) for y in mapped(floats((2, 2, 3, 1100), 1))]


@accepts
def scalar__in_pmap__vmap_x0__jvp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(scalar, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2), 1))


@accepts(convention="complex")
def complex__in_pmap__vjp_of_jvp_x__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(complex, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(complexes(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(complexes((2, 2, 3, 3), 1))


@accepts
def long__in_pmap__vmap_x1__vmap_x1__transpose_x():
    def in_pmap(x):
        return jax.pmap(long, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((2, 2, 3, 1100), 1))]


@accepts
def empty__in_cond__vjp_of_vjp_x__vmap_x2__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), empty, lambda x: jnp.zeros_like(empty(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((0, 3, 2, 3), 1))


@accepts
def empty__in_scan__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 0, 2, 3, 3), 1))


@accepts
def scalar__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(scalar, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def scalar__in_cond__vmap_x0__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), scalar, lambda x: jnp.zeros_like(scalar(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2,), 1))


@accepts
def scalar__in_scan__vmap_x0__vmap_x0__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, scalar(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2), 1))


@accepts
def scalar__in_pmap__vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(scalar, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2), 1))


@accepts
def scalar__in_cond__vmap_x0__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), scalar, lambda x: jnp.zeros_like(scalar(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2,), 1))


@accepts
def empty__in_jit__jvp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(empty)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((0, 3, 2), 1))


@accepts
def empty__in_jit__jvp_of_vjp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(empty)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((0, 3, 2), 1))


@accepts
def scalar__in_pmap__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(scalar, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def empty__in_jit__vjp_of_jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(empty)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((0, 3, 2), 1))


@accepts
def empty__in_scan__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, empty(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 0, 3), 1))


@accepts
def scalar__in_pmap__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(scalar, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2), 1))


@accepts
def empty__vjp_x__vmap_x2():
    def derivative(x):
        out, pull = jax.vjp(empty, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((0, 3, 2), 1))


@accepts
def empty__vmap_x2__vmap_x2__transpose_x():
    def inner_map(x):
        return jax.vmap(empty, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((0, 3, 2, 3), 1))


@accepts
def scalar__grad_x():
    def total(x):
        return jnp.sum(scalar(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((), 1))


@accepts
def empty__grad_x():
    def total(x):
        return jnp.sum(empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((0, 3), 1))


@accepts
def long__grad_x():
    def total(x):
        return jnp.sum(long(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return thinned(gradient(floats((1100,), 1)))


@accepts
def scalar__in_jit():
    def in_jit(x):
        return jax.jit(scalar)(x)

    return in_jit(floats((), 1))


@accepts
def scalar__grad_x__in_jit():
    def total(x):
        return jnp.sum(scalar(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((), 1))


@accepts
def empty__in_jit():
    def in_jit(x):
        return jax.jit(empty)(x)

    return in_jit(floats((0, 3), 1))


@accepts
def empty__grad_x__in_jit():
    def total(x):
        return jnp.sum(empty(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((0, 3), 1))


@accepts
def complex__in_jit():
    def in_jit(x):
        return jax.jit(complex)(x)

    return in_jit(complexes((3,), 1))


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
