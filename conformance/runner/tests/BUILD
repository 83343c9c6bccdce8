load("//tools/workspace:units.bzl", "cc_unit_test")

cc_unit_test(
    name = "runner_test",
    size = "small",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    data = [
        "//tools/environments:jax.lock",
        "//tools/environments:jax-newest.lock",
    ],
    deps = [
        "//conformance/explain",
        "//conformance/runner",
        "//reference/base",
        "@tracespec_libraries//:gtest_main",
    ],
)
