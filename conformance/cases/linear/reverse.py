"""vjp and linear_transpose."""

import jax
import jax.numpy as jnp
import numpy as np
from tracespec import accepts

LINEAR = {
    "broadcast": lambda m: jnp.broadcast_to(m[:, None], (2, 2, 2, 3)),
    "sum": lambda m: m.sum(axis=0) - m.mean(),
    "reshape_and_transpose": lambda m: m.T.reshape(2, 3),
    "cyclic_transpose": lambda m: jnp.transpose(jnp.stack([m, 2.0 * m]), (2, 0, 1)),
    "strided_slice": lambda m: m[::-1, ::2],
    "repeated_index": lambda m: m[jnp.array([1, 1, 0]), jnp.array([2, 2, 0])],
    "concatenate": lambda m: jnp.concatenate([m, -m[:, :1], m], axis=1),
    "where": lambda m: jnp.where(jnp.array([True, False, True]), m, 3.0 * m[0]),
    "overwrite": lambda m: m.at[0, 1].set(5.0 * m[1, 2]),
    "matrices_on_both_sides": lambda m: jnp.array([[1.0, 2.0]]) @ m @ jnp.arange(6.0).reshape(3, 2),
    "jit_inside_vmap": jax.vmap(jax.jit(lambda column: column[0] - column / 4.0), in_axes=1),
}


@accepts(each={"f": LINEAR})
def transpose_of_a_linear_operation(f):
    m = jnp.zeros((2, 3))
    result = f(m)
    return jax.linear_transpose(f, m)(jnp.arange(1.0, result.size + 1).reshape(result.shape) ** 2)


@accepts
def transpose_needs_only_the_types_of_its_arguments():
    x = jax.ShapeDtypeStruct((2,), jnp.float32)
    unused = jax.ShapeDtypeStruct((1, 2), jnp.float16)
    pullback = jax.linear_transpose(
        lambda p, u: [p["a"] - p["b"], p["a"]], {"a": x, "b": x}, unused
    )
    return pullback([jnp.array([1.0, 2.0]), jnp.array([10.0, 30.0])])


@accepts
def transposing_twice_gives_the_function_back():
    matrix = jnp.array([[1.0, 2.0, 4.0], [-3.0, 0.5, 7.0]])
    once = jax.linear_transpose(lambda x: matrix @ x, jnp.ones(3))
    return jax.linear_transpose(once, jnp.ones(2))((jnp.array([1.0, 10.0, 100.0]),))


@accepts(convention="complex")
def transpose_does_not_conjugate():
    z = jnp.array([1.0 + 2.0j])
    return (
        jax.linear_transpose(lambda v: (3.0 + 4.0j) * v, z)(z),
        jax.linear_transpose(lambda v: (3.0 + 4.0j) * v, jnp.ones(1))(z),
        jax.linear_transpose(jnp.imag, z)(jnp.array([5.0])),
    )


@accepts(convention="integers")
def transpose_from_integers_to_integers():
    return jax.linear_transpose(lambda n: 3 * n - n.sum(), jnp.arange(3))(jnp.array([1, 10, 100]))


@accepts
def transpose_differentiated_in_a_captured_coefficient():
    def f(w):
        (pulled,) = jax.linear_transpose(lambda x: jnp.sin(w) * x[::-1], w)(w)
        return pulled[0] + 10.0 * pulled[1]

    return jax.value_and_grad(f)(jnp.array([0.5, 2.0]))


@accepts(quirk="An added constant is dropped, although the function is not linear.")
def transpose_of_an_affine_function():
    return jax.linear_transpose(lambda x: 2.0 * x + 5.0, jnp.ones(2))(jnp.array([1.0, 10.0]))


@accepts(quirk="With 64-bit types off, a float64 NumPy array counts as float32.")
def float64_cotangent_for_a_float32_result():
    x, cotangent = jnp.array([1.0, 3.0]), np.array([1.0, 10.0])
    return (
        jax.linear_transpose(lambda v: x * v, x)(cotangent),
        jax.vjp(lambda v: x * v, x)[1](cotangent),
    )


@accepts
def python_scalar_cotangent_for_a_strong_result():
    x = jnp.array([1.0, 3.0])
    return jax.linear_transpose(lambda v: v @ x, x)(2.0), jax.vjp(lambda v: v @ v, x)[1](2.0)


@accepts
def cotangents_of_a_repeated_result_add_up():
    def f(x):
        y = x * x
        return x, y, {"again": y, "constant": jnp.ones(2)}

    _, pullback = jax.vjp(f, jnp.array(3.0))
    return pullback((jnp.array(1.0), 10.0, {"again": 100.0, "constant": jnp.ones(2)}))


@accepts(convention="integers")
def integer_arguments_and_results_use_float0():
    value, pullback = jax.vjp(lambda x, n: (x * n, n + 1), jnp.array([1.0, 3.0]), jnp.array([2, 5]))
    return value, pullback((jnp.array([1.0, 10.0]), np.zeros(2, jax.dtypes.float0)))


@accepts
def pullback_can_be_called_again():
    value, pullback, aux = jax.vjp(
        lambda x: (x * x[::-1] + x, {"total": x.sum()}), jnp.array([2.0, 5.0]), has_aux=True
    )
    return value, aux, [pullback(row) for row in jnp.eye(2)], jax.vmap(pullback)(jnp.eye(2))


@accepts(convention="pytrees")
def pullback_is_a_tree_that_can_cross_jit():
    value, pullback = jax.jit(lambda x: jax.vjp(jnp.sin, x))(jnp.array([0.5, 2.0]))
    return jax.jit(lambda f, cotangent: f(cotangent))(pullback, value)


@accepts
def pullback_is_the_transpose_of_the_linearization():
    def f(x):
        return jnp.exp(x[:2]) / x[1:]

    x, cotangent = jnp.array([0.5, 1.0, 2.0]), jnp.array([3.0, -1.0])
    _, push = jax.linearize(f, x)
    return jax.linear_transpose(push, x)(cotangent), jax.vjp(f, x)[1](cotangent)
