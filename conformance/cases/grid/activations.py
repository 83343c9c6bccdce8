"""The grid of activations. `tools/grid` wrote it from conformance/grid/table."""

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


def relu(x):
    return jax.nn.relu(x)


def relu_at_zero(x):
    return jax.nn.relu(x)


def softplus(x):
    return jax.nn.softplus(x)


def gelu(x):
    return jax.nn.gelu(x)


@accepts
def relu__plain():
    return relu(floats((2, 3), 1))


@accepts
def relu__vmap_x0():
    def mapped(x):
        return jax.vmap(relu, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def relu__vmap_x1():
    def mapped(x):
        return jax.vmap(relu, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def relu__vmap_x2():
    def mapped(x):
        return jax.vmap(relu, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def relu__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(relu, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def relu__jvp_x():
    def derivative(x):
        return jax.jvp(relu, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def relu__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(relu, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def relu_at_zero__plain():
    return relu_at_zero(halves((2, 3), 1))


@accepts
def relu_at_zero__vmap_x0():
    def mapped(x):
        return jax.vmap(relu_at_zero, (0,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def relu_at_zero__vmap_x1():
    def mapped(x):
        return jax.vmap(relu_at_zero, (1,))(x)

    return mapped(halves((2, 2, 3), 1))


@accepts
def relu_at_zero__vmap_x2():
    def mapped(x):
        return jax.vmap(relu_at_zero, (2,))(x)

    return mapped(halves((2, 3, 2), 1))


@accepts
def relu_at_zero__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(relu_at_zero, (0,))(x)

    return mapped(halves((1, 2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__jvp_x():
    def derivative(x):
        return jax.jvp(relu_at_zero, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(relu_at_zero, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def softplus__plain():
    return softplus(floats((2, 3), 1))


@accepts
def softplus__vmap_x0():
    def mapped(x):
        return jax.vmap(softplus, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def softplus__vmap_x1():
    def mapped(x):
        return jax.vmap(softplus, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def softplus__vmap_x2():
    def mapped(x):
        return jax.vmap(softplus, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def softplus__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(softplus, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def softplus__jvp_x():
    def derivative(x):
        return jax.jvp(softplus, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def softplus__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(softplus, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def gelu__plain():
    return gelu(floats((2, 3), 1))


@accepts
def gelu__vmap_x0():
    def mapped(x):
        return jax.vmap(gelu, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def gelu__vmap_x1():
    def mapped(x):
        return jax.vmap(gelu, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def gelu__vmap_x2():
    def mapped(x):
        return jax.vmap(gelu, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def gelu__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(gelu, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def gelu__jvp_x():
    def derivative(x):
        return jax.jvp(gelu, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def gelu__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(gelu, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def relu__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(relu, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def relu_at_zero__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(relu_at_zero, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(halves((2, 2, 3, 3), 1))


@accepts
def softplus__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(softplus, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def gelu__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(gelu, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def relu__transpose_x():
    def pullback(x):
        cotangent = floats(relu(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(relu, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__transpose_x():
    def pullback(x):
        cotangent = floats(relu_at_zero(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(relu_at_zero, (x,), tangents)[1], x)(cotangent)

    return pullback(halves((2, 3), 1))


@accepts
def softplus__transpose_x():
    def pullback(x):
        cotangent = floats(softplus(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(softplus, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def gelu__transpose_x():
    def pullback(x):
        cotangent = floats(gelu(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(gelu, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def relu__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(relu, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(relu_at_zero, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def softplus__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(softplus, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def gelu__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(gelu, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def relu__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(relu, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(relu_at_zero, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3), 1))


@accepts
def softplus__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(softplus, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def gelu__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(gelu, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def relu__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(relu, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(relu_at_zero, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3), 1))


@accepts
def softplus__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(softplus, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def gelu__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(gelu, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def relu__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(relu, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(relu_at_zero, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(halves((2, 3), 1))


@accepts
def softplus__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(softplus, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def gelu__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(gelu, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def relu__in_jit__jvp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(relu)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__in_jit__vmap_x2__vmap_x2__vjp_x():
    def in_jit(x):
        return jax.jit(relu_at_zero)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 3, 2, 3), 1))


@accepts
def softplus__in_jit__transpose_x__vmap_x0__vmap_x0():
    def in_jit(x):
        return jax.jit(softplus)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def gelu__in_jit__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(gelu)(x)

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


@accepts
def relu__in_cond__jvp_of_vjp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), relu, lambda x: jnp.zeros_like(relu(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts(convention="kinks")
def relu_at_zero__in_cond__vmap_x0__vmap_x0__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), relu_at_zero, lambda x: jnp.zeros_like(relu_at_zero(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(halves((2, 3, 2, 3), 1))


@accepts
def softplus__in_cond__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), softplus, lambda x: jnp.zeros_like(softplus(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def gelu__in_cond__vmap_x1__transpose_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), gelu, lambda x: jnp.zeros_like(gelu(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 3), 1))


@accepts
def relu__in_scan__vjp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, relu(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__in_scan__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, relu_at_zero(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(halves((2, 2, 2, 3, 3), 1))


@accepts
def softplus__in_scan__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, softplus(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def gelu__in_scan__jvp_of_jvp_x__vmap_x0__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, gelu(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def relu__in_pmap__vmap_x2__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(relu, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__in_pmap__jvp_of_vjp_x__vmap_x0__vmap_x0():
    def in_pmap(x):
        return jax.pmap(relu_at_zero, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(halves((2, 3, 2, 2, 3), 1))


@accepts
def softplus__in_pmap__vjp_of_jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(softplus, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def gelu__in_pmap__vjp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(gelu, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def relu__in_scan__jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, relu(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def relu__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(relu, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def relu__in_cond__vmap_x0__vmap_x0__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), relu, lambda x: jnp.zeros_like(relu(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def relu__in_pmap__vmap_x0__vmap_x0__vjp_x():
    def in_pmap(x):
        return jax.pmap(relu, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def relu__in_scan__transpose_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, relu(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def relu__in_pmap__transpose_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(relu, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def relu__in_jit__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(relu)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def relu__in_scan__jvp_of_vjp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, relu(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def relu__in_jit__vmap_x0__vmap_x0__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(relu)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def relu__in_cond__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), relu, lambda x: jnp.zeros_like(relu(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def relu__in_jit__vjp_of_vjp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(relu)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def relu__in_cond__vjp_of_vjp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), relu, lambda x: jnp.zeros_like(relu(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def relu__grad_x():
    def total(x):
        return jnp.sum(relu(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__grad_x():
    def total(x):
        return jnp.sum(relu_at_zero(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(halves((2, 3), 1))


@accepts
def softplus__grad_x():
    def total(x):
        return jnp.sum(softplus(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def gelu__grad_x():
    def total(x):
        return jnp.sum(gelu(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def relu__in_jit():
    def in_jit(x):
        return jax.jit(relu)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def relu__grad_x__in_jit():
    def total(x):
        return jnp.sum(relu(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def relu_at_zero__in_jit():
    def in_jit(x):
        return jax.jit(relu_at_zero)(x)

    return in_jit(halves((2, 3), 1))


@accepts(convention="kinks")
def relu_at_zero__grad_x__in_jit():
    def total(x):
        return jnp.sum(relu_at_zero(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(halves((2, 3), 1))


@accepts
def softplus__in_jit():
    def in_jit(x):
        return jax.jit(softplus)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def softplus__grad_x__in_jit():
    def total(x):
        return jnp.sum(softplus(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def gelu__in_jit():
    def in_jit(x):
        return jax.jit(gelu)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def gelu__grad_x__in_jit():
    def total(x):
        return jnp.sum(gelu(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))
