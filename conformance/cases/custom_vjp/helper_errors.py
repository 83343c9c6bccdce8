"""Mistakes with the options of custom_vjp, and with the functions around it."""

import jax
import jax.numpy as jnp
from jax.custom_derivatives import SymbolicZero, custom_vjp_primal_tree_values
from jax.experimental import io_callback
from jax.experimental.hijax import HiPrim, ShapedArray
from jax.extend.core import Effect
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])
M = jnp.arange(8.0).reshape(4, 2)


def sine_with_vjp(fwd=lambda x: (jnp.sin(x), x), bwd=lambda x, g: (g * jnp.cos(x),), **options):
    f = jax.custom_vjp(lambda x: jnp.sin(x))
    f.defvjp(fwd, bwd, **options)
    return f


def sine_with_logs(bwd):
    f = jax.custom_vjp(lambda x: jnp.sin(x))
    f.defvjp_with_logs(lambda x: (jnp.sin(x), x), bwd)
    return f


def total(x):
    return jnp.sum(x * x)


def logged(x):
    io_callback(lambda: None, None)
    return jnp.sin(x)


class Ring(Effect):
    pass


def ring(x, is_declared=True):
    """Doubles x, and declares an effect."""

    class Ringing(HiPrim):
        def __init__(self, aval):
            self.in_avals, self.out_aval, self.params = (aval,), aval, {}
            self.effects = frozenset([Ring()] if is_declared else [])
            super().__init__()

        def expand(self, x):
            return 2 * x

    return Ringing(jax.typeof(x))(x)


@rejects("custom_vjp.remat_with_symbolic_zeros")
def both_options_set():
    f = sine_with_vjp(optimize_remat=True, symbolic_zeros=True)
    jax.grad(f)(1.0)


@accepts(fixes="custom_vjp.remat_with_symbolic_zeros")
def only_optimize_remat_set():
    f = sine_with_vjp(optimize_remat=True)
    return jax.grad(f)(1.0)


@rejects("custom_vjp.remat_with_symbolic_zeros")
def called_after_both_options_were_refused():
    f = sine_with_vjp()
    try:
        f.defvjp(
            lambda x: (jnp.sin(x), x),
            lambda x, g: (g * jnp.cos(x),),
            optimize_remat=True,
            symbolic_zeros=True,
        )
    except NotImplementedError:
        pass
    f(1.0)


@accepts(fixes="custom_vjp.remat_with_symbolic_zeros")
def redefined_after_both_options_were_refused():
    f = sine_with_vjp()
    try:
        f.defvjp(
            lambda x: (jnp.sin(x), x),
            lambda x, g: (g * jnp.cos(x),),
            optimize_remat=True,
            symbolic_zeros=True,
        )
    except NotImplementedError:
        f.defvjp(lambda x: (jnp.sin(x), x), lambda x, g: (g * jnp.cos(x),), optimize_remat=True)
    return f(1.0)


@rejects("custom_vjp.primal_values_of_plain_leaf")
def unwrapped_without_symbolic_zeros():
    f = sine_with_vjp(lambda x: (jnp.sin(custom_vjp_primal_tree_values(x)), 1.0))
    slope = jax.grad(f)
    slope(1.0)


@accepts(fixes="custom_vjp.primal_values_of_plain_leaf")
def unwrapped_with_symbolic_zeros():
    f = sine_with_vjp(
        lambda x: (jnp.sin(custom_vjp_primal_tree_values(x)), 1.0), symbolic_zeros=True
    )
    slope = jax.grad(f)
    return slope(1.0)


@rejects("custom_vjp.primal_values_of_plain_leaf")
def unwrapped_twice():
    f = sine_with_vjp(
        lambda x: (jnp.sin(custom_vjp_primal_tree_values(x.value)), 1.0), symbolic_zeros=True
    )
    slope = jax.grad(f)
    slope(1.0)


@accepts(fixes="custom_vjp.primal_values_of_plain_leaf")
def unwrapped_once():
    f = sine_with_vjp(
        lambda x: (jnp.sin(custom_vjp_primal_tree_values(x)), 1.0), symbolic_zeros=True
    )
    slope = jax.grad(f)
    return slope(1.0)


@rejects("custom_vjp.logs_not_pair")
def bwd_forgets_its_logs():
    _, pullback = jax.vjp(sine_with_logs(lambda x, g: (g,)), X)
    pullback(X)


@accepts(fixes="custom_vjp.logs_not_pair")
def bwd_returns_its_logs():
    _, pullback = jax.vjp(sine_with_logs(lambda x, g: ((g,), None)), X)
    return pullback(X)


@rejects("custom_vjp.logs_not_pair")
def custom_gradient_forgets_its_logs():
    f = jax.custom_gradient(lambda x: (2 * x, lambda g: 2 * g), with_logs=True)
    slope = jax.grad(f)
    slope(1.0)


@accepts(fixes="custom_vjp.logs_not_pair")
def custom_gradient_returns_its_logs():
    f = jax.custom_gradient(lambda x: (2 * x, lambda g: (2 * g, None)), with_logs=True)
    slope = jax.grad(f)
    return slope(1.0)


@rejects("custom_vjp.logs_not_dict")
def logs_in_a_list():
    _, pullback = jax.vjp(sine_with_logs(lambda x, g: ((g,), [g])), X)
    pullback(X)


@accepts(fixes="custom_vjp.logs_not_dict")
def logs_in_a_dict():
    _, pullback = jax.vjp(sine_with_logs(lambda x, g: ((g,), {"g": g})), X)
    return pullback(X)


@rejects("custom_vjp.logs_not_dict")
def custom_gradient_logs_an_array():
    f = jax.custom_gradient(lambda x: (2 * x, lambda g: (2 * g, g)), with_logs=True)
    slope = jax.grad(f)
    slope(1.0)


@accepts(fixes="custom_vjp.logs_not_dict")
def custom_gradient_logs_a_dict():
    f = jax.custom_gradient(lambda x: (2 * x, lambda g: (2 * g, {"g": g})), with_logs=True)
    slope = jax.grad(f)
    return slope(1.0)


@rejects("custom_vjp.bwd_zero_type")
def zero_of_another_shape():
    _, pullback = jax.vjp(sine_with_vjp(bwd=lambda x, g: (SymbolicZero(jax.typeof(M)),)), X)
    pullback(X)


@accepts(fixes="custom_vjp.bwd_zero_type")
def zero_of_the_same_shape():
    _, pullback = jax.vjp(sine_with_vjp(bwd=lambda x, g: (SymbolicZero(jax.typeof(X)),)), X)
    return pullback(X)


@rejects("custom_vjp.bwd_zero_type")
def zero_of_another_dtype():
    _, pullback = jax.vjp(
        sine_with_vjp(bwd=lambda x, g: (SymbolicZero(ShapedArray((3,), jnp.float16)),)), X
    )
    pullback(X)


@accepts(fixes="custom_vjp.bwd_zero_type")
def none_for_a_zero():
    _, pullback = jax.vjp(sine_with_vjp(bwd=lambda x, g: (None,)), X)
    return pullback(X)


@rejects("closure_convert.args_tree")
def converted_gets_a_list():
    converted, hoisted = jax.closure_convert(total, X)
    converted([X], *hoisted)


@accepts(fixes="closure_convert.args_tree")
def converted_gets_an_array():
    converted, hoisted = jax.closure_convert(total, X)
    return converted(X, *hoisted)


@rejects("closure_convert.args_tree")
def converted_gets_too_few():
    converted, hoisted = jax.closure_convert(lambda x, y: x * y, X, X)
    converted(X, *hoisted)


@accepts(fixes="closure_convert.args_tree")
def converted_gets_both():
    converted, hoisted = jax.closure_convert(lambda x, y: x * y, X, X)
    return converted(X, X, *hoisted)


@rejects("custom_vjp.remat_with_effects", until="0.11")
def optimized_fwd_calls_back():
    slope = jax.grad(sine_with_vjp(lambda x: (logged(x), x), optimize_remat=True))
    slope(1.0)


@accepts(fixes="custom_vjp.remat_with_effects")
def plain_fwd_calls_back():
    slope = jax.grad(sine_with_vjp(lambda x: (logged(x), x)))
    return slope(1.0)


@rejects("custom_vjp.remat_with_effects")
def optimized_fwd_declares_an_effect():
    slope = jax.grad(sine_with_vjp(lambda x: (jnp.sin(x), ring(x) / 2), optimize_remat=True))
    slope(1.0)


@accepts(fixes="custom_vjp.remat_with_effects")
def plain_fwd_declares_an_effect():
    slope = jax.grad(sine_with_vjp(lambda x: (jnp.sin(x), ring(x) / 2)))
    return slope(1.0)


@rejects("custom_vjp.remat_transposed")
def optimized_pullback_transposed_in_the_primal():
    f = jax.custom_vjp(lambda x: x * x)
    f.defvjp(lambda x: (x * x, 2 * x), lambda r, g: (r * g,), optimize_remat=True)
    pullback = jax.linear_transpose(lambda x: jax.vjp(f, x)[1](X)[0], X)
    pullback(X)


@accepts(fixes="custom_vjp.remat_transposed")
def plain_pullback_transposed_in_the_primal():
    f = jax.custom_vjp(lambda x: x * x)
    f.defvjp(lambda x: (x * x, 2 * x), lambda r, g: (r * g,))
    pullback = jax.linear_transpose(lambda x: jax.vjp(f, x)[1](X)[0], X)
    return pullback(X)


@rejects("custom_vjp.remat_transposed")
def optimized_residual_transposed():
    f = jax.custom_vjp(lambda x: x * x)
    f.defvjp(lambda x: (x * x, 2 * x), lambda r, g: (r * g,), optimize_remat=True)
    pullback = jax.linear_transpose(jax.grad(f), 1.0)
    pullback(1.0)


@accepts(fixes="custom_vjp.remat_transposed")
def plain_residual_transposed():
    f = jax.custom_vjp(lambda x: x * x)
    f.defvjp(lambda x: (x * x, 2 * x), lambda r, g: (r * g,))
    pullback = jax.linear_transpose(jax.grad(f), 1.0)
    return pullback(1.0)


@rejects("custom_vjp.bwd_not_tuple")
def vjp3_bwd_returns_an_array():
    jax.config.update("jax_custom_vjp3", True)
    _, pullback = jax.vjp(sine_with_vjp(bwd=lambda x, g: g), X)
    pullback(X)


@accepts(fixes="custom_vjp.bwd_not_tuple")
def vjp3_bwd_returns_a_tuple():
    jax.config.update("jax_custom_vjp3", True)
    _, pullback = jax.vjp(sine_with_vjp(bwd=lambda x, g: (g,)), X)
    return pullback(X)


@rejects("custom_vjp.no_rule")
def vjp3_without_a_rule():
    jax.config.update("jax_custom_vjp3", True)
    f = jax.custom_vjp(lambda x: 2 * x)
    f(X)


@accepts(fixes="custom_vjp.no_rule")
def vjp3_with_a_rule():
    jax.config.update("jax_custom_vjp3", True)
    f = jax.custom_vjp(lambda x: 2 * x)
    f.defvjp(lambda x: (2 * x, None), lambda _, g: (2 * g,))
    return f(X)


@rejects("custom_vjp.nondiff_arg_is_tracer")
def vjp3_traced_nondiff_argument():
    jax.config.update("jax_custom_vjp3", True)
    f = jax.custom_vjp(lambda n, x: n * x, nondiff_argnums=(0,))
    f.defvjp(lambda n, x: (n * x, None), lambda n, _, g: (n * g,))
    jitted = jax.jit(f)
    jitted(2.0, X)


@accepts(fixes="custom_vjp.nondiff_arg_is_tracer")
def vjp3_static_nondiff_argument():
    jax.config.update("jax_custom_vjp3", True)
    f = jax.custom_vjp(lambda n, x: n * x, nondiff_argnums=(0,))
    f.defvjp(lambda n, x: (n * x, None), lambda n, _, g: (n * g,))
    jitted = jax.jit(f, static_argnums=0)
    return jitted(2.0, X)
