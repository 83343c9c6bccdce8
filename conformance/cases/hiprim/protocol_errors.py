"""HiPrim methods that don't keep to what the class declared."""

import jax
import jax.numpy as jnp
from jax.experimental.hijax import HiPrim
from tracespec import accepts, rejects

STAGING = {"eager": lambda f: f, "jit": jax.jit}


class Square(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {}
        super().__init__()

    def expand(self, x):
        return x * x

    def vjp_fwd(self, nonzero, x):
        return self(x), x

    def lin(self, nonzero, x):
        return self(x), x


def function_of(cls):
    return lambda x: cls(jax.typeof(x))(x)


@rejects("hiprim.init_missing_field", names=["Forgetful", "params"])
def params_never_set():
    class Forgetful(HiPrim):
        def __init__(self, aval):
            self.in_avals, self.out_aval = (aval,), aval
            super().__init__()

    Forgetful(jax.typeof(2.0))


@rejects("hiprim.init_missing_field", names=["Hasty", "in_avals"])
def base_constructor_runs_first():
    class Hasty(HiPrim):
        def __init__(self, aval):
            super().__init__()
            self.in_avals, self.out_aval, self.params = (aval,), aval, {}

    jitted = jax.jit(function_of(Hasty))
    jitted(2.0)


@accepts(fixes="hiprim.init_missing_field")
def fields_set_before_the_base_constructor():
    class Complete(HiPrim):
        def __init__(self, aval):
            self.in_avals, self.out_aval, self.params = (aval,), aval, {}
            super().__init__()

        def expand(self, x):
            return x * x

    transformed = Complete(jax.typeof(2.0))
    return transformed(jnp.array(2.0))


@rejects("hiprim.args_tree", names=["Square"])
def two_arguments_for_one_declared():
    x = jnp.array([1.0, 3.0])
    primitive = Square(jax.typeof(x))
    primitive(x, x)


@rejects("hiprim.args_tree", names=["Square"])
def dict_for_a_declared_array_under_jit():
    jitted = jax.jit(lambda x: Square(jax.typeof(x))({"x": x}))
    jitted(jnp.array([1.0, 3.0]))


@rejects("hiprim.result_tree", names=["Wrapped", "expand"], each={"stage": STAGING})
def expand_wraps_its_result(stage):
    class Wrapped(Square):
        def expand(self, x):
            return (x * x,)

    staged = stage(function_of(Wrapped))
    staged(jnp.array([1.0, 3.0]))


@rejects("hiprim.result_tree", names=["Wrapped", "jvp"])
def jvp_wraps_its_primal():
    class Wrapped(Square):
        def jvp(self, primals, tangents):
            return [self(*primals)], tangents[0]

    jax.jvp(function_of(Wrapped), (2.0,), (1.0,))


@accepts(fixes=["hiprim.args_tree", "hiprim.result_tree"])
def arguments_and_result_as_declared():
    x = jnp.array([1.0, 3.0])
    primitive = Square(jax.typeof(x))
    return primitive(x)


@rejects("hiprim.linearized_tree", names=["Wrapped", "linearized"], each={"stage": STAGING})
def linearized_wraps_its_tangent(stage):
    class Wrapped(Square):
        def linearized(self, x, dx):
            return (10.0 * x * dx,)

    jax.linearize(stage(function_of(Wrapped)), 2.0)


@accepts(fixes="hiprim.linearized_tree", each={"stage": STAGING})
def linearized_returns_a_bare_tangent(stage):
    class Bare(Square):
        def linearized(self, x, dx):
            return 10.0 * x * dx

    _, linear = jax.linearize(stage(function_of(Bare)), 2.0)
    return linear(0.25)


@rejects("hiprim.vjp_bwd_bad_return", names=["Mixed", "vjp_bwd", "tuple"], each={"stage": STAGING})
def vjp_bwd_returns_the_gradients(stage):
    class Mixed(Square):
        def vjp_bwd(self, x, outgrad, x_accum):
            return (10.0 * x * outgrad,)

    _, pullback = jax.vjp(stage(function_of(Mixed)), jnp.array([1.0, 3.0]))
    pullback(jnp.array([2.0, 5.0]))


@rejects("hiprim.cotangent_shape", names=["float32[2]", "float32[]"], each={"stage": STAGING})
def vjp_bwd_accumulates_a_sum(stage):
    class Summing(Square):
        def vjp_bwd(self, x, outgrad, x_accum):
            x_accum.accum(jnp.sum(10.0 * x * outgrad))

    _, pullback = jax.vjp(stage(function_of(Summing)), jnp.array([1.0, 3.0]))
    pullback(jnp.array([2.0, 5.0]))


@accepts(fixes=["hiprim.vjp_bwd_bad_return", "hiprim.cotangent_shape"], each={"stage": STAGING})
def vjp_bwd_accumulates_the_gradient(stage):
    class Accumulating(Square):
        def vjp_bwd(self, x, outgrad, x_accum):
            x_accum.accum(10.0 * x * outgrad)

    _, pullback = jax.vjp(stage(function_of(Accumulating)), jnp.array([1.0, 3.0]))
    return pullback(jnp.array([2.0, 5.0]))


@rejects("hiprim.cotangent_shape", names=["float32[2,3]", "float32[3,2]"])
def vjp_bwd_retval_transposes_the_gradient():
    class Flipping(Square):
        def vjp_bwd_retval(self, x, outgrad):
            return ((x * outgrad).T,)

    gradient = jax.grad(lambda x: function_of(Flipping)(x).sum())
    gradient(jnp.ones((2, 3)))


@rejects(
    "hiprim.vjp_bwd_retval_tree",
    names=["Bare", "vjp_bwd_retval"],
    each={"stage": STAGING},
    until="0.11",
)
def vjp_bwd_retval_returns_a_bare_gradient(stage):
    class Bare(Square):
        def vjp_bwd_retval(self, x, outgrad):
            return 10.0 * x * outgrad

    _, pullback = jax.vjp(stage(function_of(Bare)), 2.0)
    pullback(1.0)


@rejects("hiprim.vjp_bwd_retval_tree", names=["Long", "vjp_bwd_retval"])
def vjp_bwd_retval_returns_too_many():
    class Long(Square):
        def vjp_bwd_retval(self, x, outgrad):
            return 10.0 * x * outgrad, outgrad

    gradient = jax.grad(function_of(Long))
    gradient(2.0)


@accepts(fixes="hiprim.vjp_bwd_retval_tree", each={"stage": STAGING})
def vjp_bwd_retval_returns_a_tuple(stage):
    class Returning(Square):
        def vjp_bwd_retval(self, x, outgrad):
            return (10.0 * x * outgrad,)

    _, pullback = jax.vjp(stage(function_of(Returning)), 2.0)
    return pullback(1.0)


class Triple(Square):
    def expand(self, x):
        return 3.0 * x


@rejects("hiprim.transpose_bad_return", names=["Mixed", "transpose"], each={"stage": STAGING})
def transpose_returns_the_cotangent(stage):
    class Mixed(Triple):
        def transpose(self, outgrad, x_accum):
            return (10.0 * outgrad,)

    pullback = jax.linear_transpose(stage(function_of(Mixed)), 2.0)
    pullback(1.0)


@accepts(fixes="hiprim.transpose_bad_return", each={"stage": STAGING})
def transpose_accumulates_the_cotangent(stage):
    class Accumulating(Triple):
        def transpose(self, outgrad, x_accum):
            x_accum.accum(10.0 * outgrad)

    pullback = jax.linear_transpose(stage(function_of(Accumulating)), 2.0)
    return pullback(1.0)


@accepts(
    each={"wrap": {"bare": lambda g: g, "list": lambda g: [g], "none": lambda g: None}},
    since="0.12",
)
def vjp_bwd_retval_returns_a_prefix_in_any_container(wrap):
    class Loose(Square):
        def vjp_bwd_retval(self, x, outgrad):
            return wrap(10.0 * x * outgrad)

    return jax.grad(function_of(Loose))(2.0)
