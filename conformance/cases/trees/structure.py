"""How containers flatten, and how transforms carry them."""

from dataclasses import dataclass
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
from jax.tree_util import Partial, register_dataclass, register_pytree_node
from tracespec import accepts


class Point(NamedTuple):
    y: Any
    x: Any


@dataclass
class Scaled:
    value: Any
    power: int


class Interval:
    def __init__(self, low, high, label):
        self.low, self.high, self.label = low, high, label


def register_interval():
    register_pytree_node(
        Interval,
        lambda i: ((i.high, i.low), i.label),
        lambda label, ends: Interval(ends[1], ends[0], label),
    )


@accepts(convention="pytrees")
def dicts_flatten_by_key_and_named_tuples_by_field():
    return jax.tree.leaves([{"b": 1, "B": 2, "a": {10: 3, 9: 4}}, Point(x=5, y=6)])


@accepts(convention="pytrees")
def none_and_empty_containers_have_no_leaves():
    tree = {"none": None, "empty": ([], (), {}), "leaf": 2.0, "text": "ab"}
    return jax.tree.leaves(tree), jax.tree.map(lambda x: x * 2, tree)


@accepts(convention="pytrees")
def structures_compare_container_types_and_keys():
    pairs = [
        ((1, 2), ("a", 3.0)),
        ((1, 2), [1, 2]),
        ((1, 2), Point(1, 2)),
        ({"a": 1, "b": 2}, {"b": 1, "a": 2}),
        ({"a": 1}, {"b": 1}),
        ([None], [()]),
    ]
    return [jax.tree.structure(a) == jax.tree.structure(b) for a, b in pairs]


@accepts(convention="pytrees")
def later_trees_may_be_deeper_than_the_first():
    return jax.tree.map(lambda n, rest: [n, rest], (1, {"k": 2}), ((3, 4), {"k": None}))


@accepts(convention="pytrees")
def is_leaf_stops_the_descent():
    tree = {"pair": (1, [2, 3]), "list": [4, (5, 6)]}
    return jax.tree.leaves(tree, is_leaf=lambda x: isinstance(x, tuple))


@accepts(convention="pytrees")
def map_and_reduce_visit_leaves_in_order():
    tree, seen = {"z": [1, 2], "a": Point(3, 4)}, []
    jax.tree.map(seen.append, tree)
    return seen, jax.tree.reduce(lambda total, x: 10 * total + x, tree, 9)


@accepts
def unregistered_object_is_one_leaf():
    return len(jax.tree.leaves([Interval(1, 2, "a"), Scaled((1, 2), 3)]))


@accepts
def registered_class_keeps_its_order_and_metadata():
    register_interval()
    interval = Interval(jnp.array(1.0), jnp.array(4.0), "span")
    slope = jax.jit(jax.grad(lambda i: i.high * i.high - i.low))(interval)
    return slope.low, slope.high, slope.label, jax.tree.leaves(interval)


@accepts
def registered_class_as_in_axes():
    register_interval()
    widths = jax.vmap(lambda i: i.high - i.low, in_axes=(Interval(None, 0, "span"),))
    return widths(Interval(1.0, jnp.array([4.0, 6.0]), "span"))


@accepts(staging=True, convention="staging")
def dataclass_metadata_is_part_of_the_jit_key():
    register_dataclass(Scaled, data_fields=["value"], meta_fields=["power"])
    traced = []

    @jax.jit
    def evaluate(s):
        traced.append(s.power)
        return s.value**s.power

    calls = [(2.0, 2), (3.0, 2), (3.0, 3), (5.0, 2)]
    return [evaluate(Scaled(jnp.array([x]), power)) for x, power in calls], traced


@accepts
def gradient_mirrors_the_argument():
    def loss(tree):
        return tree["point"].x * tree["point"].y ** 2 + tree["rest"][0].sum()

    point = Point(x=jnp.array(2.0), y=jnp.array(3.0))
    return jax.grad(loss)({"point": point, "rest": [jnp.ones(2), None, ()], "idle": jnp.ones(1)})


@accepts
def partial_is_a_tree_of_its_arguments():
    line = Partial(lambda w, x, b: w * x + b, jnp.array(2.0), b=jnp.array(0.5))
    slope = jax.jit(jax.grad(lambda f, x: f(x) ** 2))(line, jnp.array(3.0))
    return jax.tree.leaves(line), jax.tree.leaves(slope)
