load("//reference:package.bzl", "reference_library")

reference_library(
    name = "higher_order",
    deps = [
        "//reference/base",
        "//reference/compiler",
        "//reference/core",
        "//reference/interpreters",
        "//reference/ir",
        "//reference/primitives",
        "//reference/tree",
    ],
)
