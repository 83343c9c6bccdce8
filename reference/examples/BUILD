[cc_binary(
    name = name,
    srcs = [name + ".cc"],
    deps = ["//reference"],
) for name in [
    "four_errors",
    "softplus",
]]

[sh_test(
    name = name + "_test",
    size = "small",
    srcs = ["expect_output.sh"],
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
    "softplus",
]]
