"""Mistakes in calls of cond and switch."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects

BRANCHES = [jnp.sin, jnp.cos, jnp.negative]


@rejects("cond.branch_not_callable")
def values_in_place_of_branches():
    x = jnp.array([1.0, -2.0])
    lax.cond(x[0] > 0, x, -x)


@rejects("cond.branch_not_callable")
def last_branch_of_switch_is_a_value_under_jit():
    jitted = jax.jit(lambda i, x: lax.switch(i, [jnp.sin, jnp.cos, -x], x))
    jitted(0, 2.0)


@accepts(fixes="cond.branch_not_callable")
def values_wrapped_in_lambdas():
    x = jnp.array([1.0, -2.0])
    return lax.cond(x[0] > 0, lambda: x, lambda: -x)


@rejects("cond.branch_trees", names=["tuple"])
def only_one_branch_returns_a_pair():
    lax.cond(True, lambda x: (x, 2.0 * x), lambda x: x, jnp.array([1.0, -2.0]))


@rejects("cond.branch_trees", names=["count", "total"])
def switch_branches_disagree_on_a_nested_key():
    branches = [
        lambda x: [x, {"total": x}],
        lambda x: [-x, {"total": x}],
        lambda x: [x, {"count": x}],
    ]
    batched = jax.vmap(lambda i: lax.switch(i, branches, 2.0))
    batched(jnp.array([0, 1]))


@rejects("cond.branch_trees", names=["None"])
def untaken_branch_returns_nothing_under_grad():
    gradient = jax.grad(lambda x: lax.cond(x > 0, lambda: x * x, lambda: None))
    gradient(2.0)


@accepts(fixes="cond.branch_trees")
def both_branches_return_a_pair():
    x = jnp.array([1.0, -2.0])
    return lax.cond(True, lambda v: (v, 2.0 * v), lambda v: (v, jnp.zeros_like(v)), x)


@rejects("cond.branch_types", names=["float32[2]", "float32[]"])
def python_zero_against_a_vector():
    lax.cond(True, lambda x: x, lambda x: 0.0, jnp.array([1.0, -2.0]))


@rejects("cond.branch_types", names=["int32", "float32"])
def python_integer_against_a_float_under_grad():
    gradient = jax.grad(lambda x: lax.cond(x > 0, lambda: x * x, lambda: 0))
    gradient(2.0)


@rejects("cond.branch_types", names=["float16", "float32"])
def python_float_against_half_precision():
    lax.cond(True, lambda x: x, lambda x: 0.0, jnp.float16(2.0))


@rejects("cond.branch_types", names=["state", "float32[2,3]", "float32[3,2]"])
def switch_branches_disagree_on_a_nested_shape():
    branches = [lambda m: {"state": [m]}, lambda m: {"state": [-m]}, lambda m: {"state": [m.T]}]
    jitted = jax.jit(lambda i, m: lax.switch(i, branches, m))
    jitted(0, jnp.ones((2, 3)))


@accepts(fixes="cond.branch_types")
def zeros_like_the_other_branch():
    return lax.cond(False, lambda x: x, jnp.zeros_like, jnp.array([1.0, -2.0]))


@rejects("cond.predicate_not_scalar", names=["bool[2]"])
def elementwise_predicate():
    x = jnp.array([1.0, -2.0])
    lax.cond(x > 0, jnp.sin, jnp.cos, x)


@rejects("cond.predicate_not_scalar", names=["bool[1]"], convention="api")
def predicate_of_one_element_under_vmap():
    batched = jax.vmap(lambda x: lax.cond(x > 0, jnp.sin, jnp.cos, x))
    batched(jnp.array([[1.0], [-2.0]]))


@accepts(fixes="cond.predicate_not_scalar")
def predicate_made_scalar_by_vmap():
    batched = jax.vmap(lambda x: lax.cond(x > 0, jnp.sin, jnp.cos, x))
    return batched(jnp.array([1.0, -2.0]))


@rejects("switch.index_not_integer", names=["bool"])
def boolean_index():
    lax.switch(jnp.array(True), BRANCHES, 2.0)


@rejects("switch.index_not_integer", names=["float32"])
def index_from_floor_under_jit():
    jitted = jax.jit(lambda x: lax.switch(jnp.floor(x), BRANCHES, x))
    jitted(1.5)


@accepts(fixes="switch.index_not_integer")
def index_converted_to_an_integer():
    jitted = jax.jit(lambda x: lax.switch(jnp.floor(x).astype(jnp.int32), BRANCHES, x))
    return jitted(1.5)


@rejects("switch.index_not_scalar", names=["int32[2]"])
def one_index_for_each_element():
    lax.switch(jnp.array([2, 0]), BRANCHES, jnp.array([1.0, -2.0]))


@rejects("switch.index_not_scalar", names=["int32[1]"])
def index_keeps_its_axis_under_grad():
    def f(x):
        return lax.switch(jnp.argmax(x, keepdims=True), BRANCHES, x[0])

    gradient = jax.grad(f)
    gradient(jnp.array([1.0, 2.0]))


@accepts(fixes="switch.index_not_scalar")
def indices_mapped_with_vmap():
    choose = jax.vmap(lambda i, x: lax.switch(i, BRANCHES, x))
    return choose(jnp.array([2, 0]), jnp.array([1.0, -2.0]))


@rejects("switch.no_branches")
def empty_list_of_branches():
    lax.switch(0, [], 2.0)


@rejects("switch.no_branches")
def branches_sliced_to_nothing_under_jit():
    jitted = jax.jit(lambda i, x: lax.switch(i, tuple(BRANCHES[3:]), x))
    jitted(0, 2.0)


@accepts(fixes="switch.no_branches")
def one_branch():
    return lax.switch(4, [jnp.sin], 2.0)
