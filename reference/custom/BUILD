load("//reference:package.bzl", "reference_library")

reference_library(
    name = "custom",
    deps = [
        "//reference/compiler",
        "//reference/control",
        "//reference/core",
        "//reference/hijax",
        "//reference/ir",
        "//reference/primitives",
        "//reference/transforms",
        "//reference/tree",
    ],
)
