"""The fourth result of vjp_fwd and lin, which the paired rule receives as its own argument."""

import jax
import jax.numpy as jnp
from jax.experimental.hijax import HiPrim, jvp_from_lin, vjp_from_lin
from tracespec import accepts, rejects

OUTER = {"eager": lambda f: f, "jit": jax.jit}


class Cube(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {}
        super().__init__()

    def expand(self, x):
        return x * x * x


class Saving(Cube):
    def vjp_fwd(self, nonzero, x):
        return self(x), 10.0, True, {"square": x * x}


class SavingWithBackward(Saving):
    def vjp_bwd(self, factor, saved, outgrad, x_accum):
        x_accum.accum(factor * saved["square"] * outgrad)


class SavingLin(Cube):
    def lin(self, nonzero, x):
        return self(x), 10.0, True, {"square": x * x, "rest": [x, None]}

    def linearized(self, factor, saved, dx):
        return (factor * saved["square"] + saved["rest"][0]) * dx


def function_of(cls):
    return lambda x: cls(jax.typeof(x))(x)


@rejects("hiprim.structured_residuals_need_vjp_bwd", names=["Returning", "vjp_bwd"])
def structured_residuals_with_vjp_bwd_retval():
    class Returning(Cube):
        def vjp_fwd(self, nonzero, x):
            return self(x), 10.0, True, {"square": x * x}

        def vjp_bwd_retval(self, factor, saved, outgrad):
            return (factor * saved["square"] * outgrad,)

    x = jnp.array([1.0, 2.0, 3.0])
    _, pullback = jax.vjp(Returning(jax.typeof(x)), x)
    pullback(jnp.array([1.0, -1.0, 0.5]))


@accepts(fixes="hiprim.structured_residuals_need_vjp_bwd")
def structured_residuals_with_vjp_bwd():
    class Accumulating(Cube):
        def vjp_fwd(self, nonzero, x):
            return self(x), 10.0, True, {"square": x * x}

        def vjp_bwd(self, factor, saved, outgrad, x_accum):
            x_accum.accum(factor * saved["square"] * outgrad)

    x = jnp.array([1.0, 2.0, 3.0])
    _, pullback = jax.vjp(Accumulating(jax.typeof(x)), x)
    return pullback(jnp.array([1.0, -1.0, 0.5]))


@rejects(
    "hiprim.structured_residuals_need_vjp_bwd",
    names=["Saving", "vjp_bwd"],
    each={"inner": OUTER, "outer": OUTER},
)
def structured_residuals_with_no_backward_rule(inner, outer):
    transformed = outer(jax.grad(inner(function_of(Saving))))
    transformed(2.0)


@rejects("hiprim.structured_residuals_need_vjp_bwd", names=["Saving", "vjp_bwd"])
def structured_residuals_inside_pmap():
    parallel = jax.pmap(jax.grad(function_of(Saving)))
    parallel(jnp.array([1.0, 2.0]))


@rejects("hiprim.structured_residuals_need_vjp_bwd", names=["Empty", "vjp_bwd"])
def empty_structured_residuals_still_count():
    class Empty(Cube):
        def vjp_fwd(self, nonzero, x):
            return self(x), x, True, {}

        def vjp_bwd_retval(self, x, outgrad):
            return (10.0 * x * outgrad,)

    gradient = jax.grad(function_of(Empty))
    gradient(2.0)


@rejects("hiprim.structured_residuals_need_vjp_bwd", names=["Derived", "vjp_bwd"])
def structured_residuals_through_vjp_from_lin():
    class Derived(SavingLin):
        vjp_fwd, vjp_bwd_retval = vjp_from_lin

    gradient = jax.grad(function_of(Derived))
    gradient(2.0)


@accepts
def none_is_no_structured_residuals():
    class Plain(Cube):
        def vjp_fwd(self, nonzero, x):
            return self(x), x, True, None

        def vjp_bwd_retval(self, x, outgrad):
            return (10.0 * x * outgrad,)

    return jax.grad(function_of(Plain))(2.0)


@accepts(each={"inner": OUTER, "outer": OUTER})
def inherited_vjp_bwd_counts_as_overridden(inner, outer):
    class Grandchild(SavingWithBackward):
        pass

    return outer(jax.value_and_grad(inner(function_of(Grandchild))))(jnp.array(2.0))


@accepts(each={"stage": OUTER})
def evaluation_never_runs_vjp_fwd(stage):
    return stage(function_of(Saving))(jnp.array([1.0, 2.0]))


@accepts
def each_application_keeps_its_own_residuals():
    cube = function_of(SavingWithBackward)
    return jax.grad(lambda x: jnp.sum(cube(0.5 * cube(x)) + cube(x + 1.0)))(jnp.array([1.0, -2.0]))


@accepts(each={"stage": OUTER})
def lin_passes_structured_residuals_to_linearized(stage):
    value, push = jax.linearize(stage(function_of(SavingLin)), jnp.array([1.0, 2.0]))
    return value, push(jnp.array([0.5, -3.0]))


@accepts
def jvp_from_lin_passes_structured_residuals():
    class Derived(SavingLin):
        jvp = jvp_from_lin

    return jax.jvp(function_of(Derived), (jnp.array([1.0, 2.0]),), (jnp.array([0.5, -3.0]),))


def saved_by(f):
    return jax.vjp(f, jnp.array([2.0, 3.0]))[1].structured_residuals


@accepts(each={"stage": OUTER}, staging=True)
def pullback_shows_its_structured_residuals(stage):
    return saved_by(stage(function_of(SavingWithBackward)))


@accepts(each={"stage": OUTER})
def structured_residuals_come_in_the_order_of_the_program(stage):
    cube = function_of(SavingWithBackward)
    return jax.tree.leaves(saved_by(stage(lambda x: jnp.sin(cube(0.5 * cube(x))))))


@accepts(staging=True)
def scan_stacks_structured_residuals():
    cube = function_of(SavingWithBackward)
    return saved_by(lambda x: jax.lax.scan(lambda c, _: (cube(c) / 8, None), x, length=2)[0])


@accepts(staging=True)
def scan_stacks_a_structured_residual_that_never_changes():
    class SavingInput(SavingWithBackward):
        def vjp_fwd(self, nonzero, x):
            return self(x), 10.0, True, {"square": x}

    f = function_of(SavingInput)
    return saved_by(lambda x: jax.lax.scan(lambda c, _: (c + f(x), None), x, length=3)[0])


@accepts(each={"taken": {"taken": True, "skipped": False}}, staging=True)
def cond_keeps_structured_residuals_by_branch(taken):
    (saved,) = saved_by(lambda x: jax.lax.cond(taken, function_of(SavingWithBackward), jnp.sin, x))
    return saved.index, saved.branches


@accepts(staging=True)
def structured_residuals_survive_jit_of_scan_of_cond():
    def step(carry, flag):
        return jax.lax.cond(flag, function_of(SavingWithBackward), lambda c: c / 2, carry), None

    f = jax.jit(lambda x: jax.lax.scan(step, x, jnp.array([False, True]))[0])
    return jax.tree.leaves(saved_by(f)), jax.grad(lambda x: f(x).sum())(jnp.array([2.0, 3.0]))


@accepts
def pullback_from_a_jit_keeps_structured_residuals():
    pullback = jax.jit(lambda x: jax.vjp(function_of(SavingWithBackward), x)[1])(jnp.float32(2.0))
    return pullback.structured_residuals
