load("//conformance:defs.bzl", "conformance_test")

[
    sh_test(
        name = name,
        size = size,
        srcs = [name + ".sh"],
        data = glob([
            "corpus/**",
            "released/**",
        ]) + [
            "support.sh",
            "//tools:tracespec",
        ],
        tags = tags,
    )
    for name, size, tags in [
        ("command_test", "medium", []),
        ("files_test", "small", []),
        ("released_test", "medium", []),
        # A sanitizer's shadow memory does not fit under a cap.
        (
            "limits_test",
            "medium",
            ["no_sanitizers"],
        ),
    ]
]

# It needs `--config=mpi`. Only naming it installs MPI.
sh_test(
    name = "mpi_test",
    size = "small",
    srcs = ["mpi_test.sh"],
    args = ["$(rootpath @tracespec_mpi//:mpirun)"],
    data = glob(["processes/*"]) + [
        "//tools:tracespec",
        "@tracespec_mpi//:mpirun",
    ],
    tags = ["manual"],
)

conformance_test(
    name = "macro_test",
    size = "small",
    adapter = "//tools:tracespec",
    adapter_args = ["serve"],
    args = ["--jobs=2"],
    expect = "no_failures.txt",
    filters = ["vmap/"],
)
