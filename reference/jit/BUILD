load("//reference:package.bzl", "reference_library")

reference_library(
    name = "jit",
    deps = [
        "//reference/arguments",
        "//reference/base",
        "//reference/compiler",
        "//reference/core",
        "//reference/devices",
        "//reference/higher_order",
        "//reference/interpreters",
        "//reference/ir",
        "//reference/tree",
    ],
)
