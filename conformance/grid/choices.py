"""Chooses the cases of a row, so that each pair of choices is in at least one."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from grid.samples import Row, Sample

NONE = ""
FIRST_ORDER = ("jvp", "vjp", "transpose")
SECOND_ORDER = ("jvp_of_jvp", "jvp_of_vjp", "vjp_of_jvp", "vjp_of_vjp")
CONTAINERS = ("jit", "cond", "scan", "pmap")
# Where the mapped operands have their batch: at that axis, or as near as their rank allows.
# With "crossed", they take turns at the last axis and the first.
POSITIONS = ("0", "1", "2", "3", "crossed")


class Choice(NamedTuple):
    sample: str
    # The operands that vmap maps. "x/y" maps x outside and y inside.
    mapped: str
    position: str
    mode: str
    perturbed: str
    # Whether the derivative is outside the map.
    order: str
    container: str


Pair = tuple[tuple[int, str], tuple[int, str]]


def _subsets(names: Sequence[str]) -> list[str]:
    sizes = range(1, len(names) + 1)
    return ["".join(each) for size in sizes for each in itertools.combinations(names, size)]


def _mappings(sample: Sample) -> list[str]:
    first, *rest = sample.operands
    others = "".join(rest) or first
    return list(
        dict.fromkeys([*_subsets([first, *rest]), f"{first}/{others}", f"{others}/{first}"])
    )


def _options(sample: Sample) -> dict[str, Sequence[str]]:
    """What each field of a Choice may be, if it is not NONE."""
    inexact = [name for name, operand in sample.operands.items() if operand.has_derivative]
    rank = max(len(operand.shape) for operand in sample.operands.values())
    has_derivative = bool(inexact) and sample.result != "exact"
    # A long sum of squares is too far from exact to be compared.
    modes = FIRST_ORDER if sample.is_large else FIRST_ORDER + SECOND_ORDER
    # XLA crashes on some programs with an empty array on several devices. JAX makes such arrays
    # itself in the second derivatives of these functions.
    is_empty = any(0 in operand.shape for operand in sample.operands.values()) or any(
        name in sample.expression for name in ("prod(", "cummax(", "cummin(", "det(")
    )
    return {
        "mapped": _mappings(sample),
        "position": [*POSITIONS[: rank + 1], *POSITIONS[-1:] * (len(sample.operands) > 1)],
        "mode": modes if has_derivative else [],
        "perturbed": _subsets(inexact) if has_derivative else [],
        "order": ["map_outside", "map_inside"] if has_derivative else [],
        "container": CONTAINERS[:-1] if is_empty else CONTAINERS,
    }


def pairs_in(values: Sequence[str]) -> set[Pair]:
    return set(itertools.combinations([each for each in enumerate(values) if each[1]], 2))


def _cover(
    options: Mapping[str, Mapping[str, Sequence[str]]],
    fields: Sequence[str],
    covered: set[Pair],
    needed: str = "",
) -> Iterator[Choice]:
    """Cases that set only `fields`, until all their pairs, or all with `needed`, are covered."""
    places = [Choice._fields.index(field) for field in fields]
    # The samples take turns, so that the pairs that need no particular one are spread over all.
    seeds = [
        [
            {0: name} | dict(pair)
            for one, other in itertools.combinations([0, *places], 2)
            if needed in ("", Choice._fields[other])
            for pair in itertools.product(
                [(one, value) for value in ([name] if one == 0 else own[Choice._fields[one]])],
                [(other, value) for value in own[Choice._fields[other]]],
            )
        ]
        for name, own in options.items()
    ]
    for seed in itertools.chain.from_iterable(itertools.zip_longest(*seeds)):
        if seed is None:
            continue
        values = [seed.get(place, NONE) for place in range(len(Choice._fields))]
        if tuple(sorted(seed.items())[-2:]) in covered:
            continue
        for place in places:
            free = () if values[place] else options[values[0]][Choice._fields[place]]
            # Ties go to each value in turn.
            turn = len(covered) % max(len(free), 1)
            values[place] = max(
                [*free[turn:], *free[:turn]],
                key=lambda value: len(
                    pairs_in([*values[:place], value, *values[place + 1 :]]) - covered
                ),
                default=values[place],
            )
        covered |= pairs_in(values)
        yield Choice(*values)


def choices_of(row: Row) -> Iterator[Choice]:
    """Maps and derivatives come alone first, so that a library with just one can run those."""
    options = {name: _options(sample) for name, sample in row.samples.items()}
    covered: set[Pair] = set()
    for name in row.samples:
        yield Choice(name, *[NONE] * 6)
    mapping, derivative = ("mapped", "position"), ("mode", "perturbed")
    yield from _cover(options, mapping, covered)
    yield from _cover(options, derivative, covered)
    both = (*mapping, *derivative, "order")
    yield from _cover(options, (*both, "container"), covered, "container")
    yield from _cover(options, both, covered)
