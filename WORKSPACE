workspace(name = "tracespec")

load("//tools/workspace:deps.bzl", "tracespec_deps")

tracespec_deps()
