"""A traced program as data: reading it, running it, and interpreting it."""

import jax
import jax.numpy as jnp
import numpy as np
from jax import lax
from jax.extend import core
from tracespec import accepts

CONVENTION = "api"
FUNCTIONS = {
    "elementwise": lambda x: jnp.sin(x) * 2 + x**3,
    "constants": lambda x: np.arange(9.0).reshape(3, 3) @ x,
    "indexing": lambda x: x.at[jnp.array([0, 0])].add(x[1:]).sum(keepdims=True),
    "jit": jax.jit(lambda x: jnp.cumsum(x * x)),
    "scan": lambda x: lax.scan(lambda c, v: (c * v, c + v), 1.0, x)[1],
    "cond": lambda x: lax.cond(x[0] > 0, jnp.exp, jnp.cos, x),
    "checkpoint": jax.checkpoint(jnp.tanh),
    "sort": jnp.sort,
}


def vector():
    return jnp.array([0.5, -1.0, 2.0])


def names_in(jaxpr):
    return [equation.primitive.name for equation in jaxpr.eqns]


def interpret(closed, *args, replace=None):
    jaxpr = closed.jaxpr
    values = dict(zip(jaxpr.constvars + jaxpr.invars, [*closed.consts, *args], strict=True))

    def read(atom):
        return atom.val if isinstance(atom, core.Literal) else values[atom]

    for equation in jaxpr.eqns:
        primitive = (replace or {}).get(equation.primitive, equation.primitive)
        params = primitive.get_bind_params(equation.params)
        results = primitive.bind(*map(read, equation.invars), **params)
        results = results if primitive.multiple_results else [results]
        values.update(zip(equation.outvars, results, strict=True))
    return [read(atom) for atom in jaxpr.outvars]


@accepts(each={"f": FUNCTIONS})
def evaluated_and_transformed(f):
    closed = jax.make_jaxpr(f)(vector())

    def run(x):
        return jax.core.eval_jaxpr(closed.jaxpr, closed.consts, x)[0]

    return run(-vector()), jax.jit(jax.jacrev(run))(vector())


@accepts(each={"f": FUNCTIONS})
def interpreted_one_equation_at_a_time(f):
    closed = jax.make_jaxpr(f)(vector())
    return jax.vmap(lambda x: interpret(closed, x))(jnp.stack([vector(), -vector()]))


@accepts
def interpreter_swaps_a_primitive():
    closed = jax.make_jaxpr(lambda x: lax.sin(x) * x)(vector())
    return interpret(closed, vector(), replace={lax.sin_p: lax.cos_p, lax.mul_p: lax.mul_p})


@accepts
def equations_are_in_order_and_dead_ones_stay():
    def f(x):
        lax.exp(x)
        return lax.add(lax.sin(x), lax.cos(x))

    return names_in(jax.make_jaxpr(f)(vector()).jaxpr)


@accepts
def variables_link_the_equations():
    jaxpr = jax.make_jaxpr(lambda x, y: (lax.mul(lax.sin(x), y), x))(1.0, 2.0).jaxpr
    first, second = jaxpr.eqns
    return (
        first.invars[0] is jaxpr.invars[0],
        second.invars[0] is first.outvars[0],
        jaxpr.outvars[0] is second.outvars[0],
        jaxpr.outvars[1] is jaxpr.invars[0],
        first.primitive is lax.sin_p,
    )


@accepts
def types_of_the_flattened_arguments_and_results():
    closed = jax.make_jaxpr(lambda d: {"n": d["b"] + 1, "m": d["a"].sum()})({"b": 1, "a": vector()})
    return [(x.shape, str(x.dtype), x.weak_type) for x in closed.in_avals + closed.out_avals]


@accepts
def scalar_is_a_literal_and_an_array_a_constant():
    weights = vector()
    closed = jax.make_jaxpr(lambda x: lax.mul(lax.mul(x, weights), 3.0))(vector())
    literal = closed.jaxpr.eqns[1].invars[1]
    return closed.consts, isinstance(literal, core.Literal), float(literal.val)


@accepts
def constants_can_be_replaced():
    weights = vector()
    closed = jax.make_jaxpr(lambda x: x * weights)(vector())
    return jax.core.eval_jaxpr(closed.jaxpr, [jnp.arange(3.0)], vector())


@accepts
def captured_tracer_is_a_constant():
    def f(w):
        return core.jaxpr_as_fun(jax.make_jaxpr(lambda x: x * jnp.sin(w))(2.0))(3.0)[0]

    return jax.grad(f)(0.5), jax.jit(f)(0.5)


@accepts(staging=True)
def parameters_of_equations():
    def f(x):
        return lax.scan(lambda c, v: (c, v), 0.0, x, reverse=True), lax.integer_pow(x, 3)

    by_name = {e.primitive.name: e.params for e in jax.make_jaxpr(f)(vector()).jaxpr.eqns}
    return by_name["scan"]["length"], by_name["scan"]["reverse"], by_name["integer_pow"]["y"]


@accepts(staging=True)
def programs_inside_equations():
    def f(flag, x):
        return lax.cond(flag, lax.sin, lax.cos, jax.jit(lambda v: lax.exp(v))(x))

    jaxpr = jax.make_jaxpr(f)(True, 1.0).jaxpr
    core.check_jaxpr(jaxpr)
    return [names_in(inner) for inner in core.subjaxprs(jaxpr)]


@accepts
def own_primitive_keeps_its_parameters():
    p = core.Primitive("scale")
    p.def_impl(lambda x, *, by: x * by[1])
    p.def_abstract_eval(lambda x, *, by: x)
    closed = jax.make_jaxpr(lambda x: p.bind(x, by=("times", 3)))(vector())
    equation = closed.jaxpr.eqns[0]
    return equation.primitive is p, equation.params, interpret(closed, vector())


@accepts
def custom_rule_survives_evaluation():
    f = jax.custom_jvp(lambda x: x)
    f.defjvp(lambda primals, tangents: (f(*primals), 5 * tangents[0]))
    run = core.jaxpr_as_fun(jax.make_jaxpr(f)(1.0))
    return jax.grad(lambda x: run(x)[0])(1.0)


@accepts(convention="text")
def printed():
    short = jax.make_jaxpr(lax.sin)(vector())
    longer = jax.make_jaxpr(lambda x, n: (lax.add(lax.cos(x), lax.exp(x)), lax.neg(n)))(vector(), 1)
    return str(short), str(longer)


@accepts(config={"jax_custom_jvp3": True}, staging=True)
def only_a_hiprim_makes_it_high():
    f = jax.custom_jvp(lambda x: 2 * x)
    f.defjvps(lambda dx, out, x: 3 * dx)
    traced = jax.jit(lambda x: jax.jit(f)(x)).trace(1.0)
    return jax.make_jaxpr(jnp.sin)(1.0).is_high, traced.jaxpr.is_high, traced.lojax.jaxpr.is_high
