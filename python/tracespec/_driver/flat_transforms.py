"""The transforms of a library that has no pytrees. Each gets functions of plain arrays."""

import itertools
from collections.abc import Callable
from typing import Any

from tracespec._api import trees
from tracespec._driver import calls, errors, host, state
from tracespec._driver.calls import invoke, send
from tracespec._driver.flat_trees import (
    Flat,
    arrays_in,
    broken,
    flatten,
    flatten_like,
    for_each_leaf,
    pair,
    returned_pair,
    unflatten,
    with_fixed,
)
from tracespec._driver.handles import ArrayProxy
from tracespec.adapter import Function, lack
from tracespec.adapter.boundary import as_tuple


def flattened(*names: str) -> Callable[[Function], Function]:
    """The function gets the name, and then its arguments."""

    def register(function: Function) -> Function:
        for name in names:
            calls.FLATTENED[name] = lambda *values, name=name: function(name, *values)
        return function

    return register


def _made_by(name: str) -> str:
    return f"the call of the function that {name} returned"


@flattened("grad", "value_and_grad")
def _grad(name: str, fun: Function, argnums: Any, has_aux: bool, *options: bool) -> Function:
    def gradient(*args: Any) -> Any:
        chosen = [range(len(args))[i] for i in as_tuple(argnums)]
        # The library gets the other arrays too, so that it does the choosing.
        fixed = [i for i, x in enumerate(args) if i not in chosen and not isinstance(x, ArrayProxy)]
        of_arrays, passed = with_fixed(fun, args, fixed)
        leaves, structure = flatten(passed)
        counts = [0 if i in fixed else len(trees.leaves(x)) for i, x in enumerate(args)]
        starts = [0, *itertools.accumulate(counts)]
        places = [place for i in chosen for place in range(starts[i], starts[i + 1])]
        if not places:
            lack("the gradient for a tree without leaves")
        flat = Flat(of_arrays, structure, has_aux)

        def scalar(*arrays: Any) -> Any:
            result = flat(*arrays)
            if flat.result != trees.structure(0):
                lack("the library's own check that a result is one array")
            return (result[0][0], result[1]) if has_aux else result[0]

        scalar.__name__, about = flat.__name__, _made_by(name)
        made = send(name, scalar, places[0] if len(places) == 1 else places, has_aux, *options)
        result = invoke(made, leaves)
        wanted = tuple(args[i] for i in chosen)
        of_gradient = trees.structure(wanted[0] if type(argnums) is int else wanted)
        if name == "grad" and not has_aux:
            return unflatten(of_gradient, result, about)
        first, second = returned_pair(result, about)
        if name == "grad":
            return unflatten(of_gradient, first, about), unflatten(flat.aux, second, about)
        value = unflatten(flat.result, arrays_in(first)[: 1 if has_aux else None], about)
        if has_aux:
            value = value, unflatten(flat.aux, arrays_in(first)[1:], about)
        return value, unflatten(of_gradient, second, about)

    return gradient


@flattened("jvp")
def _jvp(name: str, fun: Function, primals: Any, tangents: Any, has_aux: bool) -> Any:
    if type(primals) not in (tuple, list):
        lack("the library's own check that the primals are in a sequence")
    leaves, structure = flatten(primals)
    flat, about = Flat(fun, structure, has_aux), f"the call of {name}"
    result = send(name, flat, leaves, flatten_like(structure, tangents), has_aux)
    structures = [flat.result, flat.result, flat.aux][: 2 + has_aux]
    return tuple(unflatten(*both, about) for both in zip(structures, result, strict=False))


@flattened("vjp", "linearize")
def _linear_map(name: str, fun: Function, primals: Any, has_aux: bool) -> Any:
    leaves, structure = flatten(primals)
    flat, about = Flat(fun, structure, has_aux), f"the call of {name}"
    value, linear, *aux = send(name, flat, leaves, has_aux)
    if not callable(linear):
        raise broken(about, f"returned {host.described(linear)} where a function is due")
    of_result = flat.result

    def pullback(cotangent: Any) -> Any:
        result = invoke(linear, [flatten_like(of_result, cotangent)])
        return unflatten(structure, result, _made_by(name))

    def pushforward(*tangents: Any) -> Any:
        result = invoke(linear, flatten_like(structure, tangents))
        return unflatten(of_result, result, _made_by(name))

    function = _LinearMap(pullback if name == "vjp" else pushforward)
    value = unflatten(of_result, value, about)
    return (value, function, unflatten(flat.aux, aux, about)) if has_aux else (value, function)


class _LinearMap:
    def __init__(self, function: Function) -> None:
        self._function = function

    def __call__(self, *args: Any) -> Any:
        with errors.own_errors_as_lacks():
            return self._function(*args)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        lack(f"the attribute `{name}` of a linear map")


@flattened("linear_transpose")
def _linear_transpose(name: str, fun: Function, primals: Any) -> Function:
    leaves, structure = flatten(primals)
    flat = Flat(fun, structure)
    made = send(name, flat, leaves)

    def transposed(cotangent: Any) -> Any:
        cotangents, of_cotangent = flatten(cotangent)
        if flat.result not in (None, of_cotangent):
            lack("the library's own check of a tree's structure")
        return unflatten(structure, invoke(made, [cotangents]), _made_by(name))

    return _LinearMap(transposed)


def _mapped(name: str, fun: Function, in_axes: Any, out_axes: Any, make: Function) -> Function:
    if type(in_axes) is dict or any(
        type(axis) is not int for axis in trees.leaves([in_axes, out_axes])
    ):
        lack("the library's own check that an axis is an integer")
    listed, of_axes = trees.flatten(out_axes, is_leaf=lambda axis: axis is None)
    is_one = of_axes == trees.structure(0)

    def mapped(*args: Any) -> Any:
        axes = tuple(in_axes) if type(in_axes) is list else in_axes
        # What is no array can't be mapped, but may be passed along.
        fixed = [
            i
            for i, x in enumerate(args)
            if type(axes) is tuple and len(axes) == len(args) and axes[i] is None
            if not isinstance(x, ArrayProxy)
        ]
        if fixed:
            what = "the library's own unmapped arguments"
            state.run.subject.refuse_if_about(what, ["any_object", "stay_known"])
        of_arrays, passed = with_fixed(fun, args, fixed)
        axes = with_fixed(fun, axes, fixed)[1] if fixed else axes
        leaves, structure = flatten(passed)
        flat = Flat(of_arrays, structure)

        def checked(*arrays: Any) -> Any:
            result = flat(*arrays)
            return result if is_one or flat.result == of_axes else lack("a prefix as out_axes")

        checked.__name__, each = flat.__name__, for_each_leaf(axes, passed)
        in_leaves = 0 if each and all(axis == 0 for axis in each) else tuple(each)
        made = make(checked, in_leaves, out_axes if is_one else listed)
        result = invoke(made, leaves)
        return unflatten(flat.result, result, _made_by(name))

    return mapped


@flattened("vmap")
def _vmap(name: str, fun: Function, in_axes: Any, out_axes: Any, *options: Any) -> Function:
    return _mapped(name, fun, in_axes, out_axes, lambda *first: send(name, *first, *options))


@flattened("pmap")
def _pmap(name: str, fun: Function, axis: Any, in_axes: Any, out_axes: Any, static: Any) -> Any:
    if static:
        lack("static arguments of a flattened pmap")
    return _mapped(name, fun, in_axes, out_axes, lambda f, *axes: send(name, f, axis, *axes))


class _Staged:
    """One flat function under jit. The library decides when to trace it again."""

    def __init__(self, flat: Flat) -> None:
        self.flat = flat
        self._results: dict[object, Any] = {}  # Their structure may depend on the types.

    def call(self, made: Function, leaves: list[ArrayProxy], about: str) -> Any:
        types = tuple((host.shape_of(x), host.dtype_of(x)) for x in leaves)
        last, self.flat.result = self.flat.result, None
        try:
            result = invoke(made, leaves)
            self._results[types] = self.flat.result or self._results.get(types, last)
        finally:
            self.flat.result = self.flat.result or last
        return unflatten(self._results[types], result, about)


@flattened("jit", "checkpoint")
def _staged(name: str, fun: Function, static_argnums: list[int]) -> Function:
    made: dict[object, Function] = {}

    def staged(*args: Any) -> Any:
        if static_argnums:
            state.run.subject.refuse_if_about(
                "the library's own static arguments", ["static", "hash"], ["staging"]
            )
        of_arrays, passed = with_fixed(fun, args, static_argnums)
        leaves, structure = flatten(passed)
        key = id(fun), structure, *((i, type(args[i]), args[i]) for i in static_argnums)
        # Two wrappers of one function get the same closure, and the library may share their traces.
        shared = state.run.closures.setdefault(key, _Staged(Flat(of_arrays, structure)))
        if key not in made:
            made[key] = send(name, shared.flat)
        return shared.call(made[key], leaves, _made_by(name))

    return staged


@flattened("custom_jvp", "custom_vjp")
def _custom(name: str, fun: Function, *others: Any) -> Function:
    count = 1 if name == "custom_jvp" else 2
    rules, (nondiff, *options) = others[:count], others[count:]

    def custom(*args: Any) -> Any:
        if nondiff:
            state.run.subject.refuse_if_about("the library's own nondiff_argnums", ["nondiff"])
        of_arrays, passed = with_fixed(fun, args, nondiff)
        fixed = [args[i] for i in sorted(nondiff)]
        leaves, structure = flatten(passed)
        flat = Flat(of_arrays, structure)
        of_residuals = None

        def result_of_rule(value: Any) -> Any:
            """It must look like the function's own, if that has run."""
            flat.result = flat.result or trees.structure(value)
            return flatten_like(flat.result, value)

        def jvp(primals: Any, tangents: Any) -> Any:
            given = [unflatten(structure, primals), unflatten(structure, tangents, or_zeros=True)]
            value, tangent = pair(errors.apply(rules[0], [*fixed, *given]))
            # With symbolic zeros, None stands where the result has an array.
            each, of_tangent = trees.flatten(tangent, lambda x: options[0] and x is None)
            if options[0] and of_tangent == trees.structure(value):
                return result_of_rule(value), host.without_numbers(each)
            return result_of_rule(value), result_of_rule(tangent)

        def fwd(*primals: Any) -> Any:
            nonlocal of_residuals
            forward = with_fixed(rules[0], args, nondiff)[0]
            value, residuals = pair(errors.apply(forward, unflatten(structure, primals)))
            saved, of_residuals = flatten(residuals)
            return result_of_rule(value), saved

        def bwd(saved: Any, cotangents: Any) -> Any:
            given = [unflatten(of_residuals, saved), unflatten(flat.result, cotangents)]
            result = errors.apply(rules[1], [*fixed, *given])
            if type(result) is not tuple:
                lack("the library's own check that the cotangents are in a tuple")
            filled = trees.map(_zeros_for_none, result, passed, is_leaf=lambda x: x is None)
            return flatten_like(structure, filled)

        made = send(name, flat, *([jvp] if name == "custom_jvp" else [fwd, bwd]), [], *options)
        result = invoke(made, leaves)
        return unflatten(flat.result, result, _made_by(name))

    return custom


def _zeros_for_none(cotangent: Any, primal: Any) -> Any:
    if cotangent is not None:
        return cotangent
    state.run.subject.refuse_if_about("the library's own zero cotangents", ["none"])
    return trees.map(lambda x: calls.call("zeros_like", x), primal)


@flattened("eval_shape")
def _eval_shape(name: str, fun: Function, args: Any) -> Any:
    leaves, structure = flatten(args)
    flat = Flat(fun, structure)
    result = send(name, flat, leaves)
    return unflatten(flat.result, result, f"the call of {name}")


@flattened("lax.stop_gradient")
def _stop_gradient(name: str, tree: Any) -> Any:
    leaves, structure = flatten(tree)
    return unflatten(structure, [send(name, leaf) for leaf in leaves], f"the call of {name}")
