"""Tracers and their types."""

from tracespec._api.arrays import Tracer as Tracer
from tracespec._api.avals import ShapedArray as ShapedArray
from tracespec._surface import complete_module

complete_module(__name__)
