"""What the Python adapters share. docs/adapters.md describes the protocol."""
