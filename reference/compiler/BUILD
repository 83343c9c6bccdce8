load("//reference:package.bzl", "reference_library")

reference_library(
    name = "compiler",
    deps = [
        "//reference/core",
        "//reference/devices",
        "//reference/dtypes",
        "//reference/ir",
        "//reference/operations",
    ],
)
