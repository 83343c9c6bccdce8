"""Reads case files for the runner, with Python's own parser. It runs none of their code."""
