"""Mistakes that the classic mode of custom_jvp finds by checks of its own."""

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental import io_callback
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])
CLASSIC = {"jax_custom_jvp3": False}


def logged(x):
    io_callback(lambda: None, None)
    return jnp.sin(x)


def sine_with_jvp(rule, **options):
    f = jax.custom_jvp(lambda x: jnp.sin(x))
    f.defjvp(rule, **options)
    return f


@rejects("custom_jvp.body_has_effects", config={"jax_custom_jvp3": True}, until="0.11")
def root_solver_calls_back():
    def root(a):
        return lax.custom_root(
            lambda x: x - jnp.sin(a), 0.0, lambda f, x: logged(a), lambda g, y: y / g(1.0)
        )

    slope = jax.grad(jax.jit(root))
    slope(1.0)


@accepts(fixes="custom_jvp.body_has_effects")
def root_solver_is_pure():
    def root(a):
        return lax.custom_root(
            lambda x: x - jnp.sin(a), 0.0, lambda f, x: jnp.sin(a), lambda g, y: y / g(1.0)
        )

    slope = jax.grad(jax.jit(root))
    return slope(1.0)


@rejects("custom_jvp.body_has_effects", config={"jax_custom_jvp3": True}, until="0.11")
def custom_jvp_body_calls_back():
    f = jax.custom_jvp(lambda x: logged(x))
    f.defjvps(lambda t, out, x: t * jnp.cos(x))
    slope = jax.grad(jax.jit(f))
    slope(1.0)


@accepts(fixes="custom_jvp.body_has_effects")
def custom_jvp_body_is_pure():
    f = jax.custom_jvp(lambda x: jnp.sin(x))
    f.defjvps(lambda t, out, x: t * jnp.cos(x))
    slope = jax.grad(jax.jit(f))
    return slope(1.0)


@rejects("custom_jvp.defjvps_with_nondiff", config=CLASSIC)
def classic_defjvps_with_nondiff():
    f = jax.custom_jvp(lambda n, x: n * x, nondiff_argnums=(0,))
    f.defjvps(None, lambda t, out, n, x: n * t)
    f(2.0, X)


@accepts(fixes="custom_jvp.defjvps_with_nondiff", config=CLASSIC)
def classic_defjvps_without_nondiff():
    f = jax.custom_jvp(lambda n, x: n * x)
    f.defjvps(None, lambda t, out, n, x: n * t)
    return f(2.0, X)


@rejects("custom_jvp.no_rule", config=CLASSIC)
def classic_without_a_rule():
    f = jax.custom_jvp(lambda x: 2 * x)
    f(X)


@accepts(fixes="custom_jvp.no_rule", config=CLASSIC)
def classic_with_a_rule():
    f = jax.custom_jvp(lambda x: 2 * x)
    f.defjvps(lambda t, out, x: 2 * t)
    return f(X)


@rejects("custom_jvp.args_do_not_bind", config=CLASSIC)
def classic_unknown_keyword():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), t[0]))
    f(y=X)


@accepts(fixes="custom_jvp.args_do_not_bind", config=CLASSIC)
def classic_known_keyword():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), t[0]))
    return f(x=X)


@rejects("custom_jvp.rule_not_pair", config=CLASSIC)
def classic_rule_returns_only_the_tangent():
    f = sine_with_jvp(lambda p, t: t[0])
    jax.jvp(f, (X,), (X,))


@accepts(fixes="custom_jvp.rule_not_pair", config=CLASSIC)
def classic_rule_returns_both():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), t[0]))
    return jax.jvp(f, (X,), (X,))


@rejects("custom_jvp.rule_tangent_tree", config=CLASSIC)
def classic_tangent_in_a_list():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), [t[0]]))
    jax.jvp(f, (X,), (X,))


@accepts(fixes="custom_jvp.rule_tangent_tree", config=CLASSIC)
def classic_tangent_bare():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), t[0]))
    return jax.jvp(f, (X,), (X,))


@rejects("custom_jvp.rule_primal_tree", config=CLASSIC)
def classic_primal_in_a_list():
    f = sine_with_jvp(lambda p, t: ([jnp.sin(p[0])], [t[0]]))
    jax.jvp(jax.jit(f), (X,), (X,))


@accepts(fixes="custom_jvp.rule_primal_tree", config=CLASSIC)
def classic_primal_bare():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), t[0]))
    return jax.jvp(jax.jit(f), (X,), (X,))


@rejects("custom_jvp.rule_tangent_type", config=CLASSIC)
def classic_tangent_too_short():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), t[0][:2]))
    jax.jvp(f, (X,), (X,))


@accepts(fixes="custom_jvp.rule_tangent_type", config=CLASSIC)
def classic_tangent_whole():
    f = sine_with_jvp(lambda p, t: (jnp.sin(p[0]), t[0]))
    return jax.jvp(f, (X,), (X,))


@rejects("custom_jvp.rule_tangent_type", config=CLASSIC)
def classic_second_tangent_too_short():
    f = jax.custom_jvp(lambda x: (x, 2 * x))
    f.defjvp(lambda p, t: (f(*p), (t[0], 2 * t[0][:2])))
    jax.jvp(f, (X,), (X,))


@accepts(fixes="custom_jvp.rule_tangent_type", config=CLASSIC)
def classic_second_tangent_whole():
    f = jax.custom_jvp(lambda x: (x, 2 * x))
    f.defjvp(lambda p, t: (f(*p), (t[0], 2 * t[0])))
    return jax.jvp(f, (X,), (X,))
