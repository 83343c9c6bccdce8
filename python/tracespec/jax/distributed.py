"""Several processes."""

from tracespec._surface import complete_module


def initialize() -> None:
    """The processes that mpirun started have found each other already."""


complete_module(__name__)
