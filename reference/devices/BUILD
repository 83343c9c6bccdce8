load("//reference:package.bzl", "reference_library")

reference_library(
    name = "devices",
    deps = [
        "//reference/base",
        "//reference/core",
        "//reference/operations",
    ],
)
