load("//tools/workspace:units.bzl", "cc_unit_library")

cc_unit_library(
    name = "machine_code",
    srcs = glob(["*.cc"]),
    hdrs = glob(["*.h"]),
    implementation_deps = ["@tracespec_libraries//:xbyak"],
    visibility = ["//reference/backends/cpu:__pkg__"],
    deps = ["//reference/compiler"],
)
