load("//reference:package.bzl", "reference_library")

reference_library(
    name = "custom",
    deps = [
        "//reference/arguments",
        "//reference/base",
        "//reference/compiler",
        "//reference/control",
        "//reference/core",
        "//reference/higher_order",
        "//reference/hijax",
        "//reference/interpreters",
        "//reference/ir",
        "//reference/jit",
        "//reference/primitives",
        "//reference/shortcuts",
        "//reference/transforms",
        "//reference/tree",
    ],
)
