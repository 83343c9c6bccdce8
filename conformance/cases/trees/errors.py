"""Trees that can't be registered, flattened, rebuilt or mapped together."""

from dataclasses import dataclass

import jax
import jax.numpy as jnp
from jax.tree_util import register_dataclass, register_pytree_node, register_pytree_node_class
from tracespec import accepts, rejects


@dataclass
class Layer:
    weight: float
    bias: float
    name: str


@rejects("tree.dataclass_fields_incomplete", names=["bias"])
def field_in_neither_list():
    register_dataclass(Layer, data_fields=["weight"], meta_fields=["name"])


@rejects("tree.dataclass_fields_incomplete", names=["scale"])
def listed_field_that_the_class_lacks():
    register_dataclass(Layer, data_fields=["weight", "bias", "scale"], meta_fields=["name"])


@accepts(fixes=["tree.dataclass_fields_incomplete", "tree.registered_twice"])
def every_field_listed_once():
    register_dataclass(Layer, data_fields=["weight", "bias"], meta_fields=["name"])
    return jax.tree.leaves(Layer(2.0, 0.5, "dense"))


@rejects("tree.registered_twice", names=["Layer"])
def dataclass_registered_again():
    register_dataclass(Layer, data_fields=["weight", "bias"], meta_fields=["name"])
    register_dataclass(Layer, data_fields=["weight", "bias"], meta_fields=["name"])


@rejects("tree.registered_twice", names=["Box"])
def decorated_class_registered_by_hand():
    @register_pytree_node_class
    class Box:
        def tree_flatten(self):
            return (), None

        @classmethod
        def tree_unflatten(cls, aux, children):
            return cls()

    register_pytree_node(Box, Box.tree_flatten, Box.tree_unflatten)


@rejects("tree.dict_keys_unsortable")
def integer_and_string_keys():
    jax.tree.leaves({"w": 2.0, 0: 1.0})


@rejects("tree.dict_keys_unsortable")
def mixed_keys_deep_in_a_vmap_argument():
    batched = jax.vmap(lambda layers: layers[0]["w"])
    batched([{"w": jnp.ones(2), 0: jnp.ones(2)}])


@accepts(fixes="tree.dict_keys_unsortable", convention="pytrees")
def string_keys():
    return jax.tree.leaves({"w": 2.0, "0": 1.0})


@rejects("tree.map_none_against_leaf", names=["None"])
def none_in_the_first_tree():
    jax.tree.map(lambda a, b: b if a is None else a + b, [1.0, None], [10.0, 20.0])


@rejects("tree.map_none_against_leaf", names=["'b'", "None"])
def frozen_parameter_against_its_gradient_under_jit():
    update = jax.jit(lambda p, g: jax.tree.map(jnp.subtract, p, g))
    update({"w": 1.0, "b": None}, {"w": 0.5, "b": 0.25})


@accepts(fixes="tree.map_none_against_leaf")
def none_declared_a_leaf():
    return jax.tree.map(
        lambda a, b: b if a is None else a + b,
        [1.0, None],
        [10.0, 20.0],
        is_leaf=lambda x: x is None,
    )


@rejects("tree.map_structures_differ", names=["'b'", "'bias'"])
def dicts_with_different_keys():
    jax.tree.map(lambda p, g: p - g, {"w": 1.0, "b": 2.0}, {"w": 0.5, "bias": 0.25})


@rejects("tree.map_structures_differ", names=["2", "3"])
def nested_lists_of_two_lengths():
    jax.tree.map(lambda p, g: p - g, {"w": [1.0, 2.0]}, {"w": [1.0, 2.0, 3.0]})


@rejects("tree.map_structures_differ", names=["list"], convention="pytrees")
def list_against_the_tuple_from_grad():
    gradient = jax.grad(lambda w, b: w * b, argnums=(0, 1))
    grads = gradient(1.0, 2.0)
    jax.tree.map(lambda p, g: p - g, [1.0, 2.0], grads)


@accepts(fixes="tree.map_structures_differ")
def dicts_with_the_same_keys():
    return jax.tree.map(lambda p, g: p - g, {"w": 1.0, "b": 2.0}, {"w": 0.5, "b": 0.25})


@rejects("tree.unflatten_leaf_count", names=["3", "2"])
def too_few_leaves():
    structure = jax.tree.structure({"w": (0, 0), "b": 0})
    jax.tree.unflatten(structure, [1.0, 2.0])


@rejects("tree.unflatten_leaf_count", names=["1", "2"], convention="pytrees")
def none_counted_as_a_leaf():
    structure = jax.tree.structure([0, None])
    jax.tree.unflatten(structure, [1.0, 2.0])


@accepts(fixes="tree.unflatten_leaf_count", convention="pytrees")
def as_many_leaves_as_the_structure():
    structure = jax.tree.structure({"w": (0, 0), "b": 0})
    return jax.tree.unflatten(structure, [1.0, 2.0, 3.0])
