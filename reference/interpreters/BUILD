load("//reference:package.bzl", "reference_library")

reference_library(
    name = "interpreters",
    deps = [
        "//reference/base",
        "//reference/compiler",
        "//reference/core",
        "//reference/devices",
        "//reference/ir",
        "//reference/primitives",
        "//reference/tree",
    ],
)
