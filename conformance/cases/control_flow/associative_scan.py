"""associative_scan, and the running maximum and minimum."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

LENGTHS = {"none": 0, "one": 1, "two": 2, "odd": 7, "even": 6}
DIRECTIONS = {"forwards": False, "backwards": True}
RUNNING = {"cummax": lambda *a: lax.cummax(*a), "cummin": lambda *a: lax.cummin(*a)}


def compose(first, second):
    """Of two maps x -> a * x + b, whose order matters."""
    return first[0] * second[0], second[0] * first[1] + second[1]


def waves(*shape):
    return jnp.sin(2.0 + 7.0 * jnp.arange(jnp.zeros(shape).size, dtype=jnp.float32)).reshape(shape)


@accepts(each={"length": LENGTHS, "reverse": DIRECTIONS})
def linear_recurrence(length, reverse):
    return lax.associative_scan(compose, (1 + waves(length), waves(length)), reverse)


@accepts(each={"axis": {"first": 0, "middle": 1, "last": -1}})
def along_each_axis(axis):
    return lax.associative_scan(jnp.add, waves(3, 2, 5), axis=axis)


@accepts
def leaves_of_other_ranks_and_dtypes():
    def combine(a, b):
        return {"product": a["product"] @ b["product"], "seen": a["seen"] | b["seen"]}

    return lax.associative_scan(combine, {"product": waves(5, 2, 2), "seen": waves(5) < 0})


@accepts
def derivatives_of_a_mapped_recurrence():
    def f(a):
        return jnp.sum(lax.associative_scan(compose, (a, jnp.cos(a)))[1] ** 2)

    return jax.jit(jax.vmap(jax.grad(f), 1))(waves(5, 2)), jax.hessian(f)(waves(3))


@accepts(each={"f": RUNNING, "reverse": DIRECTIONS})
def running_extreme(f, reverse):
    value, pullback = jax.vjp(lambda x: f(x, 1, reverse), waves(2, 5))
    return value, pullback(1 + waves(2, 5)), jax.vmap(lambda x: f(x, 0, reverse), 1)(waves(3, 2))


@accepts(each={"f": RUNNING}, convention="kinks")
def ties_share_the_gradient_pair_by_pair(f):
    return jax.jacrev(lambda x: f(x, 0, False))(jnp.ones(5))


@rejects("associative_scan.lengths_differ", each={"reverse": DIRECTIONS})
def leaves_of_two_lengths(reverse):
    lax.associative_scan(compose, (jnp.ones(3), jnp.ones(4)), reverse)


@accepts(fixes="associative_scan.lengths_differ")
def leaves_of_one_length():
    return lax.associative_scan(compose, (jnp.ones(3), jnp.ones(3)))
