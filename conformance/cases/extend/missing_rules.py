"""Each transform asks a Primitive for its own rule, and derives none."""

import jax
import jax.numpy as jnp
from jax import lax
from jax.extend.core import Primitive
from jax.interpreters import ad, batching, mlir
from tracespec import accepts, rejects


def double(without=None):
    p = Primitive("double")
    if without != "impl":
        p.def_impl(lambda x: 2 * x)
    if without != "abstract":
        p.def_abstract_eval(lambda x: x)
    if without != "lowering":
        mlir.register_lowering(p, mlir.lower_fun(lambda x: 2 * x, multiple_results=False))
    if without != "jvp":
        ad.primitive_jvps[p] = lambda primals, tangents: (p.bind(*primals), p.bind(*tangents))
    if without != "transpose":
        ad.primitive_transposes[p] = lambda g, x: [p.bind(g)]
    if without != "batch":
        batching.defvectorized(p)
    return lambda x: p.bind(x)


def forward(f):
    return lambda x: jax.jvp(f, (x,), (x,))


def backward(f):
    return jax.grad(lambda x: f(x).sum())


@rejects(
    "primitive.no_impl", each={"wrap": {"eager": lambda f: f, "vmap": jax.vmap}}, names=["double"]
)
def called_with_no_impl(wrap):
    f = wrap(double(without="impl"))
    f(jnp.ones(2))


@accepts(fixes="primitive.no_impl")
def called_with_an_impl():
    f = double()
    return f(jnp.ones(2))


@accepts(staging=True)
def jit_needs_no_impl():
    return jax.jit(double(without="impl"))(jnp.ones(2))


@rejects(
    "primitive.no_abstract_eval",
    each={"wrap": {"jit": jax.jit, "make_jaxpr": jax.make_jaxpr, "grad": backward}},
    names=["double"],
)
def traced_with_no_abstract_rule(wrap):
    f = wrap(double(without="abstract"))
    f(jnp.ones(2))


@accepts(fixes="primitive.no_abstract_eval")
def jvp_and_vmap_do_not_trace():
    f = jax.vmap(forward(double(without="abstract")))
    return f(jnp.ones(2))


@rejects(
    "primitive.no_lowering",
    each={"wrap": {"jit": jax.jit, "loop": lambda f: lambda x: lax.map(f, x)}},
    names=["double"],
)
def compiled_with_no_lowering(wrap):
    f = wrap(double(without="lowering"))
    f(jnp.ones(2))


@accepts(fixes="primitive.no_lowering")
def compiled_with_a_lowering():
    f = jax.jit(double())
    return f(jnp.ones(2))


@accepts
def tracing_needs_no_lowering():
    f = double(without="lowering")
    return jax.eval_shape(f, jnp.ones(2)).shape, backward(f)(jnp.ones(2))


@rejects("primitive.no_jvp", each={"wrap": {"jvp": forward, "grad": backward}}, names=["double"])
def differentiated_with_no_jvp(wrap):
    f = wrap(double(without="jvp"))
    f(jnp.ones(2))


@accepts(fixes="primitive.no_jvp")
def operand_is_held_constant():
    f = double(without="jvp")
    return backward(lambda x: x * f(lax.stop_gradient(x)))(jnp.ones(2))


@rejects(
    "primitive.no_transpose",
    each={"wrap": {"eager": lambda f: f, "jit": jax.jit}},
    names=["double"],
)
def pulled_back_with_no_transpose(wrap):
    _, pullback = jax.vjp(wrap(double(without="transpose")), jnp.ones(2))
    pullback(jnp.ones(2))


@accepts(fixes="primitive.no_transpose")
def pushed_forward_with_no_transpose():
    _, push = jax.linearize(double(without="transpose"), jnp.ones(2))
    return push(jnp.ones(2))


@rejects(
    "primitive.no_batch_rule",
    each={"wrap": {"vmap": jax.vmap, "jacfwd": jax.jacfwd}},
    names=["double"],
)
def mapped_with_no_batch_rule(wrap):
    f = wrap(double(without="batch"))
    f(jnp.ones(2))


@accepts(fixes="primitive.no_batch_rule")
def loop_needs_no_batch_rule():
    f = double(without="batch")
    return lax.map(f, jnp.ones(2))
