"""Convolutions."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from tracespec._api import _reference
from tracespec._api.arrays import Array


class ConvDimensionNumbers(NamedTuple):
    lhs_spec: Sequence[int]
    rhs_spec: Sequence[int]
    out_spec: Sequence[int]


def conv_dimension_numbers(
    lhs_shape: Any, rhs_shape: Any, dimension_numbers: Any
) -> ConvDimensionNumbers:
    """From letters, such as ("NHWC", "HWIO", "NHWC"). The kernel's give the spatial axes' order."""
    if len(lhs_shape) != len(rhs_shape):
        raise TypeError(f"the shapes {tuple(lhs_shape)} and {tuple(rhs_shape)} must have one rank")
    if dimension_numbers is None:
        return ConvDimensionNumbers(*[tuple(range(len(lhs_shape)))] * 3)
    if isinstance(dimension_numbers, ConvDimensionNumbers):
        return dimension_numbers
    spatial = "".join(letter for letter in dimension_numbers[1] if letter not in "OI")
    specs = []
    for given, first in zip(dimension_numbers, ["NC", "OI", "NC"], strict=True):
        if sorted(given) != sorted({*first, *spatial}) or len(given) != len(lhs_shape):
            raise TypeError(
                f"{given!r} must have each of {first + spatial!r} once, "
                f"for a rank of {len(lhs_shape)}"
            )
        specs.append(tuple(map(given.index, first + spatial)))
    return ConvDimensionNumbers(*specs)


def padtype_to_pads(
    in_shape: Any, window_shape: Any, window_strides: Any, padding: str
) -> list[tuple[int, ...]]:
    return _reference.lax_padtype_to_pads(in_shape, window_shape, window_strides, padding.upper())


def conv_general_dilated(
    lhs: Any,
    rhs: Any,
    window_strides: Any,
    padding: Any,
    lhs_dilation: Any = None,
    rhs_dilation: Any = None,
    dimension_numbers: Any = None,
    feature_group_count: int = 1,
    batch_group_count: int = 1,
    precision: Any = None,
) -> Array:
    shapes = _reference.shape_of(lhs), _reference.shape_of(rhs)
    specs = conv_dimension_numbers(*shapes, dimension_numbers)
    if isinstance(padding, str):
        if any(step != 1 for step in lhs_dilation or ()):
            raise ValueError("with lhs_dilation, the padding must be given as numbers")
        sizes, window = (
            [shape[axis] for axis in spec[2:]] for shape, spec in zip(shapes, specs, strict=False)
        )
        steps = rhs_dilation or [1] * len(window)
        spans = [(size - 1) * step + 1 for size, step in zip(window, steps, strict=True)]
        padding = padtype_to_pads(sizes, spans, window_strides, padding)
    return _reference.lax_conv_general_dilated(
        lhs,
        rhs,
        window_strides,
        padding,
        lhs_dilation,
        rhs_dilation,
        *specs,
        feature_group_count,
        batch_group_count,
    )


def conv(lhs: Any, rhs: Any, window_strides: Any, padding: str, precision: Any = None) -> Array:
    return conv_general_dilated(lhs, rhs, window_strides, padding)


def conv_with_general_padding(
    lhs: Any,
    rhs: Any,
    window_strides: Any,
    padding: Any,
    lhs_dilation: Any,
    rhs_dilation: Any,
    precision: Any = None,
) -> Array:
    return conv_general_dilated(lhs, rhs, window_strides, padding, lhs_dilation, rhs_dilation)
