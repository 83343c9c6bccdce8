"""Where arrays lie: their shardings and shards, constraints, and the shardings of jit."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import P, lax
from jax.experimental import mesh_utils
from jax.experimental.pjit import pjit
from jax.sharding import AxisType, NamedSharding, SingleDeviceSharding
from tracespec import accepts, rejects

CONVENTION = "api"
WRAPS = {"eager": lambda f: f, "jit": jax.jit}


def grid(kind=AxisType.Auto):
    return jax.make_mesh((2, 4), ("i", "j"), (kind, kind))


def on(*spec):
    return NamedSharding(grid(), P(*spec))


def plain():
    return jnp.arange(32.0).reshape(4, 8) / 8


def tiled():
    return jax.device_put(plain(), on("i", "j"))


def typed(*spec):
    jax.set_mesh(grid(AxisType.Explicit))
    return jax.device_put(plain(), P(*spec))


def layout(x):
    sharding = x.sharding
    ids = sorted([device.id for device in x.devices()])
    return x, sharding.shard_shape(x.shape), sharding.is_fully_replicated, x.committed, ids


@accepts(
    each={"spec": {"whole": (), "rows": ("i",), "tiles": ("j", "i"), "joint": (None, ("j", "i"))}}
)
def shards_of_an_array(spec):
    x = jax.device_put(plain(), on(*spec))
    shards = [(s.device.id, str(s.index), s.replica_id, s.data) for s in x.addressable_shards]
    return shards, x.sharding == on(*spec), repr(x.sharding)


@accepts
def arrays_on_one_device():
    moved = jax.device_put(plain(), SingleDeviceSharding(jax.devices()[3]))
    return layout(plain()), layout(moved + plain()), repr(moved.sharding), moved.device.id


@accepts
def default_device_does_not_commit():
    with jax.default_device(jax.devices()[2]):
        x = jnp.ones(3)
    return layout(x), layout(jnp.ones(3)), jax.default_backend()


@accepts
def made_under_a_mesh():
    before = plain()
    jax.set_mesh(grid(AxisType.Explicit))
    return layout(before), layout(jnp.ones(3)), str(jnp.ones(3).sharding.spec)


@accepts
def made_on_a_device():
    return layout(jnp.zeros(3, device=jax.devices()[1])), layout(jnp.ones((4, 8), device=on("j")))


@accepts(
    each={
        "wrap": WRAPS,
        "f": {
            "sin": jnp.sin,
            "sum": lambda x: x.sum(0),
            "turned": lambda x: x.T,
            "relu": jax.nn.relu,
        },
    }
)
def split_is_carried_forward(wrap, f):
    return layout(wrap(f)(tiled()))


@accepts(each={"wrap": WRAPS}, staging=True)
def gradient_lies_like_its_primal(wrap):
    return layout(wrap(jax.grad(lambda x: jnp.sum(jnp.sin(x))))(tiled()))


@accepts
def equivalent_shardings():
    flat = NamedSharding(jax.make_mesh((8,), ("k",)), P("k"))
    others = [on(("i", "j")), on(("j", "i")), on("i")]
    return [flat.is_equivalent_to(other, 1) for other in others], on("i") == on("i", None)


@accepts(each={"spec": {"whole": (), "rows": ("i",), "tiles": ("j", "i")}})
def array_from_a_callback(spec):
    asked = []

    def block(index):
        asked.append(str(index))
        return np.arange(32.0).reshape(4, 8)[index]

    return layout(jax.make_array_from_callback((4, 8), on(*spec), block)), asked


@accepts
def array_from_its_blocks():
    blocks = [2 * shard.data for shard in tiled().addressable_shards]
    return layout(jax.make_array_from_single_device_arrays((4, 8), on("i", "j"), blocks))


def constrained(x):
    return lax.with_sharding_constraint(jnp.sin(x), on(None, "j"))


@accepts(
    each={
        "wrap": WRAPS,
        "transform": {
            "value": lambda f: f,
            "jvp": lambda f: lambda x: jax.jvp(f, (x,), (x,))[1],
            "vmap": lambda f: lambda x: jax.vmap(f)(jnp.stack([x, -x])),
            "spmd": lambda f: lambda x: jax.vmap(f, spmd_axis_name="i")(jnp.stack([x, -x])),
        },
    },
    staging=True,
)
def constraint_splits_the_result(wrap, transform):
    return layout(wrap(transform(constrained))(plain()))


@accepts(each={"wrap": WRAPS}, staging=True)
def constraint_splits_the_cotangent(wrap):
    return layout(wrap(jax.grad(lambda x: jnp.sum(constrained(x))))(plain()))


@accepts(staging=True)
def constraint_on_a_tree():
    pair = lax.with_sharding_constraint(
        {"a": plain(), "b": (plain(), plain())}, {"a": on("i"), "b": on("j")}
    )
    return [layout(x) for x in jax.tree.leaves(pair)]


@accepts(staging=True)
def batch_of_a_shard_map_is_split():
    jax.set_mesh(grid())
    mapped = jax.shard_map(lambda x: x * lax.psum(x, "j"), in_specs=P("j"), out_specs=P("j"))
    return layout(jax.jit(jax.vmap(mapped, spmd_axis_name="i"))(plain()))


@accepts(each={"kind": {"auto": AxisType.Auto, "explicit": AxisType.Explicit}}, staging=True)
def jit_splits_arguments_and_results(kind):
    rows, columns = NamedSharding(grid(kind), P("i")), NamedSharding(grid(kind), P(None, "j"))
    f = jax.jit(
        lambda x, n: (x * n, -x),
        in_shardings=(rows,),
        out_shardings=(None, columns),
        static_argnums=1,
    )
    return [(layout(y), str(jax.typeof(y))) for y in f(plain(), 3)]


@accepts(staging=True)
def jit_with_shardings_is_transformed():
    f = jax.jit(jnp.sin, in_shardings=on("i"), out_shardings=on(None, "j"))
    return jax.grad(lambda x: f(x).sum())(plain()), layout(
        jax.vmap(f)(jnp.stack([plain(), plain()]))
    )


@accepts(staging=True)
def jit_on_a_device():
    x = jax.device_put(plain(), jax.devices()[2])
    return layout(jax.jit(jnp.sin, device=jax.devices()[1])(x)), layout(
        jax.jit(jnp.sin, backend="cpu")(plain())
    )


@accepts(staging=True)
def pjit_under_an_entered_mesh():
    with jax.sharding.Mesh(mesh_utils.create_device_mesh((2, 4)), ("i", "j")):
        y = pjit(jnp.sin, P("i"), P(None, "j"))(plain())
        return layout(y), layout(
            jax.jit(lambda x: lax.with_sharding_constraint(x, P("j")))(plain())
        )


@accepts(
    each={
        "f": {
            "matmul": lambda x: jnp.matmul(x, jax.reshard(x.T, P("j")), out_sharding=P("i")),
            "get": lambda x: x.at[jnp.array([1, 3])].get(out_sharding=P(None, "j")),
            "reshape": lambda x: jnp.reshape(x, (8, 4), out_sharding=P("j")),
            "ones": lambda x: x * jnp.ones((4, 8), out_sharding=jax.typeof(x).sharding),
            "window": lambda x: lax.dynamic_slice(x, (1, 3), (2, 4)),
            "update": lambda x: lax.dynamic_update_slice(
                x, lax.dynamic_slice(x, (2, 4), (2, 4)), (1, 1)
            ),
        }
    }
)
def explicit_result_is_named_or_kept(f):
    x = typed("i", "j")
    slope = jax.grad(lambda x: jnp.sum(f(x) ** 2))(x)
    return layout(f(x)), str(jax.typeof(jax.jit(f)(x))), slope, str(jax.typeof(slope))


@accepts
def solving_a_split_batch():
    right = typed("i").reshape(4, 2, 4)
    y = jnp.linalg.solve(jax.reshard(jnp.eye(2) * 3 + jnp.ones((4, 2, 2)), P("i")), right)
    return y, str(jax.typeof(y))


@accepts
def mesh_with_axes_of_both_types():
    mesh = jax.make_mesh((2, 4), ("i", "j"), (AxisType.Explicit, AxisType.Auto))
    x = jax.device_put(plain(), NamedSharding(mesh, P("i", "j")))
    return layout(x * 2), str(jax.typeof(x * 2)), mesh.explicit_axes, mesh.auto_axes


@rejects("sharding.spec_without_mesh", names=["i"])
def constraint_with_a_bare_spec():
    lax.with_sharding_constraint(plain(), P("i"))


@rejects("sharding.spec_without_mesh", names=["i"])
def jit_with_a_bare_spec():
    f = jax.jit(jnp.sin, out_shardings=P("i"))
    f(plain())


@accepts(fixes="sharding.spec_without_mesh", staging=True)
def bare_spec_under_a_mesh():
    jax.set_mesh(grid())
    f = jax.jit(jnp.sin, out_shardings=P("i"))
    return layout(f(plain()))


@rejects("sharding.leaf_type", names=["out_shardings"])
def device_as_a_sharding():
    jax.jit(jnp.sin, out_shardings=jax.devices()[1])


@rejects("sharding.leaf_type", names=["in_shardings"])
def axis_name_as_a_sharding():
    jax.jit(jnp.sin, in_shardings=("i",))


@accepts(fixes="sharding.leaf_type", staging=True)
def device_wrapped_as_a_sharding():
    return layout(jax.jit(jnp.sin, out_shardings=SingleDeviceSharding(jax.devices()[1]))(plain()))


@rejects("sharding.not_prefix", names=["in_shardings"])
def two_shardings_for_one_argument():
    f = jax.jit(jnp.sin, in_shardings=(on("i"), on("j")))
    f(plain())


@rejects("sharding.not_prefix", names=["out_shardings"])
def two_shardings_for_one_result():
    f = jax.jit(jnp.sin, out_shardings=(on("i"), on("j")))
    f(plain())


@accepts(fixes="sharding.not_prefix", staging=True)
def one_sharding_for_one_argument():
    f = jax.jit(jnp.sin, in_shardings=(on("i"),))
    return layout(f(plain()))


@rejects("sharding.spec_beyond_rank", names=["float32[8]"])
def constraint_with_too_many_entries():
    lax.with_sharding_constraint(plain()[0], on("i", "j"))


@rejects("sharding.spec_beyond_rank", names=["float32[]"])
def result_with_too_few_axes():
    f = jax.jit(jnp.sum, out_shardings=on("i"))
    f(plain())


@accepts(fixes="sharding.spec_beyond_rank", staging=True)
def constraint_with_one_entry():
    return layout(lax.with_sharding_constraint(plain()[0], on("i")))


@rejects("sharding.constraint_not_auto", names=["i"])
def constraint_along_an_explicit_axis():
    lax.with_sharding_constraint(plain(), NamedSharding(grid(AxisType.Explicit), P("i")))


@rejects("sharding.constraint_not_auto", names=["i"])
def constraint_along_a_manual_axis():
    jax.set_mesh(grid())
    f = jax.shard_map(
        lambda x: lax.with_sharding_constraint(x, P("i")),
        in_specs=P("i"),
        out_specs=P("i"),
        axis_names=set(["i"]),
    )
    jax.jit(f)(plain())


@accepts(fixes="sharding.constraint_not_auto", staging=True)
def constraint_along_an_auto_axis():
    return layout(lax.with_sharding_constraint(plain(), NamedSharding(grid(AxisType.Auto), P("i"))))


@rejects("sharding.constraint_differs", names=["i", "j"])
def constraint_would_gather():
    x = typed("i", "j")
    lax.with_sharding_constraint(x, P())


@rejects("sharding.constraint_differs", names=["j"])
def constraint_would_split():
    x = typed()
    jax.jit(lambda x: lax.with_sharding_constraint(x, P("j")))(x)


@accepts(fixes="sharding.constraint_differs", staging=True)
def constraint_restates_the_type():
    x = typed("i", "j")
    return layout(lax.with_sharding_constraint(x, P("i", "j")))


@rejects("sharding.axis_not_explicit", names=["i"])
def reshard_along_an_auto_axis():
    jax.reshard(plain(), on("i"))


@rejects("sharding.axis_not_explicit", names=["j"])
def out_sharding_along_an_auto_axis():
    jnp.ones((4, 8), out_sharding=on("j"))


@accepts(fixes="sharding.axis_not_explicit", staging=True)
def reshard_along_an_explicit_axis():
    return layout(jax.reshard(plain(), NamedSharding(grid(AxisType.Explicit), P("i"))))


@rejects("sharding.spmd_axis_in_spec", names=["i"])
def constraint_along_the_batchs_axis():
    f = jax.vmap(lambda x: lax.with_sharding_constraint(x, on("i")), spmd_axis_name="i")
    f(plain())


@accepts(fixes="sharding.spmd_axis_in_spec", staging=True)
def constraint_beside_the_batchs_axis():
    f = jax.vmap(lambda x: lax.with_sharding_constraint(x, on("j")), spmd_axis_name="i")
    return layout(f(plain()))


@rejects("jit.in_sharding_differs", names=["i", "j"])
def argument_split_otherwise():
    f = jax.jit(jnp.sin, in_shardings=on("i"))
    f(tiled())


@rejects("jit.in_sharding_differs", names=["i"])
def argument_on_one_device():
    f = jax.jit(jnp.sin, in_shardings=on("i"))
    f(jax.device_put(plain(), jax.devices()[1]))


@accepts(fixes="jit.in_sharding_differs", staging=True)
def argument_split_alike():
    f = jax.jit(jnp.sin, in_shardings=on("i", "j"))
    return layout(f(tiled()))


@accepts(each={"axis": {"first": 0, "last": 1}}, quirk="the spec is not moved past the batch axis")
def device_put_under_vmap(axis):
    placed = jax.vmap(lambda x: jax.device_put(x, on("i")), axis, axis)
    y = placed(jnp.arange(8.0).reshape(2, 4))
    return y, y.sharding.shard_shape(y.shape)
