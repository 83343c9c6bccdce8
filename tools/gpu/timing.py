"""Compares two runs of the workloads."""

import math
import re
import statistics
from dataclasses import dataclass


@dataclass
class Timing:
    microseconds: float
    checksum: float  # Of the result of the last call that was timed.


def timings_in(log: str) -> dict[str, Timing]:
    rows = re.findall(r"^(\w+) ([\d.]+) (\S+)$", log, re.MULTILINE)
    return {name: Timing(float(time), float(checksum)) for name, time, checksum in rows}


def compare(
    ours: dict[str, Timing], theirs: dict[str, Timing], tolerance: float
) -> tuple[list[str], list[str]]:
    """The lines of a table, and the names of the rows whose results differ."""
    lines = [f"{'':20}{'tracespec, us':>16}{'JAX, us':>16}{'ratio':>9}"]
    ratios, wrong = [], []
    for name in (name for name in ours if name in theirs):
        left, right = ours[name], theirs[name]
        line = f"{name:20}{left.microseconds:16,.1f}{right.microseconds:16,.1f}"
        if math.isclose(left.checksum, right.checksum, rel_tol=tolerance):
            ratios.append(right.microseconds / left.microseconds)
            lines.append(f"{line}{ratios[-1]:8.2f}x")
        else:
            wrong.append(name)
            lines.append(f"{line}  gives {left.checksum}, and JAX {right.checksum}")
    if ratios:
        lines.append(
            f"{f'geometric mean of {len(ratios)}':52}{statistics.geometric_mean(ratios):8.2f}x"
        )
    return lines, wrong
