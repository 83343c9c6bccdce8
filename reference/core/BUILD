load("//reference:package.bzl", "reference_library")

reference_library(
    name = "core",
    deps = [
        "//reference/base",
        "//reference/dtypes",
        "//reference/operations",
        "//reference/rules",
    ],
)
