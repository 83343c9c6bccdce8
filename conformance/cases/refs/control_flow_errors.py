"""Refs in branches and loops that can't be mapped, transposed or ordered."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


@rejects("ref.in_mapped_cond")
def mapped_branch_reads_a_ref():
    ref = jax.new_ref(2.0)
    mapped = jax.vmap(lambda x: lax.cond(x > 1, lambda: x * ref[...], lambda: x))
    mapped(X)


@accepts(fixes="ref.in_mapped_cond")
def mapped_branch_gets_the_value():
    ref = jax.new_ref(2.0)
    value = ref[...]
    mapped = jax.vmap(lambda x: lax.cond(x > 1, lambda: x * value, lambda: x))
    return mapped(X)


@rejects("ref.in_mapped_cond")
def mapped_branch_writes_a_ref():
    def clear(ref, x):
        lax.cond(x > 1, lambda: jax.ref.set(ref, (), 0.0), lambda: None)
        return ref[...]

    mapped = jax.vmap(clear)
    mapped(jax.new_ref(X), X)


@accepts(fixes="ref.in_mapped_cond")
def mapped_write_follows_the_branch():
    def clear(ref, x):
        ref[...] = lax.cond(x > 1, lambda: 0 * x, lambda: x)
        return ref[...]

    mapped = jax.vmap(clear)
    return mapped(jax.new_ref(X), X)


@rejects("ref.in_transposed_cond")
def transposed_branch_reads_a_ref():
    ref = jax.new_ref(2.0)
    pullback = jax.linear_transpose(lambda x: lax.cond(True, lambda: x * ref[...], lambda: x), X)
    pullback(X)


@accepts(fixes="ref.in_transposed_cond")
def transposed_branch_gets_the_value():
    ref = jax.new_ref(2.0)
    value = ref[...]
    pullback = jax.linear_transpose(lambda x: lax.cond(True, lambda: x * value, lambda: x), X)
    return pullback(X)


@rejects("ref.in_transposed_cond")
def transposed_switch_reads_a_ref():
    ref = jax.new_ref(X)
    pullback = jax.linear_transpose(
        lambda x: lax.switch(1, [lambda r: -x, lambda r: x * r[0]], ref), X
    )
    pullback(X)


@accepts(fixes="ref.in_transposed_cond")
def transposed_switch_gets_the_value():
    ref = jax.new_ref(X)
    pullback = jax.linear_transpose(
        lambda x: lax.switch(1, [lambda r: -x, lambda r: x * r[0]], ref[...]), X
    )
    return pullback(X)


@rejects("ref.written_in_condition_and_body", until="0.11")
def counter_bumped_in_both():
    ref = jax.new_ref(0)

    def bump(i):
        ref[...] += 1
        return i + 1

    jitted = jax.jit(lambda: lax.while_loop(lambda i: bump(i) < 3, bump, 0))
    jitted()


@accepts(fixes="ref.written_in_condition_and_body")
def counter_bumped_in_the_body():
    ref = jax.new_ref(0)

    def bump(i):
        ref[...] += 1
        return i + 1

    jitted = jax.jit(lambda: lax.while_loop(lambda i: i < 3, bump, 0))
    return jitted()


@rejects("ref.written_in_condition_and_body", until="0.11")
def two_elements_written_under_jit():
    def mark(ref, at, i):
        ref[at] = i
        return i + 1

    def f(x):
        a, b = jax.new_ref(x), jax.new_ref(x)
        lax.while_loop(lambda i: mark(a, 0, i) < 3, lambda i: mark(a, 1, i), 0.0)
        return a[...], b[...]

    jitted = jax.jit(f)
    jitted(X)


@accepts(fixes="ref.written_in_condition_and_body")
def only_the_body_writes_under_jit():
    def mark(ref, at, i):
        ref[at] = i
        return i + 1

    def f(x):
        a, b = jax.new_ref(x), jax.new_ref(x)
        lax.while_loop(lambda i: i < 2, lambda i: mark(b, 1, i), 0.0)
        return a[...], b[...]

    jitted = jax.jit(f)
    return jitted(X)


@rejects("ref.returned")
def fwd_returns_its_ref_as_the_result():
    f = jax.custom_vjp(lambda x, ref: x * ref[...])
    f.defvjp(lambda x, ref: (ref, None), lambda _, g: (g, None))
    slope = jax.grad(f)
    slope(1.0, jax.new_ref(1.0))


@accepts(fixes="ref.returned")
def fwd_reads_its_ref_for_the_result():
    f = jax.custom_vjp(lambda x, ref: x * ref[...])
    f.defvjp(lambda x, ref: (ref[...] * x, None), lambda _, g: (g, None))
    slope = jax.grad(f)
    return slope(1.0, jax.new_ref(1.0))


@accepts(since="0.12")
def condition_and_body_may_write_one_ref():
    ref = jax.new_ref(0)

    def append(digit, i):
        ref[...] = 10 * ref[...] + digit
        return i + 1

    jitted = jax.jit(lambda: lax.while_loop(lambda i: append(1, i) < 3, lambda i: append(2, i), 0))
    return jitted(), ref[...]
