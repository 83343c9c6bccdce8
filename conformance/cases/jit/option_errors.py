"""Options of jit and its contexts that make no sense, and functions that it can't take."""

import heapq
from dataclasses import dataclass
from typing import Any

import jax
import jax.numpy as jnp
from jax import P, lax
from jax.experimental.hijax import HiType, ShapedArray, register_hitype
from jax.sharding import AxisType
from tracespec import accepts, rejects

X = jnp.array([1.0, 2.0, 3.0])


@dataclass(frozen=True)
class Box:
    contents: Any


@dataclass(frozen=True)
class BoxType(HiType):
    def lo_ty(self):
        return [ShapedArray((), jnp.float32)]

    def lower_val(self, box):
        return [box.contents]

    def raise_val(self, contents):
        return Box(contents)

    def to_tangent_aval(self):
        return self


register_hitype(Box, lambda box: BoxType())


def total(x):
    return jnp.sum(x * x)


def use_mesh(kind=AxisType.Explicit):
    mesh = jax.make_mesh((2, 4), ("data", "model"), (kind, kind))
    jax.set_mesh(mesh)
    return mesh


def split(*spec):
    return jax.device_put(jnp.arange(32.0).reshape(4, 8), P(*spec))


@rejects("array.invalid_value")
def nan_from_a_cached_primitive():
    lax.log(X)
    with jax.debug_nans(True):
        lax.log(X)
        lax.log(-X)


@accepts(fixes="array.invalid_value")
def number_from_a_cached_primitive():
    lax.log(X)
    with jax.debug_nans(True):
        lax.log(X)
        return lax.log(X)


@rejects("array.invalid_value")
def nan_inside_jit():
    jax.config.update("jax_debug_nans", True)
    jitted = jax.jit(lambda x: jnp.log(x) + 1)
    jitted(-X)


@accepts(fixes="array.invalid_value")
def number_inside_jit():
    jax.config.update("jax_debug_nans", True)
    jitted = jax.jit(lambda x: jnp.log(x) + 1)
    return jitted(X)


@rejects("array.invalid_value")
def nan_literal_returned_from_jit():
    jax.config.update("jax_debug_nans", True)
    jitted = jax.jit(lambda: jnp.nan)
    jitted()


@accepts(fixes="array.invalid_value")
def number_returned_from_jit():
    jax.config.update("jax_debug_nans", True)
    jitted = jax.jit(lambda: 1.0)
    return jitted()


@rejects("device_put.target_type")
def target_is_a_platform_name():
    jax.device_put(X, "cpu")


@accepts(fixes="device_put.target_type")
def target_is_the_first_device():
    return jax.device_put(X, jax.devices()[0])


@rejects("device_put.target_type")
def target_is_a_number():
    jax.device_put({"x": X}, 1)


@accepts(fixes="device_put.target_type")
def target_is_the_second_device():
    return jax.device_put({"x": X}, jax.devices()[1])


@rejects("device_put.donated_and_aliased")
def donated_and_aliased():
    jax.device_put(2 * X, donate=True, may_alias=True)


@accepts(fixes="device_put.donated_and_aliased")
def only_donated():
    return jax.device_put(2 * X, donate=True)


@rejects("device_put.donated_and_aliased")
def one_leaf_donated_and_aliased():
    jax.device_put((2 * X, 3 * X), donate=(False, True), may_alias=(True, True))


@accepts(fixes="device_put.donated_and_aliased")
def each_leaf_donated_or_aliased():
    return jax.device_put((2 * X, 3 * X), donate=(False, True), may_alias=(True, False))


@rejects("device_put.hijax_value")
def box_put_on_a_device():
    box = Box(jnp.array(1.0))
    jax.device_put(box, jax.devices()[1])


@accepts(fixes="device_put.hijax_value")
def contents_put_on_a_device():
    box = Box(jnp.array(1.0))
    return jax.device_put(box.contents, jax.devices()[1])


@rejects("device_put.hijax_value")
def box_put_inside_a_tuple():
    box = Box(jnp.array(1.0))
    jax.device_put((X, box))


@accepts(fixes="device_put.hijax_value")
def contents_put_inside_a_tuple():
    box = Box(jnp.array(1.0))
    return jax.device_put((X, box.contents))


@rejects("named_scope.name_type")
def scope_named_by_a_number():
    with jax.named_scope(1):
        total(X)


@accepts(fixes="named_scope.name_type")
def scope_named_by_a_string():
    with jax.named_scope("layer_1"):
        return total(X)


@rejects("named_scope.name_type")
def scope_used_as_a_bare_decorator():
    scoped = jax.named_scope(total)
    scoped(X)


@accepts(fixes="named_scope.name_type")
def scope_given_a_name():
    scoped = jax.named_scope("total")(total)
    return scoped(X)


@rejects("jit.argnames_not_strings")
def position_among_static_argnames():
    jitted = jax.jit(lambda x, n: x**n, static_argnames=[1])
    jitted(X, 2)


@accepts(fixes="jit.argnames_not_strings")
def name_among_static_argnames():
    jitted = jax.jit(lambda x, n: x**n, static_argnames=["n"])
    return jitted(X, 2)


@rejects("jit.argnames_not_strings")
def position_among_donate_argnames():
    jitted = jax.jit(lambda x: 2 * x, donate_argnames=[0])
    jitted(X + 1)


@accepts(fixes="jit.argnames_not_strings")
def name_among_donate_argnames():
    jitted = jax.jit(lambda x: 2 * x, donate_argnames=["x"])
    return jitted(X + 1)


@rejects("sharding.not_prefix")
def too_many_in_shardings():
    use_mesh()
    jitted = jax.jit(jnp.sin, in_shardings=(P(), P()))
    jitted(split())


@accepts(fixes="sharding.not_prefix")
def one_in_sharding_each():
    use_mesh()
    jitted = jax.jit(jnp.sin, in_shardings=(P(),))
    return jitted(split())


@rejects("sharding.not_prefix")
def out_shardings_with_another_key():
    use_mesh()
    jitted = jax.jit(lambda x: {"y": x}, out_shardings={"z": P()})
    jitted(split())


@accepts(fixes="sharding.not_prefix")
def out_shardings_with_the_same_key():
    use_mesh()
    jitted = jax.jit(lambda x: {"y": x}, out_shardings={"y": P()})
    return jitted(split())


@rejects("jit.not_plain_function")
def jit_outside_staticmethod():
    jitted = jax.jit(staticmethod(total))
    jitted(X)


@accepts(fixes="jit.not_plain_function")
def jit_inside_staticmethod():
    jitted = staticmethod(jax.jit(total))
    return jitted(X)


@rejects("jit.not_plain_function")
def generator_function():
    jitted = jax.jit(heapq.merge)
    jitted(X, X)


@accepts(fixes="jit.not_plain_function")
def function_that_returns_an_array():
    jitted = jax.jit(jnp.append)
    return jitted(X, X)


@rejects("jit.donate_argnames_without_signature")
def names_for_a_builtin():
    jitted = jax.jit(getattr, static_argnums=1, donate_argnames="object")
    jitted(X + 1, "T")


@accepts(fixes="jit.donate_argnames_without_signature")
def positions_for_a_builtin():
    jitted = jax.jit(getattr, static_argnums=1, donate_argnums=0)
    return jitted(X + 1, "T")


@rejects("jit.donate_argnames_without_signature")
def names_for_an_unreadable_callable():
    class Opaque:
        __signature__ = 0

        def __call__(self, x):
            return 2 * x

    jitted = jax.jit(Opaque(), donate_argnames="x")
    jitted(X + 1)


@accepts(fixes="jit.donate_argnames_without_signature")
def positions_for_an_unreadable_callable():
    class Opaque:
        __signature__ = 0

        def __call__(self, x):
            return 2 * x

    jitted = jax.jit(Opaque(), donate_argnums=0)
    return jitted(X + 1)


@rejects("jit.tracing_forbidden")
def loop_body_traced_anew():
    with jax.no_tracing(True):
        lax.while_loop(lambda x: x < 3, lambda x: x + 1, 0)


@accepts(fixes="jit.tracing_forbidden")
def loop_body_traced_as_usual():
    with jax.no_tracing(False):
        return lax.while_loop(lambda x: x < 3, lambda x: x + 1, 0)


@rejects("jit.tracing_forbidden")
def branch_traced_anew():
    with jax.no_tracing(True):
        lax.cond(True, lambda: X, lambda: X)


@accepts(fixes="jit.tracing_forbidden")
def branch_traced_as_usual():
    with jax.no_tracing(False):
        return lax.cond(True, lambda: X, lambda: X)
