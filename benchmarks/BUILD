load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")
load("//tools/workspace:units.bzl", "cc_unit_library")

cc_library(
    name = "heap",
    srcs = ["heap.cc"],
    hdrs = ["heap.h"],
    visibility = ["//conformance/robustness:__pkg__"],
    deps = ["//reference"],
    alwayslink = True,
)

cc_unit_library(
    name = "suite",
    srcs = [
        "pairing.cc",
        "subjects.cc",
        "suite.cc",
    ],
    hdrs = [
        "pairing.h",
        "subjects.h",
        "suite.h",
    ],
    visibility = ["//tools:__subpackages__"],
    deps = [
        ":heap",
        "//conformance/results",
        "//reference",
        "@tracespec_libraries//:benchmark",
    ],
)

filegroup(
    name = "workloads",
    srcs = glob([
        "cases/**/*.json",
        "cases/**/*.py",
    ]),
    visibility = ["//tools/command:__pkg__"],
)

cc_binary(
    name = "benchmarks",
    srcs = ["main.cc"],
    deps = [
        ":suite",
        "@tracespec_libraries//:benchmark",
    ],
)

alias(
    name = "overhead",
    actual = ":benchmarks",
)

cc_test(
    name = "counts_test",
    size = "small",
    srcs = ["tests/counts_test.cc"],
    deps = [
        ":heap",
        ":suite",
        "@tracespec_libraries//:gtest_main",
    ],
)
