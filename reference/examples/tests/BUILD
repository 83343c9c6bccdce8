load("//tools/workspace:units.bzl", "cc_unit_test")

[sh_test(
    name = name + "_test",
    size = "small",
    srcs = ["expect_output.sh"],
    args = [
        "$(location //reference/examples:%s)" % name,
        "$(location //reference/examples:%s.out)" % name,
    ],
    data = [
        "//reference/examples:" + name,
        "//reference/examples:%s.out" % name,
    ],
) for name in [
    "four_errors",
    "region",
    "softplus",
    "tour",
]]

cc_unit_test(
    name = "types_test",
    size = "small",
    srcs = ["//reference/examples:other_types"] + glob(["*.cc"]),
    deps = [
        "//reference",
        "//reference/examples:unitful",
        "//reference/tests:testing",
        "@tracespec_libraries//:gtest_main",
    ],
)
