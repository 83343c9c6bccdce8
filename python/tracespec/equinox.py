"""The parts of Equinox that Quax needs."""

from tracespec._api.modules import Module as Module
from tracespec._api.modules import field as field
from tracespec._api.printing import tree_pformat as tree_pformat
from tracespec._surface import complete_module

complete_module(__name__)
