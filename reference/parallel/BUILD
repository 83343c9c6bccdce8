load("//reference:package.bzl", "reference_library")

reference_library(
    name = "parallel",
    deps = [
        "//reference/control",
        "//reference/core",
        "//reference/hijax",
        "//reference/ir",
        "//reference/numpy",
        "//reference/primitives",
        "//reference/transforms",
        "//reference/tree",
    ],
)
