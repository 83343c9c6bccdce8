"""Primitives that lack a rule or are bound wrongly, and jaxprs that are changed wrongly."""

import jax
import jax.numpy as jnp
import numpy as np
from jax.extend.core import Primitive
from jax.interpreters import ad, batching
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


def doubling(evaluate=True, describe=True):
    primitive = Primitive("double")
    if evaluate:
        primitive.def_impl(lambda x, **params: 2 * x)
    if describe:
        primitive.def_abstract_eval(lambda x, **params: x)
    return primitive


@rejects("jaxpr.unknown_field")
def unknown_field_beside_jaxpr():
    program = jax.make_jaxpr(jnp.sin)(X)
    len(program.replace(jaxpr=program, name="f").eqns)


@accepts(fixes="jaxpr.unknown_field")
def only_jaxpr_replaced():
    program = jax.make_jaxpr(jnp.sin)(X)
    return len(program.replace(jaxpr=program).eqns)


@rejects("primitive.operand_not_array")
def string_as_an_operand():
    doubling().bind("x")


@accepts(fixes="primitive.operand_not_array")
def array_as_an_operand():
    return doubling().bind(X)


@rejects("primitive.operand_not_array")
def list_as_an_operand():
    doubling().bind([1.0, 2.0])


@accepts(fixes="primitive.operand_not_array")
def list_made_into_an_array():
    return doubling().bind(jnp.array([1.0, 2.0]))


@rejects("primitive.no_impl")
def bound_without_an_impl():
    doubling(evaluate=False).bind(X)


@accepts(fixes="primitive.no_impl")
def bound_with_an_impl():
    return doubling(evaluate=True).bind(X)


@rejects("primitive.no_impl")
def mapped_without_an_impl():
    primitive = doubling(evaluate=False)
    batching.defvectorized(primitive)
    mapped = jax.vmap(primitive.bind)
    mapped(X)


@accepts(fixes="primitive.no_impl")
def mapped_with_an_impl():
    primitive = doubling(evaluate=True)
    batching.defvectorized(primitive)
    mapped = jax.vmap(primitive.bind)
    return mapped(X)


@rejects("primitive.no_abstract_eval")
def shape_asked_without_abstract_eval():
    jax.eval_shape(doubling(describe=False).bind, X)


@accepts(fixes="primitive.no_abstract_eval")
def shape_asked_with_abstract_eval():
    return jax.eval_shape(doubling(describe=True).bind, X).shape


@rejects("primitive.no_abstract_eval")
def traced_without_abstract_eval():
    trace = jax.make_jaxpr(doubling(describe=False).bind)
    len(trace(X).eqns)


@accepts(fixes="primitive.no_abstract_eval")
def traced_with_abstract_eval():
    trace = jax.make_jaxpr(doubling(describe=True).bind)
    return len(trace(X).eqns)


@rejects("primitive.no_batch_rule")
def mapped_without_a_rule():
    primitive = doubling()
    mapped = jax.vmap(primitive.bind)
    mapped(X)


@accepts(fixes="primitive.no_batch_rule")
def mapped_with_a_rule():
    primitive = doubling()
    batching.defvectorized(primitive)
    mapped = jax.vmap(primitive.bind)
    return mapped(X)


@rejects("primitive.no_batch_rule")
def jacfwd_without_a_batch_rule():
    primitive = doubling()
    ad.defjvp(primitive, lambda t, x: primitive.bind(t))
    jacobian = jax.jacfwd(primitive.bind)
    jacobian(X)


@accepts(fixes="primitive.no_batch_rule")
def jacfwd_with_a_batch_rule():
    primitive = doubling()
    ad.defjvp(primitive, lambda t, x: primitive.bind(t))
    batching.defvectorized(primitive)
    jacobian = jax.jacfwd(primitive.bind)
    return jacobian(X)


@rejects("primitive.param_unhashable")
def list_as_a_parameter():
    primitive = doubling()
    traced = jax.jit(lambda x: primitive.bind(x, axes=[0]))
    traced.eval_shape(X)


@accepts(fixes="primitive.param_unhashable")
def tuple_as_a_parameter():
    primitive = doubling()
    traced = jax.jit(lambda x: primitive.bind(x, axes=(0,)))
    return traced.eval_shape(X).shape


@rejects("primitive.param_unhashable")
def array_as_a_parameter():
    primitive = doubling()
    jax.eval_shape(lambda x: primitive.bind(x, scale=np.ones(2)), X)


@accepts(fixes="primitive.param_unhashable")
def number_as_a_parameter():
    primitive = doubling()
    return jax.eval_shape(lambda x: primitive.bind(x, scale=1.0), X).shape


@rejects("primitive.result_count")
def one_result_in_a_list():
    primitive = doubling(describe=False)
    primitive.def_abstract_eval(lambda x: [x])
    jax.eval_shape(primitive.bind, X)


@accepts(fixes="primitive.result_count")
def one_result_bare():
    primitive = doubling(describe=False)
    primitive.def_abstract_eval(lambda x: x)
    return jax.eval_shape(primitive.bind, X).shape


@rejects("primitive.result_count")
def several_results_declared_and_one_bare():
    primitive = Primitive("copies")
    primitive.multiple_results = True
    primitive.def_abstract_eval(lambda x: x)
    jax.eval_shape(primitive.bind, X)


@accepts(fixes="primitive.result_count")
def several_results_in_a_list():
    primitive = Primitive("copies")
    primitive.multiple_results = True
    primitive.def_abstract_eval(lambda x: [x, x])
    return jax.eval_shape(primitive.bind, X)[0].shape


@rejects("jaxpr.unknown_field")
def unknown_field_beside_another_jaxpr():
    program = jax.make_jaxpr(jnp.sin)(X)
    program.replace(jaxpr=program, constants=[])


@accepts(fixes="jaxpr.unknown_field")
def consts_beside_another_jaxpr():
    program = jax.make_jaxpr(jnp.sin)(X)
    return jax.core.eval_jaxpr(program.replace(jaxpr=program, consts=[]), [], X)
