cc_library(
    name = "cpu",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = ["backend.h"],
    ),
    hdrs = ["backend.h"],
    visibility = ["//reference:__pkg__"],
    deps = [
        "//reference/compiler",
        "//reference/core",
        "//reference/ir",
        "@tracespec_libraries//:openblas",
    ],
)
