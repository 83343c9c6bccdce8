"""The adapter for a driver. `tracespec --driver COMMAND` starts it."""

import argparse
import functools
import sys
from typing import Any

import numpy as np

from tracespec._adapter import cases, channel
from tracespec._adapter.channel import Json
from tracespec._api import dtypes, nodes
from tracespec._driver import calls, errors, host, library, members, offer, state
from tracespec._driver.conversation import Conversation
from tracespec._driver.handles import ArrayProxy, Proxy
from tracespec._driver.process import DriverFault, Process
from tracespec._driver.subject import Subject
from tracespec._driver.wire import Wire
from tracespec._refusals import UNREPORTED, Unsupported
from tracespec.adapter import _members, _modules, lack
from tracespec.adapter._library import Arrays


def has_weak_types() -> bool:
    return "weak_type" in state.offer.names and not state.offer.wants_arrays


def describe(value: Any) -> Json:
    if value is None or isinstance(value, str):
        return value
    if type(value) is dict:
        keys = sorted(value)
        items = [describe(value[key]) for key in keys]
        return {"node": "dict", "keys": list(map(str, keys)), "items": items}
    if type(value) in (tuple, list):
        return {"node": type(value).__name__, "items": list(map(describe, value))}
    if isinstance(value, ArrayProxy):
        try:
            array, is_weak = host.read(value), has_weak_types() and host.is_weak(value)
        except Exception as error:  # A library may compute only when its result is read.
            raise cases.UndescribableError(f"the result can't be read: {error}") from None
    elif isinstance(value, (*host.NUMBERS, np.ndarray, np.generic)):
        array = np.asarray(value, host.BY_NAME[host.dtype_name(np.asarray(value).dtype)])
        is_weak = has_weak_types() and type(value) in (int, float, complex)
    elif isinstance(value, Proxy):
        lack("a type, a function or an object as a case's result")
    elif (parts := nodes.flatten(value)) is not None:
        return {"node": type(value).__name__, "items": list(map(describe, parts[1]))}
    else:
        raise cases.UndescribableError(f"the case returned a {type(value).__name__}, no array")
    elements = [] if array.dtype == dtypes.float0 else array.ravel().tolist()
    return {
        "dtype": dtypes.name_of(array.dtype),
        "shape": array.shape,
        "weak": is_weak,
        "data": list(map(channel.element, elements)),
    }


_load = _members.loader(Arrays(ArrayProxy, None, {}, {}, None, host.read, lambda _: None))


def load(request: Json, names: dict[str, Any]) -> dict[str, object]:
    with errors.own_errors_as_lacks():
        return _load(request, names)


def outcome_of(request: Json, conversation: Conversation) -> Json:
    begin = {"type": "begin", "case": request["id"], "config": request["config"]}
    try:
        conversation.request("the case's begin", begin)
        outcome = cases.run_case(request, describe, load, errors.own_errors_as_lacks)
    except Unsupported as refusal:
        outcome = {"unsupported": str(refusal)}
    conversation.request("the case's end", {"type": "end"})
    # A case or a library that has caught a refusal has not run as it should.
    return {"unsupported": str(next(iter(UNREPORTED)))} if UNREPORTED else outcome


def run(process: Process, options: argparse.Namespace, request: Json) -> Json:
    process.allow(options.timeout)
    process.output = b""
    conversation = Conversation(process, Wire(host.to_array), options.trace_calls)
    state.run = state.Run(conversation, Subject.of(request), request["config"]["jax_enable_x64"])
    UNREPORTED.clear()
    try:
        reply = outcome_of(request, conversation)
    except DriverFault:
        reply = {"unsupported": "a recursion this deep", "restart": True}
    except (Exception, Unsupported) as error:
        conversation.blame(f"failed: {error}", "the case's begin or end")
    if conversation.fault:
        reply = {"crash": conversation.fault, "restart": True}
    return reply | ({"log": "".join(conversation.log)} if conversation.log else {})


def hello(process: Process, seconds: float) -> Json:
    try:
        state.offer = offer.shake_hands(process, seconds, calls.BUILT)
    except DriverFault as fault:
        return {"failure": f"the driver {fault}{process.last_words()}"}
    names = library.names()
    _modules.install(names)
    api = ["numpy", *sorted(names.keys() - {"jax.Array"}), *members.install()]
    return {**state.offer.declaration, "api": api, "weak_types": has_weak_types()}


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("--command", required=True)
    parser.add_argument("--timeout", type=float, required=True)
    parser.add_argument("--handshake-timeout", type=float, required=True)
    parser.add_argument("--trace-calls", action="store_true")
    options = parser.parse_args()
    sys.setrecursionlimit(5000)  # Each of a case's nested calls takes a dozen frames here.
    channel.announce_preparation()  # The driver's own time limits are kept here.
    process = Process(options.command)
    try:
        greeting = hello(process, options.handshake_timeout)
        channel.serve(greeting, functools.partial(run, process, options))
    finally:
        process.close()


if __name__ == "__main__":
    main()
