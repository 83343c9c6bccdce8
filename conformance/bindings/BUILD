cc_library(
    name = "bindings",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = [
            "bindings.h",
            "*_test.cc",
        ],
    ),
    hdrs = ["bindings.h"],
    visibility = [
        "//conformance:__subpackages__",
        "//tools:__subpackages__",
    ],
    deps = [
        "//conformance/language",
        "//reference",
        "//reference/examples:unitful",
    ],
)

cc_test(
    name = "bindings_test",
    size = "small",
    srcs = ["bindings_test.cc"],
    deps = [
        ":bindings",
        "//conformance/language",
        "@tracespec_libraries//:gtest_main",
    ],
)
