load("//reference:package.bzl", "reference_library")

reference_library(
    name = "dtypes",
    deps = ["//reference/base"],
)
