"""When jit traces its function again, seen through side effects of tracing."""

from dataclasses import dataclass

import jax
import jax.numpy as jnp
import numpy as np
from tracespec import accepts

CONVENTION = "staging"


def retraces(calls, **options):
    """For each `(args, kwargs)` in turn, whether one jitted function was traced for it."""
    traces, answers = [], []

    def body(*args, **kwargs):
        traces.append(None)
        return 0.0

    jitted = jax.jit(body, **options)
    for args, kwargs in calls:
        before = len(traces)
        jitted(*args, **kwargs)
        answers.append(len(traces) > before)
    return answers


def one_argument_each(*values):
    return [((value,), {}) for value in values]


@accepts(staging=True)
def shape_and_dtype_are_in_the_key_but_values_are_not():
    return retraces(
        one_argument_each(
            jnp.ones(2), jnp.zeros(2), jnp.ones(3), jnp.ones((1, 2)), jnp.arange(2), jnp.arange(2.0)
        )
    )


@accepts(staging=True)
def weak_type_is_in_the_key():
    return retraces(one_argument_each(1.0, 2.0, jnp.array(3.0), jnp.ones(()), 1, True))


@accepts(staging=True)
def numpy_arguments_share_the_entry_of_their_canonical_type():
    return retraces(one_argument_each(jnp.ones(2), np.ones(2), np.ones(2, np.float32)))


@accepts(staging=True)
def tree_structure_is_in_the_key():
    return retraces(
        one_argument_each(
            (1.0, 2.0),
            [1.0, 2.0],
            {"a": 1.0, "b": 2.0},
            {"b": 3.0, "a": 4.0},
            {"a": 1.0, "c": 2.0},
            (1.0, 2.0, None),
        )
    )


@accepts(staging=True)
def keyword_order_is_not_in_the_key():
    return retraces([((), {"a": 1.0, "b": 2}), ((), {"b": 3, "a": 4.0}), ((1.0,), {"b": 2})])


@accepts(staging=True)
def static_arguments_are_compared_by_equality():
    @dataclass(frozen=True)
    class Options:
        depth: int

    values = ["a", "b", "a", (1, 2), (1, 2), Options(1), Options(1), Options(2), None]
    return retraces(one_argument_each(*values), static_argnums=0)


@accepts(staging=True)
def equal_static_arguments_of_different_types_are_kept_apart():
    scale = jax.jit(lambda x, factor: x * factor, static_argnums=1)
    return [scale(jnp.arange(2), factor) for factor in (1, 1.0, True)]


@accepts(staging=True)
def static_objects_without_equality_are_compared_by_identity():
    class Model:
        pass

    first, second = Model(), Model()
    return retraces(one_argument_each(first, first, second, first), static_argnums=0)


@accepts(staging=True)
def cache_belongs_to_the_function_and_not_the_wrapper():
    traces = []

    def double(x):
        traces.append("shared")
        return 2.0 * x

    for _ in range(2):
        jax.jit(double)(1.0)
    for _ in range(2):
        jax.jit(lambda x: traces.append("fresh"))(1.0)
    return traces


@accepts(staging=True)
def captured_values_are_frozen_at_each_trace():
    settings = {"gain": 2.0}
    scale = jax.jit(lambda x: settings["gain"] * x)
    first = scale(jnp.ones(1))
    settings["gain"] = 5.0
    return first, scale(jnp.ones(1)), scale(jnp.ones(2))


@accepts(staging=True)
def transforms_reuse_the_trace_of_an_inner_jit():
    traces = []

    @jax.jit
    def cube(x):
        traces.append(x.shape)
        return x * x * x

    x = jnp.array([2.0, 3.0])
    results = [
        cube(x[0]),
        jax.grad(cube)(x[0]),
        jax.vmap(cube)(x),
        jax.jvp(cube, (x[0],), (x[1],)),
        jax.jit(lambda v: cube(cube(v)))(x[0]),
    ]
    return results, traces


@accepts(staging=True)
def failed_trace_is_not_cached():
    attempts = []

    @jax.jit
    def flaky(x):
        attempts.append(None)
        if len(attempts) == 1:
            raise KeyError("first attempt")
        return 2.0 * x

    try:
        flaky(jnp.ones(2))
    except KeyError:
        pass
    return flaky(jnp.ones(2)), flaky(jnp.zeros(2)), len(attempts)


@accepts(staging=True)
def operations_on_constants_are_staged_too():
    seen = []

    def body(x):
        seen.append(isinstance(jnp.sin(1.0), jax.core.Tracer))
        return x

    jax.jit(body)(1.0)
    jax.grad(body)(1.0)
    jax.vmap(body)(jnp.ones(2))
    return seen
