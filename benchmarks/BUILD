cc_binary(
    name = "overhead",
    srcs = ["overhead.cc"],
    deps = [
        "//reference",
        "@tracespec_libraries//:benchmark",
    ],
)
