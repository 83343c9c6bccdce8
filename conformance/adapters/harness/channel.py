"""Reads the runner's requests, and writes the replies."""

import json
import math
from collections.abc import Callable
from typing import Any

type Json = Any

PROTOCOL = 1
REQUESTS_FD = 3
REPLIES_FD = 4


def serve(hello: Json, run: Callable[[Json], Json]) -> None:
    """`hello` has the fields of the handshake, and `run` gives the outcome for a request."""
    with open(REQUESTS_FD, encoding="utf-8") as requests, open(REPLIES_FD, "w") as replies:
        for request in map(json.loads, requests):
            if request["type"] == "hello":
                reply = {"type": "hello", "protocol": PROTOCOL, **hello}
            else:
                reply = {"type": "result", "id": request["id"], **run(request)}
            print(json.dumps(reply, allow_nan=False), file=replies, flush=True)


def element(x: complex) -> Json:
    """One element of an array's `data`. JSON has no NaN or infinity, so those are strings."""
    if isinstance(x, complex):
        return [element(x.real), element(x.imag)]
    return x if math.isfinite(x) else str(x)
