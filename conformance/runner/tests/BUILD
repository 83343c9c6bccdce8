load("//tools/workspace:units.bzl", "cc_unit_test")

cc_unit_test(
    name = "runner_test",
    size = "small",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    data = [
        "//tools/environments:jax.yml",
        "//tools/environments:jax-newest.yml",
    ],
    deps = [
        "//conformance/explain",
        "//conformance/runner",
        "//reference/base",
        "@tracespec_libraries//:gtest_main",
    ],
)
