"""scan and map. A carry becomes mapped or differentiated only after some steps."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

DIRECTIONS = {"forwards": False, "backwards": True}


def vector():
    return jnp.array([0.5, -1.5, 2.0, 0.75])


def recurrence(gain, start, xs, **options):
    return lax.scan(lambda c, x: (jnp.sin(gain * c) + x, c * x), start, xs, **options)


def arguments():
    return jnp.float32(0.75), jnp.float32(0.5), vector()


@accepts(each={"reverse": DIRECTIONS, "position": {"captured": 0, "carry": 1, "scanned": 2}})
def one_input_differentiated_or_mapped(reverse, position):
    args = arguments()

    def f(v):
        return recurrence(*args[:position], v, *args[position + 1 :], reverse=reverse)

    x = args[position]
    value, pullback = jax.vjp(f, x)
    return jax.jvp(f, (x,), (x,)), pullback(value), jax.vmap(f, -1)(jnp.stack([x, 2.0 * x], -1))


def delay_line(x):
    """x reaches the last slot on the third step."""
    one = jnp.float32(1.0)

    def step(slots, _):
        return (slots[0] * x, slots[0] + 1.0, slots[1] * slots[2], slots[3] + 1.0), slots[2]

    return lax.scan(step, (one, 2.0 * one, 3.0 * one, one), None, length=5)


@accepts(each={"outer": {"jacfwd": jax.jacfwd, "jacrev": jax.jacrev, "hessian": jax.hessian}})
def derivative_spreads_through_the_carry(outer):
    return outer(delay_line)(jnp.float32(0.5))


@accepts
def batch_axis_spreads_through_the_carry_but_not_to_all_of_it():
    return jax.vmap(delay_line, out_axes=((0, 0, 0, None), 1))(vector()[:2])


@accepts
def carry_is_overwritten_by_a_constant():
    def f(x):
        return lax.scan(lambda c, v: (v, c * v), x, vector())

    x = vector()[0]
    return jax.jacfwd(f)(x), jax.jacrev(f)(x), jax.vmap(f)(vector()[:2])


@accepts
def carries_swap_places():
    def f(a, b):
        return lax.scan(lambda c, _: ((c[1], c[0]), c[0] * 2.0), (a, b), None, length=3)

    a, b = vector()[:2], vector()[2:]
    return jax.jit(f)(a, b), jax.vjp(f, a, b)[1](f(a, b)), jax.vmap(f, (0, None))(a, b[0])


@accepts
def inputs_pass_straight_to_the_outputs():
    def f(gain, start, xs):
        return lax.scan(lambda c, x: (c, (x, x, c, gain, jnp.exp(gain))), start, xs)

    value, pullback = jax.vjp(f, *arguments())
    return value, pullback(value)


@accepts
def mapped_axis_of_the_carry_moves_in_the_body():
    def f(m, xs):
        return lax.scan(lambda c, x: (c.T * x + c[0], c[1]), m, xs)

    return jax.vmap(f, (2, 0), 1)(jnp.arange(12.0).reshape(2, 2, 3), jnp.arange(6.0).reshape(3, 2))


@accepts
def trees_with_integers_and_booleans():
    def f(xs):
        def step(state, row):
            better = row["value"] > state["best"]
            best = jnp.where(better, row["value"], state["best"])
            return {"best": best, "at": jnp.where(better, row["i"], state["at"])}, [better, None]

        start = {"best": xs[0] - 1.0, "at": jnp.int32(-1)}
        state, records = lax.scan(step, start, {"value": xs, "i": jnp.arange(4), "unused": None})
        return state["best"] ** 2, (state["at"], records)

    return jax.vmap(jax.value_and_grad(f, has_aux=True))(jnp.stack([vector(), -vector()]))


@accepts(staging=True)
def no_steps():
    gain, start, _ = arguments()
    value, pullback = jax.vjp(recurrence, gain, start, jnp.zeros(0))
    return value, pullback(value), lax.map(lambda row: row[:2], jnp.zeros((0, 3)))


@accepts(each={"unroll": {"three": 3, "fully": True}})
def unrolling_changes_nothing(unroll):
    return jax.jacrev(lambda *args: recurrence(*args, reverse=True, unroll=unroll)[0], 2)(
        *arguments()
    )


@accepts(each={"reverse": DIRECTIONS})
def transposed(reverse):
    def f(offset, start, xs):
        def step(c, row):
            return row[0] * c + row[1] - offset, 2.0 * c

        return lax.scan(step, start, (vector(), xs), reverse=reverse)

    return jax.linear_transpose(f, *arguments())((vector()[2], vector()))


@accepts
def linear_map_of_a_scan_is_mapped_and_transposed():
    gain, start, xs = arguments()
    _, push = jax.linearize(lambda v: recurrence(gain, start, v)[1], xs)
    return jax.vmap(push)(jnp.eye(4)), jax.linear_transpose(push, xs)(xs)


@accepts(each={"second": {"jacfwd": jax.jacfwd, "jacrev": jax.jacrev}})
def second_derivatives_in_every_input(second):
    def f(gain, start, xs):
        final, outputs = recurrence(gain, start, xs[:2])
        return final + outputs.sum()

    return second(jax.grad(f, (0, 2)), (0, 1))(*arguments())


@accepts
def inner_scan_captures_the_outer_carry():
    def f(gain, m):
        return lax.scan(lambda c, row: recurrence(c, gain, row, reverse=True), gain, m)

    m = vector().reshape(2, 2)
    value, pullback = jax.vjp(f, m[0, 0], m)
    return value, pullback(value), jax.vmap(f, (0, None))(m[0], m)


@accepts
def branch_inside_a_scan_depends_on_the_carry():
    def f(x):
        def step(c, v):
            return lax.cond(c > 0, lambda: c * v, lambda: c + v * v), None

        return lax.scan(step, x, vector())[0]

    return jax.vmap(jax.value_and_grad(f))(vector()), jax.grad(lambda x: jax.vmap(f)(x) @ x)(
        vector()
    )


@accepts
def gradient_steps_inside_a_scan_are_differentiated():
    def train(rate):
        def step(w, target):
            return w - rate * jax.grad(lambda v: (v * v - target) ** 2)(w), None

        return lax.scan(step, jnp.float32(1.0), vector())[0]

    return jax.value_and_grad(train)(jnp.float32(0.0625))


@accepts
def captured_table_is_indexed_and_the_carry_is_updated_in_place():
    def f(table):
        def step(out, i):
            return out.at[i].set(out[i - 1] * table[i] + table[0]), out

        final, history = lax.scan(step, table, jnp.array([2, 0, 2]))
        return final.sum() + history[1] @ history[2]

    return jax.jit(jax.value_and_grad(f))(vector())


@accepts(staging=True, convention="staging")
def long_scan_is_traced_once():
    traces = []

    def f(x):
        def step(c, _):
            traces.append(None)
            return c + x, None

        return lax.scan(step, x, None, length=20000)[0]

    return jax.value_and_grad(f)(jnp.float32(0.5)), len(traces)


@accepts(
    staging=True,
    each={
        "dtype": {
            "float32": jnp.float32,
            "float16": jnp.float16,
            "int8": jnp.int8,
            "complex64": jnp.complex64,
        }
    },
    convention="promotion",
)
def python_number_as_the_carry_takes_the_dtype_of_the_body(dtype):
    return lax.scan(lambda c, x: (c + x, c), 0, jnp.array([1, 2, 4]).astype(dtype))


@accepts(staging=True, convention="promotion")
def weak_carry_that_the_body_keeps_weak():
    return lax.scan(lambda c, x: ((c[0] + 1, c[1] * x), c[0]), (0, 1.0), vector())


@accepts(each={"options": {"one_by_one": {}, "in_batches": {"batch_size": 3}}})
def map_over_a_tree(options):
    def f(gain, xs):
        return lax.map(
            lambda row: {"y": gain * row[0] * row[1]}, (xs, jnp.outer(xs, xs[:2])), **options
        )

    value, pullback = jax.vjp(f, vector()[0], vector())
    return value, pullback(value)


@accepts
def collective_inside_a_scan():
    def f(xs):
        return lax.scan(lambda c, x: (c * lax.psum(x, "i"), c + x), jnp.float32(1.0), xs)

    m = vector().reshape(2, 2)
    return [mapper(f, axis_name="i")(m) for mapper in (jax.vmap, jax.pmap)]
