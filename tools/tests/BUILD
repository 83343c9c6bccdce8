sh_test(
    name = "command_test",
    size = "small",
    srcs = ["command_test.sh"],
    data = glob(["corpus/**"]) + ["//tools:tracespec"],
)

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
