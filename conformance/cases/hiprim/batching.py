"""HiPrims under vmap, by batch and by batch_dim_rule."""

import jax
import jax.numpy as jnp
from jax.experimental.hijax import HiPrim, instantiate_zeros, linearize_from_jvp
from tracespec import accepts, rejects

STAGING = {"eager": lambda f: f, "jit": jax.jit}
IN_AXES = {"both": (0, 0), "columns": (1, 0), "x_only": (1, None), "gain_only": (None, 0)}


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
        return self(x, gain), 10.0 * gain * dx + 100.0 * dgain * x

    lin, linearized = linearize_from_jvp

    def vjp_fwd(self, nonzero, x, gain):
        return self(x, gain), (x, gain)

    def vjp_bwd_retval(self, residuals, outgrad):
        x, gain = residuals
        return 20.0 * gain * outgrad, 200.0 * outgrad @ x


class Scale(Unmappable):
    def batch_dim_rule(self, axis_data, dims):
        return None if dims == (None, None) else 0


def scale(x, gain):
    return Scale(x, gain)(x, gain)


def operands(in_axes):
    rows, gains = jnp.array([[1.0, -2.0], [4.0, 0.5], [-8.0, 3.0]]), jnp.array([2.0, 3.0, 5.0])
    x = rows[0] if in_axes[0] is None else jnp.moveaxis(rows, 0, in_axes[0])
    return x, gains[0] if in_axes[1] is None else gains


@accepts(each={"in_axes": IN_AXES, "stage": STAGING}, until="0.11")
def derivatives_outside_vmap(in_axes, stage):
    f, args = jax.vmap(stage(scale), in_axes), operands(in_axes)
    value, pullback = jax.vjp(f, *args)
    return value, jax.jvp(f, args, args)[1], pullback(value)


@accepts(each={"in_axes": IN_AXES}, until="0.11")
def derivatives_inside_vmap(in_axes):
    def derivatives(*args):
        value, pullback = jax.vjp(scale, *args)
        return jax.jvp(scale, args, args)[1], jax.linearize(scale, *args)[1](*args), pullback(value)

    return jax.vmap(derivatives, in_axes)(*operands(in_axes))


def jvp_of_vmap():
    args = operands((0, 0))
    return jax.jvp(jax.vmap(scale), args, args)[1]


@accepts(
    deviation="JAX's batched form of a primitive drops lin, so linearize finds no rule.",
    witness=jvp_of_vmap,
    until="0.11",
)
def linearize_outside_vmap():
    args = operands((0, 0))
    return jax.linearize(jax.vmap(scale), *args)[1](*args)


@accepts(until="0.11")
def two_maps_over_different_arguments():
    f = jax.vmap(jax.vmap(scale, (1, None)), (None, 0))
    x, gains = operands((1, 0))
    value, pullback = jax.vjp(f, x, gains[:2])
    return value, pullback(value)


@accepts
def jacrev_maps_only_the_backward_rule():
    return jax.jacrev(lambda x, gain: Unmappable(x, gain)(x, gain), (0, 1))(*operands((None, None)))


@rejects(
    "hiprim.no_batch_rule",
    names=["Unmappable", "batch"],
    quirk="vmap asks for a batch rule even when none of the primitive's arguments is mapped.",
)
def jacfwd_runs_the_primitive_inside_vmap():
    jacobian = jax.jacfwd(lambda x, gain: Unmappable(x, gain)(x, gain), (0, 1))
    jacobian(*operands((None, None)))


@accepts(until="0.11")
def batch_dim_rule_chooses_an_inner_axis_and_an_unmapped_result():
    class Both(Scale):
        def __init__(self, x, gain):
            self.in_avals = self.out_aval = jax.typeof(x), jax.typeof(gain)
            self.params = {}
            HiPrim.__init__(self)

        def expand(self, x, gain):
            return gain * x, gain + 1.0

        def batch_dim_rule(self, axis_data, dims):
            return 1, dims[1]

    mapped = jax.vmap(lambda x, gain: Both(x, gain)(x, gain), (0, None), (0, None))
    return mapped(*operands((0, None)))


@accepts(fixes="hiprim.no_batch_rule", each={"in_axes": IN_AXES})
def batch_receives_whole_arrays_and_their_axes(in_axes):
    seen = []

    class Batched(Scale):
        def batch(self, axis_data, args, dims):
            seen.append([axis_data.size, [arg.shape for arg in args], dims])
            x, gain = args
            columns = x[:, None] if dims[0] is None else jnp.moveaxis(x, dims[0], 1)
            return 1000.0 + gain * columns, 1

    return jax.vmap(lambda x, gain: Batched(x, gain)(x, gain), in_axes)(*operands(in_axes)), seen


@accepts(each={"stage": STAGING})
def batch_rebinds_so_that_accumulators_work_outside_vmap(stage):
    class Square(HiPrim):
        def __init__(self, aval):
            self.in_avals, self.out_aval, self.params = (aval,), aval, {}
            super().__init__()

        def expand(self, x):
            return x * x

        def vjp_fwd(self, nonzero, x):
            return self(x), None, True, {"x": x}

        def vjp_bwd(self, residuals, saved, outgrad, x_accum):
            x_accum.accum(10.0 * saved["x"] * outgrad)

        def batch(self, axis_data, args, dims):
            return Square(jax.typeof(args[0]))(*args), dims[0]

    f = jax.vmap(jax.vmap(stage(lambda x: Square(jax.typeof(x))(x))), in_axes=1)
    value, pullback = jax.vjp(f, operands((0, 0))[0])
    return value, pullback(value)
