load("@rules_cc//cc:defs.bzl", "cc_library")

cc_library(
    name = "by_name",
    srcs = ["by_name.cc"],
    hdrs = ["by_name.h"],
    visibility = [
        "//python:__subpackages__",
        "//tools:__subpackages__",
    ],
    deps = [
        "//reference/backends/cpu",
        "//reference/backends/cuda",
        "//reference/core",
        "//reference/devices",
    ],
)
