load("//reference:package.bzl", "reference_library")

reference_library(
    name = "transforms",
    deps = [
        "//reference/arguments",
        "//reference/base",
        "//reference/compiler",
        "//reference/core",
        "//reference/higher_order",
        "//reference/interpreters",
        "//reference/numpy",
        "//reference/primitives",
        "//reference/shortcuts",
        "//reference/tree",
    ],
)
