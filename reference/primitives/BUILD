load("//reference:package.bzl", "reference_library")

reference_library(
    name = "primitives",
    deps = ["//reference/core"],
)
