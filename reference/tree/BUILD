load("//reference:package.bzl", "reference_library")

reference_library(
    name = "tree",
    deps = [
        "//reference/base",
        "//reference/core",
        "//reference/rules",
    ],
)
