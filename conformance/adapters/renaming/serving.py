"""Speaks the protocol for a library."""

import contextlib
from collections.abc import Iterator
from functools import partial
from typing import Any

from tracespec._adapter import cases, channel
from tracespec._adapter.channel import Json

from renaming import blame, members, modules
from renaming.isolation import in_a_child_process
from renaming.library import Library
from renaming.values import describe


def serve(library: Library) -> None:
    modules.install(library.names)
    load_renamed = members.loader(library)

    @contextlib.contextmanager
    def running() -> Iterator[None]:
        with blame.own_errors_as_lacks(), library.around_case_code():
            yield

    def load(request: Json, names: dict[str, Any]) -> dict[str, object]:
        with running():
            return load_renamed(request, names)

    def run(request: Json) -> Json:
        library.dtypes.x64 = request["config"]["jax_enable_x64"]
        return cases.run_case(request, partial(describe, library), load, running)

    hello = {
        "name": library.name,
        "version": library.version,
        "features": library.features,
        "api": modules.api(library.names),
        "weak_types": False,
    }
    channel.serve(hello, partial(in_a_child_process, run))
