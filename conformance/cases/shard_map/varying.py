"""Which values differ between devices, and what must not."""

import jax
import jax.numpy as jnp
from jax import P, lax
from tracespec import accepts, rejects

STAGE = {"eager": lambda f: f, "jit": jax.jit}
jax.set_mesh(jax.make_mesh((2, 4), ("data", "model")))
X = jax.device_put(jnp.sin(jnp.arange(32.0)).reshape(4, 8), P("data", "model"))
BOTH = ("data", "model")
EVERY = P("data", "model")
PAIRS = [[0, 3], [1, 2]]


def on_blocks(body, out_specs=EVERY, check_vma=True):
    return jax.shard_map(body, out_specs=out_specs, check_vma=check_vma)


def varying(x, axes=BOTH):
    return lax.pcast(x, axes, to="varying")


@accepts(
    each={
        "f": {
            "constant": lambda x: jnp.ones(2),
            "zeros_like": jnp.zeros_like,
            "comparison": lambda x: x > 0,
            "psum": lambda x: lax.psum(x, "data"),
            "pmin": lambda x: lax.pmin(x, BOTH),
            "axis_index": lambda x: lax.axis_index("model") * lax.pmean(x, BOTH),
            "all_gather": lambda x: lax.all_gather(jnp.ones(2), "data"),
            "invarying_gather": lambda x: lax.all_gather(x, "data", to="invarying"),
            "ppermute": lambda x: lax.ppermute(jnp.ones(2), "model", [(0, 1)]),
            "pcast": lambda x: varying(1.0, ("model", "data")),
            "zero_gradient": jax.grad(lambda x: 1.0),
        }
    }
)
def the_type_of(f):
    seen = []
    jax.jit(on_blocks(lambda x: seen.append(str(jax.typeof(f(x))))))(X)
    return seen[0]


@rejects("shard_map.output_not_replicated", names=["model"], each={"stage": STAGE})
def sum_over_one_axis_of_two(stage):
    staged = stage(on_blocks(lambda x: lax.psum(x.sum(), "data"), P()))
    staged(X)


@accepts(fixes="shard_map.output_not_replicated")
def sum_over_both_axes():
    sharded = on_blocks(lambda x: lax.psum(x.sum(), BOTH), P())
    return sharded(X)


@rejects("shard_map.output_not_replicated", names=["model"])
def a_gathered_value_still_varies():
    sharded = on_blocks(lambda x: lax.all_gather(x, "model", axis=1, tiled=True), P("data"))
    sharded(X)


@accepts(fixes="shard_map.output_not_replicated")
def gathered_to_invarying():
    def gather(x):
        return lax.all_gather(x * x, "model", axis=1, tiled=True, to="invarying")

    f = on_blocks(gather, P("data"))
    return f(X), jax.grad(lambda x: jnp.sum(jnp.sin(f(x))))(X)


@rejects("shard_map.output_not_replicated", names=["data", "['where']"])
def one_leaf_comes_from_axis_index():
    sharded = on_blocks(lambda x: {"size": x.size * 1.0, "where": lax.axis_index("data")}, P())
    sharded(X)


@accepts(fixes="shard_map.output_not_replicated")
def unchecked_takes_the_first_device():
    sharded = on_blocks(lambda x: x + lax.axis_index("data"), P(), check_vma=False)
    return sharded(X)


LOOPS = {
    "scan": lambda x, init: lax.scan(lambda total, row: (total + row, None), init, x)[0],
    "fori_loop": lambda x, init: lax.fori_loop(0, 2, lambda i, total: total + x[i], init),
    "while_loop": lambda x, init: lax.while_loop(
        lambda c: c[0] < 2, lambda c: (c[0] + 1, c[1] + x[c[0]]), (0, init)
    )[1],
}


@rejects("shard_map.scan_carry_becomes_varying", names=["data", "model"], each={"loop": LOOPS})
def a_sum_starts_from_shared_zeros(loop):
    sharded = on_blocks(lambda x: loop(x, jnp.zeros(2))[None])
    sharded(X)


@accepts(fixes="shard_map.scan_carry_becomes_varying", each={"loop": LOOPS})
def a_sum_starts_from_varying_zeros(loop):
    sharded = on_blocks(lambda x: loop(x, varying(jnp.zeros(2)))[None])
    return sharded(X)


@rejects("scan.carry_type")
def a_carry_stops_varying():
    sharded = on_blocks(lambda x: lax.scan(lambda c, _: (lax.psum(c, BOTH), None), x, length=2)[0])
    sharded(X)


@accepts(fixes="scan.carry_type")
def a_summed_carry_is_cast_back():
    sharded = on_blocks(
        lambda x: lax.scan(lambda c, _: (varying(lax.psum(c, BOTH)), None), x, length=2)[0]
    )
    return sharded(X)


@rejects("cond.branch_types")
def one_branch_varies():
    sharded = on_blocks(lambda x: lax.cond(x[0, 0] > 0, lambda: x, lambda: jnp.zeros((2, 2))))
    sharded(X)


@accepts(fixes="cond.branch_types")
def both_branches_vary():
    sharded = on_blocks(lambda x: lax.cond(x[0, 0] > 0, lambda: x, lambda: jnp.zeros_like(x)))
    return sharded(X)


@rejects("vjp.cotangent_type")
def a_shared_cotangent_for_a_varying_result():
    sharded = on_blocks(lambda x: jax.vjp(jnp.sin, x)[1](jnp.ones((2, 2))))
    sharded(X)


@accepts(fixes="vjp.cotangent_type")
def a_varying_cotangent():
    sharded = on_blocks(lambda x: jax.vjp(jnp.sin, x)[1](jnp.ones_like(x)))
    return sharded(X)


@accepts()
def a_shared_tangent_for_a_varying_argument():
    return on_blocks(lambda x: jax.jvp(jnp.sin, (x,), (jnp.ones((2, 2)),))[1])(X)


def gradient_of_scale(reduce):
    scaled = jax.custom_vjp(lambda w, x: jnp.sum(w * x))
    scaled.defvjp(
        lambda w, x: (scaled(w, x), x), lambda x, g: (reduce(g * jnp.sum(x)), jnp.zeros_like(x))
    )
    return on_blocks(lambda x: jax.grad(scaled)(jnp.float32(2), x), P())(X)


@rejects("custom_vjp.bwd_cotangent_type")
def a_backward_rule_forgets_to_sum():
    gradient_of_scale(lambda g: g)


@accepts(fixes="custom_vjp.bwd_cotangent_type")
def a_backward_rule_sums():
    return gradient_of_scale(lambda g: lax.psum(g, BOTH))


@rejects("pcast.already_varying", each={"axes": {"one": "model", "some": BOTH}})
def pcast_of_a_varying_value(axes):
    sharded = on_blocks(lambda x: varying(lax.psum(x, "data"), axes))
    sharded(X)


@accepts(fixes="pcast.already_varying")
def pcast_along_the_other_axis():
    sharded = on_blocks(lambda x: varying({"sum": lax.psum(x, "data")}, "data"))
    return sharded(X)


@rejects("pcast.outside_shard_map", names=["data"])
def pcast_with_no_map():
    varying(jnp.ones(2), "data")


@rejects("pcast.outside_shard_map", names=["data"])
def pcast_under_vmap():
    batched = jax.vmap(lambda x: varying(x, "data"), axis_name="data")
    batched(jnp.ones(2))


@accepts(fixes="pcast.outside_shard_map")
def unchecked_pcast_does_nothing():
    sharded = on_blocks(varying, check_vma=False)
    return sharded(X)


@rejects("shard_map.psum_with_groups", each={"reduce": {"psum": lax.psum, "pmean": lax.pmean}})
def checked_groups(reduce):
    sharded = on_blocks(lambda x: reduce(x, "model", axis_index_groups=PAIRS))
    sharded(X)


@accepts(
    fixes="shard_map.psum_with_groups", each={"reduce": {"psum": lax.psum, "pmean": lax.pmean}}
)
def unchecked_groups(reduce):
    sharded = on_blocks(lambda x: reduce(x, "model", axis_index_groups=PAIRS), check_vma=False)
    return sharded(X)


@accepts(
    each={
        "exchange": {
            "all_gather": lambda x, **options: lax.all_gather(x, "model", **options),
            "psum_scatter": lambda x, **options: lax.psum_scatter(x, "model", **options),
            "all_to_all": lambda x, **options: lax.all_to_all(x, "model", 0, 1, **options),
        }
    }
)
def exchanges_take_groups_when_checked(exchange):
    f = on_blocks(lambda x: exchange(x, axis_index_groups=PAIRS, tiled=True))
    return f(X), jax.grad(lambda x: jnp.sum(jnp.sin(f(x))))(X)


# JAX's types overlook that devices may take different branches, or numbers of steps.


@accepts()
def a_count_that_only_branches_change():
    def count(total, value):
        return lax.cond(value > 0, lambda: total + 1, lambda: total), None

    return jax.jit(on_blocks(lambda x: lax.scan(count, 0, x.ravel())[0][None, None]))(X)


@accepts()
def a_number_of_steps_meets_a_constant():
    def body(x):
        steps = lax.while_loop(lambda n: n < 4 * x[0, 0], lambda n: n + 1, 0)
        chosen = lax.cond(x.size > 1, lambda: steps, lambda: 0)
        return varying(lax.fori_loop(0, 2, lambda i, n: 5, chosen) + chosen)[None, None]

    return jax.jit(on_blocks(body))(X)


def branch_loss(choose):
    def body(x, w):
        return x * choose(x.sum() > 0, lambda: jnp.sin(w), lambda: w * w)

    return lambda w: jnp.sum(on_blocks(body)(X, w))


def by_select(predicate, if_true, if_false):
    return jnp.where(predicate, if_true(), if_false())


def gradient_by_select(order):
    return jax.jit(order(branch_loss(by_select)))(0.7)


@accepts(
    deviation="JAX sums the cotangents of all devices before each takes its own branch",
    witness=gradient_by_select,
    each={"order": {"first": jax.grad, "second": lambda f: jax.grad(jax.grad(f))}},
)
def gradient_through_branches_of_shared_values(order):
    return jax.jit(order(branch_loss(lax.cond)))(0.7)


@accepts()
def gradient_with_a_number_of_steps():
    def body(x):
        return x * lax.while_loop(
            lambda n: n < 4 * lax.stop_gradient(x)[0, 0], lambda n: n + 1, 0.0
        )

    return jax.grad(lambda x: jnp.sum(on_blocks(body)(x)))(X)


def selected_as_replicated():
    sharded = on_blocks(lambda x: by_select(x.sum() > 0, lambda: 1.0, lambda: 2.0), P())
    sharded(X)


@rejects(
    "shard_map.output_not_replicated",
    deviation="JAX returns the first device's branch as if all had taken it",
    witness=selected_as_replicated,
)
def a_branch_as_replicated():
    sharded = on_blocks(lambda x: lax.cond(x.sum() > 0, lambda: 1.0, lambda: 2.0), P())
    sharded(X)
