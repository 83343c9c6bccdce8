load("//reference:package.bzl", "reference_library")

reference_library(
    name = "base",
    # <fmt/format.h> must come before any use of <fmt/base.h>.
    first = ["format.cc"],
    deps = [
        "//reference/rules",
        "@tracespec_libraries//:fmt",
    ],
)
