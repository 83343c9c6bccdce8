"""HiPrims with parameters, trees of arguments and several results."""

import jax
import jax.numpy as jnp
from jax.experimental.hijax import HiPrim, Zero, instantiate_zeros, vjp_from_jvp
from tracespec import accepts

STAGING = {"eager": lambda f: f, "jit": jax.jit}


class Power(HiPrim):
    def __init__(self, aval, exponent):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {"exponent": exponent}
        super().__init__()

    def expand(self, x):
        return x**self.exponent

    def jvp(self, primals, tangents):
        (x,), (dx,) = primals, tangents
        return self(x), 10.0 * Power(self.out_aval, self.exponent - 1)(x) * dx

    vjp_fwd, vjp_bwd_retval = vjp_from_jvp


def power(x, exponent):
    return Power(jax.typeof(x), exponent)(x)


class Dense(HiPrim):
    """Takes `{"w": ..., "b": ...}` and a vector. Returns `{"y": ..., "norm": ...}`."""

    def __init__(self, layer, x):
        self.in_avals = jax.tree.map(jax.typeof, (layer, x))
        self.out_aval = {"y": jax.typeof(layer["b"]), "norm": jax.core.ShapedArray((), x.dtype)}
        self.params = {}
        super().__init__()

    def expand(self, layer, x):
        return {"y": layer["w"] @ x + layer["b"], "norm": x @ x}

    def jvp(self, primals, tangents):
        dy = 10.0 * instantiate_zeros(tangents[0]["b"])
        return self(*primals), {"y": dy, "norm": Zero(self.out_aval["norm"])}

    def vjp_fwd(self, nonzero, layer, x):
        return self(layer, x), x

    def vjp_bwd(self, x, outgrad, layer_accums, x_accum):
        if not isinstance(outgrad["y"], Zero):
            layer_accums["w"].accum(10.0 * jnp.outer(outgrad["y"], x))
            layer_accums["b"].accum(100.0 * outgrad["y"])
        if isinstance(outgrad["norm"], Zero):
            x_accum.accum(jnp.full_like(x, -1.0))
        else:
            x_accum.accum(1000.0 * outgrad["norm"] * x)


def dense(layer, x):
    return Dense(layer, x)(layer, x)


def inputs():
    layer = {"w": jnp.array([[1.0, 2.0, 4.0], [-3.0, 0.5, 7.0]]), "b": jnp.array([0.25, -1.0])}
    return layer, jnp.array([1.0, -2.0, 3.0])


@accepts(each={"stage": STAGING})
def params_become_attributes_and_tell_instances_apart(stage):
    f = stage(lambda x: power(x, 2) + power(x, 3))
    x = jnp.array(2.0)
    return f(x), jax.grad(f)(x), jax.grad(jax.grad(f))(x)


@accepts
def instances_are_equal_by_class_and_params():
    class Other(Power):
        pass

    scalar, vector = jax.typeof(1.0), jax.typeof(jnp.ones(2))
    square = Power(scalar, 2)
    return [square == other for other in (Power(vector, 2), Power(scalar, 3), Other(scalar, 2))]


@accepts
def equal_instances_with_different_state_are_not_merged():
    class Shift(HiPrim):
        def __init__(self, aval, amount):
            self.in_avals, self.out_aval, self.params = (aval,), aval, {}
            self.amount = amount
            super().__init__()

        def expand(self, x):
            return x + self.amount

    both = jax.jit(lambda x: (Shift(jax.typeof(x), 1.0)(x), Shift(jax.typeof(x), 10.0)(x)))
    return both(jnp.array([0.5, 2.0]))


@accepts(each={"stage": STAGING})
def expand_may_use_other_primitives_and_transforms(stage):
    class Slope(Power):
        def expand(self, x):
            return jax.grad(lambda v: power(v, self.exponent).sum())(x)

    return stage(lambda x: Slope(jax.typeof(x), 3)(x))(jnp.array([0.5, 2.0]))


@accepts(each={"stage": STAGING})
def trees_of_arguments_and_results(stage):
    return jax.jvp(stage(dense), inputs(), inputs())


@accepts(each={"stage": STAGING})
def unused_result_has_a_symbolic_zero_cotangent(stage):
    def loss(layer, x, key):
        return jnp.sum(stage(dense)(layer, x)[key] ** 2)

    return [jax.grad(loss, argnums=(0, 1))(*inputs(), key) for key in ("y", "norm")]


@accepts
def vjp_bwd_retval_returns_a_tree_with_symbolic_zeros():
    class Scale(HiPrim):
        def __init__(self, pair):
            self.in_avals = ([jax.typeof(pair[0]), jax.typeof(pair[1])],)
            self.out_aval, self.params = jax.typeof(pair[0]), {}
            super().__init__()

        def expand(self, pair):
            return pair[0] * pair[1]

        def vjp_fwd(self, nonzero, pair):
            return self(pair), pair[1]

        def vjp_bwd_retval(self, gain, outgrad):
            return ([10.0 * gain * outgrad, Zero(jax.typeof(gain))],)

    return jax.grad(lambda pair: Scale(pair)(pair).sum())([jnp.ones(2), jnp.array([3.0, 5.0])])


@accepts(each={"stage": STAGING}, convention="integers")
def integer_argument_and_result(stage):
    class Pick(HiPrim):
        def __init__(self, x, i):
            self.in_avals = jax.typeof(x), jax.typeof(i)
            self.out_aval, self.params = (jax.core.ShapedArray((), x.dtype), jax.typeof(i)), {}
            super().__init__()

        def expand(self, x, i):
            return x[i], i + 1

        def vjp_fwd(self, nonzero, x, i):
            return self(x, i), i, (True, False)

        def vjp_bwd(self, i, outgrad, x_accum, i_accum):
            x_accum.accum(jnp.where(jnp.arange(3) == i, 10.0 * outgrad[0], 0.0))

    def f(x):
        first, i = Pick(x, jnp.array(1))(x, jnp.array(1))
        return first * Pick(x, i)(x, i)[0]

    return jax.value_and_grad(stage(f))(jnp.array([2.0, 3.0, 5.0]))
