load("//reference:package.bzl", "reference_library")

reference_library(
    name = "primitives",
    deps = [
        "//reference/base",
        "//reference/core",
        "//reference/devices",
        "//reference/operations",
        "//reference/rules",
    ],
)
