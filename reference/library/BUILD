load("//reference:package.bzl", "reference_library")

reference_library(
    name = "library",
    deps = [
        "//reference/base",
        "//reference/control",
        "//reference/core",
        "//reference/custom",
        "//reference/interpreters",
        "//reference/numpy",
        "//reference/operations",
        "//reference/primitives",
        "//reference/transforms",
        "//reference/tree",
    ],
)
