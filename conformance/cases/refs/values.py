"""Reads and writes of refs, in order, under each transform."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

STAGING = {"eager": lambda f: f, "jit": jax.jit}

# Each makes an index into a matrix of shape (3, 3).
INDICES = {
    "row": lambda: -1,
    "element": lambda: (1, 2),
    "column": lambda: (..., 1),
    "array": lambda: jnp.array([2, 0]),
    "two_arrays": lambda: (jnp.array([2, 0]), jnp.array([1, 1])),
}


def vector():
    return jnp.array([0.5, 2.0, -1.25])


@accepts(each={"stage": STAGING})
def reads_and_the_initial_value_are_copies(stage):
    def f(x):
        ref = jax.new_ref(x)
        before = ref[...]
        ref[0] = before[1]
        between = ref[:2]
        ref[1:] += between
        return x, before, between, jax.freeze(ref)

    return stage(f)(vector())


@accepts(convention="promotion")
def ref_has_a_shape_and_a_strong_dtype():
    ref = jax.new_ref(jnp.ones((2, 3), jnp.int8))
    return ref.shape, str(ref.dtype), jax.new_ref(1.5)[...]


@accepts(each={"make_index": INDICES})
def indexed_read_and_write_under_transforms(make_index):
    def f(m):
        ref, index = jax.new_ref(m), make_index()
        ref[index] = ref[index] * ref[0, 1]
        return ref[...]

    m = jnp.arange(1.0, 10.0).reshape(3, 3)
    return jax.jvp(f, (m,), (m.T,)), jax.vjp(f, m)[1](m), jax.vmap(f, 1)(jnp.stack([m, -m.T], 1))


@accepts
def strided_slices():
    ref = jax.new_ref(jnp.arange(10.0).reshape(2, 5))
    ref[:, ::2] = -ref[:, 1:4]
    return ref[1:, 1::3], ref[...]


@accepts
def traced_and_mapped_indices():
    def f(x, i):
        ref = jax.new_ref(x)
        ref[i] = 10.0 * ref[i - 1]
        return ref[...]

    indices = jnp.array([2, 0])
    return jax.jit(f)(vector(), 0), jax.vmap(f)(jnp.stack([vector(), -vector()]), indices)


@accepts(quirk="A traced scalar index of a ref is clamped, for a write too.", convention="indices")
def traced_index_out_of_range():
    def f(x, i):
        ref = jax.new_ref(x)
        ref[i] = ref[1] * ref[i]
        return ref[...]

    return jax.jit(f)(vector(), -7), jax.jit(jax.jacrev(f))(vector(), -7)


@accepts
def shared_ref_is_read_at_mapped_indices():
    ref = jax.new_ref(vector())
    return jax.vmap(lambda i: ref[i])(jnp.array([2, 2, 0]))


@accepts
def jit_sees_the_current_value_of_a_captured_ref():
    total = jax.new_ref(jnp.float32(1.0))

    @jax.jit
    def add(x):
        total[...] += x
        return total[...]

    first = add(2.0)
    total[...] = 100.0
    return first, add(2.0), total[...]


@accepts
def write_happens_although_no_result_is_used():
    @jax.jit
    def double(ref):
        ref[...] *= 2.0

    @jax.jit
    def f(ref):
        before = ref[...]
        double(ref)
        between = ref[...]
        double(ref)
        return before + between

    ref = jax.new_ref(vector())
    return f(ref), ref[...]


@accepts
def local_ref_is_fresh_on_every_call():
    @jax.jit
    def f(x):
        ref = jax.new_ref(jnp.ones(3))
        ref[0] += x
        return jax.freeze(ref)

    return f(2.0), f(3.0)


@accepts
def two_refs_made_from_one_value_are_distinct():
    @jax.jit
    def f(x):
        first, second = jax.new_ref(x), jax.new_ref(x)
        first[0] = 7.0
        return first[...], second[...]

    return f(vector())


@accepts
def ref_mapped_along_an_inner_axis():
    def f(ref, x):
        ref[0] = x
        ref[1] = ref[1] * ref[0]
        ref[2] = 7.0

    ref = jax.new_ref(jnp.arange(6.0).reshape(3, 2))
    jax.vmap(f, (1, 0))(ref, vector()[:2])
    return ref[...]


@accepts
def local_ref_of_constants_takes_mapped_values():
    def f(x):
        ref = jax.new_ref(jnp.zeros(2))
        ref[1] = x
        return ref[...]

    return jax.vmap(f)(vector()), jax.vmap(jax.jit(f))(vector())


@accepts(each={"flag": {"true": True, "false": False}})
def only_the_taken_branch_writes(flag):
    def f(x):
        ref = jax.new_ref(x)

        def square_first():
            ref[0] = ref[0] * ref[1]

        def clear_last():
            ref[2] = 0.0

        lax.cond(flag, square_first, clear_last)
        return ref[...] @ x

    return jax.jit(jax.value_and_grad(f))(vector()), jax.jvp(f, (vector(),), (vector(),))


@accepts(each={"reverse": {"forwards": False, "backwards": True}})
def scan_keeps_its_state_in_a_ref(reverse):
    def f(xs):
        state = jax.new_ref(jnp.float32(1.0))

        def step(_, x):
            old = state[...]
            state[...] = old * x + 1.0
            return None, old

        _, history = lax.scan(step, None, xs, reverse=reverse)
        return state[...] + history @ xs

    xs = vector()
    return jax.value_and_grad(f)(xs), jax.jvp(f, (xs,), (xs,)), jax.vmap(f)(jnp.stack([xs, -xs]))


def double_until_large(while_loop):
    ref = jax.new_ref(vector())

    def step(count):
        ref[...] *= 2.0
        return count + 1

    return while_loop(lambda count: (ref[0] < 3.0) & (count < 9), step, jnp.int32(0)), ref[...]


def python_loop():
    def while_loop(condition, body, carry):
        while condition(carry):
            carry = body(carry)
        return carry

    return double_until_large(while_loop)


@accepts(
    deviation="JAX's condition keeps reading the value that the ref had before the loop.",
    witness=python_loop,
)
def condition_of_a_while_loop_sees_the_writes_of_its_body():
    return jax.jit(lambda: double_until_large(lax.while_loop))()


@accepts
def body_of_a_while_loop_writes():
    ref = jax.new_ref(vector())

    def step(i):
        ref[i] *= ref[i - 1]
        return i + 1

    return lax.while_loop(lambda i: i < 3, step, jnp.int32(1)), ref[...]


@accepts
def fori_loop_fills_a_table():
    def f(x):
        table = jax.new_ref(jnp.ones(4))

        def step(i, _):
            table[i] = table[i - 1] * x + table[0]

        lax.fori_loop(1, 4, step, None)
        return jax.freeze(table)

    x = vector()[1]
    return jax.jacrev(f)(x), jax.jvp(jax.grad(lambda v: f(v)[3]), (x,), (x,))


@accepts
def fori_loop_mixes_columns():
    def f(m):
        ref = jax.new_ref(m)

        def step(i, _):
            ref[:, i] = ref[:, i - 1] * ref[1, i] + ref[:, 0]

        lax.fori_loop(1, 4, step, None)
        return jnp.sum(ref[...] ** 2)

    m = jnp.sin(jnp.arange(1.0, 37.0)).reshape(2, 18)
    return jax.jvp(jax.value_and_grad(f), (m,), (-m,)), jax.vmap(jax.grad(f))(jnp.stack([m, -m]))


@accepts
def overwritten_value_gets_no_gradient():
    def f(x, y):
        ref = jax.new_ref(x)
        first = ref[0]
        ref[:2] = jnp.stack([y, jnp.float32(3.0)])
        return first * jnp.sum(ref[...] ** 2)

    return jax.grad(f, (0, 1))(vector(), vector()[1])


@accepts
def gradient_uses_the_value_at_the_time_of_the_read():
    gain = jax.new_ref(vector())
    _, pullback = jax.vjp(jax.jit(lambda x: gain[...] * x), vector())
    gain[...] = jnp.zeros(3)
    return pullback(jnp.ones(3))


@accepts(each={"stage": STAGING})
def counter_is_advanced_once_under_grad(stage):
    calls = jax.new_ref(jnp.int32(0))

    def f(x):
        calls[...] += 1
        return x * x * calls[...]

    return [jax.grad(stage(f))(vector()[1]) for _ in range(2)], calls[...]


@accepts
def backward_rule_writes_to_a_ref_among_its_residuals():
    spy = jax.custom_vjp(lambda log, x: x)

    def backward(log, g):
        log[...] = g
        return None, g

    spy.defvjp(lambda log, x: (x, log), backward)
    log = jax.new_ref(jnp.zeros(3))
    return jax.grad(lambda x: jnp.sum(spy(log, 2.0 * x) ** 2))(vector()), log[...]


@accepts(each={"stage": STAGING})
def write_by_an_array_to_the_last_of_three_axes(stage):
    def f(x, i):
        ref = jax.new_ref(x)
        ref[:, :, i] = -x[:, :, :2]
        return ref[...]

    return stage(f)(jnp.arange(24.0).reshape(2, 3, 4), jnp.array([3, 0]))


@accepts
def mapped_write_to_the_last_of_three_axes():
    def f(x, i):
        ref = jax.new_ref(x)
        ref[:, :, i] = -x[:, :, 0]
        return ref[...]

    x = jnp.arange(24.0).reshape(2, 3, 4)
    return jax.jvp(lambda x: jax.vmap(f, (None, 0))(x, jnp.array([3, 1])), (x,), (2 * x,))


@accepts(convention="indices")
def writes_past_the_end_of_two_axes():
    def f(x, rows, columns):
        ref = jax.new_ref(x)
        ref[rows, columns] = jnp.array([-1.0, -2.0])
        return ref[...]

    return jax.jit(f)(jnp.arange(6.0).reshape(2, 3), jnp.array([5, 0]), jnp.array([0, 7]))


@accepts(convention="indices", staging=True)
def one_write_past_the_end():
    def f(x, i):
        ref = jax.new_ref(x)
        ref[i] = 9.0
        return ref[...]

    return jax.jit(f)(vector(), jnp.array(5))


@accepts
def constant_overwrites_what_had_a_tangent():
    def f(x):
        ref = jax.new_ref(x)
        ref[...] = jnp.ones(3)
        return x * ref[...]

    return jax.jvp(f, (vector(),), (vector(),)), jax.grad(lambda x: f(x).sum())(vector())
