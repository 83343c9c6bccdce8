"""A program's own Primitive, whose rules are added one at a time."""

import jax
import jax.numpy as jnp
from jax import lax
from jax.extend.core import Primitive
from jax.interpreters import ad, batching, mlir
from tracespec import accepts


def computing(name, impl, abstract=lambda x, *rest, **params: x, multiple_results=False):
    p = Primitive(name)
    p.multiple_results = multiple_results
    p.def_impl(impl)
    p.def_abstract_eval(abstract)
    mlir.register_lowering(p, mlir.lower_fun(impl, multiple_results=multiple_results))
    return p


def product():
    """x * y, with every rule written out."""
    p = computing("product", lambda x, y: x * y)

    def jvp(primals, tangents):
        (x, y), (dx, dy) = primals, map(ad.instantiate_zeros, tangents)
        return p.bind(x, y), p.bind(dx, y) + p.bind(x, dy)

    def transpose(g, x, y):
        if ad.is_undefined_primal(x):
            return p.bind(g, y), None
        return None, p.bind(x, g)

    def batch(axis, operands, dims):
        # Such a rule is called even if nothing is batched.
        if dims[0] is None and dims[1] is None:
            return p.bind(*operands), None
        aligned = [
            batching.bdim_at_front(x, d, axis.size) for x, d in zip(operands, dims, strict=True)
        ]
        return p.bind(*aligned), 0

    ad.primitive_jvps[p] = jvp
    ad.primitive_transposes[p] = transpose
    batching.fancy_primitive_batchers[p] = batch
    return p


def vector():
    return jnp.array([0.5, -1.0, 2.0])


@accepts(
    each={
        "transform": {
            "eager": lambda f: f,
            "jit": jax.jit,
            "jacfwd": jax.jacfwd,
            "jacrev": jax.jacrev,
            "hessian": jax.hessian,
            "jit_of_vmap_of_grad": lambda f: jax.jit(jax.vmap(jax.grad(f))),
            "checkpoint": lambda f: jax.jacrev(jax.checkpoint(f)),
            "scan": lambda f: jax.grad(lambda v: lax.map(f, v).sum()),
            "cond": lambda f: jax.vmap(jax.grad(lambda x: lax.cond(x > 0, f, jnp.cos, x))),
            "pmap": lambda f: jax.pmap(jax.grad(f)),
        }
    }
)
def rules_compose(transform):
    p = product()
    return transform(lambda x: p.bind(jnp.sin(x), p.bind(x, x)))(vector())


@accepts(convention="staging", staging=True)
def eager_call_runs_the_impl_and_jit_the_lowering():
    p = computing("marked", lambda x: x + 1)
    mlir.register_lowering(p, mlir.lower_fun(lambda x: x + 100, multiple_results=False))
    return p.bind(vector()), jax.jit(p.bind)(vector()), jax.jit(lambda: p.bind(vector()))()


@accepts
def parameters_reach_every_rule():
    p = computing("scale", lambda x, *, by: by * x)
    ad.deflinear2(p, lambda g, x, *, by: [p.bind(g, by=by)])
    batching.defvectorized(p)
    f = jax.jit(lambda x: p.bind(x, by=3) * p.bind(x, by=5))
    return f(vector()), jax.vmap(jax.grad(f))(vector())


@accepts
def abstract_rule_gives_another_shape():
    def abstract(x, *, times):
        return jax.core.ShapedArray((times, *x.shape), x.dtype)

    p = computing("copies", lambda x, *, times: jnp.stack([x] * times), abstract)
    ad.deflinear(p, lambda g, *, times: [g.sum(0)])
    f = jax.jit(lambda x: p.bind(x, times=2))
    transposed = jax.linear_transpose(f, vector())
    return jax.eval_shape(f, vector()).shape, transposed(jnp.arange(6.0).reshape(2, 3))


@accepts
def constant_operand_has_a_symbolic_zero():
    p, seen = computing("sum", lambda x, y: x + y), []

    def jvp(primals, tangents):
        seen.append([type(t) is ad.Zero for t in tangents])
        return p.bind(*primals), ad.add_tangents(*tangents)

    ad.primitive_jvps[p] = jvp
    one = jnp.float32(1)
    return jax.jvp(lambda x: p.bind(x, one) * p.bind(x, x), (one,), (one,)), seen


@accepts
def unused_result_has_a_symbolic_cotangent():
    p = computing("both", lambda x: [2 * x, 3 * x], lambda x: [x, x], multiple_results=True)
    seen = []

    def transpose(gs, x):
        seen.append([[type(g) is ad.Zero for g in gs], x.aval.shape])
        first, second = map(ad.instantiate_zeros, gs)
        return [2 * first + 3 * second]

    ad.primitive_jvps[p] = lambda primals, tangents: (p.bind(*primals), p.bind(*tangents))
    ad.primitive_transposes[p] = transpose
    return p.bind(vector()), jax.grad(lambda x: p.bind(x)[1].sum())(vector()), seen


@accepts
def one_rule_for_each_operand():
    p = computing("mixed", lambda x, y, z: x * y + z)
    ad.defjvp(p, lambda dx, x, y, z: dx * y, lambda dy, x, y, z: x * dy, None)
    return jax.grad(p.bind, (0, 1, 2))(*vector())


@accepts
def rule_that_reuses_the_result():
    p = computing("grow", jnp.exp)
    ad.defjvp2(p, lambda dx, y, x: dx * y)
    return jax.grad(p.bind)(0.5), jax.grad(jax.grad(p.bind))(0.5)


@accepts
def bilinear():
    p = computing("product", lambda x, y: x * y)
    ad.defbilinear(p, lambda g, x, y: g * y, lambda g, x, y: x * g)
    return jax.grad(lambda x: p.bind(x, jnp.sin(x)).sum())(vector())


@accepts(each={"in_axes": {"first": (0, None), "last": (None, 1), "both": (1, 0)}})
def batch_rule_is_told_where_the_batches_are(in_axes):
    p, seen = computing("sum", lambda x, y: x + y), []

    def batch(operands, dims):
        seen.append(list(dims))
        x, y = (batching.bdim_at_front(v, d, 3) for v, d in zip(operands, dims, strict=True))
        return p.bind(x, 10 * y).T, 1

    batching.primitive_batchers[p] = batch
    matrix = jnp.arange(9.0).reshape(3, 3)
    operands = [vector() if axis is None else matrix for axis in in_axes]
    return jax.vmap(p.bind, in_axes)(*operands), seen


@accepts
def batch_rule_may_leave_a_result_unbatched():
    p = computing("rank", lambda x: jnp.float32(x.ndim))
    batching.primitive_batchers[p] = lambda operands, dims: (jnp.float32(7), None)
    return jax.vmap(p.bind)(vector()), jax.vmap(p.bind, out_axes=None)(vector())


@accepts
def batch_rule_learns_the_axis():
    p, seen = computing("same", lambda x: x), []

    def batch(axis, operands, dims):
        seen.append((axis.name, axis.size))
        return operands[0], dims[0]

    batching.fancy_primitive_batchers[p] = batch
    return jax.vmap(p.bind, axis_name="rows")(vector()), seen


@accepts
def only_a_rule_that_learns_the_axis_sees_unbatched_calls():
    plain, fancy, seen = computing("plain", lambda x: x), computing("fancy", lambda x: x), []

    def note(name, operands, dims):
        seen.append((name, dims[0]))
        return operands[0], dims[0]

    batching.primitive_batchers[plain] = lambda *given: note("plain", *given)
    batching.fancy_primitive_batchers[fancy] = lambda _, *given: note("fancy", *given)
    return jax.vmap(lambda x: x + plain.bind(vector()) + fancy.bind(vector()))(vector()), seen


@accepts
def rule_is_needed_only_where_a_transform_reaches():
    p = computing("plain", lambda x: 2 * x)
    return jax.vmap(jax.grad(lambda x: x * p.bind(jnp.float32(3))))(vector())
