"""in_axes and out_axes that don't describe pmap's arguments and results."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects


def affine(x, w, b):
    return x * w + b


def apply(params, x):
    return params["w"] * x + params["b"]


@rejects("pmap.in_axes_not_prefix", names=["in_axes", "2", "3"])
def two_axes_for_three_arguments():
    x = jnp.array([1.0, 2.0, 4.0])
    mapped = jax.pmap(affine, in_axes=(0, None))
    mapped(x, 3.0, x)


@accepts(fixes="pmap.in_axes_not_prefix")
def three_axes_for_three_arguments():
    x = jnp.array([1.0, 2.0, 4.0])
    mapped = jax.pmap(affine, in_axes=(0, None, 0))
    return mapped(x, 3.0, x)


@rejects("pmap.in_axes_not_prefix", names=["in_axes", "keyword"])
def keyword_argument_counted_in_in_axes():
    x = jnp.array([1.0, 2.0, 4.0])
    mapped = jax.pmap(affine, in_axes=(0, None, 0))
    mapped(x, 3.0, b=x)


@rejects("pmap.in_axes_not_prefix", names=["in_axes", "list", "tuple"])
def list_for_the_tuple_of_arguments():
    x = jnp.array([1.0, 2.0, 4.0])
    mapped = jax.pmap(affine, in_axes=[0, None, 0])
    mapped(x, 3.0, x)


@rejects("pmap.in_axes_not_prefix", names=["in_axes", "'b'", "'bias'"])
def in_axes_has_another_key():
    x = jnp.array([1.0, 2.0])
    mapped = jax.pmap(apply, in_axes=({"w": 0, "bias": None}, 0))
    mapped({"w": x, "b": 1.0}, x)


@rejects("pmap.in_axes_not_prefix", names=["in_axes", "'w'"])
def in_axes_is_deeper_than_the_argument():
    x = jnp.array([1.0, 2.0])
    mapped = jax.pmap(apply, in_axes=({"w": (0, 0), "b": None}, 0))
    mapped({"w": x, "b": 1.0}, x)


@rejects("pmap.in_axes_not_prefix", names=["in_axes", "dict", "tuple"])
def in_axes_for_the_argument_without_its_tuple():
    mapped = jax.pmap(lambda p: p["w"] + p["b"], in_axes={"w": 0, "b": None})
    mapped({"w": jnp.array([1.0, 2.0]), "b": 1.0})


@rejects(
    "pmap.in_axes_not_prefix",
    names=["in_axes", "4", "3"],
    each={"outer": {"jit": jax.jit, "grad": jax.grad}},
)
def too_many_axes_under_another_transform(outer):
    mapped = jax.pmap(affine, in_axes=(0, None, 0, 0))
    transformed = outer(lambda x: mapped(x, 3.0, x).sum())
    transformed(jnp.array([1.0, 2.0]))


@rejects("pmap.in_axes_leaf_type", names=["in_axes"])
def axis_name_in_in_axes():
    jax.pmap(affine, in_axes=("batch", None, None))


@rejects("pmap.in_axes_leaf_type", names=["in_axes"])
def float_deep_in_in_axes():
    jax.pmap(apply, in_axes=({"w": 0.0, "b": None}, 0))


@rejects("pmap.out_axes_leaf_type", names=["out_axes"])
def axis_name_as_out_axes():
    jax.pmap(affine, in_axes=(0, None, None), out_axes="batch")


@rejects("pmap.out_axes_leaf_type", names=["out_axes"])
def float_deep_in_out_axes():
    jax.pmap(lambda x: {"y": [x]}, out_axes={"y": [0.0]})


@accepts(fixes=["pmap.in_axes_leaf_type", "pmap.out_axes_leaf_type"])
def integers_and_none_as_axes():
    mapped = jax.pmap(affine, in_axes=(0, None, None), out_axes=0)
    return mapped(jnp.array([1.0, 2.0, 4.0]), 3.0, 0.5)


@rejects("pmap.out_axes_not_prefix", names=["out_axes", "3", "2"])
def three_axes_for_two_results():
    mapped = jax.pmap(lambda x: (x, 2.0 * x), out_axes=(0, 1, 0))
    mapped(jnp.arange(6.0).reshape(2, 3))


@rejects("pmap.out_axes_not_prefix", names=["out_axes", "'y'", "'z'"])
def out_axes_has_another_key():
    mapped = jax.pmap(lambda x: [{"y": x}], out_axes=[{"z": 0}])
    mapped(jnp.arange(2.0))


@accepts(fixes="pmap.out_axes_not_prefix")
def two_axes_for_two_results():
    mapped = jax.pmap(lambda x: (x, 2.0 * x), out_axes=(0, 1))
    return mapped(jnp.arange(6.0).reshape(2, 3))
