"""The adapter for real JAX: the pinned oracle, another release, or someone's own installation."""
