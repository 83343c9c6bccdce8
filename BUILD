alias(
    name = "tracespec",
    actual = "//reference",
    visibility = ["//visibility:public"],
)
