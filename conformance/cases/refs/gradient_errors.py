"""Mistakes in differentiating a ref, and in binding gradient refs."""

import jax
import jax.numpy as jnp
from tracespec import accepts, rejects


def energy(weights):
    return weights[0] * weights[1] ** 2


def layer(params, x):
    return params["gain"][0] * x + params["bias"][1]


def vector():
    return jnp.array([2.0, 3.0])


def zeros_ref():
    return jax.new_ref(jnp.zeros(2))


@rejects("ref.grad_of_ref_arg", names=["grad", "with_refs"])
def grad_of_a_ref():
    gradient = jax.grad(energy)
    gradient(jax.new_ref(vector()))


@rejects("ref.grad_of_ref_arg", names=["with_refs"])
def ref_among_the_leaves_under_jit():
    params = {"gain": vector(), "bias": jax.new_ref(vector())}
    jitted = jax.jit(jax.value_and_grad(layer))
    jitted(params, 5.0)


@accepts(fixes="ref.grad_of_ref_arg")
def ref_in_an_argument_that_is_not_differentiated():
    gradient = jax.grad(layer, 1)
    return gradient({"gain": jax.new_ref(vector()), "bias": vector()}, 5.0)


@rejects("ref.vjp_needs_gradient_ref", names=["with_refs"])
def pullback_called_directly():
    _, pullback = jax.vjp(energy, jax.new_ref(vector()))
    pullback(1.0)


@rejects("ref.vjp_needs_gradient_ref", names=["bias", "with_refs"])
def pullback_of_a_jit_with_a_ref_among_the_leaves():
    _, pullback = jax.vjp(jax.jit(layer), {"gain": vector(), "bias": jax.new_ref(vector())}, 5.0)
    pullback(1.0)


@rejects("ref.gradient_as_value", names=["with_refs"])
def value_requested_for_a_ref():
    _, pullback = jax.vjp(energy, jax.new_ref(vector()))
    bound = pullback.with_refs(jax.ad.GradValue())
    bound(1.0)


@rejects("ref.gradient_as_value", names=["bias", "with_refs"])
def array_given_for_a_ref_among_the_leaves():
    _, pullback = jax.vjp(layer, {"gain": vector(), "bias": jax.new_ref(vector())}, 5.0)
    bound = pullback.with_refs({"gain": zeros_ref(), "bias": jnp.zeros(2)}, jax.ad.DontWant())
    bound(1.0)


@rejects("ref.gradient_ref_type", names=["float32[2]", "float32[3]"])
def gradient_ref_of_another_shape():
    _, pullback = jax.vjp(energy, jax.new_ref(vector()))
    bound = pullback.with_refs(jax.new_ref(jnp.zeros(3)))
    bound(1.0)


@rejects("ref.gradient_ref_type", names=["gain", "float16[2]", "float32[2]"])
def narrow_gradient_ref_for_an_array_under_jit():
    def accumulate(params, sinks):
        jax.vjp(lambda p: layer(p, 5.0), params)[1].with_refs(sinks)(1.0)

    sinks = {"gain": jax.new_ref(jnp.zeros(2, jnp.float16)), "bias": zeros_ref()}
    jitted = jax.jit(accumulate)
    jitted({"gain": vector(), "bias": vector()}, sinks)


@accepts(fixes=["ref.vjp_needs_gradient_ref", "ref.gradient_as_value", "ref.gradient_ref_type"])
def gradient_ref_like_the_argument():
    _, pullback = jax.vjp(energy, jax.new_ref(vector()))
    gradient = zeros_ref()
    bound = pullback.with_refs(gradient)
    bound(1.0)
    return gradient[...]


@rejects("ref.with_refs_tree", names=["with_refs"])
def one_ref_for_a_whole_dict():
    _, pullback = jax.vjp(lambda p: layer(p, 5.0), {"gain": vector(), "bias": vector()})
    bound = pullback.with_refs(zeros_ref())
    bound(1.0)


@rejects("ref.with_refs_tree", names=["with_refs", "None"])
def none_as_a_placeholder():
    _, pullback = jax.vjp(jnp.dot, vector(), vector())
    bound = pullback.with_refs(zeros_ref(), None)
    bound(1.0)


@accepts(fixes="ref.with_refs_tree")
def dont_want_as_a_placeholder():
    _, pullback = jax.vjp(jnp.dot, vector(), vector() + 1.0)
    gradient = zeros_ref()
    bound = pullback.with_refs(gradient, jax.ad.DontWant())
    bound(1.0)
    return gradient[...]
