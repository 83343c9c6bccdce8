load("//reference:package.bzl", "reference_library")

reference_library(
    name = "library",
    deps = [
        "//reference/core",
        "//reference/custom",
        "//reference/numpy",
        "//reference/primitives",
        "//reference/tree",
    ],
)
