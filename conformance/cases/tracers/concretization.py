"""Traced values used where Python, NumPy or a shape needs a known value."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from tracespec import accepts, rejects


@rejects("tracer.as_shape", names=["int32[]"])
def traced_length():
    jitted = jax.jit(lambda n: jnp.ones(n))
    jitted(3)


@rejects("tracer.as_shape", names=["int32[]"])
def batched_size_in_a_reshape():
    batched = jax.vmap(lambda n: jnp.arange(6.0).reshape(n, 2))
    batched(jnp.array([3, 3]))


@accepts(fixes="tracer.as_shape")
def static_length():
    jitted = jax.jit(lambda n: jnp.ones(n), static_argnums=0)
    return jitted(3)


@rejects("tracer.as_static_operand", names=["int32[]"])
def traced_axis():
    jitted = jax.jit(lambda m, axis: jnp.sum(m, axis=axis))
    jitted(jnp.arange(6.0).reshape(2, 3), 1)


@rejects("tracer.as_static_operand", names=["int32[]"])
def batched_bound_of_arange():
    batched = jax.vmap(lambda n: jnp.arange(n))
    batched(jnp.array([3, 3]))


@accepts(fixes="tracer.as_static_operand")
def static_axis():
    total = jax.jit(lambda m, axis: jnp.sum(m, axis=axis), static_argnums=1)
    return total(jnp.arange(6.0).reshape(2, 3), 1)


MAPS = {"jit": jax.jit, "vmap": jax.vmap, "pmap": jax.pmap}


@rejects("tracer.boolean_mask", names=["bool"], each={"outer": MAPS})
def select_by_a_traced_mask(outer):
    transformed = outer(lambda x: x[x > 0].sum())
    transformed(jnp.array([[1.0, -2.0, 4.0], [-3.0, 5.0, 0.5]]))


@accepts(fixes="tracer.boolean_mask", each={"outer": MAPS})
def zero_out_by_a_traced_mask(outer):
    positive_sum = outer(lambda x: jnp.where(x > 0, x, 0.0).sum())
    return positive_sum(jnp.array([[1.0, -2.0, 4.0], [-3.0, 5.0, 0.5]]))


@rejects("tracer.slice_bound", names=["int32[]"])
def window_at_a_traced_start():
    jitted = jax.jit(lambda x, i: x[i : i + 2])
    jitted(jnp.array([1.0, 2.0, 4.0, 8.0]), 1)


@rejects("tracer.slice_bound", names=["int32[]"])
def prefix_of_a_batched_length():
    batched = jax.vmap(lambda n: jnp.arange(4.0)[:n].sum())
    batched(jnp.array([1, 2]))


@accepts(fixes="tracer.slice_bound")
def window_by_dynamic_slice():
    jitted = jax.jit(lambda x, i: lax.dynamic_slice(x, (i,), (2,)))
    return jitted(jnp.array([1.0, 2.0, 4.0, 8.0]), 1)


@rejects("tracer.to_bool", names=["bool[]"], each={"outer": MAPS})
def branch_on_a_traced_value(outer):
    transformed = outer(lambda x: x if x.sum() > 0 else -x)
    transformed(jnp.array([1.0, -2.0]))


@rejects("tracer.to_bool", names=["bool[]"])
def builtin_max_under_grad_of_jit():
    gradient = jax.grad(jax.jit(lambda x: max(x, 0.0)))
    gradient(2.0)


@accepts(fixes="tracer.to_bool", each={"outer": MAPS})
def select_on_a_traced_value(outer):
    transformed = outer(lambda x: jnp.where(x.sum() > 0, x, -x))
    return transformed(jnp.array([1.0, -2.0]))


@rejects("tracer.to_index", names=["int32[]"])
def traced_index_into_a_list():
    jitted = jax.jit(lambda i: [0.1, 0.2, 0.4][i])
    jitted(2)


@rejects("tracer.to_index", names=["int32[]"])
def range_of_a_batched_count():
    batched = jax.vmap(lambda n: sum(range(n)))
    batched(jnp.array([2, 3]))


@accepts(fixes="tracer.to_index")
def traced_index_into_an_array():
    jitted = jax.jit(lambda i: jnp.array([0.1, 0.2, 0.4])[i])
    return jitted(2)


@rejects(
    "tracer.to_number",
    names=["float32[]"],
    each={
        "convert": {
            "float": float,
            "int": int,
            "item": lambda x: x.item(),
            "tolist": lambda x: x.tolist(),
        }
    },
)
def python_number_from_a_jit_argument(convert):
    jitted = jax.jit(lambda x: convert(2.0 * x))
    jitted(jnp.array(1.5))


@rejects("tracer.to_number", names=["float32[]"])
def float_of_a_batched_value():
    batched = jax.vmap(lambda x: float(x))
    batched(jnp.array([1.0, 2.0]))


@rejects("tracer.to_number", names=["float32[]"])
def float_of_a_differentiated_value():
    gradient = jax.grad(lambda x: float(x) * x)
    gradient(2.0)


@accepts(fixes="tracer.to_number")
def python_number_from_a_jit_result():
    return float(jax.jit(lambda x: 2.0 * x)(jnp.array(1.5)))


@rejects(
    "tracer.to_numpy",
    names=["float32"],
    each={"outer": {"jit": jax.jit, "grad": jax.grad, "vmap": jax.vmap}},
)
def numpy_function_of_a_tracer(outer):
    transformed = outer(lambda x: jnp.sum(np.sin(x)))
    transformed(jnp.array([1.0, 2.0]))


@rejects("tracer.to_numpy", names=["float32[2]"])
def numpy_array_from_a_tracer():
    jitted = jax.jit(lambda x: np.asarray(x))
    jitted(jnp.array([1.0, 2.0]))


@accepts(
    fixes="tracer.to_numpy", each={"outer": {"jit": jax.jit, "grad": jax.grad, "vmap": jax.vmap}}
)
def jax_function_of_a_tracer(outer):
    transformed = outer(lambda x: jnp.sum(jnp.sin(x)))
    return transformed(jnp.array([1.0, 2.0]))


@accepts(convention="staging")
def grad_knows_the_values_it_traces():
    def piecewise(x):
        y = x[x > 0].sum()
        for _ in range(int(x[0] > 0) + 1):
            y = y * y if y < 4.0 else 3.0 * y
        return y

    return jax.grad(piecewise)(jnp.array([1.0, -2.0, 2.0])), jax.grad(piecewise)(-jnp.ones(3))


@accepts(quirk="Under grad, int and item give constants, where float raises.")
def int_and_item_of_a_differentiated_value():
    return jax.grad(lambda x: int(x) * x + x.item() * x)(jnp.array(2.5))


@accepts(convention="staging")
def shapes_and_unmapped_values_stay_known():
    def head(x, n):
        return x[: n + len(x) // 4] if x.ndim == 1 and n > 0 else x

    return jax.vmap(head, in_axes=(0, None))(jnp.arange(8.0).reshape(2, 4), 2)
