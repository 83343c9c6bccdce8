"""Runs one bug's program in its library's Python, and prints `got` and `expected` as JSON."""

import json
import runpy
import sys
from typing import Any


def numbers(value: Any) -> Any:
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, list | tuple):
        return list(map(numbers, value))
    # So few digits that a difference in them is no rounding.
    return float(f"{value:.3g}") + 0.0


if __name__ == "__main__":
    names = runpy.run_path(sys.argv[1])
    print(json.dumps({name: str(numbers(names[name])) for name in ("got", "expected")}))
