"""Puts a wrapper in the place of one of JAX's functions."""

import functools
import importlib
import pkgutil
from collections.abc import Callable
from typing import Any

type Function = Callable[..., Any]

_quax_patches: list[Callable[[], object]] = []


def _around(real: Function, wrapper: Function) -> Function:
    return functools.wraps(real)(lambda *args, **kwargs: wrapper(real, *args, **kwargs))


def replaces(*paths: str) -> Callable[[Function], None]:
    """Replaces the functions or methods at `paths`. The wrapper gets the real one first."""

    def replace(wrapper: Function) -> None:
        for path in paths:
            owner_path, _, name = path.rpartition(".")
            owner = pkgutil.resolve_name(owner_path)
            setattr(owner, name, _around(getattr(owner, name), wrapper))

    return replace


def replaces_calls_of(path: str) -> Callable[[Function], None]:
    """For a transform: `wrapper(transform, f, options, *args, **kwargs)` handles each call.

    The real `transform` is also applied at once, so that bad options are not reported late.
    """

    def replace(wrapper: Function) -> None:
        @replaces(path)
        def _(real: Function, f: Function, *positional: Any, **options: Any) -> Function:
            real(f, *positional, **options)
            options |= dict(zip(_POSITIONAL_OPTIONS[path], positional, strict=False))
            return _around(f, lambda f, *args, **kwargs: wrapper(real, f, options, *args, **kwargs))

    return replace


_POSITIONAL_OPTIONS = {
    "jax.grad": ["argnums", "has_aux", "holomorphic", "allow_int"],
    "jax.pmap": ["axis_name"],
    "jax.vmap": ["in_axes", "out_axes", "axis_name", "axis_size"],
}


def replaces_transpose(primitive: object) -> Callable[[Function], None]:
    """Replaces the transpose rule of `primitive`, in whichever of JAX's tables have one."""
    ad = importlib.import_module("jax._src.interpreters.ad")

    def replace(wrapper: Function) -> None:
        for table in ad.primitive_transposes, ad.fancy_transposes:
            if primitive in table:
                table[primitive] = _around(table[primitive], wrapper)

    return replace


def replaces_in_quax(path: str) -> Callable[[Function], None]:
    """Like `replaces`, but put off, since each case imports Quax afresh."""
    return lambda wrapper: _quax_patches.append(lambda: replaces(path)(wrapper))


def patch_fresh_quax() -> None:
    for patch in _quax_patches:
        patch()
