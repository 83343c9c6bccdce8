"""Backward rules with accumulators, defremat, and results that a batch shares."""

import jax
import jax.numpy as jnp
from jax.experimental.hijax import RefAccum
from tracespec import accepts, rejects

SINCE = "0.12"
VJP3 = {"jax_custom_vjp3": True}
STAGING = {"eager": lambda f: f, "jit": jax.jit}
OUTER = {
    "eager": lambda f: f,
    "jit": jax.jit,
    "checkpoint": jax.checkpoint,
    "vmap": lambda f: jax.vmap(f, (0, None)),
    "scan": lambda f: lambda x, w: jax.lax.scan(lambda c, _: (f(c, w), None), x, length=2)[0],
}


def points():
    return jnp.array([0.5, 1.5, 4.0])


def product(x, w):
    return x * w


def accumulate(saved, g, x_accum, w_accum):
    x, w = saved
    x_accum.accum(10.0 * w * g)
    w_accum.accum(jnp.sum(x * g))
    w_accum.accum(jnp.sum(g))


def with_accums(backward):
    f = jax.custom_vjp(product)
    f.defvjp_with_accums(lambda x, w: (x * w, (x, w)), backward)
    return f


def gradients(f):
    return jax.grad(lambda x, w: f(x, w).sum(), (0, 1))(points(), jnp.float32(2.0))


@accepts(each={"outer": OUTER})
def rule_adds_to_accumulators(outer):
    return gradients(outer(with_accums(accumulate)))


@accepts(each={"outer": OUTER}, config=VJP3)
def rule_adds_to_accumulators_in_the_traced_mode(outer):
    return gradients(outer(with_accums(accumulate)))


@accepts(each={"outer": {"eager": OUTER["eager"], "vmap": OUTER["vmap"]}}, convention="api")
def accumulators_say_what_is_wanted(outer):
    seen = []
    f = outer(with_accums(lambda saved, g, *accums: seen.extend(type(a).__name__ for a in accums)))
    jax.grad(lambda x: f(x, jnp.float32(2.0)).sum())(points())
    return seen


@accepts
def accumulators_follow_the_tree_after_the_nondiff_arguments():
    def backward(n, saved, g, accums):
        accums["w"].accum(n * saved * g)
        return {"seen": g}

    f = jax.custom_vjp(lambda params, n: n * params["w"] + params["b"], nondiff_argnums=(1,))
    f.defvjp_with_accums(lambda params, n: (f(params, n), params["b"]), backward)
    _, pullback = jax.vjp(lambda params: f(params, 3), {"w": points(), "b": points() + 1.0})
    return pullback.with_logs(points())


@rejects("custom_vjp.accums_bad_return", names=["tuple"], each={"stage": STAGING})
def rule_with_accumulators_returns_cotangents(stage):
    f = with_accums(lambda saved, g, x_accum, w_accum: (g, g.sum()))
    _, pullback = jax.vjp(stage(f), points(), 2.0)
    pullback(points())


@accepts(fixes="custom_vjp.accums_bad_return", each={"stage": STAGING})
def rule_with_accumulators_returns_nothing(stage):
    _, pullback = jax.vjp(stage(with_accums(accumulate)), points(), jnp.float32(2.0))
    return pullback(points())


def in_place(saved, g, x_accum, w_accum):
    if isinstance(x_accum, RefAccum):
        x_accum.ref[...] += 100.0 * g
    else:
        x_accum.accum(g)


def pullback_into(ref, f):
    return jax.vjp(lambda x: f(x, jnp.float32(2.0)), points())[1].with_refs(ref)


@rejects("custom_vjp.ref_accum_under_vmap", names=["product"])
def gradient_ref_for_a_mapped_rule():
    pullback = pullback_into(jax.new_ref(points()), jax.vmap(with_accums(in_place), (0, None)))
    pullback(points())


@rejects("custom_vjp.ref_accum_under_vmap", names=["product"], config=VJP3)
def gradient_ref_for_a_mapped_rule_in_the_traced_mode():
    pullback = pullback_into(jax.new_ref(points()), jax.vmap(with_accums(in_place), (0, None)))
    pullback(points())


@accepts(fixes="custom_vjp.ref_accum_under_vmap")
def gradient_ref_for_a_rule_that_is_not_mapped():
    ref = jax.new_ref(points())
    pullback_into(ref, with_accums(in_place))(points())
    return ref[...]


def with_remat():
    f = jax.custom_vjp(product)
    f.defremat(
        lambda x, w: (x * w, 3.0 * w),
        lambda saved, x, w: (x * w, (x, saved + w)),
        lambda saved, g: (saved[1] * g, jnp.sum(saved[0] * g)),
    )
    return f


@rejects("custom_vjp.remat_needs_vjp3", names=["product"], each={"stage": STAGING})
def defremat_alone_in_the_classic_mode(stage):
    f = stage(with_remat())
    f(points(), 2.0)


@accepts(fixes="custom_vjp.remat_needs_vjp3", each={"outer": OUTER}, config=VJP3)
def defremat_alone_in_the_traced_mode(outer):
    return gradients(outer(with_remat()))


@accepts(fixes="custom_vjp.remat_needs_vjp3")
def defvjp_takes_precedence_over_defremat():
    f = with_remat()
    f.defvjp(lambda x, w: (x * w, None), lambda _, g: (7.0 * g, g.sum()))
    return gradients(f)


@accepts(config=VJP3)
def defremat_with_logs():
    f = jax.custom_vjp(jnp.sin)
    f.defremat_with_logs(
        lambda x: (jnp.sin(x), None),
        lambda _, x: (jnp.sin(x), jnp.cos(x)),
        lambda slope, g: ((slope * g,), {"slope": slope}),
    )
    return jax.vjp(f, points())[1].with_logs(points())


def product_and_weight(x, w):
    return x * w, w


def pair(**options):
    f = jax.custom_vjp(product_and_weight)
    f.defvjp(
        lambda x, w: ((x * w, w), (x, w)),
        lambda saved, g: (g[0] * saved[1], g[0] * saved[0] + g[1]),
        **options,
    )
    return f


def pullback_of_both_results(f):
    return jax.vjp(jax.vmap(f, (0, None)), points(), jnp.float32(2.0))[1]


@rejects("custom_vjp.shared_cotangent", names=["product_and_weight"], each={"stage": STAGING})
def shared_cotangent_meets_a_batched_one(stage):
    pullback = pullback_of_both_results(stage(pair()))
    pullback((points(), points()))


@accepts(fixes="custom_vjp.shared_cotangent", each={"stage": STAGING})
def generic_batching_counts_it_once(stage):
    pullback = pullback_of_both_results(stage(pair(generic_batching=True)))
    return pullback((points(), points()))


@accepts
def shared_result_that_is_not_used():
    return gradients(lambda x, w: jax.vmap(pair(), (0, None))(x, w)[0])


@accepts
def shared_cotangent_that_stays_apart():
    f = jax.custom_vjp(lambda x, w: (2.0 * x, 3.0 * w))
    f.defvjp(lambda x, w: (f(x, w), None), lambda _, g: (20.0 * g[0], 30.0 * g[1]))
    return pullback_of_both_results(f)((points(), points()))


def relay(**options):
    f = jax.custom_vjp(lambda gain, x: x)
    f.defvjp(lambda gain, x: (x, gain), lambda gain, g: (None, gain * g), **options)
    return f


@rejects("custom_vjp.shared_cotangent", names=["float32[]"], config=VJP3)
def only_the_rule_is_batched():
    _, pullback = jax.vjp(jax.vmap(relay(), (0, None)), points(), jnp.float32(2.0))
    pullback(points())


@accepts(
    quirk="The first element's rule gets the whole cotangent, so only its gain counts.",
)
def generic_batching_gives_it_to_the_first_element():
    return gradients(jax.vmap(relay(generic_batching=True), (0, None)))
