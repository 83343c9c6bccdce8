"""Values through jit, derivatives, vmap and custom rules."""

import equinox as eqx
import jax
import jax.numpy as jnp
import quax
from jax import lax
from jax.experimental.hijax import HiPrim
from jaxtyping import ArrayLike
from quax.examples.unitful import Unitful, meters
from tracespec import accepts

STAGE = {"eager": lambda f: f, "jit": jax.jit}


class Halved(quax.ArrayValue):
    """Stores half of the array that it stands for, so a lost or kept wrapper shows."""

    half: jax.Array = eqx.field(converter=jnp.asarray)

    def aval(self):
        return jax.core.ShapedArray(self.half.shape, self.half.dtype)

    def materialise(self):
        return 2 * self.half


@quax.register(lax.mul_p)
def scale_right(x: Halved, y: ArrayLike, **params):
    return Halved(x.half * y)


@quax.register(lax.mul_p)
def scale_left(x: ArrayLike, y: Halved, **params):
    return Halved(x * y.half)


@quax.register(lax.add_p)
def add_halves(x: Halved, y: Halved):
    return Halved(x.half + y.half)


def halved():
    return Halved([1.0, 3.0])


def total(f):
    return lambda *args: jnp.sum(f(*args))


@accepts(staging=True, convention="staging")
def jit_inside_quaxify_is_traced_once_for_each_kind_of_value():
    calls = []

    @quax.register(lax.neg_p)
    def _(x: Halved):
        calls.append(x.shape)
        return Halved(-x.half)

    f = quax.quaxify(jax.jit(lambda x, unused: -x))
    return f(halved(), 0.0), f(halved(), 1.0), f(jnp.ones(2), halved()), calls


@accepts
def jit_inside_quaxify_captures_a_value():
    return quax.quaxify(lambda x: jax.jit(lambda y: jax.jit(lambda: x * y)())(2.0))(halved())


@accepts
def jvp_on_either_side():
    def f(x):
        return 3 * x + x

    inside = quax.quaxify(lambda x, dx: jax.jvp(f, (x,), (dx,)))(halved(), halved())
    return jax.jvp(quax.quaxify(f), (halved(),), (halved(),)), inside


@accepts
def vjp_outside_takes_a_value_as_its_cotangent():
    return jax.vjp(quax.quaxify(lambda x, y: x * y), halved(), jnp.ones(2))[1](halved())


@accepts
def vjp_inside_dispatches_on_the_cotangent():
    def pull(x, cotangent):
        return jax.vjp(lambda y: 3 * y, x)[1](cotangent)

    return quax.quaxify(pull)(jnp.ones(2), halved())


@accepts
def hessian_outside():
    return jax.hessian(quax.quaxify(total(lambda x: jnp.sin(3 * x))))(halved())


@accepts
def vmap_on_either_side():
    def f(x, gain):
        return gain * x + x

    operands = halved(), jnp.array([5.0, 7.0])
    return jax.vmap(quax.quaxify(f))(*operands), quax.quaxify(jax.vmap(f))(*operands)


@accepts
def eval_shape_gives_a_value_of_types():
    return jax.eval_shape(quax.quaxify(lambda x: 2 * x), halved()).half.shape


@accepts(staging=True, quirk="Quax has no rule for checkpoint")
def checkpoint_materialises():
    return quax.quaxify(jax.checkpoint(lambda x: 3 * x))(halved())


def tripled_with_slope_ten():
    f = jax.custom_jvp(lambda x: 3 * x)
    f.defjvp(lambda primals, tangents: (f(primals[0]), 10 * tangents[0]))
    return f


CLASSIC = {"jax_custom_jvp3": False}
AS_HIPRIM = {"jax_custom_jvp3": True}
PLACES = {
    "eager": quax.quaxify,
    "jit_outside": lambda f: jax.jit(quax.quaxify(f)),
    "jit_inside": lambda f: quax.quaxify(jax.jit(f)),
}


@accepts(config=CLASSIC, each={"wrap": PLACES})
def custom_jvp_dispatches_in_its_body_and_its_rule(wrap):
    f = wrap(tripled_with_slope_ten())
    return f(halved()), jax.jvp(f, (halved(),), (halved(),))


@accepts(config=CLASSIC, each={"wrap": PLACES})
def grad_outside_finds_the_custom_jvp(wrap):
    return jax.grad(wrap(total(tripled_with_slope_ten())))(halved())


@accepts(config=CLASSIC)
def custom_jvp_keeps_units():
    length = Unitful(jnp.ones(2), meters)
    return jax.jvp(quax.quaxify(tripled_with_slope_ten()), (length,), (length,))


def both_materialised():
    return 3 * halved().materialise(), -halved().materialise()


@accepts(config=CLASSIC, deviation="Quax fails an assertion", witness=both_materialised)
def custom_jvp_with_a_plain_tangent_materialises_its_result():
    f = jax.custom_jvp(lambda x: 3 * x)
    f.defjvp(lambda primals, tangents: (3 * primals[0], -tangents[0]))
    return jax.jvp(quax.quaxify(f), (halved(),), (halved(),))


@accepts(config=CLASSIC)
def custom_jvp_captures_a_value():
    def f(x, y):
        g = jax.custom_jvp(lambda z: z * x)
        g.defjvp(lambda primals, tangents: (g(primals[0]), tangents[0] * x))
        return g(y)

    return quax.quaxify(f)(halved(), jnp.array([5.0, 7.0]))


@accepts(config=AS_HIPRIM)
def grad_inside_finds_the_custom_jvp():
    return quax.quaxify(jax.grad(total(tripled_with_slope_ten())))(halved())


def tripled_directly(wrap):
    return wrap(lambda x: 3 * x)(halved())


@accepts(
    config=AS_HIPRIM,
    each={"wrap": PLACES},
    deviation="Quax has no rule for the call that this mode lowers to",
    witness=tripled_directly,
)
def custom_jvp3_dispatches_in_its_body(wrap):
    return wrap(tripled_with_slope_ten())(halved())


def gradient_of_slope_ten(wrap):
    return jax.grad(wrap(total(lambda x: 10 * x)))(halved())


@accepts(
    config=AS_HIPRIM,
    each={"wrap": PLACES},
    deviation="Quax differentiates the body and loses the rule",
    witness=gradient_of_slope_ten,
)
def grad_outside_finds_the_custom_jvp3(wrap):
    return jax.grad(wrap(total(tripled_with_slope_ten())))(halved())


def product_with_slope_ten():
    f = jax.custom_vjp(lambda x, y: x * y)
    f.defvjp(lambda x, y: (f(x, y), x), lambda x, g: (10 * g, g * x))
    return f


NO_CUSTOM_VJP = "Quax's trace has no method for custom_vjp"


def product_directly(wrap):
    return wrap(lambda x, y: x * y)(halved(), jnp.array([5.0, 7.0]))


@accepts(each={"wrap": PLACES}, deviation=NO_CUSTOM_VJP, witness=product_directly)
def custom_vjp_dispatches_in_its_body(wrap):
    return wrap(product_with_slope_ten())(halved(), jnp.array([5.0, 7.0]))


def gradients_after_materialising(wrap):
    def f(x, y):
        return total(product_with_slope_ten())(x.materialise(), y)

    return jax.grad(f, (0, 1))(halved(), jnp.array([5.0, 7.0]))


@accepts(each={"wrap": PLACES}, deviation=NO_CUSTOM_VJP, witness=gradients_after_materialising)
def grad_outside_finds_the_custom_vjp(wrap):
    return jax.grad(wrap(total(product_with_slope_ten())), (0, 1))(halved(), jnp.array([5.0, 7.0]))


def gradients_of_the_numbers(wrap):
    def f(length, y):
        return total(product_with_slope_ten())(length.array, y)

    return jax.grad(f, (0, 1))(Unitful(jnp.array([1.0, 3.0]), meters), jnp.array([5.0, 7.0]))


@accepts(each={"wrap": PLACES}, deviation=NO_CUSTOM_VJP, witness=gradients_of_the_numbers)
def custom_vjp_of_a_value_that_refuses_to_materialise(wrap):
    def f(length, y):
        return wrap(product_with_slope_ten())(length, y).array.sum()

    return jax.grad(f, (0, 1))(Unitful(jnp.array([1.0, 3.0]), meters), jnp.array([5.0, 7.0]))


def backward_rule_directly():
    return quax.quaxify(lambda x, g: (10 * g, g * x))(halved(), jnp.ones(2))


@accepts(deviation=NO_CUSTOM_VJP, witness=backward_rule_directly)
def grad_inside_dispatches_in_the_backward_rule():
    return quax.quaxify(jax.grad(total(product_with_slope_ten()), (0, 1)))(halved(), jnp.ones(2))


class Triple(HiPrim):
    def __init__(self, aval):
        self.in_avals, self.out_aval, self.params = (aval,), aval, {}
        super().__init__()

    def expand(self, x):
        return 3 * x

    def vjp_fwd(self, nonzero, x):
        return self(x), None

    def vjp_bwd_retval(self, residuals, outgrad):
        return (10 * outgrad,)


def triple(x):
    return Triple(jax.typeof(x))(x)


@accepts(each={"wrap": PLACES})
def hiprim_dispatches_in_expand(wrap):
    return wrap(triple)(halved())


@accepts(
    each={"wrap": PLACES},
    deviation="Quax differentiates the expansion and loses the rule",
    witness=gradient_of_slope_ten,
)
def grad_outside_finds_the_rule_of_a_hiprim(wrap):
    return jax.grad(wrap(total(triple)))(halved())


class Product(quax.ArrayValue):
    left: jax.Array
    right: jax.Array

    def aval(self):
        return jax.typeof(self.left)

    def materialise(self):
        return self.left * self.right


class Celsius(quax.ArrayValue):
    degrees: jax.Array

    def aval(self):
        return jax.typeof(self.degrees)

    def materialise(self):
        return self.degrees + 273.0


NOT_LINEAR = {
    "product": lambda x: Product(x, x + 1),
    "affine": Celsius,
}


def tangent_after_materialising(make):
    value = make(jnp.array([1.0, 3.0]))
    return jax.jvp(lambda v: tripled_with_slope_ten()(v.materialise()), (value,), (value,))


@accepts(
    config=CLASSIC,
    each={"make": NOT_LINEAR},
    deviation="Quax materialises the tangents of the fields as if they were fields",
    witness=tangent_after_materialising,
)
def custom_jvp_of_a_value_that_is_not_linear_in_its_fields(make):
    value = make(jnp.array([1.0, 3.0]))
    return jax.jvp(quax.quaxify(tripled_with_slope_ten()), (value,), (value,))
