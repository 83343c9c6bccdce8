"""Over a tuple of axis names, members are numbered with the last name varying fastest."""

import jax
import jax.numpy as jnp
from jax import P, lax
from tracespec import accepts


def two_vmaps(f):
    return jax.vmap(jax.vmap(f, axis_name="j"), axis_name="i")


def on_a_mesh(f):
    mesh = jax.make_mesh((2, 3), ("i", "j"), axis_types=(jax.sharding.AxisType.Auto,) * 2)
    return jax.shard_map(f, mesh=mesh, in_specs=P("i", "j"), out_specs=P("i", "j"))


@accepts(each={"mapped": {"vmap": two_vmaps, "shard_map": on_a_mesh}})
def axis_index_follows_the_order_of_the_names(mapped):
    def positions(x):
        return x + lax.axis_index(("i", "j")), x + lax.axis_index(("j", "i"))

    return mapped(positions)(jnp.zeros((2, 3), jnp.int32))
