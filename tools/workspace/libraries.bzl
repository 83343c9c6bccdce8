"""Exposes the C++ libraries of the pinned conda environment as Bazel targets."""

# Target name: (header files and folders, libraries to link).
_LIBRARIES = {
    "benchmark": (["benchmark"], ["benchmark"]),
    "cli11": (["CLI"], []),
    "fmt": (["fmt"], ["fmt"]),
    "gtest": (["gmock", "gtest"], ["gmock", "gtest"]),
    "json": (["nlohmann"], []),
    "openblas": (["cblas.h", "openblas_config.h"], ["openblas"]),
}

_LIBRARY = """
cc_library(
    name = "{name}",
    hdrs = glob(["{name}/**"]),
    includes = ["{name}"],
    linkopts = {linkopts},
    visibility = ["//visibility:public"],
)
"""

_GTEST_MAIN = """
cc_library(
    name = "gtest_main",
    linkopts = ["-lgtest_main"],
    visibility = ["//visibility:public"],
    deps = [":gtest"],
)
"""

def _conda_libraries_impl(ctx):
    ctx.read(Label("//tools/environments:build.yml"))  # Changed pins refetch this repository.
    created = ctx.execute([ctx.path(Label("//tools:environment")), "build"], timeout = 3600)
    if created.return_code != 0:
        fail(created.stderr)
    prefix = created.stdout.strip()

    search = ["-L%s/lib" % prefix, "-Wl,-rpath,%s/lib" % prefix, "-pthread"]
    targets = [_GTEST_MAIN]
    for name, (headers, libraries) in _LIBRARIES.items():
        for header in headers:
            ctx.symlink("%s/include/%s" % (prefix, header), "%s/%s" % (name, header))
        linkopts = search + ["-l" + library for library in libraries]
        targets.append(_LIBRARY.format(name = name, linkopts = linkopts))
    ctx.file("BUILD", "".join(targets), executable = False)

conda_libraries = repository_rule(
    implementation = _conda_libraries_impl,
    environ = ["HOME", "TRACESPEC_CACHE", "XDG_CACHE_HOME"],
)
