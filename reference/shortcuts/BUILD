load("//reference:package.bzl", "reference_library")

reference_library(
    name = "shortcuts",
    deps = [
        "//reference/core",
        "//reference/interpreters",
        "//reference/primitives",
    ],
)
