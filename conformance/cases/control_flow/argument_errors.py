"""Branches and loops that are given the wrong kind of argument."""

import jax
import jax.numpy as jnp
from jax import P, lax
from jax.sharding import AxisType
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])
M = jnp.arange(8.0).reshape(4, 2)


def use_mesh(kind=AxisType.Explicit):
    mesh = jax.make_mesh((2, 4), ("data", "model"), (kind, kind))
    jax.set_mesh(mesh)
    return mesh


def split(*spec):
    return jax.device_put(jnp.arange(32.0).reshape(4, 8), P(*spec))


@rejects("cond.operand_twice")
def switch_with_both_spellings():
    lax.switch(0, [jnp.add, jnp.multiply], X, operand=X)


@accepts(fixes="cond.operand_twice")
def switch_with_positions():
    return lax.switch(0, [jnp.add, jnp.multiply], X, X)


@rejects("cond.operand_twice")
def cond_with_both_spellings():
    lax.cond(True, jnp.add, jnp.multiply, X, operand=X)


@accepts(fixes="cond.operand_twice")
def cond_with_positions():
    return lax.cond(True, jnp.add, jnp.multiply, X, X)


@rejects("switch.index_not_integer")
def index_is_a_string():
    lax.switch("sine", [jnp.sin, jnp.cos], X)


@accepts(fixes="switch.index_not_integer")
def index_is_an_int():
    return lax.switch(0, [jnp.sin, jnp.cos], X)


@rejects("cond.predicate_type")
def predicate_is_none():
    lax.cond(None, jnp.sin, jnp.cos, X)


@accepts(fixes="cond.predicate_type")
def predicate_is_false():
    return lax.cond(False, jnp.sin, jnp.cos, X)


@rejects("cond.predicate_type")
def predicate_is_a_function():
    lax.cond(X.any, jnp.sin, jnp.cos, X)


@accepts(fixes="cond.predicate_type")
def predicate_is_its_result():
    return lax.cond(X.any(), jnp.sin, jnp.cos, X)


@rejects("cond.predicate_type")
def predicate_is_complex():
    lax.cond(jnp.array(1j), jnp.sin, jnp.cos, X)


@accepts(fixes="cond.predicate_type")
def predicate_compares_a_complex():
    return lax.cond(jnp.array(1j) != 0, jnp.sin, jnp.cos, X)


@rejects("cond.branch_not_callable")
def platform_branch_is_a_value():
    lax.platform_dependent(X, cpu=jnp.sin(X), default=jnp.cos)


@accepts(fixes="cond.branch_not_callable")
def platform_branch_is_a_function():
    return lax.platform_dependent(X, cpu=jnp.sin, default=jnp.cos)


@rejects("cond.branch_not_callable")
def default_branch_is_a_value():
    lax.platform_dependent(X, cpu=jnp.sin, default=jnp.cos(X))


@accepts(fixes="cond.branch_not_callable")
def default_branch_is_a_function():
    return lax.platform_dependent(X, cpu=jnp.sin, default=jnp.cos)


@rejects("platform_dependent.gpu_is_ambiguous")
def gpu_beside_a_default():
    lax.platform_dependent(X, gpu=jnp.sin, default=jnp.cos)


@accepts(fixes="platform_dependent.gpu_is_ambiguous")
def cuda_beside_a_default():
    return lax.platform_dependent(X, cuda=jnp.sin, default=jnp.cos)


@rejects("platform_dependent.gpu_is_ambiguous")
def gpu_beside_cpu_under_jit():
    jitted = jax.jit(lambda x: lax.platform_dependent(x, cpu=jnp.cos, gpu=jnp.sin))
    jitted(X)


@accepts(fixes="platform_dependent.gpu_is_ambiguous")
def rocm_beside_cpu_under_jit():
    jitted = jax.jit(lambda x: lax.platform_dependent(x, cpu=jnp.cos, rocm=jnp.sin))
    return jitted(X)


@rejects("scan.negative_unroll")
def scan_unrolled_by_minus_one():
    lax.scan(lambda c, x: (c + x, c), X[0], X, unroll=-1)


@accepts(fixes="scan.negative_unroll")
def scan_unrolled_fully():
    return lax.scan(lambda c, x: (c + x, c), X[0], X, unroll=True)


@rejects("scan.negative_unroll")
def scan3_unrolled_by_minus_two():
    jax.config.update("jax_scan3", True)
    lax.scan(lambda c, x: (c + x, c), jnp.zeros(()), X, unroll=-2)


@accepts(fixes="scan.negative_unroll")
def scan3_unrolled_by_two():
    jax.config.update("jax_scan3", True)
    return lax.scan(lambda c, x: (c + x, c), jnp.zeros(()), X, unroll=2)


@rejects("loop.body_not_callable")
def scan_arguments_swapped():
    lax.scan(X[0], lambda c, x: (c + x, c), X)


@accepts(fixes="loop.body_not_callable")
def scan_arguments_in_order():
    return lax.scan(lambda c, x: (c + x, c), X[0], X)


@rejects("loop.body_not_callable")
def while_condition_is_a_value():
    lax.while_loop(True, lambda x: x + 1, 0)


@accepts(fixes="loop.body_not_callable")
def while_condition_is_a_function():
    return lax.while_loop(lambda x: x < 3, lambda x: x + 1, 0)


@rejects("loop.body_not_callable")
def fori_arguments_swapped():
    lax.fori_loop(0, 3, X, lambda i, x: x + i)


@accepts(fixes="loop.body_not_callable")
def fori_arguments_in_order():
    return lax.fori_loop(0, 3, lambda i, x: x + i, X)


@rejects("loop.body_not_callable")
def associative_scan_arguments_swapped():
    lax.associative_scan(X, jnp.add)


@accepts(fixes="loop.body_not_callable")
def associative_scan_arguments_in_order():
    return lax.associative_scan(jnp.add, X)


@rejects("scan.empty_without_jit")
def empty_xs_without_jit():
    with jax.disable_jit(True):
        lax.scan(lambda c, x: (c + x, c), 1.0, X[:0])


@accepts(fixes="scan.empty_without_jit")
def empty_xs_with_jit():
    with jax.disable_jit(False):
        return lax.scan(lambda c, x: (c + x, c), 1.0, X[:0])


@rejects("scan.empty_without_jit")
def empty_map_without_jit():
    with jax.disable_jit(True):
        lax.map(jnp.sin, M[:0])


@accepts(fixes="scan.empty_without_jit")
def empty_map_with_jit():
    with jax.disable_jit(False):
        return lax.map(jnp.sin, M[:0])


@rejects("fori_loop.unroll_with_traced_bounds")
def traced_upper_bound_unrolled():
    jitted = jax.jit(lambda n: lax.fori_loop(0, n, lambda i, x: x + i, X, unroll=2))
    jitted(4)


@accepts(fixes="fori_loop.unroll_with_traced_bounds")
def static_upper_bound_unrolled():
    jitted = jax.jit(
        lambda n: lax.fori_loop(0, n, lambda i, x: x + i, X, unroll=2), static_argnums=0
    )
    return jitted(4)


@rejects("fori_loop.unroll_with_traced_bounds")
def mapped_lower_bound_unrolled():
    mapped = jax.vmap(lambda n: lax.fori_loop(n, 4, lambda i, x: x + i, X, unroll=3))
    mapped(jnp.arange(2))


@accepts(fixes="fori_loop.unroll_with_traced_bounds")
def mapped_lower_bound_not_unrolled():
    mapped = jax.vmap(lambda n: lax.fori_loop(n, 4, lambda i, x: x + i, X))
    return mapped(jnp.arange(2))


@rejects("sharding.scan_over_split_axis")
def batched_map_over_split_rows():
    use_mesh()
    lax.map(jnp.sin, split("data"), batch_size=2)


@accepts(fixes="sharding.scan_over_split_axis")
def batched_map_over_whole_rows():
    use_mesh()
    return lax.map(jnp.sin, split(None, "model"), batch_size=2)
