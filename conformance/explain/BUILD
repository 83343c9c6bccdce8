load("//tools/workspace:units.bzl", "cc_unit_library")

cc_unit_library(
    name = "explain",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = [
        "//conformance:__subpackages__",
        "//tools:__subpackages__",
    ],
    deps = [
        "//conformance/runner/corpus",
        "//conformance/runner/grading",
        "//conformance/runner/support",
        "//reference/base",
        "//reference/rules",
        "@tracespec_libraries//:json",
    ],
)
