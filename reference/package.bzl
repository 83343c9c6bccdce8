"""The layers of the reference, and the one shape that their targets have."""

load("//tools/workspace:units.bzl", "cc_unit_library")

# A package may depend only on those before it.
_LAYERS = [
    "rules",
    "base",
    "dtypes",
    "operations",
    "core",
    "devices",
    "tree",
    "ir",
    "compiler",
    "primitives",
    "numpy",
    "interpreters",
    "shortcuts",
    "higher_order",
    "arguments",
    "jit",
    "transforms",
    "control",
    "hijax",
    "custom",
    "library",
    "parallel",
    "quax",
]

# The layers that a backend may see.
_BELOW_BACKENDS = _LAYERS[:_LAYERS.index("tree")] + ["ir", "compiler"]

def layer_visibility(layer):
    """Returns the packages that may depend on `layer`."""
    later = _LAYERS[_LAYERS.index(layer) + 1:]
    backends = ["//reference/backends:__subpackages__"] if layer in _BELOW_BACKENDS else []
    return ["//reference/%s:__pkg__" % name for name in later] + backends + [
        "//conformance:__subpackages__",
        "//python:__subpackages__",
        "//reference:__pkg__",
        "//reference/tests:__pkg__",
        "//tools:__subpackages__",
    ]

def reference_library(name, deps, first = [], generated = []):
    """One library made of the package's sources, starting with `first`, and its `generated` headers."""
    cc_unit_library(
        name = name,
        srcs = first + native.glob(["*.cc"], exclude = first),
        hdrs = native.glob(["*.h"]) + generated,
        visibility = layer_visibility(name),
        deps = deps,
        alwayslink = True,  # The shared library must have all of it.
    )
