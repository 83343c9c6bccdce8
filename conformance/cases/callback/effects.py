"""io_callback and debug.callback: when the host is called, and how often."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.experimental import io_callback
from tracespec import accepts, rejects

MODES = {"eager": lambda f: f, "jit": jax.jit}


def calls_of(run):
    """`run` gets a host function, which notes its argument and returns the total so far."""
    seen = []

    def note(x):
        seen.append(float(x))
        return np.float32(sum(seen))

    result = jax.block_until_ready(run(note))
    jax.effects_barrier()
    return result, seen


def io(note, x, ordered=True):
    return io_callback(note, jax.ShapeDtypeStruct((), jnp.float32), x, ordered=ordered)


def ignore(x):
    return None


@accepts(each={"mode": MODES})
def equal_and_unused_calls_all_happen_in_order(mode):
    def f(note, x):
        io(note, x)
        io(note, x)
        return io(note, 3 * x)

    return calls_of(lambda note: mode(lambda x: f(note, x))(jnp.float32(1.5)))


@accepts
def call_with_no_traced_operand_happens_on_every_run():
    def run(note):
        f = jax.jit(lambda: io(note, np.float32(2.0)))
        return f(), f()

    return calls_of(run)


@accepts
def once_for_each_step_of_a_scan():
    def run(note):
        return lax.scan(lambda c, x: (io(note, c + x), io(note, 1.0)), 1.0, jnp.arange(3.0))

    return calls_of(run)


@accepts
def host_decides_when_a_loop_ends():
    return calls_of(lambda note: lax.while_loop(lambda x: x < 9, lambda x: io(note, x), 1.0))


@accepts
def only_in_the_branch_that_is_taken():
    def run(note):
        return jax.jit(lambda x: lax.cond(x > 0, lambda: io(note, x), lambda: io(note, -5 * x)))(
            2.0
        )

    return calls_of(run)


@accepts(each={"mode": MODES})
def beside_a_derivative(mode):
    return calls_of(lambda note: mode(jax.grad(lambda w: w * w * io(note, 2.5)))(3.0))


@accepts(each={"mapped": {"vmap": jax.vmap, "pmap": jax.pmap}})
def unordered_call_for_each_element(mapped):
    def run(note):
        def f(x):
            io_callback(lambda v: ignore(note(v)), None, x)
            return 2 * x

        return mapped(f)(jnp.array([1.0, 4.0, 2.0]))

    result, seen = calls_of(run)
    return result, sorted(seen)


def looked_at(note, x):
    jax.debug.callback(note, x)
    return jnp.sin(x)


TRANSFORMS = {
    "jit": lambda f: jax.jit(f)(1.0),
    "jvp": lambda f: jax.jvp(f, (1.0,), (3.0,)),
    "grad": lambda f: jax.grad(f)(1.0),
    "grad_of_jit": lambda f: jax.grad(jax.jit(f))(1.0),
    "hessian": lambda f: jax.hessian(f)(1.0),
    "grad_of_checkpoint": lambda f: jax.grad(jax.checkpoint(f))(1.0),
    "grad_of_scan": lambda f: jax.grad(lambda xs: lax.map(f, xs).sum())(jnp.array([1.0, 2.0])),
    "vmap": lambda f: jax.vmap(f)(jnp.array([1.0, 2.0])),
    "vmap_of_vmap": lambda f: jax.vmap(jax.vmap(f), 1)(jnp.arange(4.0).reshape(2, 2)),
    "mapped_cond": lambda f: jax.vmap(lambda x: lax.cond(x > 1, f, jnp.cos, x))(jnp.arange(3.0)),
    "pmap": lambda f: jax.pmap(f)(jnp.array([1.0, 2.0])),
}


@accepts(each={"transform": TRANSFORMS}, staging=True)
def debug_callback_sees_the_primals(transform):
    result, seen = calls_of(lambda note: transform(lambda x: looked_at(note, x)))
    return result, sorted(seen)


@accepts
def debug_callback_in_a_backward_rule_sees_the_cotangent():
    def run(note):
        spy = jax.custom_vjp(lambda x: x)
        spy.defvjp(lambda x: (x, None), lambda _, ct: (looked_at(note, ct),))
        return jax.jit(jax.grad(lambda x: 3 * spy(x)))(1.0)

    return calls_of(run)


@accepts
def debug_callback_passes_other_objects_on():
    seen = []

    def note(label, tree, *, scale):
        seen.append((label, float(tree["x"] * scale)))

    jax.jit(lambda x: jax.debug.callback(note, "loss", {"x": x}, scale=2))(1.5)
    jax.effects_barrier()
    return seen


def echo(x, ordered=False):
    return io(lambda v: v, x, ordered)


@rejects("io_callback.no_jvp", each={"mode": MODES})
def gradient_through_the_host(mode):
    jax.grad(mode(echo))(1.0)


@accepts(fixes="io_callback.no_jvp")
def host_behind_stop_gradient():
    return jax.grad(lambda x: x * echo(lax.stop_gradient(x)))(2.0)


@rejects("io_callback.no_transpose", each={"mode": MODES})
def transpose_through_the_host(mode):
    jax.linear_transpose(mode(echo), jnp.float32(1.0))(jnp.float32(2.0))


@accepts(fixes="io_callback.no_transpose")
def host_gives_a_coefficient():
    return jax.linear_transpose(lambda x: x * echo(3.0), jnp.float32(1.0))(jnp.float32(2.0))


@rejects("io_callback.ordered_under_vmap", each={"mode": MODES})
def mapped_in_order(mode):
    jax.vmap(mode(lambda x: echo(x, ordered=True)))(jnp.arange(3.0))


@accepts(fixes="io_callback.ordered_under_vmap")
def mapped_in_any_order():
    return jax.vmap(echo)(jnp.arange(3.0))


@rejects("io_callback.in_mapped_cond", each={"in_axes": {"predicate": 0, "operand": (None, 0)}})
def in_a_mapped_cond(in_axes):
    flag = jnp.array([True, False]) if in_axes == 0 else jnp.array(True)
    jax.vmap(lambda p, x: lax.cond(p, echo, jnp.exp, x), in_axes)(flag, jnp.ones(2))


@accepts(fixes="io_callback.in_mapped_cond")
def before_a_mapped_cond():
    return jax.vmap(lambda x: lax.cond(x > 0, jnp.sin, jnp.exp, echo(x)))(jnp.arange(2.0))


@rejects("io_callback.in_mapped_while")
def in_a_loop_with_a_mapped_condition():
    jax.vmap(lambda x: lax.while_loop(lambda v: v < 5, lambda v: echo(v) + 2, x))(jnp.arange(2.0))


def two_steps(x, ordered):
    return lax.while_loop(lambda s: s[0] < 2, lambda s: (s[0] + 1, echo(s[1], ordered) + 2), (0, x))


@rejects("io_callback.in_mapped_while")
def ordered_in_a_mapped_loop():
    jax.vmap(lambda x: two_steps(x, True))(jnp.arange(2.0))


@accepts(fixes="io_callback.in_mapped_while")
def in_a_loop_with_one_condition_for_all():
    return jax.vmap(lambda x: two_steps(x, False))(jnp.arange(2.0))


@rejects("io_callback.in_checkpoint", each={"mode": MODES})
def in_a_differentiated_checkpoint(mode):
    jax.grad(jax.checkpoint(mode(lambda w: w * echo(2.0))))(3.0)


@accepts(fixes="io_callback.in_checkpoint")
def before_a_differentiated_checkpoint():
    return jax.grad(lambda w: jax.checkpoint(jnp.multiply)(w, echo(2.0)))(3.0)


def shown(x, ordered):
    jax.debug.callback(ignore, x, ordered=ordered)
    return x


@rejects("callback.ordered_on_several_devices", each={"mode": MODES})
def ordered_debugging_on_two_devices(mode):
    jax.pmap(mode(lambda x: shown(x, True)))(jnp.arange(2.0))


@accepts(fixes="callback.ordered_on_several_devices")
def unordered_debugging_on_two_devices():
    return jax.pmap(lambda x: shown(x, False))(jnp.arange(2.0))


@accepts
def ordered_io_on_two_devices():
    return jax.pmap(lambda x: echo(x, ordered=True))(jnp.arange(2.0))
