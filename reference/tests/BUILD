load("@rules_cc//cc:defs.bzl", "cc_library")
load("//tools/workspace:units.bzl", "cc_unit_test")

cc_library(
    name = "testing",
    testonly = True,
    srcs = ["testing.cc"],
    hdrs = ["testing.h"],
    visibility = ["//reference/examples/tests:__pkg__"],
    deps = [
        "//reference",
        "@tracespec_libraries//:gtest_main",
    ],
)

# One binary, since linking costs more than running.
cc_unit_test(
    name = "reference_test",
    size = "small",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = ["testing.*"],
    ),
    deps = [
        ":testing",
        "//reference",
        "//reference/backends/cpu",
        "//reference/compiler",
        "@tracespec_libraries//:gtest_main",
    ],
)
