load("//reference:package.bzl", "reference_library")

reference_library(
    name = "ir",
    deps = [
        "//reference/base",
        "//reference/core",
    ],
)
