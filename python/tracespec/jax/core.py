"""Tracers and their types."""

from tracespec._api.arrays import Tracer as Tracer
from tracespec._api.avals import ShapedArray as ShapedArray
from tracespec._api.flags import ensure_compile_time_eval as ensure_compile_time_eval
from tracespec._api.jaxprs import eval_jaxpr as eval_jaxpr
from tracespec._surface import complete_module

complete_module(__name__)
