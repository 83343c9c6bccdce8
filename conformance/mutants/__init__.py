"""Measures the corpus by the mechanical faults of the reference that it catches."""
