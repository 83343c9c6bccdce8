load("//conformance/runner:package.bzl", "runner_visibility")
load("//tools/workspace:units.bzl", "cc_unit_library")

cc_unit_library(
    name = "protocol",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = runner_visibility("protocol"),
    deps = [
        "//conformance/runner/corpus",
        "//conformance/runner/support",
        "//reference/base",
        "@tracespec_libraries//:json",
    ],
)
