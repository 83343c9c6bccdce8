"""Cycles that run through the reference are freed, and nothing that is alive ever is."""

import gc
import unittest
import weakref

import tracespec.jax as jax
import tracespec.jax.numpy as jnp
from tracespec.jax.experimental.hijax import HiPrim


class Probe:
    pass


def rule_that_calls_its_function(held):
    f = jax.custom_jvp(lambda x: held and x)
    f.defjvp(lambda p, t: (f(*p), t[0]))
    return f


def traced_by_its_own_function(held):
    jax.grad(jax.jit(rule_that_calls_its_function(held)))(1.0)


def rule_that_calls_the_jitted_function(held):
    f = jax.custom_jvp(lambda x: held and x)
    jitted = jax.jit(lambda x: f(x))
    outer = jax.jit(lambda x: jitted(x))
    f.defjvp(lambda p, t: (outer and jitted(*p), t[0]))
    jitted(jnp.ones(())), jax.grad(outer)(1.0)
    return outer


def pullback_that_its_rule_holds(held):
    f = jax.custom_vjp(lambda x: x)
    f.defvjp(lambda x: (f(x), None), lambda _, dy: (held and pullback and dy,))
    _, pullback = jax.vjp(f, 1.0)


def function_that_keeps_its_tracer(held):
    stash = [held]
    jax.jit(lambda x: stash.append(x))(1.0)
    jax.vmap(lambda x: stash.extend([x, x + 1]))(jnp.ones(2))


def callback_that_holds_its_caller(held):
    f = jax.jit(lambda x: jax.pure_callback(lambda y: held and f and y, x, x))
    f(jnp.ones(2))


def hiprim_that_holds_its_caller(held):
    class Identity(HiPrim):
        def __init__(self):
            self.in_avals, self.out_aval, self.params = (jax.typeof(1.0),), jax.typeof(1.0), {}
            super().__init__()

        def expand(self, x):
            return held and f and x

    prim = Identity()
    f = jax.jit(lambda x: prim(x))
    f(1.0)


def static_argument_that_holds_its_function(held):
    held.f = jax.jit(lambda x, owner: x, static_argnums=1)
    held.f(1.0, held)


class Lifetimes(unittest.TestCase):
    def test_cycles_are_freed(self):
        for make in [
            traced_by_its_own_function,
            rule_that_calls_the_jitted_function,
            pullback_that_its_rule_holds,
            function_that_keeps_its_tracer,
            callback_that_holds_its_caller,
            hiprim_that_holds_its_caller,
            static_argument_that_holds_its_function,
        ]:
            probe = Probe()
            watched = weakref.ref(probe)
            make(probe)
            del probe
            for _ in range(3):
                gc.collect()
            self.assertIsNone(watched(), make.__name__)

    def test_what_only_a_trace_holds_survives(self):
        _, pullback = jax.vjp(rule_that_calls_the_jitted_function(Probe()), 1.0)
        outer = rule_that_calls_the_jitted_function(Probe())
        for generation in 0, 1, 2:
            gc.collect(generation)
        self.assertEqual(pullback(2.0), (2.0,))
        self.assertEqual(jax.grad(jax.grad(lambda x: outer(x) * x))(1.0), 2)

    def test_collecting_at_every_allocation_changes_no_result(self):
        self.addCleanup(gc.set_threshold, *gc.get_threshold())
        gc.set_threshold(1, 1, 1000)
        for _ in range(3):
            outer = rule_that_calls_the_jitted_function(Probe())
            self.assertEqual(jax.vmap(jax.grad(outer))(jnp.ones(2)).tolist(), [1, 1])


if __name__ == "__main__":
    unittest.main()
