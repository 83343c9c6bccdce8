"""A driver of scalars with no client. Its arguments are `NAME=PYTHON`: what to do in that call."""

import json
import os
import sys
import time  # noqa: F401 (for the scripts)

requests, replies = open(3), open(4, "w", buffering=1)
scripts = dict(argument.split("=", 1) for argument in sys.argv[1:])
values = []


def say(message):
    print(message if isinstance(message, str) else json.dumps(message), file=replies)


def array(value):
    values.append(value)
    return {"array": len(values) - 1}


NAMES = {
    "array": lambda dtype, shape, data: array(data[0]),
    "read": lambda a: [values[a["array"]]],
    "shape": lambda a: [],
    "dtype": lambda a: "float32",
    "sin": lambda x: x,
    "negative": lambda x: array(-values[x["array"]]),
    "jit": lambda f: {"function": 0},
}
hello = {"type": "hello", "protocol": 1, "name": "scripted", "version": "1"}
hello |= {"asks": ["flatten", "conveniences"]}
hello |= {"names": {name: f.__code__.co_argcount for name, f in NAMES.items()}}

for request in map(json.loads, requests):
    name = request.get("name", request["type"])
    if name in scripts:
        exec(scripts[name], {**globals(), "os": os})
    elif name == "hello":
        say(hello)
    else:
        say(
            {
                "type": "return",
                "value": NAMES.get(name, lambda: None)(*request.get("arguments", [])),
            }
        )
