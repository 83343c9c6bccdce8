"""HiPrims and primitives whose definitions are incomplete or malformed."""

import jax
import jax.numpy as jnp
from jax.experimental.hijax import HiPrim, linearize_from_jvp, vjp_from_lin
from jax.extend.core import Primitive
from jax.interpreters import batching
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


class Square(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {}
        super().__init__()

    def expand(self, x):
        return x * x


def doubling(evaluate=True, describe=True):
    primitive = Primitive("double")
    if evaluate:
        primitive.def_impl(lambda x, **params: 2 * x)
    if describe:
        primitive.def_abstract_eval(lambda x, **params: x)
    return primitive


@rejects("hiprim.init_missing_field")
def out_aval_never_set():
    class Forgetful(HiPrim):
        def __init__(self, aval):
            self.in_avals, self.params = (aval,), {}
            super().__init__()

        def expand(self, x):
            return x * x

    primitive = Forgetful(jax.typeof(X))
    primitive(X)


@accepts(fixes="hiprim.init_missing_field")
def out_aval_set():
    class Forgetful(HiPrim):
        def __init__(self, aval):
            self.in_avals, self.params = (aval,), {}
            self.out_aval = aval
            super().__init__()

        def expand(self, x):
            return x * x

    primitive = Forgetful(jax.typeof(X))
    return primitive(X)


@rejects("hiprim.rule_pair_not_unpacked")
def vjp_from_lin_not_unpacked():
    class Derived(Square):
        def jvp(self, primals, tangents):
            return self(*primals), 2 * primals[0] * tangents[0]

        lin, linearized = linearize_from_jvp
        vjp_fwd = vjp_from_lin

    slope = jax.grad(lambda x: Derived(jax.typeof(x))(x))
    slope(3.0)


@accepts(fixes="hiprim.rule_pair_not_unpacked")
def vjp_from_lin_unpacked():
    class Derived(Square):
        def jvp(self, primals, tangents):
            return self(*primals), 2 * primals[0] * tangents[0]

        lin, linearized = linearize_from_jvp
        vjp_fwd, vjp_bwd_retval = vjp_from_lin

    slope = jax.grad(lambda x: Derived(jax.typeof(x))(x))
    return slope(3.0)


@rejects("hiprim.batch_dim_type")
def batch_rule_returns_a_bool():
    class Batched(Square):
        def batch(self, axis_data, args, dims):
            return args[0] * args[0], True

    mapped = jax.vmap(lambda x: Batched(jax.typeof(x))(x))
    mapped(X)


@accepts(fixes="hiprim.batch_dim_type")
def batch_rule_returns_an_int():
    class Batched(Square):
        def batch(self, axis_data, args, dims):
            return args[0] * args[0], 0

    mapped = jax.vmap(lambda x: Batched(jax.typeof(x))(x))
    return mapped(X)


@rejects("hiprim.batch_dim_type")
def primitive_returns_all_dims():
    primitive = doubling()
    batching.primitive_batchers[primitive] = lambda args, dims: (2 * args[0], dims)
    mapped = jax.vmap(primitive.bind)
    mapped(X)


@accepts(fixes="hiprim.batch_dim_type")
def primitive_returns_one_dim():
    primitive = doubling()
    batching.primitive_batchers[primitive] = lambda args, dims: (2 * args[0], dims[0])
    mapped = jax.vmap(primitive.bind)
    return mapped(X)
