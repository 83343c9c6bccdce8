"""The handshake, in which a driver says what it has and what it asks the runner for."""

import dataclasses
import difflib
import json
from collections.abc import Collection

from tracespec._adapter.channel import Json
from tracespec._driver.names import NAMES, REQUIRED
from tracespec._driver.process import DriverFault, Process, parse
from tracespec.adapter import dtypes
from tracespec.adapter._serving import CONVENTIONS

PROTOCOL = 1
PREPARATION_SECONDS = 30 * 60
FLATTEN, NUMBERS, CONVENIENCES = "flatten", "numbers", "conveniences"
FEATURES = ("custom_jvp3", "custom_jvp_classic", "x64")


@dataclasses.dataclass(frozen=True)
class Offer:
    names: dict[str, int]  # With the number of parameters that each takes.
    asks: frozenset[str]
    declaration: Json  # The fields that an adapter's handshake has too.

    @property
    def flattens(self) -> bool:
        return FLATTEN in self.asks

    @property
    def wants_arrays(self) -> bool:
        return self.flattens or NUMBERS in self.asks


def shake_hands(process: Process, seconds: float, conveniences: Collection[str]) -> Offer:
    process.allow(seconds)
    process.send(json.dumps({"type": "hello", "protocol": PROTOCOL}))
    hello = parse(process.receive())
    if hello["type"] == "preparing":
        process.allow(PREPARATION_SECONDS)
        process.echoes = True  # Whoever waits should see what for.
        hello = parse(process.receive())
        process.echoes = False
    if hello["type"] != "hello":
        raise DriverFault(f"answered hello with {hello['type']!r}")
    if hello.get("protocol") != PROTOCOL:
        raise DriverFault(f"speaks protocol {hello.get('protocol')}, and this tracespec {PROTOCOL}")
    names = _names(hello)
    asks = _chosen(hello, "asks", [FLATTEN, NUMBERS, CONVENIENCES, *conveniences])
    return Offer(names, frozenset(asks), _declaration(hello))


def _declaration(hello: Json) -> Json:
    for field in ("name", "version"):
        if not isinstance(hello.get(field), str):
            raise DriverFault(f'has no string as the "{field}" of its hello')
    if type(devices := hello.get("devices", 1)) is not int or not 0 < devices < 2**31:
        raise DriverFault('has no positive integer as the "devices" of its hello')
    return {field: hello[field] for field in ("name", "version", "devices") if field in hello} | {
        "platform": str(hello.get("platform") or "through a driver"),
        "features": _chosen(hello, "features", FEATURES),
        "dtypes": _chosen(hello, "dtypes", dtypes.NAMES),
        "conventions": _chosen(hello, "conventions", CONVENTIONS),
    }


def _names(hello: Json) -> dict[str, int]:
    names = hello.get("names")
    if not isinstance(names, dict):
        hint = "; if it is an adapter, start it with --adapter" if names is None else ""
        raise DriverFault(f'has no object as the "names" of its hello{hint}')
    for name, count in names.items():
        _require_known(name, NAMES, "names")
        entry = NAMES[name]
        if type(count) is not int or not entry.least_parameters <= count <= len(entry.parameters):
            listed = ", ".join(entry.signature.parameters)
            raise DriverFault(
                f"offers {name} with {count!r} parameters, "
                f"but {name}({listed}) has {len(entry.parameters)}, "
                f"and needs the first {entry.least_parameters}"
            )
    if missing := [name for name in REQUIRED if name not in names]:
        raise DriverFault(f"lacks {', '.join(missing)}, which every driver needs")
    return names


def _chosen(hello: Json, field: str, known: Collection[str]) -> list[str]:
    chosen = hello.get(field, [])
    if not isinstance(chosen, list) or not all(isinstance(each, str) for each in chosen):
        raise DriverFault(f'has no list of strings as the "{field}" of its hello')
    for each in chosen:
        _require_known(each, known, field)
    return chosen


def _require_known(word: str, known: Collection[str], field: str) -> None:
    if word not in known:
        bare = word.removeprefix("jax.").removeprefix("numpy.")
        hint = "".join(f"; did you mean {x!r}?" for x in difflib.get_close_matches(bare, known, 1))
        raise DriverFault(f'has the unknown {word!r} among its "{field}"{hint}')
