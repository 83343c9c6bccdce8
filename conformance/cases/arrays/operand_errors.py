"""Operands and indices of the wrong kind or dtype."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

STAGING = {"eager": lambda f: f, "jit": jax.jit}


@rejects("array.float0_arithmetic", names=["float0"])
def step_along_an_integer_gradient():
    gradient = jax.grad(lambda n: 1.5 * n, allow_int=True)
    slope = gradient(3)
    jnp.multiply(0.1, slope)


@rejects("array.float0_arithmetic", names=["float0"])
def update_a_tree_with_an_integer_leaf():
    params = {"w": jnp.array([1.0, 2.0]), "steps": jnp.array([3, 4])}
    gradient = jax.grad(lambda p: jnp.sum(p["w"] * p["steps"]), allow_int=True)
    grads = gradient(params)
    jax.tree.map(jnp.subtract, params, grads)


@accepts(fixes="array.float0_arithmetic")
def step_along_a_float_gradient():
    gradient = jax.grad(lambda n: 1.5 * n, allow_int=True)
    slope = gradient(3.0)
    return jnp.multiply(0.1, slope)


@rejects("array.float_index", names=["float32"], each={"stage": STAGING})
def index_from_true_division(stage):
    staged = stage(lambda x, n: x[n / 2])
    staged(jnp.array([5.0, 6.0, 7.0]), jnp.array(4))


@rejects("array.float_index", names=["float"])
def python_float_as_an_index():
    return jnp.array([5.0, 6.0, 7.0])[1.0]


@accepts(fixes="array.float_index")
def index_from_floor_division():
    return jnp.array([5.0, 6.0, 7.0])[jnp.array(4) // 2]


@rejects("array.item_assignment")
def assign_an_element():
    x = jnp.arange(3.0)
    x[1] = 7.0


@rejects("array.item_assignment", each={"outer": {"jit": jax.jit, "grad": jax.grad}})
def add_to_a_slice_of_a_tracer(outer):
    def bump(x):
        x[:2] += 1.0
        return x.sum()

    transformed = outer(bump)
    transformed(jnp.arange(3.0))


@accepts(fixes="array.item_assignment")
def copy_with_an_element_set():
    x = jnp.arange(3.0)
    return x.at[1].set(7.0), x


@rejects("array.lax_dtype_unsupported", names=["sin", "int32"])
def lax_sin_of_integers():
    lax.sin(jnp.arange(3))


@rejects("array.lax_dtype_unsupported", names=["sqrt", "int32"])
def lax_sqrt_of_a_traced_python_integer():
    jitted = jax.jit(lax.sqrt)
    jitted(4)


@rejects(
    "array.lax_dtype_unsupported", names=["add", "bool"], each={"index": {"one": 0, "all": ...}}
)
def indexed_add_to_booleans(index):
    jnp.zeros(3, jnp.bool_).at[index].add(True)


@accepts(fixes="array.lax_dtype_unsupported")
def lax_sin_of_floats():
    return lax.sin(jnp.arange(3).astype(jnp.float32))


@rejects("array.lax_dtypes_differ", names=["add", "float32", "int32"], each={"stage": STAGING})
def lax_add_does_not_promote(stage):
    staged = stage(lax.add)
    staged(jnp.array([0.5, 1.5]), jnp.array([2, 3]))


@rejects("array.lax_dtypes_differ", names=["mul", "float16", "float32"])
def lax_mul_of_two_widths_under_vmap():
    batched = jax.vmap(lax.mul)
    batched(jnp.ones(2, jnp.float16), jnp.ones(2))


@accepts(fixes="array.lax_dtypes_differ")
def lax_add_after_a_conversion():
    return lax.add(jnp.array([0.5, 1.5]), jnp.array([2, 3]).astype(jnp.float32))


@rejects("array.list_operand", names=["sum", "list"])
def sum_of_a_list():
    jnp.sum([1.0, 2.0, 4.0])


@rejects("array.list_operand", names=["sin", "list"])
def list_of_tracers():
    jitted = jax.jit(lambda a, b: jnp.sin([a, b]))
    jitted(1.0, 2.0)


@accepts(fixes="array.list_operand")
def sum_of_a_list_made_an_array():
    return jnp.sum(jnp.array([1.0, 2.0, 4.0]))


@rejects("array.lax_dtypes_differ", names=["float32", "int32"])
def window_updated_with_integers():
    lax.dynamic_update_slice(jnp.arange(3.0), jnp.array([1]), (0,))


@rejects("array.clip_complex")
def clip_of_complex_numbers():
    jnp.clip(jnp.array([2 + 1j]), 0.0, 1.0)


@rejects("array.clip_complex")
def clip_to_a_complex_bound():
    jnp.clip(jnp.array([2.0]), max=1 + 1j)


@accepts(fixes="array.clip_complex")
def clip_of_the_real_part():
    return jnp.clip(jnp.real(jnp.array([2 + 1j])), 0.0, 1.0)


@rejects("array.lax_dtype_unsupported", names=["bool"])
def softmax_of_booleans():
    jax.nn.softmax(jnp.array([True, False]))
