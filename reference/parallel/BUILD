load("//reference:package.bzl", "reference_library")

reference_library(
    name = "parallel",
    deps = [
        "//reference/arguments",
        "//reference/base",
        "//reference/control",
        "//reference/core",
        "//reference/devices",
        "//reference/dtypes",
        "//reference/higher_order",
        "//reference/hijax",
        "//reference/interpreters",
        "//reference/jit",
        "//reference/numpy",
        "//reference/primitives",
        "//reference/rules",
        "//reference/tree",
    ],
)
