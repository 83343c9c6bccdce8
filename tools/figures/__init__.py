"""The names, counts and measurements in the manual, which `tools/manual` writes."""
