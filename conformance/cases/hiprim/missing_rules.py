"""A HiPrim under a transform for which it has no rule."""

import jax
import jax.numpy as jnp
from jax.experimental.hijax import HiPrim, jvp_from_lin, linearize_from_jvp, vjp_from_jvp
from tracespec import accepts, rejects

STAGING = {"eager": lambda f: f, "jit": jax.jit}


class Declared(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {}
        super().__init__()


class Triple(Declared):
    def expand(self, x):
        return 3.0 * x


class WithJvp(Triple):
    def jvp(self, primals, tangents):
        return self(*primals), 10.0 * tangents[0]


def function_of(cls):
    return lambda x: cls(jax.typeof(x))(x)


@rejects("hiprim.no_expand", names=["Declared", "expand"], each={"stage": STAGING})
def evaluated_without_expand(stage):
    staged = stage(function_of(Declared))
    staged(jnp.array([1.0, 2.0]))


@accepts(fixes="hiprim.no_expand", each={"stage": STAGING})
def evaluated_with_expand(stage):
    staged = stage(function_of(Triple))
    return staged(jnp.array([1.0, 2.0]))


@accepts
def eval_shape_needs_no_expand():
    result = jax.eval_shape(function_of(Declared), jnp.ones((2, 3)))
    return result.shape, str(result.dtype)


@rejects("hiprim.no_jvp", names=["Triple", "jvp"], each={"stage": STAGING})
def jvp_without_a_rule(stage):
    jax.jvp(stage(function_of(Triple)), (2.0,), (1.0,))


@accepts(fixes="hiprim.no_jvp", each={"stage": STAGING})
def jvp_with_a_rule(stage):
    return jax.jvp(stage(function_of(WithJvp)), (2.0,), (1.0,))


@rejects("hiprim.no_lin", names=["WithJvp", "lin"], each={"stage": STAGING})
def linearize_with_only_a_jvp_rule(stage):
    jax.linearize(stage(function_of(WithJvp)), 2.0)


@rejects("hiprim.no_lin", names=["HalfLinearized", "linearized"])
def lin_without_linearized():
    class HalfLinearized(Triple):
        def lin(self, nonzero, x):
            return self(x), None

    jax.linearize(function_of(HalfLinearized), 2.0)


@accepts(fixes="hiprim.no_lin", each={"stage": STAGING})
def linearize_derived_from_jvp(stage):
    class Derived(WithJvp):
        lin, linearized = linearize_from_jvp

    value, push = jax.linearize(stage(function_of(Derived)), 2.0)
    return value, push(0.5)


@rejects("hiprim.no_vjp_fwd", names=["WithJvp", "vjp_fwd"], each={"stage": STAGING})
def grad_with_only_a_jvp_rule(stage):
    gradient = jax.grad(stage(function_of(WithJvp)))
    gradient(2.0)


@rejects("hiprim.rule_pair_not_unpacked", names=["vjp_from_jvp"])
def reverse_pair_assigned_to_one_name():
    class Derived(WithJvp):
        vjp_fwd = vjp_from_jvp

    gradient = jax.grad(function_of(Derived))
    gradient(2.0)


@rejects("hiprim.rule_pair_not_unpacked", names=["linearize_from_jvp"])
def linearize_pair_assigned_to_one_name():
    class Derived(WithJvp):
        lin = linearize_from_jvp

    jax.linearize(function_of(Derived), 2.0)


@accepts(fixes=["hiprim.no_vjp_fwd", "hiprim.rule_pair_not_unpacked"], each={"stage": STAGING})
def grad_derived_from_jvp(stage):
    class Derived(WithJvp):
        vjp_fwd, vjp_bwd_retval = vjp_from_jvp

    gradient = jax.grad(stage(function_of(Derived)))
    return gradient(2.0)


@rejects(
    "hiprim.circular_derived_rules",
    names=["Circular"],
    each={
        "differentiate": {
            "jvp": lambda f: jax.jvp(f, (2.0,), (1.0,)),
            "linearize": lambda f: jax.linearize(f, 2.0),
        }
    },
)
def jvp_and_lin_derived_from_each_other(differentiate):
    class Circular(Triple):
        jvp = jvp_from_lin
        lin, linearized = linearize_from_jvp

    differentiate(function_of(Circular))


@accepts(fixes="hiprim.circular_derived_rules")
def jvp_derived_from_a_written_lin():
    class Grounded(Triple):
        jvp = jvp_from_lin

        def lin(self, nonzero, x):
            return self(x), x

        def linearized(self, x, dx):
            return 10.0 * x * dx

    return jax.jvp(function_of(Grounded), (2.0,), (1.0,))


class ForwardHalf(Triple):
    def vjp_fwd(self, nonzero, x):
        return self(x), x


@rejects("hiprim.no_vjp_bwd", names=["ForwardHalf", "vjp_bwd"], each={"stage": STAGING})
def pullback_without_a_backward_rule(stage):
    _, pullback = jax.vjp(stage(function_of(ForwardHalf)), 2.0)
    pullback(1.0)


@accepts(fixes="hiprim.no_vjp_bwd", each={"stage": STAGING})
def pullback_with_a_backward_rule(stage):
    class BothHalves(ForwardHalf):
        def vjp_bwd(self, x, outgrad, x_accum):
            x_accum.accum(10.0 * x * outgrad)

    _, pullback = jax.vjp(stage(function_of(BothHalves)), 2.0)
    return pullback(1.0)


@rejects("hiprim.no_transpose", names=["Triple", "transpose"])
def transposed_without_a_rule():
    pullback = jax.linear_transpose(function_of(Triple), 2.0)
    pullback(1.0)


@rejects("hiprim.no_transpose", names=["Triple", "transpose"])
def applied_to_a_tangent_in_a_custom_rule():
    relay = jax.custom_jvp(lambda x: x)
    relay.defjvp(lambda p, t: (p[0], function_of(Triple)(t[0])))
    _, pullback = jax.vjp(relay, 2.0)
    pullback(1.0)


@accepts(fixes="hiprim.no_transpose")
def transposed_with_a_rule():
    class Transposable(Triple):
        def transpose(self, outgrad, x_accum):
            x_accum.accum(10.0 * outgrad)

    pullback = jax.linear_transpose(function_of(Transposable), 2.0)
    return pullback(1.0)


@rejects("hiprim.no_batch_rule", names=["Triple", "batch"], each={"stage": STAGING})
def vmap_without_a_rule(stage):
    batched = jax.vmap(stage(function_of(Triple)))
    batched(jnp.array([1.0, 2.0]))


@accepts(fixes="hiprim.no_batch_rule", each={"stage": STAGING}, until="0.11")
def vmap_with_a_batch_dim_rule(stage):
    class Mappable(Triple):
        def batch_dim_rule(self, axis_data, dims):
            return dims[0]

    batched = jax.vmap(stage(function_of(Mappable)))
    return batched(jnp.array([1.0, 2.0]))


@rejects(
    "hiprim.batched_needs_vjp_bwd_retval",
    names=["Accumulating"],
    each={"stage": STAGING},
    until="0.11",
)
def vjp_of_vmap_with_an_accumulating_rule(stage):
    class Accumulating(ForwardHalf):
        def batch_dim_rule(self, axis_data, dims):
            return dims[0]

        def vjp_bwd(self, x, outgrad, x_accum):
            x_accum.accum(10.0 * x * outgrad)

    _, pullback = jax.vjp(stage(jax.vmap(function_of(Accumulating))), jnp.array([1.0, 2.0]))
    pullback(jnp.array([3.0, 5.0]))


@accepts(fixes="hiprim.batched_needs_vjp_bwd_retval", each={"stage": STAGING}, until="0.11")
def vjp_of_vmap_with_a_returning_rule(stage):
    class Returning(ForwardHalf):
        def batch_dim_rule(self, axis_data, dims):
            return dims[0]

        def vjp_bwd_retval(self, x, outgrad):
            return (10.0 * x * outgrad,)

    _, pullback = jax.vjp(stage(jax.vmap(function_of(Returning))), jnp.array([1.0, 2.0]))
    return pullback(jnp.array([3.0, 5.0]))
