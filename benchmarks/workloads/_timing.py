"""How a workload is timed, on the reference and on JAX alike. Each prints `name microseconds`.

The variables are for benchmarks/compare and tools/gpu/visit.py.
"""

import os
import statistics
import time
from collections.abc import Callable
from typing import Any

import jax
import jax.numpy as jnp

# What follows the name: "time", "checksum", or "time checksum" for that of the last timed call.
PRINTED = os.environ.get("WORKLOAD_PRINTS", "time").split()
SCALE = float(os.environ.get("WORKLOAD_SCALE", 1))
SECONDS = float(os.environ.get("WORKLOAD_SECONDS", 0.1))
DEVICES = int(os.environ.get("WORKLOAD_DEVICES", 2))
SAMPLES = 5


def sized(size: int) -> int:
    return int(size * SCALE)


def checksum(result: Any) -> float:
    return sum(float(jnp.abs(leaf).mean()) for leaf in jax.tree.leaves(result))


def measure(name: str, f: Callable[..., Any], *args: Any) -> None:
    wait: Callable[[Any], Any] = jax.block_until_ready
    result = wait(f(*args))
    samples = []
    for _ in range(SAMPLES if "time" in PRINTED else 0):
        calls, start = 0, time.perf_counter()
        while not calls or time.perf_counter() - start < SECONDS:
            del result
            result = wait(f(*args))
            calls += 1
        samples.append((time.perf_counter() - start) / calls)
    figures = [statistics.median(samples) * 1e6] if samples else []
    print(name, *figures, *[checksum(result)] if "checksum" in PRINTED else [])
