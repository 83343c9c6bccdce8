"""A small corpus that the command's tests copy and spoil."""

import jax
from tracespec import accepts, rejects


@rejects("grad.integer_input", names=["int32"])
def integer_input():
    slope = jax.grad(lambda x: x * x)
    slope(3)


@accepts(fixes="grad.integer_input")
def float_input():
    slope = jax.grad(lambda x: x * x)
    return slope(3.0)
