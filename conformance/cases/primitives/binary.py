"""Elementwise functions of several arguments: broadcasting, ties and special values."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

ARITHMETIC = {
    "add": jnp.add,
    "subtract": jnp.subtract,
    "multiply": jnp.multiply,
    "divide": jnp.divide,
    "power": jnp.power,
}
FUNCTIONS = {
    "add": jnp.add,
    "subtract": jnp.subtract,
    "multiply": jnp.multiply,
    "divide": jnp.divide,
    "power": jnp.power,
    "maximum": jnp.maximum,
    "minimum": jnp.minimum,
    "logaddexp": jnp.logaddexp,
    "arctan2": jnp.arctan2,
    "modulo": lambda x, y: x % y,
    "floor_divide": lambda x, y: x // y,
}
LAX = {
    "add": lax.add,
    "sub": lax.sub,
    "mul": lax.mul,
    "div": lax.div,
    "rem": lax.rem,
    "max": lax.max,
    "min": lax.min,
    "pow": lax.pow,
}
LINEAR = {
    "add": lambda x, y: x + y,
    "subtract": lambda x, y: x - y,
    "scale": lambda x, y: jnp.array([2.0, -3.0, 0.5]) * x + y * 4.0,
    "divide": lambda x, y: x / jnp.array([2.0, -4.0, 0.5]) - y / 8.0,
    "where": lambda x, y: jnp.where(jnp.array([True, False, False]), x, y),
}


def partials(f, x, y):
    """Each argument is differentiated alone, so that one's NaN can't hide the other's number."""
    ones = jnp.ones_like(x)
    value, pullback = jax.vjp(f, x, y)
    return {
        "value": value,
        "jvp_x": jax.jvp(lambda v: f(v, y), (x,), (ones,))[1],
        "jvp_y": jax.jvp(lambda v: f(x, v), (y,), (ones,))[1],
        "vjp": pullback(ones),
    }


@accepts(each={"f": FUNCTIONS})
def both_operands_broadcast(f):
    x, y = jnp.array([[0.75], [2.5]]), jnp.array([1.5, -0.4, 2.0])
    value, pullback = jax.vjp(f, x, y)
    weights = jnp.array([[1.0, -2.0, 0.5], [3.0, 0.25, 2.0]])
    return value, jax.jvp(f, (x, y), (x + 1.0, y * y))[1], pullback(weights)


@accepts(each={"f": FUNCTIONS})
def mapped_along_different_axes(f):
    m = jnp.array([[0.75, 2.5, 1.25], [1.5, 0.4, 2.0]])
    return (
        jax.vmap(f, (1, 0))(m, m.T[::-1]),
        jax.vmap(f, (None, 0))(m[0], m[:, 1]),
        jax.vmap(f, (1, None), 1)(m, 1.75),
    )


@accepts(each={"f": FUNCTIONS}, convention="kinks")
def ties_and_zeros(f):
    return partials(f, jnp.array([1.5, -2.0, 0.0, 0.0, 3.0]), jnp.array([1.5, -2.0, 0.0, 2.0, 0.0]))


@accepts(each={"f": FUNCTIONS}, convention="kinks")
def infinities_and_nan(f):
    x = jnp.array([-jnp.inf, -jnp.inf, 2.0, jnp.nan, 2.0])
    return partials(f, x, jnp.array([2.0, -jnp.inf, -jnp.inf, 2.0, jnp.nan]))


@accepts(quirk="Beside positive infinity, a finite x gets the slope exp(x) and not zero.")
def logaddexp_with_positive_infinity():
    return partials(jnp.logaddexp, jnp.array([jnp.inf, 2.0]), jnp.array([-1.0, jnp.inf]))


@accepts(
    each={
        "f": {
            "divide": jnp.divide,
            "power": jnp.power,
            "logaddexp": jnp.logaddexp,
            "arctan2": jnp.arctan2,
        }
    }
)
def second_derivatives(f):
    return jax.hessian(f, (0, 1))(jnp.float32(1.5), jnp.float32(0.75))


@accepts(each={"f": ARITHMETIC}, convention="complex")
def complex_operands(f):
    z, w = jnp.array([0.5 + 1.0j, -1.5 + 0.25j]), jnp.array([1.0 - 0.5j, 0.75j])
    return partials(f, z, w), jax.vjp(f, z, w.imag)[1](w)


@accepts(each={"f": LAX})
def lax_function_with_a_scalar_operand(f):
    x, y = jnp.array([0.75, 2.5, 4.25]), jnp.float32(-1.75)
    return jax.jvp(f, (x, -y), (x, y)), jax.vjp(f, x, y)[1](x), jax.vmap(f, (None, 0))(-y, x)


@accepts(each={"f": LINEAR})
def transpose_sums_over_the_broadcast(f):
    pullback = jax.linear_transpose(f, jnp.ones((2, 1)), jnp.ones(3))
    return pullback(jnp.array([[1.0, -2.0, 0.5], [3.0, 0.25, 2.0]]))


@accepts
def broadcast_against_an_empty_axis():
    value, pullback = jax.vjp(jnp.multiply, jnp.ones((2, 1)), jnp.ones(0))
    return value, pullback(value)


@accepts(each={"dtype": {"int32": jnp.int32, "float32": jnp.float32}})
def signs_of_quotients_and_remainders(dtype):
    x, y = jnp.array([7, -7, 7, -7, -6], dtype), jnp.array([2, 2, -2, -2, 3], dtype)
    return x // y, x % y, lax.div(x, y), lax.rem(x, y)


@accepts(
    quirk="Integer division by zero raises nothing and gives fixed values.",
    each={"dtype": {"int8": jnp.int8, "int32": jnp.int32, "uint32": jnp.uint32}},
)
def integer_division_by_zero(dtype):
    x, zero = jnp.array([7, 0, -7]).astype(dtype), jnp.zeros(3, dtype)
    return x // zero, x % zero, lax.div(x, zero), lax.rem(x, zero), x / zero


@accepts(convention="width")
def integers_wrap_around():
    low, byte = jnp.array([-2147483647, 2147483647]) - 1, jnp.array([127, -128], jnp.int8)
    return (
        (low + 2, low * 3, -low, jnp.abs(low), lax.div(low, -1), lax.rem(low, -1)),
        (byte + 1, byte * byte, jnp.array([0, 5], jnp.uint32) - 1),
    )


@accepts(convention="promotion")
def powers_with_integer_operands():
    n, x = jnp.array([3, 0, 2]), jnp.array([-1.5, 0.0, 0.5])
    slopes = jax.grad(lambda v: jnp.sum(v**n))(x), jax.grad(lambda v: jnp.sum(2**v))(x)
    return n**n, (-n) ** 3, 2**n, x**n, x**-n, n**x, slopes


@accepts(convention="kinks")
def negative_base():
    return partials(jnp.power, jnp.array([-2.0, -2.0, -0.5]), jnp.array([3.0, 0.5, -2.0]))


@accepts
def arctan2_in_every_quadrant():
    y, x = (
        jnp.array([1.0, 1.0, -1.0, -1.0, 0.0, -0.0]),
        jnp.array([2.0, -2.0, -2.0, 2.0, -1.0, -1.0]),
    )
    return partials(jnp.arctan2, y, x)


@accepts
def logaddexp_does_not_overflow():
    return partials(jnp.logaddexp, jnp.array([500.0, -500.0]), jnp.array([-500.0, 3.0]))


@accepts
def comparisons_with_nan():
    x, y = (
        jnp.array([1.0, 2.0, jnp.nan, jnp.inf, 0.0]),
        jnp.array([2.0, 2.0, jnp.nan, jnp.inf, -0.0]),
    )
    return x < y, x <= y, x == y, x != y, x >= y, x > y


@accepts(convention="promotion")
def comparisons_promote():
    n = jnp.array([-1, 2, 3])
    return n < 2.5, n == jnp.array([-1.0, 2.5, 3.0]), n + 0.0j == 2, jax.vmap(lambda k: k >= n)(n)


@accepts
def bitwise_and_logical_operations():
    m, n = jnp.array([12, -1, 0, 4]), jnp.array([10, 5, 0, 0])
    p, q = m > 0, n > 0
    return (
        (m & n, m | n, m ^ n, p & q, p | q, p ^ q, p & n, p + q, p * q),
        (jnp.logical_and(m, n), jnp.logical_or(m * 0.5, q), jnp.maximum(p, q)),
    )


@accepts(convention="kinks")
def clip_at_and_beyond_its_bounds():
    x, weights = jnp.array([-2.0, -1.0, 0.5, 2.0, 3.0]), jnp.array([1.0, 2.0, 4.0, 8.0, 16.0])
    value, pullback = jax.vjp(jnp.clip, x, jnp.float32(-1.0), jnp.float32(2.0))
    return value, pullback(weights), jnp.clip(x, min=0), jnp.clip(x, max=0), jnp.clip(x, 1.0, -1.0)


@accepts(each={"choose": {"where": jnp.where, "select": lax.select}})
def selection_by_a_mapped_or_shared_mask(choose):
    mask = jnp.array([[True, False, True], [False, False, True]])
    m = jnp.array([[0.75, 2.5, 1.25], [1.5, jnp.nan, 2.0]])
    return (
        jax.vmap(choose, (0, None, 1))(mask, m[0], -m.T),
        jax.vmap(choose, (None, 0, None))(mask[0], m, -m[0]),
        jax.vmap(choose, (0, None, None))(mask[:, 0], m[0], m[1]),
        jax.vjp(lambda a, b: choose(mask, a, b), m, -m)[1](m),
        jax.jvp(lambda a: choose(mask, a, m), (m,), (m,)),
    )


@accepts(convention="width", since="0.12")
def arctan2_slopes_where_a_square_would_overflow():
    scale = jnp.array([1e30, 1e-30])
    slopes = jax.vmap(jax.grad(jnp.arctan2, (0, 1)))(3.0 * scale, -4.0 * scale)
    return [slope * scale for slope in slopes]


@accepts(
    each={"f": {"add": jnp.add, "sub": jnp.subtract, "mul": jnp.multiply, "div": jnp.divide}},
    convention="complex",
)
def real_operand_beside_a_complex_one(f):
    z, x = jnp.array([1.0 + 2j, -3.0 + 0.5j]), jnp.array([[2.0], [-4.0], [0.5]])
    return [(f(*pair), jax.vjp(f, *pair)[1](f(*pair))) for pair in [(z, x), (x, z)]], f(z, 2)


@accepts(convention="kinks", since="0.12")
def real_factor_keeps_an_infinity_in_its_own_part():
    product = jax.lax.complex(jnp.inf, 1.0) * jnp.float32(2.0)
    return product.real, product.imag


@accepts
def arctan2_of_complex_numbers():
    x, y = jnp.array([1 + 1j, -0.5 + 0.25j]), jnp.array([2 + 0.5j, 1 - 1j])
    return jax.jvp(jnp.arctan2, (x, y), (y, 1j * x))
