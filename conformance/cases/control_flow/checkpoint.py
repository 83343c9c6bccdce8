"""checkpoint changes what the backward pass saves, and never a value."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects


def activate(x, smooth):
    return jnp.tanh(x) if smooth else jnp.abs(x)


def block(w, x):
    return jnp.sin(w @ x) * x


def operands():
    return jnp.array([[0.5, -0.25], [0.75, 1.0]]), jnp.array([0.5, 1.25])


@rejects("checkpoint.static_argnums_out_of_range", names=["static_argnums", "2"])
def static_position_past_the_end():
    f = jax.checkpoint(activate, static_argnums=(2,))
    f(0.5, True)


@rejects("checkpoint.static_argnums_out_of_range", names=["static_argnums", "1"])
def static_argument_passed_by_keyword_under_grad():
    f = jax.checkpoint(activate, static_argnums=(1,))
    gradient = jax.grad(lambda x: f(x, smooth=True))
    gradient(0.5)


@accepts(
    fixes="checkpoint.static_argnums_out_of_range",
    each={"position": {"tuple": (1,), "integer": 1, "from_the_end": (-1,)}},
)
def static_argument_chooses_a_branch(position):
    f = jax.checkpoint(activate, static_argnums=position)
    return jax.grad(f)(-0.5, True), jax.grad(f)(-0.5, False)


@rejects("tracer.to_bool", names=["smooth"])
def arguments_are_traced_even_eagerly():
    checkpointed = jax.checkpoint(activate)
    checkpointed(0.5, True)


@accepts(fixes="tracer.to_bool")
def flag_is_captured():
    checkpointed = jax.checkpoint(lambda x: activate(x, True))
    return checkpointed(0.5)


@accepts
def trees_keywords_and_integer_results():
    @jax.checkpoint
    def f(params, *, x):
        y = block(params["w"], x)
        return y.sum(), {"largest": jnp.argmax(y), "nothing": None}

    w, x = operands()
    return jax.value_and_grad(lambda p, v: f(p, x=v), (0, 1), has_aux=True)({"w": w}, x)


@accepts
def captured_values_are_differentiated():
    return jax.grad(lambda w, x: jax.checkpoint(lambda: block(w, x))()[1], (0, 1))(*operands())


@accepts(each={"argnums": {"weights": 0, "input": 1}})
def one_argument_differentiated(argnums):
    return jax.jacrev(jax.checkpoint(block), argnums)(*operands())


@accepts
def nested_by_recursive_halving():
    def repeat(depth):
        if depth == 0:
            return lambda w, x: x + block(w, x) / 8.0
        half = repeat(depth - 1)
        return jax.checkpoint(lambda w, x: half(w, half(w, x)))

    return jax.grad(lambda w, x: repeat(2)(w, x).sum(), (0, 1))(*operands())


@accepts(
    each={"where": {"body": (jax.checkpoint, lambda f: f), "loop": (lambda f: f, jax.checkpoint)}}
)
def combined_with_a_scan(where):
    def loss(w, x):
        step = where[0](lambda h, gain: (gain * block(w, h), h[0]))
        final, firsts = lax.scan(step, x, jnp.array([1.0, 0.5, 2.0]))
        return final.sum() + firsts @ firsts

    return jax.value_and_grad(where[1](loss), (0, 1))(*operands())


@accepts
def second_derivatives():
    w, x = operands()
    f = jax.checkpoint(lambda v: block(w, v).sum())
    return jax.hessian(f)(x), jax.jacrev(jax.grad(f))(x)


@accepts
def transpose_of_a_linear_function():
    w, x = operands()
    return jax.linear_transpose(jax.checkpoint(lambda v: jnp.sin(w) @ v), x)(x)


@accepts
def unmapped_result_stays_unmapped():
    w, x = operands()
    f = jax.checkpoint(lambda m, v: (block(m, v), m.sum()))
    return jax.vmap(f, (None, 1), (1, None))(w, jnp.outer(x, jnp.array([1.0, 0.5, -1.0])))


@accepts
def custom_rules_survive_the_recomputation():
    forward = jax.custom_jvp(jnp.sin)
    forward.defjvp(lambda p, t: (forward(p[0]), 10.0 * p[0] * t[0]))
    backward = jax.custom_vjp(jnp.cos)
    backward.defvjp(lambda x: (backward(x), x), lambda x, g: (20.0 * x * g,))
    return jax.value_and_grad(jax.checkpoint(lambda x: forward(backward(forward(x)))))(0.5)


@accepts
def result_that_does_not_depend_on_the_argument():
    f = jax.checkpoint(lambda x, n: (2.0, n + 1, x))
    return f(0.5, 3), jax.grad(lambda x: f(x, 3)[0])(0.5)


@accepts
def first_argument_is_static_by_a_negative_position():
    f = jax.checkpoint(lambda smooth, x: activate(x, smooth), static_argnums=(-2,))
    return jax.grad(f, 1)(True, 0.5)
