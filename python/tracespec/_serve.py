"""The reference as an adapter: `tracespec serve`, and the workers of `tracespec check`."""

import gc
import os
import stat
import sys
import traceback

import numpy as np

from tracespec import bind_jax, jax
from tracespec._adapter import cases, channel
from tracespec._adapter.channel import Json
from tracespec._api import _reference, dtypes, errors, flags, nodes
from tracespec._refusals import UNREPORTED

HELLO = {
    "name": "reference",
    "version": "",
    "features": ["custom_jvp3", "custom_jvp_classic", "custom_vjp3", "x64"],
}


def describe(value: object) -> Json:
    if value is None or isinstance(value, str):
        return value
    if type(value) is dict:
        keys = jax.tree.unflatten(jax.tree.structure(dict.fromkeys(value)), [])  # In their order.
        return {
            "node": "dict",
            "keys": list(map(str, keys)),
            "items": [describe(value[k]) for k in keys],
        }
    if type(value) is tuple or type(value) is list:
        return {"node": type(value).__name__, "items": list(map(describe, value))}
    if (parts := nodes.flatten(value)) is not None:
        return {"node": type(value).__name__, "items": list(map(describe, parts[1]))}
    return _describe_array(value)


def _describe_array(leaf: object) -> Json:
    if isinstance(leaf, jax.core.Tracer):
        raise cases.UndescribableError("the case returned a tracer")
    try:
        array = _reference.array_of(leaf)
        host = np.asarray(array) if isinstance(array, jax.Array) else None
    except (TypeError, OverflowError):
        host = None
    if host is None:
        raise cases.UndescribableError(f"the case returned {leaf!r}, which is no array")
    elements = [] if host.dtype == dtypes.float0 else host.ravel().tolist()
    return {
        "dtype": dtypes.name_of(host.dtype),
        "shape": host.shape,
        "weak": array.weak_type,
        "data": list(map(channel.element, elements)),
    }


def run(request: Json) -> Json:
    outcome = _outcome_of(request)
    # A fault spoils all later work on a GPU. The runner fails this case, and starts a new worker.
    try:
        _reference.block_until_ready(None)
    except RuntimeError as fault:
        print(f"error: {fault}", file=sys.stderr, flush=True)
        os._exit(1)
    return outcome


def _outcome_of(request: Json) -> Json:
    edition = {flags.EDITION: request["edition"]} if "edition" in request else {}
    flags.reset(
        request["config"] | edition | {"jax_disable_jit": request.get("disable_jit", False)}
    )
    _reference.set_mesh(None)
    _reference.forget_rules()
    UNREPORTED.clear()
    try:
        outcome = cases.run_case(request, describe, cases.from_source)
    except (errors.InternalError, SystemExit):
        return {"crash": traceback.format_exc()}
    # Whatever a case did after catching a refusal, it has not run as it would on JAX.
    return {"unsupported": str(next(iter(UNREPORTED)))} if UNREPORTED else outcome


def _is_pipe(descriptor: int) -> bool:
    try:
        return stat.S_ISFIFO(os.fstat(descriptor).st_mode)
    except OSError:
        return False


def main(backend: str) -> None:
    ends = [channel.REQUESTS_FD, channel.REPLIES_FD]
    requests, replies = map(os.dup, ends if all(map(_is_pipe, ends)) else [0, 1])
    os.dup2(2, 1)  # What a case prints is no reply.
    bind_jax()
    gc.freeze()  # So that no collection goes through the libraries' objects.
    try:
        _reference.choose_backend(backend)
        channel.serve_on(open(requests, "rb"), open(replies, "wb"), HELLO, run)
    except (ValueError, channel.BadRequestError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)


if __name__ == "__main__":
    main(*sys.argv[1:])
