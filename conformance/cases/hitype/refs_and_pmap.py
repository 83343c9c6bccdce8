"""Hijax values in refs, and inside pmap."""

from dataclasses import dataclass

import jax
import jax.numpy as jnp
from jax import lax
from jax.experimental.hijax import HiPrim, HiType, register_hitype
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])
M = jnp.arange(8.0).reshape(4, 2)


@dataclass(frozen=True)
class Span:
    low: jax.Array
    high: jax.Array


@dataclass(frozen=True)
class SpanType(HiType):
    bound: jax.core.ShapedArray

    def lo_ty(self):
        return [self.bound, self.bound]

    def lower_val(self, value):
        return [value.low, value.high]

    def raise_val(self, low, high):
        return Span(low, high)

    def to_tangent_aval(self):
        return self.bound


register_hitype(Span, lambda value: SpanType(jax.typeof(value.low)))


class Operation(HiPrim):
    def __init__(self, rule, result, operand):
        self.in_avals = (jax.typeof(operand),)
        self.out_aval = result
        self.params = {"rule": rule}
        super().__init__()

    def expand(self, operand):
        return self.rule(operand)


def around(x):
    return Operation(lambda x: Span(x - 1, x + 2), SpanType(jax.typeof(x)), x)(x)


def squared(span):
    return Operation(lambda s: Span(s.low**2, s.high**2), jax.typeof(span), span)(span)


def width(span):
    return Operation(lambda s: s.high - s.low, jax.typeof(span).bound, span)(span)


class Linear(Operation):
    """A span's tangent is that of its middle, which these operations only hand on."""

    def jvp(self, primals, tangents):
        return self(*primals), tangents[0]

    def vjp_fwd(self, nonzeros, operand):
        return self(operand), None

    def vjp_bwd_retval(self, residuals, cotangent):
        return (cotangent,)


def middle_through_a_ref(x):
    def span_of(x):
        return Linear(lambda x: Span(x - 1, x + 1), SpanType(jax.typeof(x)), x)(x)

    def middle(span):
        return Linear(lambda s: (s.low + s.high) / 2, jax.typeof(span).bound, span)(span)

    cell = jax.new_ref(span_of(x))
    cell[...] = span_of(jnp.sin(middle(cell[...])) * x)
    return jnp.sum(middle(cell[...]))


@accepts(
    each={
        "wrap": {"eager": lambda f: f, "jit": jax.jit},
        "derive": {"jvp": lambda f: lambda x: jax.jvp(f, (x,), (x,)), "grad": jax.grad},
    }
)
def ref_is_differentiated(wrap, derive):
    return wrap(derive(middle_through_a_ref))(X)


def through_a_ref(x):
    cell = jax.new_ref(around(x))
    before = cell[...]
    cell[...] = squared(before)
    return width(before), width(cell[...])


@accepts(each={"wrap": {"eager": lambda f: f, "jit": jax.jit}})
def ref_is_read_and_written(wrap):
    return wrap(through_a_ref)(X)


@accepts
def ref_is_frozen():
    return width(jax.freeze(jax.new_ref(around(X))))


@accepts(
    each={
        "way": {
            "argument": lambda f, r: jax.jit(f)(r),
            "closure": lambda f, r: jax.jit(lambda: f(r))(),
        }
    }
)
def jit_writes_to_a_ref_from_outside(way):
    def square(cell):
        cell[...] = squared(cell[...])

    cell = jax.new_ref(around(X))
    way(square, cell)
    return width(cell[...])


@accepts(each={"wrap": {"eager": lambda f: f, "jit": jax.jit}})
def scan_writes_to_a_ref(wrap):
    def f(x):
        cell = jax.new_ref(around(x))

        def step(carry, _):
            cell[...] = squared(cell[...])
            return carry, width(cell[...])

        return lax.scan(step, 0, length=2)[1]

    return wrap(f)(X)


@accepts
def cond_writes_to_a_ref():
    def f(chosen, x):
        cell = jax.new_ref(around(x))

        def square():
            cell[...] = squared(cell[...])

        lax.cond(chosen, square, lambda: None)
        return width(cell[...])

    return jax.jit(f)(True, X), jax.jit(f)(False, X)


@rejects("ref.write_type")
def written_value_has_another_shape():
    cell = jax.new_ref(around(X))
    cell[...] = around(X[:2])


@accepts(fixes="ref.write_type")
def written_value_has_the_same_shape():
    cell = jax.new_ref(around(X))
    cell[...] = squared(around(X))
    return width(cell[...])


@rejects("pmap.nothing_mapped")
def only_argument_of_pmap():
    mapped = jax.pmap(width)
    mapped(around(X))


@accepts(fixes="pmap.nothing_mapped")
def made_inside_pmap():
    mapped = jax.pmap(lambda x: lax.psum(width(squared(around(x))), "i"), "i")
    return mapped(X)


@rejects("pmap.hijax_argument", names=["span"])
def shared_argument_of_pmap():
    mapped = jax.pmap(lambda span, x: width(span) * x, in_axes=(None, 0))
    mapped(around(X), X)


@rejects("pmap.hijax_argument", names=["span"])
def mapped_argument_of_pmap():
    mapped = jax.pmap(lambda x, span: width(span) * x)
    mapped(X, around(X))


@accepts(fixes="pmap.hijax_argument")
def shared_arrays_in_pmap():
    mapped = jax.pmap(lambda middle, x: width(squared(around(middle))) * x, in_axes=(None, 0))
    return mapped(X, X)
