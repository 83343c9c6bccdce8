load("//reference:package.bzl", "reference_library")

reference_library(
    name = "control",
    deps = [
        "//reference/arguments",
        "//reference/base",
        "//reference/compiler",
        "//reference/core",
        "//reference/devices",
        "//reference/higher_order",
        "//reference/interpreters",
        "//reference/ir",
        "//reference/jit",
        "//reference/numpy",
        "//reference/operations",
        "//reference/primitives",
        "//reference/transforms",
        "//reference/tree",
    ],
)
