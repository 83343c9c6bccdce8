"""More steps, branches, operands or rows than a fast path has room for."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts

STAGING = {"eager": lambda f: f, "jit": jax.jit}


@accepts(each={"stage": STAGING})
def branch_in_a_loop_of_130_steps(stage):
    def step(i, v):
        return lax.cond(i % 2 == 0, lambda v: v + 0.01, lambda v: v * 1.005, v)

    return stage(jax.value_and_grad(lambda x: lax.fori_loop(0, 130, step, x)))(
        jnp.array(1.0, jnp.float32)
    )


@accepts(each={"unroll": {"rolled": 1, "by_four": 4}, "reverse": {"up": False, "down": True}})
def scan_of_67_steps_with_a_carry(unroll, reverse):
    def loss(gain, xs):
        def step(carry, x):
            return jnp.sin(carry * gain) + x, carry * x

        last, ys = lax.scan(step, gain, xs, reverse=reverse, unroll=unroll)
        return last + jnp.sum(ys)

    return jax.grad(loss, (0, 1))(jnp.array(0.5, jnp.float32), jnp.arange(1.0, 68.0) / 64)


@accepts(each={"wrap": {"plain": lambda f: f, "checkpoint": jax.checkpoint}})
def loop_reads_by_its_counter(wrap):
    def loss(gain, x):
        def step(t, carry):
            return gain * carry[0] + 0.1, carry[1] + x[t] * carry[0]

        return lax.fori_loop(0, 20, wrap(step), (gain, 0 * gain))[1]

    return jax.grad(loss, (0, 1))(jnp.array(0.75, jnp.float32), jnp.arange(20.0) / 8 - 1)


@accepts(each={"start": {"multiplies": True, "passes_on": False}})
def branch_in_a_scan_passes_its_flag_on(start):
    def power(x):
        def step(carry, _):
            return lax.cond(carry[1], lambda v: (v * x, True), lambda v: (v, False), carry[0]), None

        return lax.scan(step, (x, jnp.array(start)), length=4)[0][0]

    return jax.value_and_grad(power)(jnp.array(3.0, jnp.float32))


@accepts(each={"stage": STAGING})
def map_over_seven_branches(stage):
    branches = [lambda x, k=k: x * (k + 2) + k for k in range(7)]
    f = jax.value_and_grad(lambda x, i: lax.switch(i, branches, x))
    return stage(jax.vmap(f))(jnp.arange(1.0, 8.0), jnp.array([6, 0, 3, 5, 1, 4, 2]))


@accepts(each={"stage": STAGING})
def forty_operands(stage):
    def loss(xs):
        return jnp.sum(jnp.concatenate(xs) * jnp.arange(80.0)) + jnp.sum(sum(x * x for x in xs))

    return stage(jax.value_and_grad(loss))([jnp.array([k / 8, 1.0]) for k in range(40)])


@accepts(each={"stage": STAGING})
def chain_of_sixty_operations_with_shared_links(stage):
    def chain(x):
        before = x
        for _ in range(20):
            before, x = x, jnp.sin(x) * 0.5 + before * 0.5
        return jnp.sum(x)

    return stage(jax.value_and_grad(chain))(jnp.array([0.5, -1.0, 2.0]))


@accepts(each={"stage": STAGING})
def gradient_of_a_mean_over_131072_rows(stage):
    def loss(x, rows):
        gap = rows - x
        return jnp.mean(gap @ jnp.array([1.0, 2.0, 3.0]) + jnp.sum(gap * gap, axis=1))

    rows = jnp.reshape(jnp.arange(3.0 * 2**17) % 4, (-1, 3))
    return stage(jax.grad(loss))(jnp.array([0.5, -1.0, 2.0]), rows)


@accepts(each={"size": {"33": 33, "1025": 1025}})
def wide_map_of_a_gradient(size):
    slopes = jax.vmap(jax.grad(lambda x, w: jnp.sum(jnp.sin(w * x))), (0, None))
    return slopes(jnp.arange(1.0, size + 1) / 1024, jnp.array([1.0, -2.0]))[::-16]


@accepts
def broadcast_value_is_read_while_it_is_differentiated():
    def loss(x):
        y = x + jnp.ones((3, 2, 2))
        return jnp.sum(y**2) if jnp.any(y > 1) else jnp.sum(y)

    return jax.grad(loss)(jnp.array([[0.5, 1.0], [-1.0, 2.0]]))


@accepts
def map_of_a_product_and_a_sum_over_32769_rows():
    f = jax.jit(jax.vmap(lambda m, row: jnp.sum((m @ row) ** 2), (None, 0)))
    rows = jnp.reshape(jnp.arange(3.0 * 32769) % 7, (-1, 3))
    return f(jnp.array([[1.0, 2.0, -1.0], [0.5, 0.0, 1.0]]), rows)[::-4096]


# The threads of JAX 0.11 race over this sum, so that release has no outcome to record.
@accepts(since="0.12")
def sum_of_a_broadcast_to_a_million_elements():
    f = jax.jit(lambda column: jnp.sum(jnp.broadcast_to(column, (2, 512, 1024))))
    return f(jnp.reshape(jnp.arange(512.0) % 2, (-1, 1)))


@accepts(each={"after": {"padded": lambda y: jnp.pad(y, (1, 0)), "reversed": lambda y: y[::-1]}})
def long_sum_feeds_a_move(after):
    rows = jnp.reshape(jnp.arange(2.0 * 16384) % 3, (2, -1))
    return jax.jit(lambda m: after(jnp.sum(m, -1)))(rows)


@accepts
def product_and_sum_over_seven_axes():
    u = jnp.reshape(jnp.arange(3.0 * 2048) % 5, (3, 1, 2, 2, 8, 8, 8))
    return jax.jit(lambda a, b: jnp.sum(a * b, 3))(u, u + 1)[:, :, :, ::5, ::3, -1]


@accepts
def host_arrays_in_repeated_calls():
    add = jax.jit(lambda image, shift: image + jnp.asarray(shift, image.dtype))
    image = np.ones((131, 111, 3), np.float32)
    return [add(image, np.array(shift))[::65, -1] for shift in (0.25, -0.5)]
