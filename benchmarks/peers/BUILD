load("@rules_cc//cc:defs.bzl", "cc_binary")

# They are manual, so that `//...` never fetches the other libraries.
[cc_binary(
    name = name,
    srcs = [
        name + ".cc",
        "peer.h",
    ],
    tags = ["manual"],
    deps = [library],
) for name, library in [
    ("reference", "//reference"),
    ("adept", "@tracespec_peers//:adept"),
    ("libtorch", "@tracespec_peers//:libtorch"),
    ("mlx", "@tracespec_peers//:mlx"),
]]
