load("//reference:package.bzl", "reference_library")

reference_library(
    name = "transforms",
    deps = [
        "//reference/compiler",
        "//reference/core",
        "//reference/ir",
        "//reference/numpy",
        "//reference/primitives",
        "//reference/tree",
    ],
)
