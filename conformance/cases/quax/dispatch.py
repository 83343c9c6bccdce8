"""Which rule runs: operand classes, unions, precedence, defaults and materialising."""

from typing import Any

import equinox as eqx
import jax
import jax.numpy as jnp
import numpy as np
import quax
from jax import lax
from jaxtyping import ArrayLike
from tracespec import accepts, rejects

STAGE = {"eager": lambda f: f, "jit": jax.jit}


class Tagged(quax.ArrayValue):
    """Rules add to its note, which shows which of them ran."""

    array: jax.Array
    note: str = eqx.field(static=True, default="")

    def aval(self):
        return jax.typeof(self.array)

    def materialise(self):
        return self.array


class Red(Tagged):
    pass


class Crimson(Red):
    pass


class Blue(Tagged):
    pass


def x():
    return jnp.array([1.0, 2.0])


def noted(note):
    return Tagged(x(), note)


def note_of(f, *operands):
    result = quax.quaxify(f)(*operands)
    return result.note if isinstance(result, Tagged) else "plain"


@accepts
def without_a_rule_values_are_materialised():
    return quax.quaxify(lambda a, b: jnp.sin(a) + b)(Red(x()), Blue(x()))


@accepts
def every_operand_takes_part_in_the_choice():
    @quax.register(lax.add_p)
    def _(a: Red, b: Blue):
        return noted("red blue")

    @quax.register(lax.add_p)
    def _(a: Blue, b: Red):
        return noted("blue red")

    @quax.register(lax.add_p)
    def _(a: ArrayLike, b: Red):
        return noted("array red")

    operands = [Red(x()), Blue(x()), x(), 2.0]
    return [[note_of(jnp.add, a, b) for b in operands[:2]] for a in operands]


@accepts
def most_specific_class_wins_whatever_the_order():
    @quax.register(lax.neg_p)
    def _(a: Red):
        return noted("red")

    @quax.register(lax.neg_p)
    def _(a: quax.ArrayValue):
        return noted("any value")

    @quax.register(lax.neg_p)
    def _(a: Crimson):
        return noted("crimson")

    return [note_of(jnp.negative, cls(x())) for cls in [Crimson, Red, Blue]]


@accepts
def union_admits_each_member_and_loses_to_a_narrower_rule():
    @quax.register(lax.sub_p)
    def _(a: Red | Blue, b: Blue | ArrayLike):
        return noted("union")

    @quax.register(lax.sub_p)
    def _(a: Blue, b: Blue):
        return noted("blues")

    pairs = [(Red(x()), Blue(x())), (Blue(x()), x()), (Blue(x()), Blue(x())), (Red(x()), Red(x()))]
    return [note_of(jnp.subtract, a, b) for a, b in pairs]


@accepts
def missing_annotation_and_any_admit_everything():
    @quax.register(lax.sub_p)
    def _(a: Red, b):
        return noted("unannotated")

    @quax.register(lax.div_p)
    def _(a: Any, b: Red):
        return noted("any")

    others = [x(), Blue(x())]
    return [(note_of(jnp.subtract, Red(x()), b), note_of(jnp.divide, b, Red(x()))) for b in others]


@accepts
def star_parameter_takes_the_remaining_operands():
    @quax.register(lax.select_n_p)
    def _(which: ArrayLike, *cases: Red):
        return Red(lax.select_n_p.bind(which, *[case.array for case in cases]), str(len(cases)))

    def choose(a, b):
        return lax.select(jnp.array([True, False]), a, b)

    return quax.quaxify(choose)(Red(x()), Red(-x())), note_of(choose, Red(x()), x())


@accepts
def later_rule_replaces_one_with_the_same_types():
    @quax.register(lax.neg_p)
    def _(a: Red):
        return noted("first")

    before = note_of(jnp.negative, Red(x()))

    @quax.register(lax.neg_p)
    def _(a: Red):
        return noted("second")

    return before, note_of(jnp.negative, Red(x()))


def register_overlapping(left_precedence, right_precedence):
    @quax.register(lax.add_p, precedence=left_precedence)
    def red_on_the_left(a: Red, b: Tagged):
        return noted("left")

    @quax.register(lax.add_p, precedence=right_precedence)
    def red_on_the_right(a: Tagged, b: Red):
        return noted("right")


@rejects(
    "quax.ambiguous_rules", names=["red_on_the_left", "red_on_the_right"], each={"stage": STAGE}
)
def two_rules_are_equally_specific(stage):
    register_overlapping(0, 0)
    staged = stage(quax.quaxify(jnp.add))
    staged(Red(x()), Red(x()))


@rejects("quax.ambiguous_rules", names=["with_arrays", "with_blue"])
def two_unions_overlap():
    @quax.register(lax.neg_p, precedence=1)
    def with_arrays(a: Red | ArrayLike):
        return a

    @quax.register(lax.neg_p, precedence=1)
    def with_blue(a: Red | Blue):
        return a

    quaxified = quax.quaxify(jnp.negative)
    quaxified(Red(x()))


@accepts(fixes="quax.ambiguous_rules", each={"order": {"left": (1, 0), "right": (-1, 0)}})
def precedence_decides_between_them(order):
    register_overlapping(*order)
    return note_of(jnp.add, Red(x()), Red(x()))


@accepts
def rule_for_both_decides_and_precedence_does_not_beat_it():
    register_overlapping(5, 0)

    @quax.register(lax.add_p)
    def _(a: Red, b: Red):
        return noted("both")

    return note_of(jnp.add, Red(x()), Crimson(x()))


@accepts
def overlap_is_harmless_until_it_is_reached():
    register_overlapping(0, 0)
    return note_of(jnp.add, Red(x()), Blue(x())), note_of(jnp.add, Blue(x()), Red(x()))


@accepts
def rules_get_the_parameters_of_their_primitives():
    seen = {}

    def spy(primitive, *names):
        @quax.register(primitive)
        def _(a: Red, *others, **params):
            seen[primitive.name] = [params[name] for name in names]
            return Red(primitive.bind(a.array, *others, **params))

    spy(lax.integer_pow_p, "y")
    spy(lax.transpose_p, "permutation")
    spy(lax.reshape_p, "new_sizes")
    spy(lax.broadcast_in_dim_p, "shape", "broadcast_dimensions")
    spy(lax.dot_general_p, "dimension_numbers")
    spy(lax.reduce_sum_p, "axes")
    spy(lax.convert_element_type_p, "weak_type")

    def f(a):
        return ((a**3)[:, None].T.reshape(2, 1) @ jnp.ones((1, 3))).sum(1).astype(jnp.int32)

    return quax.quaxify(f)(Red(x())), seen


@rejects("quax.rule_rejects_params", names=["power", "y"])
def rule_lacks_the_parameter_of_its_primitive():
    @quax.register(lax.integer_pow_p)
    def power(a: Red):
        return a

    quaxified = quax.quaxify(lambda a: a**2)
    quaxified(Red(x()))


@rejects("quax.rule_rejects_params", names=["total", "out_sharding"])
def rule_takes_only_some_parameters():
    @quax.register(lax.reduce_sum_p)
    def total(a: Red, *, axes):
        return Red(a.array.sum(axes))

    quaxified = quax.quaxify(jnp.sum)
    quaxified(Red(x()))


@accepts(fixes="quax.rule_rejects_params")
def rule_takes_all_parameters():
    @quax.register(lax.reduce_sum_p)
    def total(a: Red, *, axes, **params):
        return Red(a.array.sum(axes))

    quaxified = quax.quaxify(jnp.sum)
    return quaxified(Red(x()))


@rejects("quax.rule_bad_result", names=["negate"], each={"result": {"none": None, "text": "minus"}})
def rule_returns_no_array(result):
    @quax.register(lax.neg_p)
    def negate(a: Red):
        return result

    quaxified = quax.quaxify(jnp.negative)
    quaxified(Red(x()))


@accepts(fixes="quax.rule_bad_result")
def rule_returns_a_plain_array():
    @quax.register(lax.neg_p)
    def negate(a: Red):
        return -10 * a.array

    quaxified = quax.quaxify(jnp.negative)
    return quaxified(Red(x()))


def arrays_of(values):
    return [value.array if isinstance(value, Tagged) else value for value in values]


class Recording(Tagged):
    @staticmethod
    def default(primitive, values, params):
        notes = [value.note for value in values if isinstance(value, Recording)]
        return Recording(
            primitive.bind(*arrays_of(values), **params), f"{notes[0]} {primitive.name}"
        )


class AlsoRecording(Recording):
    pass


class Negating(Tagged):
    @staticmethod
    def default(primitive, values, params):
        return -quax.Value.default(primitive, values, params)


@accepts(each={"stage": STAGE})
def default_handles_every_primitive_without_a_rule(stage):
    def f(a):
        return jnp.square(jnp.exp(a * 2 - x()).sum(keepdims=True)).squeeze()

    result = stage(quax.quaxify(f))(Recording(x()))
    return result, result.note


@accepts
def rule_comes_before_default():
    @quax.register(lax.neg_p)
    def _(a: Recording):
        return noted("rule")

    return note_of(jnp.negative, Recording(x())), note_of(jnp.abs, Recording(x()))


@accepts
def default_can_call_the_inherited_one():
    return quax.quaxify(jnp.add)(Negating(x()), Blue(x()))


@rejects("quax.two_defaults", names=["Recording", "Negating"], each={"stage": STAGE})
def operands_bring_different_defaults(stage):
    staged = stage(quax.quaxify(jnp.add))
    staged(Recording(x()), Negating(x()))


@accepts(fixes="quax.two_defaults")
def operands_share_an_inherited_default():
    return note_of(jnp.add, Recording(x()), AlsoRecording(x()))


@accepts
def rule_for_plain_operands_makes_a_value():
    @quax.register(lax.tanh_p)
    def _(a: ArrayLike, **params):
        return noted("from nothing")

    def f(a, b):
        return lax.tanh(b)

    return note_of(f, Red(x()), x()), note_of(f, x(), x())


@accepts(staging=True)
def union_rule_leaves_plain_arithmetic_alone():
    @quax.register(lax.mul_p)
    def _(a: Red | ArrayLike, b: Red | ArrayLike, **params):
        return noted("union")

    return note_of(lambda a, b: b * b, Red(x()), x()), note_of(jnp.multiply, x(), Red(x()))


class Sealed(Tagged):
    def materialise(self):
        raise ValueError("Sealed stays sealed")


@rejects("quax.materialise_refuses", names=["Sealed"], each={"stage": STAGE})
def no_rule_and_no_materialising(stage):
    staged = stage(quax.quaxify(jnp.cos))
    staged(Sealed(x()))


@accepts(fixes="quax.materialise_refuses")
def rule_spares_it_from_materialising():
    @quax.register(lax.cos_p)
    def _(a: Sealed, **params):
        return Sealed(jnp.cos(a.array))

    quaxified = quax.quaxify(jnp.cos)
    return quaxified(Sealed(x()))


@accepts(staging=True)
def a_number_is_array_like_but_no_array():
    @quax.register(lax.mul_p)
    def _(a: Red, b: jax.Array, **params):
        return noted("array")

    @quax.register(lax.mul_p)
    def _(a: Red, b: ArrayLike, **params):
        return noted("number" if isinstance(b, float) else "other")

    scalar = Red(jnp.float32(1.0))
    return [
        note_of(lambda a: lax.mul(a, 2.0), scalar),
        note_of(lambda a: lax.mul(a, jnp.float32(2.0)), scalar),
        note_of(lambda a: lax.mul(a, np.float32(2.0)), scalar),
        note_of(lambda a: a * 2.0, scalar),
    ]
