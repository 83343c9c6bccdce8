load("//reference:package.bzl", "reference_library")

reference_library(
    name = "quax",
    deps = [
        "//reference/base",
        "//reference/core",
        "//reference/higher_order",
        "//reference/interpreters",
        "//reference/primitives",
        "//reference/tree",
    ],
)
