"""The grid of long_winners. `tools/grid` wrote it from conformance/grid/table."""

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


def thinned(y):
    """Every 61st element, and among them the last."""
    flat = jnp.reshape(y, (-1,))
    return flat[(flat.shape[0] - 1) % 61 :: 61]


def greatest(x):
    return jnp.max(x + 3 * (jnp.arange(4200) % 61 == 51), axis=-1)


def top_three(x):
    return jax.lax.top_k(x + 3 * (jnp.arange(1100) % 61 == 1), 3)[0]


@accepts
def greatest__plain():
    return thinned(greatest(floats((4200,), 1)))


@accepts
def greatest__vmap_x0():
    def mapped(x):
        return jax.vmap(greatest, (0,))(x)

    return thinned(mapped(floats((2, 4200), 1)))


@accepts
def greatest__vmap_x1():
    def mapped(x):
        return jax.vmap(greatest, (1,))(x)

    return thinned(mapped(floats((4200, 2), 1)))


@accepts
def greatest__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(greatest, (0,))(x)

    return thinned(mapped(floats((1, 4200), 1)))


@accepts
def greatest__jvp_x():
    def derivative(x):
        return jax.jvp(greatest, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((4200,), 1)))


@accepts
def greatest__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(greatest, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((4200,), 1))]


@accepts
def top_three__plain():
    return thinned(top_three(floats((1100,), 1)))


@accepts
def top_three__vmap_x0():
    def mapped(x):
        return jax.vmap(top_three, (0,))(x)

    return thinned(mapped(floats((2, 1100), 1)))


@accepts
def top_three__vmap_x1():
    def mapped(x):
        return jax.vmap(top_three, (1,))(x)

    return thinned(mapped(floats((1100, 2), 1)))


@accepts
def top_three__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(top_three, (0,))(x)

    return thinned(mapped(floats((1, 1100), 1)))


@accepts
def top_three__jvp_x():
    def derivative(x):
        return jax.jvp(top_three, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((1100,), 1)))


@accepts
def top_three__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(top_three, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((1100,), 1))]


@accepts
def greatest__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(greatest, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((4200, 2, 3), 1)))


@accepts
def top_three__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(top_three, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return thinned(mapped(floats((2, 3, 1100), 1)))


@accepts
def greatest__transpose_x():
    def pullback(x):
        cotangent = floats(greatest(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(greatest, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((4200,), 1))]


@accepts
def top_three__transpose_x():
    def pullback(x):
        cotangent = floats(top_three(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(top_three, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((1100,), 1))]


@accepts
def greatest__in_jit__transpose_x__vmap_x0():
    def in_jit(x):
        return jax.jit(greatest)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return [thinned(y) for y in mapped(floats((2, 4200), 1))]


@accepts
def top_three__in_jit__vmap_x1__vmap_x1__jvp_x():
    def in_jit(x):
        return jax.jit(top_three)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((1100, 2, 3), 1)))


@accepts
def greatest__in_cond__vjp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), greatest, lambda x: jnp.zeros_like(greatest(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return [thinned(y) for y in mapped(floats((4200, 2, 3), 1))]


@accepts
def top_three__in_cond__vmap_x0__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), top_three, lambda x: jnp.zeros_like(top_three(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return thinned(derivative(floats((2, 1100), 1)))


@accepts
def greatest__in_scan__vmap_x1__vmap_x1__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, greatest(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((2, 2, 3, 4200), 1))]


@accepts
def top_three__in_scan__vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, top_three(x)), None, x)[1]

    def derivative(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return [thinned(y) for y in mapped(floats((2, 2, 1100), 1))]


@accepts
def greatest__in_pmap__jvp_x__vmap_x1__vmap_x1():
    def in_pmap(x):
        return jax.pmap(greatest, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return thinned(mapped(floats((2, 2, 3, 4200), 1)))


@accepts
def top_three__in_pmap__vmap_x0__vjp_x():
    def in_pmap(x):
        return jax.pmap(top_three, in_axes=(0,))(x)

    def mapped(x):
        return jax.vmap(in_pmap, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((2, 2, 1100), 1))]


@accepts
def greatest__in_scan__jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, greatest(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return thinned(mapped(floats((2, 2, 4200), 1)))


@accepts
def greatest__in_jit__vmap_x1__vmap_x1__vjp_x():
    def in_jit(x):
        return jax.jit(greatest)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return [thinned(y) for y in derivative(floats((4200, 2, 3), 1))]


@accepts
def greatest__in_cond__transpose_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), greatest, lambda x: jnp.zeros_like(greatest(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return [thinned(y) for y in mapped(floats((2, 4200), 1))]


@accepts
def greatest__in_pmap__vmap_x1__vmap_x1__transpose_x():
    def in_pmap(x):
        return jax.pmap(greatest, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return [thinned(y) for y in pullback(floats((2, 2, 3, 4200), 1))]


@accepts
def greatest__grad_x():
    def total(x):
        return jnp.sum(greatest(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return thinned(gradient(floats((4200,), 1)))


@accepts
def top_three__grad_x():
    def total(x):
        return jnp.sum(top_three(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return thinned(gradient(floats((1100,), 1)))


@accepts
def greatest__in_jit():
    def in_jit(x):
        return jax.jit(greatest)(x)

    return thinned(in_jit(floats((4200,), 1)))


@accepts
def greatest__grad_x__in_jit():
    def total(x):
        return jnp.sum(greatest(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return thinned(in_jit(floats((4200,), 1)))


@accepts
def top_three__in_jit():
    def in_jit(x):
        return jax.jit(top_three)(x)

    return thinned(in_jit(floats((1100,), 1)))


@accepts
def top_three__grad_x__in_jit():
    def total(x):
        return jnp.sum(top_three(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return thinned(in_jit(floats((1100,), 1)))
