"""Which HiPrim method each transform calls, and what the method receives.

Each rule's slope has its own factor, so a result shows which rule ran.
"""

import jax
import jax.numpy as jnp
from jax.experimental.hijax import (
    GradAccum,
    HiPrim,
    NullAccum,
    Zero,
    instantiate_zeros,
    jvp_from_lin,
    linearize_from_jvp,
    vjp_from_jvp,
    vjp_from_lin,
)
from tracespec import accepts

STAGING = {"eager": lambda f: f, "jit": jax.jit}


class Product(HiPrim):
    def __init__(self, x, y):
        self.in_avals, self.out_aval = (jax.typeof(x), jax.typeof(y)), jax.typeof(x)
        self.params = {}
        super().__init__()

    def expand(self, x, y):
        return x * y


class WithJvp(Product):
    def jvp(self, primals, tangents):
        x, y = primals
        dx, dy = map(instantiate_zeros, tangents)
        return self(x, y), 10.0 * y * dx + 20.0 * x * dy


class WithLin(Product):
    def lin(self, nonzero, x, y):
        return self(x, y), (x, y)

    def linearized(self, residuals, dx, dy):
        x, y = residuals
        return 100.0 * y * instantiate_zeros(dx) + 200.0 * x * instantiate_zeros(dy)


class WithEverything(WithLin):
    jvp = WithJvp.jvp

    def vjp_fwd(self, nonzero, x, y):
        return self(x, y), {"x": x, "y": y}

    def vjp_bwd(self, residuals, outgrad, x_accum, y_accum):
        x_accum.accum(1000.0 * residuals["y"] * outgrad)
        y_accum.accum(2000.0 * residuals["x"] * outgrad)


class AllFromJvp(WithJvp):
    lin, linearized = linearize_from_jvp
    vjp_fwd, vjp_bwd_retval = vjp_from_jvp


class AllFromLin(WithLin):
    jvp = jvp_from_lin
    vjp_fwd, vjp_bwd_retval = vjp_from_lin


CLASSES = {"written": WithEverything, "from_jvp": AllFromJvp, "from_lin": AllFromLin}


def function_of(cls):
    return lambda x, y: cls(x, y)(x, y)


def operands():
    return jnp.array([1.0, 2.0]), jnp.array([-3.0, 0.5])


@accepts(each={"cls": CLASSES, "stage": STAGING})
def each_mode_uses_its_own_rule(cls, stage):
    f, (x, y) = stage(function_of(cls)), operands()
    return {
        "value": f(x, y),
        "jvp": jax.jvp(f, (x, y), (y, x))[1],
        "linearize": jax.linearize(f, x, y)[1](y, x),
        "vjp": jax.vjp(f, x, y)[1](x + y),
    }


@accepts(each={"cls": CLASSES, "stage": STAGING})
def one_argument_differentiated(cls, stage):
    f, (x, y) = stage(function_of(cls)), operands()
    return jax.grad(lambda v: f(x, v).sum())(y), jax.jvp(lambda v: f(v, y), (x,), (x,))[1]


@accepts(each={"cls": CLASSES})
def second_derivatives_go_through_the_rules(cls):
    def f(x):
        return function_of(cls)(x, x) ** 2

    x = jnp.array(0.5)
    return jax.grad(jax.grad(f))(x), jax.jvp(jax.grad(f), (x,), (x,))[1]


@accepts(each={"cls": CLASSES})
def rules_apply_inside_and_outside_pmap(cls):
    f, (x, y) = function_of(cls), operands()
    return jax.pmap(jax.grad(f, (0, 1)))(x, y), jax.grad(lambda v: jax.pmap(f)(v, y) @ y)(x)


@accepts
def rules_are_told_which_arguments_vary():
    seen = []

    class Watching(WithEverything):
        def jvp(self, primals, tangents):
            seen.append(["jvp", [isinstance(t, Zero) for t in tangents]])
            return super().jvp(primals, tangents)

        def lin(self, nonzero, x, y):
            seen.append(["lin", nonzero])
            return super().lin(nonzero, x, y)

        def vjp_fwd(self, nonzero, x, y):
            seen.append(["vjp_fwd", nonzero])
            return super().vjp_fwd(nonzero, x, y)

        def vjp_bwd(self, residuals, outgrad, *accums):
            seen.append([(isinstance(a, GradAccum), isinstance(a, NullAccum)) for a in accums])

    f, (x, y) = function_of(Watching), operands()
    jax.jvp(lambda v: f(x, v), (y,), (y,))
    jax.linearize(lambda v: f(v, y), x)
    return jax.grad(lambda v: f(x, v).sum())(y), seen


@accepts(each={"stage": STAGING})
def accumulators_add_up_every_contribution(stage):
    class Piecemeal(WithEverything):
        def vjp_bwd(self, residuals, outgrad, x_accum, y_accum):
            x_accum.accum(10.0 * outgrad)
            x_accum.accum(Zero(jax.typeof(outgrad)))
            x_accum.accum(100.0 * outgrad)
            y_accum.accum(1000.0 * outgrad)

    f = stage(function_of(Piecemeal))
    return jax.grad(lambda x: jnp.sum(f(x, x) * x))(operands()[0])


@accepts
def vjp_bwd_wins_over_vjp_bwd_retval():
    class Both(WithEverything):
        def vjp_bwd_retval(self, residuals, outgrad):
            return outgrad, outgrad

    return jax.grad(function_of(Both))(jnp.array(2.0), jnp.array(3.0))


@accepts
def vjp_fwd_supplies_the_value():
    class Shifted(WithEverything):
        def vjp_fwd(self, nonzero, x, y):
            return x * y + 0.5, {"x": x, "y": y}

    return jax.value_and_grad(function_of(Shifted))(jnp.array(2.0), jnp.array(3.0))


@accepts(each={"stage": STAGING})
def vjp_fwd_declares_its_result_constant(stage):
    class Constant(Product):
        def vjp_fwd(self, nonzero, x, y):
            return self(x, y), None, False

    f = stage(function_of(Constant))
    return jax.grad(lambda x: jnp.sum(x * f(x, x)))(operands()[0])


@accepts(each={"stage": STAGING})
def transpose_gets_an_accumulator_for_the_linear_argument(stage):
    class Bilinear(Product):
        def transpose(self, outgrad, x, y):
            if isinstance(x, GradAccum):
                x.accum(10.0 * y * outgrad)
            else:
                y.accum(100.0 * x * outgrad)

    f, (x, y) = stage(function_of(Bilinear)), operands()
    return (
        jax.linear_transpose(lambda v: f(v, y), x)(x),
        jax.linear_transpose(lambda v: f(x, v), y)(x),
    )


@accepts
def derived_reverse_mode_transposes_the_primitive_in_its_own_jvp():
    class SelfDerivative(Product):
        vjp_fwd, vjp_bwd_retval = vjp_from_jvp

        def jvp(self, primals, tangents):
            return self(*primals), self(tangents[0], primals[1])

        def transpose(self, outgrad, x_accum, y):
            x_accum.accum(10.0 * y * outgrad)

    f, (x, y) = function_of(SelfDerivative), operands()
    return jax.grad(lambda v: f(v, y) @ x)(x), jax.jvp(lambda v: f(v, y), (x,), (x,))[1]


class Forgetful(HiPrim):
    def __init__(self, x):
        self.in_avals, self.out_aval, self.params = (jax.typeof(x),), jax.typeof(x), {}
        super().__init__()

    def expand(self, x):
        return x * x

    def lin(self, nonzero, x):
        return self(x), x

    def linearized(self, x, dx):
        return 2 * x


@accepts(each={"stage": {"eager": lambda f: f, "jit": jax.jit}})
def linearized_is_used_even_if_it_ignores_its_tangent(stage):
    linear = jax.linearize(stage(lambda x: Forgetful(x)(x)), jnp.float32(3.0))[1]
    return linear(jnp.float32(10.0))
