"""Reductions over any axes, with ties, NaN, empty axes and complex inputs."""

import jax
import jax.numpy as jnp
from tracespec import accepts

REDUCTIONS = {
    "sum": jnp.sum,
    "mean": jnp.mean,
    "prod": jnp.prod,
    "max": jnp.max,
    "min": jnp.min,
    "var": jnp.var,
    "std": jnp.std,
}
WITH_AN_IDENTITY = {"sum": jnp.sum, "mean": jnp.mean, "prod": jnp.prod, "var": jnp.var}
LINEAR = {"sum": jnp.sum, "mean": jnp.mean, "cumsum": jnp.cumsum}
SEARCHES = {"argmax": jnp.argmax, "argmin": jnp.argmin}


def cube():
    return (jnp.arange(12.0) * 5 % 13 - 3.5).reshape(2, 3, 2) / 4.0


def both_modes(f, x):
    value, pullback = jax.vjp(f, x)
    tangent = jnp.arange(1.0, x.size + 1).reshape(x.shape).astype(x.dtype)
    cotangent = jnp.arange(2.0, value.size + 2).reshape(value.shape).astype(value.dtype)
    return {"value": value, "jvp": jax.jvp(f, (x,), (tangent,))[1], "vjp": pullback(cotangent)[0]}


@accepts(
    each={
        "f": REDUCTIONS,
        "options": {"middle": {"axis": -2}, "outer_kept": {"axis": (2, 0), "keepdims": True}},
    }
)
def over_some_axes(f, options):
    return both_modes(lambda x: f(x, **options), cube())


@accepts(each={"f": REDUCTIONS})
def mapped_before_between_and_after_the_reduced_axes(f):
    return jax.vmap(f, 1)(cube()), [jax.vmap(lambda m: f(m, axis=0), a)(cube()) for a in (0, 2)]


@accepts(each={"f": REDUCTIONS}, convention="kinks")
def ties_zeros_infinities_and_nan(f):
    rows = [
        [2.0, 2.0, 2.0],
        [0.0, 3.0, 3.0],
        [0.0, 0.0, 5.0],
        [1.0, jnp.inf, 2.0],
        [1.0, jnp.nan, 2.0],
    ]
    return both_modes(lambda m: f(m, axis=1), jnp.array(rows))


@accepts(each={"f": WITH_AN_IDENTITY})
def over_an_empty_axis(f):
    value, pullback = jax.vjp(lambda m: f(m, axis=1), jnp.zeros((2, 0)))
    return value, pullback(jnp.ones(2)), f(jnp.zeros((2, 0)), axis=0)


@accepts(each={"f": WITH_AN_IDENTITY}, convention="complex")
def complex_input(f):
    return both_modes(f, jnp.array([0.5 + 1.0j, -1.5 + 0.25j, 2.0j]))


@accepts(each={"f": REDUCTIONS}, convention="promotion")
def integers_scalars_and_no_axes(f):
    n = jnp.array([[3, -1], [4, 7]])
    return f(n, axis=0), f(n > 0), f(jnp.float32(2.5)), f(n, axis=())


@accepts(
    each={"f": {"prod": jnp.prod, "std": jnp.std, "max": lambda v: jnp.max(v) ** 2}},
    convention="kinks",
)
def hessian_with_a_zero_and_a_tie(f):
    return jax.hessian(f)(jnp.array([2.0, 0.0, -1.5, 2.0]))


@accepts(each={"f": LINEAR})
def transposed(f):
    def reduce(x):
        return f(x, axis=1)

    return jax.linear_transpose(reduce, cube())(reduce(cube()))


@accepts
def variance_with_fewer_degrees_of_freedom():
    x = jnp.array([2.0, 0.5, -1.5])
    return both_modes(lambda v: jnp.var(v, ddof=1), x), jnp.std(x, ddof=2), jnp.var(x[:1], ddof=1)


@accepts
def variance_is_taken_about_the_mean():
    return jnp.var(jnp.array([4096.0, 4097.0, 4099.0, 4100.0]))


@accepts
def masks_and_initial_values():
    m, mask = cube()[0], jnp.array([[True, False], [False, False], [True, False]])
    return (
        both_modes(lambda v: jnp.sum(v, axis=0, where=mask), m),
        both_modes(lambda v: jnp.max(v, axis=1, where=mask, initial=-2.0), m),
        jnp.mean(m, where=mask),
        jnp.min(jnp.zeros(0), initial=3.0),
    )


@accepts(convention="promotion")
def dtype_of_the_accumulator():
    n = jnp.array([100, 100, 100], jnp.int8)
    return n.sum(), n.sum(dtype=jnp.int8), n.sum(dtype=jnp.float32), jnp.cumsum(n), jnp.prod(n)


@accepts(each={"dtype": {"float16": jnp.float16, "bfloat16": jnp.bfloat16}}, convention="width")
def half_precision_is_accumulated_in_single(dtype):
    ones = jnp.ones(4096, dtype)
    return ones.sum(), (100.0 * ones).mean()


@accepts(convention="width")
def long_sum_keeps_its_precision():
    return jnp.full(100000, 0.1, jnp.float32).sum()


@accepts(each={"axis": {"flattened": None, "first": 0, "middle": -2}})
def cumulative_sum(axis):
    def f(x):
        return jnp.cumsum(x, axis=axis)

    return both_modes(f, cube()), jax.vmap(f, 2)(cube())


@accepts(convention="kinks")
def cumulative_sum_of_special_values():
    special = jnp.array([1.0, jnp.inf, 2.0, -jnp.inf, 3.0])
    others = jnp.zeros((2, 0)), jnp.array([True, False, True]), jnp.array([1.0j, 2.0])
    return both_modes(jnp.cumsum, special), [jnp.cumsum(x, axis=-1) for x in others]


@accepts(each={"f": SEARCHES}, convention="kinks")
def search_takes_the_first_tie_and_the_first_nan(f):
    rows = [[1.0, 3.0, 3.0], [2.0, 0.0, 0.0], [1.0, jnp.nan, jnp.nan], [-jnp.inf] * 3]
    return f(jnp.array(rows), axis=1), f(jnp.array([[True, False], [False, True]]), axis=0)


@accepts(each={"f": SEARCHES})
def search_along_any_axis(f):
    return f(cube()), f(cube(), axis=-2, keepdims=True), jax.vmap(f, 1)(cube())


@accepts(each={"f": SEARCHES}, convention="integers")
def search_result_has_no_derivative(f):
    x = jnp.array([2.0, 0.5, 3.0])
    return jax.jvp(f, (x,), (x,)), jax.grad(lambda v: v[f(v)] ** 2)(x)


@accepts(each={"f": {"any": jnp.any, "all": jnp.all}})
def truth_of_numbers_and_of_nothing(f):
    m = jnp.array([[0.0, jnp.nan], [0.0, 0.0], [2.0, -1.0]])
    return f(m), f(m, axis=1, keepdims=True), jax.vmap(f, 1)(m), f(jnp.zeros((2, 0)), axis=1)


@accepts
def closeness_and_equality():
    x, nan = jnp.array([1.0, 100.0, jnp.inf]), jnp.array([jnp.nan])
    return (
        [jnp.allclose(x, x * 1.000001), jnp.allclose(x, x * 1.001), jnp.allclose(x, -x)],
        [jnp.allclose(x, x * 1.001, rtol=0.01), jnp.allclose(x, x + 0.1, atol=0.2)],
        [jnp.allclose(nan, nan), jnp.allclose(nan, nan, equal_nan=True)],
        [jnp.array_equal(x, x), jnp.array_equal(x, x[None]), jnp.array_equal(nan, nan)],
    )
