"""Each operation, described once by samples of its operands and options."""

from grid.table import chains, elementwise, indexing, layout, linear_algebra, pairs, reductions

ROWS = [
    *elementwise.ROWS,
    *layout.ROWS,
    *indexing.ROWS,
    *reductions.ROWS,
    *linear_algebra.ROWS,
    *chains.ROWS,
    *pairs.ROWS,
]
