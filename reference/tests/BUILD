# One binary, since linking costs more than running.
cc_test(
    name = "reference_test",
    size = "small",
    srcs = glob([
        "*.cc",
        "*.h",
    ]),
    deps = [
        "//reference",
        "//reference/compiler",
        "@tracespec_libraries//:gtest_main",
    ],
)
