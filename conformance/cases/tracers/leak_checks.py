"""checking_leaks reports a traced value that is still reachable when its transform ends."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

TRANSFORMS = {
    "jit": jax.jit,
    "grad": jax.grad,
    "vmap": jax.vmap,
    "scan": lambda f: lambda x: lax.map(f, x),
    "cond": lambda f: lambda x: lax.cond(x[0] > 0, f, jnp.sum, x),
    "checkpoint": jax.checkpoint,
}


@rejects("tracer.leak_check", names=["float32"], each={"outer": TRANSFORMS})
def value_appended_to_an_outer_list(outer):
    log = []

    def layer(x):
        log.append(jnp.tanh(x))
        return x.sum()

    transformed = outer(layer)
    with jax.checking_leaks():
        transformed(jnp.array([0.5, -1.0]))


@rejects("tracer.leak_check", names=["float32[2]"])
def value_cached_on_an_object():
    class Model:
        def __call__(self, x):
            self.hidden = jnp.tanh(x)
            return self.hidden.sum()

    model = Model()
    jitted = jax.jit(lambda x: model(x))
    with jax.checking_leaks():
        jitted(jnp.array([0.5, -1.0]))


@rejects("tracer.leak_check", names=["float32[2]"])
def value_captured_by_a_function_that_is_kept():
    hooks = []

    def layer(x):
        hooks.append(lambda: x)
        return x.sum()

    gradient = jax.grad(layer)
    with jax.checking_leaks():
        gradient(jnp.array([0.5, -1.0]))


def leak_from_linearize():
    log = []
    with jax.checking_leaks():
        jax.linearize(lambda x: log.append(jnp.tanh(x)), 0.5)


@rejects(
    "tracer.leak_check",
    names=["float32[]"],
    deviation="JAX checks every other transform for leaks, but misses those from jvp.",
    witness=leak_from_linearize,
)
def leak_from_jvp():
    log = []
    with jax.checking_leaks():
        jax.jvp(lambda x: log.append(jnp.tanh(x)), (0.5,), (1.0,))


@accepts(fixes="tracer.leak_check", each={"outer": TRANSFORMS})
def value_appended_to_a_local_list(outer):
    def layer(x):
        log = []
        log.append(jnp.tanh(x))
        return log[0].sum()

    transformed = outer(layer)
    with jax.checking_leaks():
        return transformed(jnp.array([0.5, -1.0]))


@accepts
def value_removed_before_the_transform_ends():
    stack = []

    def layer(x):
        stack.append(jnp.tanh(x))
        return stack.pop().sum()

    with jax.checking_leaks():
        return jax.jit(jax.grad(layer))(jnp.array([0.5, -1.0]))


@accepts
def only_static_facts_are_kept():
    shapes = []

    def layer(x):
        shapes.append(x.shape)
        return x.sum()

    with jax.checking_leaks():
        return jax.vmap(layer)(jnp.ones((2, 3))), shapes


@accepts
def inner_functions_may_capture_outer_values():
    def loss(w):
        total, _ = lax.scan(lambda c, x: (c * w + jax.jit(lambda: x * w)(), None), w, jnp.ones(2))
        return jax.nn.relu(total)

    with jax.checking_leaks():
        return jax.jit(jax.vmap(jax.grad(loss)))(jnp.array([0.5, 2.0]))


@accepts
def pullback_outlives_its_transform():
    with jax.checking_leaks():
        _, pullback = jax.vjp(jnp.sin, jnp.array([0.5, 2.0]))
        return pullback(jnp.array([1.0, 3.0]))


@accepts
def checking_ends_with_the_block():
    log = []
    with jax.checking_leaks():
        first = jax.jit(jnp.sin)(0.5)
    jax.jit(lambda x: log.append(x))(0.5)
    return first, len(log)
