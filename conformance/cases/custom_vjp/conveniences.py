"""custom_gradient and closure_convert."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

TRANSFORMS = {
    "value": lambda f: f,
    "grad": jax.grad,
    "jit_of_grad": lambda f: jax.jit(jax.grad(f)),
    "grad_of_jit": lambda f: jax.grad(jax.jit(f)),
    "second": lambda f: jax.grad(jax.grad(f)),
    "vmap_of_grad": lambda f: lambda x: jax.vmap(jax.grad(f))(jnp.stack([x, 2 * x])),
    "grad_of_vmap": lambda f: jax.grad(lambda x: jax.vmap(f)(jnp.stack([x, 2 * x])).sum()),
    "grad_of_scan": lambda f: jax.grad(lambda x: lax.fori_loop(0, 2, lambda _, v: f(v), x)),
}


@accepts(each={"transform": TRANSFORMS})
def rule_closes_over_the_forward_pass(transform):
    @jax.custom_gradient
    def f(x):
        square = x * x
        return square, lambda ct: 5 * ct * square

    return transform(f)(jnp.float32(1.5))


@accepts
def several_arguments_and_results():
    @jax.custom_gradient
    def f(x, y):
        return {"sum": x + y, "product": x * y}, lambda ct: (ct["sum"] * y, ct["product"] * x)

    return jax.jacrev(f, (0, 1))(jnp.float32(2.0), jnp.float32(3.0))


def apply_with_doubled_slopes(f, x):
    converted, captured = jax.closure_convert(f, x)
    call = jax.custom_vjp(lambda *args: converted(*args))

    def backward(args, ct):
        return jax.vjp(converted, *args)[1](2 * ct)

    call.defvjp(lambda *args: (converted(*args), args), backward)
    return call(x, *captured)


@accepts(each={"transform": TRANSFORMS})
def captured_value_gets_its_gradient_from_the_rule(transform):
    def f(w):
        return apply_with_doubled_slopes(lambda x: jnp.sin(w * x) * w, jnp.float32(0.5))

    return transform(f)(jnp.float32(1.5))


@accepts(staging=True)
def only_values_with_derivatives_become_arguments():
    table = jnp.array([1.0, 2.0, 3.0])

    def f(w, i):
        converted, captured = jax.closure_convert(lambda x: w * x + table[i], w)
        return captured, converted(w + 1, *captured)

    return jax.jit(f)(jnp.float32(2.0), 1)


@accepts
def custom_gradient_with_logs():
    @jax.custom_gradient(with_logs=True)
    def square(x):
        return x * x, lambda g: (3 * g * x, {"seen": g})

    return jax.vjp(square, jnp.array([1.0, 2.0]))[1].with_logs(jnp.array([5.0, 7.0]))


@accepts
def rules_attached_through_another_decorator():
    @jax.custom_batching.custom_vmap
    @jax.custom_jvp
    def f(x):
        return jnp.sin(x)

    f.def_vmap(lambda size, batched, x: (jnp.cos(x), True))
    f.defjvp(lambda xs, dxs: (jnp.sin(xs[0]), 5 * dxs[0]))
    x = jnp.array([1.0, 2.0])
    return jax.vmap(f)(x), jax.jvp(f, (x,), (x,))
