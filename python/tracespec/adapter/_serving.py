"""Speaks the protocol for a library."""

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from tracespec._adapter import cases, channel
from tracespec._adapter.channel import Json
from tracespec.adapter import _blame, _members, _modules
from tracespec.adapter._isolation import in_a_child_process
from tracespec.adapter._library import Arrays, Function
from tracespec.adapter._values import describe
from tracespec.adapter.dtypes import Dtypes

CONVENTIONS = ("conjugated_gradients", "no_exception_classes", "no_tuples")


def serve(
    name: str,
    version: str,
    names: Mapping[str, object],
    *,
    features: Sequence[str] = (),
    set_flags: Callable[[Mapping[str, Any]], object] = lambda _: None,
    devices: int | None = None,
    dtypes: Sequence[str] | Dtypes = (),
    conventions: Sequence[str] = (),
    array_type: type[Any] | tuple[type[Any], ...] = (),
    to_numpy: Callable[[Any], Any] = np.asarray,
    attributes: Mapping[str, Function] | None = None,
    methods: Mapping[str, Function] | None = None,
    subscript: Function | None = None,
    registered_children: Callable[[Any], list[Any] | None] = lambda _: None,
    around_case_code: Callable[[], contextlib.AbstractContextManager[Any]] = contextlib.nullcontext,
    own_code: Sequence[str | os.PathLike[str]] = (),
    fork: bool = True,
) -> None:
    """Answers the runner's requests until there are no more.

    `names` has JAX's dotted names, each with what stands for it; a module stands for all its public
    names. docs/adapters.md describes the other arguments.
    """
    if unknown := sorted({*conventions} - {*CONVENTIONS}):
        raise ValueError(f"there is no convention {unknown[0]!r}; there are {CONVENTIONS}")
    table = dtypes if isinstance(dtypes, Dtypes) else None
    arrays = Arrays(
        array_type, table, attributes or {}, methods or {}, subscript, to_numpy, registered_children
    )
    if arrays.renames_members and array_type == ():
        raise ValueError("attributes, methods and subscript need array_type")
    _blame.OWN_CODE.extend(map(Path, own_code))
    renames = _modules.expanded(names)
    _modules.install(renames)
    load_renamed = _members.loader(arrays)

    @contextlib.contextmanager
    def running() -> Iterator[None]:
        with _blame.own_errors_as_lacks(), around_case_code():
            yield

    def load(request: Json, variables: dict[str, Any]) -> dict[str, object]:
        with running():
            return load_renamed(request, variables)

    def run(request: Json) -> Json:
        set_flags(request["config"])
        x64 = request["config"]["jax_enable_x64"]
        if table:
            table.x64 = x64
        return cases.run_case(request, partial(describe, arrays, x64), load, running)

    members = _members.names_of(arrays)
    hello = {
        "name": name,
        "version": version,
        "features": list(features),
        # The class would stand for all its members.
        "api": ["numpy", *sorted(renames.keys() - ({"jax.Array"} if members else set())), *members],
        "weak_types": False,
        "dtypes": [] if isinstance(dtypes, Dtypes) else list(dtypes),
        "conventions": list(conventions),
    } | ({"devices": devices} if devices is not None else {})
    channel.serve(hello, partial(in_a_child_process, run) if fork else run)
