"""The stages of compiling ahead of time."""

from tracespec._api.stages import ArgInfo as ArgInfo
from tracespec._api.stages import Compiled as Compiled
from tracespec._api.stages import Lowered as Lowered
from tracespec._api.stages import Traced as Traced
from tracespec._api.stages import Wrapped as Wrapped
from tracespec._surface import complete_module

complete_module(__name__)
