"""The runner's side of the driver protocol. See docs/protocols.md.

It is an adapter whose `jax` holds only proxies. A case's call goes from `library` through `calls`,
which gives it its one signature, to `conversation`, which talks to the driver's `process`.
"""
