"""The grid of dynamic_slice. `tools/grid` wrote it from conformance/grid/table."""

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


def window(x, i):
    return jax.lax.dynamic_slice(x, (i, 1 - i), (2, 2))


def clamped(x, i):
    return jax.lax.dynamic_slice_in_dim(x, i, 2, axis=1)


@accepts
def window__plain():
    return window(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts
def window__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(window, (0, 0))(x, i)

    return mapped(floats((2, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__vmap_x1_i0():
    def mapped(x, i):
        return jax.vmap(window, (1, 0))(x, i)

    return mapped(floats((3, 2, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(window, (2, 0))(x, i)

    return mapped(floats((3, 4, 2), 1), integers((2,), 2, 0, 2))


@accepts
def window__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(window, (0, 0))(x, i)

    return mapped(floats((1, 3, 4), 1), integers((1,), 2, 0, 2))


@accepts
def window__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: window(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts
def window__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: window(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts(convention="indices")
def clamped__plain():
    return clamped(floats((2, 4), 1), integers((), 2, 1, 5))


@accepts(convention="indices")
def clamped__vmap_x0_i0():
    def mapped(x, i):
        return jax.vmap(clamped, (0, 0))(x, i)

    return mapped(floats((2, 2, 4), 1), integers((2,), 2, 1, 5))


@accepts(convention="indices")
def clamped__vmap_x1_i0():
    def mapped(x, i):
        return jax.vmap(clamped, (1, 0))(x, i)

    return mapped(floats((2, 2, 4), 1), integers((2,), 2, 1, 5))


@accepts(convention="indices")
def clamped__vmap_x2_i0():
    def mapped(x, i):
        return jax.vmap(clamped, (2, 0))(x, i)

    return mapped(floats((2, 4, 2), 1), integers((2,), 2, 1, 5))


@accepts(convention="indices")
def clamped__vmap_of_one_x0_i0():
    def mapped(x, i):
        return jax.vmap(clamped, (0, 0))(x, i)

    return mapped(floats((1, 2, 4), 1), integers((1,), 2, 1, 5))


@accepts(convention="indices")
def clamped__jvp_x():
    def derivative(x, i):
        return jax.jvp(lambda x: clamped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1), integers((), 2, 1, 5))


@accepts(convention="indices")
def clamped__vjp_x():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: clamped(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), integers((), 2, 1, 5))


@accepts
def window__vmap_x1():
    def mapped(x, i):
        return jax.vmap(window, (1, None))(x, i)

    return mapped(floats((3, 2, 4), 1), integers((), 2, 0, 2))


@accepts(convention="indices")
def clamped__vmap_x2():
    def mapped(x, i):
        return jax.vmap(clamped, (2, None))(x, i)

    return mapped(floats((2, 4, 2), 1), integers((), 2, 1, 5))


@accepts
def window__vmap_i0():
    def mapped(x, i):
        return jax.vmap(window, (None, 0))(x, i)

    return mapped(floats((3, 4), 1), integers((2,), 2, 0, 2))


@accepts(convention="indices")
def clamped__vmap_i0():
    def mapped(x, i):
        return jax.vmap(clamped, (None, 0))(x, i)

    return mapped(floats((2, 4), 1), integers((2,), 2, 1, 5))


@accepts
def window__vmap_i0__vmap_x1():
    def inner_map(x, i):
        return jax.vmap(window, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    return mapped(floats((3, 2, 4), 1), integers((3,), 2, 0, 2))


@accepts(convention="indices")
def clamped__vmap_i0__vmap_x2():
    def inner_map(x, i):
        return jax.vmap(clamped, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((2, 4, 2), 1), integers((3,), 2, 1, 5))


@accepts
def window__vmap_x1__vmap_i0():
    def inner_map(x, i):
        return jax.vmap(window, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts(convention="indices")
def clamped__vmap_x2__vmap_i0():
    def inner_map(x, i):
        return jax.vmap(clamped, (2, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((2, 4, 3), 1), integers((2,), 2, 1, 5))


@accepts
def window__vmap_x0():
    def mapped(x, i):
        return jax.vmap(window, (0, None))(x, i)

    return mapped(floats((2, 3, 4), 1), integers((), 2, 0, 2))


@accepts
def window__vmap_x2():
    def mapped(x, i):
        return jax.vmap(window, (2, None))(x, i)

    return mapped(floats((3, 4, 2), 1), integers((), 2, 0, 2))


@accepts
def window__vmap_i0__vmap_x0():
    def inner_map(x, i):
        return jax.vmap(window, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (0, None))(x, i)

    return mapped(floats((2, 3, 4), 1), integers((3,), 2, 0, 2))


@accepts
def window__vmap_i0__vmap_x2():
    def inner_map(x, i):
        return jax.vmap(window, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((3, 4, 2), 1), integers((3,), 2, 0, 2))


@accepts
def window__vmap_x0__vmap_i0():
    def inner_map(x, i):
        return jax.vmap(window, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__vmap_x2__vmap_i0():
    def inner_map(x, i):
        return jax.vmap(window, (2, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 4, 3), 1), integers((2,), 2, 0, 2))


@accepts
def window__transpose_x():
    def pullback(x, i):
        cotangent = floats(window(x, i).shape, 9)
        return jax.linear_transpose(lambda x: window(x, i), x)(cotangent)

    return pullback(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts(convention="indices")
def clamped__transpose_x():
    def pullback(x, i):
        cotangent = floats(clamped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: clamped(x, i), x)(cotangent)

    return pullback(floats((2, 4), 1), integers((), 2, 1, 5))


@accepts
def window__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: window(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts(convention="indices")
def clamped__jvp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: clamped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1), integers((), 2, 1, 5))


@accepts
def window__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: window(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts(convention="indices")
def clamped__jvp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: clamped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1), integers((), 2, 1, 5))


@accepts
def window__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: window(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts(convention="indices")
def clamped__vjp_of_jvp_x():
    def slope(x, i):
        return jax.jvp(lambda x: clamped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), integers((), 2, 1, 5))


@accepts
def window__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: window(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts(convention="indices")
def clamped__vjp_of_vjp_x():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: clamped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 4), 1), integers((), 2, 1, 5))


@accepts
def window__in_jit__vjp_x__vmap_x0__vmap_i0():
    def in_jit(x, i):
        return jax.jit(window)(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: in_jit(x, i), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, i):
        return jax.vmap(derivative, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts(convention="indices")
def clamped__in_jit__vmap_x2__transpose_x():
    def in_jit(x, i):
        return jax.jit(clamped)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (2, None))(x, i)

    def pullback(x, i):
        cotangent = floats(mapped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, i), x)(cotangent)

    return pullback(floats((2, 4, 2), 1), integers((), 2, 1, 5))


@accepts
def window__in_cond__vmap_i0__vmap_x1__transpose_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), window, lambda x, i: jnp.zeros_like(window(x, i)), x, i)

    def inner_map(x, i):
        return jax.vmap(in_cond, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    def pullback(x, i):
        cotangent = floats(mapped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, i), x)(cotangent)

    return pullback(floats((3, 2, 4), 1), integers((3,), 2, 0, 2))


@accepts(convention="indices")
def clamped__in_cond__vjp_x__vmap_i0():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), clamped, lambda x, i: jnp.zeros_like(clamped(x, i)), x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: in_cond(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (None, 0))(x, i)

    return mapped(floats((2, 4), 1), integers((2,), 2, 1, 5))


@accepts
def window__in_scan__vjp_of_vjp_x__vmap_i0__vmap_x2():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i)), None, x)[1]

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_scan(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    def inner_map(x, i):
        return jax.vmap(derivative, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((2, 3, 2, 4), 1), integers((3,), 2, 0, 2))


@accepts(convention="indices")
def clamped__in_scan__vmap_x0__vmap_i0__transpose_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, clamped(x, i)), None, x)[1]

    def inner_map(x, i):
        return jax.vmap(in_scan, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    def pullback(x, i):
        cotangent = floats(mapped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, i), x)(cotangent)

    return pullback(floats((3, 2, 2, 4), 1), integers((2,), 2, 1, 5))


@accepts
def window__in_pmap__jvp_of_vjp_x__vmap_x1_i0():
    def in_pmap(x, i):
        return jax.pmap(window, in_axes=(0, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_pmap(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (1, 0))(x, i)

    return mapped(floats((2, 2, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts(convention="indices")
def clamped__in_pmap__vmap_x2__vmap_i0__jvp_of_jvp_x():
    def in_pmap(x, i):
        return jax.pmap(clamped, in_axes=(0, None))(x, i)

    def inner_map(x, i):
        return jax.vmap(in_pmap, (2, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 4), 1), integers((2,), 2, 1, 5))


@accepts
def window__in_cond__jvp_of_vjp_x__vmap_x2():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), window, lambda x, i: jnp.zeros_like(window(x, i)), x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_cond(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (2, None))(x, i)

    return mapped(floats((3, 4, 2), 1), integers((), 2, 0, 2))


@accepts
def window__in_scan__vmap_x1__vjp_of_jvp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i)), None, x)[1]

    def mapped(x, i):
        return jax.vmap(in_scan, (1, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 4), 1), integers((), 2, 0, 2))


@accepts
def window__in_pmap__vmap_x3__vjp_of_vjp_x():
    def in_pmap(x, i):
        return jax.pmap(window, in_axes=(0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(in_pmap, (3, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 4, 2), 1), integers((), 2, 0, 2))


@accepts
def window__in_jit__vmap_i0__jvp_of_jvp_x():
    def in_jit(x, i):
        return jax.jit(window)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (None, 0))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_scan__vmap_i0__jvp_x():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i)), None, x)[1]

    def mapped(x, i):
        return jax.vmap(in_scan, (None, 0))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_pmap__vjp_of_jvp_x__vmap_i0():
    def in_pmap(x, i):
        return jax.pmap(window, in_axes=(0, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: in_pmap(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (None, 0))(x, i)

    return mapped(floats((2, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_jit__vmap_x2_i0__jvp_x():
    def in_jit(x, i):
        return jax.jit(window)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (2, 0))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4, 2), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_cond__vmap_x0_i0__vjp_of_vjp_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), window, lambda x, i: jnp.zeros_like(window(x, i)), x, i)

    def mapped(x, i):
        return jax.vmap(in_cond, (0, 0))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_scan__jvp_of_jvp_x__vmap_x2_i0():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i)), None, x)[1]

    def slope(x, i):
        return jax.jvp(lambda x: in_scan(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (2, 0))(x, i)

    return mapped(floats((2, 3, 2, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_jit__vmap_i0__vmap_x2__jvp_of_vjp_x():
    def in_jit(x, i):
        return jax.jit(window)(x, i)

    def inner_map(x, i):
        return jax.vmap(in_jit, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4, 2), 1), integers((3,), 2, 0, 2))


@accepts
def window__in_pmap__vmap_i0__vmap_x3__vjp_x():
    def in_pmap(x, i):
        return jax.pmap(window, in_axes=(0, None))(x, i)

    def inner_map(x, i):
        return jax.vmap(in_pmap, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (3, None))(x, i)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 4, 2), 1), integers((3,), 2, 0, 2))


@accepts
def window__in_cond__jvp_x__vmap_x0__vmap_i0():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), window, lambda x, i: jnp.zeros_like(window(x, i)), x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: in_cond(x, i), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i):
        return jax.vmap(derivative, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_pmap__vmap_x1__jvp_x():
    def in_pmap(x, i):
        return jax.pmap(window, in_axes=(0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(in_pmap, (1, None))(x, i)

    def derivative(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 4), 1), integers((), 2, 0, 2))


@accepts
def window__in_scan__vjp_x__vmap_x1():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i)), None, x)[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: in_scan(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (1, None))(x, i)

    return mapped(floats((2, 2, 3, 4), 1), integers((), 2, 0, 2))


@accepts
def window__in_pmap__transpose_x__vmap_i0():
    def in_pmap(x, i):
        return jax.pmap(window, in_axes=(0, None))(x, i)

    def pullback(x, i):
        cotangent = floats(in_pmap(x, i).shape, 9)
        return jax.linear_transpose(lambda x: in_pmap(x, i), x)(cotangent)

    def mapped(x, i):
        return jax.vmap(pullback, (None, 0))(x, i)

    return mapped(floats((2, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_cond__vmap_x2__jvp_of_jvp_x():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), window, lambda x, i: jnp.zeros_like(window(x, i)), x, i)

    def mapped(x, i):
        return jax.vmap(in_cond, (2, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 4, 2), 1), integers((), 2, 0, 2))


@accepts
def window__in_scan__jvp_of_vjp_x__vmap_x0__vmap_i0():
    def in_scan(x, i):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i)), None, x)[1]

    def slope(x, i):
        out, pull = jax.vjp(lambda x: in_scan(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i):
        return jax.vmap(derivative, (0, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 2, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_jit__vmap_x2_i0__vjp_of_jvp_x():
    def in_jit(x, i):
        return jax.jit(window)(x, i)

    def mapped(x, i):
        return jax.vmap(in_jit, (2, 0))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 4, 2), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_cond__vjp_of_jvp_x__vmap_x2__vmap_i0():
    def in_cond(x, i):
        return jax.lax.cond(jnp.array(True), window, lambda x, i: jnp.zeros_like(window(x, i)), x, i)

    def slope(x, i):
        return jax.jvp(lambda x: in_cond(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, i):
        return jax.vmap(derivative, (2, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    return mapped(floats((3, 4, 3), 1), integers((2,), 2, 0, 2))


@accepts
def window__in_jit__vmap_x1__vmap_i0__vjp_of_vjp_x():
    def in_jit(x, i):
        return jax.jit(window)(x, i)

    def inner_map(x, i):
        return jax.vmap(in_jit, (1, None))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (None, 0))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__jvp_of_vjp_x__vmap_i0():
    def slope(x, i):
        out, pull = jax.vjp(lambda x: window(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i):
        return jax.vmap(derivative, (None, 0))(x, i)

    return mapped(floats((3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__vmap_i0__vjp_of_vjp_x():
    def mapped(x, i):
        return jax.vmap(window, (None, 0))(x, i)

    def slope(x, i):
        out, pull = jax.vjp(lambda x: mapped(x, i), x)
        return pull(1 - out / 2)

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__vjp_x__vmap_x0_i0():
    def derivative(x, i):
        out, pull = jax.vjp(lambda x: window(x, i), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i):
        return jax.vmap(derivative, (0, 0))(x, i)

    return mapped(floats((2, 3, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__vmap_x1_i0__transpose_x():
    def mapped(x, i):
        return jax.vmap(window, (1, 0))(x, i)

    def pullback(x, i):
        cotangent = floats(mapped(x, i).shape, 9)
        return jax.linear_transpose(lambda x: mapped(x, i), x)(cotangent)

    return pullback(floats((3, 2, 4), 1), integers((2,), 2, 0, 2))


@accepts
def window__jvp_x__vmap_i0__vmap_x2():
    def derivative(x, i):
        return jax.jvp(lambda x: window(x, i), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i):
        return jax.vmap(derivative, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (2, None))(x, i)

    return mapped(floats((3, 4, 2), 1), integers((3,), 2, 0, 2))


@accepts
def window__vmap_i0__vmap_x0__jvp_of_jvp_x():
    def inner_map(x, i):
        return jax.vmap(window, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (0, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        return jax.jvp(lambda x: slope(x, i), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 4), 1), integers((3,), 2, 0, 2))


@accepts
def window__vmap_i0__vmap_x1__vjp_of_jvp_x():
    def inner_map(x, i):
        return jax.vmap(window, (None, 0))(x, i)

    def mapped(x, i):
        return jax.vmap(inner_map, (1, None))(x, i)

    def slope(x, i):
        return jax.jvp(lambda x: mapped(x, i), (x,), (1 - x / 2,))[1]

    def derivative(x, i):
        out, pull = jax.vjp(lambda x: slope(x, i), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 2, 4), 1), integers((3,), 2, 0, 2))


@accepts
def window__grad_x():
    def total(x, i):
        return jnp.sum(window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts(convention="indices")
def clamped__grad_x():
    def total(x, i):
        return jnp.sum(clamped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    return gradient(floats((2, 4), 1), integers((), 2, 1, 5))


@accepts
def window__in_jit():
    def in_jit(x, i):
        return jax.jit(window)(x, i)

    return in_jit(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts
def window__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(window(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((3, 4), 1), integers((), 2, 0, 2))


@accepts(convention="indices")
def clamped__in_jit():
    def in_jit(x, i):
        return jax.jit(clamped)(x, i)

    return in_jit(floats((2, 4), 1), integers((), 2, 1, 5))


@accepts(convention="indices")
def clamped__grad_x__in_jit():
    def total(x, i):
        return jnp.sum(clamped(x, i)) + jnp.sum(x)

    def gradient(x, i):
        return jax.grad(total)(x, i)

    def in_jit(x, i):
        return jax.jit(gradient)(x, i)

    return in_jit(floats((2, 4), 1), integers((), 2, 1, 5))
