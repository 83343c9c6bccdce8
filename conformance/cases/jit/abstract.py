"""eval_shape and make_jaxpr, which trace a function without running it."""

import jax
import jax.numpy as jnp
from tracespec import accepts


def types(tree):
    return jax.tree.map(lambda leaf: (leaf.shape, str(leaf.dtype)), tree)


@accepts
def eval_shape_of_a_tree():
    def layer(params, x):
        y = x @ params["w"] + params["b"]
        return {"y": y, "best": jnp.argmax(y, axis=1), "rest": [y.sum() > 0, None]}

    params = {"w": jax.ShapeDtypeStruct((3, 4), jnp.float16), "b": 1.0}
    return types(jax.eval_shape(layer, params, x=jnp.ones((2, 3), jnp.int8)))


@accepts
def eval_shape_allocates_nothing():
    huge = jax.ShapeDtypeStruct((100000, 100000), jnp.float32)
    return types(jax.eval_shape(lambda m: (m @ m + jnp.ones(m.shape)).sum(axis=0), huge))


@accepts(convention="promotion")
def eval_shape_keeps_weak_types():
    results = jax.eval_shape(lambda x, y: [2.0 * x, x * y, 3], 1.0, jnp.ones(2))
    return [result.weak_type for result in results]


@accepts
def eval_shape_of_transforms():
    def f(x):
        return jnp.tanh(x).sum(axis=0)

    x = jax.ShapeDtypeStruct((2, 3), jnp.float32)
    transformed = [jax.jacfwd(f), jax.hessian(f), jax.vmap(f, 1), jax.pmap(f), jax.jit(f)]
    return [types(jax.eval_shape(g, x)) for g in transformed]


@accepts(each={"outer": {"jit": jax.jit, "vmap": jax.vmap, "grad": jax.grad}})
def eval_shape_of_a_tracer_gives_a_usable_shape(outer):
    def f(x):
        result = jax.eval_shape(lambda y: jnp.stack([x, y, y]), x)
        return jnp.sum(jnp.ones(result.shape, result.dtype) * x)

    return outer(f)(jnp.array([1.0, 4.0]))


@accepts
def typeof_hides_the_mapped_axis():
    seen = []

    def note(x):
        seen.append((jax.typeof(x).shape, str(jax.typeof(x).dtype), jax.typeof(x).weak_type))
        return x

    note(2)
    jax.vmap(note, in_axes=1)(jnp.ones((2, 3), jnp.float16))
    jax.grad(note)(2.0)
    return seen


@accepts(convention="staging")
def make_jaxpr_traces_dynamic_arguments_only():
    seen = []

    def f(x, n):
        seen.append([isinstance(x, jax.core.Tracer), x.shape, n])
        return x**n

    jax.make_jaxpr(f, static_argnums=1)(jnp.ones((2, 3)), 3)
    return seen


@accepts
def make_jaxpr_returns_the_shape_on_request():
    def f(x):
        return {"slope": jax.grad(lambda v: jnp.sum(v * v))(x), "positive": x > 0}

    _, shape = jax.make_jaxpr(f, return_shape=True)(jnp.ones(3))
    return types(shape)
