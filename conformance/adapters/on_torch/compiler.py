"""`jit`, as torch.compile.

It traces the adapter along with the case, so renames keep to the Python that it understands: a
tuple of classes in `isinstance`, for one, and not `A | B`.
"""

import contextlib
import gc
from collections.abc import Iterator
from typing import Any

import torch
from torch._dynamo import config, exc
from tracespec.adapter import is_adapter_file, lack

REFUSALS = (exc.Unsupported, exc.UncapturedHigherOrderOpError)

# Dynamo would trace the `raise`, and report an error of its own. Now it makes the call.
torch.compiler.assume_constant_result(lack)

# Dynamo counts by code object, and the adapter's wrappers of different functions share theirs.
config.recompile_limit = config.accumulated_recompile_limit


def compile_whole(function: Any) -> Any:
    """Captures one graph for each shape, as jit does, and runs it without generating code.

    Without `fullgraph`, what can't be captured runs as plain Python, and would pass uncompiled.
    """
    return torch.compile(function, backend="eager", fullgraph=True, dynamic=False)


def warm_up() -> None:
    """Loads what torch loads on first use, so that each case's process doesn't."""
    x = torch.ones(2)
    compile_whole(torch.func.vmap(torch.func.grad(torch.sin)))(x)
    torch.func.linearize(torch.sin, x)
    torch.compiler.reset()
    gc.freeze()


@contextlib.contextmanager
def stops_in_the_adapter_as_lacks() -> Iterator[None]:
    """If Dynamo gives up in the adapter's code, the case's own may not be the cause."""
    try:
        yield
    except Exception as error:
        refusal = _refusal_behind(error)
        stack = getattr(refusal, "real_stack", None)
        if stack and is_adapter_file(stack[-1].filename):
            lack(f"under torch.compile: {str(refusal).splitlines()[0]}")
        raise


def _refusal_behind(error: BaseException | None) -> BaseException | None:
    while error is not None and not isinstance(error, REFUSALS):
        error = error.__cause__
    return error
