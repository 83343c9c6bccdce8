"""Where JAX has a ValueError for None, and not the TypeError of any other operand."""


def require_no_none(function: str, *operands: object) -> None:
    if any(operand is None for operand in operands):
        raise ValueError(f"`{function}` needs an array, but was given None")
