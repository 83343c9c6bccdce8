load("//conformance/runner:package.bzl", "runner_visibility")
load("//tools/workspace:units.bzl", "cc_unit_library")

cc_unit_library(
    name = "corpus",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = runner_visibility("corpus"),
    deps = [
        "//conformance/runner/support",
        "//reference/base",
        "//reference/rules",
        "@tracespec_libraries//:json",
    ],
)
