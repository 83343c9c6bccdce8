"""Backward rules that report more than cotangents, and `with_logs`, which collects that."""

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental.hijax import HiPrim
from tracespec import accepts, rejects

CONVENTION = "api"
STAGE = {"eager": lambda f: f, "jit": jax.jit}


class Tap(HiPrim):
    """The identity, which logs its cotangent."""

    def __init__(self, aval, key):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {"key": key}
        super().__init__()

    def expand(self, x):
        return x

    def vjp_fwd(self, nonzero, x):
        return self(x), None

    def vjp_bwd_retval_logs(self, residuals, outgrad):
        return (outgrad,), {self.key: outgrad}

    def transpose(self, outgrad, accumulator):
        accumulator.accum(outgrad)
        return {self.key: -outgrad}

    def jvp(self, primals, tangents):
        return self(*primals), self(*tangents)

    def batch_dim_rule(self, axis_data, dims):
        return dims[0]


class TreeTap(Tap):
    def vjp_bwd(self, residuals, outgrad, accumulator):
        accumulator.accum(outgrad)
        return {self.key: {"sum": outgrad.sum(), "pair": (outgrad, None)}, "size": outgrad.size}


def tap(x, key):
    return Tap(jax.typeof(x), key)(x)


def logs_of(f):
    y, pullback = jax.vjp(f, jnp.array([1.0, 2.0]))
    return pullback.with_logs(jnp.ones_like(y))


@accepts(each={"inner": STAGE, "outer": STAGE}, fixes="hiprim.duplicate_log_key")
def each_tap_has_its_own_key(inner, outer):
    transformed = outer(lambda: logs_of(inner(lambda x: 3 * tap(2 * tap(x, "in"), "out"))))
    return transformed()


@rejects("hiprim.duplicate_log_key", names=["same"], each={"inner": STAGE})
def two_taps_share_a_key(inner):
    logs_of(inner(lambda x: 3 * tap(2 * tap(x, "same"), "same")))


@rejects("hiprim.duplicate_log_key", names=["same"])
def shared_key_although_no_logs_are_asked_for():
    gradient = jax.grad(lambda x: tap(x, "same") * tap(x, "same"))
    gradient(2.0)


@accepts(fixes="hiprim.duplicate_log_key")
def plain_pullback_drops_the_logs():
    gradient = jax.grad(lambda x: tap(x, "left") * tap(x, "right"))
    return gradient(2.0)


@accepts
def nothing_logged_gives_an_empty_dict():
    return logs_of(jnp.sin)


@accepts
def rule_that_no_cotangent_reaches_logs_nothing():
    return logs_of(lambda x: (tap(x, "unused"), 2 * x)[1])


@accepts(each={"inner": STAGE})
def vjp_bwd_logs_trees(inner):
    return logs_of(inner(lambda x: x * TreeTap(jax.typeof(x), "stats")(x)))


@accepts(each={"reverse": {"forwards": False, "backwards": True}}, staging=True)
def scan_stacks_the_logs_of_its_steps(reverse):
    def f(x):
        def step(carry, gain):
            return (gain * tap(carry, "carry"), None)

        return lax.scan(step, x, jnp.array([2.0, 3.0, 5.0]), reverse=reverse)[0]

    return logs_of(f)


@accepts(staging=True)
def nested_scans_stack_twice():
    def inner(carry, _):
        return lax.scan(lambda c, _: (2 * tap(c, "c"), None), carry, length=3)[0], None

    return logs_of(lambda x: lax.scan(inner, x, length=2)[0])


@accepts(each={"which": {"first": 0, "second": 1, "third": 2}}, staging=True)
def cond_says_which_branch_logged(which):
    branches = [lambda x: 2 * tap(x, "a"), jnp.sin, lambda x: 3 * tap(5 * tap(x, "a"), "b")]
    gradient, logs = logs_of(lambda x: lax.switch(which, branches, x))
    return gradient, {key: (logs[key].index, logs[key].branches) for key in logs}


@accepts(staging=True)
def cond_inside_scan_stacks_its_index():
    def step(carry, flag):
        return lax.cond(flag, lambda c: 2 * tap(c, "c"), lambda c: c, carry), None

    return logs_of(lambda x: lax.scan(step, x, jnp.array([True, False, True]))[0])


@accepts(until="0.11")
def batch_dim_rule_stacks_the_logs_of_the_batch():
    return logs_of(lambda x: jax.vmap(lambda y, gain: gain * tap(y, "y"))(x, jnp.array([3.0, 4.0])))


@accepts
def vmap_of_a_logging_pullback():
    pullback = jax.vjp(lambda x: 2 * tap(x, "x"), 1.0)[1]
    return jax.vmap(pullback.with_logs)(jnp.arange(3.0))


@accepts
def checkpoint_passes_logs_on():
    gradient, logs = logs_of(jax.checkpoint(lambda x: 2 * tap(x, "x")))
    return gradient, jnp.abs(logs["x"])


@accepts
def linear_transpose_drops_the_logs():
    return jax.linear_transpose(lambda x: 2 * tap(x, "x"), 1.0)(1.0)


@accepts
def logs_and_gradient_refs_together():
    total = jax.new_ref(jnp.float32(10.0))
    pullback = jax.vjp(lambda x: 3 * tap(x, "x"), jnp.float32(1.0))[1]
    logs = pullback.with_logs.with_refs(total)(jnp.float32(1.0))[1]
    return total[...], logs


@accepts
def backward_pass_inside_a_rule_keeps_its_logs():
    @jax.custom_vjp
    def f(x):
        return x * x

    f.defvjp(lambda x: (x * x, x), lambda x, g: jax.vjp(lambda y: x * tap(y, "inner"), x)[1](g))
    return logs_of(lambda x: tap(f(x), "outer"))


@accepts(each={"inner": STAGE})
def custom_vjp_with_logs(inner):
    @jax.custom_vjp
    def clipped(x):
        return x

    def backward(residuals, g):
        return (jnp.clip(g, -1.0, 1.0),), {"excess": jnp.abs(g).max() - 1.0}

    clipped.defvjp_with_logs(lambda x: (x, None), backward)
    return logs_of(inner(lambda x: jnp.array([0.5, 4.0]) * clipped(x)))
