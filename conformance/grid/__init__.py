"""Cases that cross each operation with each way to transform it."""
