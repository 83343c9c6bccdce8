"""The path from the root of a pytree to each leaf."""

import collections
import dataclasses

import jax
from jax import tree_util
from tracespec import accepts

CONVENTION = "pytrees"
Point = collections.namedtuple("Point", ["x", "y"])


def paths_in(tree, **options):
    return [tree_util.keystr(path) for path, _ in jax.tree.leaves_with_path(tree, **options)]


@accepts(
    each={
        "tree": {
            "leaf": 1,
            "nested": {"b": [1, (2, None, 3)], "a": {7: 4}},
            "named_tuple": Point(1, [2]),
            "ordered": collections.OrderedDict(b=1, a=2),
        }
    }
)
def paths_follow_the_order_of_the_leaves(tree):
    pairs, structure = jax.tree.flatten_with_path(tree)
    return paths_in(tree), [leaf for _, leaf in pairs], structure == jax.tree.structure(tree)


@accepts
def keys_are_data():
    path, _ = jax.tree.leaves_with_path({"a": [None, Point(None, 1)]})[0]
    expected = (tree_util.DictKey("a"), tree_util.SequenceKey(1), tree_util.GetAttrKey("y"))
    simple = tree_util.keystr(path, simple=True, separator="/")
    return path == expected, path[0].key, path[1].idx, path[2].name, simple


@accepts
def map_with_path_over_two_trees():
    def f(path, x, y):
        return x if path[-1].key == "bias" else x + y[0]

    return jax.tree.map_with_path(f, {"bias": 1.0, "w": 2.0}, {"bias": [10.0], "w": [20.0]})


@accepts
def is_leaf_may_take_the_path():
    tree = {"a": [1, 2], "b": [3, None]}
    by_path = paths_in(tree, is_leaf=lambda path, _: len(path) == 1, is_leaf_takes_path=True)
    return paths_in(tree, is_leaf=lambda x: x is None), by_path


@accepts
def registered_classes():
    class Plain:
        pass

    @tree_util.register_dataclass
    @dataclasses.dataclass
    class Layer:
        weight: float
        bias: float

    tree_util.register_pytree_node(Plain, lambda _: ((1, 2), None), lambda *_: Plain())
    return paths_in([Plain(), Layer(1.0, 2.0)])


@accepts
def class_with_keys_of_its_own():
    @tree_util.register_pytree_with_keys_class
    class Box:
        def __init__(self, content):
            self.content = content

        def tree_flatten_with_keys(self):
            return [(tree_util.GetAttrKey("content"), self.content)], None

        @classmethod
        def tree_unflatten(cls, _, children):
            return cls(*children)

    return paths_in(Box([1, 2])), jax.grad(lambda box: box.content**2)(Box(3.0)).content
