"""The dce rule, which lets a primitive shrink when only some of its results are used."""

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental.hijax import HiPrim, instantiate_zeros, linearize_from_jvp, vjp_from_jvp
from tracespec import accepts, rejects

EXPANDED = []


class Double(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {}
        super().__init__()

    def expand(self, x):
        EXPANDED.append("double")
        return 2 * x

    def transpose(self, outgrad, accumulator):
        accumulator.accum(2 * outgrad)


class DoubleAndTriple(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval = (aval, aval), {"double": aval, "triple": aval}
        self.params = {}
        super().__init__()

    def expand(self, x, y):
        EXPANDED.append("both")
        return {"double": 2 * x, "triple": 3 * y}

    def jvp(self, primals, tangents):
        return self(*primals), self(*[instantiate_zeros(t) for t in tangents])

    def transpose(self, outgrad, x_accum, y_accum):
        x_accum.accum(2 * instantiate_zeros(outgrad["double"]))
        y_accum.accum(3 * instantiate_zeros(outgrad["triple"]))

    lin, linearized = linearize_from_jvp
    vjp_fwd, vjp_bwd_retval = vjp_from_jvp


class Shrinking(DoubleAndTriple):
    def dce(self, used, *live):
        if used["triple"] or not used["double"]:
            return super().dce(used, *live)
        return (True, False), {"double": True, "triple": False}, Double(self.in_avals[0])


class ShrinkingByPosition(Shrinking):
    def dce(self, used, *live):
        inputs, outputs, prim = super().dce(used, *live)
        return inputs, (True, False) if isinstance(prim, Double) else outputs, prim


def result_of(cls, key):
    return lambda x: cls(jax.typeof(x))(x, jnp.sin(x))[key]


CLASSES = {"default": DoubleAndTriple, "by_key": Shrinking, "by_position": ShrinkingByPosition}


@accepts(each={"cls": CLASSES, "key": {"first": "double", "second": "triple"}})
def linear_map_runs_what_dce_leaves(cls, key):
    linear_map = jax.linearize(result_of(cls, key), jnp.float32(1.0))[1]
    return linear_map(jnp.float32(5.0)), EXPANDED


@accepts(fixes="hiprim.dce_result")
def linear_transpose_runs_what_dce_leaves():
    class Untransposable(Shrinking):
        transpose = HiPrim.transpose

    def f(x):
        return Untransposable(jax.typeof(x))(x, x)["double"]

    transformed = jax.linear_transpose(f, jnp.float32(1.0))
    return transformed(jnp.float32(5.0))


@accepts(
    each={
        "stage": {
            "jit": jax.jit,
            "checkpoint": jax.checkpoint,
            "scan": lambda f: lambda x: lax.scan(lambda c, _: (f(c), None), x, length=2)[0],
        }
    }
)
def gradient_is_the_same_after_shrinking(stage):
    return jax.value_and_grad(stage(result_of(Shrinking, "double")))(jnp.float32(1.0))


@accepts(staging=True)
def jit_alone_expands_the_whole_primitive():
    return jax.jit(result_of(Shrinking, "double"))(jnp.float32(1.0)), EXPANDED


@accepts
def unused_primitive_leaves_the_linear_map():
    def f(x):
        return (DoubleAndTriple(jax.typeof(x))(x, x), 4 * x)[1]

    return jax.linearize(f, jnp.float32(1.0))[1](jnp.float32(5.0)), EXPANDED


@rejects("hiprim.dce_result", names=["Dropping", "triple"])
def dce_drops_a_result_that_is_used():
    class Dropping(DoubleAndTriple):
        def dce(self, used, *live):
            return (True, False), (True, False), Double(self.in_avals[0])

    jax.linearize(result_of(Dropping, "triple"), jnp.float32(1.0))


@rejects("hiprim.dce_result", names=["Double", "float32[3]"])
def dce_leaves_a_primitive_of_other_types():
    class Mistyped(DoubleAndTriple):
        def dce(self, used, *live):
            return (True, False), (True, False), Double(jax.typeof(jnp.ones(3)))

    jax.linearize(result_of(Mistyped, "double"), jnp.float32(1.0))


@rejects("hiprim.no_expand", names=["Abstract"], until="0.11")
def unused_primitive_still_needs_expand_under_jit():
    class Abstract(Double):
        expand = HiPrim.expand

    jitted = jax.jit(lambda x: (Abstract(jax.typeof(x))(x), x)[1])
    jitted(1.0)


@accepts(fixes="hiprim.no_expand")
def primitive_is_not_expanded_until_it_is_lowered():
    trace = jax.make_jaxpr(result_of(DoubleAndTriple, "double"))
    traced = trace(jnp.float32(1.0))
    jax.eval_shape(jax.grad(result_of(DoubleAndTriple, "double")), jnp.float32(1.0))
    return "DoubleAndTriple" in str(traced), EXPANDED


@accepts(staging=True, since="0.12")
def unused_primitive_is_never_expanded_under_jit():
    class Abstract(Double):
        expand = HiPrim.expand

    return jax.jit(lambda x: (Abstract(jax.typeof(x))(x), x)[1])(1.0)


@accepts(since="0.12")
def dce_is_told_which_inputs_are_live():
    seen = {}

    class Watching(DoubleAndTriple):
        def dce(self, used, live):
            seen["used"], seen["live"] = used, live
            return super().dce(used, live)

    jax.linearize(result_of(Watching, "double"), jnp.float32(1.0))
    return seen


@rejects("hiprim.dce_result", names=["Vanishing"])
def dce_leaves_nothing_for_a_result_that_is_used():
    class Vanishing(DoubleAndTriple):
        def dce(self, used, *live):
            return False, False, None

    jax.linearize(result_of(Vanishing, "triple"), jnp.float32(1.0))


@rejects("hiprim.dce_result", names=["Miscounting"])
def dce_gives_a_flag_too_many():
    class Miscounting(DoubleAndTriple):
        def dce(self, used, *live):
            return (True, False, False), (True, False), Double(self.in_avals[0])

    jax.linearize(result_of(Miscounting, "double"), jnp.float32(1.0))
