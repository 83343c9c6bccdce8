"""Writes that don't fit a ref, and refs that would get a second name."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects


def store(ref, value):
    ref[...] = value
    return value


@rejects("ref.write_type", names=["float32[3]", "float32[]"])
def scalar_is_not_broadcast():
    ref = jax.new_ref(jnp.ones(3))
    ref[...] = 0.0


@rejects("ref.write_type", names=["float32", "int32"], convention="promotion")
def python_integer_is_not_converted():
    ref = jax.new_ref(jnp.ones(3))
    ref[0] = 2


@rejects("ref.write_type", names=["float32[2]", "float32[3]"])
def row_written_to_a_column_under_jit():
    def f(m):
        ref = jax.new_ref(m)
        ref[:, 0] = m[0]
        return ref[...]

    jitted = jax.jit(f)
    jitted(jnp.ones((2, 3)))


@rejects("ref.write_type", names=["float16", "float32"])
def sum_is_promoted_past_the_dtype_of_the_ref():
    ref = jax.new_ref(jnp.ones(3, jnp.float16))
    ref[...] += jnp.ones(3)


@accepts(fixes="ref.write_type")
def values_of_the_indexed_type():
    ref = jax.new_ref(jnp.ones(3, jnp.float16))
    ref[...] = jnp.zeros(3, jnp.float16)
    ref[0] = 2.0
    return ref[...]


@rejects("ref.returned", names=["jit", "float32[2]"])
def jit_returns_a_new_ref():
    jitted = jax.jit(lambda x: jax.new_ref(2.0 * x))
    jitted(jnp.ones(2))


@rejects("ref.returned", names=["jit", "state"])
def jit_returns_its_argument_in_a_dict():
    jitted = jax.jit(lambda ref: {"state": ref, "first": ref[0]})
    jitted(jax.new_ref(jnp.ones(2)))


@rejects("ref.returned", names=["scan", "float32[2]"])
def ref_as_the_carry_of_a_scan():
    lax.scan(lambda ref, i: (ref, ref[i]), jax.new_ref(jnp.ones(2)), jnp.arange(2))


@rejects("ref.returned", names=["cond", "float32[2]"])
def cond_chooses_between_refs():
    first, second = jax.new_ref(jnp.ones(2)), jax.new_ref(jnp.zeros(2))
    lax.cond(True, lambda: first, lambda: second)


@accepts(fixes="ref.returned")
def jit_returns_the_frozen_value():
    jitted = jax.jit(lambda x: jax.freeze(jax.new_ref(2.0 * x)))
    return jitted(jnp.ones(2))


def transfer(source, target):
    target[...] += source[...]


@rejects(
    "ref.passed_twice",
    names=["source", "target"],
    each={"outer": {"jit": jax.jit, "vmap": jax.vmap}},
)
def one_ref_in_two_positions(outer):
    ref = jax.new_ref(jnp.ones(2))
    transformed = outer(transfer)
    transformed(ref, ref)


@rejects("ref.passed_twice", names=["encoder", "decoder"])
def tied_leaves_of_one_argument_in_a_nested_jit():
    def f(x):
        ref = jax.new_ref(x)
        return jax.jit(lambda p: p["encoder"][0] * p["decoder"][1])(
            {"encoder": ref, "decoder": ref}
        )

    jitted = jax.jit(f)
    jitted(jnp.ones(2))


@accepts(fixes="ref.passed_twice")
def copy_in_the_second_position():
    ref = jax.new_ref(jnp.array([1.0, 3.0]))
    jitted = jax.jit(transfer)
    jitted(jax.new_ref(ref[...]), ref)
    return ref[...]


@rejects("ref.passed_and_captured", names=["target", "float32[2]"])
def jit_receives_the_ref_that_it_captures():
    ref = jax.new_ref(jnp.ones(2))
    jitted = jax.jit(lambda target: transfer(ref, target))
    jitted(ref)


@rejects("ref.passed_and_captured", names=["target", "float32[2]"])
def branch_receives_the_ref_that_it_captures():
    ref = jax.new_ref(jnp.ones(2))
    lax.cond(True, lambda target: transfer(ref, target), lambda target: None, ref)


@accepts(fixes="ref.passed_and_captured")
def ref_is_only_captured():
    ref = jax.new_ref(jnp.array([1.0, 3.0]))
    jitted = jax.jit(lambda: transfer(ref, ref))
    jitted()
    return ref[...]


@rejects("ref.batched_into_plain_ref", names=["vmap"])
def mapped_value_written_to_a_captured_ref():
    ref = jax.new_ref(jnp.zeros(()))
    batched = jax.vmap(lambda x: store(ref, x))
    batched(jnp.array([1.0, 3.0]))


@rejects("ref.batched_into_plain_ref", names=["vmap"])
def mapped_value_written_to_an_unmapped_argument_of_jit():
    ref = jax.new_ref(jnp.zeros(()))
    batched = jax.vmap(jax.jit(store), (None, 0))
    batched(ref, jnp.array([1.0, 3.0]))


@accepts(fixes="ref.batched_into_plain_ref")
def ref_is_mapped_too():
    ref = jax.new_ref(jnp.zeros(2))
    batched = jax.vmap(store)
    batched(ref, jnp.array([1.0, 3.0]))
    return ref[...]


@rejects("ref.tangent_into_plain_ref", names=["float32[]"])
def activation_logged_under_grad():
    log = jax.new_ref(jnp.zeros(()))
    gradient = jax.grad(lambda x: store(log, x * x))
    gradient(3.0)


@rejects("ref.tangent_into_plain_ref", names=["float32[]"])
def activation_logged_by_a_jit_under_jvp():
    log = jax.new_ref(jnp.zeros(()))
    jax.jvp(jax.jit(lambda x: store(log, x * x)), (3.0,), (1.0,))


@accepts(fixes="ref.tangent_into_plain_ref")
def activation_logged_through_stop_gradient():
    log = jax.new_ref(jnp.zeros(()))
    return jax.grad(lambda x: x * store(log, lax.stop_gradient(x * x)))(3.0), log[...]
