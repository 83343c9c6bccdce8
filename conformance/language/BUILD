package(default_visibility = [
    "//benchmarks:__subpackages__",
    "//conformance:__subpackages__",
    "//tools:__subpackages__",
])

cc_library(
    name = "language",
    srcs = glob(
        ["*.cc"],
        exclude = ["*_test.cc"],
    ),
    hdrs = glob(["*.h"]),
    deps = ["//reference/core:base"],
)
