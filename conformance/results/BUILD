load("//tools/workspace:units.bzl", "cc_unit_library", "cc_unit_test")

cc_unit_library(
    name = "results",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = [
        "//benchmarks:__pkg__",
        "//conformance:__subpackages__",
        "//tools:__subpackages__",
    ],
    deps = [
        "//conformance/runner",
        "//reference/base",
        "@tracespec_libraries//:json",
    ],
)

cc_unit_test(
    name = "results_test",
    size = "small",
    srcs = glob(["tests/*.cc"]),
    deps = [
        ":results",
        "//conformance/runner",
        "@tracespec_libraries//:gtest_main",
        "@tracespec_libraries//:json",
    ],
)
