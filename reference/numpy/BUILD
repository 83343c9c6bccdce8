load("//reference:package.bzl", "reference_library")

reference_library(
    name = "numpy",
    deps = [
        "//reference/core",
        "//reference/primitives",
        "//reference/tree",
    ],
)
