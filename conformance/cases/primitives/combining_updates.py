""".at[...].multiply, divide, min, max and subtract."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects

UPDATES = {
    "subtract": lambda at, v: at.subtract(v),
    "multiply": lambda at, v: at.multiply(v, unique_indices=True),
    "divide": lambda at, v: at.divide(v, unique_indices=True),
    "min": lambda at, v: at.min(v),
    "max": lambda at, v: at.max(v),
}
METHODS = {"subtract": "subtract", "multiply": "multiply", "min": "min", "max": "max"}
EXTREMES = {"min": "min", "max": "max"}


def vector():
    return jnp.array([1.0, -2.0, 3.0, 0.5])


def both_jacobians(f, *args):
    return f(*args), jax.jacfwd(f, (0, 1))(*args), jax.jacrev(f, (0, 1))(*args)


@accepts(each={"update": UPDATES, "index": {"array": [2, 0], "slice": slice(None, None, 2)}})
def value_and_derivatives(update, index):
    where = jnp.array(index) if isinstance(index, list) else index
    return both_jacobians(lambda x, v: update(x.at[where], v), vector(), jnp.array([2.0, 1.5]))


@accepts(each={"update": UPDATES})
def mapped_over_each_operand(update):
    def f(x, i, v):
        return update(x.at[i], v)

    xs, indices, vs = (
        jnp.stack([vector(), -vector()], 1),
        jnp.array([[0, 1], [3, 2]]),
        jnp.array([2.0, 0.25]),
    )
    return (
        jax.vmap(f, (1, None, None))(xs, indices[0], 0.75),
        jax.vmap(f, (None, 0, None))(vector(), indices, 0.75),
        jax.jit(jax.vmap(f, (1, 1, 0)))(xs, indices, vs),
    )


@accepts(each={"method": METHODS}, convention="indices")
def repeated_and_out_of_range(method):
    at = vector().at[jnp.array([1, 1, 9, -1])]
    values = jnp.array([4.0, -3.0, 7.0, 2.0])
    return getattr(at, method)(values), getattr(at, method)(values, mode="clip")


@accepts(each={"method": EXTREMES}, convention="kinks")
def ties_share_the_derivative(method):
    def f(x, v):
        return getattr(x.at[jnp.array([0, 0, 1, 1, 2])], method)(v)

    return both_jacobians(f, vector(), jnp.array([1.0, 1.0, 5.0, 5.0, 3.0]))


@accepts(each={"method": EXTREMES}, convention="kinks")
def tie_with_the_whole_array(method):
    return both_jacobians(lambda x, v: getattr(x.at[:], method)(v), vector(), 1.0)


@accepts(each={"method": EXTREMES}, convention="kinks")
def nan_wins(method):
    return getattr(jnp.array([jnp.nan, 1.0]).at[jnp.array([0, 1])], method)(
        jnp.array([1.0, jnp.nan])
    )


@accepts(each={"method": METHODS}, convention="promotion")
def other_dtypes(method):
    dtypes = (jnp.int8, jnp.uint32, jnp.bfloat16)
    return [getattr(jnp.arange(4, dtype=t).at[jnp.array([1, 3, 3])], method)(2) for t in dtypes]


@accepts
def second_derivative_of_a_product():
    def f(x):
        return jnp.sum(x.at[1:3].multiply(x[:2]) ** 2)

    return jax.hessian(f)(vector())


@rejects(
    "array.scatter_mul_derivative", each={"mode": {"forward": jax.jacfwd, "reverse": jax.jacrev}}
)
def derivative_in_factors_that_may_repeat(mode):
    jacobian = mode(lambda v: vector().at[jnp.array([0, 2])].multiply(v))
    jacobian(jnp.ones(2))


@accepts(fixes="array.scatter_mul_derivative")
def positions_are_promised_to_differ():
    jacobian = jax.jacrev(lambda v: vector().at[jnp.array([0, 2])].multiply(v, unique_indices=True))
    return jacobian(jnp.ones(2))


@accepts(convention="indices")
def derivative_in_the_array_needs_no_promise():
    return jax.jacrev(lambda x: x.at[jnp.array([0, 0, 2])].multiply(jnp.array([2.0, 3.0, 0.0])))(
        vector()
    )


@accepts(each={"method": {"multiply": "multiply", "subtract": "subtract"}}, convention="promotion")
def fraction_is_not_cut_down_before_it_meets_an_integer(method):
    return getattr(jnp.arange(2, 6).at[jnp.array([1, 1, 3])], method)(1.5)


def slopes_of_a_maximum(places, **options):
    def f(x, updates):
        return jnp.sum(x.at[places].max(updates, **options) * jnp.array([1.0, 2.0, 4.0]))

    return jax.grad(f, (0, 1))(jnp.array([0.0, 1.0, 2.0]), jnp.array([9.0, -1.0]))


def maximum_at_places_clipped_before():
    return slopes_of_a_maximum(jnp.array([2, 1]))


@accepts(
    deviation="JAX forgets the mode where it counts the ties, and divides by zero.",
    witness=maximum_at_places_clipped_before,
    convention="indices",
)
def gradient_of_a_maximum_at_clipped_places():
    return slopes_of_a_maximum(jnp.array([5, 1]), mode="clip")
