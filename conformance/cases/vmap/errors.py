"""Axes that don't describe vmap's arguments and results."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects


def scale(x, gain):
    return gain * x


@rejects("vmap.axis_beyond_rank", names=["gain"])
def scalar_mapped_by_default():
    mapped = jax.vmap(scale)
    mapped(jnp.array([1.0, 2.0, 4.0]), 3.0)


@rejects("vmap.axis_beyond_rank", names=["'w'", "1"])
def outer_vmap_has_taken_the_axis():
    inner = jax.vmap(lambda p: p["w"], in_axes=1)
    batched = jax.vmap(inner)
    batched({"w": jnp.ones((2, 3))})


@rejects("vmap.in_axes_kind", names=["in_axes"])
def in_axes_by_parameter_name():
    jax.vmap(scale, in_axes={"x": 0, "gain": None})


@rejects("vmap.in_axes_kind", names=["in_axes"])
def axis_name_as_in_axes():
    jax.vmap(scale, "batch")


@rejects("vmap.in_axes_leaf_type", names=["in_axes"])
def axis_name_inside_in_axes():
    jax.vmap(scale, in_axes=("batch", None))


@rejects("vmap.in_axes_leaf_type", names=["in_axes"])
def float_deep_in_in_axes():
    jax.vmap(lambda p: p["w"], in_axes=({"w": 0.0},))


@rejects("vmap.in_axes_length", names=["in_axes", "1", "2"])
def one_axis_for_two_arguments():
    mapped = jax.vmap(scale, in_axes=(0,))
    mapped(jnp.array([1.0, 2.0, 4.0]), 3.0)


@rejects("vmap.in_axes_length", names=["in_axes", "1", "2"], convention="api")
def keyword_argument_counted_in_in_axes():
    mapped = jax.jit(jax.vmap(scale, in_axes=(0, 0)))
    mapped(jnp.ones(3), gain=jnp.ones(3))


@rejects("vmap.nothing_mapped", names=["in_axes"])
def every_axis_is_none():
    mapped = jax.vmap(scale, in_axes=(None, None))
    mapped(jnp.array([1.0, 2.0, 4.0]), 3.0)


@rejects("vmap.nothing_mapped", names=["in_axes"])
def only_mapped_argument_has_no_leaves():
    mapped = jax.jit(jax.vmap(lambda empty, x: x, in_axes=(0, None)))
    mapped({}, jnp.ones(3))


@rejects("vmap.out_axes_leaf_type", names=["out_axes"])
def axis_name_as_out_axes():
    jax.vmap(scale, in_axes=(0, None), out_axes="batch")


@rejects("vmap.out_axes_leaf_type", names=["out_axes"])
def float_deep_in_out_axes():
    jax.vmap(lambda x: {"y": [x]}, out_axes={"y": [0.0]})


@rejects("vmap.batched_output_unmapped", names=["out_axes"])
def varying_result_declared_unmapped():
    mapped = jax.vmap(scale, in_axes=(0, None), out_axes=None)
    mapped(jnp.array([1.0, 2.0, 4.0]), 3.0)


@rejects("vmap.batched_output_unmapped", names=["'zero'", "out_axes"], convention="api")
def result_is_constant_only_in_value():
    mapped = jax.vmap(lambda x: {"x": x, "zero": 0.0 * x}, out_axes={"x": 0, "zero": None})
    jitted = jax.jit(mapped)
    jitted(jnp.ones(3))


@rejects("vmap.out_axis_beyond_rank", names=["1"])
def second_axis_of_a_batch_of_scalars():
    mapped = jax.vmap(scale, in_axes=(0, None), out_axes=1)
    mapped(jnp.array([1.0, 2.0, 4.0]), 3.0)


@rejects("vmap.out_axis_beyond_rank", names=["'total'", "-2"])
def negative_out_axis_too_low_for_one_leaf():
    mapped = jax.vmap(lambda x: {"row": x, "total": x.sum()}, out_axes=-2)
    mapped(jnp.ones((2, 3)))


@accepts(
    fixes=[
        "vmap.axis_beyond_rank",
        "vmap.batched_output_unmapped",
        "vmap.in_axes_kind",
        "vmap.in_axes_leaf_type",
        "vmap.in_axes_length",
        "vmap.nothing_mapped",
        "vmap.out_axes_leaf_type",
        "vmap.out_axis_beyond_rank",
    ]
)
def vector_mapped_and_scalar_shared():
    mapped = jax.vmap(scale, in_axes=(0, None), out_axes=0)
    return mapped(jnp.array([1.0, 2.0, 4.0]), 3.0)


@rejects("vmap.in_axes_not_prefix", names=["in_axes", "'b'", "'bias'"])
def in_axes_has_another_key():
    mapped = jax.vmap(lambda p: p["w"] + p["b"], in_axes=({"w": 0, "bias": None},))
    mapped({"w": jnp.array([1.0, 2.0]), "b": 0.5})


@rejects(
    "vmap.in_axes_not_prefix",
    names=["in_axes", "tuple", "list"],
    convention="pytrees",
    until="0.11",
)
def tuple_of_axes_for_a_list_under_grad():
    mapped = jax.vmap(lambda pair: pair[0] * pair[1], in_axes=((0, None),))
    gradient = jax.grad(lambda x: mapped([x, 2.0]).sum())
    gradient(jnp.ones(3))


@accepts(fixes="vmap.in_axes_not_prefix")
def in_axes_has_the_same_keys():
    mapped = jax.vmap(lambda p: p["w"] + p["b"], in_axes=({"w": 0, "b": None},))
    return mapped({"w": jnp.array([1.0, 2.0]), "b": 0.5})


@rejects("vmap.no_array_args")
def no_arguments():
    mapped = jax.vmap(lambda: jnp.arange(2.0))
    mapped()


@rejects("vmap.no_array_args")
def arguments_without_leaves():
    mapped = jax.vmap(lambda state, extra: jnp.arange(2.0))
    mapped({"layers": []}, None)


@accepts(fixes="vmap.no_array_args")
def no_arguments_and_an_axis_size():
    mapped = jax.vmap(lambda: jnp.arange(2.0), axis_size=3)
    return mapped()


@rejects("vmap.out_axes_not_prefix", names=["out_axes", "3", "2"])
def three_axes_for_two_results():
    mapped = jax.vmap(lambda x: (x, 2.0 * x), out_axes=(0, 1, 0))
    mapped(jnp.arange(6.0).reshape(2, 3))


@rejects("vmap.out_axes_not_prefix", names=["out_axes", "'y'", "'z'"])
def out_axes_has_another_key_under_jit():
    mapped = jax.jit(jax.vmap(lambda x: [{"y": x}], out_axes=[{"z": 0}]))
    mapped(jnp.ones(2))


@rejects("vmap.result_not_array", names=["str"])
def string_result():
    mapped = jax.vmap(lambda x: (x, "doubled"), out_axes=(0, 1))
    mapped(jnp.arange(6.0).reshape(2, 3))


@rejects("vmap.result_not_array", names=["'apply'", "function"])
def function_deep_in_a_result():
    mapped = jax.vmap(lambda x: {"layer": {"w": x, "apply": lambda v: v}})
    mapped(jnp.ones(2))


@accepts(fixes=["vmap.out_axes_not_prefix", "vmap.result_not_array"])
def two_axes_for_two_arrays():
    mapped = jax.vmap(lambda x: (x, 2.0 * x), out_axes=(0, 1))
    return mapped(jnp.arange(6.0).reshape(2, 3))


@rejects("vmap.sizes_differ", names=["gain", "2", "3"])
def rows_against_columns():
    mapped = jax.vmap(scale, in_axes=(0, 0))
    mapped(jnp.arange(6.0).reshape(2, 3), jnp.array([1.0, 10.0, 100.0]))


@rejects("vmap.sizes_differ", names=["'labels'", "4", "1"])
def size_one_is_not_broadcast():
    mapped = jax.jit(jax.vmap(lambda batch: batch["inputs"] - batch["labels"]))
    mapped({"inputs": jnp.ones(4), "labels": jnp.ones(1)})


@rejects("vmap.sizes_differ", names=["axis_size", "4", "3"])
def axis_size_disagrees():
    mapped = jax.vmap(jnp.sin, axis_size=4)
    mapped(jnp.ones(3))


@accepts(fixes="vmap.sizes_differ")
def columns_against_columns():
    mapped = jax.vmap(scale, in_axes=(1, 0))
    return mapped(jnp.arange(6.0).reshape(2, 3), jnp.array([1.0, 10.0, 100.0]))


@accepts(
    each={"pack": {"list": lambda a, b: [a, b], "dict": lambda a, b: {0: a, 1: b}}},
    convention="pytrees",
    since="0.12",
)
def tuple_of_axes_for_any_container_of_its_length(pack):
    mapped = jax.vmap(
        lambda pair: pack(pair[0] * pair[1], pair[1]), in_axes=((0, None),), out_axes=(1, None)
    )
    return mapped(pack(jnp.arange(6.0).reshape(3, 2), 2.0))


@rejects("vmap.arg_not_array", names=["fast"])
def string_is_mapped():
    jax.vmap(lambda x, mode: x)(jnp.arange(3.0), "fast")


@rejects("vmap.arg_not_array", names=["slow"])
def string_in_a_mapped_dict():
    jax.vmap(lambda p: p["x"])({"x": jnp.arange(3.0), "mode": "slow"})


@accepts(fixes="vmap.arg_not_array")
def string_is_not_mapped():
    return jax.vmap(lambda x, mode: len(mode) * x, (0, None))(jnp.arange(3.0), "fast")


@rejects("vmap.batched_output_unmapped", until="0.11")
def jacfwd_of_a_rule_whose_value_has_the_tangent():
    f = jax.custom_jvp(lambda x: x)
    f.defjvp(lambda primals, tangents: (primals[0] + tangents[0], tangents[0]))
    jax.jacfwd(f)(jnp.arange(3.0))
