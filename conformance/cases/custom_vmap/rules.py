"""custom_vmap. A rule that gives cos where its function gives sin shows which of the two ran."""

import jax
import jax.numpy as jnp
from jax import lax
from jax.custom_batching import custom_vmap, sequential_vmap
from tracespec import accepts, rejects

MODES = {"eager": lambda f: f, "jit": jax.jit}
AROUND = {
    "nothing": lambda f: f,
    "jit": jax.jit,
    "checkpoint": jax.checkpoint,
    "cond": lambda f: lambda x: lax.cond(True, f, jnp.exp, x),
    "scan": lambda f: lambda x: lax.scan(lambda c, _: (f(c), None), x, length=2)[0],
    "jvp": lambda f: lambda x: jax.jvp(f, (x,), (2 * x,)),
}


def telltale():
    f = custom_vmap(lambda x: jnp.sin(x))
    f.def_vmap(lambda size, batched, x: (jnp.cos(x), batched[0]))
    return f


@accepts(each={"around": AROUND})
def body_runs_unless_it_is_mapped(around):
    return around(telltale())(jnp.float32(0.5))


@accepts(each={"around": AROUND}, staging=True)
def rule_runs_when_it_is_mapped(around):
    return jax.vmap(around(telltale()))(jnp.array([0.5, 1.0, 2.0]))


@accepts(each={"in_axes": {"both": (1, 0), "first": (0, None), "second": (None, 1)}})
def rule_gets_the_size_the_flags_and_batches_in_front(in_axes):
    seen = []
    f = custom_vmap(lambda pair, y: jnp.sum(pair["a"]) * jnp.sum(y))

    @f.def_vmap
    def rule(size, batched, pair, y):
        seen.append((size, batched, pair["a"], y))
        return jnp.arange(size, dtype=jnp.float32), True

    x = jnp.arange(4.0).reshape(2, 2)
    return jax.vmap(f, in_axes)({"a": x}, x + 10), seen


@accepts
def result_that_the_rule_leaves_unmapped():
    f = custom_vmap(lambda x, w: (x * w, w + 1))
    f.def_vmap(lambda size, batched, x, w: ((x * w, w + 1), (True, False)))
    return jax.vmap(f, (0, None), (0, None))(jnp.arange(3.0), jnp.float32(2.0))


@accepts
def outer_map_maps_the_rule():
    return jax.vmap(jax.vmap(telltale()))(jnp.arange(6.0).reshape(2, 3))


@accepts
def derivative_of_a_map_differentiates_the_rule():
    x = jnp.array([0.5, 1.0])
    return jax.jvp(jax.vmap(telltale()), (x,), (x,)), jax.grad(
        lambda v: jax.vmap(telltale())(v)[1]
    )(x)


@accepts(each={"in_axes": {"primal": (0, None), "tangent": (None, 0)}}, convention="api")
def only_half_of_a_pair_is_mapped(in_axes):
    x, t = (jnp.float32(0.5) if axis is None else jnp.array([1.0, 2.0]) for axis in in_axes)
    return jax.vmap(lambda p, d: jax.jvp(telltale(), (p,), (d,)), in_axes)(x, t)


@accepts
def keywords_and_defaults_reach_the_rule_by_position():
    f = custom_vmap(lambda x, scale=2.0, shift=0.0: scale * x + shift)
    f.def_vmap(lambda size, batched, x, scale, shift: (scale * x - shift, True))
    return jax.vmap(lambda x: f(x, shift=1.0))(jnp.arange(3.0))


@accepts(each={"mode": MODES})
def sequential_map_keeps_a_branch_a_branch(mode):
    def root(x, floor):
        return lax.cond(x > floor, jnp.sqrt, jnp.zeros_like, x)

    f, x = jax.vmap(sequential_vmap(root), (0, None)), jnp.array([4.0, -1.0, 9.0])
    return mode(lambda v: jax.jvp(lambda u: f(u, 0.0), (v,), (v,)))(x)


@accepts
def nested_sequential_maps():
    return jax.vmap(jax.vmap(sequential_vmap(lambda x: x.sum()), 1))(
        jnp.arange(12.0).reshape(2, 3, 2)
    )


@rejects("custom_vmap.no_rule", each={"mode": MODES})
def called_before_def_vmap(mode):
    mode(custom_vmap(lambda x: 2 * x))(1.0)


@accepts(fixes="custom_vmap.no_rule")
def called_after_def_vmap():
    return telltale()(jnp.float32(1.0))


def with_rule(rule):
    f = custom_vmap(lambda x: 2 * x)
    f.def_vmap(rule)
    return jax.vmap(f)(jnp.arange(3.0))


@rejects("custom_vmap.rule_tree")
def flags_in_a_list_for_a_bare_result():
    with_rule(lambda size, batched, x: (2 * x, batched))


@rejects("custom_vmap.rule_tree")
def two_results_for_one():
    with_rule(lambda size, batched, x: ((2 * x, x), (True, True)))


@accepts(fixes="custom_vmap.rule_tree")
def one_result_and_its_flag():
    return with_rule(lambda size, batched, x: (2 * x, batched[0]))


@rejects(
    "custom_vmap.reverse_mode", each={"transform": {"vjp": jax.vjp, "linearize": jax.linearize}}
)
def split_into_two_passes(transform):
    transform(telltale(), 1.0)


@accepts(fixes="custom_vmap.reverse_mode")
def inside_a_custom_vjp():
    f = jax.custom_vjp(lambda x: telltale()(x))
    f.defvjp(lambda x: (telltale()(x), x), lambda x, ct: (ct * telltale()(x),))
    return jax.vmap(jax.value_and_grad(f))(jnp.array([0.5, 1.0]))
