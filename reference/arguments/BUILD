load("//reference:package.bzl", "reference_library")

reference_library(
    name = "arguments",
    deps = [
        "//reference/base",
        "//reference/core",
        "//reference/rules",
        "//reference/tree",
    ],
)
