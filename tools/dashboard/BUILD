load("//tools/workspace:units.bzl", "cc_unit_library")

genrule(
    name = "embedded_site",
    srcs = glob(["site/*"]),
    outs = ["static_files.cc"],
    cmd = "$(location //tools/workspace:embed.sh) tools/dashboard/site.h " +
          "tracespec::dashboard::StaticFiles tools/dashboard/site $(SRCS) > $@",
    tools = ["//tools/workspace:embed.sh"],
)

cc_unit_library(
    name = "dashboard",
    srcs = glob(["*.cc"]) + [":embedded_site"],
    hdrs = glob(["*.h"]),
    visibility = ["//tools:__subpackages__"],
    deps = [
        "//conformance/explain",
        "//conformance/results",
        "//conformance/runner",
        "//reference/base",
        "@tracespec_libraries//:json",
    ],
)
