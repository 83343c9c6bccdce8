"""clamp, pad, cumlogsumexp, erf_inv and the shorter spellings of jax.lax."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts


def matrix():
    return jnp.array([[0.5, -1.5, 2.5], [2.0, 0.25, -0.75]])


def filled(value):
    return jnp.full((2, 3), value, jnp.float32)


def both_modes(f, *args):
    value, pullback = jax.vjp(f, *args)
    return jax.jvp(f, args, tuple(a + 1 for a in args)), pullback(jax.tree.map(jnp.cos, value))


@accepts
def clamp_passes_the_derivative_of_what_it_returns():
    return both_modes(lax.clamp, filled(-1), matrix(), filled(1))


@accepts(
    convention="kinks",
    each={"bounds": {"met": (0.5, 2.0), "equal": (0.5, 0.5), "crossed": (2.0, 0.0)}},
)
def clamp_on_its_bounds(bounds):
    return both_modes(lax.clamp, filled(bounds[0]), matrix(), filled(bounds[1]))


def slopes_through_bounds_of_full_shape():
    def f(low, high):
        return lax.clamp(low * filled(1), matrix(), high * filled(1)).sum()

    return jax.grad(f, (0, 1))(jnp.float32(-1), jnp.float32(1))


@accepts(
    deviation="JAX's rule does not broadcast the tangent of a scalar bound",
    witness=slopes_through_bounds_of_full_shape,
)
def clamp_has_slopes_in_scalar_bounds():
    def f(low, high):
        return lax.clamp(low, matrix(), high).sum()

    return jax.grad(f, (0, 1))(jnp.float32(-1), jnp.float32(1))


@accepts
def clamp_mapped_over_a_bound():
    return jax.vmap(lax.clamp, (0, None, None))(jnp.arange(2), jnp.arange(-1, 4), 2)


@accepts(
    each={
        "config": {
            "edges": [(1, 0, 0), (0, 2, 0)],
            "interior": [(0, 0, 1), (1, 0, 2)],
            "negative": [(-1, 1, 0), (-1, -2, 1)],
        }
    }
)
def pad(config):
    return both_modes(lambda x, fill: lax.pad(x, fill, config), matrix(), jnp.float32(7))


@accepts
def pad_mapped_over_the_filling():
    def f(x, fill):
        return lax.pad(x, fill, [(1, 0, 1)])

    fills = jnp.arange(3.0)
    return jax.vmap(f, (1, 0))(matrix(), fills), jax.vmap(f, (None, 0))(jnp.zeros(0), fills)


@accepts(each={"reverse": {"forwards": False, "backwards": True}})
def cumlogsumexp(reverse):
    return both_modes(lambda x: lax.cumlogsumexp(x, 1, reverse), matrix())


def running_logaddexp():
    return lax.associative_scan(jnp.logaddexp, jnp.array([-jnp.inf, -jnp.inf, 1000.0, 1000.0, 0.0]))


@accepts(
    convention="kinks",
    deviation="with jax_custom_jvp3, JAX can't compile it",
    witness=running_logaddexp,
)
def cumlogsumexp_does_not_overflow():
    return lax.cumlogsumexp(jnp.array([-jnp.inf, -jnp.inf, 1000.0, 1000.0, 0.0]))


@accepts
def erf_inv_and_two_derivatives():
    x = jnp.array([-0.9, -0.25, 0.0, 0.5])
    return jax.vmap(jax.value_and_grad(lax.erf_inv))(x), jax.vmap(jax.hessian(lax.erf_inv))(x)


@accepts(convention="kinks")
def erf_inv_at_and_past_the_ends():
    return lax.erf_inv(jnp.array([-1.0, 1.0, 1.5, jnp.nan]))


@accepts(convention="kinks")
def ties_of_round():
    return lax.round(matrix()), lax.round(matrix(), lax.RoundingMethod.TO_NEAREST_EVEN)


@accepts(
    each={
        "f": {
            "slice": lambda x: lax.slice(x, (0, 0), (2, 3), (1, 2)),
            "slice_in_dim": lambda x: lax.slice_in_dim(x, -2, None, axis=1),
            "index_in_dim": lambda x: lax.index_in_dim(x, -1, 1, keepdims=False),
            "dynamic_slice_in_dim": lambda x: lax.dynamic_slice_in_dim(x, jnp.int32(1), 2, 1),
            "dynamic_index_in_dim": lambda x: lax.dynamic_index_in_dim(x, 1, keepdims=False),
            "dynamic_update_index_in_dim": lambda x: lax.dynamic_update_index_in_dim(
                x, x[:, 0] ** 2, 2, 1
            ),
            "split": lambda x: list(lax.split(x, (1, 0, 2), 1)),
            "broadcast": lambda x: lax.broadcast(
                lax.squeeze(lax.expand_dims(x, (0, 2)), (0,)), (2,)
            ),
            "dot": lambda x: lax.dot(x, x[0]) + lax.batch_matmul(x[None], x.T[None]),
            "reciprocal": lax.reciprocal,
            "complex": lambda x: lax.imag(lax.conj(lax.complex(x, x * x)) ** 2),
            "sort_key_val": lambda x: lax.sort_key_val(x, x * x),
            "optimization_barrier": lambda x: lax.optimization_barrier((x, 2 * x)),
        }
    }
)
def spelling(f):
    return both_modes(f, matrix())


@accepts(convention="promotion")
def making_arrays():
    return (
        lax.full((2,), 1.5),
        lax.full_like(matrix(), 2, shape=(1,)),
        lax.iota(jnp.int8, 3),
        lax.broadcasted_iota(jnp.float32, (2, 2), 0),
        lax.argmax(matrix(), 1, jnp.int16),
        lax.argmin(matrix(), 0, jnp.int32),
    )


@accepts(convention="promotion")
def conjugate_of_a_real_array_is_complex():
    return lax.conj(matrix())
