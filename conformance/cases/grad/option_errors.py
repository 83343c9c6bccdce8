"""Options that the derivatives no longer have, and dtypes that have no derivative."""

from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
import numpy as np
from jax.experimental.hijax import HiType, ShapedArray, register_hitype
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


def total(x):
    return jnp.sum(x * x)


@dataclass(frozen=True)
class Box:
    contents: Any


@dataclass(frozen=True)
class BoxType(HiType):
    def lo_ty(self):
        return [ShapedArray((), jnp.float32)]

    def lower_val(self, box):
        return [box.contents]

    def raise_val(self, contents):
        return Box(contents)

    def to_tangent_aval(self):
        return self


register_hitype(Box, lambda box: BoxType())


@rejects("grad.reduce_axes")
def grad_with_reduce_axes():
    slope = jax.grad(total, reduce_axes=("i",))
    slope(X)


@accepts(fixes="grad.reduce_axes")
def grad_without_reduce_axes():
    slope = jax.grad(total)
    return slope(X)


@rejects("grad.reduce_axes")
def value_and_grad_with_reduce_axes():
    both = jax.value_and_grad(total, reduce_axes=("i",))
    both(X)


@accepts(fixes="grad.reduce_axes")
def value_and_grad_without_reduce_axes():
    both = jax.value_and_grad(total)
    return both(X)


@rejects("grad.reduce_axes")
def vjp_with_reduce_axes():
    _, pullback = jax.vjp(total, X, reduce_axes=("i",))
    pullback(1.0)


@accepts(fixes="grad.reduce_axes")
def vjp_without_reduce_axes():
    _, pullback = jax.vjp(total, X)
    return pullback(1.0)


@rejects("grad.reduce_axes")
def linear_transpose_with_reduce_axes():
    pullback = jax.linear_transpose(jnp.sum, X, reduce_axes=("i",))
    pullback(1.0)


@accepts(fixes="grad.reduce_axes")
def linear_transpose_without_reduce_axes():
    pullback = jax.linear_transpose(jnp.sum, X)
    return pullback(1.0)


@rejects("grad.output_not_array")
def output_is_a_hijax_value():
    slope = jax.grad(lambda x: Box(jnp.array(1.0)))
    slope(1.0)


@accepts(fixes="grad.output_not_array")
def output_is_beside_a_hijax_value():
    slope = jax.grad(lambda x: x * x)
    return slope(1.0)


@rejects("grad.input_not_numeric")
def grad_of_float0():
    slope = jax.grad(lambda x: 1.0, allow_int=True)
    slope(np.zeros(2, jax.dtypes.float0))


@accepts(fixes="grad.input_not_numeric")
def grad_of_float():
    slope = jax.grad(lambda x: 1.0, allow_int=True)
    return slope(np.zeros(2, np.float32))


@rejects("grad.input_not_numeric")
def jacrev_of_float0():
    jacobian = jax.jacrev(lambda x, y: 2 * y, argnums=0)
    jacobian(np.zeros(2, jax.dtypes.float0), X)


@accepts(fixes="grad.input_not_numeric")
def jacrev_of_float():
    jacobian = jax.jacrev(lambda x, y: 2 * y, argnums=1)
    return jacobian(np.zeros(2, jax.dtypes.float0), X)


@rejects("grad.key_dtype")
def jacrev_returns_a_key():
    key = jax.random.key(0)
    jacobian = jax.grad(lambda x: key)
    jacobian(1.0)


@accepts(fixes="grad.key_dtype")
def jacrev_returns_a_key_as_aux():
    key = jax.random.key(0)
    jacobian = jax.grad(lambda x: (x * x, key), has_aux=True)
    return jacobian(1.0)[0]


@rejects("grad.key_dtype")
def jacfwd_of_a_key():
    jacobian = jax.jacfwd(lambda key, x: 2 * x, argnums=0)
    jacobian(jax.random.key(0), X)


@accepts(fixes="grad.key_dtype")
def jacfwd_beside_a_key():
    jacobian = jax.jacfwd(lambda key, x: 2 * x, argnums=1)
    return jacobian(jax.random.key(0), X)
