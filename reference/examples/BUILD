load("//tools/workspace:units.bzl", "cc_unit_library", "cc_unit_test")

[cc_binary(
    name = name,
    srcs = [name + ".cc"],
    deps = ["//reference"],
) for name in [
    "four_errors",
    "region",
    "softplus",
    "tour",
]]

[sh_test(
    name = name + "_test",
    size = "small",
    srcs = ["tests/expect_output.sh"],
    args = [
        "$(location :%s)" % name,
        "$(location %s.out)" % name,
    ],
    data = [
        name,
        name + ".out",
    ],
) for name in [
    "four_errors",
    "region",
    "softplus",
    "tour",
]]

cc_unit_library(
    name = "unitful",
    srcs = [
        "unitful.cc",
        "units.cc",
    ],
    hdrs = [
        "unitful.h",
        "units.h",
    ],
    visibility = ["//python/native:__pkg__"],
    deps = ["//reference"],
)

cc_unit_test(
    name = "types_test",
    size = "small",
    srcs = [
        "low_rank.cc",
        "low_rank.h",
        "quantity.cc",
        "quantity.h",
        "tests/low_rank_test.cc",
        "tests/manual_test.cc",
        "tests/quantity_test.cc",
        "tests/unitful_test.cc",
    ],
    deps = [
        ":unitful",
        "//reference",
        "//reference/tests:testing",
        "@tracespec_libraries//:gtest_main",
    ],
)
