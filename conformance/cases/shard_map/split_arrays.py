"""Operations on arrays whose type says how they are split, outside any shard_map."""

import jax
import jax.numpy as jnp
from jax import P, lax
from tracespec import accepts, rejects

STAGE = {"eager": lambda f: f, "jit": jax.jit}
GRID = jax.make_mesh((2, 4), ("i", "j"))
jax.set_mesh(GRID)
TABLE = jnp.sin(jnp.arange(32.0)).reshape(4, 8)
BOTH = jax.device_put(TABLE, P("i", "j"))
ROWS = jax.device_put(TABLE, P("i"))
COLUMNS = jax.device_put(TABLE, P(None, "j"))
ROWS_ON_J = jax.device_put(TABLE, P("j"))


def typed(x):
    return x, str(jax.typeof(x))


def gathered(x):
    return jax.reshard(x, P())


@accepts(
    each={
        "f": {
            "with_a_whole_one": lambda: BOTH * TABLE + 1,
            "rows_and_columns": lambda: ROWS - COLUMNS,
            "broadcast": lambda: ROWS + COLUMNS[1],
            "where": lambda: jnp.where(BOTH > 0, BOTH, 0),
            "zeros_like": lambda: jnp.zeros_like(COLUMNS),
            "sum_of_rows": lambda: BOTH.sum(0),
            "mean_with_keepdims": lambda: BOTH.mean(1, keepdims=True),
            "argmax": lambda: BOTH.argmax(1),
            "take_along_axis": lambda: jnp.take_along_axis(ROWS, ROWS.argmax(1)[:, None], 1),
            "norm": lambda: jnp.linalg.norm(BOTH),
            "softmax": lambda: jax.nn.softmax(BOTH),
            "transpose": lambda: BOTH.T,
            "new_axis": lambda: BOTH[:, None],
            "reverse": lambda: BOTH[::-1],
            "stack": lambda: jnp.stack([ROWS, ROWS], 1),
            "concatenate": lambda: jnp.concatenate([BOTH, BOTH]),
            "split": lambda: jnp.split(BOTH, 2)[1],
            "rows_of_a_loop": lambda: list(BOTH)[3],
            "reshard": lambda: jax.reshard(BOTH, P(None, ("j", "i"))),
            "vmap": lambda: jax.vmap(jnp.cumsum, 1, 0)(COLUMNS),
            "vmap_of_a_constant": lambda: jax.vmap(lambda row: jnp.ones(2))(BOTH),
            "cond": lambda: lax.cond(TABLE[0, 1] > 0, jnp.cos, jnp.sin, BOTH),
        }
    }
)
def the_split_of(f):
    return typed(f())


@accepts(each={"stage": STAGE})
def gradients_are_split_like_their_arguments(stage):
    def loss(x, w):
        return jnp.sum(jnp.tanh(x @ w)[:, 1:] ** 2)

    return jax.tree.map(typed, stage(jax.grad(loss, (0, 1)))(ROWS, gathered(TABLE.T)))


@accepts(each={"stage": STAGE})
def the_gradient_of_device_put_comes_back(stage):
    return typed(stage(jax.grad(lambda x: jnp.sum(jax.device_put(x, P(None, "j")) ** 2)))(ROWS))


@accepts()
def device_put_takes_a_prefix_of_specs():
    placed = jax.device_put({"w": [TABLE, TABLE.T], "b": 1.0}, {"w": P("j"), "b": P()})
    return jax.tree.map(lambda x: repr(jax.typeof(x).sharding.spec), placed)


@rejects(
    "sharding.operands_differ",
    each={
        "combine": {
            "add": jnp.add,
            "concatenate": lambda x, y: jnp.concatenate([x, y], 1),
            "batched_product": lambda x, y: jnp.einsum("ab,ab->a", x, y),
        }
    },
)
def rows_on_different_axes(combine):
    combine(ROWS, ROWS_ON_J)


@accepts(fixes="sharding.operands_differ")
def rows_on_one_axis():
    return typed(jnp.einsum("ab,ab->a", ROWS, jax.reshard(ROWS_ON_J, P("i"))))


@rejects("sharding.axis_used_twice", names=["j"])
def a_sum_split_twice_on_one_axis():
    ROWS_ON_J + COLUMNS


@rejects("sharding.axis_used_twice", names=["i"])
def a_product_split_twice_on_one_axis():
    ROWS @ ROWS.T


@accepts(fixes="sharding.axis_used_twice")
def a_product_split_on_two_axes():
    return typed(ROWS @ ROWS_ON_J.T)


@rejects("sharding.ambiguous_contraction", each={"stage": STAGE})
def both_sides_split_the_summed_axis(stage):
    staged = stage(jnp.matmul)
    staged(COLUMNS, COLUMNS.T)


@rejects("sharding.ambiguous_contraction")
def the_square_of_a_split_vector():
    jnp.vdot(COLUMNS[1], COLUMNS[1])


@accepts(fixes="sharding.ambiguous_contraction")
def one_side_splits_the_summed_axis():
    return typed(COLUMNS @ gathered(COLUMNS.T))


INDEXES = {
    "row": lambda x: x[1],
    "slice": lambda x: x[:2],
    "list": lambda x: x[jnp.array([3, 0])],
    "update": lambda x: x.at[1].set(0.0),
}


@rejects("sharding.ambiguous_index", each={"index": INDEXES})
def along_the_split_axis(index):
    index(ROWS)


@accepts(fixes="sharding.ambiguous_index", each={"index": INDEXES})
def along_the_whole_axis(index):
    return typed(index(COLUMNS))


@rejects(
    "sharding.ambiguous_reshape",
    each={"shape": {"joined": (32,), "cut_too_small": (4, 2, 4), "regrouped": (8, 4)}},
)
def reshaping_split_columns(shape):
    COLUMNS.reshape(shape)


@accepts(
    fixes="sharding.ambiguous_reshape",
    each={"shape": {"joined": (32,), "cut": (2, 2, 8), "cut_elsewhere": (4, 2, 1, 4)}},
)
def reshaping_split_rows(shape):
    return typed(ROWS.reshape(shape))


@rejects("sharding.along_split_axis", each={"stage": STAGE})
def cumsum_across_devices(stage):
    staged = stage(lambda x: jnp.cumsum(x, 1))
    staged(COLUMNS)


@accepts(fixes="sharding.along_split_axis")
def cumsum_within_devices():
    return typed(jnp.cumsum(ROWS, 1))


@rejects("sharding.result_not_divisible", names=["10"], each={"stage": STAGE})
def padded_to_ten_columns(stage):
    staged = stage(lambda x: jnp.pad(x, 1))
    staged(BOTH)


@accepts(fixes="sharding.result_not_divisible")
def padded_to_twelve_columns():
    return typed(jnp.pad(BOTH, 2))


def add_rows_on(mesh, stage):
    with jax.set_mesh(None):
        return stage(jnp.add)(ROWS, jax.device_put(ROWS, jax.NamedSharding(mesh, P("i"))))


@rejects("sharding.meshes_differ", each={"stage": STAGE})
def operands_on_two_meshes(stage):
    add_rows_on(jax.make_mesh((4, 2), ("i", "j")), stage)


@accepts(fixes="sharding.meshes_differ")
def operands_on_equal_meshes():
    return typed(add_rows_on(jax.make_mesh((2, 4), ("i", "j")), jax.jit))


@rejects("sharding.mapped_axes_differ", each={"other": {"whole": TABLE, "on_j": ROWS_ON_J}})
def vmap_over_unlike_rows(other):
    batched = jax.vmap(jnp.vdot)
    batched(ROWS, other)


@accepts(fixes="sharding.mapped_axes_differ")
def vmap_over_like_rows():
    return typed(jax.vmap(jnp.vdot)(ROWS, ROWS))


def running_total(total, row):
    return total + row, total


@rejects("sharding.scan_over_split_axis")
def scan_over_split_rows():
    lax.scan(running_total, jnp.zeros(8), ROWS)


@rejects("sharding.scan_over_split_axis")
def map_over_split_rows():
    lax.map(jnp.sin, BOTH)


@rejects("scan.carry_type")
def a_whole_carry_comes_back_split():
    lax.scan(running_total, jnp.zeros(8), COLUMNS)


@accepts(fixes=["sharding.scan_over_split_axis", "scan.carry_type"])
def scan_over_whole_rows():
    return jax.tree.map(typed, lax.scan(running_total, jnp.zeros_like(COLUMNS[0]), COLUMNS))


@rejects("sharding.operands_differ")
def window_is_split_unlike_its_array():
    jax.lax.dynamic_update_slice(ROWS, jnp.zeros((ROWS.shape[0], 1)), (0, 0))


@rejects("shard_map.spec_repeats_axis", names=["i"])
def vmap_result_is_split_like_the_batch():
    jax.vmap(lambda row: ROWS)(ROWS)


@rejects("sharding.meshes_differ")
def shard_map_on_another_mesh_than_its_argument():
    with jax.set_mesh(jax.make_mesh((4, 2), ("i", "j"))):
        jax.shard_map(jnp.sin, in_specs=P("i"), out_specs=P("i"))(ROWS)


@accepts
def argument_moves_to_the_mesh_that_is_given():
    mesh = jax.make_mesh((4, 2), ("i", "j"))
    with jax.set_mesh(mesh):
        return jax.shard_map(lambda x: x * len(x), mesh=mesh, in_specs=P("i"), out_specs=P("i"))(
            ROWS
        )
