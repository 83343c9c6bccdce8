"""Functions and cotangents that linear_transpose refuses."""

import jax
import jax.numpy as jnp
from jax.ad_checkpoint import checkpoint_name
from tracespec import accepts, rejects

STAGING = {"eager": lambda f: f, "jit": jax.jit}
CHOICES = {
    "element": lambda i: jnp.arange(3)[i],
    "element_of_a_ref": lambda i: jax.new_ref(jnp.arange(3))[i],
    "branch": lambda i: jax.lax.switch(i, [lambda: 1, lambda: 2]),
}


@rejects("linear_transpose.cotangent_type", names=["float32[3,2]", "float32[2,3]"])
def cotangent_with_swapped_axes():
    pullback = jax.linear_transpose(lambda m: 2.0 * m.T, jnp.ones((2, 3)))
    pullback(jnp.arange(6.0).reshape(2, 3))


@accepts(fixes="linear_transpose.cotangent_type")
def cotangent_shaped_like_the_result():
    pullback = jax.linear_transpose(lambda m: 2.0 * m.T, jnp.ones((2, 3)))
    return pullback(jnp.arange(6.0).reshape(3, 2))


@rejects("linear_transpose.cotangent_type", names=["float32[3]", "float32[]"], convention="api")
def scalar_cotangent_is_not_broadcast():
    pullback = jax.linear_transpose(lambda x: 2.0 * x, jnp.ones(3))
    pullback(1.0)


@rejects(
    "linear_transpose.cotangent_type",
    names=["float32[3]"],
    each={"dtype": {"int32": jnp.int32, "float16": jnp.float16, "complex64": jnp.complex64}},
    convention="promotion",
)
def cotangent_of_another_dtype(dtype):
    pullback = jax.linear_transpose(lambda x: 2.0 * x, jnp.ones(3))
    pullback(jnp.ones(3, dtype))


@rejects(
    "linear_transpose.cotangent_type",
    names=["float32[2]", "float64[2]"],
    config={"jax_enable_x64": True},
    convention="promotion",
)
def wider_cotangent_with_64_bit_types():
    pullback = jax.linear_transpose(lambda x: 2.0 * x, jnp.ones(2, jnp.float32))
    pullback(jnp.ones(2))


@rejects("linear_transpose.cotangent_type", names=["'total'", "float32[]", "float32[1]"])
def one_wrong_leaf_deep_in_the_cotangent():
    pullback = jax.linear_transpose(lambda x: [x, {"total": x.sum()}], jnp.ones(3))
    pullback([jnp.ones(3), {"total": jnp.ones(1)}])


@rejects(
    "linear_transpose.cotangent_type",
    names=["float32[3]"],
    each={"outer": {"jit": jax.jit, "vmap": jax.vmap, "pmap": jax.pmap, "jacfwd": jax.jacfwd}},
)
def wrong_cotangent_is_traced(outer):
    pullback = jax.linear_transpose(lambda x: 2.0 * x, jnp.ones(3))
    transformed = outer(pullback)
    transformed(jnp.ones((3, 2)))


@rejects("linear_transpose.cotangent_tree", convention="pytrees")
def list_for_a_tuple_result():
    pullback = jax.linear_transpose(lambda x: (2.0 * x, x.sum()), jnp.ones(2))
    pullback([jnp.array([0.5, -3.0]), 4.0])


@rejects("linear_transpose.cotangent_tree", names=["'twice'"])
def bare_cotangent_for_a_dict_under_jit():
    pullback = jax.linear_transpose(lambda x: {"twice": 2.0 * x}, 1.0)
    jitted = jax.jit(pullback)
    jitted(1.0)


@accepts(fixes="linear_transpose.cotangent_tree")
def tuple_for_a_tuple_result():
    pullback = jax.linear_transpose(lambda x: (2.0 * x, x.sum()), jnp.ones(2))
    return pullback((jnp.array([0.5, -3.0]), 4.0))


@rejects("linear_transpose.dtype_kinds", names=["int32", "float32"])
def integers_in_and_floats_out():
    jax.linear_transpose(lambda x: 2.5 * x, jnp.array([1, 2]))


@rejects("linear_transpose.dtype_kinds", names=["int32", "float32"])
def one_integer_leaf_in_the_result():
    jax.linear_transpose(lambda x: {"value": 2.5 * x, "size": jnp.array(2)}, jnp.ones(2))


@accepts(fixes="linear_transpose.dtype_kinds")
def floats_in_and_floats_out():
    transformed = jax.linear_transpose(lambda x: 2.5 * x, jnp.array([1.0, 2.0]))
    return transformed(jnp.array([2.0, -4.0]))


@rejects("linear_transpose.input_in_denominator", each={"stage": STAGING})
def constant_over_the_input(stage):
    pullback = jax.linear_transpose(stage(lambda x: jnp.array([2.0, 4.0]) / x), jnp.ones(2))
    pullback(jnp.array([3.0, -5.0]))


@accepts(fixes="linear_transpose.input_in_denominator", each={"stage": STAGING})
def input_over_a_constant(stage):
    pullback = jax.linear_transpose(stage(lambda x: x / jnp.array([2.0, 4.0])), jnp.ones(2))
    return pullback(jnp.array([3.0, -5.0]))


@rejects("linear_transpose.nonlinear_primitive", names=["sin"], each={"stage": STAGING})
def sine_of_the_input(stage):
    pullback = jax.linear_transpose(stage(lambda x: jnp.sin(x) * 2.0), jnp.ones(2))
    pullback(jnp.array([3.0, -5.0]))


@rejects("linear_transpose.nonlinear_primitive", names=["max"])
def maximum_of_the_input_under_vmap():
    pullback = jax.linear_transpose(jax.vmap(lambda x: jnp.maximum(x, 0.0)), jnp.ones(2))
    pullback(jnp.array([3.0, -5.0]))


@accepts(fixes="linear_transpose.nonlinear_primitive", each={"stage": STAGING})
def sine_of_a_constant(stage):
    pullback = jax.linear_transpose(stage(lambda x: x * jnp.sin(2.0)), jnp.ones(2))
    return pullback(jnp.array([3.0, -5.0]))


@rejects("linear_transpose.product_of_inputs")
def product_of_two_inputs():
    x, y = jnp.array([1.0, 2.0]), jnp.array([7.0, 0.5])
    pullback = jax.linear_transpose(lambda x, y: x * y, x, y)
    pullback(jnp.array([3.0, -5.0]))


@rejects("linear_transpose.product_of_inputs")
def input_dotted_with_itself_under_jit():
    pullback = jax.linear_transpose(jax.jit(lambda x: x @ x), jnp.ones(2))
    pullback(1.0)


@accepts(fixes="linear_transpose.product_of_inputs")
def one_factor_held_constant():
    x, y = jnp.array([1.0, 2.0]), jnp.array([7.0, 0.5])
    pullback = jax.linear_transpose(lambda x: x * y, x)
    return pullback(jnp.array([3.0, -5.0]))


@rejects("linear_transpose.nonlinear_primitive", names=["pmax"])
def greatest_over_the_devices():
    def pulled_back(x):
        return jax.linear_transpose(lambda y: jax.lax.pmax(y, "i"), x)(x)

    jax.pmap(pulled_back, "i")(jnp.arange(2.0))


@rejects("linear_transpose.nonlinear_primitive", names=["name"])
def input_is_named_for_a_checkpoint():
    pullback = jax.linear_transpose(lambda x: checkpoint_name(x, "hidden"), 1.0)
    pullback(2.0)


@rejects("linear_transpose.product_of_inputs")
def input_is_multiplied_by_itself_at_indices():
    x, order = jnp.arange(1.0, 4.0), jnp.array([2, 0, 1])
    pullback = jax.linear_transpose(lambda x: x.at[order].multiply(x, unique_indices=True), x)
    pullback(x)


@rejects("linear_transpose.input_chooses", each={"choose": CHOICES})
def input_is_an_index(choose):
    pullback = jax.linear_transpose(choose, jnp.int32(1))
    pullback(jnp.int32(1))


@accepts(fixes="linear_transpose.input_chooses")
def index_is_captured():
    index = jnp.int32(1)
    return jax.linear_transpose(lambda x: x[index], jnp.arange(3.0))(2.0)
