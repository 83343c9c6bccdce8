"""jit(f).trace, .lower and .compile: a function for one signature."""

import jax
import jax.numpy as jnp
import numpy as np
from tracespec import accepts, rejects

CONVENTION = "api"


def affine(x, scale):
    return {"y": x * scale + 1}


def compiled():
    return jax.jit(affine).lower(jnp.ones(2), 2.0).compile()


@accepts(
    staging=True,
    each={
        "example": {
            "array": lambda: jnp.ones(2),
            "numpy": lambda: np.ones(2),
            "type": lambda: jax.ShapeDtypeStruct((2,), jnp.float32),
        }
    },
)
def compiled_from_an_example(example):
    f = jax.jit(affine).trace(example(), 2.0).lower().compile()
    return f(jnp.arange(2.0), 3.0), f(np.arange(2.0), jnp.float32(4))


@accepts(staging=True)
def static_arguments_are_built_in():
    f = jax.jit(lambda n, x, *, shift: x[:n] + shift, static_argnums=0)
    return f.lower(2, jnp.ones(3), shift=1.0).compile()(jnp.arange(3.0), shift=5.0)


@accepts(staging=True)
def traced_once_for_all_stages_and_later_calls():
    traces = []
    f = jax.jit(lambda x: traces.append(1) or 2 * x)
    executable = f.lower(1.0).compile()
    return executable(2.0), executable(3.0), f(4.0), len(traces)


@accepts(staging=True)
def stages_describe_their_arguments_and_results():
    traced = jax.jit(affine, donate_argnums=0).trace(jnp.ones(2), 2)
    lowered = traced.lower()
    (x, scale), _ = lowered.args_info
    return (
        traced.out_info["y"].shape,
        [len(traced.jaxpr.in_avals), len(traced.jaxpr.out_avals)],
        [x.shape, x.donated, str(scale.dtype), scale.donated],
        lowered.in_tree == jax.tree.structure(((0, 0), {})),
        lowered.out_tree == jax.tree.structure({"y": 0}),
    )


@accepts(staging=True)
def gradient_with_a_captured_array():
    weights = jnp.array([1.0, -2.0])
    f = jax.jit(jax.grad(lambda x: jnp.sin(x @ weights)))
    return f.lower(weights).compile()(jnp.ones(2)), f.eval_shape(weights).shape


@accepts(staging=True)
def clearing_the_cache_traces_again():
    traces = []
    f = jax.jit(lambda x: traces.append(1) or x + len(traces))
    before = f(0.0), f(0.0)
    f.clear_cache()
    after = f(0.0), f(0.0)
    jax.clear_caches()
    return before, after, f(0.0)


@rejects(
    "jit.compiled_for_other_tree",
    each={
        "call": {
            "too_few": lambda f, x: f(x),
            "by_keyword": lambda f, x: f(x, scale=2.0),
            "in_a_list": lambda f, x: f([x], 2.0),
        }
    },
)
def called_on_another_structure(call):
    f = compiled()
    call(f, jnp.ones(2))


@rejects("jit.compiled_for_other_tree")
def static_argument_passed_again():
    f = jax.jit(affine, static_argnums=1).lower(jnp.ones(2), 2.0).compile()
    f(jnp.ones(2), 2.0)


@rejects("jit.compiled_for_other_types", names=["float32[2]", "float32[3]"])
def called_on_another_shape():
    f = compiled()
    f(jnp.ones(3), 2.0)


@rejects("jit.compiled_for_other_types", names=["float32[]", "int32[]"])
def called_on_another_dtype():
    f = compiled()
    f(jnp.ones(2), 2)


@accepts(fixes=["jit.compiled_for_other_tree", "jit.compiled_for_other_types"], staging=True)
def called_as_it_was_lowered():
    f = compiled()
    return f(jnp.ones(2), 2.0)


@rejects(
    "jit.compiled_transformed",
    each={"transform": {"jit": jax.jit, "jacfwd": jax.jacfwd, "jacrev": jax.jacrev}},
)
def transformed_after_compiling(transform):
    f = compiled()
    outer = transform(lambda x: f(x, 2.0))
    outer(jnp.ones(2))


@accepts(fixes="jit.compiled_transformed", staging=True)
def transformed_before_compiling():
    f = jax.jit(jax.jacfwd(affine)).lower(jnp.ones(2), 2.0).compile()
    return f(jnp.ones(2), 2.0)
