"""Exposes the C++ libraries of the pinned conda environment as Bazel targets."""

# Target name: (header files and folders, libraries to link).
_LIBRARIES = {
    "benchmark": (["benchmark"], ["benchmark"]),
    "cli11": (["CLI"], []),
    "fmt": (["fmt"], ["fmt"]),
    "gtest": (["gmock", "gtest"], ["gmock", "gtest"]),
    "highway": (["hwy"], ["hwy"]),
    "json": (["nlohmann"], []),
    "openblas": (["cblas.h", "openblas_config.h"], ["openblas"]),
    "xbyak": (["xbyak"], []),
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

def _write_build_file(ctx, *targets):
    ctx.file("BUILD", "".join(('load("@rules_cc//cc:defs.bzl", "cc_library")\n',) + targets), executable = False)

def _environment(ctx, name):
    """Creates the environment, and returns its prefix."""
    ctx.read(Label("//tools/environments:%s.lock" % name))  # Changed pins refetch this repository.
    created = ctx.execute([ctx.path(Label("//tools:environment")), name], timeout = 3600)
    if created.return_code != 0:
        fail(created.stderr)
    return created.stdout.strip()

def _library(ctx, prefix, name, headers, libraries):
    """Links the headers into the repository, and returns the target's text."""
    for header in headers:
        ctx.symlink("%s/include/%s" % (prefix, header), "%s/%s" % (name, header))
    search = ["-L%s/lib" % prefix, "-Wl,-rpath,%s/lib" % prefix, "-pthread"]
    return _LIBRARY.format(name = name, linkopts = search + ["-l" + each for each in libraries])

def _conda_libraries_impl(ctx):
    prefix = _environment(ctx, "build")
    targets = [_library(ctx, prefix, name, *parts) for name, parts in _LIBRARIES.items()]
    _write_build_file(ctx, _GTEST_MAIN, *targets)

def _conda_mpi_impl(ctx):
    prefix = _environment(ctx, "mpi")
    ctx.file("mpirun", '#!/bin/sh\nexec "%s/bin/mpirun" "$@"\n' % prefix)
    library = _library(ctx, prefix, "mpi", ["mpi.h", "mpi_proto.h"], ["mpi"])
    _write_build_file(ctx, 'exports_files(["mpirun"])\n', library)

def _conda_peers_impl(ctx):
    prefix = _environment(ctx, "peers")
    _write_build_file(
        ctx,
        _library(ctx, prefix, "adept", ["adept", "adept_arrays.h", "adept.h"], ["adept"]),
        _library(ctx, prefix, "libtorch", ["ATen", "c10", "torch"], ["torch_cpu", "c10"]),
        _library(ctx, prefix, "mlx", ["mlx"], ["mlx"]),
    )

_PYTHON = """
cc_library(
    name = "headers",
    hdrs = glob(["include/**/*.h"]),
    includes = ["include"],
)

cc_library(
    name = "libpython",
    linkopts = ["-L{prefix}/lib", "-Wl,-rpath,{prefix}/lib", "-lpython{version}"],
    visibility = ["//visibility:public"],
    deps = [":headers"],
)

cc_library(
    name = "nanobind",
    srcs = ["nanobind/src/nb_combined.cpp"],
    hdrs = glob(["nanobind/include/**", "nanobind/ext/**"]),
    copts = ["-fno-strict-aliasing", "-w"],
    # Its own domain keeps it apart from the nanobind in a real JAX.
    defines = ["NB_DOMAIN=tracespec", "NB_COMPACT_ASSERTIONS"],
    includes = ["nanobind/include", "nanobind/ext/robin_map/include"],
    textual_hdrs = glob(["nanobind/src/*"]),
    visibility = ["//visibility:public"],
    deps = [":headers"],
)
"""

_PYTHON_VERSION = "3.12"

def _conda_python_impl(ctx):
    prefix = _environment(ctx, "build")

    # pip builds the module for the Python that it runs under.
    headers = ctx.os.environ.get("TRACESPEC_PYTHON_HEADERS")
    ctx.symlink(headers or "%s/include/python%s" % (prefix, _PYTHON_VERSION), "include")
    ctx.symlink("%s/lib/python%s/site-packages/nanobind" % (prefix, _PYTHON_VERSION), "nanobind")
    _write_build_file(ctx, _PYTHON.format(prefix = prefix, version = _PYTHON_VERSION))
    ctx.file("pinned.bzl", "PREFIX = %r\nVERSION = %r\n" % (prefix, _PYTHON_VERSION), executable = False)

_CUDA = """
cc_library(
    name = "toolkit",
    hdrs = glob(["include/*.h", "include/*.hpp", "include/crt/**", "include/nv/**"]),
    defines = [{compiler}],
    includes = ["include"],
    linkopts = {linkopts},
    visibility = ["//visibility:public"],
)
"""

def _cuda_toolkit_impl(ctx):
    ctx.read(Label("//tools/environments:cuda.lock"))
    found = ctx.execute([ctx.path(Label("//tools:cuda-toolkit"))], timeout = 3600)
    if found.return_code != 0:
        fail(found.stderr)
    root = found.stdout.strip()
    ctx.symlink(root + "/include", "include")
    libraries = root + ("/lib64" if ctx.path(root + "/lib64").exists else "/lib")

    # Its libraries may want a newer C library than the compiler's, and find it at run time.
    linkopts = ["-L" + libraries, "-Wl,-rpath," + libraries, "-Wl,--allow-shlib-undefined"]
    _write_build_file(ctx, _CUDA.format(
        compiler = repr("TRACESPEC_HOST_COMPILER='\"%s/bin/g++\"'" % _environment(ctx, "build")),
        linkopts = linkopts + ["-lcudart", "-lnvrtc", "-lcublas", "-lcusolver", "-ldl"],
    ))

_CACHE_VARIABLES = ["HOME", "TRACESPEC_CACHE", "XDG_CACHE_HOME"]

conda_libraries = repository_rule(implementation = _conda_libraries_impl, environ = _CACHE_VARIABLES)

conda_python = repository_rule(
    implementation = _conda_python_impl,
    environ = _CACHE_VARIABLES + ["TRACESPEC_PYTHON_HEADERS"],
)

# Bazel fetches it only for `--config=mpi`.
conda_mpi = repository_rule(implementation = _conda_mpi_impl, environ = _CACHE_VARIABLES)

# Bazel fetches it only for `benchmarks/compare`.
conda_peers = repository_rule(implementation = _conda_peers_impl, environ = _CACHE_VARIABLES)

# Bazel fetches it only for `--config=cuda`.
cuda_toolkit = repository_rule(implementation = _cuda_toolkit_impl, environ = _CACHE_VARIABLES + ["CUDA_HOME"])
