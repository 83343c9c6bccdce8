"""Gradients, Jacobians and Hessians."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

JACOBIANS = {"jacfwd": jax.jacfwd, "jacrev": jax.jacrev}


@accepts
def argnums_decides_the_order_and_the_wrapping():
    def f(x, y, z, *, gain):
        return gain * x * y**2 * z**3

    x, y, z = jnp.array([2.0, 3.0, 0.5])
    return [jax.grad(f, argnums)(x, y, z, gain=7.0) for argnums in (1, (1,), (2, 0), -1)]


@accepts
def same_array_in_two_positions_is_two_variables():
    x = jnp.array(3.0)
    return jax.grad(lambda a, b: a * b * b, argnums=(0, 1))(x, x), jax.grad(lambda a: a * x)(x)


@accepts
def gradient_of_a_python_float_and_of_a_constant_function():
    return (
        jax.grad(lambda x: x * x)(3.0),
        jax.grad(lambda x: x * jnp.ones(()))(3.0),
        jax.value_and_grad(lambda x: 2.0)(jnp.ones(2)),
    )


@accepts
def aux_is_differentiable_by_an_outer_grad():
    inner = jax.value_and_grad(lambda x: (x**3, {"square": x * x}), has_aux=True)
    return inner(jnp.array(2.0)), jax.grad(lambda x: inner(x)[0][1]["square"])(jnp.array(5.0))


@accepts(convention="integers")
def allow_int_gives_float0():
    params = {"w": jnp.array([1.0, 2.0]), "n": jnp.array([3, 4]), "on": jnp.array(True)}
    return jax.grad(lambda p: jnp.sum(p["w"] * p["n"] * p["on"]), allow_int=True)(params)


@accepts
def broadcast_axes_are_summed():
    def f(column, row, scalar):
        return jnp.sum((column * row + scalar) ** 2 * jnp.arange(2.0)[:, None, None])

    arguments = jnp.array([[1.0], [2.0]]), jnp.array([3.0, -1.0, 0.5]), jnp.array(0.25)
    return jax.grad(f, argnums=(0, 1, 2))(*arguments)


@accepts(convention="kinks")
def ties_share_the_gradient():
    x = jnp.array([3.0, 1.0, 3.0, 3.0, 0.0])
    return (
        jax.grad(jnp.max)(x),
        jax.grad(lambda v: jnp.maximum(v, 1.0).sum())(x),
        jax.grad(lambda v: jnp.abs(v - 1.0).sum())(x),
    )


@accepts(convention="kinks")
def where_does_not_hide_a_nan_in_the_other_branch():
    def leaky(x):
        return jnp.where(x > 0, jnp.sqrt(x), 0.0).sum()

    def guarded(x):
        return jnp.where(x > 0, jnp.sqrt(jnp.where(x > 0, x, 1.0)), 0.0).sum()

    x = jnp.array([4.0, 0.0, -1.0])
    return jax.grad(leaky)(x), jax.grad(guarded)(x), jax.jacfwd(leaky)(x)


@accepts(convention="kinks")
def unused_nan_does_not_reach_the_gradient():
    def f(x):
        results = jnp.sqrt(-x), x * x
        return results[1]

    return jax.grad(f)(jnp.array(3.0)), jax.grad(lambda x: jnp.sqrt(x)[0])(jnp.array([4.0, 0.0]))


@accepts(convention="kinks")
def powers_at_zero():
    zero = jnp.float32(0.0)
    return (
        [jax.grad(lambda x, n: x**n)(zero, n) for n in (0, 1, 2, 2.0)],
        jax.grad(lambda y: zero**y)(jnp.float32(2.0)),
    )


@accepts
def product_with_zeros():
    return jax.vmap(jax.grad(jnp.prod))(
        jnp.array([[2.0, 3.0, 5.0], [2.0, 0.0, 5.0], [0.0, 0.0, 5.0]])
    )


@accepts
def stop_gradient_holds_at_every_order():
    def f(x):
        held = lax.stop_gradient({"square": x * x})
        return held["square"] * x**3

    x = jnp.array(2.0)
    return jax.grad(f)(x), jax.grad(jax.grad(f))(x), jax.jacfwd(jax.grad(f))(x)


@accepts
def inner_grad_captures_the_outer_variable():
    def f(x):
        return x * jax.grad(lambda y: x * y * y + x)(2.0 * x)

    return jax.value_and_grad(f)(jnp.array(3.0))


@accepts
def fifth_derivative():
    derivatives = [lambda x: jnp.exp(x / 2.0) * jnp.sin(x)]
    for _ in range(5):
        derivatives.append(jax.grad(derivatives[-1]))
    return [f(jnp.array(1.5)) for f in derivatives]


@accepts(convention="complex")
def real_loss_of_a_complex_argument():
    return jax.grad(lambda z: jnp.real(z) ** 2 + 3.0 * jnp.imag(z))(jnp.complex64(2.0 + 5.0j))


@accepts(config={"jax_enable_x64": True})
def gradient_in_double_precision():
    return jax.value_and_grad(lambda x: jnp.exp(x) @ jnp.sin(x))(jnp.array([0.1, 1.3]))


@accepts(each={"jacobian": JACOBIANS})
def jacobian_puts_result_axes_first(jacobian):
    return jacobian(lambda m: m.T @ m[:, 0])(jnp.array([[1.0, 2.0, 4.0], [-3.0, 0.5, 7.0]]))


@accepts(each={"jacobian": JACOBIANS})
def jacobian_nests_the_argument_tree_in_the_result_tree(jacobian):
    def f(p, s):
        return {"scaled": s * p["v"], "rest": [p["v"].sum() * p["k"]]}, p["k"] + 1.0

    p = {"v": jnp.array([2.0, 3.0]), "k": jnp.float32(5.0)}
    return jacobian(f, argnums=(0, 1), has_aux=True)(p, jnp.float32(7.0))


@accepts
def hessian_of_a_dict():
    p = {"v": jnp.array([2.0, 3.0]), "k": jnp.float32(0.5)}
    return jax.hessian(lambda p: p["v"][0] ** 2 * p["v"][1] * p["k"] ** 3)(p)


@accepts
def three_steps_of_training():
    def loss(layers, x, y):
        hidden = jnp.tanh(x @ layers[0]["w"] + layers[0]["b"])
        return jnp.mean((hidden @ layers[1]["w"] - y) ** 2)

    @jax.jit
    def step(layers, x, y):
        return jax.tree.map(lambda p, g: p - 0.1 * g, layers, jax.grad(loss)(layers, x, y))

    x = jnp.sin(jnp.arange(8.0) ** 2).reshape(4, 2)
    layers = [
        {"w": jnp.cos(jnp.arange(6.0)).reshape(2, 3), "b": jnp.full(3, 0.5, jnp.float32)},
        {"w": jnp.array([0.5, -1.0, 0.75])},
    ]
    for _ in range(3):
        layers = step(layers, x, jnp.array([1.0, -1.0, 0.5, 2.0]))
    return layers
