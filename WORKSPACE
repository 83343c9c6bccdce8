workspace(name = "tracespec")

load("//tools/workspace:deps.bzl", "tracespec_deps")

tracespec_deps()

# With these, Bazel downloads nothing. A workspace that depends on this one has the real rule sets.
[
    local_repository(
        name = name,
        path = "tools/workspace/stand_ins/" + name,
    )
    for name in [
        "bazel_skylib",
        "rules_cc",
        "rules_python",
    ]
]
