cc_test(
    name = "runner_test",
    size = "small",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    data = ["//tools/environments:jax.yml"],
    deps = [
        "//conformance/language",
        "//conformance/runner",
        "//reference/core:base",
        "@tracespec_libraries//:gtest_main",
    ],
)
