"""Options of jit and its contexts that make no sense, and functions that it can't take."""

import heapq

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


def total(x):
    return jnp.sum(x * x)


@rejects("array.invalid_value")
def nan_from_a_cached_primitive():
    lax.log(X)
    with jax.debug_nans(True):
        lax.log(X)
        lax.log(-X)


@accepts(fixes="array.invalid_value")
def number_from_a_cached_primitive():
    lax.log(X)
    with jax.debug_nans(True):
        lax.log(X)
        return lax.log(X)


@rejects("array.invalid_value")
def nan_inside_jit():
    jax.config.update("jax_debug_nans", True)
    jitted = jax.jit(lambda x: jnp.log(x) + 1)
    jitted(-X)


@accepts(fixes="array.invalid_value")
def number_inside_jit():
    jax.config.update("jax_debug_nans", True)
    jitted = jax.jit(lambda x: jnp.log(x) + 1)
    return jitted(X)


@rejects("array.invalid_value")
def nan_literal_returned_from_jit():
    jax.config.update("jax_debug_nans", True)
    jitted = jax.jit(lambda: jnp.nan)
    jitted()


@accepts(fixes="array.invalid_value")
def number_returned_from_jit():
    jax.config.update("jax_debug_nans", True)
    jitted = jax.jit(lambda: 1.0)
    return jitted()


@rejects("named_scope.name_type")
def scope_named_by_a_number():
    with jax.named_scope(1):
        total(X)


@accepts(fixes="named_scope.name_type")
def scope_named_by_a_string():
    with jax.named_scope("layer_1"):
        return total(X)


@rejects("named_scope.name_type")
def scope_used_as_a_bare_decorator():
    scoped = jax.named_scope(total)
    scoped(X)


@accepts(fixes="named_scope.name_type")
def scope_given_a_name():
    scoped = jax.named_scope("total")(total)
    return scoped(X)


@rejects("jit.argnames_not_strings")
def position_among_static_argnames():
    jitted = jax.jit(lambda x, n: x**n, static_argnames=[1])
    jitted(X, 2)


@accepts(fixes="jit.argnames_not_strings")
def name_among_static_argnames():
    jitted = jax.jit(lambda x, n: x**n, static_argnames=["n"])
    return jitted(X, 2)


@rejects("jit.argnames_not_strings")
def position_among_donate_argnames():
    jitted = jax.jit(lambda x: 2 * x, donate_argnames=[0])
    jitted(X + 1)


@accepts(fixes="jit.argnames_not_strings")
def name_among_donate_argnames():
    jitted = jax.jit(lambda x: 2 * x, donate_argnames=["x"])
    return jitted(X + 1)


@rejects("jit.not_plain_function")
def jit_outside_staticmethod():
    jitted = jax.jit(staticmethod(total))
    jitted(X)


@accepts(fixes="jit.not_plain_function")
def jit_inside_staticmethod():
    jitted = staticmethod(jax.jit(total))
    return jitted(X)


@rejects("jit.not_plain_function")
def generator_function():
    jitted = jax.jit(heapq.merge)
    jitted(X, X)


@accepts(fixes="jit.not_plain_function")
def function_that_returns_an_array():
    jitted = jax.jit(jnp.append)
    return jitted(X, X)


@rejects("jit.donate_argnames_without_signature")
def names_for_a_builtin():
    jitted = jax.jit(getattr, static_argnums=1, donate_argnames="object")
    jitted(X + 1, "T")


@accepts(fixes="jit.donate_argnames_without_signature")
def positions_for_a_builtin():
    jitted = jax.jit(getattr, static_argnums=1, donate_argnums=0)
    return jitted(X + 1, "T")


@rejects("jit.donate_argnames_without_signature")
def names_for_an_unreadable_callable():
    class Opaque:
        __signature__ = 0

        def __call__(self, x):
            return 2 * x

    jitted = jax.jit(Opaque(), donate_argnames="x")
    jitted(X + 1)


@accepts(fixes="jit.donate_argnames_without_signature")
def positions_for_an_unreadable_callable():
    class Opaque:
        __signature__ = 0

        def __call__(self, x):
            return 2 * x

    jitted = jax.jit(Opaque(), donate_argnums=0)
    return jitted(X + 1)


@rejects("jit.tracing_forbidden")
def loop_body_traced_anew():
    with jax.no_tracing(True):
        lax.while_loop(lambda x: x < 3, lambda x: x + 1, 0)


@accepts(fixes="jit.tracing_forbidden")
def loop_body_traced_as_usual():
    with jax.no_tracing(False):
        return lax.while_loop(lambda x: x < 3, lambda x: x + 1, 0)


@rejects("jit.tracing_forbidden")
def branch_traced_anew():
    with jax.no_tracing(True):
        lax.cond(True, lambda: X, lambda: X)


@accepts(fixes="jit.tracing_forbidden")
def branch_traced_as_usual():
    with jax.no_tracing(False):
        return lax.cond(True, lambda: X, lambda: X)
