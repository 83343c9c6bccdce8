load("//reference:package.bzl", "reference_library")

reference_library(
    name = "quax",
    deps = [
        "//reference/core",
        "//reference/ir",
        "//reference/primitives",
        "//reference/transforms",
        "//reference/tree",
    ],
)
