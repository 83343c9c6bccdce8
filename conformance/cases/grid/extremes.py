"""The grid of extremes. `tools/grid` wrote it from conformance/grid/table."""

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


def sigmoid(x):
    return x + jax.nn.sigmoid(200 * x)


def tanh(x):
    return x + jnp.tanh(jnp.sign(x) * 100 + x)


def softplus(x):
    return jax.nn.softplus(200 * x) / 200


def logaddexp(x):
    return jnp.logaddexp(200 * x, -100 * x) / 200


def expm1(x):
    return jnp.expm1(x / 2**26) * 2**26


def log1p(x):
    return jnp.log1p(x / 2**26) * 2**26


@accepts
def sigmoid__plain():
    return sigmoid(floats((2, 3), 1))


@accepts
def sigmoid__vmap_x0():
    def mapped(x):
        return jax.vmap(sigmoid, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sigmoid__vmap_x1():
    def mapped(x):
        return jax.vmap(sigmoid, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sigmoid__vmap_x2():
    def mapped(x):
        return jax.vmap(sigmoid, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def sigmoid__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(sigmoid, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def sigmoid__jvp_x():
    def derivative(x):
        return jax.jvp(sigmoid, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def sigmoid__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(sigmoid, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def tanh__plain():
    return tanh(floats((2, 3), 1))


@accepts
def tanh__vmap_x0():
    def mapped(x):
        return jax.vmap(tanh, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def tanh__vmap_x1():
    def mapped(x):
        return jax.vmap(tanh, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def tanh__vmap_x2():
    def mapped(x):
        return jax.vmap(tanh, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def tanh__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(tanh, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def tanh__jvp_x():
    def derivative(x):
        return jax.jvp(tanh, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def tanh__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(tanh, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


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
def logaddexp__plain():
    return logaddexp(floats((2, 3), 1))


@accepts
def logaddexp__vmap_x0():
    def mapped(x):
        return jax.vmap(logaddexp, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def logaddexp__vmap_x1():
    def mapped(x):
        return jax.vmap(logaddexp, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def logaddexp__vmap_x2():
    def mapped(x):
        return jax.vmap(logaddexp, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def logaddexp__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(logaddexp, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def logaddexp__jvp_x():
    def derivative(x):
        return jax.jvp(logaddexp, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def logaddexp__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(logaddexp, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def expm1__plain():
    return expm1(floats((2, 3), 1))


@accepts
def expm1__vmap_x0():
    def mapped(x):
        return jax.vmap(expm1, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def expm1__vmap_x1():
    def mapped(x):
        return jax.vmap(expm1, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def expm1__vmap_x2():
    def mapped(x):
        return jax.vmap(expm1, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def expm1__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(expm1, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def expm1__jvp_x():
    def derivative(x):
        return jax.jvp(expm1, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def expm1__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(expm1, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def log1p__plain():
    return log1p(floats((2, 3), 1))


@accepts
def log1p__vmap_x0():
    def mapped(x):
        return jax.vmap(log1p, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def log1p__vmap_x1():
    def mapped(x):
        return jax.vmap(log1p, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def log1p__vmap_x2():
    def mapped(x):
        return jax.vmap(log1p, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def log1p__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(log1p, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def log1p__jvp_x():
    def derivative(x):
        return jax.jvp(log1p, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def log1p__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(log1p, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def sigmoid__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(sigmoid, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def tanh__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(tanh, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def softplus__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(softplus, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def logaddexp__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(logaddexp, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def expm1__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(expm1, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def log1p__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(log1p, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def sigmoid__transpose_x():
    def pullback(x):
        cotangent = floats(sigmoid(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(sigmoid, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def tanh__transpose_x():
    def pullback(x):
        cotangent = floats(tanh(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(tanh, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def softplus__transpose_x():
    def pullback(x):
        cotangent = floats(softplus(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(softplus, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def logaddexp__transpose_x():
    def pullback(x):
        cotangent = floats(logaddexp(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(logaddexp, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def expm1__transpose_x():
    def pullback(x):
        cotangent = floats(expm1(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(expm1, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def log1p__transpose_x():
    def pullback(x):
        cotangent = floats(log1p(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(log1p, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def sigmoid__in_jit__vjp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(sigmoid)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def tanh__in_jit__vmap_x2__vmap_x2__transpose_x():
    def in_jit(x):
        return jax.jit(tanh)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 3), 1))


@accepts
def softplus__in_jit__jvp_x__vmap_x0__vmap_x0():
    def in_jit(x):
        return jax.jit(softplus)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def logaddexp__in_jit__vmap_x1__vmap_x1__vjp_x():
    def in_jit(x):
        return jax.jit(logaddexp)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 3), 1))


@accepts
def expm1__in_jit__vmap_x0__transpose_x():
    def in_jit(x):
        return jax.jit(expm1)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 3), 1))


@accepts
def log1p__in_jit__vmap_x0__jvp_x():
    def in_jit(x):
        return jax.jit(log1p)(x)

    def mapped(x):
        return jax.vmap(in_jit, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def sigmoid__in_cond__transpose_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), sigmoid, lambda x: jnp.zeros_like(sigmoid(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def tanh__in_cond__vjp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), tanh, lambda x: jnp.zeros_like(tanh(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def softplus__in_cond__vmap_x2__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), softplus, lambda x: jnp.zeros_like(softplus(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2), 1))


@accepts
def logaddexp__in_cond__jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), logaddexp, lambda x: jnp.zeros_like(logaddexp(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def expm1__in_cond__vjp_x__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), expm1, lambda x: jnp.zeros_like(expm1(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def log1p__in_cond__jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), log1p, lambda x: jnp.zeros_like(log1p(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sigmoid__in_scan__vmap_x2__transpose_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, sigmoid(x)), None, x)[1]

    def mapped(x):
        return jax.vmap(in_scan, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 2, 3), 1))


@accepts
def tanh__in_scan__jvp_x__vmap_x0__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, tanh(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 2, 3), 1))


@accepts
def softplus__in_scan__jvp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, softplus(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def logaddexp__in_scan__vmap_x2__vmap_x2__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, logaddexp(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 2, 3, 3), 1))


@accepts
def expm1__in_scan__vmap_x1__vmap_x1__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, expm1(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def log1p__in_scan__transpose_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, log1p(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def sigmoid__in_pmap__vmap_x0__vmap_x0__jvp_x():
    def in_pmap(x):
        return jax.pmap(sigmoid, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def tanh__in_pmap__vjp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(tanh, in_axes=(0,))(x)

    def derivative(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def softplus__in_pmap__transpose_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(softplus, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def logaddexp__in_pmap__vmap_x2__vmap_x2__transpose_x():
    def in_pmap(x):
        return jax.pmap(logaddexp, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 2, 2, 3, 3), 1))


@accepts
def expm1__in_pmap__jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(expm1, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def log1p__in_pmap__vmap_x1__vmap_x1__vjp_x():
    def in_pmap(x):
        return jax.pmap(log1p, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def sigmoid__grad_x():
    def total(x):
        return jnp.sum(sigmoid(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def tanh__grad_x():
    def total(x):
        return jnp.sum(tanh(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def softplus__grad_x():
    def total(x):
        return jnp.sum(softplus(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def logaddexp__grad_x():
    def total(x):
        return jnp.sum(logaddexp(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def expm1__grad_x():
    def total(x):
        return jnp.sum(expm1(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def log1p__grad_x():
    def total(x):
        return jnp.sum(log1p(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def sigmoid__in_jit():
    def in_jit(x):
        return jax.jit(sigmoid)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def sigmoid__grad_x__in_jit():
    def total(x):
        return jnp.sum(sigmoid(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def tanh__in_jit():
    def in_jit(x):
        return jax.jit(tanh)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def tanh__grad_x__in_jit():
    def total(x):
        return jnp.sum(tanh(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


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
def logaddexp__in_jit():
    def in_jit(x):
        return jax.jit(logaddexp)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def logaddexp__grad_x__in_jit():
    def total(x):
        return jnp.sum(logaddexp(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def expm1__in_jit():
    def in_jit(x):
        return jax.jit(expm1)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def expm1__grad_x__in_jit():
    def total(x):
        return jnp.sum(expm1(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def log1p__in_jit():
    def in_jit(x):
        return jax.jit(log1p)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def log1p__grad_x__in_jit():
    def total(x):
        return jnp.sum(log1p(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))
