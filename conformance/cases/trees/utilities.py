"""Transposing, raveling and comparing pytrees, and nodes with no leaves."""

import dataclasses

import jax
import jax.numpy as jnp
from jax import tree_util
from jax.flatten_util import ravel_pytree
from tracespec import accepts

CONVENTION = "pytrees"


def parameters():
    return {"w": jnp.arange(4.0).reshape(2, 2), "b": [jnp.float32(5), jnp.zeros(0)], "c": None}


@accepts(each={"inner": {"given": {"a": 0, "b": (0, 0)}, "inferred": None}})
def list_of_dicts_becomes_a_dict_of_lists(inner):
    rows = [{"a": 1, "b": (2, 3)}, {"a": 4, "b": (5, 6)}]
    structure = None if inner is None else jax.tree.structure(inner)
    return jax.tree.transpose(jax.tree.structure([0, 0]), structure, rows)


@accepts
def raveled_in_the_order_of_the_leaves():
    vector, unravel = ravel_pytree(parameters())
    return vector, unravel(2 * vector)


@accepts(convention="promotion")
def mixed_dtypes_are_restored():
    vector, unravel = ravel_pytree((jnp.ones(2, jnp.float16), jnp.int32(3), 1.5, True))
    return vector, unravel(vector)


@accepts(convention="promotion")
def one_dtype_follows_the_vector():
    vector, unravel = ravel_pytree([jnp.ones(2), jnp.ones(())])
    return unravel(vector.astype(jnp.float16)), ravel_pytree([1.0, 2.0])[0], ravel_pytree([1, 2])[0]


@accepts
def tree_with_no_leaves():
    vector, unravel = ravel_pytree({"a": None})
    return vector, unravel(vector)


@accepts
def hessian_through_unravel():
    vector, unravel = ravel_pytree(parameters())

    def loss(v):
        tree = unravel(v)
        return tree["b"][0] * jnp.sum(tree["w"] @ tree["w"])

    return jax.jit(jax.hessian(loss))(vector), jax.vmap(unravel)(jnp.stack([vector, -vector]))


@accepts(staging=True)
def static_node_is_part_of_the_cache_key():
    @tree_util.register_static
    @dataclasses.dataclass(frozen=True)
    class Power:
        n: int

    traces = []
    f = jax.jit(lambda power, x: traces.append(power.n) or x**power.n)
    return [f(Power(n), 2.0) for n in (2, 3, 2)], traces, jax.tree.leaves(Power(2))


@accepts
def prefix_is_broadcast():
    return jax.tree.broadcast({"a": 1, "b": (2, 3)}, {"a": [0, 0], "b": (0, {"c": 0, "d": None})})


@accepts
def all_looks_at_the_leaves():
    trees = ([1, {"a": True}], [1, (0,)], None)
    return [jax.tree.all(x) for x in trees], [
        tree_util.all_leaves(x) for x in ([1, 2], [1, [2]], [None])
    ]


@accepts
def parts_of_a_structure():
    structure = jax.tree.structure({"a": (1, 2), "b": None, "c": 3})
    children = structure.children()
    return (
        structure.num_nodes,
        [(child.num_leaves, tree_util.treedef_is_leaf(child)) for child in children],
        tree_util.treedef_tuple(children).unflatten([4, 5, 6]),
        structure.compose(jax.tree.structure([0, 0])).unflatten(range(6)),
        structure.flatten_up_to({"a": ([1], 2), "b": None, "c": {"d": 3}}),
    )
