load("@rules_cc//cc:defs.bzl", "cc_test")
load("//tools/workspace:units.bzl", "cc_unit_library")

cc_unit_library(
    name = "fuzz",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = ["//tools:__subpackages__"],
    deps = [
        "//conformance/runner",
        "//reference/base",
    ],
)

cc_test(
    name = "fuzz_test",
    size = "medium",
    srcs = glob(["tests/*.cc"]),
    deps = [
        ":fuzz",
        "//conformance/runner",
        "@tracespec_libraries//:gtest_main",
    ],
)
