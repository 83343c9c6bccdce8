load("//reference:package.bzl", "reference_library")

reference_library(
    name = "operations",
    deps = [
        "//reference/base",
        "//reference/dtypes",
    ],
)
