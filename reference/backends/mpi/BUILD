load("//tools/workspace:units.bzl", "cc_unit_library")

config_setting(
    name = "enabled",
    define_values = {"mpi": "true"},
)

cc_unit_library(
    name = "mpi",
    srcs = [
        "connect.h",
        "process_group.cc",
    ] + select({
        ":enabled": ["with_mpi.cc"],
        "//conditions:default": ["without_mpi.cc"],
    }),
    hdrs = ["process_group.h"],
    visibility = ["//visibility:public"],
    deps = ["//reference/devices"] + select({
        ":enabled": ["@tracespec_mpi//:mpi"],
        "//conditions:default": [],
    }),
)
