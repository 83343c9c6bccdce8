load("//conformance/runner:package.bzl", "runner_visibility")
load("//tools/workspace:units.bzl", "cc_unit_library")

cc_unit_library(
    name = "support",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    data = ["//python"],
    visibility = runner_visibility("support"),
    deps = [
        "//reference/base",
        "@tracespec_libraries//:json",
    ],
)
