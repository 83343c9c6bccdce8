"""Reads the runner's requests, and writes the replies."""

import json
import math
import os
import sys
from collections.abc import Callable
from typing import Any, BinaryIO

Json = Any

PROTOCOL = 1
REQUESTS_FD = 3
REPLIES_FD = 4
LINE_LIMIT = 64 << 20

_FIELDS_OF_A_RUN = {
    "id": str, "path": str, "source": str, "case": str, "call": str, "labels": dict, "config": dict
}  # fmt: skip


class BadRequestError(Exception):
    """A line is no request."""


def _parse(line: bytes) -> Json:
    if len(line) > LINE_LIMIT:
        raise ValueError(f"it has over {LINE_LIMIT >> 20} MiB")
    request = json.loads(line)
    if not isinstance(request, dict) or request.get("type") not in ("hello", "run"):
        raise ValueError("its type is neither hello nor run")
    for name, kind in _FIELDS_OF_A_RUN.items() if request["type"] == "run" else ():
        if not isinstance(request.get(name), kind):
            raise ValueError(f'"{name}" is missing, or is no {kind.__name__}')
    return request


def serve_on(
    requests: BinaryIO, replies: BinaryIO, hello: Json, run: Callable[[Json], Json]
) -> None:
    """`hello` has the fields of the handshake, and `run` gives the outcome for a request."""
    for number, line in enumerate(iter(lambda: requests.readline(LINE_LIMIT + 1), b""), 1):
        if line.isspace():
            continue
        try:
            request = _parse(line)
        except (ValueError, RecursionError) as error:
            raise BadRequestError(f"line {number} is no request: {error}") from None
        if request["type"] == "hello":
            reply = {"type": "hello", "protocol": PROTOCOL, **hello}
        else:
            reply = {"type": "result", "id": request["id"], **run(request)}
        text = json.dumps(reply, allow_nan=False, ensure_ascii=False, separators=(",", ":"))
        replies.write(f"{text}\n".encode(errors="replace"))
        replies.flush()


def serve(hello: Json, run: Callable[[Json], Json]) -> None:
    """The same on the descriptors that the runner gives an adapter."""
    try:
        requests, replies = open(REQUESTS_FD, "rb"), open(REPLIES_FD, "wb")
    except OSError:
        sys.exit("error: this is an adapter; start it with: tracespec check --adapter 'COMMAND'")
    with requests, replies:
        serve_on(requests, replies, hello, run)


def announce_preparation() -> None:
    """Asks the runner to wait long for the handshake, and to show what is printed meanwhile."""
    os.write(REPLIES_FD, b'{"type": "preparing"}\n')


def element(x: complex) -> Json:
    """One element of an array's `data`. JSON has no NaN or infinity, so those are strings."""
    if isinstance(x, complex):
        return [element(x.real), element(x.imag)]
    return x if math.isfinite(x) else str(x)
