"""Each operation, described once by samples of its operands and options."""

from grid.table import chains, elementwise, pairs, indexing, layout, linear_algebra, reductions

ROWS = [
    *elementwise.ROWS,
    *layout.ROWS,
    *indexing.ROWS,
    *reductions.ROWS,
    *linear_algebra.ROWS,
    *chains.ROWS,
    *pairs.ROWS,
]
