"""Deliberately faulty implementations, which measure how strong the corpus is.

Each is JAX with one mistake that an implementer might make. `check` shows that a case catches it.
"""
