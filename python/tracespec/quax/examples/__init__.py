"""Of Quax's examples, only `unitful` is built."""

from tracespec._surface import complete_module
from tracespec.quax.examples import unitful as unitful

complete_module(__name__)
