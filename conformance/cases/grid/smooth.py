"""The grid of smooth. `tools/grid` wrote it from conformance/grid/table."""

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


def positives(shape, seed):
    """Between 0.5 and 1.5."""
    return array(shape, lambda n: pow(17, n + 577 * seed, 8191) / 8192 + 0.5, seed)


def atan(x):
    return jnp.arctan(x)


def cos(x):
    return jnp.cos(x)


def cosh(x):
    return jnp.cosh(x)


def erf(x):
    return jax.lax.erf(x)


def erf_inv(x):
    return jax.lax.erf_inv(x / 2)


def expm1(x):
    return jnp.expm1(x)


def log(x):
    return jnp.log(x)


def log1p(x):
    return jnp.log1p(x)


def logistic(x):
    return jax.nn.sigmoid(x)


def rsqrt(x):
    return jax.lax.rsqrt(x)


def sin(x):
    return jnp.sin(x)


def sinh(x):
    return jnp.sinh(x)


def sqrt(x):
    return jnp.sqrt(x)


def tan(x):
    return jnp.tan(x)


def tanh(x):
    return jnp.tanh(x)


@accepts
def atan__plain():
    return atan(floats((2, 3), 1))


@accepts
def atan__vmap_x0():
    def mapped(x):
        return jax.vmap(atan, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def atan__vmap_x1():
    def mapped(x):
        return jax.vmap(atan, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def atan__vmap_x2():
    def mapped(x):
        return jax.vmap(atan, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def atan__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(atan, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def atan__jvp_x():
    def derivative(x):
        return jax.jvp(atan, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def atan__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(atan, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def cos__plain():
    return cos(floats((2, 3), 1))


@accepts
def cos__vmap_x0():
    def mapped(x):
        return jax.vmap(cos, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def cos__vmap_x1():
    def mapped(x):
        return jax.vmap(cos, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def cos__vmap_x2():
    def mapped(x):
        return jax.vmap(cos, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def cos__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(cos, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def cos__jvp_x():
    def derivative(x):
        return jax.jvp(cos, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def cos__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(cos, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def cosh__plain():
    return cosh(floats((2, 3), 1))


@accepts
def cosh__vmap_x0():
    def mapped(x):
        return jax.vmap(cosh, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def cosh__vmap_x1():
    def mapped(x):
        return jax.vmap(cosh, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def cosh__vmap_x2():
    def mapped(x):
        return jax.vmap(cosh, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def cosh__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(cosh, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def cosh__jvp_x():
    def derivative(x):
        return jax.jvp(cosh, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def cosh__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(cosh, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def erf__plain():
    return erf(floats((2, 3), 1))


@accepts
def erf__vmap_x0():
    def mapped(x):
        return jax.vmap(erf, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def erf__vmap_x1():
    def mapped(x):
        return jax.vmap(erf, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def erf__vmap_x2():
    def mapped(x):
        return jax.vmap(erf, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def erf__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(erf, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def erf__jvp_x():
    def derivative(x):
        return jax.jvp(erf, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def erf__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(erf, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def erf_inv__plain():
    return erf_inv(floats((2, 3), 1))


@accepts
def erf_inv__vmap_x0():
    def mapped(x):
        return jax.vmap(erf_inv, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def erf_inv__vmap_x1():
    def mapped(x):
        return jax.vmap(erf_inv, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def erf_inv__vmap_x2():
    def mapped(x):
        return jax.vmap(erf_inv, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def erf_inv__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(erf_inv, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def erf_inv__jvp_x():
    def derivative(x):
        return jax.jvp(erf_inv, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def erf_inv__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(erf_inv, x)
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
def log__plain():
    return log(positives((2, 3), 1))


@accepts
def log__vmap_x0():
    def mapped(x):
        return jax.vmap(log, (0,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def log__vmap_x1():
    def mapped(x):
        return jax.vmap(log, (1,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def log__vmap_x2():
    def mapped(x):
        return jax.vmap(log, (2,))(x)

    return mapped(positives((2, 3, 2), 1))


@accepts
def log__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(log, (0,))(x)

    return mapped(positives((1, 2, 3), 1))


@accepts
def log__jvp_x():
    def derivative(x):
        return jax.jvp(log, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def log__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(log, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def log1p__plain():
    return log1p(positives((2, 3), 1))


@accepts
def log1p__vmap_x0():
    def mapped(x):
        return jax.vmap(log1p, (0,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def log1p__vmap_x1():
    def mapped(x):
        return jax.vmap(log1p, (1,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def log1p__vmap_x2():
    def mapped(x):
        return jax.vmap(log1p, (2,))(x)

    return mapped(positives((2, 3, 2), 1))


@accepts
def log1p__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(log1p, (0,))(x)

    return mapped(positives((1, 2, 3), 1))


@accepts
def log1p__jvp_x():
    def derivative(x):
        return jax.jvp(log1p, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def log1p__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(log1p, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def logistic__plain():
    return logistic(floats((2, 3), 1))


@accepts
def logistic__vmap_x0():
    def mapped(x):
        return jax.vmap(logistic, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def logistic__vmap_x1():
    def mapped(x):
        return jax.vmap(logistic, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def logistic__vmap_x2():
    def mapped(x):
        return jax.vmap(logistic, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def logistic__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(logistic, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def logistic__jvp_x():
    def derivative(x):
        return jax.jvp(logistic, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def logistic__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(logistic, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def rsqrt__plain():
    return rsqrt(positives((2, 3), 1))


@accepts
def rsqrt__vmap_x0():
    def mapped(x):
        return jax.vmap(rsqrt, (0,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def rsqrt__vmap_x1():
    def mapped(x):
        return jax.vmap(rsqrt, (1,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def rsqrt__vmap_x2():
    def mapped(x):
        return jax.vmap(rsqrt, (2,))(x)

    return mapped(positives((2, 3, 2), 1))


@accepts
def rsqrt__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(rsqrt, (0,))(x)

    return mapped(positives((1, 2, 3), 1))


@accepts
def rsqrt__jvp_x():
    def derivative(x):
        return jax.jvp(rsqrt, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def rsqrt__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(rsqrt, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def sin__plain():
    return sin(floats((2, 3), 1))


@accepts
def sin__vmap_x0():
    def mapped(x):
        return jax.vmap(sin, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sin__vmap_x1():
    def mapped(x):
        return jax.vmap(sin, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sin__vmap_x2():
    def mapped(x):
        return jax.vmap(sin, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def sin__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(sin, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def sin__jvp_x():
    def derivative(x):
        return jax.jvp(sin, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def sin__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(sin, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def sinh__plain():
    return sinh(floats((2, 3), 1))


@accepts
def sinh__vmap_x0():
    def mapped(x):
        return jax.vmap(sinh, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sinh__vmap_x1():
    def mapped(x):
        return jax.vmap(sinh, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sinh__vmap_x2():
    def mapped(x):
        return jax.vmap(sinh, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def sinh__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(sinh, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def sinh__jvp_x():
    def derivative(x):
        return jax.jvp(sinh, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def sinh__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(sinh, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def sqrt__plain():
    return sqrt(positives((2, 3), 1))


@accepts
def sqrt__vmap_x0():
    def mapped(x):
        return jax.vmap(sqrt, (0,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def sqrt__vmap_x1():
    def mapped(x):
        return jax.vmap(sqrt, (1,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def sqrt__vmap_x2():
    def mapped(x):
        return jax.vmap(sqrt, (2,))(x)

    return mapped(positives((2, 3, 2), 1))


@accepts
def sqrt__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(sqrt, (0,))(x)

    return mapped(positives((1, 2, 3), 1))


@accepts
def sqrt__jvp_x():
    def derivative(x):
        return jax.jvp(sqrt, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def sqrt__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(sqrt, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def tan__plain():
    return tan(floats((2, 3), 1))


@accepts
def tan__vmap_x0():
    def mapped(x):
        return jax.vmap(tan, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def tan__vmap_x1():
    def mapped(x):
        return jax.vmap(tan, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def tan__vmap_x2():
    def mapped(x):
        return jax.vmap(tan, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def tan__vmap_of_one_x0():
    def mapped(x):
        return jax.vmap(tan, (0,))(x)

    return mapped(floats((1, 2, 3), 1))


@accepts
def tan__jvp_x():
    def derivative(x):
        return jax.jvp(tan, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def tan__vjp_x():
    def derivative(x):
        out, pull = jax.vjp(tan, x)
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
def atan__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(atan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def cos__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(cos, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def cosh__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(cosh, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def erf__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(erf, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def erf_inv__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(erf_inv, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def expm1__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(expm1, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def log__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(log, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(positives((2, 3, 2, 3), 1))


@accepts
def log1p__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(log1p, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(positives((2, 2, 3, 3), 1))


@accepts
def logistic__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(logistic, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def rsqrt__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(rsqrt, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(positives((2, 3, 2, 3), 1))


@accepts
def sin__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(sin, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def sinh__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(sinh, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def sqrt__vmap_x0__vmap_x0():
    def inner_map(x):
        return jax.vmap(sqrt, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(positives((2, 3, 2, 3), 1))


@accepts
def tan__vmap_x1__vmap_x1():
    def inner_map(x):
        return jax.vmap(tan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def tanh__vmap_x2__vmap_x2():
    def inner_map(x):
        return jax.vmap(tanh, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def atan__transpose_x():
    def pullback(x):
        cotangent = floats(atan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(atan, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def cos__transpose_x():
    def pullback(x):
        cotangent = floats(cos(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(cos, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def cosh__transpose_x():
    def pullback(x):
        cotangent = floats(cosh(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(cosh, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def erf__transpose_x():
    def pullback(x):
        cotangent = floats(erf(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(erf, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def erf_inv__transpose_x():
    def pullback(x):
        cotangent = floats(erf_inv(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(erf_inv, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def expm1__transpose_x():
    def pullback(x):
        cotangent = floats(expm1(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(expm1, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def log__transpose_x():
    def pullback(x):
        cotangent = floats(log(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(log, (x,), tangents)[1], x)(cotangent)

    return pullback(positives((2, 3), 1))


@accepts
def log1p__transpose_x():
    def pullback(x):
        cotangent = floats(log1p(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(log1p, (x,), tangents)[1], x)(cotangent)

    return pullback(positives((2, 3), 1))


@accepts
def logistic__transpose_x():
    def pullback(x):
        cotangent = floats(logistic(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(logistic, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def rsqrt__transpose_x():
    def pullback(x):
        cotangent = floats(rsqrt(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(rsqrt, (x,), tangents)[1], x)(cotangent)

    return pullback(positives((2, 3), 1))


@accepts
def sin__transpose_x():
    def pullback(x):
        cotangent = floats(sin(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(sin, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def sinh__transpose_x():
    def pullback(x):
        cotangent = floats(sinh(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(sinh, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def sqrt__transpose_x():
    def pullback(x):
        cotangent = floats(sqrt(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(sqrt, (x,), tangents)[1], x)(cotangent)

    return pullback(positives((2, 3), 1))


@accepts
def tan__transpose_x():
    def pullback(x):
        cotangent = floats(tan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(tan, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def tanh__transpose_x():
    def pullback(x):
        cotangent = floats(tanh(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(tanh, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3), 1))


@accepts
def atan__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(atan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def cos__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(cos, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def cosh__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(cosh, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def erf__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(erf, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def erf_inv__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(erf_inv, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def expm1__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(expm1, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def log__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(log, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def log1p__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(log1p, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def logistic__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(logistic, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def rsqrt__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(rsqrt, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def sin__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(sin, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def sinh__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(sinh, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def sqrt__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(sqrt, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def tan__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(tan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def tanh__jvp_of_jvp_x():
    def slope(x):
        return jax.jvp(tanh, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def atan__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(atan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def cos__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(cos, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def cosh__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(cosh, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def erf__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(erf, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def erf_inv__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(erf_inv, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def expm1__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(expm1, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def log__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(log, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def log1p__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(log1p, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def logistic__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(logistic, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def rsqrt__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(rsqrt, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def sin__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sin, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def sinh__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sinh, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def sqrt__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sqrt, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3), 1))


@accepts
def tan__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def tanh__jvp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tanh, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3), 1))


@accepts
def atan__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(atan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def cos__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(cos, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def cosh__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(cosh, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def erf__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(erf, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def erf_inv__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(erf_inv, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def expm1__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(expm1, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def log__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(log, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def log1p__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(log1p, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def logistic__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(logistic, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def rsqrt__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(rsqrt, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def sin__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(sin, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def sinh__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(sinh, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def sqrt__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(sqrt, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 3), 1))


@accepts
def tan__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(tan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def tanh__vjp_of_jvp_x():
    def slope(x):
        return jax.jvp(tanh, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3), 1))


@accepts
def atan__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(atan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def cos__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(cos, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def cosh__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(cosh, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def erf__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(erf, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def erf_inv__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(erf_inv, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def expm1__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(expm1, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def log__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(log, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((2, 3), 1))


@accepts
def log1p__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(log1p, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((2, 3), 1))


@accepts
def logistic__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(logistic, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def rsqrt__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(rsqrt, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((2, 3), 1))


@accepts
def sin__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sin, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def sinh__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sinh, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def sqrt__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(sqrt, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(positives((2, 3), 1))


@accepts
def tan__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tan, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def tanh__vjp_of_vjp_x():
    def slope(x):
        out, pull = jax.vjp(tanh, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3), 1))


@accepts
def atan__in_jit__jvp_x__vmap_x2():
    def in_jit(x):
        return jax.jit(atan)(x)

    def derivative(x):
        return jax.jvp(in_jit, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 3, 2), 1))


@accepts
def cos__in_jit__vmap_x0__vmap_x0__vjp_x():
    def in_jit(x):
        return jax.jit(cos)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def cosh__in_jit__transpose_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(cosh)(x)

    def pullback(x):
        cotangent = floats(in_jit(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_jit, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def erf__in_jit__vmap_x2__vmap_x2__jvp_of_vjp_x():
    def in_jit(x):
        return jax.jit(erf)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def erf_inv__in_jit__vjp_of_jvp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(erf_inv)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def expm1__in_jit__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_jit(x):
        return jax.jit(expm1)(x)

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
def log__in_jit__vmap_x2__jvp_of_jvp_x():
    def in_jit(x):
        return jax.jit(log)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3, 2), 1))


@accepts
def log1p__in_jit__vmap_x0__vmap_x0__jvp_x():
    def in_jit(x):
        return jax.jit(log1p)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3, 2, 3), 1))


@accepts
def logistic__in_jit__vmap_x2__transpose_x():
    def in_jit(x):
        return jax.jit(logistic)(x)

    def mapped(x):
        return jax.vmap(in_jit, (2,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2), 1))


@accepts
def rsqrt__in_jit__jvp_of_jvp_x__vmap_x1__vmap_x1():
    def in_jit(x):
        return jax.jit(rsqrt)(x)

    def slope(x):
        return jax.jvp(in_jit, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(positives((2, 2, 3, 3), 1))


@accepts
def sin__in_jit__vjp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(sin)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sinh__in_jit__vmap_x2__vmap_x2__vjp_of_jvp_x():
    def in_jit(x):
        return jax.jit(sinh)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def sqrt__in_jit__vjp_x__vmap_x1():
    def in_jit(x):
        return jax.jit(sqrt)(x)

    def derivative(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def tan__in_jit__vmap_x0__vmap_x0__transpose_x():
    def in_jit(x):
        return jax.jit(tan)(x)

    def inner_map(x):
        return jax.vmap(in_jit, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def pullback(x):
        cotangent = floats(mapped(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(mapped, (x,), tangents)[1], x)(cotangent)

    return pullback(floats((2, 3, 2, 3), 1))


@accepts
def tanh__in_jit__jvp_of_vjp_x__vmap_x0():
    def in_jit(x):
        return jax.jit(tanh)(x)

    def slope(x):
        out, pull = jax.vjp(in_jit, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def atan__in_cond__vmap_x2__vmap_x2__vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), atan, lambda x: jnp.zeros_like(atan(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def cos__in_cond__jvp_of_vjp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), cos, lambda x: jnp.zeros_like(cos(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def cosh__in_cond__vmap_x0__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), cosh, lambda x: jnp.zeros_like(cosh(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def erf__in_cond__jvp_x__vmap_x1__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), erf, lambda x: jnp.zeros_like(erf(x)), x)

    def derivative(x):
        return jax.jvp(in_cond, (x,), (floats(x.shape, 5),))[1]

    def inner_map(x):
        return jax.vmap(derivative, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    return mapped(floats((2, 2, 3, 3), 1))


@accepts
def erf_inv__in_cond__vmap_x2__vmap_x2__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), erf_inv, lambda x: jnp.zeros_like(erf_inv(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 3, 2, 3), 1))


@accepts
def expm1__in_cond__transpose_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), expm1, lambda x: jnp.zeros_like(expm1(x)), x)

    def pullback(x):
        cotangent = floats(in_cond(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_cond, (x,), tangents)[1], x)(cotangent)

    def inner_map(x):
        return jax.vmap(pullback, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def log__in_cond__vjp_of_jvp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), log, lambda x: jnp.zeros_like(log(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(positives((2, 2, 3), 1))


@accepts
def log1p__in_cond__vjp_of_vjp_x__vmap_x0__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), log1p, lambda x: jnp.zeros_like(log1p(x)), x)

    def slope(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    def inner_map(x):
        return jax.vmap(derivative, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    return mapped(positives((2, 3, 2, 3), 1))


@accepts
def logistic__in_cond__vjp_x__vmap_x2__vmap_x2():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), logistic, lambda x: jnp.zeros_like(logistic(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def inner_map(x):
        return jax.vmap(derivative, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    return mapped(floats((2, 3, 2, 3), 1))


@accepts
def rsqrt__in_cond__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), rsqrt, lambda x: jnp.zeros_like(rsqrt(x)), x)

    def inner_map(x):
        return jax.vmap(in_cond, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 2, 3, 3), 1))


@accepts
def sin__in_cond__vmap_x1__vjp_of_vjp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), sin, lambda x: jnp.zeros_like(sin(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull((floats(x.shape, 5),))

    return derivative(floats((2, 2, 3), 1))


@accepts
def sinh__in_cond__vjp_x__vmap_x0():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), sinh, lambda x: jnp.zeros_like(sinh(x)), x)

    def derivative(x):
        out, pull = jax.vjp(in_cond, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def sqrt__in_cond__vmap_x2__jvp_of_jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), sqrt, lambda x: jnp.zeros_like(sqrt(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 3, 2), 1))


@accepts
def tan__in_cond__vjp_of_jvp_x__vmap_x1():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), tan, lambda x: jnp.zeros_like(tan(x)), x)

    def slope(x):
        return jax.jvp(in_cond, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 3), 1))


@accepts
def tanh__in_cond__vmap_x0__jvp_x():
    def in_cond(x):
        return jax.lax.cond(jnp.array(True), tanh, lambda x: jnp.zeros_like(tanh(x)), x)

    def mapped(x):
        return jax.vmap(in_cond, (0,))(x)

    def derivative(x):
        return jax.jvp(mapped, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3), 1))


@accepts
def atan__in_scan__transpose_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, atan(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def cos__in_scan__vmap_x0__vmap_x0__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, cos(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def cosh__in_scan__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, cosh(x)), None, x)[1]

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
def erf__in_scan__jvp_of_jvp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, erf(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def erf_inv__in_scan__jvp_of_vjp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, erf_inv(x)), None, x)[1]

    def slope(x):
        out, pull = jax.vjp(in_scan, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def expm1__in_scan__jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, expm1(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def log__in_scan__vjp_of_jvp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, log(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(positives((2, 2, 2, 3), 1))


@accepts
def log1p__in_scan__jvp_of_jvp_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, log1p(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(positives((2, 2, 2, 3), 1))


@accepts
def logistic__in_scan__vmap_x1__vmap_x1__jvp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, logistic(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        out, pull = jax.vjp(mapped, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def rsqrt__in_scan__vjp_of_jvp_x__vmap_x2():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, rsqrt(x)), None, x)[1]

    def slope(x):
        return jax.jvp(in_scan, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(positives((2, 2, 2, 3), 1))


@accepts
def sin__in_scan__vmap_x0__vmap_x0__vjp_of_vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, sin(x)), None, x)[1]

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
def sinh__in_scan__jvp_x__vmap_x1():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, sinh(x)), None, x)[1]

    def derivative(x):
        return jax.jvp(in_scan, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def sqrt__in_scan__vmap_x2__vmap_x2__vjp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, sqrt(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(positives((2, 2, 2, 3, 3), 1))


@accepts
def tan__in_scan__transpose_x__vmap_x0():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, tan(x)), None, x)[1]

    def pullback(x):
        cotangent = floats(in_scan(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_scan, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def tanh__in_scan__vmap_x1__vmap_x1__jvp_of_jvp_x():
    def in_scan(x):
        return jax.lax.scan(lambda carry, x: (carry, tanh(x)), None, x)[1]

    def inner_map(x):
        return jax.vmap(in_scan, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def atan__in_pmap__jvp_of_vjp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(atan, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def cos__in_pmap__vmap_x0__vmap_x0__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(cos, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def cosh__in_pmap__vmap_x1__vmap_x1__vjp_x():
    def in_pmap(x):
        return jax.pmap(cosh, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (1,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 2, 3, 2, 3), 1))


@accepts
def erf__in_pmap__vjp_of_jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(erf, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def erf_inv__in_pmap__vjp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(erf_inv, in_axes=(0,))(x)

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
def expm1__in_pmap__transpose_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(expm1, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (2,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def log__in_pmap__jvp_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(log, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (1,))(x)

    return mapped(positives((2, 2, 2, 3), 1))


@accepts
def log1p__in_pmap__vjp_of_jvp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(log1p, in_axes=(0,))(x)

    def slope(x):
        return jax.jvp(in_pmap, (x,), (1 - x / 2,))[1]

    def derivative(x):
        out, pull = jax.vjp(slope, x)
        return pull(floats(out.shape, 9))

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(positives((2, 2, 2, 3), 1))


@accepts
def logistic__in_pmap__vmap_x1__vmap_x1__vjp_of_vjp_x():
    def in_pmap(x):
        return jax.pmap(logistic, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (1,))(x)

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
def rsqrt__in_pmap__jvp_x__vmap_x2():
    def in_pmap(x):
        return jax.pmap(rsqrt, in_axes=(0,))(x)

    def derivative(x):
        return jax.jvp(in_pmap, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (2,))(x)

    return mapped(positives((2, 2, 2, 3), 1))


@accepts
def sin__in_pmap__vmap_x0__vmap_x0__vjp_x():
    def in_pmap(x):
        return jax.pmap(sin, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (0,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (0,))(x)

    def derivative(x):
        out, pull = jax.vjp(mapped, x)
        return pull(floats(out.shape, 9))

    return derivative(floats((2, 3, 2, 2, 3), 1))


@accepts
def sinh__in_pmap__transpose_x__vmap_x1():
    def in_pmap(x):
        return jax.pmap(sinh, in_axes=(0,))(x)

    def pullback(x):
        cotangent = floats(in_pmap(x).shape, 9)
        return jax.linear_transpose(lambda *tangents: jax.jvp(in_pmap, (x,), tangents)[1], x)(cotangent)

    def mapped(x):
        return jax.vmap(pullback, (1,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def sqrt__in_pmap__vmap_x2__vmap_x2__jvp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(sqrt, in_axes=(0,))(x)

    def inner_map(x):
        return jax.vmap(in_pmap, (2,))(x)

    def mapped(x):
        return jax.vmap(inner_map, (2,))(x)

    def slope(x):
        return jax.jvp(mapped, (x,), (1 - x / 2,))[1]

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    return derivative(positives((2, 2, 2, 3, 3), 1))


@accepts
def tan__in_pmap__jvp_of_vjp_x__vmap_x0():
    def in_pmap(x):
        return jax.pmap(tan, in_axes=(0,))(x)

    def slope(x):
        out, pull = jax.vjp(in_pmap, x)
        return pull(1 - out / 2)

    def derivative(x):
        return jax.jvp(slope, (x,), (floats(x.shape, 5),))[1]

    def mapped(x):
        return jax.vmap(derivative, (0,))(x)

    return mapped(floats((2, 2, 2, 3), 1))


@accepts
def tanh__in_pmap__vmap_x1__vmap_x1__vjp_of_jvp_x():
    def in_pmap(x):
        return jax.pmap(tanh, in_axes=(0,))(x)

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
def atan__grad_x():
    def total(x):
        return jnp.sum(atan(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def cos__grad_x():
    def total(x):
        return jnp.sum(cos(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def cosh__grad_x():
    def total(x):
        return jnp.sum(cosh(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def erf__grad_x():
    def total(x):
        return jnp.sum(erf(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def erf_inv__grad_x():
    def total(x):
        return jnp.sum(erf_inv(x)) + jnp.sum(x)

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
def log__grad_x():
    def total(x):
        return jnp.sum(log(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(positives((2, 3), 1))


@accepts
def log1p__grad_x():
    def total(x):
        return jnp.sum(log1p(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(positives((2, 3), 1))


@accepts
def logistic__grad_x():
    def total(x):
        return jnp.sum(logistic(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def rsqrt__grad_x():
    def total(x):
        return jnp.sum(rsqrt(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(positives((2, 3), 1))


@accepts
def sin__grad_x():
    def total(x):
        return jnp.sum(sin(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def sinh__grad_x():
    def total(x):
        return jnp.sum(sinh(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(floats((2, 3), 1))


@accepts
def sqrt__grad_x():
    def total(x):
        return jnp.sum(sqrt(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    return gradient(positives((2, 3), 1))


@accepts
def tan__grad_x():
    def total(x):
        return jnp.sum(tan(x)) + jnp.sum(x)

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
def atan__in_jit():
    def in_jit(x):
        return jax.jit(atan)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def atan__grad_x__in_jit():
    def total(x):
        return jnp.sum(atan(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def cos__in_jit():
    def in_jit(x):
        return jax.jit(cos)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def cos__grad_x__in_jit():
    def total(x):
        return jnp.sum(cos(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def cosh__in_jit():
    def in_jit(x):
        return jax.jit(cosh)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def cosh__grad_x__in_jit():
    def total(x):
        return jnp.sum(cosh(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def erf__in_jit():
    def in_jit(x):
        return jax.jit(erf)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def erf__grad_x__in_jit():
    def total(x):
        return jnp.sum(erf(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def erf_inv__in_jit():
    def in_jit(x):
        return jax.jit(erf_inv)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def erf_inv__grad_x__in_jit():
    def total(x):
        return jnp.sum(erf_inv(x)) + jnp.sum(x)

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
def log__in_jit():
    def in_jit(x):
        return jax.jit(log)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def log__grad_x__in_jit():
    def total(x):
        return jnp.sum(log(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def log1p__in_jit():
    def in_jit(x):
        return jax.jit(log1p)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def log1p__grad_x__in_jit():
    def total(x):
        return jnp.sum(log1p(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def logistic__in_jit():
    def in_jit(x):
        return jax.jit(logistic)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def logistic__grad_x__in_jit():
    def total(x):
        return jnp.sum(logistic(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def rsqrt__in_jit():
    def in_jit(x):
        return jax.jit(rsqrt)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def rsqrt__grad_x__in_jit():
    def total(x):
        return jnp.sum(rsqrt(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def sin__in_jit():
    def in_jit(x):
        return jax.jit(sin)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def sin__grad_x__in_jit():
    def total(x):
        return jnp.sum(sin(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def sinh__in_jit():
    def in_jit(x):
        return jax.jit(sinh)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def sinh__grad_x__in_jit():
    def total(x):
        return jnp.sum(sinh(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def sqrt__in_jit():
    def in_jit(x):
        return jax.jit(sqrt)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def sqrt__grad_x__in_jit():
    def total(x):
        return jnp.sum(sqrt(x)) + jnp.sum(x)

    def gradient(x):
        return jax.grad(total)(x)

    def in_jit(x):
        return jax.jit(gradient)(x)

    return in_jit(positives((2, 3), 1))


@accepts
def tan__in_jit():
    def in_jit(x):
        return jax.jit(tan)(x)

    return in_jit(floats((2, 3), 1))


@accepts
def tan__grad_x__in_jit():
    def total(x):
        return jnp.sum(tan(x)) + jnp.sum(x)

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
