sh_test(
    name = "command_test",
    size = "small",
    srcs = ["command_test.sh"],
    data = glob(["corpus/**"]) + ["//tools:tracespec"],
)
