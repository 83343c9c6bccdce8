load("//reference:package.bzl", "reference_library")

reference_library(
    name = "tree",
    deps = ["//reference/core"],
)
