load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")

cc_library(
    name = "protocol_target",
    srcs = ["protocol_target.cc"],
    hdrs = ["protocol_target.h"],
    deps = [
        "//conformance/results",
        "//conformance/runner",
        "@tracespec_libraries//:json",
    ],
)

# `tools/fuzz` builds it.
cc_binary(
    name = "protocol_fuzzer",
    srcs = ["fuzzer.cc"],
    tags = ["manual"],
    deps = [":protocol_target"],
)

cc_test(
    name = "findings_test",
    size = "small",
    srcs = ["tests/findings_test.cc"],
    data = glob(["inputs/*/*"]),
    deps = [
        ":protocol_target",
        "//conformance/runner",
        "@tracespec_libraries//:gtest_main",
    ],
)
