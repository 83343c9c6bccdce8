"""disable_jit and ensure_compile_time_eval give values where there would be tracers."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

CONVENTION = "staging"


def branching(x):
    return 2 * x if x > 0 else -x


def total(xs):
    return lax.scan(lambda c, x: (c + x, c), 0.0, xs)


@accepts(
    each={
        "run": {
            "jit": lambda f, x: jax.jit(f)(x),
            "scan": lambda f, x: lax.scan(
                lambda c, v: (f(c - v), c), x, jnp.arange(3.0), reverse=True
            ),
            "map": lambda f, x: lax.map(f, jnp.stack([x, -x])),
            "while_loop": lambda f, x: lax.while_loop(lambda c: c < 5, f, x),
            "fori_loop": lambda f, x: lax.fori_loop(0, 3, lambda i, c: f(c - i), x),
            "cond": lambda f, x: lax.cond(x > 0, f, jnp.sin, x),
            "switch": lambda f, x: lax.switch(7, [jnp.sin, f], x),
        }
    }
)
def python_may_branch(run):
    with jax.disable_jit():
        return run(branching, jnp.float32(0.75)), jax.jacrev(lambda x: run(branching, x))(0.75)


@accepts(staging=True)
def function_runs_on_every_call_and_the_cache_stays():
    calls = []
    f = jax.jit(lambda x: calls.append(1) or x + 1)
    f(1.0)
    with jax.disable_jit():
        f(1.0), f(1.0)
        with jax.disable_jit(False):
            f(1.0)
    return f(1.0), len(calls)


@accepts
def only_the_chosen_branch_runs():
    ran = []
    with jax.disable_jit():
        lax.cond(False, lambda: ran.append("true"), lambda: ran.append("false"))
    return ran


@accepts
def mapped_predicates_are_still_traced():
    def f(x):
        return lax.while_loop(
            lambda c: c < 5, lambda c: 2 * c, lax.cond(x > 0, jnp.exp, jnp.abs, x)
        )

    with jax.disable_jit():
        return jax.vmap(f)(jnp.array([1.0, -0.5]))


@rejects("scan.empty_without_jit")
def scan_over_nothing():
    with jax.disable_jit():
        total(jnp.zeros(0))


@rejects("scan.empty_without_jit")
def scan_of_no_steps():
    with jax.disable_jit():
        lax.scan(lambda c, _: (c, c), 1.0, length=0)


@accepts(fixes="scan.empty_without_jit")
def scan_over_one_row():
    with jax.disable_jit():
        return total(jnp.ones(1))


@accepts
def fori_loop_of_no_steps():
    with jax.disable_jit():
        return lax.fori_loop(3, 3, lambda i, c: c + i, jnp.ones(2))


@accepts(
    each={
        "wrap": {
            "jit": jax.jit,
            "checkpoint": jax.checkpoint,
            "grad": lambda f: jax.jit(jax.grad(f)),
        }
    }
)
def constants_are_computed_while_tracing(wrap):
    def f(x):
        with jax.ensure_compile_time_eval():
            count = int(jnp.sum(jnp.arange(3)))
            factor = branching(jax.nn.relu(jnp.sin(1.0)))
        return x**count * factor

    return wrap(f)(1.5)


@accepts(staging=True)
def traced_operands_stay_traced():
    def f(x):
        with jax.ensure_compile_time_eval():
            known, unknown = jnp.ones(2) + 1, x + 1
        staged = known + 1
        return [isinstance(v, jax.core.Tracer) for v in (known, unknown, staged)], unknown * staged

    return jax.jit(f)(1.0)


@accepts(convention="api")
def names_change_no_result():
    @jax.named_scope("outer")
    def f(x):
        with jax.named_scope("inner"):
            return jax.named_call(jnp.sin, name="sine")(x) * x

    return jax.jit(jax.vmap(jax.grad(f)))(jnp.arange(3.0))
