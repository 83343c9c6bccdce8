"""Mistakes in calls of scan, and of map and fori_loop, which are built on it."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts, rejects


def running_total(total, x):
    return total + x, total


@rejects("scan.body_not_pair", names=["float32[]"])
def body_returns_only_the_carry():
    lax.scan(lambda total, x: total + x, 0.0, jnp.array([1.0, 2.0, 4.0]))


@rejects("scan.body_not_pair")
def body_returns_three_values_under_grad():
    def f(xs):
        return lax.scan(lambda total, x: (total + x, x, x * x), 0.0, xs)[0]

    gradient = jax.grad(f)
    gradient(jnp.array([1.0, 2.0, 4.0]))


@accepts(fixes="scan.body_not_pair")
def body_returns_none_as_its_output():
    return lax.scan(lambda total, x: (total + x, None), 0.0, jnp.array([1.0, 2.0, 4.0]))


@rejects("scan.carry_tree", names=["tuple", "list"])
def carry_changes_from_a_list_to_a_tuple():
    lax.scan(lambda c, x: ((c[1], c[0] + x), x), [0.0, 1.0], jnp.array([1.0, 2.0, 4.0]))


@rejects("scan.carry_tree", names=["stats", "last"])
def nested_carry_gains_a_key_under_jit():
    def step(carry, x):
        return {"stats": {"total": carry["stats"]["total"] + x, "last": x}}, None

    jitted = jax.jit(lambda xs: lax.scan(step, {"stats": {"total": 0.0}}, xs))
    jitted(jnp.array([1.0, 2.0]))


@rejects("scan.carry_tree", names=["tuple"])
def fori_loop_body_returns_its_counter_too():
    lax.fori_loop(0, 3, lambda i, total: (i + 1, total + i), 0)


@accepts(fixes="scan.carry_tree")
def carry_stays_a_tuple():
    xs = jnp.array([1.0, 2.0, 4.0])
    return lax.scan(lambda c, x: ((c[1], c[0] + x), x), (xs[0], xs[1]), xs)


@rejects("scan.carry_type", names=["float32[]", "float32[2]"])
def scalar_carry_is_broadcast_by_the_body():
    lax.scan(running_total, 0.0, jnp.ones((3, 2)))


@rejects("scan.carry_type", names=["total", "int32", "float32"])
def strong_integer_carry_becomes_a_float_under_vmap():
    def step(carry, x):
        return {"count": carry["count"] + 1, "total": carry["total"] + x}, None

    start = {"count": 0, "total": jnp.int32(0)}
    batched = jax.vmap(lambda xs: lax.scan(step, start, xs))
    batched(jnp.ones((2, 3)))


@rejects("scan.carry_type", names=["float32[1]", "float32[2]"])
def fori_loop_appends_to_its_carry():
    lax.fori_loop(0, 3, lambda i, seen: jnp.concatenate([seen, seen[-1:] * 2.0]), jnp.ones(1))


@accepts(fixes="scan.carry_type")
def carry_starts_with_its_final_shape():
    return lax.scan(running_total, jnp.zeros(2), jnp.arange(6.0).reshape(3, 2))


@rejects("scan.lengths_differ", names=["3", "4"])
def scanned_arrays_of_different_lengths():
    lax.scan(lambda c, x: (c + x[0] * x[1], c), 0.0, (jnp.ones(3), jnp.ones(4)))


@rejects("scan.lengths_differ", names=["3", "5"])
def length_disagrees_with_the_array_under_jit():
    jitted = jax.jit(lambda xs: lax.scan(running_total, 0.0, xs, length=5))
    jitted(jnp.ones(3))


@rejects("scan.lengths_differ", names=["3", "2"])
def map_over_a_dict_with_a_transposed_leaf():
    lax.map(lambda row: row["x"] @ row["w"], {"x": jnp.ones((3, 2)), "w": jnp.ones((2, 3))})


@accepts(fixes="scan.lengths_differ")
def length_agrees_with_every_array():
    xs = jnp.array([1.0, 2.0, 4.0])
    return lax.scan(lambda c, x: (c + x[0] * x[1], c), xs[0], (xs, xs + 1.0), length=3)


@rejects("scan.no_length", names=["length"])
def nothing_to_scan_over():
    lax.scan(lambda c, _: (2.0 * c, c), 1.0, None)


@rejects("scan.no_length", names=["length"])
def tree_without_leaves_under_grad():
    gradient = jax.grad(lambda x: lax.scan(lambda c, _: (2.0 * c, c), x, {"noise": None})[0])
    gradient(1.0)


@accepts(fixes="scan.no_length")
def length_in_place_of_arrays():
    return lax.scan(lambda c, _: (2.0 * c, c), jnp.float32(1.0), None, length=3)


@rejects("scan.scalar_xs")
def number_of_steps_in_place_of_an_array():
    lax.scan(running_total, 0, 3)


@rejects("scan.scalar_xs", names=["float32[]"])
def vmap_hides_the_only_axis():
    batched = jax.vmap(lambda xs: lax.scan(running_total, 0.0, xs))
    batched(jnp.array([1.0, 2.0, 4.0]))


@rejects("scan.scalar_xs", names=["rate"])
def scalar_leaf_among_the_scanned_arrays():
    lax.map(lambda row: row["rate"] * row["x"], {"rate": jnp.array(0.5), "x": jnp.ones(3)})


@accepts(fixes="scan.scalar_xs")
def range_in_place_of_the_number_of_steps():
    return lax.scan(running_total, jnp.int32(0), jnp.arange(3))


def doublings(steps):
    return lax.scan(lambda c, _: (2.0 * c, c), jnp.float32(1.0), None, length=steps)


@rejects("scan.traced_length", names=["length"])
def length_is_a_jit_argument():
    jitted = jax.jit(doublings)
    jitted(3)


@rejects("scan.traced_length", names=["length"])
def length_is_the_counter_of_an_outer_loop():
    lax.fori_loop(0, 3, lambda i, total: total + doublings(i)[0], 0.0)


@accepts(fixes="scan.traced_length")
def length_is_a_static_argument():
    jitted = jax.jit(doublings, static_argnums=0)
    return jitted(3)


@rejects("fori_loop.bound_dtypes", names=["int8", "int32"])
def bounds_of_different_widths():
    lax.fori_loop(jnp.int8(0), jnp.int32(3), lambda i, x: 2.0 * x, 1.0)


@rejects("fori_loop.bound_dtypes", names=["int32", "float32"])
def upper_bound_from_a_true_division_under_jit():
    jitted = jax.jit(lambda n: lax.fori_loop(0, n / 2, lambda i, x: 2.0 * x, 1.0))
    jitted(6)


@accepts(fixes="fori_loop.bound_dtypes")
def upper_bound_from_a_floor_division():
    jitted = jax.jit(lambda n: lax.fori_loop(0, n // 2, lambda i, x: 2.0 * x, 1.0))
    return jitted(6)
