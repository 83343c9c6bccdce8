"""The parts of Equinox that Quax needs."""

from tracespec._api.modules import Module as Module
from tracespec._api.modules import field as field
from tracespec._surface import complete_module

complete_module(__name__)
