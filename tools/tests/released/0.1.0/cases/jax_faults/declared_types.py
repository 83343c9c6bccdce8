"""A HiPrim is held to the shapes and dtypes that it declares. JAX lets these mistakes pass."""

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

    def lin(self, nonzero, x):
        return self(x), x

    def vjp_fwd(self, nonzero, x):
        return self(x), x


class Affine(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = ({"gain": aval, "offset": aval},), aval, {}
        super().__init__()

    def expand(self, layer):
        return 2.0 * layer["gain"] + layer["offset"]


def function_of(cls):
    return lambda x: cls(jax.typeof(x))(x)


@rejects("hiprim.arg_type", names=["Square", "float32[2]", "float32[3]"])
def instance_reused_for_a_longer_argument():
    square = Square(jax.typeof(jnp.ones(2)))
    square(jnp.array([1.0, 3.0, 4.0]))


@rejects("hiprim.arg_type", names=["Square", "float32[2]", "int32[2]"])
def integer_argument_for_a_declared_float():
    square = Square(jax.typeof(jnp.ones(2)))
    square(jnp.array([1, 3]))


@rejects("hiprim.arg_type", names=["Affine", "offset", "float32[2]", "float32[]"])
def scalar_leaf_for_a_declared_vector_under_jit():
    affine = Affine(jax.typeof(jnp.ones(2)))
    jax.jit(lambda x: affine({"gain": x, "offset": x[0]}))(jnp.array([1.0, 3.0]))


@accepts(fixes="hiprim.arg_type", each={"stage": STAGING})
def arguments_of_the_declared_types(stage):
    affine = Affine(jax.typeof(jnp.ones(2)))
    return stage(lambda x: affine({"gain": x, "offset": x[::-1]}))(jnp.array([1.0, 3.0]))


@accepts
def weakness_is_no_part_of_a_declared_type():
    return Square(jax.typeof(jnp.ones(())))(jnp.array(3.0)) + Square(jax.typeof(1.0))(jnp.ones(()))


@rejects("hiprim.result_type", names=["Summing", "expand", "float32[2]", "float32[]"])
def expand_sums_its_result():
    class Summing(Square):
        def expand(self, x):
            return jnp.sum(x * x)

    function_of(Summing)(jnp.array([1.0, 3.0]))


@rejects(
    "hiprim.result_type",
    names=["Narrowing", "expand", "float32[2]", "float16[2]"],
    each={"stage": STAGING},
)
def expand_narrows_its_result(stage):
    class Narrowing(Square):
        def expand(self, x):
            return (x * x).astype(jnp.float16)

    stage(function_of(Narrowing))(jnp.array([1.0, 3.0]))


@accepts(fixes="hiprim.result_type", each={"stage": STAGING})
def expand_converts_back_to_the_declared_dtype(stage):
    class Rounding(Square):
        def expand(self, x):
            return (x * x).astype(jnp.float16).astype(x.dtype)

    return stage(function_of(Rounding))(jnp.array([1.0, 3.0]))


@rejects("hiprim.tangent_type", names=["Summing", "jvp", "float32[2]", "float32[]"])
def jvp_sums_its_tangent():
    class Summing(Square):
        def jvp(self, primals, tangents):
            return self(*primals), 10.0 * primals[0] @ tangents[0]

    x = jnp.array([1.0, 3.0])
    jax.jvp(function_of(Summing), (x,), (x,))


@rejects("hiprim.tangent_type", names=["Narrowing", "jvp", "float32[2]", "float16[2]"])
def jvp_narrows_its_tangent_under_jit():
    class Narrowing(Square):
        def jvp(self, primals, tangents):
            return self(*primals), (10.0 * primals[0] * tangents[0]).astype(jnp.float16)

    jax.jit(lambda x: jax.jvp(function_of(Narrowing), (x,), (x,)))(jnp.array([1.0, 3.0]))


@rejects("hiprim.tangent_type", names=["Summing", "linearized", "float32[2]", "float32[]"])
def linearized_sums_its_tangent():
    class Summing(Square):
        def linearized(self, x, dx):
            return 10.0 * x @ dx

    x = jnp.array([1.0, 3.0])
    jax.linearize(function_of(Summing), x)[1](x)


@accepts(fixes="hiprim.tangent_type", each={"stage": STAGING})
def tangents_of_the_declared_type(stage):
    class Elementwise(Square):
        def jvp(self, primals, tangents):
            return self(*primals), 10.0 * primals[0] * tangents[0]

        def linearized(self, x, dx):
            return 20.0 * x * dx

    f, x = stage(function_of(Elementwise)), jnp.array([1.0, 3.0])
    return jax.jvp(f, (x,), (x,)), jax.linearize(f, x)[1](x)


@rejects("hiprim.cotangent_dtype", names=["float32[2]", "int32[2]"])
def vjp_bwd_retval_returns_integers():
    class Truncating(Square):
        def vjp_bwd_retval(self, x, outgrad):
            return ((10.0 * x * outgrad).astype(jnp.int32),)

    _, pullback = jax.vjp(function_of(Truncating), jnp.array([1.0, 3.0]))
    pullback(jnp.array([2.0, 5.0]))


@rejects("hiprim.cotangent_dtype", names=["float16[2]", "float32[2]"], each={"stage": STAGING})
def vjp_bwd_accumulates_a_wider_gradient(stage):
    class Widening(Square):
        def vjp_bwd(self, x, outgrad, x_accum):
            x_accum.accum(10.0 * x.astype(jnp.float32) * outgrad)

    gradient = jax.grad(lambda x: function_of(Widening)(x)[1])
    stage(gradient)(jnp.array([1.0, 3.0], jnp.float16))


@accepts(fixes="hiprim.cotangent_dtype", each={"stage": STAGING})
def vjp_bwd_converts_back_to_the_dtype_of_its_argument(stage):
    class Restoring(Square):
        def vjp_bwd(self, x, outgrad, x_accum):
            x_accum.accum((10.0 * x.astype(jnp.float32) * outgrad).astype(x.dtype))

    gradient = jax.grad(lambda x: function_of(Restoring)(x)[1])
    return stage(gradient)(jnp.array([1.0, 3.0], jnp.float16))
