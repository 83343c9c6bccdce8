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
# The gradient of the sum, whose cotangent is one number that is broadcast.
GRAD = "grad"
# A jit around all the rest, so that a compiler sees the derivative too.
JIT_OUTSIDE = "jit_outside"
# A batch of one at the front, which a rule may take for an axis to squeeze or to stretch.
SINGLE = "single"


class Choice(NamedTuple):
    sample: str
    # The operands that vmap maps. "x/y" maps x outside and y inside.
    mapped: str = NONE
    position: str = NONE
    mode: str = NONE
    perturbed: str = NONE
    # Whether the derivative is outside the map.
    order: str = NONE
    container: str = NONE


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
    modes = FIRST_ORDER + SECOND_ORDER * (sample.has_second_order and not sample.is_large)
    is_empty = any(0 in operand.shape for operand in sample.operands.values())
    avoids_pmap = is_empty or not sample.runs_under_pmap
    return {
        "mapped": _mappings(sample),
        "position": [*POSITIONS[:-1][: rank + 1], *POSITIONS[-1:] * (len(sample.operands) > 1)],
        "mode": modes if has_derivative else [],
        "perturbed": _subsets(inexact) if has_derivative else [],
        "order": ["map_outside", "map_inside"] if has_derivative else [],
        "container": CONTAINERS[:-1] if avoids_pmap else CONTAINERS,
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


def _simplest(name: str, sample: Sample, options: Mapping[str, Sequence[str]]) -> Iterator[Choice]:
    """One transform at most, of all the operands at once."""
    yield Choice(name)
    for position in [*options["position"], SINGLE]:
        yield Choice(name, mapped="".join(sample.operands), position=position)
    for mode in options["mode"][:2]:
        yield Choice(name, mode=mode, perturbed=options["perturbed"][-1])


def _compiled(name: str, sample: Sample) -> Iterator[Choice]:
    yield Choice(name, container=JIT_OUTSIDE)
    if (subsets := _options(sample)["perturbed"]) and sample.is_real:
        yield Choice(name, mode=GRAD, perturbed=subsets[-1], container=JIT_OUTSIDE)


def _crossed(row: Row) -> Iterator[Choice]:
    """Maps and derivatives come alone first, so that a library with just one can run those."""
    options = {name: _options(sample) for name, sample in row.samples.items()}
    covered: set[Pair] = set()
    for name, sample in row.samples.items():
        for choice in _simplest(name, sample, options[name]):
            covered |= pairs_in(choice)
            yield choice
    mapping, derivative = ("mapped", "position"), ("mode", "perturbed")
    yield from _cover(options, mapping, covered)
    yield from _cover(options, derivative, covered)
    both = (*mapping, *derivative, "order")
    yield from _cover(options, (*both, "container"), covered, "container")
    yield from _cover(options, both, covered)
    # A rule often goes wrong only for the one operand that is stretched, or that it treats last.
    for name, own in options.items():
        for mode, operands in itertools.product(own["mode"][:2], own["perturbed"]):
            if len(operands) == 1:
                yield Choice(name, mode=mode, perturbed=operands)
        if own["mode"] and row.samples[name].is_real:
            yield Choice(name, mode=GRAD, perturbed=own["perturbed"][-1])


def choices_of(row: Row) -> Iterator[Choice]:
    if not row.is_for_compilers:
        yield from _crossed(row)
    for name, sample in row.samples.items():
        yield from _compiled(name, sample)
