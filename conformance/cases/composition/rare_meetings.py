"""A transform with a dtype, an option or a repeated call that it seldom meets."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts

STAGING = {"eager": lambda f: f, "jit": jax.jit}
X64 = {"jax_enable_x64": True}
LOOPS = {
    "fori_loop": lambda step, x: lax.fori_loop(0, 3, lambda _, c: step(c), x),
    "scan": lambda step, x: lax.scan(lambda c, _: (step(c), None), x, length=3)[0],
}


@accepts(each={"loop": LOOPS}, config=X64)
def gradient_of_a_loop_in_64_bits(loop):
    x = jnp.array([0.1, 0.2, 0.3], jnp.float64)
    return jax.grad(lambda x: jnp.sum(loop(lambda c: c * c * 1.1, x)))(x)


@accepts(each={"loop": LOOPS})
def third_derivative_of_a_loop(loop):
    slope = jax.grad(lambda x: loop(lambda c: jnp.sin(c) * x, x))
    return jax.grad(jax.grad(slope))(jnp.array(0.7, jnp.float32))


@accepts(each={"stage": STAGING})
def negative_divisor_in_a_loop(stage):
    f = stage(lambda a: lax.fori_loop(1, 3, lambda i, v: v // a[i], a[0]))
    return f(jnp.array([14, 2, -3])), f(jnp.array([-14, 3, 2]))


@accepts(config=X64)
def roll_by_a_traced_negative_shift_in_64_bits():
    return jax.jit(lambda x, i: jnp.roll(x, -i))(jnp.arange(6.0), jnp.array(1, jnp.int64))


@accepts
def gradient_of_an_einsum_whose_batch_axes_have_size_one():
    x, y = jnp.reshape(jnp.arange(15.0), (1, 1, 5, 3)), jnp.reshape(jnp.arange(6.0), (1, 1, 3, 2))
    y_out, pull = jax.vjp(lambda x, y: jnp.einsum("bnij,bnjc->bnic", x, y), x, y)
    return pull(y_out / 8)


@accepts(each={"f": {"logsumexp": jax.nn.logsumexp, "softmax": jax.nn.softmax}})
def gradient_beside_a_huge_element_that_is_masked(f):
    def loss(x):
        return jnp.sum(f(x, where=jnp.array([True, False, True])) ** 2)

    return jax.grad(loss)(jnp.array([0.5, 100.0, -1.0]))


@accepts(each={"stage": STAGING}, convention="kinks")
def gradient_of_clip_at_a_bound_that_bfloat16_rounds(stage):
    return stage(jax.grad(lambda x: jnp.clip(x, -0.7, 0.7)))(jnp.array(0.7, jnp.bfloat16))


@accepts
def gradient_of_a_minimum_of_what_a_compiler_may_compute_twice():
    def loss(x, y):
        return jnp.sum(jnp.min(jnp.arctan2(x, y), axis=1))

    x = jnp.reshape(jnp.sin(jnp.arange(1.0, 67.0)), (2, 33))
    return jax.jit(jax.grad(loss, (0, 1)))(x, 2 + x[::-1])


@accepts
def python_number_is_read_again_on_each_call():
    f = jax.jit(lambda x, bound: jnp.clip(x, -bound, bound) * bound)
    return [f(jnp.array([-3.0, 0.75]), bound) for bound in (0.5, 1.0, 2.0, 0.5)]


@accepts
def each_trace_keeps_its_own_result_tree():
    f = jax.jit(lambda x, y: (x + 1, x) if y is None else (x + y, None))
    x = jnp.array([1.0, 2.0])
    return [f(x, y) for y in (x, None, x, None)]


@accepts
def each_shape_keeps_its_own_constants():
    f = jax.jit(lambda x: jnp.mean(x) + jnp.arange(x.shape[0]) * x)
    return [f(jnp.arange(1.0, size + 1)) for size in (2, 3, 2, 1)]
