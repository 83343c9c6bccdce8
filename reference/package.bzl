"""The layers of the reference, and the one shape that their targets have."""

load("//tools/workspace:units.bzl", "cc_unit_library")

# A package may depend only on those before it.
_LAYERS = [
    "core",
    "tree",
    "ir",
    "compiler",
    "primitives",
    "numpy",
    "transforms",
    "control",
    "hijax",
    "custom",
    "library",
    "parallel",
    "quax",
]

# The layers that a backend may see.
_BELOW_BACKENDS = ["core", "ir", "compiler"]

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

def reference_library(name, deps, exclude = []):
    """One library made of the package's sources, less those in `exclude`."""
    cc_unit_library(
        name = name,
        srcs = native.glob(["*.cc"], exclude = exclude),
        hdrs = native.glob(["*.h"], exclude = exclude),
        visibility = layer_visibility(name),
        deps = deps,
        alwayslink = True,  # The shared library must have all of it.
    )
