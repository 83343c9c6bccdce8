"""Elementwise functions of one argument: values and derivatives, at ordinary and special points."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

X64 = {"jax_enable_x64": True}

# Defined and differentiable on complex numbers too.
HOLOMORPHIC = {
    "negative": jnp.negative,
    "square": jnp.square,
    "cube": lambda x: x**3,
    "inverse_square": lambda x: x**-2,
    "sqrt": jnp.sqrt,
    "rsqrt": lax.rsqrt,
    "exp": jnp.exp,
    "expm1": jnp.expm1,
    "log": jnp.log,
    "log1p": jnp.log1p,
    "sin": jnp.sin,
    "cos": jnp.cos,
    "tan": jnp.tan,
    "sinh": jnp.sinh,
    "cosh": jnp.cosh,
    "tanh": jnp.tanh,
    "arctan": jnp.arctan,
}
PIECEWISE = {
    "abs": jnp.abs,
    "sign": jnp.sign,
    "floor": jnp.floor,
    "ceil": jnp.ceil,
    "round": jnp.round,
    "nan_to_num": lambda x: jnp.nan_to_num(x, nan=2.0, posinf=3.0, neginf=-4.0),
}
PARTS = {"abs": jnp.abs, "real": jnp.real, "imag": jnp.imag, "conj": jnp.conj}


def both_modes(f, x, weights):
    value, pullback = jax.vjp(f, x)
    return {"value": value, "jvp": jax.jvp(f, (x,), (weights,))[1], "vjp": pullback(weights)[0]}


def up_to_second_order(f):
    x, weights = jnp.array([0.25, 0.75, 1.125]), jnp.array([2.0, -1.0, 0.5])
    return both_modes(f, x, weights), jax.vmap(jax.grad(jax.grad(f)))(x)


def at_special_points(f):
    x = jnp.array([0.0, -1.0, jnp.inf, -jnp.inf, jnp.nan])
    return both_modes(f, x, jnp.full(5, 2.0, jnp.float32))


@accepts(each={"f": HOLOMORPHIC})
def first_and_second_derivatives(f):
    return up_to_second_order(f)


@accepts(each={"f": HOLOMORPHIC}, convention="kinks")
def zero_infinities_and_nan(f):
    return at_special_points(f)


@accepts(each={"f": HOLOMORPHIC}, convention="complex")
def complex_argument(f):
    z = jnp.array([0.5 + 0.25j, -0.75 + 0.5j, -0.25 - 0.75j])
    return both_modes(f, z, jnp.array([1.0, 2.0j, 0.5 - 1.0j]))


@accepts
def error_function():
    return up_to_second_order(lax.erf), at_special_points(lax.erf)


@accepts(each={"f": PIECEWISE}, convention="kinks")
def piecewise_function_at_its_breaks(f):
    x = jnp.array([-2.5, -1.0, -0.5, 0.0, 0.5, 1.5, 2.25, jnp.inf, -jnp.inf, jnp.nan])
    return both_modes(f, x, jnp.arange(1.0, 11.0))


@accepts(each={"f": PARTS}, convention="complex")
def function_that_is_not_holomorphic(f):
    results = []
    for x in (jnp.array([3.0 - 4.0j, -2.0j, 0.0]), jnp.array([3.0, -2.0, 0.0])):
        value, pullback = jax.vjp(f, x)
        results.append((jax.jvp(f, (x,), (x * x + 1.0,)), pullback(value + 1.0), jax.vmap(f)(x)))
    return results


@accepts(
    each={"f": {"real": jnp.real, "imag": jnp.imag, "conj": jnp.conj, "neg": lax.neg}},
    convention="complex",
)
def transpose_over_the_complex_numbers(f):
    z = jnp.array([3.0 - 4.0j, 1.0 + 2.0j])
    return jax.linear_transpose(f, z)(f(z * z))


@accepts(convention="kinks")
def branch_cuts_follow_the_sign_of_the_imaginary_part():
    z = jnp.array([-4.0 + 0.001j, -4.0 - 0.001j, -4.0])
    return jnp.sqrt(z), jnp.log(z), z**0.5, jnp.sign(z + 3.0j)


@accepts(convention="kinks")
def sign_of_zero_is_kept():
    x = -jnp.zeros(1)
    functions = [jnp.sqrt, jnp.sin, jnp.tanh, jnp.expm1, jnp.log1p, jnp.abs, jnp.sign, jnp.negative]
    return [1.0 / f(x) for f in functions], 1.0 / jnp.ceil(x - 0.5), 1.0 / jnp.round(x - 0.25)


@accepts(convention="width")
def small_arguments_keep_their_precision():
    x = jnp.array([1e-10, -3e-6])
    return [f(x) / x for f in (jnp.expm1, jnp.log1p, jnp.sinh, jnp.tanh, jnp.arctan, lax.erf)]


@accepts(convention="width")
def large_arguments_saturate_or_overflow():
    x = jnp.array([-200.0, 30.0, 200.0])
    return [both_modes(f, x, jnp.ones(3)) for f in (jnp.exp, jnp.tanh, jnp.cosh, lax.erf)]


@accepts(convention="width")
def large_angles_are_reduced_exactly():
    x = jnp.array([1000.0, -123456.0, 3e7])
    return jnp.sin(x), jnp.cos(x)


@accepts(convention="width")
def magnitude_of_a_large_complex_number_does_not_overflow():
    return jnp.abs(jnp.array([3e30 + 4e30j]))


@accepts
def empty_array():
    return [both_modes(f, jnp.zeros((0, 2)), jnp.zeros((0, 2))) for f in (jnp.log, jnp.abs)]


@accepts(config=X64)
def double_precision():
    x = jnp.array([0.25, 1.125])
    return {name: jax.jvp(f, (x,), (x,)) for name, f in HOLOMORPHIC.items()}, lax.erf(x)


@accepts(each={"dtype": {"float16": jnp.float16, "bfloat16": jnp.bfloat16}})
def half_precision(dtype):
    x = jnp.array([0.25, 0.75], dtype)
    return [both_modes(f, x, x) for f in (jnp.exp, jnp.log, jnp.tanh, jnp.sqrt)]


@accepts(convention="promotion")
def integers_and_booleans():
    n = jnp.array([4, -3, 0])
    exact = [
        f(n) for f in (jnp.abs, jnp.sign, jnp.square, jnp.floor, jnp.round, jnp.real, jnp.imag)
    ]
    return exact, jnp.sqrt(n), jnp.cos(n > 0), ~n, ~(n > 0), jnp.logical_not(n), jnp.isnan(n)


@accepts(convention="width")
def classification():
    x = jnp.array([1.0, jnp.inf, -jnp.inf, jnp.nan])
    return jnp.isnan(x), jnp.isfinite(x), jnp.nan_to_num(x), jax.vmap(jnp.isfinite)(x + 1.0j)


@accepts
def rounding_to_decimals():
    x = jnp.array([1.2345, -17.891, 250.0])
    return jnp.round(x, 2), jnp.round(x, -1)


@accepts
def lax_spellings():
    x = jnp.array([0.25, 1.125])
    functions = [lax.neg, lax.sqrt, lax.exp, lax.log, lax.sin, lax.cos, lax.tanh]
    return [jax.jvp(f, (x,), (x,)) for f in functions]


@accepts(
    each={"n": {"minus_one": -1, "zero": 0, "one": 1, "two": 2, "five": 5}}, convention="kinks"
)
def integer_power_at_zero_and_below(n):
    x = jnp.array([0.0, -1.5, jnp.nan])
    return both_modes(lambda v: lax.integer_pow(v, n), x, jnp.array([2.0, -1.0, 0.5]))
