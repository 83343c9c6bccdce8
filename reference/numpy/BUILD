load("//reference:package.bzl", "reference_library")

reference_library(
    name = "numpy",
    deps = [
        "//reference/base",
        "//reference/core",
        "//reference/operations",
        "//reference/primitives",
        "//reference/tree",
    ],
)
