"""The grid of dynamic_update_slice. `tools/grid` wrote it from conformance/grid/table."""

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


def window(x, i, u):
    return jax.lax.dynamic_update_slice(x, u, (i, 1 - i))


def clamped(x, i, u):
    return jax.lax.dynamic_update_slice(x, u, (i,))


@accepts
def window__plain():
    return window(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__vmap_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(window, (0, 0, 0))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__vmap_x1_i0_u1():
    def mapped(x, i, u):
        return jax.vmap(window, (1, 0, 1))(x, i, u)

    return mapped(floats((3, 2, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__vmap_x2_i0_u2():
    def mapped(x, i, u):
        return jax.vmap(window, (2, 0, 2))(x, i, u)

    return mapped(floats((3, 3, 2), 1), integers((2,), 2, 0, 2), floats((2, 1, 2), 3))


@accepts
def window__vmap_of_one_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(window, (0, 0, 0))(x, i, u)

    return mapped(floats((1, 3, 3), 1), integers((1,), 2, 0, 2), floats((1, 2, 1), 3))


@accepts
def window__jvp_xu():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: window(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__vjp_xu():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: window(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__plain():
    return clamped(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vmap_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(clamped, (0, 0, 0))(x, i, u)

    return mapped(floats((2, 4), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_x1_i0_u1():
    def mapped(x, i, u):
        return jax.vmap(clamped, (1, 0, 1))(x, i, u)

    return mapped(floats((4, 2), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_of_one_x0_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(clamped, (0, 0, 0))(x, i, u)

    return mapped(floats((1, 4), 1), integers((1,), 2, 1, 5), floats((1, 2), 3))


@accepts(convention="indices")
def clamped__jvp_xu():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: clamped(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vjp_xu():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: clamped(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts
def window__vmap_x0():
    def mapped(x, i, u):
        return jax.vmap(window, (0, None, None))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__vmap_x1():
    def mapped(x, i, u):
        return jax.vmap(clamped, (1, None, None))(x, i, u)

    return mapped(floats((4, 2), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts
def window__vmap_i0():
    def mapped(x, i, u):
        return jax.vmap(window, (None, 0, None))(x, i, u)

    return mapped(floats((3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__vmap_i0():
    def mapped(x, i, u):
        return jax.vmap(clamped, (None, 0, None))(x, i, u)

    return mapped(floats((4,), 1), integers((2,), 2, 1, 5), floats((2,), 3))


@accepts
def window__vmap_u0():
    def mapped(x, i, u):
        return jax.vmap(window, (None, None, 0))(x, i, u)

    return mapped(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 2, 1), 3))


@accepts(convention="indices")
def clamped__vmap_u1():
    def mapped(x, i, u):
        return jax.vmap(clamped, (None, None, 1))(x, i, u)

    return mapped(floats((4,), 1), integers((), 2, 1, 5), floats((2, 2), 3))


@accepts
def window__vmap_x0_i0():
    def mapped(x, i, u):
        return jax.vmap(window, (0, 0, None))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__vmap_x1_i0():
    def mapped(x, i, u):
        return jax.vmap(clamped, (1, 0, None))(x, i, u)

    return mapped(floats((4, 2), 1), integers((2,), 2, 1, 5), floats((2,), 3))


@accepts
def window__vmap_x0_u0():
    def mapped(x, i, u):
        return jax.vmap(window, (0, None, 0))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((), 2, 0, 2), floats((2, 2, 1), 3))


@accepts(convention="indices")
def clamped__vmap_x1_u1():
    def mapped(x, i, u):
        return jax.vmap(clamped, (1, None, 1))(x, i, u)

    return mapped(floats((4, 2), 1), integers((), 2, 1, 5), floats((2, 2), 3))


@accepts
def window__vmap_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(window, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts(convention="indices")
def clamped__vmap_i0_u1():
    def mapped(x, i, u):
        return jax.vmap(clamped, (None, 0, 1))(x, i, u)

    return mapped(floats((4,), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts
def window__vmap_i0_u0__vmap_x0():
    def inner_map(x, i, u):
        return jax.vmap(window, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (0, None, None))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((3,), 2, 0, 2), floats((3, 2, 1), 3))


@accepts(convention="indices")
def clamped__vmap_i0_u0__vmap_x1():
    def inner_map(x, i, u):
        return jax.vmap(clamped, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (1, None, None))(x, i, u)

    return mapped(floats((4, 2), 1), integers((3,), 2, 1, 5), floats((3, 2), 3))


@accepts
def window__vmap_x0__vmap_i0_u0():
    def inner_map(x, i, u):
        return jax.vmap(window, (0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts(convention="indices")
def clamped__vmap_x1__vmap_i0_u1():
    def inner_map(x, i, u):
        return jax.vmap(clamped, (1, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 1))(x, i, u)

    return mapped(floats((4, 3), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts
def window__vmap_x2():
    def mapped(x, i, u):
        return jax.vmap(window, (2, None, None))(x, i, u)

    return mapped(floats((3, 3, 2), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__vmap_u2():
    def mapped(x, i, u):
        return jax.vmap(window, (None, None, 2))(x, i, u)

    return mapped(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1, 2), 3))


@accepts(convention="indices")
def clamped__vmap_x1_u0():
    def mapped(x, i, u):
        return jax.vmap(clamped, (1, None, 0))(x, i, u)

    return mapped(floats((4, 2), 1), integers((), 2, 1, 5), floats((2, 2), 3))


@accepts
def window__vmap_x2_i0():
    def mapped(x, i, u):
        return jax.vmap(window, (2, 0, None))(x, i, u)

    return mapped(floats((3, 3, 2), 1), integers((2,), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__vmap_i0_u0():
    def mapped(x, i, u):
        return jax.vmap(clamped, (None, 0, 0))(x, i, u)

    return mapped(floats((4,), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts
def window__vmap_x2_u2():
    def mapped(x, i, u):
        return jax.vmap(window, (2, None, 2))(x, i, u)

    return mapped(floats((3, 3, 2), 1), integers((), 2, 0, 2), floats((2, 1, 2), 3))


@accepts(convention="indices")
def clamped__vmap_i0_u1__vmap_x1():
    def inner_map(x, i, u):
        return jax.vmap(clamped, (None, 0, 1))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (1, None, None))(x, i, u)

    return mapped(floats((4, 2), 1), integers((3,), 2, 1, 5), floats((2, 3), 3))


@accepts
def window__vmap_i0_u2():
    def mapped(x, i, u):
        return jax.vmap(window, (None, 0, 2))(x, i, u)

    return mapped(floats((3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1, 2), 3))


@accepts(convention="indices")
def clamped__vmap_x1__vmap_i0_u0():
    def inner_map(x, i, u):
        return jax.vmap(clamped, (1, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    return mapped(floats((4, 3), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts
def window__vmap_i0_u2__vmap_x2():
    def inner_map(x, i, u):
        return jax.vmap(window, (None, 0, 2))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (2, None, None))(x, i, u)

    return mapped(floats((3, 3, 2), 1), integers((3,), 2, 0, 2), floats((2, 1, 3), 3))


@accepts
def window__vmap_x2__vmap_i0_u2():
    def inner_map(x, i, u):
        return jax.vmap(window, (2, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 2))(x, i, u)

    return mapped(floats((3, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1, 2), 3))


@accepts
def window__transpose_x():
    def pullback(x, i, u):
        cotangent = floats(window(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: window(x, i, u), (x,), tangents)[1], x)(cotangent)

    return pullback(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__transpose_u():
    def pullback(x, i, u):
        cotangent = floats(clamped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda u: clamped(x, i, u), (u,), tangents)[1], u)(cotangent)

    return pullback(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts
def window__jvp_of_jvp_u():
    def slope(x, i, u):
        return jax.jvp(lambda u: window(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__jvp_of_jvp_x():
    def slope(x, i, u):
        return jax.jvp(lambda x: clamped(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts
def window__jvp_of_vjp_x():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: window(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__jvp_of_vjp_xu():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: clamped(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts
def window__vjp_of_jvp_u():
    def slope(x, i, u):
        return jax.jvp(lambda u: window(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__vjp_of_jvp_x():
    def slope(x, i, u):
        return jax.jvp(lambda x: clamped(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts
def window__vjp_of_vjp_xu():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: window(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull((floats(x.shape, 5), floats(u.shape, 6)))

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__vjp_of_vjp_u():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: clamped(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts
def window__jvp_x():
    def derivative(x, i, u):
        return jax.jvp(lambda x: window(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__jvp_u():
    def derivative(x, i, u):
        return jax.jvp(lambda u: window(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__vjp_x():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: window(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__vjp_u():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: window(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__transpose_xu():
    def pullback(x, i, u):
        cotangent = floats(window(x, i, u).shape, 9)
        return jax.linear_transpose(lambda x, u: window(x, i, u), x, u)(cotangent)

    return pullback(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__jvp_of_jvp_xu():
    def slope(x, i, u):
        return jax.jvp(lambda x, u: window(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__jvp_of_vjp_u():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: window(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__vjp_of_jvp_xu():
    def slope(x, i, u):
        return jax.jvp(lambda x, u: window(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__vjp_of_vjp_x():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: window(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__in_jit__vmap_x1_i0_u1__jvp_x():
    def in_jit(x, i, u):
        return jax.jit(window)(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_jit, (1, 0, 1))(x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda x: mapped(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts(convention="indices")
def clamped__in_jit__vjp_u__vmap_x0_i0():
    def in_jit(x, i, u):
        return jax.jit(clamped)(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: in_jit(x, i, u), u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (0, 0, None))(x, i, u)

    return mapped(floats((2, 4), 1), integers((2,), 2, 1, 5), floats((2,), 3))


@accepts
def window__in_cond__transpose_x__vmap_x2():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), window, lambda x, i, u: jnp.zeros_like(window(x, i, u)), x, i, u)

    def pullback(x, i, u):
        cotangent = floats(in_cond(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: in_cond(x, i, u), (x,), tangents)[1], x)(cotangent)

    def mapped(x, i, u):
        return jax.vmap(pullback, (2, None, None))(x, i, u)

    return mapped(floats((3, 3, 2), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__in_cond__vmap_x0_i0_u0__jvp_of_jvp_xu():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), clamped, lambda x, i, u: jnp.zeros_like(clamped(x, i, u)), x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_cond, (0, 0, 0))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x, u: mapped(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((2, 4), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts
def window__in_scan__jvp_of_vjp_x__vmap_u0():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i, u)), None, x)[1]

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: in_scan(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, None, 0))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((), 2, 0, 2), floats((2, 2, 1), 3))


@accepts(convention="indices")
def clamped__in_scan__vmap_i0_u0__vjp_xu():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, clamped(x, i, u)), None, x)[1]

    def mapped(x, i, u):
        return jax.vmap(in_scan, (None, 0, 0))(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: mapped(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts
def window__in_pmap__vmap_x1__vjp_u():
    def in_pmap(x, i, u):
        return jax.pmap(window, in_axes=(0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_pmap, (1, None, None))(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__in_pmap__vmap_x0_i0__vjp_of_jvp_x():
    def in_pmap(x, i, u):
        return jax.pmap(clamped, in_axes=(0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_pmap, (0, 0, None))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x: mapped(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 4), 1), integers((2,), 2, 1, 5), floats((2,), 3))


@accepts
def window__in_jit__jvp_of_jvp_xu__vmap_x2():
    def in_jit(x, i, u):
        return jax.jit(window)(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x, u: in_jit(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (2, None, None))(x, i, u)

    return mapped(floats((3, 3, 2), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__in_scan__vjp_of_jvp_u__vmap_x1():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i, u)), None, x)[1]

    def slope(x, i, u):
        return jax.jvp(lambda u: in_scan(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (1, None, None))(x, i, u)

    return mapped(floats((2, 2, 3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__in_jit__vmap_i0__jvp_of_vjp_x():
    def in_jit(x, i, u):
        return jax.jit(window)(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_jit, (None, 0, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: mapped(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__in_cond__jvp_u__vmap_i0():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), window, lambda x, i, u: jnp.zeros_like(window(x, i, u)), x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda u: in_cond(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 0, None))(x, i, u)

    return mapped(floats((3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__in_scan__vmap_i0__vjp_of_vjp_xu():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i, u)), None, x)[1]

    def mapped(x, i, u):
        return jax.vmap(in_scan, (None, 0, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: mapped(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull((floats(x.shape, 5), floats(u.shape, 6)))

    return derivative(floats((2, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__in_pmap__vmap_i0__transpose_xu():
    def in_pmap(x, i, u):
        return jax.pmap(window, in_axes=(0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_pmap, (None, 0, None))(x, i, u)

    def pullback(x, i, u):
        cotangent = floats(mapped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda x, u: mapped(x, i, u), x, u)(cotangent)

    return pullback(floats((2, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__in_jit__vjp_of_vjp_u__vmap_u0():
    def in_jit(x, i, u):
        return jax.jit(window)(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: in_jit(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, None, 0))(x, i, u)

    return mapped(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_cond__vmap_u1__jvp_of_vjp_xu():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), window, lambda x, i, u: jnp.zeros_like(window(x, i, u)), x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_cond, (None, None, 1))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: mapped(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_pmap__jvp_u__vmap_u2():
    def in_pmap(x, i, u):
        return jax.pmap(window, in_axes=(0, None, None))(x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda u: in_pmap(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, None, 2))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((), 2, 0, 2), floats((2, 1, 2), 3))


@accepts
def window__in_cond__vjp_of_vjp_xu__vmap_x0_i0():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), window, lambda x, i, u: jnp.zeros_like(window(x, i, u)), x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: in_cond(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull((floats(x.shape, 5), floats(u.shape, 6)))

    def mapped(x, i, u):
        return jax.vmap(derivative, (0, 0, None))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__in_scan__transpose_x__vmap_x0_i0():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i, u)), None, x)[1]

    def pullback(x, i, u):
        cotangent = floats(in_scan(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: in_scan(x, i, u), (x,), tangents)[1], x)(cotangent)

    def mapped(x, i, u):
        return jax.vmap(pullback, (0, 0, None))(x, i, u)

    return mapped(floats((2, 2, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__in_jit__vjp_of_jvp_u__vmap_x0_u0():
    def in_jit(x, i, u):
        return jax.jit(window)(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda u: in_jit(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (0, None, 0))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_cond__vmap_x1_u1__jvp_of_jvp_x():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), window, lambda x, i, u: jnp.zeros_like(window(x, i, u)), x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_cond, (1, None, 1))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x: mapped(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((3, 2, 3), 1), integers((), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_scan__vjp_xu__vmap_x2_u2():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i, u)), None, x)[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: in_scan(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (2, None, 2))(x, i, u)

    return mapped(floats((2, 3, 2, 3), 1), integers((), 2, 0, 2), floats((2, 1, 2), 3))


@accepts
def window__in_pmap__vjp_of_vjp_x__vmap_x2_u2():
    def in_pmap(x, i, u):
        return jax.pmap(window, in_axes=(0, None, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: in_pmap(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull((floats(x.shape, 5),))

    def mapped(x, i, u):
        return jax.vmap(derivative, (2, None, 2))(x, i, u)

    return mapped(floats((2, 3, 2, 3), 1), integers((), 2, 0, 2), floats((2, 1, 2), 3))


@accepts
def window__in_jit__transpose_x__vmap_i0_u1():
    def in_jit(x, i, u):
        return jax.jit(window)(x, i, u)

    def pullback(x, i, u):
        cotangent = floats(in_jit(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda x: in_jit(x, i, u), (x,), tangents)[1], x)(cotangent)

    def mapped(x, i, u):
        return jax.vmap(pullback, (None, 0, 1))(x, i, u)

    return mapped(floats((3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_cond__vmap_i0_u0__vjp_of_jvp_u():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), window, lambda x, i, u: jnp.zeros_like(window(x, i, u)), x, i, u)

    def mapped(x, i, u):
        return jax.vmap(in_cond, (None, 0, 0))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda u: mapped(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_pmap__jvp_xu__vmap_i0_u0():
    def in_pmap(x, i, u):
        return jax.pmap(window, in_axes=(0, None, None))(x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: in_pmap(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 0, 0))(x, i, u)

    return mapped(floats((2, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_scan__jvp_of_vjp_u__vmap_x3_i0_u2():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i, u)), None, x)[1]

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: in_scan(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (3, 0, 2))(x, i, u)

    return mapped(floats((2, 3, 3, 2), 1), integers((2,), 2, 0, 2), floats((2, 1, 2), 3))


@accepts
def window__in_pmap__vjp_of_vjp_u__vmap_x0_i0_u0():
    def in_pmap(x, i, u):
        return jax.pmap(window, in_axes=(0, None, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: in_pmap(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    def mapped(x, i, u):
        return jax.vmap(derivative, (0, 0, 0))(x, i, u)

    return mapped(floats((2, 2, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_jit__jvp_of_jvp_x__vmap_i0_u2__vmap_x2():
    def in_jit(x, i, u):
        return jax.jit(window)(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x: in_jit(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i, u):
        return jax.vmap(derivative, (None, 0, 2))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (2, None, None))(x, i, u)

    return mapped(floats((3, 3, 2), 1), integers((3,), 2, 0, 2), floats((2, 1, 3), 3))


@accepts
def window__in_cond__vmap_i0_u0__vmap_x2__vjp_of_vjp_xu():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), window, lambda x, i, u: jnp.zeros_like(window(x, i, u)), x, i, u)

    def inner_map(x, i, u):
        return jax.vmap(in_cond, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (2, None, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: mapped(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull((floats(x.shape, 5), floats(u.shape, 6)))

    return derivative(floats((3, 3, 2), 1), integers((3,), 2, 0, 2), floats((3, 2, 1), 3))


@accepts
def window__in_scan__jvp_u__vmap_i0_u0__vmap_x0():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i, u)), None, x)[1]

    def derivative(x, i, u):
        return jax.jvp(lambda u: in_scan(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def inner_map(x, i, u):
        return jax.vmap(derivative, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (0, None, None))(x, i, u)

    return mapped(floats((2, 2, 3, 3), 1), integers((3,), 2, 0, 2), floats((3, 2, 1), 3))


@accepts
def window__in_pmap__jvp_of_vjp_xu__vmap_i0_u0__vmap_x0():
    def in_pmap(x, i, u):
        return jax.pmap(window, in_axes=(0, None, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: in_pmap(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    def inner_map(x, i, u):
        return jax.vmap(derivative, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (0, None, None))(x, i, u)

    return mapped(floats((2, 2, 3, 3), 1), integers((3,), 2, 0, 2), floats((3, 2, 1), 3))


@accepts
def window__in_jit__vmap_x2__vmap_i0_u0__jvp_of_vjp_xu():
    def in_jit(x, i, u):
        return jax.jit(window)(x, i, u)

    def inner_map(x, i, u):
        return jax.vmap(in_jit, (2, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: mapped(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((3, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_cond__vjp_x__vmap_x2__vmap_i0_u0():
    def in_cond(x, i, u):
        return jax.lax.cond(jnp.array(True), window, lambda x, i, u: jnp.zeros_like(window(x, i, u)), x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: in_cond(x, i, u), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, i, u):
        return jax.vmap(derivative, (2, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_scan__jvp_of_jvp_u__vmap_x0__vmap_i0_u0():
    def in_scan(x, i, u):
        return jax.lax.scan(lambda carry, x: (carry, window(x, i, u)), None, x)[1]

    def slope(x, i, u):
        return jax.jvp(lambda u: in_scan(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def inner_map(x, i, u):
        return jax.vmap(derivative, (0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 2, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts
def window__in_pmap__jvp_of_jvp_x__vmap_x0__vmap_i0_u0():
    def in_pmap(x, i, u):
        return jax.pmap(window, in_axes=(0, None, None))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x: in_pmap(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    def inner_map(x, i, u):
        return jax.vmap(derivative, (0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 2, 3, 3), 1), integers((2,), 2, 0, 2), floats((2, 2, 1), 3))


@accepts(convention="indices")
def clamped__jvp_xu__vmap_x1():
    def derivative(x, i, u):
        return jax.jvp(lambda x, u: clamped(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (1, None, None))(x, i, u)

    return mapped(floats((4, 2), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vmap_x0__jvp_of_vjp_x():
    def mapped(x, i, u):
        return jax.vmap(clamped, (0, None, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: mapped(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vjp_of_vjp_u__vmap_x1():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: clamped(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    def mapped(x, i, u):
        return jax.vmap(derivative, (1, None, None))(x, i, u)

    return mapped(floats((4, 2), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vjp_x__vmap_i0():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: clamped(x, i, u), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 0, None))(x, i, u)

    return mapped(floats((4,), 1), integers((2,), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vmap_i0__jvp_of_jvp_u():
    def mapped(x, i, u):
        return jax.vmap(clamped, (None, 0, None))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda u: mapped(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((4,), 1), integers((2,), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vjp_of_jvp_xu__vmap_i0():
    def slope(x, i, u):
        return jax.jvp(lambda x, u: clamped(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 0, None))(x, i, u)

    return mapped(floats((4,), 1), integers((2,), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vmap_u0__vjp_x():
    def mapped(x, i, u):
        return jax.vmap(clamped, (None, None, 0))(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: mapped(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__transpose_u__vmap_u1():
    def pullback(x, i, u):
        cotangent = floats(clamped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(lambda u: clamped(x, i, u), (u,), tangents)[1], u)(cotangent)

    def mapped(x, i, u):
        return jax.vmap(pullback, (None, None, 1))(x, i, u)

    return mapped(floats((4,), 1), integers((), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_u1__jvp_of_jvp_xu():
    def mapped(x, i, u):
        return jax.vmap(clamped, (None, None, 1))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x, u: mapped(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vjp_of_jvp_x__vmap_u0():
    def slope(x, i, u):
        return jax.jvp(lambda x: clamped(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, None, 0))(x, i, u)

    return mapped(floats((4,), 1), integers((), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_x1_i0__jvp_u():
    def mapped(x, i, u):
        return jax.vmap(clamped, (1, 0, None))(x, i, u)

    def derivative(x, i, u):
        return jax.jvp(lambda u: mapped(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((4, 2), 1), integers((2,), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__jvp_of_jvp_xu__vmap_x1_i0():
    def slope(x, i, u):
        return jax.jvp(lambda x, u: clamped(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (1, 0, None))(x, i, u)

    return mapped(floats((4, 2), 1), integers((2,), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vmap_x0_i0__jvp_of_vjp_x():
    def mapped(x, i, u):
        return jax.vmap(clamped, (0, 0, None))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: mapped(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 4), 1), integers((2,), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__jvp_u__vmap_x1_u1():
    def derivative(x, i, u):
        return jax.jvp(lambda u: clamped(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (1, None, 1))(x, i, u)

    return mapped(floats((4, 2), 1), integers((), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_x1_u0__transpose_xu():
    def mapped(x, i, u):
        return jax.vmap(clamped, (1, None, 0))(x, i, u)

    def pullback(x, i, u):
        cotangent = floats(mapped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda x, u: mapped(x, i, u), x, u)(cotangent)

    return pullback(floats((4, 2), 1), integers((), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__jvp_of_vjp_x__vmap_x0_u0():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: clamped(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x: slope(x, i, u), (x,), (floats(x.shape, 5),))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (0, None, 0))(x, i, u)

    return mapped(floats((2, 4), 1), integers((), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_i0_u1__jvp_of_jvp_u():
    def mapped(x, i, u):
        return jax.vmap(clamped, (None, 0, 1))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda u: mapped(x, i, u), (u,), (1 - u / 2,))[1]

    def derivative(x, i, u):
        return jax.jvp(lambda u: slope(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((4,), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__jvp_of_vjp_xu__vmap_i0_u0():
    def slope(x, i, u):
        out, pull = jax.vjp(lambda x, u: clamped(x, i, u), x, u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        return jax.jvp(lambda x, u: slope(x, i, u), (x, u), (floats(x.shape, 5), floats(u.shape, 6)))[1]

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 0, 0))(x, i, u)

    return mapped(floats((4,), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_i0_u0__vjp_of_vjp_x():
    def mapped(x, i, u):
        return jax.vmap(clamped, (None, 0, 0))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda x: mapped(x, i, u), x)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((4,), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vjp_u__vmap_x1_i0_u1():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: clamped(x, i, u), u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (1, 0, 1))(x, i, u)

    return mapped(floats((4, 2), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_x1_i0_u1__transpose_xu():
    def mapped(x, i, u):
        return jax.vmap(clamped, (1, 0, 1))(x, i, u)

    def pullback(x, i, u):
        cotangent = floats(mapped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda x, u: mapped(x, i, u), x, u)(cotangent)

    return pullback(floats((4, 2), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vjp_of_jvp_x__vmap_x0_i0_u0():
    def slope(x, i, u):
        return jax.jvp(lambda x: clamped(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (0, 0, 0))(x, i, u)

    return mapped(floats((2, 4), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_i0_u1__vmap_x1__vjp_u():
    def inner_map(x, i, u):
        return jax.vmap(clamped, (None, 0, 1))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (1, None, None))(x, i, u)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((4, 2), 1), integers((3,), 2, 1, 5), floats((2, 3), 3))


@accepts(convention="indices")
def clamped__transpose_xu__vmap_i0_u0__vmap_x1():
    def pullback(x, i, u):
        cotangent = floats(clamped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda x, u: clamped(x, i, u), x, u)(cotangent)

    def inner_map(x, i, u):
        return jax.vmap(pullback, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (1, None, None))(x, i, u)

    return mapped(floats((4, 2), 1), integers((3,), 2, 1, 5), floats((3, 2), 3))


@accepts(convention="indices")
def clamped__vmap_i0_u0__vmap_x0__vjp_of_jvp_x():
    def inner_map(x, i, u):
        return jax.vmap(clamped, (None, 0, 0))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (0, None, None))(x, i, u)

    def slope(x, i, u):
        return jax.jvp(lambda x: mapped(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 4), 1), integers((3,), 2, 1, 5), floats((3, 2), 3))


@accepts(convention="indices")
def clamped__jvp_u__vmap_x1__vmap_i0_u1():
    def derivative(x, i, u):
        return jax.jvp(lambda u: clamped(x, i, u), (u,), (floats(u.shape, 5),))[1]

    def inner_map(x, i, u):
        return jax.vmap(derivative, (1, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 1))(x, i, u)

    return mapped(floats((4, 3), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_x1__vmap_i0_u0__transpose_xu():
    def inner_map(x, i, u):
        return jax.vmap(clamped, (1, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    def pullback(x, i, u):
        cotangent = floats(mapped(x, i, u).shape, 9)
        return jax.linear_transpose(lambda x, u: mapped(x, i, u), x, u)(cotangent)

    return pullback(floats((4, 3), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vjp_of_jvp_x__vmap_x0__vmap_i0_u0():
    def slope(x, i, u):
        return jax.jvp(lambda x: clamped(x, i, u), (x,), (1 - x / 2,))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: slope(x, i, u), x)
        return pull(floats(out.shape, 9))

    def inner_map(x, i, u):
        return jax.vmap(derivative, (0, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 0))(x, i, u)

    return mapped(floats((3, 4), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts(convention="indices")
def clamped__vmap_x1__vmap_i0_u1__vjp_of_vjp_u():
    def inner_map(x, i, u):
        return jax.vmap(clamped, (1, None, None))(x, i, u)

    def mapped(x, i, u):
        return jax.vmap(inner_map, (None, 0, 1))(x, i, u)

    def slope(x, i, u):
        out, pull = jax.vjp(lambda u: mapped(x, i, u), u)
        return pull(1 - out / 2)

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: slope(x, i, u), u)
        return pull((floats(u.shape, 5),))

    return derivative(floats((4, 3), 1), integers((2,), 2, 1, 5), floats((2, 2), 3))


@accepts
def window__vjp_of_jvp_xu__vmap_i0_u2():
    def slope(x, i, u):
        return jax.jvp(lambda x, u: window(x, i, u), (x, u), (1 - x / 2, 1 - u / 2))[1]

    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x, u: slope(x, i, u), x, u)
        return pull(floats(out.shape, 9))

    def mapped(x, i, u):
        return jax.vmap(derivative, (None, 0, 2))(x, i, u)

    return mapped(floats((3, 3), 1), integers((2,), 2, 0, 2), floats((2, 1, 2), 3))


@accepts
def window__grad_xu():
    def total(x, i, u):
        return jnp.sum(window(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    return gradient(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__jvp_x():
    def derivative(x, i, u):
        return jax.jvp(lambda x: clamped(x, i, u), (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__jvp_u():
    def derivative(x, i, u):
        return jax.jvp(lambda u: clamped(x, i, u), (u,), (floats(u.shape, 5),))[1]

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vjp_x():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda x: clamped(x, i, u), x)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__vjp_u():
    def derivative(x, i, u):
        out, pull = jax.vjp(lambda u: clamped(x, i, u), u)
        return pull(floats(out.shape, 9))

    return derivative(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__grad_xu():
    def total(x, i, u):
        return jnp.sum(clamped(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    return gradient(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts
def window__in_jit():
    def in_jit(x, i, u):
        return jax.jit(window)(x, i, u)

    return in_jit(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts
def window__grad_xu__in_jit():
    def total(x, i, u):
        return jnp.sum(window(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    def in_jit(x, i, u):
        return jax.jit(gradient)(x, i, u)

    return in_jit(floats((3, 3), 1), integers((), 2, 0, 2), floats((2, 1), 3))


@accepts(convention="indices")
def clamped__in_jit():
    def in_jit(x, i, u):
        return jax.jit(clamped)(x, i, u)

    return in_jit(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))


@accepts(convention="indices")
def clamped__grad_xu__in_jit():
    def total(x, i, u):
        return jnp.sum(clamped(x, i, u)) + jnp.sum(x) + jnp.sum(u)

    def gradient(x, i, u):
        return jax.grad(total, (0, 2))(x, i, u)

    def in_jit(x, i, u):
        return jax.jit(gradient)(x, i, u)

    return in_jit(floats((4,), 1), integers((), 2, 1, 5), floats((2,), 3))
