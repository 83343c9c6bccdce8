load("//reference:package.bzl", "reference_library")

reference_library(
    name = "hijax",
    deps = [
        "//reference/arguments",
        "//reference/base",
        "//reference/control",
        "//reference/core",
        "//reference/higher_order",
        "//reference/interpreters",
        "//reference/jit",
        "//reference/numpy",
        "//reference/primitives",
        "//reference/rules",
        "//reference/tree",
    ],
)
