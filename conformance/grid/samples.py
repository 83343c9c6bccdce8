"""The words in which the table describes an operation."""

from dataclasses import dataclass, field, replace
from typing import Literal

Shape = tuple[int, ...]
Result = Literal["floats", "complexes", "exact"]


@dataclass(frozen=True)
class Operand:
    """`maker` is a function of `makers.py`, which takes a shape, a seed and then `options`."""

    maker: str
    shape: Shape
    options: tuple[int, ...] = ()

    @property
    def has_derivative(self) -> bool:
        return self.maker in ("floats", "positives", "halves", "complexes")


def floats(*shape: int) -> Operand:
    return Operand("floats", shape)


def positives(*shape: int) -> Operand:
    return Operand("positives", shape)


def halves(*shape: int) -> Operand:
    return Operand("halves", shape)


def complexes(*shape: int) -> Operand:
    return Operand("complexes", shape)


def bools(*shape: int) -> Operand:
    return Operand("bools", shape)


def integers(*shape: int, low: int, high: int) -> Operand:
    """From `low` up to but not including `high`. Along one axis they repeat as late as can be."""
    return Operand("integers", shape, (low, high))


@dataclass(frozen=True)
class Sample:
    """One call of an operation, as an expression in its operands."""

    expression: str
    operands: dict[str, Operand]
    # Each group is the names of operands in which it is linear, if the others are held.
    linear: tuple[str, ...] = ()
    # What makes a cotangent for it. An exact result has none.
    result: Result = "floats"
    # That of its derivatives, and that of its values.
    slope_convention: str | None = None
    convention: str | None = None
    # False where the second derivatives are too far from exact to be compared.
    has_second_order: bool = True
    runs_under_pmap: bool = True

    @property
    def is_real(self) -> bool:
        return "complexes" not in {self.result, *(each.maker for each in self.operands.values())}

    @property
    def is_large(self) -> bool:
        return any(max(operand.shape, default=0) > 30 for operand in self.operands.values())


def sample(
    expression: str,
    *,
    linear: str = "",
    result: Result = "floats",
    kinks: bool = False,
    convention: str | None = None,
    has_second_order: bool = True,
    **operands: Operand,
) -> Sample:
    """Operands have one-letter names, so that `linear="xy z"` is two groups."""
    groups, slope_convention = tuple(linear.split()), "kinks" if kinks else None
    return Sample(
        expression, operands, groups, result, slope_convention, convention, has_second_order
    )


@dataclass(frozen=True)
class Row:
    """An operation. All its samples have the same operands, or the first few of them."""

    name: str
    # The operations of reference/operations/operations.tsv that it stands for.
    covers: tuple[str, ...]
    samples: dict[str, Sample] = field(default_factory=dict)
    # Its operations have rows of their own, so its samples are only compiled.
    is_for_compilers: bool = False


def row(name: str, covers: str = "", /, **samples: Sample) -> Row:
    return Row(name, tuple(covers.split()), samples)


def without_pmap(of: Row, *names: str) -> Row:
    """The row, with the named samples or else all of them kept out of pmap.

    XLA crashes on some programs with an empty array on several devices, and JAX makes one in some
    second derivatives. Nor can it always map a convolution there.
    """
    chosen = {
        name: replace(of.samples[name], runs_under_pmap=False) for name in names or of.samples
    }
    return replace(of, samples=of.samples | chosen)
