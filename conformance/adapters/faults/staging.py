"""Faults in jit, its cache, and pytrees."""

import functools
from collections.abc import Callable, Hashable
from typing import Any

import jax
import jax.numpy as jnp

from faults.fault import MISSING_ERROR, WRONG_VALUE, fault
from faults.patching import Function, replaces

ORDINARY_CASES = [
    "jit/errors/static_tuple",
    "jit/errors/static_name_in_the_signature",
    "trees/errors/dicts_with_the_same_keys",
]


def _rewrite_jit_arguments(rewrite: Callable[[object, Any], Any], *, static: bool) -> None:
    """`rewrite(place, x)` sees each static, or else each dynamic, positional argument."""

    @replaces("jax.jit")
    def _(jit: Function, f: Function, **options: Any) -> Function:
        jitted = jit(f, **options)
        statics = jax.tree.leaves(options.get("static_argnums"))

        @functools.wraps(f)
        def call(*args: Any, **kwargs: Any) -> Any:
            new = [
                rewrite((f, i), x) if (i in statics) == static else x for i, x in enumerate(args)
            ]
            return jitted(*new, **kwargs)

        return call


def _key_statics_by(key: Function) -> None:
    first_seen: dict[object, object] = {}

    def as_first_seen(place: object, x: Any) -> Any:
        return first_seen.setdefault((place, key(x)), x) if isinstance(x, Hashable) else x

    _rewrite_jit_arguments(as_first_seen, static=True)


@fault(WRONG_VALUE, "jit/cache/weak_type_is_in_the_key")
def jit_cache_ignores_weak_types() -> None:
    """The cache's key has shapes and dtypes only, so a weak scalar meets a strong one's trace."""
    first_seen: dict[object, bool] = {}

    def as_first_seen(place: object, x: Any) -> Any:
        if isinstance(x, jax.core.Tracer) or not isinstance(x, float | jax.Array) or jnp.ndim(x):
            return x
        dtype, weak = jax.typeof(x).dtype, jax.typeof(x).weak_type
        if first_seen.setdefault((place, dtype), weak) == weak:
            return x
        return jnp.array(x, dtype) if weak else jnp.array(x).item()

    _rewrite_jit_arguments(as_first_seen, static=False)


@fault(WRONG_VALUE, "jit/cache/equal_static_arguments_of_different_types_are_kept_apart")
def jit_cache_ignores_static_types() -> None:
    """Static arguments are compared with `==` alone, so 1, 1.0 and True share a trace."""
    _key_statics_by(lambda x: x)


@fault(WRONG_VALUE, "jit/hash_collisions/static_objects_with_one_hash_are_kept_apart")
def jit_cache_trusts_hashes() -> None:
    """Static arguments of one type with the same hash are taken to be equal."""
    _key_statics_by(lambda x: (type(x), hash(x)))


@fault(WRONG_VALUE, "jit/cache/cache_belongs_to_the_function_and_not_the_wrapper")
def jit_cache_belongs_to_the_wrapper() -> None:
    """Each `jit(f)` has a cache of its own, so wrapping f again traces it again."""

    @replaces("jax.jit")
    def _(jit: Function, f: Function, **options: Any) -> Any:
        jit(f, **options)
        return jit(functools.wraps(f)(lambda *args, **kwargs: f(*args, **kwargs)), **options)


@fault(MISSING_ERROR, "tracers/constants/float_of_a_constant_made_under_jit[array]")
def jit_evaluates_constants_eagerly() -> None:
    """Only what depends on an argument is staged, so Python can branch on the rest."""

    @replaces("jax.jit")
    def _(jit: Function, f: Function, **options: Any) -> Any:
        jit(f, **options)
        return jit(jax.ensure_compile_time_eval()(f), **options)


@fault(MISSING_ERROR, "jit/errors/static_name_not_in_the_signature")
def jit_checks_its_options_late() -> None:
    """Bad static arguments are reported at the first call, not where the function is wrapped."""

    @replaces("jax.jit")
    def _(jit: Function, f: Function, **options: Any) -> Any:
        return functools.wraps(f)(lambda *args, **kwargs: jit(f, **options)(*args, **kwargs))


@fault(WRONG_VALUE, "trees/errors/string_keys")
def dict_leaves_in_insertion_order() -> None:
    """A dict's leaves come in the order of insertion, not of the sorted keys."""

    @replaces("jax.tree.leaves", "jax.tree_util.tree_leaves")
    def _(leaves: Function, tree: Any, *args: Any, **options: Any) -> Any:
        return leaves(list(tree.values()) if type(tree) is dict else tree, *args, **options)


@fault(MISSING_ERROR, "trees/errors/dicts_with_different_keys")
def tree_map_ignores_dict_keys() -> None:
    """Two dicts of one size count as the same structure."""

    @replaces("jax.tree.map", "jax.tree_util.tree_map")
    def _(tree_map: Function, f: Function, first: Any, *rest: Any, **options: Any) -> Any:
        def rekeyed(other: Any) -> Any:
            if not (type(first) is type(other) is dict and len(first) == len(other)):
                return other
            return {
                mine: other[its] for mine, its in zip(sorted(first), sorted(other), strict=True)
            }

        return tree_map(f, first, *map(rekeyed, rest), **options)
