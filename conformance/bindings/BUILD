cc_library(
    name = "bindings",
    srcs = glob(
        [
            "*.cc",
            "*.h",
        ],
        exclude = ["bindings.h"],
    ),
    hdrs = ["bindings.h"],
    visibility = [
        "//conformance:__subpackages__",
        "//tools:__subpackages__",
    ],
    deps = [
        "//conformance/language",
        "//reference",
    ],
)
