"""Runs cases on JAX with the fault that the command line names."""

import sys
from typing import Any

from tracespec._adapter import cases, channel
from tracespec._adapter.channel import Json
from tracespec._on_jax import adapter

from faults import patching
from faults.catalog import CONTROL, FAULTS


def load(request: Json, names: dict[str, Any]) -> dict[str, object]:
    if any(need.partition(".")[0] == "quax" for need in request["needs"]):
        patching.patch_fresh_quax()
    return cases.from_tree(request, names)


def main() -> None:
    names = [CONTROL, *FAULTS]
    if len(sys.argv) != 2 or sys.argv[1] not in names:
        sys.exit("error: name one fault of:\n  " + "\n  ".join(names))
    name = sys.argv[1]
    if name != CONTROL:
        FAULTS[name].install()
    hello = {**adapter.hello(), "name": f"fault-{name}"}
    channel.serve(hello, lambda request: adapter.run(request, load))


if __name__ == "__main__":
    main()
