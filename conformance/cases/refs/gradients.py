"""Gradient refs: with_refs adds a gradient to a ref in place of returning it."""

import jax
import jax.numpy as jnp
from jax import lax
from tracespec import accepts


def vector():
    return jnp.array([0.5, 2.0, -1.25])


def energy(x):
    return x[0] * x[2] ** 2 + jnp.sum(x[jnp.array([1, 1])])


ROUTES = {
    "eager": energy,
    "jit": jax.jit(energy),
    "scan": lambda x: lax.scan(lambda c, v: (c * v + energy(x), None), x[0], vector())[0],
    "scanned": lambda x: lax.scan(lambda c, v: (c * v, None), x[0], x)[0],
    "cond": lambda x: lax.cond(x[0] > 0, energy, jnp.sum, x),
    "checkpoint": jax.checkpoint(energy),
    "unused": lambda x: jnp.float32(1.0),
}


@accepts(each={"f": ROUTES})
def gradient_is_added_on_every_call(f):
    gradient = jax.new_ref(jnp.full(3, 100.0, jnp.float32))
    pullback = jax.vjp(f, vector())[1].with_refs(gradient)
    pullback(jnp.float32(1.0))
    once = gradient[...]
    pullback(jnp.float32(2.0))
    return once, gradient[...]


@accepts
def each_leaf_is_accumulated_returned_or_skipped():
    def f(params, x):
        return params["w"] @ x * params["gain"]

    _, pullback = jax.vjp(f, {"w": vector(), "gain": vector()[1]}, vector() + 1.0)
    gradient = jax.new_ref(jnp.zeros(3))
    results = pullback.with_refs({"w": gradient, "gain": jax.ad.GradValue()}, jax.ad.DontWant())(
        1.0
    )
    return gradient[...], results[0]["gain"], len(results)


@accepts
def binding_leaves_the_pullback_as_it_was():
    _, pullback = jax.vjp(energy, vector())
    gradient = jax.new_ref(jnp.zeros(3))
    pullback.with_refs(gradient)
    return pullback(1.0), gradient[...]


@accepts
def microbatches_accumulate_inside_a_scan():
    @jax.jit
    def accumulate(w, gradient):
        def step(_, x):
            loss, pullback = jax.vjp(lambda v: (v @ x) ** 2, w)
            pullback.with_refs(gradient)(jnp.ones_like(loss))
            return None, loss

        return lax.scan(step, None, jnp.arange(6.0).reshape(2, 3))[1]

    gradient = jax.new_ref(jnp.zeros(3))
    return accumulate(vector(), gradient), gradient[...]


@accepts
def one_gradient_ref_for_each_example():
    def accumulate(x, gradient):
        jax.vjp(energy, x)[1].with_refs(gradient)(1.0)

    gradients = jax.new_ref(jnp.ones((3, 2)))
    jax.vmap(accumulate, (0, 1))(jnp.stack([vector(), -vector()]), gradients)
    return gradients[...]


def update(ref, x):
    old = ref[0]
    ref[0] = x * ref[1]
    return old * x


@accepts(each={"stage": {"eager": lambda f: f, "jit": jax.jit}})
def gradient_ref_holds_the_cotangent_of_the_final_state(stage):
    ref, gradient = jax.new_ref(vector()), jax.new_ref(jnp.array([10.0, 100.0, 1000.0]))
    value, pullback = jax.vjp(stage(update), ref, jnp.float32(3.0))
    results = pullback.with_refs(gradient, jax.ad.GradValue())(jnp.float32(1.0))
    return value, ref[...], gradient[...], results[1]


@accepts(each={"stage": {"eager": lambda f: f, "jit": jax.jit}})
def tangent_of_a_ref_is_a_ref(stage):
    ref, tangent = jax.new_ref(vector()), jax.new_ref(jnp.array([10.0, 100.0, 1000.0]))
    result = jax.jvp(stage(update), (ref, jnp.float32(3.0)), (tangent, jnp.float32(1.0)))
    return result, ref[...], tangent[...]


@accepts
def accumulated_gradient_is_differentiated_again():
    def slope(x):
        gradient = jax.new_ref(jnp.zeros(3))
        jax.vjp(energy, x)[1].with_refs(gradient)(1.0)
        return jax.freeze(gradient)

    return jax.jvp(slope, (vector(),), (vector(),)), jax.jacrev(slope)(vector())


@accepts
def custom_rules_add_to_the_ref():
    f = jax.custom_vjp(energy)
    f.defvjp(lambda x: (f(x), x), lambda x, g: (10.0 * x * g,))
    gradient = jax.new_ref(jnp.ones(3))
    jax.vjp(lambda x: f(x) + jax.nn.relu(x).sum(), vector())[1].with_refs(gradient)(1.0)
    return gradient[...]
