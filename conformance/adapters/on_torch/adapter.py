"""Runs cases on torch.func."""

import contextlib
import warnings
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from tracespec.adapter import common_names, serve, under, updates

from on_torch import compiler, control_flow, indexing, operations, transforms, trees
from on_torch.tensors import DTYPES


@contextlib.contextmanager
def around_case_code() -> Iterator[None]:
    torch.set_default_dtype(DTYPES.native(float))
    with compiler.stops_in_the_adapter_as_lacks():
        yield


def main() -> None:
    warnings.simplefilter("ignore")
    compiler.warm_up()
    serve(
        name="torch.func",
        version=str(torch.__version__),
        features=["custom_jvp3", "x64"],
        array_type=torch.Tensor,
        dtypes=DTYPES,
        names={
            **under("jax", {"Array": torch.Tensor, **transforms.JAX}),
            **under("jax.tree", trees.TREE),
            **under("jax.tree_util", trees.TREE_UTIL),
            **under("jax.lax", operations.LAX | control_flow.LAX),
            **under("jax.nn", operations.NN),
            **under("jax.numpy", operations.NUMPY),
        },
        attributes={
            "shape": lambda x: tuple(x.shape),
            "ndim": lambda x: x.ndim,
            "size": lambda x: x.numel(),
            "dtype": DTYPES.of,
            "T": operations.transpose,
            "real": lambda x: x.real,
            "imag": lambda x: torch.imag(x),
            "at": updates.at(get=indexing.read, set=indexing.set_in_copy, add=indexing.add_to_copy),
        },
        methods=common_names.methods(operations.NUMPY),
        subscript=indexing.read,
        # A tangent that is known to be zero has no storage until it is copied.
        to_numpy=lambda x: np.reshape(x.clone().flatten().tolist(), x.shape),
        conventions=["conjugated_gradients", "no_exception_classes"],
        registered_children=trees.registered_children,
        around_case_code=around_case_code,
        own_code=[Path(__file__).parent],
    )


if __name__ == "__main__":
    main()
