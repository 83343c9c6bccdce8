"""A scan's equation, bound again to operands that don't fit its body."""

import jax
import jax.numpy as jnp
from jax import P, lax
from jax.sharding import AxisType
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


def use_mesh(kind=AxisType.Explicit):
    mesh = jax.make_mesh((2, 4), ("data", "model"), (kind, kind))
    jax.set_mesh(mesh)
    return mesh


def split(*spec):
    return jax.device_put(jnp.arange(32.0).reshape(4, 8), P(*spec))


def running_sum():
    with jax.disable_jit(False):
        trace = jax.make_jaxpr(lambda c, xs: lax.scan(lambda c, x: (c + x, None), c, xs))
        return trace(jnp.ones(()), X).eqns[0]


@rejects("scan.bound_with_wrong_count")
def rebound_without_the_sequence():
    with jax.disable_jit(False):
        equation = jax.make_jaxpr(lambda c, xs: lax.scan(lambda c, x: (c + x, c), c, xs))(
            X[0], X
        ).eqns[0]
    jitted = jax.jit(lambda c, xs: lax.scan_p.bind(c, **equation.params))
    jitted(X[0], X)


@accepts(fixes="scan.bound_with_wrong_count")
def rebound_with_the_sequence():
    with jax.disable_jit(False):
        equation = jax.make_jaxpr(lambda c, xs: lax.scan(lambda c, x: (c + x, c), c, xs))(
            X[0], X
        ).eqns[0]
    jitted = jax.jit(lambda c, xs: lax.scan_p.bind(c, xs, **equation.params))
    return jitted(X[0], X)


@rejects("scan.bound_with_wrong_count")
def rebound_with_an_extra_value():
    with jax.disable_jit(False):
        equation = jax.make_jaxpr(lambda xs: lax.map(jnp.sin, xs))(X).eqns[0]
    jitted = jax.jit(lambda xs: lax.scan_p.bind(xs, xs, **equation.params))
    jitted(X)


@accepts(fixes="scan.bound_with_wrong_count")
def rebound_with_no_extra_value():
    with jax.disable_jit(False):
        equation = jax.make_jaxpr(lambda xs: lax.map(jnp.sin, xs))(X).eqns[0]
    jitted = jax.jit(lambda xs: lax.scan_p.bind(xs, **equation.params))
    return jitted(X)


@rejects("scan.rebound_varying")
def rebound_with_a_varying_carry():
    use_mesh()

    def body(x):
        with jax.disable_jit(False):
            equation = jax.make_jaxpr(lambda c: lax.scan(lambda c, _: (2 * c, None), c, length=2))(
                jnp.ones(())
            ).eqns[0]
        return x + lax.scan_p.bind(x.sum(), **equation.params)[0]

    jitted = jax.jit(jax.shard_map(body, out_specs=P("data")))
    jitted(split("data"))


@accepts(fixes="scan.rebound_varying")
def rebound_with_a_shared_carry():
    use_mesh()

    def body(x):
        with jax.disable_jit(False):
            equation = jax.make_jaxpr(lambda c: lax.scan(lambda c, _: (2 * c, None), c, length=2))(
                jnp.ones(())
            ).eqns[0]
        return x + lax.scan_p.bind(jnp.ones(()), **equation.params)[0]

    jitted = jax.jit(jax.shard_map(body, out_specs=P("data")))
    return jitted(split("data"))


@rejects("scan.rebound_varying")
def sum_rebound_from_a_varying_start():
    use_mesh()

    def body(x):
        return x + lax.scan_p.bind(x.max(), X, **running_sum().params)[0]

    jitted = jax.jit(jax.shard_map(body, out_specs=P(None, "model")))
    jitted(split(None, "model"))


@accepts(fixes="scan.rebound_varying")
def sum_rebound_from_a_shared_start():
    use_mesh()

    def body(x):
        return x + lax.scan_p.bind(lax.pmax(x.max(), "model"), X, **running_sum().params)[0]

    jitted = jax.jit(jax.shard_map(body, out_specs=P(None, "model")))
    return jitted(split(None, "model"))
