"""Refs as a scan's xs, in a batched while_loop, and under nested derivatives."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

STAGING = {"eager": lambda f: f, "jit": jax.jit}


def scale_rows(x, reverse):
    def step(total, row):
        row[...] = row[...] * total
        return total + row[...].sum(), row[0]

    rows = jax.new_ref(x)
    total, firsts = lax.scan(step, jnp.float32(1.0), rows, reverse=reverse)
    return total, firsts, rows[...]


def table():
    return jnp.array([[1.0, 2.0], [0.5, -1.0], [3.0, 0.25]])


@accepts(each={"reverse": {"forward": False, "reverse": True}}, staging=True)
def scan_gives_each_step_a_ref_to_its_row(reverse):
    return scale_rows(table(), reverse)


@accepts(staging=True)
def gradient_of_a_scan_over_a_ref():
    return jax.grad(lambda x: scale_rows(x, False)[2].sum())(table())


@accepts(staging=True)
def scan_reads_a_ref_from_outside_the_gradient():
    rows = jax.new_ref(table())
    return jax.grad(lambda w: lax.scan(lambda c, row: (c * row[0], None), w, rows)[0])(
        jnp.float32(2.0)
    )


def multiply_while_below(x):
    cell = jax.new_ref(x)

    def body(count):
        cell[...] = cell[...] * 10
        return count + 1

    lax.while_loop(lambda count: count < x, body, 0.0)
    return cell[...]


@accepts(each={"stage": STAGING}, staging=True)
def elements_that_are_done_stop_writing(stage):
    return jax.vmap(stage(multiply_while_below))(jnp.array([1.0, 0.0, 3.0]))


@accepts(each={"stage": STAGING})
def grad_of_jvp(stage):
    def slope(x):
        return jax.jvp(lambda v: jax.new_ref(v)[...] ** 3, (x,), (jnp.float32(1.0),))[1]

    return jax.grad(stage(slope))(jnp.float32(2.0))


@accepts(convention="indices")
def batched_index_out_of_range_writes_nothing():
    def write(x, i):
        cell = jax.new_ref(x)
        cell[i] = 9.0
        return cell[...]

    return jax.vmap(write)(jnp.zeros((3, 3)), jnp.array([1, 3, -7]))


@accepts(convention="indices")
def batched_index_out_of_range_gets_no_gradient():
    slope = jax.grad(lambda x, i: jax.new_ref(x)[i])
    return jax.vmap(slope, (None, 0))(jnp.ones(3), jnp.array([1, 3, -7]))
