load("//reference:package.bzl", "reference_library")

reference_library(
    name = "library",
    deps = [
        "//reference/base",
        "//reference/custom",
        "//reference/numpy",
        "//reference/primitives",
    ],
)
