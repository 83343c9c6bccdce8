"""Ten operations under `grad`, one at a time. The smallest library can run these."""

import jax
import jax.numpy as jnp
from tracespec import accepts

UNARY = {
    "negative": lambda x: -x,
    "sin": jnp.sin,
    "cos": jnp.cos,
    "exp": jnp.exp,
    "log": jnp.log,
}
BINARY = {
    "add": lambda x, y: x + y,
    "subtract": lambda x, y: x - y,
    "multiply": lambda x, y: x * y,
    "divide": lambda x, y: x / y,
}
SIDES = {"left": 0, "right": 1}


@accepts(each={"f": UNARY})
def value_of_one_operand(f):
    return f(jnp.array([0.25, 0.75, 1.5]))


@accepts(each={"f": UNARY})
def slope(f):
    return jax.grad(f)(jnp.array(0.75))


@accepts(each={"f": UNARY})
def second_derivative(f):
    return jax.grad(jax.grad(f))(jnp.array(0.75))


@accepts(each={"f": UNARY})
def each_element_has_its_own_slope(f):
    weights = jnp.array([2.0, -1.0, 0.5])
    return jax.grad(lambda x: jnp.sum(weights * f(x)))(jnp.array([0.25, 0.75, 1.5]))


@accepts(each={"f": UNARY})
def chain_rule_takes_the_slope_at_the_inner_value(f):
    return jax.grad(lambda x: f(x * x * x))(jnp.array(1.25))


@accepts(each={"f": BINARY})
def value_of_two_operands(f):
    return f(jnp.array([1.5, -2.0, 3.0]), jnp.array([0.5, 4.0, -1.25]))


@accepts(each={"f": BINARY, "side": SIDES})
def slope_for_one_operand(f, side):
    return jax.grad(f, side)(jnp.array(1.5), jnp.array(-4.0))


@accepts(each={"f": BINARY})
def one_variable_in_both_operands(f):
    return jax.grad(lambda x: f(jnp.sin(x), x))(jnp.array(1.5))


@accepts(each={"f": BINARY})
def python_number_on_the_left(f):
    return jax.grad(lambda x: f(3.0, x) * x)(jnp.array(1.5))


@accepts(each={"f": BINARY})
def python_number_on_the_right(f):
    return jax.grad(lambda x: f(x, 3.0) * x)(jnp.array(1.5))


@accepts(each={"f": BINARY, "side": SIDES})
def scalar_against_a_vector(f, side):
    def total(x, y):
        return jnp.sum(jnp.sin(f(x, y)))

    return jax.grad(total, side)(jnp.array(1.5), jnp.array([0.5, 4.0, -1.25]))


@accepts(each={"f": BINARY, "side": SIDES})
def column_against_a_row(f, side):
    def total(x, y):
        return jnp.sum(jnp.sin(f(x, y)))

    return jax.grad(total, side)(jnp.array([[1.5], [-2.0]]), jnp.array([0.5, 4.0, -1.25]))


@accepts(each={"f": BINARY})
def mixed_second_derivative(f):
    slope_for_x = jax.grad(lambda x, y: jnp.sin(f(x, y)))
    return jax.grad(slope_for_x, 1)(jnp.array(1.5), jnp.array(-4.0))


@accepts
def sum_of_a_matrix():
    return jnp.sum(jnp.array([[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]))


@accepts
def sum_gives_each_element_the_slope():
    return jax.grad(lambda x: 3.0 * jnp.sum(x))(jnp.array([[1.0, 2.0, 4.0], [8.0, 16.0, 32.0]]))


@accepts
def sum_of_a_scalar():
    return jax.grad(lambda x: jnp.sum(x * x))(jnp.array(3.0))


@accepts
def sum_is_used_by_each_element():
    return jax.grad(lambda x: jnp.sum(jnp.sin(x / jnp.sum(x))))(jnp.array([1.0, 2.0, 5.0]))
