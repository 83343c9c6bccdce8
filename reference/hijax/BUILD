load("//reference:package.bzl", "reference_library")

reference_library(
    name = "hijax",
    deps = [
        "//reference/control",
        "//reference/core",
        "//reference/ir",
        "//reference/numpy",
        "//reference/primitives",
        "//reference/transforms",
        "//reference/tree",
    ],
)
