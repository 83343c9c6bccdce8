cc_library(
    name = "command",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    visibility = ["//tools:__pkg__"],
    deps = [
        "//conformance/language",
        "//conformance/runner",
        "//conformance/runner:built_in_corpus",
        "//conformance/runner:reference",
        "//reference/backends/cpu",
        "//reference/backends/mpi",
    ],
)
