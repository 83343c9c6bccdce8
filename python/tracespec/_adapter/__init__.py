"""The adapter's side of the protocol, for any implementation in Python. See docs/protocols.md."""
