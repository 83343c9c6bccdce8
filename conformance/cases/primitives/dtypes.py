"""The whole promotion table, conversions and their derivatives, and float0."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts, rejects

CONVENTION = "promotion"
X64 = {"jax_enable_x64": True}
NARROW = ["bool", "int8", "int32", "uint32", "float16", "bfloat16", "float32", "complex64"]
WIDE = ["int64", "float64", "complex128"]
SCALARS = [True, 2, 2.5, 2.5j]
OPERATIONS = {
    "add": lambda x, y: x + y,
    "divide": lambda x, y: x / y,
    "maximum": jnp.maximum,
    "where": lambda x, y: jnp.where(True, x, y),
}


def describe(x):
    return ("weak " if x.weak_type else "") + str(x.dtype)


def table(f, dtypes):
    """The result's type for every pair of arrays and Python scalars, one row to a string."""
    operands = [jnp.ones((), dtype) for dtype in dtypes] + SCALARS
    return [", ".join([describe(jax.eval_shape(f, x, y)) for y in operands]) for x in operands]


@accepts(each={"f": OPERATIONS})
def promotion_table(f):
    return table(f, NARROW)


@accepts(each={"f": OPERATIONS}, config=X64)
def promotion_table_with_64_bit_types(f):
    return table(f, NARROW + WIDE)


def unary_types(dtypes):
    operands = [jnp.ones((), dtype) for dtype in dtypes] + SCALARS
    functions = {
        "sin": jnp.sin,
        "abs": jnp.abs,
        "real": jnp.real,
        "square": jnp.square,
        "sum": jnp.sum,
        "prod": jnp.prod,
        "mean": jnp.mean,
        "var": jnp.var,
    }
    return {
        name: ", ".join([describe(jax.eval_shape(f, x)) for x in operands])
        for name, f in functions.items()
    }


@accepts
def result_types_of_functions():
    return unary_types(NARROW)


@accepts(config=X64)
def result_types_of_functions_with_64_bit_types():
    return unary_types(NARROW + WIDE)


@accepts
def questions_about_dtypes():
    dtypes = [jnp.dtype(name) for name in NARROW]
    kinds = [jnp.integer, jnp.floating, jnp.inexact]
    mixes = [(jnp.int8, 2), (jnp.int8, 2.5), (jnp.float16, jnp.bfloat16), (1, 2.5j, jnp.ones(1))]
    return (
        [[str(d) for d in dtypes if jnp.issubdtype(d, kind)] for kind in kinds],
        [str(jnp.result_type(*mix)) for mix in mixes],
        [dtypes[6] == jnp.float32, dtypes[6] == np.float32, dtypes[6] == "float32"],
    )


@accepts
def limits_of_the_float_dtypes():
    limits = [jnp.finfo(dtype) for dtype in (jnp.float16, jnp.bfloat16, jnp.float32)]
    return [
        (f.bits, 1.0 / float(f.eps), float(f.max), float(f.min), 1.0 / float(f.tiny))
        for f in limits
    ]


@accepts
def wide_dtypes_are_narrowed_when_they_are_off():
    x = jnp.ones(1)
    return jnp.ones(1, jnp.int64), x.astype(jnp.float64), jnp.complex128(2.0), x.astype(int)


@accepts
def enable_x64_lasts_for_its_block():
    double = jax.jit(lambda x: jnp.multiply(2, x))
    with jax.enable_x64():
        inside = str(double(0.1).dtype), str(jnp.arange(2).dtype)
    return inside, double(0.1), jnp.arange(2)


@accepts(config=X64)
def integers_keep_all_64_bits():
    n = jnp.array([9007199254740993, -4611686018427387905])
    return n + 2, n // 3, n % 10, n * 4, n.sum(), n.max(), n.astype(jnp.int32), n == n - 1


@accepts(each={"dtype": {"int8": jnp.int8, "int32": jnp.int32, "uint32": jnp.uint32}})
def floats_saturate_when_converted_to_integers(dtype):
    return jnp.array([-1e20, -300.5, -0.5, 200.5, 1e20, jnp.inf, jnp.nan]).astype(dtype)


@accepts
def conversions_of_signs_and_truth():
    return (
        jnp.array([-1, 5]).astype(jnp.uint32).astype(jnp.float32),
        jnp.array([jnp.nan, -0.0, 0.25]).astype(jnp.bool_),
        jnp.array([2.0j, 0.0]).astype(jnp.bool_),
        jnp.array([True, False]).astype(jnp.complex64),
    )


@accepts(
    each={
        "dtypes": {
            "narrowing": (jnp.float32, jnp.bfloat16),
            "widening": (jnp.float16, jnp.float32),
            "real_to_complex": (jnp.float32, jnp.complex64),
        }
    }
)
def conversion_is_linear(dtypes):
    def f(v):
        return lax.convert_element_type(v, dtypes[1])

    x = jnp.array([1.5, -2.25], dtypes[0])
    cotangent = jnp.sqrt(f(x) + 2.5) if dtypes[1] != jnp.complex64 else f(x) * (2.0 + 1.0j)
    return jax.jvp(f, (x,), (x,)), jax.linear_transpose(f, x)(cotangent), jax.vmap(f)(x)


@accepts
def round_trip_through_integers_stops_the_gradient():
    return jax.value_and_grad(lambda x: x * x.astype(jnp.int32))(jnp.float32(2.5))


@accepts(config=X64)
def gradients_of_mixed_widths():
    def f(single, double, z):
        return jnp.abs(single * double + z)

    return jax.grad(f, (0, 1, 2))(jnp.float32(1.5), jnp.float64(2.0), jnp.complex64(4.0j))


@accepts(each={"outer": {"eager": lambda f: f, "jit": jax.jit, "vmap": jax.vmap}})
def float0_passes_through_a_transform(outer):
    def f(x, n):
        return x * n, n + 1, x > n

    def derivatives(x, n):
        zero = np.zeros(n.shape, jax.dtypes.float0)
        return jax.jvp(f, (x, n), (x, zero))[1], jax.vjp(f, x, n)[1]((x, zero, zero))

    return outer(derivatives)(jnp.array([1.5, 4.0]), jnp.array([2, 3]))


@accepts
def float0_through_control_flow():
    def f(x, n):
        scaled = lax.cond(n[0] > 0, lambda: x * n, lambda: -x)
        return lax.scan(
            lambda c, row: ((c[0] * row[0], c[1] + row[1]), None), (x[0], n[0]), (scaled, n)
        )[0]

    x, n = jnp.array([1.5, 4.0]), jnp.array([2, 3])
    zero = np.zeros(2, jax.dtypes.float0)
    gradient = jax.grad(lambda *args: f(*args)[0], (0, 1), allow_int=True)(x, n)
    return jax.jvp(f, (x, n), (x, zero)), gradient


@rejects("array.float0_arithmetic", names=["float0"])
def update_applied_to_an_integer_leaf():
    params = {"gain": jnp.float32(2.0), "steps": jnp.int32(3)}
    derivative = jax.grad(lambda p: p["gain"] * p["steps"], allow_int=True)
    gradient = derivative(params)
    jax.tree.map(jnp.subtract, params, gradient)


@accepts(fixes="array.float0_arithmetic")
def update_skips_float0():
    params = {"gain": jnp.float32(2.0), "steps": jnp.int32(3)}
    derivative = jax.grad(lambda p: p["gain"] * p["steps"], allow_int=True)
    gradient = derivative(params)
    return jax.tree.map(lambda p, g: p if g.dtype == jax.dtypes.float0 else p - g, params, gradient)
