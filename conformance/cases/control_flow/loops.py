"""while_loop and fori_loop. Under vmap each instance stops after its own number of steps."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts


def vector():
    return jnp.array([1.5, 12.0, 3.0])


def grow(limit, gain, start):
    def step(state):
        return state[0] + 1, state[1] * gain

    return lax.while_loop(lambda state: state[1] < limit, step, (jnp.int32(0), start))


def arguments():
    return jnp.float32(10.0), jnp.float32(2.0), jnp.float32(1.5)


@accepts(each={"position": {"in_the_condition": 0, "in_the_body": 1, "carry": 2}})
def one_input_differentiated_or_mapped(position):
    args = arguments()

    def f(v):
        return grow(*args[:position], v, *args[position + 1 :])

    x = args[position]
    return (
        jax.jvp(f, (x,), (x,)),
        jax.linearize(lambda v: f(v)[1], x)[1](x),
        jax.vmap(f)(vector()),
        jax.jvp(jax.vmap(lambda v: f(v)[1]), (vector(),), (vector(),)),
    )


@accepts
def condition_is_false_at_once():
    limit, gain, _ = arguments()
    return jax.jacfwd(lambda *args: grow(limit, *args)[1], (0, 1))(gain, 2.0 * limit)


@accepts
def two_maps_with_different_trip_counts():
    inner = jax.vmap(grow, (None, None, 0))
    return jax.vmap(inner, (0, None, None), 1)(vector()[:2] * 2.0, jnp.float32(2.0), vector())


@accepts
def finished_instances_are_not_changed_by_later_steps():
    def f(x):
        return lax.while_loop(lambda v: v[0] > 0, lambda v: jnp.log(v), jnp.stack([x, x + 20.0]))

    return jax.vmap(f)(jnp.array([-1.0, 0.5, 2.0]))


@accepts
def shared_condition_keeps_the_counter_unmapped():
    def f(x):
        one = jnp.float32(1.0)
        start = jnp.int32(0), one, one
        return lax.while_loop(
            lambda s: s[0] < 3, lambda s: (s[0] + 1, s[1] * x, s[1] + s[2]), start
        )

    return jax.vmap(f, out_axes=(None, 0, 0))(vector()), jax.jacfwd(lambda x: f(x)[2])(vector()[0])


@accepts
def condition_becomes_mapped_after_two_steps():
    def f(x):
        zero = jnp.float32(0.0)
        return lax.while_loop(
            lambda s: s[0] < 5.0, lambda s: (s[1], s[1] + x, s[2] + 1.0), (zero, zero, zero)
        )

    return jax.vmap(f)(vector())


@accepts
def batch_of_size_zero():
    return jax.vmap(grow, (None, None, 0))(*arguments()[:2], jnp.zeros(0))


@accepts
def second_derivative_in_forward_mode():
    def root(a):
        return lax.while_loop(lambda x: jnp.abs(x * x - a) > 0.01, lambda x: (x + a / x) / 2.0, a)

    return jax.vmap(jax.jacfwd(jax.jacfwd(root)))(vector())


@accepts
def gradient_beside_a_loop_that_is_not_differentiated():
    def f(x):
        steps, _ = grow(10.0, 2.0, lax.stop_gradient(x))
        return x**steps

    return jax.vmap(jax.grad(f))(vector())


@accepts
def gradient_through_a_loop_whose_differentiated_result_is_unused():
    return jax.grad(lambda limit: limit * grow(limit, *arguments()[1:])[1])(jnp.float32(10.0))


@accepts
def gradient_inside_the_body():
    def descend(w):
        slope = jax.grad(lambda v: (v - 1.0) ** 2)
        return lax.while_loop(lambda v: slope(v) > 0.5, lambda v: v - 0.25 * slope(v), w)

    return jax.jit(jax.vmap(descend))(vector())


@accepts
def nested_loops_with_a_branch():
    def collatz_steps(n):
        def step(state):
            return lax.cond(
                state[0] % 2 == 0, lambda k: k // 2, lambda k: 3 * k + 1, state[0]
            ), state[1] + 1

        return lax.while_loop(lambda state: state[0] != 1, step, (n, jnp.int32(0)))[1]

    def total(upper):
        return lax.fori_loop(jnp.int32(1), upper, lambda n, c: c + collatz_steps(n), jnp.int32(0))

    return jax.vmap(total)(jnp.array([1, 4, 8]))


@accepts(staging=True, convention="promotion")
def python_number_as_the_carry_takes_the_dtype_of_the_body():
    half = jnp.float16(1.5)
    return lax.while_loop(lambda s: s[0] < 4, lambda s: (s[0] + half, s[1] + 1), (0, 0))


def horner(lower, upper, x):
    return lax.fori_loop(lower, upper, lambda i, total: total * x + i, jnp.float32(1.0))


@accepts(
    each={"bounds": {"offset": (2, 5), "negative": (-2, 1), "empty": (3, 3), "reversed": (3, 1)}}
)
def fori_loop_with_static_and_traced_bounds(bounds):
    x = jnp.float32(1.5)
    return jax.value_and_grad(horner, 2)(*bounds, x), jax.jit(jax.jacfwd(horner, 2))(*bounds, x)


@accepts
def fori_loop_with_mapped_bounds():
    return jax.vmap(horner)(jnp.array([0, 2, 4]), jnp.array([3, 3, 1]), vector())


@accepts
def fori_loop_with_concrete_array_bounds_has_a_gradient():
    return jax.grad(horner, 2)(jnp.int32(1), jnp.int32(4), jnp.float32(1.5))


@accepts(staging=True, convention="promotion")
def counter_has_the_dtype_of_traced_bounds():
    last = jax.jit(lambda lower, upper: lax.fori_loop(lower, upper, lambda i, c: i, jnp.int8(0)))
    return last(jnp.int8(1), jnp.int8(4))
