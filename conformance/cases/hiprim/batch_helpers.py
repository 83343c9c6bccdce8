"""Writing a HiPrim's batch rule with vmap_rule, bdims_at_front and unmap_avals."""

import dataclasses

import jax
import jax.numpy as jnp
from jax.experimental.hijax import (
    HiPrim,
    Zero,
    bdims_at_front,
    instantiate_zeros,
    linearize_from_jvp,
    unmap_avals,
    vmap_rule,
)
from tracespec import accepts, rejects

SINCE = "0.12"
STAGING = {"eager": lambda f: f, "jit": jax.jit}
IN_AXES = {"both": (0, 0), "columns": (1, 0), "x_only": (1, None), "gain_only": (None, 0)}


class Mapped(HiPrim):
    """Each of its rules is the vmap of another primitive's."""

    def __init__(self, prim, axis, dims):
        self.in_avals = unmap_avals(axis, prim.in_avals, dims)
        self.out_aval = unmap_avals(axis, prim.out_aval, 0)
        self.params = {"prim": prim, "axis": axis, "dims": dims}
        super().__init__()

    def expand(self, *args):
        return vmap_rule(self.axis, self.prim.expand, self.dims, 0)(*args)

    def jvp(self, primals, tangents):
        return vmap_rule(self.axis, self.prim.jvp, (self.dims, self.dims), 0)(primals, tangents)

    lin, linearized = linearize_from_jvp

    def vjp_fwd(self, nonzero, *args):
        return self(*args), args

    def vjp_bwd_retval(self, args, outgrad):
        rule = self.prim.vjp_bwd_retval
        return vmap_rule(self.axis, rule, (self.dims, 0), self.dims, sum_match=True)(args, outgrad)

    def batch(self, axis_data, args, dims):
        return mapped(self, axis_data, args, dims)


def mapped(prim, axis, args, dims):
    if dims == (None, None):
        return prim(*args), None
    return Mapped(prim, axis, dims)(*args), 0


class Unmappable(HiPrim):
    """A reversed vector times a scalar."""

    def __init__(self, x, gain):
        self.in_avals, self.out_aval = (jax.typeof(x), jax.typeof(gain)), jax.typeof(x)
        self.params = {}
        super().__init__()

    def expand(self, x, gain):
        return gain * x[::-1]

    def jvp(self, primals, tangents):
        x, gain = primals
        dx, dgain = map(instantiate_zeros, tangents)
        return self.expand(x, gain), 10.0 * gain * dx + 100.0 * dgain * x

    def vjp_bwd_retval(self, residuals, outgrad):
        x, gain = residuals
        return 20.0 * gain * outgrad, 200.0 * outgrad @ x


class Scale(Unmappable):
    def batch(self, axis_data, args, dims):
        return mapped(self, axis_data, args, dims)


def function_of(cls):
    return lambda x, gain: cls(x, gain)(x, gain)


def operands(in_axes):
    rows, gains = jnp.array([[1.0, -2.0], [4.0, 0.5], [-8.0, 3.0]]), jnp.array([2.0, 3.0, 5.0])
    x = rows[0] if in_axes[0] is None else jnp.moveaxis(rows, 0, in_axes[0])
    return x, gains[0] if in_axes[1] is None else gains


@accepts(each={"in_axes": IN_AXES, "stage": STAGING})
def derivatives_of_mapped_rules(in_axes, stage):
    f, args = jax.vmap(stage(function_of(Scale)), in_axes), operands(in_axes)
    value, pullback = jax.vjp(f, *args)
    return value, jax.jvp(f, args, args)[1], jax.linearize(f, *args)[1](*args), pullback(value)


@accepts
def two_maps_over_different_arguments():
    f = jax.vmap(jax.vmap(function_of(Scale), (1, None)), (None, 0))
    x, gains = operands((1, 0))
    value, pullback = jax.vjp(f, x, gains[:2])
    return value, pullback(value)


@rejects("hiprim.no_batch_rule", names=["Outdated", "batch"], each={"stage": STAGING})
def batch_dim_rule_is_not_enough(stage):
    class Outdated(Unmappable):
        def batch_dim_rule(self, axis_data, dims):
            return 0

    batched = jax.vmap(stage(function_of(Outdated)))
    batched(*operands((0, 0)))


@accepts(fixes="hiprim.no_batch_rule", each={"stage": STAGING})
def batch_maps_expand(stage):
    class Updated(Unmappable):
        def batch(self, axis_data, args, dims):
            return vmap_rule(axis_data, self.expand, dims, -1)(*args), 1

    batched = jax.vmap(stage(function_of(Updated)))
    return batched(*operands((0, 0)))


def inside_batch(ask, in_axes):
    """What `ask` returns, given the arguments of a batch rule."""
    answers = []

    class Asking(Unmappable):
        def batch(self, axis_data, args, dims):
            answers.append(ask(axis_data, args, dims))
            return jnp.ones(2), None

    jax.vmap(function_of(Asking), in_axes)(*operands(in_axes))
    return answers


@accepts(each={"in_axes": IN_AXES})
def bdims_at_front_moves_and_repeats(in_axes):
    return inside_batch(bdims_at_front, in_axes)


@accepts
def unmap_avals_takes_a_prefix_of_tuples():
    def shapes(axis, args, dims):
        vector = jax.typeof(jnp.ones(2))
        types = unmap_avals(axis, {"a": [vector, vector], "b": vector, "c": vector}, (1, None, 0))
        return jax.tree.map(lambda aval: aval.shape, types)

    return inside_batch(shapes, (0, 0))


@accepts
def zeros_pass_through_vmap_rule():
    def shapes(axis, args, dims):
        seen = []
        rule = vmap_rule(axis, lambda z: seen.append(z.aval.shape) or z, (0,), 1)
        return seen, rule(Zero(jax.typeof(args[0]))).aval.shape

    return inside_batch(shapes, (0, 0))


@accepts
def sum_match_sums_only_what_is_batched():
    def sums(axis, args, dims):
        return vmap_rule(axis, lambda x, gain: (x, gain), dims, None, sum_match=True)(*args)

    return inside_batch(sums, (1, None))


@rejects("vmap.batched_output_unmapped", names=["out_axes"])
def vmap_rule_leaves_a_batched_result_unmapped():
    inside_batch(lambda axis, args, dims: vmap_rule(axis, jnp.add, dims, None)(*args), (0, 0))


@jax.tree_util.register_dataclass
@dataclasses.dataclass
class Point:
    x: jax.Array
    y: jax.Array


@accepts(convention="pytrees")
def axes_of_a_class_come_as_a_tuple():
    seen = []

    class Swap(HiPrim):
        def __init__(self, point):
            self.out_aval = jax.tree.map(jax.typeof, point)
            self.in_avals, self.params = (self.out_aval,), {}
            super().__init__()

        def batch(self, axis_data, args, dims):
            seen.append(dims)
            return Point(args[0].y, args[0].x), dims[0][::-1]

    swap = jax.vmap(lambda point: Swap(point)(point), (Point(0, None),))
    return swap(Point(jnp.array([1.0, 2.0]), jnp.float32(3.0))), seen
