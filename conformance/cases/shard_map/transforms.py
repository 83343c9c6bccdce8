"""Collectives and control flow in a shard_map, under the transforms and around them."""

import jax
import jax.numpy as jnp
from jax import P, lax
from tracespec import accepts

jax.set_mesh(jax.make_mesh((2, 2), ("i", "j")))
X = jax.device_put(jnp.sin(jnp.arange(16.0)).reshape(4, 4), P("i", "j"))
Y = jax.device_put(jnp.cos(jnp.arange(8.0)).reshape(4, 2), P("i"))
W = jnp.array([0.5, -1.0])
SWAP = [(0, 1), (1, 0)]
CHECKS = {"checked": True, "unchecked": False}


def ring_scan(x, y, w):
    def step(carry, weight):
        return lax.ppermute(carry * weight, "j", SWAP) + x, None

    return lax.scan(step, lax.pcast(y, "j", to="varying"), w)[0]


def shared_branch(x, y, w):
    return lax.cond(w[0] > 0, lambda: lax.psum(x * w, "j") * y, lambda: y)


def own_branch(x, y, w):
    return lax.cond(x.sum() > 0, jnp.sin, jnp.square, x * y * w)


def inner_gradient(x, y, w):
    return y * jax.grad(lambda w: jnp.sum(jnp.sin(x * w)))(w)


def inner_vmap(x, y, w):
    return y * jax.vmap(lambda row: lax.psum(row * w, "j"))(x)


# Each takes a block that varies along both axes, one along 'i', and one along neither.
BODIES = {
    "product": lambda x, y, w: x * y * w,
    "sum": lambda x, y, w: x + y + w,
    "shared_only": lambda x, y, w: jnp.outer(w, w),
    "psum": lambda x, y, w: lax.psum(x * w, "j") * y,
    "psum_of_shared": lambda x, y, w: lax.psum(y * w, ("j",)) * x,
    "pmean": lambda x, y, w: lax.pmean(jnp.tanh(x * y * w), ("i", "j")),
    "pmax": lambda x, y, w: w * y * (x - lax.pmax(lax.stop_gradient(x), "j")),
    "all_gather": lambda x, y, w: lax.all_gather(x * w, "j")[0] * y,
    "all_gather_twice": lambda x, y, w: lax.all_gather(x * w, ("j", "i"))[1] * y,
    "psum_scatter": lambda x, y, w: y * lax.psum_scatter(x * w, "j", tiled=True),
    "all_to_all": lambda x, y, w: y * lax.all_to_all(x * w, "i", 1, 0, tiled=True).reshape(2, 2),
    "ppermute": lambda x, y, w: x * lax.ppermute(y * w, "i", [(0, 1)]),
    "axis_index": lambda x, y, w: x * y * w[lax.axis_index("j")],
    "scan": ring_scan,
    "shared_branch": shared_branch,
    "own_branch": own_branch,
    "inner_grad": inner_gradient,
    "inner_vmap": inner_vmap,
    "inner_jit": lambda x, y, w: jax.jit(lambda z: lax.psum(z * w, "i"))(x) * y,
    "checkpoint": lambda x, y, w: jax.checkpoint(lambda z: jnp.sin(lax.psum(z * w, "j")))(x) * y,
    "custom_rules": lambda x, y, w: jax.nn.relu(x) + jnp.logaddexp(y, w),
}


def mapped(body, check_vma=True):
    specs = (P("i", "j"), P("i"), P())
    return jax.shard_map(body, in_specs=specs, out_specs=P("i", "j"), check_vma=check_vma)


def loss_of(f):
    return lambda *args: jnp.sum(jnp.cos(f(*args)))


@accepts(each={"body": BODIES, "check": CHECKS})
def value_and_gradient(body, check):
    f = mapped(body, check)
    return jax.jit(lambda *args: (f(*args), jax.grad(loss_of(f), (0, 1, 2))(*args)))(X, Y, W)


@accepts(each={"body": BODIES})
def tangent_of_a_batch(body):
    def pushed(w):
        return jax.jvp(mapped(body), (X, Y, w), (X, Y, W))[1]

    return jax.jit(jax.vmap(pushed, out_axes=2))(jnp.stack([W, 2 * W]))


@accepts(
    each={
        "body": {"psum": BODIES["psum"], "scan": ring_scan, "own_branch": own_branch},
        "check": CHECKS,
    }
)
def hessian(body, check):
    return jax.jit(jax.hessian(loss_of(mapped(body, check)), 2))(X, Y, W)


def gradient_of_tiled_exchange():
    return jax.grad(loss_of(mapped(BODIES["all_to_all"])))(X, Y, W)


@accepts(
    deviation="JAX's transpose has its axes in the wrong order", witness=gradient_of_tiled_exchange
)
def gradient_of_an_untiled_exchange():
    return jax.grad(loss_of(mapped(lambda x, y, w: y * lax.all_to_all(x * w, "i", 1, 0))))(X, Y, W)


@accepts(each={"check": CHECKS})
def linear_transpose_of_a_sum(check):
    total = jax.shard_map(lambda x: lax.psum(x, "j"), out_specs=P("i"), check_vma=check)
    return jax.linear_transpose(total, X)(Y)


@accepts(each={"check": CHECKS})
def linearize_without_jit(check):
    value, push = jax.linearize(mapped(BODIES["pmean"], check), X, Y, W)
    return value, push(X, Y, W)


@accepts(each={"check": CHECKS})
def gradient_of_a_scan_of_maps(check):
    mix = jax.shard_map(
        lambda x, weight: x + weight * lax.pmean(x, "i"), out_specs=P("i", "j"), check_vma=check
    )

    def loss(w):
        return jnp.sum(lax.scan(lambda x, weight: (mix(x, weight), None), X, w)[0] ** 2)

    return jax.value_and_grad(loss)(W + 2.0)  # A weight of -1 would cancel the mean.


@accepts(each={"check": CHECKS})
def an_inner_gradient_of_a_shared_value_is_summed_only_if_checked(check):
    return mapped(lambda x, y, w: jax.grad(lambda w: jnp.sum(x * w))(w)[None], check)(X, Y, W)


@accepts()
def pcast_keeps_each_devices_gradient():
    def body(x, y, w):
        return jax.grad(lambda w: jnp.sum(x * w))(lax.pcast(w, ("i", "j"), to="varying"))[None]

    return mapped(body)(X, Y, W)


@accepts(each={"check": CHECKS})
def a_while_loop_sums_until_all_agree(check):
    def body(x, y, w):
        return lax.while_loop(
            lambda x: lax.pmax(jnp.abs(lax.stop_gradient(x)).max(), ("i", "j")) > 0.2,
            lambda x: (x + lax.ppermute(x, "i", SWAP) * w) / 3,
            x,
        )

    return jax.jvp(jax.jit(mapped(body, check)), (X, Y, W), (X, Y, W))


@accepts()
def only_one_row_of_devices_takes_the_branch_with_the_sum():
    def body(x, y, w):
        def total():
            return lax.pcast(lax.psum(x, "j"), "j", to="varying")

        return lax.cond(lax.axis_index("i") == 0, total, lambda: x)

    return jax.jit(mapped(body))(X, Y, W)


@accepts(each={"in_axis": {"rows": 0, "columns": 1}})
def vmap_over_a_split_axis(in_axis):
    other = "j" if in_axis == 0 else "i"
    total = jax.shard_map(lambda x: lax.psum(x, other), in_specs=P(other), out_specs=P())
    sums = jax.vmap(total, in_axis)(X)
    return sums, str(jax.typeof(sums))


@jax.custom_vjp
def enter_model_axis(x):
    return lax.pcast(x, "j", to="varying")


enter_model_axis.defvjp(lambda x: (enter_model_axis(x), None), lambda _, g: (2 * lax.psum(g, "j"),))


@accepts()
def a_custom_vjp_with_a_collective():
    return jax.grad(loss_of(mapped(lambda x, y, w: x * enter_model_axis(y))), 1)(X, Y, W)


@accepts(each={"mode": {"forward": jax.jacfwd, "reverse": jax.jacrev}})
def an_inner_jacobian(mode):
    return mapped(lambda x, y, w: mode(lambda row: jnp.sin(row * w) * y[0])(x[0]))(X, Y, W)


@accepts(staging=True)
def a_ref_on_each_device():
    def body(x, y, w):
        ref = jax.new_ref(x)
        ref[0] = w
        ref[1] += y[1]
        return ref[...]

    return jax.jit(mapped(body))(X, Y, W)
