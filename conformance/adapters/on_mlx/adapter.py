"""Runs cases on MLX."""

import os
import sys
from pathlib import Path

import mlx.core as mx
import numpy as np
from tracespec.adapter import common_names, serve, under, updates

from on_mlx import arrays, operations, transforms


def main() -> None:
    # mx.compile runs the g++ that it finds on the path.
    os.environ["PATH"] = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])
    mx.set_default_device(mx.cpu)
    serve(
        name="mlx",
        version=mx.__version__,
        features=["custom_jvp3"],
        array_type=mx.array,
        dtypes=arrays.DTYPES,
        names={
            **under("jax", {"Array": mx.array, **transforms.JAX}),
            **under("jax.tree", transforms.TREE),
            **under("jax.lax", operations.LAX),
            **under("jax.nn", operations.NN),
            **under("jax.numpy", operations.NUMPY),
        },
        attributes={
            "shape": lambda x: x.shape,
            "ndim": lambda x: x.ndim,
            "size": lambda x: x.size,
            "dtype": arrays.DTYPES.of,
            "T": mx.transpose,
            "real": mx.real,
            "imag": mx.imag,
            "at": updates.at(
                get=arrays.read,
                set=arrays.set_in_copy,
                add=arrays.update("add"),
                multiply=arrays.update("multiply"),
                min=arrays.update("minimum"),
                max=arrays.update("maximum"),
            ),
        },
        methods=common_names.methods(operations.NUMPY),
        subscript=arrays.read,
        to_numpy=lambda x: np.array(x.astype(mx.float32) if x.dtype == mx.bfloat16 else x),
        conventions=["conjugated_gradients"],
        own_code=[Path(__file__).parent],
    )


if __name__ == "__main__":
    main()
