load("//reference:package.bzl", "reference_library")

reference_library(
    name = "control",
    deps = [
        "//reference/compiler",
        "//reference/core",
        "//reference/ir",
        "//reference/numpy",
        "//reference/primitives",
        "//reference/transforms",
        "//reference/tree",
    ],
)
